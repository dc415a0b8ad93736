"""The intrinsics for arithmetic, memory, hints, debug info and coroutines."""

from __future__ import annotations

from pyopt.declare.attributes import (
    AnyIntegerAttr,
    F64Attr,
    I1Attr,
    I8Attr,
    I32Attr,
    I64Attr,
)
from pyopt.declare.functions import SIGNATURE_ATTRIBUTES
from pyopt.declare.traits import (
    Pure,
    SameOperandsAndResultType,
    SameOperandsElementType,
    SameTypeOperands,
    SpeculatableIf,
    all_types_match,
)
from pyopt.declare.types import I1, I8, I32, AnyInteger, AnySignlessInteger, AnyType
from pyopt.dialects.llvm.attributes import FASTMATH, keyword_attr
from pyopt.dialects.llvm.bundles import BUNDLE_ATTRIBUTES, BUNDLES, verify_bundles
from pyopt.dialects.llvm.constraints import (
    Compatible,
    DefaultPointer,
    Float,
    Floats,
    Integers,
    Pointer,
    Pointers,
    Token,
    scalar_or_vector,
)
from pyopt.dialects.llvm.debug_info import DIExpressionAttr, DILabelAttr, DILocalVariableAttr
from pyopt.dialects.llvm.enums import FPExceptionBehavior, RoundingMode
from pyopt.dialects.llvm.intrinsics.declaring import (
    CALL,
    LISTED,
    RESULT_ONLY,
    SAME,
    after,
    declare,
    each,
    one_operand,
)
from pyopt.dialects.llvm.metadata import ALIASING, AliasScopeAttr
from pyopt.dialects.llvm.types import StructType, dialect, inner_types
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.effects import Effect, reads, writes
from pyopt.ir.operations import Operation
from pyopt.ir.slots import default
from pyopt.ir.terms import Attribute
from pyopt.syntax.formats import Directive
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser

# Arithmetic.


def _verify_sincos(op: Operation) -> None:
    type_ = op.result.type
    if not StructType.is_instance(type_) or inner_types(type_) != (op.operands[0].type,) * 2:
        raise op.error(
            "expected result type to be an homogeneous struct with two elements matching the "
            f"operand type, but got '{type_}'"
        )


for _names, _operands in (
    (
        "exp exp2 exp10 log log2 log10 fabs ceil floor trunc round roundeven rint nearbyint sqrt "
        "sin cos tan asin acos atan sinh cosh tanh",
        "in",
    ),
    ("copysign pow atan2 maxnum minnum maximum minimum", "a b"),
    ("fma fmuladd", "a b c"),
):
    declare(_names, each(_operands, Floats), Compatible, SAME, CALL, attributes=FASTMATH)
for _names, _operands in (
    ("bitreverse bswap ctpop", "in"),
    ("smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat", "a b"),
    ("fshl fshr", "a b c"),
):
    declare(_names, each(_operands, Integers), Compatible, SAME, CALL)
declare("ctlz cttz", {"in": Integers}, Compatible, SAME, immediates=after(1, is_zero_poison=I1Attr))
declare("abs", {"in": Integers}, Compatible, [Pure], immediates=after(1, is_int_min_poison=I1Attr))
declare("is.fpclass", {"in": Floats}, Compatible, [Pure], immediates=after(1, bit=I32Attr))
declare(
    "ldexp powi",
    {"val": Floats, "power": AnySignlessInteger},
    Compatible,
    [Pure],
    CALL,
    attributes=FASTMATH,
)
declare("frexp", {"val": Floats}, Compatible, [Pure], CALL, attributes=FASTMATH)
declare(
    "sincos",
    {"val": Floats},
    Compatible,
    [Pure],
    CALL,
    attributes=FASTMATH,
    verify_signature=_verify_sincos,
)
declare("lround lrint llrint", {"val": Floats}, Compatible, [Pure], CALL)
declare("llround", {"val": Float}, Compatible, [Pure], CALL)
declare("scmp ucmp", each("a b", Integers), Integers, [Pure, SameTypeOperands], CALL)


