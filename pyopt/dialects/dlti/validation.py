"""Checks the data layout of a module, on its own and against the modules around it."""

from __future__ import annotations

from typing import Any

from pyopt.dialects.dlti.attributes import EntryAttr, Key
from pyopt.dialects.dlti.layout import DataLayout, layouts_of, own_entries, unsupported_entry
from pyopt.ir.attributes import IntegerAttr, StringAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectType
from pyopt.ir.terms import Attribute, InvalidValue, Type
from pyopt.ir.types import FloatType, IntegerType, i64, index

_NAMES = (
    "endianness mangling_mode default_memory_space alloca_memory_space program_memory_space "
    "global_memory_space stack_alignment function_pointer_alignment legal_int_widths"
).split()


def verify_layout(module: Operation) -> None:
    outer = DataLayout(module.parent)
    for key, value in own_entries(module).items():
        if isinstance(key, str):
            _verify_named(key, value)
        else:
            _verify_typed(key, value)
        if outer.entry(key) is not None and not _may_override(key, outer.entry(key), value):
            error = module.plain_error("data layout does not combine with layouts of enclosing ops")
            enclosing = module.parent
            while enclosing is not None:
                if own_entries(enclosing):
                    error.note("enclosing op with data layout", enclosing.loc)
                enclosing = enclosing.parent
            raise error


def _may_override(key: Any, outer: Attribute, inner: Attribute) -> bool:
    if isinstance(key, str):
        return outer is inner
    interface = layouts_of(key)
    return interface is None or interface.may_override(key, outer, inner)


def _verify_named(name: str, value: Attribute) -> None:
    if not name.startswith("dlti."):
        return
    rest = name.removeprefix("dlti.")
    if rest not in _NAMES:
        raise InvalidValue(f'unknown data layout entry name: "{name}"')
    if rest == "endianness" and value not in (StringAttr.get("big"), StringAttr.get("little")):
        raise InvalidValue(f"'{name}' data layout entry is expected to be either 'big' or 'little'")


def _verify_typed(type_: Type, value: Attribute) -> None:
    if type_ is index:
        if not isinstance(value, IntegerAttr):
            raise InvalidValue("expected integer attribute in the data layout entry for 'index'")
    elif isinstance(type_, (IntegerType, FloatType)):
        _verify_alignments(type_, value)
    elif isinstance(type_, DialectType):
        interface = layouts_of(type_)
        if interface is None:
            raise unsupported_entry()
        interface.verify_entry(type_, value)
    else:
        raise InvalidValue("unexpected data layout for a built-in type")


def _verify_alignments(key: Key, value: Attribute) -> None:
    entry = f"data layout entry {EntryAttr(key, value)}"
    if not isinstance(value, DenseElementsAttr) or value.type.element is not i64:
        raise InvalidValue(f"expected a dense i64 elements attribute in the {entry}")
    if value.type.element_count not in (1, 2):
        raise InvalidValue(f"expected 1 or 2 elements in the {entry}")
    if value.scalars()[-1] < value.scalars()[0]:
        raise InvalidValue(
            "preferred alignment is expected to be greater than or equal to the abi alignment in "
            + entry
        )
