"""The named ops whose indexing maps may be given: the matmuls, `contract` and `elementwise`."""

from __future__ import annotations

from pyopt.declare.attributes import AffineMapArrayAttr
from pyopt.declare.indexing import is_projected_permutation, picked_dims
from pyopt.declare.traits import OneBlock
from pyopt.declare.types import AnyShaped
from pyopt.dialects.linalg import scalars
from pyopt.dialects.linalg.attributes import ARITIES, ElementwiseKind, ElementwiseKindAttr
from pyopt.dialects.linalg.families import Contraction
from pyopt.dialects.linalg.named_ops import (
    BATCH_MATMUL_FORMULA,
    CAST,
    MATMUL_FORMULA,
    formula_maps,
    formula_reductions,
)
from pyopt.dialects.linalg.structured import Structured, all_parallel, listed_maps, structured_op
from pyopt.dialects.linalg.syntax import PARTS, lacks_implied_body, parse_named, print_named
from pyopt.ir.affine import AffineMap
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.shaped import ShapedType
from pyopt.ir.slots import default, variadic
from pyopt.ir.terms import Attribute
from pyopt.ir.traits import Check
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState


def _parse_maps(parser: RegionParser) -> Attribute | None:
    if not parser.accept("indexing_maps"):
        return None
    parser.expect("=")
    maps = parser.attribute()
    if not AffineMapArrayAttr.test(maps):
        raise parser.fail("element of indexing_maps array is not an affine_map")
    return maps


def _print_with_maps(out: OpPrinter, op: Operation, implied: Attribute | None) -> None:
    if op["indexing_maps"] is not implied:
        out.write(" indexing_maps = ")
        out.term(op["indexing_maps"])
    print_named(out, op, op.definition.inherent - {"cast"})


# Contractions.


def _parse_contraction(parser: RegionParser, state: OpState) -> None:
    maps = _parse_maps(parser) or state.definition.slots["indexing_maps"].default
    if maps is None:
        raise parser.fail("expected 'indexing_maps' attribute")
    state.attrs["indexing_maps"] = maps
    parse_named(parser, state, 3, scalars.multiply_add)


def _cannot_contract(op: Operation) -> bool:
    return lacks_implied_body(op, 3, scalars.multiply_add)


def _print_contraction(out: OpPrinter, op: Operation) -> None:
    _print_with_maps(out, op, op.definition.slots["indexing_maps"].default)


def _given_and_usual(op: Operation) -> list[tuple[AffineMap, AffineMap]]:
    usual = op.definition.slots["indexing_maps"].default.values
    return list(zip(listed_maps(op), usual, strict=False))


def _verify_matmul(op: Operation) -> None:
    for given, usual in _given_and_usual(op)[:2]:
        if not set(given.results) <= set(usual.results):
            raise op.error("Unexpected dim expression in map result.")
        if len(given.results) < 2 and picked_dims(given) != [2]:
            raise op.error("Invalid broadcast requested, should be (d2).")


def _verify_batched(op: Operation) -> None:
    if len(listed_maps(op)) != 3:
        raise op.error("Indexing_map attribute must have 3 affine maps.")
    *factors, (output, usual_output) = _given_and_usual(op)
    for given, usual in factors:
        loops, contracted = picked_dims(given), 3
        if not set(given.results) <= set(usual.results):
            raise op.error(
                "Unexpected result dim expression (outside the set of default result dims)."
            )
        if len(loops) > 3:
            raise op.error("no. of result dim expressions exceeds 3.")
        # A broadcast drops the batch, the free dimension or both, and keeps the order.
        in_order = loops == [loop for loop in picked_dims(usual) if loop in loops]
        if len(loops) < 3 and not (contracted in loops and in_order):
            raise op.error("Invalid broadcast requested.")
        if len(loops) == 3 and loops[0] != 0:
            raise op.error("Invalid batch dimension expression.")
    if len(output.results) != len(usual_output.results):
        raise op.error(
            f"expects {len(usual_output.results)} dims, but got ({len(output.results)})."
        )
    if output.results != usual_output.results:
        raise op.error("Invalid output map result dimension.")


def _matmul(name: str, summary: str, formula: str, verify: Check) -> OpDefinition:
    maps = default(AffineMapArrayAttr, formula_maps(formula), stored=False)
    return structured_op(
        name,
        summary,
        [Structured(listed_maps, lambda _: formula_reductions(formula)), Contraction],
        attributes={"indexing_maps": maps, **CAST},
        parse=_parse_contraction,
        print=_print_contraction,
        generic_if=_cannot_contract,
        verify_signature=verify,
        **PARTS,
    )


