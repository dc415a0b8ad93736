"""The interface by which a dialect lets calls be inlined.

A dialect adds an `Inlining` to `dialect.interfaces` in its module `inlining`, which is imported
when the inliner first asks. Without one, its calls stay, and so do calls of bodies with its ops.
"""

from __future__ import annotations

from pyopt.ir.blocks import Block
from pyopt.ir.builder import Builder
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import SymbolTables
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value

# A terminator that control never passes, so that it means the same in any function.
NeverReturns = Trait("NeverReturns")


class CallSite:
    """A call, the function that it resolves to, and the values for that function's arguments."""

    def __init__(
        self, call: Operation, callee: Operation, arguments: list[Value], symbols: SymbolTables
    ) -> None:
        self.call = call
        self.callee = callee
        self.arguments = arguments
        self.symbols = symbols


class Inlining:
    """By default the dialect's calls may be inlined and its ops may move, but not into its regions.

    `jump` is the op that its `ReturnLike` terminators become where a body has several blocks: one
    whose operands all go to its one successor. `hosts` lets bodies into its ops' regions.
    """

    def __init__(self, *, jump: OpDefinition | None = None, hosts: bool = False) -> None:
        self.jump = jump
        self.hosts = hosts

    def allows_call(self, site: CallSite) -> bool:
        """Asked of the call's dialect."""
        return True

    def allows_body(self, site: CallSite) -> bool:
        """Asked of the dialect of the op whose region holds the call."""
        return self.hosts

    def allows_op(self, op: Operation, host: OpDefinition) -> bool:
        """Asked for each op in the callee. `host` is the kind of op whose region holds the call."""
        return True

    def adapt(self, site: CallSite, blocks: list[Block], builder: Builder) -> None:
        """Lets the call's dialect edit the body, which is in no region yet and is its own to keep.

        The blocks still have their returns, and the first has the function's arguments, for which
        `site.arguments` will stand. `builder` puts ops ahead of the body.
        """


def inlining_of(definition: OpDefinition) -> Inlining | None:
    dialect = definition.dialect
    if dialect is None:
        return None
    dialect.load_extension("inlining")
    return dialect.interface(Inlining)
