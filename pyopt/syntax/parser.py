"""The actions for operations and files, and `parse_source`, which reads a whole file."""

# pyopt: compiled
from __future__ import annotations

from typing import Final

from pyopt.ir.attributes import DenseArrayAttr, DictionaryAttr
from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS, Block, Region
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, nearest_name
from pyopt.ir.locations import FileLoc, Location, Source
from pyopt.ir.operations import NO_ATTRS, Operation
from pyopt.ir.slots import OPERAND_SEGMENTS, RESULT_SEGMENTS
from pyopt.ir.terms import Attribute, FunctionType, InvalidValue, Type
from pyopt.ir.verifier import verify
from pyopt.syntax import grammars
from pyopt.syntax.driver import Tables
from pyopt.syntax.literals import decode_hex
from pyopt.syntax.op_format import op_format
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.scanner import OperandRef, integer_of, unquote
from pyopt.syntax.state import OpState

_NO_SLOTS: Final[list[object]] = []
_OLD_SEGMENT_NAMES: Final = {
    "operand_segment_sizes": OPERAND_SEGMENTS,
    "result_segment_sizes": RESULT_SEGMENTS,
}
_REPETITIVE_RULES: Final = ("generic_op", "properties", "entry", "block_argument")
_tables: Final[list[Tables]] = []


