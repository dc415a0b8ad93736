"""LLVM IR as a dialect."""

from pyopt.dialects.llvm import intrinsics, ops
from pyopt.dialects.llvm.materialize import materialize
from pyopt.dialects.llvm.types import dialect

dialect.materialize_constant = materialize

__all__ = ["dialect", "intrinsics", "ops"]
