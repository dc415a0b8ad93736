"""Tables from names or types to attributes, which describe a data layout or a target."""

from __future__ import annotations

from collections.abc import Callable

from pyopt.declare.attributes import AnyAttr
from pyopt.declare.terms import AttrDef, BoolParam, IntegerParam, list_of
from pyopt.ir.constraint import Constraint
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.terms import Attribute, InvalidValue, Type, Writer, quote
from pyopt.syntax.region_parser import RegionParser

dialect = Dialect("dlti", "Data layouts and descriptions of targets")

Key = str | Type


def _optional_key(parser: RegionParser) -> Key | None:
    return parser.type() if parser.at_type() else parser.optional_string()


def _parse_key(parser: RegionParser) -> Key:
    key = _optional_key(parser)
    if key is None:
        raise parser.fail("expected a type or a quoted string")
    return key


def _print_key(out: Writer, key: Key) -> None:
    if isinstance(key, str):
        out.write(quote(key))
    else:
        out.term(key)


EntryAttr = AttrDef(
    dialect,
    "dl_entry",
    "a key and its value",
    {"key": Constraint("type or string", parse=_parse_key, print=_print_key), "value": AnyAttr},
    format="`<` $key `,` $value `>`",
)


def _parse_entry(parser: RegionParser) -> Attribute:
    key = _optional_key(parser)
    if key is not None:
        parser.expect("=")
        return EntryAttr(key, parser.attribute())
    offset = parser.here()
    entry = parser.attribute()
    if not EntryAttr.is_instance(entry):
        raise parser.fail("invalid kind of attribute specified", offset)
    return entry


def _print_entry(out: Writer, entry: DialectAttr) -> None:
    _print_key(out, entry["key"])
    out.write(" = ")
    out.term(entry["value"])


_Entry = Constraint("entry", EntryAttr.is_instance, parse=_parse_entry, print=_print_entry)


def _verify_keys(table: DialectAttr, repeated: str = "DLTI key") -> None:
    seen: set[Key] = set()
    for entry in table["entries"]:
        key = entry["key"]
        if key == "":
            raise InvalidValue("empty string as DLTI key is not allowed")
        if key in seen:
            raise InvalidValue(
                f"repeated {repeated}: {quote(key) if isinstance(key, str) else key}"
            )
        seen.add(key)


def _table(
    mnemonic: str, summary: str, verify: Callable[[DialectAttr], None] = _verify_keys
) -> AttrDef:
    params = {"entries": list_of(_Entry, "<")}
    return AttrDef(dialect, mnemonic, summary, params, format="`` $entries", verify=verify)


def entries(table: DialectAttr) -> dict[Key, Attribute]:
    return dict(entry.params for entry in table["entries"])


def _verify_filled(table: DialectAttr) -> None:
    if not table["entries"]:
        raise InvalidValue("no DLTI entries provided")


def _verify_device(device: DialectAttr) -> None:
    _verify_filled(device)
    if not all(isinstance(key, str) for key in entries(device)):
        raise InvalidValue("type as DLTI key is not allowed")
    _verify_keys(device)


def _verify_system(system: DialectAttr) -> None:
    _verify_filled(system)
    for key, device in entries(system).items():
        if not isinstance(key, str):
            raise InvalidValue("non-string key of DLTI system spec")
        if not DeviceSpecAttr.is_instance(device):
            raise InvalidValue(f"value associated with key {quote(key)} is not a DLTI device spec")
    _verify_keys(system, "device ID in dlti.target_system_spec")


MapAttr = _table("map", "any facts about a target")
SpecAttr = _table("dl_spec", "the sizes and alignments of types")
DeviceSpecAttr = _table("target_device_spec", "the properties of a device", _verify_device)
SystemSpecAttr = _table("target_system_spec", "the devices of a system", _verify_system)

FunctionPointerAlignmentAttr = AttrDef(
    dialect,
    "function_pointer_alignment",
    "the alignment of the addresses of functions",
    {"alignment": IntegerParam, "function_dependent": BoolParam},
    format="`<` $alignment `,` `function_dependent` `=` $function_dependent `>`",
)


def _verify_attribute(op: Operation, name: str, value: Attribute) -> None:
    definition = next((d for d in (MapAttr, SpecAttr, SystemSpecAttr) if d.name == name), None)
    if definition is None:
        raise op.plain_error(f"attribute '{name}' not supported by dialect")
    if not definition.is_instance(value):
        raise op.plain_error(f"'{name}' is expected to be a #{name} attribute")
    if definition is SpecAttr and op.name == "builtin.module":
        from pyopt.dialects.dlti.validation import verify_layout

        verify_layout(op)


dialect.verify_attribute = _verify_attribute
