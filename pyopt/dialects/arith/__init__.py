"""Integer and floating-point arithmetic."""

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.attributes import dialect

__all__ = ["dialect", "ops"]
