"""What can be told about the contents of a vector from the op that defines it."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from pyopt.declare.index_lists import Mixed, known
from pyopt.dialects.vector.mask_ops import CONSTANT_MASK, CREATE_MASK
from pyopt.dialects.vector.ops import BROADCAST
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.constants import constant_integer
from pyopt.ir.elements import DenseElementsAttr, element_size
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType
from pyopt.ir.terms import Attribute
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer

# How many ops a rule looks back through. It ends the search in a ring, and bounds it in a chain.
MAX_LOOKBACK = 256
# No rule writes out a splat of more elements than this.
_MAX_EXPANDED = 1 << 16


def splat_scalar(value: Value) -> Value | None:
    """The scalar that a vector is a broadcast of."""
    broadcast = producer(value, BROADCAST)
    is_splat = broadcast is not None and not isinstance(broadcast["source"].type, VectorType)
    return broadcast.operands[0] if broadcast and is_splat else None


def keeps_order(transpose: Operation) -> bool:
    """Whether only dimensions of size 1 move, so that the elements stay in their order."""
    source = transpose["vector"].type
    order = transpose.sizes("permutation")
    large = [at for at in order if source.shape[at] != 1 or source.scalable[at]]
    return large == sorted(large)


# Masks.


def mask_sizes(mask: Value) -> list[Mixed] | None:
    """The sizes of the block that is set. A number counts in units of a scalable dimension."""
    if constant := producer(mask, CONSTANT_MASK):
        return list(constant.sizes("mask_dim_sizes"))
    created = producer(mask, CREATE_MASK)
    return None if created is None else list(created.operands)


def uniform_mask(mask: Value) -> bool | None:
    """Whether all lanes are set or none is, if either is known."""
    bit, sizes, type_ = constant_integer(mask), mask_sizes(mask), mask.type
    if bit is not None or sizes is None or not isinstance(type_, VectorType):
        return None if bit is None else bool(bit)
    numbers = [known(size) for size in sizes]
    if any(number is not None and number <= 0 for number in numbers):
        return False
    if type_.is_scalable and isinstance(sizes[0], Value):
        return None
    pairs = zip(numbers, type_.shape or (1,), strict=True)
    return all(number is not None and number >= whole for number, whole in pairs) or None


def is_masked(op: Operation) -> bool:
    """Whether a `vector.mask` holds the op, which must then stay the only one there."""
    return op.parent is not None and op.parent.name == "vector.mask"


# Row-major positions.


def linearize(position: Sequence[int], shape: Sequence[int]) -> int:
    """The number of the first element at a position, which may lack its last indices."""
    number = 0
    for at, size in enumerate(shape):
        number = number * size + (position[at] if at < len(position) else 0)
    return number


def delinearize(number: int, shape: Sequence[int]) -> list[int]:
    position = []
    for size in reversed(shape):
        number, at = divmod(number, size)
        position.append(at)
    return position[::-1]


def block_numbers(shape: Sequence[int], offsets: Sequence[int], sizes: Sequence[int]) -> list[int]:
    """The numbers of a block's elements. It spans all of the dimensions that go unmentioned."""
    ranges = [range(start, start + size) for start, size in zip(offsets, sizes, strict=True)]
    ranges += map(range, shape[len(ranges) :])
    return [linearize(position, shape) for position in product(*ranges)]


# Constants.


def elements_of(constant: Attribute | None) -> list[int] | None:
    """The integers or float bits of a scalar constant, or of a vector that can be listed."""
    if isinstance(constant, (IntegerAttr, FloatAttr)):
        return [constant.value if isinstance(constant, IntegerAttr) else constant.bits]
    if not isinstance(constant, DenseElementsAttr) or not isinstance(constant.type, VectorType):
        return None
    is_vast = constant.is_splat and constant.type.element_count > _MAX_EXPANDED
    return None if is_vast or constant.type.is_scalable else constant.scalars()


def is_splat(constant: Attribute | None) -> bool:
    return isinstance(constant, DenseElementsAttr) and constant.is_splat


def picked(
    constant: DenseElementsAttr, numbers: Sequence[int], type_: VectorType
) -> DenseElementsAttr:
    """The constant of those elements, without unpacking the others."""
    size, data = element_size(type_.element), constant.data
    if not constant.is_splat:
        data = b"".join(data[number * size : (number + 1) * size] for number in numbers)
    return DenseElementsAttr.from_bytes(type_, data)
