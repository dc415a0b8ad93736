"""Lists that mix integers and values, such as `[0, %i, 4]`, and the slices that they describe.

An op holds such a list as an `array<i64>` attribute with `DYNAMIC` in the place of each value, and
a variadic group of those values.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from mypy_extensions import mypyc_attr

from pyopt.declare.attributes import DenseI64ArrayAttr
from pyopt.declare.types import Index
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr, to_signed
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, ShapedType
from pyopt.ir.slots import variadic
from pyopt.ir.terms import Attribute, Writer
from pyopt.ir.traits import Trait
from pyopt.ir.types import i1, index
from pyopt.ir.values import Value
from pyopt.syntax.formats import Directive
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.scanner import CLOSERS, OperandRef

Mixed = int | Value


def join(static: Iterable[int], dynamic: Iterable[Value]) -> list[Mixed]:
    values = iter(dynamic)
    return [next(values) if number == DYNAMIC else number for number in static]


def mixed(op: Operation, group: str, attribute: str = "") -> list[Mixed]:
    """The list that an op holds in a group and an attribute, by default `static_<group>`."""
    return join(op.sizes(attribute or f"static_{group}"), op[group])


def static_part(items: Iterable[Mixed]) -> tuple[int, ...]:
    return tuple(item if isinstance(item, int) else DYNAMIC for item in items)


def split(items: Sequence[Mixed]) -> tuple[list[Value], DenseArrayAttr]:
    """The operands and the attribute that hold a list."""
    values = [item for item in items if isinstance(item, Value)]
    return values, DenseArrayAttr.get(static_part(items))


def known(item: Mixed) -> int | None:
    """The integer, or that of a constant value."""
    return item if isinstance(item, int) else constant_integer(item)


def as_folded(item: Mixed) -> Value | Attribute:
    """What a fold answers with: the value, or the integer as an `index` attribute."""
    return IntegerAttr.get(item, index) if isinstance(item, int) else item


def with_constants(items: Iterable[Mixed], least: int = DYNAMIC + 1) -> list[Mixed]:
    """Put its integer in the place of each constant value that is at least `least`."""
    numbers = [(item, known(item)) for item in items]
    return [item if number is None or number < least else number for item, number in numbers]


# Syntax.


def parse_index_list(
    parser: RegionParser, opener: str = "[", scalable: bool = False
) -> tuple[Any, ...]:
    """The operands and the attribute, and if `scalable`, which entries are written as `[4]`."""
    refs: list[OperandRef] = []
    flags: list[bool] = []

    def entry() -> int:
        flags.append(scalable and parser.accept("["))
        number = DYNAMIC
        if parser.at("%"):
            refs.append(parser.operand())
        else:
            number = to_signed(parser.integer(), 64)
        if flags[-1]:
            parser.expect("]")
        return number

    static = DenseArrayAttr.get(parser.delimited(opener, entry, " in dynamic index list"))
    return (refs, static, DenseArrayAttr.get(map(int, flags), i1)) if scalable else (refs, static)


def spell_index_list(items: Iterable[Mixed], opener: str = "[", flags: Sequence[int] = ()) -> str:
    words = [str(item) if isinstance(item, int) else item.name for item in items]
    for position, flag in enumerate(flags[: len(words)]):
        if flag:
            words[position] = f"[{words[position]}]"
    return opener + ", ".join(words) + CLOSERS[opener]


def index_list_directive(name: str, opener: str = "[", scalable: bool = False) -> Directive:
    """`custom<name>($values, $static)`, with a third argument for the flags if `scalable`."""

    def write(
        out: Writer, op: Operation, values: list[Value], static: Any, flags: Any = None
    ) -> None:
        items = join(static.values if static else (), values)
        out.write(spell_index_list(items, opener, flags.values if flags else ()))

    return Directive(
        name,
        lambda parser: parse_index_list(parser, opener, scalable),
        write,
        lambda parser: parser.at(opener),
    )


DynamicIndexList = index_list_directive("DynamicIndexList")


# Checks.


def verify_index_list(
    op: Operation, noun: str, length: int, static: Sequence[int], values: Sequence[Value]
) -> None:
    if len(static) != length:
        raise op.plain_error(f"expected {length} {noun} values, got {len(static)}")
    if static.count(DYNAMIC) != len(values):
        raise op.plain_error(f"expected {static.count(DYNAMIC)} dynamic {noun} values")


def verify_dynamic_sizes(op: Operation, type_: ShapedType, sizes: Sequence[Value]) -> None:
    if len(sizes) != type_.dynamic_count:
        raise op.error(
            f"incorrect number of dynamic sizes, has {len(sizes)}, expected {type_.dynamic_count}"
        )


# Slices.

SLICE_GROUPS = ("offsets", "sizes", "strides")
SLICE_OPERANDS = {group: variadic(Index) for group in SLICE_GROUPS}
SLICE_ATTRIBUTES = {f"static_{group}": DenseI64ArrayAttr for group in SLICE_GROUPS}
SLICE_FORMAT = " ".join(f"custom<DynamicIndexList>(${g}, $static_{g})" for g in SLICE_GROUPS)


def slice_of(op: Operation) -> list[list[Mixed]]:
    """The offsets, sizes and strides."""
    return [mixed(op, group) for group in SLICE_GROUPS]


def slice_parts(*lists: Sequence[Mixed]) -> tuple[list[list[Value]], dict[str, Attribute]]:
    """The three operand groups and the attributes for these offsets, sizes and strides."""
    parts = [split(items) for items in lists]
    attrs = zip(SLICE_ATTRIBUTES, [static for _, static in parts], strict=True)
    return [values for values, _ in parts], dict(attrs)


@mypyc_attr(allow_interpreted_subclasses=True)
class OffsetsSizesStrides(Trait):
    """The op declares `SLICE_OPERANDS` and `SLICE_ATTRIBUTES`, with `rank(op)` entries in each.

    With `linear_offset`, there is one offset whatever the rank.
    """

    def __init__(self, rank: Callable[[Operation], int], linear_offset: bool = False) -> None:
        super().__init__(signature=self._verify)
        self.rank = rank
        self.linear_offset = linear_offset

    def _verify(self, op: Operation) -> None:
        for group in ("sizes", "strides", "offsets"):
            given, wanted = len(op[group]), op.sizes(f"static_{group}").count(DYNAMIC)
            if given != wanted:
                raise op.plain_error(
                    f"expected the number of '{group}' to match the number of dynamic entries in "
                    f"'static_{group}' ({given} vs {wanted})"
                )
        rank = self.rank(op)
        lengths = (1 if self.linear_offset else rank, rank, rank)
        static = {group: op.sizes(f"static_{group}") for group in SLICE_GROUPS}
        pairs = [("offsets", "sizes"), ("sizes", "strides")]
        for left, right in pairs[len(static["offsets"]) == lengths[0] == 1 :]:
            if len(static[left]) != len(static[right]):
                raise op.plain_error(
                    f"expected mixed {left} rank to match mixed {right} rank ({len(static[left])} "
                    f"vs {len(static[right])}) so the rank of the result type is well-formed."
                )
        for group, length in zip(SLICE_GROUPS, lengths, strict=True):
            verify_index_list(op, group[:-1], length, static[group], op[group])
        for group in ("offsets", "sizes"):
            for number in static[group]:
                if DYNAMIC < number < 0:
                    raise op.plain_error(f"expected {group} to be non-negative, but got {number}")


def out_of_bounds(shape: Sequence[int], *lists: Sequence[int]) -> str:
    """How these static offsets, sizes and strides are known to leave `shape`, or ""."""
    for dim, (extent, offset, size, stride) in enumerate(zip(shape, *lists, strict=True)):
        if DYNAMIC in (extent, offset):
            continue
        if offset >= extent:
            return f"offset {dim} is out-of-bounds: {offset} >= {extent}"
        last = offset + (size - 1) * stride
        if DYNAMIC not in (size, stride) and last >= extent:
            return f"slice along dimension {dim} runs out-of-bounds: {last} >= {extent}"
    return ""


def verify_in_bounds(op: Operation, shape: Sequence[int]) -> None:
    if problem := out_of_bounds(shape, *map(op.sizes, SLICE_ATTRIBUTES)):
        raise op.plain_error(problem)


def dropped_dims(shape: Sequence[int], reduced: Sequence[int]) -> list[int] | None:
    """The unit dimensions that `reduced` leaves out of `shape`, or None if it differs otherwise.

    Of several equal choices, the last are dropped.
    """
    dropped: list[int] = []
    for dim, size in enumerate(shape):
        position = dim - len(dropped)
        if position < len(reduced) and size == reduced[position]:
            continue
        if size != 1:
            return None
        dropped.append(dim)
    return dropped if len(shape) - len(dropped) == len(reduced) else None


def rank_reduction_mismatch(full: ShapedType, reduced: ShapedType) -> str:
    """One of "rank", "size" and "element", or "" if `reduced` only drops unit dimensions."""
    if reduced.rank > full.rank:
        return "rank"
    if dropped_dims(full.shape, reduced.shape) is None:
        return "size"
    return "" if full.element is reduced.element else "element"
