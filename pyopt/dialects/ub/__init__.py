"""Undefined behaviour."""

from pyopt.dialects.ub import ops
from pyopt.dialects.ub.ops import dialect

__all__ = ["dialect", "ops"]
