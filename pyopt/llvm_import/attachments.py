"""The metadata that is attached to instructions and functions, other than debug info.

Metadata is only ever a hint, so a kind that the dialect lacks is dropped.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pyopt.dialects.llvm import attributes, metadata
from pyopt.ir.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    DistinctAttr,
    IntegerAttr,
    StringAttr,
    to_signed,
    unit,
)
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.terms import Attribute, InvalidValue
from pyopt.ir.types import i32
from pyopt.llvm_import.debug_info import DebugInfo
from pyopt.llvm_import.loops import Loops
from pyopt.llvm_import.model import Module, Node, Operand, integer_of, items_of


def _integers(items: list[object]) -> list[int] | None:
    numbers = [number for number in map(integer_of, items) if number is not None]
    return numbers if len(numbers) == len(items) else None


def _i32_array(items: list[object]) -> Attribute | None:
    numbers = _integers(items)
    return DenseArrayAttr.get([to_signed(n, 32) for n in numbers], i32) if numbers else None


def _listed(items: list[Attribute] | None) -> Attribute | None:
    return None if items is None else ArrayAttr.get(items)


def _weights(node: Node) -> Attribute | None:
    if node.items[:1] != ["branch_weights"]:
        return None
    return _i32_array(node.items[2 if node.items[1:2] == ["expected"] else 1 :])


def _entry_count(node: Node) -> Attribute | None:
    counts = _integers(node.items[1:]) or []
    is_count = node.items[:1] == ["function_entry_count"] and len(counts) == 1
    return IntegerAttr.get(counts[0]) if is_count else None


def _dereferenceable(may_be_null: bool, node: Node) -> Attribute:
    sizes = _integers(node.items) or []
    if len(sizes) != 1 or sizes[0] >> 63:
        raise InvalidValue("dereferenceable metadata must hold one non-negative constant integer")
    return attributes.DereferenceableAttr(sizes[0], may_be_null)


def _relaxations(node: Node) -> Attribute | None:
    def tag(item: object) -> Any:
        parts = items_of(item)
        return metadata.MMRATagAttr(*parts) if list(map(type, parts)) == [str, str] else None

    tags = list(map(tag, node.items))
    return tag(node) or (None if None in tags else ArrayAttr.get(tags))


def _type_hint(node: Node) -> Attribute | None:
    if len(node.items) != 2 or not isinstance(node.items[0], Operand):
        return None
    return attributes.VecTypeHintAttr(node.items[0].type, bool(integer_of(node.items[1])))


def _sub_group_size(node: Node) -> Attribute | None:
    sizes = _integers(node.items) or []
    return IntegerAttr.get(sizes[0], i32) if len(sizes) == 1 else None


class Attachments:
    def __init__(self, context: Context, module: Module, debug: DebugInfo) -> None:
        self.context = context
        self.module = module
        self._types: dict[Node, Attribute] = {}
        self._domains: dict[Node, Attribute] = {}
        # Only the scopes and groups that some access is marked with exist.
        self._scopes: dict[object, Attribute] = {}
        self._groups: dict[object, Attribute] = {}
        for name, declare in (
            ("alias.scope", self._declare_scopes),
            ("noalias", self._declare_scopes),
            ("llvm.access.group", self._declare_groups),
        ):
            for node in module.attached.get(name, ()):
                self._located(declare, node)
        loops = Loops(debug, self.access_groups, self.warn)
        # For each kind of attachment, the attributes that it can give and how.
        self._converters: dict[str, dict[str, Callable[[Node], Attribute | None]]] = {
            "alias.scope": {"alias_scopes": lambda node: _listed(self.alias_scopes(node))},
            "noalias": {"noalias_scopes": lambda node: _listed(self.alias_scopes(node))},
            "llvm.access.group": {"access_groups": lambda node: _listed(self.access_groups(node))},
            "tbaa": {"tbaa": self._access_tag},
            "llvm.loop": {"loop_annotation": loops.annotation},
            "prof": {"branch_weights": _weights, "function_entry_count": _entry_count},
            "nontemporal": {"nontemporal": lambda _: unit},
            "invariant.load": {"invariant": lambda _: unit},
            "invariant.group": {"invariantGroup": lambda _: unit},
            "dereferenceable": {"dereferenceable": partial(_dereferenceable, False)},
            "dereferenceable_or_null": {"dereferenceable": partial(_dereferenceable, True)},
            "mmra": {"llvm.mmra": _relaxations},
            "vec_type_hint": {"vec_type_hint": _type_hint},
            "intel_reqd_sub_group_size": {"intel_reqd_sub_group_size": _sub_group_size},
            **{
                name: {name: lambda node: _i32_array(node.items)}
                for name in ("work_group_size_hint", "reqd_work_group_size")
            },
        }
        self.attrs = cache(self._attrs)

    def warn(self, message: str, node: Node) -> None:
        self.context.emit(self.module.warning(message, node.offset))

    def _located(self, convert: Callable[[Node], Any], node: Node) -> Any:
        try:
            return convert(node)
        except InvalidValue as invalid:
            raise self.module.error(str(invalid), node.offset) from None

    def _attrs(self, definition: OpDefinition, kind: str, node: Node) -> dict[str, Attribute]:
        """What one attachment adds to an op."""
        for name, convert in self._converters.get(kind, {}).items():
            if name in definition.slots or name.startswith("llvm."):
                found = self._located(convert, node)
                return {} if found is None else {name: found}
        return {}

    # Alias scopes and access groups.

    def _declare_scopes(self, scopes: Node) -> None:
        for scope in scopes.items:
            if scope in self._scopes:
                continue
            domain = next(iter(items_of(scope)[1:]), None)
            if not isinstance(scope, Node) or not isinstance(domain, Node):
                raise InvalidValue("unsupported alias scope node")
            if domain not in self._domains:
                self._domains[domain] = metadata.AliasScopeDomainAttr(*_identity(domain, 1))
            identity, description = _identity(scope, 2)
            within = self._domains[domain]
            self._scopes[scope] = metadata.AliasScopeAttr(identity, within, description or None)

    def _declare_groups(self, groups: Node) -> None:
        for group in groups.items or [groups]:
            if not isinstance(group, Node) or group.items or not group.is_distinct:
                raise InvalidValue("expected an access group node to be empty and distinct")
            if group not in self._groups:
                self._groups[group] = metadata.AccessGroupAttr(DistinctAttr(unit))

    def alias_scopes(self, scopes: object) -> list[Attribute] | None:
        return _all_of(self._scopes, items_of(scopes))

    def access_groups(self, groups: Node) -> list[Attribute] | None:
        return _all_of(self._groups, groups.items or [groups])

    # Type-based alias analysis.

    def _access_tag(self, tag: Node) -> Attribute:
        items = tag.items
        if len(items) < 3 or not isinstance(items[0], Node):
            # The older form is a scalar type, and perhaps whether the memory is constant.
            scalar = self._descriptor(items[:2]) if len(items) == 3 else self._type(tag)
            return ArrayAttr.get([metadata.TBAATagAttr(scalar, scalar, 0, _is_set(items[2:]))])
        offset = integer_of(items[2])
        if offset is None or len(items) > 4:
            raise InvalidValue("unsupported TBAA node format")
        base, access = map(self._type, items[:2])
        return ArrayAttr.get([metadata.TBAATagAttr(base, access, offset, _is_set(items[3:]))])

    def _type(self, root: object) -> Attribute:
        if not isinstance(root, Node):
            raise InvalidValue("unsupported TBAA node format")
        stack, entered = [root], set()
        while stack:
            node = stack[-1]
            inner = [i for i in node.items if isinstance(i, Node) and i not in self._types]
            if inner and node in entered:
                raise InvalidValue("has cycle in TBAA graph")
            entered.add(node)
            stack += inner
            if not inner and stack.pop() not in self._types:
                self._types[node] = self._descriptor(node.items)
        return self._types[root]

    def _descriptor(self, items: list[object]) -> Attribute:
        name = items[0] if items and isinstance(items[0], str) else None
        if len(items) < 2:
            return metadata.TBAARootAttr(name)
        offsets = _integers(items[2::2]) if len(items) > 2 else [0]
        if name is None or offsets is None or len(offsets) != len(items) // 2:
            raise InvalidValue("unsupported TBAA node format")
        members = map(metadata.TBAAMemberAttr, map(self._type, items[1::2]), offsets)
        return metadata.TBAATypeDescriptorAttr(name, tuple(members))


def _is_set(items: list[object]) -> bool:
    return any((integer_of(item) or 0) & 1 for item in items)


def _all_of(known: dict[object, Attribute], nodes: list[object]) -> list[Attribute] | None:
    return [known[node] for node in nodes] if all(node in known for node in nodes) else None


def _identity(node: Node, described_at: int) -> tuple[Attribute, Any]:
    """The id and the description of a scope or domain, which starts with itself or its name."""
    first = node.items[0] if node.items else None
    description = next(iter(node.items[described_at:]), None)
    if not (first is node or isinstance(first, str)) or not isinstance(description, str | None):
        raise InvalidValue(f"unsupported alias {'domain' if described_at == 1 else 'scope'} node")
    return StringAttr.get(first) if isinstance(first, str) else DistinctAttr(unit), description
