"""Seeded random programs, and graphs of debug info. `workload.py` names them."""

from __future__ import annotations

import random
from collections.abc import Callable

INTS = ("i8", "i16", "i32", "i64")
FLOATS = ("f32", "f64")
INT_OPS = ("addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minui", "addi", "muli")
DIV_OPS = ("divsi", "divui", "remsi", "remui", "ceildivsi", "floordivsi", "ceildivui")
INT_PREDICATES = ("eq", "ne", "slt", "sle", "sgt", "uge", "ult")
Scope = dict[str, list[str]]


class Function:
    """One random function `(i64, i32) -> i64` whose every path is defined."""

    def __init__(self, rng: random.Random, name: str, callees: list[str]) -> None:
        self.rng, self.name, self.callees = rng, name, callees
        self.lines: list[str] = []
        self.depth = 1
        self.count = 0

    def line(self, text: str) -> None:
        self.lines.append("  " * self.depth + text)

    def fresh(self) -> str:
        self.count += 1
        return f"%v{self.count}"

    def define(self, scope: Scope, type_: str, text: str) -> str:
        name = self.fresh()
        self.line(f"{name} = {text}")
        scope.setdefault(type_, []).append(name)
        return name

    def constant(self, scope: Scope, type_: str, value: object = None) -> str:
        if value is None:
            value = self.rng.randint(-40, 40) / 4 if type_ in FLOATS else self.rng.randint(-9, 99)
        return self.define(scope, type_, f"arith.constant {value} : {type_}")

    def pick(self, scope: Scope, type_: str) -> str:
        if not scope.get(type_) or self.rng.random() < 0.08:
            return self.constant(scope, type_)
        return self.rng.choice(scope[type_][-6:])

    def arithmetic(self, scope: Scope) -> None:
        type_ = self.rng.choice(INTS[2:] * 3 + INTS + FLOATS)
        op = self.rng.choice(("addf", "subf", "mulf") if type_ in FLOATS else INT_OPS)
        text = f"arith.{op} {self.pick(scope, type_)}, {self.pick(scope, type_)} : {type_}"
        for _ in range(2 if self.rng.random() < 0.25 else 1):
            self.define(scope, type_, text)

    def divide(self, scope: Scope) -> None:
        type_ = self.rng.choice(INTS)
        left = self.pick(scope, type_)
        op = self.rng.choice((*DIV_OPS, "shli", "shrsi", "shrui"))
        right = self.constant(scope, type_, self.rng.randint(1, 7))
        self.define(scope, type_, f"arith.{op} {left}, {right} : {type_}")

    def condition(self, scope: Scope) -> str:
        type_ = self.rng.choice(INTS + FLOATS[:1])
        left, right = self.pick(scope, type_), self.pick(scope, type_)
        head = "cmpf olt" if type_ in FLOATS else f"cmpi {self.rng.choice(INT_PREDICATES)}"
        return self.define(scope, "i1", f"arith.{head}, {left}, {right} : {type_}")

    def select(self, scope: Scope) -> None:
        flag, type_ = self.condition(scope), self.rng.choice(INTS[2:])
        left, right = self.pick(scope, type_), self.pick(scope, type_)
        self.define(scope, type_, f"arith.select {flag}, {left}, {right} : {type_}")

    def cast(self, scope: Scope) -> None:
        source, target = self.rng.sample(INTS, 2)
        widening = INTS.index(source) < INTS.index(target)
        op = self.rng.choice(("extsi", "extui")) if widening else "trunci"
        if self.rng.random() < 0.2:
            op, target = "sitofp", self.rng.choice(FLOATS)
        self.define(scope, target, f"arith.{op} {self.pick(scope, source)} : {source} to {target}")

    def memory(self, scope: Scope) -> None:
        row, column = (self.constant(scope, "index", self.rng.randint(0, 1)) for _ in range(2))
        place = f"%buffer[{row}, {column}] : memref<2x2xi64>"
        for _ in range(self.rng.randint(1, 3)):
            if self.rng.random() < 0.35:
                self.line(f"memref.store {self.pick(scope, 'i64')}, {place}")
            else:
                self.define(scope, "i64", f"memref.load {place}")

    def call(self, scope: Scope) -> None:
        if self.callees and self.depth == 1:
            operands = f"{self.pick(scope, 'i64')}, {self.pick(scope, 'i32')}"
            callee = self.rng.choice(self.callees)
            self.define(scope, "i64", f"func.call @{callee}({operands}) : (i64, i32) -> i64")

    def region(self, scope: Scope, **extra: str) -> None:
        inner = {
            type_: values[-6:] + ([extra[type_]] if type_ in extra else [])
            for type_, values in scope.items()
        }
        self.depth += 1
        self.statements(inner, self.rng.randint(2, 7))
        self.line(f"scf.yield {self.fold(inner)} : i64")
        self.depth -= 1

    def loop(self, scope: Scope) -> None:
        low, high, step = (self.constant(scope, "index", n) for n in (0, self.rng.randint(0, 4), 1))
        start = self.pick(scope, "i64")
        result, counter, carried = self.fresh(), self.fresh(), self.fresh()
        self.line(
            f"{result} = scf.for {counter} = {low} to {high} step {step} "
            f"iter_args({carried} = {start}) -> (i64) {{"
        )
        self.region(scope, i64=carried)
        self.line("}")
        scope["i64"].append(result)

    def branch(self, scope: Scope) -> None:
        flag, result = self.condition(scope), self.fresh()
        self.line(f"{result} = scf.if {flag} -> (i64) {{")
        self.region(scope)
        self.line("} else {")
        self.region(scope)
        self.line("}")
        scope["i64"].append(result)

    def fold(self, scope: Scope) -> str:
        wide = self.define(scope, "i64", f"arith.extsi {self.pick(scope, 'i32')} : i32 to i64")
        total = wide
        for value in scope["i64"][-5:-1]:
            total = self.define(scope, "i64", f"arith.addi {total}, {value} : i64")
        return total

    def statements(self, scope: Scope, count: int) -> None:
        kinds = [self.arithmetic] * 9 + [self.divide, self.select, self.cast, self.memory] * 2
        kinds += [self.call] + ([self.loop, self.branch] if self.depth < 4 else [])
        for _ in range(count):
            self.rng.choice(kinds)(scope)

    def build(self) -> list[str]:
        scope: Scope = {"i64": ["%a"], "i32": ["%b"]}
        self.lines.append(f"func.func @{self.name}(%a: i64, %b: i32) -> i64 {{")
        self.line("%buffer = memref.alloca() : memref<2x2xi64>")
        zero, one = self.constant(scope, "index", 0), self.constant(scope, "index", 1)
        for row in (zero, one):
            for column in (zero, one):
                self.line(f"memref.store %a, %buffer[{row}, {column}] : memref<2x2xi64>")
        self.statements(scope, self.rng.randint(8, 40))
        flag, total = self.condition(scope), self.fold(scope)
        self.line(f"cf.cond_br {flag}, ^more, ^exit({total} : i64)")
        self.lines.append("^more:")
        self.statements(scope, self.rng.randint(2, 10))
        self.line(f"cf.br ^exit({self.fold(scope)} : i64)")
        self.lines += ["^exit(%result: i64):", "  return %result : i64", "}"]
        return self.lines


