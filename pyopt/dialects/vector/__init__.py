"""Operations on whole vectors of any rank."""

from pyopt.dialects.vector import mask_ops, memory_ops, ops, reduction_ops, slice_ops, transfer_ops
from pyopt.dialects.vector.attributes import dialect

__all__ = ["dialect", "mask_ops", "memory_ops", "ops", "reduction_ops", "slice_ops", "transfer_ops"]
