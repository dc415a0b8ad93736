"""The Python API of the llvm dialect: data layouts, named structs, intrinsics, long inputs."""

import random

import pytest

import pyopt
from pyopt.dialects.dlti.layout import DataLayout
from pyopt.dialects.llvm import dialect, folds, types
from pyopt.dialects.llvm.debug_info import DIDerivedTypeAttr, DINullTypeAttr
from pyopt.dialects.llvm.intrinsics import find_intrinsic
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.ir.terms import InvalidValue
from pyopt.ir.types import i8, index
from pyopt.syntax.op_format import op_format
from pyopt.syntax.parser import parse_source

SPEC = """
    i16 = dense<[16, 32]> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, index = 32,
    !llvm.ptr = dense<[32, 32, 64, 16]> : vector<4xi64>,
    !llvm.struct<()> = dense<[16, 128]> : vector<2xi64>
"""


def measure(spec, type_text):
    text = f"""module attributes {{dlti.dl_spec = #dlti.dl_spec<{spec}>}} {{
        module {{ %0 = "a.b"() : () -> {type_text} }} }}"""
    module = parse_source(Context(allow_unregistered=True), Source("test", text))
    op = module.body.first.body.first
    return DataLayout(op), op.result.type


@pytest.mark.parametrize(
    ("spec", "type_text", "size", "abi", "preferred"),
    [
        ("", "i1", 1, 1, 1),
        ("", "i24", 3, 4, 4),
        ("", "i64", 8, 4, 8),
        ("", "f80", 10, 16, 16),
        ("", "index", 8, 4, 8),
        ("", "complex<f80>", 26, 16, 16),
        ("", "vector<3x3xi16>", 24, 32, 32),
        ("", "!llvm.ptr<3>", 8, 8, 8),
        ("", "!llvm.array<3 x i24>", 12, 4, 4),
        ("", "!llvm.struct<(i8, f64, i8)>", 24, 8, 8),
        ("", "!llvm.struct<packed (i8, f64)>", 9, 1, 8),
        (SPEC, "i8", 1, 2, 4),
        (SPEC, "i128", 16, 8, 8),
        (SPEC, "index", 4, 8, 8),
        (SPEC, "!llvm.ptr<3>", 4, 4, 8),
        (SPEC, "!llvm.struct<()>", 0, 2, 16),
    ],
)
def test_layout(spec, type_text, size, abi, preferred):
    layout, type_ = measure(spec, type_text)
    assert layout.size(type_) == size
    assert (layout.abi_alignment(type_), layout.preferred_alignment(type_)) == (abi, preferred)


def test_index_widths():
    layout, pointer = measure(SPEC, "!llvm.ptr")
    assert [layout.index_bitwidth(type_) for type_ in (index, pointer, i8)] == [32, 16, None]


@pytest.mark.parametrize("type_text", ["!llvm.void", "none", '!llvm.struct<"s", (struct<"s">)>'])
def test_types_without_a_layout(type_text):
    layout, type_ = measure("", type_text)
    with pytest.raises(InvalidValue):
        layout.size(type_)


def test_a_named_struct_belongs_to_its_context():
    context = Context()
    struct = types.named_struct(context, "s")
    array = types.ArrayType(struct, 2)
    assert str(array) == '!llvm.array<2 x struct<"s", opaque>>'
    types.set_struct_body(struct, [i8])
    assert str(array) == '!llvm.array<2 x struct<"s", (i8)>>'
    assert types.named_struct(context, "s") is struct
    assert types.named_struct(Context(), "s")["body"] is None


def test_nothing_recurses_over_deep_terms():
    depth = 20_000
    type_, node = i8, DINullTypeAttr()
    for _ in range(depth):
        type_, node = types.struct_type([type_]), DIDerivedTypeAttr(baseType=node)
    assert types.is_compatible(type_)
    assert DataLayout(None).size(type_) == 1
    assert str(type_).count("struct") == str(node).count("di_derived_type") == depth


@pytest.mark.parametrize(
    ("function", "name"),
    [
        ("llvm.trap", "trap"),
        ("llvm.memcpy.p0.p0.i64", "memcpy"),
        ("llvm.memcpy.inline.p0.p0.i64", "memcpy.inline"),
        ("llvm.vector.reduce.fmax.nxv4f32", "vector.reduce.fmax"),
        ("llvm.va_start.p0", "vastart"),
        ("llvm.coro.id.async", None),
        ("llvm.memcpy.element.unordered.atomic.p0.p0.i32", None),
        ("my.trap", None),
    ],
)
def test_find_intrinsic(function, name):
    found = find_intrinsic(function)
    assert (found and found.name) == (name and f"llvm.intr.{name}")


def test_every_format_compiles():
    for definition in dialect.ops.values():
        assert definition.format is None or op_format(definition).elements


def insertions_and_extractions(rng):
    """Chains that fork, of insertions into a 12 x 2 array and into its rows."""
    grid, row = "!llvm.array<12 x array<2 x i8>>", "!llvm.array<2 x i8>"
    lines = [f'%c0 = "a.start"() : () -> {grid}']
    for n in range(1, 60):
        for is_read in (False, True):
            place = [rng.randrange(12), rng.randrange(2)][: rng.randint(1, 2)]
            member, container = row if len(place) == 1 else "i8", max(0, n - rng.randint(1, 3))
            if is_read:
                lines.append(f"%e{n} = llvm.extractvalue %c{container}{place} : {grid}")
                lines.append(f'"a.use"(%e{n}) : ({member}) -> ()')
            else:
                lines.append(f'%v{n} = "a.value"() : () -> {member}')
                lines.append(f"%c{n} = llvm.insertvalue %v{n}, %c{container}{place} : {grid}")
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(10))
def test_a_long_chain_of_insertions_folds_as_a_short_one(seed, monkeypatch):
    text = insertions_and_extractions(random.Random(seed))

    def canonical():
        opt = pyopt.Optimizer(allow_unregistered=True)
        module = opt.parse(text)
        opt.run(module, "canonicalize")
        return str(module)

    expected = canonical()
    monkeypatch.setattr(folds, "_SHORT_CHAIN", 0)
    assert canonical() == expected
