"""The structured ops that are not named after their bodies: generic, map, reduce and the like."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pyopt.declare.attributes import AffineMapArrayAttr, DenseI64ArrayAttr, StrAttr
from pyopt.declare.indexing import (
    inverse_order,
    is_permutation,
    iterator_types_attr,
    parse_loop_traits,
    print_loop_traits,
    projection,
)
from pyopt.declare.traits import OneBlock
from pyopt.declare.types import AnyMemRef, AnyRankedTensor, AnyTensor
from pyopt.dialects.linalg.attributes import IteratorType, IteratorTypeAttr
from pyopt.dialects.linalg.structured import (
    YIELD,
    Maps,
    Structured,
    all_parallel,
    identity_maps,
    inputs,
    listed_maps,
    outputs,
    scalar_of,
    structured_op,
)
from pyopt.dialects.linalg.syntax import PARTS, parse_attributes, parse_operands, print_operands
from pyopt.ir.affine import AffineMap
from pyopt.ir.blocks import Region
from pyopt.ir.builder import Builder
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.locations import Location
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import TensorType
from pyopt.ir.slots import OPERAND_SEGMENTS, optional, variadic
from pyopt.ir.terms import Attribute
from pyopt.ir.traits import Check, SameVariadicSize
from pyopt.ir.values import Value
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState

_Container = AnyMemRef | AnyRankedTensor


def _name_arguments(output: str) -> Callable[[Region], list[str]]:
    def names(region: Region) -> list[str]:
        assert region.op is not None
        return ["in"] * len(inputs(region.op)) + [output] * len(outputs(region.op))

    return names


def _listed(sizes: Iterable[int]) -> str:
    return ", ".join(map(str, sizes))


# Generic.

_GENERIC_TRAITS = ("doc", "indexing_maps", "iterator_types", "library_call")


def _parse_generic(parser: RegionParser, state: OpState) -> None:
    state.attrs = parse_loop_traits(parser, IteratorTypeAttr, IteratorType)
    parser.check_inherent(state.definition, state.attrs, state.offset)
    parse_operands(parser, state)
    if parser.accept("attrs"):
        parser.expect("=")
        parse_attributes(parser, state)
    state.regions = [parser.region()]
    state.types = parser.optional_arrow_types()


def _print_generic(out: OpPrinter, op: Operation) -> None:
    print_loop_traits(out, op, _GENERIC_TRAITS, IteratorType)
    print_operands(out, op)
    others = [name for name in op.attrs if name not in (*_GENERIC_TRAITS, OPERAND_SEGMENTS)]
    if others:
        out.write(" attrs = ")
        out.entries(op.attrs, others, False)
    out.write(" ")
    out.region(op.regions[0])
    out.optional_arrow_types(op.result_types)


def _generic_reductions(op: Operation) -> list[bool]:
    return [item["value"] == IteratorType["reduction"] for item in op["iterator_types"].values]


GENERIC = structured_op(
    "generic",
    "a loop nest with any indexing maps and any body",
    [Structured(listed_maps, _generic_reductions)],
    attributes={
        "indexing_maps": AffineMapArrayAttr,
        "iterator_types": iterator_types_attr(IteratorTypeAttr),
        "doc": optional(StrAttr),
        "library_call": optional(StrAttr),
    },
    parse=_parse_generic,
    print=_print_generic,
    argument_names=_name_arguments("out"),
    **PARTS,
)


# The ops whose results go unwritten, and whose one attribute follows their operands.


def _parse_head(parser: RegionParser, state: OpState) -> None:
    written = parse_operands(parser, state)
    state.types = [value.type for value in written if isinstance(value.type, TensorType)]
    for slot in state.definition.attributes:
        parser.expect(slot.name)
        parser.expect("=")
        assert slot.constraint.parse is not None
        state.attrs[slot.name] = slot.constraint.parse(parser)
    state.attrs.update(parser.optional_dictionary())


def _print_head(out: OpPrinter, op: Operation) -> None:
    print_operands(out, op)
    for slot in op.definition.attributes:
        out.write(f" {slot.name} = [{_listed(op.sizes(slot.name))}] ")
    out.dictionary(op.attrs, op.definition.inherent)


# Map and reduce. A body of one op on the arguments is written as `{ name {attributes} }`.


def _payload_operands(definition: OpDefinition, arguments: list[Value]) -> list[Value]:
    return arguments[:-1] if definition is MAP else arguments[-1:] + arguments[:-1]


def _parse_with_body(parser: RegionParser, state: OpState) -> None:
    payload: OpDefinition | None = None
    attrs: dict[str, Attribute] = {}
    if parser.accept("{"):
        name = parser.optional_keyword()
        if not name:
            raise parser.error("expected bare identifier or keyword")
        payload = parser.context.definition(name)
        attrs = parser.optional_dictionary()
        parser.expect("}")
    _parse_head(parser, state)
    if payload is None:
        arguments = parser.delimited("(", lambda: parser.argument(with_attrs=True))
        state.regions = [parser.region(arguments)]
        return
    state.regions = [Region()]
    if state.operands:
        block = state.regions[0].add_block([scalar_of(value.type) for value in state.operands])
        operands = _payload_operands(state.definition, block.arguments)
        applied = Operation(payload, operands, block.argument_types[-1:], attrs, [], [], state.loc)
        block.append(applied)
        Builder(block, state.loc).create(YIELD, applied.results)


def _short_form(op: Operation) -> Operation | None:
    """The one op of the body, if the short form brings it back."""
    terminator = op.body.terminator
    payload = terminator.previous
    if payload is None or payload.previous is not None or payload.regions:
        return None
    wanted = _payload_operands(op.definition, op.body.arguments)
    fits = wanted and payload.operands == wanted and len(payload.results) == 1
    return payload if fits and terminator.operands == payload.results else None


def _print_with_body(out: OpPrinter, op: Operation) -> None:
    payload = _short_form(op)
    if payload is not None:
        out.write(f" {{ {payload.name}")
        no_flags = str(payload.attrs.get("fastmath")) == "#arith.fastmath<none>"
        out.dictionary(payload.attrs, ["fastmath"] if no_flags else [])
        out.write(" }")
    _print_head(out, op)
    if payload is None:
        out.depth += 1
        out.newline()
        out.write("(")
        for argument in op.body.arguments:
            out.write(", " if argument.index else "")
            out.argument(argument)
        out.write(") ")
        out.region(op.regions[0], entry_arguments=False)
        out.depth -= 1


def _verify_map(op: Operation) -> None:
    arguments, shape = op.body.arguments, op["init"].type.shape
    if len(arguments) != len(op.operands):
        raise op.error(
            "expects number of operands to match the arity of mapper, but got: "
            f"{len(op.operands)} and {len(arguments)}"
        )
    for value, argument in zip(op["inputs"], arguments, strict=False):
        if value.type.element is not argument.type:
            raise op.error(
                f"expected element type of input '{value.type.element}' to match bbArg type "
                f"'{argument.type}'"
            )
    for value in op["inputs"]:
        if value.type.shape != shape:
            raise op.error(
                f"expected shape of input ({_listed(value.type.shape)}) to match shape of output "
                f"({_listed(shape)})"
            )


MAP = structured_op(
    "map",
    "a body applied to the elements of inputs of one shape",
    [Structured(identity_maps, all_parallel)],
    operands={"inputs": variadic(_Container), "init": _Container},
    results={"result": variadic(AnyTensor)},
    regions={"mapper": OneBlock},
    parse=_parse_with_body,
    print=_print_with_body,
    verify=_verify_map,
    result_names="mapped",
    argument_names=_name_arguments("init"),
)


def _reduced_loops(op: Operation) -> list[bool]:
    reduced = set(op.sizes("dimensions"))
    return [loop in reduced for loop in range(op["inputs"][0].type.rank)]


def _without(rank: int, dropped: Iterable[int]) -> AffineMap:
    return projection(rank, sorted(set(range(rank)).difference(dropped)))


def _reduce_maps(op: Operation) -> Maps:
    rank, count = op["inputs"][0].type.rank, len(op["inputs"])
    return (AffineMap.identity(rank),) * count + (_without(rank, op.sizes("dimensions")),) * count


def _verify_reduce_shapes(op: Operation) -> None:
    if not op.operands or len(op.operands) % 2:
        raise op.error("expected one input or more, and as many outputs")
    for noun, values in (("input", op["inputs"]), ("output", op["inits"])):
        for number, value in enumerate(values):
            if value.type.shape != values[0].type.shape:
                raise op.error(
                    f"expects all {noun}s to have the same shapes. Shape at {noun}-index {number} "
                    f"is not equal to the shape at {noun}-index 0."
                )
    source, init = op["inputs"][0].type, op["inits"][0].type
    if not all(0 <= loop < source.rank for loop in op.sizes("dimensions")):
        raise op.error(f"dimensions for reduction should be in the range [0, {source.rank - 1}].")
    kept = [size for size, gone in zip(source.shape, _reduced_loops(op), strict=True) if not gone]
    if len(kept) != init.rank:
        raise op.error(
            f"number of dimensions after reduction {len(kept)} doesn't match the init rank "
            f"{init.rank}"
        )
    if kept != list(init.shape):
        raise op.error(
            f"init dimensions [{_listed(init.shape)}] doesn't match input dimensions after "
            f"reduction [{_listed(kept)}]"
        )


def _verify_reduce_body(op: Operation) -> None:
    if len(op.body.arguments) != len(op.operands):
        raise op.error("mismatching number of operands and block arguments")
    for value, argument in zip(op.operands, op.body.arguments, strict=True):
        if scalar_of(value.type) is not argument.type:
            noun = "input" if argument.index < len(op["inputs"]) else "output"
            raise op.error(
                f"{noun} element type '{scalar_of(value.type)}' does not match corresponding "
                f"block argument type '{argument.type}'"
            )


REDUCE = structured_op(
    "reduce",
    "inputs with some dimensions combined away by a body",
    [Structured(_reduce_maps, _reduced_loops), SameVariadicSize],
    operands={"inputs": variadic(_Container), "inits": variadic(_Container)},
    results={"results": variadic(AnyTensor)},
    attributes={
        "dimensions": DenseI64ArrayAttr.where(
            "should be in increasing order",
            lambda array: list(array.values) == sorted(set(array.values)),
        )
    },
    regions={"combiner": OneBlock},
    parse=_parse_with_body,
    print=_print_with_body,
    verify_signature=_verify_reduce_shapes,
    verify=_verify_reduce_body,
    result_names="reduced",
    argument_names=_name_arguments("init"),
)


# Transpose and broadcast.


def copying_body(operands: Iterable[Value], loc: Location) -> Region:
    """The body that yields the element of the first operand."""
    region = Region()
    block = region.add_block()
    for value in operands:
        block.add_argument(scalar_of(value.type), value.loc)
    Builder(block, loc).create(YIELD, block.arguments[:1])
    return region


def _parse_copying(parser: RegionParser, state: OpState) -> None:
    _parse_head(parser, state)
    state.regions = [copying_body(state.operands, state.loc)]


def _copying(
    name: str, summary: str, attribute: str, source: Callable[[Operation], AffineMap], verify: Check
) -> OpDefinition:
    """`source(op)` is the map of the input. The output's is the identity."""

    def maps(op: Operation) -> Maps:
        return source(op), AffineMap.identity(op["init"].type.rank)

    return structured_op(
        name,
        summary,
        [Structured(maps, all_parallel)],
        operands={"input": _Container, "init": _Container},
        results={"result": variadic(AnyTensor)},
        attributes={attribute: DenseI64ArrayAttr},
        regions={"region": OneBlock},
        parse=_parse_copying,
        print=_print_head,
        verify_signature=verify,
        result_names=name.rstrip("e") + "ed",
    )


