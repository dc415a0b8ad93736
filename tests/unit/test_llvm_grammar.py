"""The table driver and Lark's own parser agree on LLVM IR."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

import pytest
from test_driver import plain

from pyopt.ir.locations import Source
from pyopt.syntax import grammars
from pyopt.syntax.driver import Driver, Tables
from pyopt.syntax.table_builder import load_lark

FOLDER = Path(__file__).parents[1] / "lit" / "Target" / "LLVMIR" / "Import"
SAMPLES = [path for path in sorted(FOLDER.glob("*.ll")) if path.stem != "import-failure"]

lark_parser = cache(load_lark)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_same_tree_as_lark(path):
    # The body of a named type is a phrase of its own, which an action asks for.
    parts = re.sub(r".* = type .*", "", path.read_text()).split("// -----")
    names = {rule[0] for rule in grammars.LLVM_IR.load_tables()["rules"]}
    actions = {f"on_{name}": lambda _, *items, name=name: (name, *items) for name in names}
    tables = Tables(grammars.LLVM_IR, type("Actions", (), actions))
    for text in parts:
        driver = Driver(tables, Source("sample", text))
        expected = lark_parser(grammars.LLVM_IR).parse(text, start="module")
        assert driver.phrase("module") == plain(expected)
