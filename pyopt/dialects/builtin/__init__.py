"""Modules and unresolved casts."""

from pyopt.dialects.builtin import ops
from pyopt.dialects.builtin.ops import dialect

__all__ = ["dialect", "ops"]
