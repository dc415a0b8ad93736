"""Structured ops: a perfect loop nest, an indexing map for each operand, and a scalar body."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from mypy_extensions import mypyc_attr

from pyopt.declare.attributes import I64Attr, at_least
from pyopt.declare.indexing import verify_destinations
from pyopt.declare.traits import Pure, RecursivelySpeculatable, ReturnLike, SpeculatableIf
from pyopt.declare.types import TENSORS, AnyType, Index
from pyopt.dialects._destinations import DestinationStyle
from pyopt.dialects.linalg.attributes import dialect
from pyopt.ir.affine import CONSTANT, DIM, AffineMap, constant
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.effects import Effect, reads, writes
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, BaseMemRefType, MemRefType, ShapedType, TensorType
from pyopt.ir.slots import variadic
from pyopt.ir.terms import Type
from pyopt.ir.traits import ImplicitTerminator, RecursiveMemoryEffects, Trait
from pyopt.ir.values import Value

Maps = tuple[AffineMap, ...]


@mypyc_attr(allow_interpreted_subclasses=True)
class Structured(Trait):
    """`maps(op)` go from the loops to each operand's indices. `reductions(op)` flags each loop.

    The op's two operand groups are its inputs and its outputs.
    """

    def __init__(
        self, maps: Callable[[Operation], Maps], reductions: Callable[[Operation], Sequence[bool]]
    ) -> None:
        super().__init__(regions=self._verify)
        self.maps = maps
        self.reductions = reductions

    def _verify(self, op: Operation) -> None:
        verify_destinations(op, range(len(inputs(op)), len(op.operands)))
        if op.operands and not on_tensors(op) and not on_buffers(op):
            raise op.error("expected to have pure tensor or buffer semantics")
        problem = _maps_problem(self.maps(op), len(self.reductions(op)), tuple(op.operand_types))
        if problem:
            raise op.error(problem)
        _verify_arguments(op)


def structure(op: Operation) -> Structured:
    found = op.interface(Structured)
    assert found is not None
    return found


def inputs(op: Operation) -> list[Value]:
    return op.values(op.definition.operands[0])


def outputs(op: Operation) -> list[Value]:
    return op.values(op.definition.operands[1])


def _takes_only(op: Operation, wanted: Any, unwanted: Any) -> bool:
    types = op.operand_types
    has_wanted = any(isinstance(type_, wanted) for type_ in types)
    return has_wanted and not any(isinstance(type_, unwanted) for type_ in types)


def on_tensors(op: Operation) -> bool:
    return _takes_only(op, TENSORS, BaseMemRefType)


def on_buffers(op: Operation) -> bool:
    return _takes_only(op, BaseMemRefType, TENSORS)


def shape_of(type_: Type) -> tuple[int, ...]:
    """A vector counts as a scalar here."""
    return type_.shape if isinstance(type_, (MemRefType, TensorType)) else ()


def scalar_of(type_: Type) -> Type:
    """The type that stands for an operand in the body."""
    return type_.element if isinstance(type_, (MemRefType, TensorType)) else type_


def loop_origins(maps: Maps) -> dict[int, tuple[int, int]]:
    """For each loop, the first operand and dimension that it indexes by itself."""
    found: dict[int, tuple[int, int]] = {}
    for operand, map_ in enumerate(maps):
        for dimension, result in enumerate(map_.results):
            if result.kind == DIM:
                found.setdefault(result.value, (operand, dimension))
    return found


def loop_sizes(maps: Maps, types: Sequence[Type]) -> list[int]:
    """Each loop's trip count, or `DYNAMIC`."""
    origins = sorted(loop_origins(maps).items())
    return [shape_of(types[operand])[dimension] for _, (operand, dimension) in origins]


def accepts(op: Operation, types: Sequence[Type]) -> bool:
    """Whether operands of these types would fit the op's maps."""
    traits = structure(op)
    return not _maps_problem(traits.maps(op), len(traits.reductions(op)), tuple(types))


@lru_cache(maxsize=4096)
def _maps_problem(maps: Maps, loops: int, types: tuple[Type, ...]) -> str | None:
    if len(maps) != len(types):
        return (
            f"expected the number of indexing_map ({len(maps)}) to be equal to the number of "
            f"input/output operands ({len(types)})"
        )
    for number, (map_, type_) in enumerate(zip(maps, types, strict=True)):
        if isinstance(type_, ShapedType) and not type_.ranked:
            return f"expected operand #{number} to have a rank"
        if map_.symbols:
            return f"unexpected symbols in indexing_map #{number}"
        if len(map_.results) != len(shape_of(type_)):
            return (
                f"expected operand #{number} rank ({len(shape_of(type_))}) to match the result "
                f"rank of indexing_map ({len(map_.results)})"
            )
    dims = max((map_.dims for map_ in maps), default=0)
    if len(loop_origins(maps)) != dims:
        joined = AffineMap.get(dims, 0, [result for map_ in maps for result in map_.results])
        return f"invalid indexing maps are non-invertible: ({joined.spell_bare()})"
    for number, map_ in enumerate(maps):
        if map_.dims != loops:
            return (
                f"expected indexing_map #{number} to have {loops} dim(s) to match the number of "
                "loops"
            )
    return _bounds_problem(maps, types)


