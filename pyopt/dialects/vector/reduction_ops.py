"""The ops that combine elements: contractions, reductions, scans and outer products."""

from __future__ import annotations

from pyopt.declare.attributes import AnyArrayAttr, BoolAttr, DenseI64ArrayAttr, I64Attr
from pyopt.declare.indexing import (
    is_projected_permutation,
    iterator_types_attr,
    parse_loop_traits,
    picked_dims,
    print_loop_traits,
)
from pyopt.declare.traits import Pure, all_types_match, type_follows
from pyopt.declare.types import AnyType, AnyVectorOfAnyRank, AnyVectorOfNonZeroRank
from pyopt.dialects.arith.attributes import FASTMATH, FASTMATH_FORMAT
from pyopt.dialects.vector.attributes import (
    CombiningKind,
    Extent,
    IteratorType,
    IteratorTypeAttr,
    KindAttr,
    Maskable,
    dialect,
    extents,
    same_element,
    vector_or_scalar,
    vector_type,
)
from pyopt.ir.affine import AffineMap
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType, element_type
from pyopt.ir.slots import default, optional
from pyopt.ir.terms import Type
from pyopt.ir.types import FloatType, IntegerType, index, is_signless
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState

_ADD_BY_DEFAULT = {"kind": default(KindAttr, KindAttr(CombiningKind["add"]))}


def kind_of(op: Operation) -> str:
    return CombiningKind.keywords[op["kind"]["value"]]


def can_combine(op: Operation) -> bool:
    kind, result = kind_of(op), op.results[0].type
    element = result.element if isinstance(result, VectorType) else result
    if isinstance(element, FloatType):
        return kind in ("add", "mul") or kind.endswith("f")
    return (element is index or isinstance(element, IntegerType)) and not kind.endswith("f")


def _verify_reducible(op: Operation) -> None:
    if not can_combine(op):
        element = element_type(op.results[0].type)
        spelled = f"''{element}''" if op.definition is REDUCTION else f"'{element}'"
        raise op.error(f"unsupported reduction type {spelled} for kind '{kind_of(op)}'")


# Reductions and scans.


def _verify_reduction(op: Operation) -> None:
    if op["vector"].type.rank > 1:
        raise op.error(f"unsupported reduction rank: {op['vector'].type.rank}")
    if op.result.type is not op["vector"].type.element:
        raise op.error(f"unsupported reduction type ''{op.result.type}'' for kind '{kind_of(op)}'")
    _verify_reducible(op)


_MaskedLikeSource = Maskable(lambda op: extents(op.operands[0].type))

REDUCTION = dialect.op(
    "reduction",
    "the elements of a 1-D vector, combined into a scalar",
    operands={"vector": AnyVectorOfAnyRank, "acc": optional(AnyType)},
    results={"dest": AnyType},
    attributes={"kind": KindAttr, **FASTMATH},
    traits=[
        Pure,
        same_element("source operand and result", "vector", "dest"),
        type_follows("dest and acc have the same type", "dest", "acc", lambda type_: type_),
        _MaskedLikeSource,
    ],
    format=f"$kind `,` $vector (`,` $acc^)? {FASTMATH_FORMAT} attr-dict `:` type($vector)"
    "`into` type($dest)",
    verify_signature=_verify_reduction,
)


def _verify_multi_reduction(op: Operation) -> None:
    source, reduced = op["source"].type, set(op.sizes("reduction_dims"))
    kept = [extent for number, extent in enumerate(extents(source)) if number not in reduced]
    if op.result.type is not vector_or_scalar(kept, source.element):
        raise op.error(
            f"destination type '{op.result.type}' is incompatible with source type '{source}'"
        )


MULTI_REDUCTION = dialect.op(
    "multi_reduction",
    "a vector with some dimensions combined away",
    operands={"source": AnyVectorOfNonZeroRank, "acc": AnyType},
    results={"dest": AnyType},
    attributes={"kind": KindAttr, "reduction_dims": DenseI64ArrayAttr},
    traits=[
        Pure,
        all_types_match("dest", "acc"),
        same_element("source operand and result", "source", "dest"),
        _MaskedLikeSource,
    ],
    format="$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source)`to` type($dest)",
    verify_signature=_verify_multi_reduction,
)


