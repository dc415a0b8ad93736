"""Inputs that grow in one direction only, to show any cost that is not linear in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable

SHAPES: dict[str, Callable[[int], list[str]]] = {}


def shape(function: Callable[[int], list[str]]) -> Callable[[int], list[str]]:
    SHAPES[function.__name__.replace("_", "-")] = function
    return function


def listed(template: str, size: int) -> str:
    return ", ".join(template.format(i) for i in range(size))


def function(body: Iterable[str]) -> list[str]:
    head = "func.func @f(%c: i1, %x: i32, %n: index, %m: memref<i32>) -> i32 {"
    return [head, *body, "}"]


def store(value: str) -> str:
    return f"memref.store {value}, %m[] : memref<i32>"


def loads(size: int) -> list[str]:
    return [
        f"%v{i} = memref.atomic_rmw addi %x, %m[] : (i32, memref<i32>) -> i32" for i in range(size)
    ]


@shape
def functions(size: int) -> list[str]:
    """Each calls one that is only declared."""
    body = "{ %r = call @outside(%x) : (i32) -> i32\n return %r : i32 }"
    lines = [f"func.func @f{i}(%x: i32) -> i32 {body}" for i in range(size)]
    return [*lines, "func.func private @outside(i32) -> i32"]


@shape
def call_chain(size: int) -> list[str]:
    lines = [
        f"func.func private @f{i}(%x: i32) -> i32 {{\n"
        f"%r = call @f{i + 1}(%x) : (i32) -> i32\n return %r : i32 }}"
        for i in range(size)
    ]
    entry = function(["%r = call @f0(%x) : (i32) -> i32", "return %r : i32"])
    return [*entry, *lines, f"func.func private @f{size}(i32) -> i32"]


@shape
def symbols(size: int) -> list[str]:
    lines = [f'memref.global "private" @g{i} : memref<i32> = dense<{i}>' for i in range(size)]
    body = [
        f"%g{i} = memref.get_global @g{i} : memref<i32>\n"
        f"%v{i} = affine.load %g{i}[] : memref<i32>\n {store(f'%v{i}')}"
        for i in range(0, size, 2)
    ]
    return [*lines, *function([*body, "return %x : i32"])]


@shape
def aliases(size: int) -> list[str]:
    lines = [f"#map{i} = affine_map<(d0) -> (d0 * {i + 2} + 1)>" for i in range(size)]
    body = [f"memref.store %x, %m[] {{order = #map{i}}} : memref<i32>" for i in range(size)]
    return [*lines, *function([*body, "return %x : i32"])]


@shape
def constants(size: int) -> list[str]:
    body = [f"%k{i} = arith.constant {i} : i32\n {store(f'%k{i}')}" for i in range(size)]
    return function([*body, "return %x : i32"])


@shape
def operands(size: int) -> list[str]:
    """Half of them fold, one after another."""
    types = listed("i32", size)
    body = [f"%v{i} = arith.{('andi', 'muli')[i % 2]} %x, %x : i32" for i in range(size)]
    call = f"call @wide({listed('%v{}', size)}) : ({types}) -> ()"
    return [f"func.func private @wide({types})", *function([*body, call, "return %x : i32"])]


@shape
def results(size: int) -> list[str]:
    types = listed("i32", size)
    return function(
        [
            f"%r:{size} = scf.if %c -> ({types}) {{",
            *loads(size),
            f"scf.yield {listed('%v{}', size)} : {types}",
            f"}} else {{ scf.yield {listed('%x', size)} : {types} }}",
            *(store(f"%r#{i}") for i in range(0, size, 2)),
            "return %x : i32",
        ]
    )


@shape
def users(size: int) -> list[str]:
    """Of one value. Every other one is dead."""
    body = [
        f"%u{i} = arith.subi %shared, %v{i} : i32\n {store(f'%u{i}') if i % 2 else ''}"
        for i in range(size)
    ]
    return function(["%shared = arith.muli %x, %x : i32", *loads(size), *body, "return %x : i32"])


@shape
def block_chain(size: int) -> list[str]:
    body = [
        f"^b{i}(%a{i}: i32):\n {store(f'%a{i}')}\n cf.br ^b{i + 1}(%a{i} : i32)"
        for i in range(size)
    ]
    return function(["cf.br ^b0(%x : i32)", *body, f"^b{size}(%r: i32):", "return %r : i32"])


@shape
def empty_blocks(size: int) -> list[str]:
    """Many branches into one chain of them."""
    tests = [
        f"^t{i}:\n %c{i} = call @test() : () -> i1\n cf.cond_br %c{i}, ^e0, ^t{i + 1}"
        for i in range(size)
    ]
    chain = [f"^e{i}:\n cf.br ^e{i + 1}" for i in range(size)]
    ends = [f"^t{size}:", store("%x"), "return %x : i32", f"^e{size}:", "return %x : i32"]
    return ["func.func private @test() -> i1", *function(["cf.br ^t0", *tests, *chain, *ends])]


@shape
def switch_cases(size: int) -> list[str]:
    cases = ", ".join(f"{i}: ^b{i}(%x : i32)" for i in range(size))
    body = [
        f"^b{i}(%a{i}: i32):\n %s{i} = arith.muli %a{i}, %x : i32\n cf.br ^end(%s{i} : i32)"
        for i in range(size)
    ]
    switch = f"cf.switch %x : i32, [default: ^end(%x : i32), {cases}]"
    return function([switch, *body, "^end(%r: i32):", "return %r : i32"])


@shape
def block_arguments(size: int) -> list[str]:
    types = listed("i32", size)
    return function(
        [
            *loads(size),
            f"cf.br ^loop({listed('%v{}', size)} : {types})",
            f"^loop({listed('%a{}: i32', size)}):",
            *(store(f"%a{i}") for i in range(0, size, 2)),
            f"cf.cond_br %c, ^loop({listed('%a{}', size)} : {types}), ^end",
            "^end:",
            "return %x : i32",
        ]
    )


@shape
def loop_values(size: int) -> list[str]:
    types = listed("i32", size)
    carried = listed("%a{} = %x", size)
    return function(
        [
            "%c0 = arith.constant 0 : index\n %c1 = arith.constant 1 : index",
            f"%r:{size} = scf.for %i = %c0 to %n step %c1 iter_args({carried}) -> ({types}) {{",
            *(f"%v{i} = arith.{('andi', 'muli')[i % 2]} %a{i}, %a{i} : i32" for i in range(size)),
            f"scf.yield {listed('%v{}', size)} : {types}\n }}",
            *(store(f"%r#{i}") for i in range(0, size, 3)),
            "return %x : i32",
        ]
    )


@shape
def conditionals(size: int) -> list[str]:
    """In a row, on one condition."""
    return function([*[f"scf.if %c {{ {store('%x')} }}"] * size, "return %x : i32"])


@shape
def regions(size: int) -> list[str]:
    cases = [f"case {i} {{ {store('%x')}\n scf.yield }}" for i in range(size)]
    return function(["scf.index_switch %n", *cases, "default { }", "return %x : i32"])


@shape
def index_chain(size: int) -> list[str]:
    """In a loop, with a map of each link."""
    body = [
        f"%i{i + 1} = arith.muli %i{i}, %j : index\n"
        f"%a{i} = affine.apply affine_map<(d0) -> (d0 * 2)>(%i{i + 1})\n"
        f"func.call @use(%a{i}) : (index) -> ()"
        for i in range(size)
    ]
    loop = ["affine.for %i0 = 0 to %n {", "%j = arith.muli %i0, %n : index", *body, "}"]
    return ["func.func private @use(index)", *function([*loop, "return %x : i32"])]
