"""The interfaces of functions and calls, and the signature syntax that functions share."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mypy_extensions import mypyc_attr

from pyopt.declare.attributes import DictArrayAttr
from pyopt.declare.traits import Symbol
from pyopt.ir.attributes import ArrayAttr, DictionaryAttr, SymbolRefAttr
from pyopt.ir.blocks import Region
from pyopt.ir.operations import Operation
from pyopt.ir.slots import optional
from pyopt.ir.terms import Attribute, FunctionType, Type
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import Argument, OpState

Attrs = dict[str, Attribute]

SIGNATURE_ATTRIBUTES = {"arg_attrs": optional(DictArrayAttr), "res_attrs": optional(DictArrayAttr)}


def attribute_dicts(op: Operation, name: str, count: int) -> list[Attrs]:
    """`arg_attrs` or `res_attrs`, as a dict for each of `count` arguments or results."""
    listed = op.attrs.get(name)
    if not isinstance(listed, ArrayAttr):
        return [{}] * count
    return [item.entries for item in listed.values if isinstance(item, DictionaryAttr)]


def _verify_dicts(op: Operation, name: str, noun: str, count: int) -> None:
    if name not in op.attrs:
        return
    dicts = attribute_dicts(op, name, count)
    if len(dicts) != count:
        raise op.error(
            f"expects {noun} attribute array to have the same number of elements as the "
            f"number of function {noun}s, got {len(dicts)}, but expected {count}"
        )
    if any("." not in key for attrs in dicts for key in attrs):
        raise op.error(f"{noun}s may only have dialect attributes")


def pack_attribute_dicts(dicts: Sequence[Attrs]) -> ArrayAttr | None:
    return ArrayAttr.get(map(DictionaryAttr.get, dicts)) if any(dicts) else None


@mypyc_attr(allow_interpreted_subclasses=True)
class FunctionLike(Trait):
    """A symbol whose one region is its body, empty for a declaration.

    `signature(op)` gives its argument and result types, by default from `function_type`.
    """

    def __init__(
        self,
        signature: Callable[[Operation], FunctionType] = lambda op: op["function_type"].value,
        symbol: Symbol | None = None,
    ) -> None:
        symbol = symbol or Symbol(lambda op: op.regions[0].is_empty)
        super().__init__(verify=self._verify, implies=[symbol])
        self.type_of = signature

    def _verify(self, op: Operation) -> None:
        type_ = self.type_of(op)
        _verify_dicts(op, "arg_attrs", "argument", len(type_.inputs))
        _verify_dicts(op, "res_attrs", "result", len(type_.results))
        if op.regions[0].is_empty:
            return
        arguments = op.body.arguments
        if len(arguments) != len(type_.inputs):
            raise op.error(
                f"entry block must have {len(type_.inputs)} arguments to match function signature"
            )
        for argument in arguments:
            wanted = type_.inputs[argument.index]
            if argument.type is not wanted:
                raise op.error(
                    f"type of entry block argument #{argument.index}('{argument.type}') must match "
                    f"the type of the corresponding argument in function signature('{wanted}')"
                )


@mypyc_attr(allow_interpreted_subclasses=True)
class Call(Trait):
    """`callee(op)` is a symbol or a value, and `arguments(op)` are the operands passed to it."""

    def __init__(
        self,
        callee: Callable[[Operation], SymbolRefAttr | Value],
        arguments: Callable[[Operation], list[Value]],
    ) -> None:
        super().__init__()
        self.callee = callee
        self.arguments = arguments


class Signature(NamedTuple):
    """A parsed signature. `arguments` is empty unless they were named."""

    inputs: list[Type]
    results: list[Type]
    arguments: list[Argument]
    is_variadic: bool


def parse_signature(parser: RegionParser, state: OpState, variadic: bool = False) -> Signature:
    """`(%a: i32 {attrs}, ...) -> (i32 {attrs})`. It sets `arg_attrs` and `res_attrs`."""
    arguments: list[Argument] = []
    inputs: list[tuple[Type, Attrs]] = []
    is_variadic = False

    def parse_input() -> None:
        nonlocal is_variadic
        if is_variadic:
            raise parser.fail("variadic arguments must be in the end of the argument list")
        if variadic and parser.accept("..."):
            is_variadic = True
        elif parser.at("%"):
            if len(arguments) < len(inputs):
                raise parser.fail("expected type instead of SSA identifier")
            argument = parser.argument(with_attrs=True)
            assert argument.type is not None
            arguments.append(argument)
            inputs.append((argument.type, argument.attrs))
        elif arguments:
            raise parser.fail("expected SSA identifier")
        else:
            inputs.append((parser.type(), parser.optional_dictionary()))
            parser.optional_location()

    parser.delimited("(", parse_input)
    results = parse_results(parser) if parser.accept("->") else []
    return Signature(*_split(state, inputs, results), arguments, is_variadic)


def _split(
    state: OpState, inputs: list[tuple[Type, Attrs]], results: list[tuple[Type, Attrs]]
) -> tuple[list[Type], list[Type]]:
    """Give the op the attributes, and return the types."""
    for name, items in (("arg_attrs", inputs), ("res_attrs", results)):
        if packed := pack_attribute_dicts([attrs for _, attrs in items]):
            state.attrs[name] = packed
    return [type_ for type_, _ in inputs], [type_ for type_, _ in results]


def parse_call_signature(parser: RegionParser, state: OpState) -> tuple[list[Type], list[Type]]:
    """`(i32 {attrs}) -> (i32 {attrs})`. It sets `arg_attrs` and `res_attrs`."""
    inputs = _parse_list(parser)
    return _split(state, inputs, parse_results(parser) if parser.accept("->") else [])


def _parse_list(parser: RegionParser) -> list[tuple[Type, Attrs]]:
    return parser.delimited("(", lambda: (parser.type(), parser.optional_dictionary()))


def parse_results(parser: RegionParser) -> list[tuple[Type, Attrs]]:
    return _parse_list(parser) if parser.at("(") else [(parser.type(), {})]


def parse_body(parser: RegionParser, signature: Signature) -> Region:
    if not parser.at("{"):
        return Region()
    offset = parser.here()
    body = parser.region(signature.arguments)
    if body.is_empty:
        raise parser.fail("expected non-empty function body", offset)
    return body


def print_signature(
    out: OpPrinter, op: Operation, type_: FunctionType, is_variadic: bool = False
) -> None:
    body = op.regions[0]
    out.write("(")
    for position, attrs in enumerate(attribute_dicts(op, "arg_attrs", len(type_.inputs))):
        out.write(", " if position else "")
        if body.is_empty:
            out.term(type_.inputs[position])
            out.dictionary(attrs)
        else:
            out.argument(body.arguments[position], True, attrs)
    out.write((", ...)" if type_.inputs else "...)") if is_variadic else ")")
    if type_.results:
        out.write(" -> ")
        print_results(out, type_.results, attribute_dicts(op, "res_attrs", len(type_.results)))


def print_results(out: OpPrinter, types: Sequence[Type], dicts: list[Attrs]) -> None:
    if types and any(dicts):
        _print_list(out, types, dicts)
    else:
        out.result_types(types)


def _print_list(out: OpPrinter, types: Sequence[Type], dicts: list[Attrs]) -> None:
    out.write("(")
    for position, type_ in enumerate(types):
        out.write(", " if position else "")
        out.term(type_)
        if position < len(dicts):
            out.dictionary(dicts[position])
    out.write(")")


def print_call_signature(out: OpPrinter, op: Operation, arguments: list[Value]) -> None:
    inputs, results = [value.type for value in arguments], op.result_types
    if "arg_attrs" not in op.attrs and "res_attrs" not in op.attrs:
        out.function_type(inputs, results)
        return
    _print_list(out, inputs, attribute_dicts(op, "arg_attrs", len(inputs)))
    out.write(" -> ")
    print_results(out, results, attribute_dicts(op, "res_attrs", len(results)))


def print_body(out: OpPrinter, op: Operation) -> None:
    if not op.regions[0].is_empty:
        out.write(" ")
        out.region(op.regions[0], False)
