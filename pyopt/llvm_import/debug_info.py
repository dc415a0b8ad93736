"""The debug info of a module: its nodes as attributes, and its locations."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.locations import CallSiteLoc, FileLoc, Location, fuse, unknown_loc
from pyopt.ir.terms import Attribute, InvalidValue
from pyopt.llvm_import.cycles import UnbreakableCycle
from pyopt.llvm_import.debug_kinds import KINDS, expression_attr
from pyopt.llvm_import.debug_nodes import DebugNodes, number_of, text_of
from pyopt.llvm_import.model import Module, Node


class DebugInfo:
    """Where debug info is not `enabled`, every location is unknown."""

    def __init__(self, module: Module, enabled: bool, budget: int | None) -> None:
        self.module = module
        self.enabled = enabled
        self.nodes = DebugNodes(module, KINDS, budget)
        self._file_names: dict[Node, str] = {}

    def attribute(self, item: object, kind: str, offset: int) -> Attribute | None:
        """The attribute of a node that must be of that kind. `offset` is where it is used."""
        if not isinstance(item, Node) or item.kind != kind:
            raise self.module.error(f"expected a !{kind}", offset)
        if kind != "DIExpression":
            return self._translate(item)
        try:
            return expression_attr(item)
        except InvalidValue as invalid:
            raise self.module.error(str(invalid), item.offset) from None

    def _translate(self, node: Node) -> Attribute | None:
        try:
            found = self.nodes.translate(node)
        except UnbreakableCycle as cycle:
            assert isinstance(cycle.node, Node)
            message = "this node is in a cycle that has no composite type or subprogram"
            raise self.module.error(message, cycle.node.offset) from None
        return found if isinstance(found, Attribute) else None

    def _place(self, node: Node, scope: Node) -> Location:
        """The line and column that a node gives, fused with a scope."""
        attribute = self._translate(scope)
        name = self._file_names.get(scope)
        try:
            if name is None:
                file = scope.node("file")
                given = None if file is None else file.fields.get("filename")
                name = self._file_names[scope] = "" if given is None else text_of(given) or ""
            line = number_of(node.fields.get("line", "0"))
            column = number_of(node.fields.get("column", "0"))
            if max(line, column) >> 32:
                raise InvalidValue("a line or column must fit in 32 bits")
        except InvalidValue as invalid:
            raise self.module.error(str(invalid), node.offset) from None
        return fuse([FileLoc.get(name, line, column)], attribute)

    def function_location(self, subprogram: Node, offset: int) -> Location:
        self.attribute(subprogram, "DISubprogram", offset)
        return self._place(subprogram, subprogram)

    def location(self, node: Node | None) -> Location:
        if node is None or not self.enabled:
            return unknown_loc
        found = node.translation
        return found if isinstance(found, Location) else self._inlined_chain(node)

    def _inlined_chain(self, innermost: Node) -> Location:
        places: dict[Node, Location] = {}
        outer: Location | None = None
        node: Node | None = innermost
        while node is not None:
            known = node.translation
            if isinstance(known, Location):
                outer = known
                break
            scope = node.node("scope")
            if node.kind != "DILocation" or scope is None or scope.kind not in self.nodes.kinds:
                raise self.module.error("expected a !DILocation with a scope", node.offset)
            if node in places:
                raise self.module.error("this location is inlined at itself", node.offset)
            places[node] = self._place(node, scope)
            node = node.node("inlinedAt")
        for node in reversed(list(places)):
            outer = places[node] if outer is None else CallSiteLoc.get(places[node], outer)
            node.translation = outer
        assert outer is not None
        return outer
