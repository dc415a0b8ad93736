"""Lowers functions, calls and returns to LLVM's.

    func.func @f(%m: memref<f32>) -> (i1, i1)
      =>  llvm.func @f(%allocated: ptr, %aligned: ptr, %offset: i64) -> struct<(i1, i1)>

A memref is passed as the fields of its descriptor, or as one pointer under the bare-pointer
convention, which needs a static type. Several results are returned as one struct. Only a
function's entry block is converted: the others go with the branches to them.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Sized

from pyopt.conversion import CannotConvert, Operands, PatternSet
from pyopt.declare.functions import attribute_dicts, pack_attribute_dicts
from pyopt.dialects.func import ops as func
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.attributes import LinkageAttr, MemoryEffectsAttr
from pyopt.ir.attributes import TypeAttr, true, unit
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import BaseMemRefType, MemRefType, UnrankedMemRefType
from pyopt.ir.signatures import have_types
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.values import Value
from pyopt.ir.verifier import verify_function_header
from pyopt.passes._conversion_options import INDEX_BITWIDTH
from pyopt.passes.to_llvm import _descriptors as descriptors
from pyopt.passes.to_llvm._c_interface import add_c_interface, inherited_attributes
from pyopt.passes.to_llvm._driver import lower_to_llvm
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.passes.to_llvm._types import fits_bare_pointer
from pyopt.pipeline.passes import Option, PassRun, define_pass

_TYPED_ATTRIBUTES = ("llvm.byval", "llvm.byref", "llvm.sret", "llvm.inalloca")

patterns = PatternSet()


def _is_bare(rewriter: Lowering, function: Operation | None) -> bool:
    return rewriter.types.bare_pointers or function is not None and "llvm.bareptr" in function.attrs


def _converted_attributes(rewriter: Lowering, attrs: dict[str, Attribute]) -> dict[str, Attribute]:
    return {
        name: TypeAttr.get(rewriter.convert(value.value))
        if name in _TYPED_ATTRIBUTES and isinstance(value, TypeAttr)
        else value
        for name, value in attrs.items()
    }


def _spread(dicts: list[dict[str, Attribute]], groups: Sequence[Sized]) -> Attribute | None:
    """The `arg_attrs` once each argument is a group. Those of a memref suit none of its fields."""
    spread: list[dict[str, Attribute]] = []
    for attrs, group in zip(dicts, groups, strict=True):
        spread += [attrs] if len(group) == 1 else [{}] * len(group)
    return pack_attribute_dicts(spread)


def _pointee(attrs: dict[str, Attribute], types: list[Type]) -> Type | None:
    """The type of an argument that is to be passed in memory, and is no pointer yet."""
    given = attrs.get("llvm.byval", attrs.get("llvm.byref"))
    is_value = len(types) == 1 and not llvm_types.PointerType.is_instance(types[0])
    return given.value if is_value and isinstance(given, TypeAttr) else None


def _own_attributes(rewriter: Lowering, op: Operation) -> dict[str, Attribute]:
    """The inherent attributes of `llvm.func` that discardable ones ask for."""
    linkage, readnone = op.attrs.get("llvm.linkage"), op.attrs.get("llvm.readnone")
    if linkage is not None and not LinkageAttr.is_instance(linkage):
        raise rewriter.complain(op, "Contains llvm.linkage attribute not of type LLVM::LinkageAttr")
    if readnone not in (None, unit):
        raise rewriter.complain(op, "Contains llvm.readnone attribute not of type UnitAttr")
    attrs = {
        "linkage": linkage,
        "memory_effects": MemoryEffectsAttr(0, 0, 0, 0, 0, 0) if readnone else None,
        "res_attrs": op["res_attrs"] if len(op["function_type"].value.results) == 1 else None,
    }
    return {name: value for name, value in attrs.items() if value is not None}


@patterns.on(func.FUNC)
def lower_function(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    signature, bare = op["function_type"].value, _is_bare(rewriter, op)
    plan = [rewriter.types.argument(type_, bare) for type_ in signature.inputs]
    result = rewriter.types.results(signature.results, bare)
    for block in op.regions[0].blocks:
        last = block.terminator
        if last.definition is llvm.RETURN and rewriter.types.pack(last.operand_types) is not result:
            raise CannotConvert(f"an 'llvm.return' in it does not give '{result}'")
    dicts = attribute_dicts(op, "arg_attrs", len(plan))
    dicts = [_converted_attributes(rewriter, attrs) for attrs in dicts]
    pointees = list(map(_pointee, dicts, plan))
    plan = [[llvm_types.ptr] if held else types for held, types in zip(pointees, plan, strict=True)]
    params = tuple(type_ for types in plan for type_ in types)
    is_variadic = op.attrs.get("func.varargs") is true
    has_c_interface = not bare and op.attrs.get("llvm.emit_c_interface") is unit
    if is_variadic and has_c_interface:
        raise rewriter.complain(op, "C interface for variadic functions is not supported yet.")
    attrs = {
        **inherited_attributes(op),
        **_own_attributes(rewriter, op),
        "sym_name": op["sym_name"],
        "function_type": TypeAttr.get(llvm_types.FuncType(result, params, is_variadic)),
        "arg_attrs": _spread(dicts, plan),
    }
    function = rewriter.create(llvm.FUNC, (), (), attrs)
    rewriter.register(function)
    rewriter.inline_region(op.regions[0], function.regions[0])
    if not function.regions[0].is_empty:
        arguments = rewriter.convert_block(function.body, plan)
        rewriter.move_to_start(function.body)
        for held, group in zip(pointees, arguments, strict=True):
            if held is not None:
                rewriter.loc = group[0].loc
                rewriter.replace_uses(group[0], rewriter.load(held, group[0]))
    if has_c_interface:
        add_c_interface(rewriter, op, function)
    # The user's `llvm.` attributes may not suit the lowered function.
    verify_function_header(function, rewriter.context)
    rewriter.erase(op)


@patterns.on(func.CONSTANT)
def lower_constant(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    rewriter.function(op, op["value"].root)
    attrs = {**op.attrs, "value": None, "global_name": op["value"]}
    rewriter.replace_with(op, llvm.ADDRESSOF, (), [rewriter.convert(op.result)], attrs)


def _passed(rewriter: Lowering, type_: Type, value: Value, bare: bool) -> list[Value]:
    if not isinstance(type_, BaseMemRefType):
        return [value]
    if bare:
        return [rewriter.extract(value, descriptors.ALIGNED)]
    return descriptors.unpack(rewriter, type_, value)


def _received(rewriter: Lowering, call: Operation, type_: Type, value: Value, bare: bool) -> Value:
    if bare and isinstance(type_, MemRefType):
        return descriptors.from_static_shape(rewriter, type_, value, value)
    if isinstance(type_, UnrankedMemRefType):
        return descriptors.move_unranked(rewriter, call, type_, value, to_heap=False)
    return value


def _has_unranked(op: Operation) -> bool:
    return any(isinstance(type_, UnrankedMemRefType) for type_ in op.operand_types)


def _call_attributes(
    rewriter: Lowering, op: Operation, callee: Operation | None, groups: list[list[Value]]
) -> Mapping[str, Attribute | None]:
    changed: dict[str, Attribute | None] = {}
    if callee is not None and callee["function_type"].value["varArg"]:
        changed["var_callee_type"] = callee["function_type"]
    if "arg_attrs" in op.attrs:
        groups = groups[op.definition is func.CALL_INDIRECT :]
        # Nothing verifies that a call has one dictionary for each argument.
        dicts = [*attribute_dicts(op, "arg_attrs", 0), *[{}] * len(groups)][: len(groups)]
        changed["arg_attrs"] = _spread([_converted_attributes(rewriter, d) for d in dicts], groups)
    if "res_attrs" in op.attrs and len(op.results) != 1:
        changed["res_attrs"] = None
    return {**op.attrs, **changed} if changed else op.attrs


@patterns.on(func.CALL, func.CALL_INDIRECT)
def lower_call(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    callee = rewriter.function(op, op["callee"].root) if op.definition is func.CALL else None
    bare = _is_bare(rewriter, callee)
    result = rewriter.types.results(op.result_types, bare)
    if bare and _has_unranked(op):
        return "a bare pointer cannot stand for an unranked memref"
    groups = [
        _passed(rewriter, type_, value, bare)
        for type_, value in zip(op.operand_types, operands.values, strict=True)
    ]
    arguments = [piece for group in groups for piece in group]
    if callee is not None and not have_types(arguments, [*callee["function_type"].value["params"]]):
        raise op.error(
            "cannot be lowered: the callee takes in memory what is passed as a value"
        ).hint(
            "'llvm.byval' and 'llvm.byref' need a pointer argument if the function is called here"
        )
    types = [result] if op.results else []
    attrs = _call_attributes(rewriter, op, callee, groups)
    values = rewriter.create(llvm.CALL, [arguments, []], types, attrs).results
    if len(op.results) > 1:
        values = [rewriter.extract(values[0], result.index) for result in op.results]
    pairs = zip(op.result_types, values, strict=True)
    rewriter.replace(op, [_received(rewriter, op, type_, value, bare) for type_, value in pairs])
    return None


@patterns.on(func.RETURN)
def lower_return(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    function = op.parent
    bare = _is_bare(rewriter, function if function and function.definition is llvm.FUNC else None)
    if bare and _has_unranked(op):
        return "a bare pointer cannot stand for an unranked memref"
    values = []
    for type_, value in zip(op.operand_types, operands.values, strict=True):
        if bare and fits_bare_pointer(type_):
            value = rewriter.extract(value, descriptors.ALLOCATED)
        elif isinstance(type_, UnrankedMemRefType):
            value = descriptors.move_unranked(rewriter, op, type_, value, to_heap=True)
        values.append(value)
    if len(values) > 1:
        values = [rewriter.aggregate(rewriter.types.results(op.operand_types, bare), values)]
    rewriter.replace_with(op, llvm.RETURN, values, (), op.attrs)
    return None


@define_pass(
    "convert-func-to-llvm",
    "Lower the func dialect to LLVM",
    options=[
        INDEX_BITWIDTH,
        Option("use-bare-ptr-memref-call-conv", False, "Pass each memref as one pointer"),
    ],
    anchor="builtin.module",
)
def convert_func_to_llvm(op: Operation, run: PassRun) -> None:
    lower_to_llvm(op, run, "convert-func-to-llvm", patterns, use_layout=True)
