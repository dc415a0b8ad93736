"""Replaces affine ops by `scf` control flow, `memref` and `vector` accesses, and `arith`.

    affine.for %i = 0 to %n {                    scf.for %i = %c0 to %n step %c1 {
      %x = affine.load %m[%i + 1]        =>        %j = arith.addi %i, %c1 : index
    }                                              %x = memref.load %m[%j]
                                                 }

Each op is folded first, and each map is then computed in full where it is used: `cse` merges what
repeats. A division by a constant below 1 is an error, and so is a parallel reduction that `arith`
has no op for.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyopt.conversion import Conversion, ConversionRewriter, Operands, PatternSet, Target
from pyopt.declare.index_lists import Mixed, mixed
from pyopt.dialects.affine import ops as affine
from pyopt.dialects.affine.composition import Applied
from pyopt.dialects.affine.expansion import (
    expand,
    expand_all,
    expand_digits,
    expand_extremum,
    expand_linear_index,
)
from pyopt.dialects.affine.syntax import bound_groups, split_transfer
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.attributes import AtomicRMWKind
from pyopt.dialects.arith.building import compare, scalar_constant
from pyopt.dialects.arith.indices import index_value, index_values
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.scf import ops as scf
from pyopt.ir.attributes import false
from pyopt.ir.blocks import Region
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.signatures import verify_declaration
from pyopt.ir.terms import InvalidValue, Type
from pyopt.ir.types import FloatType, is_signless
from pyopt.ir.values import Value
from pyopt.pipeline.passes import PassRun, define_pass

patterns = PatternSet()

_LOOPS = ("scf.for", "scf.parallel", "scf.forall", "scf.while")
_ACCESSES = {
    affine.LOAD: "memref.load",
    affine.STORE: "memref.store",
    affine.PREFETCH: "memref.prefetch",
    affine.VECTOR_LOAD: "vector.load",
    affine.VECTOR_STORE: "vector.store",
}
# The value that each kind of reduction starts from.
_IDENTITIES = {
    "addf": 0.0,
    "mulf": 1.0,
    "maximumf": float("-inf"),
    "minimumf": float("inf"),
    "addi": 0,
    "muli": 1,
    "andi": -1,
    "ori": 0,
}

Lowering = Callable[[Operation, ConversionRewriter], Sequence[Value]]


def _lowers(*roots: OpDefinition) -> Callable[[Lowering], Lowering]:
    """Decorates a function that builds the values to replace an op by."""

    def register(lowering: Lowering) -> Lowering:
        @patterns.on(*roots, name=lowering.__name__)
        def lower(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
            try:
                rewriter.replace(op, lowering(op, rewriter))
            except InvalidValue as invalid:
                raise op.plain_error(str(invalid)) from None

        return lowering

    return register


# Index arithmetic.


@_lowers(affine.APPLY, affine.MIN, affine.MAX)
def lower_map(op: Operation, rewriter: ConversionRewriter) -> list[Value]:
    return [expand_extremum(rewriter, Applied(op["map"], op.operands), op.definition is affine.MAX)]


def _inner_sizes(op: Operation) -> list[Mixed]:
    return mixed(op, "dynamic_basis", "static_basis")[1 - len(op["multi_index"]) :]


@_lowers(affine.DELINEARIZE_INDEX)
def lower_delinearize(op: Operation, rewriter: ConversionRewriter) -> list[Value]:
    if len(op.results) < 2:
        return op.operands[: len(op.results)]
    return expand_digits(rewriter, op["linear_index"], _inner_sizes(op))


def _loops_not_defining(op: Operation, value: Value) -> int:
    count = 0
    while (loop := op.enclosing(lambda outer: outer.name in _LOOPS)) is not None:
        if any(region.defines(value) for region in loop.regions):
            break
        op, count = loop, count + 1
    return count


@_lowers(affine.LINEARIZE_INDEX)
def lower_linearize(op: Operation, rewriter: ConversionRewriter) -> list[Value]:
    """The digits that change least often are added first, so that their sum can be hoisted."""
    digits = op["multi_index"]
    if len(digits) < 2:
        return digits or [index_value(rewriter, 0)]
    order = sorted(range(len(digits)), key=lambda at: -_loops_not_defining(op, digits[at]))
    disjoint = op["disjoint"] is not false
    return [expand_linear_index(rewriter, digits, _inner_sizes(op), disjoint, order)]


# Memory.


@_lowers(*_ACCESSES)
def lower_access(op: Operation, rewriter: ConversionRewriter) -> list[Value]:
    indices = expand_all(rewriter, Applied(op["map"], op["indices"]))
    others = op.operands[: len(op.operands) - len(op["indices"])]
    attrs = {name: op.attrs[name] for name in op.definition.inherent - {"map"}}
    definition = rewriter.context.definition(_ACCESSES[op.definition])
    if "nontemporal" in definition.slots:
        attrs["nontemporal"] = false
    access = rewriter.create(definition, others + indices, op.result_types, attrs)
    # The vector dialect asks more of a memref than the affine one does.
    verify_declaration(access)
    return access.results


@_lowers(affine.DMA_START, affine.DMA_WAIT)
def lower_transfer(op: Operation, rewriter: ConversionRewriter) -> list[Value]:
    """In the memref dialect, the number of elements comes before the tag of a start."""
    accesses, (count, *strides) = split_transfer(op)
    *ends, tag = (
        [buffer, *expand_all(rewriter, Applied(map_, inputs))] for buffer, map_, inputs in accesses
    )
    if op.definition is affine.DMA_START:
        return rewriter.create(memref.DMA_START, [ends, count, tag, strides]).results
    return rewriter.create(memref.DMA_WAIT, [tag, count]).results


# Control flow.


def _take_regions(rewriter: ConversionRewriter, op: Operation, new: Operation) -> list[Value]:
    for source, target in zip(op.regions, new.regions, strict=True):
        rewriter.inline_region(source, target)
    return new.results


@_lowers(affine.YIELD)
def lower_yield(op: Operation, rewriter: ConversionRewriter) -> list[Value]:
    return rewriter.create(scf.YIELD, op.operands).results


@_lowers(affine.FOR)
def lower_for(op: Operation, rewriter: ConversionRewriter) -> list[Value]:
    lower, upper = (
        expand_extremum(
            rewriter, Applied(op[f"{side}BoundMap"], op[f"{side}BoundOperands"]), side == "lower"
        )
        for side in ("lower", "upper")
    )
    operands = [lower, upper, index_value(rewriter, op["step"].value), op["inits"]]
    return _take_regions(rewriter, op, rewriter.create(scf.FOR, operands, op.result_types))


@_lowers(affine.IF)
def lower_if(op: Operation, rewriter: ConversionRewriter) -> list[Value]:
    given = Applied(op["condition"].sides, op.operands)
    zero, inside = index_value(rewriter, 0), None
    for expr, is_equality in op["condition"].constraints:
        holds = compare(
            rewriter, "eq" if is_equality else "sge", expand(rewriter, given, expr), zero
        )
        inside = holds if inside is None else rewriter.value(arith.ANDI, [inside, holds])
    return _take_regions(rewriter, op, rewriter.create(scf.IF, [inside], op.result_types))


def _identity(rewriter: ConversionRewriter, kind: str, type_: Type) -> Value:
    start = _IDENTITIES.get(kind)
    if isinstance(type_, FloatType) and start is not None:
        bits = type_.format.from_float(start)
        if type_.format.is_nan(bits):  # The type has no infinity, so its extreme value serves.
            bits = type_.format.largest | (type_.format.sign_bit if start < 0 else 0)
        return scalar_constant(rewriter, bits, type_)
    if start is None or not is_signless(type_):
        raise InvalidValue(f"the '{kind}' reduction of '{type_}' cannot be lowered to arith")
    return scalar_constant(rewriter, int(start), type_)


def _reduce(rewriter: ConversionRewriter, last: Operation, kinds: list[str]) -> None:
    """Replace the yield of a parallel loop by a region for each of its reductions."""
    loc = rewriter.loc
    rewriter.start_at(last)
    regions = [Region() for _ in kinds]
    rewriter.create(scf.REDUCE, last.operands, (), regions=regions)
    for region, kind, type_ in zip(regions, kinds, last.operand_types, strict=True):
        rewriter.loc = last.loc
        block = rewriter.create_block(region, [type_, type_])
        rewriter.loc = loc
        combined = rewriter.value(rewriter.context.definition(f"arith.{kind}"), block.arguments)
        rewriter.create(scf.REDUCE_RETURN, [combined])
    rewriter.erase(last)


@_lowers(affine.PARALLEL)
def lower_parallel(op: Operation, rewriter: ConversionRewriter) -> list[Value]:
    if any(step.value < 1 for step in op["steps"].values):
        raise InvalidValue("a step is not positive")
    (lows, low_operands), (highs, high_operands) = (bound_groups(op, s) for s in ("lower", "upper"))
    lower, upper = [], []
    for low, high in zip(lows, highs, strict=True):
        lower.append(expand_extremum(rewriter, Applied(low, low_operands), True))
        upper.append(expand_extremum(rewriter, Applied(high, high_operands), False))
    steps = index_values(rewriter, [step.value for step in op["steps"].values])
    last = op.body.terminator
    if not steps:  # A nest of no loops runs its body once.
        assert op.block is not None
        rewriter.inline_block(op.body, op.block, op)
        rewriter.erase(last)
        return list(last.operands)
    kinds = [AtomicRMWKind.keywords[kind.value] for kind in op["reductions"].values]
    inits = [_identity(rewriter, *pair) for pair in zip(kinds, op.result_types, strict=True)]
    loop = rewriter.create(scf.PARALLEL, [lower, upper, steps, inits], op.result_types)
    _reduce(rewriter, last, kinds)
    return _take_regions(rewriter, op, loop)


@define_pass("lower-affine", "Lower Affine operations to a combination of Arith and SCF operations")
def lower_affine(op: Operation, run: PassRun) -> None:
    target = Target().legal("arith", "memref", "scf", "vector").illegal("affine")
    conversion = Conversion(run.context, target, name="lower-affine", skip_unreachable=True)
    conversion.add(patterns).partial(op)
