"""The patterns of `scf.if`."""

# pyopt: compiled
from __future__ import annotations

from pyopt.dialects.arith.ops import ANDI, SELECT, XORI, constant
from pyopt.dialects.scf.folds import negated
from pyopt.dialects.scf.ops import IF, YIELD
from pyopt.dialects.scf.patterns.edits import (
    feeds_itself,
    rebuild,
    replace_with_body,
    simplifies,
    uses_within,
)
from pyopt.ir.attributes import bool_attr, false, true
from pyopt.ir.blocks import Region
from pyopt.ir.constants import constant_integer, constant_value
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.folding import materialize
from pyopt.rewrite.rewriter import Rewriter

_LONG_ROW = 32


def yielded(region: Region) -> list[Value]:
    return [] if region.first is None else list(region.first.terminator.operands)


def _choices(op: Operation) -> list[tuple[Value, Value]]:
    """What the two branches yield for each result."""
    then, otherwise = yielded(op.regions[0]), yielded(op.regions[1])
    return [(then[result.index], otherwise[result.index]) for result in op.results]


def only_yields(region: Region) -> bool:
    return region.first is None or region.first.first is region.first.last


def _append(rewriter: Rewriter, source: Region, target: Region) -> None:
    """Make `target` go on to do what `source` does, and yield the values of both."""
    if target.is_empty:
        rewriter.inline_region(source, target)
    elif not source.is_empty:
        ends = target.entry.terminator, source.entry.terminator
        rewriter.merge_blocks(source.entry, target.entry)
        rewriter.move_to_end(target.entry)
        rewriter.create(YIELD, [end.operands for end in ends])
        for end in ends:
            rewriter.erase(end)


def _continues(op: Operation | None) -> bool:
    """Whether it is an if that follows one on the same condition, or on the opposite one."""
    first = None if op is None else op.previous
    if op is None or first is None or op.definition is not IF or first.definition is not IF:
        return False
    condition, earlier = op.operands[0], first.operands[0]
    return condition is earlier or negated(condition) is earlier or negated(earlier) is condition


def _starts_long_row(op: Operation) -> bool:
    for _ in range(_LONG_ROW):
        if op.next is None or not _continues(op.next):
            return False
        op = op.next
    return True


@simplifies(IF, name="CombineIfs")
def join_neighbours(op: Operation, rewriter: Rewriter) -> str | None:
    """Two ifs in a row on one condition, or on opposite ones, are one."""
    if not _continues(op):
        return "no if on a related condition comes before it"
    joined = _join_to_previous(rewriter, op)
    if _starts_long_row(joined):
        _join_row(rewriter, joined)
    return None


def _join_row(rewriter: Rewriter, op: Operation) -> None:
    """In rounds of pairs: adding one if at a time would go over all the earlier ones each time."""
    row = [op]
    while op.next is not None and _continues(op.next) and not feeds_itself(op.next):
        op = op.next
        row.append(op)
    while len(row) > 1 and all(map(_continues, row[1:])):
        pairs = [_join_to_previous(rewriter, second) for second in row[1::2]]
        row = pairs + row[2 * len(pairs) :]


def _join_to_previous(rewriter: Rewriter, op: Operation) -> Operation:
    first = op.previous
    assert first is not None
    earlier = first.operands[0]
    branches = op.regions if op.operands[0] is earlier else op.regions[::-1]
    rewriter.start_at(op)
    for result in first.results:
        for use in uses_within(result, op):
            side = first.regions[branches[1].contains(use.op.region)]
            rewriter.set_use(use, side.entry.terminator.operands[result.index])
    joined = rewriter.create(IF, [earlier], first.result_types + op.result_types)
    for target, *sources in zip(joined.regions, first.regions, branches, strict=True):
        for source in sources:
            _append(rewriter, source, target)
    count = len(first.results)
    rewriter.replace(first, joined.results[:count])
    rewriter.replace(op, joined.results[count:])
    return joined


