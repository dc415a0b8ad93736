"""Stack allocation, addresses, loads, stores and atomic operations."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from pyopt.declare.attributes import AnyTypeAttr, DenseI32ArrayAttr, I64Attr, StrAttr, UnitAttr
from pyopt.declare.traits import Pure, type_follows
from pyopt.declare.types import AnySignlessInteger
from pyopt.dialects.llvm.arithmetic import DEREFERENCEABLE, verify_dereferenceable
from pyopt.dialects.llvm.attributes import flags_property, keyword_attr, keyword_or_first
from pyopt.dialects.llvm.constraints import (
    Compatible,
    Float,
    Integers,
    Loadable,
    Pointer,
    Pointers,
    Struct,
    is_kept_out_of_memory,
)
from pyopt.dialects.llvm.enums import AtomicBinOp, AtomicOrdering, GEPNoWrapFlags
from pyopt.dialects.llvm.metadata import ALIASING
from pyopt.dialects.llvm.types import (
    ArrayType,
    StructType,
    dialect,
    inner_types,
    is_float,
    struct_type,
)
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr, TypeAttr
from pyopt.ir.builder import Builder
from pyopt.ir.constraint import Constraint
from pyopt.ir.effects import Effect, allocates, reads, writes
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType, element_type
from pyopt.ir.slots import optional, variadic
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import IntegerType, i1, i32
from pyopt.ir.values import Value
from pyopt.syntax.formats import Directive
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.scanner import OperandRef

_ALIGNMENT = {"alignment": optional(I64Attr)}


def _without_zero_alignment(attrs: dict[str, Attribute]) -> dict[str, Attribute]:
    """An alignment of zero is the same as none."""
    given = attrs.get("alignment")
    is_zero = isinstance(given, IntegerAttr) and not given.value
    return {name: value for name, value in attrs.items() if name != "alignment" or not is_zero}


def _print_alloca_attrs(out: OpPrinter, op: Operation, attrs: dict[str, Attribute]) -> None:
    out.dictionary(_without_zero_alignment(attrs), ("elem_type", "inalloca"))


def _verify_alloca(op: Operation) -> None:
    if is_kept_out_of_memory(op["elem_type"].value):
        raise op.error("this target extension type cannot be used in alloca")


ALLOCA = dialect.op(
    "alloca",
    "memory on the stack",
    operands={"arraySize": AnySignlessInteger},
    results={"res": Pointer},
    attributes={**_ALIGNMENT, "elem_type": AnyTypeAttr, "inalloca": UnitAttr},
    effects=[allocates("res")],
    format="""(`inalloca` $inalloca^)? $arraySize `x` $elem_type `` custom<AllocaAttrs>(attr-dict)
        `:` functional-type(operands, results)""",
    verify_signature=_verify_alloca,
)

# In `rawConstantIndices`, this stands for the next of the dynamic indices.
DYNAMIC_INDEX = -(1 << 31)


def _parse_indices(parser: RegionParser) -> tuple[list[OperandRef], DenseArrayAttr]:
    refs: list[OperandRef] = []

    def parse_index() -> int:
        offset = parser.here()
        number = parser.optional_integer()
        if number is None:
            refs.append(parser.operand())
            return DYNAMIC_INDEX
        if not DYNAMIC_INDEX <= number < -DYNAMIC_INDEX:
            raise parser.fail("integer value too large", offset)
        return number

    raw = [] if parser.at("]") else parser.separated(parse_index)
    return refs, DenseArrayAttr.get(raw, i32)


def _print_indices(out: OpPrinter, _: Operation, values: list[Value], raw: DenseArrayAttr) -> None:
    dynamic = iter(values)
    out.write(", ".join([next(dynamic).name if n == DYNAMIC_INDEX else str(n) for n in raw.values]))


dialect.add_directives(
    Directive(
        "AllocaAttrs",
        lambda parser: _without_zero_alignment(parser.optional_dictionary()),
        _print_alloca_attrs,
    ),
    Directive("Indices", _parse_indices, _print_indices),
)


def _verify_gep(op: Operation) -> None:
    raw = op.sizes("rawConstantIndices")
    if raw.count(DYNAMIC_INDEX) != len(op.operands) - 1:
        raise op.error("expected as many dynamic indices as specified in 'rawConstantIndices'")
    if op["noWrapFlags"].value == GEPNoWrapFlags["inbounds_flag"]:
        raise op.error("'inbounds_flag' cannot be used directly.")
    type_ = op["elem_type"].value
    for number, index in enumerate(raw[1:], 1):
        members = inner_types(type_)
        if not StructType.is_instance(type_):
            if not isinstance(type_, VectorType) and not ArrayType.is_instance(type_):
                raise op.error(f"type '{type_}' cannot be indexed (index #{number})")
            index = 0
        elif index == DYNAMIC_INDEX:
            raise op.error(f"expected index {number} indexing a struct to be constant")
        elif not 0 <= index < len(members):
            raise op.error(f"index {number} indexing a struct is out of bounds")
        type_ = members[index]


GEP = dialect.op(
    "getelementptr",
    "the address of an element or a member",
    operands={"base": Pointers, "dynamicIndices": variadic(Integers)},
    results={"res": Pointers},
    attributes={
        "rawConstantIndices": DenseI32ArrayAttr,
        "elem_type": AnyTypeAttr,
        **flags_property("noWrapFlags", GEPNoWrapFlags),
    },
    traits=[Pure],
    format="""($noWrapFlags^)? $base `[` custom<Indices>($dynamicIndices, $rawConstantIndices) `]`
        attr-dict `:` functional-type(operands, results) `,` $elem_type""",
    verify_signature=_verify_gep,
)


def gep(
    builder: Builder,
    base: Value,
    element: Type,
    indices: Sequence[int | Value],
    flags: int = 0,
    type: Type | None = None,
) -> Value:
    """Constant indices must fit 32 bits. The result has the type of `base` unless one is given."""
    raw = [index if isinstance(index, int) else DYNAMIC_INDEX for index in indices]
    attrs = {
        "rawConstantIndices": DenseArrayAttr.get(raw, i32),
        "elem_type": TypeAttr.get(element),
        "noWrapFlags": IntegerAttr.get(flags, i32),
    }
    dynamic = [index for index in indices if isinstance(index, Value)]
    return builder.value(GEP, [base, dynamic], type or base.type, attrs)


# Accesses.

_NOT_ATOMIC = IntegerAttr.get(AtomicOrdering["not_atomic"])
_Ordering = keyword_attr(AtomicOrdering)
_SYNCSCOPE = {"syncscope": optional(StrAttr)}
_SYNCSCOPE_FORMAT = "(`syncscope` `(` $syncscope^ `)`)?"
_ACCESS = {**_SYNCSCOPE, **_ALIGNMENT, "volatile_": UnitAttr, **ALIASING}
_VOLATILE_FORMAT = "(`volatile` $volatile_^)?"
_PLAIN_ACCESS = {
    **_ACCESS,
    "nontemporal": UnitAttr,
    "invariantGroup": UnitAttr,
    "ordering": keyword_or_first(AtomicOrdering),
}
_ATOMIC_FORMAT = f"(`atomic` {_SYNCSCOPE_FORMAT} $ordering^)?"
_GROUP_FORMAT = "(`invariant_group` $invariantGroup^)?"


def _ordering(op: Operation, name: str = "ordering") -> str:
    return AtomicOrdering.keywords[op[name].value]


def _is_weakly_ordered(op: Operation, name: str = "ordering") -> bool:
    return _ordering(op, name) in ("not_atomic", "unordered")


def _effects(own: Effect) -> Callable[[Operation], list[Effect]]:
    """A volatile or ordered access also keeps its place among all the others."""
    plain, ordered = [own], [own, writes(), reads()]
    return lambda op: plain if "volatile_" not in op.attrs and _is_weakly_ordered(op) else ordered


def _fits_atomic(op: Operation, type_: Type) -> bool:
    from pyopt.dialects.dlti.layout import DataLayout

    if not (isinstance(type_, IntegerType) or is_float(type_) or Pointer.test(type_)):
        return False
    width = DataLayout(op).size_in_bits(type_)
    return width >= 8 and width.bit_count() == 1


def _verify_access(op: Operation) -> None:
    if op.attrs.get("ordering", _NOT_ATOMIC) is _NOT_ATOMIC:
        if "syncscope" in op.attrs:
            raise op.error("expected syncscope to be null for non-atomic access")
        return
    type_ = (op.results or op.operands)[0].type
    if not _fits_atomic(op, type_):
        raise op.error(f"unsupported type '{type_}' for atomic access")
    if _ordering(op) in ("release" if op.results else "acquire", "acq_rel"):
        raise op.error(f"unsupported ordering '{_ordering(op)}'")
    if "alignment" not in op.attrs:
        raise op.error("expected alignment for atomic access")


LOAD = dialect.op(
    "load",
    "read from memory",
    operands={"addr": Pointer},
    results={"res": Loadable},
    attributes={**_PLAIN_ACCESS, "invariant": UnitAttr, **DEREFERENCEABLE[0]},
    effects=_effects(reads("addr")),
    format=f"""{_VOLATILE_FORMAT} $addr {_ATOMIC_FORMAT} (`invariant` $invariant^)? {_GROUP_FORMAT}
        {DEREFERENCEABLE[2]} attr-dict `:` type($addr) `->` type($res)""",
    verify_signature=verify_dereferenceable,
    verify=_verify_access,
)

STORE = dialect.op(
    "store",
    "write to memory",
    operands={"value": Loadable, "addr": Pointer},
    attributes=_PLAIN_ACCESS,
    effects=_effects(writes("addr")),
    format=f"""{_VOLATILE_FORMAT} $value `,` $addr {_ATOMIC_FORMAT} {_GROUP_FORMAT}
        attr-dict `:` type($value) `,` type($addr)""",
    verify=_verify_access,
)


def _verify_atomicrmw(op: Operation) -> None:
    kind, type_ = AtomicBinOp.keywords[op["bin_op"].value], op.result.type
    if kind.startswith("f"):
        if not is_float(element_type(type_)):
            place = " for vector element" if isinstance(type_, VectorType) else ""
            raise op.error(f"expected LLVM IR floating point type{place}")
    elif kind == "xchg":
        if not _fits_atomic(op, type_):
            raise op.error("unexpected LLVM IR type for 'xchg' bin_op")
    elif not isinstance(type_, IntegerType) or type_.width not in (8, 16, 32, 64):
        raise op.error("expected LLVM IR integer type")
    if _is_weakly_ordered(op):
        raise op.error("expected at least 'monotonic' ordering")


def _is_not_scalable(type_: Any) -> bool:
    return not (isinstance(type_, VectorType) and type_.is_scalable)


_Updated = (
    Float
    | Pointer
    | AnySignlessInteger
    | Constraint("LLVM dialect-compatible fixed-length vector type", _is_not_scalable)
)

ATOMICRMW = dialect.op(
    "atomicrmw",
    "update memory atomically, and give the old value",
    operands={"ptr": Pointer, "val": _Updated},
    results={"res": _Updated},
    attributes={"bin_op": keyword_attr(AtomicBinOp), "ordering": _Ordering, **_ACCESS},
    traits=[type_follows("result #0 and operand #1 have the same type", "val", "res", lambda t: t)],
    format=f"""{_VOLATILE_FORMAT} $bin_op $ptr `,` $val {_SYNCSCOPE_FORMAT} $ordering
        attr-dict `:` type($ptr) `,` type($val)""",
    verify=_verify_atomicrmw,
)


def _verify_cmpxchg(op: Operation) -> None:
    if not _fits_atomic(op, op["val"].type):
        raise op.error("unexpected LLVM IR type")
    if _is_weakly_ordered(op, "success_ordering") or _is_weakly_ordered(op, "failure_ordering"):
        raise op.error("ordering must be at least 'monotonic'")
    if _ordering(op, "failure_ordering") in ("release", "acq_rel"):
        raise op.error("failure ordering cannot be 'release' or 'acq_rel'")


_Exchanged = AnySignlessInteger | Pointer

CMPXCHG = dialect.op(
    "cmpxchg",
    "write atomically if memory holds an expected value",
    operands={"ptr": Pointer, "cmp": _Exchanged, "val": _Exchanged},
    results={"res": Struct},
    attributes={
        "success_ordering": _Ordering,
        "failure_ordering": _Ordering,
        "weak": UnitAttr,
        **_ACCESS,
    },
    traits=[
        type_follows("operand #1 and operand #2 have the same type", "val", "cmp", lambda t: t),
        type_follows(
            "result #0 has an LLVM struct type consisting of the type of operand #2 and a bool",
            "val",
            "res",
            lambda type_: struct_type([type_, i1]),
        ),
    ],
    format=f"""(`weak` $weak^)? {_VOLATILE_FORMAT} $ptr `,` $cmp `,` $val {_SYNCSCOPE_FORMAT}
        $success_ordering $failure_ordering attr-dict `:` type($ptr) `,` type($val)""",
    verify=_verify_cmpxchg,
)


def _verify_fence(op: Operation) -> None:
    if op["ordering"].value < AtomicOrdering["acquire"]:
        raise op.error("can be given only acquire, release, acq_rel, and seq_cst orderings")


FENCE = dialect.op(
    "fence",
    "order the accesses around it",
    attributes={"ordering": _Ordering, **_SYNCSCOPE},
    format=f"{_SYNCSCOPE_FORMAT} $ordering attr-dict",
    verify_signature=_verify_fence,
)

VA_ARG = dialect.op(
    "va_arg",
    "the next variadic argument",
    operands={"arg": Pointer},
    results={"res": Compatible},
    format="$arg attr-dict `:` functional-type(operands, results)",
)
