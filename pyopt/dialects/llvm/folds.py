"""The folds of the llvm dialect. They are few, because LLVM optimizes this code next."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from pyopt.dialects.llvm import attributes, ops
from pyopt.dialects.llvm.enums import ICmpPredicate
from pyopt.dialects.llvm.materialize import FILLERS
from pyopt.dialects.llvm.types import ptr
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr, to_signed, to_unsigned
from pyopt.ir.constants import splat
from pyopt.ir.elements import DenseElementsAttr, ElementsAttr, SparseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import element_type
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import FloatType, IntegerType, bit_width, i32
from pyopt.ir.values import Value
from pyopt.rewrite.folding import IN_PLACE, folds, producer

# Constants.

_FILLED_WITH = {definition: value for value, definition in FILLERS.items()}


def _is_number(type_: Type) -> bool:
    return isinstance(type_, (IntegerType, FloatType))


@folds(*_FILLED_WITH)
def _filler(op: Operation, constants: list[Any]) -> Attribute | None:
    """A zero number is given as a literal, which other folds can compute with."""
    if op.definition is ops.ZERO and _is_number(element_type(op.result.type)):
        return splat(0, op.result.type)
    return _FILLED_WITH[op.definition]


@folds(ops.ADDRESSOF, ops.BLOCKADDRESS)
def _address(op: Operation, constants: list[Any]) -> Attribute:
    return op.attrs[op.definition.attributes[0].name]


@folds(ops.DSO_LOCAL_EQUIVALENT)
def _local_address(op: Operation, constants: list[Any]) -> Attribute:
    return attributes.DSOLocalEquivalentAttr(op["function_name"])


@folds(ops.CONSTANT)
def _constant(op: Operation, constants: list[Any]) -> Attribute:
    return op.attrs["value"]


# Integers.


def _bits(value: Value, constant: object) -> int | None:
    """The unsigned value of an integer operand, whose attribute may be of another width."""
    if isinstance(constant, IntegerAttr) and isinstance(value.type, IntegerType):
        return to_unsigned(constant.value, value.type.width)
    return None


@folds(ops.OR)
def _or(op: Operation, constants: list[Any]) -> Attribute | None:
    a, b = map(_bits, op.operands, constants)
    return None if a is None or b is None else IntegerAttr.get(a | b, op.result.type)


@folds(ops.SHL)
def _shl(op: Operation, constants: list[Any]) -> Attribute | None:
    a, b = map(_bits, op.operands, constants)
    if a is None or b is None or b >= bit_width(op.result.type):
        return None
    return IntegerAttr.get(a << b, op.result.type)


@folds(ops.ZEXT)
def _zext(op: Operation, constants: list[Any]) -> Attribute | None:
    bits = _bits(op.operands[0], constants[0])
    return None if bits is None else IntegerAttr.get(bits, op.result.type)


@folds(ops.ICMP)
def _icmp(op: Operation, constants: list[Any]) -> Any:
    """A value equals itself, and stack memory is not null, in the default address space."""
    predicate = ICmpPredicate.keywords[op["predicate"].value]
    if predicate not in ("eq", "ne"):
        return None
    lhs, rhs = op.operands
    if lhs is rhs:
        return splat(predicate == "eq", op.result.type)
    if producer(lhs, ops.ZERO) and producer(rhs, ops.ALLOCA):
        op.set_operands([rhs, lhs])
        return IN_PLACE
    if producer(lhs, ops.ALLOCA) and producer(rhs, ops.ZERO) and lhs.type is ptr:
        return splat(predicate == "ne", op.result.type)
    return None


# Casts and addresses.


@folds(ops.BITCAST, ops.ADDRSPACECAST)
def _chained_cast(op: Operation, constants: list[Any]) -> Any:
    """A cast of a cast goes straight from the first type to the last."""
    if op.operands[0].type is op.result.type:
        return op.operands[0]
    inner = producer(op.operands[0], op.definition)
    if inner is None:
        return None
    if inner.operands[0].type is op.result.type:
        return inner.operands[0]
    op.set_operand(0, inner.operands[0])
    return IN_PLACE


# MLIR's C++ API keeps a constant index in this many bits.
_INDEX_WIDTH = 29


@folds(ops.GEP)
def _gep(op: Operation, constants: list[Any]) -> Any:
    """`p[0]` is `p`, and small constant operands move into the attribute."""
    base, *dynamic = op.operands
    raw = list(op.sizes("rawConstantIndices"))
    places = [place for place, index in enumerate(raw) if index == ops.DYNAMIC_INDEX]
    kept = []
    for place, value, constant in zip(places, dynamic, constants[1:], strict=True):
        bits = _bits(value, constant)
        index = None if bits is None else to_signed(bits, bit_width(value.type))
        if index is not None and index == to_signed(index, _INDEX_WIDTH):
            raw[place] = index
        else:
            kept.append(value)
    if raw == [0] and base.type is op.result.type:
        return base
    if len(kept) == len(dynamic):
        return None
    op.set_attr("rawConstantIndices", DenseArrayAttr.get(raw, i32))
    op.set_operands([base, *kept])
    return IN_PLACE


# Aggregates.


@folds(ops.SHUFFLEVECTOR)
def _shufflevector(op: Operation, constants: list[Any]) -> Value | None:
    """The only element of a vector is that vector. Of a scalable one, the mask makes a splat."""
    type_ = op["v1"].type
    is_single = type_.shape == (1,) and not type_.is_scalable
    return op.operands[0] if is_single and op.sizes("mask") == (0,) else None


@lru_cache(maxsize=16)
def _stored_elements(constant: DenseElementsAttr) -> list[Attribute]:
    return constant.stored_attributes()


def _element(constant: Any, index: int) -> Attribute | None:
    """An element of a dense or sparse row."""
    if isinstance(constant, SparseElementsAttr):
        places = constant.indices.scalars()
        if index not in places:
            return splat(0, constant.type.element) if _is_number(constant.type.element) else None
        constant, index = constant.values, places.index(index)
    if not isinstance(constant, DenseElementsAttr):
        return None
    return _stored_elements(constant)[0 if constant.is_splat else index]


def _constant_member(constant: Any, position: tuple[int, ...]) -> Any:
    for index in position:
        if isinstance(constant, ArrayAttr) and index < len(constant.values):
            constant = constant.values[index]
        elif isinstance(constant, ElementsAttr) and constant.type.rank == 1:
            constant = _element(constant, index) if index < constant.type.element_count else None
        elif constant not in FILLERS:
            return None
    return constant


def _extract_from(op: Operation, container: Value, position: tuple[int, ...]) -> Any:
    op.set_operand(0, container)
    op.set_attr("position", DenseArrayAttr.get(position))
    return IN_PLACE


# Past this many insertions, `patterns` serves all the extractions from a chain in one walk.
_SHORT_CHAIN = 256


@folds(ops.EXTRACTVALUE)
def _extractvalue(op: Operation, constants: list[Any]) -> Any:
    """Looks through other extractions, constants, and insertions that leave the member alone."""
    container, position = op.operands[0], op.sizes("position")
    outer = producer(container, ops.EXTRACTVALUE)
    if outer is not None:
        return _extract_from(op, outer.operands[0], outer.sizes("position") + position)
    if constants[0] is not None:
        member = _constant_member(constants[0], position)
        fits = member in FILLERS or (member and member.value_type() is op.result.type)
        return member if fits else None
    # Inside an inserted member, only the very value will do: the op never moves in there.
    source, whole_position = container, position
    seen: set[Value] = set()
    while container.op is not None and container.op.definition is ops.INSERTVALUE:
        if container in seen or (len(seen) > _SHORT_CHAIN and position == whole_position):
            return None
        seen.add(container)
        (rest, inserted), place = container.op.operands, container.op.sizes("position")
        if place == position:
            return inserted
        if place == position[: len(place)]:
            container, position = inserted, position[len(place) :]
        elif position == place[: len(position)]:
            break
        else:
            container = rest
            if position == whole_position:
                source = rest
    return None if source is op.operands[0] else _extract_from(op, source, whole_position)
