"""The `_mlir_ciface_` functions, which take memrefs by pointer so that C can call or define them.

A result that is a struct is written through an extra first parameter.
"""

from __future__ import annotations

from pyopt.declare.functions import attribute_dicts, pack_attribute_dicts
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.attributes import LinkageAttr
from pyopt.dialects.llvm.enums import Linkage
from pyopt.ir.attributes import StringAttr, TypeAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import BaseMemRefType
from pyopt.ir.symbols import visibility
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.values import Value
from pyopt.ir.verifier import verify_function_header
from pyopt.passes.to_llvm import _descriptors as descriptors
from pyopt.passes.to_llvm._lowering import Lowering

_CONSUMED = ("llvm.linkage", "llvm.readnone", "func.varargs")


def inherited_attributes(function: Operation) -> dict[str, Attribute | None]:
    """What each `llvm.func` that is made for a `func.func` takes over from it."""
    attrs: dict[str, Attribute | None] = {
        name: value
        for name, value in function.attrs.items()
        if name not in function.definition.inherent and name not in _CONSUMED
    }
    if visibility(function) != "public":
        attrs["sym_visibility"] = function["sym_visibility"]
    return attrs


def add_c_interface(rewriter: Lowering, original: Operation, lowered: Operation) -> None:
    """A defined function gets a wrapper that calls it, and a declared one a body that calls C."""
    signature = original["function_type"].value
    result = rewriter.types.results(signature.results, False)
    params = [
        llvm_types.ptr if isinstance(type_, BaseMemRefType) else rewriter.convert(type_)
        for type_ in signature.inputs
    ]
    attrs = inherited_attributes(original)
    dicts = attribute_dicts(original, "arg_attrs", len(params))
    in_memory = result if llvm_types.StructType.is_instance(result) else None
    if in_memory is None:
        attrs["res_attrs"] = original["res_attrs"]
    else:
        result, params, dicts = llvm_types.void, [llvm_types.ptr, *params], [{}, *dicts]
    attrs["arg_attrs"] = pack_attribute_dicts(dicts)
    name = "_mlir_ciface_" + original["sym_name"].value
    if (clash := rewriter.symbol(original, name)) is not None:
        raise original.plain_error(f"redefinition of symbol named '{name}'").note(
            "see existing symbol definition here", clash.loc
        )
    attrs["sym_name"] = StringAttr.get(name)
    attrs["function_type"] = TypeAttr.get(llvm_types.FuncType(result, tuple(params), False))
    rewriter.start_at(original)
    wrapper = rewriter.create(llvm.FUNC, (), (), attrs)
    if lowered.regions[0].is_empty:
        rewriter.set_attr(lowered, "linkage", LinkageAttr(Linkage["private"]))
        results = _call_c(rewriter, signature.inputs, lowered, wrapper, in_memory)
    else:
        results = _call_from_c(rewriter, signature.inputs, lowered, wrapper, in_memory)
    rewriter.create(llvm.RETURN, results)
    verify_function_header(wrapper, rewriter.context)


def _enter(rewriter: Lowering, function: Operation) -> list[Value]:
    params = function["function_type"].value["params"]
    return list(rewriter.create_block(function.regions[0], params).arguments)


def _call_from_c(
    rewriter: Lowering,
    inputs: tuple[Type, ...],
    lowered: Operation,
    wrapper: Operation,
    in_memory: Type | None,
) -> list[Value]:
    given = _enter(rewriter, wrapper)
    arguments = []
    for type_, value in zip(inputs, given[1:] if in_memory else given, strict=True):
        if isinstance(type_, BaseMemRefType):
            descriptor = rewriter.load(rewriter.convert(type_), value)
            arguments += descriptors.unpack(rewriter, type_, descriptor)
        else:
            arguments.append(value)
    results = rewriter.call(lowered, arguments)
    if in_memory is None:
        return results
    rewriter.store(results[0], given[0])
    return []


def _call_c(
    rewriter: Lowering,
    inputs: tuple[Type, ...],
    lowered: Operation,
    wrapper: Operation,
    in_memory: Type | None,
) -> list[Value]:
    given = iter(_enter(rewriter, lowered))
    arguments = [rewriter.alloca(in_memory, rewriter.index(1))] if in_memory else []
    for type_ in inputs:
        if isinstance(type_, BaseMemRefType):
            fields = [next(given) for _ in rewriter.types.descriptor_fields(type_)]
            descriptor = descriptors.pack(rewriter, type_, fields)
            arguments.append(rewriter.alloca(descriptor.type, rewriter.index(1)))
            rewriter.store(descriptor, arguments[-1])
        else:
            arguments.append(next(given))
    results = rewriter.call(wrapper, arguments)
    return [rewriter.load(in_memory, arguments[0])] if in_memory else results
