"""The attributes of LLVM's functions, calls, parameters and results, as those of the dialect.

An attribute comes as its token, or as a pair of a name and a type. The functions are cached, so
the dictionaries that they return must not be changed.
"""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from pyopt.dialects.llvm import attributes as llvm
from pyopt.dialects.llvm import enums
from pyopt.ir.attributes import (
    ArrayAttr,
    DictionaryAttr,
    IntegerAttr,
    StringAttr,
    TypeAttr,
    bool_attr,
    to_signed,
    unit,
)
from pyopt.ir.terms import Attribute, InvalidValue, to_bytes
from pyopt.ir.types import i32
from pyopt.llvm_import.literals import decimal, unquote

_PARAMETER_FLAGS = frozenset(
    "allocalign allocptr inreg nest noalias nocapture nofree nonnull noundef readnone readonly "
    "returned signext writeonly zeroext".split()
)
_PARAMETER_NUMBERS = ("align", "alignstack", "dereferenceable", "dereferenceable_or_null")

_CALL_FLAGS = {
    "alwaysinline": "always_inline",
    "convergent": "convergent",
    "inlinehint": "inline_hint",
    "noinline": "no_inline",
    "nounwind": "no_unwind",
    "willreturn": "will_return",
}
_FUNCTION_FLAGS = _CALL_FLAGS | {"optnone": "optimize_none"}
_STRING_FLAGS = {
    "aarch64_pstate_sm_enabled": "arm_streaming",
    "aarch64_pstate_sm_body": "arm_locally_streaming",
    "aarch64_pstate_sm_compatible": "arm_streaming_compatible",
    **{f"aarch64_{use}_za": f"arm_{use}_za" for use in ("new", "in", "out", "inout", "preserves")},
}
_TEXTS = (
    "denormal-fp-math denormal-fp-math-f32 fp-contract instrument-function-entry "
    "instrument-function-exit tune-cpu"
).split()
# These stay in `passthrough` as well.
_REPEATED_TEXTS = ("prefer-vector-width", "reciprocal-estimates", "target-cpu")
_BOOLEANS = ("no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math")

# The order in which LLVM lists the function attributes that have no counterpart.
_PASSED_THROUGH = (
    "builtin cold coro_only_destroy_when_complete coro_elide_safe "
    "disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable jumptable minsize "
    "mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource "
    "noduplicate nofree noimplicitfloat nomerge noprofile norecurse noredzone noreturn "
    "nosanitize_bounds nosanitize_coverage nosync nonlazybind null_pointer_is_valid optforfuzzing "
    "optdebug optsize presplitcoroutine returns_twice safestack sanitize_address "
    "sanitize_alloc_token sanitize_hwaddress sanitize_memtag sanitize_memory "
    "sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread "
    "sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq "
    "sspstrong strictfp allockind allocsize alignstack"
).split()
_ALLOCATION_KINDS = ("alloc", "realloc", "free", "uninitialized", "zeroed", "aligned")

# The kinds of memory, in the order of the parameters of `#llvm.memory_effects`.
_MEMORIES = ("other", "argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1")
ANY_EFFECTS = (3,) * len(_MEMORIES)
_OLD_EFFECTS = {
    "readnone": "none",
    "readonly": "read",
    "writeonly": "write",
    "argmemonly": "argmem: readwrite",
    "inaccessiblememonly": "inaccessiblemem: readwrite",
    "inaccessiblemem_or_argmemonly": "argmem: readwrite, inaccessiblemem: readwrite",
}

# LLVM's keywords for the calling conventions that the dialect spells in another way.
_CONVENTIONS = {
    "ghccc": "cc_10",
    "aarch64_vector_pcs": "aarch64_vectorcallcc",
    "aarch64_sve_vector_pcs": "aarch64_sve_vectorcallcc",
}


def _split(token: str) -> tuple[str, str]:
    """The name and the arguments of `name`, `name(arguments)`, `name 4` or `name=4`."""
    name = re.split(r"\W", token, maxsplit=1)[0]
    return name, token[len(name) :].strip("()= \t\r\n")


