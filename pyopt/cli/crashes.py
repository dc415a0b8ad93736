"""Reports an exception that is no diagnostic: a fault in pyopt or in a plugin."""

from __future__ import annotations

import os
import sysconfig
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyopt
from pyopt.cli.reporting import Reporter
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import error_at
from pyopt.ir.locations import FileLoc, Location, Source, unknown_loc
from pyopt.ir.terms import from_bytes
from pyopt.pipeline.manager import PassCrash

# EX_SOFTWARE of <sysexits.h>.
INTERNAL_ERROR = 70


def _is_in_plugin(file: str) -> bool:
    """Compiled modules have relative paths. Installed packages may lie inside the library's."""
    is_library = file.startswith(sysconfig.get_path("stdlib")) and "-packages" not in file
    return (
        os.path.isabs(file) and not is_library and not Path(file).is_relative_to(pyopt.__path__[0])
    )


def _origin(error: BaseException, context: Context) -> tuple[Location, bool]:
    """The line to blame, and whether it is a plugin's: the innermost such, if any."""
    places = [
        (frame.filename, frame.lineno or 0, frame.colno or 0)
        for frame in traceback.extract_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 0, (error.offset or 1) - 1))
    in_plugin = [place for place in places if _is_in_plugin(place[0])]
    file, line, column = (in_plugin or places)[-1]
    if os.path.isfile(file):
        context.sources[file] = Source(file, from_bytes(Path(file).read_bytes()))
    return FileLoc.get(file, line, column + 1), bool(in_plugin)


def report_crash(error: Exception, context: Context, settings: Mapping[str, Any]) -> int:
    """Returns the exit status."""
    reporter = Reporter(context, settings)
    if isinstance(error, MemoryError):
        reporter.report(error_at(unknown_loc, "out of memory").diagnostics[0])
        return 1
    crash = error if isinstance(error, PassCrash) else None
    cause = error if crash is None or crash.__cause__ is None else crash.__cause__
    origin, in_plugin = _origin(cause, context)
    words = ["error in a plugin" if in_plugin else "internal error", str(crash or "")]
    words += [type(cause).__name__, cause.msg if isinstance(cause, SyntaxError) else str(cause)]
    loc = origin if crash is None else crash.op.loc
    report = error_at(loc, ": ".join(filter(None, words)))
    if crash is not None:
        report.note("raised here", origin)
    if crash is not None and not crash.diagnostics:
        flag = "--mlir-pass-pipeline-crash-reproducer=FILE"
        report.note(f"to write a reproducer, run again with {flag}", origin)
    elif crash is None and not in_plugin:
        report.note("to reproduce this, keep the input and the command line")
    if os.environ.get("PYOPT_TRACEBACK"):
        traceback.print_exception(cause)
    else:
        report.note("for Python's traceback, set PYOPT_TRACEBACK=1", origin)
    for diagnostic in report.diagnostics + (crash.diagnostics if crash else []):
        reporter.report(diagnostic)
    return INTERNAL_ERROR
