"""The attributes that stand for LLVM's metadata: aliasing, loop hints and module flags."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pyopt.declare.attributes import AnyAttr, AnyIntegerAttr, FlatSymbolRefAttr, array_of
from pyopt.declare.terms import (
    AttrDef,
    IntegerParam,
    StringParam,
    Unsigned32,
    Unsigned64,
    declared_later,
    list_of,
)
from pyopt.declare.types import of_class
from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.attributes import (
    Flag,
    OptionalText,
    Text,
    Truth,
    record,
)
from pyopt.dialects.llvm.types import dialect
from pyopt.ir.attributes import ArrayAttr, DistinctAttr, FloatAttr, IntegerAttr, StringAttr
from pyopt.ir.constraint import Constraint
from pyopt.ir.locations import FusedLoc
from pyopt.ir.parametric import DialectAttr, has_role
from pyopt.ir.slots import Slot, default, optional
from pyopt.ir.terms import InvalidValue, quote

Distinct = of_class("distinct attribute", DistinctAttr, "builtin.distinct")


def node(
    mnemonic: str, summary: str, params: Mapping[str, Constraint | Slot], **options: Any
) -> AttrDef:
    """A record that a file names by an alias."""
    return record(mnemonic, summary, params, alias=mnemonic, **options)


def with_role(role: str) -> Constraint:
    def test(attribute: object) -> bool:
        return has_role(attribute, role)

    return Constraint(f"{role} attribute", test, storage=test)


# Aliasing.


def _verify_scope(scope: DialectAttr) -> None:
    if not isinstance(scope["id"], (StringAttr, DistinctAttr)):
        raise InvalidValue("id of an alias scope must be a StringAttr or a DistrinctAttr")


AccessGroupAttr = node("access_group", "LLVM dialect access group metadata", {"id": Distinct})
AliasScopeDomainAttr = node(
    "alias_scope_domain",
    "LLVM dialect alias scope domain metadata",
    {"id": AnyAttr, "description": OptionalText},
)
AliasScopeAttr = node(
    "alias_scope",
    "LLVM dialect alias scope",
    {"id": AnyAttr, "domain": AliasScopeDomainAttr, "description": OptionalText},
    verify=_verify_scope,
)
TBAARootAttr = AttrDef(
    dialect,
    "tbaa_root",
    "LLVM dialect TBAA root metadata",
    {"id": OptionalText},
    format="(`<` struct(params)^ `>`)?",
    alias="tbaa_root",
    roles=["tbaa_node"],
)
TBAAMemberAttr = AttrDef(
    dialect,
    "tbaa_member",
    "a member of a type, at an offset",
    {"typeDesc": with_role("tbaa_node"), "offset": IntegerParam},
    format="`<` params `>`",
)
TBAATypeDescriptorAttr = node(
    "tbaa_type_desc",
    "LLVM dialect TBAA type metadata",
    {"id": StringParam, "members": list_of(TBAAMemberAttr, "{")},
    roles=["tbaa_node"],
)
TBAATagAttr = node(
    "tbaa_tag",
    "LLVM dialect TBAA tag metadata",
    {
        "base_type": TBAATypeDescriptorAttr,
        "access_type": TBAATypeDescriptorAttr,
        "offset": IntegerParam,
        "constant": Flag,
    },
)
MMRATagAttr = AttrDef(
    dialect,
    "mmra_tag",
    "an annotation that relaxes the memory model",
    {"prefix": StringParam, "suffix": StringParam},
    format="`<` $prefix `` `:` `` $suffix `>`",
    alias="mmra_tag",
)

# The attributes of every op that accesses memory.
ALIASING = {
    name: optional(array_of(element, f"{element.summary} array"))
    for name, element in (
        ("access_groups", AccessGroupAttr),
        ("alias_scopes", AliasScopeAttr),
        ("noalias_scopes", AliasScopeAttr),
        ("tbaa", TBAATagAttr),
    )
}

# Loops.

_Choice = optional(Truth)
_Count = optional(AnyIntegerAttr)
_Followup = optional(declared_later(dialect, "loop_annotation"))
_Place = optional(of_class("fused location", FusedLoc, "builtin.fused_loc"))


def _followups(loops: str) -> dict[str, Slot]:
    """The annotations of the loops that a transformation leaves."""
    return {f"followup{name}": _Followup for name in [*loops.split(), "All"]}


LoopVectorizeAttr = node(
    "loop_vectorize",
    "hints for the vectorizer",
    {"disable": _Choice, "predicateEnable": _Choice, "scalableEnable": _Choice, "width": _Count}
    | _followups("Vectorized Epilogue"),
)
LoopInterleaveAttr = node("loop_interleave", "hints for interleaving", {"count": AnyIntegerAttr})
LoopUnrollAttr = node(
    "loop_unroll",
    "hints for unrolling",
    {"disable": _Choice, "count": _Count, "runtimeDisable": _Choice, "full": _Choice}
    | _followups("Unrolled Remainder"),
)
LoopUnrollAndJamAttr = node(
    "loop_unroll_and_jam",
    "hints for unrolling an outer loop into an inner one",
    {"disable": _Choice, "count": _Count} | _followups("Outer Inner RemainderOuter RemainderInner"),
)
LoopLICMAttr = node(
    "loop_licm", "hints for hoisting", {"disable": _Choice, "versioningDisable": _Choice}
)
LoopDistributeAttr = node(
    "loop_distribute",
    "hints for splitting a loop",
    {"disable": _Choice} | _followups("Coincident Sequential Fallback"),
)
LoopPipelineAttr = node(
    "loop_pipeline", "hints for pipelining", {"disable": _Choice, "initiationinterval": _Count}
)
LoopPeeledAttr = node("loop_peeled", "how many iterations were peeled", {"count": _Count})
LoopUnswitchAttr = node("loop_unswitch", "hints for unswitching", {"partialDisable": _Choice})
LoopAnnotationAttr = node(
    "loop_annotation",
    "the hints of one loop",
    {
        "disableNonforced": _Choice,
        "vectorize": optional(LoopVectorizeAttr),
        "interleave": optional(LoopInterleaveAttr),
        "unroll": optional(LoopUnrollAttr),
        "unrollAndJam": optional(LoopUnrollAndJamAttr),
        "licm": optional(LoopLICMAttr),
        "distribute": optional(LoopDistributeAttr),
        "pipeline": optional(LoopPipelineAttr),
        "peeled": optional(LoopPeeledAttr),
        "unswitch": optional(LoopUnswitchAttr),
        "mustProgress": _Choice,
        "isVectorized": _Choice,
        "startLoc": _Place,
        "endLoc": _Place,
        "parallelAccesses": default(list_of(AccessGroupAttr), ()),
    },
)

# Module flags.

CGProfileEntryAttr = record(
    "cgprofile_entry",
    "how often one function called another",
    {"from": optional(FlatSymbolRefAttr), "to": optional(FlatSymbolRefAttr), "count": Unsigned64},
)
ProfileSummaryDetailedAttr = record(
    "profile_summary_detailed",
    "the counts at one percentile of a profile",
    {"cut_off": Unsigned32, "min_count": Unsigned64, "num_counts": Unsigned32},
)
ProfileSummaryAttr = record(
    "profile_summary",
    "the totals of a profile",
    {
        "format": enums.ProfileSummaryFormatKind,
        **dict.fromkeys(
            "total_count max_count max_internal_count max_function_count num_counts "
            "num_functions".split(),
            Unsigned64,
        ),
        "is_partial_profile": optional(Unsigned64),
        "partial_profile_ratio": optional(of_class("float", FloatAttr, "builtin.float")),
        "detailed_summary": list_of(ProfileSummaryDetailedAttr),
    },
)


def _verify_flag(flag: DialectAttr) -> None:
    key, value = flag["key"], flag["value"]
    if key == "CG Profile":
        entries = value.values if isinstance(value, ArrayAttr) else [None]
        if not all(map(CGProfileEntryAttr.is_instance, entries)):
            raise InvalidValue("'CG Profile' key expects an array of '#llvm.cgprofile_entry'")
    elif key == "ProfileSummary":
        if not ProfileSummaryAttr.is_instance(value):
            raise InvalidValue("'ProfileSummary' key expects a '#llvm.profile_summary' attribute")
    elif not isinstance(value, (IntegerAttr, StringAttr)):
        raise InvalidValue(
            f"only integer and string values are currently supported for unknown key '{quote(key)}'"
        )


ModuleFlagAttr = AttrDef(
    dialect,
    "mlir.module_flag",
    "LLVM module flag metadata",
    {"behavior": enums.ModFlagBehavior, "key": Text, "value": AnyAttr},
    format="`<` $behavior `,` $key `,` $value `>`",
    verify=_verify_flag,
)
