import re
from pathlib import Path

import pytest

from pyopt.dialects.arith.ops import ADDI, SUBI
from pyopt.ir.attributes import StringAttr
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.ir.symbols import find_symbol
from pyopt.rewrite.greedy import NO_LIMIT, GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import CanonicalPatterns, PatternSet
from pyopt.syntax.parser import parse_source

SUM = "%r = arith.addi %x, %y : i32\nreturn %r : i32"


def parse(body):
    context = Context(allow_unregistered=True)
    text = f"func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {{\n{body}\n}}"
    return parse_source(context, Source("test", text)), context


def simplify(body, patterns, **options):
    module, context = parse(body)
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


def test_a_chain_taken_from_the_wrong_end_is_turned_round():
    count = 600
    lines = [f'cf.br ^b{n}\n^b{n}:\n"t.step{n}"() : () -> ()' for n in range(count)]
    moves = []
    patterns = CanonicalPatterns()
    patterns.on("cf.br", benefit=2)(lambda op, _: moves.append(len(op.successors[0].ops)) or "no")
    body = "\n".join([*lines, "return %x : i32"])
    expected = [*(f"t.step{n}" for n in range(count)), "func.return"]
    assert simplify(body, patterns, top_down=False) == (True, expected)
    assert sum(moves) < count * count / 4


def test_a_wide_op_is_not_revisited_for_each_operand():
    count = 400
    lines = [f"%v{n} = arith.andi %x, %x : i32" for n in range(count)]
    names, types = (", ".join(each.format(n) for n in range(count)) for each in ("%v{}", "i32"))
    lines += [f'"t.wide"({names}) : ({types}) -> ()', "return %x : i32"]
    patterns, seen = PatternSet(), []
    patterns.on("t.wide")(lambda op, _: seen.append(set(op.operands)) or "no")
    assert simplify("\n".join(lines), patterns) == (True, ["t.wide", "func.return"])
    assert len(seen) < 10 and len(seen[-1]) == 1


@pytest.mark.parametrize("count", [40, 41])
def test_a_long_forwarding_chain_keeps_its_values(count):
    """Each link swaps the two values."""
    lines = [
        '%d = "t.test"() : () -> i1',
        "cf.cond_br %c, ^b0(%x, %y : i32, i32), ^other\n^other:",
        "cf.cond_br %d, ^b1(%x, %y : i32, i32), ^out\n^out:\nreturn %x : i32",
    ]
    for n in range(count):
        lines += [f"^b{n}(%p{n}: i32, %q{n}: i32):", f"cf.br ^b{n + 1}(%q{n}, %p{n} : i32, i32)"]
    lines += [f"^b{count}(%p: i32, %q: i32):", "%r = arith.subi %p, %q : i32\nreturn %r : i32"]
    module, context = parse("\n".join(lines))
    assert apply_patterns(module, CanonicalPatterns(), context)
    passed = [
        [value.index for value in op["trueDestOperands"]]
        for op in module.walk()
        if op.name == "cf.cond_br"
    ]
    assert passed == ([[2, 1], [1, 2]] if count % 2 else [[1, 2], [2, 1]])


def test_a_long_ring_of_forwarding_blocks_stays_a_ring():
    lines = [f"^b{n}:\ncf.br ^b{(n + 1) % 50}" for n in range(50)]
    body = "\n".join(["cf.cond_br %c, ^b0, ^b7", *lines])
    converged, names = simplify(body, CanonicalPatterns())
    assert converged and set(names) <= {"cf.br", "cf.cond_br"} and len(names) < 6


def test_a_long_row_of_ifs_keeps_its_order():
    steps = [f'scf.if %c {{ "t.step{n}"() : () -> () }}' for n in range(50)]
    names = ["scf.if", *(f"t.step{n}" for n in range(50)), "scf.yield", "func.return"]
    assert simplify("\n".join([*steps, "return %x : i32"]), CanonicalPatterns()) == (True, names)


def test_a_size_is_found_past_any_number_of_insertions():
    count, type_ = 300, "tensor<?xi32>"
    lines = ["%i = arith.constant 0 : index", f'%t0 = "t.make"() : () -> {type_}']
    for n in range(count):
        lines += [
            f"%t{n + 1} = tensor.insert %x into %t{n}[%i] : {type_}",
            f'%d{n} = tensor.dim %t{n + 1}, %i : {type_}\n"t.use"(%d{n}) : (index) -> ()',
        ]
    converged, names = simplify("\n".join([*lines, "return %x : i32"]), CanonicalPatterns())
    assert converged and "tensor.insert" not in names


def test_a_fold_finds_a_symbol_after_edits():
    module, _ = parse("return %x : i32")
    function = module.body.first
    assert find_symbol(module, "f") is function
    function.set_attr("sym_name", StringAttr.get("g"))
    assert (find_symbol(module, "f"), find_symbol(module, "g")) == (None, function)
    function.erase()
    assert find_symbol(module, "g") is None
