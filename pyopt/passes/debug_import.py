"""Brings LLVM IR, with its debug info, into the llvm dialect.

With `file`, that file's functions and globals join the module:

    llvm.func @twice(i32) -> i32      =>      llvm.func @twice(%x: i32) -> i32 { ... }

A definition replaces a declaration of the same type; any other clash of symbols is an error.

With no `file`, the pass stands for reading the input itself as LLVM IR. That happens before there
is an op to run on, so the command line does it when the pass comes first, and nothing is left here.
"""

from __future__ import annotations

from pyopt.ir.diagnostics import error_at
from pyopt.ir.locations import Source
from pyopt.ir.operations import Operation
from pyopt.ir.terms import from_bytes
from pyopt.pipeline.passes import Option, PassRun, define_pass


@define_pass(
    "debug-import",
    "Import LLVM IR, with its debug info",
    options=[Option("file", "", "Add this .ll file to the module, instead of reading the input")],
    anchor="builtin.module",
)
def debug_import(op: Operation, run: PassRun) -> None:
    # Listing the passes must not load the llvm dialect.
    from pyopt.llvm_import import IMPORTED, import_source

    path = run["file"]
    if not path:
        if op is not run.context.state.get(IMPORTED):
            message = "debug-import needs file=FILE, unless it comes first and the input is LLVM IR"
            raise error_at(op.loc, message)
        run.changed = False
        return
    from pyopt.llvm_import.linking import link

    try:
        with open(path, "rb") as file:
            source = Source(path, from_bytes(file.read()))
    except OSError as error:
        raise error_at(op.loc, f"cannot open input file '{path}': {error.strerror}") from None
    link(run.context, op, import_source(run.context, source), path)
