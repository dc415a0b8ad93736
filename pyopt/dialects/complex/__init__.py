"""Arithmetic on complex numbers."""

from pyopt.dialects.complex import ops
from pyopt.dialects.complex.ops import dialect

__all__ = ["dialect", "ops"]
