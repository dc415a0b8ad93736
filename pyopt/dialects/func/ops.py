"""The ops of the func dialect."""

from __future__ import annotations

from pyopt.declare.attributes import (
    DictArrayAttr,
    FlatSymbolRefAttr,
    StrAttr,
    SymbolNameAttr,
    UnitAttr,
    type_attr_of,
)
from pyopt.declare.functions import (
    Call,
    FunctionLike,
    parse_body,
    parse_signature,
    print_body,
    print_signature,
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
from pyopt.ir.attributes import StringAttr, SymbolRefAttr, TypeAttr
from pyopt.ir.builder import Builder
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.slots import optional, variadic
from pyopt.ir.symbols import SymbolTables
from pyopt.ir.terms import Attribute, FunctionType, Type
from pyopt.ir.traits import ConstantLike, IsolatedFromAbove, quote_types
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState

dialect = Dialect("func", "Functions and calls")

_SIGNATURE_ATTRIBUTES = {"arg_attrs": optional(DictArrayAttr), "res_attrs": optional(DictArrayAttr)}
_INFERRED = ("sym_visibility", "sym_name", "function_type")


def _parse_func(parser: RegionParser, state: OpState) -> None:
    if parser.peek_keyword() in ("public", "private", "nested"):
        state.attrs["sym_visibility"] = StringAttr.get(parser.keyword())
    state.attrs["sym_name"] = StringAttr.get(parser.symbol_name())
    signature = parse_signature(parser, state)
    state.attrs["function_type"] = TypeAttr.get(FunctionType.get(*signature[:2]))
    offset = parser.here()
    written = parser.optional_dictionary(keyword=True)
    for name in _INFERRED:
        if name in written:
            raise parser.fail(
                f"'{name}' is an inferred attribute and should not be specified in the explicit "
                "attribute dictionary",
                offset,
            )
    state.attrs.update(written)
    state.regions.append(parse_body(parser, signature))


def _print_func(out: OpPrinter, op: Operation) -> None:
    out.write(f" {op['sym_visibility'].value} " if op["sym_visibility"] else " ")
    out.symbol_name(op["sym_name"].value)
    print_signature(out, op, op["function_type"].value)
    out.dictionary(op.attrs, (*_INFERRED, *_SIGNATURE_ATTRIBUTES), keyword=True)
    print_body(out, op)


FUNC = dialect.op(
    "func",
    "a named function, with a body or without",
    attributes={
        "sym_name": SymbolNameAttr,
        "function_type": type_attr_of(AnyFunction),
        "sym_visibility": optional(StrAttr),
        **_SIGNATURE_ATTRIBUTES,
        "no_inline": UnitAttr,
    },
    regions={"body": AnyRegion},
    traits=[AffineScope, AutomaticAllocationScope, FunctionLike(), IsolatedFromAbove],
    parse=_parse_func,
    print=_print_func,
    default_dialect="func",
)


def _verify_return(op: Operation) -> None:
    function = op.parent
    assert function is not None
    name, wanted = function["sym_name"].value, function["function_type"].value.results
    if len(op.operands) != len(wanted):
        raise op.error(
            f"has {len(op.operands)} operands, but enclosing function (@{name}) "
            f"returns {len(wanted)}"
        )
    for number, (given, type_) in enumerate(zip(op.operand_types, wanted, strict=True)):
        if given is not type_:
            raise op.plain_error(
                f"type of return operand {number} ('{given}') doesn't match function result type "
                f"('{type_}') in function @{name}"
            )


RETURN = dialect.op(
    "return",
    "leave a function with its results",
    operands={"operands": variadic(AnyType)},
    traits=[Pure, has_parent("func.func"), ReturnLike],
    format="attr-dict ($operands^ `:` type($operands))?",
    verify=_verify_return,
)


def _verify_call(op: Operation, symbols: SymbolTables) -> None:
    callee = symbols.lookup(op, op["callee"])
    if callee is None or callee.definition is not FUNC:
        raise op.error(f"'{op['callee'].root}' does not reference a valid function")
    type_ = callee["function_type"].value
    if len(op.operands) != len(type_.inputs):
        raise op.error("incorrect number of operands for callee")
    for number, (given, wanted) in enumerate(zip(op.operand_types, type_.inputs, strict=True)):
        if given is not wanted:
            raise op.error(
                f"operand type mismatch: expected operand type '{wanted}', but provided '{given}' "
                f"for operand number {number}"
            )
    if len(op.results) != len(type_.results):
        raise op.error("incorrect number of results for callee")
    for result, wanted in zip(op.results, type_.results, strict=True):
        if result.type is not wanted:
            raise (
                op.error(f"result type mismatch at index {result.index}")
                .note(f"      op result types: {quote_types(op.result_types)}")
                .note(f"function result types: {quote_types(type_.results)}")
            )


CALL = dialect.op(
    "call",
    "call a function by name",
    operands={"operands": variadic(AnyType)},
    results={"results": variadic(AnyType)},
    attributes={"callee": FlatSymbolRefAttr, **_SIGNATURE_ATTRIBUTES, "no_inline": UnitAttr},
    traits=[Call(lambda op: op["callee"], lambda op: op.operands)],
    format="$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
    verify_symbols=_verify_call,
)

CALL_INDIRECT = dialect.op(
    "call_indirect",
    "call a function value",
    operands={"callee": AnyFunction, "callee_operands": variadic(AnyType)},
    results={"results": variadic(AnyType)},
    attributes=_SIGNATURE_ATTRIBUTES,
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


def _verify_constant(op: Operation, symbols: SymbolTables) -> None:
    function = symbols.lookup(op, op["value"])
    if function is None or function.definition is not FUNC:
        raise op.error(f"reference to undefined function '{op['value'].root}'")
    if function["function_type"].value is not op.result.type:
        raise op.error("reference to function with mismatched type")


CONSTANT = dialect.op(
    "constant",
    "a function as a value",
    results={"result": AnyType},
    attributes={"value": FlatSymbolRefAttr},
    traits=[ConstantLike, Pure],
    format="attr-dict $value `:` type(results)",
    verify_symbols=_verify_constant,
    result_names="f",
)


def _materialize(builder: Builder, value: Attribute, type_: Type) -> Operation | None:
    if isinstance(value, SymbolRefAttr) and isinstance(type_, FunctionType):
        return builder.create(CONSTANT, (), [type_], {"value": value})
    return None


dialect.materialize_constant = _materialize
