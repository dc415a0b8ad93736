"""An interpreter of straight-line arithmetic, written from the ops' descriptions.

It shares no arithmetic with pyopt. Integers are unsigned, and floats are Python floats that
`struct` rounds. A result may be POISON, and undefined behaviour raises `Undefined`.
"""

import math
import operator
import struct
from fractions import Fraction

from pyopt.ir.builder import Builder
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.pipeline.manager import PassManager
from pyopt.pipeline.passes import PassRegistry
from pyopt.syntax.parser import parse_source

POISON = "poison"
CODES = {"f16": "e", "f32": "f", "f64": "d"}
E2M1 = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0]
E2M1 += [-value for value in E2M1]
INTEGER_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge".split()
FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()


class Undefined(Exception):
    pass


def signed(value, width):
    return value - 2**width if value >= 2 ** (width - 1) else value


def from_bits(bits, type_):
    if type_ == "f4E2M1FN":
        return E2M1[bits]
    if type_ == "bf16":
        return from_bits(bits << 16, "f32")
    if type_ == "f8E8M0FNU":
        return math.nan if bits == 255 else 2.0 ** (bits - 127)
    code = "<" + CODES[type_]
    return struct.unpack(code, bits.to_bytes(struct.calcsize(code), "little"))[0]


def to_bits(value, type_):
    """Of the nearest value of that type."""
    if type_ == "f4E2M1FN":
        code = min(range(8), key=lambda n: (abs(E2M1[n] - min(abs(value), 6)), n % 2))
        return code + 8 * (math.copysign(1, value) < 0)
    if type_ == "bf16":
        nearest = round(Fraction(to_bits(value, "f32"), 2**16))
        return 0x7FC0 if math.isnan(value) else nearest
    if type_ == "f8E8M0FNU":
        return 255 if math.isnan(value) else int(math.log2(value)) + 127
    try:
        return int.from_bytes(struct.pack("<" + CODES[type_], value), "little")
    except OverflowError:
        return to_bits(math.inf * value, type_)


def rounded(value, type_):
    return from_bits(to_bits(value, type_), type_)


def _divide(a, b):
    if b:
        return a / b
    return math.inf * a * math.copysign(1, b)


def _extreme(choose):
    def extreme(a, b):
        has_nan = math.isnan(a) or math.isnan(b)
        return math.nan if has_nan else choose(a, b, key=lambda x: (x, math.copysign(1, x)))

    return extreme


def _prefer_number(extreme):
    return lambda a, b: b if math.isnan(a) else a if math.isnan(b) else extreme(a, b)


FLOAT_OPS = {
    "addf": operator.add,
    "subf": operator.sub,
    "mulf": operator.mul,
    "divf": _divide,
    "remf": lambda a, b: math.fmod(a, b) if b and not math.isinf(a) else math.nan,
    "maximumf": _extreme(max),
    "minimumf": _extreme(min),
    "maxnumf": _prefer_number(_extreme(max)),
    "minnumf": _prefer_number(_extreme(min)),
}
WRAPPING = {"addi": operator.add, "subi": operator.sub, "muli": operator.mul}
BITWISE = {"andi": operator.and_, "ori": operator.or_, "xori": operator.xor}
DIVISIONS = {"div": math.trunc, "ceildiv": math.ceil, "floordiv": math.floor, "rem": math.trunc}


def _flagged(op, width, as_signed, as_unsigned):
    """The result, given what it would be without wrapping under each reading of the operands."""
    flags = str(op.attrs.get("overflowFlags"))
    if "nsw" in flags and not -(2 ** (width - 1)) <= as_signed < 2 ** (width - 1):
        return POISON
    return POISON if "nuw" in flags and not 0 <= as_unsigned < 2**width else as_unsigned


def _division(op, kind, is_signed, width, a, b):
    if b == 0 or (is_signed and kind != "rem" and (a, b) == (-(2 ** (width - 1)), -1)):
        raise Undefined
    quotient = DIVISIONS[kind](Fraction(a, b))
    if "isExact" in op.attrs and quotient * b != a:
        return POISON
    return a - quotient * b if kind == "rem" else quotient


def _integer_binary(op, name, width, a, b):
    x, y = signed(a, width), signed(b, width)
    if name in WRAPPING:
        return _flagged(op, width, WRAPPING[name](x, y), WRAPPING[name](a, b))
    if name in BITWISE:
        return BITWISE[name](a, b)
    if name.startswith("sh") and b >= width:
        return POISON
    if name == "shli":
        return _flagged(op, width, x * 2**b, a * 2**b)
    if name == "cmpi":
        index_predicate = op.attrs.get("pred")
        number = index_predicate["value"] if index_predicate else op["predicate"].value
        predicate = INTEGER_PREDICATES[number]
        return getattr(operator, predicate[-2:])(*((x, y) if predicate[0] == "s" else (a, b)))
    if name == "ipowi":
        if x == 0 and y < 0:
            raise Undefined
        return pow(x, y, 2**width) if y >= 0 else math.trunc(Fraction(x) ** (y % 2 - 4))
    kind, is_signed = name[:-2], name[-2] == "s"
    pair = (x, y) if is_signed else (a, b)
    if kind == "shr":
        return POISON if "isExact" in op.attrs and a % 2**b else pair[0] // 2**b
    if kind in DIVISIONS:
        return _division(op, kind, is_signed, width, *pair)
    return {"max": max, "min": min}[kind](pair)