def _bounds_problem(maps: Maps, types: Sequence[Type]) -> str | None:
    """Tries the first and the last iteration against the static sizes."""
    sizes = loop_sizes(maps, types)
    if DYNAMIC in sizes:
        return None
    corners = [constant(0)] * len(sizes), [constant(size - 1) for size in sizes]
    for number, (map_, type_) in enumerate(zip(maps, types, strict=True)):
        for at, (result, size) in enumerate(zip(map_.results, shape_of(type_), strict=True)):
            ends = [result.substitute(corner, ()) for corner in corners]
            if size in (DYNAMIC, 0) or any(end.kind != CONSTANT for end in ends):
                continue
            low, high = sorted(end.value for end in ends)
            if low < 0:
                return f"unexpected result less than 0 at expression #{at} in {map_.spell_bare()}"
            if high >= size or result.kind == DIM and high + 1 != size:
                relation = "" if result.kind == DIM else "greater than or equal to "
                return (
                    f"inferred input/output operand #{number} has shape's dimension #{at} to be "
                    f"{relation}{high + 1}, but found {size}"
                )
    return None


def _verify_arguments(op: Operation) -> None:
    if not op.regions[0].has_one_block:
        raise op.error("expects to have 1 region with 1 block")
    if len(op.body.arguments) != len(op.operands):
        raise op.error(
            "expected as many non-induction variable region arguments as the number of "
            "input/output operands"
        )
    for argument, operand in zip(op.body.arguments, op.operands, strict=True):
        if argument.type is not scalar_of(operand.type):
            raise op.error(
                f"expected type of bb argument #{argument.index} ('{argument.type}') to match "
                f"element or self type of the corresponding operand ('{scalar_of(operand.type)}')"
            )


def _effects(op: Operation) -> list[Effect]:
    """An output is read only if the body looks at its old value."""
    found, first_output = [], len(inputs(op))
    for operand, argument in zip(op.operands, op.body.arguments, strict=True):
        if isinstance(operand.type, BaseMemRefType):
            is_output = argument.index >= first_output
            if not is_output or argument.is_used:
                found.append(reads(operand))
            if is_output:
                found.append(writes(operand))
    return found


# The ops of a body.


def _enclosing(op: Operation) -> Operation:
    parent = op.parent
    if parent is None or parent.interface(Structured) is None:
        raise op.error("expected parent op with LinalgOp interface")
    return parent


def _verify_yield(op: Operation) -> None:
    if op.parent is not None and len(op.parent.regions) != 1:
        raise op.error("expected single non-empty parent region")
    written = outputs(_enclosing(op))
    if len(op.operands) != len(written):
        raise op.error(
            f"expected number of yield values ({len(op.operands)}) to match the number of inits / "
            f"outs operands of the enclosing LinalgOp ({len(written)})"
        )
    for number, (value, output) in enumerate(zip(op.operands, written, strict=True), 1):
        if value.type is not scalar_of(output.type):
            raise op.error(
                f"type of yield operand {number} ('{value.type}') doesn't match the element type "
                f"of the enclosing linalg.generic op ('{scalar_of(output.type)}')"
            )


YIELD = dialect.op(
    "yield",
    "gives an element for each output of the structured op around it",
    operands={"values": variadic(AnyType)},
    traits=[Pure, ReturnLike],
    format="($values^)? attr-dict (`:` type($values)^)?",
    verify=_verify_yield,
)


def _verify_index(op: Operation) -> None:
    parent = _enclosing(op)
    loops = len(structure(parent).reductions(parent))
    if op["dim"].value >= loops:
        raise op.error(
            f"expected dim ({op['dim'].value}) to be lower than the number of loops ({loops}) of "
            "the enclosing LinalgOp"
        )


INDEX = dialect.op(
    "index",
    "the current index of one loop of the structured op around it",
    results={"result": Index},
    attributes={"dim": at_least(I64Attr, 0)},
    traits=[Pure],
    format="$dim attr-dict `:` type($result)",
    verify=_verify_index,
)

_COMMON_TRAITS = [
    DestinationStyle,
    ImplicitTerminator(YIELD),
    RecursiveMemoryEffects,
    SpeculatableIf(on_tensors),
    RecursivelySpeculatable,
]


def structured_op(name: str, summary: str, traits: Sequence[Trait], **parts: Any) -> OpDefinition:
    """`traits` must hold a `Structured`."""
    return dialect.op(name, summary, traits=[*_COMMON_TRAITS, *traits], effects=_effects, **parts)


def structured_ops() -> list[OpDefinition]:
    return [kind for kind in dialect.ops.values() if kind.interface(Structured)]


def listed_maps(op: Operation) -> Maps:
    found: Maps = op["indexing_maps"].values
    return found


def all_parallel(op: Operation) -> list[bool]:
    """For an op with a loop for each dimension of its output."""
    return [False] * len(shape_of(op.operands[-1].type)) if op.operands else []


def identity_maps(op: Operation) -> Maps:
    """For an op with `all_parallel` loops. A scalar operand has no indices."""
    rank = len(all_parallel(op))
    scalar, identity = AffineMap.get(rank, 0, ()), AffineMap.identity(rank)
    return tuple(identity if shape_of(type_) else scalar for type_ in op.operand_types)
