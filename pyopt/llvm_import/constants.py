"""Builds the ops of constants. A region holds each once, at the start of its entry block."""

# pyopt: compiled
from __future__ import annotations

from typing import Final, cast

from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types
from pyopt.dialects.llvm.attributes import BlockAddressAttr, BlockTagAttr
from pyopt.ir.attributes import DenseArrayAttr, StringAttr, SymbolRefAttr, scalar_attr
from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS, Block
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.locations import Location, unknown_loc
from pyopt.ir.operations import NO_ATTRS, Operation
from pyopt.ir.shaped import ShapedType, TensorType, VectorType
from pyopt.ir.terms import Attribute, Type, from_bytes
from pyopt.ir.types import FloatType, IntegerType, i8, i32
from pyopt.ir.values import Value
from pyopt.llvm_import import model
from pyopt.llvm_import.constant_pool import ConstantPool, member_count, spelled_count
from pyopt.llvm_import.instructions import position_attrs
from pyopt.llvm_import.model import Constant, Instruction, Module, Symbol
from pyopt.llvm_import.type_reader import is_a, member_type

_DYNAMIC: Final[int] = llvm.DYNAMIC_INDEX
_GEP: Final[OpDefinition] = llvm.GEP
_WITHOUT_PARTS: Final[dict[int, OpDefinition]] = {
    model.ZERO: llvm.ZERO,
    model.UNDEF: llvm.UNDEF,
    model.POISON: llvm.POISON,
    model.NO_TOKEN: llvm.NONE,
}


def _dense_type(type_: Type) -> ShapedType | None:
    """The tensor or vector type for nested arrays and vectors of numbers."""
    shape: list[int] = []
    while is_a(type_, types.ArrayType):
        shape.append(member_count(type_))
        type_ = member_type(type_, 0)
    element = type_.element if isinstance(type_, VectorType) else type_
    if not isinstance(element, (IntegerType, FloatType)):
        return None
    if not isinstance(type_, VectorType):
        return TensorType.get(shape, element)
    if type_.is_scalable or 0 in shape:
        return None
    return VectorType.get([*shape, type_.shape[0]], element)


