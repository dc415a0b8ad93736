"""The custom syntax of the scf ops that name their regions' arguments."""

# pyopt: compiled
from __future__ import annotations

from typing import Final

from pyopt.declare.index_lists import Mixed, known, mixed, parse_index_list, spell_index_list
from pyopt.ir.attributes import DenseArrayAttr, segment_sizes, to_signed, unit
from pyopt.ir.blocks import Region
from pyopt.ir.operations import Operation
from pyopt.ir.slots import OPERAND_SEGMENTS
from pyopt.ir.terms import Type
from pyopt.ir.traits import ImplicitTerminator
from pyopt.ir.types import i1, index
from pyopt.ir.values import Value
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser, ensure_terminator
from pyopt.syntax.scanner import OperandRef
from pyopt.syntax.state import Argument, OpState

FORALL_BOUNDS: Final[tuple[str, ...]] = ("LowerBound", "UpperBound", "Step")


def forall_bounds(op: Operation) -> list[list[Mixed]]:
    """The lower bounds, the upper bounds and the steps."""
    return [mixed(op, f"dynamic{name}", f"static{name}") for name in FORALL_BOUNDS]


def _parse_body(parser: RegionParser, state: OpState, arguments: list[Argument]) -> None:
    """A region whose terminator may go unwritten."""
    region = parser.region(arguments)
    implicit = state.definition.interface(ImplicitTerminator)
    assert implicit is not None
    ensure_terminator(region, implicit.terminator, state.loc)
    state.regions.append(region)


def _parse_attributes(parser: RegionParser, state: OpState) -> None:
    if parser.at("{"):
        offset = parser.here()
        written = parser.dictionary()
        parser.check_inherent(state.definition, written, offset)
        state.attrs.update(written)


def _set_types(arguments: list[Argument], types: list[Type]) -> None:
    for position in range(len(arguments)):
        arguments[position].type = types[position]


def _print_carried(
    out: OpPrinter, keyword: str, arguments: list[Value], inits: list[Value]
) -> None:
    if inits:
        out.write(keyword)
        out.assignments(arguments, inits)
        out.write(" -> (")
        out.types_of(inits)
        out.write(")")


def parse_for(parser: RegionParser, state: OpState) -> None:
    if parser.accept("unsigned"):
        state.attrs["unsignedCmp"] = unit
    arguments = [Argument(parser.operand(), None)]
    refs: list[OperandRef] = []
    for word in ("=", "to", "step"):
        parser.expect(word)
        refs.append(parser.operand())
    if parser.accept("iter_args"):
        carried, inits = parser.assignments()
        parser.expect("->")
        state.types = parser.result_types()
        if len(inits) != len(state.types):
            raise parser.fail(
                "mismatch in number of loop-carried values and defined values", state.offset
            )
        arguments += carried
        refs += inits
    counter: Type = parser.type() if parser.accept(":") else index
    _set_types(arguments, [counter, *state.types])
    _parse_body(parser, state, arguments)
    state.operands = parser.resolve_all(refs, [counter, counter, counter, *state.types])
    _parse_attributes(parser, state)


def print_for(out: OpPrinter, op: Operation) -> None:
    operands, arguments = op.operands, op.body.arguments
    out.write(" unsigned " if "unsignedCmp" in op.attrs else " ")
    out.write(
        f"{arguments[0].name} = {operands[0].name} to {operands[1].name} step {operands[2].name}"
    )
    _print_carried(out, " iter_args", arguments[1:], operands[3:])
    if arguments[0].type is not index:
        out.write("  : ")
        out.term(arguments[0].type)
    out.write(" ")
    out.region(op.regions[0], False, bool(op.results))
    out.dictionary(op.attrs, op.definition.inherent)


def parse_if(parser: RegionParser, state: OpState) -> None:
    state.operands.append(parser.resolve(parser.operand(), i1))
    state.types = parser.optional_arrow_types()
    _parse_body(parser, state, [])
    if parser.accept("else"):
        _parse_body(parser, state, [])
    else:
        state.regions.append(Region())
    _parse_attributes(parser, state)


def print_if(out: OpPrinter, op: Operation) -> None:
    out.write(" ")
    out.value(op.operands[0])
    if op.results:
        out.write(" -> (")
        out.types_of(op.results)
        out.write(")")
    out.write(" ")
    out.region(op.regions[0], False, bool(op.results))
    if op.regions[1].first is not None:
        out.write(" else ")
        out.region(op.regions[1], False, bool(op.results))
    out.dictionary(op.attrs)


def parse_while(parser: RegionParser, state: OpState) -> None:
    arguments: list[Argument] = []
    refs: list[OperandRef] = []
    if parser.at("("):
        arguments, refs = parser.assignments()
    offset = parser.here()
    parser.expect(":")
    type_ = parser.function_type()
    if len(type_.inputs) != len(refs):
        raise parser.fail(
            "expected as many input types as operands "
            f"(expected {len(refs)} got {len(type_.inputs)})",
            offset,
        )
    state.types = list(type_.results)
    state.operands = parser.resolve_all(refs, list(type_.inputs))
    _set_types(arguments, list(type_.inputs))
    state.regions.append(parser.region(arguments))
    parser.expect("do")
    state.regions.append(parser.region())
    state.attrs.update(parser.optional_dictionary(keyword=True))


