"""`Optimizer`: what the command line does, as methods."""

from __future__ import annotations

import os
from typing import Any

from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import Diagnostic, nearest_name
from pyopt.ir.dialect import Dialect
from pyopt.ir.locations import Source
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, PrintOptions, Type
from pyopt.ir.verifier import verify
from pyopt.pipeline.manager import PassManager
from pyopt.pipeline.passes import Pass, PassRegistry
from pyopt.pipeline.plugins import load_plugin
from pyopt.pipeline.text import parse_pipeline
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.syntax.parser import Parser, parse_source
from pyopt.syntax.printer import print_op


class Optimizer:
    """A context and the passes that can run in it. Errors are raised as `DiagnosticError`.

    `extensions` are dialects and passes to know beside the built-in and installed ones.
    """

    def __init__(self, *extensions: Dialect | Pass, allow_unregistered: bool = False) -> None:
        self.context = Context(allow_unregistered=allow_unregistered)
        self.passes = PassRegistry()
        self.add(*extensions)

    def add(self, *extensions: Dialect | Pass) -> None:
        for extension in extensions:
            if isinstance(extension, Dialect):
                self.context.add_dialect(extension)
            else:
                self.passes.add(extension)

    def load_plugin(self, path: str | os.PathLike[str]) -> None:
        dialects, passes = load_plugin(os.fspath(path))
        self.add(*dialects, *passes)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The warnings and remarks so far."""
        return self.context.diagnostics

    def parse(self, text: str, name: str = "<string>") -> Operation:
        """The verified module. `name` is the file name in its locations."""
        return parse_source(self.context, Source(name, text.removeprefix("\ufeff")))

    def parse_type(self, text: str) -> Type:
        found: Type = self._parse_phrase("type", text)
        return found

    def parse_attribute(self, text: str) -> Attribute:
        found: Attribute = self._parse_phrase("attribute", text)
        return found

    def _parse_phrase(self, kind: str, text: str) -> Any:
        parser = Parser(self.context, Source(f"<{kind}>", text))
        found = parser.type() if kind == "type" else parser.attribute()
        if parser.here() < parser.end:
            raise parser.error(f"unexpected text after the {kind}")
        return found

    def op(self, name: str) -> OpDefinition:
        """The definition of an op, such as "arith.addi", to build one or to compare with."""
        definition = self.context.definition(name)
        if definition.registered or self.context.allow_unregistered:
            return definition
        siblings = definition.dialect.ops.values() if definition.dialect else ()
        near = nearest_name(name, [other.name for other in siblings])
        raise LookupError(
            f"there is no op '{name}'" + (f"; did you mean '{near}'?" if near else "")
        )

    def verify(self, op: Operation) -> None:
        verify(op, self.context)

    def rewrite(self, op: Operation, patterns: PatternSet) -> bool:
        """Apply patterns and folds inside `op` until none applies. Returns whether that ended."""
        return apply_patterns(op, patterns, self.context)

    def run(self, op: Operation, pipeline: str) -> None:
        """Verify `op`, and run a pipeline on it, written as for `--pass-pipeline`."""
        parsed = parse_pipeline(pipeline, self.context, self.passes)
        self.verify(op)
        PassManager(self.context, self.passes).run(parsed, op)

    def to_text(self, op: Operation, options: PrintOptions | None = None) -> str:
        """Like `str(op)`, with options, and with the external resources of parsed files."""
        return print_op(op, options or PrintOptions(), self.context)