class Parser(RegionParser):
    """Reads `source` from `start` to `end`. Custom syntax uses the public methods of its bases."""

    def __init__(self, context: Context, source: Source, start: int = 0, end: int = -1) -> None:
        if not _tables:
            _tables.append(Tables(grammars.MLIR, Parser, _REPETITIVE_RULES))
        super().__init__(_tables[0], context, source, start, end)
        context.sources[source.name] = source
        self.default_dialect = "builtin"
        self._definitions: dict[str, OpDefinition] = {}
        self._generic_op: OpDefinition | None = None
        self._checked_properties: dict[OpDefinition, dict[Attribute, dict[str, Attribute]]] = {}
        self._lone_attrs: dict[Attribute, dict[str, Attribute]] = {}
        self._origin = self.loc(start)
        self._section = ""
        self._resource_owner = ""

    # Operations.

    def on_result(self, name: str, count: str | None) -> OperandRef:
        """The `number` of the answer is how many results the name stands for."""
        if count is not None and integer_of(count) < 1:
            message = "expected named operation to have at least 1 result"
            raise self.error(message, self.offset(-1))
        return OperandRef(name, 1 if count is None else integer_of(count), self.start)

    def on_operation(
        self, names: list[OperandRef] | str | None, op: Operation, loc: Location | None
    ) -> None:
        if loc is not None:
            op.loc = loc
        self.scope.current_block().insert(op, None)
        if names is None:
            return
        if isinstance(names, str):
            if len(op.results) == 1:
                self.define(names, 0, self.start, op.results[0])
                return
            names = [OperandRef(names, 1, self.start)]
        named = 0
        for name in names:
            named += name.number
        if not op.results:
            raise InvalidValue("cannot name an operation with no results")
        if named != len(op.results):
            raise InvalidValue(
                f"operation defines {len(op.results)} results but was provided {named} to bind"
            )
        position = 0
        for name in names:
            for number in range(name.number):
                self.define(name.name, number, name.offset, op.results[position])
                position += 1

    def on_custom_op(self, name: str) -> Operation:
        offset = self.start
        definition = self._definitions.get(name)
        if definition is None or not definition.registered:
            definition = self._custom_definition(name)
        outer_dialect, self.default_dialect = self.default_dialect, definition.default_dialect
        self.custom_op = definition.name
        outer_offset, self.op_offset = self.op_offset, offset
        parse = definition.parse
        if parse is not None:
            state = OpState(definition, offset, self.source, _NO_SLOTS)
            parse(self, state)
        elif definition.format is not None:
            state = op_format(definition).parse(self, offset)
        else:
            raise self.fail("has no custom assembly form", offset)
        self.custom_op = ""
        self.op_offset = outer_offset
        self.default_dialect = outer_dialect
        op = Operation(
            definition,
            state.operands,
            state.types,
            self._shared(state.attrs),
            state.given_successors,
            state.given_regions,
            self._origin,
        )
        op.offset = offset
        return op

    def _shared(self, attrs: dict[str, Attribute]) -> dict[str, Attribute]:
        """A dict is larger than its op, and the same constant or predicate recurs often."""
        if len(attrs) == 1:
            for name, value in attrs.items():
                shared = self._lone_attrs.setdefault(value, attrs)
                if name in shared:
                    return shared
        return attrs or NO_ATTRS

    def _definition(self, name: str) -> OpDefinition:
        found = self._definitions.get(name)
        if found is None:
            found = self._definitions[name] = self.context.definition(name)
        return found

    def _custom_definition(self, name: str) -> OpDefinition:
        full = name if "." in name else f"{self.default_dialect}.{name}"
        definition = self._definition(full)
        if definition.registered:
            return definition
        raise self._unknown_custom_op(name, definition)

    def _unknown_custom_op(self, name: str, definition: OpDefinition) -> DiagnosticError:
        tried = "" if definition.name == name else f"(tried '{definition.name}' as well)"
        dialect = definition.dialect
        if dialect is not None:
            error = self.error(f"custom op '{name}' is unknown {tried}".rstrip(), self.start)
            near = nearest_name(definition.short_name, list(dialect.ops))
            return error if near is None else error.hint(f"did you mean '{dialect.name}.{near}'?")
        message = f"Dialect `{definition.dialect_name}' not found for custom op '{name}' {tried}"
        return (
            self.error(message, self.start)
            .hint("pyopt has these dialects: " + ", ".join(self.context.dialect_names()))
            .hint(
                "to read the ops of another, print the file with 'mlir-opt "
                "--mlir-print-op-generic', and give pyopt --allow-unregistered-dialect"
            )
        )

    def on_op_name(self, token: str) -> OpDefinition:
        definition = self._definitions.get(token)
        if definition is None:
            definition = self._definitions[token] = self._generic_definition(token)
        self._generic_op = definition
        return definition

    def _generic_definition(self, token: str) -> OpDefinition:
        name = unquote(token)
        if not name:
            raise InvalidValue("empty operation name is invalid")
        if "\0" in name:
            raise InvalidValue("null character not allowed in operation name")
        definition = self._definition(name)
        if definition.dialect is None and not self.context.allow_unregistered:
            raise self.error(
                "operation being parsed with an unregistered dialect. If this is intended, "
                "please use -allow-unregistered-dialect with the MLIR tool used"
            )
        return definition

    def on_successors_open(self) -> None:
        definition = self._generic_op
        if definition is not None and definition.registered and not definition.is_terminator:
            raise InvalidValue("successors in non-terminator")

    def on_successors(self, _: None, *blocks: Block) -> list[Block]:
        return list(blocks)

    def on_properties(self, attribute: Attribute) -> Attribute:
        return attribute

    def on_generic_op(
        self,
        definition: OpDefinition,
        refs: list[OperandRef],
        successors: list[Block] | None,
        properties: Attribute | None,
        regions: list[Region] | None,
        dictionary: DictionaryAttr | None,
        type_: Type,
    ) -> Operation:
        if not isinstance(type_, FunctionType):
            raise self.error("expected function type", self.offset(-1))
        if len(refs) != len(type_.inputs):
            raise self.error(
                f"expected {len(refs)} operand type{'' if len(refs) == 1 else 's'} "
                f"but had {len(type_.inputs)}",
                self.offset(-1),
            )
        operands = self.resolve_all(refs, list(type_.inputs))
        attrs = NO_ATTRS if dictionary is None else dictionary.entries
        if definition.registered:
            if attrs:
                attrs = self.check_inherent(definition, attrs, self.start)
            if properties is not None:
                given = self._properties(definition, properties)
                attrs = {**attrs, **given} if attrs else given
        op = Operation(
            definition,
            operands,
            list(type_.results),
            attrs,
            successors or NO_BLOCKS,
            regions or NO_REGIONS,
            self._origin,
        )
        op.offset = self.start
        if not definition.registered:
            op.properties = properties
        return op

    def _properties(self, definition: OpDefinition, given: Attribute) -> dict[str, Attribute]:
        checked = self._checked_properties.get(definition)
        if checked is None:
            checked = self._checked_properties[definition] = {}
        found = checked.get(given)
        if found is None:
            found = checked[given] = self._check_properties(definition, given)
        return found

    def _check_properties(self, definition: OpDefinition, given: Attribute) -> dict[str, Attribute]:
        invalid = f"invalid properties {given} for op {definition.name}: "
        if not definition.inherent:
            raise InvalidValue(invalid + "this operation does not support properties")
        if not isinstance(given, DictionaryAttr):
            raise InvalidValue(invalid + "expected DictionaryAttr to set properties")
        attrs: dict[str, Attribute] = {}
        for written, value in given.entries.items():
            name = _OLD_SEGMENT_NAMES.get(written, written)
            slot = definition.slots.get(name)
            if name not in definition.inherent:
                message = f"'{definition.name}' op has no property '{name}': it is dropped"
                self.context.emit(Diagnostic("warning", self.loc(self.start), message))
                continue
            if slot is not None and slot.constraint.normalize is not None:
                value = slot.constraint.normalize(value)
            if slot is None:
                groups = definition.operands if name == OPERAND_SEGMENTS else definition.results
                if isinstance(value, DenseArrayAttr) and len(value.values) != len(groups):
                    raise InvalidValue(
                        f"{invalid}size mismatch in attribute conversion: "
                        f"{len(value.values)} vs {len(groups)}"
                    )
            elif slot.constraint.storage is not None and not slot.constraint.storage(value):
                raise InvalidValue(
                    f"{invalid}Invalid attribute `{name}` in property conversion: {value}"
                )
            attrs[name] = value
        return attrs

    # Aliases.

    def _alias_name(self, name: str, noun: str, defined: bool) -> str:
        if defined:
            raise InvalidValue(f"redefinition of {noun} alias id '{name[1:]}'")
        if "." in name or name[-1] == "<":
            raise InvalidValue(f"{noun} names with a '.' are reserved for dialect-defined names")
        return name

    def on_attribute_alias_name(self, name: str) -> str:
        return self._alias_name(name, "attribute", name in self.attribute_aliases)

    def on_type_alias_name(self, name: str) -> str:
        return self._alias_name(name, "type", name in self.type_aliases)

    def on_attribute_alias(self, name: str, value: Attribute) -> None:
        self.attribute_aliases[name] = value

    def on_type_alias(self, name: str, value: Type) -> None:
        self.type_aliases[name] = value

    # The `{-# ... #-}` section.

    def on_metadata_key(self, key: str) -> None:
        if self.at(":") and key not in ("dialect_resources", "external_resources"):
            raise InvalidValue(f"unknown key '{key}' in file metadata dictionary")
        self._section = key

    def on_resource_owner(self, name: str) -> None:
        is_dialect = self._section == "dialect_resources"
        if self.at(":") and is_dialect and self.context.dialect(name) is None:
            raise InvalidValue(f"dialect '{name}' is unknown")
        self._resource_owner = name

    def on_resource(self, key: str, token: str) -> None:
        owner = self._resource_owner
        external = self._section == "external_resources"
        if not external and owner not in ("builtin", "test"):
            raise InvalidValue(f"unknown 'resource' key '{key}' for dialect '{owner}'")
        self.start = self.offset(-1)
        if not external or token.startswith('"0x'):
            data = decode_hex(token)
            problem = f"expected hex string blob for key '{key}'"
            if data is None:
                raise InvalidValue(problem)
            alignment = int.from_bytes(data[:4], "little")
            if len(data) < 4:
                raise InvalidValue(f"{problem} to encode alignment in first 4 bytes")
            if alignment & alignment - 1:
                raise InvalidValue(
                    f"{problem} to encode alignment in first 4 bytes, "
                    f"but got non-power-of-2 value: {alignment}"
                )
            token = f'"0x{data.hex().upper()}"'
            if not external and owner == "builtin":
                self.resource(key).alignment = alignment
                self.resource(key).data = data[4:]
        elif token[0].isdigit():
            raise InvalidValue(f"expected string value for key '{key}'")
        if external:
            self.context.external_resources.setdefault(owner, {})[key] = token

    # Files.

    def file(self) -> Region:
        """All the ops of the text, in a region of their own."""
        self.scope.current_block()
        self.phrase("file")
        if self.here() < self.end:
            raise self.wrong_token("expected operation name in quotes")
        if self.awaited:
            offsets = [value.offset for value in self.awaited]
            raise self.undefined(offsets, "use of undeclared SSA value name")
        for forward in self.forward_locations:
            self.bind_location(forward)
        return self.close_scope()


def parse_source(
    context: Context, source: Source, start: int = 0, end: int = -1, *, implicit_module: bool = True
) -> Operation:
    """Parse and verify a file, or the part of it from `start` to `end`."""
    region = Parser(context, source, start, end).file()
    loc: Location = source.locate(start) if start else FileLoc.get(source.name, 0, 0)
    definition = context.definition("builtin.module")
    module = Operation(definition, [], [], NO_ATTRS, NO_BLOCKS, [region], loc)
    verify(module, context)
    block = region.entry
    only = block.first if block.first is block.last else None
    if implicit_module and (only is None or only.definition is not definition):
        return module
    if only is None:
        message = f"source must contain a single top-level operation, found: {len(block.ops)}"
        raise DiagnosticError(Diagnostic("error", loc, message))
    only.detach()
    return only
