"""An LLVM module as its text gives it.

Types are already those of the llvm dialect, and an instruction already knows its op and most of
its attributes. What waits for the whole file is the order of the ops, calls, and metadata.
"""

# pyopt: compiled
from __future__ import annotations

from typing import Final, cast

from pyopt.ir.attributes import DictionaryAttr
from pyopt.ir.blocks import Block
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, error_at
from pyopt.ir.locations import Source, SourceOffset
from pyopt.ir.operations import NO_ATTRS, Operation
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import IntegerType
from pyopt.ir.values import Value
from pyopt.llvm_import.layout import Layout

# The kinds of constant, and what `Constant.payload` holds for each.
SCALAR: Final = 0  # an integer's unsigned value, or a float's bits
ZERO: Final = 1  # nothing: a null pointer, or an aggregate of zeros
UNDEF: Final = 2
POISON: Final = 3
NO_TOKEN: Final = 4
DATA: Final = 5  # the scalars of an array or vector; one, if a vector repeats it
AGGREGATE: Final = 6  # nothing: the elements are the operands
EXPRESSION: Final = 7  # an instruction
ADDRESS: Final = 8  # a symbol
LOCAL_EQUIVALENT: Final = 9  # a symbol
BLOCK_ADDRESS: Final = 10  # a symbol, and the name of one of its blocks

# The kinds of metadata node that have no name in the text.
UNDEFINED: Final = ""
TUPLE: Final = "tuple"

NO_ENTRIES: Final = DictionaryAttr.get({})
NO_ITEMS: Final[list[object]] = []
NO_FIELDS: Final[dict[str, object]] = {}


class Node:
    """A metadata node. An item of a tuple is a node, a string, an operand or None.

    A field of a specialized node is a node, an operand, or else the text of its value.
    """

    def __init__(self, offset: int) -> None:
        self.offset = offset
        self.kind = UNDEFINED
        self.is_distinct = False
        self.items = NO_ITEMS
        self.fields = NO_FIELDS
        # Scratch: what the node has been translated to, or towards.
        self.translation: object = None

    def node(self, field: str) -> Node | None:
        found = self.fields.get(field)
        return found if isinstance(found, Node) else None


class Operand:
    def __init__(self, type_: Type) -> None:
        self.type = type_
        # Scratch: what stands for it in the region that is being built.
        self.value: Value | None = None


class Local(Operand):
    """A parameter or the result of an instruction. `offset` is that of its first mention."""

    def __init__(self, type_: Type, offset: int) -> None:
        super().__init__(type_)
        self.offset = offset
        self.is_defined = False


class Constant(Operand):
    """Interned by the reader, because a region holds each constant once."""

    def __init__(self, type_: Type, kind: int, payload: object, operands: list[Constant]) -> None:
        super().__init__(type_)
        self.kind = kind
        self.payload = payload
        self.operands = operands


class MetadataOperand(Operand):
    """A `metadata` argument of an intrinsic."""

    def __init__(self, type_: Type, item: object) -> None:
        super().__init__(type_)
        self.item = item


NO_LABELS: Final[list[BasicBlock]] = []


class Instruction:
    """`type` is None where there is no result."""

    def __init__(
        self,
        definition: OpDefinition,
        operands: list[Operand],
        type_: Type | None,
        attrs: dict[str, Attribute],
    ) -> None:
        self.definition = definition
        self.operands = operands
        self.type = type_
        self.attrs = attrs
        self.offset = 0
        self.result: Local | None = None
        self.targets = NO_LABELS
        self.location: Node | None = None
        self.attachments: dict[str, Node] | None = None
        # The debug records just before it.
        self.records: list[Record] | None = None
        self.op: Operation | None = None


class Call(Instruction):
    """A call or an invoke. Its operands are the arguments."""

    def __init__(
        self,
        definition: OpDefinition,
        callee: Operand | Assembly,
        operands: list[Operand],
        type_: Type | None,
        site: CallSite,
    ) -> None:
        super().__init__(definition, operands, type_, NO_ATTRS)
        self.callee = callee
        self.site = site
        self.bundles: list[Bundle] | None = None

    def symbol(self) -> Symbol | None:
        """The global that is called by name."""
        return addressed(self.callee)


class CallSite:
    """What a call says beside its callee and its arguments. Calls that say the same share one."""

    def __init__(
        self,
        type_: Type,
        convention: str,
        tail: str,
        flags: tuple[str, ...],
        argument_attrs: list[DictionaryAttr],
        result_attrs: DictionaryAttr,
        attributes: list[object],
    ) -> None:
        self.type = type_
        self.convention = convention
        self.tail = tail
        self.flags = flags
        self.argument_attrs = argument_attrs
        self.result_attrs = result_attrs
        self.attributes = attributes


