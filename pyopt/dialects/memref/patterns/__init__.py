"""The canonicalization patterns of the memref dialect. Importing a module registers its own."""

from pyopt.dialects.memref.patterns import buffers, metadata, views

__all__ = ["buffers", "metadata", "views"]
