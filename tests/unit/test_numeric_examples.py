"""The numeric examples, lowered by `--convert` and run by LLVM, against the same sums in Python."""

import shutil
from itertools import product
from pathlib import Path

import pytest
from commands import PYOPT, run

from pyopt.ir.attributes import to_signed

EXAMPLES = Path(__file__).parents[2] / "examples"
RUNNER = shutil.which("mlir-runner-22")


def grid(*sizes):
    return product(*map(range, sizes))


def matmul():
    for i, j in grid(8, 5):
        yield sum((2 * i + k) % 7 * ((3 * k + j) % 7) for k in range(12))


def convolution():
    def pattern(a, b, c, d):
        return (7 * a + 5 * b + 3 * c + d) % 11 - 5

    for n, h, w, f in grid(2, 5, 7, 4):
        yield sum(
            pattern(n, 2 * h + y, w + 2 * x, c) * pattern(y, x, c, f) for y, x, c in grid(3, 2, 3)
        )


def stencil():
    weights = {(-1, 0): 1, (1, 0): 2, (0, -1): 3, (0, 1): 4, (0, 0): 1}
    cells = {(i, j): (5 * i + 3 * j) % 17 for i, j in grid(10, 12)}
    for _ in range(4):
        cells |= {
            (i, j): sum(weight * cells[i + y, j + x] for (y, x), weight in weights.items()) % 1009
            for i, j in product(range(1, 9), range(1, 11))
        }
    return cells.values()


@pytest.mark.skipif(RUNNER is None, reason="mlir-runner-22 is not installed")
@pytest.mark.parametrize("model", [matmul, convolution, stencil])
def test_example_gives_the_checksum_of_its_model(model):
    checksum = 0
    for element in model():
        checksum = to_signed(checksum * 31 + element, 32)
    lowered = run(PYOPT, "--convert", EXAMPLES / f"{model.__name__}.mlir")
    assert lowered.returncode == 0, lowered.stderr
    ran = run([RUNNER], "-e", "main", "--entry-point-result=i32", input=lowered.stdout)
    assert ran.stdout.strip() == str(checksum), ran.stderr
