"""The tree of attempts that `--debug-only=NAME` prints for a driver.

    //===-------------------------------------------===//
    Processing operation : 'cf.assert' {
      "cf.assert"(%0) <{msg = "ok"}> : (i1) -> ()

      * Pattern drop_true_assertion : 'cf.assert' {
        ** Erase   : 'cf.assert'
      } -> SUCCESS
    } -> SUCCESS : pattern applied
    //===-------------------------------------------===//

It shows no addresses, so two runs can be compared.
"""

from __future__ import annotations

import sys

from pyopt.ir.context import Context
from pyopt.ir.operations import Operation
from pyopt.ir.terms import PrintOptions

_RULE = "//===-------------------------------------------===//"
_OP_OPTIONS = PrintOptions(generic=True, local_scope=True, elide_if_larger=16)


class Trace:
    """Writes to stderr. Each `open` or `open_op` is ended by one `succeed` or `fail`."""

    def __init__(self) -> None:
        self._depth = 0
        # The depths at which an op's section is open.
        self._sections: list[int] = []

    def line(self, text: str = "") -> None:
        sys.stderr.write(f"{'  ' * self._depth}{text}\n" if text else "\n")

    def open(self, heading: str) -> None:
        self.line(heading + " {")
        self._depth += 1

    def open_op(self, activity: str, op: Operation) -> None:
        """Start the section of one op. `activity` is a word such as "Processing"."""
        self.line()
        self.line(_RULE)
        self._sections.append(self._depth)
        self.open(f"{activity} operation : '{op.name}'")
        if not op.regions:
            self.line(op.to_text(_OP_OPTIONS))

    def open_pattern(self, name: str, op: Operation) -> None:
        self.line()
        self.open(f"* Pattern {name} : '{op.name}'")

    def edit(self, kind: str, op: Operation) -> None:
        """Record an "Insert", "Replace", "Modify" or "Erase"."""
        self.line(f"** {kind:<8}: '{op.name}'")

    def succeed(self, reason: str = "") -> None:
        self._close("SUCCESS", reason)

    def fail(self, reason: str = "") -> None:
        self._close("FAILURE", reason)

    def _close(self, outcome: str, reason: str) -> None:
        self._depth -= 1
        self.line(f"}} -> {outcome} : {reason}" if reason else f"}} -> {outcome}")
        if self._sections and self._sections[-1] == self._depth:
            self._sections.pop()
            self.line(_RULE)


def trace_for(context: Context, name: str) -> Trace | None:
    """A trace if `context.state["debug-only"]`, a set of names, asks for this driver's."""
    return Trace() if name in context.state.get("debug-only", ()) else None
