"""Works out which values are constant, and which blocks can run, each with the help of the other.

A value starts with no state: nothing that defines it is known to run. It may rise to a constant,
and from there to `VARYING`, so each value changes at most twice.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from pyopt.declare.branches import Branch
from pyopt.declare.control_flow import Edge, OpaqueCallee, RegionBranch, load_control_flow
from pyopt.declare.functions import Call, FunctionLike
from pyopt.declare.traits import ReturnLike
from pyopt.ir.blocks import Block
from pyopt.ir.constants import read_as, stored_constant
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import may_be_unknown_table, nearest_table
from pyopt.ir.terms import Attribute
from pyopt.ir.values import Value
from pyopt.passes._symbol_uses import SymbolUses, is_internal, scopes_in
from pyopt.rewrite.folding import IN_PLACE, can_fold, fold


class State:
    """A constant, with the dialect that can build it."""

    def __init__(self, constant: Attribute | None, dialect: Dialect | None) -> None:
        self.constant = constant
        self.dialect = dialect


VARYING: Final = State(None, None)


class _Kind:
    """The interfaces of a kind of op."""

    def __init__(self, definition: OpDefinition) -> None:
        if definition.regions:
            load_control_flow(definition)
        self.call = definition.interface(Call)
        self.function = definition.interface(FunctionLike)
        self.branch = definition.interface(Branch)
        self.region_branch = definition.interface(RegionBranch)
        self.folds = can_fold(definition)
        self.is_plain = self.call is None and not definition.is_terminator and definition.registered


class _Function:
    """`results` stand between its returns and its calls, so that neither multiplies the other."""

    def __init__(self, op: Operation, interface: FunctionLike, has_unknown_callers: bool) -> None:
        self.results = [Value(type_, None, None, 0) for type_ in interface.type_of(op).results]
        opaque = op.interface(OpaqueCallee)
        self.is_opaque: bool = opaque is not None and opaque.test(op)
        self.has_unknown_callers = has_unknown_callers or self.is_opaque


class ConstantFlow:
    """Solves for everything in `root`. `states` then has each value that may be computed."""

    def __init__(self, root: Operation) -> None:
        self.states: dict[Value, State] = {}
        self._kinds: dict[OpDefinition, _Kind] = {}
        self._functions: dict[Operation, _Function] = {}
        self._callees: dict[Operation, Operation] = {}
        # The values that each value is passed on to.
        self._copies: dict[Value, dict[Value, None]] = {}
        self._live: set[Block] = set()
        self._queued: set[Operation] = set()
        self._stack: list[Operation] = []
        # Branches wait here to be seen again, so that many changed operands cost one visit.
        self._later: list[Operation] = []
        if root.definition.is_symbol_table or any(
            op.definition.is_symbol_table for op in root.walk()
        ):
            self._find_calls(root)
        self._enter_blindly(root)
        while self._stack or self._later:
            if not self._stack:
                self._stack, self._later = self._later, self._stack
            op = self._stack.pop()
            self._queued.remove(op)
            self._visit(op)

    def _kind(self, op: Operation) -> _Kind:
        found = self._kinds.get(op.definition)
        if found is None:
            found = self._kinds[op.definition] = _Kind(op.definition)
        return found

    def _find_calls(self, root: Operation) -> None:
        uses = SymbolUses()
        escaped: set[Operation | None] = set()
        all_escape = False
        for scope in scopes_in(root):
            for op in scope.ops:
                references = uses.references(op)
                if references:
                    call = self._kind(op).call
                    named = None if call is None else call.callee(op)
                    for reference in references:
                        target = uses.resolve(scope.table, reference)
                        if target is not None and reference is named and op not in self._callees:
                            self._callees[op] = target
                        else:
                            escaped.add(target)
                if op.regions:
                    all_escape |= may_be_unknown_table(op)
                    function = self._kind(op).function
                    if function is not None and not op.regions[0].is_empty:
                        exposed = not is_internal(op, scope.closed) or op.is_used
                        self._functions[op] = _Function(op, function, exposed)
        for op, summary in self._functions.items():
            summary.has_unknown_callers |= all_escape or op in escaped
        if all_escape:
            self._callees = {
                call: callee
                for call, callee in self._callees.items()
                if nearest_table(call) is not None
            }

    # The lattice.

    def _raise(self, value: Value, state: State) -> None:
        if not self._join(value, state) or value not in self._copies:
            return
        changed = [value]
        while changed:
            source = changed.pop()
            for target in self._copies[source]:
                if self._join(target, self.states[source]) and target in self._copies:
                    changed.append(target)

    def _join(self, value: Value, state: State) -> bool:
        old = self.states.get(value)
        if old is not None and (old is VARYING or old.constant is state.constant):
            return False
        self.states[value] = state if old is None else VARYING
        use = value.first_use
        while use is not None:
            user = use.op
            if user not in self._queued and user.block in self._live:
                self._queued.add(user)
                is_plain = self._kind(user).is_plain and not user.regions
                (self._stack if is_plain else self._later).append(user)
            use = use.next
        return True

    def _vary(self, values: list[Value]) -> None:
        for value in values:
            self._raise(value, VARYING)

    def _copy(self, source: Value, target: Value) -> None:
        """From now on, `target` may hold whatever `source` may."""
        if source.type is not target.type:
            self._raise(target, VARYING)
            return
        state = self.states.get(source)
        if state is not VARYING:
            self._copies.setdefault(source, {})[target] = None
        if state is not None:
            self._raise(target, state)

    def _pass(self, sources: Sequence[Value], targets: list[Value]) -> None:
        """The sources go to the last targets. Those before them vary."""
        skipped = len(targets) - len(sources)
        if skipped < 0:
            self._vary(targets)
            return
        self._vary(targets[:skipped])
        for position, source in enumerate(sources):
            self._copy(source, targets[skipped + position])

    def _pass_all(self, sources: list[Value], targets: list[Value]) -> None:
        self._pass(sources if len(sources) == len(targets) else [], targets)

    def _constants(self, op: Operation) -> list[Any] | None:
        """None while an operand has no state."""
        constants: list[Any] = []
        for value in op.operands:
            state = self.states.get(value)
            if state is None:
                return None
            constant = state.constant
            constants.append(None if constant is None else read_as(constant, value.type))
        return constants

    # Control.

    def _reach(self, block: Block) -> None:
        if block not in self._live:
            self._live.add(block)
            op = block.last
            while op is not None:
                self._queued.add(op)
                self._stack.append(op)
                op = op.previous

    def _enter_blindly(self, op: Operation) -> None:
        for region in op.regions:
            if region.first is not None:
                self._vary(region.first.arguments)
                self._reach(region.first)

    def _visit(self, op: Operation) -> None:
        kind = self._kind(op)
        if op.regions:
            self._visit_regions(op, kind)
        if kind.call is not None:
            self._visit_call(op, kind.call)
        elif op.results and not op.regions:
            self._evaluate(op, kind)
        if op.successors:
            self._visit_branch(op, kind.branch)
        elif op.next is None and not kind.is_plain:
            self._visit_exit(op)

    def _visit_regions(self, op: Operation, kind: _Kind) -> None:
        if kind.region_branch is not None:
            constants = self._constants(op)
            if constants is not None:
                self._follow(op, kind.region_branch.enter(op, constants))
            return
        self._vary(op.results)
        function = self._functions.get(op)
        if function is None or function.has_unknown_callers:
            self._enter_blindly(op)

    def _follow(self, op: Operation, edges: list[Edge]) -> None:
        for region, values in edges:
            if region is None or region.first is None:
                self._pass(values, op.results)
            else:
                self._pass(values, region.first.arguments)
                self._reach(region.first)

    def _visit_call(self, op: Operation, call: Call) -> None:
        callee = self._callees.get(op)
        function = None if callee is None else self._functions.get(callee)
        if callee is None or function is None or function.is_opaque:
            self._vary(op.results)
            return
        if not function.has_unknown_callers:
            self._pass_all(call.arguments(op), callee.body.arguments)
            self._reach(callee.body)
        self._pass_all(function.results, op.results)

    def _visit_branch(self, op: Operation, branch: Branch | None) -> None:
        if branch is None:
            for block in op.successors:
                self._vary(block.arguments)
                self._reach(block)
            return
        constants = self._constants(op)
        if constants is None:
            return
        chosen = branch.choose(op, constants)
        for block, values in zip(op.successors, branch.all_operands(op), strict=True):
            if chosen is None or block is chosen:
                self._pass(values, block.arguments)
                self._reach(block)

    def _visit_exit(self, op: Operation) -> None:
        parent = op.parent
        assert parent is not None
        function = self._functions.get(parent)
        if function is not None:
            self._pass_all(op.operands if op.definition.has(ReturnLike) else [], function.results)
            return
        interface = self._kind(parent).region_branch
        constants = self._constants(op)
        if interface is None or constants is None:
            return
        if op.definition.has(ReturnLike) or op.definition.dialect is parent.definition.dialect:
            self._follow(parent, interface.leave(parent, op, constants))
        else:
            # A stranger's terminator may go anywhere, with any values.
            self._vary(parent.results)
            self._enter_blindly(parent)

    # Folding.

    def _evaluate(self, op: Operation, kind: _Kind) -> None:
        if op.definition.is_constant:
            constant = stored_constant(op.results[0])
            state = VARYING if constant is None else State(constant, op.definition.dialect)
            self._raise(op.results[0], state)
            return
        if len(op.results) == 1 and self.states.get(op.results[0]) is VARYING:
            return
        constants = self._constants(op)
        if constants is None:
            return
        folded = _fold_in_thought(op, constants) if kind.folds else None
        if folded is None:
            self._vary(op.results)
            return
        for position, item in enumerate(folded):
            if isinstance(item, Value):
                self._copy(item, op.results[position])
            else:
                self._raise(op.results[position], State(item, op.definition.dialect))


def _fold_in_thought(op: Operation, constants: list[Any]) -> list[Value | Attribute] | None:
    """The constants are only assumed so far, so whatever the fold does to the op is undone."""
    operands, attrs, type_ = op.operands.copy(), op.attrs, op.results[0].type
    folded = fold(op, constants)
    op.attrs, op.results[0].type = attrs, type_
    if op.operands != operands:
        op.set_operands(operands)
    return None if folded is IN_PLACE else folded
