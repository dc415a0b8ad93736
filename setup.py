"""Builds the grammars' tables, and compiles the marked modules with mypyc.

An editable install, a machine with no C compiler, or PYOPT_COMPILE=0 gets the same source,
interpreted.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

MARKER = "# pyopt: compiled"
BUILD_TABLES = "from pyopt.syntax.grammars import ALL; [g.load_tables() for g in ALL]"


def can_compile() -> bool:
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl"
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    return has_headers and shutil.which(compiler.split()[0]) is not None


def extensions() -> list[Extension]:
    builds = {"bdist_wheel", "build", "build_ext"} & set(sys.argv)
    if not builds or os.environ.get("PYOPT_COMPILE") == "0" or not can_compile():
        return []
    from mypyc.build import mypycify

    sources = sorted(Path("pyopt").rglob("*.py"))
    modules = [str(path) for path in sources if MARKER in path.read_text("utf-8").splitlines()]
    found: list[Extension] = mypycify(
        modules,
        opt_level=os.environ.get("PYOPT_OPT_LEVEL", "2"),
        debug_level="0",
        multi_file=True,
        group_name="pyopt._compiled",
    )
    for extension in found:
        extension.include_dirs.append(os.path.join("build", "pyopt"))  # the group's headers
    return found


class BuildPython(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            target = Path(self.build_lib, "pyopt", "grammar")
            shutil.copytree(
                "grammar", target, ignore=shutil.ignore_patterns("*.tables"), dirs_exist_ok=True
            )
            subprocess.run(
                [sys.executable, "-B", "-c", BUILD_TABLES], cwd=self.build_lib, check=True
            )


class BuildExtensions(build_ext):
    """Compiles the C files of one extension side by side."""

    def build_extensions(self) -> None:
        compile_files = self.compiler.compile

        def compile_each(sources: list[str], **options: Any) -> list[str]:
            largest_first = sorted(sources, key=os.path.getsize, reverse=True)
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                built = pool.map(lambda source: compile_files([source], **options), largest_first)
                return [path for paths in built for path in paths]

        self.compiler.compile = compile_each
        super().build_extensions()


setup(ext_modules=extensions(), cmdclass={"build_py": BuildPython, "build_ext": BuildExtensions})