def _numbers(name: str, arguments: str, most: int = 1) -> list[int]:
    texts = arguments.split(",")
    if len(texts) > most or not all(re.fullmatch(r"\s*[0-9]{1,19}\s*", text) for text in texts):
        raise InvalidValue(f"expected an integer in attribute '{name}'")
    return list(map(int, texts))


def alignment_of(digits: str) -> int:
    (number,) = _numbers("align", digits)
    if number.bit_count() != 1 or number > 1 << 32:
        raise InvalidValue("alignment is not a power of two up to 4294967296")
    return number


def _range(arguments: str) -> Attribute:
    found = re.fullmatch(r"i([0-9]{1,7})\s+(-?[0-9]+)\s*,\s*(-?[0-9]+)", arguments)
    if found is None:
        raise InvalidValue("expected an integer type and two bounds in attribute 'range'")
    width, lower, upper = map(decimal, found.groups())
    return llvm.ConstantRangeAttr(width, to_signed(lower, width), to_signed(upper, width))


@cache
def parameter_attrs(*attributes: Any) -> DictionaryAttr:
    """Of a parameter, an argument or a result. Those that the dialect lacks are dropped."""
    entries: dict[str, Attribute] = {}
    for attribute in attributes:
        if isinstance(attribute, tuple):
            entries[attribute[0]] = TypeAttr.get(attribute[1])
            continue
        name, arguments = _split(attribute)
        if name in _PARAMETER_FLAGS:
            entries[name] = unit
        elif name in _PARAMETER_NUMBERS:
            entries[name] = IntegerAttr.get(_numbers(name, arguments)[0])
        elif name == "range":
            entries[name] = _range(arguments)
        elif name == "captures" and arguments == "none":
            entries["nocapture"] = unit
    if not entries and attributes:
        return ONLY_DROPPED
    return DictionaryAttr.get({f"llvm.{name}": value for name, value in entries.items()})


# Empty, but not the interned empty dictionary: an op lists even attributes that were all dropped.
ONLY_DROPPED = DictionaryAttr({})


def listed(attrs: list[DictionaryAttr]) -> ArrayAttr | None:
    """The `arg_attrs` or `res_attrs` of an op."""
    empty = DictionaryAttr.get({})
    if all(entries is empty for entries in attrs):
        return None
    return ArrayAttr.get(entries if entries.entries else empty for entries in attrs)


def _effects(arguments: str) -> tuple[int, ...]:
    given = {}
    for part in arguments.split(","):
        memory, _, access = (text.strip() for text in part.rpartition(":"))
        if memory not in ("", *_MEMORIES[1:]) or access not in enums.ModRefInfo.cases:
            raise InvalidValue(f"invalid memory effect '{part.strip()}'")
        given[memory] = enums.ModRefInfo[access]
    return tuple(given.get(memory, given.get("", 0)) for memory in _MEMORIES)


