"""The ops that are more than one loop nest: softmax and the Winograd transforms."""

from __future__ import annotations

from collections.abc import Callable

from pyopt.declare.attributes import I64Attr
from pyopt.declare.enums import integer_enum_attr
from pyopt.declare.indexing import verify_destinations
from pyopt.declare.traits import all_match, holds
from pyopt.declare.types import AnyRankedTensor, AnyShaped, AnyType, tensor_of
from pyopt.dialects._destinations import DestinationStyle
from pyopt.dialects.linalg.attributes import WinogradSizes, dialect
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.effects import Effect, reads, writes
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, BaseMemRefType, element_type, sizes_compatible
from pyopt.ir.slots import variadic
from pyopt.ir.types import i32


def _format(attribute: str, source: str) -> str:
    return (
        f"attr-dict `{attribute}` `(` ${attribute} `)` `ins` `(` ${source} `:` type(${source}) `)`"
        "`outs` `(` $output `:` type($output) `)`"
    )


def _verify_softmax(op: Operation) -> None:
    source = op["input"].type
    if not sizes_compatible(source.shape, op["output"].type.shape):
        raise op.error("incompatible output shape")
    if not 0 <= op["dimension"].value < source.rank:
        raise op.error("incorrect dimension specified")
    verify_destinations(op, [1])


def _softmax_effects(op: Operation) -> list[Effect]:
    found = [reads(value) for value in op.operands if isinstance(value.type, BaseMemRefType)]
    return found if op.results else [*found, writes("output")]


SOFTMAX = dialect.op(
    "softmax",
    "exponentials, scaled to sum to 1 along one dimension",
    operands={"input": AnyShaped, "output": AnyShaped},
    results={"result": variadic(AnyRankedTensor)},
    attributes={"dimension": I64Attr},
    traits=[
        DestinationStyle,
        holds(
            "input and output have same element type",
            lambda op: op["input"].type.element is op["output"].type.element,
        ),
    ],
    effects=_softmax_effects,
    format=_format("dimension", "input") + "(`->` type($result)^)?",
    verify_signature=_verify_softmax,
)


# F(m, r) computes `m` outputs of a filter of `r` taps from a tile of `m + r - 1` inputs. A
# dimension whose tile has size 1 is not transformed. Each function gives the output's shape.


def _transformed_filter(op: Operation, m: int, r: int) -> list[int]:
    filters, height, width, channels = op["filter"].type.shape
    for noun, size in (("height", height), ("width", width)):
        if size not in (r, 1):
            raise op.error(f"expect filter {noun} either equals to r or 1")
    if height == width == 1:
        raise op.error("expect either filter height or width equals to r")
    return [*(m + r - 1 if size == r else 1 for size in (height, width)), channels, filters]


def _transformed_input(op: Operation, m: int, r: int) -> list[int]:
    batch, *sizes, channels = op["input"].type.shape
    tiles, counts = [], []
    for size, tile in zip(sizes, op["output"].type.shape, strict=False):
        is_tiled = tile != 1 or size == DYNAMIC
        tiles.append(m + r - 1 if is_tiled else 1)
        counts.append(max(size - r + 1, 0) // m if is_tiled and size != DYNAMIC else size)
    return [*tiles, *counts, batch, channels]


def _transformed_output(op: Operation, m: int, r: int) -> list[int]:
    shape, sizes = op["value"].type.shape, []
    for noun, tile, count in zip(("height", "width"), shape[:2], shape[2:4], strict=True):
        if DYNAMIC in (tile, count):
            sizes.append(DYNAMIC)
        elif tile in (1, m + r - 1):
            sizes.append(count if tile == 1 else count * m)
        else:
            raise op.error(f"expect input {noun} equals to input tile size")
    return [shape[4], *sizes, shape[5]]


def _winograd(
    noun: str,
    source: str,
    ranks: tuple[int, int],
    shape: Callable[[Operation, int, int], list[int]],
) -> OpDefinition:
    def verify(op: Operation) -> None:
        m, r = map(int, WinogradSizes.keywords[op["fmr"].value].split("_")[1:])
        if not sizes_compatible(shape(op, m, r), op["output"].type.shape):
            raise op.error("the output shape is not expected")
        verify_destinations(op, [1])

    before, after = (tensor_of(AnyType, (rank,)) for rank in ranks)
    return dialect.op(
        f"winograd_{noun}_transform",
        f"the Winograd transform of a convolution's {noun}",
        operands={source: before, "output": after},
        results={"result": after},
        attributes={"fmr": integer_enum_attr(WinogradSizes, i32)},
        traits=[DestinationStyle, all_match("element type", element_type, source, "output")],
        format=_format("fmr", source) + "`->` type($result)",
        verify_signature=verify,
    )


WINOGRAD_FILTER_TRANSFORM = _winograd("filter", "filter", (4, 4), _transformed_filter)
WINOGRAD_INPUT_TRANSFORM = _winograd("input", "input", (4, 6), _transformed_input)
WINOGRAD_OUTPUT_TRANSFORM = _winograd("output", "value", (6, 4), _transformed_output)
