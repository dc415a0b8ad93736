"""The ops on the border between tensors and memrefs."""

from pyopt.dialects.bufferization import ops
from pyopt.dialects.bufferization.ops import dialect

__all__ = ["dialect", "ops"]
