"""Functions, the ways to leave one, and the addresses of their blocks."""

from __future__ import annotations

from functools import lru_cache

from pyopt.declare.attributes import (
    AnyArrayAttr,
    BoolAttr,
    DenseI32ArrayAttr,
    FlatSymbolRefAttr,
    I32Attr,
    I64Attr,
    StrAttr,
    UnitAttr,
    type_attr_of,
)
from pyopt.declare.functions import (
    SIGNATURE_ATTRIBUTES,
    FunctionLike,
    parse_signature,
    print_body,
    print_signature,
)
from pyopt.declare.traits import (
    AffineScope,
    AnyRegion,
    AutomaticAllocationScope,
    BlockLabel,
    Pure,
    ReturnLike,
    Symbol,
)
from pyopt.dialects.llvm import attributes, parameters
from pyopt.dialects.llvm.branches import UNREACHABLE
from pyopt.dialects.llvm.constraints import Compatible, Pointer
from pyopt.dialects.llvm.enums import CConv, Linkage
from pyopt.dialects.llvm.symbols import (
    IN_COMDAT,
    VISIBILITY,
    linkage_of,
    optional_case,
    parse_comdat,
    parse_dictionary,
    parse_linkage,
    print_case,
    print_comdat,
    print_visibility,
    verify_comdat,
)
from pyopt.dialects.llvm.types import (
    ArrayType,
    FuncType,
    builtin_function_type,
    dialect,
    is_compatible,
    void,
)
from pyopt.ir.attributes import IntegerAttr, StringAttr, SymbolRefAttr, TypeAttr, unit
from pyopt.ir.blocks import Region
from pyopt.ir.operations import Operation
from pyopt.ir.slots import default, optional, variadic
from pyopt.ir.symbols import SymbolTables
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.traits import ConstantLike, IsolatedFromAbove, Terminator
from pyopt.ir.types import i32
from pyopt.ir.values import Value
from pyopt.syntax.formats import Directive
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.scanner import OperandRef
from pyopt.syntax.state import OpState

dialect.verify_argument_attribute = parameters.verify_argument
dialect.verify_result_attribute = parameters.verify_result


def _function_type(inputs: list[Type], results: list[Type], is_variadic: bool) -> Type | str:
    """The type, or why there is none."""
    if len(results) > 1:
        return "expected zero or one function result"
    if not all(map(is_compatible, inputs)):
        return "expected LLVM type for function arguments"
    result = results[0] if results else void
    if not is_compatible(result):
        return f"expected LLVM type for function results'{result}'"
    return FuncType(result, tuple(inputs), is_variadic)


def _has_foreign_types(op: Operation) -> bool:
    type_ = builtin_function_type(op["function_type"].value)
    return not all(map(is_compatible, type_.inputs + type_.results))


def _parse_func(parser: RegionParser, state: OpState) -> None:
    parse_linkage(parser, state)
    state.attrs["CConv"] = attributes.CConvAttr(optional_case(parser, CConv))
    offset = parser.here()
    state.attrs["sym_name"] = StringAttr.get(parser.symbol_name())
    signature = parse_signature(parser, state, variadic=True)
    type_ = _function_type(signature.inputs, signature.results, signature.is_variadic)
    if isinstance(type_, str):
        raise parser.fail(f"failed to construct function type: {type_}", offset)
    state.attrs["function_type"] = TypeAttr.get(type_)
    if parser.accept("vscale_range"):
        parser.expect("(")
        low = IntegerAttr.get(parser.integer(), i32)
        parser.expect(",")
        high = IntegerAttr.get(parser.integer(), i32)
        parser.expect(")")
        state.attrs["vscale_range"] = attributes.VScaleRangeAttr(low, high)
    parse_comdat(parser, state)
    parse_dictionary(parser, state, keyword=True)
    state.regions.append(parser.region(signature.arguments) if parser.at("{") else Region())


_IN_SYNTAX = {"sym_name", "function_type", "linkage", "CConv", "vscale_range"}
_IN_SYNTAX |= {*SIGNATURE_ATTRIBUTES, *VISIBILITY, *IN_COMDAT}


def _print_func(out: OpPrinter, op: Operation) -> None:
    print_case(out, Linkage, op["linkage"]["value"])
    print_visibility(out, op)
    print_case(out, CConv, op["CConv"]["value"])
    out.write(" ")
    out.symbol_name(op["sym_name"].value)
    type_ = op["function_type"].value
    print_signature(out, op, builtin_function_type(type_), type_["varArg"])
    if "vscale_range" in op.attrs:
        low, high = op["vscale_range"].params
        out.write(f" vscale_range({low.value}, {high.value})")
    print_comdat(out, op)
    out.dictionary(op.attrs, _IN_SYNTAX, keyword=True)
    print_body(out, op)


