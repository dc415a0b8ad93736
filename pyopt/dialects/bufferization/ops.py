"""The ops of the bufferization dialect, and the checks of its discardable attributes."""

from __future__ import annotations

from typing import Any

from pyopt.declare.attributes import AnyAttr, BoolAttr, UnitAttr
from pyopt.declare.functions import FunctionLike
from pyopt.declare.index_lists import verify_dynamic_sizes
from pyopt.declare.traits import (
    Pure,
    SameOperandsAndResultElementType,
    SameOperandsAndResultShape,
    all_match,
)
from pyopt.declare.types import (
    I1,
    TENSORS,
    AnyRankedOrUnrankedMemRef,
    AnyRankedTensor,
    AnyShaped,
    AnyTensor,
    Index,
)
from pyopt.dialects._destinations import DestinationStyle
from pyopt.ir.affine import AffineMap
from pyopt.ir.attributes import StringAttr
from pyopt.ir.constraint import Constraint
from pyopt.ir.dialect import Dialect
from pyopt.ir.effects import ALLOCATE, FREE, allocates, own_effects, reads, writes
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import has_role
from pyopt.ir.shaped import (
    BaseMemRefType,
    ShapedType,
    StridedLayout,
    element_type,
    sizes_compatible,
)
from pyopt.ir.slots import OPERAND_SEGMENTS, optional, variadic
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.traits import InferTypes, Trait
from pyopt.ir.types import i1

dialect = Dialect("bufferization", "The border between tensors and memrefs")

_Buffer = AnyRankedOrUnrankedMemRef


# Attributes on other ops.


def _verify_attribute(op: Operation, name: str, value: Attribute) -> None:
    if name != "bufferization.manual_deallocation":
        raise op.plain_error(
            f"attribute '\"{name}\"' not supported as an op attribute by the bufferization dialect"
        )
    if not any(effect.kind in (ALLOCATE, FREE) for effect in own_effects(op) or ()):
        raise op.error(
            f"attribute '{name}' can be used only on ops that have an allocation and/or free "
            "side effect"
        )


def _verify_argument_attribute(op: Operation, _: int, name: str, value: Attribute) -> None:
    if name == "bufferization.writable":
        if not BoolAttr.test(value):
            raise op.plain_error(f"'{name}' is expected to be a boolean attribute")
        if op.regions[0].is_empty:
            raise op.plain_error(f"'{name}' is invalid on external functions")
    elif name == "bufferization.access":
        if not isinstance(value, StringAttr):
            raise op.plain_error(f"'{name}' is expected to be a string attribute")
        if value.value not in ("none", "read", "write", "read-write"):
            raise op.plain_error(f"invalid value for '{name}'")
    elif name != "bufferization.buffer_layout":
        raise op.plain_error(
            f"attribute '\"{name}\"' not supported as a region arg attribute by the "
            "bufferization dialect"
        )
    elif not isinstance(value, (AffineMap, StridedLayout)) and not has_role(value, "memref_layout"):
        raise op.plain_error(f"'{name}' is expected to be a memref layout attribute")
    if op.interface(FunctionLike) is None:
        raise op.plain_error(f"expected '{name}' to be used on function-like operations")


dialect.verify_attribute = _verify_attribute
dialect.verify_argument_attribute = _verify_argument_attribute


# Tensors with a buffer of their own.


def _verify_alloc_tensor(op: Operation) -> None:
    if op["copy"] is None:
        verify_dynamic_sizes(op, op["result"].type, op["dynamic_sizes"])
    elif op["dynamic_sizes"]:
        raise op.plain_error("dynamic sizes not needed when copying a tensor")
    elif op["copy"].type is not op["result"].type:
        raise op.plain_error("expected that `copy` and return type match")


ALLOC_TENSOR = dialect.op(
    "alloc_tensor",
    "a tensor in a new buffer, empty or copied",
    operands={
        "dynamic_sizes": variadic(Index),
        "copy": optional(AnyTensor),
        "size_hint": optional(Index),
    },
    results={"result": AnyRankedTensor},
    attributes={"memory_space": optional(AnyAttr)},
    traits=[Trait(links=lambda _: [("copy", "result", None)])],
    format="`(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `` `=` `` $size_hint^)?"
    "attr-dict `:` type($result)",
    verify_signature=_verify_alloc_tensor,
)

DEALLOC_TENSOR = dialect.op(
    "dealloc_tensor",
    "free the buffer of a tensor",
    operands={"tensor": AnyTensor},
    format="$tensor attr-dict `:` type($tensor)",
)


