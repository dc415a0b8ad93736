"""`pack` and `unpack`, which go between a tensor and its tiled layout."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.attributes import DenseI64ArrayAttr
from pyopt.declare.index_lists import (
    DynamicIndexList,
    Mixed,
    known,
    mixed,
    static_part,
    verify_index_list,
)
from pyopt.declare.indexing import inverse_order
from pyopt.declare.traits import SpeculatableIf, type_follows
from pyopt.declare.types import AnyRankedTensor, AnyType, Index
from pyopt.dialects._destinations import DestinationStyle
from pyopt.dialects.linalg.attributes import dialect
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, TensorType, sizes_compatible
from pyopt.ir.slots import default, optional, variadic
from pyopt.ir.traits import NoMemoryEffect

dialect.add_directives(DynamicIndexList)


def outer_order(op: Operation) -> Sequence[int]:
    """The dimension of the plain tensor that each outer dimension of the packed one stands for."""
    plain = op["source" if op.definition is PACK else "dest"].type
    return op["outer_dims_perm"].values or range(plain.rank)


def _packed_shape(op: Operation, plain: Sequence[int], tiles: Sequence[int]) -> list[int]:
    outer = list(plain)
    for at, tile in zip(op.sizes("inner_dims_pos"), tiles, strict=True):
        outer[at] = DYNAMIC if DYNAMIC in (outer[at], tile) else -(-outer[at] // tile)
    return [*(outer[at] for at in outer_order(op)), *tiles]


def has_partial_tile(
    op: Operation, plain: Sequence[int], packed: Sequence[int], tiles: Sequence[Mixed]
) -> bool:
    """Whether a tile is known to reach past the end of the plain tensor."""
    counts = [packed[at] for at in inverse_order(outer_order(op))]
    for at, tile in zip(op.sizes("inner_dims_pos"), tiles, strict=True):
        divisor = known(tile) or counts[at]
        if plain[at] != DYNAMIC and divisor not in (0, DYNAMIC) and plain[at] % divisor:
            return True
    return False


def verify_sizes(op: Operation, source: TensorType, dest: TensorType, tiles: list[Mixed]) -> None:
    """Checks the op as if it had these types and tiles, whose ranks are right."""
    plain, packed = (source, dest) if op.definition is PACK else (dest, source)
    if 0 in map(known, tiles):
        raise op.plain_error("invalid zero tile factor")
    if packed.shape[plain.rank :] != static_part(tiles):
        raise op.plain_error(
            "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed "
            "type"
        )
    shape = _packed_shape(op, plain.shape, static_part(tiles))
    if not sizes_compatible(shape, packed.shape):
        wanted = TensorType.get(shape, plain.element)
        raise op.plain_error(f"expected '{wanted}' for the packed domain value, got '{packed}'")
    if op.definition is not PACK:
        return
    padding = op["padding_value"]
    if padding is not None and padding.type is not plain.element:
        raise op.error(f"expected padding_value has '{plain.element}' but got: '{padding.type}'")
    if padding is None and has_partial_tile(op, plain.shape, packed.shape, tiles):
        raise op.error(
            "invalid tile factor or output size provided. Only full tiles are supported when "
            "padding_value is not set"
        )


def _verify(op: Operation) -> None:
    source, dest, tiles = op["source"].type, op["dest"].type, op.sizes("static_inner_tiles")
    plain, packed = (source, dest) if op.definition is PACK else (dest, source)
    verify_index_list(op, "tile", len(tiles), tiles, op["inner_tiles"])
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
    verify_sizes(op, source, dest, mixed(op, "inner_tiles"))


def _is_safe(op: Operation) -> bool:
    """Without padding, a dynamic tile that does not divide its dimension is undefined."""
    is_padded = op.definition is PACK and op["padding_value"] is not None
    return is_padded or not op["inner_tiles"]


def _relayout(name: str, summary: str, pads: bool) -> OpDefinition:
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
            DestinationStyle,
            NoMemoryEffect,
            SpeculatableIf(_is_safe),
            type_follows("result type matches type of dest", "dest", "result", lambda same: same),
        ],
        format=f"$source {padding if pads else ''} (`outer_dims_perm` `=` $outer_dims_perm^)?"
        "`inner_dims_pos` `=` $inner_dims_pos"
        "`inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)"
        "`into` $dest attr-dict `:` type($source) `->` type($dest)",
        verify=_verify,
        result_names=name,
    )


PACK = _relayout("pack", "a tensor cut into tiles, padded if need be", pads=True)
UNPACK = _relayout("unpack", "a tiled tensor put together again", pads=False)
