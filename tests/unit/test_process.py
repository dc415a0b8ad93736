"""pyopt as a process: its input, its output, its signals and its exit status."""

import os
import signal
import subprocess
import sys

import pytest
from commands import PYOPT, TWICE, run

LOCALES = [{"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}, {"LC_ALL": "C.UTF-8"}]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TWICE.encode("utf-16"), "is UTF-16 text"),
        (TWICE.encode("utf-32"), "is UTF-32 text"),
        (TWICE.encode("utf-16-le"), "UTF-8 text"),
        (b"ML\xefR\x0d", "is MLIR bytecode"),
        (b"BC\xc0\xde5\x14", "is LLVM bitcode"),
        ("folder", "Is a directory"),
        (None, "No such file"),
    ],
)
def test_input_that_is_not_text_gets_one_message(tmp_path, data, cause):
    path = tmp_path / "input.mlir"
    if data == "folder":
        path.mkdir()
    elif data:
        path.write_bytes(data)
    done = run(PYOPT, path)
    assert (done.returncode, done.stdout, done.stderr.count("error:")) == (1, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize("locale", LOCALES)
def test_text_as_other_editors_save_it(tmp_path, locale):
    path = tmp_path / "données.mlir"
    lines = [
        b'\xef\xbb\xbfmodule attributes {a.b = "\xc3\xa9"} {} // stray \xe9',
        b"// -----",
        b"\t// expected-error@+1 {{expects parent op}}\t",
        b'\t"func.return"() : () -> () // d\xc3\xa9j\xc3\xa0',
    ]
    path.write_bytes(b"\r\n".join(lines))
    env = os.environ | locale
    done = run(PYOPT, path, "--split-input-file", "--verify-diagnostics", env=env)
    assert (done.returncode, done.stderr) == (0, "")
    assert '"\\C3\\A9"' in done.stdout
    errors = run(PYOPT, path, env=env).stderr
    assert "données.mlir:4:2: error:" in errors
    assert "// déjà\n        ^\n" in errors


def test_huge_integers_print():
    digits = "7" * 6000
    assert digits in run(PYOPT, input=f"%0 = arith.constant {digits} : i32768").stdout


def test_output_may_replace_the_input_through_a_symlink(tmp_path):
    file, link = tmp_path / "a.mlir", tmp_path / "link.mlir"
    file.write_text(TWICE)
    file.chmod(0o640)
    link.symlink_to(file)
    assert run(PYOPT, link, "--cse", "-o", link).returncode == 0
    assert link.is_symlink()
    assert (file.read_text().count("addi"), file.stat().st_mode & 0o777) == (1, 0o640)
    assert len(list(tmp_path.iterdir())) == 2


def test_output_may_be_a_device():
    assert run(PYOPT, "-o", os.devnull, input=TWICE).returncode == 0
    assert not os.path.isfile(os.devnull)
    assert "@twice" in run(PYOPT, "-o", "/dev/stdout", input=TWICE).stdout


@pytest.mark.parametrize(
    ("text", "prelude", "message"),
    [(TWICE + "// -----\nnonsense", "", "is unknown"), (TWICE, "ulimit -f 0;", "File too large")],
)
def test_a_failure_leaves_the_output_as_it_was(tmp_path, text, prelude, message):
    file = tmp_path / "out.mlir"
    file.write_text("old")
    shell = ["sh", "-c", prelude + ' exec "$@"', "sh", *PYOPT]
    done = run(shell, "--split-input-file", "-o", file, input=text)
    assert (done.returncode, file.read_text(), list(tmp_path.iterdir())) == (1, "old", [file])
    assert message in done.stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk():
    with open("/dev/full", "w") as full:
        done = run(PYOPT, input=TWICE, stdout=full)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert "No space left on device" in done.stderr
        assert run(PYOPT, input="nonsense", stderr=full).returncode == 1


def test_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    done = run(PYOPT, input=TWICE, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE, "")


def test_ctrl_c(tmp_path):
    fifo = tmp_path / "input"
    os.mkfifo(fifo)
    process = subprocess.Popen(
        [*PYOPT, fifo],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with open(fifo, "w"):  # returns once pyopt is reading
        process.send_signal(signal.SIGINT)
        errors = process.communicate()[1]
    assert (process.returncode, errors) == (-signal.SIGINT, b"")


def test_an_internal_error_has_its_own_status():
    script = """\
from pyopt.cli.main import main
from pyopt.passes.cse import cse
cse.function = divmod
main()
"""
    done = run([sys.executable, "-c", script], "-p", "builtin.module(func.func(cse))", input=TWICE)
    assert done.returncode == 70
    assert "internal error: pass 'cse' crashed on 'func.func' operation: @twice" in done.stderr
    assert "--mlir-pass-pipeline-crash-reproducer" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_plain_run_loads_nothing_that_it_does_not_use():
    done = run([sys.executable, "-X", "importtime", "-m", "pyopt"], "--cse", input=TWICE)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"rich", "lit", "difflib", "importlib.metadata", "pyopt.api"}


@pytest.mark.parametrize(
    ("text", "flags"),
    [("module\u00a0{}", []), ("@g\u00a0= global i8 0", ["--import-llvm"])],
)
def test_a_space_that_only_looks_like_one_is_named(text, flags):
    done = run(PYOPT, *flags, input=text)
    assert (done.returncode, "a no-break space (U+00A0)" in done.stderr) == (1, True)
