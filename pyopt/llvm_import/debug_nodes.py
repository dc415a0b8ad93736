"""Translates graphs of debug-info nodes into attributes, as the table in `debug_kinds` says.

A node of a kind that the dialect lacks has no attribute. The mode of the edge to it says how much
is lost with it: one parameter, one list, or the node that refers to it.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from pyopt.dialects.llvm.debug_info import DINullTypeAttr
from pyopt.ir.attributes import DistinctAttr, unit
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.slots import SINGLE, Slot
from pyopt.ir.terms import InvalidValue
from pyopt.llvm_import.cycles import CycleCache
from pyopt.llvm_import.literals import decimal, unquote
from pyopt.llvm_import.model import Module, Node, items_of

# The modes of an edge, by what becomes of it when its target has no attribute.
OPTIONAL: Final = 0  # the parameter is absent
NEEDED: Final = 1  # the node has no attribute either
LIST: Final = 2  # the whole list is empty
TYPES: Final = 3  # as NEEDED, for a list in which null stands for void
BOUND: Final = 4  # the parameter keeps what the field gave

# The nested form may take this many translations, and so many more for each node that it meets.
BUDGET: Final = 5_000
BUDGET_PER_NODE: Final = 32

_NULL_TYPE: Final[object] = DINullTypeAttr()


def text_of(given: object) -> str | None:
    """LLVM keeps no empty string."""
    if not isinstance(given, str) or ord(given[0]) != 34:
        raise InvalidValue("expected a string")
    return unquote(given) or None


def number_of(given: object) -> int:
    if not isinstance(given, str) or not given.isdigit():
        raise InvalidValue("expected an unsigned integer")
    return decimal(given)


def _check(slot: Slot, value: object) -> None:
    if slot.arity == SINGLE if value is None else not slot.constraint.test(value):
        raise InvalidValue(f"failed to verify '{slot.name}': {slot.constraint.summary}")


class Field:
    """A field that gives a parameter its value directly."""

    def __init__(self, slot: Slot, read: Callable[[Any], Any]) -> None:
        self.position = slot.index
        self._slot = slot
        self._read = read
        self._known: dict[object, object] = {}

    def value(self, given: object) -> object:
        if self._read is text_of:
            return text_of(given)
        found = self._known.get(given)
        if found is None:
            found = self._read(given)
            if found is not None:
                _check(self._slot, found)
            if isinstance(given, str):
                self._known[given] = found
        return found


class Edge:
    """A field that refers to other nodes."""

    def __init__(self, field: str, slot: Slot, mode: int) -> None:
        self.field = field
        self.position = slot.index
        self.mode = mode
        self._slot = slot
        self._accepted: set[object] = set()

    def check(self, target: object) -> None:
        """Whether an attribute may be at the end of the edge depends only on its kind."""
        kind = target.definition if isinstance(target, DialectAttr) else None
        if kind not in self._accepted:
            _check(self._slot, (target,) if self.mode in (LIST, TYPES) else target)
            self._accepted.add(kind)


class Kind:
    """`exported` has the edges in the order in which the export to LLVM IR follows them."""

    def __init__(self, definition: Any, edges: list[Edge], exported: list[Edge]) -> None:
        self.definition = definition
        self.edges = edges
        self.exported = exported
        self.fields: dict[str, Field] = {}
        self.required: list[str] = []
        self.defaults: list[Any] = [slot.default for slot in definition.params]
        self.id_position: int = definition.positions.get("id", -1)
        self.is_recursive: bool = "recId" in definition.positions
        self.finish: Callable[[Node, list[Any]], None] | None = None
        self.is_valid: Callable[[list[Any]], bool] | None = None


class _Plan:
    """What all translations of a node share: the parameters that are not edges."""

    def __init__(self, node: Node, kind: Kind) -> None:
        self.kind = kind
        self.params = kind.defaults.copy()
        for name in kind.required:
            if name not in node.fields:
                raise InvalidValue(f"missing required field '{name}'")
        for name, given in node.fields.items():
            field = kind.fields.get(name)
            if field is not None:
                try:
                    self.params[field.position] = field.value(given)
                except InvalidValue as invalid:
                    raise InvalidValue(f"in field '{name}': {invalid}") from None
        if node.kind == "DICompileUnit" and not node.is_distinct:
            raise InvalidValue("missing 'distinct', required for !DICompileUnit")
        if kind.id_position >= 0 and node.is_distinct:
            self.params[kind.id_position] = DistinctAttr(unit)
        if kind.finish is not None:
            kind.finish(node, self.params)


class DebugNodes(CycleCache):
    def __init__(self, module: Module, kinds: dict[str, Kind], budget: int | None) -> None:
        super().__init__(BUDGET if budget is None else budget, BUDGET_PER_NODE * (budget is None))
        self.module = module
        self.kinds = kinds

    def _target(self, item: object) -> Node | None:
        """The node at the end of an edge, if it is of a kind that has an attribute."""
        return item if isinstance(item, Node) and item.kind in self.kinds else None

    def _plan(self, node: Node) -> _Plan:
        plan = node.translation
        if isinstance(plan, _Plan):
            return plan
        try:
            made = node.translation = _Plan(node, self.kinds[node.kind])
        except InvalidValue as invalid:
            raise self.module.error(str(invalid), node.offset) from None
        return made

    def children(self, node: object) -> list[object]:
        assert isinstance(node, Node)
        kind = self._plan(node).kind
        found: list[object] = []
        for edge in kind.exported if self.is_compact else kind.edges:
            given = node.fields.get(edge.field)
            if edge.mode in (LIST, TYPES):
                for item in items_of(given):
                    found.append(self._target(item))
            else:
                found.append(self._target(given))
        return found

    def build(self, node: object, values: list[object], identity: object) -> object:
        assert isinstance(node, Node)
        try:
            return self._attribute(node, self._plan(node), values, identity)
        except InvalidValue as invalid:
            raise self.module.error(f"invalid !{node.kind}: {invalid}", node.offset) from None

    def _attribute(self, node: Node, plan: _Plan, values: list[object], identity: object) -> object:
        kind = plan.kind
        params = plan.params.copy()
        at = 0
        for edge in kind.exported if self.is_compact else kind.edges:
            if edge.mode in (LIST, TYPES):
                items = items_of(node.fields.get(edge.field))
                listed = _list(items, values[at : at + len(items)], edge.mode)
                if listed is None and edge.mode == TYPES:
                    return None
                if listed is not None:
                    for target in listed:
                        edge.check(target)
                    params[edge.position] = tuple(listed)
                at += len(items)
                continue
            if values[at] is not None:
                params[edge.position] = values[at]
            elif edge.mode == NEEDED and node.node(edge.field) is not None:
                return None
            if edge.mode != BOUND:
                edge.check(values[at])
            at += 1
        if kind.is_valid is not None and not kind.is_valid(params):
            return None
        if identity is not None:
            params[0] = identity
        return kind.definition.trusted(tuple(params))

    def can_declare(self, node: object) -> bool:
        assert isinstance(node, Node)
        return self.kinds[node.kind].is_recursive

    def is_unique(self, node: object) -> bool:
        assert isinstance(node, Node)
        return node.is_distinct and node.kind == "DISubprogram"

    def new_identity(self) -> object:
        return DistinctAttr(unit)

    def self_reference(self, node: object, identity: object) -> object:
        assert isinstance(node, Node)
        return self.kinds[node.kind].definition(identity, True)


def _list(items: list[object], values: list[object], mode: int) -> list[object] | None:
    for position in range(len(values)):
        if values[position] is None:
            if mode != TYPES or items[position] is not None:
                return None
            values[position] = _NULL_TYPE
    return values
