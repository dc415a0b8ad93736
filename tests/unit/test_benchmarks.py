"""The benchmarks' inputs stay valid, and their jobs keep running."""

import importlib
import random
from pathlib import Path

import pytest

import pyopt


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return importlib.import_module


def parsed(load, shape):
    optimizer = pyopt.Optimizer()
    lines = load("workload").GENERATORS[shape](random.Random(1), 40)
    return optimizer, optimizer.parse("\n".join(lines))


def test_each_pass_has_work_to_do(load):
    for name, shape in load("jobs").PASS_INPUTS.items():
        optimizer, module = parsed(load, shape)
        options = pyopt.PrintOptions(debuginfo=True)
        before = optimizer.to_text(module, options)
        optimizer.run(module, f"builtin.module({name})")
        assert optimizer.to_text(module, options) != before, name


@pytest.mark.parametrize("top_down", ["true", "false"])
def test_canonicalization_converges_on_each_input(load, top_down):
    for shape in [*load("shapes").SHAPES, *load("workload").SAMPLES]:
        optimizer, module = parsed(load, shape)
        pipeline = f"builtin.module(canonicalize{{test-convergence top-down={top_down}}})"
        optimizer.run(module, pipeline)
        text = str(module)
        assert str(pyopt.Optimizer().parse(text)) == text, shape


def test_writing_a_table_leaves_the_rest_of_the_page(load, monkeypatch, tmp_path):
    report, page = load("report"), tmp_path / "page.md"
    page.write_text("a\n<!-- x -->\nold\n<!-- end -->\nb\n<!-- y -->\nkept\n<!-- end -->\n")
    monkeypatch.setattr(report, "PAGE", page)
    report.write_sections({"x": "".join(f"{line}\n" for line in report.table([{"Job": "cse"}]))})
    assert page.read_text() == (
        "a\n<!-- x -->\n| Job |\n|---|\n| cse |\n<!-- end -->\nb\n<!-- y -->\nkept\n<!-- end -->\n"
    )
