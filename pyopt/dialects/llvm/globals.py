"""Global variables, aliases and indirect functions, and the addresses of symbols."""

from __future__ import annotations

from typing import Any

from pyopt.declare.attributes import (
    AnyArrayAttr,
    AnyAttr,
    AnyTypeAttr,
    FlatSymbolRefAttr,
    I32Attr,
    I64Attr,
    StrAttr,
    SymbolNameAttr,
    UnitAttr,
    array_of,
    with_syntax,
)
from pyopt.declare.traits import AnyRegion, OneBlock, Pure, Symbol
from pyopt.dialects.llvm import types
from pyopt.dialects.llvm.attributes import LinkageAttr, keyword_or_first
from pyopt.dialects.llvm.constraints import Pointer, has_no_zero
from pyopt.dialects.llvm.debug_info import DIGlobalVariableExpressionAttr
from pyopt.dialects.llvm.enums import Linkage, UnnamedAddr
from pyopt.dialects.llvm.functions import FUNC, RETURN
from pyopt.dialects.llvm.symbols import (
    IN_COMDAT,
    VISIBILITY,
    is_module,
    linkage_of,
    optional_case,
    parse_comdat,
    parse_dictionary,
    parse_linkage,
    print_comdat,
    print_visibility,
    verify_at_module_level,
    verify_comdat,
)
from pyopt.dialects.llvm.types import ArrayType, FuncType, TargetType, dialect
from pyopt.ir.attributes import (
    ArrayAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    TypeAttr,
    unit,
)
from pyopt.ir.blocks import Region
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Declared
from pyopt.ir.effects import may_have_effect
from pyopt.ir.elements import DenseElementsAttr, SparseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.slots import default, optional
from pyopt.ir.symbols import SymbolTables
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.traits import (
    ConstantLike,
    ImplicitTerminator,
    IsolatedFromAbove,
)
from pyopt.ir.types import i32
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState

_AddressSpace = default(
    I32Attr.where("whose value is non-negative", lambda space: space.value >= 0),
    IntegerAttr.get(0, i32),
)
_DEFINITION: Declared = {
    "sym_name": StrAttr,
    "linkage": LinkageAttr,
    "dso_local": UnitAttr,
    "thread_local_": UnitAttr,
    **VISIBILITY,
}
_IN_SYNTAX = {*_DEFINITION} - {"dso_local"}
_INITIALIZED = [IsolatedFromAbove, ImplicitTerminator(RETURN), Symbol()]
# The linkages of a symbol that stands for another.
_FORWARDING = "private internal linkonce weak linkonce_odr weak_odr external".split()


def _parse_type_and_initializer(parser: RegionParser, state: OpState, name: str) -> None:
    parse_dictionary(parser, state)
    listed = parser.types() if parser.accept(":") else []
    value = state.attrs.get("value")
    if len(listed) > 1:
        raise parser.fail("expected zero or one type", state.offset)
    if not listed and not isinstance(value, StringAttr):
        raise parser.fail("type can only be omitted for string globals", state.offset)
    state.regions.append(parser.region() if listed and parser.at("{") else Region())
    if not listed and isinstance(value, StringAttr):
        listed.append(types.string_type(value.value))
    state.attrs[name] = TypeAttr.get(listed[0])


def _print_name(out: OpPrinter, op: Operation, keyword: str = "") -> None:
    out.write(" " + linkage_of(op))
    print_visibility(out, op)
    out.write(keyword + " ")
    out.symbol_name(op["sym_name"].value)


def _print_type_and_initializer(out: OpPrinter, op: Operation, name: str) -> None:
    out.write(" : ")
    out.term(op[name].value)
    if not op.regions[0].is_empty:
        out.write(" ")
        out.region(op.regions[0], False)


def _can_be_stored(type_: Type) -> bool:
    unsized = (types.void, types.token, types.metadata, types.label)
    return types.is_compatible_outer(type_) and type_ not in unsized


def _initial_type(op: Operation) -> Type:
    returned = op.body.terminator.operands
    if not returned:
        raise op.error("initializer region cannot return void")
    return returned[0].type


def _verify_no_effects(op: Operation, message: str) -> None:
    for inner in op.body.ops:
        if may_have_effect(inner):
            raise inner.plain_error(f"ops with side effects {message} initializers")


# Globals.


def _parse_global(parser: RegionParser, state: OpState) -> None:
    parse_linkage(parser, state)
    if parser.accept("constant"):
        state.attrs["constant"] = unit
    state.attrs["sym_name"] = StringAttr.get(parser.symbol_name())
    parser.expect("(")
    if not parser.accept(")"):
        state.attrs["value"] = parser.attribute()
        parser.expect(")")
    parse_comdat(parser, state)
    _parse_type_and_initializer(parser, state, "global_type")


