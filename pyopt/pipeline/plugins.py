"""Loads a Python file that declares dialects and passes."""

from __future__ import annotations

import importlib.util
import os
import sys

from pyopt.ir.diagnostics import error_at
from pyopt.ir.dialect import Dialect
from pyopt.ir.locations import unknown_loc
from pyopt.pipeline.passes import Pass


def load_plugin(path: str) -> tuple[list[Dialect], list[Pass]]:
    """The dialects and passes among the file's global names. Like a script, it can import the
    files beside it, and it runs once however often it is named."""
    full = os.path.abspath(path)
    problem = f"cannot load plugin '{path}': "
    if not os.path.isfile(full):
        raise error_at(unknown_loc, problem + "there is no such file")
    if not full.endswith(".py"):
        raise error_at(unknown_loc, problem + "a plugin is a Python file, named *.py")
    module = next((m for m in sys.modules.values() if getattr(m, "__file__", "") == full), None)
    if module is None:
        folder, name = os.path.split(full.removesuffix(".py"))
        sys.path.append(folder)
        # It keeps its own name, so that another plugin can import it, unless that name is taken.
        found = None if name in sys.modules or "." in name else importlib.util.find_spec(name)
        name = name if found and found.origin == full else f"pyopt_plugin_{len(sys.modules)}"
        spec = importlib.util.spec_from_file_location(name, full)
        assert spec is not None and spec.loader is not None
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    dialects = [item for item in vars(module).values() if isinstance(item, Dialect)]
    passes = [item for item in vars(module).values() if isinstance(item, Pass)]
    if not dialects and not passes:
        raise error_at(unknown_loc, problem + "it declares no dialect and no pass")
    return dialects, passes
