"""Canonicalizing a random nest of scf ops does not change what it does."""

from __future__ import annotations

import random
from itertools import count, product

import pytest

from pyopt.declare.index_lists import mixed
from pyopt.dialects.arith.attributes import CmpIPredicate
from pyopt.ir.blocks import Block
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.ir.verifier import verify
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import CanonicalPatterns
from pyopt.syntax.parser import parse_source

Scope = dict[str, list[str]]


class Program:
    """Few values and small numbers, so that the coincidences which patterns need are common."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.names = (f"%v{number}" for number in count())
        self.lines = [f"%c{n} = arith.constant {n} : index" for n in range(4)]
        self.lines += ["%yes = arith.constant true", "%no = arith.constant false"]
        scope = {"index": ["%c0", "%c1", "%c2", "%x", "%y"], "i1": ["%yes", "%no", "%p", "%q"]}
        self.fill(scope, 3)
        self.fill(scope, 3)
        self.lines += [f'"t.show"({names[-1]}) : ({type_}) -> ()' for type_, names in scope.items()]

    def __str__(self) -> str:
        body = "\n".join(self.lines)
        return f"func.func @f(%x: index, %y: index, %p: i1, %q: i1) {{\n{body}\nreturn\n}}\n"

    def pick(self, scope: Scope, type_: str) -> str:
        return self.random.choice(scope[type_][-self.random.choice([1, 2, 3, 9]) :])

    def types(self) -> list[str]:
        return self.random.choices(["index", "index", "i1"], k=self.random.randrange(4))

    def fresh(self, scope: Scope, types: list[str]) -> tuple[list[str], Scope]:
        names = [next(self.names) for _ in types]
        inner = {type_: list(known) for type_, known in scope.items()}
        for name, type_ in zip(names, types, strict=True):
            inner[type_].append(name)
        return names, inner

    def start(self, scope: Scope, types: list[str], text: str) -> Scope:
        """Write the first line of an op, and return the scope that follows it."""
        names, after = self.fresh(scope, types)
        self.lines.append(f"{', '.join(names)} = {text}" if names else text)
        return after

    def operands(self, scope: Scope, types: list[str]) -> str:
        names = ", ".join(self.pick(scope, type_) for type_ in types)
        return f"{names} : {', '.join(types)}" if types else ""

    def body(self, scope: Scope, depth: int, types: list[str], close: str = "}") -> None:
        inner = self.fresh(scope, [])[1]
        self.fill(inner, depth - 1)
        self.lines += [f"scf.yield {self.operands(inner, types)}", close]

    def fill(self, scope: Scope, depth: int) -> None:
        nested = [self.if_, self.if_, self.for_, self.while_, self.switch, self.parallel]
        for _ in range(self.random.choice([0, 1, 1, 2, 3])):
            kinds = [self.simple] * 4 + (nested if depth > 0 else [])
            scope.update(self.random.choice(kinds)(scope, depth))

    def simple(self, scope: Scope, depth: int) -> Scope:
        a, b, flag = self.pick(scope, "index"), self.pick(scope, "index"), self.pick(scope, "i1")
        predicate = self.random.choice(["eq", "ne", "slt", "sge"])
        types, text = self.random.choice(
            [
                (["index"], f'"t.mix"({a}, {flag}) : (index, i1) -> index'),
                (["index"], f'"t.mix"({a}, {b}) : (index, index) -> index'),
                (["i1"], f"arith.cmpi {predicate}, {a}, {b} : index"),
                (["i1"], f"arith.xori {flag}, %yes : i1"),
            ]
        )
        return self.start(scope, types, text)

    def if_(self, scope: Scope, depth: int, condition: str = "") -> Scope:
        types, condition = self.types(), condition or self.pick(scope, "i1")
        after = self.start(scope, types, f"scf.if {condition} -> ({', '.join(types)}) {{")
        if types or self.random.random() < 0.5:
            self.body(scope, depth, types, "} else {")
        self.body(scope, depth, types)
        return after

    def carried(self, scope: Scope, types: list[str]) -> tuple[str, Scope]:
        names, inner = self.fresh(scope, types)
        pairs = zip(names, types, strict=True)
        return ", ".join(f"{name} = {self.pick(scope, type_)}" for name, type_ in pairs), inner

    def for_(self, scope: Scope, depth: int) -> Scope:
        types = self.types()
        inits, inner = self.carried(scope, types)
        (counter,), inner = self.fresh(inner, ["index"])
        bounds = f"{self.pick(scope, 'index')} to {self.random.choice(['%x', '%c1', '%c3'])}"
        carries = f"iter_args({inits}) -> ({', '.join(types)})" if types else ""
        after = self.start(scope, types, f"scf.for {counter} = {bounds} step %c1 {carries} {{")
        self.body(inner, depth, types)
        return after

    def while_(self, scope: Scope, depth: int) -> Scope:
        inputs, outputs = self.types(), self.types()
        inits, before = self.carried(scope, inputs)
        signature = f"({', '.join(inputs)}) -> ({', '.join(outputs)})"
        after = self.start(scope, outputs, f"scf.while ({inits}) : {signature} {{")
        self.fill(before, depth - 1)
        before = self.start(before, ["i1"], '"t.again"() : () -> i1')
        condition = before["i1"][-1]
        if self.random.random() < 0.5:
            before = self.if_(before, depth - 1, condition)
        self.lines.append(f"scf.condition({condition}) {self.operands(before, outputs)}")
        names, inner = self.fresh(scope, outputs)
        listed = ", ".join(f"{name}: {type_}" for name, type_ in zip(names, outputs, strict=True))
        self.lines.append(f"}} do {{ ^body({listed}):")
        self.body(inner, depth, inputs)
        return after

    def switch(self, scope: Scope, depth: int) -> Scope:
        types = self.types()
        arrow = f"-> {', '.join(types)}" if types else ""
        head = f"scf.index_switch {self.pick(scope, 'index')} {arrow} case 1 {{"
        after = self.start(scope, types, head)
        self.body(scope, depth, types, "} default {")
        self.body(scope, depth, types)
        return after

    def parallel(self, scope: Scope, depth: int) -> Scope:
        counters, inner = self.fresh(scope, ["index"] * self.random.randint(1, 2))
        lower, upper, steps = (
            ", ".join(self.random.choices(choices, k=len(counters)))
            for choices in (["%c0", "%c1"], ["%c1", "%c2", "%y"], ["%c1", "%c2"])
        )
        name = self.random.choice(["parallel", "forall"])
        self.lines.append(
            f"scf.{name} ({', '.join(counters)}) = ({lower}) to ({upper}) step ({steps}) {{"
        )
        self.fill(inner, depth - 1)
        self.lines.append("}")
        return scope


class Machine:
    """Runs such a program. `trace` has the operands of each unregistered op that ran."""

    def __init__(self) -> None:
        self.random = random.Random(0)
        self.values: dict[Value, int] = {}
        self.trace: list[tuple[int, ...]] = []

    def block(self, block: Block, arguments: list[int]) -> list[int]:
        self.values.update(zip(block.arguments, arguments, strict=True))
        for op in block.ops[:-1]:
            results = self.run(op, [self.values[value] for value in op.operands])
            self.values.update(zip(op.results, results, strict=True))
        return [self.values[value] for value in block.terminator.operands]

    def run(self, op: Operation, given: list[int]) -> list[int]:
        if op.name.startswith("scf."):
            return self.structured(op, given)
        if op.name.startswith("t."):
            self.trace.append(tuple(given))
            mixture = sum(given) + self.random.randrange(4)
            return [mixture % 2 if op.name == "t.again" else mixture % 4][: len(op.results)]
        if op.name == "arith.constant":
            return [op["value"].value]
        if op.name == "arith.select":
            return [given[1] if given[0] else given[2]]
        if len(given) == 1:
            return given
        a, b = given
        if op.name == "arith.cmpi":
            order = CmpIPredicate.spell(op["predicate"].value).lstrip("su")
            return [int(getattr(a, f"__{order}__")(b))]
        return [{"arith.andi": a & b, "arith.ori": a | b, "arith.xori": a ^ b}[op.name]]

    def structured(self, op: Operation, given: list[int]) -> list[int]:
        if op.name in ("scf.if", "scf.index_switch"):
            block = op.regions[(given[0] == 1) != (op.name == "scf.if")].first
            return [] if block is None else self.block(block, [])
        if op.name == "scf.for":
            carried = given[3:]
            for counter in range(*given[:3]):
                carried = self.block(op.body, [counter, *carried])
            return carried
        if op.name == "scf.while":
            while (passed := self.block(op.body, given))[0]:
                given = self.block(op.regions[1].entry, passed[1:])
            return passed[1:]
        lists = (
            [op[name] for name in ("lowerBound", "upperBound", "step")]
            if op.name == "scf.parallel"
            else [
                mixed(op, f"dynamic{n}", f"static{n}") for n in ("LowerBound", "UpperBound", "Step")
            ]
        )
        numbers = [[self.values.get(item, item) for item in items] for items in lists]
        for counters in product(*map(range, *numbers)):
            self.block(op.body, list(counters))
        return []


def traces(module: Operation) -> list[list[tuple[int, ...]]]:
    found = []
    for arguments in ([0, 2, 0, 1], [1, 1, 1, 1], [3, 0, 1, 0], [2, 3, 0, 0]):
        machine = Machine()
        machine.block(module.body.terminator.body, arguments)
        found.append(machine.trace)
    return found


@pytest.mark.parametrize("batch", range(4))
def test_behaviour_is_kept(batch: int) -> None:
    for seed in range(batch * 50, (batch + 1) * 50):
        context = Context(allow_unregistered=True)
        text = str(Program(seed))
        module = parse_source(context, Source("program", text))
        before = traces(module)
        assert apply_patterns(module, CanonicalPatterns(), context), text
        verify(module, context)
        assert traces(module) == before, text
