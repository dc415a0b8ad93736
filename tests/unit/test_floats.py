import math
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyopt.ir.floats import FORMATS


def read(format, text):
    return int(text, 16) if text.startswith("0x") else format.from_decimal(text)


@pytest.mark.parametrize("name", [name for name, format in FORMATS.items() if format.width <= 8])
def test_every_small_pattern_survives_printing(name):
    format = FORMATS[name]
    for bits in range(1 << format.width):
        assert read(format, format.spell(bits)) == bits


@settings(max_examples=300)
@given(st.sampled_from(["f16", "bf16", "tf32", "f32", "f64", "f80", "f128"]), st.data())
def test_wide_patterns_survive_printing(name, data):
    format = FORMATS[name]
    bits = data.draw(st.integers(0, (1 << format.width) - 1))
    assert read(format, format.spell(bits)) == bits


@settings(max_examples=300)
@given(st.floats(-60000, 60000))
def test_rounding_agrees_with_the_machine(value):
    for name, code in (("f16", "<e"), ("f32", "<f"), ("f64", "<d")):
        bits = int.from_bytes(struct.pack(code, value), "little")
        assert FORMATS[name].from_float(value) == bits


def test_overflow_follows_the_format():
    assert FORMATS["f16"].to_float(FORMATS["f16"].from_float(1e9)) == math.inf
    assert FORMATS["f8E4M3FN"].is_nan(FORMATS["f8E4M3FN"].from_float(1e9))
    assert FORMATS["f4E2M1FN"].to_float(FORMATS["f4E2M1FN"].from_float(-1e9)) == -6


def test_wide_formats_read_what_a_double_cannot_hold():
    quad = FORMATS["f128"]
    assert quad.from_decimal("1.00000000000000000000000000000000019") == quad.from_float(1.0) + 1
    assert quad.spell(quad.from_decimal("1.0e400")) == "1.000000e+400"
