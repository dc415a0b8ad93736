"""Reads LLVM IR, with its debug info, into the llvm dialect.

The readers run `grammar/llvm_ir.lark` and fill in the `model`. `symbols` then builds the ops.
"""

from __future__ import annotations

from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.locations import Source, SourceOffset
from pyopt.ir.operations import Operation
from pyopt.ir.verifier import verify
from pyopt.llvm_import.model import Module
from pyopt.llvm_import.module_reader import read_module
from pyopt.llvm_import.symbols import ModuleBuilder

# The key of `Context.state` for the first module that was imported.
IMPORTED = "llvm-import.module"


def import_source(
    context: Context, source: Source, start: int = 0, end: int = -1, *, budget: int | None = None
) -> Operation:
    """The verified module for a file of LLVM IR, or for the part of it from `start` to `end`.

    `budget` is how many nodes of debug info may be translated before it turns compact. By default
    it grows with the input.
    """
    context.sources[source.name] = source
    context.dialect("llvm")
    module, pool = read_module(context, source, start, end)
    op = ModuleBuilder(context, module, pool, budget).build()
    try:
        verify(op, context)
    except DiagnosticError as error:
        _point_at_source(error, module)
        raise
    context.state.setdefault(IMPORTED, op)
    return op


def _point_at_source(error: DiagnosticError, module: Module) -> None:
    """An op's own location is that of its debug info, if any: the fault is in the LLVM IR."""
    offsets: dict[Operation | None, int] = {}
    for symbol in module.symbols:
        offsets[symbol.op] = symbol.offset
        for block in symbol.blocks:
            offsets |= {instruction.op: instruction.offset for instruction in block.instructions}
    offsets.pop(None, None)
    for diagnostic in error.diagnostics:
        op = diagnostic.op
        while op is not None and op not in offsets:
            op = op.parent
        diagnostic.loc = SourceOffset(module.source, offsets.get(op, 0))
