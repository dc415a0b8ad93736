"""Ops for testing the compiler itself."""

from pyopt.dialects.test import ops
from pyopt.dialects.test.ops import dialect

__all__ = ["dialect", "ops"]
