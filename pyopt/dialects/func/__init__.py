"""Functions and calls."""

from pyopt.dialects.func import ops
from pyopt.dialects.func.ops import dialect

__all__ = ["dialect", "ops"]
