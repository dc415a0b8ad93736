"""One run of the tool: split the input, then parse, transform and print each part."""

from __future__ import annotations

import re
import sys
from typing import Any

from pyopt.cli.files import read_source, write_output
from pyopt.cli.reporting import Reporter
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError, error_at
from pyopt.ir.locations import Source, unknown_loc
from pyopt.ir.operations import Operation
from pyopt.ir.terms import PrintOptions, to_bytes
from pyopt.pipeline.manager import PassManager
from pyopt.pipeline.model import ANY, Pipeline
from pyopt.pipeline.passes import PassRegistry
from pyopt.pipeline.text import parse_pipeline, pipeline_of_flags
from pyopt.syntax.parser import parse_source
from pyopt.syntax.printer import print_op


def _split(text: str, marker: str | None) -> list[tuple[int, int]]:
    """The start and end of each part. A marker that ends in a dash takes the dashes after it."""
    cuts = [0]
    if marker:
        for found in re.finditer(re.escape(marker) + ("-*" if marker[-1] == "-" else ""), text):
            cuts += found.span()
    cuts.append(len(text))
    return list(zip(cuts[::2], cuts[1::2], strict=True))


class Job:
    """`settings` holds the command's options, under click's names."""

    def __init__(self, settings: dict[str, Any], registry: PassRegistry) -> None:
        self.settings = settings
        self.registry = registry
        self.printing = PrintOptions(
            generic=settings["mlir_print_op_generic"],
            debuginfo=settings["mlir_print_debuginfo"],
            pretty_debuginfo=settings["mlir_pretty_debuginfo"],
            local_scope=settings["mlir_print_local_scope"],
            skip_regions=settings["mlir_print_skip_regions"],
            unique_ssa_ids=settings["mlir_print_unique_ssa_ids"],
            value_users=settings["mlir_print_value_users"],
            nameloc_as_prefix=settings["mlir_use_nameloc_as_prefix"],
            hex_if_larger=settings["mlir_print_elementsattrs_with_hex_if_larger"],
            elide_if_larger=settings["mlir_elide_elementsattrs_if_larger"],
            elide_resources_if_larger=settings["mlir_elide_resource_strings_if_larger"],
        )
        self.failed = False

    def new_context(self) -> Context:
        context = Context(allow_unregistered=self.settings["allow_unregistered_dialect"])
        context.on_diagnostic = self.reporter(context).report
        context.state["debug-only"] = set(filter(None, self.settings["debug_only"].split(",")))
        return context

    def reporter(self, context: Context) -> Reporter:
        show_op = self.settings["mlir_print_op_on_diagnostic"]
        return Reporter(context, show_op, self.printing.debuginfo)

    def run(self) -> int:
        """Returns the exit status."""
        settings = self.settings
        context = self.new_context()
        try:
            pipeline = self.pipeline(context)
            source = read_source(settings["input"])
            parts = _split(source.text, settings["split_input_file"])
            marker = settings["output_split_marker"] + "\n"
            output = marker.join([self.run_part(pipeline, source, *part) for part in parts])
            if not self.failed or settings["output"] == "-":
                write_output(settings["output"], to_bytes(output))
        except DiagnosticError as error:
            for diagnostic in error.diagnostics:
                context.emit(diagnostic)
            return 1
        return int(self.failed)

    def pipeline(self, context: Context) -> Pipeline:
        text, flags = self.settings["pass_pipeline"], self.settings["passes"]
        if text is not None and flags:
            message = "'-pass-pipeline' option can't be used with individual pass options"
            raise error_at(unknown_loc, message)
        if text is not None:
            pipeline = parse_pipeline(text, context, self.registry)
        else:
            anchor = ANY if self.settings["no_implicit_module"] else "builtin.module"
            pairs = [flag.partition("=")[::2] for flag in flags]
            named = [(self.registry[name], options) for name, options in pairs]
            pipeline = pipeline_of_flags(named, anchor, context, self.registry)
        if self.settings["dump_pass_pipeline"]:
            count = len(pipeline.items)
            print(f"Pass Manager with {count} passes:\n{pipeline.spell('')}\n", file=sys.stderr)
        return pipeline

    def run_part(self, pipeline: Pipeline, source: Source, start: int, end: int) -> str:
        """The output for one part of the input: nothing, if it fails."""
        context = self.new_context()
        mode = self.settings["verify_diagnostics"]
        expected = None
        if mode:
            from pyopt.testing.expected import ExpectedDiagnostics

            expected = ExpectedDiagnostics(source, start, end, mode == "only-expected")
            context.on_diagnostic = expected.see
        output = ""
        try:
            op = self.parse(context, source, start, end)
            if self.settings["verify_roundtrip"]:
                self.verify_roundtrip(op, context)
            manager = PassManager(context, self.registry, verify_each=self.settings["verify_each"])
            manager.run(pipeline, op)
            output = print_op(op, self.printing, context, verified=True) + "\n"
        except DiagnosticError as error:
            self.failed |= expected is None
            for diagnostic in error.diagnostics:
                context.emit(diagnostic)
        for failure in expected.failures() if expected else []:
            self.failed = True
            self.reporter(context).report(failure)
        return output

    def parse(self, context: Context, source: Source, start: int = 0, end: int = -1) -> Operation:
        implicit = not self.settings["no_implicit_module"]
        return parse_source(context, source, start, end, implicit_module=implicit)

    def verify_roundtrip(self, op: Operation, context: Context) -> None:
        """Both printed forms must parse back to the same IR."""
        exact = PrintOptions(generic=True, debuginfo=True)
        original = print_op(op, exact, context)
        for text in (original, print_op(op, PrintOptions(debuginfo=True), context, verified=True)):
            fresh = self.new_context()
            try:
                again = print_op(self.parse(fresh, Source("<roundtrip>", text)), exact, fresh)
            except DiagnosticError as error:
                raise op.error(f"failed to parse textual content back: {error}") from None
            if again != original:
                raise op.error(
                    "textual roundTrip testing roundtripped module differs from reference:\n"
                    f"<<<<<<Reference\n{original}\n=====\n{again}\n>>>>>roundtripped"
                )