def _verify_scan(op: Operation) -> None:
    source, initial, along = op["source"].type, op["initial_value"].type, op["reduction_dim"].value
    if along >= source.rank:
        raise op.error(f"reduction dimension {along} has to be less than {source.rank}")
    if initial.rank != source.rank - 1:
        raise op.error(f"initial value rank {initial.rank} has to be equal to {source.rank - 1}")
    if list(initial.shape) != [size for at, size in enumerate(source.shape) if at != along]:
        raise op.error("incompatible input/initial value shapes")
    _verify_reducible(op)


SCAN = dialect.op(
    "scan",
    "the running combination along one dimension, and its last value",
    operands={"source": AnyVectorOfNonZeroRank, "initial_value": AnyVectorOfAnyRank},
    results={"dest": AnyVectorOfNonZeroRank, "accumulated_value": AnyVectorOfAnyRank},
    attributes={"kind": KindAttr, "reduction_dim": I64Attr, "inclusive": BoolAttr},
    traits=[
        Pure,
        all_types_match("source", "dest"),
        all_types_match("initial_value", "accumulated_value"),
    ],
    format="$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,`"
    "type($initial_value)",
    verify_signature=_verify_scan,
    result_names=("dest", "accumulated_value"),
)


# Contraction.

_CONTRACT_TRAITS = ("indexing_maps", "iterator_types", "kind")


def _parse_contract(parser: RegionParser, state: OpState) -> None:
    state.attrs = parse_loop_traits(parser, IteratorTypeAttr, IteratorType)
    refs = [parser.operand()]
    for _ in range(2):
        parser.expect(",")
        refs.append(parser.operand())
    if parser.accept(","):
        raise parser.fail("expected zero or exactly 2 vector mask operands", state.offset)
    state.attrs.update(parser.optional_dictionary())
    parser.expect(":")
    types = parser.types()
    parser.expect("into")
    state.types = [parser.type()]
    state.operands = parser.resolve_all(refs, types[:2] + state.types)


def _print_contract(out: OpPrinter, op: Operation) -> None:
    print_loop_traits(out, op, _CONTRACT_TRAITS, IteratorType)
    out.write(" ")
    out.values(op.operands)
    out.dictionary(op.attrs, _CONTRACT_TRAITS)
    out.write(" : ")
    out.types_of(op.operands[:2])
    out.write(" into ")
    out.term(op.result.type)


def _verify_contract_map(op: Operation, number: int, map_: object, loops: int) -> None:
    problem, rank = "", len(extents(op.operands[number].type))
    if not isinstance(map_, AffineMap):
        problem = "be an affine map"
    elif map_.symbols:
        problem = "have no symbols"
    elif map_.dims != loops:
        problem = f"have {loops} number of inputs"
    elif len(map_.results) != rank:
        problem = f"have {rank} number of outputs"
    elif not is_projected_permutation(map_):
        problem = "be a projected permutation of its inputs"
    if problem:
        raise op.error(f"expected indexing map {number} to {problem}")


def _loop_extents(op: Operation, number: int) -> dict[int, Extent]:
    """The extent that a contraction's operand gives each loop that it uses."""
    loops = picked_dims(op["indexing_maps"].values[number])
    return dict(zip(loops, extents(op.operands[number].type), strict=True))


def _verify_contract(op: Operation) -> None:
    element = op["lhs"].type.element
    if isinstance(element, IntegerType) and not is_signless(element):
        raise op.error("only supports signless integer types")
    maps, iterators = op["indexing_maps"].values, op["iterator_types"].values
    if len(maps) != 3:
        raise op.error("expected an indexing map for each vector operand")
    for number, map_ in enumerate(maps):
        _verify_contract_map(op, number, map_, len(iterators))
    lhs, rhs = _loop_extents(op, 0), _loop_extents(op, 1)
    shared = lhs.keys() & rhs.keys()
    contracting = {at for at in shared if iterators[at]["value"] == IteratorType["reduction"]}
    if not contracting:
        raise op.error("expected at least one contracting dimension pair")
    for noun, loops in (("contracting", contracting), ("batch", shared)):
        if any(lhs[at][0] != rhs[at][0] for at in loops):
            raise op.error(f"invalid {noun} dimension map")
    _verify_contract_result(op, rhs | lhs, contracting)
    if not can_combine(op):
        raise op.error("unsupported contraction type")


