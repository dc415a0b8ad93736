"""The grammars, and their tables: loaded from beside the grammar, or rebuilt if it has changed."""

from __future__ import annotations

import contextlib
import marshal
import os
from typing import Any, Final

# Entries of the action table. From FIRST_ACTION on, the low two bits are 0 to reduce, 1 to shift
# and 2 to shift and keep the token's text; the other bits are the rule or the next state.
ERROR: Final = 0
ACCEPT: Final = 1
FIRST_ACTION: Final = 4

# Raise this when `table_builder` changes what it writes.
_TABLE_FORMAT: Final = 3

_PACKAGE: Final = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def _grammar_folder() -> str:
    """Inside the package once it is built; beside it in a checkout."""
    packaged = os.path.join(_PACKAGE, "grammar")
    return packaged if os.path.isdir(packaged) else os.path.join(_PACKAGE, os.pardir, "grammar")


class Grammar:
    """`starts` are the rules, and `tokens` the terminals, that callers may ask for by themselves.

    `word` is the terminal for identifiers: no keyword matches just the start of one. Nor does any
    token match just the start of one of the `longer` terminals, where that may come next.
    """

    def __init__(
        self,
        name: str,
        starts: tuple[str, ...],
        word: str = "",
        tokens: tuple[str, ...] = (),
        longer: tuple[str, ...] = (),
    ) -> None:
        self.name = name
        self.starts = starts
        self.word = word
        self.tokens = tokens
        self.longer = longer

    def read(self) -> str:
        with open(os.path.join(_grammar_folder(), self.name + ".lark"), encoding="utf-8") as file:
            return file.read()

    def load_tables(self) -> dict[str, Any]:
        path = os.path.join(_grammar_folder(), self.name + ".tables")
        stamp = (_TABLE_FORMAT, self.read(), self.starts, self.word, self.tokens, self.longer)
        tables: dict[str, Any]
        with contextlib.suppress(OSError, EOFError, ValueError), open(path, "rb") as file:
            stored = marshal.loads(file.read())
            if stored[0] == stamp:
                tables = dict(stored[1])
                return tables
        from pyopt.syntax.table_builder import build_tables

        tables = build_tables(self)
        # Written whole, for the sake of other runs; a read-only install rebuilds each time.
        with contextlib.suppress(OSError):
            with open(f"{path}.{os.getpid()}", "wb") as partial:
                marshal.dump((stamp, tables), partial)
            os.replace(partial.name, path)
        return tables


MLIR: Final = Grammar(
    "mlir",
    (
        "file",
        "type",
        "function_type",
        "non_function_type",
        "attribute",
        "attribute_of_known_type",
        "dictionary",
        "region",
        "trailing_location",
        "affine_expr",
        "bare_affine_map",
        "opaque_body",
    ),
    "BARE_ID",
    ("BARE_ID", "VALUE_ID", "BLOCK_ID", "RESULT_NUMBER", "SYMBOL_ID", "STRING", "NUMBER"),
)
OP_FORMAT: Final = Grammar("op_format", ("format",), "NAME")
PIPELINE: Final = Grammar(
    "pipeline", ("pipeline", "options", "bracketed"), tokens=("PLAIN", "QUOTED")
)
LLVM_IR: Final = Grammar("llvm_ir", ("module", "type_body"), "WORD", ("WORD",), ("ATTACHED",))

ALL: Final = (MLIR, OP_FORMAT, PIPELINE, LLVM_IR)
