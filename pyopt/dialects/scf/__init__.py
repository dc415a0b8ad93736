"""Structured loops and conditionals."""

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.ops import dialect

__all__ = ["dialect", "ops"]
