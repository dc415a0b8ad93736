"""Mathematical functions beyond arithmetic."""

from pyopt.dialects.math import ops
from pyopt.dialects.math.ops import dialect

__all__ = ["dialect", "ops"]
