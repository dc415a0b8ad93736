"""Perfect loop nests over tensors and memrefs, given by indexing maps and a scalar body."""

from pyopt.dialects.linalg import matmul_ops, named_ops, ops, relayout_ops, transform_ops
from pyopt.dialects.linalg.attributes import dialect

__all__ = ["dialect", "matmul_ops", "named_ops", "ops", "relayout_ops", "transform_ops"]
