"""The actions for metadata."""

# pyopt: compiled
from __future__ import annotations

import re
from typing import Any, Final

from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.ir.terms import InvalidValue
from pyopt.llvm_import.literals import unquote
from pyopt.llvm_import.model import TUPLE, UNDEFINED, Node
from pyopt.llvm_import.value_reader import ValueReader
from pyopt.syntax.driver import Tables

_KINDS: Final = {
    f"!DI{name}(": f"DI{name}"
    for name in (
        "AssignID BasicType CommonBlock CompileUnit CompositeType DerivedType Enumerator File "
        "FixedPointType GenericSubrange GlobalVariable GlobalVariableExpression ImportedEntity "
        "Label LexicalBlock LexicalBlockFile LocalVariable Location Macro MacroFile Module "
        "Namespace ObjCProperty StringType Subprogram Subrange SubrangeType SubroutineType "
        "TemplateTypeParameter TemplateValueParameter"
    ).split()
}
_FIELDS: Final = {
    name: name
    for name in (
        "align allocated annotations apinotes arg associated atomGroup atomRank attributes "
        "baseType bias bitStride cc checksum checksumkind column configMacros containingType "
        "coroSuspendIdx count dataLocation dataSize debugInfoForProfiling declaration defaulted "
        "denominator directory discriminator dwarfAddressSpace dwoId elements emissionKind "
        "encoding entity enumKind enums exportSymbols expr extraData factor file filename flags "
        "getter globals identifier imports includePath inlinedAt isArtificial isDecl isDefinition "
        "isImplicitCode isLocal isOptimized isUnsigned keyInstructions kind language line "
        "linkageName lowerBound macros name nameTableKind nodes num_extra_inhabitants numerator "
        "offset producer ptrAuthAuthenticatesNullValues ptrAuthExtraDiscriminator "
        "ptrAuthIsAddressDiscriminated ptrAuthIsaPointer ptrAuthKey rangesBaseAddress rank "
        "retainedNodes retainedTypes runtimeLang runtimeVersion scope scopeLine sdk setter size "
        "source sourceLanguageName sourceLanguageVersion spFlags specification splitDebugFilename "
        "splitDebugInlining stride stringLength stringLengthExpression stringLocationExpression "
        "sysroot tag targetFuncName templateParams thisAdjustment thrownTypes type types unit "
        "upperBound value var virtualIndex virtuality vtableHolder"
    ).split()
}


class MetadataReader(ValueReader):
    def __init__(
        self, tables: Tables, context: Context, source: Source, start: int, end: int
    ) -> None:
        super().__init__(tables, context, source, start, end)
        self._nodes: dict[str, Node] = {}
        self._expressions: dict[str, Node] = {}

    def on_node_reference(self, token: str) -> Node:
        node = self._nodes.get(token)
        if node is None:
            node = self._nodes[token] = Node(self.start)
        return node

    def check_nodes(self) -> None:
        for token, node in self._nodes.items():
            if node.kind == UNDEFINED:
                use = re.compile(token + r"\b").search(self.text, node.offset)
                offset = node.offset if use is None else use.start()
                raise self.error(f"use of undefined metadata '{token}'", offset)

    def on_metadata_definition(self, token: str, distinct: str | None, body: Node) -> None:
        node = self.on_node_reference(token)
        if node.kind != UNDEFINED:
            raise InvalidValue(f"redefinition of metadata '{token}'")
        node.offset = self.start
        node.kind = body.kind
        node.is_distinct = distinct is not None
        node.items = body.items
        node.fields = body.fields

    def on_named_metadata(self, name: str, *nodes: Node) -> None:
        self.module.named_metadata.setdefault(unquote(name[1:]), []).extend(nodes)

    def on_metadata_string(self, token: str) -> str:
        return unquote(token[1:])

    def on_null(self) -> None:
        return None

    def _node(self, kind: str) -> Node:
        node = Node(self.start)
        node.kind = kind
        return node

    def on_tuple(self, items: list[object] | None) -> Node:
        node = self._node(TUPLE)
        if items is not None:
            node.items = items
        return node

    def on_argument_list(self, operands: object) -> Node:
        return self._node("DIArgList")

    def on_dwarf_expression(self, token: str) -> Node:
        node = self._expressions.get(token)
        if node is None:
            node = self._expressions[token] = self._node("DIExpression")
            words = token[token.index("(") + 1 : -1].split(",")
            node.items = [word.strip() for word in words if word.strip()]
        return node

    def on_nested_field(self, name: str, value: object) -> object:
        return name[:-1], value

    def on_specialized(self, token: str, given: list[Any] | None) -> Node:
        kind = _KINDS.get(token)
        if kind is None:
            raise InvalidValue(f"unknown kind of metadata '{token[:-1]}'")
        node = self._node(kind)
        if given is None:
            return node
        fields: dict[str, object] = {}
        for field in given:
            value: object
            if isinstance(field, str):
                start = 0
                while ord(field[start]) != 58:
                    start += 1
                name = field[:start]
                start += 1
                while ord(field[start]) <= 32:
                    start += 1
                text = field[start:]
                value = self.on_node_reference(text) if ord(text[0]) == 33 else text
            else:
                name, value = field
            known = _FIELDS.get(name)
            if known is None:
                raise InvalidValue(f"invalid field '{name}'")
            fields[known] = value
        if len(fields) < len(given):
            raise InvalidValue("a field cannot be specified more than once")
        node.fields = fields
        return node
