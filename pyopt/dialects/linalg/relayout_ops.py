"""`pack` and `unpack`, which go between a tensor and its tiled layout."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.attributes import DenseI64ArrayAttr
from pyopt.declare.index_lists import DynamicIndexList, known, mixed
from pyopt.declare.indexing import inverse_order
from pyopt.declare.traits import SpeculatableIf, type_follows
from pyopt.declare.types import AnyRankedTensor, AnyType, Index
from pyopt.dialects.linalg.attributes import dialect
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, TensorType, sizes_compatible
from pyopt.ir.slots import default, optional, variadic
from pyopt.ir.traits import Check, NoMemoryEffect

dialect.add_directives(DynamicIndexList)


def layouts(op: Operation) -> tuple[TensorType, TensorType]:
    """The plain type and the packed one."""
    source, dest = op["source"].type, op["dest"].type
    return (source, dest) if op.definition is PACK else (dest, source)


def known_tiles(op: Operation) -> list[int | None]:
    """The size of each tile, where it is an attribute or a constant."""
    return [known(tile) for tile in mixed(op, "inner_tiles")]


def outer_order(op: Operation) -> Sequence[int]:
    return op["outer_dims_perm"].values or range(layouts(op)[0].rank)


def _packed_shape(op: Operation) -> list[int]:
    outer, tiles = list(layouts(op)[0].shape), op.sizes("static_inner_tiles")
    for at, tile in zip(op.sizes("inner_dims_pos"), tiles, strict=True):
        outer[at] = DYNAMIC if DYNAMIC in (outer[at], tile) else -(-outer[at] // tile)
    return [*(outer[at] for at in outer_order(op)), *tiles]


def _verify_tiling(op: Operation) -> None:
    plain, packed = layouts(op)
    tiles = op.sizes("static_inner_tiles")
    if tiles.count(DYNAMIC) != len(op["inner_tiles"]):
        raise op.error(f"expected {tiles.count(DYNAMIC)} dynamic tile sizes")
    if 0 in known_tiles(op):
        raise op.plain_error("invalid zero tile factor")
    for name in ("inner_dims_pos", "outer_dims_perm"):
        dims = op[name].values
        if len(set(dims).intersection(range(plain.rank))) != len(dims):
            raise op.plain_error(f"invalid {name} vector")
    if len(outer_order(op)) != plain.rank:
        raise op.plain_error("outer_dims_perm must be a permutation or empty")
    if len(tiles) > plain.rank:
        raise op.plain_error(
            "tiling factors must be less than or equal to the input rank for pack or output rank "
            "for unpack"
        )
    if len(tiles) != len(op.sizes("inner_dims_pos")):
        raise op.plain_error("tiling factors must equal the number of dimensions to tile")
    if packed.rank != plain.rank + len(tiles):
        raise op.plain_error(
            "packed rank != (unpacked rank + num tiling factors), got "
            f"{packed.rank} != {plain.rank + len(tiles)}"
        )
    if packed.shape[plain.rank :] != tiles:
        raise op.plain_error(
            "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed "
            "type"
        )
    if not sizes_compatible(_packed_shape(op), packed.shape):
        wanted = TensorType.get(_packed_shape(op), plain.element)
        raise op.plain_error(f"expected '{wanted}' for the packed domain value, got '{packed}'")


def has_partial_tile(op: Operation) -> bool:
    """Whether a tile is known to reach past the end of the plain tensor."""
    plain, packed = layouts(op)
    counts = [packed.shape[at] for at in inverse_order(outer_order(op))]
    for at, tile in zip(op.sizes("inner_dims_pos"), known_tiles(op), strict=True):
        divisor = tile or counts[at]
        if plain.shape[at] != DYNAMIC and divisor not in (0, DYNAMIC) and plain.shape[at] % divisor:
            return True
    return False


def _verify_pack(op: Operation) -> None:
    _verify_tiling(op)
    padding, element = op["padding_value"], op["source"].type.element
    if padding is not None and padding.type is not element:
        raise op.error(f"expected padding_value has '{element}' but got: '{padding.type}'")
    if padding is None and has_partial_tile(op):
        raise op.error(
            "invalid tile factor or output size provided. Only full tiles are supported when "
            "padding_value is not set"
        )


def _is_safe(op: Operation) -> bool:
    """Without padding, a dynamic tile that does not divide its dimension is undefined."""
    is_padded = op.definition is PACK and op["padding_value"] is not None
    return is_padded or not op["inner_tiles"]


def _relayout(name: str, summary: str, verify: Check, pads: bool) -> OpDefinition:
    padding = "(`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?"
    return dialect.op(
        name,
        summary,
        operands={
            "source": AnyRankedTensor,
            "dest": AnyRankedTensor,
            **({"padding_value": optional(AnyType)} if pads else {}),
            "inner_tiles": variadic(Index),
        },
        results={"result": AnyRankedTensor},
        attributes={
            "outer_dims_perm": default(DenseI64ArrayAttr, DenseArrayAttr.get(()), stored=False),
            "inner_dims_pos": DenseI64ArrayAttr,
            "static_inner_tiles": DenseI64ArrayAttr,
        },
        traits=[
            NoMemoryEffect,
            SpeculatableIf(_is_safe),
            type_follows("result type matches type of dest", "dest", "result", lambda same: same),
        ],
        format=f"$source {padding if pads else ''} (`outer_dims_perm` `=` $outer_dims_perm^)?"
        "`inner_dims_pos` `=` $inner_dims_pos"
        "`inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)"
        "`into` $dest attr-dict `:` type($source) `->` type($dest)",
        verify=verify,
        result_names=name,
    )


PACK = _relayout("pack", "a tensor cut into tiles, padded if need be", _verify_pack, pads=True)
UNPACK = _relayout("unpack", "a tiled tensor put together again", _verify_tiling, pads=False)
