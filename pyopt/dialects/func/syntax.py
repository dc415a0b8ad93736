"""The syntax of `func.func`."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.functions import (
    SIGNATURE_ATTRIBUTES,
    parse_body,
    parse_signature,
    print_body,
    print_signature,
)
from pyopt.ir.attributes import StringAttr, TypeAttr
from pyopt.ir.operations import Operation
from pyopt.ir.terms import FunctionType
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState

_INFERRED = ("sym_visibility", "sym_name", "function_type")
_SHOWN = (*_INFERRED, *SIGNATURE_ATTRIBUTES)


def parse_func(parser: RegionParser, state: OpState) -> None:
    if parser.peek_keyword() in ("public", "private", "nested"):
        state.attrs["sym_visibility"] = StringAttr.get(parser.keyword())
    state.attrs["sym_name"] = StringAttr.get(parser.symbol_name())
    signature = parse_signature(parser, state)
    state.attrs["function_type"] = TypeAttr.get(
        FunctionType.get(signature.inputs, signature.results)
    )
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


def print_func(out: OpPrinter, op: Operation) -> None:
    visibility = op["sym_visibility"]
    out.write(" " if visibility is None else f" {visibility.value} ")
    out.symbol_name(op["sym_name"].value)
    print_signature(out, op, op["function_type"].value)
    out.dictionary(op.attrs, _SHOWN, keyword=True)
    print_body(out, op)
