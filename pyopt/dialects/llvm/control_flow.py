"""The functions whose bodies do not tell what their calls do."""

from __future__ import annotations

from pyopt.declare.control_flow import OpaqueCallee
from pyopt.declare.functions import attribute_dicts
from pyopt.dialects.llvm.functions import FUNC
from pyopt.dialects.llvm.symbols import linkage_of
from pyopt.ir.operations import Operation


def is_replaceable(function: Operation) -> bool:
    """Whether the linker may pick another definition, which need not do the same."""
    return linkage_of(function) in ("weak", "linkonce")


def _is_opaque(function: Operation) -> bool:
    """A `byval` argument points at a copy, not at what the call passed."""
    arguments = attribute_dicts(function, "arg_attrs", 0)
    return is_replaceable(function) or any("llvm.byval" in attrs for attrs in arguments)


FUNC.add_traits([OpaqueCallee(_is_opaque)])
