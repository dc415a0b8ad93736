"""Debug info as attributes.

Attributes cannot form cycles. A composite type or subprogram that is part of one has a distinct
`recId`, and inside it a copy that holds only that id and `isRecSelf` stands for it.
"""

from __future__ import annotations

from collections.abc import Mapping

from pyopt.declare.attributes import AnyAttr
from pyopt.declare.enums import BitEnum
from pyopt.declare.terms import AttrDef, BoolParam, Unsigned32, Unsigned64, list_of
from pyopt.dialects.llvm import dwarf
from pyopt.dialects.llvm.attributes import Flag, OptionalText, Text, record
from pyopt.dialects.llvm.enums import Keywords, numbered
from pyopt.dialects.llvm.metadata import Distinct, node, with_role
from pyopt.dialects.llvm.types import dialect
from pyopt.ir.constraint import Constraint
from pyopt.ir.locations import FusedLoc, Location
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.slots import Slot, default, optional
from pyopt.ir.terms import Writer
from pyopt.syntax.region_parser import RegionParser


class _Flags(BitEnum):
    """Several flags are written as one string: `"Definition|Optimized"`.

    `bits` numbers the bit of each flag. `low` names the values of the two lowest bits together.
    """

    def __init__(self, name: str, bits: str, low: str = "") -> None:
        self.flags = {flag: 1 << bit for flag, bit in numbered(bits).items()}
        self.low = low.split()
        super().__init__(name, numbered(low) | self.flags, "|")

    def spell(self, value: int) -> str:
        names = [self.low[value & 3]] if self.low and (value & 3 or not value) else []
        names += [flag for flag, bit in self.flags.items() if value & bit]
        return names[0] if len(names) == 1 else f'"{"|".join(names)}"'

    def read(self, parser: RegionParser) -> int:
        offset = parser.here()
        text = parser.optional_string()
        if text is None:
            return super().read(parser)
        value = 0
        for name in text.split("|"):
            if name.strip() not in self.cases:
                raise parser.fail(self.unknown(text), offset)
            value |= self[name.strip()]
        return value


DIFlags = _Flags(
    "LLVM DI flags",
    "FwdDecl=2 AppleBlock ReservedBit4 Virtual Artificial Explicit Prototyped ObjcClassComplete "
    "ObjectPointer Vector StaticMember LValueReference RValueReference ExportSymbols "
    "SingleInheritance MultipleInheritance=16 VirtualInheritance=16 IntroducedVirtual=18 BitField "
    "NoReturn TypePassByValue=22 TypePassByReference EnumClass Thunk NonTrivial BigEndian "
    "LittleEndian AllCallsDescribed",
    low="Zero Private Protected Public",
)
DIFlags.cases |= {"Bit0": 1, "Bit1": 2}
DISubprogramFlags = _Flags(
    "LLVM DISubprogram flags",
    "Virtual PureVirtual LocalToUnit Definition Optimized Pure Elemental Recursive MainSubprogram "
    "Deleted ObjCDirect=11",
)
DIEmissionKind = Keywords(
    "LLVM debug emission kind", "None Full LineTablesOnly DebugDirectivesOnly"
)
DINameTableKind = Keywords("LLVM debug name table kind", "Default GNU None Apple")

# Expressions.

_CONVERT = dwarf.OP["DW_OP_LLVM_convert"]


def _parse_operation(parser: RegionParser) -> DialectAttr:
    opcode = dwarf.OP.read(parser)

    def parse_argument() -> int:
        if opcode == _CONVERT and parser.peek_keyword():
            return dwarf.ATE.read(parser)
        return parser.integer() % (1 << 64)

    arguments = parser.delimited("(", parse_argument) if parser.at("(") else []
    return DIExpressionElemAttr(opcode, tuple(arguments))


def _print_operation(out: Writer, operation: DialectAttr) -> None:
    opcode, arguments = operation.params
    texts = list(map(str, arguments))
    if opcode == _CONVERT:
        texts[1:] = [dwarf.ATE.keywords.get(number, str(number)) for number in arguments[1:]]
    out.write(dwarf.OP.spell(opcode) + (f"({', '.join(texts)})" if texts else ""))


