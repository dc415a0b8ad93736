"""The llvm dialect's attributes, but for metadata and debug info, and the kinds of parameters.

A parameter is a plain Python value wherever one will do: a `str`, a `bool`, an `int` or a tuple.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pyopt.declare.attributes import (
    AnyIntegerAttr,
    AnyTypeAttr,
    BoolAttr,
    FlatSymbolRefAttr,
    StrAttr,
)
from pyopt.declare.enums import Enum, enum_attr, integer_enum_attr
from pyopt.declare.terms import AttrDef, BoolParam, TypeParam, Unsigned32, Unsigned64, list_of
from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.types import dialect
from pyopt.ir.attributes import IntegerAttr, to_signed
from pyopt.ir.constraint import Constraint
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.slots import Slot, default, optional
from pyopt.ir.terms import InvalidValue, Writer, quote
from pyopt.ir.types import IntegerType, i32
from pyopt.syntax.region_parser import RegionParser


def _unwrapped(attribute: Constraint, convert: type, spell: Any) -> Constraint:
    """A parameter that is written as an attribute, an alias too, and kept as its value."""

    def parse(parser: RegionParser) -> object:
        offset = parser.here()
        found: Any = parser.attribute()
        if not attribute.test(found):
            raise parser.fail("invalid kind of attribute specified", offset)
        return convert(found.value)

    return Constraint(
        attribute.summary,
        lambda value: isinstance(value, convert),
        parse=parse,
        print=lambda out, value: out.write(spell(value)),
        starts=lambda parser: parser.at_attribute(),
    )


Text = _unwrapped(StrAttr, str, quote)
Truth = _unwrapped(BoolAttr, bool, lambda value: "true" if value else "false")
OptionalText = optional(Text)
Flag = default(BoolParam, False)


def record(
    mnemonic: str, summary: str, params: Mapping[str, Constraint | Slot], **options: Any
) -> AttrDef:
    """`#llvm.mnemonic<name = value, ...>`."""
    return AttrDef(dialect, mnemonic, summary, params, format="`<` struct(params) `>`", **options)


def keyword_attr(enum: Enum) -> Constraint:
    """An i64 attribute that is written as a keyword."""
    return integer_enum_attr(enum, summary=enum.summary)


class _Namesake(str):
    """A key that is spelled as an attribute's name, and equals only itself."""

    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__


def flags_property(name: str, enum: Enum) -> dict[str, Slot]:
    """An i32 of flags that, as in mlir-opt, the op's attribute dictionary cannot set."""
    constraint = integer_enum_attr(enum, i32)
    constraint.namesake = _Namesake(name)
    return {name: default(constraint, IntegerAttr.get(0, i32))}


def keyword_or_first(enum: Enum) -> Slot:
    return default(keyword_attr(enum), IntegerAttr.get(0))


undef = AttrDef(dialect, "undef", "an undefined value")()
poison = AttrDef(dialect, "poison", "a poison value")()
zero = AttrDef(dialect, "zero", "a value whose bits are all zero")()

_CONVENTION = "LLVM Calling Convention specification"
CConvAttr = enum_attr(dialect, "cconv", _CONVENTION, enums.CConv)
TailCallKindAttr = enum_attr(dialect, "tailcallkind", _CONVENTION, enums.TailCallKind)
LinkageAttr = enum_attr(dialect, "linkage", "LLVM Linkage specification", enums.Linkage)
ComdatAttr = enum_attr(dialect, "comdat", "a comdat selection kind", enums.Comdat, "$value")
FastmathAttr = enum_attr(dialect, "fastmath", "LLVM fastmath flags", enums.FastmathFlags)
OverflowAttr = enum_attr(dialect, "overflow", "LLVM integer overflow flags", enums.OverflowFlags)
FramePointerKindAttr = enum_attr(
    dialect, "framePointerKind", "when to keep the frame pointer", enums.FramePointerKind
)
UWTableKindAttr = enum_attr(dialect, "uwtableKind", "a kind of unwind table", enums.UWTableKind)

