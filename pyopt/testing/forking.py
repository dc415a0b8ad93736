"""Runs a Python command in a fork of this process, which has already paid for the imports.

The command gets a process of its own, so nothing that it does can reach another test. The parent
loads only declarations, and never reads a test's IR.
"""

from __future__ import annotations

import contextlib
import functools
import importlib
import os
import pkgutil
import re
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.ir.terms import PrintOptions
from pyopt.pipeline.passes import PassRegistry
from pyopt.pipeline.text import parse_pipeline
from pyopt.syntax.op_format import op_format
from pyopt.syntax.parser import parse_source
from pyopt.syntax.printer import print_op

_WORD = re.compile(r"[a-z][\w.-]+")
_COMMAND_MODULES = ("pyopt.cli.command", "pyopt.testing.expected", "encodings.utf_8_sig")


@functools.cache
def _declarations() -> tuple[Context, PassRegistry]:
    context, registry = Context(), PassRegistry()
    for module in _COMMAND_MODULES:
        importlib.import_module(module)
    parse_pipeline("", context, registry)
    print_op(parse_source(context, Source("", "func.func @f() { return }")), PrintOptions())
    return context, registry


def preload(test_text: str) -> None:
    """Load the dialects, op formats and passes that a test names."""
    context, registry = _declarations()
    for word in set(_WORD.findall(test_text)):
        # A broken declaration is reported by the tests that use it, when they load it again.
        with contextlib.suppress(Exception):
            prefix, _, name = word.partition(".")
            dialect = context.dialect(prefix) if name else None
            if dialect is None:
                registry.get(word)
            elif name in dialect.ops and dialect.ops[name].format is not None:
                op_format(dialect.ops[name])


def _become(main: Callable[[], object], args: Sequence[str], env: Mapping[str, str]) -> NoReturn:
    status = 0
    try:
        # This also closes the pipe on which `Popen` waits for an exec, so the parent goes on.
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.environ.clear()
        os.environ.update(env)
        sys.argv = list(args)
        sys.stdin, sys.stdout, sys.stderr = (
            open(number, mode, encoding="utf-8", errors="surrogateescape", closefd=False)  # noqa: SIM115
            for number, mode in enumerate("rww")
        )
        main()
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException:
        traceback.print_exc()
        status = os.EX_SOFTWARE
    finally:
        with contextlib.suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(status)


class ForkingSubprocess:
    """Stands in for the `subprocess` module. `tools` maps commands to "module:function" names."""

    def __init__(self, tools: Mapping[str, str]) -> None:
        self.tools = tools

    def __getattr__(self, name: str) -> Any:
        return getattr(subprocess, name)

    def Popen(self, args: Sequence[str], **options: Any) -> subprocess.Popen[Any]:
        entry = self.tools.get(os.path.basename(args[0]))
        if entry is not None:
            main = pkgutil.resolve_name(entry)
            options["preexec_fn"] = functools.partial(_become, main, args, options["env"])
        return subprocess.Popen(args, **options)
