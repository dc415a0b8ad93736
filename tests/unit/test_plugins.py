"""Plugins, by flag and by entry point."""

import os

import pytest
from commands import PYOPT, run

PLUGIN = """\
from pyopt import Dialect, StringAttr, define_pass

dialect = Dialect("mine")
NOP = dialect.op("nop", "does nothing", format="attr-dict")


@define_pass("sign", "Sign the module")
def sign(op, run):
    op.set_attr("mine.signed", StringAttr.get("yes"))
"""


def test_entry_points(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN)
    metadata = tmp_path / "mine-1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: mine\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text(
        "[pyopt.dialects]\nmine = mine:dialect\n[pyopt.passes]\nsign = mine:sign\n"
    )
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    env = os.environ | {"PYTHONPATH": path}
    done = run(PYOPT, "--sign", input="mine.nop", env=env)
    assert done.stdout == 'module attributes {mine.signed = "yes"} {\n  mine.nop\n}\n\n'
    assert ",mine" in run(PYOPT, "--show-dialects", env=env).stdout
    assert "Sign the module" in run(PYOPT, "--list-passes", env=env).stdout


def test_a_plugin_can_import_another_and_runs_once(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN + "print('loaded')\n")
    (tmp_path / "json.py").write_text("from mine import sign\n")
    plugins = [f"--load-pass-plugin={tmp_path / name}" for name in ("json.py", "mine.py")]
    done = run(PYOPT, *plugins, "--sign", input="mine.nop")
    assert (done.stdout.count("loaded"), done.stdout.count("mine.signed")) == (1, 1)


@pytest.mark.parametrize(
    ("code", "status", "message"),
    [
        ("x = 1\n", 1, "it declares no dialect and no pass"),
        ("x = 1\ndef (\n", 70, "mine.py:2:5: error: error in a plugin: SyntaxError"),
        ("x = 1\nimport nowhere\n", 70, "mine.py:2:1: error: error in a plugin: ModuleNotFound"),
        (PLUGIN.replace('format="', 'verify=lambda op: op["x"], format="'), 70, "mine.py:4:"),
    ],
)
def test_a_broken_plugin_is_located(tmp_path, code, status, message):
    (tmp_path / "mine.py").write_text(code)
    done = run(PYOPT, "--load-dialect-plugin", tmp_path / "mine.py", input="mine.nop")
    assert done.returncode == status
    assert message in done.stderr


def test_a_pass_that_leaves_invalid_ir_is_named(tmp_path):
    plugin = tmp_path / "careless.py"
    plugin.write_text(
        "import pyopt\n"
        "@pyopt.define_pass('careless', 'Drops a terminator', anchor='func.func')\n"
        "def careless(op, run):\n"
        "    op.body.terminator.erase()\n"
    )
    done = run(PYOPT, f"--load-pass-plugin={plugin}", "--careless", input="func.func @f() {return}")
    assert done.returncode == 1
    assert "error: empty block: expect at least a terminator" in done.stderr
    assert "this is not in the input: pass 'careless' left the IR invalid" in done.stderr