def mixed(rng: random.Random, size: int) -> list[str]:
    lines: list[str] = []
    names: list[str] = []
    while len(lines) < size:
        name = f"f{len(names)}"
        lines += Function(rng, name, names[:3]).build()
        names.append(name)
    lines += [
        "func.func @main() -> i64 {",
        f"  %s0 = arith.constant {rng.randint(1, 10**6)} : i64",
        f"  %b = arith.constant {rng.randint(-999, 999)} : i32",
    ]
    for i, name in enumerate(names):
        lines += [
            f"  %r{i} = call @{name}(%s{i}, %b) : (i64, i32) -> i64",
            f"  %t{i} = arith.addi %s{i}, %s{i} : i64",
            f"  %s{i + 1} = arith.xori %t{i}, %r{i} : i64",
        ]
    return [*lines, f"  return %s{len(names)} : i64", "}"]


def flat(rng: random.Random, size: int) -> list[str]:
    lines = ["func.func @flat(%v0: i64, %v1: i64) -> i64 {"]
    for i in range(2, size, 2):
        text = f"arith.{rng.choice(INT_OPS)} %v{i - 1}, %v{i - 2} : i64"
        twin = text if rng.random() < 0.3 else f"arith.subi %v{i}, %v{rng.randrange(i)} : i64"
        lines += [f"  %v{i} = {text}", f"  %v{i + 1} = {twin}"]
    return [*lines, f"  return %v{len(lines)} : i64", "}"]


