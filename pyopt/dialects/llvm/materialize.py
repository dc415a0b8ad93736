"""Builds the op for a constant that a fold has given."""

from __future__ import annotations

from pyopt.dialects.llvm import attributes
from pyopt.dialects.llvm.constants import CONSTANT, POISON, UNDEF, ZERO
from pyopt.dialects.llvm.constraints import has_no_zero
from pyopt.dialects.llvm.functions import BLOCKADDRESS
from pyopt.dialects.llvm.globals import ADDRESSOF, DSO_LOCAL_EQUIVALENT
from pyopt.dialects.llvm.types import PointerType, is_compatible
from pyopt.ir.attributes import FloatAttr, IntegerAttr, SymbolRefAttr
from pyopt.ir.builder import Builder
from pyopt.ir.elements import ElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.terms import Attribute, Type

FILLERS = {attributes.undef: UNDEF, attributes.poison: POISON, attributes.zero: ZERO}


def materialize(builder: Builder, value: Attribute, type_: Type) -> Operation | None:
    if isinstance(value, DialectAttr):
        if value is attributes.zero and has_no_zero(type_):
            return None
        if value in FILLERS:
            return builder.create(FILLERS[value], (), [type_])
        if value.definition is attributes.BlockAddressAttr:
            return builder.create(BLOCKADDRESS, (), [type_], {"block_addr": value})
        if value.definition is attributes.DSOLocalEquivalentAttr:
            attrs = {"function_name": value["sym"]}
            return builder.create(DSO_LOCAL_EQUIVALENT, (), [type_], attrs)
    if isinstance(value, SymbolRefAttr) and PointerType.is_instance(type_):
        return builder.create(ADDRESSOF, (), [type_], {"global_name": value})
    is_literal = isinstance(value, (IntegerAttr, FloatAttr, ElementsAttr))
    if is_literal and value.value_type() is type_ and is_compatible(type_):
        return builder.create(CONSTANT, (), [type_], {"value": value})
    return None
