"""`--report`: one HTML page, with no scripts and no links out, about each pass of a run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from html import escape

from pyopt.cli.files import write_output
from pyopt.cli.highlight import diff_spans, ir_spans
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operations import Operation
from pyopt.ir.terms import PrintOptions, to_bytes
from pyopt.pipeline.changes import Change, Changes
from pyopt.pipeline.manager import PassCrash
from pyopt.pipeline.model import Pipeline, ScheduledPass

_STYLE = """
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 75rem; margin: 2rem auto; padding: 0 1rem }
h1, p { overflow-wrap: anywhere }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem }
pre { overflow: auto; max-height: 45rem; margin: .4rem 0; padding: .6rem; background: #8881 }
summary { cursor: pointer }
table { border-collapse: collapse }
th, td { padding: .2rem 1.2rem .2rem 0; border-bottom: 1px solid #8884; text-align: left }
.figure { text-align: right; font-variant-numeric: tabular-nums }
.added { background: #2a43 } .removed { background: #e333 }
.comment, .hunk { color: #888 } .op { font-weight: 600; color: light-dark(#05a, #7bf) }
.value { color: light-dark(#077, #5cc) } .symbol { color: light-dark(#829, #d9f) }
.type, .string { color: light-dark(#172, #7c7) }
.number, .attribute { color: light-dark(#950, #eb6) } .failed { color: light-dark(#c00, #f77) }
"""
# Larger text is not coloured, and starts folded: a browser is slow to lay out that much.
_LARGE = 200_000


def _pre(spans: Iterable[tuple[str, str]]) -> str:
    pieces = (
        f'<span class="{kind}">{escape(text)}</span>' if kind else escape(text)
        for text, kind in spans
    )
    return f"<pre>{''.join(pieces)}</pre>"


def _folded(summary: str, body: str, is_open: bool = False) -> str:
    return f"<details{' open' if is_open else ''}><summary>{summary}</summary>{body}</details>"


def _ir(summary: str, texts: Iterable[str]) -> str:
    text = "\n".join(texts)
    return _folded(summary, _pre(ir_spans(text) if len(text) < _LARGE else [(text, "")]))


def _row(number: int, scheduled: ScheduledPass, runs: list[Change]) -> str:
    marks = [line[0] for run in runs for line in run.diff]
    counters = ", ".join(f"{name}: {count}" for name, count in scheduled.statistics.items())
    failed = ' <strong class="failed">failed</strong>' if any(run.failed for run in runs) else ""
    return (
        f'<tr><td><a href="#pass-{number}">{number}. {escape(scheduled.brief())}</a>{failed}'
        f'<td class="figure">{1000 * sum(run.seconds for run in runs):.1f} ms'
        f'<td class="figure">+{marks.count("+")} &minus;{marks.count("-")}<td>{escape(counters)}'
    )


def _section(number: int, scheduled: ScheduledPass, runs: list[Change]) -> str:
    diff = "\n".join(line for run in runs if run.diff for line in (f"// {run.target}", *run.diff))
    changes = _folded("Changes", _pre(diff_spans(diff)), len(diff) < _LARGE)
    return (
        f'<h2 id="pass-{number}">{number}. {escape(scheduled.brief())}</h2>'
        + (changes if diff else "<p>No changes.</p>")
        + _ir("IR after the pass", (run.ir for run in runs))
    )


class Report(Changes):
    """A pass that runs on many ops, or on many parts of the input, gets one section."""

    def __init__(self, path: str, input_name: str, printing: PrintOptions) -> None:
        super().__init__(self._keep, printing)
        self.path = path
        self.input_name = input_name
        self.pipeline = ""
        self.inputs: list[str] = []
        self.errors: list[str] = []
        self.runs: dict[ScheduledPass, list[Change]] = {}

    def _keep(self, change: Change) -> None:
        self.runs.setdefault(change.scheduled, []).append(change)

    @contextmanager
    def around_phase(self, name: str) -> Iterator[None]:
        try:
            yield
        except (DiagnosticError, PassCrash) as error:
            self.errors.append(str(error))
            raise

    @contextmanager
    def around_run(self, pipeline: Pipeline, op: Operation) -> Iterator[None]:
        self.pipeline = pipeline.brief()
        self.inputs.append(op.to_text(self.printing))
        with self.around_phase("Passes"):
            yield

    def finish(self) -> None:
        numbered = [(number, *entry) for number, entry in enumerate(self.runs.items(), 1)]
        heading = f"pyopt: {escape(self.input_name)}"
        page = [
            '<!doctype html>\n<html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width">',
            f"<title>{heading}</title><style>{_STYLE}</style>",
            f"<h1>{heading}</h1><p><code>{escape(self.pipeline)}</code></p>",
            *(_pre([(error, "failed")]) for error in self.errors),
            '<table><tr><th>Pass<th class="figure">Time<th class="figure">Lines<th>Statistics',
            *(_row(*entry) for entry in numbered),
            "</table><h2>Input</h2>",
            _ir("IR before the first pass", self.inputs),
            *(_section(*entry) for entry in numbered),
            "</html>\n",
        ]
        write_output(self.path, to_bytes("\n".join(page)).decode("utf-8", "replace"))
