"""Arithmetic on indices, whatever their width."""

from pyopt.dialects.index import ops
from pyopt.dialects.index.ops import dialect

__all__ = ["dialect", "ops"]