def _print_global(out: OpPrinter, op: Operation) -> None:
    _print_name(out, op, " constant" if "constant" in op.attrs else "")
    out.write("(")
    if "value" in op.attrs:
        out.term(op["value"])
    out.write(")")
    print_comdat(out, op)
    out.dictionary(op.attrs, {*_IN_SYNTAX, "global_type", "constant", "value", "comdat"})
    if not isinstance(op["value"], StringAttr):
        _print_type_and_initializer(out, op, "global_type")


def _is_all_zeros(value: Attribute) -> bool:
    stack, seen = [value], {value}
    while stack:
        item = stack.pop()
        inner: Any = ()
        if isinstance(item, ArrayAttr):
            inner = item.values
        elif isinstance(item, SparseElementsAttr):
            inner = [item.values]
        elif isinstance(item, DenseElementsAttr):
            inner = item.stored_attributes()
        elif not isinstance(item, (IntegerAttr, FloatAttr)) or item.value:
            return False
        fresh = set(inner) - seen
        seen |= fresh
        stack += fresh
    return True


def _verify_global(op: Operation) -> None:
    type_, value, alignment = op["global_type"].value, op["value"], op["alignment"]
    if not _can_be_stored(type_):
        raise op.error("expects type to be a valid element type for an LLVM global")
    verify_at_module_level(op)
    if isinstance(value, StringAttr) and type_ is not types.string_type(value.value):
        raise op.error(
            "requires an i8 array type of the length equal to that of the string attribute"
        )
    if has_no_zero(type_):
        raise op.error("this target extension type cannot be used in a global")
    if TargetType.is_instance(type_) and value is not None:
        raise op.error(
            "global with target extension type can only be initialized with zero-initializer"
        )
    if linkage_of(op) == "common" and value is not None and not _is_all_zeros(value):
        raise op.error("expected zero value for 'common' linkage")
    if linkage_of(op) == "appending" and not ArrayType.is_instance(type_):
        raise op.error("expected array type for 'appending' linkage")
    if alignment is not None and alignment.unsigned.bit_count() != 1:
        raise op.plain_error("alignment attribute is not a power of 2")


def _verify_initializer(op: Operation) -> None:
    if op.regions[0].is_empty:
        return
    given, wanted = _initial_type(op), op["global_type"].value
    if given is not wanted:
        raise op.error(f"initializer region type '{given}' does not match global type '{wanted}'")
    _verify_no_effects(op, "not allowed in global")
    if "value" in op.attrs:
        raise op.error("cannot have both initializer value and region")


GLOBAL = dialect.op(
    "mlir.global",
    "a global variable or constant",
    attributes={
        "global_type": AnyTypeAttr,
        **_DEFINITION,
        **IN_COMDAT,
        "constant": UnitAttr,
        "externally_initialized": UnitAttr,
        "value": optional(AnyAttr),
        "alignment": optional(I64Attr),
        "addr_space": _AddressSpace,
        "section": optional(StrAttr),
        "dbg_exprs": optional(
            array_of(DIGlobalVariableExpressionAttr, "an array of variable expressions")
        ),
        "target_specific_attrs": optional(AnyArrayAttr),
    },
    regions={"initializer": AnyRegion},
    traits=_INITIALIZED,
    parse=_parse_global,
    print=_print_global,
    verify=_verify_global,
    verify_regions=_verify_initializer,
    verify_symbols=verify_comdat,
)

# Aliases and indirect functions.


def _parse_alias(parser: RegionParser, state: OpState) -> None:
    parse_linkage(parser, state)
    state.attrs["sym_name"] = StringAttr.get(parser.symbol_name())
    _parse_type_and_initializer(parser, state, "alias_type")


def _print_alias(out: OpPrinter, op: Operation) -> None:
    _print_name(out, op)
    out.dictionary(op.attrs, {*_IN_SYNTAX, "alias_type"})
    _print_type_and_initializer(out, op, "alias_type")


def _verify_alias(op: Operation) -> None:
    if not _can_be_stored(op["alias_type"].value):
        raise op.error("expects type to be a valid element type for an LLVM global alias")
    if linkage_of(op) not in (*_FORWARDING, "available_externally"):
        raise op.error(
            f"'{linkage_of(op)}' linkage not supported in aliases, available options: "
            f"{', '.join(_FORWARDING)} or available_externally"
        )


def _verify_aliasee(op: Operation) -> None:
    if not op.body.terminator.operands or not Pointer.test(_initial_type(op)):
        raise op.error("initializer region must always return a pointer")
    _verify_no_effects(op, "are not allowed in alias")