def _verify_func(op: Operation) -> None:
    if linkage_of(op) == "common":
        raise op.error("functions cannot have 'common' linkage")
    if op.regions[0].is_empty:
        if linkage_of(op) not in ("external", "extern_weak"):
            raise op.error("external functions must have 'external' or 'extern_weak' linkage")
        return
    if "no_inline" in op.attrs and "always_inline" in op.attrs:
        raise op.plain_error("no_inline and always_inline attributes are incompatible")
    if "optimize_none" in op.attrs and "no_inline" not in op.attrs:
        raise op.error("with optimize_none must also be no_inline")


def _verify_body(function: Operation) -> None:
    for argument in function.regions[0].arguments:
        if not is_compatible(argument.type):
            raise function.error(f"entry block argument #{argument.index} is not of LLVM type")
    exception: Type | None = None
    tags: set[Attribute] = set()
    for op in [op for op in function.walk() if op.definition in _FUNCTION_WIDE]:
        if op.definition is BLOCKTAG:
            if op["tag"] in tags:
                message = f"duplicate block tag '{op['tag']['id']}' in the same function: "
                raise op.plain_error(message)
            tags.add(op["tag"])
            continue
        type_ = (op.results or op.operands)[0].type
        exception = exception or type_
        if type_ is not exception:
            part = "result" if op.results else "input"
            message = f"'{op.name}' should have a consistent {part} type inside a function"
            raise function.plain_error(message)


FUNC = dialect.op(
    "func",
    "a function, with a body or without",
    attributes={
        "sym_name": StrAttr,
        "function_type": type_attr_of(FuncType),
        "linkage": default(attributes.LinkageAttr, attributes.LinkageAttr(0)),
        **attributes.CCONV,
        **VISIBILITY,
        **IN_COMDAT,
        **SIGNATURE_ATTRIBUTES,
        **dict.fromkeys(
            "dso_local convergent arm_streaming arm_locally_streaming arm_streaming_compatible "
            "arm_new_za arm_in_za arm_out_za arm_inout_za arm_preserves_za no_inline "
            "always_inline inline_hint no_unwind will_return optimize_none".split(),
            UnitAttr,
        ),
        **dict.fromkeys(
            "sym_visibility garbageCollector section target_cpu tune_cpu reciprocal_estimates "
            "prefer_vector_width denormal_fp_math denormal_fp_math_f32 fp_contract "
            "instrument_function_entry instrument_function_exit".split(),
            optional(StrAttr),
        ),
        **dict.fromkeys(
            ("no_infs_fp_math", "no_nans_fp_math", "no_signed_zeros_fp_math"), optional(BoolAttr)
        ),
        "personality": optional(FlatSymbolRefAttr),
        "passthrough": optional(AnyArrayAttr),
        "function_entry_count": optional(I64Attr),
        "alignment": optional(I64Attr),
        "memory_effects": optional(attributes.MemoryEffectsAttr),
        "vscale_range": optional(attributes.VScaleRangeAttr),
        "frame_pointer": optional(attributes.FramePointerKindAttr),
        "target_features": optional(attributes.TargetFeaturesAttr),
        "uwtable_kind": optional(attributes.UWTableKindAttr),
        "vec_type_hint": optional(attributes.VecTypeHintAttr),
        "work_group_size_hint": optional(DenseI32ArrayAttr),
        "reqd_work_group_size": optional(DenseI32ArrayAttr),
        "intel_reqd_sub_group_size": optional(I32Attr),
    },
    regions={"body": AnyRegion},
    traits=[
        AffineScope,
        AutomaticAllocationScope,
        IsolatedFromAbove,
        FunctionLike(lambda op: builtin_function_type(op["function_type"].value), Symbol()),
    ],
    parse=_parse_func,
    print=_print_func,
    generic_if=_has_foreign_types,
    verify=_verify_func,
    verify_regions=_verify_body,
    verify_symbols=verify_comdat,
)


def enclosing_function(op: Operation) -> Operation | None:
    return op.enclosing(lambda parent: parent.definition is FUNC)


def _verify_return(op: Operation) -> None:
    function = enclosing_function(op)
    if function is None:
        return
    wanted = function["function_type"].value["returnType"]
    if wanted is void:
        problem = "expected no operands" if op.operands else ""
    elif not op.operands:
        problem = "expected 1 operand"
    else:
        problem = "" if op.operands[0].type is wanted else "mismatching result types"
    if problem:
        raise op.error(problem).note("when returning from function", function.loc)


