"""The canonicalization patterns of the tensor dialect. Importing a module registers its own."""

from pyopt.dialects.tensor.patterns import elements, shapes, slices

__all__ = ["elements", "shapes", "slices"]
