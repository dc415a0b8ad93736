"""What a module tells the linker and the loader: constructors, comdats, flags and its layout."""

from __future__ import annotations

from pyopt.declare.attributes import (
    AnyArrayAttr,
    FlatSymbolRefAttr,
    I32Attr,
    StrArrayAttr,
    SymbolNameAttr,
    array_of,
)
from pyopt.declare.traits import NoRegionArguments, OneBlock, Symbol
from pyopt.dialects.llvm.attributes import keyword_attr, zero
from pyopt.dialects.llvm.enums import Comdat
from pyopt.dialects.llvm.functions import FUNC
from pyopt.dialects.llvm.metadata import ModuleFlagAttr
from pyopt.dialects.llvm.symbols import (
    verify_at_module_level,
)
from pyopt.dialects.llvm.types import dialect
from pyopt.ir.attributes import (
    StringAttr,
    SymbolRefAttr,
)
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import SymbolTables
from pyopt.ir.terms import Attribute
from pyopt.ir.traits import (
    NoTerminator,
    SingleBlock,
    SymbolTable,
)


def _structors(kind: str, summary: str) -> OpDefinition:
    def verify_lengths(op: Operation) -> None:
        if len({len(op[name].values) for name in (kind, "priorities", "data")}) > 1:
            raise op.plain_error(
                f"{kind}, priorities, and data must have the same number of elements"
            )
        for item in op["data"].values:
            if item is not zero and not FlatSymbolRefAttr.test(item):
                raise op.plain_error("data element must be symbol or #llvm.zero")

    def verify_functions(op: Operation, symbols: SymbolTables) -> None:
        name: SymbolRefAttr
        for name in op[kind].values:
            function = symbols.lookup(op, name)
            if function is None or function.definition is not FUNC:
                raise op.error(f"'{name.root}' does not reference a valid LLVM function")
            if function.regions[0].is_empty:
                raise op.error(f"'{name.root}' does not have a definition")

    return dialect.op(
        f"mlir.global_{kind}",
        summary,
        attributes={
            kind: array_of(FlatSymbolRefAttr, "flat symbol ref array attribute"),
            "priorities": array_of(I32Attr, "32-bit integer array attribute"),
            "data": AnyArrayAttr,
        },
        format=f"`{kind}` `=` ${kind} `,` `priorities` `=` $priorities `,` `data` `=` $data"
        " attr-dict",
        verify_signature=verify_lengths,
        verify_symbols=verify_functions,
    )


GLOBAL_CTORS = _structors("ctors", "the functions to run when the module is loaded")
GLOBAL_DTORS = _structors("dtors", "the functions to run when the module is unloaded")

COMDAT_SELECTOR = dialect.op(
    "comdat_selector",
    "how the linker picks among the copies of a group of symbols",
    attributes={"sym_name": SymbolNameAttr, "comdat": keyword_attr(Comdat)},
    traits=[Symbol()],
    format="$sym_name $comdat attr-dict",
)


def _verify_selectors(op: Operation) -> None:
    for inner in op.body.ops:
        if inner.definition is not COMDAT_SELECTOR:
            raise inner.plain_error("only comdat selector symbols can appear in a comdat region")


COMDAT = dialect.op(
    "comdat",
    "a table of comdat selectors",
    attributes={"sym_name": SymbolNameAttr},
    regions={"body": OneBlock},
    traits=[NoTerminator, SingleBlock, NoRegionArguments, SymbolTable, Symbol()],
    format="$sym_name $body attr-dict",
    verify_regions=_verify_selectors,
)

LINKER_OPTIONS = dialect.op(
    "linker_options",
    "options for the linker",
    attributes={"options": StrArrayAttr},
    format="$options attr-dict",
    verify=verify_at_module_level,
)


def _verify_flags(op: Operation) -> None:
    verify_at_module_level(op)
    if not all(map(ModuleFlagAttr.is_instance, op["flags"].values)):
        raise op.error("expected a module flag attribute")


MODULE_FLAGS = dialect.op(
    "module_flags",
    "properties of the module, and how linking merges them",
    attributes={"flags": AnyArrayAttr},
    format="$flags attr-dict",
    verify=_verify_flags,
)


def _verify_attribute(op: Operation, name: str, value: Attribute) -> None:
    if name != "llvm.data_layout":
        return
    from pyopt.dialects.llvm.layout_string import find_problem

    if not isinstance(value, StringAttr):
        raise op.error(f"expected '{name}' to be a string attributes")
    if problem := find_problem(value.value):
        raise op.error(f"invalid data layout descriptor: {problem}")


dialect.verify_attribute = _verify_attribute
