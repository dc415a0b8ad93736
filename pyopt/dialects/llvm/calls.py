"""Calls of functions, of intrinsics by name, and of inline assembly."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pyopt.declare.attributes import (
    AnyArrayAttr,
    FlatSymbolRefAttr,
    StrAttr,
    UnitAttr,
    type_attr_of,
)
from pyopt.declare.branches import Branch, WeightedBranch
from pyopt.declare.functions import (
    SIGNATURE_ATTRIBUTES,
    Call,
    parse_call_signature,
    print_call_signature,
)
from pyopt.declare.traits import AnySuccessor
from pyopt.dialects.llvm.attributes import (
    CCONV,
    FASTMATH,
    CConvAttr,
    MemoryEffectsAttr,
    TailCallKindAttr,
    keyword_attr,
)
from pyopt.dialects.llvm.branches import WEIGHTS
from pyopt.dialects.llvm.bundles import (
    BUNDLE_ATTRIBUTES,
    BUNDLES,
    parse_bundles,
    print_bundles,
    verify_bundles,
)
from pyopt.dialects.llvm.constraints import Compatible, Pointer
from pyopt.dialects.llvm.debug_info import subprogram_at
from pyopt.dialects.llvm.enums import AsmDialect, CConv, TailCallKind
from pyopt.dialects.llvm.functions import FUNC, LANDINGPAD, enclosing_function
from pyopt.dialects.llvm.globals import IFUNC
from pyopt.dialects.llvm.metadata import ALIASING
from pyopt.dialects.llvm.symbols import optional_case, parse_dictionary, print_case
from pyopt.dialects.llvm.types import FuncType, builtin_function_type, dialect, void
from pyopt.ir.attributes import StringAttr, SymbolRefAttr, TypeAttr, segment_sizes
from pyopt.ir.builder import Builder
from pyopt.ir.effects import Effect, reads, writes
from pyopt.ir.locations import SourceOffset, unknown_loc
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectType
from pyopt.ir.slots import OPERAND_SEGMENTS, default, optional, variadic
from pyopt.ir.symbols import SymbolTables
from pyopt.ir.terms import Attribute
from pyopt.ir.values import Value
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.scanner import OperandRef
from pyopt.syntax.state import OpState

# The syntax that calls share.


def _parse_callee(parser: RegionParser, state: OpState) -> tuple[list[OperandRef], bool]:
    """The operands, and whether the first of them is the function."""
    pointer = [parser.operand()] if parser.at("%") else []
    if not pointer:
        state.attrs["callee"] = parser.attribute()
    return pointer + parser.operands("("), bool(pointer)


def _parse_tail(
    parser: RegionParser,
    state: OpState,
    refs: list[OperandRef],
    is_indirect: bool,
    edges: Sequence[list[Value]] = (),
) -> None:
    """`vararg(type) [bundles] {attrs} : pointer type, (types) -> type`."""
    if "var_callee_type" in state.definition.slots and parser.accept("vararg"):
        parser.expect("(")
        state.attrs["var_callee_type"] = TypeAttr.get(parser.type())
        parser.expect(")")
    bundle_refs, bundle_types, tags = parse_bundles(parser)
    if tags is not None:
        state.attrs["op_bundle_tags"] = tags
    parse_dictionary(parser, state)
    offset = parser.here()
    parser.expect(":")
    types = [parser.type()] if is_indirect else []
    if is_indirect and not parser.accept(","):
        raise parser.fail("expected indirect call to have 2 trailing types", offset)
    inputs, state.types = parse_call_signature(parser, state)
    if len(state.types) > 1:
        raise parser.fail("expected function with 0 or 1 result", offset)
    if void in state.types:
        raise parser.fail("expected a non-void result type", offset)
    bundles = list(map(parser.resolve_all, bundle_refs, bundle_types))
    groups = [
        parser.resolve_all(refs, types + inputs, state.offset),
        *edges,
        [value for bundle in bundles for value in bundle],
    ]
    state.operands = [value for group in groups for value in group]
    state.attrs[OPERAND_SEGMENTS] = segment_sizes(map(len, groups))
    state.attrs["op_bundle_sizes"] = segment_sizes(map(len, bundles))


def _arguments(op: Operation) -> list[Value]:
    return op.operands["callee" not in op.attrs : op.sizes(OPERAND_SEGMENTS)[0]]


def _print_callee(out: OpPrinter, op: Operation, arguments: list[Value]) -> None:
    out.write(f" {op.attrs.get('callee') or op.operands[0].name}(")
    out.values(arguments)
    out.write(")")


_IN_SYNTAX = {"callee", "intrin", "var_callee_type", "CConv", "TailCallKind", OPERAND_SEGMENTS}
_IN_SYNTAX |= {*BUNDLE_ATTRIBUTES, *SIGNATURE_ATTRIBUTES}
_IN_SYNTAX_WITHOUT_FLAGS = {*_IN_SYNTAX, *FASTMATH}
_NO_FLAGS = FASTMATH["fastmathFlags"].default


def _print_tail(out: OpPrinter, op: Operation, arguments: list[Value], is_indirect: bool) -> None:
    attrs = op.attrs
    if "var_callee_type" in attrs:
        out.write(" vararg(")
        out.term(attrs["var_callee_type"])
        out.write(")")
    if op.sizes("op_bundle_sizes"):
        out.write(" ")
        print_bundles(out, op)
    has_flags = attrs.get("fastmathFlags") is not _NO_FLAGS
    out.dictionary(attrs, _IN_SYNTAX if has_flags else _IN_SYNTAX_WITHOUT_FLAGS)
    out.write(f" : {op.operands[0].type}, " if is_indirect else " : ")
    print_call_signature(out, op, arguments)


def _verify_call(op: Operation) -> None:
    verify_bundles(op)
    if "callee" not in op.attrs:
        if not op["callee_operands"]:
            raise op.error("must have either a `callee` attribute or at least an operand")
        if not Pointer.test(op.operands[0].type):
            raise op.error(f"indirect call expects a pointer as callee: '{op.operands[0].type}'")
    if "var_callee_type" not in op.attrs:
        return
    result, params, is_variadic = op["var_callee_type"].value.params
    arguments = _arguments(op)
    if not is_variadic:
        raise op.error("expected var_callee_type to be a variadic function type")
    if len(params) > len(arguments):
        raise op.error(f"expected var_callee_type to have at most {len(arguments)} parameters")
    for param, argument in zip(params, arguments, strict=False):
        if param is not argument.type:
            raise op.error(
                f"var_callee_type parameter type mismatch: '{param}' != '{argument.type}'"
            )
    if not op.results and result is not void:
        raise op.error("expected var_callee_type to return void")
    if op.results and result is not op.result.type:
        raise op.error(f"var_callee_type return type mismatch: '{result}' != '{op.result.type}'")


_CALLEE = {
    "var_callee_type": optional(type_attr_of(FuncType)),
    "callee": optional(FlatSymbolRefAttr),
    **CCONV,
    **BUNDLE_ATTRIBUTES,
    **SIGNATURE_ATTRIBUTES,
}
_TailCall = default(TailCallKindAttr, TailCallKindAttr(0))
_CALLS = Call(lambda op: op["callee"] or op.operands[0], _arguments)

# call


def _parse_call(parser: RegionParser, state: OpState) -> None:
    state.attrs["CConv"] = CConvAttr(optional_case(parser, CConv))
    state.attrs["TailCallKind"] = TailCallKindAttr(optional_case(parser, TailCallKind))
    _parse_tail(parser, state, *_parse_callee(parser, state))


def _print_call(out: OpPrinter, op: Operation) -> None:
    print_case(out, CConv, op["CConv"].params[0])
    print_case(out, TailCallKind, op["TailCallKind"].params[0])
    arguments = _arguments(op)
    _print_callee(out, op, arguments)
    _print_tail(out, op, arguments, "callee" not in op.attrs)


def _callee_type(op: Operation, symbols: SymbolTables) -> Any:
    callee = symbols.lookup(op, op["callee"])
    if callee is None:
        raise op.error(f"'{op['callee'].root}' does not reference a symbol in the current scope")
    if callee.definition is IFUNC:
        type_ = callee["i_func_type"].value
        if not FuncType.is_instance(type_):
            raise op.error(f"callee does not have a functional type: '{type_}'")
        return type_
    if callee.definition is not FUNC:
        raise op.error(f"'{op['callee'].root}' does not reference a valid LLVM function or IFunc")
    if not isinstance(op.loc, SourceOffset) and op.loc.resolved() is unknown_loc:
        _verify_needs_no_location(op, callee)
    return callee["function_type"].value


def _verify_needs_no_location(op: Operation, callee: Operation) -> None:
    caller = enclosing_function(op)
    if caller is None or callee.regions[0].is_empty:
        return
    if subprogram_at(caller.loc) is not None and subprogram_at(callee.loc) is not None:
        raise op.plain_error(
            "inlinable function call in a function with a DISubprogram location must have a debug "
            "location"
        )


def _verify_callee(op: Operation, symbols: SymbolTables) -> None:
    if "callee" not in op.attrs:
        return
    result, params, is_variadic = _callee_type(op, symbols).params
    arguments = _arguments(op)
    if is_variadic and "var_callee_type" not in op.attrs:
        raise op.error("missing var_callee_type attribute for vararg call")
    if len(arguments) < len(params) or (len(arguments) > len(params) and not is_variadic):
        callee = "varargs callee (expecting at least" if is_variadic else "callee (expecting"
        raise op.error(
            f"incorrect number of operands ({len(arguments)}) for {callee}: {len(params)})"
        )
    for number, param in enumerate(params):
        if arguments[number].type is not param:
            raise op.error(
                f"operand type mismatch for operand {number}: '{arguments[number].type}' != "
                f"'{param}'"
            )
    if not op.results:
        if result is not void:
            raise op.error("expected function call to produce a value")
    elif result is void:
        raise op.error("calling function with void result must not produce values")
    elif op.results[0].type is not result:
        raise op.error(f"result type mismatch: '{op.result.type}' != '{result}'")


CALL = dialect.op(
    "call",
    "call a function by name or through a pointer",
    operands={"callee_operands": variadic(Compatible), **BUNDLES},
    results={"result": optional(Compatible)},
    attributes={
        **_CALLEE,
        **FASTMATH,
        "TailCallKind": _TailCall,
        "memory_effects": optional(MemoryEffectsAttr),
        **dict.fromkeys(
            "convergent no_unwind will_return no_inline always_inline inline_hint".split(), UnitAttr
        ),
        **ALIASING,
    },
    traits=[_CALLS],
    parse=_parse_call,
    print=_print_call,
    verify_signature=_verify_call,
    verify_symbols=_verify_callee,
)


def call(
    builder: Builder,
    callee: str | Value,
    type_: DialectType,
    arguments: Sequence[Value],
    attrs: Mapping[str, Attribute | None] | None = None,
    bundles: Sequence[Sequence[Value]] = (),
) -> Operation:
    """Call the function that has that name or address, and that LLVM function type."""
    given = dict(attrs or {})
    if isinstance(callee, str):
        given["callee"] = SymbolRefAttr.get(callee)
    else:
        arguments = [callee, *arguments]
    if type_["varArg"]:
        given["var_callee_type"] = TypeAttr.get(type_)
    return builder.create(CALL, [arguments, bundles], builtin_function_type(type_).results, given)


# invoke


def _parse_invoke(parser: RegionParser, state: OpState) -> None:
    state.attrs["CConv"] = CConvAttr(optional_case(parser, CConv))
    callee = _parse_callee(parser, state)
    edges = []
    for keyword in ("to", "unwind"):
        parser.expect(keyword)
        block, refs, types = parser.successor_and_operands()
        state.successors.append(block)
        edges.append(parser.resolve_all(refs, types))
    _parse_tail(parser, state, *callee, edges)


def _print_invoke(out: OpPrinter, op: Operation) -> None:
    print_case(out, CConv, op["CConv"]["value"])
    _print_callee(out, op, _arguments(op))
    for keyword, edge in ((" to ", "normalDest"), (" unwind ", "unwindDest")):
        out.write(keyword)
        out.successor_and_operands(op[edge], op[f"{edge}Operands"])
    _print_tail(out, op, _arguments(op), "callee" not in op.attrs)


def _verify_unwinding(op: Operation) -> None:
    first = op["unwindDest"].first
    if first is None:
        raise op.plain_error("must have at least one operation in unwind destination")
    if first.definition is not LANDINGPAD:
        raise op.plain_error(
            "first operation in unwind destination should be a llvm.landingpad operation"
        )


INVOKE = dialect.op(
    "invoke",
    "call a function, and go to one block if it returns and to another if it throws",
    operands={
        "callee_operands": variadic(Compatible),
        "normalDestOperands": variadic(Compatible),
        "unwindDestOperands": variadic(Compatible),
        **BUNDLES,
    },
    results={"result": optional(Compatible)},
    attributes={**_CALLEE, **WEIGHTS},
    successors={"normalDest": AnySuccessor, "unwindDest": AnySuccessor},
    traits=[Branch("normalDestOperands", "unwindDestOperands"), WeightedBranch, _CALLS],
    parse=_parse_invoke,
    print=_print_invoke,
    verify_signature=_verify_call,
    verify=_verify_unwinding,
)

# call_intrinsic


def _parse_call_intrinsic(parser: RegionParser, state: OpState) -> None:
    state.attrs["intrin"] = StringAttr.get(parser.string())
    _parse_tail(parser, state, parser.operands("("), False)


def _print_call_intrinsic(out: OpPrinter, op: Operation) -> None:
    out.write(f" {op['intrin']}(")
    out.values(op["args"])
    out.write(")")
    _print_tail(out, op, op["args"], False)


def _verify_call_intrinsic(op: Operation) -> None:
    if not op["intrin"].value.startswith("llvm."):
        raise op.error("intrinsic name must start with 'llvm.'")
    verify_bundles(op)


CALL_INTRINSIC = dialect.op(
    "call_intrinsic",
    "call an intrinsic that has no op of its own",
    operands={"args": variadic(Compatible), **BUNDLES},
    results={"results": optional(Compatible)},
    attributes={"intrin": StrAttr, **FASTMATH, **BUNDLE_ATTRIBUTES, **SIGNATURE_ATTRIBUTES},
    parse=_parse_call_intrinsic,
    print=_print_call_intrinsic,
    verify_signature=_verify_call_intrinsic,
)

# inline_asm


def _verify_inline_asm(op: Operation) -> None:
    if op["tail_call_kind"]["value"] == TailCallKind["musttail"]:
        raise op.error("tail call kind 'musttail' is not supported by this operation")


def _assembly_effects(op: Operation) -> list[Effect]:
    """An indirect operand, as in `=*m`, and the clobber `~{memory}` reach memory too."""
    constraints = op["constraints"].value
    is_pure = "*" not in constraints and "~{memory}" not in constraints
    return [] if is_pure and "has_side_effects" not in op.attrs else [writes(), reads()]


INLINE_ASM = dialect.op(
    "inline_asm",
    "run assembly code",
    operands={"operands": variadic(Compatible)},
    results={"res": optional(Compatible)},
    attributes={
        "asm_string": StrAttr,
        "constraints": StrAttr,
        "has_side_effects": UnitAttr,
        "is_align_stack": UnitAttr,
        "tail_call_kind": _TailCall,
        "asm_dialect": optional(keyword_attr(AsmDialect)),
        "operand_attrs": optional(AnyArrayAttr),
    },
    effects=_assembly_effects,
    format="""(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?
        (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)?
        (`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints
        operands `:` functional-type(operands, results)""",
    verify_signature=_verify_inline_asm,
)
