"""Ops for testing the compiler itself."""

from pyopt.dialects.test import conversion_ops, ops
from pyopt.dialects.test.ops import dialect

__all__ = ["conversion_ops", "dialect", "ops"]
