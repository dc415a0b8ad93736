"""Data layouts and descriptions of targets."""

from pyopt.dialects.dlti import attributes
from pyopt.dialects.dlti.attributes import dialect

__all__ = ["attributes", "dialect"]
