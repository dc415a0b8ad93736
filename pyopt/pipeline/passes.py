"""A pass as a record: its name, options and function."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from pyopt.ir.entry_points import installed, load_installed
from pyopt.ir.operations import Operation

if TYPE_CHECKING:
    from pyopt.pipeline.manager import PassManager

_ENTRY_POINTS = "pyopt.passes"


class Option:
    """The default's type is the option's: bool, int, str, or a tuple for a list of strings."""

    def __init__(self, name: str, default: Any, help: str, choices: Sequence[str] = ()) -> None:
        self.name = name
        self.default = default
        self.help = help
        self.choices = choices


class PassRun:
    """What a pass is given beside its op. `run["option"]` is the value of an option."""

    def __init__(
        self, manager: PassManager, options: dict[str, Any], statistics: dict[str, int]
    ) -> None:
        self._manager = manager
        self.context = manager.context
        self.options = options
        self.statistics = statistics
        # A pass that sets this to False spares the op its verification.
        self.changed = True

    def __getitem__(self, name: str) -> Any:
        return self.options[name]

    def count(self, statistic: str, amount: int = 1) -> None:
        self.statistics[statistic] = self.statistics.get(statistic, 0) + amount

    def run_pipeline(self, text: str, op: Operation) -> None:
        """Run a pipeline, such as `cse` or `func.func(cse)`, on this pass's op or on one in it."""
        self._manager.run_text(text, op)


PassFunction = Callable[[Operation, PassRun], None]


class Pass:
    """`anchor` is the one kind of op that it runs on, or "" for any. A failing pass raises."""

    def __init__(
        self,
        name: str,
        summary: str,
        function: PassFunction,
        options: Sequence[Option] = (),
        statistics: dict[str, str] | None = None,
        anchor: str = "",
    ) -> None:
        self.name = name
        self.summary = summary
        self.function = function
        self.options = {option.name: option for option in options}
        self.statistics = statistics or {}
        self.anchor = anchor


def define_pass(
    name: str,
    summary: str,
    *,
    options: Sequence[Option] = (),
    statistics: dict[str, str] | None = None,
    anchor: str = "",
) -> Callable[[PassFunction], Pass]:
    """Decorates a pass's function. `statistics` maps each counter's name to its description."""
    return lambda function: Pass(name, summary, function, options, statistics, anchor)


def _builtin_modules() -> dict[str, str]:
    package = importlib.import_module("pyopt.passes")
    root = package.__path__[0]
    modules = {}
    for folder, subfolders, files in os.walk(root):
        subfolders[:] = [name for name in subfolders if name[0] != "_"]
        prefix = package.__name__ + folder[len(root) :].replace(os.sep, ".")
        for stem, extension in map(os.path.splitext, files):
            if extension == ".py" and stem[0] != "_":
                modules[stem.replace("_", "-")] = f"{prefix}.{stem}"
    return modules


class PassRegistry:
    """The passes by name. A built-in or installed one is imported when it is first asked for."""

    def __init__(self) -> None:
        # The module of each built-in pass.
        self.modules: dict[str, str] = _builtin_modules()
        self._loaded: dict[str, Pass] = {}

    def add(self, pass_: Pass) -> None:
        self._loaded[pass_.name] = pass_

    def names(self) -> list[str]:
        return sorted({*self.modules, *self._loaded, *installed(_ENTRY_POINTS)})

    def __contains__(self, name: str) -> bool:
        return name in self.modules or name in self._loaded or name in installed(_ENTRY_POINTS)

    def get(self, name: str) -> Pass | None:
        if name not in self._loaded and name in self.modules:
            module = importlib.import_module(self.modules[name])
            for item in vars(module).values():
                if isinstance(item, Pass):
                    self._loaded.setdefault(item.name, item)
        elif name not in self._loaded and name in installed(_ENTRY_POINTS):
            self._loaded[name] = load_installed(_ENTRY_POINTS, name, Pass)
        return self._loaded.get(name)

    def __getitem__(self, name: str) -> Pass:
        found = self.get(name)
        if found is None:
            raise KeyError(name)
        return found
