"""Makes each constant once, in the form to which LLVM reduces it as it reads.

That form shows in the imported module: all zeros become one zero, and a list of plain numbers has
no operands. Of the expressions, only those whose value needs no address are folded.
"""

# pyopt: compiled
from __future__ import annotations

from typing import Any, Final, cast

from pyopt.dialects.llvm import types
from pyopt.ir.attributes import to_unsigned
from pyopt.ir.limits import MAX_SPLAT_ELEMENTS
from pyopt.ir.shaped import VectorType
from pyopt.ir.terms import InvalidValue, Type
from pyopt.ir.types import FloatType, IntegerType, bit_width
from pyopt.llvm_import.model import (
    AGGREGATE,
    DATA,
    EXPRESSION,
    NO_TOKEN,
    POISON,
    SCALAR,
    UNDEF,
    ZERO,
    Constant,
    Instruction,
    Operand,
    integer_of,
)
from pyopt.llvm_import.type_reader import is_a, member_type, parameter_of

_NO_OPERANDS: Final[list[Constant]] = []
_DATA_TYPES: Final = ("i8", "i16", "i32", "i64", "f16", "bf16", "f32", "f64")


def member_count(aggregate: Type) -> int:
    """The length of an array, a vector or a struct. Any other type has none."""
    if isinstance(aggregate, VectorType):
        return aggregate.shape[0]
    if is_a(aggregate, types.ArrayType):
        return cast(int, parameter_of(aggregate, "numElements"))
    return len(parameter_of(aggregate, "body") or ()) if is_a(aggregate, types.StructType) else 0


def spelled_count(aggregate: Type) -> int:
    """The length of an aggregate whose members are about to be listed one by one."""
    count = member_count(aggregate)
    if count > MAX_SPLAT_ELEMENTS:
        raise InvalidValue(f"a constant is longer than the limit of {MAX_SPLAT_ELEMENTS} elements")
    return count


def is_zero(constant: Constant) -> bool:
    return constant.kind == ZERO or (constant.kind == SCALAR and constant.payload == 0)


def as_constant(operand: Operand) -> Constant:
    if not isinstance(operand, Constant):
        raise InvalidValue("expected a constant, found a local value")
    return operand


class ConstantPool:
    def __init__(self) -> None:
        self._constants: dict[object, Constant] = {}

    def get(self, type_: Type, kind: int, payload: object = None) -> Constant:
        return self._intern((type_, kind, payload), type_, kind, payload, _NO_OPERANDS)

    def _intern(
        self, key: object, type_: Type, kind: int, payload: object, operands: list[Constant]
    ) -> Constant:
        found = self._constants.get(key)
        if found is None:
            found = self._constants[key] = Constant(type_, kind, payload, operands)
        return found

    def integer(self, type_: Type, value: int) -> Constant:
        if not isinstance(type_, IntegerType):
            raise InvalidValue("integer constant must have integer type")
        return self.get(type_, SCALAR, to_unsigned(value, type_.width))

    def zero(self, type_: Type) -> Constant:
        if isinstance(type_, (IntegerType, FloatType)):
            return self.get(type_, SCALAR, 0)
        return self.get(type_, NO_TOKEN if type_ is types.token else ZERO)

    def data(self, type_: Type, scalars: Any) -> Constant:
        if not any(scalars):
            return self.zero(type_)
        is_splat = isinstance(type_, VectorType) and len(set(scalars)) == 1
        return self.get(type_, DATA, tuple(scalars[:1] if is_splat else scalars))

    def aggregate(self, type_: Type, members: list[Constant]) -> Constant:
        """A vector may be given the one member that it repeats."""
        if all(is_zero(member) for member in members):
            return self.zero(type_)
        kinds = {member.kind for member in members}
        if len(kinds) == 1:
            kind = members[0].kind
            if kind in (UNDEF, POISON):
                return self.get(type_, kind)
            is_list = not is_a(type_, types.StructType)
            if kind == SCALAR and is_list and members[0].type.text in _DATA_TYPES:
                return self.data(type_, [member.payload for member in members])
        members = members * (spelled_count(type_) // len(members))
        return self._intern((type_, *members), type_, AGGREGATE, None, members)

    def member(self, aggregate: Constant, position: int) -> Constant | None:
        """None if the aggregate is computed."""
        type_ = member_type(aggregate.type, position)
        if aggregate.kind == AGGREGATE:
            return aggregate.operands[position]
        if aggregate.kind == DATA:
            scalars = cast(tuple[int, ...], aggregate.payload)
            return self.get(type_, SCALAR, scalars[position % len(scalars)])
        if aggregate.kind == ZERO:
            return self.zero(type_)
        return self.get(type_, aggregate.kind) if aggregate.kind in (UNDEF, POISON) else None

    def expression(self, instruction: Instruction, may_fold: bool = True) -> Constant:
        operands = [as_constant(operand) for operand in instruction.operands]
        type_ = instruction.type
        assert type_ is not None
        folded = self._fold(instruction.definition.short_name, type_, operands)
        if folded is not None and may_fold:
            return folded
        key = (instruction.definition, type_, may_fold, *instruction.attrs.values(), *operands)
        return self._intern(key, type_, EXPRESSION, instruction, operands)

    def _fold(self, opcode: str, type_: Type, operands: list[Constant]) -> Constant | None:
        first = operands[0]
        left, right = integer_of(first), integer_of(operands[-1])
        if opcode == "getelementptr":
            stays = first.kind in (UNDEF, POISON) or all(map(is_zero, operands[1:]))
            return first if stays and first.type is type_ else None
        if opcode == "extractelement":
            if right is not None and right >= member_count(first.type):
                may_exist = isinstance(first.type, VectorType) and first.type.is_scalable
                return None if may_exist else self.get(type_, POISON)
            return None if right is None else self.member(first, right)
        if len(operands) == 1:
            if first.kind in (UNDEF, POISON):
                return self.get(type_, first.kind)
            if is_zero(first) and opcode != "addrspacecast":
                return self.zero(type_)
            if opcode == "trunc" and left is not None:
                return self.integer(type_, left)
            if (
                opcode == "bitcast"
                and first.kind == SCALAR
                and isinstance(type_, (IntegerType, FloatType))
            ):
                if type_.width != bit_width(first.type):
                    raise InvalidValue(f"cannot bitcast from '{first.type}' to '{type_}'")
                return self.get(type_, SCALAR, first.payload)
            return first if opcode == "bitcast" and first.type is type_ else None
        if opcode not in ("add", "sub", "xor") or right is None:
            return None
        if left is None:
            return None if right else first
        return self.integer(
            type_,
            left ^ right if opcode == "xor" else left + (right if opcode == "add" else -right),
        )