DIExpressionElemAttr: AttrDef = AttrDef(
    dialect,
    "di_expression_elem",
    "one operation of a DWARF expression",
    {"opcode": dwarf.OP, "arguments": default(list_of(Unsigned64), ())},
    parse=_parse_operation,
    print=_print_operation,
)
DIExpressionAttr = AttrDef(
    dialect,
    "di_expression",
    "a DWARF expression",
    {"operations": default(list_of(DIExpressionElemAttr, "["), ())},
    format="`<` $operations `>`",
)

# Nodes. Each kind has the roles that say where it may be used.

_NODE = ("di_node",)
_VARIABLE = (*_NODE, "di_variable")
_SCOPE = (*_NODE, "di_scope")
_LOCAL_SCOPE = (*_SCOPE, "di_local_scope")
_TYPE = (*_NODE, "di_type")


def _node(
    mnemonic: str, summary: str, roles: tuple[str, ...], params: Mapping[str, Constraint | Slot]
) -> AttrDef:
    return node(f"di_{mnemonic}", summary, params, roles=roles)


DIFileAttr = AttrDef(
    dialect,
    "di_file",
    "a source file",
    {"name": Text, "directory": Text},
    format="`<` $name `in` $directory `>`",
    alias="di_file",
    roles=_SCOPE,
)
DINullTypeAttr = AttrDef(
    dialect, "di_null_type", "void, or the `...` of a signature", alias="di_null_type", roles=_TYPE
)

_Node, _Scope, _Type = map(with_role, ("di_node", "di_scope", "di_type"))
# In LLVM IR any type can be a scope. mlir-opt reads back only a composite one.
_Scope.test = _Scope.storage = (with_role("di_scope") | _Type).test
_Nodes = default(list_of(_Node), ())
_Tag = default(dwarf.TAG, 0)
_Encoding = default(dwarf.ATE, 0)
_Number = default(Unsigned32, 0)
_Bits = default(Unsigned64, 0)
_File = optional(DIFileAttr)
_Expression = optional(DIExpressionAttr)
_Bound = optional(AnyAttr)
_PLACE = {"file": _File, "line": _Number}
_RECURSION = {"recId": optional(Distinct), "isRecSelf": Flag}

