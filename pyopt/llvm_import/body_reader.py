"""The actions for the blocks and instructions of a function."""

# pyopt: compiled
from __future__ import annotations

from typing import Any, Final, cast

from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types
from pyopt.ir.attributes import DictionaryAttr, unit
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.locations import Source
from pyopt.ir.operations import NO_ATTRS
from pyopt.ir.shaped import with_element
from pyopt.ir.terms import Attribute, InvalidValue, Type
from pyopt.ir.types import i1, i32
from pyopt.llvm_import import instructions as attrs_of
from pyopt.llvm_import import model
from pyopt.llvm_import.attributes import parameter_attrs
from pyopt.llvm_import.constant_pool import member_count
from pyopt.llvm_import.literals import decimal, integer_of_token, is_numbered, key_of, unquote
from pyopt.llvm_import.metadata_reader import MetadataReader
from pyopt.llvm_import.model import (
    NO_ENTRIES,
    Assembly,
    BasicBlock,
    Bundle,
    Call,
    CallSite,
    Instruction,
    Local,
    MetadataOperand,
    Node,
    Operand,
    Phi,
    Record,
    Symbol,
)
from pyopt.llvm_import.type_reader import is_a, member_type, parameter_of
from pyopt.llvm_import.value_reader import OPS, flags_of
from pyopt.syntax.driver import Tables

# How many items each kind of debug record has, its location included.
_RECORD_SIZES: Final = {"value": 4, "declare": 4, "declare_value": 4, "assign": 7, "label": 2}
_VOID: Final[Type] = types.void


class _Argument:
    def __init__(self, operand: Operand, attrs: DictionaryAttr) -> None:
        self.operand = operand
        self.attrs = attrs


