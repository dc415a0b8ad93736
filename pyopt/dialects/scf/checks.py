"""The verifiers of the scf ops."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.edges import verify_edge, verify_loop_carried
from pyopt.declare.index_lists import verify_index_list
from pyopt.declare.traits import ParallelCombining
from pyopt.dialects.scf.syntax import FORALL_BOUNDS
from pyopt.ir.blocks import Region
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation
from pyopt.ir.signatures import same_types
from pyopt.ir.types import index


def verify_for_signature(op: Operation) -> None:
    if len(op.operands) - 3 != len(op.results):
        raise op.error("mismatch in number of loop-carried values and defined values")


def verify_for(op: Operation) -> None:
    body = op.body
    last, arguments, inits = body.terminator, body.arguments[1:], op.operands[3:]
    results = op.results
    if not (
        same_types(inits, results)
        and same_types(arguments, results)
        and same_types(last.operands, results)
    ):
        verify_loop_carried(op, inits, arguments, last.operands, results)
        verify_edge(op, last, last.operands, op.regions[0], arguments)
    if not body.arguments or body.arguments[0].type is not op.operands[0].type:
        raise op.error("expected induction variable to be same type as bounds and step")


def verify_if(op: Operation) -> None:
    if op.results and op.regions[1].first is None:
        raise op.error("must have an else block if defining values")


def verify_execute_region(op: Operation) -> None:
    if op.regions[0].first is None:
        raise op.error("region needs to have at least one block")
    if op.body.arguments:
        raise op.error("region cannot have any arguments")


def verify_execute_region_exits(op: Operation) -> None:
    for block in op.regions[0].blocks:
        last = block.terminator
        if last.name == "scf.yield":
            verify_edge(op, last, last.operands, None, op.results)


def _require_terminator(op: Operation, region: Region, name: str, message: str) -> Operation:
    last = region.entry.terminator
    if last.name != name:
        raise op.error(f"{message} to terminate with '{name}'").note("terminator here", last.loc)
    return last


def verify_while_terminators(op: Operation) -> None:
    _require_terminator(op, op.regions[0], "scf.condition", "expects the 'before' region")
    _require_terminator(op, op.regions[1], "scf.yield", "expects the 'after' region")


def verify_while(op: Operation) -> None:
    before, after = op.regions[0], op.regions[1]
    condition, back = before.entry.terminator, after.entry.terminator
    verify_edge(op, op, op.operands, before, before.arguments)
    verify_edge(op, condition, condition.operands[1:], None, op.results)
    verify_edge(op, condition, condition.operands[1:], after, after.arguments)
    verify_edge(op, back, back.operands, before, before.arguments)


def verify_parallel(op: Operation) -> None:
    steps, arguments, inits = op["step"], op.body.arguments, op["initVals"]
    if not steps:
        raise op.error("needs at least one tuple element for lowerBound, upperBound and step")
    for step in steps:
        number = constant_integer(step)
        if number is not None and number <= 0:
            raise op.error("constant step operand must be positive")
    for count in (len(steps), len(op["lowerBound"]), len(op["upperBound"])):
        if len(arguments) != count:
            raise op.error(
                f"expects the same number of induction variables: {len(arguments)} "
                f"as bound and step values: {count}"
            )
    if any(argument.type is not index for argument in arguments):
        raise op.error("expects arguments for the induction variable to be of index type")
    reduce = _require_terminator(op, op.regions[0], "scf.reduce", "expects body")
    for noun, count in (("reductions", len(reduce.regions)), ("initial values", len(inits))):
        if count != len(op.results):
            raise op.error(
                f"expects number of results: {len(op.results)} to be the same as number of "
                f"{noun}: {count}"
            )
    for result, operand in zip(op.results, reduce.operands, strict=False):
        if result.type is not operand.type:
            raise reduce.error(
                f"expects type of {result.index}-th reduction operand: '{operand.type}' to be the "
                f"same as the {result.index}-th result type: '{result.type}'"
            )
    if not same_types(inits, op.results):
        raise op.error("expects the initial values to have the types of the results")


def verify_reduce_count(op: Operation) -> None:
    if len(op.regions) != len(op.operands):
        raise op.error(
            f"expects number of reduction regions: {len(op.regions)} to be the same as number of "
            f"reduction operands: {len(op.operands)}"
        )


def verify_reduce(op: Operation) -> None:
    for number, region in enumerate(op.regions):
        type_ = op.operands[number].type
        if region.entry.argument_types != [type_, type_]:
            raise op.error(
                f"expected two block arguments with type '{type_}' in the {number}-th reduction "
                "region"
            )
        if region.entry.terminator.name != "scf.reduce.return":
            raise op.error("reduction bodies must be terminated with an 'scf.reduce.return' op")


def verify_reduce_return(op: Operation) -> None:
    assert op.block is not None
    inputs = op.block.arguments
    if inputs and op.operands[0].type is not inputs[0].type:
        raise op.error(f"must have type '{inputs[0].type}' (the type of the reduction inputs)")


def verify_forall(op: Operation) -> None:
    rank, outputs, arguments = len(op.sizes("staticLowerBound")), op["outputs"], op.body.arguments
    if len(op.results) != len(outputs):
        raise op.error(f"produces {len(op.results)} results, but has only {len(outputs)} outputs")
    if len(arguments) != rank + len(outputs):
        raise op.error(f"region expects {rank} arguments")
    for number in range(rank):
        if arguments[number].type is not index:
            raise op.error(f"expects {number}-th block argument to be an index")
    for number, output in enumerate(outputs):
        if arguments[rank + number].type is not output.type:
            raise op.error(
                f"type mismatch between {number}-th output and corresponding block argument"
            )
    mapping = op["mapping"]
    if mapping is not None and len(mapping.values) not in (0, rank):
        raise op.error("mapping attribute size must match op rank")
    for name, noun in zip(FORALL_BOUNDS, ("lower bound", "upper bound", "step"), strict=True):
        verify_index_list(op, noun, rank, op.sizes(f"static{name}"), op[f"dynamic{name}"])
    for result, output in zip(op.results, outputs, strict=True):
        if result.type is not output.type:
            raise op.error(
                f"expected type of operand #{len(op.operands) - len(outputs) + result.index} "
                f"('{output.type}') to match type of corresponding result ('{result.type}')"
            )


def verify_combiners(op: Operation) -> None:
    if not all(inner.definition.has(ParallelCombining) for inner in op.body.ops):
        raise op.error("expected only ParallelCombiningOpInterface ops")


def verify_combiner_targets(op: Operation) -> None:
    assert op.block is not None and op.parent is not None
    rank = len(op.parent.sizes("staticLowerBound"))
    for inner in op.body.ops:
        target = inner["dest"]
        if target.block is not op.block or target.index < rank:
            raise inner.error("may only insert into an output block argument")


def verify_index_switch(op: Operation) -> None:
    labels = op.sizes("cases")
    if len(labels) != len(op.regions) - 1:
        raise op.error(f"has {len(op.regions) - 1} case regions but {len(labels)} case values")
    seen: set[int] = set()
    for label in labels:
        if label in seen:
            raise op.error(f"has duplicate case value: {label}")
        seen.add(label)
    for number, region in enumerate(op.regions):
        _verify_case(op, region, f"case region #{number - 1}" if number else "default region")


def _verify_case(op: Operation, region: Region, name: str) -> None:
    last = region.entry.terminator
    if last.name != "scf.yield":
        raise op.error(f"expected region to end with scf.yield, but got {last.name}")
    if len(last.operands) != len(op.results):
        raise op.error(
            f"expected each region to return {len(op.results)} values, but {name} returns "
            f"{len(last.operands)}"
        ).note("see yield operation here", last.loc)
    for result, value in zip(op.results, last.operands, strict=True):
        if result.type is not value.type:
            raise op.error(
                f"expected result #{result.index} of each region to be '{result.type}'"
            ).note(f"{name} returns '{value.type}' here", last.loc)
    if region.arguments:
        raise op.error(f"expected {name} to have no arguments")
