"""The actions for values, and for the instructions that may also be constant expressions."""

# pyopt: compiled
from __future__ import annotations

from typing import Any, Final

from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.locations import Source
from pyopt.ir.operations import NO_ATTRS
from pyopt.ir.shaped import VectorType
from pyopt.ir.terms import InvalidValue, Type, to_bytes
from pyopt.ir.types import FloatType, i1, i8, i32, i64
from pyopt.llvm_import import model
from pyopt.llvm_import.constant_pool import (
    ConstantPool,
    as_constant,
    is_zero,
    member_count,
    spelled_count,
)
from pyopt.llvm_import.instructions import address_attrs, flag_attrs
from pyopt.llvm_import.literals import float_bits, integer_of_token, is_numbered, key_of, unquote
from pyopt.llvm_import.model import BasicBlock, Constant, Instruction, Local, Operand, Symbol
from pyopt.llvm_import.type_reader import TypeReader, is_a, member_type
from pyopt.syntax.driver import Tables

OPS: Final[dict[str, OpDefinition]] = types.dialect.ops
_DYNAMIC: Final[int] = llvm.DYNAMIC_INDEX
_NAMED: Final = {"undef": model.UNDEF, "poison": model.POISON}


class _Untyped:
    """A constant that awaits its type. `form` is its opening bracket or its keyword."""

    def __init__(self, form: str, parts: Any) -> None:
        self.form = form
        self.parts = parts


def _is_filler(constant: Constant) -> bool:
    return is_zero(constant) or constant.kind in _NAMED.values()


def flags_of(flags: list[str] | None) -> object:
    return () if flags is None else tuple(flags)


