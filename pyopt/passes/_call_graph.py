"""The functions under an op: which calls which, and how often each is still mentioned."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.functions import Call, FunctionLike
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.blocks import Block
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import may_be_unknown_table
from pyopt.passes._symbol_uses import SymbolUses, is_internal, scopes_in


class Function:
    """A function with a body."""

    def __init__(self, op: Operation, table: Operation | None, discardable: bool) -> None:
        self.op = op
        self.table = table
        # Whether it may go once `use_count` is zero.
        self.discardable = discardable
        self.use_count = 0
        # How often its body mentions each function.
        self.mentions: dict[Function, int] = {}
        # The functions nested in it, and those that it called before anything was inlined.
        self.edges: dict[Function, None] = {}
        self.holds_functions = False
        self.is_dead = False
        # What the last survey of its body found: the ops, the levels of regions, the calls.
        self.size = 0
        self.depth = 0
        self.calls: list[DirectCall] = []
        # Whether all its ops may move into a region of each kind of op, as far as that was asked.
        self.movable: dict[object, bool] = {}

    @property
    def has_last_use(self) -> bool:
        return self.discardable and self.use_count == 1

    def mention(self, other: Function, count: int) -> None:
        self.mentions[other] = self.mentions.get(other, 0) + count
        other.use_count += count

    def forget_mentions(self) -> None:
        for other, count in self.mentions.items():
            other.use_count -= count
        self.mentions = {}


class DirectCall:
    """`depth` counts the regions between it and its function, the body included."""

    def __init__(self, op: Operation, caller: Function, callee: Function, depth: int) -> None:
        self.op = op
        self.caller = caller
        self.callee = callee
        self.depth = depth
        # The call whose inlining copied this one here.
        self.origin: DirectCall | None = None


class CallGraph:
    def __init__(self, root: Operation) -> None:
        self.uses = SymbolUses()
        self.functions: dict[Operation, Function] = {}
        found: dict[Operation, Function] = {}
        scopes = scopes_in(root)
        self.size = sum([len(scope.ops) for scope in scopes])
        for scope in scopes:
            for op in scope.ops:
                if op.regions and _has_body(op):
                    # In an unregistered op, nothing is known of what its names mean.
                    table = scope.table if op.parent is scope.table else None
                    discardable = table is not None and is_internal(op, scope.closed)
                    found[op] = Function(op, table, discardable and not op.is_used)
        # The order of the text decides which function is the last to mention another.
        order = list(found) if len(scopes) == 1 else [op for op in root.walk() if op in found]
        for op in order:
            function = self.functions[op] = found[op]
            outer = op.enclosing(found.__contains__)
            if outer is not None:
                found[outer].holds_functions = True
                found[outer].edges[function] = None
        for scope in scopes:
            self._note_references(scope.ops, scope.table)

    def _note_references(self, ops: list[Operation], table: Operation | None) -> None:
        """A mention that no function's survey counts keeps its target for good."""
        owner: Function | None = None
        for op in ops:
            if op.parent is table:
                owner = self.functions.get(op)
            for reference in self.uses.references(op):
                target = self.named(table, reference)
                if target is not None and owner is None:
                    target.discardable = False
                elif target is not None and owner is not None:
                    owner.mention(target, 1)
                    if _callee(op) is reference:
                        owner.edges[target] = None

    def named(self, table: Operation | None, reference: SymbolRefAttr) -> Function | None:
        op = self.uses.resolve(table, reference)
        return None if op is None else self.functions.get(op)

    def survey(self, function: Function) -> None:
        """Bring what is known of the body up to date."""
        function.forget_mentions()
        function.size = function.depth = 0
        function.movable = {}
        self._count_mentions(function, function.op)
        function.calls = self.scan(function, function.op.regions[0].blocks, 1)

    def scan(self, function: Function, blocks: list[Block], depth: int) -> list[DirectCall]:
        """Count these blocks as part of the function, and list the calls that could be inlined.

        The calls come in MLIR's order, last block first, which shows in the output.
        """
        calls: list[DirectCall] = []
        stack = [(block, depth, True) for block in blocks]
        while stack:
            block, depth, resolvable = stack.pop()
            function.depth = max(function.depth, depth)
            op = block.first
            while op is not None:
                function.size += 1
                if self._count_mentions(function, op) and resolvable:
                    reference = _callee(op)
                    if reference is not None and len(reference.path) == 1:
                        callee = self.named(function.table, reference)
                        if callee is not None:
                            calls.append(DirectCall(op, function, callee, depth))
                if op.regions and not op.definition.is_symbol_table:
                    inside = resolvable and not may_be_unknown_table(op)
                    for region in op.regions:
                        stack += [(inner, depth + 1, inside) for inner in region.blocks]
                op = op.next
        return calls

    def _count_mentions(self, function: Function, op: Operation, change: int = 1) -> bool:
        references = self.uses.references(op)
        for reference in references:
            target = self.named(function.table, reference)
            if target is not None:
                function.mention(target, change)
        return len(references) > 0

    def drop(self, function: Function, op: Operation) -> None:
        """Stop counting an op without regions as part of the function."""
        self._count_mentions(function, op, -1)
        function.size -= 1

    def cycles(self) -> list[list[Function]]:
        """The strongly connected components, callees before their callers (Tarjan)."""
        numbers: dict[Function, int] = {}
        lowest: dict[Function, int] = {}
        unplaced: list[Function] = []
        components: list[list[Function]] = []
        for start in self.functions.values():
            path = [] if start in numbers else [(start, list(start.edges)[::-1])]
            while path:
                function, remaining = path[-1]
                if function not in numbers:
                    numbers[function] = lowest[function] = len(numbers)
                    unplaced.append(function)
                if remaining and remaining[-1] not in numbers:
                    path.append((remaining[-1], list(remaining[-1].edges)[::-1]))
                elif remaining:
                    reached = lowest.get(remaining.pop())
                    if reached is not None:
                        lowest[function] = min(lowest[function], reached)
                else:
                    path.pop()
                    if lowest[function] == numbers[function]:
                        components.append([])
                        while function in lowest:
                            components[-1].append(unplaced.pop())
                            del lowest[components[-1][-1]]
        return components


def _has_body(op: Operation) -> bool:
    return op.interface(FunctionLike) is not None and not op.regions[0].is_empty


def _callee(op: Operation) -> SymbolRefAttr | None:
    call = op.interface(Call)
    callee = None if call is None else call.callee(op)
    return callee if isinstance(callee, SymbolRefAttr) else None