def common_effects(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(a & b for a, b in zip(first, second, strict=True))


def effects_attr(effects: tuple[int, ...]) -> Attribute | None:
    return None if effects == ANY_EFFECTS else llvm.MemoryEffectsAttr(*effects)


class FunctionAttributes:
    """Those of a function, a call or a global variable, with their groups written out."""

    def __init__(self, attributes: tuple[Any, ...]) -> None:
        self.given = attributes
        self.keywords: dict[str, str] = {}
        self.strings: dict[str, str] = {}
        self.effects = ANY_EFFECTS
        for token in attributes:
            if isinstance(token, tuple):
                continue
            if token[0] == '"':
                key, *value = map(unquote, re.findall('"[^"]*"', token))
                self.strings[key] = "".join(value)
                continue
            name, arguments = _split(token)
            if name == "memory" or name in _OLD_EFFECTS:
                effects = _effects(_OLD_EFFECTS.get(name, arguments))
                self.effects = common_effects(self.effects, effects)
            else:
                self.keywords[name] = arguments
        self._of_function: dict[str, Attribute | None] = {}

    def of_call(self) -> dict[str, Attribute | None]:
        return {flag: unit for name, flag in _CALL_FLAGS.items() if name in self.keywords}

    def of_intrinsic(self) -> FunctionAttributes:
        """Without what the optimizer has inferred, which LLVM forgets when it reads one."""
        return function_attributes(tuple(item for item in self.given if item != "mustprogress"))

    def of_variable(self) -> Attribute | None:
        return self._passthrough(self.strings)

    def of_function(self) -> dict[str, Attribute | None]:
        attrs, keywords = self._of_function, self.keywords
        if attrs:
            return attrs
        attrs |= {flag: unit for name, flag in _FUNCTION_FLAGS.items() if name in keywords}
        attrs["memory_effects"] = effects_attr(self.effects)
        if "align" in keywords:
            attrs["alignment"] = IntegerAttr.get(alignment_of(keywords["align"]))
        if "uwtable" in keywords:
            kind = _case(enums.UWTableKind, keywords["uwtable"] or "async", "uwtable")
            attrs["uwtable_kind"] = llvm.UWTableKindAttr(kind)
        if "vscale_range" in keywords:
            bounds = _numbers("vscale_range", keywords["vscale_range"], 2)
            least, most = (IntegerAttr.get(bounds[at], i32) for at in (0, -1))
            attrs["vscale_range"] = llvm.VScaleRangeAttr(least, most)
        others = {}
        for key, value in self.strings.items():
            attribute = _string_attribute(key, value)
            if attribute is not None:
                attrs[_STRING_FLAGS.get(key, key.replace("-", "_"))] = attribute
            if attribute is None or key in _REPEATED_TEXTS:
                others[key] = value
        attrs["passthrough"] = self._passthrough(others)
        return attrs

    def _passthrough(self, strings: dict[str, str]) -> Attribute | None:
        names = [name for name in _PASSED_THROUGH if name in self.keywords]
        pairs = [(name, _encoded(name, self.keywords[name])) for name in names]
        pairs += sorted(strings.items(), key=lambda pair: to_bytes(pair[0]))
        items = [
            ArrayAttr.get(map(StringAttr.get, pair)) if pair[1] else StringAttr.get(pair[0])
            for pair in pairs
        ]
        return ArrayAttr.get(items) if items else None


function_attributes = cache(FunctionAttributes)


def _case(enum: Any, keyword: str, name: str) -> int:
    if keyword not in enum.cases:
        raise InvalidValue(f"invalid value '{keyword}' for attribute '{name}'")
    return int(enum[keyword])


def _string_attribute(key: str, value: str) -> Attribute | None:
    if key in _STRING_FLAGS:
        return unit
    if key in _TEXTS or key in _REPEATED_TEXTS:
        return StringAttr.get(value)
    if key in _BOOLEANS:
        return bool_attr(value == "true")
    if key == "frame-pointer":
        return llvm.FramePointerKindAttr(_case(enums.FramePointerKind, value, key))
    if key == "target-features":
        return llvm.TargetFeaturesAttr(tuple(filter(None, value.split(","))))
    return None


def _encoded(name: str, arguments: str) -> str:
    """The one integer in which LLVM keeps the arguments of an attribute, or ""."""
    if name == "allocsize":
        size, count = [*_numbers(name, arguments, 2), 0xFFFFFFFF][:2]
        return str(size << 32 | count)
    if name == "allockind":
        kinds = set(arguments.strip('"').split(","))
        if not kinds.issubset(_ALLOCATION_KINDS):
            raise InvalidValue(f"unknown allockind {arguments}")
        return str(sum(1 << _ALLOCATION_KINDS.index(kind) for kind in kinds))
    return arguments and str(_numbers(name, arguments)[0])


@cache
def convention_attr(keyword: str) -> Attribute:
    """`keyword` is one such as `fastcc`, `spir_kernel` or `cc 10`, or "" for C's."""
    cases = enums.CConv.cases
    name = _CONVENTIONS.get(keyword, keyword or "ccc")
    number = (
        decimal(name[2:]) if name[2:].strip().isdigit() else cases.get(name, cases.get(name + "cc"))
    )
    if number not in enums.CConv.keywords:
        raise InvalidValue(f"the llvm dialect has no calling convention '{keyword}'")
    return llvm.CConvAttr(number)
