"""The named metadata of a module: its flags, linker options and identification."""

from __future__ import annotations

import re
from typing import Any

from pyopt.dialects.llvm import enums, metadata
from pyopt.dialects.llvm import ops as llvm
from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, StringAttr, SymbolRefAttr
from pyopt.ir.builder import Builder
from pyopt.ir.context import Context
from pyopt.ir.terms import Attribute, InvalidValue
from pyopt.ir.types import f64, i32
from pyopt.llvm_import.model import SCALAR, Constant, Module, Node, addressed, integer_of, items_of

_ERROR, _MAX, _MIN = (enums.ModFlagBehavior[name] for name in ("error", "max", "min"))
# LLVM gives some flags a newer way to merge as it reads them.
_UPGRADES = {
    ("PIC Level", _ERROR): _MIN,
    ("PIC Level", _MAX): _MIN,
    ("PIE Level", _ERROR): _MAX,
    ("branch-target-enforcement", _ERROR): _MIN,
    **{(f"sign-return-address{end}", _ERROR): _MIN for end in ("", "-all", "-with-bkey")},
}


def debug_info_version(module: Module) -> int:
    for flag in module.named_metadata.get("llvm.module.flags", []):
        if flag.items[1:2] == ["Debug Info Version"]:
            return integer_of(flag.items[-1]) or 0
    return 0


def _strings(items: list[object]) -> ArrayAttr:
    return ArrayAttr.get(StringAttr.get(item) for item in items if isinstance(item, str))


def module_attrs(module: Module) -> dict[str, Attribute]:
    attrs = {
        "dlti.dl_spec": module.layout.spec(),
        "llvm.target_triple": StringAttr.get(module.triple),
        "llvm.module_asm": _strings(list(module.assembly)),
    }

    def texts(name: str) -> ArrayAttr:
        nodes = module.named_metadata.get(name, [])
        return _strings([node.items[0] for node in nodes if len(node.items) == 1])

    if texts("llvm.dependent-libraries").values:
        attrs["llvm.dependent_libraries"] = texts("llvm.dependent-libraries")
    for name in ("llvm.ident", "llvm.commandline"):
        if len(module.named_metadata.get(name, [])) == len(texts(name).values) == 1:
            attrs[name] = texts(name).values[0]
    return attrs


def add_module_metadata(context: Context, module: Module, builder: Builder) -> None:
    for node in module.named_metadata.get("llvm.linker.options", []):
        builder.create(llvm.LINKER_OPTIONS, attrs={"options": _strings(node.items)})
    flags = []
    for node in module.named_metadata.get("llvm.module.flags", []):
        behavior, key, value = node.items if len(node.items) == 3 else (None, None, None)
        number = integer_of(behavior) or 0
        if not isinstance(key, str) or not enums.ModFlagBehavior.is_valid(number):
            raise module.error("a module flag is a behavior, a string and a value", node.offset)
        try:
            number = _UPGRADES.get((key, number), number)
            flags.append(metadata.ModuleFlagAttr(number, key, _flag_value(module, key, value)))
        except InvalidValue:
            message = f"unsupported module flag value for key '{key}'"
            context.emit(module.warning(message, node.offset))
    if flags:
        builder.create(llvm.MODULE_FLAGS, attrs={"flags": ArrayAttr.get(flags)})


def _flag_value(module: Module, key: str, value: object) -> Attribute | None:
    number = integer_of(value)
    if number is not None:
        return IntegerAttr.get(number, i32)
    if isinstance(value, str):
        return StringAttr.get(value)
    if key == "CG Profile":
        return ArrayAttr.get(_call_count(module, *_triple(entry)) for entry in items_of(value))
    return _profile_summary(items_of(value)) if key == "ProfileSummary" else None


def _triple(entry: object) -> list[object]:
    if len(items_of(entry)) != 3:
        raise InvalidValue
    return items_of(entry)


def _call_count(module: Module, caller: object, callee: object, count: object) -> Attribute:
    names = [
        end and SymbolRefAttr.get(module.name_of(end)) for end in map(addressed, (caller, callee))
    ]
    return metadata.CGProfileEntryAttr(*names, integer_of(count))


def _profile_summary(entries: list[object]) -> Attribute:
    params: dict[str, Any] = {}
    for entry in map(items_of, entries):
        key, value = entry if len(entry) == 2 else ("", None)
        name = re.sub("(?<=.)(?=[A-Z])", "_", str(key)).lower().removeprefix("profile_")
        if name not in metadata.ProfileSummaryAttr.positions:
            raise InvalidValue
        if isinstance(value, str):
            params[name] = enums.ProfileSummaryFormatKind.cases.get(value)
        elif isinstance(value, Node):
            rows = [map(integer_of, _triple(row)) for row in value.items]
            params[name] = tuple(metadata.ProfileSummaryDetailedAttr(*row) for row in rows)
        elif isinstance(value, Constant) and value.kind == SCALAR and value.type is f64:
            assert isinstance(value.payload, int)
            params[name] = FloatAttr.from_bits(value.payload, f64)
        else:
            params[name] = integer_of(value)
    return metadata.ProfileSummaryAttr(**params)