DICompileUnitAttr = _node(
    "compile_unit",
    "a translation unit",
    _SCOPE,
    {
        "id": Distinct,
        "sourceLanguage": dwarf.LANG,
        "file": DIFileAttr,
        "producer": OptionalText,
        "isOptimized": BoolParam,
        "emissionKind": DIEmissionKind,
        "nameTableKind": default(DINameTableKind, 0),
        "splitDebugFilename": OptionalText,
    },
)
DIBasicTypeAttr = _node(
    "basic_type",
    "a type that the language has built in",
    _TYPE,
    {"tag": _Tag, "name": OptionalText, "sizeInBits": _Bits, "encoding": _Encoding},
)
DICompositeTypeAttr = _node(
    "composite_type",
    "a struct, class, union, array or enumeration",
    (*_TYPE, "di_scope"),
    {
        **_RECURSION,
        "tag": _Tag,
        "name": OptionalText,
        **_PLACE,
        "scope": optional(_Scope),
        "baseType": optional(_Type),
        "flags": default(DIFlags, 0),
        "sizeInBits": _Bits,
        "alignInBits": _Bits,
        **dict.fromkeys(("dataLocation", "rank", "allocated", "associated"), _Expression),
        "elements": _Nodes,
    },
)
DIDerivedTypeAttr = _node(
    "derived_type",
    "a pointer, typedef, qualified type or member",
    _TYPE,
    {
        "tag": _Tag,
        "name": OptionalText,
        "baseType": optional(_Type),
        "sizeInBits": _Bits,
        "alignInBits": _Number,
        "offsetInBits": _Bits,
        "dwarfAddressSpace": optional(Unsigned32),
        "extraData": optional(_Node),
    },
)
DIStringTypeAttr = _node(
    "string_type",
    "a Fortran string",
    _TYPE,
    {
        "tag": _Tag,
        "name": OptionalText,
        "sizeInBits": _Bits,
        "alignInBits": _Number,
        "stringLength": optional(with_role("di_variable")),
        "stringLengthExp": _Expression,
        "stringLocationExp": _Expression,
        "encoding": _Encoding,
    },
)
DISubroutineTypeAttr = _node(
    "subroutine_type",
    "the result and parameter types of a function",
    _TYPE,
    {"callingConvention": default(dwarf.CC, 0), "types": default(list_of(_Type), ())},
)
DIGlobalVariableAttr = _node(
    "global_variable",
    "a global variable",
    _VARIABLE,
    {
        "scope": optional(_Scope),
        "name": OptionalText,
        "linkageName": OptionalText,
        "file": _File,
        "line": Unsigned32,
        "type": optional(_Type),
        "isLocalToUnit": Flag,
        "isDefined": Flag,
        "alignInBits": _Number,
    },
)
DIGlobalVariableExpressionAttr = _node(
    "global_variable_expression",
    "a global variable, and how to get its value",
    (),
    {"var": DIGlobalVariableAttr, "expr": _Expression},
)
DILocalVariableAttr = _node(
    "local_variable",
    "a local variable or a parameter",
    _VARIABLE,
    {
        "scope": _Scope,
        "name": OptionalText,
        **_PLACE,
        "arg": _Number,
        "alignInBits": _Number,
        "type": optional(_Type),
        "flags": default(DIFlags, 0),
    },
)
DISubprogramAttr = _node(
    "subprogram",
    "a function",
    _LOCAL_SCOPE,
    {
        **_RECURSION,
        "id": optional(Distinct),
        "compileUnit": optional(DICompileUnitAttr),
        "scope": optional(_Scope),
        "name": OptionalText,
        "linkageName": OptionalText,
        **_PLACE,
        "scopeLine": _Number,
        "subprogramFlags": default(DISubprogramFlags, 0),
        "type": optional(DISubroutineTypeAttr),
        "retainedNodes": _Nodes,
        "annotations": _Nodes,
    },
)
DILexicalBlockAttr = _node(
    "lexical_block",
    "a block of a function",
    _LOCAL_SCOPE,
    {"scope": _Scope, **_PLACE, "column": _Number},
)
DILexicalBlockFileAttr = _node(
    "lexical_block_file",
    "a part of a block that is in another file or on another path",
    _LOCAL_SCOPE,
    {"scope": _Scope, "file": _File, "discriminator": Unsigned32},
)
DIModuleAttr = _node(
    "module",
    "a module of the source language",
    _SCOPE,
    {
        "file": _File,
        "scope": optional(_Scope),
        **dict.fromkeys(("name", "configMacros", "includePath", "apinotes"), OptionalText),
        "line": _Number,
        "isDecl": Flag,
    },
)
DINamespaceAttr = _node(
    "namespace",
    "a namespace",
    _SCOPE,
    {"name": OptionalText, "scope": optional(_Scope), "exportSymbols": BoolParam},
)
DICommonBlockAttr = _node(
    "common_block",
    "a Fortran common block",
    _SCOPE,
    {"scope": _Scope, "decl": optional(DIGlobalVariableAttr), "name": OptionalText, **_PLACE},
)
DIImportedEntityAttr = _node(
    "imported_entity",
    "a name that a scope takes from another",
    _NODE,
    {
        "tag": _Tag,
        "scope": _Scope,
        "entity": _Node,
        **_PLACE,
        "name": OptionalText,
        "elements": _Nodes,
    },
)
DILabelAttr = _node("label", "a label", _NODE, {"scope": _Scope, "name": OptionalText, **_PLACE})
DIAnnotationAttr = record(
    "di_annotation", "a tag on a declaration", {"name": Text, "value": Text}, roles=_NODE
)
DISubrangeAttr = record(
    "di_subrange",
    "the bounds of one dimension of an array",
    dict.fromkeys(("count", "lowerBound", "upperBound", "stride"), _Bound),
    roles=_NODE,
)
DIGenericSubrangeAttr = record(
    "di_generic_subrange",
    "the bounds of every dimension of an array of unknown rank",
    {"count": _Bound, "lowerBound": AnyAttr, "upperBound": _Bound, "stride": AnyAttr},
    roles=_NODE,
)


def subprogram_at(loc: Location) -> DialectAttr | None:
    """The subprogram that is fused into a function's location, at any depth."""
    stack, seen = [loc.resolved()], set()
    while stack:
        current = stack.pop()
        metadata = current.metadata if isinstance(current, FusedLoc) else None
        if isinstance(metadata, DialectAttr) and metadata.definition is DISubprogramAttr:
            return metadata
        if current not in seen:
            seen.add(current)
            stack += reversed(current.children())
    return None
