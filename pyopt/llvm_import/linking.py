"""Moves the contents of an imported module into another module."""

from __future__ import annotations

from typing import Any

from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.enums import Linkage
from pyopt.ir.attributes import ArrayAttr, StringAttr
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import SymbolTables, symbol_name
from pyopt.llvm_import.layout import Layout

_TYPE_NAMES = ("function_type", "global_type", "alias_type", "i_func_type")
_LOCAL = (Linkage["private"], Linkage["internal"])


def _is_declaration(op: Operation) -> bool:
    is_object = op.definition in (llvm.FUNC, llvm.GLOBAL)
    return is_object and op.regions[0].is_empty and "value" not in op.attrs


def _mismatch(old: Operation, new: Operation) -> str:
    """Why two ops of one name are not one symbol, or ""."""
    if old.definition.dialect is not new.definition.dialect:
        return f"it is a '{old.name}' here; convert it to the llvm dialect first"
    if old.definition is new.definition is llvm.COMDAT:
        return ""
    if new.definition is llvm.COMDAT_SELECTOR:
        return "" if old.attrs == new.attrs else "the two comdats select in different ways"
    if not (_is_declaration(old) or _is_declaration(new)):
        return "both modules define it"
    ours, theirs = ([op.attrs[n] for n in _TYPE_NAMES if n in op.attrs] for op in (old, new))
    if ours != theirs:
        return f"its type is '{''.join(map(str, ours))}' here and '{theirs[0]}' there"
    for name in ("CConv", "addr_space", "thread_local_"):
        if old.definition is new.definition and old.attrs.get(name) is not new.attrs.get(name):
            return f"the two differ in '{name}'"
    is_local = any(op["linkage"]["value"] in _LOCAL for op in (old, new))
    return "its definition is local to one module" if is_local else ""


def _pairs(target: Operation, library: Operation, name: str) -> list[tuple[Operation, Operation]]:
    """The symbols that both tables have, at any depth. Raises if any two of them clash."""
    known = SymbolTables().table(target)
    pairs, errors = [], []
    for new in library.body.ops:
        old = known.get(symbol_name(new) or "")
        if old is None:
            continue
        if reason := _mismatch(old, new):
            message = f"symbol '{symbol_name(new)}' clashes with the one in '{name}': {reason}"
            errors += old.plain_error(message).diagnostics
        elif new.definition is llvm.COMDAT:
            pairs += _pairs(old, new, name)
        pairs.append((old, new))
    if errors:
        raise DiagnosticError(*errors)
    return pairs


def link(context: Context, target: Operation, library: Operation, name: str) -> None:
    """A definition takes the place of its declaration. A clash leaves `target` as it was."""
    for old, new in _pairs(target, library, name):
        if new.definition is llvm.COMDAT:
            for selector in new.body.ops:
                old.body.append(selector)
        elif _is_declaration(old) and not _is_declaration(new):
            target.body.insert(new, old)
            old.erase()
            continue
        new.erase()
    tables = [op for op in target.body.ops if op.definition is llvm.MODULE_FLAGS]
    for op in library.body.ops:
        if op.definition is llvm.MODULE_FLAGS and tables:
            keys = {flag["key"] for table in tables for flag in table["flags"].values}
            added = [flag for flag in op["flags"].values if flag["key"] not in keys]
            tables[0].set_attr("flags", ArrayAttr.get([*tables[0]["flags"].values, *added]))
        else:
            target.body.append(op)
    _merge_attrs(context, target, library, name)


def _merge_attrs(context: Context, target: Operation, library: Operation, name: str) -> None:
    unset = {"dlti.dl_spec": Layout("").spec(), "llvm.target_triple": StringAttr.get("")}
    for key, default in unset.items():
        ours, theirs = target.attrs.get(key, default), library.attrs[key]
        if theirs not in (default, ours):
            if ours is default:
                target.set_attr(key, theirs)
            else:
                message = f"'{name}' has a different '{key}'; that of this module is kept"
                context.emit(Diagnostic("warning", target.loc, message))
    for key in ("llvm.module_asm", "llvm.dependent_libraries"):
        lists: list[Any] = [op.attrs.get(key) for op in (target, library)]
        joined = [item for each in lists if isinstance(each, ArrayAttr) for item in each.values]
        if joined:
            target.set_attr(key, ArrayAttr.get(joined))
