"""What a terminal gets and a pipe does not, and shell completion."""

import contextlib
import os
import pty
import re
import subprocess

import pytest
from commands import PYOPT, TWICE, run


def on_terminal(*arguments, **variables):
    env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    screen, device = pty.openpty()
    command = [*PYOPT, *map(str, arguments)]
    env |= {"TERM": "xterm", **variables}
    with subprocess.Popen(command, stdout=device, stderr=device, env=env):
        os.close(device)
        shown = b""
        with contextlib.suppress(OSError):  # how Linux reports the end
            while chunk := os.read(screen, 1 << 16):
                shown += chunk
    os.close(screen)
    return shown.decode().replace("\r\n", "\n")


def test_colour_changes_no_text(tmp_path):
    path = tmp_path / "a.mlir"
    path.write_text(TWICE)
    plain, coloured = run(PYOPT, path).stdout, on_terminal(path)
    assert "\x1b" not in plain
    assert "\x1b[1;34marith.addi\x1b[0m" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured).endswith(plain)
    assert on_terminal(path, NO_COLOR="1").endswith(plain)


def test_a_large_input_gets_a_progress_bar(tmp_path):
    path = tmp_path / "a.mlir"
    path.write_text(TWICE + "// " + "padding " * 300_000)
    assert re.search("(?s)parsing.*cse.*printing", on_terminal(path, "--cse", "-o", os.devnull))
    assert run(PYOPT, path, "--cse", "-o", os.devnull).stderr == ""


@pytest.mark.parametrize(
    ("words", "offer"),
    [
        ("--recon", "plain,--reconcile-unrealized-casts"),
        ("--cse --mlir-print-ir-tr", "plain,--mlir-print-ir-tree-dir"),
        ("--debug-only gr", "plain,greedy-rewriter"),
        ("--split-input-file in", "file,in"),
    ],
)
def test_completion(words, offer):
    request = {
        "_PYOPT_COMPLETE": "bash_complete",
        "COMP_WORDS": f"pyopt {words}",
        "COMP_CWORD": str(len(words.split())),
    }
    assert run(PYOPT, env=os.environ | request).stdout.split() == [offer]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion_script(shell):
    assert f"_PYOPT_COMPLETE={shell}_complete" in run(PYOPT, f"--completion={shell}").stdout
