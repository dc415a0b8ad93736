"""What a terminal gets and a pipe does not, and shell completion."""

import contextlib
import os
import pty
import re
import shutil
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


def needs(shell):
    return pytest.mark.skipif(not shutil.which(shell), reason=f"needs {shell}")


@needs("bash")
@pytest.mark.parametrize(
    ("words", "offers"),
    [
        ("--recon", "--reconcile-unrealized-casts"),
        ("--cse --mlir-print-ir-tr", "--mlir-print-ir-tree-dir"),
        ("--debug-only gr", "greedy-rewriter"),
        ("--mlir-print-ir-after = cs", "cse"),
        ("--completion =", "bash zsh fish"),
        ("--verify-diagnostics a", ""),
    ],
)
def test_bash_completion(words, offers):
    request = f"COMP_WORDS=(pyopt {words}) COMP_CWORD={len(words.split())}"
    script = run(PYOPT, "--completion=bash").stdout + request + "; _pyopt; echo ${COMPREPLY[@]}"
    assert run(["bash"], input=script).stdout.strip() == offers


@needs("fish")
def test_fish_completion():
    script = run(PYOPT, "--completion=fish").stdout + "complete -C 'pyopt --debug-only=gr'"
    assert run(["fish", "-N"], input=script).stdout.startswith("--debug-only=greedy-rewriter")


@needs("zsh")
def test_zsh_completion():
    script = run(PYOPT, "--completion=zsh").stdout
    stubs = "compdef() {}; _arguments() { print -rl -- $@ }\n"
    specs = run(["zsh", "-f"], input=stubs + script + "_pyopt").stdout.splitlines()
    assert "*--cse[Run this pass.]" in specs
