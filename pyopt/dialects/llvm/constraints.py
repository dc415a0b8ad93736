"""Constraints on the operands and results of the llvm dialect's ops."""

from __future__ import annotations

from typing import Any

from pyopt.declare.types import I1, AnySignlessInteger, exactly, of_class
from pyopt.dialects.llvm import types
from pyopt.dialects.llvm.types import ArrayType, FuncType, PointerType, StructType, TargetType
from pyopt.ir.constraint import Constraint
from pyopt.ir.shaped import VectorType


def vector_of(element: Constraint) -> Constraint:
    narrowed = Vector.where("", lambda type_: element.test(type_.element))
    return narrowed.described(f"LLVM dialect-compatible vector of {element.summary}")


def scalar_or_vector(element: Constraint) -> Constraint:
    return element | vector_of(element)


def has_no_zero(type_: Any) -> bool:
    """Whether this is a target type that has no zero value, and that no global can hold."""
    return TargetType.is_instance(type_) and not type_["extTypeName"].startswith("spirv.")


def is_kept_out_of_memory(type_: Any) -> bool:
    return has_no_zero(type_) and type_["extTypeName"] != "aarch64.svcount"


def _is_loadable(type_: Any) -> bool:
    is_opaque = StructType.is_instance(type_) and type_["body"] is None
    return bool(Primitive.test(type_)) and not is_opaque and not is_kept_out_of_memory(type_)


Compatible = Constraint("LLVM dialect-compatible type", types.is_compatible_outer)
Primitive = Compatible.where(
    "", lambda type_: type_ is not types.void and not FuncType.is_instance(type_)
).described("primitive LLVM type")
Loadable = Constraint("LLVM type with size", _is_loadable)
Token = exactly(types.token, "LLVM token type")
Float = Constraint("floating point LLVM type", types.is_float)
Pointer = Constraint("LLVM pointer type", PointerType.is_instance)
DefaultPointer = exactly(types.ptr, "LLVM pointer in address space 0")
Struct = Constraint("LLVM structure type", StructType.is_instance)
Aggregate = (Struct | ArrayType).described("LLVM aggregate type")
NonAggregate = Compatible.where("", lambda type_: not Aggregate.test(type_)).described(
    "LLVM-compatible non-aggregate type"
)
Vector = of_class(
    "LLVM dialect-compatible vector type", VectorType, "builtin.vector", types.is_vector
)
Mask = vector_of(I1)

Bools = scalar_or_vector(I1)
Integers = scalar_or_vector(AnySignlessInteger)
Floats = scalar_or_vector(Float)
Pointers = scalar_or_vector(Pointer)
