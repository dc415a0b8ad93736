"""Creating, slicing and reshaping tensors."""

from pyopt.dialects.tensor import ops
from pyopt.dialects.tensor.ops import dialect

__all__ = ["dialect", "ops"]