@simplifies(IF, name="CombineNestedIfs")
def join_nested(op: Operation, rewriter: Rewriter) -> str | None:
    """`if a { if b {...} }` is `if a and b {...}`."""
    inner = op.body.first
    if inner is None or inner.definition is not IF or inner.next is not op.body.last:
        return "its body is not just an if"
    if not only_yields(op.regions[1]) or not only_yields(inner.regions[1]):
        return "an else branch does something"
    then, otherwise = map(yielded, op.regions)
    inner_then, inner_otherwise = map(yielded, inner.regions)
    for value, fallback in zip(then, otherwise, strict=True):
        if value.op is inner and inner_otherwise[value.index] is not fallback:
            return "the else branches yield different values"
    condition = op.operands[0]
    both = rewriter.value(ANDI, [condition, inner.operands[0]])
    joined = rewriter.create(IF, [both], op.result_types)
    # A value from outside depends on the outer condition alone.
    rewriter.move_before(joined)
    results = [
        result if value.op is inner else rewriter.value(SELECT, [condition, value, fallback])
        for result, value, fallback in zip(joined.results, then, otherwise, strict=True)
    ]
    rewriter.inline_region(inner.regions[0], joined.regions[0])
    values = [inner_then[value.index] if value.op is inner else value for value in then]
    rewriter.set_operands(joined.body.terminator, values)
    if otherwise:
        rewriter.create_block(joined.regions[1])
        rewriter.create(YIELD, otherwise)
    rewriter.replace(op, results)
    return None


@simplifies(IF, name="ConditionPropagation")
def propagate_condition(op: Operation, rewriter: Rewriter) -> str | None:
    """Within a branch, the condition is known."""
    condition = op.operands[0]
    if condition.has_one_use or constant_value(condition) is not None:
        return "the condition is a constant, or has no other use"
    constants: dict[bool, Value] = {}
    for use in uses_within(condition, op):
        holds = op.regions[0].contains(use.op.region)
        if holds not in constants:
            constants[holds] = constant(rewriter, bool_attr(holds))
        rewriter.set_use(use, constants[holds])
    return None if constants else "the branches do not use the condition"


@simplifies(IF, name="ConvertTrivialIfToSelect")
def select_outer_values(op: Operation, rewriter: Rewriter) -> str | None:
    """A choice between two values from outside is a select."""
    if not op.results:
        return "it has no results"
    pairs = _choices(op)
    first, second = op.regions[0].first, op.regions[1].first
    computed = [a.parent_block is first or b.parent_block is second for a, b in pairs]
    if all(computed):
        return "every result is computed in a branch"
    kept = [pair for pair, inside in zip(pairs, computed, strict=True) if inside]
    smaller = rebuild(rewriter, op, op.operands, [pair[0].type for pair in kept])
    rewriter.move_before(smaller)
    remaining = iter(smaller.results)
    results = []
    for (then, otherwise), inside in zip(pairs, computed, strict=True):
        if inside:
            results.append(next(remaining))
        elif then is otherwise:
            results.append(then)
        else:
            results.append(rewriter.value(SELECT, [op.operands[0], then, otherwise]))
    for side, region in enumerate(smaller.regions):
        rewriter.set_operands(region.entry.terminator, [b if side else a for a, b in kept])
    rewriter.replace(op, results)
    return None


@simplifies(IF, name="RemoveEmptyElseBranch")
def drop_empty_else(op: Operation, rewriter: Rewriter) -> str | None:
    otherwise = op.regions[1]
    if op.results or otherwise.is_empty or not only_yields(otherwise):
        return "it has no else branch that does nothing"
    rewriter.erase_block(otherwise.entry)
    return None


@simplifies(IF, name="RemoveStaticCondition")
def take_known_branch(op: Operation, rewriter: Rewriter) -> str | None:
    holds = constant_integer(op.operands[0])
    if holds is None:
        return "the condition is not a constant"
    block = op.regions[not holds].first
    if block is None:
        rewriter.erase(op)
    else:
        replace_with_body(rewriter, op, block)
    return None


@simplifies(IF, name="ReplaceIfYieldWithConditionOrValue")
def forward_condition(op: Operation, rewriter: Rewriter) -> str | None:
    """A choice of true or false is the condition, and one of false or true is its negation."""
    changed = False
    for position, (then, otherwise) in enumerate(_choices(op)):
        result = op.results[position]
        if not result.is_used or result.type is not true.type:
            continue
        constants = constant_value(then), constant_value(otherwise)
        if constants == (true, false):
            rewriter.replace_uses(result, op.operands[0])
        elif constants == (false, true):
            assert then.op is not None
            one = materialize(rewriter, then.op, true, result.type) or constant(rewriter, true)
            rewriter.replace_uses(result, rewriter.value(XORI, [op.operands[0], one]))
        else:
            continue
        changed = True
    return None if changed else "no result is a choice of two booleans"
