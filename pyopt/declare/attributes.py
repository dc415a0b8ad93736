"""Constraints on the attributes of ops, each with the syntax that a format gives it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt.declare.types import of_class
from pyopt.ir import attributes as builtin
from pyopt.ir import types
from pyopt.ir.affine import AffineMap, IntegerSet
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr, StringAttr
from pyopt.ir.constraint import Constraint
from pyopt.ir.elements import DenseElementsAttr, ElementsAttr
from pyopt.ir.locations import Location
from pyopt.ir.slots import optional
from pyopt.ir.terms import Type, Writer
from pyopt.syntax.region_parser import RegionParser


def with_syntax(
    constraint: Constraint,
    parse: Callable[[RegionParser], Any],
    print: Callable[[Writer, Any], None],
    starts: Callable[[RegionParser], bool] | None = None,
) -> Constraint:
    """A copy of the constraint that is written in a syntax of its own."""
    changed = constraint.described(constraint.summary)
    changed.parse, changed.print, changed.starts = parse, print, starts
    return changed


def with_implied_type(constraint: Constraint, type_: Type) -> Constraint:
    """Written without its `: type`."""
    return with_syntax(constraint, lambda p: p.attribute(type_), lambda out, a: out.body(a))


def integer_attr(type_: Type, summary: str = "") -> Constraint:
    summary = summary or f"{types.bit_width(type_)}-bit signless integer attribute"
    constraint = of_class(summary, IntegerAttr, "builtin.integer", lambda a: a.type is type_)
    return with_implied_type(constraint, type_)


def float_attr(type_: types.FloatType) -> Constraint:
    summary = f"{type_.width}-bit float attribute"
    constraint = of_class(summary, builtin.FloatAttr, "builtin.float", lambda a: a.type is type_)
    return with_implied_type(constraint, type_)


def at_least(constraint: Constraint, least: int) -> Constraint:
    return constraint.where(f"whose minimum value is {least}", lambda a: a.value >= least)


def positive(constraint: Constraint) -> Constraint:
    return constraint.where("whose value is positive", lambda a: a.value > 0)


def array_of(element: Constraint, summary: str) -> Constraint:
    return of_class(summary, ArrayAttr, "builtin.array", lambda a: all(map(element.test, a.values)))


def type_attr_of(type_: Constraint, summary: str = "") -> Constraint:
    summary = summary or f"type attribute of {type_.summary}"
    return of_class(summary, builtin.TypeAttr, "builtin.type", lambda a: type_.test(a.value))


def dense_array(element: Type) -> Constraint:
    """Written as `[1, 2]`."""

    def test(given: object) -> bool:
        return isinstance(given, DenseArrayAttr) and given.element is element

    def parse(parser: RegionParser) -> DenseArrayAttr:
        values = parser.delimited("[", lambda: parser.integer(types.bit_width(element)))
        return DenseArrayAttr.get([builtin.wrap_integer(v, element) for v in values], element)

    return Constraint(
        f"{element} dense array attribute",
        test,
        parse=parse,
        print=lambda out, attribute: out.write(f"[{attribute.spell_values()}]"),
        starts=lambda parser: parser.at("["),
        storage=test,
    )


def _starting_with(constraint: Constraint, sigil: str) -> Constraint:
    constraint.starts = lambda parser: parser.at(sigil)
    return constraint


AnyAttr = Constraint("any attribute")
TypedAttr = Constraint(
    "TypedAttr instance",
    lambda attribute: attribute.value_type() is not None,
    storage=lambda attribute: attribute.value_type() is not None,
)
AnyIntegerAttr = of_class("arbitrary integer attribute", IntegerAttr, "builtin.integer")
BoolAttr = integer_attr(types.i1, "bool attribute")
IndexAttr = integer_attr(types.index, "index attribute")
I1Attr, I8Attr, I16Attr, I32Attr, I64Attr = (
    integer_attr(types.IntegerType.get(width)) for width in (1, 8, 16, 32, 64)
)
AlignmentAttr = positive(I64Attr).where(
    "and whose value is a power of two > 0", lambda a: a.value.bit_count() == 1
)
F32Attr = float_attr(types.f32)
F64Attr = float_attr(types.f64)
_AnyString = of_class("string attribute", StringAttr, "builtin.string")
StrAttr = _starting_with(with_implied_type(_AnyString, types.none), '"')
SymbolNameAttr = with_syntax(
    _AnyString,
    lambda parser: StringAttr.get(parser.symbol_name()),
    lambda out, attribute: out.symbol_name(attribute.value),
    lambda parser: parser.at("@"),
)
SymbolRefAttr = _starting_with(
    of_class("symbol reference attribute", builtin.SymbolRefAttr, "builtin.symbol_ref"), "@"
)
FlatSymbolRefAttr = SymbolRefAttr.where("", lambda attribute: len(attribute.path) == 1).described(
    "flat symbol reference attribute"
)
# Always optional. In an optional group or a clause, the keyword before it stands for it.
UnitAttr = optional(of_class("unit attribute", builtin.UnitAttr, "builtin.unit"))
AnyTypeAttr = of_class("any type attribute", builtin.TypeAttr, "builtin.type")
AnyArrayAttr = _starting_with(of_class("array attribute", ArrayAttr, "builtin.array"), "[")
AnyDictionaryAttr = _starting_with(
    of_class("dictionary of named attribute values", builtin.DictionaryAttr, "builtin.dictionary"),
    "{",
)
AnyElementsAttr = of_class("constant vector/tensor attribute", ElementsAttr)
AnyIntElementsAttr = of_class(
    "integer elements attribute",
    DenseElementsAttr,
    test=lambda a: isinstance(a.type.element, (types.IntegerType, types.IndexType)),
)
AffineMapAttr = of_class("AffineMap attribute", AffineMap, "builtin.affine_map")
IntegerSetAttr = of_class("IntegerSet attribute", IntegerSet, "builtin.integer_set")
LocationAttr = of_class("location attribute", Location)

DictArrayAttr = array_of(AnyDictionaryAttr, "Array of dictionary attributes")
I64ArrayAttr = array_of(I64Attr, "64-bit integer array attribute")
StrArrayAttr = array_of(StrAttr, "string array attribute")
BoolArrayAttr = array_of(BoolAttr, "1-bit boolean array attribute")
AffineMapArrayAttr = array_of(AffineMapAttr, "AffineMap array attribute")
DenseBoolArrayAttr = dense_array(types.i1)
DenseI32ArrayAttr = dense_array(types.i32)
DenseI64ArrayAttr = dense_array(types.i64)