def _unary(op, name, source, target, widths, a):
    if name == "negf":
        return -a
    if name in ("extf", "truncf"):
        return a
    if name == "bitcast":
        bits = to_bits(a, source) if isinstance(a, float) else a
        return bits if target[0] == "i" else from_bits(bits, target)
    if name in ("fptosi", "fptoui"):
        least = -(2 ** (widths[1] - 1)) if name == "fptosi" else 0
        return int(a) if math.isfinite(a) and 0 <= int(a) - least < 2 ** widths[1] else POISON
    x, digits = signed(a, widths[0]), f"{a:0{widths[0]}b}"
    if name in ("sitofp", "uitofp"):
        return float(x if name == "sitofp" else a)
    if name == "trunci":
        return _flagged(op, widths[1], x, a)
    return {
        **dict.fromkeys(["extsi", "index_cast", "castsi"], x),
        **dict.fromkeys(["extui", "index_castui", "castui"], a),
        "absi": abs(x),
        "ctlz": len(digits) - len(digits.lstrip("0")),
        "cttz": len(digits) - len(digits.rstrip("0")),
        "ctpop": digits.count("1"),
    }[name]


def _compare_floats(op, a, b):
    predicate = FLOAT_PREDICATES[op["predicate"].value]
    unordered = math.isnan(a) or math.isnan(b)
    fixed = {"false": False, "true": True, "ord": not unordered, "uno": unordered}
    if predicate in fixed:
        return fixed[predicate]
    return predicate[0] == "u" if unordered else getattr(operator, predicate[1:])(a, b)


def _step(op, values, width_of):
    """The op's results, before they are wrapped or rounded to their types."""
    dialect, name = op.name.split(".", 1)
    if name.endswith("constant"):
        value = op["value"]
        return [from_bits(value.bits, str(value.type)) if hasattr(value, "bits") else value.value]
    if name == "select" and values[0] is not POISON:
        return [values[1] if values[0] else values[2]]
    if name == "poison" or POISON in values:
        return [POISON] * len(op.results)
    name += "i" if dialect == "index" else ""
    source, target = str(op.operands[0].type), str(op.results[0].type)
    width = width_of(source)
    if len(values) == 1:
        return [_unary(op, name, source, target, (width, width_of(target)), *values)]
    if name == "cmpf":
        return [_compare_floats(op, *values)]
    if name in FLOAT_OPS:
        return [FLOAT_OPS[name](*values)]
    if name.endswith("_extended"):
        a, b = [signed(value, width) for value in values] if "si_" in name else values
        return divmod(a + b if name.startswith("add") else a * b, 2**width)[::-1]
    return [_integer_binary(op, name, width, *values)]


def run(function, arguments, index_width=64):
    def width_of(type_):
        return index_width if type_ == "index" else int(type_[1:]) if type_[0] == "i" else 0

    def fit(value, type_):
        if value is POISON:
            return value
        return int(value) % 2 ** width_of(type_) if type_[0] == "i" else rounded(value, type_)

    block = function.body
    known = {a: fit(x, str(a.type)) for a, x in zip(block.arguments, arguments, strict=True)}
    for op in block.ops[:-1]:
        results = _step(op, [known[value] for value in op.operands], width_of)
        known |= {r: fit(x, str(r.type)) for r, x in zip(op.results, results, strict=True)}
    return [known[value] for value in block.last.operands]


def function(arguments, results, *lines):
    """The text of a function whose lines end by defining %r, or %r and %s for two results."""
    names = ", ".join(["%r", "%s"][: results.count(",") + 1])
    return (
        f"({arguments}) -> ({results}) {{\n" + "\n".join(lines) + f"\nreturn {names} : {results} }}"
    )


def transformed(functions, pipeline):
    """Each function before and after the pipeline."""
    text = "\n".join(f"func.func @f{number}{body}" for number, body in enumerate(functions))
    context = Context()
    before = parse_source(context, Source("model", text))
    after = Builder().clone(before)
    PassManager(context, PassRegistry()).run_text(pipeline, after)
    return list(zip(before.body.ops, after.body.ops, strict=True))


def assert_refines(before, after, arguments=(), index_width=64):
    """Wherever `before` gives a value, `after` gives the same. Returns whether it gave any."""
    try:
        wanted = run(before, arguments, index_width)
    except Undefined:
        return False
    for want, got in zip(wanted, run(after, arguments, index_width), strict=True):
        # By their text, NaN equals NaN and -0.0 differs from 0.0.
        assert want is POISON or repr(want) == repr(got), f"{arguments}\n{before}\n{after}"
    return POISON not in wanted
