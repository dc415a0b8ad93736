"""Input past a limit is refused with a located error, and input below it works."""

import pytest

from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.limits import MAX_LITERAL_DIGITS, MAX_NESTING
from pyopt.ir.locations import Source
from pyopt.syntax.parser import parse_source


def reprint(text):
    return str(parse_source(Context(allow_unregistered=True), Source("input", text)))


def regions(depth):
    return '"t.box"() ({' * depth + "}) : () -> ()" * depth


def test_regions_nest_up_to_the_limit():
    assert reprint(regions(MAX_NESTING)).count("t.box") == MAX_NESTING
    with pytest.raises(DiagnosticError, match=r"input:1:\d+: error: nesting is deeper"):
        reprint(regions(MAX_NESTING + 1))


def test_builtin_attributes_nest_without_limit():
    nested = "[" * 30_000 + "]" * 30_000
    assert nested in reprint(f'"t.op"() {{v = {nested}}} : () -> ()')


def test_aliases_that_double_are_refused():
    lines = ["#a0 = [1, 1]", *(f"#a{n + 1} = [#a{n}, #a{n}]" for n in range(80))]
    with pytest.raises(DiagnosticError, match="once the aliases in them are written out"):
        reprint("\n".join(lines) + '"t.op"() {v = #a80} : () -> ()')


def test_long_integer_literals():
    assert "7" * 9000 in reprint(f'"t.op"() {{v = {"7" * 9000} : i40000}} : () -> ()')
    with pytest.raises(DiagnosticError, match="integer literal is longer"):
        reprint(f"#v = {'7' * (MAX_LITERAL_DIGITS + 1)} : i1000000")


def test_a_vast_splat_stays_one_element():
    constant = "dense<true> : tensor<999999999x999999999xi1>"
    assert constant in reprint(f'"t.op"() {{v = {constant}}} : () -> ()')
