"""The `--mlir-print-ir-*` flags: IR before and after passes, to a stream or to a tree of files."""

from __future__ import annotations

import copy
import os
import re
from collections import Counter
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import symbol_name
from pyopt.ir.terms import PrintOptions
from pyopt.pipeline.instrument import Instrument
from pyopt.pipeline.manager import PassCrash, describe
from pyopt.pipeline.model import ScheduledPass
from pyopt.pipeline.titles import title
from pyopt.syntax.printer import print_op


def fingerprint(op: Operation) -> str:
    """A text that changes whenever the op does."""
    return print_op(
        op, PrintOptions(generic=True, debuginfo=True, local_scope=op.block is not None)
    )


def ancestry(op: Operation) -> list[Operation]:
    """The ops from the top one down to `op`."""
    chain = [op]
    while (parent := chain[-1].parent) is not None:
        chain.append(parent)
    return chain[::-1]


def _folder_name(op: Operation) -> str:
    name = f"{op.name.replace('.', '_')}_{symbol_name(op) or 'no-symbol-name'}"
    return re.sub(r"[/\\\0]", "_", name)[:200]


@dataclass
class IRDumps(Instrument):
    """`before` and `after` hold pass names, or are None for every pass.

    `write` is given each dump, with its path in a tree that has a folder for each op.
    """

    write: Callable[[str, str], None]
    printing: PrintOptions
    before: Container[str] | None = ()
    after: Container[str] | None = ()
    only_on_change: bool = False
    only_on_failure: bool = False
    module_scope: bool = False
    _counts: Counter[Operation] = field(default_factory=Counter, init=False)

    @contextmanager
    def around_pass(self, scheduled: ScheduledPass, op: Operation) -> Iterator[None]:
        name = scheduled.pass_.name
        if self.before is None or name in self.before:
            self._dump(f"Before {title(scheduled)}", name, op)
        wanted = self.after is None or name in self.after
        on_success = wanted and not self.only_on_failure
        original = fingerprint(op) if on_success and self.only_on_change else None
        try:
            yield
        except (DiagnosticError, PassCrash):
            if wanted or (self.only_on_failure and not self.after):
                self._dump(f"After {title(scheduled)} Failed", name, op)
            raise
        if on_success and (original is None or original != fingerprint(op)):
            self._dump(f"After {title(scheduled)}", name, op)

    def _dump(self, event: str, pass_name: str, op: Operation) -> None:
        chain = ancestry(op)
        shown = chain[0] if self.module_scope else op
        options = copy.copy(self.printing)
        options.local_scope |= shown is not chain[0]
        scope = f" ({describe(op)})" if self.module_scope else ""
        heading = f"// -----// IR Dump {event} ({pass_name}){scope} //----- //\n"
        # A file's name holds the latest number of each op around it, so that files sort by time.
        numbers = [max(self._counts[outer] - 1, 0) for outer in chain[:-1]]
        self._counts.update(outer for outer in chain[:-1] if not self._counts[outer])
        numbers.append(self._counts[op])
        self._counts[op] += 1
        file = "_".join([*map(str, numbers), pass_name]) + ".mlir"
        path = os.path.join(*map(_folder_name, chain), file)
        self.write(path, heading + print_op(shown, options) + "\n\n")
