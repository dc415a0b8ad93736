"""Builds the module's op, and an op for each comdat, variable, alias and function in it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt.dialects.builtin.ops import MODULE
from pyopt.dialects.llvm import attributes, enums
from pyopt.dialects.llvm import ops as llvm
from pyopt.ir.attributes import ArrayAttr, IntegerAttr, StringAttr, SymbolRefAttr, TypeAttr, unit
from pyopt.ir.builder import Builder
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.locations import FileLoc, Location, unknown_loc
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, InvalidValue
from pyopt.ir.types import i32
from pyopt.llvm_import import model
from pyopt.llvm_import.attachments import Attachments
from pyopt.llvm_import.attributes import convention_attr, listed
from pyopt.llvm_import.bodies import Bodies
from pyopt.llvm_import.calls import Calls, attributes_of, intrinsic_op
from pyopt.llvm_import.constant_pool import ConstantPool, is_zero, member_count
from pyopt.llvm_import.constants import Constants, constant_attr
from pyopt.llvm_import.debug_info import DebugInfo
from pyopt.llvm_import.model import NO_ENTRIES, Constant, Module, Symbol
from pyopt.llvm_import.module_flags import add_module_metadata, debug_info_version, module_attrs

COMDATS = "__llvm_global_comdat"
_DEBUG_INFO_VERSION = 3
_Attrs = dict[str, Attribute | None]
_STRUCTORS = {"llvm.global_ctors": llvm.GLOBAL_CTORS, "llvm.global_dtors": llvm.GLOBAL_DTORS}
_QUALIFIERS: dict[str, tuple[str, Attribute]] = {
    "dso_local": ("dso_local", unit),
    "thread_local": ("thread_local_", unit),
    "externally_initialized": ("externally_initialized", unit),
    **{
        keyword: (name, IntegerAttr.get(number))
        for name, enum in (("visibility_", enums.Visibility), ("unnamed_addr", enums.UnnamedAddr))
        for keyword, number in enum.cases.items()
    },
}


class ModuleBuilder:
    def __init__(
        self, context: Context, module: Module, pool: ConstantPool, budget: int | None
    ) -> None:
        self.context = context
        self.module = module
        self.loc = FileLoc.get(module.file_name, 0, 0)
        version = debug_info_version(module)
        if version != _DEBUG_INFO_VERSION and module.named_metadata.get("llvm.dbg.cu"):
            message = f"ignoring debug info with an invalid version ({version})"
            context.emit(module.warning(message, module.named_metadata["llvm.dbg.cu"][0].offset))
        self.debug = DebugInfo(module, version == _DEBUG_INFO_VERSION, budget)
        self.constants = Constants(module, pool)
        self.attachments = Attachments(context, module, self.debug)
        calls = Calls(context, module, self.attachments)
        self.bodies = Bodies(module, self.constants, self.debug, self.attachments, calls)
        self.builder = Builder(None, self.loc)

    def build(self) -> Operation:
        """The order of these steps is the order in which debug info is met, which shows in it."""
        builder = self.builder
        for part in self.module.layout.unhandled:
            message = f"unhandled data layout token: {part}"
            self.context.emit(Diagnostic("warning", self.loc, message))
        op = builder.create(MODULE, attrs=module_attrs(self.module))
        body = builder.create_block(op.regions[0])
        self._add_comdats()
        self._each(("global", "constant"), self._add_variable)
        last_variable = body.last
        add_module_metadata(self.context, self.module, builder)
        self._each(("function",), self._add_function)
        builder.before = body.first if last_variable is None else last_variable.next
        self._each(("alias",), self._add_alias)
        self._each(("ifunc",), self._add_ifunc)
        return op

    def _each(self, kinds: tuple[str, ...], add: Callable[[Symbol], None]) -> None:
        for symbol in self.module.symbols:
            if symbol.kind in kinds:
                try:
                    add(symbol)
                except InvalidValue as invalid:
                    raise self.module.error(str(invalid), symbol.offset) from None

    def _add_comdats(self) -> None:
        users = [symbol for symbol in self.module.symbols if "comdat" in symbol.details]
        if not users:
            return
        table = self.builder.create(llvm.COMDAT, attrs={"sym_name": StringAttr.get(COMDATS)})
        inside = Builder(table.regions[0].add_block(), self.loc)
        users.sort(key=lambda symbol: symbol.kind == "function")
        for name, user in {str(user.details["comdat"]): user for user in users}.items():
            if name not in self.module.comdats:
                raise self.module.error(f"use of undefined comdat '${name}'", user.offset)
            selection = IntegerAttr.get(enums.Comdat[self.module.comdats[name]])
            attrs = {"sym_name": StringAttr.get(name), "comdat": selection}
            inside.create(llvm.COMDAT_SELECTOR, attrs=attrs)

    def _create(self, definition: OpDefinition, symbol: Symbol, attrs: _Attrs) -> Operation:
        """`attrs` gains what all kinds of symbol have."""
        attrs["sym_name"] = StringAttr.get(self.module.name_of(symbol))
        attrs["linkage"] = attributes.LinkageAttr(enums.Linkage[symbol.linkage or "external"])
        for qualifier in symbol.qualifiers:
            name, value = _QUALIFIERS.get(qualifier, ("", unit))
            if name in definition.slots:
                attrs[name] = value
        is_hidden = "visibility_" in attrs and symbol.linkage != "extern_weak"
        if is_hidden or symbol.linkage in ("private", "internal"):
            attrs["dso_local"] = unit
        details: dict[str, Any] = symbol.details
        if details.get("section"):
            attrs["section"] = StringAttr.get(details["section"])
        if "comdat" in details:
            attrs["comdat"] = SymbolRefAttr.get(COMDATS, details["comdat"])
        if "align" in details:
            attrs["alignment"] = IntegerAttr.get(details["align"])
        symbol.op = self.builder.create(definition, attrs=attrs)
        return symbol.op

    def _initialize(self, op: Operation, constant: Constant) -> None:
        block = op.regions[0].add_block()
        self.constants.enter(block)
        value = self.constants.value(constant)
        Builder(block, self.loc).create(llvm.RETURN, [value])

    def _add_variable(self, symbol: Symbol) -> None:
        if symbol.name in _STRUCTORS:
            self._add_structors(symbol)
            return
        value = None if symbol.initializer is None else constant_attr(symbol.initializer)
        described = [
            self.debug.attribute(node, "DIGlobalVariableExpression", symbol.offset)
            for kind, node in symbol.attachments
            if kind == "dbg" and self.debug.enabled
        ]
        attrs: _Attrs = {
            "global_type": TypeAttr.get(symbol.type),
            "constant": unit if symbol.kind == "constant" else None,
            "value": value,
            "addr_space": IntegerAttr.get(symbol.address_space, i32),
            "dbg_exprs": ArrayAttr.get(filter(None, described)) if described else None,
            "target_specific_attrs": attributes_of(self.module, symbol.attributes).of_variable(),
        }
        op = self._create(llvm.GLOBAL, symbol, attrs)
        if symbol.initializer is not None and value is None:
            self._initialize(op, symbol.initializer)

    def _reference(self, constant: object, role: str) -> SymbolRefAttr:
        symbol = model.addressed(constant)
        if symbol is None:
            raise InvalidValue(f"{role} must be the name of a global")
        return SymbolRefAttr.get(self.module.name_of(symbol))

    def _add_structors(self, symbol: Symbol) -> None:
        table = symbol.initializer
        entries = [] if table is None else [entry.operands for entry in table.operands]
        priorities = [model.integer_of(entry[0]) for entry in entries if len(entry) == 3]
        numbers = [IntegerAttr.get(number, i32) for number in priorities if number is not None]
        if table is None or len(numbers) != member_count(symbol.type):
            raise InvalidValue("expected an array of priorities, functions and data")
        functions = [self._reference(entry[1], "a constructor or destructor") for entry in entries]
        data = [
            attributes.zero if is_zero(entry[2]) else self._reference(entry[2], "associated data")
            for entry in entries
        ]
        attrs = {
            symbol.name.rpartition("_")[2]: ArrayAttr.get(functions),
            "priorities": ArrayAttr.get(numbers),
            "data": ArrayAttr.get(data),
        }
        symbol.op = self.builder.create(_STRUCTORS[symbol.name], attrs=attrs)

    def _add_alias(self, symbol: Symbol) -> None:
        assert symbol.initializer is not None
        op = self._create(llvm.ALIAS, symbol, {"alias_type": TypeAttr.get(symbol.type)})
        self._initialize(op, symbol.initializer)

    def _add_ifunc(self, symbol: Symbol) -> None:
        assert symbol.initializer is not None
        resolver = self._reference(symbol.initializer, "a resolver")
        pointer: Any = symbol.initializer.type
        attrs: _Attrs = {
            "i_func_type": TypeAttr.get(symbol.type),
            "resolver": resolver,
            "resolver_type": TypeAttr.get(pointer),
            "address_space": IntegerAttr.get(pointer["addressSpace"], i32),
        }
        self.builder.before = self._create(llvm.IFUNC, symbol, attrs)

    def _add_function(self, function: Symbol) -> None:
        name, details = function.name, function.details
        if function.is_intrinsic and (name.startswith("llvm.dbg.") or intrinsic_op(name)):
            return
        for part in ("prefix", "prologue"):
            if part in details:
                raise InvalidValue(f"the llvm dialect has no counterpart of {part} data")
        given = attributes_of(self.module, function.attributes)
        attrs = dict((given.of_intrinsic() if function.is_intrinsic else given).of_function())
        each = [p.attrs if p.attrs.entries else NO_ENTRIES for p in function.parameters]
        attrs["arg_attrs"] = listed(each)
        attrs["res_attrs"] = listed([function.result_attrs])
        attrs["function_type"] = TypeAttr.get(function.type)
        attrs["CConv"] = convention_attr(function.convention)
        if "personality" in details:
            attrs["personality"] = self._reference(details["personality"], "a personality")
        if "gc" in details:
            attrs["garbageCollector"] = StringAttr.get(str(details["gc"]))
        loc: Location = unknown_loc
        for kind, node in function.attachments:
            if kind != "dbg":
                attrs |= self.attachments.attrs(llvm.FUNC, kind, node)
            elif self.debug.enabled:
                loc = self.debug.function_location(node, function.offset)
        op = self._create(llvm.FUNC, function, attrs)
        op.loc = loc
        if function.blocks:
            self.bodies.build(function, op)
