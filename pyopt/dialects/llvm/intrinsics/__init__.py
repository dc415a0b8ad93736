"""The ops `llvm.intr.*`, each of which is a call of one of LLVM's intrinsic functions."""

from pyopt.dialects.llvm.intrinsics import scalars, vectors
from pyopt.dialects.llvm.intrinsics.declaring import Intrinsic, find_intrinsic, intrinsic

__all__ = ["Intrinsic", "find_intrinsic", "intrinsic", "scalars", "vectors"]
