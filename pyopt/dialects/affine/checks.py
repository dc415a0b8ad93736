"""What the verifier asks of affine ops."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.edges import verify_edge, verify_loop_carried
from pyopt.declare.traits import ReliesOn
from pyopt.dialects.affine.scope import Scope, scope_region
from pyopt.dialects.affine.syntax import TRANSFER_MAPS, split_transfer
from pyopt.dialects.arith.attributes import AtomicRMWKind
from pyopt.ir.affine import AffineMap
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType
from pyopt.ir.terms import Type
from pyopt.ir.types import SIGNED, UNSIGNED, FloatType, IntegerType, index
from pyopt.ir.values import Value

# Lasts for one verification, so that a chain of index computations is followed only once.
Memo = dict[object, Scope]

_COUNT_MISMATCH = "operand count and affine map dimension and symbol count must match"
_NOT_AN_INDEX = "index must be a valid dimension or symbol identifier"


def _scope(op: Operation, memo: Memo) -> Scope:
    region = scope_region(op.region)
    if (Scope, region) not in memo:
        memo[Scope, region] = Scope(region)
    return memo[Scope, region]


def _witnesses(op: Operation, memo: Memo) -> list[Operation]:
    assert op.definition.verify_with_memo is not None
    op.definition.verify_with_memo(op, memo)
    return _scope(op, memo).new_witnesses()


# For an op whose operands must be valid dimensions and symbols.
AffineOperands: ReliesOn = ReliesOn(_witnesses)


def _verify_inputs(op: Operation, memo: Memo, operands: Sequence[Value], dims: int) -> None:
    scope = _scope(op, memo)
    if not all(map(scope.is_dim, operands[:dims])):
        raise op.error("operand cannot be used as a dimension id")
    if not all(map(scope.is_symbol, operands[dims:])):
        raise op.error("operand cannot be used as a symbol")


# Index arithmetic.


def verify_apply_map(op: Operation) -> None:
    if len(op.operands) != op["map"].input_count:
        raise op.error(_COUNT_MISMATCH)
    if len(op["map"].results) != 1:
        raise op.error("mapping must produce one value")


def verify_apply(op: Operation, memo: Memo) -> None:
    """Its operands need not be valid for affine analysis at all, but may not be misfiled."""
    scope = _scope(op, memo)
    for value in op.operands[op["map"].dims :]:
        if scope.is_dim(value) and not scope.is_symbol(value):
            raise op.plain_error("dimensional operand cannot be used as a symbol")


def verify_extremum(op: Operation) -> None:
    if len(op.operands) != op["map"].input_count:
        raise op.error(_COUNT_MISMATCH)
    if not op["map"].results:
        raise op.error("affine map expect at least one result")


def _verify_basis(op: Operation) -> None:
    if op["static_basis"].values.count(DYNAMIC) != len(op["dynamic_basis"]):
        raise op.error(
            "mismatch between dynamic and static basis (kDynamic marker but no corresponding "
            "dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite"
        )


def verify_delinearize(op: Operation) -> None:
    basis = op["static_basis"].values
    if len(op.results) - len(basis) not in (0, 1):
        raise op.error("should return an index for each basis element and up to one extra index")
    _verify_basis(op)
    if any(size <= 0 and size != DYNAMIC for size in basis):
        raise op.error("no basis element may be statically non-positive")


def verify_linearize(op: Operation) -> None:
    if len(op["multi_index"]) - len(op["static_basis"].values) not in (0, 1):
        raise op.error("should be passed a basis element for each index except possibly the first")
    _verify_basis(op)


# Memory.


def verify_access_types(op: Operation, moved: str, is_vector: bool) -> None:
    """`moved` names what a load gives or a store takes."""
    map_, memref, type_ = op["map"], op["memref"].type, op[moved].type
    if len(map_.results) != memref.rank:
        raise op.error("affine map num results must equal memref rank")
    if map_.input_count != len(op["indices"]):
        raise op.error("expects as many subscripts as affine map inputs")
    if is_vector:
        if type_.element is not memref.element:
            raise op.error("requires memref and vector types of the same elemental type")
    elif type_ is not memref.element:
        raise op.error(
            "result type must match element type of memref"
            if op.results
            else "value to store must have the same type as memref element type"
        )


def verify_access(op: Operation, memo: Memo) -> None:
    _verify_inputs(op, memo, op["indices"], op["map"].dims)


def verify_prefetch(op: Operation, memo: Memo) -> None:
    if len(op["map"].results) != op["memref"].type.rank:
        raise op.error("affine.prefetch affine map num results must equal memref rank")
    if op["map"].input_count != len(op["indices"]):
        raise op.error("too few operands")
    if not all(map(_scope(op, memo).is_dim, op["indices"])):
        raise op.error(_NOT_AN_INDEX)


def verify_transfer(op: Operation, memo: Memo) -> None:
    least, map_names = 1, TRANSFER_MAPS[op.name]
    for name in map_names:
        map_ = op.attrs.get(name)
        if not isinstance(map_, AffineMap):
            raise op.error(f"requires an affine map attribute named '{name}'")
        least += 1 + map_.input_count
    is_start = len(map_names) > 1
    if len(op.operands) not in (least, least + 2 * is_start):
        raise op.error("incorrect number of operands")
    scope, (accesses, sizes) = _scope(op, memo), split_transfer(op)
    if any(value.type is not index for value in sizes):
        raise op.error("expected the number of elements and the stride to have 'index' type")
    for name, (memref, map_, indices) in zip(map_names, accesses, strict=True):
        role = name.removesuffix("_map")
        if not isinstance(memref.type, MemRefType):
            noun = {"src": "source", "dst": "destination"}.get(role, role)
            raise op.error(f"expected DMA {noun} to be of memref type")
        if len(map_.results) != memref.type.rank:
            raise op.error(f"expected {name} to have a result for each dimension of its memref")
        prefix = role + " " if is_start else ""
        if any(value.type is not index for value in indices):
            raise op.error(f"{prefix}index to {op.definition.short_name} must have 'index' type")
        if not all(map(scope.is_dim, indices)):
            raise op.error(prefix + _NOT_AN_INDEX)


# Ops with regions.


def verify_yield(op: Operation) -> None:
    parent = op.parent
    if parent is None or parent.name not in ("affine.if", "affine.for", "affine.parallel"):
        raise op.error("only terminates affine.if/for/parallel regions")
    if len(parent.results) != len(op.operands):
        raise op.error("parent of yield must have same number of results as the yield operands")
    if parent.result_types != op.operand_types:
        raise op.error("types mismatch between yield op and its parent")


def verify_if(op: Operation, memo: Memo) -> None:
    condition = op["condition"]
    if len(op.operands) != condition.sides.input_count:
        raise op.error(
            "operand count and condition integer set dimension and symbol count must match"
        )
    _verify_inputs(op, memo, op.operands, condition.dims)
    if op["elseRegion"].is_empty:
        verify_edge(op, op, [], None, op.results)


def verify_bounds(op: Operation, memo: Memo) -> None:
    for side in ("lower", "upper"):
        map_, operands = op[f"{side}BoundMap"], op[f"{side}BoundOperands"]
        if len(operands) != map_.input_count:
            raise op.error(_COUNT_MISMATCH)
        _verify_inputs(op, memo, operands, map_.dims)
        if not map_.results:
            raise op.error(f"expected {side} bound map to have at least one result")


def verify_for(op: Operation) -> None:
    arguments, inits = op.body.arguments, op["inits"]
    if not arguments or arguments[0].type is not index:
        raise op.error("expected body to have a single index argument for the induction variable")
    if op["step"].signed < 0:
        raise op.error("expected step to be representable as a positive signed integer")
    if len(inits) != len(op.results):
        raise op.error("mismatch between the number of loop-carried values and results")
    if len(arguments) - 1 != len(op.results):
        raise op.error("mismatch between the number of basic block args and results")
    verify_loop_carried(op, inits, arguments[1:], op.body.terminator.operands, None)


def _can_reduce(kind: str, type_: Type) -> bool:
    if kind in ("assign", "maxnumf", "minnumf", "xori"):
        return kind == "assign"
    if kind.endswith("f"):
        return isinstance(type_, FloatType)
    signedness = {"s": SIGNED, "u": UNSIGNED}.get(kind[-1])
    return isinstance(type_, IntegerType) and signedness in (None, type_.signedness)


def verify_parallel(op: Operation, memo: Memo) -> None:
    count, steps = len(op.body.arguments), len(op["steps"].values)
    lower, upper = (op[f"{side}BoundsGroups"].type.element_count for side in ("lower", "upper"))
    if not count == lower == upper == steps:
        raise op.error(
            f"the number of region arguments ({count}) and the number of map groups for lower "
            f"({lower}) and upper bound ({upper}), and the number of steps ({steps}) must all match"
        )
    for side in ("lower", "upper"):
        sizes = op[f"{side}BoundsGroups"].scalars()
        if any(size < 1 for size in sizes):
            raise op.error(f"expected {side} bound map to have at least one result")
        if sum(sizes) != len(op[f"{side}BoundsMap"].results):
            raise op.error(f"expected {side} bounds map to have {sum(sizes)} results")
    reductions = op["reductions"].values
    if len(reductions) != len(op.results):
        raise op.error("a reduction must be specified for each output")
    for kind, type_ in zip(reductions, op.result_types, strict=True):
        if not _can_reduce(AtomicRMWKind.keywords[kind.value], type_):
            raise op.error("result type cannot match reduction attribute")
    lower_map, upper_map = op["lowerBoundsMap"], op["upperBoundsMap"]
    if len(op.operands) != lower_map.input_count + upper_map.input_count:
        raise op.error(_COUNT_MISMATCH)
    if any(type_ is not index for type_ in op.body.argument_types):
        raise op.error("expected the induction variables to be of index type")
    _verify_inputs(op, memo, op.operands[: lower_map.input_count], lower_map.dims)
    _verify_inputs(op, memo, op.operands[lower_map.input_count :], upper_map.dims)
