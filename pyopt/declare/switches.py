"""What switches share: a default successor, then a successor and operands for each case."""

from __future__ import annotations

from typing import Any

from pyopt.declare.attributes import AnyIntElementsAttr, DenseI32ArrayAttr
from pyopt.declare.traits import AnySuccessor
from pyopt.declare.types import AnyType
from pyopt.ir.dialect import Declared
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.shaped import VectorType
from pyopt.ir.slots import nested, optional, variadic
from pyopt.ir.types import IntegerType
from pyopt.syntax.region_parser import RegionParser

SWITCH_OPERANDS: Declared = {
    "defaultOperands": variadic(AnyType),
    "caseOperands": nested(AnyType, "case_operand_segments"),
}
SWITCH_ATTRIBUTES: Declared = {
    "case_values": optional(AnyIntElementsAttr),
    "case_operand_segments": DenseI32ArrayAttr,
}
SWITCH_SUCCESSORS: Declared = {
    "defaultDestination": AnySuccessor,
    "caseDestinations": variadic(AnySuccessor),
}

# A label, and the edge that it selects.
Case = tuple[int, Any]


def parse_case(parser: RegionParser, flag: IntegerType) -> Case:
    label = parser.integer(max(flag.width, 64))
    parser.expect(":")
    return label, parser.successor_and_operands()


def edge_columns(edges: list[Any]) -> list[list[Any]]:
    """The blocks, the operands and the types of parsed edges."""
    return [[edge[part] for edge in edges] for part in range(3)]


def case_columns(cases: list[Case], flag: IntegerType) -> tuple[Any, ...]:
    """The `case_values` of parsed cases, then the columns of their edges."""
    labels = [label for label, _ in cases]
    values = DenseElementsAttr.get(VectorType.get([len(labels)], flag), labels) if labels else None
    return (values, *edge_columns([edge for _, edge in cases]))
