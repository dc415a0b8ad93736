"""`pyopt-test --update`: records what FileCheck would be given, and rewrites the checks."""

from __future__ import annotations

import json
import os
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import lit.Test

from pyopt.ir.terms import from_bytes, to_bytes
from pyopt.testing.checks import after_run_lines, with_checks, without_checks
from pyopt.testing.directives import CannotJudge, parse_options
from pyopt.testing.filecheck import read_text

_LOG = "PYOPT_FILECHECK_LOG"

Runner = Callable[[Mapping[str, str]], Any]


def record() -> None:
    """Stands in for FileCheck: logs its check file, prefixes and input."""
    options, _ = parse_options(sys.argv[1:])
    prefixes = options.check_prefixes or ["CHECK"]
    entry = [os.path.realpath(options.check_file), prefixes, read_text(options.input_file)]
    with open(os.environ[_LOG], "a", encoding="ascii") as log:
        print(json.dumps(entry), file=log)


def _outputs(calls: list[tuple[list[str], str]]) -> dict[str, str]:
    """Gives each call's output to its first prefix that no call with other output shares."""
    chosen: dict[str, str] = {}
    for prefixes, output in calls:
        shared = {name for names, other in calls if other != output for name in names}
        own = [name for name in prefixes if name not in shared]
        if not own:
            raise CannotJudge(
                f"RUN lines that use the prefix {prefixes[0]} give different output: "
                "give each a --check-prefix of its own"
            )
        if not chosen.keys() & own:
            chosen[own[0]] = output
    return chosen


def _rewrite(source: Path, calls: list[tuple[list[str], str]]) -> bool:
    """Returns whether the file has changed."""
    old = from_bytes(source.read_bytes())
    newline = "\r\n" if "\r\n" in old else "\n"
    comment = ";" if source.suffix == ".ll" else "//"
    outputs = _outputs(calls)
    used = {prefix for prefixes, _ in calls for prefix in prefixes}
    lines = without_checks(old.split(newline), used, comment)
    for prefix, output in outputs.items():
        lines = with_checks(lines, output, prefix, comment, str(source))
    for prefix in sorted(used - outputs.keys()):
        # FileCheck refuses a prefix that has no lines, so it gets one that always holds.
        lines.insert(after_run_lines(lines), f"{comment} {prefix}-DAG: " + "{{^}}")
    new = newline.join(lines)
    if new != old:
        source.write_bytes(to_bytes(new))
    return new != old


def _record_and_rewrite(source: Path, environment: dict[str, str], run: Runner) -> Any:
    # New checks move the input's lines, and the output may quote line numbers: hence two rounds.
    for _ in range(2):
        with tempfile.NamedTemporaryFile("r", encoding="ascii") as log:
            environment[_LOG] = log.name
            result = run({"FileCheck": f"{__name__}:record"})
            entries = [json.loads(line) for line in log]
        if result.code is not lit.Test.PASS:
            return result
        calls = [(names, text) for path, names, text in entries if source.samefile(path)]
        if not calls or not _rewrite(source, calls):
            break
    return run({})


def update_test(source: Path, environment: dict[str, str], run: Runner) -> Any:
    """`run` runs the test with some tools replaced. A test that does not then pass is restored."""
    original = source.read_bytes()
    try:
        result = _record_and_rewrite(source, environment, run)
    except CannotJudge as error:
        result = lit.Test.Result(lit.Test.UNRESOLVED, f"cannot update {source}: {error}\n")
    if result.code is not lit.Test.PASS and source.read_bytes() != original:
        source.write_bytes(original)
        result.output += "The test did not pass with new CHECK lines, so it keeps its old ones.\n"
    return result
