"""The rewriter of the patterns that lower to LLVM, with the builders that they share."""

# pyopt: compiled
from __future__ import annotations

from typing import Any, Final

from pyopt.conversion.materializer import Materializer
from pyopt.conversion.rewriter import ConversionRewriter
from pyopt.conversion.type_converter import CannotConvert
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.enums import ICmpPredicate
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr, StringAttr, TypeAttr, false
from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.locations import Location
from pyopt.ir.operations import NO_ATTRS, Operation
from pyopt.ir.shaped import with_element
from pyopt.ir.signatures import verify_declaration
from pyopt.ir.symbols import SymbolTables, nearest_table
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import i1, index
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._types import LLVMTypes

# Ops share their attributes, which spares building them and verifying them again.
_positions: Final[dict[object, dict[str, Attribute]]] = {}
_constants: Final[dict[Attribute, dict[str, Attribute]]] = {}
_members: Final[dict[object, Type]] = {}


def _at(position: tuple[int, ...]) -> dict[str, Attribute]:
    attrs = _positions.get(position)
    if attrs is None:
        attrs = _positions[position] = {"position": DenseArrayAttr.get(position)}
    return attrs


class Lowering(ConversionRewriter):
    """`options` are those of the running pass, so read them with `get`."""

    def __init__(
        self,
        context: Context,
        materializer: Materializer,
        types: LLVMTypes,
        options: dict[str, Any],
    ) -> None:
        super().__init__(context, materializer)
        self.types = types
        self.options = options
        self.index_type: Type = types.index
        self._symbols = SymbolTables()
        self._refused: set[Operation] = set()
        self._name_counts: dict[tuple[Operation, str], int] = {}

    def complain(self, op: Operation, message: str) -> CannotConvert:
        """Report an error that, as in mlir-opt, only keeps this op from being lowered."""
        self.context.emit(Diagnostic("error", op.loc, message, op))
        return CannotConvert(message)

    def retire(self, kind: str, op: Operation) -> None:
        """A discardable attribute that is carried over may have a meaning on the new op."""
        if op.attrs and op is self.root:
            for name in op.attrs:
                if name not in op.definition.inherent:
                    self._verify_created()
                    break
        super().retire(kind, op)

    def _verify_created(self) -> None:
        for op in self.created:
            if op.definition.dialect_name == "llvm" and not op.erased:
                verify_declaration(op)

    # Values.

    def emit(
        self,
        definition: OpDefinition,
        operands: list[Value],
        type_: Type,
        attrs: dict[str, Attribute] = NO_ATTRS,
    ) -> Value:
        """A faster `value`, for plain operands and attributes. The op keeps both as its own."""
        op = Operation(definition, operands, [type_], attrs, NO_BLOCKS, NO_REGIONS, self.loc)
        return self.insert(op).results[0]

    def binary(self, definition: OpDefinition, left: Value, right: Value) -> Value:
        return self.emit(definition, [left, right], left.type)

    def compare(self, predicate: str, left: Value, right: Value) -> Value:
        attrs: dict[str, Attribute] = {"predicate": IntegerAttr.get(ICmpPredicate[predicate])}
        return self.emit(llvm.ICMP, [left, right], with_element(left.type, i1), attrs)

    def select(self, condition: Value, if_true: Value, if_false: Value) -> Value:
        return self.emit(llvm.SELECT, [condition, if_true, if_false], if_true.type)

    def constant(self, value: Attribute, type_: Type) -> Value:
        attrs = _constants.get(value)
        if attrs is None:
            attrs = _constants[value] = {"value": value}
        return self.emit(llvm.CONSTANT, [], type_, attrs)

    def integer(self, value: int, type_: Type) -> Value:
        """`llvm.mlir.constant(4 : i32) : i32`."""
        return self.constant(IntegerAttr.get(value, type_), type_)

    def index(self, value: int) -> Value:
        """`llvm.mlir.constant(4 : index) : i64`."""
        return self.constant(IntegerAttr.get(value, index), self.index_type)

    def poison(self, type_: Type) -> Value:
        return self.emit(llvm.POISON, [], type_)

    def extract(self, container: Value, *position: int) -> Value:
        key = (container.type, position)
        member = _members.get(key)
        if member is None:
            member = _members[key] = llvm_types.member_type(container.type, position)
        return self.emit(llvm.EXTRACTVALUE, [container], member, _at(position))

    def with_member(self, container: Value, value: Value, *position: int) -> Value:
        return self.emit(llvm.INSERTVALUE, [container, value], container.type, _at(position))

    def aggregate(self, type_: Type, members: list[Value]) -> Value:
        container = self.poison(type_)
        for position, member in enumerate(members):
            container = self.with_member(container, member, position)
        return container

    def alloca(self, element: Type, count: Value) -> Value:
        return self.emit(llvm.ALLOCA, [count], llvm_types.ptr, {"elem_type": TypeAttr.get(element)})

    def load(self, type_: Type, address: Value) -> Value:
        return self.emit(llvm.LOAD, [address], type_)

    def store(self, value: Value, address: Value) -> None:
        self.create(llvm.STORE, [value, address], ())

    def copy_bytes(self, target: Value, source: Value, size: Value) -> None:
        self.create(intrinsic("memcpy"), [target, source, size], (), {"isVolatile": false})

    def call(self, function: Operation, arguments: list[Value]) -> list[Value]:
        """Call an `llvm.func`."""
        name, type_ = function["sym_name"].value, function["function_type"].value
        if self.block is None or nearest_table(self.block.parent) is None:
            raise CannotConvert(f"it calls '{name}', which an unregistered op around it may hide")
        return llvm.call(self, name, type_, arguments).results

    # Symbols, in the table around the op `user`.

    def _table_of(self, user: Operation) -> Operation:
        table = nearest_table(user.parent)
        if table is None:
            table = user.enclosing(lambda op: op.definition.is_symbol_table)
        if table is None:
            raise CannotConvert("it is in no module")
        return table

    def symbol(self, user: Operation, name: str) -> Operation | None:
        table = self._table_of(user)
        found = self._symbols.table(table).get(name)
        if found is not None and found.erased:
            self._symbols = SymbolTables()
            return self._symbols.table(table).get(name)
        return found

    def function(self, user: Operation, name: str) -> Operation | None:
        """The `llvm.func` of that name. Any other op that has the name is lowered first."""
        found = self.symbol(user, name)
        if found is not None and found.definition is not llvm.FUNC and found not in self._refused:
            if not self.legalize(found):
                self._refused.add(found)
            found = self.symbol(user, name)
        if found is not None and found.definition is not llvm.FUNC:
            raise CannotConvert(f"it calls '{name}', which is a '{found.name}' and not lowered")
        return found

    def register(self, symbol: Operation) -> None:
        """Make a symbol that a pattern has built the one that `symbol` finds by its name."""
        parent = symbol.parent
        if parent is not None and parent.definition.is_symbol_table:
            self._symbols.table(parent)[symbol["sym_name"].value] = symbol

    def unused_name(self, user: Operation, stem: str) -> str:
        """The first of `stem`, `stem_0`, `stem_1` and so on that no symbol has."""
        key = (self._table_of(user), stem)
        count = self._name_counts.get(key, -1)
        while self.symbol(user, stem if count < 0 else f"{stem}_{count}") is not None:
            count += 1
        self._name_counts[key] = count
        return stem if count < 0 else f"{stem}_{count}"

    def define(
        self, user: Operation, definition: OpDefinition, attrs: dict[str, Attribute | None]
    ) -> Operation:
        """Create a symbol at the start of the table."""
        table = self._table_of(user)
        block, before = self.block, self.before
        self.move_to_start(table.body)
        symbol = self.create(definition, (), (), attrs)
        self.block, self.before = block, before
        self.register(symbol)
        return symbol

    def declare(
        self,
        user: Operation,
        name: str,
        result: Type,
        params: list[Type],
        loc: Location | None = None,
    ) -> Operation:
        """The `llvm.func` of a library function. A new one gets `loc`, or else the module's."""
        type_ = TypeAttr.get(llvm_types.FuncType(result, tuple(params), False))
        found = self.function(user, name)
        if found is None:
            attrs: dict[str, Attribute | None] = {"sym_name": StringAttr.get(name)}
            function = self.define(user, llvm.FUNC, {**attrs, "function_type": type_})
            function.loc = loc or self._table_of(user).loc
            return function
        if found["function_type"] is not type_:
            raise self.complain(
                found,
                f"redefinition of function '{name}' of different type "
                f"'{found['function_type'].value}' is prohibited",
            )
        return found
