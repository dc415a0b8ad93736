"""The verifiers of the memref ops that allocate and access memory."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.index_lists import verify_dynamic_sizes
from pyopt.declare.traits import AutomaticAllocationScope
from pyopt.dialects.arith.attributes import AtomicRMWKind
from pyopt.dialects.memref.view_checks import verify_kept
from pyopt.ir.attributes import unit
from pyopt.ir.effects import may_have_effect
from pyopt.ir.elements import ElementsAttr
from pyopt.ir.layouts import has_identity_layout, layout_map
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import MemRefType
from pyopt.ir.symbols import SymbolTables
from pyopt.ir.types import FloatType, index
from pyopt.ir.values import Value


def verify_allocation(op: Operation) -> None:
    type_ = op["memref"].type
    verify_dynamic_sizes(op, type_, op["dynamicSizes"])
    wanted = 0 if has_identity_layout(type_) else layout_map(type_).symbols
    if len(op["symbolOperands"]) != wanted:
        raise op.error(
            "symbol operand count does not equal memref symbol count: "
            f"expected {wanted}, got {len(op['symbolOperands'])}"
        )


def allocation_scope(op: Operation) -> Operation | None:
    return op.enclosing(lambda outer: outer.definition.has(AutomaticAllocationScope))


def verify_in_scope(op: Operation) -> None:
    if allocation_scope(op) is None:
        raise op.error("requires an ancestor op with AutomaticAllocationScope trait")


def verify_realloc(op: Operation) -> None:
    result = op["result"].type
    for noun, type_ in (("source", op["source"].type), ("result", result)):
        if not has_identity_layout(type_):
            raise op.plain_error(f"unsupported layout for {noun} memref type '{type_}'")
    verify_kept(op, "source memref", "result")
    if result.is_static != (op["dynamicResultSize"] is None):
        problem = "unnecessary" if result.is_static else "missing"
        raise op.plain_error(f"{problem} dimension operand for result type '{result}'")


def verify_alignment(op: Operation) -> None:
    if op["alignment"].value.bit_count() != 1:
        raise op.error("alignment must be power of 2")


def verify_distinct_objects(op: Operation) -> None:
    if op.operand_types != op.result_types:
        raise op.error("operand types and result types must match")
    if not op.operands:
        raise op.error("expected at least one operand")


def verify_atomic_kind(op: Operation) -> None:
    kind = AtomicRMWKind.spell(op["kind"].value)
    wants_float = kind.endswith("f")
    if kind != "assign" and wants_float != isinstance(op.result.type, FloatType):
        noun = "a floating-point" if wants_float else "an integer"
        raise op.error(f"with kind '{kind}' expects {noun} type")


def verify_atomic_arguments(op: Operation) -> None:
    arguments = op.regions[0].arguments
    if len(arguments) != 1:
        raise op.error("expected single number of entry block arguments")
    if arguments[0].type is not op.result.type:
        raise op.error("expected block argument of the same type result type")


def verify_atomic_body(op: Operation) -> None:
    for inner in op.walk(post_order=True)[:-1]:
        if may_have_effect(inner):
            raise inner.plain_error(
                f"body of '{op.name}' should contain only operations with no side effects"
            )


def verify_atomic_yield(op: Operation) -> None:
    assert op.parent is not None
    given, wanted = op.operands[0].type, op.parent.result.type
    if given is not wanted:
        raise op.error(f"types mismatch between yield op: '{given}' and its parent: '{wanted}'")


def dma_parts(op: Operation) -> tuple[list[Value], list[Value], Value, list[Value], list[Value]]:
    """The source, destination, length, tag and strides; a memref comes with its indices."""
    operands = op.operands
    if len(operands) < 4:
        raise op.error("expected at least 4 operands")

    def indexed(noun: str, start: int, still_to_come: int) -> list[Value]:
        type_ = operands[start].type
        if not isinstance(type_, MemRefType):
            raise op.error(f"expected {noun} to be of memref type")
        end = start + 1 + type_.rank
        if len(operands) < end + still_to_come:
            raise op.error(f"expected at least {end + still_to_come} operands")
        if any(value.type is not index for value in operands[start + 1 : end]):
            raise op.error(f"expected {noun} indices to be of index type")
        return operands[start:end]

    source = indexed("source", 0, 3)
    target = indexed("destination", len(source), 2)
    position = len(source) + len(target)
    if operands[position].type is not index:
        raise op.error("expected num elements to be of index type")
    tag = indexed("tag", position + 1, 0)
    return source, target, operands[position], tag, operands[position + 1 + len(tag) :]


def verify_dma_start(op: Operation) -> None:
    strides = dma_parts(op)[-1]
    if len(strides) not in (0, 2):
        raise op.error("incorrect number of operands")
    if any(value.type is not index for value in strides):
        raise op.error("expected stride and num elements per stride to be of type index")


def verify_global(op: Operation) -> None:
    type_, value = op["type"].value, op["initial_value"]
    if not type_.is_static:
        raise op.error(f"type should be static shaped memref, but got '{type_}'")
    if value is None or value is unit:
        return
    if not isinstance(value, ElementsAttr):
        raise op.error(f"initial value should be a unit or elements attribute, but got {value}")
    if value.type.element is not type_.element:
        raise op.error(
            f"initial value element expected to be of type '{type_.element}', "
            f"but was of type '{value.type.element}'"
        )
    if value.type.shape != type_.shape:
        wanted, given = (", ".join(map(str, t.shape)) for t in (type_, value.type))
        raise op.error(f"initial value shape expected to be {wanted} but was {given}")


def verify_get_global(op: Operation, symbols: SymbolTables) -> None:
    found, name = symbols.lookup(op, op["name"]), op["name"].root
    if found is None or found.name != "memref.global":
        raise op.error(f"'{name}' does not reference a valid global memref")
    if found["type"].value is not op.result.type:
        raise op.error(
            f"result type '{op.result.type}' does not match type '{found['type'].value}' "
            f"of the global memref @{name}"
        )
