"""How each kind of debug-info node maps to an attribute: a table, and readers of field values."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pyopt.declare.terms import AttrDef
from pyopt.dialects.llvm import debug_info as di
from pyopt.dialects.llvm import dwarf
from pyopt.ir.attributes import IntegerAttr, to_signed
from pyopt.ir.slots import Slot
from pyopt.ir.terms import Attribute, InvalidValue
from pyopt.ir.types import bit_width
from pyopt.llvm_import.debug_nodes import BOUND, LIST, NEEDED, OPTIONAL, TYPES, Edge, Field, Kind
from pyopt.llvm_import.debug_nodes import number_of as _number
from pyopt.llvm_import.debug_nodes import text_of as _text
from pyopt.llvm_import.literals import decimal
from pyopt.llvm_import.model import Constant, Node, integer_of, items_of

Reader = Callable[[Any], Any]


def _symbolic(cases: dict[str, int], prefix: str = "") -> Reader:
    """A reader of a named constant, a number, or several of them joined by `|`."""

    @cache
    def read(given: object) -> int:
        value = 0
        for word in map(str.strip, str(given).split("|")):
            if not word.isdigit() and word.removeprefix(prefix) not in cases:
                raise InvalidValue(f"invalid constant '{word}'")
            value |= decimal(word) if word.isdigit() else cases[word.removeprefix(prefix)]
        return value

    return read


_truth_number = _symbolic({"false": 0, "true": 1})
_tag, _encoding, _language = (_symbolic(enum.cases) for enum in (dwarf.TAG, dwarf.ATE, dwarf.LANG))
_program_flags = _symbolic({"Zero": 0, **di.DISubprogramFlags.cases}, "DISPFlag")
_virtuality = _symbolic({"none": 0, "virtual": 1, "pure_virtual": 2}, "DW_VIRTUALITY_")
_emission = _symbolic({"NoDebug": 0, "FullDebug": 1, "LineTablesOnly": 2, "DebugDirectivesOnly": 3})
_ONLY_IN_LLVM = {
    "MultipleInheritance": 2 << 16,
    "VirtualInheritance": 3 << 16,
    "NameIsSimplified": 1 << 30,
    "IndirectVirtualBase": 36,
}
_all_flags = _symbolic(di.DIFlags.cases | _ONLY_IN_LLVM, "DIFlag")


def _truth(given: object) -> bool:
    return bool(_truth_number(given))


@cache
def _flags(given: object) -> int:
    """One flag that the dialect lacks costs the node all of them."""
    value = _all_flags(given)
    return value if di.DIFlags.is_valid(value) else 0


def _size(given: object) -> int:
    """A size that is only known at run time is 0."""
    return _number(given) if isinstance(given, str) else integer_of(given) or 0


_ARGUMENT_COUNTS = {
    dwarf.OP[f"DW_OP_{name}"]: count
    for count, names in (
        (1, "constu consts deref_size plus_uconst regx LLVM_tag_offset LLVM_entry_value LLVM_arg"),
        (1, " ".join(f"breg{number}" for number in range(32))),
        (2, "bregx LLVM_convert LLVM_fragment LLVM_extract_bits_sext LLVM_extract_bits_zext"),
    )
    for name in names.split()
}
_expression_word = _symbolic(dwarf.OP.cases | dwarf.ATE.cases)


def expression_attr(node: object) -> Attribute | None:
    """None for any metadata but a `!DIExpression`."""
    if not isinstance(node, Node) or node.kind != "DIExpression":
        return None
    if node.translation is None:
        numbers = list(map(_expression_word, node.items))
        operations, start = [], 0
        while start < len(numbers):
            end = start + 1 + _ARGUMENT_COUNTS.get(numbers[start], 0)
            if end > len(numbers):
                raise InvalidValue("an operation of the expression lacks its arguments")
            arguments = tuple(numbers[start + 1 : end])
            operations.append(di.DIExpressionElemAttr(numbers[start], arguments))
            start = end
        node.translation = di.DIExpressionAttr(tuple(operations))
    assert isinstance(node.translation, Attribute)
    return node.translation


def _bound(given: object) -> Attribute | None:
    """A bound that is a variable is an edge, and is filled in later."""
    number = integer_of(given)
    if isinstance(given, Constant) and number is not None:
        return IntegerAttr.get(to_signed(number, bit_width(given.type)))
    if isinstance(given, str) and given.removeprefix("-").isdigit():
        return IntegerAttr.get(decimal(given))
    return expression_attr(given)


def _annotations(given: object) -> tuple[Attribute, ...]:
    pairs = [items_of(item) for item in items_of(given)]
    texts = [pair for pair in pairs if list(map(type, pair)) == [str, str]]
    return tuple(di.DIAnnotationAttr(*pair) for pair in texts)


_OLDER_FLAGS = {"isLocal": "LocalToUnit", "isDefinition": "Definition", "isOptimized": "Optimized"}


def _finish_subprogram(node: Node, params: list[Any]) -> None:
    """Without `spFlags`, the flags come from the fields of an older spelling."""
    if "spFlags" not in node.fields:
        flags = _virtuality(node.fields.get("virtuality", "0"))
        for field, flag in _OLDER_FLAGS.items():
            if _truth(node.fields.get(field, "true" if flag == "Definition" else "false")):
                flags |= di.DISubprogramFlags[flag]
        params[di.DISubprogramAttr.positions["subprogramFlags"]] = flags


def _finish_generic(node: Node, params: list[Any]) -> None:
    """A generic subrange holds a constant bound as an expression."""
    for position, bound in enumerate(params):
        if isinstance(bound, IntegerAttr):
            constant = di.DIExpressionElemAttr(dwarf.OP["DW_OP_consts"], (bound.unsigned,))
            params[position] = di.DIExpressionAttr((constant,))


def _finish_basic(node: Node, params: list[Any]) -> None:
    position = di.DIBasicTypeAttr.positions["name"]
    params[position] = params[position] or ""


def _finish_global(node: Node, params: list[Any]) -> None:
    """mlir-translate gives a variable that has a linkage name its plain name for one."""
    positions = di.DIGlobalVariableAttr.positions
    if params[positions["linkageName"]]:
        params[positions["linkageName"]] = params[positions["name"]]


def _has_extent(params: list[Any]) -> bool:
    positions = di.DISubrangeAttr.positions
    return params[positions["count"]] is not None or params[positions["upperBound"]] is not None


def _is_whole_range(params: list[Any]) -> bool:
    positions = di.DIGenericSubrangeAttr.positions
    needed = [params[positions[name]] for name in ("lowerBound", "stride")]
    return _has_extent(params) and None not in needed


def _is_no_array_of_nothing(params: list[Any]) -> bool:
    positions = di.DICompositeTypeAttr.positions
    return params[positions["baseType"]] is not None or params[positions["tag"]] != _ARRAY


_ARRAY = dwarf.TAG["DW_TAG_array_type"]
# The reader of each field. A field has the name of its parameter, unless it is `field:parameter`.
_READERS: dict[str, Reader] = {
    field: reader
    for reader, fields in (
        (_text, "name linkageName producer splitDebugFilename configMacros includePath apinotes"),
        (lambda given: _text(given) or "", "filename directory"),
        (_number, "line column scopeLine arg align discriminator dwarfAddressSpace"),
        (_size, "size offset"),
        (_truth, "isOptimized isLocal isDefinition isDecl exportSymbols"),
        (expression_attr, "dataLocation rank allocated associated expr"),
        (expression_attr, "stringLengthExpression stringLocationExpression"),
        (_bound, "count lowerBound upperBound stride"),
        (_tag, "tag"),
        (_encoding, "encoding"),
        (_language, "language"),
        (_symbolic(dwarf.CC.cases), "cc"),
        (_flags, "flags"),
        (_program_flags, "spFlags"),
        (_emission, "emissionKind"),
        (_symbolic(di.DINameTableKind.cases), "nameTableKind"),
        (_annotations, "annotations"),
    )
    for field in fields.split()
}
_MODES = {"?": OPTIONAL, "!": NEEDED, "*": LIST, "+": TYPES, "#": BOUND}


def _kind(definition: AttrDef, fields: str, edges: str = "", **options: Any) -> Kind:
    """An edge ends in the sign of its mode. Edges come in the order in which they are followed."""

    def place(word: str) -> tuple[str, Slot]:
        field, _, parameter = word.partition(":")
        return field, definition.params[definition.positions[parameter or field]]

    def edges_of(words: str) -> list[Edge]:
        return [Edge(*place(word[:-1]), _MODES[word[-1]]) for word in words.split()]

    kind = Kind(definition, edges_of(edges), edges_of(options.pop("exported", edges)))
    kind.required = options.pop("required", "").split()
    kind.finish, kind.is_valid = options.pop("finish", None), options.pop("is_valid", None)
    for field, slot in map(place, fields.split()):
        kind.fields[field] = Field(slot, _READERS[field])
    for name, value in options.items():
        kind.defaults[definition.positions[name]] = value
    return kind


_SIZES = "size:sizeInBits align:alignInBits"
_BOUNDS = "count lowerBound upperBound stride"
_subrange = partial(
    _kind,
    fields=_BOUNDS,
    edges="count# upperBound# lowerBound# stride#",
    exported="count# lowerBound# upperBound# stride#",
    is_valid=_has_extent,
)

KINDS = {
    "DIBasicType": _kind(
        di.DIBasicTypeAttr,
        "tag name size:sizeInBits encoding",
        finish=_finish_basic,
        tag=dwarf.TAG["DW_TAG_base_type"],
    ),
    "DICommonBlock": _kind(di.DICommonBlockAttr, "name line", "scope? declaration:decl? file?"),
    "DICompileUnit": _kind(
        di.DICompileUnitAttr,
        "language:sourceLanguage producer isOptimized emissionKind nameTableKind "
        "splitDebugFilename",
        "file?",
        required="language file",
        isOptimized=False,
        emissionKind=0,
    ),
    "DICompositeType": _kind(
        di.DICompositeTypeAttr,
        f"tag name line flags {_SIZES} dataLocation rank allocated associated",
        "elements* baseType? file? scope?",
        exported="elements* file? scope? baseType?",
        required="tag",
        is_valid=_is_no_array_of_nothing,
    ),
    "DIDerivedType": _kind(
        di.DIDerivedTypeAttr,
        f"tag name {_SIZES} offset:offsetInBits dwarfAddressSpace",
        "baseType! extraData?",
        required="tag baseType",
    ),
    "DIFile": _kind(di.DIFileAttr, "filename:name directory", required="filename directory"),
    "DIGenericSubrange": _subrange(
        di.DIGenericSubrangeAttr, is_valid=_is_whole_range, finish=_finish_generic
    ),
    "DIGlobalVariable": _kind(
        di.DIGlobalVariableAttr,
        "name linkageName line isLocal:isLocalToUnit isDefinition:isDefined align:alignInBits",
        "scope? file? type?",
        finish=_finish_global,
        line=0,
        isDefined=True,
    ),
    "DIGlobalVariableExpression": _kind(
        di.DIGlobalVariableExpressionAttr, "expr", "var?", required="var expr"
    ),
    "DIImportedEntity": _kind(
        di.DIImportedEntityAttr,
        "tag line name",
        "elements* scope! entity! file?",
        required="tag scope",
    ),
    "DILabel": _kind(di.DILabelAttr, "name line", "scope! file?", required="scope"),
    "DILexicalBlock": _kind(di.DILexicalBlockAttr, "line column", "scope! file?", required="scope"),
    "DILexicalBlockFile": _kind(
        di.DILexicalBlockFileAttr, "discriminator", "scope! file?", required="scope discriminator"
    ),
    "DILocalVariable": _kind(
        di.DILocalVariableAttr,
        "name line arg align:alignInBits flags",
        "scope! file? type?",
        required="scope",
    ),
    "DIModule": _kind(
        di.DIModuleAttr, "name configMacros includePath apinotes line isDecl", "file? scope?"
    ),
    "DINamespace": _kind(di.DINamespaceAttr, "name exportSymbols", "scope?", exportSymbols=False),
    "DIStringType": _kind(
        di.DIStringTypeAttr,
        f"tag name {_SIZES} encoding stringLengthExpression:stringLengthExp "
        "stringLocationExpression:stringLocationExp",
        "stringLength?",
        tag=dwarf.TAG["DW_TAG_string_type"],
    ),
    "DISubprogram": _kind(
        di.DISubprogramAttr,
        "name linkageName line scopeLine spFlags:subprogramFlags annotations",
        "scope! type! retainedNodes* unit:compileUnit? file?",
        finish=_finish_subprogram,
    ),
    "DISubrange": _subrange(di.DISubrangeAttr),
    "DISubroutineType": _kind(
        di.DISubroutineTypeAttr, "cc:callingConvention", "types+", required="types"
    ),
}