class CallPlan:
    """The op for a call, or None. Of the arguments `converted`, it takes those `kept`."""

    def __init__(
        self, definition: OpDefinition | None, attrs: dict[str, Attribute], count: int
    ) -> None:
        self.definition = definition
        self.attrs = attrs
        self.converted = list(range(count))
        self.kept = self.converted
        self.bundled: list[Operand] = []
        # The callee is an operand: because it is computed, or is not of the type of the call.
        self.takes_address = False
        self.is_mismatched = False
        self.is_shared = True


class Assembly:
    def __init__(self, text: str, constraints: str, flags: list[str]) -> None:
        self.text = text
        self.constraints = constraints
        self.flags = flags


class Bundle:
    def __init__(self, tag: str, operands: list[Operand]) -> None:
        self.tag = tag
        self.operands = operands


class Phi:
    def __init__(self, type_: Type, incoming: dict[BasicBlock, Operand], offset: int) -> None:
        self.type = type_
        self.incoming = incoming
        self.offset = offset
        self.result = Local(type_, offset)
        self.location: Node | None = None


class Record:
    """`#dbg_value(...)` and its kin. `kind` is "value", "declare", "label" and so on."""

    def __init__(self, kind: str, items: list[object], offset: int) -> None:
        self.kind = kind
        self.items = items
        self.offset = offset


class BasicBlock:
    def __init__(self, name: str, offset: int) -> None:
        self.name = name
        self.offset = offset
        self.is_defined = False
        self.phis: list[Phi] = []
        self.instructions: list[Instruction] = []
        # The number that a `blockaddress` knows it by, or -1 if its address is not taken.
        self.tag = -1
        self.block: Block | None = None


class Parameter:
    def __init__(self, type_: Type, attrs: DictionaryAttr, name: str, offset: int) -> None:
        self.type = type_
        self.attrs = attrs
        self.name = name
        self.offset = offset


class Symbol:
    """A global. `kind` is "global", "constant", "alias", "ifunc", "function", or "" if undefined.

    `details` maps keywords such as "section", "align" and "personality" to their values.
    """

    def __init__(self, name: str, is_numbered: bool, offset: int, type_: Type) -> None:
        self.name = name
        self.is_numbered = is_numbered
        self.is_intrinsic = name.startswith("llvm.")
        self.offset = offset
        self.kind = ""
        self.type = type_
        self.linkage = ""
        self.qualifiers: list[str] = []
        self.address_space = 0
        self.details: dict[str, object] = {}
        self.attributes: list[object] = []
        self.attachments: list[tuple[str, Node]] = []
        self.initializer: Constant | None = None
        self.op: Operation | None = None
        # What only a function has.
        self.convention = ""
        self.result_attrs = NO_ENTRIES
        self.parameters: list[Parameter] = []
        self.arguments: list[Local] = []
        self.blocks: list[BasicBlock] = []
        # The blocks in the order of their first mention.
        self.labels: dict[str, BasicBlock] = {}


class Module:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.file_name = source.name
        self.triple = ""
        self.layout = Layout("")
        self.assembly: list[str] = []
        self.comdats: dict[str, str] = {}
        # The defined symbols, in the order of the file.
        self.symbols: list[Symbol] = []
        self.attribute_groups: dict[str, list[object]] = {}
        self.named_metadata: dict[str, list[Node]] = {}
        # The nodes that instructions have attached, by the name of the attachment.
        self.attached: dict[str, dict[Node, None]] = {}
        self._taken: set[str] = set()
        self._nameless = 0

    def name_of(self, symbol: Symbol) -> str:
        """A symbol that has only a number gets a name when it is first asked for one."""
        if symbol.is_numbered:
            if not self._taken:
                self._taken = {other.name for other in self.symbols}
            while symbol.name in self._taken:
                symbol.name = f"mlir.llvm.nameless_global_{self._nameless}"
                self._nameless += 1
            symbol.is_numbered = False
        return symbol.name

    def error(self, message: str, offset: int) -> DiagnosticError:
        return error_at(SourceOffset(self.source, offset), message)

    def warning(self, message: str, offset: int) -> Diagnostic:
        return Diagnostic("warning", SourceOffset(self.source, offset), message)


def integer_of(item: object) -> int | None:
    """The unsigned value of an integer constant."""
    if isinstance(item, Constant) and item.kind == SCALAR and isinstance(item.type, IntegerType):
        return cast(int, item.payload)
    return None


def addressed(item: object) -> Symbol | None:
    """The global whose address a constant is."""
    if isinstance(item, Constant) and item.kind == ADDRESS:
        return cast(Symbol, item.payload)
    return None


def items_of(item: object) -> list[object]:
    """The items of a tuple. Any other metadata has none."""
    return item.items if isinstance(item, Node) else NO_ITEMS
