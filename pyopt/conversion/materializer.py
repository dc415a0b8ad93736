"""What stands for each value, and the casts that bridge a mismatch of types.

Every mismatch first gets a placeholder cast from `placeholder`, just after the definition of its
inputs. `finish` removes those that cancel or are dead, and builds the rest through the callbacks.

With rollback, the IR keeps its old values until the end, and `links` leads from a value to what
replaced it, and on to the latest cast of that. Without, values are replaced at once, and the way
to the new ones leads back through the placeholders.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.conversion.journal import ChangedEntry, ChangedUse, Created, Journal, Released, destroy
from pyopt.conversion.operands import Operands
from pyopt.conversion.type_converter import CannotConvert, TypeConverter
from pyopt.ir.attributes import StringAttr
from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS, Block
from pyopt.ir.builder import Builder
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.dominance import block_dominates
from pyopt.ir.locations import Location
from pyopt.ir.operations import NO_ATTRS, Operation
from pyopt.ir.signatures import have_types
from pyopt.ir.terms import Type
from pyopt.ir.traits import quote_types
from pyopt.ir.values import Value
from pyopt.rewrite.casts import Reconciliation


class Placeholder:
    """A target materialization of a value of the type `original`, or else a source one."""

    def __init__(
        self, op: Operation, converter: TypeConverter | None, original: Type | None
    ) -> None:
        self.op = op
        self.converter = converter
        self.original = original


def _key(values: list[Value]) -> object:
    return values[0] if len(values) == 1 else tuple(values)


def _is_later(value: Value, other: Value) -> bool:
    """Whether `value` is defined after `other`. One of the two dominates the other."""
    block, upper = value.parent_block, other.parent_block
    if block is None or upper is None:
        return upper is None
    if block is not upper:
        while block is not None and block.region is not upper.region:
            parent = block.parent
            block = None if parent is None else parent.block
        if block is None or block is upper or upper.is_entry:
            return block is not None
        return not block.is_entry and block_dominates(upper, block)
    if value.op is None or other.op is None:
        return other.op is None
    # Asking the block for the order would renumber it after every insertion.
    ahead: Operation | None = other.op
    behind: Operation | None = other.op
    while ahead is not None and behind is not None and behind is not value.op:
        if ahead is value.op:
            return True
        ahead, behind = ahead.next, behind.previous
    return behind is None


class Materializer:
    def __init__(self, cast: OpDefinition, journal: Journal, label_kinds: bool) -> None:
        self.cast = cast
        self.journal = journal
        self.label_kinds = label_kinds
        self.links: dict[object, list[Value]] = {}
        self.placeholders: dict[Operation, Placeholder] = {}
        # Without rollback: the placeholders made since the current pattern began.
        self.recent: list[Operation] = []

    def placeholder(
        self,
        inputs: list[Value],
        types: list[Type],
        loc: Location,
        converter: TypeConverter | None,
        original: Type | None,
        stand_in: Value | None,
    ) -> list[Value]:
        """Cast `inputs` to `types`. A cast of nothing is placed as a cast of `stand_in` is."""
        anchor = inputs[0] if inputs else stand_in
        assert anchor is not None
        for position in range(1, len(inputs)):
            if _is_later(inputs[position], anchor):
                anchor = inputs[position]
        block: Block | None = anchor.parent_block
        if block is None:
            raise CannotConvert("a value that needs a cast is defined in no block")
        attrs = NO_ATTRS
        if self.label_kinds:
            attrs = {"__kind__": StringAttr.get("source" if original is None else "target")}
        op = Operation(self.cast, inputs.copy(), types, attrs, NO_BLOCKS, NO_REGIONS, loc)
        block.insert(op, block.first if anchor.op is None else anchor.op.next)
        self.placeholders[op] = Placeholder(op, converter, original)
        if not self.journal.enabled:
            self.recent.append(op)
            return op.results
        self.journal.record(Created(op))
        self.journal.record(ChangedEntry(self.placeholders, op, None))
        if inputs:
            self.link(_key(inputs), op.results)
        return op.results

    def link(self, key: object, values: list[Value]) -> None:
        self.journal.record(ChangedEntry(self.links, key, self.links.get(key)))
        self.links[key] = values

    def drop_unused_recent(self) -> None:
        while self.recent:
            op = self.recent.pop()
            if not op.is_used:
                del self.placeholders[op]
                destroy(op)

    # Finding what stands for a value.

    def _is_cast(self, values: list[Value]) -> bool:
        """Whether these are other values under new types."""
        op = values[0].op
        if op is None or op.definition is not self.cast:
            return False
        return op in self.placeholders and bool(op.operands) and op.results == values

    def _equal(self, value: Value) -> Value | None:
        following = self.links.get(value)
        if following is None or len(following) != 1 or following[0].type is not value.type:
            return None
        return following[0]

    def _last_equal(self, value: Value) -> Value:
        """Pass the replacements that keep the type, and shorten their chain for the next time."""
        last = self._equal(value)
        if last is None:
            return value
        passed = [value]
        following = self._equal(last)
        while following is not None:
            passed.append(last)
            last, following = following, self._equal(following)
        for earlier in passed[:-1]:
            self.link(earlier, [last])
        return last

    def _follow(self, values: list[Value]) -> list[Value] | None:
        if self.journal.enabled:
            following = self.links.get(_key(values))
            if following is None or len(following) != 1:
                return following
            return [self._last_equal(following[0])]
        op = values[0].op
        return op.operands if op is not None and self._is_cast(values) else None

    def _step(self, values: list[Value]) -> list[Value] | None:
        if len(values) > 1:
            each: list[Value] = []
            for value in values:
                each.extend(self._follow([value]) or [value])
            if each != values:
                return each
        return self._follow(values)

    def find(self, value: Value, types: list[Type]) -> list[Value] | None:
        """The newest values of these types that stand for `value`."""
        found: list[Value] | None = None
        current: list[Value] | None = [value]
        while current is not None:
            if have_types(current, types):
                found = current
            current = self._step(current)
        return found

    def latest(self, value: Value, casts: bool) -> list[Value]:
        """The newest values that stand for `value`, with or without regard to casts of them."""
        found = [value]
        current = self._step(found)
        while current is not None:
            if casts or not self._is_cast(current):
                found = current
            current = self._step(current)
        return found

    def leads_to(self, start: Value, value: Value) -> bool:
        """Whether `value` stands for `start`, so that `start` cannot stand for it in turn."""
        if start is value or not (start in self.links or start.op in self.placeholders):
            return start is value
        current = self._step([start])
        while current is not None and value not in current:
            current = self._step(current)
        return current is not None

    def converted(
        self, value: Value, converter: TypeConverter | None, loc: Location
    ) -> list[Value]:
        """What stands for `value` in the converter's types. Raises `CannotConvert`."""
        if converter is None:
            return self.latest(value, False)
        answer = converter.answer(value.type, value)
        if answer.failure:
            raise CannotConvert(answer.failure)
        if not answer.types:
            return []
        found = self.find(value, answer.types)
        if found is None:
            inputs = self.latest(value, False)
            found = self.placeholder(inputs, answer.types, loc, converter, value.type, None)
        return found

    def _single(self, value: Value, converter: TypeConverter) -> Value | None:
        """`converted` for the usual case: a chain of single values that ends in the right type."""
        wanted = converter.answer(value.type, value).single
        following = self.links.get(value)
        while following is not None:
            if len(following) != 1:
                return None
            value = following[0]
            following = self.links.get(value)
            if following is not None:
                value = self._last_equal(value)
                following = self.links.get(value)
        return value if value.type is wanted else None

    def operands(self, op: Operation, converter: TypeConverter | None) -> Operands:
        flat: list[Value] = []
        if converter is not None and self.journal.enabled:
            for operand in op.operands:
                single = self._single(operand, converter)
                if single is None:
                    break
                flat.append(single)
        if len(flat) == len(op.operands):
            return Operands(op, flat, None)
        groups = [[value] for value in flat]
        for operand in op.operands[len(flat) :]:
            group = self.converted(operand, converter, op.loc)
            groups.append(group)
            flat.extend(group)
        return Operands(op, flat, groups)

    def restored(self, value: Value, values: list[Value], converter: TypeConverter | None) -> Value:
        """One value of the type of `value`, made of the `values` that replace it."""
        if len(values) == 1 and values[0].type is value.type:
            return values[0]
        return self.placeholder(values, [value.type], value.loc, converter, None, value)[0]

    def redirect(self, value: Value, replacement: Value) -> None:
        while value is not replacement and value.first_use is not None:
            self.journal.record(ChangedUse(value.first_use))
            value.first_use.set(replacement)

    # The final step.

    def finish(self, builder: Builder, build: bool, doomed: list[Operation]) -> None:
        """Resolve the placeholders, and add those that are done with to `doomed`."""
        casts = Reconciliation([op for op in self.placeholders if not op.erased], self.cast)
        for value, replacement in casts.replacements().items():
            self.redirect(value, replacement)
        live, dead = casts.split()
        self.release(dead)
        doomed.extend(dead)
        if build:
            for op in live:
                if self._build(builder, self.placeholders[op]):
                    self.release([op])
                    doomed.append(op)

    def release(self, ops: list[Operation]) -> None:
        """Stop these ops from counting as users."""
        self.journal.record(Released(ops))
        for op in ops:
            for use in op.uses:
                use.unlink()

    def _build(self, builder: Builder, placeholder: Placeholder) -> bool:
        op, converter = placeholder.op, placeholder.converter
        if converter is None:
            raise Unresolved(op, "the pattern that replaced the value has no type converter")
        builder.move_before(op)
        builder.loc = op.loc
        types = op.result_types
        values = converter.materialize(builder, types, op.operands.copy(), placeholder.original)
        if values is None:
            if converter.leave_casts:
                return False
            kind = "source" if placeholder.original is None else "target"
            raise Unresolved(op, f"no {kind} callback of the type converter builds this cast")
        if not have_types(values, types):
            given = quote_types([value.type for value in values])
            raise op.plain_error(f"a materialization gave ({given}) for ({quote_types(types)})")
        for result in op.results:
            self.redirect(result, values[result.index])
        return True


class Unresolved(Exception):
    """No callback builds this placeholder."""

    def __init__(self, op: Operation, reason: str) -> None:
        super().__init__()
        self.op = op
        self.reason = reason

    def error(self) -> DiagnosticError:
        op = self.op
        error = op.plain_error(
            f"failed to legalize unresolved materialization from ({quote_types(op.operand_types)}) "
            f"to ({quote_types(op.result_types)}) that remained live after conversion"
        )
        user = next(user for result in op.results for user in result.users())
        error.note(f"see existing live user here: {user.generic_text()}", user.loc)
        return error.hint(self.reason)
