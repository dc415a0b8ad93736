"""Legalizes ops one by one: by folding, or by patterns whose output is legalized in turn.

Ops are visited parents first, and blocks from the entry on, depth first. An attempt counts only if
all that it creates or modifies can be legalized too; otherwise it is rolled back. It always ends:
a pattern is not applied to its own output unless it is `recursive`, and the depth is bounded.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable
from typing import Final

from pyopt.conversion.explanations import Attempts, legalization_error, record_casts
from pyopt.conversion.journal import Journal, Modified
from pyopt.conversion.materializer import Materializer
from pyopt.conversion.rewriter import ConversionRewriter
from pyopt.conversion.target import ILLEGAL, LEGAL, Marking, Target
from pyopt.conversion.type_converter import CannotConvert, TypeConverter
from pyopt.ir.blocks import Block
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import DiagnosticError, error_at
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, InvalidValue
from pyopt.ir.values import Value
from pyopt.ir.verifier import any_invalid
from pyopt.rewrite.folding import IN_PLACE, fold, materialize_all
from pyopt.rewrite.patterns import Pattern, PatternSet

# Patterns applied to the output of patterns, and folds of one op in place.
MAX_DEPTH: Final = 200
FOLDING_MODES: Final = ("never", "before-patterns", "after-patterns")

PatternSource = PatternSet | Callable[[str], PatternSet | None]


def patterns_for(source: PatternSource, definition: OpDefinition) -> list[Pattern]:
    patterns = source if isinstance(source, PatternSet) else source(definition.dialect_name)
    return [] if patterns is None else patterns.candidates(definition)


class _Candidate:
    def __init__(self, pattern: Pattern, converter: TypeConverter | None) -> None:
        self.pattern = pattern
        self.converter = converter
        self.active = False


class _Kind:
    """What is known about legalizing one kind of op."""

    def __init__(self, marking: Marking) -> None:
        self.marking = marking
        self.always_legal = marking.verdict == LEGAL and not marking.conditions
        self.candidates: list[_Candidate] | None = None


class Conversion:
    """A target and the patterns that lead to it. `name` is the pass's, for messages.

    A failure raises `DiagnosticError`, and with `rollback` leaves the IR as it was. Without
    `build_materializations`, the casts stay; `label_casts` marks each as "source" or "target".
    `skip_unreachable` leaves the blocks that cannot run as they are, as mlir-opt's passes do,
    unless an op in them is invalid once the rest is converted.
    """

    def __init__(
        self,
        context: Context,
        target: Target,
        *,
        name: str = "",
        rollback: bool = True,
        build_materializations: bool = True,
        label_casts: bool = False,
        folding: str = "before-patterns",
        skip_unreachable: bool = False,
        rewriter: Callable[[Context, Materializer], ConversionRewriter] = ConversionRewriter,
    ) -> None:
        if folding not in FOLDING_MODES:
            raise ValueError(f"folding must be one of {', '.join(FOLDING_MODES)}")
        self.context = context
        self.target = target
        self.name = name
        self.rollback = rollback
        self.build_materializations = build_materializations
        self.label_casts = label_casts
        self.folding = folding
        self.skip_unreachable = skip_unreachable
        self.rewriter = rewriter
        self.sources: list[tuple[PatternSource, TypeConverter | None]] = []

    def add(self, patterns: PatternSource, converter: TypeConverter | None = None) -> Conversion:
        """Add patterns `(op, operands, rewriter)`, whose operands are in the converter's types.

        A function in place of the set gives the patterns of a dialect, when its first op is met.
        """
        self.sources.append((patterns, converter))
        return self

    def partial(self, root: Operation) -> dict[Operation, Attempts]:
        """Convert what can be, and return the rest with the reasons. An illegal op is an error."""
        with _Legalizer(self, self.rollback) as legalizer:
            return legalizer.convert(root, False)

    def full(self, root: Operation) -> None:
        """Convert every op that is not legal, `root` included."""
        with _Legalizer(self, self.rollback) as legalizer:
            legalizer.convert(root, True)

    def analyze(self, root: Operation) -> list[Operation]:
        """The ops that are legal or could be made so. The IR is left as it is."""
        with _Legalizer(self, True) as legalizer:
            return legalizer.analyze(root)


class _Legalizer:
    def __init__(self, conversion: Conversion, rollback: bool) -> None:
        self.conversion = conversion
        self.target = conversion.target
        self.journal = Journal(rollback)
        cast = conversion.context.definition("builtin.unrealized_conversion_cast")
        self.materializer = Materializer(cast, self.journal, conversion.label_casts)
        self.rewriter = conversion.rewriter(conversion.context, self.materializer)
        self.trace = self.rewriter.trace
        self.folds_first = conversion.folding == "before-patterns"
        self.folds_last = conversion.folding == "after-patterns"
        self.kinds: dict[OpDefinition, _Kind] = {}
        self.candidates: dict[tuple[Pattern, TypeConverter | None], _Candidate] = {}
        # Those of the op that failed last.
        self.attempts: Attempts = []
        self.depth = 0
        self.skipped: list[Block] = []

    def __enter__(self) -> _Legalizer:
        self.rewriter.legalizer = self.legalize
        return self

    def __exit__(self, *error: object) -> None:
        # With the collector off, this cycle would keep the journal for good.
        self.rewriter.legalizer = None

    def convert(self, root: Operation, full: bool) -> dict[Operation, Attempts]:
        left: dict[Operation, Attempts] = {}
        try:
            skip = self.conversion.skip_unreachable
            self._legalize_all(self._ops_under([root], skip), full, left)
            unreached = self._ops_under([op for block in self.skipped for op in block.ops], False)
            if any_invalid([op for op in unreached if not self._is_gone(op)]):
                # There, a fold could take a value to where its definition does not dominate.
                self.folds_first = self.folds_last = False
                self._legalize_all(unreached, full, left)
            self.rewriter.created.clear()
            self.rewriter.commit(self.conversion.build_materializations)
        except BaseException:
            self.journal.rewind(0)
            raise
        casts = [op for op in self.materializer.placeholders if not op.erased]
        casts += [op for op in self.rewriter.created if op.definition is self.materializer.cast]
        record_casts(self.conversion.context, casts, self.conversion.name)
        return {op: attempts for op, attempts in left.items() if not op.erased}

    def _legalize_all(
        self, ops: list[Operation], full: bool, left: dict[Operation, Attempts]
    ) -> None:
        for op in ops:
            if not self.legalize(op):
                if full or self.target.judge(op) == ILLEGAL:
                    raise legalization_error(op, self.target, self.attempts, full)
                left[op] = self.attempts

    def analyze(self, root: Operation) -> list[Operation]:
        try:
            ops = self._ops_under([root], self.conversion.skip_unreachable)
            return [op for op in ops if self.legalize(op)]
        finally:
            self.journal.rewind(0)

    def _ops_under(self, roots: list[Operation], skip: bool) -> list[Operation]:
        found: list[Operation] = []
        stack = roots[::-1]
        while stack:
            op = stack.pop()
            found.append(op)
            if op.regions and not self.target.covers_nested(op):
                for region in reversed(op.regions):
                    blocks, others = region.split_by_reach()
                    (self.skipped if skip else blocks).extend(others)
                    for block in reversed(blocks):
                        inner = block.last
                        while inner is not None:
                            stack.append(inner)
                            inner = inner.previous
        return found

    def _kind(self, definition: OpDefinition) -> _Kind:
        kind = self.kinds.get(definition)
        if kind is None:
            kind = self.kinds[definition] = _Kind(self.target.marking(definition))
        return kind

    def _prepare(self, kind: _Kind, definition: OpDefinition) -> list[_Candidate]:
        """Collect the patterns of a kind of op, when the first needs them."""
        found: list[_Candidate] = []
        for source, converter in self.conversion.sources:
            for pattern in patterns_for(source, definition):
                new = _Candidate(pattern, converter)
                found.append(self.candidates.setdefault((pattern, converter), new))
        found.sort(key=_priority)
        kind.candidates = found
        return found

    def _is_gone(self, op: Operation) -> bool:
        return op.erased or op in self.rewriter.dead

    def legalize(self, op: Operation) -> bool:
        kind = self._kind(op.definition)
        trace = self.trace
        if trace is None and kind.always_legal:
            return True
        if self._is_gone(op):
            return True
        if trace is None:
            return bool(self._legalize(op, kind))
        trace.open_op("Legalizing", op)
        how = self._legalize(op, kind)
        if how:
            trace.succeed(how)
        else:
            trace.fail("no matched legalization pattern")
        return bool(how)

    def _legalize(self, op: Operation, kind: _Kind) -> str:
        """How the op was legalized, or "" if it was not."""
        if kind.marking.judge(op) == LEGAL:
            return "operation marked legal by the target"
        candidates = kind.candidates
        if candidates is None:
            candidates = self._prepare(kind, op.definition)
        if self.folds_first and self._fold(op, kind):
            return "operation was folded"
        attempts: Attempts | None = None
        for candidate in candidates:
            reason = self._apply(candidate, op)
            if reason is None:
                return "pattern applied"
            attempts = [*(attempts or []), (candidate.pattern.name, reason)]
        if self.folds_last and self._fold(op, kind):
            return "operation was folded"
        self.attempts = attempts or []
        return ""

    # Folding.

    def _fold(self, op: Operation, kind: _Kind) -> bool:
        """A fold in place is kept even if the op is still not legal after it."""
        if op.definition.is_constant:
            return False
        before = Modified(op)
        results = fold(op)
        if results is None:
            return False
        mark = self.journal.mark()
        self.journal.record(before)
        if self.trace is not None:
            self.trace.open("* Fold")
        rounds = 0
        while results is IN_PLACE and rounds < MAX_DEPTH:
            results = fold(op)
            rounds += 1
        if results is None or results is IN_PLACE:
            legal = kind.marking.judge(op) == LEGAL
            reason = None if legal else "the op changed in place, and is still not legal"
        else:
            reason = self._replace_folded(op, results)
            if reason is not None:
                self.journal.rewind(mark)
        self._close(reason)
        return reason is None

    def _replace_folded(self, op: Operation, results: list[Value | Attribute]) -> str | None:
        rewriter = self._begin(op, None)
        values = materialize_all(rewriter, op, results)
        if values is None:
            return "its dialect cannot build the constant"
        try:
            rewriter.replace(op, values)
        except CannotConvert as error:
            return str(error)
        return self._legalize_output(op, "fold")

    # Patterns.

    def _begin(self, op: Operation, converter: TypeConverter | None) -> ConversionRewriter:
        rewriter = self.rewriter
        rewriter.start_at(op)
        rewriter.root = op
        rewriter.current = converter
        rewriter.edit_count = 0
        rewriter.created.clear()
        rewriter.modified.clear()
        return rewriter

    def _apply(self, candidate: _Candidate, op: Operation) -> str | None:
        """Why the pattern did not legalize the op, or None if it did."""
        pattern = candidate.pattern
        if candidate.active and not pattern.recursive:
            return "it is already being applied"
        if self.depth >= MAX_DEPTH:
            return f"patterns are already nested {MAX_DEPTH} deep"
        if self.trace is not None:
            self.trace.open_pattern(pattern.name, op)
        mark = self.journal.mark()
        rewriter = self._begin(op, candidate.converter)
        self.depth += 1
        try:
            operands = self.materializer.operands(op, candidate.converter)
            reason = pattern.function(op, operands, rewriter)
        except (CannotConvert, InvalidValue) as error:
            reason = str(error)
        self.depth -= 1
        if not self.journal.enabled:
            self.materializer.drop_unused_recent()
            if reason is not None and rewriter.edit_count:
                raise _needs_rollback(op, pattern.name, reason)
        if reason is None and not rewriter.edit_count:
            reason = "it changed nothing"
        if reason is None:
            was_active, candidate.active = candidate.active, True
            reason = self._legalize_output(op, pattern.name)
            candidate.active = was_active
        if reason is not None:
            self.journal.rewind(mark)
        self._close(reason)
        return reason

    def _legalize_output(self, op: Operation, author: str) -> str | None:
        rewriter = self.rewriter
        output = rewriter.modified + rewriter.created
        modified = len(rewriter.modified)
        covered: Operation | None = None
        reason: str | None = None
        self.depth += 1
        for position in range(len(output)):
            new = output[position]
            if covered is not None and covered.contains(new):
                continue
            if not self.legalize(new):
                verb = "modified" if position < modified else "created"
                reason = f"it {verb} '{new.name}', which could not be legalized"
                break
            if new.regions and not new.erased and self.target.covers_nested(new):
                covered = new
        self.depth -= 1
        rewriter.created.clear()
        if reason is not None and not self.journal.enabled:
            raise _needs_rollback(op, author, reason)
        return reason

    def _close(self, reason: str | None) -> None:
        if self.trace is not None:
            if reason is None:
                self.trace.succeed()
            else:
                self.trace.fail(reason)


def _priority(candidate: _Candidate) -> tuple[int, bool]:
    return -candidate.pattern.benefit, not candidate.pattern.roots


def _needs_rollback(op: Operation, author: str, reason: str) -> DiagnosticError:
    message = f"'{author}' changed the IR and then failed on '{op.name}', and rollback is off"
    return error_at(op.loc, message).hint(reason)