class BodyReader(MetadataReader):
    def __init__(
        self, tables: Tables, context: Context, source: Source, start: int, end: int
    ) -> None:
        super().__init__(tables, context, source, start, end)
        # The block that has no terminator yet.
        self._block: BasicBlock | None = None
        self._next_number = 0
        self.code_pointer: Type = types.ptr
        self._records: list[Record] | None = None
        self._sites: dict[object, CallSite] = {}
        self._attachment_names: dict[str, str] = {}
        # The functions that are called without a declaration, with the type of such a call.
        self.implied: dict[Symbol, Type] = {}

    def open_body(self, function: Symbol) -> None:
        self.function = function
        self._next_number = 0
        # LLVM numbers the blocks whose address was taken earlier first, sorted by name.
        taken = sorted(function.labels, key=_label_order)
        function.labels = {key: function.labels[key] for key in taken}
        for parameter in function.parameters:
            local = self._define(parameter.name, parameter.type, parameter.offset)
            function.arguments.append(local)

    def close_body(self) -> None:
        function = self.function
        assert function is not None
        if self._block is not None or self._records is not None:
            raise self.error("expected a terminator at the end of the block", self.pos - 1)
        for key, local in self.locals.items():
            if not local.is_defined:
                raise self.error(f"use of undefined value '{key}'", local.offset)
        for block in function.labels.values():
            if not block.is_defined:
                raise self.error(f"use of undefined label '{block.name}'", block.offset)
        self.function = None
        self.locals = {}

    def _key(self, token: str, offset: int) -> str:
        """The name of a new value or block. One that has none takes the next number."""
        if not token:
            token = "%" + str(self._next_number)
        if not is_numbered(token):
            return key_of(token)
        if not (token.isascii() and token[1:].isdigit()):
            return token
        number = decimal(token[1:])
        if number < self._next_number:
            raise self.error(f"expected a number of '%{self._next_number}' or greater", offset)
        self._next_number = number + 1
        return token

    def _define(self, token: str, type_: Type, offset: int) -> Local:
        key = self._key(token, offset)
        local = self.locals.get(key)
        if local is None:
            local = self.locals[key] = Local(type_, offset)
        elif local.is_defined:
            raise self.error(f"multiple definition of local value named '{key}'", offset)
        elif local.type is not type_:
            message = f"'{key}' defined with type '{type_}' but expected '{local.type}'"
            raise self.error(message, local.offset)
        local.is_defined = True
        return local

    def on_block(self, token: str) -> BasicBlock:
        assert self.function is not None
        if self._block is None:
            self._start_block("")
        return self.block(self.function, key_of(token), self.start)

    def on_block_address(self, name: str, label: str) -> object:
        if self.function is not None and self._block is None:
            self._start_block("")
        return super().on_block_address(name, label)

    def _start_block(self, token: str) -> BasicBlock:
        function = self.function
        assert function is not None
        block = self._block = self.block(function, self._key(token, self.start), self.start)
        if block.is_defined:
            raise InvalidValue(f"redefinition of label '{block.name}'")
        block.is_defined = True
        function.blocks.append(block)
        return block

    def on_label(self, token: str) -> None:
        if self._block is not None:
            raise InvalidValue("expected a terminator at the end of the block")
        self._start_block("%" + token[:-1])

    def on_record(self, token: str, *items: object) -> None:
        self._add_record(token[5:-1], list(items))

    def _add_record(self, kind: str, items: list[object]) -> None:
        if len(items) != _RECORD_SIZES.get(kind):
            raise InvalidValue(f"invalid debug record '#dbg_{kind}' of {len(items)} items")
        if self._records is None:
            self._records = []
        self._records.append(Record(kind, items, self.start))

    def on_statement(self, name: str | None, parsed: object, attached: list[Any] | None) -> None:
        block = self._block or self._start_block("")
        token = "" if name is None else name[:-1].rstrip()
        if isinstance(parsed, Phi):
            if block.instructions:
                raise InvalidValue("PHI nodes not grouped at top of basic block")
            parsed.result = self._define(token, parsed.type, self.start)
            for position in range(0, len(attached or []), 2):
                if attached is not None and self.attachment_name(attached[position]) == "dbg":
                    parsed.location = attached[position + 1]
            block.phis.append(parsed)
            return
        assert isinstance(parsed, Instruction)
        parsed.offset = self.start
        if parsed.type is not None:
            parsed.result = self._define(token, parsed.type, self.start)
        elif token:
            raise InvalidValue("instructions returning void cannot have a name")
        if attached is not None:
            self._attach(parsed, attached)
        if isinstance(parsed, Call) and self._make_record(parsed):
            return
        parsed.records, self._records = self._records, None
        block.instructions.append(parsed)
        if parsed.definition.is_terminator:
            self._block = None

    def attachment_name(self, token: str) -> str:
        name = self._attachment_names.get(token)
        if name is None:
            name = self._attachment_names[token] = unquote(token.partition("!")[2].rstrip())
        return name

    def _attach(self, instruction: Instruction, attached: list[Any]) -> None:
        for position in range(0, len(attached), 2):
            name = self.attachment_name(attached[position])
            node: Node = attached[position + 1]
            if name == "dbg":
                instruction.location = node
                continue
            if instruction.attachments is None:
                instruction.attachments = {}
            instruction.attachments[name] = node
            self.module.attached.setdefault(name, {})[node] = None

    def _make_record(self, call: Call) -> bool:
        """A call of `llvm.dbg.*` is the older spelling of a debug record."""
        callee = call.symbol()
        if callee is None or not callee.is_intrinsic or not callee.name.startswith("llvm.dbg."):
            return False
        items = [part.item if isinstance(part, MetadataOperand) else part for part in call.operands]
        self._add_record(callee.name[9:], [*items, call.location])
        return True

    # Instructions.

    def on_compare(
        self, opcode: str, flags: Any, predicate: str, left: Operand, right: object
    ) -> Instruction:
        operands = [left, self.typed(left.type, right, self.offset(-1))]
        attrs = attrs_of.compare_attrs(OPS[opcode], flags_of(flags), predicate)
        return Instruction(OPS[opcode], operands, with_element(left.type, i1), attrs)

    def on_unary(self, opcode: str, flags: Any, operand: Operand) -> Instruction:
        return self.on_cast(opcode, flags, operand, operand.type)

    def on_select(self, flags: Any, test: Operand, yes: Operand, no: Operand) -> Instruction:
        attrs = attrs_of.flag_attrs(llvm.SELECT, flags_of(flags))
        return Instruction(llvm.SELECT, [test, yes, no], yes.type, attrs)

    def _member(self, definition: OpDefinition, operands: list[Operand], path: Any) -> Instruction:
        position = tuple([integer_of_token(token) for token in path])
        inner = operands[0].type
        for index in position:
            if not 0 <= index < member_count(inner):
                raise InvalidValue(f"invalid index {index} into type '{inner}'")
            inner = member_type(inner, index)
        result = inner if len(operands) == 1 else operands[0].type
        return Instruction(definition, operands, result, attrs_of.position_attrs(position))

    def on_extract_value(self, container: Operand, path: list[str]) -> Instruction:
        return self._member(llvm.EXTRACTVALUE, [container], path)

    def on_insert_value(self, container: Operand, value: Operand, path: list[str]) -> Instruction:
        return self._member(llvm.INSERTVALUE, [container, value], path)

    def on_alloca(
        self, flags: Any, element: Type, count: Operand | None, align: str | None, space: str | None
    ) -> Instruction:
        alignment = align or self.module.layout.alignment(element, True)
        attrs = attrs_of.alloca_attrs(flags_of(flags), alignment, element)
        size = count or self.typed(i32, "1", self.start)
        return Instruction(llvm.ALLOCA, [size], self.pointer_in(space), attrs)

    def on_atomicity(self, scope: str | None, ordering: str) -> object:
        return "" if scope is None else unquote(scope), ordering

    def on_load(
        self, flags: Any, type_: Type, address: Operand, atomicity: Any, align: str | None
    ) -> Instruction:
        alignment = align or self.module.layout.alignment(type_)
        attrs = attrs_of.access_attrs(llvm.LOAD, flags_of(flags), alignment, atomicity)
        return Instruction(llvm.LOAD, [address], type_, attrs)

    def on_store(
        self, flags: Any, value: Operand, address: Operand, atomicity: Any, align: str | None
    ) -> Instruction:
        alignment = align or self.module.layout.alignment(value.type)
        attrs = attrs_of.access_attrs(llvm.STORE, flags_of(flags), alignment, atomicity)
        return Instruction(llvm.STORE, [value, address], None, attrs)

    def on_exchange(self, flags: Any, *parts: Any) -> Instruction:
        address, old, new, atomicity, failure, align = parts
        alignment = align or self.module.layout.natural_alignment(old.type)
        attrs = attrs_of.access_attrs(llvm.CMPXCHG, flags_of(flags), alignment, atomicity, failure)
        result = types.struct_type([old.type, i1])
        return Instruction(llvm.CMPXCHG, [address, old, new], result, attrs)

    def on_update(self, flags: Any, operation: str, *parts: Any) -> Instruction:
        address, value, atomicity, align = parts
        alignment = align or self.module.layout.natural_alignment(value.type)
        definition = llvm.ATOMICRMW
        attrs = attrs_of.access_attrs(definition, flags_of(flags), alignment, atomicity, operation)
        return Instruction(definition, [address, value], value.type, attrs)

    def on_fence(self, atomicity: Any) -> Instruction:
        attrs = attrs_of.access_attrs(llvm.FENCE, (), 0, atomicity)
        return Instruction(llvm.FENCE, [], None, attrs)

    def on_next_argument(self, arguments: Operand, type_: Type) -> Instruction:
        return Instruction(llvm.VA_ARG, [arguments], type_, NO_ATTRS)

    def on_phi(self, flags: object, type_: Type, edges: list[Any]) -> Phi:
        incoming: dict[BasicBlock, Operand] = {}
        for position in range(0, len(edges), 2):
            operand = self.typed(type_, edges[position], self.start)
            incoming.setdefault(self.on_block(edges[position + 1]), operand)
        return Phi(type_, incoming, self.start)

    def on_landing_pad(self, type_: Type, cleanup: str | None, *clauses: Operand) -> Instruction:
        attrs: dict[str, Attribute] = NO_ATTRS if cleanup is None else {"cleanup": unit}
        return Instruction(llvm.LANDINGPAD, list(clauses), type_, attrs)

    # Terminators.

    def _leave(
        self, definition: OpDefinition, operands: list[Operand], targets: list[BasicBlock]
    ) -> Instruction:
        instruction = Instruction(definition, operands, None, NO_ATTRS)
        instruction.targets = targets
        return instruction

    def on_resume(self, value: Operand) -> Instruction:
        return self._leave(llvm.RESUME, [value], [])

    def on_ret(self, value: Operand | None = None) -> Instruction:
        return self._leave(llvm.RETURN, [] if value is None else [value], [])

    def on_unreachable(self) -> Instruction:
        return self._leave(llvm.UNREACHABLE, [], [])

    def on_jump(self, target: BasicBlock) -> Instruction:
        return self._leave(llvm.BR, [], [target])

    def on_branch(self, test: Operand, yes: BasicBlock, no: BasicBlock) -> Instruction:
        return self._leave(llvm.COND_BR, [test], [yes, no])

    def on_indirect_branch(self, address: Operand, *targets: BasicBlock) -> Instruction:
        return self._leave(llvm.INDIRECTBR, [address], list(targets))

    def on_switch(self, *parts: Any) -> Instruction:
        value: Operand = parts[0]
        cases = [model.integer_of(case) for case in parts[2::2] if case.type is value.type]
        if None in cases or len(set(cases)) != len(parts) // 2 - 1:
            raise InvalidValue("the cases of a switch must be distinct constants of its type")
        instruction = self._leave(llvm.SWITCH, [value], list(parts[1::2]))
        instruction.attrs = attrs_of.case_attrs(value.type, cast(list[int], cases))
        return instruction

    # Calls.

    def on_argument(self, type_: Type, attributes: Any, value: object) -> _Argument:
        attrs = NO_ENTRIES if attributes is None else parameter_attrs(*attributes)
        return _Argument(self.typed(type_, value, self.offset(-1)), attrs)

    def on_metadata_argument(self, item: object) -> _Argument:
        return _Argument(MetadataOperand(types.metadata, item), NO_ENTRIES)

    def on_assembly(self, *tokens: str) -> Assembly:
        return Assembly(unquote(tokens[-2]), unquote(tokens[-1]), list(tokens[:-2]))

    def on_bundle(self, tag: str, operands: list[Operand] | None) -> Bundle:
        return Bundle(unquote(tag), operands or [])

    def on_plain_call(self, tail: str | None, flags: Any, parts: list[Any]) -> Call:
        return self._call(llvm.CALL, tail or "", flags_of(flags), parts)

    def on_invoke(self, parts: list[Any], normal: BasicBlock, unwind: BasicBlock) -> Call:
        call = self._call(llvm.INVOKE, "", (), parts)
        call.targets = [normal, unwind]
        return call

    def _call(self, definition: OpDefinition, tail: str, flags: Any, parts: list[Any]) -> Call:
        convention, returns, space, type_, target, arguments, attributes, bundles = parts
        result_attrs = NO_ENTRIES if returns is None else parameter_attrs(*returns)
        key: list[object] = [type_, convention, tail, flags, result_attrs]
        operands: list[Operand] = []
        for argument in arguments:
            if isinstance(argument, _Argument):
                operands.append(argument.operand)
                key.append(argument.operand.type)
                key.append(argument.attrs)
        if attributes is not None:
            key += attributes
        site = self._sites.get(tuple(key))
        if site is None:
            signature = _signature(type_, [operand.type for operand in operands])
            each = [argument.attrs for argument in arguments if isinstance(argument, _Argument)]
            site = self._sites[tuple(key)] = CallSite(
                signature, convention or "", tail, flags, each, result_attrs, attributes or []
            )
        pointer = self.code_pointer if space is None else self.pointer_in(space)
        callee = target if isinstance(target, Assembly) else self.typed(pointer, target, self.start)
        result: Type = parameter_of(site.type, "returnType")
        call = Call(definition, callee, operands, None if result is _VOID else result, site)
        call.bundles = bundles
        symbol = call.symbol()
        if symbol is not None and symbol.is_intrinsic and not symbol.kind:
            self.implied[symbol] = site.type
        return call


def _label_order(key: str) -> tuple[bool, int, str]:
    return (False, len(key), key) if key[1:].isdigit() else (True, 0, key)


def _signature(written: Type, arguments: list[Type]) -> Type:
    """The function type of a call, which gives either that or only its result."""
    if not is_a(written, types.FuncType):
        return types.FuncType(written, tuple(arguments), False)
    fixed = list(parameter_of(written, "params"))
    if (arguments[: len(fixed)] if parameter_of(written, "varArg") else arguments) != fixed:
        raise InvalidValue(f"the arguments do not match the type of the call, '{written}'")
    return written
