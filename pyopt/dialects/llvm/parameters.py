"""Checks the `llvm.` attributes on the arguments and results of functions of any dialect."""

from __future__ import annotations

from pyopt.declare.functions import FunctionLike
from pyopt.dialects.llvm.types import PointerType, is_compatible, void
from pyopt.ir.attributes import IntegerAttr, TypeAttr, UnitAttr
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import IntegerType

_NOUNS = {UnitAttr: "a unit", TypeAttr: "a type", IntegerAttr: "an integer"}

# For each attribute, the class of its value and the kind of type that it can describe.
_RULES: dict[str, tuple[type[Attribute], str]] = {
    f"llvm.{name}": (value, kind)
    for value, kind, names in (
        (UnitAttr, "pointer", "noalias readonly readnone writeonly nest nocapture nofree nonnull"),
        (TypeAttr, "pointer", "sret byval byref elementtype inalloca preallocated"),
        (IntegerAttr, "pointer", "align dereferenceable dereferenceable_or_null"),
        (UnitAttr, "integer", "signext zeroext"),
        (UnitAttr, "", "noundef inreg returned"),
        (IntegerAttr, "", "alignstack"),
    )
    for name in names.split()
}
_ARGUMENTS_ONLY = {
    f"llvm.{name}"
    for name in "allocalign allocptr byval byref inalloca nest nocapture nofree preallocated "
    "readnone readonly returned alignstack sret writeonly".split()
}


def _verify(op: Operation, type_: Type, name: str, value: Attribute) -> None:
    if name not in _RULES:
        return
    wanted, kind = _RULES[name]
    if not isinstance(value, wanted):
        raise op.plain_error(f'"{name}" should be {_NOUNS[wanted]} attribute')
    fits = PointerType.is_instance(type_) if kind == "pointer" else isinstance(type_, IntegerType)
    # A type that is yet to be lowered may still become the right one.
    if kind and not fits and is_compatible(type_):
        raise op.plain_error(f'"{name}" attribute attached to non-{kind} LLVM type')


def verify_argument(op: Operation, number: int, name: str, value: Attribute) -> None:
    function = op.interface(FunctionLike)
    if function is not None:
        _verify(op, function.type_of(op).inputs[number], name, value)


def verify_result(op: Operation, number: int, name: str, value: Attribute) -> None:
    function = op.interface(FunctionLike)
    if function is None:
        return
    type_ = function.type_of(op).results[number]
    if type_ is void:
        raise op.plain_error("cannot attach result attributes to functions with a void return")
    if name in _ARGUMENTS_ONLY:
        raise op.plain_error(f'"{name}" is not a valid result attribute')
    _verify(op, type_, name, value)
