"""The ops of the affine dialect."""

from __future__ import annotations

from functools import partial
from typing import Any

from pyopt.declare.attributes import (
    AffineMapAttr,
    DenseI64ArrayAttr,
    I64ArrayAttr,
    IndexAttr,
    IntegerSetAttr,
    array_of,
)
from pyopt.declare.index_lists import index_list_directive
from pyopt.declare.traits import (
    AnyRegion,
    AutomaticAllocationScope,
    NoRegionArguments,
    OneBlock,
    Pure,
    RecursivelyPure,
    ReturnLike,
    SpeculatableIf,
)
from pyopt.declare.types import AnyMemRef, AnyType, AnyVectorOfNonZeroRank, Index, of_class
from pyopt.dialects._constants import constants_from
from pyopt.dialects.affine import checks, syntax
from pyopt.dialects.arith.attributes import AtomicRMWKindAttr
from pyopt.dialects.memref.ops import PREFETCH as MEMREF_PREFETCH
from pyopt.ir.attributes import false, true, unit
from pyopt.ir.constraint import Constraint
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Declared, Dialect
from pyopt.ir.effects import reads, writes
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.shaped import element_type
from pyopt.ir.slots import default, variadic
from pyopt.ir.traits import ImplicitTerminator, Trait
from pyopt.ir.types import i32

dialect = Dialect("affine", "Loops, conditions and memory accesses with affine indices")
dialect.add_directives(index_list_directive("Basis", "("), *syntax.DIRECTIVES)
dialect.materialize_constant = constants_from("arith")


# Index arithmetic.


def _application(name: str, summary: str, group: str, **verifiers: Any) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={group: variadic(Index)},
        results={"result": Index},
        attributes={"map": AffineMapAttr},
        traits=[Pure],
        format=f"custom<Application>($map, ${group}) attr-dict",
        **verifiers,
    )


APPLY = _application(
    "apply",
    "the value of a map",
    "mapOperands",
    verify_signature=checks.verify_apply_map,
    verify_with_memo=checks.verify_apply,
)
MIN = _application(
    "min", "the least result of a map", "operands", verify_signature=checks.verify_extremum
)
MAX = _application(
    "max", "the greatest result of a map", "operands", verify_signature=checks.verify_extremum
)

DELINEARIZE_INDEX = dialect.op(
    "delinearize_index",
    "the digits of an index in a mixed basis",
    operands={"linear_index": Index, "dynamic_basis": variadic(Index)},
    results={"multi_index": variadic(Index)},
    attributes={"static_basis": DenseI64ArrayAttr},
    traits=[Pure],
    format="$linear_index `into` custom<Basis>($dynamic_basis, $static_basis)"
    "attr-dict `:` type($multi_index)",
    verify_signature=checks.verify_delinearize,
)

# A flag that the generic form shows as `false` when it is off.
_is_flag = {unit, true, false}.__contains__
_Flag = default(Constraint("unit property", _is_flag, storage=_is_flag), false)

LINEARIZE_INDEX = dialect.op(
    "linearize_index",
    "the index that has these digits in a mixed basis",
    operands={"multi_index": variadic(Index), "dynamic_basis": variadic(Index)},
    results={"linear_index": Index},
    attributes={"static_basis": DenseI64ArrayAttr, "disjoint": _Flag},
    traits=[Pure],
    format="(`disjoint` $disjoint^)? ` ` `[` $multi_index `]`"
    "`by` custom<Basis>($dynamic_basis, $static_basis) attr-dict `:` type($linear_index)",
    verify_signature=checks.verify_linearize,
)


# Memory.

_PLACE: Declared = {"memref": AnyMemRef, "indices": variadic(Index)}
_PLACE_FORMAT = "$memref `` custom<Subscripts>($map, $indices)"


def _access(name: str, summary: str, moved: str, type_: Constraint) -> OpDefinition:
    """`moved` is "result" for a load, and "value" for a store."""
    is_load, is_vector = moved == "result", type_ is not AnyType
    element = Trait(links=lambda _: [] if is_vector else [(moved, "memref", element_type)])
    return dialect.op(
        name,
        summary,
        operands=_PLACE if is_load else {moved: type_, **_PLACE},
        results={moved: type_} if is_load else None,
        attributes={"map": AffineMapAttr},
        traits=[element, checks.AffineOperands],
        effects=[reads("memref") if is_load else writes("memref")],
        format=("" if is_load else "$value `,` ")
        + f"{_PLACE_FORMAT} attr-dict `:` type($memref)"
        + (f" `,` type(${moved})" if is_vector else ""),
        verify_signature=partial(checks.verify_access_types, moved=moved, is_vector=is_vector),
        verify_with_memo=checks.verify_access,
    )


