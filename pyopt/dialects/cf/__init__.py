"""Branches between blocks."""

from pyopt.dialects.cf import ops
from pyopt.dialects.cf.ops import dialect

__all__ = ["dialect", "ops"]
