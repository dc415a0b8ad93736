"""The code in the docs runs, and gives what they show."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from commands import PYOPT_TEST, run

import pyopt
from pyopt.testing.tools import write_scripts

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    assert found
    return found


def test_the_tutorial_is_the_example():
    def code(text):
        return [line for line in text.splitlines() if line]

    example = (ROOT / "examples/units.py").read_text()
    assert code("".join(blocks("tutorial.md", "python"))) == code(example)[1:]
    assert blocks("tutorial.md", "mlir") == [(ROOT / "examples/units.mlir").read_text()]


@pytest.mark.parametrize("page", ["tutorial.md", "debugging.md"])
def test_commands(page, tmp_path):
    write_scripts(tmp_path)
    env = os.environ | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    for block in blocks(page, "console"):
        command, output = re.fullmatch(r"\$ (.*\n(?:> .*\n)*)((?s:.*))", block).groups()
        shell = ["sh", "-c", command.replace("\n> ", "\n")]
        assert (
            run(shell, cwd=ROOT, env=env, stderr=subprocess.STDOUT).stdout.strip() == output.strip()
        )


def test_the_python_page():
    examples = "\n".join(blocks("python.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0)
    assert doctest.DocTestRunner(verbose=False).run(test).failed == 0


def test_the_dialect_page():
    names = {}
    exec(blocks("defining-dialects.md", "python")[0], names)
    optimizer = pyopt.Optimizer(names["dialect"])
    [text] = blocks("defining-dialects.md", "mlir")
    assert str(optimizer.parse(text).body.first) == text.strip()
    with pytest.raises(pyopt.DiagnosticError, match="the queue's element type"):
        optimizer.parse(text.replace("<i32, 4>", "<f32>"))


def test_the_testing_page(tmp_path):
    (tmp_path / "lit.cfg.py").write_text(blocks("testing.md", "python")[0])
    for number, text in enumerate(blocks("testing.md", "mlir")):
        (tmp_path / f"{number}.mlir").write_text(text)
    assert "Passed: 2 (100" in run(PYOPT_TEST, tmp_path).stdout


def test_the_reference_can_be_generated(tmp_path):
    done = run([sys.executable, ROOT / "docs/generate_reference.py"], tmp_path)
    assert done.returncode == 0, done.stderr
    assert "### `arith.addi`" in (tmp_path / "arith.md").read_text()
    assert "| `strict` | `false` |" in (tmp_path / "passes.md").read_text()
