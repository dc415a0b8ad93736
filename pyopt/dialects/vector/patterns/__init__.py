"""The canonicalization patterns of the vector dialect."""

from pyopt.dialects.vector.patterns import masks, memory, reductions, shapes

__all__ = ["masks", "memory", "reductions", "shapes"]
