"""Vectors, tensors and memrefs, and the strided layout."""

# pyopt: compiled
from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Final

from pyopt.ir.affine import AffineMap
from pyopt.ir.attributes import (
    DictionaryAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
    write_eliding_default_type,
)
from pyopt.ir.parametric import DialectAttr, DialectType, has_role
from pyopt.ir.terms import Attribute, InvalidValue, Type, Writer
from pyopt.ir.types import ComplexType, FloatType, IndexType, IntegerType, OpaqueType

# A size, stride or offset that is known only at run time: `?`.
DYNAMIC: Final = -(1 << 63)


def spell_size(size: int) -> str:
    return "?" if size == DYNAMIC else str(size)


class ShapedType(Type):
    """An unranked type has `ranked` false and an empty `shape`."""

    def __init__(self, shape: tuple[int, ...], element: Type, ranked: bool) -> None:
        super().__init__()
        self.shape = shape
        self.element = element
        self.ranked = ranked
        self.rank = len(shape)
        self.dynamic_count = shape.count(DYNAMIC)
        self.is_static = ranked and self.dynamic_count == 0

    @property
    def element_count(self) -> int:
        return math.prod(self.shape)

    def with_element(self, element: Type) -> ShapedType:
        raise NotImplementedError

    def spell_head(self, out: Writer, keyword: str) -> None:
        sizes = "".join([spell_size(size) + "x" for size in self.shape]) if self.ranked else "*x"
        out.write(f"{keyword}<{sizes}")
        out.term(self.element)


class VectorType(ShapedType):
    """`scalable` has a flag for each dimension."""

    def __init__(self, shape: tuple[int, ...], element: Type, scalable: tuple[bool, ...]) -> None:
        super().__init__(shape, element, True)
        self.scalable = scalable
        self.is_scalable = any(scalable)

    @staticmethod
    def get(shape: Iterable[int], element: Type, scalable: Iterable[bool] = ()) -> VectorType:
        sizes = tuple(shape)
        flags = tuple(scalable) or (False,) * len(sizes)
        found = _vectors.get((sizes, element, flags))
        if found is None:
            if not is_vector_element(element):
                raise InvalidValue(
                    "failed to verify 'elementType': VectorElementTypeInterface instance"
                )
            if any(size <= 0 for size in sizes):
                listed = ", ".join([str(size) for size in sizes])
                raise InvalidValue(
                    f"vector types must have positive constant sizes but got {listed}"
                )
            found = _vectors[sizes, element, flags] = VectorType(sizes, element, flags)
        return found

    def with_element(self, element: Type) -> VectorType:
        return VectorType.get(self.shape, element, self.scalable)

    def spell(self, out: Writer) -> None:
        out.write("vector<")
        for position, size in enumerate(self.shape):
            out.write(f"[{size}]x" if self.scalable[position] else f"{size}x")
        out.term(self.element)
        out.write(">")


class TensorType(ShapedType):
    """A ranked tensor."""

    def __init__(self, shape: tuple[int, ...], element: Type, encoding: Attribute | None) -> None:
        super().__init__(shape, element, True)
        self.encoding = encoding

    @staticmethod
    def get(shape: Iterable[int], element: Type, encoding: Attribute | None = None) -> TensorType:
        sizes = tuple(shape)
        found = _tensors.get((sizes, element, encoding))
        if found is None:
            _check_sizes(sizes, "invalid tensor dimension size")
            check_tensor_element(element)
            found = _tensors[sizes, element, encoding] = TensorType(sizes, element, encoding)
        return found

    def with_element(self, element: Type) -> TensorType:
        return TensorType.get(self.shape, element, self.encoding)

    def spell(self, out: Writer) -> None:
        self.spell_head(out, "tensor")
        if self.encoding is not None:
            out.write(", ")
            out.term(self.encoding)
        out.write(">")


class UnrankedTensorType(ShapedType):
    @staticmethod
    def get(element: Type) -> UnrankedTensorType:
        found = _unranked_tensors.get(element)
        if found is None:
            check_tensor_element(element)
            found = _unranked_tensors[element] = UnrankedTensorType((), element, False)
        return found

    def with_element(self, element: Type) -> UnrankedTensorType:
        return UnrankedTensorType.get(element)

    def spell(self, out: Writer) -> None:
        self.spell_head(out, "tensor")
        out.write(">")


class StridedLayout(Attribute):
    def __init__(self, strides: tuple[int, ...], offset: int) -> None:
        super().__init__()
        self.strides = strides
        self.offset = offset

    @staticmethod
    def get(strides: Iterable[int], offset: int = 0) -> StridedLayout:
        key = (tuple(strides), offset)
        found = _layouts.get(key)
        if found is None:
            found = _layouts[key] = StridedLayout(key[0], offset)
        return found

    def spell(self, out: Writer) -> None:
        strides = ", ".join([spell_size(stride) for stride in self.strides])
        offset = f", offset: {spell_size(self.offset)}" if self.offset else ""
        out.write(f"strided<[{strides}]{offset}>")


