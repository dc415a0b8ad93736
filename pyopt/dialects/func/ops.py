"""The ops of the func dialect."""

from __future__ import annotations

from pyopt.declare.attributes import (
    FlatSymbolRefAttr,
    StrAttr,
    SymbolNameAttr,
    UnitAttr,
    type_attr_of,
)
from pyopt.declare.functions import (
    SIGNATURE_ATTRIBUTES,
    Call,
    FunctionLike,
)
from pyopt.declare.traits import (
    AffineScope,
    AnyRegion,
    AutomaticAllocationScope,
    Pure,
    ReturnLike,
    has_parent,
    type_follows,
)
from pyopt.declare.types import AnyFunction, AnyType
from pyopt.dialects.func.checks import verify_call, verify_constant, verify_return
from pyopt.dialects.func.syntax import parse_func, print_func
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.builder import Builder
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.slots import optional, variadic
from pyopt.ir.terms import Attribute, FunctionType, Type
from pyopt.ir.traits import ConstantLike, IsolatedFromAbove

dialect = Dialect("func", "Functions and calls")

FUNC = dialect.op(
    "func",
    "a named function, with a body or without",
    attributes={
        "sym_name": SymbolNameAttr,
        "function_type": type_attr_of(AnyFunction),
        "sym_visibility": optional(StrAttr),
        **SIGNATURE_ATTRIBUTES,
        "no_inline": UnitAttr,
    },
    regions={"body": AnyRegion},
    traits=[AffineScope, AutomaticAllocationScope, FunctionLike(), IsolatedFromAbove],
    parse=parse_func,
    print=print_func,
    default_dialect="func",
)


RETURN = dialect.op(
    "return",
    "leave a function with its results",
    operands={"operands": variadic(AnyType)},
    traits=[Pure, has_parent("func.func"), ReturnLike],
    format="attr-dict ($operands^ `:` type($operands))?",
    verify=verify_return,
)


CALL = dialect.op(
    "call",
    "call a function by name",
    operands={"operands": variadic(AnyType)},
    results={"results": variadic(AnyType)},
    attributes={"callee": FlatSymbolRefAttr, **SIGNATURE_ATTRIBUTES, "no_inline": UnitAttr},
    traits=[Call(lambda op: op["callee"], lambda op: op.operands)],
    format="$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
    verify_symbols=verify_call,
)

CALL_INDIRECT = dialect.op(
    "call_indirect",
    "call a function value",
    operands={"callee": AnyFunction, "callee_operands": variadic(AnyType)},
    results={"results": variadic(AnyType)},
    attributes=SIGNATURE_ATTRIBUTES,
    traits=[
        Call(lambda op: op["callee"], lambda op: op["callee_operands"]),
        type_follows(
            "callee input types match argument types",
            "callee",
            "callee_operands",
            lambda type_: list(type_.inputs),
        ),
        type_follows(
            "callee result types match result types",
            "callee",
            "results",
            lambda type_: list(type_.results),
        ),
    ],
    format="$callee `(` $callee_operands `)` attr-dict `:` type($callee)",
)


CONSTANT = dialect.op(
    "constant",
    "a function as a value",
    results={"result": AnyType},
    attributes={"value": FlatSymbolRefAttr},
    traits=[ConstantLike, Pure],
    format="attr-dict $value `:` type(results)",
    verify_symbols=verify_constant,
    result_names="f",
)


def _materialize(builder: Builder, value: Attribute, type_: Type) -> Operation | None:
    if isinstance(value, SymbolRefAttr) and isinstance(type_, FunctionType):
        return builder.create(CONSTANT, (), [type_], {"value": value})
    return None


dialect.materialize_constant = _materialize
