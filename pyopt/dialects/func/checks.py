"""Checks that returns, calls and references agree with their function."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.operations import Operation
from pyopt.ir.symbols import SymbolTables, symbol_name
from pyopt.ir.terms import FunctionType
from pyopt.ir.traits import quote_types


def _type_of(function: Operation) -> FunctionType:
    type_: FunctionType = function["function_type"].value
    return type_


def _referenced_type(op: Operation, name: str, symbols: SymbolTables) -> FunctionType | None:
    """The type of the function that this attribute names, if it names one."""
    function = symbols.lookup(op, op[name])
    return None if function is None or function.name != "func.func" else _type_of(function)


def verify_return(op: Operation) -> None:
    function = op.parent
    assert function is not None
    wanted = _type_of(function).results
    if len(op.operands) != len(wanted):
        raise op.error(
            f"has {len(op.operands)} operands, but enclosing function (@{symbol_name(function)}) "
            f"returns {len(wanted)}"
        )
    for number, value in enumerate(op.operands):
        if value.type is not wanted[number]:
            raise op.plain_error(
                f"type of return operand {number} ('{value.type}') doesn't match function result "
                f"type ('{wanted[number]}') in function @{symbol_name(function)}"
            )


def verify_call(op: Operation, symbols: SymbolTables) -> None:
    type_ = _referenced_type(op, "callee", symbols)
    if type_ is None:
        raise op.error(f"'{op['callee'].root}' does not reference a valid function")
    if len(op.operands) != len(type_.inputs):
        raise op.error("incorrect number of operands for callee")
    for number, value in enumerate(op.operands):
        if value.type is not type_.inputs[number]:
            raise op.error(
                f"operand type mismatch: expected operand type '{type_.inputs[number]}', "
                f"but provided '{value.type}' for operand number {number}"
            )
    if len(op.results) != len(type_.results):
        raise op.error("incorrect number of results for callee")
    for result in op.results:
        if result.type is not type_.results[result.index]:
            raise (
                op.error(f"result type mismatch at index {result.index}")
                .note(f"      op result types: {quote_types(op.result_types)}")
                .note(f"function result types: {quote_types(type_.results)}")
            )


def verify_constant(op: Operation, symbols: SymbolTables) -> None:
    type_ = _referenced_type(op, "value", symbols)
    if type_ is None:
        raise op.error(f"reference to undefined function '{op['value'].root}'")
    if type_ is not op.result.type:
        raise op.error("reference to function with mismatched type")
