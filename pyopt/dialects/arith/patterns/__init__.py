"""The canonicalization patterns of the arith dialect, named as MLIR names them.

An op's patterns are tried in the order of their definitions.
"""

from pyopt.dialects.arith.patterns import arithmetic, casts, comparisons

__all__ = ["arithmetic", "casts", "comparisons"]
