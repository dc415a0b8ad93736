"""Ops in destination style: each result is a new version of a tensor that the op is given."""

from __future__ import annotations

from pyopt.ir.traits import Trait
from pyopt.ir.values import Value

# The op's second group of operands has a tensor for each result, of the same sizes.
DestinationStyle = Trait("DestinationStyle")


def destination(value: Value) -> Value | None:
    """The tensor that `value` is a new version of."""
    op = value.op
    if op is None or not op.definition.has(DestinationStyle):
        return None
    return op.values(op.definition.operands[1])[value.index]


def earlier_versions(value: Value) -> list[Value]:
    """`value` and the destinations behind it, the original last. Empty if they form a ring."""
    versions = {value: None}
    while (earlier := destination(value)) is not None:
        if earlier in versions:
            return []
        versions[value := earlier] = None
    return list(versions)


def later_versions(value: Value) -> list[Value]:
    """`value` and all that have it as an earlier version. It must not be part of a ring."""
    versions = [value]
    for version in versions:
        results = [result for user in dict.fromkeys(version.users()) for result in user.results]
        versions += [result for result in results if destination(result) is version]
    return versions