LOAD = _access("load", "read an element", "result", AnyType)
STORE = _access("store", "write an element", "value", AnyType)
VECTOR_LOAD = _access("vector_load", "read a block of elements", "result", AnyVectorOfNonZeroRank)
VECTOR_STORE = _access("vector_store", "write a block of elements", "value", AnyVectorOfNonZeroRank)

PREFETCH = dialect.op(
    "prefetch",
    "bring an element into the cache",
    operands=_PLACE,
    attributes={**{slot.name: slot for slot in MEMREF_PREFETCH.attributes}, "map": AffineMapAttr},
    traits=[checks.AffineOperands],
    format=f"{_PLACE_FORMAT} `,` $isWrite `,` `locality` `<` $localityHint `>` `,` $isDataCache "
    "attr-dict `:` type($memref)",
    verify_with_memo=checks.verify_prefetch,
)


def _transfer(name: str, summary: str) -> OpDefinition:
    """Its maps are discardable attributes. Its effects are unknown: they outlast the op."""
    return dialect.op(
        name,
        summary,
        operands={"operands": variadic(AnyType)},
        traits=[checks.AffineOperands],
        parse=syntax.parse_transfer,
        print=syntax.print_transfer,
        verify_with_memo=checks.verify_transfer,
    )


DMA_START = _transfer("dma_start", "start a transfer between buffers")
DMA_WAIT = _transfer("dma_wait", "wait for the end of a transfer")


# Control flow.

YIELD = dialect.op(
    "yield",
    "the results of a region",
    operands={"operands": variadic(AnyType)},
    traits=[Pure, ReturnLike],
    format="attr-dict ($operands^ `:` type($operands))?",
    verify=checks.verify_yield,
)

_STRUCTURED = [ImplicitTerminator(YIELD), RecursivelyPure, checks.AffineOperands]

FOR = dialect.op(
    "for",
    "a loop from the greatest of some bounds to the least of others",
    operands={
        "lowerBoundOperands": variadic(Index),
        "upperBoundOperands": variadic(Index),
        "inits": variadic(AnyType),
    },
    results={"results": variadic(AnyType)},
    attributes={"lowerBoundMap": AffineMapAttr, "upperBoundMap": AffineMapAttr, "step": IndexAttr},
    regions={"region": OneBlock},
    # With another step, the counter may wrap around and miss the bound.
    traits=[
        *_STRUCTURED,
        AutomaticAllocationScope,
        SpeculatableIf(lambda op: op["step"].value == 1),
    ],
    parse=syntax.parse_for,
    print=syntax.print_for,
    verify_with_memo=checks.verify_bounds,
    verify_regions=checks.verify_for,
)

IF = dialect.op(
    "if",
    "a choice, by whether the operands lie in an integer set",
    operands={"operands": variadic(AnyType)},
    results={"results": variadic(AnyType)},
    attributes={"condition": IntegerSetAttr},
    regions={"thenRegion": OneBlock, "elseRegion": AnyRegion},
    traits=[*_STRUCTURED, NoRegionArguments],
    parse=syntax.parse_if,
    print=syntax.print_if,
    verify_with_memo=checks.verify_if,
)

_GroupSizes = of_class(
    "32-bit signless integer elements attribute",
    DenseElementsAttr,
    test=lambda sizes: sizes.type.element is i32,
)

PARALLEL = dialect.op(
    "parallel",
    "a nest of loops whose iterations may run in any order",
    operands={"mapOperands": variadic(Index)},
    results={"results": variadic(AnyType)},
    attributes={
        "reductions": array_of(AtomicRMWKindAttr, "Reduction ops"),
        "lowerBoundsMap": AffineMapAttr,
        "lowerBoundsGroups": _GroupSizes,
        "upperBoundsMap": AffineMapAttr,
        "upperBoundsGroups": _GroupSizes,
        "steps": I64ArrayAttr,
    },
    regions={"region": OneBlock},
    traits=[*_STRUCTURED, AutomaticAllocationScope],
    parse=syntax.parse_parallel,
    print=syntax.print_parallel,
    verify_with_memo=checks.verify_parallel,
)
