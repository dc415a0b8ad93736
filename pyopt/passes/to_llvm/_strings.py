"""Printing a fixed string at run time."""

from __future__ import annotations

from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.attributes import LinkageAttr
from pyopt.dialects.llvm.enums import Linkage
from pyopt.ir.attributes import StringAttr, SymbolRefAttr, TypeAttr, unit
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import TensorType
from pyopt.ir.terms import to_bytes
from pyopt.ir.types import i8
from pyopt.passes.to_llvm._lowering import Lowering


def print_string(rewriter: Lowering, user: Operation, stem: str, text: str, printer: str) -> None:
    """Put `text` in a new global named after `stem`, and pass it to the function `printer`."""
    data = to_bytes(text) + b"\0"
    name, array = rewriter.unused_name(user, stem), llvm_types.ArrayType(i8, len(data))
    rewriter.define(
        user,
        llvm.GLOBAL,
        {
            "sym_name": StringAttr.get(name),
            "global_type": TypeAttr.get(array),
            "constant": unit,
            "linkage": LinkageAttr(Linkage["private"]),
            "value": DenseElementsAttr.from_bytes(TensorType.get([len(data)], i8), data),
        },
    )
    pointer = llvm_types.ptr
    address = rewriter.emit(llvm.ADDRESSOF, [], pointer, {"global_name": SymbolRefAttr.get(name)})
    start = llvm.gep(rewriter, address, array, [0])
    rewriter.call(rewriter.declare(user, printer, llvm_types.void, [pointer]), [start])
