"""Imported debug info unfolds to the graph of metadata that went in, in both of its forms."""

from __future__ import annotations

import re
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyopt.dialects.llvm.debug_info import subprogram_at
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.terms import PrintOptions
from pyopt.llvm_import import import_source
from pyopt.syntax.printer import print_op

# A graph is a list of (kind, edges), in which node n is named "n<n>".
STRUCT, METHOD, POINTER = "struct", "method", "pointer"
FIRST = 10

needs_exporter = pytest.mark.skipif(
    not shutil.which("mlir-translate-22"), reason="needs mlir-translate-22"
)


def spell_node(number, kind, edges):
    first, *rest = [f"!{FIRST + edge}" if edge is not None else "null" for edge in edges]
    name, listed = f'name: "n{number}"', "!{" + ", ".join(rest) + "}"
    if kind == STRUCT:
        fields = f"tag: DW_TAG_structure_type, {name}, scope: {first}, elements: {listed}"
        return f"distinct !DICompositeType({fields})"
    if kind == METHOD:
        signature = f"!DISubroutineType(types: {listed})"
        return f"!DISubprogram({name}, scope: {first}, type: {signature}, spFlags: 0)"
    return f"!DIDerivedType(tag: DW_TAG_member, {name}, baseType: {first})"


def spell(graph, roots):
    """A module with a function for each root, whose one parameter has that type."""
    lines = [
        "!llvm.dbg.cu = !{!1}",
        "!llvm.module.flags = !{!0}",
        '!0 = !{i32 2, !"Debug Info Version", i32 3}',
        "!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)",
        '!2 = !DIFile(filename: "graph.c", directory: "/")',
    ]
    lines += [f"!{FIRST + n} = {spell_node(n, *node)}" for n, node in enumerate(graph)]
    for number, root in enumerate(roots, FIRST + len(graph)):
        lines += [
            f"define void @f{number}() !dbg !{number} {{ ret void }}",
            f'!{number} = distinct !DISubprogram(name: "f{number}", file: !2, unit: !1, '
            f"type: !DISubroutineType(types: !{{!{FIRST + root}}}))",
        ]
    return "\n".join(lines)


def imported(graph, roots, budget=None):
    context = Context()
    module = import_source(context, Source("graph.ll", spell(graph, roots)), budget=budget)
    return context, module


def functions(module):
    return [op for op in module.body.ops if op.name == "llvm.func"]


def edges_of(attribute):
    kind = attribute.definition.name
    if kind == "llvm.di_composite_type":
        return [attribute["scope"], *attribute["elements"]]
    if kind == "llvm.di_subprogram":
        return [attribute["scope"], *attribute["type"]["types"]]
    return [attribute["baseType"]]


def check_unfolding(graph, number, attribute, bound, seen):
    """With `seen` shared, an attribute is read only where it is first met, as on export."""
    if number is None or attribute is None:
        assert number is None and attribute is None
        return
    assert isinstance(attribute, DialectAttr)
    identity = attribute["recId"] if graph[number][0] != POINTER else None
    if identity is not None and attribute["isRecSelf"]:
        assert bound[identity] == number
        return
    assert attribute["name"] == f"n{number}"
    if seen is not None and attribute in seen:
        return
    pairs = list(zip(graph[number][1], edges_of(attribute), strict=True))
    # The export reads the elements of a composite type before its scope.
    for edge, child in pairs[1:] + pairs[:1] if graph[number][0] == STRUCT else pairs:
        check_unfolding(graph, edge, child, {**bound, identity: number}, seen)
    if seen is not None:
        seen.add(attribute)


@st.composite
def graphs(draw):
    kinds = [STRUCT, *draw(st.lists(st.sampled_from([STRUCT, METHOD, POINTER]), max_size=7))]
    nodes = st.sampled_from(range(len(kinds)))
    types = st.sampled_from([n for n, kind in enumerate(kinds) if kind != METHOD])
    scopes = st.none() | st.sampled_from([n for n, kind in enumerate(kinds) if kind != POINTER])
    graph = []
    for number, kind in enumerate(kinds):
        if kind == POINTER:
            # Derived types cannot form a cycle of their own.
            base = types.filter(lambda n, number=number: kinds[n] == STRUCT or n < number)
            graph.append((kind, [draw(base)]))
        else:
            listed = st.lists(nodes if kind == STRUCT else types, max_size=3)
            graph.append((kind, [draw(scopes), *draw(listed)]))
    return graph, draw(st.lists(types, min_size=1, max_size=4))


def entries(module):
    return [subprogram_at(op.loc)["type"]["types"][0] for op in functions(module)]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(graphs())
def test_the_nested_form_unfolds_to_the_graph(drawn):
    graph, roots = drawn
    for root, attribute in zip(roots, entries(imported(graph, roots)[1]), strict=True):
        check_unfolding(graph, root, attribute, {}, None)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(graphs(), st.integers(0, 10), st.data())
def test_the_compact_form_unfolds_to_the_graph_in_any_order(drawn, budget, data):
    graph, roots = drawn
    pairs = list(zip(roots, entries(imported(graph, roots, budget)[1]), strict=True))
    seen = set()
    for root, attribute in data.draw(st.permutations(pairs)):
        check_unfolding(graph, root, attribute, {}, seen)


def clique(size):
    """Structs 0 to size - 1, each with a member for each of the others."""
    pairs = [(a, b) for a in range(size) for b in range(size) if a != b]
    members = [[size + n for n, (a, _) in enumerate(pairs) if a == each] for each in range(size)]
    return [(STRUCT, [None, *own]) for own in members] + [(POINTER, [b]) for _, b in pairs]


def printed(context, module):
    return print_op(module, PrintOptions(debuginfo=True), context)


def names_in(text):
    return set(re.findall(r'name(?::| =) "(n\d+)"', text))


def test_a_clique_stays_small_from_every_entry():
    graph = clique(24)
    text = printed(*imported(graph, range(24)))
    assert len(names_in(text)) == len(graph)
    assert text.count("\n") < 3 * len(graph)


def test_a_long_ring_imports_and_prints():
    size = 5000
    graph = [(STRUCT, [None, (number + 1) % size]) for number in range(size)]
    assert len(names_in(printed(*imported(graph, [0])))) == size


@needs_exporter
@pytest.mark.parametrize("kept", [slice(None), slice(None, None, -1), slice(2, 3), slice(3, 0, -2)])
def test_the_compact_form_exports_from_any_entries_in_any_order(kept):
    graph = clique(16)
    context, module = imported(graph, [0, 9, 15, 40])
    ops = functions(module)
    for op in ops:
        op.detach()
    for op in ops[kept]:
        module.body.append(op)
    exported = subprocess.run(
        ["mlir-translate-22", "--mlir-to-llvmir"],
        input=printed(context, module),
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    assert len(names_in(exported)) == len(graph)
    assert all("name:" in line for line in exported.splitlines() if "!DICompositeType" in line)