def _scalars(constant: Constant) -> list[int] | None:
    """All numbers of a nested aggregate, unless a part of it is anything else."""
    found: list[int] = []
    pending = [constant]
    while pending:
        part = pending.pop()
        if part.kind == model.AGGREGATE:
            pending += reversed(part.operands)
        elif part.kind == model.SCALAR:
            found.append(cast(int, part.payload))
        elif part.kind == model.DATA:
            data = cast(tuple[int, ...], part.payload)
            found += data * (1 if part is constant else spelled_count(part.type) // len(data))
        else:
            return None
    return found


def constant_attr(constant: Constant) -> Attribute | None:
    """The attribute that holds the whole constant, if one can."""
    kind, type_ = constant.kind, constant.type
    if kind == model.SCALAR:
        return scalar_attr(cast(int, constant.payload), type_)
    if kind == model.DATA and is_a(type_, types.ArrayType) and member_type(type_, 0) is i8:
        return StringAttr.get(from_bytes(bytes(cast(tuple[int, ...], constant.payload))))
    dense = _dense_type(type_) if kind in (model.ZERO, model.DATA, model.AGGREGATE) else None
    if dense is None:
        return None
    scalars = [0] if kind == model.ZERO else _scalars(constant)
    return None if scalars is None else DenseElementsAttr.get(dense, scalars)


def plain_op(instruction: Instruction, operands: list[Value], loc: Location) -> Operation:
    """The op of an instruction that has no successors, given the values of all its operands."""
    if instruction.definition is _GEP:
        indices = instruction.attrs["rawConstantIndices"]
        assert isinstance(indices, DenseArrayAttr)
        for position in range(len(indices.values), 0, -1):
            if indices.values[position - 1] != _DYNAMIC:
                del operands[position]
    results = [] if instruction.type is None else [instruction.type]
    attrs = instruction.attrs
    return Operation(instruction.definition, operands, results, attrs, NO_BLOCKS, NO_REGIONS, loc)


class Constants:
    def __init__(self, module: Module, pool: ConstantPool) -> None:
        self.module = module
        self.pool = pool
        self._block = Block()
        self._last: Operation | None = None
        self._built: list[Constant] = []
        self._attrs: dict[Constant, dict[str, Attribute]] = {}

    def enter(self, block: Block) -> None:
        """Start on the region that has this entry block."""
        for constant in self._built:
            constant.value = None
        self._built = []
        self._block = block
        self._last = None

    def value(self, root: Constant) -> Value:
        """Build a constant after the others. Its parts come before it, the last one first."""
        stack = [root]
        waiting = [self._parts(root)]
        while stack:
            if waiting[-1]:
                part = waiting[-1].pop()
                if part.value is None:
                    stack.append(part)
                    waiting.append(self._parts(part))
            else:
                waiting.pop()
                constant = stack.pop()
                constant.value = self._build(constant)
                self._built.append(constant)
        return _value_of(root)

    def _parts(self, constant: Constant) -> list[Constant]:
        """mlir-translate builds these even where the op of the whole does not use them."""
        type_ = constant.type
        if constant.kind == model.LOCAL_EQUIVALENT:
            return [self.pool.get(type_, model.ADDRESS, constant.payload)]
        if constant.kind != model.ZERO:
            return constant.operands.copy()
        count = member_count(type_)
        count = count if is_a(type_, types.StructType) else min(count, 1)
        return [self.pool.zero(member_type(type_, position)) for position in range(count)]

    def _place(self, op: Operation) -> Value:
        self._block.insert(op, self._block.first if self._last is None else self._last.next)
        self._last = op
        return op.results[0]

    def _create(
        self,
        definition: OpDefinition,
        operands: list[Value],
        type_: Type,
        attrs: dict[str, Attribute],
    ) -> Value:
        op = Operation(definition, operands, [type_], attrs, NO_BLOCKS, NO_REGIONS, unknown_loc)
        return self._place(op)

    def _build(self, constant: Constant) -> Value:
        kind, type_, payload = constant.kind, constant.type, constant.payload
        attrs = self._attrs.get(constant)
        if attrs is None:
            attrs = self._attrs[constant] = self._attrs_of(constant)
        if "value" in attrs:
            return self._create(llvm.CONSTANT, [], type_, attrs)
        if kind == model.ADDRESS:
            return self._create(llvm.ADDRESSOF, [], type_, attrs)
        if attrs:
            is_block = kind == model.BLOCK_ADDRESS
            definition = llvm.BLOCKADDRESS if is_block else llvm.DSO_LOCAL_EQUIVALENT
            return self._create(definition, [], type_, attrs)
        parts = [_value_of(operand) for operand in constant.operands]
        if isinstance(payload, Instruction):
            payload.op = plain_op(payload, parts, unknown_loc)
            return self._place(payload.op)
        if kind != model.AGGREGATE:
            return self._create(_WITHOUT_PARTS[kind], [], type_, NO_ATTRS)
        whole = self._create(llvm.UNDEF, [], type_, NO_ATTRS)
        for position, part in enumerate(parts):
            if isinstance(type_, VectorType):
                index = self._create(llvm.CONSTANT, [], i32, {"value": scalar_attr(position, i32)})
                whole = self._create(llvm.INSERTELEMENT, [whole, part, index], type_, NO_ATTRS)
            else:
                where = position_attrs((position,))
                whole = self._create(llvm.INSERTVALUE, [whole, part], type_, where)
        return whole

    def _attrs_of(self, constant: Constant) -> dict[str, Attribute]:
        payload = constant.payload
        if isinstance(payload, Symbol):
            name = "global_name" if constant.kind == model.ADDRESS else "function_name"
            return {name: SymbolRefAttr.get(self.module.name_of(payload))}
        if constant.kind == model.BLOCK_ADDRESS:
            function, key = cast(tuple[Symbol, str], payload)
            reference = SymbolRefAttr.get(self.module.name_of(function))
            tag = BlockTagAttr(function.labels[key].tag)
            return {"block_addr": BlockAddressAttr(reference, tag)}
        attribute = constant_attr(constant)
        return NO_ATTRS if attribute is None else {"value": attribute}


def _value_of(constant: Constant) -> Value:
    assert constant.value is not None
    return constant.value
