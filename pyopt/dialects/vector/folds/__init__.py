"""The folds of the vector dialect."""

from pyopt.dialects.vector.folds import memory, positions, shapes

__all__ = ["memory", "positions", "shapes"]
