"""Printing what was parsed gives text that parses to the same thing and prints the same again."""

from hypothesis import given, settings
from hypothesis import strategies as st

from pyopt.ir.context import Context
from pyopt.ir.floats import FORMATS
from pyopt.ir.locations import Source
from pyopt.ir.terms import PrintOptions, quote
from pyopt.syntax.parser import parse_source
from pyopt.syntax.printer import print_op


def form(template, *parts):
    return st.deferred(lambda: st.builds(template.format, *parts))


def listed(items, **sizes):
    return st.lists(items, max_size=3, **sizes).map(", ".join)


strings = st.text(max_size=6).map(quote)
widths = st.sampled_from([1, 7, 8, 32, 64, 65, 200])
floats = st.sampled_from(list(FORMATS))
scalars = form("{}{}", st.sampled_from(["i", "si", "ui"]), widths) | floats | st.just("index")
shapes = st.lists(st.sampled_from(["?x", "0x", "1x", "12x"]), max_size=3).map("".join)
types = st.recursive(
    scalars
    | form("complex<{}>", floats)
    | form("vector<{}{}>", st.sampled_from(["", "4x", "2x[8]x"]), scalars)
    | form("tensor<{}{}>", shapes | st.just("*x"), scalars)
    | form("memref<{}{}, {}>", shapes, scalars, st.integers(0, 3))
    | form("!net.t<{}>", strings),
    lambda inner: (
        form("tuple<{}>", listed(inner)) | form("({}) -> ({})", listed(inner), listed(inner))
    ),
    max_leaves=6,
)


@st.composite
def numbers(draw, count):
    """`count` literals, and their type."""
    if draw(st.booleans()):
        name = draw(floats)
        width = FORMATS[name].width
    else:
        width = draw(widths)
        name = f"i{width}"
    return [hex(draw(st.integers(0, (1 << width) - 1))) for _ in range(count)], name


expressions = st.recursive(
    st.sampled_from(["i", "j", "n", "0", "3", "-8"]),
    lambda inner: (
        form("({} {} {})", inner, st.sampled_from("+-"), inner)
        | form("({} {} 4)", inner, st.sampled_from(["*", "mod", "floordiv", "ceildiv"]))
    ),
    max_leaves=5,
)
locations = st.recursive(
    st.just("unknown") | strings | form("{}:{}:2", strings, st.integers(0, 9)),
    lambda inner: form("fused[{}]", listed(inner)) | form("callsite({} at {})", inner, inner),
    max_leaves=4,
)
attributes = st.recursive(
    types
    | strings
    | numbers(1).map(lambda drawn: f"{drawn[0][0]} : {drawn[1]}")
    | numbers(4).map(lambda d: "dense<[[{}, {}], [{}, {}]]> : tensor<2x2x{}>".format(*d[0], d[1]))
    | form("affine_map<(i, j)[n] -> ({})>", listed(expressions))
    | form("loc({})", locations)
    | st.sampled_from(["unit", "true", "@a::@b", "array<i8: 1, -2>", "distinct[0]<4>"]),
    lambda inner: form("[{}]", listed(inner)) | form("{{b = {}, a = {}}}", inner, inner),
    max_leaves=5,
)
ops = st.recursive(
    form(
        '"t.leaf"() <{}> {{v = {}}} : () -> ({}) loc({})',
        attributes,
        attributes,
        listed(types),
        locations,
    ),
    lambda inner: form('"t.box"() ({{ {} {} }}, {{}}) : () -> ()', inner, inner),
    max_leaves=3,
)


def parse(text):
    return parse_source(Context(allow_unregistered=True), Source("input", text))


@settings(max_examples=200)
@given(ops, st.booleans(), st.booleans(), st.sampled_from([-1, 1]))
def test_printing_is_stable(text, generic, local_scope, hex_if_larger):
    options = PrintOptions(
        generic=generic, local_scope=local_scope, hex_if_larger=hex_if_larger, debuginfo=True
    )
    # Affine expressions simplify as they are built, which can take a second reading to settle.
    once = print_op(parse(print_op(parse(text), options)), options)
    assert print_op(parse(once), options) == once


@settings(max_examples=200)
@given(types | numbers(1).map(lambda drawn: f"{drawn[0][0]} : {drawn[1]}") | strings)
def test_a_printed_term_is_the_same_term(text):
    def term(spelling):
        return parse(f'"t.op"() {{v = {spelling}}} : () -> ()').body.first.attrs["v"]

    assert term(str(term(text))) is term(text)
