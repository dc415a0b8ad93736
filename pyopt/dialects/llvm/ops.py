"""Every op of the llvm dialect under one name, with its builders. Intrinsics are apart."""

# ruff: noqa: F403
from pyopt.dialects.llvm.aggregates import *
from pyopt.dialects.llvm.arithmetic import *
from pyopt.dialects.llvm.branches import *
from pyopt.dialects.llvm.calls import *
from pyopt.dialects.llvm.constants import *
from pyopt.dialects.llvm.functions import *
from pyopt.dialects.llvm.globals import *
from pyopt.dialects.llvm.memory import *
from pyopt.dialects.llvm.module_info import *
