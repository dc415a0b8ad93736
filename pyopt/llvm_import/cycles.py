"""Translates a graph that has cycles into values that cannot have any.

An edge back to a node that is still being translated becomes a *self-reference*, and the node's
value becomes the *declaration* that binds it. All back-edges to one node share one identity.

A value with no unbound self-reference is cached for good. Any other is cached apart, and is reused
while the cycles that it refers to are open. What happens once one has closed decides the form:

- Nested: the entry is stale. Its next lookup translates the node again, and where the
  self-reference was it now finds the finished declaration. Every self-reference lies inside its
  declaration, but a dense group of cycles can take exponential room.
- Compact: the entry stays as it is. A self-reference may then lie outside its declaration, but a
  depth-first reader that remembers what it has read meets each one first from the inside. That
  holds for every result of `translate`, in whichever order they are read.

Translation is nested until it has spent its budget, and compact from then on.
"""

# pyopt: compiled
from __future__ import annotations

from heapq import heappop, heappush

from mypy_extensions import mypyc_attr


class UnbreakableCycle(Exception):
    """No node of a cycle can be declared."""

    def __init__(self, node: object) -> None:
        super().__init__()
        self.node = node


class _Visit:
    """One translation of a node: a frame of the stack while it is open, then a cache entry."""

    def __init__(self, state: _State, children: list[_State | None], outer: _Visit | None) -> None:
        self.state = state
        self.children = children
        # For each child so far: its value, or the visit that will give it.
        self.values: list[object] = []
        self.value: object = None
        self.built_children = 0
        self.is_built = False
        self.is_open = True
        self.outer = outer
        self.depth: int = 0 if outer is None else outer.depth + 1
        # The declarable visits on the stack, up to this one.
        self.declarable: int = int(state.declarable) + (0 if outer is None else outer.declarable)
        # A node that cannot be declared may be on the stack more than once.
        self.earlier = state.open
        self.identity: object = None
        self.self_reference: object = None
        # The open visits that the value relies on: a heap of negated depths, and the innermost.
        self.needs: list[int] = []
        self.relies_on: _Visit | None = None
        # Compact form: the innermost visit of a unique node, and how many loose ones came before.
        self.unique: _Visit | None = None if outer is None else outer.unique
        self.loose_before = 0


class _Group:
    """Compact form: the loose values inside one settled value, and the visit that last took it."""

    def __init__(self) -> None:
        self.taken_by: _Visit | None = None

    def reader(self) -> _Visit | None:
        """The innermost open visit in which a reader is sure to have seen the whole group."""
        visit = self.taken_by
        if visit is None or (visit.unique is not None and not visit.unique.is_open):
            return None
        return _open_around(visit)


class _State:
    """What the cache knows about one node."""

    def __init__(self, node: object, declarable: bool) -> None:
        self.node = node
        self.declarable = declarable
        self.children: list[_State | None] | None = None
        self.identity: object = None
        self.open: _Visit | None = None
        self.loose: _Visit | None = None
        self.is_settled = False
        # The visit that settled it. Until then, in the compact form, its visit in `group`.
        self.visit: _Visit | None = None
        self.group: _Group | None = None


def _open_around(visit: _Visit | None) -> _Visit | None:
    found = visit
    while found is not None and not found.is_open:
        found = found.outer
    while visit is not None and visit is not found:
        following = visit.outer
        visit.outer = found
        visit = following
    return found