def _verify_transpose(op: Operation) -> None:
    source, init, order = op["input"].type, op["init"].type, op.sizes("permutation")
    if not is_permutation(order):
        raise op.error("permutation is not valid")
    if source.rank != init.rank:
        raise op.error(f"input rank {source.rank} does not match init rank {init.rank}")
    if len(order) != init.rank:
        raise op.error(
            f"size of permutation {len(order)} does not match the argument rank {init.rank}"
        )
    for at, origin in enumerate(order):
        if init.shape[at] != source.shape[origin]:
            raise op.error(
                f"dim(result, {at}) = {init.shape[at]} doesn't match "
                f"dim(input, permutation[{at}]) = {source.shape[origin]}"
            )


def _verify_broadcast(op: Operation) -> None:
    source, init, added = op["input"].type, op["init"].type, op.sizes("dimensions")
    if source.rank + len(added) != init.rank:
        raise op.error(
            "input rank plus added dimensions does not match init rank. input rank: "
            f"{source.rank}, dimensions size: {len(added)}, init rank: {init.rank}"
        )
    for number, at in enumerate(added):
        if not 0 <= at < init.rank:
            raise op.error(
                f"dimension {number} is out of range. expected range: [0, {init.rank - 1}], "
                f"got: {at}"
            )
    if len(set(added)) != len(added):
        raise op.error("dimensions should not contain duplicates")
    for number, kept in enumerate(_without(init.rank, added).results):
        if source.shape[number] != init.shape[kept.value]:
            raise op.error(
                f"input dim {number} should match init dim {kept.value}. input: "
                f"{source.shape[number]}, init: {init.shape[kept.value]}"
            )


TRANSPOSE = _copying(
    "transpose",
    "a copy with its dimensions permuted",
    "permutation",
    lambda op: projection(op["init"].type.rank, inverse_order(op.sizes("permutation"))),
    _verify_transpose,
)
BROADCAST = _copying(
    "broadcast",
    "a copy that repeats along added dimensions",
    "dimensions",
    lambda op: _without(op["init"].type.rank, op.sizes("dimensions")),
    _verify_broadcast,
)
