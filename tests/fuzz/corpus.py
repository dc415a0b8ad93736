"""The fuzzer's seeds: the lit tests cut into small pieces, and the formats of all dialects."""

import re
from pathlib import Path
from typing import NamedTuple

from pyopt.ir.cloning import ValueMap, clone_op
from pyopt.ir.context import Context, builtin_dialect_names
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.locations import Source
from pyopt.ir.symbols import symbol_name
from pyopt.ir.terms import PrintOptions
from pyopt.pipeline.model import ScheduledPass
from pyopt.pipeline.passes import PassRegistry
from pyopt.syntax.parser import parse_source
from pyopt.syntax.printer import print_op

LIT = Path(__file__).parents[1] / "lit"
# A block with more ops than this is cut into slices, so that a mutation has few places to miss.
SLICE = 6
LONGEST = 6000


class Seed(NamedTuple):
    text: str
    # The passes that its test runs, as pipeline text.
    passes: tuple[str, ...]
    is_valid: bool


def parse(text):
    """The module, and its context."""
    context = Context(allow_unregistered=True)
    return parse_source(context, Source("input", text)), context


def _parts(path, comment):
    text = path.read_text(encoding="utf-8", errors="surrogateescape")
    for part in re.split(rf"(?m)^(?://|{comment}) -----+$", text):
        part = re.sub(rf"(?m)^\s*(//|{comment}).*\n", "", part)
        if part.strip():
            yield part


def _passes_of(path, registry):
    runs = " ".join(re.findall(r"RUN: (.*)", path.read_text(encoding="utf-8", errors="replace")))
    flags = re.findall(r""" --([\w-]+)(?:=('[^']*'|"[^"]*"|\S+))?""", runs)
    found = [
        name + ("{" + options.strip("'\"") + "}" if options else "")
        for name, options in flags
        if name in registry.modules and name != "debug-import" and "test-conv" not in options
    ]
    return tuple(dict.fromkeys(found))


def _keep_only(ops, wanted):
    """Erase those of `ops` that `wanted` does not need."""
    symbols = {symbol_name(op): op for op in ops}
    kept, stack = set(), list(wanted)
    while stack:
        op = stack.pop()
        if op not in kept and op in ops:
            kept.add(op)
            for inner in op.walk():
                stack += [value.op for value in inner.operands]
                names = re.findall(r"@([\w$.]+)", str(inner.attrs))
                stack += [symbols.get(name) for name in names]
    for op in ops:
        if op not in kept:
            op.detach()


def _pieces(module):
    """A module for each function, or for each slice of a long one."""
    tops = module.body.ops if module.regions[0].first else []
    step = 1 if any(op.regions for op in tops) else 3
    for position in range(0, len(tops), step):
        piece = clone_op(module, ValueMap())
        ops = piece.body.ops
        _keep_only(ops, ops[position : position + step])
        regions = ops[position].regions
        size = len(regions[0].ops) if regions and regions[0].has_one_block else 0
        if size <= 2 * SLICE:
            yield piece
            continue
        for start in range(0, size - 1, SLICE):
            mapping = ValueMap()
            sliced = clone_op(piece, mapping)
            inner = mapping.blocks[regions[0].entry].ops
            _keep_only(inner, [*inner[start : start + SLICE], inner[-1]])
            yield sliced


def _mlir_seeds(registry):
    for path in sorted(LIT.rglob("*.mlir")):
        passes = _passes_of(path, registry)
        for part in _parts(path, "//"):
            try:
                module, context = parse(part)
            except DiagnosticError:
                yield Seed(part, passes, False)
                continue
            if len(part) < LONGEST // 4:
                yield Seed(part, passes, True)
            for piece in _pieces(module):
                text = print_op(piece, PrintOptions(debuginfo="loc(" in part), context)
                if not text.startswith('"builtin.module"') and '\n"builtin.module"' not in text:
                    yield Seed(text, passes, True)


class Corpus:
    def __init__(self):
        self.registry = registry = PassRegistry()
        self.passes = [name for name in sorted(registry.modules) if name != "debug-import"]
        self.mlir = [
            seed for seed in dict.fromkeys(_mlir_seeds(registry)) if len(seed.text) < LONGEST
        ]
        self.valid = [seed for seed in self.mlir if seed.is_valid]
        self.llvm = [part for path in sorted(LIT.rglob("*.ll")) for part in _parts(path, ";")]

        dialects = list(map(Context().dialect, builtin_dialect_names()))
        self.ops = [op for dialect in dialects for op in dialect.ops.values()]
        terms = [
            term for each in dialects for term in (*each.types.values(), *each.attributes.values())
        ]
        self.formats = list(
            {item.format: item for item in self.ops + terms if item.format}.values()
        )

        spelled = [ScheduledPass(registry[name], {}).spell() for name in self.passes]
        spelled += sorted({text for seed in self.mlir for text in seed.passes})
        self.pipelines = [
            shape.format(text)
            for text in spelled
            for shape in ("{}", "builtin.module({},func.func(cse))", "any(any({}),cse)")
        ]

        ops = [op for seed in self.valid for op in parse(seed.text)[0].walk()]
        self.types = list(
            dict.fromkeys(t for op in ops for t in op.operand_types + op.result_types)
        )
        self.attributes = list(dict.fromkeys(item for op in ops for item in op.attrs.items()))
        self.attributes_named = {}
        for name, value in self.attributes:
            self.attributes_named.setdefault(name, []).append(value)