def print_while(out: OpPrinter, op: Operation) -> None:
    if op.operands:
        out.write(" ")
        out.assignments(op.body.arguments, op.operands)
    out.write(" : ")
    out.signature(op)
    out.write(" ")
    out.region(op.regions[0], False)
    out.write(" do ")
    out.region(op.regions[1])
    out.dictionary(op.attrs, keyword=True)


def _parse_counters(parser: RegionParser) -> list[Argument]:
    counters = parser.delimited("(", lambda: parser.argument(False), " in argument list")
    for counter in counters:
        counter.type = index
    return counters


def parse_parallel(parser: RegionParser, state: OpState) -> None:
    counters = _parse_counters(parser)
    for word in ("=", "to", "step"):
        parser.expect(word)
        offset = parser.here()
        bounds = parser.operands("(")
        if len(bounds) != len(counters):
            raise parser.error(f"expected {len(counters)} operands", offset)
        state.operands += parser.resolve_all(bounds, index)
    inits = parser.operands("(") if parser.accept("init") else []
    state.types = parser.optional_arrow_types()
    _parse_body(parser, state, counters)
    state.attrs[OPERAND_SEGMENTS] = segment_sizes([len(counters)] * 3 + [len(inits)])
    _parse_attributes(parser, state)
    state.operands += parser.resolve_all(inits, state.types, state.offset)


def print_parallel(out: OpPrinter, op: Operation) -> None:
    out.write(" " + spell_index_list(op.body.arguments, "("))
    for word, group in (("=", "lowerBound"), ("to", "upperBound"), ("step", "step")):
        out.write(f" {word} {spell_index_list(op[group], '(')}")
    if op.results:
        out.write(" init " + spell_index_list(op["initVals"], "("))
    out.optional_arrow_types(op.result_types)
    out.write(" ")
    out.region(op.regions[0], False)
    out.dictionary(op.attrs, op.definition.inherent)


def parse_forall(parser: RegionParser, state: OpState) -> None:
    arguments = _parse_counters(parser)
    bounds = []
    if parser.accept("in"):
        zeros, ones = [DenseArrayAttr.get([number] * len(arguments)) for number in (0, 1)]
        bounds = [([], zeros), parse_index_list(parser, "("), ([], ones)]
    else:
        for word in ("=", "to", "step"):
            parser.expect(word)
            bounds.append(parse_index_list(parser, "("))
    sizes: list[int] = []
    for name, (refs, static) in zip(FORALL_BOUNDS, bounds, strict=True):
        state.operands += parser.resolve_all(refs, index)
        state.attrs[f"static{name}"] = static
        sizes.append(len(refs))
    offset = parser.here()
    if parser.accept("shared_outs"):
        shared, outputs = parser.assignments()
        state.types = parser.optional_arrow_types()
        state.operands += parser.resolve_all(outputs, state.types, offset)
        _set_types(shared, state.types)
        arguments += shared
    state.attrs[OPERAND_SEGMENTS] = segment_sizes([*sizes, len(state.types)])
    _parse_body(parser, state, arguments)
    _parse_attributes(parser, state)


def print_forall(out: OpPrinter, op: Operation) -> None:
    lower, upper, step = forall_bounds(op)
    arguments = op.body.arguments
    out.write(" " + spell_index_list(arguments[: len(upper)], "("))
    if all(known(item) == 0 for item in lower) and all(known(item) == 1 for item in step):
        out.write(" in " + spell_index_list(upper, "("))
    else:
        for word, items in (("=", lower), ("to", upper), ("step", step)):
            out.write(f" {word} {spell_index_list(items, '(')}")
    _print_carried(out, " shared_outs", arguments[len(upper) :], op["outputs"])
    out.write(" ")
    out.region(op.regions[0], False, bool(op.results))
    out.dictionary(op.attrs, op.definition.inherent - {"mapping"})


def parse_cases(parser: RegionParser) -> tuple[DenseArrayAttr, list[Region]]:
    labels: list[int] = []
    regions: list[Region] = []
    while parser.accept("case"):
        labels.append(to_signed(parser.integer(), 64))
        regions.append(parser.region())
    return DenseArrayAttr.get(labels), regions


def print_cases(
    out: OpPrinter, op: Operation, cases: DenseArrayAttr, regions: list[Region]
) -> None:
    for label, region in zip(cases.values, regions, strict=True):
        out.newline()
        out.write(f"case {label} ")
        out.region(region, False)


def parse_arrow(parser: RegionParser) -> list[Type]:
    return parser.optional_arrow_types()


def print_arrow(out: OpPrinter, op: Operation, types: list[Type]) -> None:
    out.optional_arrow_types(types)
