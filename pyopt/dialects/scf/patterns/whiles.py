"""The patterns of `scf.while`. Its second region runs only where the condition holds."""

from __future__ import annotations

from pyopt.dialects.arith.flags import integer_predicate, opposite
from pyopt.dialects.arith.ops import CMPI, constant
from pyopt.dialects.scf.ops import IF, WHILE
from pyopt.dialects.scf.patterns.conditionals import only_yields, yielded
from pyopt.dialects.scf.patterns.edits import rebuild, simplifies, splice
from pyopt.ir.attributes import bool_attr, true
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.rewriter import Rewriter


def _passed(op: Operation) -> list[tuple[Value, Value]]:
    """Each value that the first region passes on, with the argument that receives it."""
    return list(zip(op.body.terminator.operands[1:], op.regions[1].arguments, strict=True))


@simplifies(WHILE, name="WhileConditionTruth")
def propagate_condition(op: Operation, rewriter: Rewriter) -> str | None:
    condition = op.body.terminator.operands[0]
    copies = [
        argument for value, argument in _passed(op) if value is condition and argument.is_used
    ]
    if not copies:
        return "the body does not use the condition"
    truth = constant(rewriter, true)
    for argument in copies:
        rewriter.replace_uses(argument, truth)
    return None


@simplifies(WHILE, name="WhileCmpCond")
def decide_repeated_comparisons(op: Operation, rewriter: Rewriter) -> str | None:
    """In the body, the comparison that is the condition is true, and its opposite is false."""
    test = producer(op.body.terminator.operands[0], CMPI)
    if test is None:
        return "the condition is not a comparison"
    repeats = [
        use.op
        for value, argument in _passed(op)
        for use in argument.uses()
        if use.op.definition is CMPI
        and test.operands == [value if v is argument else v for v in use.op.operands]
    ]
    changed, holding = False, integer_predicate(test)
    for repeat in dict.fromkeys(repeats):
        predicate = integer_predicate(repeat)
        if predicate in (holding, opposite(holding)):
            rewriter.loc = repeat.loc
            rewriter.replace(repeat, [constant(rewriter, bool_attr(predicate == holding))])
            changed = True
    return None if changed else "the body does not repeat the comparison"


@simplifies(WHILE, name="WhileOpAlignBeforeArgs")
def align_arguments(op: Operation, rewriter: Rewriter) -> str | None:
    """A first region that passes on just its arguments does so in their order."""
    arguments, test = op.body.arguments, op.body.terminator
    passed = test.operands[1:]
    if passed == arguments or len(passed) != len(arguments) or set(passed) != set(arguments):
        return "it does not permute its arguments"
    receivers = dict(_passed(op))
    rewriter.set_group(test, "args", arguments)
    rewriter.set_arguments(op.regions[1].entry, [receivers[value] for value in arguments])
    loop = rebuild(rewriter, op, op.operands, op.operand_types)
    rewriter.replace(op, [loop.results[value.index] for value in passed])
    return None


@simplifies(WHILE, name="WhileMoveIfDown")
def sink_guarded_work(op: Operation, rewriter: Rewriter) -> str | None:
    """What the first region does last, and only if the loop goes on, belongs in the second."""
    before, after = op.body, op.regions[1].entry
    test = before.terminator
    guard = test.previous
    if guard is None or guard.definition is not IF or guard.operands[0] is not test.operands[0]:
        return "no if on the condition comes just before it"
    if not only_yields(guard.regions[1]):
        return "the else branch does something"
    passed, otherwise = _passed(op), yielded(guard.regions[1])
    captured: dict[Value, Value] = {}
    for inner in guard.walk(post_order=True)[:-1]:
        if guard.regions[0].contains(inner.region):
            for use in inner.uses:
                if use.value.parent_block is before:
                    if use.value not in captured:
                        captured[use.value] = rewriter.add_argument(after, use.value.type)
                    rewriter.set_use(use, captured[use.value])
    assert after.first is not None
    then = splice(rewriter, guard.body, after.first)
    for value, argument in passed:
        if value.op is guard:
            rewriter.replace_uses(argument, then[value.index])
    rewriter.replace(guard, otherwise)
    rewriter.set_operands(test, [*test.operands, *captured])
    loop = rebuild(rewriter, op, op.operands, after.argument_types)
    rewriter.replace(op, loop.results[: len(op.results)])
    return None
