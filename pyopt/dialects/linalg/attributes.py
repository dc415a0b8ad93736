"""The linalg dialect's attributes."""

from __future__ import annotations

from pyopt.declare.enums import Enum, enum_attr
from pyopt.declare.terms import AttrDef
from pyopt.dialects._constants import constants_from
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute

dialect = Dialect("linalg", "Loop nests over tensors and memrefs, given by indexing maps")

UNARY = "exp log abs ceil floor negf reciprocal round sqrt rsqrt square tanh erf".split()
BINARY = "add sub mul div div_unsigned max_signed min_signed max_unsigned min_unsigned powf".split()
TERNARY = ["select"]
# The number of operands of each scalar function.
ARITIES = {name: n for n, names in enumerate((UNARY, BINARY, TERNARY), 1) for name in names}

# Holds the maps of a named op, as they follow from its name, strides and dilations.
MEMOIZED_MAPS = "linalg.memoized_indexing_maps"

IteratorType = Enum("::mlir::utils::IteratorType", ["parallel", "reduction"])
TypeFn = Enum("::mlir::linalg::TypeFn", ["cast_signed", "cast_unsigned"])
ElementwiseKind = Enum("::mlir::linalg::ElementwiseKind", list(ARITIES))
WinogradSizes = Enum("WinogradConv2DFmr", ["F_2_3", "F_4_3", "F_2_5"])


def _function_attr(mnemonic: str, enum: Enum) -> AttrDef:
    cases = ", ".join(map(str, enum.keywords))
    return enum_attr(dialect, mnemonic, f"allowed 32-bit signless integer cases: {cases}", enum)


IteratorTypeAttr = enum_attr(dialect, "iterator_type", "Iterator type", IteratorType)
TypeFnAttr = _function_attr("type_fn", TypeFn)
ElementwiseKindAttr = _function_attr("elementwise_kind", ElementwiseKind)
UnaryFnAttr = _function_attr("unary_fn", Enum("::mlir::linalg::UnaryFn", UNARY))
BinaryFnAttr = _function_attr("binary_fn", Enum("::mlir::linalg::BinaryFn", BINARY))
TernaryFnAttr = _function_attr("ternary_fn", Enum("::mlir::linalg::TernaryFn", TERNARY))


def _verify_attribute(op: Operation, name: str, value: Attribute) -> None:
    if name != MEMOIZED_MAPS:
        raise op.plain_error(f"attribute '{name}' not supported by the linalg dialect")


dialect.verify_attribute = _verify_attribute
dialect.materialize_constant = constants_from("arith")
