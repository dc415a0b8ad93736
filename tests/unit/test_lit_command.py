"""`pyopt-test`."""

from xml.etree import ElementTree

import pytest
from commands import PYOPT_TEST, TWICE, run

RUN = "// RUN: mlir-opt %s --cse | FileCheck %s\n"


@pytest.mark.parametrize("filecheck", ["auto", "python"])
def test_a_folder_needs_no_configuration(tmp_path, filecheck):
    suite, report = tmp_path / "suite", tmp_path / "junit.xml"
    (suite / "deep").mkdir(parents=True)
    (suite / "deep/right.mlir").write_text(RUN + "// CHECK: muli %0, %0\n" + TWICE)
    (suite / "wrong.mlir").write_text(RUN + "// CHECK: muli %0, %1\n" + TWICE)
    done = run(PYOPT_TEST, suite, "-j2", "--filecheck", filecheck, "--xunit-xml-output", report)
    assert done.returncode == 1
    cases = ElementTree.parse(report).iter("testcase")
    assert {case.get("name"): len(case) for case in cases} == {"right.mlir": 0, "wrong.mlir": 1}
    assert run(PYOPT_TEST, suite, "--filter=right").returncode == 0
    assert sorted(path.name for path in suite.iterdir()) == ["deep", "wrong.mlir"]


def test_a_suite_keeps_its_configuration(tmp_path):
    (tmp_path / "lit.cfg.py").write_text(
        "import lit.formats\n"
        "config.name, config.suffixes = 'theirs', ['.txt']\n"
        "config.test_format = lit.formats.ShTest()\n"
        "config.substitutions.append(('%opt', 'mlir-opt --version'))\n"
    )
    (tmp_path / "a.txt").write_text("RUN: %opt | FileCheck %s\nCHECK: pyopt\n")
    assert run(PYOPT_TEST, tmp_path).returncode == 0


def test_a_test_cannot_reach_the_next(tmp_path):
    (tmp_path / "vandal.py").write_text(
        "from pyopt import define_pass\n"
        "from pyopt.dialects.arith import dialect\n"
        "del dialect.ops['addi']\n"
        "nothing = define_pass('nothing', '')(print)\n"
    )
    (tmp_path / "a.mlir").write_text(
        "// RUN: not pyopt %s -load-pass-plugin %S/vandal.py\n" + TWICE
    )
    (tmp_path / "b.mlir").write_text("// RUN: pyopt %s\n" + TWICE)
    done = run(PYOPT_TEST, tmp_path, "-j1", "--order=lexical")
    assert done.returncode == 0, done.stdout


def test_update_replaces_only_its_own_checks(tmp_path):
    test = tmp_path / "a.mlir"
    awkward = """\
// -----
func.func @twice() -> tensor<1x1xi1> attributes {m = affine_map<(i) -> (i)>, s = "{{[[%0"} {
  %0 = arith.constant dense<[[true]]> : tensor<1x1xi1>
  return %0 : tensor<1x1xi1>
}
"""
    kept = (
        "// RUN: pyopt %s --split-input-file --cse | FileCheck %s --enable-var-scope\n"
        "// RUN: pyopt %s --split-input-file -mlir-print-debuginfo \\\n"
        "// RUN:   | FileCheck %s -check-prefix LOC\n"
        f"// A comment.\n// OTHER: unused\n{TWICE}{awkward}"
    )
    test.write_text(kept + "// CHECK: stale\n")
    assert run(PYOPT_TEST, "--update", test).returncode == 0
    updated = test.read_text()
    lines = updated.splitlines(keepends=True)
    assert "".join(x for x in lines if not x.startswith(("// CHECK", "// LOC"))) == kept
    assert "// CHECK-LABEL:   func.func @twice(\n" in lines
    assert "arith.muli %[[V0]], %[[V0]] : i32" in updated
    assert str(tmp_path) not in updated

    assert run(PYOPT_TEST, "--update", "--filecheck=python", test).returncode == 0
    assert test.read_text() == updated
    test.write_text(updated.replace("arith.muli %0, %1", "arith.muli %0, %a"))
    assert run(PYOPT_TEST, test).returncode == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RUN + "nonsense\n", "is unknown"),
        ("// RUN: sh -c 'echo $$' | FileCheck %s\n", "keeps its old ones"),
        (RUN + RUN.replace(" --cse", "") + TWICE, "give each a --check-prefix of its own"),
    ],
)
def test_update_leaves_alone_what_it_cannot_describe(tmp_path, text, message):
    test = tmp_path / "a.mlir"
    test.write_text(text)
    done = run(PYOPT_TEST, "--update", test)
    assert (done.returncode, test.read_text()) == (1, text)
    assert message in done.stdout


def test_update_with_a_shared_prefix(tmp_path):
    test = tmp_path / "a.mlir"
    runs = RUN.replace("%s\n", "%s --check-prefixes=CHECK,A\n")
    test.write_text(
        runs + runs.replace(" --cse", "").replace(",A", ",B") + "// CHECK: @twice\n" + TWICE
    )
    assert run(PYOPT_TEST, "--update", test).returncode == 0
    assert [test.read_text().count(f"// {prefix}-NEXT") for prefix in "AB"] == [5, 6]


def test_mlir_translate_is_the_importer(tmp_path):
    (tmp_path / "a.ll").write_text(
        "; RUN: mlir-translate -import-llvm %s | FileCheck %s\ndefine void @f() {\n  ret void\n}\n"
    )
    assert run(PYOPT_TEST, "--update", tmp_path).returncode == 0
    assert "; CHECK-LABEL:   llvm.func @f(" in (tmp_path / "a.ll").read_text()
