"""Ops that each show one trait or effect, under the names that MLIR's own tests use.

Any other `test.` name is allowed too, as an unregistered op.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pyopt.declare.attributes import (
    AnyAttr,
    FlatSymbolRefAttr,
    I32Attr,
    StrAttr,
    UnitAttr,
)
from pyopt.declare.branches import Branch
from pyopt.declare.interfaces import CSEInterface
from pyopt.declare.traits import (
    AffineScope,
    AnyRegion,
    AnySuccessor,
    AutomaticAllocationScope,
    Idempotent,
    Involution,
    OneBlock,
    Pure,
    RecursivelyPure,
    ReturnLike,
    SameOperandsAndResultType,
    SpeculatableIf,
    Symbol,
)
from pyopt.declare.types import I32, AnyInteger, AnyType, Index
from pyopt.ir.attributes import ArrayAttr, DictionaryAttr, StringAttr
from pyopt.ir.builder import Builder
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Dialect
from pyopt.ir.effects import ALLOCATE, FREE, READ, WRITE, Effect, reads, writes
from pyopt.ir.operations import Operation
from pyopt.ir.slots import optional, variadic
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.traits import (
    Commutative,
    ConstantLike,
    GraphRegions,
    ImplicitTerminator,
    IsolatedFromAbove,
    NoMemoryEffect,
    NoTerminator,
    RecursiveMemoryEffects,
    SingleBlock,
    SymbolTable,
    Terminator,
    Trait,
)
from pyopt.ir.types import index
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import Argument, OpState

dialect = Dialect("test", "Ops for testing the compiler itself", allow_unknown_ops=True)

_INPUTS = {"inputs": variadic(AnyType)}
_OUTPUTS = {"outputs": variadic(AnyType)}


def _reject_marked(op: Operation, name: str, value: Attribute) -> None:
    if name == "test.invalid_attr":
        raise op.plain_error(f"invalid to use '{name}'")


def _reject_marked_part(op: Operation, number: int, name: str, value: Attribute) -> None:
    _reject_marked(op, name, value)


dialect.verify_attribute = _reject_marked
dialect.verify_argument_attribute = dialect.verify_result_attribute = _reject_marked_part


# Terminators.

FINISH = dialect.op("finish", "end a block", traits=[Terminator])
RETURN = dialect.op("return", "leave a region", operands=_INPUTS, traits=[Pure, ReturnLike])

BR = dialect.op(
    "br",
    "go to a block",
    operands={"targetOperands": variadic(AnyType)},
    successors={"target": AnySuccessor},
    traits=[Branch("targetOperands")],
)

REGION_YIELD = dialect.op(
    "region_yield",
    "end a block with a value",
    operands={"result": AnyType},
    traits=[Pure, Terminator],
    format="$result `:` type($result) attr-dict",
)


# Regions.


def _holder(name: str, summary: str, *traits: Trait, **more: Any) -> OpDefinition:
    more.setdefault("regions", {"region": AnyRegion})
    return dialect.op(name, summary, traits=traits, **more)


def _block_holder(name: str, summary: str, *traits: Trait, **more: Any) -> OpDefinition:
    return _holder(name, summary, *traits, regions={"region": OneBlock}, **more)


_REGION_FORMAT = "attr-dict-with-keyword $region"

_holder("one_region_op", "a region")
_holder("two_region_op", "two regions", regions={"first": AnyRegion, "second": AnyRegion})
_holder("one_region_with_operands_op", "a region, and operands", operands=_INPUTS)
_holder(
    "one_region_with_recursive_memory_effects",
    "a region whose effects are the op's",
    RecursiveMemoryEffects,
    results={"result": AnyType},
    regions={"body": OneBlock},
)
_holder(
    "ssacfg_region",
    "regions in which definitions dominate their uses",
    regions={"regions": variadic(AnyRegion)},
)
_holder("graph_region", "a region in any order", GraphRegions, format=_REGION_FORMAT)
_holder(
    "isolated_graph_region",
    "an isolated region in any order",
    GraphRegions,
    IsolatedFromAbove,
    format=_REGION_FORMAT,
)
_holder(
    "isolated_regions",
    "any number of isolated regions",
    IsolatedFromAbove,
    regions={"region": variadic(AnyRegion)},
    format=_REGION_FORMAT,
)
_holder(
    "isolated_one_region_op",
    "an isolated region, with operands and results",
    IsolatedFromAbove,
    operands=_INPUTS,
    results=_OUTPUTS,
    format="attr-dict-with-keyword $inputs $region `:` type($inputs) `->` type($outputs)",
)
_block_holder("affine_scope", "a scope of affine symbols", AffineScope, format="$region attr-dict")
_holder(
    "alloca_scope_region",
    "a scope of stack buffers",
    AutomaticAllocationScope,
    format=_REGION_FORMAT,
)
_block_holder(
    "SingleBlockImplicitTerminator", "a block that ends in finish", ImplicitTerminator(FINISH)
)
for _name, _regions in (("single", OneBlock), ("variadic", variadic(OneBlock))):
    _holder(
        f"{_name}_no_terminator_op",
        "blocks that need no terminator",
        GraphRegions,
        NoTerminator,
        SingleBlock,
        regions={"region": _regions},
        format="attr-dict `:` $region",
    )
_block_holder(
    "cse_of_single_block_op",
    "a pure op with a body",
    ImplicitTerminator(REGION_YIELD),
    Pure,
    operands=_INPUTS,
    results=_OUTPUTS,
    format="attr-dict `inputs` `(` $inputs `)` $region `:` type($inputs) `->` type($outputs)",
)


def _parse_isolated(parser: RegionParser, state: OpState) -> None:
    ref = parser.operand()
    state.operands.append(parser.resolve(ref, index))
    state.regions.append(parser.region([Argument(ref, index)], shadowing=True))


def _print_isolated(out: OpPrinter, op: Operation) -> None:
    name = op.operands[0].name
    for argument in op.regions[0].arguments[:1]:
        argument.name = name
    out.write(f" {name} ")
    out.region(op.regions[0], False)


_block_holder(
    "isolated_region",
    "an isolated region whose argument has the name of the operand",
    IsolatedFromAbove,
    operands={"input": Index},
    parse=_parse_isolated,
    print=_print_isolated,
)

NO_CSE_ONE_REGION = _holder(
    "no_cse_one_region_op",
    "a region in which CSE reuses nothing from outside",
    operands=_INPUTS,
    results=_OUTPUTS,
)


class _CSEBarriers(CSEInterface):
    def subexpression_extraction_allowed(self, op: Operation) -> bool:
        return op.definition is not NO_CSE_ONE_REGION


dialect.interfaces.append(_CSEBarriers())


# Symbols.

dialect.op(
    "symbol",
    "a name",
    attributes={"sym_name": StrAttr, "sym_visibility": optional(StrAttr)},
    traits=[NoMemoryEffect, Symbol()],
)
_block_holder("symbol_scope", "a symbol table", SymbolTable, ImplicitTerminator(FINISH))
_block_holder(
    "symbol_scope_isolated",
    "an isolated symbol table",
    IsolatedFromAbove,
    SymbolTable,
    ImplicitTerminator(FINISH),
)


# Effects and speculation.


def _on_i32(name: str, summary: str, arity: int, *traits: Trait, **more: Any) -> OpDefinition:
    operands = {f"op{number + 1}": I32 for number in range(arity)}
    return dialect.op(
        name, summary, operands=operands, results={"result": I32}, traits=traits, **more
    )


def _listed_effects(op: Operation) -> Sequence[Effect] | None:
    """From `effects = [{effect = "read", on_result}, ...]`. A malformed one is unknown."""
    listed = op.attrs.get("effects", ArrayAttr.get(()))
    if not isinstance(listed, ArrayAttr):
        return None
    found = []
    for item in listed.values:
        entries = item.entries if isinstance(item, DictionaryAttr) else {}
        kind = entries.get("effect")
        if not isinstance(kind, StringAttr) or kind.value not in (READ, WRITE, ALLOCATE, FREE):
            return None
        found.append(Effect(kind.value, op.result if "on_result" in entries else None))
    return found


def _has_constant_operand(op: Operation) -> bool:
    source = op.operands[0].op
    return source is not None and source.name == "arith.constant"


dialect.op("op_with_memread", "read any memory", results={"result": AnyInteger}, effects=[reads()])
dialect.op("op_with_memwrite", "write any memory", effects=[writes()])
dialect.op(
    "side_effect_op",
    "the effects that an attribute lists",
    results={"result": AnyType},
    effects=_listed_effects,
)
_on_i32("always_speculatable_op", "may always be hoisted", 0, Pure)
_on_i32("never_speculatable_op", "may never be hoisted", 0)
_on_i32(
    "conditionally_speculatable_op",
    "may be hoisted if its operand is a constant",
    1,
    NoMemoryEffect,
    SpeculatableIf(_has_constant_operand),
)
_on_i32(
    "recursively_speculatable_op",
    "may be hoisted if its body may",
    0,
    RecursivelyPure,
    regions={"body": OneBlock},
)


# Folds and patterns.

CONSTANT = dialect.op(
    "constant",
    "any attribute as a value",
    results={"result": AnyType},
    attributes={"value": AnyAttr},
    traits=[ConstantLike, NoMemoryEffect],
)


def _materialize(builder: Builder, value: Attribute, type_: Type) -> Operation:
    return builder.create(CONSTANT, (), [type_], {"value": value})


dialect.materialize_constant = _materialize

_SAME = (SameOperandsAndResultType, NoMemoryEffect)
_on_i32("op_commutative", "four operands in any order", 4, Commutative)
_on_i32("op_commutative2", "two operands in any order", 2, Commutative)
_on_i32("op_large_commutative", "seven operands in any order", 7, Commutative)
_on_i32("op_idempotent_trait", "f(f(x)) is f(x)", 1, *_SAME, Idempotent)
_on_i32("op_idempotent_trait_binary", "f(x, x) is x", 2, *_SAME, Idempotent)
_on_i32("op_involution_trait_no_operation_fold", "f(f(x)) is x", 1, *_SAME, Involution)

REGION_FOLD = dialect.op(
    "op_with_region_fold",
    "folds to its operand",
    operands={"op1": AnyType},
    results={"result": AnyType},
    regions={"region": OneBlock},
)
IN_PLACE_FOLD = _on_i32(
    "op_in_place_fold",
    "folds a constant operand into an attribute",
    1,
    attributes={"attr": optional(I32Attr)},
)
IN_PLACE_SELF_FOLD = _on_i32(
    "op_in_place_self_fold", "marks itself as folded", 0, attributes={"folded": UnitAttr}
)
VARIADIC_FOLD = dialect.op(
    "op_with_variadic_results_and_folder",
    "folds to its operands",
    operands={"inputs": variadic(I32)},
    results={"outputs": variadic(I32)},
)
REGION_PATTERN = _block_holder("op_with_region_pattern", "is erased by a pattern")
_block_holder("op_with_region_fold_no_side_effect", "is dead, whatever its body does", Pure)
DIALECT_CANONICALIZABLE = _on_i32("dialect_canonicalizable", "becomes the constant 42", 0)
FOLD_TO_CALL = dialect.op(
    "fold_to_call_op", "becomes a func.call", attributes={"callee": FlatSymbolRefAttr}
)


# Ops whose only rules are those of a function.


def _verify_one_to_two(op: Operation) -> None:
    if len(op.operands) != 1:
        raise op.error(f"expected 1 operand, but had {len(op.operands)}")
    if len(op.results) != 2:
        raise op.error(f"expected 2 results, but had {len(op.results)}")


dialect.op(
    "dynamic_one_operand_two_results",
    "one operand and two results",
    operands=_INPUTS,
    results=_OUTPUTS,
    verify_signature=_verify_one_to_two,
)
dialect.op("dynamic_custom_parser_printer", "a keyword", format="`custom_keyword` attr-dict")
