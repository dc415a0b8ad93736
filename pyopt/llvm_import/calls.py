"""Decides which op a call becomes, and with which attributes."""

from __future__ import annotations

from functools import cache
from typing import Any

from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.attributes import TailCallKindAttr
from pyopt.dialects.llvm.intrinsics import Intrinsic, find_intrinsic
from pyopt.dialects.llvm.types import FuncType
from pyopt.ir.attributes import (
    ArrayAttr,
    DictionaryAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    scalar_attr,
    segment_sizes,
    unit,
)
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.terms import Attribute, InvalidValue
from pyopt.ir.types import i32
from pyopt.llvm_import import attributes
from pyopt.llvm_import.attachments import Attachments
from pyopt.llvm_import.attributes import FunctionAttributes, convention_attr, listed
from pyopt.llvm_import.instructions import flag_attrs
from pyopt.llvm_import.model import (
    NO_ENTRIES,
    SCALAR,
    Assembly,
    Call,
    CallPlan,
    CallSite,
    Constant,
    MetadataOperand,
    Module,
    Symbol,
    integer_of,
)

_Attrs = dict[str, Attribute | None]
_MODES = {
    "roundingmode": ("round.", enums.RoundingMode),
    "fpExceptionBehavior": ("fpexcept.", enums.FPExceptionBehavior),
}
# The argument whose `align` is the alignment of a masked access.
_ALIGNED = {"masked.load": 0, "masked.gather": 0, "masked.store": 1, "masked.scatter": 1}

intrinsic_op = cache(find_intrinsic)


def attributes_of(module: Module, attributes_: list[object]) -> FunctionAttributes:
    """LLVM takes a group that is not defined for an empty one."""
    groups = module.attribute_groups
    flat = [each for item in attributes_ for each in groups.get(str(item), [item])]
    return attributes.function_attributes(tuple(flat))


def _is_compatible(call: Any, callee: Any) -> bool:
    if call is callee or not FuncType.is_instance(callee):
        return call is callee
    given = call["params"][: len(callee["params"])] if callee["varArg"] else call["params"]
    return bool(call["returnType"] is callee["returnType"] and given == callee["params"])


def _present(attrs: _Attrs) -> dict[str, Attribute]:
    return {name: value for name, value in attrs.items() if value is not None}


def _signature_attrs(site: CallSite, positions: Any) -> _Attrs:
    arguments = [site.argument_attrs[position] for position in positions]
    return {"arg_attrs": listed(arguments), "res_attrs": listed([site.result_attrs])}


def _tail(site: CallSite) -> Attribute:
    return TailCallKindAttr(enums.TailCallKind[site.tail or "none"])