RETURN = dialect.op(
    "return",
    "leave a function, or give the value of an initializer",
    operands={"arg": optional(Compatible)},
    traits=[Pure, ReturnLike],
    format="attr-dict ($arg^ `:` type($arg))?",
    verify=_verify_return,
)

# Exceptions.

RESUME = dialect.op(
    "resume",
    "let an exception go on unwinding",
    operands={"value": Compatible},
    traits=[Terminator],
    format="$value attr-dict `:` type($value)",
)


def _parse_clauses(parser: RegionParser) -> tuple[Attribute | None, list[OperandRef], list[Type]]:
    cleanup = unit if parser.accept("cleanup") else None
    refs, types = [], []
    while parser.accept("("):
        if not parser.accept("filter"):
            parser.expect("catch")
        refs.append(parser.operand())
        types.append(parser.colon_type())
        parser.expect(")")
    return cleanup, refs, types


def _print_clauses(
    out: OpPrinter, op: Operation, cleanup: Attribute | None, clauses: list[Value], _: object
) -> None:
    out.write("" if cleanup is None else "cleanup ")
    for clause in clauses:
        out.write("(filter " if ArrayType.is_instance(clause.type) else "(catch ")
        out.values_and_types([clause])
        out.write(") ")


dialect.add_directives(Directive("Clauses", _parse_clauses, _print_clauses))


def _source_name(value: Value) -> str:
    return "" if value.op is None else value.op.name


def _verify_landingpad(op: Operation) -> None:
    function = enclosing_function(op)
    if function is not None and "personality" not in function.attrs:
        raise op.plain_error("llvm.landingpad needs to be in a function with a personality")
    if "cleanup" not in op.attrs and not op.operands:
        raise op.plain_error(
            "landingpad instruction expects at least one clause or cleanup attribute"
        )
    for number, clause in enumerate(op.operands):
        if ArrayType.is_instance(clause.type):
            continue
        if clause.op is not None and clause.op.name == "llvm.bitcast":
            if _source_name(clause.op.operands[0]) != "llvm.mlir.addressof":
                raise op.plain_error("constant clauses expected").note(
                    "global addresses expected as operand to bitcast used in clauses for "
                    "landingpad",
                    clause.loc,
                )
        elif _source_name(clause) not in ("llvm.mlir.zero", "llvm.mlir.addressof"):
            raise op.plain_error(
                f"clause #{number} is not a known constant - null, addressof, bitcast"
            )


LANDINGPAD = dialect.op(
    "landingpad",
    "receive an exception",
    operands={"clauses": variadic(Compatible)},
    results={"res": Compatible},
    attributes={"cleanup": UnitAttr},
    format="custom<Clauses>($cleanup, $clauses, type($clauses)) attr-dict `` `:` type($res)",
    verify=_verify_landingpad,
)

# The addresses of blocks.


def _has_address_taken(label: Operation) -> bool:
    function = enclosing_function(label)
    if function is None or function.parent is None:
        return False
    address = (SymbolRefAttr.get(function["sym_name"].value), label["tag"])
    return any(
        op.definition is BLOCKADDRESS and op["block_addr"].params == address
        for op in function.parent.walk()
    )


BLOCKTAG = dialect.op(
    "blocktag",
    "number a block, so that its address can be taken",
    attributes={"tag": attributes.BlockTagAttr},
    traits=[BlockLabel(_has_address_taken, UNREACHABLE)],
    format="$tag attr-dict",
)

# The ops that must agree with the others of their function.
_FUNCTION_WIDE = {LANDINGPAD, RESUME, BLOCKTAG}


@lru_cache(maxsize=256)
def _tags(function: Operation, _: SymbolTables) -> set[Attribute]:
    """The symbol tables last for one run of the verifier, and so tie the answer to that run."""
    return {op["tag"] for op in function.walk() if op.definition is BLOCKTAG}


def _verify_blockaddress(op: Operation, symbols: SymbolTables) -> None:
    name, tag = op["block_addr"].params
    function = symbols.lookup(op, name)
    if function is None or function.definition is not FUNC:
        raise op.error("must reference a function defined by 'llvm.func'")
    if tag not in _tags(function, symbols):
        raise op.error("expects an existing block label target in the referenced function")


BLOCKADDRESS = dialect.op(
    "blockaddress",
    "the address of a tagged block",
    results={"res": Pointer},
    attributes={"block_addr": attributes.BlockAddressAttr},
    traits=[Pure, ConstantLike],
    format="$block_addr attr-dict `:` type($res)",
    verify_symbols=_verify_blockaddress,
)