declare(
    " ".join(f"{sign}{name}.with.overflow" for name in ("add", "sub", "mul") for sign in "su"),
    each("a b", Integers),
    Compatible,
    [Pure, SameOperandsElementType],
)


def _environment_effects(op: Operation) -> list[Effect]:
    """A dynamic rounding mode is read from the float environment, and exceptions are kept in it."""
    mode = op.attrs.get("roundingmode")
    if op["fpExceptionBehavior"].value == FPExceptionBehavior["strict"]:
        return [writes(), reads()]
    return [reads()] if mode is IntegerAttr.get(RoundingMode["dynamic"]) else []


_QUIET = SpeculatableIf(lambda op: op["fpExceptionBehavior"].value == FPExceptionBehavior["ignore"])
_ROUNDING = {"roundingmode": keyword_attr(RoundingMode)}
_EXCEPTIONS = {"fpExceptionBehavior": keyword_attr(FPExceptionBehavior)}
for _names, _modes in (("uitofp sitofp fptrunc", _ROUNDING | _EXCEPTIONS), ("fpext", _EXCEPTIONS)):
    declare(
        _names,
        {"arg_0": Compatible},
        Compatible,
        [_QUIET],
        f"$arg_0 ${' $'.join(_modes)} attr-dict `:` type($arg_0) `to` type(results)",
        prefix="experimental.constrained.",
        immediates=after(1, **_modes),
        effects=_environment_effects,
    )

# Memory.

_ACCESS = {**ALIASING, **SIGNATURE_ATTRIBUTES}
for _names, _inline, _source, _effects in (
    ("memcpy memmove", "memcpy.inline", {"src": Pointer}, [writes("dst"), reads("src")]),
    ("memset", "memset.inline", {"val": I8}, [writes("dst")]),
):
    declare(
        _names,
        {"dst": Pointer, **_source, "len": AnySignlessInteger},
        None,
        immediates=after(3, isVolatile=I1Attr),
        attributes=_ACCESS,
        effects=_effects,
    )
    declare(
        _inline,
        {"dst": Pointer, **_source},
        None,
        immediates=after(2, len=AnyIntegerAttr, isVolatile=I1Attr),
        attributes=_ACCESS,
        effects=_effects,
    )
declare(
    "prefetch",
    {"addr": Pointer},
    None,
    immediates=after(1, rw=I32Attr, hint=I32Attr, cache=I32Attr),
)
declare(
    "experimental.noalias.scope.decl",
    {},
    None,
    format="$scope attr-dict",
    immediates=after(0, scope=AliasScopeAttr),
)
declare(
    "ptrmask",
    {"ptr": Pointers, "mask": scalar_or_vector(AnyInteger)},
    Pointers,
    [Pure, all_types_match("ptr", "res")],
    LISTED,
)
declare(
    "lifetime.start lifetime.end stackrestore", {"ptr": Pointer}, None, format=one_operand("ptr")
)
declare("stacksave coro.size coro.align", {}, Compatible, format=RESULT_ONLY)
declare(
    "invariant.start",
    {"ptr": Pointer},
    DefaultPointer,
    format=f"$size `,` {one_operand('ptr')}",
    immediates=after(0, size=I64Attr),
)
declare(
    "invariant.end",
    {"start": DefaultPointer, "ptr": Pointer},
    None,
    format=f"$start `,` $size `,` {one_operand('ptr')}",
    immediates=after(1, size=I64Attr),
)
declare(
    "launder.invariant.group strip.invariant.group",
    {"ptr": Pointer},
    Pointer,
    [SameOperandsAndResultType],
    one_operand("ptr"),
)
declare("threadlocal.address", {"global": Pointer}, Compatible, [Pure])
declare("vastart vaend", {"arg_list": Pointer}, None, format=one_operand("arg_list"))
declare(
    "vacopy",
    each("dest_list src_list", Pointer),
    None,
    format="$src_list `to` $dest_list attr-dict `:` type(operands)",
)

