"""The ops of the cf dialect."""

from __future__ import annotations

from typing import Any

from pyopt.declare.attributes import DenseI32ArrayAttr, StrAttr
from pyopt.declare.branches import Branch, WeightedBranch, choose_case, choose_side, edge_format
from pyopt.declare.switches import (
    SWITCH_ATTRIBUTES,
    SWITCH_OPERANDS,
    SWITCH_SUCCESSORS,
    case_columns,
    parse_case,
)
from pyopt.declare.traits import AnySuccessor, Pure
from pyopt.declare.types import I1, AnyInteger, AnyType
from pyopt.ir.attributes import to_unsigned
from pyopt.ir.dialect import Dialect
from pyopt.ir.effects import writes
from pyopt.ir.operations import Operation
from pyopt.ir.slots import optional, variadic
from pyopt.ir.terms import Type
from pyopt.ir.types import IntegerType
from pyopt.syntax.formats import Directive
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser

dialect = Dialect("cf", "Branches between blocks")


ASSERT = dialect.op(
    "assert",
    "stop with a message unless a condition holds",
    operands={"arg": I1},
    attributes={"msg": StrAttr},
    effects=[writes()],
    format="$arg `,` $msg attr-dict",
)

BR = dialect.op(
    "br",
    "go to a block",
    operands={"destOperands": variadic(AnyType)},
    successors={"dest": AnySuccessor},
    traits=[Branch("destOperands", choose=lambda op, _: op.successors[0]), Pure],
    format=f"{edge_format('dest')} attr-dict",
)

COND_BR = dialect.op(
    "cond_br",
    "go to one of two blocks",
    operands={
        "condition": I1,
        "trueDestOperands": variadic(AnyType),
        "falseDestOperands": variadic(AnyType),
    },
    attributes={"branch_weights": optional(DenseI32ArrayAttr)},
    successors={"trueDest": AnySuccessor, "falseDest": AnySuccessor},
    traits=[
        Branch("trueDestOperands", "falseDestOperands", choose=choose_side),
        WeightedBranch,
        Pure,
    ],
    format="$condition (`weights` `(` $branch_weights^ `)`)?"
    f"`,` {edge_format('trueDest')} `,` {edge_format('falseDest')} attr-dict",
)


def _parse_cases(parser: RegionParser, flag: Type) -> tuple[Any, ...]:
    if not isinstance(flag, IntegerType):
        raise parser.fail(f"expected an integer flag, but got '{flag}'")
    parser.expect("default")
    parser.expect(":")
    default = parser.successor_and_operands()
    cases = []
    while parser.accept(","):
        cases.append(parse_case(parser, flag))
    return (*default, *case_columns(cases, flag))


def _print_cases(out: OpPrinter, op: Operation, flag: IntegerType, *_: object) -> None:
    out.write("  default: ")
    out.successor_and_operands(op["defaultDestination"], op["defaultOperands"])
    if op["case_values"] is None:
        return
    cases = op["case_values"].scalars(), op["caseDestinations"], op["caseOperands"]
    for label, block, operands in zip(*cases, strict=True):
        out.write(",")
        out.newline()
        out.write(f"  {to_unsigned(label, flag.width)}: ")
        out.successor_and_operands(block, operands)
    out.newline()


def _verify_switch(op: Operation) -> None:
    values, flag, cases = op["case_values"], op["flag"].type, len(op["caseDestinations"])
    if values is not None and values.type.element is not flag:
        raise op.error(
            f"'flag' type ('{flag}') should match case value type ('{values.type.element}')"
        )
    count = 0 if values is None else values.type.element_count
    if count != cases:
        raise op.error(
            f"number of case values ({count}) should match number of case destinations ({cases})"
        )


dialect.add_directives(Directive("Cases", _parse_cases, _print_cases))

SWITCH = dialect.op(
    "switch",
    "go to the block that an integer selects",
    operands={"flag": AnyInteger, **SWITCH_OPERANDS},
    attributes=SWITCH_ATTRIBUTES,
    successors=SWITCH_SUCCESSORS,
    traits=[Branch("defaultOperands", "caseOperands", choose=choose_case), Pure],
    format=r"""$flag `:` type($flag) `,` `[` `\n`
        custom<Cases>(ref(type($flag)), $defaultDestination, $defaultOperands,
            type($defaultOperands), $case_values, $caseDestinations, $caseOperands,
            type($caseOperands))
        `]` attr-dict""",
    verify_signature=_verify_switch,
)