@mypyc_attr(allow_interpreted_subclasses=True)
class CycleCache:
    """A subclass describes the graph. A child that is None has the value None.

    The nested form may take `budget` translations, and `budget_per_node` more for each node met.
    """

    def __init__(self, budget: int, budget_per_node: int) -> None:
        self.is_compact = False
        self._budget = budget
        self._budget_per_node = budget_per_node
        self._states: dict[object, _State] = {}
        self._stack: list[_Visit] = []
        self._loose: list[_Visit] = []

    def children(self, node: object) -> list[object]:
        """In the compact form, these must come in the order in which a reader visits them."""
        raise NotImplementedError

    def build(self, node: object, values: list[object], identity: object) -> object:
        """The node's value from those of its children: a declaration, if `identity` is given."""
        raise NotImplementedError

    def can_declare(self, node: object) -> bool:
        raise NotImplementedError

    def new_identity(self) -> object:
        raise NotImplementedError

    def self_reference(self, node: object, identity: object) -> object:
        raise NotImplementedError

    def is_unique(self, node: object) -> bool:
        """Whether a reader takes all values of this node for one, and so may skip any of them."""
        return False

    def translate(self, node: object) -> object:
        """The node's self-contained value."""
        state = self._state(node)
        if not state.is_settled:
            self._open(state)
        stack = self._stack
        while stack:
            visit = stack[-1]
            if len(visit.values) == len(visit.children):
                self._close(visit)
            elif self._budget < 0 and not self.is_compact:
                self._abandon()
                for known in self._states.values():
                    self._value_of(known.visit)
                    known.children = None
                self.is_compact = True
                self._open(state)
            else:
                child = visit.children[len(visit.values)]
                if child is None:
                    visit.values.append(None)
                else:
                    self._follow(visit, child)
        return self._value_of(state.visit)

    def _value_of(self, root: _Visit | None) -> object:
        """Values are built last of all, so that a walk which outruns the budget costs little."""
        if root is None:
            return None
        stack = [] if root.is_built else [root]
        while stack:
            visit = stack[-1]
            values, position = visit.values, visit.built_children
            if position == len(values):
                visit.value = self.build(visit.state.node, values, visit.identity)
                visit.is_built = True
                stack.pop()
                continue
            child = values[position]
            if isinstance(child, _Visit):
                if not child.is_built:
                    stack.append(child)
                    continue
                values[position] = child.value
            visit.built_children += 1
        return root.value

    def _state(self, node: object) -> _State:
        state = self._states.get(node)
        if state is None:
            state = self._states[node] = _State(node, self.can_declare(node))
            self._budget += self._budget_per_node
        return state

    def _follow(self, visit: _Visit, child: _State) -> None:
        """Give `visit` the value of its next child, or start on that child."""
        if child.is_settled:
            self._take_settled(visit, child)
            return
        target = child.open
        if target is not None and child.declarable:
            if target.identity is None:
                if child.identity is None or (self.is_compact and not self.is_unique(child.node)):
                    child.identity = self.new_identity()
                target.identity = child.identity
                target.self_reference = self.self_reference(child.node, child.identity)
            self._take_loose(visit, target.self_reference, target)
            return
        loose = child.loose
        if loose is not None:
            needed = _open_around(loose.relies_on) if self.is_compact else loose.relies_on
            if needed is not None and needed.is_open:
                self._take_loose(visit, loose, needed)
                return
        reader = None if child.group is None else child.group.reader()
        if reader is not None:
            self._take_loose(visit, child.visit, reader)
        elif target is not None and target.declarable == visit.declarable:
            self._abandon()
            raise UnbreakableCycle(child.node)
        else:
            self._open(child)

    def _take_settled(self, visit: _Visit, child: _State) -> None:
        if child.group is not None:
            child.group.taken_by = visit
        visit.values.append(child.visit)

    def _take_loose(self, visit: _Visit, value: object, needed: _Visit) -> None:
        if not visit.needs or visit.needs[0] != -needed.depth:
            heappush(visit.needs, -needed.depth)
        visit.values.append(value)

    def _open(self, state: _State) -> None:
        stack = self._stack
        if state.children is None:
            nodes = self.children(state.node)
            state.children = [None if node is None else self._state(node) for node in nodes]
        visit = _Visit(state, state.children, stack[-1] if stack else None)
        if self.is_compact:
            visit.loose_before = len(self._loose)
            if self.is_unique(state.node):
                visit.unique = visit
        state.open = visit
        stack.append(visit)
        self._budget -= 1

    def _close(self, visit: _Visit) -> None:
        stack, state, needs = self._stack, visit.state, visit.needs
        while needs and needs[0] == -visit.depth:
            heappop(needs)
        if self.is_compact:
            self._gather_loose(visit)
        stack.pop()
        visit.is_open = False
        state.open = visit.earlier
        if not needs:
            state.is_settled = True
            state.visit = visit
            if stack:
                self._take_settled(stack[-1], state)
            return
        visit.relies_on = stack[-needs[0]]
        state.loose = visit
        parent = stack[-1]
        parent.values.append(visit)
        if len(parent.needs) < len(needs):
            parent.needs, needs = needs, parent.needs
        for depth in needs:
            heappush(parent.needs, depth)

    def _gather_loose(self, visit: _Visit) -> None:
        """Decide what becomes of the loose values inside a closing visit.

        Those inside a settled value form a group, which a later walk may reuse once it has taken
        that value. Those inside a unique node are dropped, since a reader may never see them.
        """
        state = visit.state
        if visit.needs and visit.unique is not visit:
            self._loose.append(visit)
            return
        group = None if visit.unique is visit else _Group()
        for inner in self._loose[visit.loose_before :]:
            member = inner.state
            member.loose = None
            if member.group is None and not member.is_settled:
                member.group = group
                member.visit = inner
        del self._loose[visit.loose_before :]
        if group is None or state.group is None or state.group.reader() is not visit:
            state.group = group

    def _abandon(self) -> None:
        for visit in self._stack:
            visit.is_open = False
            visit.state.open = None
        self._stack.clear()
        self._loose.clear()
        for state in self._states.values():
            state.loose = None