def cfg(rng: random.Random, size: int) -> list[str]:
    lines = ["func.func @cfg(%c: i1, %x: i32) -> i32 {", "  cf.br ^j0(%x : i32)"]
    for i in range(size // 3):
        op = rng.choice(INT_OPS)
        lines += [
            f"^j{i}(%p{i}: i32):",
            f"  %h{i} = arith.{op} %p{i}, %x : i32",
            f"  cf.cond_br %c, ^l{i}, ^r{i}",
            f"^l{i}:",
            f"  %l{i} = arith.{op} %p{i}, %x : i32",
            f"  cf.br ^j{i + 1}(%l{i} : i32)",
            f"^r{i}:",
            f"  cf.br ^j{i + 1}(%h{i} : i32)",
        ]
    return [*lines, f"^j{size // 3}(%out: i32):", "  return %out : i32", "}"]


def casts(rng: random.Random, size: int) -> list[str]:
    cast = "builtin.unrealized_conversion_cast"
    lines = ["func.func @casts(%v0: i64) -> i64 {"]
    for i in range(size // 3):
        middle, last = rng.sample(("i8", "i32", "index", "f32"), 2)
        if rng.random() < 0.3:
            lines += [
                f"  %a{i}:2 = {cast} %v{i} : i64 to {middle}, {last}",
                f"  %b{i} = {cast} %a{i}#0, %a{i}#1 : {middle}, {last} to {last}",
            ]
        else:
            lines += [
                f"  %a{i} = {cast} %v{i} : i64 to {middle}",
                f"  %b{i} = {cast} %a{i} : {middle} to {last}",
            ]
        lines += [
            f"  %c{i} = {cast} %b{i} : {last} to i64",
            f"  %v{i + 1} = arith.addi %c{i}, %c{i} : i64",
        ]
    return [*lines, f"  return %v{size // 3} : i64", "}"]


def nested(rng: random.Random, size: int) -> list[str]:
    lines = ["func.func @nested(%c: i1, %m: memref<i32>) {"]
    for i in range(size):
        lines += [
            f"%k{i} = arith.constant {rng.randint(0, 9)} : i32",
            f"memref.store %k{i}, %m[] : memref<i32>",
            "scf.if %c {",
        ]
    return lines + ["}"] * size + ["return", "}"]


def dense(rng: random.Random, size: int) -> list[str]:
    values = ", ".join(f"{rng.gauss(0, 1):.7e}" for _ in range(size))
    type_ = f"tensor<{size}xf32>"
    return [
        f"func.func @weights() -> {type_} {{",
        f"  %w = arith.constant dense<[{values}]> : {type_}",
        f"  return %w : {type_}",
        "}",
    ]


def debug_info(size: int, targets: Callable[[int], list[int]]) -> list[str]:
    """Structs !10, !12, ...; the pointer to each is the next number."""
    lines = [
        "define void @f() !dbg !3 {",
        "  ret void",
        "}",
        "!llvm.dbg.cu = !{!1}",
        "!llvm.module.flags = !{!0}",
        '!0 = !{i32 2, !"Debug Info Version", i32 3}',
        "!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)",
        '!2 = !DIFile(filename: "graph.c", directory: "/src")',
        '!3 = distinct !DISubprogram(name: "f", file: !2, type: !4, '
        "spFlags: DISPFlagDefinition, unit: !1)",
        "!4 = !DISubroutineType(types: !{null, !11})",
    ]
    next_id = 10 + 2 * size
    for i in range(size):
        members = []
        for slot, j in enumerate(targets(i)):
            lines.append(
                f'!{next_id} = !DIDerivedType(tag: DW_TAG_member, name: "to{j}", '
                f"scope: !{10 + 2 * i}, baseType: !{11 + 2 * j}, size: 64, offset: {64 * slot})"
            )
            members.append(f"!{next_id}")
            next_id += 1
        lines += [
            f'!{10 + 2 * i} = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "S{i}", '
            f"file: !2, size: {64 * len(members)}, elements: !{{{', '.join(members)}}})",
            f"!{11 + 2 * i} = !DIDerivedType(tag: DW_TAG_pointer_type, "
            f"baseType: !{10 + 2 * i}, size: 64)",
        ]
    return lines
