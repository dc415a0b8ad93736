"""Branches between blocks."""

from __future__ import annotations

from typing import Any

from pyopt.declare.attributes import DenseI32ArrayAttr
from pyopt.declare.branches import Branch, WeightedBranch, edge_format
from pyopt.declare.switches import (
    SWITCH_ATTRIBUTES,
    SWITCH_OPERANDS,
    SWITCH_SUCCESSORS,
    case_columns,
    edge_columns,
    parse_case,
)
from pyopt.declare.traits import AnySuccessor, Pure
from pyopt.declare.types import I1, AnySignlessInteger, AnyType
from pyopt.dialects.llvm.constraints import Compatible
from pyopt.dialects.llvm.metadata import LoopAnnotationAttr
from pyopt.dialects.llvm.types import PointerType, dialect
from pyopt.ir.attributes import to_signed
from pyopt.ir.blocks import Block
from pyopt.ir.operations import Operation
from pyopt.ir.slots import nested, optional, variadic
from pyopt.ir.traits import Terminator
from pyopt.ir.types import IntegerType
from pyopt.ir.values import Value
from pyopt.syntax.formats import Directive
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser

WEIGHTS = {"branch_weights": optional(DenseI32ArrayAttr)}
_LOOP = {"loop_annotation": optional(LoopAnnotationAttr)}

BR = dialect.op(
    "br",
    "go to a block",
    operands={"destOperands": variadic(Compatible)},
    attributes=_LOOP,
    successors={"dest": AnySuccessor},
    traits=[Branch("destOperands", choose=lambda op, _: op.successors[0]), Pure],
    format=f"{edge_format('dest')} attr-dict",
)

COND_BR = dialect.op(
    "cond_br",
    "go to one of two blocks",
    operands={
        "condition": I1,
        "trueDestOperands": variadic(Compatible),
        "falseDestOperands": variadic(Compatible),
    },
    attributes={**WEIGHTS, **_LOOP},
    successors={"trueDest": AnySuccessor, "falseDest": AnySuccessor},
    traits=[
        Branch("trueDestOperands", "falseDestOperands"),
        WeightedBranch,
        Pure,
    ],
    format="$condition (`weights` `(` $branch_weights^ `)`)?"
    f"`,` {edge_format('trueDest')} `,` {edge_format('falseDest')} attr-dict",
)


def _parse_cases(parser: RegionParser, type_: IntegerType) -> tuple[Any, ...]:
    return case_columns(parser.delimited("[", lambda: parse_case(parser, type_)), type_)


def _print_edges(
    out: OpPrinter, labels: list[str], blocks: list[Block], operands: list[list[Value]]
) -> None:
    for number, block in enumerate(blocks):
        out.write("," if number else "")
        out.newline()
        out.write(labels[number])
        out.successor_and_operands(block, operands[number])


def _print_cases(
    out: OpPrinter, op: Operation, type_: IntegerType, values: Any, *rest: Any
) -> None:
    numbers = [] if values is None else values.scalars()
    out.write("[")
    _print_edges(out, [f"  {to_signed(number, type_.width)}: " for number in numbers], *rest[:2])
    out.newline()
    out.write("]")


def _print_targets(out: OpPrinter, op: Operation, blocks: list[Block], *rest: Any) -> None:
    out.write("[")
    _print_edges(out, [""] * len(blocks), blocks, rest[0])
    if blocks:
        out.newline()
    out.write("]")


dialect.add_directives(
    Directive("Cases", _parse_cases, _print_cases),
    Directive(
        "Targets",
        lambda parser: edge_columns(parser.delimited("[", parser.successor_and_operands)),
        _print_targets,
    ),
)


def _verify_switch(op: Operation) -> None:
    values = op["case_values"]
    if (0 if values is None else values.type.element_count) != len(op.successors) - 1:
        raise op.error("expects number of case values to match number of case destinations")
    if values is not None and values.type.element is not op["value"].type:
        raise op.plain_error("expects case value type to match condition value type")


SWITCH = dialect.op(
    "switch",
    "go to the block that an integer selects",
    operands={"value": AnySignlessInteger, **SWITCH_OPERANDS},
    attributes={**SWITCH_ATTRIBUTES, **WEIGHTS},
    successors=SWITCH_SUCCESSORS,
    traits=[Branch("defaultOperands", "caseOperands"), WeightedBranch, Pure],
    format="""$value `:` type($value) `,`
        $defaultDestination (`(` $defaultOperands^ `:` type($defaultOperands) `)`)?
        custom<Cases>(ref(type($value)), $case_values, $caseDestinations, $caseOperands,
            type($caseOperands))
        attr-dict""",
    verify_signature=_verify_switch,
)

INDIRECTBR = dialect.op(
    "indirectbr",
    "go to the block at an address",
    operands={"addr": PointerType, "succOperands": nested(AnyType, "indbr_operand_segments")},
    attributes={"indbr_operand_segments": DenseI32ArrayAttr},
    successors={"successors": variadic(AnySuccessor)},
    traits=[Branch("succOperands"), Pure],
    format="""$addr `:` type($addr) `,`
        custom<Targets>($successors, $succOperands, type($succOperands)) attr-dict""",
)

UNREACHABLE = dialect.op(
    "unreachable", "a place that control never reaches", traits=[Terminator], format="attr-dict"
)
