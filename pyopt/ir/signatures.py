"""Checks an op against its declaration. A signature that has passed once is not rechecked."""

# pyopt: compiled
from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.definitions import Signature
from pyopt.ir.operations import Operation
from pyopt.ir.slots import NESTED, OPERAND, OPTIONAL, REGION, RESULT, SINGLE, SUCCESSOR, Slot
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import i32
from pyopt.ir.values import Value

_HASH_MASK: Final = (1 << 30) - 1  # one digit of a Python int
_MAX_REMEMBERED: Final = 4096


def address(item: object) -> i64:
    identity: i64 = id(item)
    return identity >> 4 & _HASH_MASK


def mix(seed: i64, item: object) -> i64:
    """Fold an object's identity into a hash."""
    return (seed * 1_000_003 + address(item)) & _HASH_MASK


def hash_attrs(attrs: dict[str, Attribute]) -> i64:
    total: i64 = 0
    if attrs:
        for value in attrs.values():
            total += address(value)
    return total & _HASH_MASK


def _hash(op: Operation) -> i64:
    total: i64 = 0
    if op.attrs is not op.definition.defaults:
        total = hash_attrs(op.attrs)
    for value in op.operands:
        total = mix(total, value.type)
    for value in op.results:
        total = mix(total, value.type)
    return total


def have_types(values: list[Value], types: list[Type]) -> bool:
    if len(values) != len(types):
        return False
    for position in range(len(values)):
        if values[position].type is not types[position]:
            return False
    return True


def same_types(left: list[Value], right: list[Value]) -> bool:
    if len(left) != len(right):
        return False
    for position in range(len(left)):
        if left[position].type is not right[position].type:
            return False
    return True


def verify_declaration(op: Operation) -> None:
    definition = op.definition
    key = _hash(op)
    seen = definition.verified.get(key)
    known = (
        seen is not None
        and have_types(op.operands, seen.operands)
        and have_types(op.results, seen.results)
        and len(op.regions) == seen.region_count
        and len(op.successors) == seen.successor_count
        and (op.attrs is seen.attrs or op.attrs == seen.attrs)
    )
    if not known:
        _verify_counts(op)
    for check in definition.structure_checks:
        check(op)
    if not known:
        _verify_segments(op, definition.operands, "operand")
        _verify_segments(op, definition.results, "result")
        _verify_attributes(op)
        _verify_types(op, definition.operands, "operand")
        _verify_types(op, definition.results, "result")
        for check in definition.signature_checks:
            check(op)
        if len(definition.verified) >= _MAX_REMEMBERED:
            definition.verified.clear()
        definition.verified[key] = Signature(op)
    for slot in definition.regions:
        start, end = op.span(slot)
        for number in range(start, end):
            if not slot.constraint.test(op.regions[number]):
                raise op.error(
                    f"region #{number} ('{slot.name}') failed to verify constraint: "
                    f"{slot.constraint.summary}"
                )


def _verify_counts(op: Operation) -> None:
    definition = op.definition
    for kind, slots, noun in (
        (REGION, definition.regions, "region"),
        (RESULT, definition.results, "result"),
        (SUCCESSOR, definition.successors, "successor"),
        (OPERAND, definition.operands, "operand"),
    ):
        found = op.count(kind)
        least = slots[0].single_count if slots else 0
        exact = least == len(slots)
        if found < least or (exact and found > least):
            raise op.error(_count_message(kind, noun, least, exact, found))


def _count_message(kind: int, noun: str, least: int, exact: bool, found: int) -> str:
    if kind == SUCCESSOR:
        amount = str(least) if exact else f"at least {least}"
        return f"requires {amount} {noun}{'' if amount == '1' else 's'} but found {found}"
    if exact and least == 0:
        return f"requires zero {noun}s"
    if exact and least == 1:
        return "requires a single operand" if kind == OPERAND else f"requires one {noun}"
    actual = f", but found {found}" if kind == OPERAND else ""
    return f"expected {least}{'' if exact else ' or more'} {noun}s{actual}"


def _verify_segments(op: Operation, slots: list[Slot], noun: str) -> None:
    if slots and slots[0].sized_by:
        name = slots[0].sized_by
        sizes = _verify_sizes(op, name, noun, op.count(slots[0].kind), len(slots))
        for slot in slots:
            if slot.arity == SINGLE and sizes[slot.index] != 1:
                raise op.error(
                    f"'{name}' attribute gives {sizes[slot.index]} values to '{slot.name}', "
                    "which takes one"
                )


def _verify_sizes(op: Operation, name: str, noun: str, total: int, length: int) -> tuple[int, ...]:
    attribute = op.attrs.get(name)
    if attribute is None and length >= 0:
        attribute = DenseArrayAttr.get([0] * length, i32)
        op.set_attr(name, attribute)
    if not isinstance(attribute, DenseArrayAttr) or attribute.element is not i32:
        raise op.error(f"requires dense i32 array attribute '{name}'")
    sizes = attribute.values
    if length >= 0 and len(sizes) != length:
        raise op.error(
            f"'{name}' attribute for specifying {noun} segments must have {length} elements, "
            f"but got {len(sizes)}"
        )
    if any(size < 0 for size in sizes):
        raise op.error(f"'{name}' attribute cannot have negative elements")
    if sum(sizes) != total:
        raise op.error(
            f"{noun} count ({total}) does not match with the total size ({sum(sizes)}) "
            f"specified in attribute '{name}'"
        )
    return sizes


def _verify_attributes(op: Operation) -> None:
    slots = op.definition.attributes
    missing = [slot.name for slot in slots if slot.arity == SINGLE and slot.name not in op.attrs]
    if missing:
        raise op.error(f"requires attribute '{min(missing)}'")
    for slot in slots:
        value = op.attrs.get(slot.name)
        if value is not None and not slot.accepts(value):
            raise op.error(
                f"attribute '{slot.name}' failed to satisfy constraint: {slot.constraint.summary}"
            )


def _verify_types(op: Operation, slots: list[Slot], noun: str) -> None:
    for slot in slots:
        start = op.span(slot)[0]
        values = op.values(slot)
        if slot.arity == OPTIONAL and len(values) > 1:
            raise op.error(
                f"{noun} group starting at #{start} requires 0 or 1 element, "
                f"but found {len(values)}"
            )
        if slot.arity == NESTED:
            _verify_sizes(op, slot.segments, slot.name, len(values), -1)
        for number, value in enumerate(values, start):
            if not slot.accepts(value.type):
                many = "" if slot.arity <= OPTIONAL else "variadic of "
                raise op.error(
                    f"{noun} #{number} must be {many}{slot.constraint.summary}, "
                    f"but got '{value.type}'"
                )
