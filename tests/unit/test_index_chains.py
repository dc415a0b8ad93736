"""Long chains of index computations keep their values, and their maps stay small."""

import pytest

from pyopt.ir.affine import CONSTANT, constant
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.rewrite.greedy import GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import CanonicalPatterns
from pyopt.syntax.parser import parse_source

LINKS = 150
TENSOR = "tensor<?xf32>"


def canonical(arguments, lines, top_down=True):
    """The body of a function of these lines, whose last defines `%result`."""
    text = "\n".join([f"func.func @f({arguments}) -> index {{", *lines, "return %result : index }"])
    context = Context()
    module = parse_source(context, Source("test", text))
    apply_patterns(module, CanonicalPatterns(), context, GreedyConfig(top_down=top_down))
    return module.body.first.body


def run(body, start):
    values = {body.arguments[0]: constant(start)}
    *ops, last = body.ops
    for op in ops:
        inputs, dims = [values[value] for value in op.operands], op["map"].dims
        results = [expr.substitute(inputs[:dims], inputs[dims:]) for expr in op["map"].results]
        assert all(result.kind == CONSTANT for result in results)
        values[op.result] = min(results, key=lambda result: result.value)
    return values[last.operands[0]].value


@pytest.mark.parametrize("top_down", [True, False])
@pytest.mark.parametrize(
    ("name", "results", "step"),
    [
        ("apply", "(d0 * 9 + 5) floordiv 8", lambda x: (x * 9 + 5) // 8),
        ("apply", "d0 floordiv 2 + d0 mod 13", lambda x: x // 2 + x % 13),
        ("apply", "(d0 * 5 + 1) mod 101", lambda x: (x * 5 + 1) % 101),
        ("min", "d0, d0 floordiv 2 + 40", lambda x: min(x, x // 2 + 40)),
    ],
)
def test_a_chain_of_maps(name, results, step, top_down):
    names = [f"%v{n}" for n in range(LINKS)] + ["%result"]
    lines = [
        f"{names[n + 1]} = affine.{name} affine_map<(d0) -> ({results})>({names[n]})"
        for n in range(LINKS)
    ]
    body = canonical("%v0: index", lines, top_down)
    assert max(len(str(op["map"])) for op in body.ops[:-1]) < 5000
    wanted = 1000
    for _ in range(LINKS):
        wanted = step(wanted)
    assert run(body, 1000) == wanted


def test_a_size_is_found_past_any_number_of_structured_ops():
    lines = [
        f"%t{n + 1} = linalg.exp ins(%t0 : {TENSOR}) outs(%t{n} : {TENSOR}) -> {TENSOR}"
        for n in range(LINKS)
    ]
    lines.append(f"%result = tensor.dim %t{LINKS}, %i : {TENSOR}")
    body = canonical(f"%t0: {TENSOR}, %i: index", lines)
    assert [op.name for op in body.ops] == ["tensor.dim", "func.return"]
