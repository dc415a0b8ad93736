"""Turns a `Writer`'s pieces into text, and chooses the aliases (`#map`, `#loc3`) of a file.

Debug info nests attributes as deep as the input is long, so both walks use explicit stacks.
"""

# pyopt: compiled
from __future__ import annotations

from typing import Final, cast

from pyopt.ir.limits import MAX_EXPANSION
from pyopt.ir.terms import (
    BODY,
    RESOURCE,
    SERIAL,
    UNALIASED,
    WHOLE,
    PrintOptions,
    Reference,
    Term,
    Type,
    Writer,
)

# Longer spellings are not kept on their terms: nested ones would take quadratic memory.
_MAX_KEPT_TEXT: Final = 2048
_DEFAULT_OPTIONS: Final = PrintOptions()


class Node:
    """What one file knows about one term."""

    def __init__(self, term: Term, options: PrintOptions) -> None:
        self.term = term
        self.spelling = Writer(options)
        term.spell(self.spelling)
        self.stem = term.alias_name()
        self.sigil = "!" if isinstance(term, Type) else "#"
        self.alias = ""
        # An alias is defined after those that it uses: this counts the levels beneath it.
        self.depth = 1 if self.stem else 0
        self.next_child = 0
        # The length of its text, with its children in it as they will be printed.
        self.size = 0
        self.claimed = False
        # Only the locations of ops may be defined after the ops.
        self.deferred = False

    def sorts_with(self, other: Node) -> bool:
        return self.depth == other.depth and self.sigil == other.sigil and self.stem == other.stem


class _Cursor:
    def __init__(self, pieces: list[object], position: int, end: int) -> None:
        self.pieces = pieces
        self.position = position
        self.end = end


def _cursor(spelling: Writer, mode: int) -> _Cursor:
    end = len(spelling.pieces)
    body_end = end if spelling.body_end < 0 else spelling.body_end
    if mode == BODY and spelling.body_start < body_end:
        return _Cursor(spelling.pieces, spelling.body_start, body_end)
    return _Cursor(spelling.pieces, 0, end)


