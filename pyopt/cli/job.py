"""One run of the tool: split the input, then parse, transform and print each part."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from typing import Any

from pyopt.cli.files import read_source, write_output
from pyopt.cli.instruments import instruments, listed, shown, writes_as_it_runs
from pyopt.cli.options import DRIVERS
from pyopt.cli.reporting import Reporter
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, error_at
from pyopt.ir.dialect import Dialect
from pyopt.ir.locations import Source, unknown_loc
from pyopt.ir.operations import Operation
from pyopt.ir.terms import PrintOptions
from pyopt.pipeline.instrument import Instrument
from pyopt.pipeline.manager import PassManager, watched
from pyopt.pipeline.model import Pipeline, ScheduledPass
from pyopt.pipeline.passes import PassRegistry
from pyopt.pipeline.text import parse_pipeline, pipeline_of_flags
from pyopt.syntax.parser import parse_source
from pyopt.syntax.printer import print_op


def _split(source: Source, marker: str | None, context: Context) -> list[tuple[int, int]]:
    """The start and end of each part. A marker that ends in a dash takes the dashes after it."""
    cuts = [0]
    if marker:
        whole = re.escape(marker) + ("-*" if marker[-1] == "-" else "")
        nearly = re.escape(marker[:-2] or marker)
        for found in re.finditer(f"({whole})|{nearly}", source.text):
            if found[1]:
                cuts += found.span()
            else:
                loc = source.locate(found.end())
                context.emit(Diagnostic("warning", loc, "near miss with file split marker"))
    cuts.append(len(source.text))
    return list(zip(cuts[::2], cuts[1::2], strict=True))


def _starts_with_import(pipeline: Pipeline) -> bool:
    first = pipeline.items[0] if pipeline.items else None
    if not isinstance(first, ScheduledPass):
        return False
    return first.pass_.name == "debug-import" and not first.options["file"]


class Job:
    """`settings` holds the command's options, under click's names."""

    def __init__(
        self, settings: dict[str, Any], registry: PassRegistry, dialects: Sequence[Dialect]
    ) -> None:
        self.settings = settings
        self.registry = registry
        self.dialects = dialects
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
        self.traced = listed(settings, "debug_only", lambda: DRIVERS)
        self.instruments = list(instruments(settings, registry, self.printing))
        self.pipelines: dict[str, Pipeline] = {}
        self.reads_llvm_ir = settings["import_llvm"] or settings["input"].endswith(".ll")
        self.status = 0

    def new_context(self) -> Context:
        context = Context(allow_unregistered=self.settings["allow_unregistered_dialect"])
        context.on_diagnostic = Reporter(context, self.settings).report
        context.state["debug-only"] = self.traced
        for dialect in self.dialects:
            context.add_dialect(dialect)
        return context

    def run(self) -> int:
        """Returns the exit status."""
        context = self.new_context()
        try:
            # A mistake in the pipeline is reported once, and before waiting for any input.
            self.reads_llvm_ir |= _starts_with_import(self.pipeline("builtin.module", context))
            self.run_parts(read_source(self.settings["input"]), context)
        except DiagnosticError as error:
            for diagnostic in error.diagnostics:
                context.emit(diagnostic)
            return self.status or 1
        return self.status

    def run_parts(self, source: Source, context: Context) -> None:
        settings = self.settings
        context.sources[source.name] = source
        parts = _split(source, settings["split_input_file"], context)
        if sys.stderr.isatty() and not writes_as_it_runs(settings):
            from pyopt.cli.terminal import ProgressBar

            self.instruments.insert(0, ProgressBar(len(source.text), len(parts)))
        marker = settings["output_split_marker"] + "\n"
        output = marker.join([self.run_part(source, *part) for part in parts])
        for instrument in self.instruments:
            instrument.finish()
        if settings["output"] == "-":
            write_output("-", shown(output, sys.stdout))
        elif not self.status:
            write_output(settings["output"], output)

    def pipeline(self, top: str, context: Context) -> Pipeline:
        """The pipeline that the flags give, for a top op of that name."""
        if top in self.pipelines:
            return self.pipelines[top]
        text, flags = self.settings["pass_pipeline"], self.settings["passes"]
        if text is not None and flags:
            message = "'-pass-pipeline' option can't be used with individual pass options"
            raise error_at(unknown_loc, message)
        if text is not None:
            pipeline = parse_pipeline(text, context, self.registry)
        else:
            named = [(self.registry[name], options) for name, options in flags]
            pipeline = pipeline_of_flags(named, top, context, self.registry)
        self.pipelines[top] = pipeline
        return pipeline

    def run_part(self, source: Source, start: int, end: int) -> str:
        """The output for one part of the input: nothing, if it fails."""
        context = self.new_context()
        report = context.on_diagnostic
        mode = self.settings["verify_diagnostics"]
        expected = None
        if mode:
            from pyopt.testing.expected import ExpectedDiagnostics

            expected = ExpectedDiagnostics(source, start, end, mode == "only-expected")
            context.on_diagnostic = expected.see
        output = ""
        try:
            with watched(self.instruments, lambda each: each.around_phase("Parser")):
                op = self.read(context, source, start, end)
            if self.settings["verify_roundtrip"]:
                self.verify_roundtrip(op, context)
            self.transform(op, context)
            with watched(self.instruments, lambda each: each.around_phase("Output")):
                output = print_op(op, self.printing, context, verified=True)
            # mlir-opt ends with a blank line, and mlir-translate does not.
            output += "" if self.reads_llvm_ir else "\n"
        except DiagnosticError as error:
            self.status = max(self.status, int(expected is None))
            for diagnostic in error.diagnostics:
                context.emit(diagnostic)
        except Exception as error:
            from pyopt.cli.crashes import report_crash

            self.status = max(self.status, report_crash(error, context, self.settings))
            return ""
        for failure in expected.failures() if expected else []:
            self.status = max(self.status, 1)
            report(failure)
        return output

    def transform(self, op: Operation, context: Context) -> None:
        settings = self.settings
        pipeline, verify_each = self.pipeline(op.name, context), settings["verify_each"]
        watchers: list[Instrument] = self.instruments
        if settings["run_reproducer"]:
            from pyopt.pipeline.reproducers import take_reproducer

            text, verify_each = take_reproducer(context, op)
            saved = parse_pipeline(text, context, self.registry)
            pipeline = Pipeline(saved.anchor, saved.items + pipeline.items)
        always = settings["mlir_generate_reproducer"]
        on_failure = settings["mlir_pass_pipeline_crash_reproducer"]
        if always or on_failure:
            from pyopt.pipeline.reproducers import Reproducers

            reproducers = Reproducers(
                write_output,
                context,
                self.printing,
                verify_each=verify_each,
                always=always,
                on_failure=on_failure,
                local=settings["mlir_pass_pipeline_local_reproducer"],
            )
            watchers = [reproducers, *watchers]
        if settings["dump_pass_pipeline"]:
            count = len(pipeline.items)
            print(f"Pass Manager with {count} passes:\n{pipeline.spell('')}\n", file=sys.stderr)
        manager = PassManager(context, self.registry, verify_each=verify_each, instruments=watchers)
        manager.run(pipeline, op)

    def read(self, context: Context, source: Source, start: int, end: int) -> Operation:
        if not self.reads_llvm_ir:
            return self.parse(context, source, start, end)
        from pyopt.llvm_import import import_source

        return import_source(context, source, start, end)

    def parse(self, context: Context, source: Source, start: int = 0, end: int = -1) -> Operation:
        implicit = not self.settings["no_implicit_module"]
        return parse_source(context, source, start, end, implicit_module=implicit)

    def verify_roundtrip(self, op: Operation, context: Context) -> None:
        """Both forms must parse, and print as they did. The custom one omits some locations."""
        for options in (PrintOptions(generic=True, debuginfo=True), PrintOptions()):
            original, fresh = print_op(op, options, context, verified=True), self.new_context()
            try:
                parsed = self.parse(fresh, Source("<roundtrip>", original))
                again = print_op(parsed, options, fresh, verified=True)
            except DiagnosticError as error:
                raise op.error(f"failed to parse textual content back: {error}") from None
            if again != original:
                raise op.error(
                    "textual roundTrip testing roundtripped module differs from reference:\n"
                    f"<<<<<<Reference\n{original}\n=====\n{again}\n>>>>>roundtripped"
                )
