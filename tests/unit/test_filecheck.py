"""The `filecheck` package must give the verdict that LLVM's tool gives, or refuse."""

import os
import subprocess

import pytest

from pyopt.testing import filecheck
from pyopt.testing.tools import find_llvm_tool

PASS, FAIL, REFUSE = 0, 1, 2
LLVM = find_llvm_tool("FileCheck", os.environ["PATH"])

# The checks and the input, with ";" between lines; the options; the verdict.
CASES = [
    ("CHECK: a;CHECK-NEXT: b", "a;b", "", PASS),
    ("CHECK: a;CHECK-NEXT: b", "a b;b", "", FAIL),
    ("CHECK: a;CHECK-NEXT: b", "a;;b", "", FAIL),
    ("CHECK-NEXT: a", "a", "", REFUSE),
    ("CHECK: a;CHECK-NEXT: r[[N:[0-9]]];CHECK: use [[N]]", "a;r1 r2;use 1", "", PASS),
    ("CHECK: a;CHECK-SAME: {{^}}b", "ab", "", PASS),
    ("CHECK: a;CHECK-SAME: b", "a;b", "", FAIL),
    ("CHECK: a;CHECK-EMPTY:;CHECK-NEXT: b", "a;;b", "", PASS),
    ("CHECK: a;CHECK-EMPTY:", "a;b;;c", "", FAIL),
    ("CHECK-NOT: a;CHECK: a", "a", "", PASS),
    ("CHECK: a;CHECK-NOT: b", "a;b", "", FAIL),
    ("CHECK-NOT: x;CHECK-DAG: b;CHECK-DAG: a", "a;x;b", "", PASS),
    ("CHECK-DAG: b;CHECK-DAG: a;CHECK-NOT: x;CHECK: c", "a;b;x;c", "", FAIL),
    ("CHECK-DAG: a;CHECK-DAG: a", "a", "", FAIL),
    ("CHECK-LABEL: f;CHECK: x;CHECK-LABEL: g", "f;g;x", "", FAIL),
    ("CHECK-LABEL: f;CHECK-NOT: x;CHECK-LABEL: g", "f;x;g", "", FAIL),
    ("CHECK-COUNT-3: a", "a;a", "", FAIL),
    ("CHECK: RUN then CHECK", "other", "", FAIL),
    ("COM: CHECK: b;CHECK: a", "a", "", PASS),
    ("X1CHECK: b;CHECK: a", "a", "", PASS),
    ("CHECK: a;CHECK-DAG-NOT: b", "a", "", REFUSE),
    ("CHECK: a;CHECK_NEXT: b", "a", "", REFUSE),
    ("CHECK{LITERAL}: [[1, 2]]", "[[1,  2]]", "", PASS),
    ("CHECK: [[1, 2]]", "[[1, 2]]", "", REFUSE),
    ("CHECK: {{((a))[(]}}[[X:.]] [[X]]1", "a(z z1", "", PASS),
    ("CHECK: {{\\d}}", "1", "", FAIL),
    ("CHECK: a{{[^x]*}}b", "a;b", "", FAIL),
    ("CHECK: a{{[^-x]}}{{[[:space:]]}}b", "a,;b", "", PASS),
    ("CHECK: [[@LINE+1]] [[#@LINE - 1]]", "2 0", "", PASS),
    ("CHECK-NOT: [[@LINE]];CHECK: a", "1;a", "", FAIL),
    ("CHECK: [[V]]", "a", "-DV=a", PASS),
    ("A: x;B: b", "b", "--check-prefixes=A --check-prefixes=B", FAIL),
    ("A: a", "a", "--check-prefixes=A,B", REFUSE),
    ("A: a", "a", "--check-prefixes=A,B --allow-unused-prefixes", PASS),
    ("CHECK: [[V:a]];CHECK-LABEL: f;CHECK: [[V]]", "a;f;a", "--enable-var-scope", FAIL),
    ("CHECK: [[$V:a]];CHECK-LABEL: f;CHECK: [[$V]]", "a;f;a", "--enable-var-scope", PASS),
    ("CHECK: a x;CHECK: b", "a x;b", "--implicit-check-not=x", PASS),
    ("CHECK: a;CHECK-NEXT: b", "a x;b", "--implicit-check-not=x", FAIL),
    ("CHECK: a", "x;a", "-implicit-check-not x", FAIL),
    ("CHECK: a", "a;x", "--implicit-check-not=y --implicit-check-not=x", FAIL),
    ("CHECK: a", "a b", "--match-full-lines", FAIL),
    ("CHECK: a  b", "a b", "--strict-whitespace", FAIL),
]


def arguments(folder, checks, text, options):
    for name, content in (("checks", checks), ("input", text)):
        (folder / name).write_text(content.replace(";", "\n") + "\n")
    return [str(folder / "checks"), f"--input-file={folder / 'input'}", *options.split()]


@pytest.mark.parametrize(("checks", "text", "options", "verdict"), CASES)
def test_verdict(tmp_path, checks, text, options, verdict):
    given = arguments(tmp_path, checks, text, options)
    assert filecheck.run(given) == verdict
    if LLVM:
        assert subprocess.run([LLVM, *given], capture_output=True).returncode == verdict


@pytest.mark.parametrize(
    ("checks", "options"),
    [("CHECK: [[#N:]]", ""), ("CHECK-NOT: [[#1+1]]", ""), ("CHECK: 1", "--ignore-case")],
)
def test_what_only_llvm_can_judge_is_refused(tmp_path, capsys, checks, options):
    assert filecheck.run(arguments(tmp_path, checks, "1", options)) == REFUSE
    assert "put LLVM's FileCheck on PATH" in capsys.readouterr().err
