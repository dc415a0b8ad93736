"""Deep input works or is refused, under a cap on memory and time."""

import resource

import pytest
from commands import PASSES, PYOPT, run

from pyopt.ir.limits import HAS_TINY_C_STACK, MAX_NESTING, MAX_TERM_NESTING

FAR_TOO_DEEP = 30_000
needs_stack = pytest.mark.skipif(HAS_TINY_C_STACK, reason="this Python stops at about 700 levels")


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (100, 100))


def pyopt(text, *flags):
    return run(PYOPT, "--allow-unregistered-dialect", *flags, input=text, preexec_fn=cap)


def nest(opener, closer, depth, inside=""):
    return opener * depth + inside + closer * depth


def through_aliases(step, depth):
    """A function of the type that `step` builds around i32, level by level."""
    lines = [f"!t{level + 1} = {step.format(f'!t{level}')}" for level in range(depth)]
    return "\n".join(["!t0 = i32", *lines, f"func.func private @f(!t{depth})"])


def attribute(text):
    return f'"t.op"() {{v = {text}}} : () -> ()'


@needs_stack
def test_a_thousand_levels_of_regions_go_through_every_pass():
    body = nest("memref.store %c, %m[] : memref<i1>\nscf.if %c {\n", "}\n", 1001)
    text = f"func.func @f(%c: i1, %m: memref<i1>) {{\n{body}return\n}}"
    # These two flatten the nest, so they come last.
    flattening = ["convert", "convert-scf-to-cf"]
    flags = [f"--{name}" for name in PASSES if name not in flattening]
    flags.sort(key=lambda flag: "to-llvm" in flag)
    for pipeline in (flags, *([f"--{name}"] for name in flattening)):
        done = pyopt(text, *pipeline)
        assert done.returncode == 0, done.stderr[:1000]
        assert done.stdout.count("llvm.store") + done.stdout.count("memref.store") == 1001


@needs_stack
def test_pipelines_nest_as_deep_as_modules():
    depth = MAX_NESTING - 1
    pipeline = "--pass-pipeline=" + nest("any(", ")", depth, "cse")
    done = pyopt(nest("module {", "}", depth, "%0 = arith.constant 1 : i8"), pipeline)
    assert done.returncode == 0, done.stderr[:1000]
    assert "arith.constant" not in done.stdout
    done = pyopt("", "--pass-pipeline=" + nest("any(", ")", MAX_NESTING + 1))
    assert (done.returncode, "deeper than the limit" in done.stderr) == (1, True)


LIMITED = {
    "regions": lambda n: nest('"t.box"() ({', "}) : () -> ()", n),
    "dialect types": lambda n: attribute(nest("!llvm.array<1 x ", ">", n, "i32")),
    "dialect attributes": lambda n: attribute(nest('#dlti.map<"k" = ', ">", n, "1")),
    "affine expressions": lambda n: attribute(f"affine_map<(i)[s] -> (i{' floordiv s' * n})>"),
    "named LLVM types": lambda n: (
        "".join(f"%t{level} = type {{ %t{level + 1} }}\n" for level in range(n))
        + f"%t{n} = type {{ i32 }}\n@g = external global %t0"
    ),
}


@pytest.mark.parametrize("kind", LIMITED)
def test_limited_nesting(kind):
    flags = ["--debug-import"] if "LLVM" in kind else []
    limit = MAX_TERM_NESTING if "dialect" in kind or HAS_TINY_C_STACK else MAX_NESTING
    done = pyopt(LIMITED[kind](limit - 10), *flags)
    assert done.returncode == 0, done.stderr[:1000]
    done = pyopt(LIMITED[kind](FAR_TOO_DEEP), *flags)
    assert (done.returncode, "is deeper than" in done.stderr) == (1, True)


@pytest.mark.parametrize("kind", LIMITED)
@pytest.mark.parametrize("depth", [80, 1900])
def test_a_small_stack_lowers_the_limits(kind, depth):
    def shrink():
        resource.setrlimit(resource.RLIMIT_STACK, (512 << 10, 512 << 10))

    flags = ["--allow-unregistered-dialect", "--canonicalize", "--convert=mode=partial"]
    flags += ["--import-llvm"] * ("LLVM" in kind)
    done = run(PYOPT, *flags, input=LIMITED[kind](depth), preexec_fn=shrink)
    # An affine expression takes no stack.
    if depth == 80 or "affine" in kind:
        assert done.returncode == 0, done.stderr[:1000]
    else:
        assert (done.returncode, "the stack is small" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    "step", ["memref<{}>", "tuple<{}>", "!llvm.struct<({})>", "({}) -> ()", "tensor<1xi8, {}>"]
)
def test_types_that_nest_through_aliases(step):
    done = pyopt(through_aliases(step, FAR_TOO_DEEP), "--convert-func-to-llvm")
    assert done.returncode == 0, done.stderr[:1000]
    assert "@f(" in done.stdout


@pytest.mark.parametrize(
    "initializer",
    [
        nest("[1 x ", "]", FAR_TOO_DEEP, "i8") + " undef",
        nest("ptr getelementptr (i8, ", ", i64 1)", FAR_TOO_DEEP, "ptr @h"),
    ],
    ids=["types", "constants"],
)
def test_llvm_ir_nests_without_limit(initializer):
    done = pyopt(f"@h = global i8 0\n@g = global {initializer}", "--debug-import")
    assert done.returncode == 0, done.stderr[:1000]
    assert "@g(" in done.stdout
