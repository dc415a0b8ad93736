"""Buffers, and views of them."""

from pyopt.dialects.memref import ops
from pyopt.dialects.memref.ops import dialect

__all__ = ["dialect", "ops"]