# Hints and traps.

declare(
    "assume",
    {"cond": I1, **BUNDLES},
    None,
    format="""$cond (custom<Bundles>($op_bundle_operands, type($op_bundle_operands),
        $op_bundle_tags)^)? `:` type($cond) attr-dict""",
    attributes=BUNDLE_ATTRIBUTES,
    verify_signature=verify_bundles,
)
declare("ssa.copy", {"operand": AnyType}, Compatible, SAME, one_operand("operand"))
declare("is.constant", {"val": Compatible}, I1, [Pure])
declare(
    "expect",
    each("val expected", AnySignlessInteger),
    Compatible,
    SAME,
    "$val `,` $expected attr-dict `:` type($val)",
)
declare(
    "expect.with.probability",
    each("val expected", AnySignlessInteger),
    Compatible,
    [Pure, all_types_match("val", "expected", "res")],
    "$val `,` $expected `,` $prob attr-dict `:` type($val)",
    immediates=after(2, prob=F64Attr),
)
_PLACE = {**each("annotation fileName", Pointer), "line": I32}
_SAME_STRINGS = all_types_match("annotation", "fileName", "attr")
declare("var.annotation", {"val": Pointer, **_PLACE, "attr": Pointer}, None, [_SAME_STRINGS])
declare(
    "ptr.annotation",
    {"ptr": Pointer, **_PLACE, "attr": Pointer},
    Pointer,
    [all_types_match("res", "ptr"), _SAME_STRINGS],
)
declare(
    "annotation",
    {"integer": AnySignlessInteger, **_PLACE},
    AnySignlessInteger,
    [all_types_match("res", "integer"), all_types_match("annotation", "fileName")],
)


def _parse_failure_kind(parser: RegionParser) -> Attribute | None:
    if not parser.accept("<"):
        return None
    properties = parser.dictionary()
    parser.expect(">")
    return properties.get("failureKind")


def _print_failure_kind(out: OpPrinter, op: Operation, kind: Attribute) -> None:
    out.write(f"<{{failureKind = {kind}}}>")


dialect.add_directives(Directive("FailureKind", _parse_failure_kind, _print_failure_kind))

declare("trap debugtrap", {}, None, format="attr-dict")
declare(
    "ubsantrap",
    {},
    None,
    format="custom<FailureKind>($failureKind) attr-dict",
    immediates=after(0, failureKind=I8Attr),
)

# Debug info.

for _names, _operands, _type in (
    ("dbg.declare", "addr", Pointer),
    ("dbg.value", "value", Compatible),
):
    declare(
        _names,
        {_operands: _type},
        None,
        format=f"qualified($varInfo) (qualified($locationExpr)^)? `=` ${_operands} `:` "
        f"type(${_operands}) attr-dict",
        immediates=after(
            1,
            varInfo=DILocalVariableAttr,
            locationExpr=default(DIExpressionAttr, DIExpressionAttr()),
        ),
    )
declare("dbg.label", {}, None, format="$label attr-dict", immediates=after(0, label=DILabelAttr))

# Coroutines and exceptions.

for _names, _arguments in {
    "coro.id": {"align": I32, **each("promise coroaddr fnaddrs", Pointer)},
    "coro.begin": {"token": Token, "mem": Pointer},
    "coro.save": {"handle": Pointer},
    "coro.end": {"handle": Pointer, "unwind": I1, "retvals": Token},
    "coro.free": {"id": Token, "handle": Pointer},
    "eh.typeid.for": {"type_info": Pointer},
}.items():
    declare(_names, _arguments, Compatible, format=LISTED)
declare("coro.promise", {"handle": Pointer, "align": I32, "from": I1}, Pointer, format=LISTED)
declare(
    "coro.suspend",
    {"save": Token, "final": I1},
    Compatible,
    format=f"$save `,` $final {RESULT_ONLY}",
)
declare("coro.resume", {"handle": Pointer}, None, format=one_operand("handle"))
