"""The corners of the Python API. `test_docs.py` runs the usual ways of using it."""

import os
import sys

import pytest
from commands import TWICE, run

import pyopt


def test_every_name_is_exported():
    assert all(hasattr(pyopt, name) and name in dir(pyopt) for name in pyopt.__all__)
    assert not hasattr(pyopt, "nothing")


def test_errors_carry_their_diagnostics():
    with pytest.raises(pyopt.DiagnosticError) as caught:
        pyopt.Optimizer().parse(TWICE + TWICE, "two.mlir")
    [error] = caught.value.diagnostics
    assert (error.position(), error.notes[0].position()) == ("two.mlir:7:1", "two.mlir:1:1")


def test_terms_are_parsed_whole():
    optimizer = pyopt.Optimizer()
    assert optimizer.parse_attribute("7 : i32") is pyopt.IntegerAttr.get(7, pyopt.i32)
    with pytest.raises(pyopt.DiagnosticError, match="unexpected text after the type"):
        optimizer.parse_type("i32 i32")


def test_an_unknown_op_gets_the_nearest_name():
    with pytest.raises(LookupError, match=r"did you mean 'arith\.constant'"):
        pyopt.Optimizer().op("arith.constnat")


def test_invalid_ir_never_reaches_a_pass():
    optimizer = pyopt.Optimizer()
    module = optimizer.parse(TWICE)
    module.walk()[-1].erase()
    with pytest.raises(pyopt.DiagnosticError, match="terminator"):
        optimizer.run(module, "cse")


def test_a_crash_keeps_its_cause():
    optimizer = pyopt.Optimizer(pyopt.define_pass("broken", "")(lambda op, run: run["missing"]))
    with pytest.raises(pyopt.PassCrash, match=r"'broken' crashed on 'builtin\.module'") as caught:
        optimizer.run(optimizer.parse(""), "broken")
    assert isinstance(caught.value.__cause__, KeyError)


def test_optimizers_share_no_dialects():
    pyopt.Optimizer(pyopt.Dialect("mine", allow_unknown_ops=True)).parse('"mine.op"() : () -> ()')
    with pytest.raises(pyopt.DiagnosticError, match="unregistered dialect"):
        pyopt.Optimizer().parse('"mine.op"() : () -> ()')


def test_freeing_a_deep_error_does_not_corrupt_the_heap():
    """Python puts off freeing deeply nested objects, and needs a collector's header to do so."""
    program = """if True:
        import pyopt
        for depth in range(50):
            try:
                pyopt.Optimizer().parse("func.func @f() { affine.load %m[%i %i] : memref<4xf32>")
            except pyopt.DiagnosticError as error:
                held = error
            for _ in range(depth):
                held = [held]
    """
    done = run([sys.executable, "-c", program], env={**os.environ, "PYTHONMALLOC": "debug"})
    assert done.returncode == 0, done.stderr
