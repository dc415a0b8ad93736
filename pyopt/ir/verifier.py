"""The verifier.

It checks each op against its definition (counts, types, attributes, traits and its own checks),
the shape of blocks and regions, symbols and their uses, isolation and dominance. It leaves
unchecked what an unregistered op means, and dominance in unreachable blocks and graph regions.

Ops that are isolated from above are verified one by one, so each can report an error of its own.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS, Block, Region
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, error_at
from pyopt.ir.dominance import dominates, is_reachable
from pyopt.ir.locations import unknown_loc
from pyopt.ir.operations import NO_ATTRS, NO_VALUES, Operation
from pyopt.ir.signatures import verify_declaration
from pyopt.ir.symbols import SymbolTables, symbol_name
from pyopt.ir.terms import InvalidValue
from pyopt.ir.values import Value


def verify(op: Operation, context: Context) -> None:
    """Raise `DiagnosticError` unless `op` and all in it are valid."""
    op.check_alive()
    if NO_VALUES or NO_ATTRS or NO_BLOCKS or NO_REGIONS:
        raise RuntimeError("an op's list or attrs was changed in place: use the op's methods")
    _Verifier(context).verify_unit(op)


def _verify_alone(op: Operation) -> None:
    if op.definition.registered:
        verify_declaration(op)
        for check in op.definition.checks:
            check(op)


def verify_function_header(op: Operation, context: Context) -> None:
    """Check a function but for the ops in its body, which may be half converted."""
    _verify_alone(op)
    for check in op.definition.region_checks:
        check(op)
    _Verifier(context).verify_function_attributes(op)


def any_invalid(ops: list[Operation]) -> bool:
    """Whether one of these ops no longer suits what is around it, or what it refers to."""
    symbols = SymbolTables()
    memo: dict[object, object] = {}
    try:
        for op in ops:
            _verify_alone(op)
            if op.definition.verify_with_memo is not None:
                op.definition.verify_with_memo(op, memo)
            if op.definition.verify_symbols is not None:
                op.definition.verify_symbols(op, symbols)
    except (DiagnosticError, InvalidValue):
        return True
    return False


class _Verifier:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.symbols = SymbolTables()
        # The ops that refer to symbols, within the innermost open symbol table.
        self.symbol_users: list[Operation] = []
        # What checks that look beyond their op have worked out so far, under keys of their own.
        self.memo: dict[object, object] = {}
        self.current: Operation | None = None

    def verify_unit(self, op: Operation) -> None:
        try:
            self.verify_op(op)
        except InvalidValue as invalid:
            assert self.current is not None
            raise self.current.plain_error(str(invalid)) from None
        self.verify_operands_in(op, op)

    def verify_op(self, op: Operation) -> None:
        definition = op.definition
        self.current = op
        if op.attrs and op.attrs is not definition.defaults:
            self.verify_discardable(op)
        if definition.registered:
            verify_declaration(op)
            if definition.is_terminator and op.next is not None:
                raise op.error("must be the last operation in the parent block")
            for check in definition.checks:
                check(op)
            if definition.verify_with_memo is not None:
                definition.verify_with_memo(op, self.memo)
            if definition.verify_symbols is not None:
                self.symbol_users.append(op)
        if op.regions:
            self.verify_regions(op)
            self.current = op
        for check in definition.region_checks:
            check(op)
        if not definition.registered:
            self.verify_unregistered(op)

    def verify_discardable(self, op: Operation) -> None:
        for name, value in op.attrs.items():
            dot = name.find(".")
            if dot > 0:
                dialect = self.context.dialect(name[:dot])
                if dialect is not None and dialect.verify_attribute is not None:
                    dialect.verify_attribute(op, name, value)

    def verify_function_attributes(self, op: Operation) -> None:
        for name, is_argument in (("arg_attrs", True), ("res_attrs", False)):
            listed = op.attrs.get(name)
            for number, entries in enumerate(getattr(listed, "values", ())):
                for key, value in getattr(entries, "entries", {}).items():
                    dialect = self.context.dialect(key.partition(".")[0])
                    if dialect is not None:
                        check = dialect.verify_result_attribute
                        if is_argument:
                            check = dialect.verify_argument_attribute
                        if check is not None:
                            check(op, number, key, value)

    def verify_unregistered(self, op: Operation) -> None:
        dialect = op.definition.dialect
        if dialect is None and not self.context.allow_unregistered:
            raise op.error(
                "created with unregistered dialect. If this is intended, please use "
                "-allow-unregistered-dialect with the MLIR opt tool used"
            )
        if dialect is not None and not dialect.allow_unknown_ops:
            raise op.plain_error(
                f"unregistered operation '{op.name}' found in dialect ('{dialect.name}') "
                "that does not allow unknown operations"
            )

    def verify_regions(self, op: Operation) -> None:
        definition = op.definition
        if "arg_attrs" in definition.slots:
            self.verify_function_attributes(op)
        for number, region in enumerate(op.regions):
            if definition.has_graph_regions and region.first is not region.last:
                raise op.error(f"expects graph region #{number} to have 0 or 1 blocks")
            if region.first is not None and region.first.branches:
                raise error_at(op.loc, "entry block of region may not have predecessors")
        outer_users = self.symbol_users
        if definition.is_symbol_table:
            self.symbol_users = []
        units: list[Operation] = []
        errors: list[Diagnostic] = []
        try:
            for region in op.regions:
                block = region.first
                while block is not None:
                    self.verify_block(block, op, units)
                    block = block.next
            for unit in units:
                try:
                    self.verify_unit(unit)
                except DiagnosticError as error:
                    errors += error.diagnostics
            if errors:
                raise DiagnosticError(*errors)
            if definition.is_symbol_table:
                self.verify_symbol_table(op)
        finally:
            self.symbol_users = outer_users

    def verify_block(self, block: Block, parent: Operation, units: list[Operation]) -> None:
        region = block.region
        assert region is not None
        definition = parent.definition
        lenient = definition.needs_no_terminator or not definition.registered
        needs_terminator = not (lenient and region.first is region.last)
        last = block.last
        if last is None:
            if needs_terminator:
                raise error_at(parent.loc, "empty block: expect at least a terminator")
            return
        op = block.first
        while op is not None:
            if op.successors and op is not last:
                raise op.plain_error(
                    "operation with block successors must terminate its parent block"
                )
            if op.regions and op.definition.is_isolated:
                units.append(op)
            else:
                self.verify_op(op)
            op = op.next
        for successor in last.successors:
            if successor.region is not region:
                raise last.error("branching to block of a different region")
        if needs_terminator and last.definition.registered and not last.definition.is_terminator:
            raise last.plain_error(f"block with no terminator, has {last.generic_text()}")

    def verify_symbol_table(self, table: Operation) -> None:
        symbols = self.symbols.table(table)
        for op in table.regions[0].ops:
            name = symbol_name(op)
            if name is not None and symbols[name] is not op:
                raise op.plain_error(f"redefinition of symbol named '{name}'").note(
                    "see existing symbol definition here", symbols[name].loc
                )
        for op in self.symbol_users:
            self.current = op
            check = op.definition.verify_symbols
            assert check is not None
            check(op, self.symbols)

    def verify_operands_in(self, parent: Operation, unit: Operation) -> None:
        for region in parent.regions:
            block = region.first
            while block is not None:
                live = is_reachable(block)
                op = block.first
                while op is not None:
                    for position in range(len(op.operands)):
                        self.verify_operand(op, position, unit, live)
                    if op.regions and not op.definition.is_isolated:
                        self.verify_operands_in(op, unit)
                    op = op.next
                block = block.next

    def verify_operand(self, op: Operation, position: int, unit: Operation, live: bool) -> None:
        value = op.operands[position]
        home = value.parent_block
        if home is None:
            raise op.plain_error("operation's operand is unlinked")
        if home is not op.block and unit.definition.is_isolated and not unit.contains(home.parent):
            raise op.error("using value defined outside the region").note(
                "required by region isolation constraints", unit.loc
            )
        if not (dominates(value, op) if live else _is_in_scope(home, op)):
            raise _dominance_error(op, position, value, home)


def _is_in_scope(home: Block, user: Operation) -> bool:
    """Even a block that cannot run may use only the values of the regions around it."""
    return home.region is not None and home.region.contains(user.region)


def _dominance_error(op: Operation, position: int, value: Value, home: Block) -> DiagnosticError:
    error = op.plain_error(f"operand #{position} does not dominate this use")
    relation = _relation(op.region, home.region)
    if value.op is not None:
        if home is op.block:
            relation = "in the same block"
        verb = "is " if relation.startswith("neither") else ""
        return error.note(f"operand defined here (op {verb}{relation})", value.op.loc)
    parent = home.parent
    number = 0 if home.region is None else home.region.blocks.index(home)
    return error.note(
        f"operand defined as a block argument (block #{number} {relation})",
        unknown_loc if parent is None else parent.loc,
    )


def _relation(user: Region | None, home: Region | None) -> str:
    if user is home:
        return "in the same region"
    if home is not None and home.contains(user):
        return "in a parent region"
    if user is not None and user.contains(home):
        return "in a child region"
    return "neither in a parent nor in a child region"
