"""The syntax that structured ops share: `ins(...) outs(...)`, and a body that goes unwritten."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from pyopt.declare.traits import AnyRegion
from pyopt.declare.types import AnyRankedTensor, AnyShaped, AnyType
from pyopt.dialects.linalg.attributes import MEMOIZED_MAPS
from pyopt.dialects.linalg.scalars import Body, ScalarBuilder
from pyopt.dialects.linalg.structured import YIELD, inputs, outputs, scalar_of
from pyopt.ir.attributes import segment_sizes
from pyopt.ir.blocks import Region
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operations import Operation
from pyopt.ir.signatures import verify_declaration
from pyopt.ir.slots import OPERAND_SEGMENTS, variadic
from pyopt.ir.terms import Attribute, InvalidValue, Type
from pyopt.ir.values import Value
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState

# The declared parts of `linalg.generic` and of the named ops.
PARTS: dict[str, Any] = {
    "operands": {"inputs": variadic(AnyType), "outputs": variadic(AnyShaped)},
    "results": {"result_tensors": variadic(AnyRankedTensor)},
    "regions": {"region": AnyRegion},
}


def parse_attributes(parser: RegionParser, state: OpState) -> None:
    if parser.at("{"):
        offset = parser.here()
        attrs = parser.dictionary()
        parser.check_inherent(state.definition, attrs, offset)
        state.attrs.update(attrs)


def _parse_group(parser: RegionParser, keyword: str) -> list[Value]:
    if not parser.accept(keyword):
        return []
    parser.expect("(")
    offset = parser.here()
    refs = parser.operands()
    parser.expect(":")
    types = parser.types()
    parser.expect(")")
    return parser.resolve_all(refs, types, offset)


def parse_operands(parser: RegionParser, state: OpState) -> list[Value]:
    """`<{properties}> {attributes} ins(...) outs(...)`, each optional. Returns the outputs."""
    if parser.accept("<"):
        parse_attributes(parser, state)
        parser.expect(">")
    parse_attributes(parser, state)
    read, written = _parse_group(parser, "ins"), _parse_group(parser, "outs")
    state.operands = read + written
    if OPERAND_SEGMENTS in state.definition.inherent:
        state.attrs[OPERAND_SEGMENTS] = segment_sizes([len(read), len(written)])
    return written


def print_operands(out: OpPrinter, op: Operation) -> None:
    for opening, values in ((" ins(", inputs(op)), (" outs(", outputs(op))):
        if values:
            out.write(opening)
            out.values_and_types(values)
            out.write(")")


def _implied_region(
    context: Context, types: Iterable[Type], attrs: Mapping[str, Attribute], body: Body
) -> Region:
    region = Region()
    block = region.add_block(map(scalar_of, types))
    builder = ScalarBuilder(context, block, attrs)
    try:
        builder.create(YIELD, [body(builder, *block.arguments)])
        for inner in block.ops:
            verify_declaration(inner)
    except DiagnosticError as error:
        # The body has no locations, so what is wrong in it is reported at the op.
        raise InvalidValue(error.diagnostics[0].message) from None
    return region


def parse_named(parser: RegionParser, state: OpState, arity: int, body: Body) -> None:
    """Reads a named op of `arity` operands, and builds its region."""
    offset = parser.here()
    parse_operands(parser, state)
    parse_attributes(parser, state)
    state.types = parser.optional_arrow_types()
    if len(state.operands) != arity:
        raise parser.fail(
            f"[parseNamedStructuredOpRegion] ods-gen generated region expects {arity} args, "
            f"got {len(state.operands)}"
        )
    types = [value.type for value in state.operands]
    try:
        state.regions = [_implied_region(parser.context, types, state.attrs, body)]
    except InvalidValue as invalid:
        raise parser.fail(str(invalid), offset) from None


def lacks_implied_body(op: Operation, arity: int, body: Body) -> bool:
    """Whether `parse_named` would refuse the op's operands. Generic syntax gives any a body."""
    types = tuple(scalar_of(value.type) for value in op.operands)
    return len(types) != arity or not _can_imply(types, op.attrs.get("cast"), body)


@lru_cache(maxsize=1024)
def _can_imply(types: tuple[Type, ...], cast: Attribute | None, body: Body) -> bool:
    try:
        _implied_region(Context(), types, {} if cast is None else {"cast": cast}, body)
    except InvalidValue:
        return False
    return True


def named_parser(arity: int, body: Body) -> Callable[[RegionParser, OpState], None]:
    return lambda parser, state: parse_named(parser, state, arity, body)


def print_named(out: OpPrinter, op: Operation, elided: Iterable[str] = ()) -> None:
    out.dictionary(op.attrs, (OPERAND_SEGMENTS, MEMOIZED_MAPS, *elided))
    print_operands(out, op)
    out.optional_arrow_types(op.result_types)
