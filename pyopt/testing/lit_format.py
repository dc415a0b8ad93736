"""The lit test format: lit's own shell, with pyopt's commands forked rather than started anew."""

from __future__ import annotations

import atexit
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import lit.Test
import lit.TestRunner
from lit.formats import ShTest

from pyopt.ir.terms import from_bytes
from pyopt.testing.forking import ForkingSubprocess, preload
from pyopt.testing.tools import OUTER_PATH, TOOLS, find_llvm_tool, write_scripts

FILECHECKS = ("auto", "llvm", "python")


@contextmanager
def _forking(tools: Mapping[str, str]) -> Iterator[None]:
    """lit has no hook for starting a command, so its runner is lent another `subprocess`."""
    original, lit.TestRunner.subprocess = lit.TestRunner.subprocess, ForkingSubprocess(tools)
    try:
        yield
    finally:
        lit.TestRunner.subprocess = original


class PyoptTest(ShTest):  # type: ignore[misc]
    """Use it in a `lit.cfg.py` as `config.test_format = PyoptTest()`.

    It reads two lit parameters: `filecheck` (auto, llvm or python) and `update`.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.scripts = Path(tempfile.mkdtemp(prefix="pyopt-test-"))
        atexit.register(shutil.rmtree, self.scripts, ignore_errors=True)
        write_scripts(self.scripts)

    def execute(self, test: Any, lit_config: Any) -> Any:
        config = test.config
        choice = lit_config.params.get("filecheck", "auto")
        path = config.environment.get(OUTER_PATH, config.environment["PATH"])
        try:
            llvm = self._llvm_filecheck(choice, path)
        except LookupError as error:
            return lit.Test.Result(lit.Test.UNRESOLVED, f"{error}\n")
        folders = [str(folder) for folder in (llvm, self.scripts, path) if folder]
        config.environment |= {"PATH": os.pathsep.join(folders), OUTER_PATH: path}
        tools = {name: entry for name, entry in TOOLS.items() if not llvm or name != "FileCheck"}
        source = Path(test.getSourcePath())
        preload(from_bytes(source.read_bytes()))

        def run(replaced: Mapping[str, str]) -> Any:
            with _forking({**tools, **replaced}):
                return ShTest.execute(self, test, lit_config)

        if "update" in lit_config.params:
            from pyopt.testing.update import update_test

            return update_test(source, config.environment, run)
        return run({})

    def _llvm_filecheck(self, choice: str, path: str) -> Path | None:
        """A folder that holds just LLVM's FileCheck, under that name."""
        if choice not in FILECHECKS:
            raise LookupError(f"filecheck is one of {', '.join(FILECHECKS)}, not '{choice}'")
        if choice == "python":
            return None
        folder = self.scripts / f"llvm-{os.getpid()}-{hash(path)}"
        if not folder.exists():
            folder.mkdir()
            if found := find_llvm_tool("FileCheck", path):
                (folder / "FileCheck").symlink_to(found)
        if (folder / "FileCheck").exists():
            return folder
        if choice == "llvm":
            raise LookupError("LLVM's FileCheck was asked for, but is not on PATH")
        return None