def _verify_materialization(op: Operation) -> None:
    source, dest = op["source"].type, op["dest"].type
    to_memref = isinstance(dest, BaseMemRefType)
    for is_wrong, message in (
        (not to_memref and not isinstance(dest, TENSORS), "'dest' must be a tensor or a memref"),
        (not to_memref and not op.results, "tensor 'dest' implies exactly one tensor result"),
        (not to_memref and op.result_types != [dest], "result and 'dest' types must match"),
        (to_memref and op.results, "memref 'dest' implies zero results"),
        (not to_memref and op["restrict"], "'restrict' is valid only for memref destinations"),
        (
            to_memref != (op["writable"] is not None),
            "'writable' must be specified if and only if the destination is of memref type",
        ),
        (source.ranked != dest.ranked, "source/destination shapes are incompatible"),
        (source.rank != dest.rank, "rank mismatch between source and destination shape"),
        (
            not sizes_compatible(source.shape, dest.shape),
            "source/destination shapes are incompatible",
        ),
    ):
        if is_wrong:
            raise op.error(message)


MATERIALIZE_IN_DESTINATION = dialect.op(
    "materialize_in_destination",
    "copy a tensor into a memref, or into the future buffer of a tensor",
    operands={"source": AnyTensor, "dest": AnyShaped},
    results={"result": optional(AnyTensor)},
    attributes={"restrict": UnitAttr, "writable": UnitAttr},
    traits=[DestinationStyle, all_match("element type", element_type, "source", "dest")],
    effects=lambda op: [] if op.results else [writes("dest")],
    format="$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest "
    "attr-dict `:` functional-type(operands, results)",
    verify_signature=_verify_materialization,
)


# Between tensors and memrefs. A dialect's type takes part through a role.

_TensorLike = Constraint(
    "TensorLikeType instance", lambda t: isinstance(t, TENSORS) or has_role(t, "tensor_like")
)
_BufferLike = Constraint(
    "BufferLikeType instance", lambda t: isinstance(t, BaseMemRefType) or has_role(t, "buffer_like")
)


def _verify_same_sizes(op: Operation) -> None:
    source, target = op.operands[0].type, op.result.type
    if len({type_.shape for type_ in (source, target) if isinstance(type_, ShapedType)}) > 1:
        raise op.plain_error("shapes do not match")


_SAME_CONTENTS = [
    Trait(signature=_verify_same_sizes),
    SameOperandsAndResultShape,
    SameOperandsAndResultElementType,
]

TO_TENSOR = dialect.op(
    "to_tensor",
    "the contents of a memref, as a tensor",
    operands={"buffer": _BufferLike},
    results={"result": _TensorLike},
    attributes={"restrict": UnitAttr, "writable": UnitAttr},
    traits=_SAME_CONTENTS,
    effects=[reads("buffer")],
    format="$buffer (`restrict` $restrict^)? (`writable` $writable^)? "
    "attr-dict `:` type($buffer) `to` type($result)",
)

TO_BUFFER = dialect.op(
    "to_buffer",
    "the future buffer of a tensor",
    operands={"tensor": _TensorLike},
    results={"buffer": _BufferLike},
    attributes={"read_only": UnitAttr},
    traits=[Pure, *_SAME_CONTENTS],
    format="$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)",
)


# Ownership of buffers.

CLONE = dialect.op(
    "clone",
    "a buffer with the same contents, which may be the same buffer",
    operands={"input": _Buffer},
    results={"output": _Buffer},
    effects=[reads("input"), writes("output"), allocates("output")],
    format="$input attr-dict `:` type($input) `to` type($output)",
)


def _ownership_types(_: list[Any], attrs: dict[str, Any]) -> list[Type]:
    return [i1 for _ in range(attrs[OPERAND_SEGMENTS].values[2])]


def _verify_dealloc(op: Operation) -> None:
    if len(op["memrefs"]) != len(op["conditions"]):
        raise op.error("must have the same number of conditions as memrefs to deallocate")
    if len(op["retained"]) != len(op.results):
        raise op.error(
            "must have the same number of updated conditions (results) as retained operands"
        )


DEALLOC = dialect.op(
    "dealloc",
    "free each buffer whose condition holds, unless an alias of it is retained",
    operands={
        "memrefs": variadic(_Buffer),
        "conditions": variadic(I1),
        "retained": variadic(_Buffer),
    },
    results={"updatedConditions": variadic(I1)},
    traits=[InferTypes(_ownership_types)],
    format="""(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)?
        (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict""",
    verify_signature=_verify_dealloc,
)