class ValueReader(TypeReader):
    def __init__(
        self, tables: Tables, context: Context, source: Source, start: int, end: int
    ) -> None:
        super().__init__(tables, context, source, start, end)
        self.pool = ConstantPool()
        self.symbols: dict[str, Symbol] = {}
        # The function whose body is being read, and its values.
        self.function: Symbol | None = None
        self.locals: dict[str, Local] = {}
        # Each `blockaddress`: the function, the name of the block, and where it is.
        self.block_addresses: list[tuple[Symbol, str, int]] = []
        self._literals: dict[Type, dict[str, Constant]] = {}

    def symbol(self, token: str, offset: int) -> Symbol:
        key = key_of(token)
        found = self.symbols.get(key)
        if found is None:
            found = Symbol(unquote(token[1:]), is_numbered(token), offset, types.void)
            self.symbols[key] = found
        return found

    def block(self, function: Symbol, key: str, offset: int) -> BasicBlock:
        found = function.labels.get(key)
        if found is None:
            found = function.labels[key] = BasicBlock(key, offset)
        return found

    def on_operand(self, type_: Type, value: object) -> Operand:
        return self.typed(type_, value, self.offset(-1))

    def typed(self, type_: Type, value: object, offset: int) -> Operand:
        if not isinstance(value, str):
            found = value if isinstance(value, Constant) else self._compound(type_, value)
            if found.type is not type_:
                message = f"constant has type '{found.type}' but expected '{type_}'"
                raise self.error(message, offset)
            return found
        if ord(value[0]) == 37:
            return self._local(type_, key_of(value), offset)
        literals = self._literals.get(type_)
        if literals is None:
            literals = self._literals[type_] = {}
        constant = literals.get(value)
        if constant is None:
            constant = literals[value] = self._literal(type_, value, offset)
        return constant

    def _local(self, type_: Type, key: str, offset: int) -> Local:
        local = self.locals.get(key)
        if local is None:
            if self.function is None:
                raise self.error("invalid use of function-local name", offset)
            local = self.locals[key] = Local(type_, offset)
        elif local.type is not type_:
            message = f"'{key}' defined with type '{local.type}' but expected '{type_}'"
            raise self.error(message, offset)
        return local

    def _literal(self, type_: Type, token: str, offset: int) -> Constant:
        pool = self.pool
        if token[0] == "@" or token == "null":
            if not is_a(type_, types.PointerType):
                raise InvalidValue(f"'{token}' must have pointer type")
            if token == "null":
                return pool.zero(type_)
            return pool.get(type_, model.ADDRESS, self.symbol(token, offset))
        if token[0] == "c":
            data = to_bytes(unquote(token[1:]))
            if type_ is not types.ArrayType(i8, len(data)):
                raise InvalidValue(f"a string of {len(data)} bytes cannot have type '{type_}'")
            return pool.data(type_, data)
        if token in _NAMED:
            return pool.get(type_, _NAMED[token])
        if token == "zeroinitializer":
            return pool.zero(type_)
        if token in ("true", "false", "none"):
            if type_ is not (types.token if token == "none" else i1):
                raise InvalidValue(f"'{token}' cannot have type '{type_}'")
            return pool.integer(i1, 1) if token == "true" else pool.zero(type_)
        if "." not in token and not token.startswith("0x"):
            return pool.integer(type_, integer_of_token(token))
        if not isinstance(type_, FloatType):
            raise InvalidValue(f"the llvm dialect has no floating point constant of type '{type_}'")
        return pool.get(type_, model.SCALAR, float_bits(token, type_))

    def _compound(self, type_: Type, value: object) -> Constant:
        assert isinstance(value, _Untyped)
        form = value.form
        if form == "blockaddress":
            return self.pool.get(type_, model.BLOCK_ADDRESS, value.parts)
        if form == "dso_local_equivalent":
            return self.pool.get(type_, model.LOCAL_EQUIVALENT, value.parts)
        members = [as_constant(member) for member in value.parts or []]
        if form == "[" and not members:
            return self.pool.get(type_, model.POISON)
        kind = types.ArrayType if form == "[" else types.StructType
        fits = is_a(type_, kind) if form in "[{" else isinstance(type_, VectorType)
        if not fits or (form != "splat" and len(members) != member_count(type_)):
            raise InvalidValue(f"this constant of {len(members)} members is not of type '{type_}'")
        for position, member in enumerate(members):
            if member.type is not member_type(type_, position):
                raise InvalidValue(f"member {position} has the wrong type for '{type_}'")
        if isinstance(type_, VectorType) and type_.is_scalable and not _is_filler(members[0]):
            return self._scalable_splat(type_, members[0])
        return self.pool.aggregate(type_, members)

    def _scalable_splat(self, type_: VectorType, member: Constant) -> Constant:
        pool = self.pool
        poison = pool.get(type_, model.POISON)
        first = self.on_vector_expression("insertelement", [poison, member, pool.integer(i64, 0)])
        mask = pool.zero(type_.with_element(i32))
        return self.on_vector_expression("shufflevector", [first, poison, mask])

    def on_array_value(self, members: object) -> object:
        return _Untyped("[", members)

    def on_vector_value(self, members: object) -> object:
        return _Untyped("<", members)

    def on_struct_value(self, members: object) -> object:
        return _Untyped("{", members)

    def on_splat_value(self, member: Operand) -> object:
        return _Untyped("splat", [member])

    def on_block_address(self, name: str, label: str) -> object:
        function, key = self.symbol(name, self.start), key_of(label)
        self.block_addresses.append((function, key, self.start))
        if function is self.function or not function.blocks:
            self.block(function, key, self.start)
        return _Untyped("blockaddress", (function, key))

    def on_local_equivalent(self, name: str) -> object:
        return _Untyped("dso_local_equivalent", self.symbol(name, self.start))

    def on_unsupported(self, keyword: str) -> None:
        raise InvalidValue(f"the llvm dialect has no counterpart of '{keyword}'")

    # Instructions and the expressions made of them.

    def on_binary(self, opcode: str, flags: Any, left: Operand, right: object) -> Instruction:
        operands = [left, self.typed(left.type, right, self.offset(-1))]
        definition = OPS[opcode]
        return Instruction(definition, operands, left.type, flag_attrs(definition, flags_of(flags)))

    def on_binary_expression(
        self, opcode: str, flags: Any, left: Operand, right: Operand
    ) -> Constant:
        return self.pool.expression(self.on_binary(opcode, flags, left, as_constant(right)))

    def on_cast(self, opcode: str, flags: Any, operand: Operand, type_: Type) -> Instruction:
        definition = OPS[opcode]
        return Instruction(definition, [operand], type_, flag_attrs(definition, flags_of(flags)))

    def on_cast_expression(self, opcode: str, operand: Operand, type_: Type) -> Constant:
        return self.pool.expression(self.on_cast(opcode, None, operand, type_))

    def on_address(self, flags: Any, element: Type, operands: list[Operand]) -> Instruction:
        """Only the indices into structs are part of the op. All others are its operands."""
        result = operands[0].type
        indices: list[int] = []
        inner = element
        for position in range(1, len(operands)):
            operand = operands[position]
            if isinstance(operand.type, VectorType) and not isinstance(result, VectorType):
                result = operand.type.with_element(result)
            is_field = position > 1 and is_a(inner, types.StructType)
            indices.append(self._field_number(operand) if is_field else _DYNAMIC)
            if position > 1:
                inner = member_type(inner, indices[-1])
        attrs = address_attrs(flags_of(flags), element, tuple(indices))
        return Instruction(llvm.GEP, operands, result, attrs)

    def _field_number(self, index: Operand) -> int:
        if isinstance(index, Constant) and isinstance(index.type, VectorType):
            if len(set(index.payload if isinstance(index.payload, tuple) else index.operands)) > 1:
                raise InvalidValue("an index into a struct must be the same in every lane")
            index = self.pool.member(index, 0) or index
        number = model.integer_of(index)
        if number is None:
            raise InvalidValue("an index into a struct must be a constant")
        return number

    def on_address_expression(
        self, flags: Any, bounds: str | None, element: Type, operands: list[Operand]
    ) -> Constant:
        return self.pool.expression(self.on_address(flags, element, operands), bounds is None)

    def on_vector_op(self, opcode: str, operands: list[Operand]) -> Instruction:
        vector, last = operands[0].type, operands[-1]
        count = 2 if opcode == "extractelement" else 3
        if len(operands) != count or not isinstance(vector, VectorType):
            raise InvalidValue(f"invalid {opcode} operands")
        if opcode != "shufflevector":
            result = vector.element if count == 2 else vector
            return Instruction(OPS[opcode], operands, result, NO_ATTRS)
        if (
            not isinstance(last, Constant)
            or last.kind == model.EXPRESSION
            or not isinstance(last.type, VectorType)
        ):
            raise InvalidValue("the mask of a shufflevector must be a constant vector")
        count = spelled_count(last.type)
        lanes = [model.integer_of(self.pool.member(last, lane)) for lane in range(count)]
        if any(lane is not None and lane >= 2 * vector.element_count for lane in lanes):
            raise InvalidValue("invalid shufflevector operands")
        mask = DenseArrayAttr.get([-1 if lane is None else lane for lane in lanes], i32)
        result = last.type.with_element(vector.element)
        return Instruction(llvm.SHUFFLEVECTOR, operands[:2], result, {"mask": mask})

    def on_vector_expression(self, opcode: str, operands: list[Operand]) -> Constant:
        return self.pool.expression(self.on_vector_op(opcode, operands))
