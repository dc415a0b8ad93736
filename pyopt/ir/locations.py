"""Source locations. A parsed op holds only an offset, until something needs its line."""

# pyopt: compiled
from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final

from pyopt.ir.terms import Attribute, Writer, quote, to_bytes


class Source:
    """The text of one input file."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self._is_ascii = text.isascii()
        self._codes: bytes | None = None
        self._line_starts: list[int] = []

    def codes(self) -> bytes:
        """A byte for each character, for the lexer: DEL stands for all beyond ASCII."""
        if self._codes is None:
            text = self.text if self._is_ascii else re.sub(r"[^\x00-\x7f]", "\x7f", self.text)
            self._codes = text.encode("ascii")
        return self._codes

    def line_starts(self) -> list[int]:
        if not self._line_starts:
            start = 0
            while True:
                self._line_starts.append(start)
                start = self.text.find("\n", start) + 1
                if start == 0:
                    break
        return self._line_starts

    def locate(self, offset: int) -> FileLoc:
        """Lines and columns count from 1, and columns count bytes."""
        starts = self.line_starts()
        low, high = 0, len(starts)
        while high - low > 1:
            middle = (low + high) >> 1
            if starts[middle] <= offset:
                low = middle
            else:
                high = middle
        start = starts[low]
        column = offset - start if self._is_ascii else len(to_bytes(self.text[start:offset]))
        return FileLoc.get(self.name, low + 1, column + 1)

    def line(self, number: int) -> str | None:
        starts = self.line_starts()
        if not 1 <= number <= len(starts):
            return None
        end = starts[number] if number < len(starts) else len(self.text)
        return self.text[starts[number - 1] : end].rstrip("\r\n")


class Location(Attribute):
    def resolved(self) -> Location:
        """The interned form. Call this before comparing locations or looking inside one."""
        return self

    def children(self) -> list[Location]:
        return []

    def file_position(self) -> FileLoc | None:
        """The first file position inside this location."""
        stack = [self.resolved()]
        seen: set[Location] = set()
        while stack:
            location = stack.pop()
            if isinstance(location, FileLoc):
                return location
            if location not in seen:
                seen.add(location)
                stack.extend(reversed(location.children()))
        return None

    def alias_name(self) -> str:
        return "loc"

    def spell_inside(self, out: Writer, pretty: bool) -> None:
        self.resolved().spell_inside(out, pretty)

    def spell(self, out: Writer) -> None:
        if out.options.pretty_debuginfo:
            self.spell_inside(out, True)
            return
        out.write("loc(")
        out.begin_body()
        self.spell_inside(out, False)
        out.end_body()
        out.write(")")


class SourceOffset(Location):
    """A place in a parsed file. Not interned."""

    def __init__(self, source: Source, offset: int) -> None:
        super().__init__()
        self.source = source
        self.offset = offset

    def resolved(self) -> Location:
        return self.source.locate(self.offset)


class UnknownLoc(Location):
    def spell_inside(self, out: Writer, pretty: bool) -> None:
        out.write("[unknown]" if pretty else "unknown")


class FileLoc(Location):
    """A position in a file, or a range if it ends elsewhere."""

    def __init__(self, file: str, line: int, column: int, end_line: int, end_column: int) -> None:
        super().__init__()
        self.file = file
        self.line = line
        self.column = column
        self.end_line = end_line
        self.end_column = end_column

    @staticmethod
    def get(file: str, line: int, column: int, end_line: int = -1, end_column: int = -1) -> FileLoc:
        end_line = line if end_line < 0 else end_line
        end_column = column if end_column < 0 else end_column
        file = file or "-"
        places = _files.get(file)
        if places is None:
            places = _files[file] = {}
        key = line << 32 | column
        if end_line != line or end_column != column:
            key |= (end_line + 1 << 32 | end_column) << 64
        found = places.get(key)
        if found is None:
            found = places[key] = FileLoc(file, line, column, end_line, end_column)
        return found

    def spell_inside(self, out: Writer, pretty: bool) -> None:
        file = _quoted_files.get(self.file)
        if file is None:
            file = _quoted_files[self.file] = quote(self.file)
        out.write(f"{self.file if pretty else file}:{self.line}:{self.column}")
        if self.end_line != self.line:
            out.write(f" to {self.end_line}:{self.end_column}")
        elif self.end_column != self.column:
            out.write(f" to :{self.end_column}")


class NameLoc(Location):
    def __init__(self, name: str, child: Location) -> None:
        super().__init__()
        self.name = name
        self.child = child

    @staticmethod
    def get(name: str, child: Location | None = None) -> NameLoc:
        key = (name, unknown_loc if child is None else child.resolved())
        found = _names.get(key)
        if found is None:
            found = _names[key] = NameLoc(name, key[1])
        return found

    def children(self) -> list[Location]:
        return [self.child]

    def spell_inside(self, out: Writer, pretty: bool) -> None:
        out.write(quote(self.name))
        if self.child is not unknown_loc:
            out.write("(")
            out.body(self.child)
            out.write(")")


class CallSiteLoc(Location):
    def __init__(self, callee: Location, caller: Location) -> None:
        super().__init__()
        self.callee = callee
        self.caller = caller

    @staticmethod
    def get(callee: Location, caller: Location) -> CallSiteLoc:
        key = (callee.resolved(), caller.resolved())
        found = _call_sites.get(key)
        if found is None:
            found = _call_sites[key] = CallSiteLoc(key[0], key[1])
        return found

    def children(self) -> list[Location]:
        return [self.callee, self.caller]

    def spell_inside(self, out: Writer, pretty: bool) -> None:
        one_line = isinstance(self.callee, NameLoc) and isinstance(self.caller, FileLoc)
        out.write("" if pretty else "callsite(")
        out.body(self.callee)
        out.write("\n at " if pretty and not one_line else " at ")
        out.body(self.caller)
        out.write("" if pretty else ")")


class FusedLoc(Location):
    """Build one with `fuse`."""

    def __init__(self, locations: tuple[Location, ...], metadata: Attribute | None) -> None:
        super().__init__()
        self.locations = locations
        self.metadata = metadata

    def children(self) -> list[Location]:
        return list(self.locations)

    def spell_inside(self, out: Writer, pretty: bool) -> None:
        out.write("" if pretty else "fused")
        if self.metadata is not None:
            out.write("<")
            out.term(self.metadata)
            out.write(">")
        out.write("[")
        for position, location in enumerate(self.locations):
            if position:
                out.write(", ")
            out.body(location)
        out.write("]")


def fuse(locations: Iterable[Location], metadata: Attribute | None = None) -> Location:
    """One location for several, without repeats, unknowns or needless nesting."""
    parts: dict[Location, None] = {}
    for given in locations:
        location = given.resolved()
        if isinstance(location, FusedLoc) and location.metadata is metadata:
            parts.update(dict.fromkeys(location.locations))
        elif location is not unknown_loc:
            parts[location] = None
    kept: tuple[Location, ...] = tuple(parts) or (unknown_loc,)
    if len(kept) == 1 and metadata is None:
        return kept[0]
    found = _fused.get((kept, metadata))
    if found is None:
        found = _fused[kept, metadata] = FusedLoc(kept, metadata)
    return found


_files: Final[dict[str, dict[int, FileLoc]]] = {}
_quoted_files: Final[dict[str, str]] = {}
_names: Final[dict[object, NameLoc]] = {}
_call_sites: Final[dict[object, CallSiteLoc]] = {}
_fused: Final[dict[object, FusedLoc]] = {}

unknown_loc: Final = UnknownLoc()
