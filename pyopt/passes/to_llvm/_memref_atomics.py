"""Lowers the atomic updates of one element."""

from __future__ import annotations

from pyopt.conversion.operands import Operands
from pyopt.conversion.type_converter import CannotConvert
from pyopt.dialects.arith.attributes import AtomicRMWKind
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.enums import AtomicBinOp, AtomicOrdering
from pyopt.dialects.memref import ops as memref
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.cloning import ValueMap
from pyopt.ir.limits import MAX_INTEGER_WIDTH
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import IntegerType, bit_width, i1
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._elementwise import require_llvm_floats
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.passes.to_llvm._memref_access import accessed_address
from pyopt.rewrite.patterns import PatternSet

patterns = PatternSet()

_ATOMIC_OPERATIONS = {
    "addf": "fadd",
    "addi": "add",
    "andi": "_and",
    "assign": "xchg",
    "maximumf": "fmaximum",
    "maxnumf": "fmax",
    "maxs": "max",
    "maxu": "umax",
    "minimumf": "fminimum",
    "minnumf": "fmin",
    "mins": "min",
    "minu": "umin",
    "ori": "_or",
    "xori": "_xor",
}
_ACQUIRE_RELEASE = IntegerAttr.get(AtomicOrdering["acq_rel"])
_MONOTONIC = IntegerAttr.get(AtomicOrdering["monotonic"])


def _require_atomic_width(type_: Type, widest: int = MAX_INTEGER_WIDTH) -> None:
    width = bit_width(type_)
    if not 8 <= width <= widest or width.bit_count() != 1:
        raise CannotConvert(f"LLVM cannot update a '{type_}' atomically")


@patterns.on(memref.ATOMIC_RMW)
def lower_atomic_rmw(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    kind = AtomicRMWKind.keywords[op["kind"].value]
    if kind not in _ATOMIC_OPERATIONS:
        return f"LLVM has no atomic '{kind}'"
    if kind != "assign":
        require_llvm_floats(op)
    type_ = operands.values[0].type
    if kind == "assign" or isinstance(type_, IntegerType):
        _require_atomic_width(type_, MAX_INTEGER_WIDTH if kind == "assign" else 64)
    attrs: dict[str, Attribute] = {
        "bin_op": IntegerAttr.get(AtomicBinOp[_ATOMIC_OPERATIONS[kind]]),
        "ordering": _ACQUIRE_RELEASE,
    }
    address, value = accessed_address(op, operands, rewriter, 1), operands.values[0]
    rewriter.replace(op, [rewriter.emit(llvm.ATOMICRMW, [address, value], value.type, attrs)])
    return None


def _reinterpret(rewriter: Lowering, value: Value, type_: Type) -> Value:
    return value if value.type is type_ else rewriter.emit(llvm.BITCAST, [value], type_)


@patterns.on(memref.GENERIC_ATOMIC_RMW)
def lower_generic_atomic_rmw(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    """Run the body until the element has not changed meanwhile. LLVM exchanges only integers."""
    element = op.result.type
    if rewriter.convert(element) is not element:
        return f"LLVM cannot compute with '{element}'"
    if len(op["indices"]) != op["memref"].type.rank:
        return "it does not have an index for each dimension"
    _require_atomic_width(element)
    bits = IntegerType.get(bit_width(element))
    head, tail = rewriter.cut_block(op)
    assert tail.region is not None
    loop = rewriter.create_block(tail.region, [element], tail)
    seen = loop.arguments[0]

    rewriter.move_to_end(head)
    address = accessed_address(op, operands, rewriter, 0)
    rewriter.create(llvm.BR, [rewriter.load(element, address)], (), None, [loop])

    rewriter.move_to_end(loop)
    *steps, end = op.body.ops
    copies = ValueMap()
    copies[op.body.arguments[0]] = seen
    for step in steps:
        rewriter.clone(step, copies)
    wanted = rewriter.lookup(copies[end.operands[0]])[0]
    outcome = rewriter.emit(
        llvm.CMPXCHG,
        [address, _reinterpret(rewriter, seen, bits), _reinterpret(rewriter, wanted, bits)],
        llvm_types.struct_type([bits, i1]),
        {"success_ordering": _ACQUIRE_RELEASE, "failure_ordering": _MONOTONIC},
    )
    found = _reinterpret(rewriter, rewriter.extract(outcome, 0), element)
    done = rewriter.extract(outcome, 1)
    rewriter.create(llvm.COND_BR, [done, [], [found]], (), None, [tail, loop])
    rewriter.replace(op, [found])
    return None
