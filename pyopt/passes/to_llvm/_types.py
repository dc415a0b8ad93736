"""The LLVM type of each builtin type.

index                  i64, or the chosen width
si8, f8E5M2            i8
complex<f32>           struct<(f32, f32)>
(i32) -> i32           ptr
vector<2x4xf32>        array<2 x vector<4xf32>>
memref<?x4xf32>        struct<(ptr, ptr, index, array<2 x index>, array<2 x index>)>
memref<*xf32>          struct<(index, ptr)>
"""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.conversion import CannotConvert, TypeConverter
from pyopt.dialects.llvm import types as llvm
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.context import Context
from pyopt.ir.layouts import strided_layout
from pyopt.ir.parametric import DialectType
from pyopt.ir.shaped import DYNAMIC, BaseMemRefType, MemRefType, VectorType
from pyopt.ir.terms import FunctionType, Type
from pyopt.ir.types import ComplexType, FloatType, IntegerType, index


class LLVMTypes:
    """`converter` has the rules. With `bare_pointers`, functions take a memref as one pointer."""

    def __init__(
        self, context: Context, index_bitwidth: int, bare_pointers: bool, data_layout: str
    ) -> None:
        self.context = context
        self.index = IntegerType.get(index_bitwidth)
        self.bare_pointers = bare_pointers
        self._data_layout = data_layout
        self._open_structs: set[Type] = set()
        converter = self.converter = TypeConverter(leave_casts=True)
        self.convert = converter.convert_one
        converter.rule(index)(lambda _: self.index)
        converter.rule(IntegerType)(lambda type_: IntegerType.get(type_.width))
        converter.rule(FloatType)(self._float)
        converter.rule(FunctionType)(lambda _: llvm.ptr)
        converter.rule(ComplexType)(lambda type_: self.pack([self.convert(type_.element)] * 2))
        converter.rule(VectorType)(self._vector)
        converter.rule(BaseMemRefType)(self._descriptor)
        converter.rule(llvm.ArrayType, llvm.FuncType, llvm.StructType)(self._aggregate)
        converter.rule()(lambda type_: type_ if llvm.is_compatible(type_) else None)

    def _float(self, type_: FloatType) -> Type:
        """LLVM can hold the small floats, though it cannot compute with them."""
        if type_.width > 8:
            raise CannotConvert(f"LLVM has no type for '{type_}'")
        return IntegerType.get(type_.width)

    def _vector(self, type_: VectorType) -> Type:
        if any(type_.scalable[:-1]):
            raise CannotConvert(f"'{type_}' is scalable in a dimension other than its last")
        element = self.convert(type_.element)
        converted: Type = VectorType.get(type_.shape[-1:] or [1], element, type_.scalable[-1:])
        for size in reversed(type_.shape[:-1]):
            converted = llvm.ArrayType(converted, size)
        return converted

    def _aggregate(self, type_: DialectType) -> Type:
        """An LLVM type with builtin ones inside."""
        if type_.definition is llvm.ArrayType:
            return llvm.ArrayType(self.convert(type_["elementType"]), type_["numElements"])
        if type_.definition is llvm.FuncType:
            result, *params = map(self.convert, llvm.inner_types(type_))
            return llvm.FuncType(result, tuple(params), type_["varArg"])
        if type_["name"] is None:
            return llvm.struct_type(map(self.convert, type_["body"]), type_["packed"])
        converted = llvm.named_struct(self.context, "_Converted." + type_["name"])
        if type_ not in self._open_structs:
            self._open_structs.add(type_)
            try:
                members = self.converter.convert_all(type_["body"])
            finally:
                self._open_structs.remove(type_)
            llvm.set_struct_body(converted, members, type_["packed"])
        return converted

    # Memrefs.

    def address_space(self, type_: BaseMemRefType) -> int:
        if type_.space is None:
            return 0
        if not isinstance(type_.space, IntegerAttr):
            raise CannotConvert(f"the memory space {type_.space} is not an integer")
        if type_.space.unsigned >> 31:
            raise CannotConvert(f"the memory space {type_.space} is out of LLVM's range")
        return type_.space.unsigned

    def pointer(self, type_: BaseMemRefType) -> Type:
        """The type of the pointers in a memref's descriptor."""
        return llvm.PointerType(self.address_space(type_))

    def pointer_bitwidth(self, address_space: int) -> int:
        """By the module's `llvm.data_layout`, where an address space defaults to the first."""
        widths = {0: 64}
        for name, *fields in (item.split(":") for item in self._data_layout.split("-")):
            if name[:1] == "p" and (name[1:] or "0").isdigit() and fields and fields[0].isdigit():
                widths[int(name[1:] or "0")] = int(fields[0])
        return widths.get(address_space, widths[0])

    def descriptor_fields(self, type_: BaseMemRefType) -> list[Type]:
        """A descriptor as separate values, which is how functions take it."""
        self.convert(type_.element)
        if not isinstance(type_, MemRefType):
            return [self.index, llvm.ptr]
        if strided_layout(type_) is None:
            raise CannotConvert(f"the layout of '{type_}' is not strided")
        return [self.pointer(type_)] * 2 + [self.index] * (1 + 2 * type_.rank)

    def _descriptor(self, type_: BaseMemRefType) -> Type:
        fields = self.descriptor_fields(type_)[:3]
        return self.pack(fields + [llvm.ArrayType(self.index, type_.rank)] * 2 * bool(type_.rank))

    # The calling convention.

    def pack(self, types: Sequence[Type]) -> Type:
        """The one type in which a function returns these."""
        if len(types) < 2:
            return types[0] if types else llvm.void
        return llvm.struct_type(types)

    def result(self, type_: Type, bare: bool) -> Type:
        if not bare or not isinstance(type_, BaseMemRefType):
            return self.convert(type_)
        if not fits_bare_pointer(type_):
            raise CannotConvert(f"a bare pointer cannot stand for '{type_}', which is not static")
        self.convert(type_.element)
        return self.pointer(type_)

    def results(self, types: Sequence[Type], bare: bool) -> Type:
        for type_ in types:
            if isinstance(type_, BaseMemRefType):
                # Even an unranked one needs it, since its descriptor is copied to return it.
                self.address_space(type_)
        return self.pack([self.result(type_, bare) for type_ in types])

    def argument(self, type_: Type, bare: bool) -> list[Type]:
        if isinstance(type_, BaseMemRefType) and not bare:
            return self.descriptor_fields(type_)
        return [self.result(type_, bare)]


def fits_bare_pointer(type_: Type) -> bool:
    """Whether this is a memref whose type says all that its descriptor would."""
    layout = strided_layout(type_) if isinstance(type_, MemRefType) and type_.is_static else None
    return layout is not None and DYNAMIC not in (layout.offset, *layout.strides)