class Calls:
    def __init__(self, context: Context, module: Module, attachments: Attachments) -> None:
        self.context = context
        self.module = module
        self.attachments = attachments
        self._site_attrs = cache(self._make_site_attrs)
        self._effects = cache(lambda symbol: attributes_of(module, symbol.attributes).effects)

    def plan(self, call: Call) -> CallPlan:
        """A plan that `is_shared` holds for each call of that site and callee without bundles."""
        symbol = call.symbol()
        if isinstance(call.callee, Assembly):
            return self._assembly(call, call.callee)
        definition = None
        if symbol is not None and symbol.is_intrinsic and call.definition is llvm.CALL:
            definition = intrinsic_op(symbol.name) or llvm.CALL_INTRINSIC
        if symbol is None or definition is None:
            plan = self._ordinary(call, symbol)
        elif definition is llvm.CALL_INTRINSIC:
            attrs = _signature_attrs(call.site, range(len(call.operands)))
            attrs |= flag_attrs(definition, call.site.flags)
            attrs["intrin"] = StringAttr.get(symbol.name)
            plan = CallPlan(definition, _present(attrs), len(call.operands))
        else:
            plan = self._intrinsic(call, definition)
        self._add_sizes(call, plan)
        return plan

    def _add_sizes(self, call: Call, plan: CallPlan) -> None:
        if plan.definition is None or "op_bundle_sizes" not in plan.definition.slots:
            return
        bundles = call.bundles or []
        sizes = [len(bundle.operands) for bundle in bundles]
        plan.bundled = [operand for bundle in bundles for operand in bundle.operands]
        plan.attrs["op_bundle_sizes"] = segment_sizes(sizes)
        if bundles or plan.definition.interface(Intrinsic) is not None:
            plan.attrs["op_bundle_tags"] = ArrayAttr.get(StringAttr.get(b.tag) for b in bundles)
        if "operandSegmentSizes" in plan.definition.inherent:
            count = len(plan.kept) + plan.takes_address
            plan.attrs["operandSegmentSizes"] = segment_sizes([count, sum(sizes)])
        plan.attrs = plan.definition.with_defaults(plan.attrs)

    def _make_site_attrs(
        self, definition: OpDefinition, site: CallSite, effects: tuple[int, ...]
    ) -> dict[str, Attribute]:
        attrs = _signature_attrs(site, range(len(site.argument_attrs)))
        if definition is llvm.CALL:
            own = attributes_of(self.module, site.attributes)
            attrs |= flag_attrs(definition, site.flags) | own.of_call()
            attrs["TailCallKind"] = _tail(site)
            both = attributes.common_effects(own.effects, effects)
            attrs["memory_effects"] = attributes.effects_attr(both)
        attrs["CConv"] = convention_attr(site.convention)
        return _present(attrs)

    def _ordinary(self, call: Call, symbol: Symbol | None) -> CallPlan:
        site = call.site
        type_: Any = site.type
        effects = attributes.ANY_EFFECTS
        if symbol is not None and symbol.kind == "function" and not call.bundles:
            effects = self._effects(symbol)
        attrs = dict(self._site_attrs(call.definition, site, effects))
        plan = CallPlan(call.definition, attrs, len(call.operands))
        if symbol is None or symbol.kind not in ("function", "ifunc"):
            plan.takes_address = True
        elif _is_compatible(type_, symbol.type):
            type_ = symbol.type
            attrs["callee"] = SymbolRefAttr.get(self.module.name_of(symbol))
        else:
            message = f"incompatible call and callee types: '{type_}' and '{symbol.type}'"
            self.context.emit(self.module.warning(message, call.offset))
            plan.takes_address = plan.is_mismatched = True
            for name in ("arg_attrs", "res_attrs"):
                attrs.pop(name, None)
        if type_["varArg"]:
            attrs["var_callee_type"] = TypeAttr.get(type_)
        return plan

    def _assembly(self, call: Call, assembly: Assembly) -> CallPlan:
        if call.definition is llvm.INVOKE:
            raise InvalidValue("invoke of inline assembly is not supported")
        elements = [attrs.entries.get("llvm.elementtype") for attrs in call.site.argument_attrs]
        each = [DictionaryAttr.get({"elementtype": e}) if e else NO_ENTRIES for e in elements]
        attrs: _Attrs = {
            "asm_string": StringAttr.get(assembly.text),
            "constraints": StringAttr.get(assembly.constraints),
            "has_side_effects": unit if "sideeffect" in assembly.flags else None,
            "is_align_stack": unit if "alignstack" in assembly.flags else None,
            "tail_call_kind": _tail(call.site),
            "asm_dialect": IntegerAttr.get("inteldialect" in assembly.flags),
            "operand_attrs": listed(each),
        }
        return CallPlan(llvm.INLINE_ASM, _present(attrs), len(call.operands))

    def _intrinsic(self, call: Call, definition: OpDefinition) -> CallPlan:
        site, name = call.site, definition.short_name.removeprefix("intr.")
        interface = definition.interface(Intrinsic)
        assert interface is not None
        positions = list(range(len(call.operands)))
        attrs: _Attrs = {}
        if name.startswith("lifetime."):
            positions = positions[-1:]  # LLVM 21 has a size first.
        if name in _ALIGNED:
            attrs["alignment"] = self._masked_alignment(call, name, positions)
        if any(position not in positions for position in interface.immediates):
            raise InvalidValue(f"too few arguments for the intrinsic 'llvm.{name}'")
        for position, attribute in interface.immediates.items():
            attrs[attribute] = self._immediate(attribute, call.operands[position])
            positions.remove(position)
        is_dropped = None in attrs.values()
        if "fastmathFlags" in definition.slots:
            attrs |= flag_attrs(definition, site.flags)
        if "arg_attrs" in definition.slots:
            attrs |= _signature_attrs(site, positions)
        plan = CallPlan(None if is_dropped else definition, _present(attrs), len(call.operands))
        plan.kept = positions
        # mlir-translate leaves constants behind for the immediates of the matrix ops alone.
        if not name.startswith("matrix."):
            plan.converted = positions
        plan.is_shared = len(positions) == len(call.operands)
        return plan

    def _masked_alignment(self, call: Call, name: str, positions: list[int]) -> Attribute:
        """LLVM 21 has the alignment as an argument after the address, which is removed here."""
        address = _ALIGNED[name]
        if len(positions) == 4:
            return IntegerAttr.get(integer_of(call.operands[positions.pop(address + 1)]) or 1, i32)
        attrs = call.site.argument_attrs[address : address + 1]
        given = attrs[0].entries.get("llvm.align") if attrs else None
        return IntegerAttr.get(given.value if isinstance(given, IntegerAttr) else 1, i32)

    def _immediate(self, name: str, operand: object) -> Attribute | None:
        """None for an alias scope that no access is in."""
        if isinstance(operand, Constant) and operand.kind == SCALAR:
            assert isinstance(operand.payload, int)
            return scalar_attr(operand.payload, operand.type)
        item = operand.item if isinstance(operand, MetadataOperand) else None
        if name == "scope" and item is not None:
            scopes = self.attachments.alias_scopes(item)
            if scopes is None or len(scopes) == 1:
                return scopes[0] if scopes else None
        if name in _MODES and isinstance(item, str):
            prefix, enum = _MODES[name]
            if item.removeprefix(prefix) in enum.cases:
                return IntegerAttr.get(enum[item.removeprefix(prefix)])
        raise InvalidValue(f"invalid immediate argument '{name}'")
