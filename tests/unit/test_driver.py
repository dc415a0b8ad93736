"""The table driver builds the trees that Lark's own parser builds from the same grammars."""

import pytest
from lark import Tree

from pyopt.ir.locations import Source
from pyopt.syntax import grammars
from pyopt.syntax.driver import Driver, Tables
from pyopt.syntax.table_builder import load_lark

FILE = r"""
#grid = affine_map<(i, j)[n] -> (i * 4 + j floordiv n, -(i mod 2) - 1)>
#band = affine_set<(i)[n] : (i >= 0, i - n == 0)>
!cell = memref<?x4xvector<2x[8]xf8E4M3FN>, strided<[?, -1], offset: 3>, 1>
%a, %b:2 = "t.make"() <{k = [1, -2.5e3 : f32, "s\0A", unit, @a::@"b c"]}> : () -> (i1, !cell, si9)
"t.loop"(%b#1) ({  // a comment
^head(%i: index loc("f.c":1:2 to :9), %t: tuple<complex<f16>, tensor<*xi8>>):
  "t.jump"(%i)[^head, ^exit] {d = dense<[[1, 0x2], [- 3, 4]]> : tensor<2x2xi8>} : (index) -> ()
^exit:
  "t.stop"() {s = sparse<[[0]], [(1.0, 2.0)]> : tensor<1xi8>, "a b" = array<i1: true>} : () -> ()
}, {}) {r = dense_resource<blob> : tensor<1xi8>, u = distinct[1]<>} : (si9) -> (() -> i8) loc(#l)
#l = loc(fused<{}>[callsite("f"("g") at unknown), "h":3])
{-# dialect_resources: { builtin: { blob: "0x0100000000" } } #-}
"""

SAMPLES = [
    (grammars.MLIR, "file", FILE),
    (grammars.MLIR, "type", "(tensor<0x?xf32, #enc>, none) -> (i1, bf16)"),
    (grammars.MLIR, "affine_expr", "%i#1 + symbol(%n) * 2"),
    (grammars.MLIR, "opaque_body", '<a -> (b, [c]), "quoted >" {d}>'),
    (
        grammars.OP_FORMAT,
        "format",
        "$a `,` (`x` `` $b^):($c)? oilist(`p` $d | `q`) custom<List>(ref(type($a)), $e) attr-dict",
    ),
    (grammars.PIPELINE, "pipeline", "builtin.module(func.func(cse, canonicalize{top-down}), dce)"),
]


def plain(node):
    if isinstance(node, Tree):
        return (str(node.data), *map(plain, node.children))
    return None if node is None else str(node)


@pytest.mark.parametrize(("grammar", "start", "text"), SAMPLES)
def test_same_tree_as_lark(grammar, start, text):
    names = {rule[0] for rule in grammar.load_tables()["rules"]}
    actions = {f"on_{name}": lambda _, *items, name=name: (name, *items) for name in names}
    driver = Driver(Tables(grammar, type("Actions", (), actions)), Source("sample", text))
    assert driver.phrase(start) == plain(load_lark(grammar).parse(text, start=start))
    assert driver.here() == len(text)


def test_a_phrase_starts_anywhere_and_ends_where_nothing_fits():
    text = "cast %x : tensor<4xf32> to index"
    driver = Driver(Tables(grammars.MLIR, object), Source("sample", text), text.index(":") + 1)
    driver.phrase("type")
    assert text[driver.pos :] == " to index"