def _verify_contract_result(op: Operation, loops: dict[int, Extent], contracting: set[int]) -> None:
    result, given = op.result.type, (op.result.type, op["acc"].type)
    problem = "invalid accumulator/result vector shape"
    if any(isinstance(type_, VectorType) != (len(loops) > len(contracting)) for type_ in given):
        raise op.error(problem)
    if len(loops) != len(op["iterator_types"].values):
        raise op.error("expected all dimensions to be either a LHS or a RHS dimension")
    if isinstance(result, VectorType):
        shape = [loops[at][0] for at in picked_dims(op["indexing_maps"].values[2])]
        flags = result.scalable if len(shape) == result.rank else ()
        wanted = VectorType.get(shape, result.element, flags)
        if given != (wanted, wanted):
            raise op.error(f"{problem}, expected: '{wanted}'")


def _contract_mask(op: Operation) -> list[Extent]:
    return [extent for _, extent in sorted((_loop_extents(op, 0) | _loop_extents(op, 1)).items())]


CONTRACT = dialect.op(
    "contract",
    "sums of products over the reduction dimensions, added to an accumulator",
    operands={"lhs": AnyVectorOfNonZeroRank, "rhs": AnyVectorOfNonZeroRank, "acc": AnyType},
    results={"result": AnyType},
    attributes={
        "indexing_maps": AnyArrayAttr,
        "iterator_types": iterator_types_attr(IteratorTypeAttr),
        **_ADD_BY_DEFAULT,
    },
    traits=[
        Pure,
        same_element("lhs and rhs", "lhs", "rhs"),
        same_element("third operand acc and result", "acc", "result"),
        Maskable(_contract_mask),
    ],
    parse=_parse_contract,
    print=_print_contract,
    verify_signature=_verify_contract,
)


# Outer product.


def _parse_outerproduct(parser: RegionParser, state: OpState) -> None:
    refs = parser.operands()
    state.attrs.update(parser.optional_dictionary())
    lhs = parser.colon_type()
    parser.expect(",")
    rhs = parser.type()
    if len(refs) < 2:
        raise parser.fail("expected at least 2 operands", state.offset)
    if not isinstance(lhs, VectorType):
        raise parser.fail("expected vector type for operand #1", state.offset)
    result: Type = vector_type(extents(lhs)[:1] + extents(rhs)[:1], lhs.element)
    state.operands = parser.resolve_all(refs, [lhs, rhs, result][: len(refs)])
    state.types = [result]


def _print_outerproduct(out: OpPrinter, op: Operation) -> None:
    out.write(" ")
    out.values(op.operands)
    if op["acc"] is not None:
        out.dictionary(op.attrs)
    out.write(" : ")
    out.types_of(op.operands[:2])


def _verify_outerproduct(op: Operation) -> None:
    result = op["result"].type
    factors = [type_ for type_ in op.operand_types[:2] if isinstance(type_, VectorType)]
    for number, factor in enumerate(factors, 1):
        if factor.rank != 1:
            raise op.error(f"expected 1-d vector for operand #{number}")
    if result.rank != len(factors):
        raise op.error(f"expected {len(factors)}-d vector result")
    for number, factor in enumerate(factors, 1):
        if factor.shape[0] != result.shape[number - 1]:
            raise op.error(f"expected #{number} operand dim to match result dim #{number}")
    if factors[0].is_scalable and not factors[-1].is_scalable:
        raise op.error("expected either both or only #2 operand dim to be scalable")
    if op["acc"] is not None and op["acc"].type is not result:
        raise op.error("expected operand #3 of same type as result type")
    if not can_combine(op):
        raise op.error("unsupported outerproduct type")


OUTERPRODUCT = dialect.op(
    "outerproduct",
    "each element of a vector times a vector or a scalar, combined with an accumulator",
    operands={
        "lhs": AnyVectorOfNonZeroRank,
        "rhs": AnyType,
        "acc": optional(AnyVectorOfNonZeroRank),
    },
    results={"result": AnyVectorOfNonZeroRank},
    attributes=_ADD_BY_DEFAULT,
    traits=[
        Pure,
        same_element("lhs operand and result", "lhs", "result"),
        same_element("rhs operand and result", "rhs", "result"),
        Maskable(lambda op: extents(op.result.type)),
    ],
    parse=_parse_outerproduct,
    print=_print_outerproduct,
    verify_signature=_verify_outerproduct,
)
