"""Reads pipeline text and pass options, as `grammar/pipeline.lark` defines them."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError, nearest_name
from pyopt.ir.limits import MAX_NESTING, deeper_than
from pyopt.ir.locations import Source
from pyopt.pipeline.model import ANY, Pipeline, ScheduledPass
from pyopt.pipeline.passes import Option, Pass, PassRegistry
from pyopt.syntax import grammars
from pyopt.syntax.driver import Driver, Tables

BOOLEANS = {"": True, "true": True, "1": True, "false": False, "0": False}


class _Given(NamedTuple):
    name: str
    value: str
    offset: int


@cache
def _tables() -> Tables:
    return Tables(grammars.PIPELINE, _PipelineReader)


def _unwrap(text: str) -> str:
    """The text without the quotes or braces that enclose all of it."""
    if len(text) > 1 and text[0] + text[-1] in ('""', "''", "{}") and len(split_list(text)) == 1:
        return text[1:-1].strip()
    return text


def split_list(text: str) -> list[str]:
    """Split at the commas that are outside brackets and quotes."""
    items, start, depth, quote = [], 0, 0, ""
    for position, character in enumerate(text):
        if quote:
            quote = "" if character == quote else quote
        elif character in "\"'":
            quote = character
        elif character in "({[<":
            depth += 1
        elif character in ")}]>" and text[position - 1 : position + 1] != "->":
            depth -= 1
        elif character == "," and depth == 0:
            items.append(text[start:position].strip())
            start = position + 1
    return [*items, text[start:].strip()] if text else []


class _PipelineReader(Driver):
    def __init__(self, text: str, context: Context, registry: PassRegistry) -> None:
        source = Source("<pipeline>", text)
        context.sources[source.name] = source
        super().__init__(_tables(), source)
        self.context = context
        self.registry = registry
        self.offsets: dict[object, int] = {}
        self.depths: dict[object, int] = {}

    def read(self, start: str) -> Any:
        found = self.phrase(start)
        if self.here() < self.end:
            raise self.error(f"unexpected '{self.text[self.here()]}' in the pass pipeline")
        return found

    def syntax_error(self, expected: list[tuple[str, str, str]]) -> DiagnosticError:
        closers = [symbol for _, _, symbol in expected if symbol in (")", "}", "]", ">")]
        wanted = f"'{closers[0]}'" if closers else "the name of a pass or of an op"
        return self.error(f"expected {wanted} in the pass pipeline")

    def unknown(self, message: str, name: str, known: list[str], offset: int) -> DiagnosticError:
        near = nearest_name(name, known)
        return self.error(message + (f"; did you mean '{near}'?" if near else ""), offset)

    def on_nested(self, anchor: str, items: list[ScheduledPass | Pipeline]) -> Pipeline:
        if anchor != ANY:
            self.check_anchor(anchor)
        for item in items:
            wanted = item.pass_.anchor if isinstance(item, ScheduledPass) else ""
            if wanted and anchor not in (ANY, wanted):
                raise self.error(
                    f"Can't add pass '{item.spell().partition('{')[0]}' restricted to '{wanted}' "
                    f"on a PassManager intended to run on '{anchor}', did you intend to nest?",
                    self.offsets[item],
                )
        pipeline = Pipeline(anchor, items)
        self.depths[pipeline] = 1 + max((self.depths.get(item, 0) for item in items), default=0)
        if self.depths[pipeline] > MAX_NESTING:
            raise self.error(f"the pipeline nests {deeper_than()}", self.start)
        return pipeline

    def check_anchor(self, anchor: str) -> None:
        definition = self.context.definition(anchor)
        if definition.registered:
            return
        names = [definition.dialect_name] if definition.dialect else self.context.dialect_names()
        dialects = filter(None, map(self.context.dialect, names))
        known = [op.name for dialect in dialects for op in dialect.ops.values() if op.is_isolated]
        message = f"'{anchor}' does not refer to a registered operation"
        raise self.unknown(message, anchor, known, self.start)

    def on_named_pass(self, name: str, given: list[_Given] | None) -> ScheduledPass:
        pass_ = self.registry.get(name)
        if pass_ is None:
            message = f"'{name}' does not refer to a registered pass or pass pipeline"
            raise self.unknown(message, name, self.registry.names(), self.start)
        scheduled = self.schedule(pass_, given or [])
        self.offsets[scheduled] = self.start
        return scheduled

    def on_option(self, key: str) -> _Given:
        start = self.pos
        tokens = self.tables.tokens
        while key[-1] == "=" and self.here() == self.pos:
            if self.peek() in b"{([<":
                self.phrase("bracketed")
            elif not (self.token(tokens["PLAIN"]) or self.token(tokens["QUOTED"])):
                break
        return _Given(key.rstrip("="), self.text[start : self.pos], self.start)

    def schedule(self, pass_: Pass, given: list[_Given]) -> ScheduledPass:
        options: dict[str, Any] = {}
        for item in given:
            option = pass_.options.get(item.name)
            if option is None:
                message = f"no such option {item.name} for pass '{pass_.name}'"
                raise self.unknown(message, item.name, list(pass_.options), item.offset)
            value = self.convert(option, item)
            is_list = isinstance(value, tuple)
            options[item.name] = options.get(item.name, ()) + value if is_list else value
        return ScheduledPass(pass_, options)

    def convert(self, option: Option, item: _Given) -> Any:
        text = _unwrap(item.value)
        problem = f"'{text}' is an invalid value for option {option.name}"
        if isinstance(option.default, tuple):
            return tuple(map(_unwrap, split_list(text)))
        if isinstance(option.default, bool):
            if text.lower() not in BOOLEANS:
                raise self.error(f"{problem}: expected true or false", item.offset)
            return BOOLEANS[text.lower()]
        if isinstance(option.default, int):
            try:
                return int(text, 0)
            except ValueError:
                raise self.error(f"{problem}: expected an integer", item.offset) from None
        if option.choices and text not in option.choices and text != option.default:
            raise self.error(f"{problem}: expected {', '.join(option.choices)}", item.offset)
        return text


def parse_pipeline(text: str, context: Context, registry: PassRegistry) -> Pipeline:
    """A bare list of passes is anchored on whichever op it is run on."""
    items: list[ScheduledPass | Pipeline] = _PipelineReader(text, context, registry).read(
        "pipeline"
    )
    if len(items) == 1 and isinstance(items[0], Pipeline):
        return items[0]
    return Pipeline(ANY, items)


def pipeline_of_flags(
    flags: Sequence[tuple[Pass, str]], anchor: str, context: Context, registry: PassRegistry
) -> Pipeline:
    """One pass for each (pass, options text). One that needs another anchor is nested under it."""
    items: list[ScheduledPass | Pipeline] = []
    for pass_, text in flags:
        scheduled = ScheduledPass(pass_, {})
        if text:
            reader = _PipelineReader(text, context, registry)
            scheduled = reader.schedule(pass_, reader.read("options"))
        fits = pass_.anchor in ("", anchor)
        items.append(scheduled if fits else Pipeline(pass_.anchor, [scheduled]))
    return Pipeline(anchor, items)