class Renderer:
    """Renders the terms of one file. Prepare them, claim and name aliases if wanted, then emit."""

    def __init__(self, options: PrintOptions, with_aliases: bool) -> None:
        self.options = options
        self.with_aliases = with_aliases
        self.nodes: dict[Term, Node] = {}
        self.aliased: list[Node] = []
        self.serials: dict[Term, int] = {}
        self.resources: dict[Term, None] = {}
        self._unclaimed: list[Reference] = []

    def prepare(self, root: Reference) -> None:
        """Spell a term and all in it. Those that print the same everywhere get their `text`."""
        opened = self._bind(root)
        if opened is None:
            return
        stack = [opened]
        while stack:
            node = stack[-1]
            children = node.spelling.mentions
            if node.next_child == len(children):
                self._close(stack.pop())
                continue
            opened = self._bind(children[node.next_child])
            node.next_child += 1
            if opened is not None:
                stack.append(opened)

    def _bind(self, reference: Reference) -> Node | None:
        """Point a reference at its term's node. Returns the node if it is new."""
        term = reference.term
        if term.text:
            return None
        reference.node = self.nodes.get(term)
        if reference.node is not None:
            return None
        reference.node = self.nodes[term] = Node(term, self.options)
        return reference.node

    def claim(self, root: Reference) -> None:
        """Reserve the next alias numbers for a prepared term and for those in it."""
        deferred = root.deferred
        stack = self._unclaimed
        stack.append(root)
        while stack:
            node = stack.pop().node
            if node is None or (node.claimed and (deferred or not node.deferred)):
                continue
            if node.stem and not node.claimed:
                self.aliased.append(node)
            node.claimed = True
            node.deferred = deferred
            for child in reversed(node.spelling.mentions):
                stack.append(child)

    def define_early(self, roots: list[Term]) -> None:
        """Whichever aliases these terms use must precede the ops, though they claim none."""
        stack = [self.nodes.get(term) for term in roots]
        seen: set[Node] = set()
        while stack:
            node = stack.pop()
            if node is not None and node not in seen:
                seen.add(node)
                node.deferred = False
                stack += [child.node for child in node.spelling.mentions]

    def _close(self, node: Node) -> None:
        spelling = node.spelling
        constant = not node.stem and not spelling.uses_options
        deepest = 0
        for child in spelling.mentions:
            if child.node is not None and not child.term.text:
                constant = False
                if child.mode < SERIAL:
                    deepest = max(deepest, child.node.depth)
        node.size = self._size(spelling)
        if deepest:
            node.depth = deepest + 1
        if constant and node.size <= _MAX_KEPT_TEXT:
            node.term.body_text = self._text(_cursor(spelling, BODY))
            node.term.text = self._text(_cursor(spelling, WHOLE))

    def _size(self, spelling: Writer) -> int:
        size = 0
        for piece in spelling.pieces:
            if isinstance(piece, str):
                size += len(piece)
            elif isinstance(piece, Reference):
                size += self._referred_size(piece)
        return size

    def _referred_size(self, reference: Reference) -> int:
        node = reference.node
        if node is None or reference.mode in (SERIAL, RESOURCE):
            return len(reference.term.text)
        is_alias = self.with_aliases and bool(node.stem) and reference.mode != UNALIASED
        return len(node.stem) if is_alias else node.size

    def fits(self, writer: Writer) -> bool:
        """Whether the terms stay within the limit. Nested aliases can double them at each level."""
        size = 0
        for mention in writer.mentions:
            size += self._referred_size(mention)
        for node in self.aliased:
            size += node.size
        return size <= MAX_EXPANSION

    def name_aliases(self) -> None:
        groups: dict[tuple[int, str, str], list[Node]] = {}
        group: list[Node] = []
        for node in self.aliased:
            if not group or not node.sorts_with(group[0]):
                group = groups.setdefault((node.depth, node.sigil, node.stem), [])
            group.append(node)
        self.aliased = []
        counts: dict[str, int] = {}
        for key in sorted(groups):
            stem = key[2]
            first = key[1] + stem
            prefix = first + "_" if stem[-1].isdigit() else first
            count = counts.get(stem, 0)
            for node in groups[key]:
                node.alias = prefix + str(count) if count else first
                count += 1
                self.aliased.append(node)
            counts[stem] = count

    def emit_definitions(self, out: list[str], deferred: bool) -> None:
        for node in self.aliased:
            if node.deferred == deferred:
                out.append(node.alias)
                out.append(" = ")
                self.emit(out, node.spelling)
                out.append("\n")

    def emit(self, out: list[str], writer: Writer) -> None:
        if writer.has_references:
            self._emit(out, _cursor(writer, WHOLE))
        else:
            out.extend(cast(list[str], writer.pieces))

    def _text(self, cursor: _Cursor) -> str:
        out: list[str] = []
        self._emit(out, cursor)
        return "".join(out)

    def _emit(self, out: list[str], cursor: _Cursor) -> None:
        suspended: list[_Cursor] = []
        while True:
            if cursor.position == cursor.end:
                if not suspended:
                    return
                cursor = suspended.pop()
                continue
            piece = cursor.pieces[cursor.position]
            cursor.position += 1
            if isinstance(piece, str):
                out.append(piece)
                continue
            assert isinstance(piece, Reference)
            term = piece.term
            if piece.mode == SERIAL:
                out.append(str(self.serials.setdefault(term, len(self.serials))))
            elif piece.mode == RESOURCE:
                self.resources[term] = None
            elif term.text:
                out.append(term.body_text if piece.mode == BODY else term.text)
            else:
                node = piece.node
                assert node is not None
                if node.alias and piece.mode != UNALIASED:
                    out.append(node.alias)
                else:
                    suspended.append(cursor)
                    cursor = _cursor(node.spelling, piece.mode)


def render(term: Term, options: PrintOptions = _DEFAULT_OPTIONS) -> str:
    """The spelling of one term, with no aliases."""
    writer = Writer(options)
    writer.term(term)
    return render_writer(writer)


def render_writer(writer: Writer) -> str:
    renderer = Renderer(writer.options, False)
    for mention in writer.mentions:
        renderer.prepare(mention)
    if not renderer.fits(writer):
        return "<<too long to print>>"
    out: list[str] = []
    renderer.emit(out, writer)
    return "".join(out)
