"""Float folds, patterns and expansions, against the model."""

import math
import random
from itertools import pairwise, product

import pytest
from arith_model import (
    E2M1,
    FLOAT_OPS,
    FLOAT_PREDICATES,
    assert_refines,
    from_bits,
    function,
    run,
    to_bits,
    transformed,
)

SPECIAL = [0.0, -0.0, 1.0, -1.0, 0.1, 3.0, 65504.0, 6e-8, math.inf, -math.inf, math.nan]


def constant(name, value, type_):
    return f"%{name} = arith.constant {hex(to_bits(value, type_))} : {type_}"


@pytest.mark.parametrize(("name", "type_"), list(product(FLOAT_OPS, ["f16", "f32", "f64"])))
def test_arithmetic_rounds_once(name, type_):
    rng = random.Random(name + type_)
    numbers = [from_bits(rng.getrandbits(int(type_[1:])), type_) for _ in range(60)]
    numbers = [x for x in numbers if not math.isnan(x)] + [rng.uniform(-9, 9) for _ in range(60)]
    line = f"%r = arith.{name} %a, %b : {type_}"
    functions = [
        function("", type_, constant("a", a, type_), constant("b", b, type_), line)
        for a, b in [*product(SPECIAL, repeat=2), *pairwise(numbers)]
    ]
    for before, after in transformed(functions, "canonicalize"):
        assert assert_refines(before, after) and len(after.body.ops) == 2
    functions = [function(f"%a: {type_}", type_, constant("b", b, type_), line) for b in SPECIAL]
    for (before, after), a in product(transformed(functions, "canonicalize"), SPECIAL):
        assert_refines(before, after, [a])


@pytest.mark.parametrize("predicate", FLOAT_PREDICATES)
def test_comparisons(predicate):
    line = f"%r = arith.cmpf {predicate}, %a, %b : f16"
    functions = [
        function("", "i1", constant("a", a, "f16"), constant("b", b, "f16"), line)
        for a, b in product(SPECIAL, repeat=2)
    ]
    for before, after in transformed(functions, "canonicalize"):
        assert assert_refines(before, after) and len(after.body.ops) == 2

    bounds = [*SPECIAL, -8.0, -8.5, -2.5, -0.5, 2.5, 7.0, 7.5, 15.0, 2047.0, 2048.0, 32768.0]
    for type_, inputs in [("i4", range(16)), ("i16", [0, -1, 2047, 2049, 32767, 32768, 65519])]:
        functions = [
            function(
                f"%x: {type_}",
                "i1",
                f"%a = arith.{cast} %x : {type_} to f16",
                constant("b", b, "f16"),
                line,
            )
            for cast, b in product(["sitofp", "uitofp"], bounds)
        ]
        for (before, after), x in product(transformed(functions, "canonicalize"), inputs):
            assert_refines(before, after, [x])


def test_casts_of_constants():
    casts = [
        ("extf", "f64"),
        ("truncf", "f16"),
        ("bitcast", "i32"),
        ("fptosi", "i8"),
        ("fptoui", "i8"),
    ]
    functions = [
        function("", target, constant("a", a, "f32"), f"%r = arith.{name} %a : f32 to {target}")
        for (name, target), a in product(casts, [*SPECIAL, -0.9, 127.9, -128.9, 255.5, 256.0])
    ]
    for before, after in transformed(functions, "canonicalize"):
        assert_refines(before, after)


def test_wide_integer_is_rounded_once():
    # A double would round this down onto a tie, and then an f32 down again.
    lines = f"%a = arith.constant {2**60 + 2**36 + 1} : i64", "%r = arith.sitofp %a : i64 to f32"
    [(_, after)] = transformed([function("", "f32", *lines)], "canonicalize")
    assert run(after, ()) == [2.0**60 + 2.0**37]


@pytest.mark.parametrize("name", ["maximumf", "minimumf", "maxnumf", "minnumf"])
def test_expanded_extremes(name):
    text = function("%a: f32, %b: f32", "f32", f"%r = arith.{name} %a, %b : f32")
    [(before, after)] = transformed([text], "arith-expand")
    assert name not in str(after)
    for a, b in product(SPECIAL, repeat=2):
        # Between zeros, the ops that prefer numbers may give either.
        if not ("num" in name and a == b == 0):
            assert_refines(before, after, [a, b])


QUARTERS = [n / 4 + nudge for n in range(-30, 31) for nudge in (-1e-12, -1e-3, 0, 1e-3, 1e-12)]
NEAR_BF16_TIES = [
    from_bits(high << 16 | low, "f32")
    for high, low in product([0, 0x3F80, 0x3F81, 0xBFFF, 0x7F7F], [0, 0x7FFF, 0x8000, 0x8001])
]
POWERS = [2.0**n for n in range(-126, 128)]


@pytest.mark.parametrize(
    ("name", "source", "target", "inputs"),
    [
        ("extf", "bf16", "f32", SPECIAL),
        ("truncf", "f32", "bf16", SPECIAL + NEAR_BF16_TIES),
        ("extf", "f8E8M0FNU", "f64", [*POWERS, math.nan]),
        ("truncf", "f32", "f8E8M0FNU", [*POWERS, math.nan]),
        *(("extf", "f4E2M1FN", type_, E2M1) for type_ in ("f16", "f32", "f64")),
        *(
            ("truncf", type_, "f4E2M1FN", SPECIAL[:-1] + QUARTERS)
            for type_ in ("f16", "f32", "f64")
        ),
    ],
)
def test_expanded_casts(name, source, target, inputs):
    text = function(f"%a: {source}", target, f"%r = arith.{name} %a : {source} to {target}")
    pipeline = "arith-expand{include-bf16 include-f8e8m0 include-f4e2m1}"
    [(before, after)] = transformed([text], pipeline)
    assert "bitcast" in str(after)
    for value in inputs:
        assert_refines(before, after, [value])
