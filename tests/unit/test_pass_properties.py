"""What holds of every pass, on seeded random programs."""

import os
import random
import sys

import pytest
from commands import PASSES, PYOPT, run

from pyopt import Builder, Optimizer

INTEGERS = ["i1", "i8", "i64", "i128", "index", "vector<2x2xi32>"]
FLOATS = ["f16", "f64", "f128", "vector<4xf32>"]
INTEGER_OPS = "addi subi muli andi xori shli divsi remui ceildivsi floordivsi maxsi".split()
FLOAT_OPS = "arith.addf arith.mulf arith.divf arith.maximumf math.copysign math.powf".split()
CAST = "builtin.unrealized_conversion_cast"
PIPELINES = {
    # A cast between unrelated types stays, which a full conversion calls a failure.
    "convert": "convert{mode=partial}",
    # An affine loop cannot hold branches.
    "convert-scf-to-cf": "lower-affine,convert-scf-to-cf",
}


class Program:
    """A function of a few types, with repeated ops, casts, memory accesses and nested regions."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.types = [*rng.sample(INTEGERS, 2), rng.choice(FLOATS)]
        self.count = 0
        values = [(f"%a{n}", type_) for n, type_ in enumerate(self.types)]
        arguments = [f"{name}: {t}, %m{name[2:]}: memref<4x{t}>" for name, t in values]
        self.lines = [f"func.func @f{seed}(%c: i1, %n: index, {', '.join(arguments)})"]
        self.lines.append(f"-> {self.types[0]} {{")
        self.block(values, 25, "return", self.types[0])

    def __str__(self):
        return "\n".join(self.lines)

    def pick(self, values, type_):
        return self.rng.choice([name for name, its in values if its == type_][-3:])

    def block(self, values, size, terminator, type_):
        values = list(values)
        for _ in range(size):
            values.append(self.op(values, size // 5))
        self.lines.append(f"{terminator} {self.pick(values, type_)} : {type_} }}")

    def op(self, values, inner_size):
        rng, self.count = self.rng, self.count + 1
        name, type_ = f"%v{self.count}", rng.choice(self.types)
        left, right = self.pick(values, type_), self.pick(values, type_)
        access = f"%m{self.types.index(type_)}[%n] : memref<4x{type_}>"
        match rng.randrange(9 if inner_size else 7):
            case 0:
                number = rng.choice(["0.0", "1.0", "-2.5"] if type_ in FLOATS else ["0", "1", "-1"])
                literal = f"dense<{number}>" if "vector" in type_ else number
                self.lines.append(f"{name} = arith.constant {literal} : {type_}")
            case 1:
                source, its = rng.choice(values[-3:])
                self.lines.append(f"{name} = {CAST} {source} : {its} to {type_}")
            case 2:
                self.lines += [f"memref.store {left}, {access}"] * rng.randrange(2)
                self.lines.append(f"{name} = memref.load {access}")
            case 7:
                self.lines.append(f"{name} = scf.if %c -> {type_} {{")
                self.block(values, inner_size, "scf.yield", type_)
                self.lines.append("else {")
                self.block(values, inner_size, "scf.yield", type_)
            case 8:
                dialect, step = rng.choice([("scf", "%n to %n step %n"), ("affine", "0 to %n")])
                carried = f"iter_args({name}_in = {left}) -> {type_}"
                self.lines.append(f"{name} = {dialect}.for {name}_i = {step} {carried} {{")
                self.block([*values, (f"{name}_in", type_)], inner_size, f"{dialect}.yield", type_)
            case _:
                kind = (
                    rng.choice(FLOAT_OPS) if type_ in FLOATS else f"arith.{rng.choice(INTEGER_OPS)}"
                )
                self.lines.append(f"{name} = {kind} {left}, {right} : {type_}")
        return name, type_


def programs(count):
    return "\n".join(str(Program(seed)) for seed in range(count))


def after(text, pipeline):
    optimizer = Optimizer()
    module = optimizer.parse(text)
    optimizer.run(module, pipeline)
    optimizer.verify(module)
    return str(module)


@pytest.mark.parametrize("name", PASSES)
def test_a_pass_leaves_ir_that_verifies_and_reads_back(name):
    text = after(programs(6), PIPELINES.get(name, name))
    assert after(text, "") == text


def test_reconciling_casts_is_idempotent():
    once = after(programs(40), "reconcile-unrealized-casts")
    assert once.count(CAST) < programs(40).count(CAST)
    assert after(once, "reconcile-unrealized-casts") == once


def test_cse_is_idempotent_where_no_op_is_dead():
    """Like mlir-opt's, one run erases only the last op of a dead chain."""
    kept = Optimizer(allow_unregistered=True)
    module = kept.parse(programs(12))
    builder = Builder(module.body)
    for op in module.walk():
        if op.results:
            builder.move_before(op.next)
            builder.create(kept.op("t.keep"), op.results, [])
    size = len(module.walk())
    kept.run(module, "cse")
    assert len(module.walk()) < size
    once = str(module)
    kept.run(module, "cse")
    assert str(module) == once


def test_cse_to_a_fixed_point_is_idempotent_on_any_program():
    once = after(programs(12), "composite-fixed-point-pass{pipeline=cse max-iterations=50}")
    assert once != after(programs(12), "cse")
    assert after(once, "cse") == once


# Imports every module from its source, even where a compiled one lies beside it.
INTERPRETED = """
import importlib.machinery as m, sys
def hook(path):
    if "pyopt" not in path.split("site-packages")[-1]:
        raise ImportError
    return m.FileFinder(path, (m.SourceFileLoader, m.SOURCE_SUFFIXES))
sys.path_hooks.insert(0, hook)
from pyopt.cli.main import main
import pyopt.ir.operations
assert pyopt.ir.operations.__file__.endswith(".py")
main()
"""


def test_output_is_the_same_for_any_hash_seed_compiled_or_interpreted():
    flags = ["--mlir-print-debuginfo", "--mlir-print-ir-after-all", "--cse", "--canonicalize"]
    flags += [f"--{name}" for name in ("sccp", "loop-invariant-code-motion") if name in PASSES]
    outputs = set()
    for seed, command in enumerate([PYOPT, PYOPT, [sys.executable, "-c", INTERPRETED]]):
        environment = {**os.environ, "PYTHONHASHSEED": str(seed)}
        done = run(command, *flags, "--convert=mode=partial", input=programs(10), env=environment)
        assert done.returncode == 0, done.stderr[-1000:]
        outputs.add((done.stdout, done.stderr))
    assert len(outputs) == 1
