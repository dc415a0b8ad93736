"""The custom syntax of affine ops: maps applied to values, subscripts and loop bounds."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyopt.dialects.arith.attributes import AtomicRMWKind
from pyopt.ir.affine import (
    CONSTANT,
    SYMBOL,
    AffineExpr,
    AffineMap,
    IntegerSet,
    constant,
    dim,
    symbol,
)
from pyopt.ir.attributes import ArrayAttr, IntegerAttr, StringAttr, segment_sizes
from pyopt.ir.blocks import Region
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import TensorType
from pyopt.ir.slots import OPERAND_SEGMENTS
from pyopt.ir.terms import Attribute
from pyopt.ir.traits import ImplicitTerminator
from pyopt.ir.types import i32, index, none
from pyopt.ir.values import Value
from pyopt.syntax.affine_parser import AffineOperands
from pyopt.syntax.formats import Directive
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser, ensure_terminator
from pyopt.syntax.scanner import OperandRef
from pyopt.syntax.state import Argument, OpState

ONE_SYMBOL = AffineMap.get(0, 1, [symbol(0)])


# A map or set and its operands: `#map(%i)[%n]`.


def _parse_inputs(parser: RegionParser) -> tuple[list[OperandRef], list[OperandRef]]:
    return parser.operands("("), parser.operands("[") if parser.at("[") else []


def _parse_counted_inputs(parser: RegionParser, function: AffineMap | IntegerSet) -> list[Value]:
    dims, symbols = _parse_inputs(parser)
    noun = "affine map" if isinstance(function, AffineMap) else "integer set"
    for kind, given, wanted in (
        ("dim", dims, function.dims),
        ("symbol", symbols, function.symbols),
    ):
        if len(given) != wanted:
            message = f"{kind} operand count and {noun} {kind} count must match"
            raise parser.fail_op(message)
    return parser.resolve_all(dims + symbols, index)


def _parse_application(parser: RegionParser) -> tuple[AffineMap, list[OperandRef]]:
    offset, map_ = parser.here(), parser.attribute()
    if not isinstance(map_, AffineMap):
        raise parser.fail("invalid kind of attribute specified", offset)
    dims, symbols = _parse_inputs(parser)
    # Minimum and maximum take any split of their operands.
    fits = len(dims) == map_.dims and len(symbols) == map_.symbols
    if parser.custom_op == "affine.apply" and not fits:
        raise parser.fail_op("dimension or symbol index mismatch")
    return map_, dims + symbols


def _print_application(
    out: OpPrinter, _: Operation, function: AffineMap | IntegerSet, operands: list[Value]
) -> None:
    out.term(function)
    out.write("(")
    out.values(operands[: function.dims])
    out.write(")")
    if function.symbols:
        out.write("[")
        out.values(operands[function.dims :])
        out.write("]")


# Expressions over values: `[%i + 1, symbol(%n)]`.


def _parse_subscripts(
    parser: RegionParser, opener: str = "["
) -> tuple[AffineMap, list[OperandRef]]:
    inputs = AffineOperands()
    results = parser.delimited(opener, lambda: parser.affine_expr(inputs), " in affine map")
    map_ = AffineMap.get(len(inputs.dims), len(inputs.symbols), results)
    return map_, inputs.dims + inputs.symbols


def _spell(results: Iterable[AffineExpr], dims: int, operands: Sequence[Value]) -> str:
    def name(leaf: AffineExpr) -> str:
        if leaf.kind == SYMBOL:
            return f"symbol({operands[dims + leaf.value].name})"
        return operands[leaf.value].name

    return ", ".join([result.spell(name) for result in results])


def _print_subscripts(out: OpPrinter, _: Operation, map_: AffineMap, operands: list[Value]) -> None:
    out.write(f"[{_spell(map_.results, map_.dims, operands)}]")


DIRECTIVES = (
    Directive("Application", _parse_application, _print_application),
    Directive("Subscripts", _parse_subscripts, _print_subscripts),
)


# Transfers.

# The maps of each op, in the order of its memrefs.
TRANSFER_MAPS = {
    "affine.dma_start": ("src_map", "dst_map", "tag_map"),
    "affine.dma_wait": ("tag_map",),
}


def parse_transfer(parser: RegionParser, state: OpState) -> None:
    """A subscripted memref for each map, then the counts, then the types of the memrefs."""
    map_names = TRANSFER_MAPS[state.definition.name]
    accesses: list[tuple[OperandRef, list[OperandRef]]] = []
    for name in map_names:
        memref = parser.operand()
        state.attrs[name], indices = _parse_subscripts(parser)
        accesses.append((memref, indices))
        parser.expect(",")
    counts = [parser.operand()]
    if parser.accept(","):
        counts += parser.operands()
    if len(counts) != 1 and len(counts) != len(map_names):
        raise parser.fail_op("expected two stride related operands")
    parser.expect(":")
    types = parser.types()
    if len(types) != len(accesses):
        wanted = "one type" if len(accesses) == 1 else "three types"
        raise parser.fail_op(f"expected {wanted}")
    for (memref, indices), type_ in zip(accesses, types, strict=True):
        state.operands += [parser.resolve(memref, type_), *parser.resolve_all(indices, index)]
    state.operands += parser.resolve_all(counts, index)


def split_transfer(
    op: Operation,
) -> tuple[list[tuple[Value, AffineMap, list[Value]]], list[Value]]:
    """Each memref with its map and the map's operands, and then the counts."""
    accesses, start = [], 0
    for name in TRANSFER_MAPS[op.name]:
        map_ = op.attrs[name]
        assert isinstance(map_, AffineMap)
        end = start + 1 + map_.input_count
        accesses.append((op.operands[start], map_, op.operands[start + 1 : end]))
        start = end
    return accesses, op.operands[start:]


