"""The ops and types that the test passes of dialect conversion rewrite, under MLIR's names.

Those passes also match some ops by name alone, which need no declaration.
"""

from __future__ import annotations

from typing import Any

from pyopt.declare.attributes import (
    BoolAttr,
    DenseI32ArrayAttr,
    DenseI64ArrayAttr,
    I64Attr,
    StrAttr,
    UnitAttr,
)
from pyopt.declare.terms import StringParam, TypeDef, TypeParam
from pyopt.declare.traits import AnyRegion, OneBlock
from pyopt.declare.types import I32, AnyType
from pyopt.dialects.test.ops import dialect
from pyopt.ir.parametric import DialectType
from pyopt.ir.slots import optional, variadic
from pyopt.ir.terms import Writer
from pyopt.ir.traits import SingleBlock, Terminator
from pyopt.syntax.region_parser import RegionParser

_INPUTS = {"inputs": variadic(AnyType)}
_RESULT = {"result": AnyType}

ILLEGAL_A, ILLEGAL_B, ILLEGAL_C, ILLEGAL_D, ILLEGAL_E, ILLEGAL_F, ILLEGAL_G = (
    dialect.op(f"illegal_op_{letter}", "must be converted", results={"result": I32})
    for letter in "abcdefg"
)
LEGAL_A = dialect.op(
    "legal_op_a",
    "says which way a conversion went",
    results={"result": I32},
    attributes={"status": StrAttr},
)
LEGAL_B = dialect.op("legal_op_b", "may stay", results={"result": I32})
LEGAL_C = dialect.op("legal_op_c", "may stay", operands={"input": I32}, results={"result": I32})
LEGAL_D = dialect.op("legal_op_d", "may stay", operands={"input": AnyType})

VALID = dialect.op("valid", "a terminator that may stay", operands=_INPUTS, traits=[Terminator])
INVALID = dialect.op("invalid", "a terminator to convert", operands=_INPUTS, traits=[Terminator])
CAST = dialect.op("cast", "what a materialization builds", operands=_INPUTS, results=_RESULT)
PRODUCER = dialect.op("type_producer", "a value of any type", results=_RESULT)
ANOTHER_PRODUCER = dialect.op("another_type_producer", "becomes a producer", results=_RESULT)
CONSUMER = dialect.op("type_consumer", "a use of any type", operands={"input": AnyType})
CHANGER = dialect.op(
    "type_changer", "becomes its operand", operands={"input": AnyType}, results=_RESULT
)
VARIADIC_IN_OUT = dialect.op(
    "one_variadic_out_one_variadic_in1",
    "any number of operands and results",
    operands={"inputs": variadic(I32)},
    results={"outputs": variadic(I32)},
)
MERGE_BLOCKS = dialect.op(
    "merge_blocks",
    "a region whose first two blocks are to be merged",
    results={"outputs": variadic(AnyType)},
    regions={"body": AnyRegion},
)
REMAPPED_REGION = dialect.op(
    "remapped_value_region",
    "a region that is to be inlined",
    results={"outputs": variadic(AnyType)},
    regions={"body": OneBlock},
    traits=[SingleBlock],
)
RECURSIVE_REWRITE = dialect.op(
    "recursive_rewrite",
    "is rewritten until its depth is 0",
    attributes={"depth": I64Attr},
    format="$depth attr-dict",
)
WITH_PROPERTIES = dialect.op(
    "with_properties",
    "has inherent attributes of several kinds",
    attributes={
        "a": I64Attr,
        "b": StrAttr,
        "c": StrAttr,
        "flag": BoolAttr,
        "array": DenseI64ArrayAttr,
        "array32": DenseI32ArrayAttr,
    },
    format="""`a` `=` $a `,` `b` `=` $b `,` `c` `=` $c `,` `flag` `=` $flag `,`
        `array` `=` $array `,` `array32` `=` $array32 attr-dict""",
)
CONVERT_BLOCK_ARGS = dialect.op(
    "convert_block_args",
    "a block whose arguments are to be duplicated, or replaced by the operand",
    operands={"val": optional(AnyType)},
    attributes=dict.fromkeys(("is_legal", "replace_with_operand", "duplicate"), UnitAttr),
    regions={"body": OneBlock},
    traits=[SingleBlock],
    format="""$val (`is_legal` $is_legal^)? (`replace_with_operand` $replace_with_operand^)?
        (`duplicate` $duplicate^)? $body attr-dict `:` functional-type(operands, results)""",
)

simple_a = TypeDef(dialect, "smpla", "a type with no parameters")()


def _parse_recursive(parser: RegionParser) -> DialectType:
    parser.expect("<")
    name = parser.keyword()
    body: Any = None
    if parser.accept(","):
        inner = dialect.types.get(parser.peek_keyword())
        if inner is not None:
            parser.keyword()
        body = parser.type() if inner is None else parser.term_body(inner)
    parser.expect(">")
    return RecursiveType(name, body)


def _print_recursive(out: Writer, type_: DialectType) -> None:
    body = "" if type_["body"] is None else ", " + str(type_["body"]).removeprefix("!test.")
    out.write(f"<{type_['name']}{body}>")


RecursiveType: TypeDef = TypeDef(
    dialect,
    "test_rec",
    "a named type; without a body, a reference to the one around it",
    {"name": StringParam, "body": optional(TypeParam)},
    parse=_parse_recursive,
    print=_print_recursive,
)
