"""The actions for the top-level entities of LLVM IR, and the checks that need the whole file."""

# pyopt: compiled
from __future__ import annotations

from typing import Any, Final

from pyopt.dialects.llvm import types
from pyopt.dialects.llvm.layout_string import find_problem
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.ir.terms import InvalidValue, Type
from pyopt.llvm_import.attributes import alignment_of, parameter_attrs
from pyopt.llvm_import.body_reader import BodyReader
from pyopt.llvm_import.constant_pool import ConstantPool, as_constant
from pyopt.llvm_import.layout import Layout
from pyopt.llvm_import.literals import unquote
from pyopt.llvm_import.model import NO_ENTRIES, Module, Node, Operand, Parameter, Symbol
from pyopt.llvm_import.type_reader import parameter_of
from pyopt.syntax import grammars
from pyopt.syntax.driver import Tables

# The magic numbers of bitcode, bare and wrapped.
_BITCODE: Final = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")


class _Detail:
    """One of the optional parts that follow a global: `section "a"`, `align 4`, `!dbg !1`."""

    def __init__(self, name: str, value: object) -> None:
        self.name = name
        self.value = value


class _ModuleReader(BodyReader):
    def read(self) -> Module:
        head = self.text[self.begin : self.begin + 4].encode("utf-8", "surrogateescape")
        if head[:4] in _BITCODE:
            message = "the input is LLVM bitcode; disassemble it with llvm-dis, or use 'clang -S'"
            raise self.error(message, self.begin)
        self.phrase("module")
        if self.here() < self.end:
            raise self.syntax_error([("", "", "module")])
        self._declare_implied()
        for key, symbol in self.symbols.items():
            if not symbol.kind:
                raise self.error(f"use of undefined value '{key}'", symbol.offset)
        self.check_nodes()
        self._tag_blocks()
        return self.module

    def _declare_implied(self) -> None:
        """An intrinsic needs no declaration."""
        names = {symbol.name: symbol for symbol in self.implied if not symbol.kind}
        for name in sorted(names):
            symbol = names[name]
            symbol.kind = "function"
            symbol.type = self.implied[symbol]
            for type_ in parameter_of(symbol.type, "params"):
                symbol.parameters.append(Parameter(type_, NO_ENTRIES, "", symbol.offset))
            self.module.symbols.append(symbol)

    def _tag_blocks(self) -> None:
        numbers: dict[Symbol, dict[str, int]] = {}
        for function, key, offset in self.block_addresses:
            if function not in numbers:
                numbers[function] = {name: number for number, name in enumerate(function.labels)}
            if key not in function.labels or not function.blocks:
                raise self.error(f"'@{function.name}' has no block '{key}'", offset)
            function.labels[key].tag = numbers[function][key]

    def on_source_filename(self, name: str) -> None:
        self.module.file_name = unquote(name)

    def on_triple(self, triple: str) -> None:
        self.module.triple = unquote(triple)

    def on_data_layout(self, token: str) -> None:
        problem = find_problem(unquote(token))
        if problem:
            raise self.error(problem, self.offset(-1))
        self.module.layout = Layout(unquote(token))
        self.code_pointer = types.PointerType(self.module.layout.spaces["P"])

    def on_module_asm(self, text: str) -> None:
        self.module.assembly += [line for line in unquote(text).split("\n") if line]

    def on_attribute_group(self, name: str, attributes: list[object] | None) -> None:
        self.module.attribute_groups[name] = attributes or []

    def on_comdat(self, name: str, selection: str) -> None:
        if unquote(name[1:]) in self.module.comdats:
            raise InvalidValue(f"redefinition of comdat '{name}'")
        self.module.comdats[unquote(name[1:])] = selection

    def on_text_detail(self, name: str, text: str) -> _Detail:
        return _Detail(name, unquote(text))

    def on_constant_detail(self, name: str, operand: Operand) -> _Detail:
        return _Detail(name, as_constant(operand))

    def on_comdat_use(self, name: str | None) -> _Detail:
        return _Detail("comdat", None if name is None else unquote(name[1:]))

    def on_alignment(self, token: str) -> _Detail:
        return _Detail("align", alignment_of(token.rpartition("align")[2]))

    def on_attachment(self, name: str, node: Node) -> _Detail:
        return _Detail(self.attachment_name(name), node)

    def on_function_attachments(self, *parts: Any) -> list[_Detail]:
        return [self.on_attachment(parts[at], parts[at + 1]) for at in range(0, len(parts), 2)]

    def _add(self, token: str, kind: str, type_: Type, linkage: str | None, offset: int) -> Symbol:
        symbol = self.symbol(token, offset)
        if symbol.kind:
            raise self.error(f"redefinition of global '{token}'", offset)
        symbol.kind = kind
        symbol.type = type_
        symbol.offset = offset
        symbol.linkage = linkage or ""
        self.module.symbols.append(symbol)
        return symbol

    def _describe(self, symbol: Symbol, qualifiers: list[str], details: list[Any]) -> None:
        for qualifier in qualifiers:
            if qualifier.startswith("addrspace"):
                symbol.address_space = self.address_space(qualifier)
            else:
                symbol.qualifiers.append(qualifier.partition("(")[0].rstrip())
        for detail in details:
            if not isinstance(detail, _Detail):
                symbol.attributes.append(detail)
            elif isinstance(detail.value, Node):
                symbol.attachments.append((detail.name, detail.value))
            else:
                symbol.details[detail.name] = symbol.name if detail.value is None else detail.value

    def on_variable(self, name: str, linkage: str | None, qualifiers: Any, *parts: Any) -> None:
        storage, content, details, attributes = parts
        type_ = content.type if isinstance(content, Operand) else content
        symbol = self._add(name, storage, type_, linkage, self.start)
        if isinstance(content, Operand):
            symbol.initializer = as_constant(content)
        # What is a bare token among the details is a sanitizer's flag, which the dialect lacks.
        kept = [detail for detail in details if isinstance(detail, _Detail)]
        self._describe(symbol, qualifiers, kept + (attributes or []))

    def on_alias(self, name: str, linkage: str | None, qualifiers: Any, *parts: Any) -> None:
        kind, type_, target, _ = parts
        symbol = self._add(name, kind, type_, linkage, self.start)
        symbol.initializer = as_constant(target)
        self._describe(symbol, qualifiers, [])

    def on_signature(self, linkage: str | None, qualifiers: Any, *parts: Any) -> Symbol:
        convention, attributes, result, name, parameters = parts
        type_ = self.on_function_type(result, parameters)
        function = self._add(name, "function", type_, linkage, self.offset(-4))
        function.convention = convention or ""
        function.address_space = self.module.layout.spaces["P"]
        function.parameters = [item for item in parameters if isinstance(item, Parameter)]
        if attributes is not None:
            function.result_attrs = parameter_attrs(*attributes)
        self._describe(function, qualifiers, [])
        return function

    def on_header(self, function: Symbol, qualifiers: list[str], details: list[Any]) -> Symbol:
        self._describe(function, qualifiers, details)
        return function

    def on_declaration(self, attachments: list[Any], function: Symbol) -> None:
        self._describe(function, [], attachments)

    def on_opening(self, function: Symbol, attachments: list[Any]) -> None:
        self._describe(function, [], attachments)
        self.open_body(function)

    def on_definition(self, *statements: object) -> None:
        self.close_body()


_tables: Final[list[Tables]] = []


def read_module(
    context: Context, source: Source, start: int, end: int
) -> tuple[Module, ConstantPool]:
    if not _tables:
        _tables.append(Tables(grammars.LLVM_IR, _ModuleReader))
    reader = _ModuleReader(_tables[0], context, source, start, end)
    return reader.read(), reader.pool