def print_transfer(out: OpPrinter, op: Operation) -> None:
    accesses, counts = split_transfer(op)
    out.write(" ")
    for memref, map_, indices in accesses:
        out.value(memref)
        _print_subscripts(out, op, map_, indices)
        out.write(", ")
    out.values(counts)
    out.write(" : ")
    out.types_of([memref for memref, _, _ in accesses])


# Ops with regions.


def _parse_body(parser: RegionParser, state: OpState, arguments: Sequence[Argument] = ()) -> None:
    implicit = state.definition.interface(ImplicitTerminator)
    assert implicit is not None
    state.regions.append(parser.region(arguments))
    ensure_terminator(state.regions[-1], implicit.terminator, state.loc)


def _parse_dictionary(parser: RegionParser, state: OpState) -> None:
    state.attrs = {**parser.optional_dictionary(), **state.attrs}


def _print_body(out: OpPrinter, op: Operation, region: Region) -> None:
    out.write(" ")
    out.region(region, entry_arguments=False, terminators=bool(op.results))


def parse_if(parser: RegionParser, state: OpState) -> None:
    offset, condition = parser.here(), parser.attribute()
    if not isinstance(condition, IntegerSet):
        raise parser.fail("invalid kind of attribute specified", offset)
    state.attrs["condition"] = condition
    state.operands = _parse_counted_inputs(parser, condition)
    state.types = parser.optional_arrow_types()
    _parse_body(parser, state)
    if parser.accept("else"):
        _parse_body(parser, state)
    else:
        state.regions.append(Region())
    _parse_dictionary(parser, state)


def print_if(out: OpPrinter, op: Operation) -> None:
    out.write(" ")
    _print_application(out, op, op["condition"], op.operands)
    out.optional_arrow_types(op.result_types)
    _print_body(out, op, op["thenRegion"])
    if not op["elseRegion"].is_empty:
        out.write(" else")
        _print_body(out, op, op["elseRegion"])
    out.dictionary(op.attrs, op.definition.inherent)


