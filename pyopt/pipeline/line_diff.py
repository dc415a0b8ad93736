"""A unified diff by the patience method. `difflib`'s own matching is quadratic on large IR."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import Match, SequenceMatcher

_CONTEXT_LINES = 2


def _anchors(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """The longest run, in order on both sides, of the lines that each side has just once."""
    old_counts, new_counts = Counter(old), Counter(new)
    places = {line: at for at, line in enumerate(new) if new_counts[line] == old_counts[line] == 1}
    ends: list[int] = []
    previous: dict[int, int] = {}
    for line in filter(places.__contains__, old):
        length = bisect_left(ends, places[line])
        previous[places[line]] = ends[length - 1] if length else -1
        ends[length : length + 1] = [places[line]]
    old_places = {line: at for at, line in enumerate(old)}
    run = []
    place = ends[-1] if ends else -1
    while place >= 0:
        run.append((old_places[new[place]], place))
        place = previous[place]
    return run[::-1]


def _matches(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int]]:
    gaps = [(0, len(old), 0, len(new))]
    while gaps:
        a, a_end, b, b_end = gaps.pop()
        while a < a_end and b < b_end and old[a] == new[b]:
            yield a, b
            a, b = a + 1, b + 1
        while a < a_end and b < b_end and old[a_end - 1] == new[b_end - 1]:
            a_end, b_end = a_end - 1, b_end - 1
            yield a_end, b_end
        if a < a_end and b < b_end:
            anchors = [(a + i, b + j) for i, j in _anchors(old[a:a_end], new[b:b_end])]
            for i, j in anchors:
                yield i, j
                gaps.append((a, i, b, j))
                a, b = i + 1, j + 1
            gaps += [(a, a_end, b, b_end)] if anchors else []


class _Patience(SequenceMatcher[str]):
    def __init__(self, old: Sequence[str], new: Sequence[str]) -> None:
        super().__init__()
        self.sides = old, new

    def get_matching_blocks(self) -> list[Match]:
        old, new = self.sides
        blocks: list[Match] = []
        for a, b in sorted(_matches(old, new)):
            if blocks and blocks[-1].size == a - blocks[-1].a == b - blocks[-1].b:
                blocks[-1] = blocks[-1]._replace(size=blocks[-1].size + 1)
            else:
                blocks.append(Match(a, b, 1))
        return [*blocks, Match(len(old), len(new), 0)]


def unified_diff(old: Sequence[str], new: Sequence[str]) -> Iterator[str]:
    for hunk in _Patience(old, new).get_grouped_opcodes(_CONTEXT_LINES):
        (_, a, _, b, _), (_, _, a_end, _, b_end) = hunk[0], hunk[-1]
        yield f"@@ -{a + 1},{a_end - a} +{b + 1},{b_end - b} @@"
        for tag, a, a_end, b, b_end in hunk:
            yield from ((" " if tag == "equal" else "-") + line for line in old[a:a_end])
            if tag != "equal":
                yield from ("+" + line for line in new[b:b_end])
