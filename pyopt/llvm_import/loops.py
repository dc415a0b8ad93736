"""`!llvm.loop` metadata as `#llvm.loop_annotation`.

A hint of the wrong shape drops its group of hints, and one of an unknown name drops them all.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt.declare.terms import AttrDef
from pyopt.dialects.llvm import metadata as llvm
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.locations import FusedLoc
from pyopt.ir.terms import Attribute
from pyopt.ir.types import i1, i32
from pyopt.llvm_import.debug_info import DebugInfo
from pyopt.llvm_import.model import Constant, Node, integer_of

# Each parameter of a group has the form of its hint, and the hint's name after `llvm.loop.`.
_Hints = dict[str, tuple[str, str]]


def _followups(group: str, loops: str) -> _Hints:
    return {
        "followup" + loop.title().replace("_", ""): ("followup", f"{group}.followup_{loop}")
        for loop in [*loops.split(), "all"]
    }


_GROUPS: dict[str, tuple[AttrDef, _Hints]] = {
    "vectorize": (
        llvm.LoopVectorizeAttr,
        {
            "disable": ("negated", "vectorize.enable"),
            "predicateEnable": ("boolean", "vectorize.predicate.enable"),
            "scalableEnable": ("boolean", "vectorize.scalable.enable"),
            "width": ("count", "vectorize.width"),
            **_followups("vectorize", "vectorized epilogue"),
        },
    ),
    "interleave": (llvm.LoopInterleaveAttr, {"count": ("count", "interleave.count")}),
    "unroll": (
        llvm.LoopUnrollAttr,
        {
            "disable": ("either", "unroll"),
            "count": ("count", "unroll.count"),
            "runtimeDisable": ("unit", "unroll.runtime.disable"),
            "full": ("unit", "unroll.full"),
            **_followups("unroll", "unrolled remainder"),
        },
    ),
    "unrollAndJam": (
        llvm.LoopUnrollAndJamAttr,
        {
            "disable": ("either", "unroll_and_jam"),
            "count": ("count", "unroll_and_jam.count"),
            **_followups("unroll_and_jam", "outer inner remainder_outer remainder_inner"),
        },
    ),
    "licm": (
        llvm.LoopLICMAttr,
        {
            "disable": ("unit", "llvm.licm.disable"),
            "versioningDisable": ("unit", "licm_versioning.disable"),
        },
    ),
    "distribute": (
        llvm.LoopDistributeAttr,
        {
            "disable": ("negated", "distribute.enable"),
            **_followups("distribute", "coincident sequential fallback"),
        },
    ),
    "pipeline": (
        llvm.LoopPipelineAttr,
        {
            "disable": ("boolean", "pipeline.disable"),
            "initiationinterval": ("count", "pipeline.initiationinterval"),
        },
    ),
    "peeled": (llvm.LoopPeeledAttr, {"count": ("count", "peeled.count")}),
    "unswitch": (llvm.LoopUnswitchAttr, {"partialDisable": ("unit", "unswitch.partial.disable")}),
}
_OWN: _Hints = {
    "disableNonforced": ("unit", "disable_nonforced"),
    "mustProgress": ("unit", "mustprogress"),
    "isVectorized": ("nonzero", "isvectorized"),
    "parallelAccesses": ("accesses", "parallel_accesses"),
}
_MAX_FOLLOWUPS = 100


class _BadHint(Exception):
    pass


class Loops:
    def __init__(
        self,
        debug: DebugInfo,
        access_groups: Callable[[Node], list[Attribute] | None],
        warn: Callable[[str, Node], None],
    ) -> None:
        self.debug = debug
        self.access_groups = access_groups
        self.warn = warn
        self._done: dict[Node, Attribute | None] = {}
        self._depth = 0

    def annotation(self, loop: Node) -> Attribute | None:
        if loop not in self._done:
            self._done[loop] = None  # A loop that follows itself has no follow-up.
            self._depth += 1
            try:
                self._done[loop] = self._convert(loop)
            except _BadHint as bad:
                self.warn(str(bad), loop)
            self._depth -= 1
        return self._done[loop]

    def _convert(self, loop: Node) -> Attribute | None:
        if loop.items[:1] != [loop]:
            raise _BadHint("invalid loop node")
        if self._depth > _MAX_FOLLOWUPS:
            raise _BadHint(f"follow-up loops nest deeper than {_MAX_FOLLOWUPS} levels")
        hints: dict[str, list[object]] = {}
        places = []
        for item in loop.items[1:]:
            if not isinstance(item, Node):
                raise _BadHint(
                    "expected all loop properties to be either debug locations or metadata nodes"
                )
            name = item.items[0] if item.items else None
            if item.kind == "DILocation":
                places.append(item)
            elif not isinstance(name, str):
                raise _BadHint("cannot import loop property without a name")
            elif name in hints:
                raise _BadHint(f"cannot import loop properties with duplicated names {name}")
            else:
                hints[name] = item.items[1:]
        params: dict[str, Attribute] = {}
        for name, (definition, forms) in _GROUPS.items():
            group = self._take(loop, hints, forms) if hints else None
            if group:
                params[name] = definition(**group)
        own = self._take(loop, hints, _OWN)
        if hints:
            raise _BadHint(f"unknown loop annotation {', '.join(hints)}")
        if len(places) > 2:
            raise _BadHint("expected loop metadata to have at most two DILocations")
        for name, place in zip(("startLoc", "endLoc"), places, strict=False):
            location = self.debug.location(place)
            if isinstance(location, FusedLoc):
                params[name] = location
        if own is None or not (own or params):
            return None
        return llvm.LoopAnnotationAttr(**own, **params)

    def _take(self, loop: Node, hints: dict[str, list[object]], forms: _Hints) -> Any:
        """Remove a group's hints, and return its parameters: None, if a hint is bad."""
        params, is_good = {}, True
        for parameter, (form, suffix) in forms.items():
            name = suffix if suffix.startswith("llvm.") else f"llvm.loop.{suffix}"
            try:
                value = self._value(form, name, hints)
                if value is not None:
                    params[parameter] = value
            except _BadHint as bad:
                self.warn(str(bad), loop)
                is_good = False
        return params if is_good else None

    def _value(self, form: str, name: str, hints: dict[str, list[object]]) -> object:
        if form == "either":
            on, off = (self._value("unit", f"{name}.{verb}able", hints) for verb in ("en", "dis"))
            if on and off:
                raise _BadHint(
                    f"expected metadata nodes {name}.enable and {name}.disable "
                    "to be mutually exclusive."
                )
            return False if on else off
        items = hints.pop(name, None)
        if items is None:
            return None
        nodes = [item for item in items if isinstance(item, Node)]
        only = items[0] if len(items) == 1 else None
        number = integer_of(only)
        type_ = only.type if isinstance(only, Constant) else None
        if form == "unit" and not items:
            return True
        if form == "followup" and isinstance(only, Node):
            return self.annotation(only)
        if form == "accesses" and nodes and nodes == items:
            return (
                tuple(group for node in nodes for group in self.access_groups(node) or ()) or None
            )
        if number is not None and type_ is (i1 if form in ("boolean", "negated") else i32):
            if form == "count":
                return IntegerAttr.get(number, i32)
            if form in ("boolean", "negated", "nonzero"):
                return bool(number) != (form == "negated")
        raise _BadHint(f"expected metadata node {name} to hold {_WANTED[form]}")


_WANTED = {
    "unit": "no value",
    "boolean": "a boolean value",
    "negated": "a boolean value",
    "count": "an i32 value",
    "nonzero": "an integer value",
    "followup": "an MDNode",
    "accesses": "one or multiple MDNodes",
}