def _parse_bound(parser: RegionParser, state: OpState, side: str, prefix: str) -> list[Value]:
    """A value, a number, or a map with its operands."""
    has_prefix = parser.accept(prefix)
    refs = parser.operands()
    if len(refs) > 1:
        raise parser.fail_op("expected only one loop bound operand")
    offset = parser.here()
    bound = ONE_SYMBOL if refs else parser.attribute(index)
    if isinstance(bound, IntegerAttr):
        bound, operands = AffineMap.get(0, 0, [constant(bound.signed)]), []
    elif not isinstance(bound, AffineMap):
        raise parser.fail_op("expected valid affine map representation for loop bounds")
    else:
        operands = parser.resolve_all(refs, index) if refs else _parse_counted_inputs(parser, bound)
    if len(bound.results) > 1 and not has_prefix:
        message = f"loop bound affine map with multiple results requires '{prefix}' prefix"
        raise parser.fail(f"{side} {message}", offset)
    state.attrs[f"{side}BoundMap"] = bound
    return operands


def _print_bound(out: OpPrinter, op: Operation, side: str, prefix: str) -> None:
    map_, operands = op[f"{side}BoundMap"], op[f"{side}BoundOperands"]
    if map_ is ONE_SYMBOL:
        out.value(operands[0])
    elif len(map_.results) == 1 and not operands and map_.results[0].kind == CONSTANT:
        out.write(map_.results[0].spell())
    else:
        out.write(prefix + " " if len(map_.results) > 1 else "")
        _print_application(out, op, map_, operands)


def parse_for(parser: RegionParser, state: OpState) -> None:
    counter = parser.argument(typed=False)
    parser.expect("=")
    lower = _parse_bound(parser, state, "lower", "max")
    parser.expect("to", " between bounds")
    upper = _parse_bound(parser, state, "upper", "min")
    step: Attribute = IntegerAttr.get(1, index)
    if parser.accept("step"):
        offset, step = parser.here(), parser.attribute(index)
        if not isinstance(step, IntegerAttr):
            raise parser.fail("invalid kind of attribute specified", offset)
        if step.signed < 0:
            message = "expected step to be representable as a positive signed integer"
            raise parser.fail(message, offset)
    carried: list[Argument] = []
    refs: list[OperandRef] = []
    if parser.accept("iter_args"):
        carried, refs = parser.assignments()
        parser.expect("->")
        state.types = parser.result_types()
    if len(carried) != len(state.types):
        message = "mismatch between the number of loop-carried values and results"
        raise parser.fail_op(message)
    for argument, type_ in zip([counter, *carried], [index, *state.types], strict=True):
        argument.type = type_
    state.operands = lower + upper + parser.resolve_all(refs, state.types)
    state.attrs["step"] = step
    state.attrs[OPERAND_SEGMENTS] = segment_sizes([len(lower), len(upper), len(refs)])
    _parse_body(parser, state, [counter, *carried])
    _parse_dictionary(parser, state)


def print_for(out: OpPrinter, op: Operation) -> None:
    counter, *carried = op.body.arguments
    out.write(" ")
    out.argument(counter, typed=False)
    out.write(" = ")
    _print_bound(out, op, "lower", "max")
    out.write(" to ")
    _print_bound(out, op, "upper", "min")
    if op["step"].value != 1:
        out.write(f" step {op['step'].value}")
    if carried:
        out.write(" iter_args")
        out.assignments(carried, op["inits"])
        out.write(" -> (")
        out.types_of(op.results)
        out.write(")")
    _print_body(out, op, op["region"])
    out.dictionary(op.attrs, op.definition.inherent)


