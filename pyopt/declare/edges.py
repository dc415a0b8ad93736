"""Checks on the values that flow into, around and out of an op's regions."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.blocks import Region
from pyopt.ir.operations import Operation
from pyopt.ir.signatures import same_types
from pyopt.ir.values import Value


def verify_edge(
    op: Operation,
    source: Operation,
    values: list[Value],
    target: Region | None,
    inputs: list[Value],
) -> None:
    """`source`, a terminator or `op` itself, gives `values` to a region or to the results."""
    if same_types(values, inputs):
        return
    if len(values) != len(inputs):
        problem = (
            f"region branch point has {len(values)} operands, "
            f"but region successor needs {len(inputs)} inputs"
        )
    else:
        at = _first_difference(values, inputs)
        problem = (
            f"successor operand type #{at} '{values[at].type}' should match "
            f"successor input type #{at} '{inputs[at].type}'"
        )
    start = "parent" if source is op else f"Operation {source.name}"
    end = "parent" if target is None else f"Region #{op.regions.index(target)}"
    raise op.error(f"along control flow edge from {start} to {end}: {problem}").note(
        "region branch point", source.loc
    )


def verify_yields(op: Operation) -> None:
    """Each region of `op` ends in a terminator whose operands become the results."""
    for region in op.regions:
        if region.first is not None:
            last = region.first.terminator
            verify_edge(op, last, last.operands, None, op.results)


def verify_loop_carried(
    op: Operation,
    inits: list[Value],
    arguments: list[Value],
    yielded: list[Value],
    results: list[Value] | None,
) -> None:
    """The lists agree in their types. An empty `yielded` is left for `verify_edge` to report."""
    pairs = [("init", inits, "region iter_arg", arguments)]
    if yielded:
        pairs.append(("region iter_arg", arguments, "yielded value", yielded))
    if results is not None:
        pairs.append(("loop result", results, "region iter_arg", arguments))
    for left_noun, left, right_noun, right in pairs:
        if len(left) != len(right):
            raise op.error(
                f"different number of {left_noun}s and {right_noun}s: {len(left)} != {len(right)}"
            )
    for left_noun, left, right_noun, right in pairs:
        if not same_types(left, right):
            at = _first_difference(left, right)
            sides = [(left_noun, left[at].type), (right_noun, right[at].type)]
            first, second = reversed(sides) if left is results else sides
            raise op.error(
                f"{at}-th {first[0]} and {at}-th {second[0]} have different type: "
                f"'{first[1]}' != '{second[1]}'"
            )


def _first_difference(left: list[Value], right: list[Value]) -> int:
    return [left[at].type is right[at].type for at in range(len(left))].index(False)
