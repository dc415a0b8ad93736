"""The operand bundles of a call: `["tag"(%a, %b : i32, f32), "other"()]`."""

from __future__ import annotations

from pyopt.declare.attributes import (
    AnyArrayAttr,
    DenseI32ArrayAttr,
)
from pyopt.dialects.llvm.constraints import Compatible
from pyopt.dialects.llvm.types import dialect
from pyopt.ir.attributes import ArrayAttr, StringAttr
from pyopt.ir.dialect import Declared
from pyopt.ir.operations import Operation
from pyopt.ir.slots import nested, optional
from pyopt.ir.terms import Type
from pyopt.syntax.formats import Directive
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.scanner import OperandRef

BUNDLES = {"op_bundle_operands": nested(Compatible, "op_bundle_sizes")}
BUNDLE_ATTRIBUTES: Declared = {
    "op_bundle_sizes": DenseI32ArrayAttr,
    "op_bundle_tags": optional(AnyArrayAttr),
}


def parse_bundles(
    parser: RegionParser,
) -> tuple[list[list[OperandRef]], list[list[Type]], ArrayAttr | None]:
    refs: list[list[OperandRef]] = []
    types: list[list[Type]] = []

    def parse_bundle() -> StringAttr:
        offset = parser.here()
        tag = parser.optional_string()
        if tag is None:
            raise parser.fail("expect operand bundle tag")
        parser.expect("(")
        refs.append(parser.operands())
        types.append(parser.types() if refs[-1] and parser.accept(":") else [])
        parser.expect(")")
        if len(refs[-1]) != len(types[-1]):
            raise parser.fail(
                f"expected {len(refs[-1])} types for operand bundle operands for operand bundle "
                f"#{len(refs) - 1}, but actually got {len(types[-1])}",
                offset,
            )
        return StringAttr.get(tag)

    tags = parser.delimited("[", parse_bundle) if parser.at("[") else []
    return refs, types, ArrayAttr.get(tags) if tags else None


def print_bundles(out: OpPrinter, op: Operation, *_: object) -> None:
    for number, values in enumerate(op["op_bundle_operands"]):
        out.write(", " if number else "[")
        out.write(f"{op['op_bundle_tags'].values[number]}(")
        if values:
            out.values_and_types(values)
        out.write(")")
    out.write("]" if op["op_bundle_operands"] else "")


dialect.add_directives(
    Directive("Bundles", parse_bundles, print_bundles, lambda parser: parser.at("["))
)


def verify_bundles(op: Operation) -> None:
    tags = op["op_bundle_tags"].values if "op_bundle_tags" in op.attrs else ()
    if not all(isinstance(tag, StringAttr) for tag in tags):
        raise op.plain_error("operand bundle tag must be a StringAttr")
    count = len(op.sizes("op_bundle_sizes"))
    if len(tags) != count:
        raise op.plain_error(f"expected {count} operand bundle tags, but actually got {len(tags)}")
