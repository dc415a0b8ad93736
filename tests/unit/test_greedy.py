import re
from pathlib import Path

from pyopt.dialects.arith.ops import ADDI, SUBI
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.rewrite.greedy import NO_LIMIT, GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import CanonicalPatterns, PatternSet
from pyopt.syntax.parser import parse_source

SUM = "%r = arith.addi %x, %y : i32\nreturn %r : i32"


def simplify(body, patterns, **options):
    context = Context(allow_unregistered=True)
    text = f"func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {{\n{body}\n}}"
    module = parse_source(context, Source("test", text))
    converged = apply_patterns(module, patterns, context, GreedyConfig(**options))
    return converged, [op.name for op in module.walk()[2:]]


def test_the_manual_prints_what_it_shows(capsys):
    page = (Path(__file__).parents[2] / "docs" / "rewriting.md").read_text()
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert [capsys.readouterr().out] == re.findall(r"```mlir\n(.*?)```", page, re.DOTALL)


def test_patterns_are_tried_by_benefit_and_then_in_order():
    patterns, tried = PatternSet(), []
    for name, roots, benefit in [("a", [ADDI], 1), ("b", ["arith.addi"], 2), ("c", [ADDI], 1)]:
        patterns.on(*roots, benefit=benefit)(lambda op, _, name=name: tried.append(name) or "no")
    assert simplify(SUM, patterns) == (True, ["arith.addi", "func.return"])
    assert tried == ["b", "a", "c"]


def test_patterns_that_undo_each_other_are_stopped():
    patterns = PatternSet()

    @patterns.on(ADDI, SUBI)
    def flip(op, rewriter):
        rewriter.replace_with(op, SUBI if op.definition is ADDI else ADDI, op.operands)

    converged, names = simplify(SUM, patterns, max_iterations=NO_LIMIT)
    assert not converged and len(names) == 2


def test_long_chains_need_no_recursion():
    count = 3000
    lines = ["%one = arith.constant 1 : i32", "cf.br ^b0(%x : i32)"]
    for n in range(count):
        lines += [
            f"^b{n}(%a{n}: i32):",
            f"%s{n} = arith.addi %a{n}, %one : i32",
            f"cf.br ^b{n + 1}(%s{n} : i32)",
        ]
    lines += [f"^b{count}(%r: i32):", "return %r : i32"]
    converged, names = simplify("\n".join(lines), CanonicalPatterns())
    assert converged and names == ["arith.constant", "arith.addi", "func.return"]


def test_merging_goes_all_the_way_up_two_chains():
    lines = ["cf.cond_br %c, ^a0, ^b0"]
    for side in "ab":
        for n in range(200):
            lines += [f"^{side}{n}:", f'"t.step"()[^{side}{n + 1}] : () -> ()']
        lines += [f"^{side}200:", "return %x : i32"]
    converged, names = simplify("\n".join(lines), CanonicalPatterns(), region_simplify="aggressive")
    assert converged and names == ["t.step"] * 200 + ["func.return"]