FASTMATH = {"fastmathFlags": default(FastmathAttr, FastmathAttr(0))}
CCONV = {"CConv": default(CConvAttr, CConvAttr(0))}

AddressSpaceAttr = AttrDef(
    dialect,
    "address_space",
    "LLVM address space",
    {"addressSpace": Unsigned32},
    format="`<` $addressSpace `>`",
)
MemoryEffectsAttr = record(
    "memory_effects",
    "what a function may do to each kind of memory",
    dict.fromkeys(
        "other argMem inaccessibleMem errnoMem targetMem0 targetMem1".split(), enums.ModRefInfo
    ),
)
VScaleRangeAttr = record(
    "vscale_range", "the bounds of vscale", {"minRange": AnyIntegerAttr, "maxRange": AnyIntegerAttr}
)
DereferenceableAttr = record(
    "dereferenceable", "LLVM dereferenceable attribute", {"bytes": Unsigned64, "mayBeNull": Flag}
)
VecTypeHintAttr = record(
    "vec_type_hint", "Explicit vectorization compiler hint", {"hint": TypeParam, "is_signed": Flag}
)
BlockTagAttr = record(
    "blocktag", "the number of a block whose address is taken", {"id": Unsigned32}
)
BlockAddressAttr = record(
    "blockaddress", "a block of a function", {"function": FlatSymbolRefAttr, "tag": BlockTagAttr}
)
DSOLocalEquivalentAttr = AttrDef(
    dialect,
    "dso_local_equivalent",
    "a function as its own linkage unit sees it",
    {"sym": FlatSymbolRefAttr},
    format="$sym",
)
WorkgroupAttributionAttr = AttrDef(
    dialect,
    "mlir.workgroup_attribution",
    "GPU workgroup attribution information",
    {"num_elements": AnyIntegerAttr, "element_type": AnyTypeAttr},
    format="`<` $num_elements `,` $element_type `>`",
)
DependentLibrariesAttr = AttrDef(
    dialect,
    "dependent_libraries",
    "the libraries that a module needs",
    {"libs": default(list_of(Text), ())},
    format="`<` $libs `>`",
)


def _verify_features(attribute: DialectAttr) -> None:
    for feature in attribute["features"]:
        if not feature:
            raise InvalidValue("target features can not be null or empty")
        if feature[0] not in "+-":
            raise InvalidValue("target features must start with '+' or '-'")
        if "," in feature:
            raise InvalidValue("target features can not contain ','")


TargetFeaturesAttr = AttrDef(
    dialect,
    "target_features",
    "LLVM target features attribute",
    {"features": list_of(Text, "[")},
    format="`<` $features `>`",
    verify=_verify_features,
)
TargetAttr = record(
    "target",
    "LLVM target info: triple, chip, features",
    {"triple": Text, "chip": Text, "features": optional(TargetFeaturesAttr)},
)


def _parse_range(parser: RegionParser) -> DialectAttr:
    parser.expect("<")
    type_ = parser.type()
    if not isinstance(type_, IntegerType):
        raise InvalidValue(
            f"invalid kind of type specified: expected builtin.integer, but found '{type_}'"
        )
    bounds = []
    for _ in range(2):
        parser.expect(",")
        bounds.append(to_signed(parser.integer(0), type_.width))
    parser.expect(">")
    return ConstantRangeAttr(type_.width, *bounds)


def _print_range(out: Writer, attribute: DialectAttr) -> None:
    out.write("<i{}, {}, {}>".format(*attribute.params))


ConstantRangeAttr: AttrDef = AttrDef(
    dialect,
    "constant_range",
    "the integers from `lower` up to but not including `upper`, which may wrap",
    dict.fromkeys(("width", "lower", "upper"), Constraint("integer")),
    parse=_parse_range,
    print=_print_range,
)
