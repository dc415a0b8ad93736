"""Loops, conditions and memory accesses whose indices are affine expressions."""

from pyopt.dialects.affine import ops
from pyopt.dialects.affine.ops import dialect

__all__ = ["dialect", "ops"]