def _parse_bound_groups(parser: RegionParser, state: OpState, side: str, prefix: str) -> None:
    """`(%a, max(%b, 0))`. A value may be a dimension in one group and a symbol in another."""
    dims: dict[Value, AffineExpr] = {}
    symbols: dict[Value, AffineExpr] = {}

    def group() -> list[AffineExpr]:
        inputs = AffineOperands()
        if parser.accept(prefix):
            results = parser.delimited("(", lambda: parser.affine_expr(inputs), " in affine map")
        else:
            results = [parser.affine_expr(inputs)]
        tables = [
            [known.setdefault(value, leaf(len(known))) for value in parser.resolve_all(refs, index)]
            for refs, known, leaf in ((inputs.dims, dims, dim), (inputs.symbols, symbols, symbol))
        ]
        return [result.substitute(*tables) for result in results]

    groups = parser.delimited("(", group)
    results = [result for results in groups for result in results]
    state.attrs[f"{side}BoundsMap"] = AffineMap.get(len(dims), len(symbols), results)
    sizes = DenseElementsAttr.get(TensorType.get([len(groups)], i32), map(len, groups))
    state.attrs[f"{side}BoundsGroups"] = sizes
    state.operands += [*dims, *symbols]


def bound_groups(op: Operation, side: str) -> tuple[list[AffineMap], list[Value]]:
    """The "lower" or "upper" bound of each loop of an `affine.parallel`, and their operands."""
    map_, split = op[f"{side}BoundsMap"], op["lowerBoundsMap"].input_count
    groups, start = [], 0
    for size in op[f"{side}BoundsGroups"].scalars():
        groups.append(map_.with_results(map_.results[start : start + size]))
        start += size
    return groups, op.operands[:split] if side == "lower" else op.operands[split:]


def _spell_bound_groups(op: Operation, side: str, prefix: str) -> str:
    groups, operands = bound_groups(op, side)
    texts = []
    for group in groups:
        text = _spell(group.results, group.dims, operands)
        texts.append(text if len(group.results) == 1 else f"{prefix}({text})")
    return ", ".join(texts)


def _parse_reduction(parser: RegionParser) -> Attribute:
    offset, name = parser.here(), parser.attribute(none)
    if not isinstance(name, StringAttr):
        raise parser.fail("invalid kind of attribute specified", offset)
    if name.value not in AtomicRMWKind.cases:
        raise parser.fail(f"invalid reduction value: {name}", offset)
    return IntegerAttr.get(AtomicRMWKind[name.value])


def parse_parallel(parser: RegionParser, state: OpState) -> None:
    counters = parser.delimited("(", lambda: parser.argument(typed=False), " in argument list")
    parser.expect("=")
    _parse_bound_groups(parser, state, "lower", "max")
    parser.expect("to")
    _parse_bound_groups(parser, state, "upper", "min")
    steps: Sequence[AffineExpr] = [constant(1)] * len(counters)
    if parser.accept("step"):
        steps = _parse_subscripts(parser, "(")[0].results
        if any(step.kind != CONSTANT for step in steps):
            raise parser.fail_op("steps must be constant integers")
    state.attrs["steps"] = ArrayAttr.get([IntegerAttr.get(step.value) for step in steps])
    reduces = parser.accept("reduce")
    reductions = parser.delimited("(", lambda: _parse_reduction(parser)) if reduces else []
    state.attrs["reductions"] = ArrayAttr.get(reductions)
    state.types = parser.optional_arrow_types()
    for counter in counters:
        counter.type = index
    _parse_body(parser, state, counters)
    _parse_dictionary(parser, state)


def print_parallel(out: OpPrinter, op: Operation) -> None:
    out.write(" (")
    out.values(op.body.arguments)
    out.write(f") = ({_spell_bound_groups(op, 'lower', 'max')})")
    out.write(f" to ({_spell_bound_groups(op, 'upper', 'min')})")
    steps = [step.value for step in op["steps"].values]
    if any(step != 1 for step in steps):
        out.write(f" step ({', '.join(map(str, steps))})")
    if op.results:
        names = [f'"{AtomicRMWKind.keywords[kind.value]}"' for kind in op["reductions"].values]
        out.write(f" reduce ({', '.join(names)}) -> (")
        out.types_of(op.results)
        out.write(")")
    _print_body(out, op, op["region"])
    out.dictionary(op.attrs, op.definition.inherent)
