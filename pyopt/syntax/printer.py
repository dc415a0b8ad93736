"""Prints ops, blocks and whole files."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable
from typing import Final, cast

from pyopt.ir.attributes import write_entries
from pyopt.ir.blocks import Block, Region
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError, error_at
from pyopt.ir.elements import DenseResourceAttr
from pyopt.ir.limits import MAX_EXPANSION
from pyopt.ir.operations import Operation
from pyopt.ir.terms import (
    BODY,
    UNALIASED,
    PrintOptions,
    Reference,
    Term,
    keyword_or_string,
)
from pyopt.ir.values import Value
from pyopt.ir.verifier import verify
from pyopt.syntax.naming import Namer
from pyopt.syntax.op_format import op_format
from pyopt.syntax.op_printer import OpPrinter

_CHUNK_PIECES: Final = 4096
_NO_NAMES: Final[list[str]] = []


class Printer(OpPrinter):
    def __init__(self, options: PrintOptions, generic: bool, with_aliases: bool) -> None:
        super().__init__(options, with_aliases)
        self.generic = generic
        self.namer = Namer(options, generic)
        self.default_dialect = "builtin"
        self.settled: list[object] = []
        self.opaque_properties: list[Term] = []

    def operation(self, op: Operation) -> None:
        options = self.options
        loc = self._mention_location(op)
        if op.results:
            self._result_names(op.results)
        self._custom_or_generic(op)
        if loc is not None:
            self.write(" " if options.pretty_debuginfo else " loc(")
            self.place(loc)
            self.write("" if options.pretty_debuginfo else ")")
        if options.value_users:
            self._users_comment(op)

    def bare_op(self, op: Operation) -> None:
        self._mention_location(op)
        self._custom_or_generic(op)

    def _mention_location(self, op: Operation) -> Reference | None:
        if not self.options.debuginfo:
            return None
        mode = UNALIASED if self.options.pretty_debuginfo else BODY
        reference = self.mention(op.loc.resolved(), mode)
        reference.deferred = True
        return reference

    def _custom_or_generic(self, op: Operation) -> None:
        definition = op.definition
        custom = definition.print
        if self.generic or not _has_custom_form(op):
            self.generic_op(op)
            return
        short = definition.short_name
        bare = self.default_dialect == definition.dialect_name and "." not in short
        self.write(short if bare else definition.name)
        if custom is not None:
            custom(self, op)
        else:
            op_format(definition).print(self, op)

    def _result_names(self, results: list[Value]) -> None:
        if len(results) == 1:
            self.value(results[0])
        else:
            counts: dict[str, int] = {}
            for value in results:
                name = value.name.partition("#")[0]
                counts[name] = counts.get(name, 0) + 1
            groups = [f"{name}:{count}" if count > 1 else name for name, count in counts.items()]
            self.write(", ".join(groups))
        self.write(" = ")

    def generic_op(self, op: Operation) -> None:
        definition, attrs = op.definition, op.attrs
        self.write(definition.quoted_name)
        self.write("(")
        self.values(op.operands)
        self.write(")")
        if op.successors:
            for position, block in enumerate(op.successors):
                self.write(", " if position else "[")
                self.successor(block)
            self.write("]")
        # Aliases are claimed by the regions first, then the types, then all the attributes.
        names = _NO_NAMES
        inherent = _NO_NAMES
        if attrs:
            names = list(attrs)
            names.sort()
            inherent = [name for name in names if name in definition.inherent]
        claimed = len(self.mentions)
        if inherent or op.properties is not None:
            self.write(" <")
            if op.properties is not None:
                self.term(op.properties)
                self.opaque_properties.append(op.properties)
            else:
                write_entries(self, attrs, inherent)
            self.write(">")
            self.unmention(claimed)
        if op.regions:
            for position, region in enumerate(op.regions):
                self.write(", " if position else " (")
                self.region(region, True, True, True)
            self.write(")")
        if len(inherent) < len(names):
            claimed = len(self.mentions)
            self.dictionary(attrs, definition.inherent)
            self.unmention(claimed)
        self.write(" : ")
        self.signature(op)
        for name in names:
            if not attrs[name].text:
                self.mention(attrs[name])

    def region(
        self,
        region: Region,
        entry_arguments: bool = True,
        terminators: bool = True,
        empty_block: bool = False,
    ) -> None:
        if self.options.skip_regions:
            self.write("{...}")
            return
        self.write("{")
        outer_dialect = self.default_dialect
        self.default_dialect = "" if region.op is None else region.op.definition.default_dialect
        block = region.first
        while block is not None:
            is_entry = block.previous is None
            labelled = (empty_block and block.first is None) or (
                entry_arguments and block.arguments
            )
            if labelled or not is_entry:
                self._block_label(block)
            self._block_body(block, terminators or not is_entry)
            block = block.next
        self.default_dialect = outer_dialect
        self.newline()
        self.write("}")

    def _block_label(self, block: Block) -> None:
        self.newline()
        self.successor(block)
        for argument in block.arguments:
            self.write(", " if argument.index else "(")
            self.argument(argument)
        self.write("):" if block.arguments else ":")
        sources = [source.number for source in block.predecessors()]
        if len(sources) == 1:
            self.write("  // pred: ^bb" + str(sources[0]))
        elif sources:
            sources.sort()
            listed = ", ".join(["^bb" + str(number) for number in sources])
            self.write(f"  // {len(sources)} preds: {listed}")
        elif block.previous is not None:
            self.write("  // no predecessors")

    def _block_body(self, block: Block, terminator: bool) -> None:
        self.depth += 1
        if self.options.value_users:
            for argument in block.arguments:
                self.newline()
                use = f"used by {self._users(argument)}" if argument.is_used else "unused"
                self.write(f"// {argument.name} is {use}")
        op = block.first
        while op is not None:
            if terminator or op.next is not None or not op.definition.is_terminator:
                self.newline()
                self.operation(op)
                if len(self.pieces) > _CHUNK_PIECES:
                    self.settle()
            op = op.next
        self.depth -= 1

    def settle(self) -> None:
        """Join the text so far, while it is in the cache. That also saves memory."""
        pieces = cast(list[str], self.pieces)
        start = 0
        if self.has_references:
            for position, piece in enumerate(self.pieces):
                if isinstance(piece, Reference):
                    self.settled.append("".join(pieces[start:position]))
                    self.settled.append(piece)
                    start = position + 1
        self.settled.append("".join(pieces[start:]))
        self.pieces.clear()

    def _users(self, value: Value) -> str:
        names: list[str] = []
        for user in dict.fromkeys(value.users()):
            names += [result.name for result in user.results] or [self.namer.op_names[user]]
        return ", ".join(names) or "unused"

    def _users_comment(self, op: Operation) -> None:
        if not op.results:
            if op.operands:
                self.write(" // id: " + self.namer.op_names[op])
        elif not op.is_used:
            self.write(" // unused")
        else:
            users = {user for value in op.results for user in value.users()}
            one = (
                len(users) == len(op.results) == 1
                and sum([len(user.results) for user in users]) <= 1
            )
            lists = [self._users(value) for value in op.results]
            listed = lists[0] if len(lists) == 1 else "(" + "), (".join(lists) + ")"
            self.write(f" // user{'' if one else 's'}: {listed}")

    def resource_section(self, context: Context | None) -> str:
        blobs: dict[str, str] = {}
        for attribute in self.renderer.resources:
            assert isinstance(attribute, DenseResourceAttr)
            resource = attribute.resource
            if resource.data is not None:
                data = resource.alignment.to_bytes(4, "little") + resource.data
                blobs[resource.name] = f'"0x{data.hex().upper()}"'
        limit = self.options.elide_resources_if_larger
        sections: list[str] = []
        external = {} if context is None else context.external_resources
        for title, owners in (("dialect", {"builtin": blobs}), ("external", external)):
            groups: list[str] = []
            for owner, entries in owners.items():
                lines = [
                    f"      {keyword_or_string(key)}: {value}"
                    for key, value in entries.items()
                    if not 0 <= limit < len(value)
                ]
                if lines:
                    groups.append(f"    {owner}: {{\n" + ",\n".join(lines) + "\n    }")
            if groups:
                sections.append(f"  {title}_resources: {{\n" + ",\n".join(groups) + "\n  }")
        return "\n{-#\n" + ",\n".join(sections) + "\n#-}\n" if sections else ""


def _has_custom_form(op: Operation) -> bool:
    """Whether the op has a custom syntax that would parse back to it."""
    definition = op.definition
    if definition.generic_if is not None and definition.generic_if(op):
        return False
    if definition.print is not None:
        return True
    return definition.format is not None and op_format(definition).implies_types_of(op)


def _is_valid(op: Operation) -> bool:
    try:
        verify(op, Context(allow_unregistered=True))
    except DiagnosticError:
        return False
    return True


def print_op(
    op: Operation,
    options: PrintOptions,
    context: Context | None = None,
    *,
    verified: bool = False,
    rename: Callable[[], None] | None = None,
) -> str:
    """The text of an op. One with no parent prints as a file, with aliases and resources.

    Custom syntax assumes valid IR, so unless `verified`, the op is checked, and printed in generic
    form if it fails. `rename` may change the names of values and blocks, once they are given.
    """
    op.check_alive()
    root = op
    while not (options.local_scope and root.definition.is_isolated):
        parent = root.parent
        if parent is None:
            break
        root = parent
    is_file = op.block is None and not options.local_scope
    printer = Printer(options, options.generic or not (verified or _is_valid(root)), is_file)
    printer.namer.name_all(root)
    if rename is not None:
        rename()
    printer.operation(op)
    printer.settle()
    printer.pieces = printer.settled
    renderer = printer.renderer
    if is_file:
        for mention in printer.mentions:
            renderer.claim(mention)
        renderer.define_early(printer.opaque_properties)
    if not renderer.fits(printer):
        raise error_at(
            op.loc,
            f"the types and attributes of this '{op.name}' would print as more than "
            f"{MAX_EXPANSION} characters, once the aliases in them are written out",
        )
    out: list[str] = []
    if not is_file:
        renderer.emit(out, printer)
        return "".join(out)
    renderer.name_aliases()
    renderer.emit_definitions(out, False)
    renderer.emit(out, printer)
    out.append("\n")
    renderer.emit_definitions(out, True)
    out.append(printer.resource_section(context))
    return "".join(out)
