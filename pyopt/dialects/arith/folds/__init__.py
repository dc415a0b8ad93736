"""The folds of the arith dialect. Importing a module registers its folds."""

from pyopt.dialects.arith.folds import casts, comparisons, floats, integers

__all__ = ["casts", "comparisons", "floats", "integers"]
