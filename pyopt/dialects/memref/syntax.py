"""The parts of the memref ops' syntax that the format language does not have."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.attributes import AffineMapAttr, BoolAttr, with_syntax
from pyopt.dialects.memref.checks import dma_parts
from pyopt.ir.attributes import TypeAttr, bool_attr, unit
from pyopt.ir.blocks import Region
from pyopt.ir.constraint import Constraint
from pyopt.ir.elements import ElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import MemRefType, TensorType
from pyopt.ir.terms import Attribute, Type, Writer
from pyopt.ir.types import index
from pyopt.ir.values import Value
from pyopt.syntax.formats import Directive
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState


def _parse_initializer(parser: RegionParser) -> tuple[Attribute, Attribute | None]:
    type_ = parser.type()
    if not isinstance(type_, MemRefType) or not type_.is_static:
        raise parser.fail_op(f"type should be static shaped memref, but got '{type_}'")
    if not parser.accept("="):
        return TypeAttr.get(type_), None
    if parser.accept("uninitialized"):
        return TypeAttr.get(type_), unit
    value = parser.attribute(TensorType.get(type_.shape, type_.element))
    if not isinstance(value, ElementsAttr):
        raise parser.fail_op("initial value should be a unit or elements attribute")
    return TypeAttr.get(type_), value


def _print_initializer(
    out: Writer, op: Operation, type_: TypeAttr, value: Attribute | None
) -> None:
    out.term(type_.value)
    if value is unit:
        out.write(" = uninitialized")
    elif value is not None:
        out.write(" = ")
        out.body(value)


def _parse_scope(parser: RegionParser) -> tuple[list[Type], Region]:
    return parser.optional_arrow_types(), parser.region()


def _print_scope(out: OpPrinter, op: Operation, types: list[Type], region: Region) -> None:
    if types:
        out.write(" -> (")
        out.terms(types)
        out.write(")")
    out.write(" ")
    out.region(region, False, bool(types))


DIRECTIVES: tuple[Directive, ...] = (
    Directive("Initializer", _parse_initializer, _print_initializer),
    Directive("Scope", _parse_scope, _print_scope),
)

BareMapAttr: Constraint = with_syntax(
    AffineMapAttr,
    lambda parser: parser.phrase("bare_affine_map"),
    lambda out, value: out.write(value.spell_bare()),
)


def either_word(no: str, yes: str, message: str) -> Constraint:
    """A boolean that is written as one of two keywords."""

    def parse(parser: RegionParser) -> Attribute:
        word = parser.keyword()
        if word not in (no, yes):
            raise parser.fail_op(message)
        return bool_attr(word == yes)

    return with_syntax(BoolAttr, parse, lambda out, flag: out.write(yes if flag.value else no))


def parse_dma_start(parser: RegionParser, state: OpState) -> None:
    source = parser.operand(), parser.operands("[")
    parser.expect(",")
    target = parser.operand(), parser.operands("[")
    parser.expect(",")
    target[1].append(parser.operand())
    parser.expect(",")
    tag = parser.operand(), parser.operands("[")
    if parser.accept(","):
        strides = parser.operands()
        if len(strides) != 2:
            raise parser.fail_op("expected two stride related operands")
        tag[1].extend(strides)
    state.attrs.update(parser.optional_dictionary())
    parser.expect(":")
    types = parser.types()
    if len(types) != 3:
        raise parser.fail_op("fewer/more types expected")
    for (memref, indices), type_ in zip((source, target, tag), types, strict=True):
        state.operands += [parser.resolve(memref, type_), *parser.resolve_all(indices, index)]


def print_dma_start(out: OpPrinter, op: Operation) -> None:
    def indexed(values: list[Value]) -> str:
        return f"{values[0].name}[{', '.join(value.name for value in values[1:])}]"

    source, target, length, tag, strides = dma_parts(op)
    words = [indexed(source), indexed(target), length.name, indexed(tag)]
    out.write(" " + ", ".join(words + [value.name for value in strides]))
    out.dictionary(op.attrs)
    out.write(" : ")
    out.types_of([source[0], target[0], tag[0]])