ALIAS = dialect.op(
    "mlir.alias",
    "another name for an address",
    attributes={"alias_type": AnyTypeAttr, **_DEFINITION},
    regions={"initializer": OneBlock},
    traits=_INITIALIZED,
    parse=_parse_alias,
    print=_print_alias,
    verify=_verify_alias,
    verify_regions=_verify_aliasee,
)


def _aliased(alias: Operation, symbols: SymbolTables) -> Operation | None:
    """The symbol whose address an alias returns as it is."""
    address = alias.body.terminator.operands[0].op
    if address is None or address.definition is not ADDRESSOF:
        return None
    return symbols.lookup(address, address["global_name"])


def _verify_ifunc(op: Operation) -> None:
    if linkage_of(op) not in _FORWARDING:
        raise op.error(
            f"'{linkage_of(op)}' linkage not supported in ifuncs, available options: "
            f"{', '.join(_FORWARDING[:-1])}, or external linkage"
        )


def _verify_resolver(op: Operation, symbols: SymbolTables) -> None:
    resolver = symbols.lookup(op, op["resolver"])
    seen = set()
    while resolver is not None and resolver.definition is ALIAS and resolver not in seen:
        seen.add(resolver)
        resolver = _aliased(resolver, symbols)
        if resolver is None:
            return  # Only LLVM can tell what a computed address is.
    if resolver is None or resolver.definition is not FUNC:
        raise op.error("must have a function resolver")
    if resolver.regions[0].is_empty or linkage_of(resolver) == "available_externally":
        raise op.error("resolver must be a definition")
    if not Pointer.test(resolver["function_type"].value["returnType"]):
        raise op.error("resolver must return a pointer")
    if op["resolver_type"].value is not types.PointerType(op["address_space"].value):
        raise op.error("resolver has incorrect type")


IFUNC = dialect.op(
    "mlir.ifunc",
    "a function whose address a resolver picks when the program loads",
    attributes={
        "sym_name": SymbolNameAttr,
        "i_func_type": AnyTypeAttr,
        "resolver": FlatSymbolRefAttr,
        "resolver_type": AnyTypeAttr,
        "linkage": with_syntax(
            LinkageAttr,
            lambda parser: LinkageAttr(optional_case(parser, Linkage)),
            lambda out, linkage: Linkage.write(out, linkage["value"]),
        ),
        "dso_local": UnitAttr,
        "address_space": _AddressSpace,
        **VISIBILITY,
        "unnamed_addr": keyword_or_first(UnnamedAddr),
    },
    traits=[IsolatedFromAbove, Symbol()],
    format="""$linkage ($visibility_^)? ($unnamed_addr^)? $sym_name `:` $i_func_type `,`
        $resolver_type $resolver attr-dict""",
    verify_signature=_verify_ifunc,
    verify_symbols=_verify_resolver,
)

# Addresses.


def _in_module(op: Operation, name: str, symbols: SymbolTables) -> Operation | None:
    module = op.enclosing(is_module)
    return None if module is None else symbols.lookup(module, op[name])


def _verify_addressof(op: Operation, symbols: SymbolTables) -> None:
    target = _in_module(op, "global_name", symbols)
    if target is None or target.definition not in (GLOBAL, ALIAS, FUNC, IFUNC):
        raise op.error(
            "must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or "
            "'llvm.func' or 'llvm.mlir.ifunc'"
        )
    wanted = op.result.type
    if target.definition is GLOBAL:
        wanted = types.PointerType(target["addr_space"].value)
    elif target.definition is ALIAS:
        wanted = _initial_type(target)
    if op.result.type is not wanted:
        raise op.error(
            "pointer address space must match address space of the referenced global or alias"
        )


def _verify_equivalent(op: Operation, symbols: SymbolTables) -> None:
    target = _in_module(op, "function_name", symbols)
    if target is None or target.definition not in (FUNC, ALIAS):
        raise op.error("must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'")
    if target.definition is ALIAS and not FuncType.is_instance(target["alias_type"].value):
        raise op.error("must reference an alias to a function")
    if linkage_of(target) == "extern_weak":
        raise op.error("target function with 'extern_weak' linkage not allowed")


def _address(name: str, summary: str, symbol: str, verify: Any) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        results={"res": Pointer},
        attributes={symbol: FlatSymbolRefAttr},
        traits=[Pure, ConstantLike],
        format=f"${symbol} attr-dict `:` type($res)",
        verify_symbols=verify,
    )


ADDRESSOF = _address("mlir.addressof", "the address of a symbol", "global_name", _verify_addressof)
DSO_LOCAL_EQUIVALENT = _address(
    "dso_local_equivalent",
    "the address of a function that acts as the named one, in this linkage unit",
    "function_name",
    _verify_equivalent,
)