class BaseMemRefType(ShapedType):
    """`layout` is None for the identity, and `space` is None for the default memory space."""

    def __init__(
        self,
        shape: tuple[int, ...],
        element: Type,
        ranked: bool,
        layout: Attribute | None,
        space: Attribute | None,
    ) -> None:
        super().__init__(shape, element, ranked)
        check_memref_element(element)
        _check_sizes(shape, "invalid memref size")
        if isinstance(layout, AffineMap) and layout.dims != len(shape):
            raise InvalidValue(
                f"memref layout mismatch between rank and affine map: {len(shape)} != {layout.dims}"
            )
        if isinstance(layout, StridedLayout) and len(layout.strides) != len(shape):
            raise InvalidValue("expected the number of strides to match the rank")
        spaces = (IntegerAttr, StringAttr, DictionaryAttr, DialectAttr, OpaqueAttr)
        if space is not None and not isinstance(space, spaces):
            raise InvalidValue("unsupported memory space Attribute")
        self.layout = layout
        self.space = space

    def spell(self, out: Writer) -> None:
        self.spell_head(out, "memref")
        for attribute in (self.layout, self.space):
            if attribute is not None:
                out.write(", ")
                write_eliding_default_type(out, attribute)
        out.write(">")


class MemRefType(BaseMemRefType):
    """A ranked memref."""

    @staticmethod
    def get(
        shape: Iterable[int],
        element: Type,
        layout: Attribute | None = None,
        space: Attribute | None = None,
    ) -> MemRefType:
        sizes = tuple(shape)
        if isinstance(layout, AffineMap) and layout.dims == len(sizes) and layout.is_identity:
            layout = None
        space = _without_default(space)
        key = (sizes, element, layout, space)
        found = _memrefs.get(key)
        if found is None:
            found = _memrefs[key] = MemRefType(sizes, element, True, layout, space)
        return found

    def with_element(self, element: Type) -> MemRefType:
        return MemRefType.get(self.shape, element, self.layout, self.space)


class UnrankedMemRefType(BaseMemRefType):
    @staticmethod
    def get(element: Type, space: Attribute | None = None) -> UnrankedMemRefType:
        key = (element, _without_default(space))
        found = _unranked_memrefs.get(key)
        if found is None:
            found = _unranked_memrefs[key] = UnrankedMemRefType((), element, False, None, key[1])
        return found

    def with_element(self, element: Type) -> UnrankedMemRefType:
        return UnrankedMemRefType.get(element, self.space)


def _without_default(space: Attribute | None) -> Attribute | None:
    return None if isinstance(space, IntegerAttr) and space.value == 0 else space


def _check_sizes(shape: tuple[int, ...], message: str) -> None:
    if any(size < 0 and size != DYNAMIC for size in shape):
        raise InvalidValue(message)


def is_vector_element(type_: Type) -> bool:
    scalar = isinstance(type_, (IntegerType, IndexType, FloatType))
    return scalar or has_role(type_, "vector_element")


def check_tensor_element(type_: Type) -> None:
    others = (ComplexType, VectorType, OpaqueType, DialectType)
    if not is_vector_element(type_) and not isinstance(type_, others):
        raise InvalidValue("invalid tensor element type")


def check_memref_element(type_: Type) -> None:
    builtin = (IntegerType, IndexType, FloatType, ComplexType, VectorType, BaseMemRefType)
    if not isinstance(type_, builtin) and not has_role(type_, "memref_element"):
        raise InvalidValue("invalid memref element type")


def element_type(type_: Type) -> Type:
    """The element of a shaped type; any other type itself."""
    return type_.element if isinstance(type_, ShapedType) else type_


def with_element(type_: Type, element: Type) -> Type:
    """`element`, in the shape of `type_` if that has one."""
    return type_.with_element(element) if isinstance(type_, ShapedType) else element


def sizes_compatible(left: Sequence[int], right: Sequence[int]) -> bool:
    """Whether two shapes could be equal at run time."""
    return len(left) == len(right) and all(
        a == b or DYNAMIC in (a, b) for a, b in zip(left, right, strict=True)
    )


def shapes_compatible(types: Sequence[Type]) -> bool:
    """Whether none of the types has a shape, or all could have the same one at run time."""
    shaped = [type_ for type_ in types if isinstance(type_, ShapedType)]
    if len(shaped) != len(types):
        return not shaped
    if len({isinstance(type_, VectorType) and type_.is_scalable for type_ in shaped}) > 1:
        return False
    shapes = {type_.shape for type_ in shaped if type_.ranked}
    return all(sizes_compatible(left, right) for left in shapes for right in shapes)


_vectors: Final[dict[object, VectorType]] = {}
_tensors: Final[dict[object, TensorType]] = {}
_unranked_tensors: Final[dict[Type, UnrankedTensorType]] = {}
_layouts: Final[dict[object, StridedLayout]] = {}
_memrefs: Final[dict[object, MemRefType]] = {}
_unranked_memrefs: Final[dict[object, UnrankedMemRefType]] = {}