MATMUL = _matmul("matmul", "a matrix product", MATMUL_FORMULA, _verify_matmul)
BATCH_MATMUL = _matmul(
    "batch_matmul", "a batch of matrix products", BATCH_MATMUL_FORMULA, _verify_batched
)
BATCH_REDUCE_MATMUL = _matmul(
    "batch_reduce_matmul",
    "the sum of a batch of matrix products",
    "bmnk: bmk bkn mn",
    _verify_batched,
)


def _verify_contract(op: Operation) -> None:
    maps = listed_maps(op)
    if len(maps) != 3 or len(op.operands) != 3:
        raise op.error("expected 3 operands, each with an indexing map")
    for map_, type_ in zip(maps, op.operand_types, strict=True):
        if not is_projected_permutation(map_):
            raise op.plain_error("provided affine_map is not a projected permutation")
        if isinstance(type_, ShapedType) and len(map_.results) != type_.rank:
            raise op.plain_error(
                "ranks of shaped operand and results of corresponding affine_map differ"
            )
        if not isinstance(type_, ShapedType) and map_.results:
            raise op.plain_error(
                "affine_map specifies shaped access while operand has non-shaped type"
            )
        if map_.dims != maps[0].dims:
            raise op.plain_error("iteration spaces of provided affine_maps differ")
    lhs, rhs, output = (set(picked_dims(map_)) for map_ in maps)
    for loop in range(maps[0].dims):
        if loop not in output and not (loop in lhs and loop in rhs):
            problem = "not used to access any operand"
            if loop in lhs or loop in rhs:
                problem = "is neither a contracting dim nor of parallel iteration type"
            raise op.plain_error(f"iteration space dim at index {loop} {problem}")
    if not lhs & rhs - output:
        raise op.plain_error("'indexing_maps' do not specify a contracting dimension")


def _contracted_loops(op: Operation) -> list[bool]:
    output = listed_maps(op)[-1]
    written = set(picked_dims(output))
    return [loop not in written for loop in range(output.dims)]


CONTRACT = structured_op(
    "contract",
    "a sum of products over the dimensions that the output lacks",
    [Structured(listed_maps, _contracted_loops), Contraction],
    operands=PARTS["operands"],
    results={"result_tensors": variadic(AnyShaped)},
    regions={"combiner": OneBlock},
    attributes={"indexing_maps": AffineMapArrayAttr, **CAST},
    parse=_parse_contraction,
    print=_print_contraction,
    generic_if=_cannot_contract,
    verify_signature=_verify_contract,
)


# Elementwise.


def _identities(kind: DialectAttr, rank: int) -> ArrayAttr:
    arity = ARITIES[ElementwiseKind.keywords[kind["value"]]]
    return ArrayAttr.get([AffineMap.identity(rank)] * (arity + 1))


def _parse_elementwise(parser: RegionParser, state: OpState) -> None:
    parser.expect("kind")
    parser.expect("=")
    kind = state.attrs["kind"] = parser.attribute()
    if not isinstance(kind, DialectAttr) or not ElementwiseKindAttr.test(kind):
        raise parser.fail("expected ElementwiseKind attribute")
    maps, function = _parse_maps(parser), ElementwiseKind.keywords[kind["value"]]
    parse_named(parser, state, ARITIES[function] + 1, scalars.elementwise(function))
    output = state.operands[-1].type
    if not isinstance(output, ShapedType):
        raise parser.fail("return type needs to be shaped type")
    state.attrs["indexing_maps"] = maps or _identities(kind, output.rank)


def _cannot_apply_kind(op: Operation) -> bool:
    function = ElementwiseKind.keywords[op["kind"]["value"]]
    return lacks_implied_body(op, ARITIES[function] + 1, scalars.elementwise(function))


def _print_elementwise(out: OpPrinter, op: Operation) -> None:
    out.write(" kind=")
    out.term(op["kind"])
    _print_with_maps(out, op, _identities(op["kind"], len(all_parallel(op))))


ELEMENTWISE = structured_op(
    "elementwise",
    "a scalar function of each element, whose inputs may be transposed or broadcast",
    [Structured(listed_maps, all_parallel)],
    attributes={
        "kind": ElementwiseKindAttr,
        "indexing_maps": default(AffineMapArrayAttr, ArrayAttr.get(()), stored=False),
    },
    parse=_parse_elementwise,
    print=_print_elementwise,
    generic_if=_cannot_apply_kind,
    **PARTS,
)
