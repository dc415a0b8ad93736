"""Random chains of vector ops give the same elements before and after canonicalization."""

import math
import random
from itertools import count, product

import pytest

from pyopt.declare.index_lists import mixed
from pyopt.dialects.vector.slice_ops import integers
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.ir.verifier import verify
from pyopt.rewrite.greedy import GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import CanonicalPatterns
from pyopt.syntax.parser import parse_source

# A value of the model is a dict from positions to elements. A scalar has the one position ().


def shape_of(value):
    return getattr(value.type, "shape", ())


def positions(shape):
    return list(product(*map(range, shape)))


def shifted(position, offsets):
    padded = [0] * (len(offsets) - len(position)) + list(position)
    return tuple(at + (offsets[n] if n < len(offsets) else 0) for n, at in enumerate(padded))


def elements(op, args):
    """The elements of the op's results, in row-major order."""
    kind, places = op.definition.short_name, positions(shape_of(op.results[0]))
    if kind == "constant":
        return op["value"].scalars() if hasattr(op["value"], "scalars") else [op["value"].value]
    if kind in ("shape_cast", "from_elements", "to_elements"):
        return [element for arg in args for element in arg.values()]
    if kind == "broadcast":
        sizes = shape_of(op.operands[0])
        tails = [place[len(place) - len(sizes) :] for place in places]
        return [args[0][tuple(map(int.__mod__, tail, sizes))] for tail in tails]
    if kind == "transpose":
        order = op.sizes("permutation")
        return [args[0][tuple(p[order.index(n)] for n in range(len(p)))] for p in places]
    if kind == "shuffle":
        mask, length = op.sizes("mask"), shape_of(op.operands[0])[0]
        picks = [(mask[p[0]] >= length, mask[p[0]], p[1:]) for p in places]
        return [args[second][at - second * length, *rest] for second, at, rest in picks]
    if kind == "interleave":
        return [args[p[-1] % 2][*p[:-1], p[-1] // 2] for p in places]
    if kind == "extract_strided_slice":
        return [args[0][shifted(p, integers(op, "offsets"))] for p in places]
    if kind == "insert_strided_slice":
        return (
            args[1] | {shifted(p, integers(op, "offsets")): x for p, x in args[0].items()}
        ).values()
    row = tuple(mixed(op, "dynamic_position", "static_position"))
    if kind == "extract":
        return [args[0][row + p] for p in places]
    return (args[1] | {row + p: x for p, x in args[0].items()}).values()


def evaluate(module):
    body, fresh = module.body.first.body, count(1000)
    known = {
        arg: dict(zip(positions(shape_of(arg)), fresh, strict=False)) for arg in body.arguments
    }
    for op in body.ops[:-1]:
        flat = iter(elements(op, [known[value] for value in op.operands]))
        for result in op.results:
            known[result] = {place: next(flat) for place in positions(shape_of(result))}
    return [known[value] for value in body.terminator.operands]


def spell(shape):
    return f"vector<{'x'.join(map(str, shape))}xi32>" if shape else "i32"


class Program:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.arguments, self.lines, self.values = [], [], []

    def add(self, text, shape):
        self.values.append((f"%v{len(self.values)}", list(shape)))
        self.lines.append(f"{self.values[-1][0]} = {text}")
        return self.values[-1][0]

    def sizes(self, rank):
        return [self.random.choice([1, 1, 2, 2, 3]) for _ in range(rank)]

    def some(self, shape):
        """A value of that shape: an earlier one, an argument, a constant or a list of scalars."""
        like = [name for name, other in self.values if other == shape]
        choice = self.random.randrange(6)
        if like and choice < 3:
            return self.random.choice(like)
        if choice == 3:
            data = bytes(b for _ in positions(shape) for b in (self.random.randrange(3), 0, 0, 0))
            literal = f'dense<"0x{data.hex()}">' if shape else data[0]
            return self.add(f"arith.constant {literal} : {spell(shape)}", shape)
        if choice == 4 and shape:
            scalars = ", ".join(self.some([]) for _ in positions(shape))
            return self.add(f"vector.from_elements {scalars} : {spell(shape)}", shape)
        self.arguments.append(f"%a{len(self.arguments)}: {spell(shape)}")
        return self.arguments[-1].partition(":")[0]

    def step(self, name, shape):
        """Applies one op to a value, and returns the result and its shape."""
        pick, rank, type_ = self.random, len(shape), spell(shape)
        kind = pick.randrange(8) if shape else 0
        row = [pick.randrange(size) for size in shape[: pick.randint(0, rank)]]
        sizes = [pick.choice([size, pick.randint(1, size)]) for size in shape]
        offsets = [pick.randint(0, old - new) for old, new in zip(shape, sizes, strict=True)]
        if kind == 0:
            new = self.sizes(pick.randint(not shape, rank < 4))
            new += [size if size > 1 else pick.randint(1, 2) for size in shape]
            text = f"broadcast {name} : {type_} to {spell(new)}"
        elif kind == 1:
            cut = pick.randint(0, rank)
            new = pick.choice(
                [[math.prod(shape[:cut]), *shape[cut:]][:4], pick.sample(shape, rank)]
            )
            new = new if math.prod(new) == math.prod(shape) else shape
            text = f"shape_cast {name} : {type_} to {spell(new)}"
        elif kind == 2:
            order = pick.sample(range(rank), rank)
            new = [shape[at] for at in order]
            text = f"transpose {name}, {order} : {type_} to {spell(new)}"
        elif kind == 3:
            new = shape[len(row) :]
            text = f"extract {name}{row} : {spell(new)} from {type_}"
        elif kind == 4:
            new, part = shape, shape[len(row) :]
            text = f"insert {self.some(part)}, {name}{row} : {spell(part)} into {type_}"
        elif kind == 5:
            n = max(len(row), 1)
            new = sizes[:n] + shape[n:]
            attrs = f"offsets = {offsets[:n]}, sizes = {sizes[:n]}, strides = {[1] * n}"
            text = f"extract_strided_slice {name} {{{attrs}}} : {type_} to {spell(new)}"
        elif kind == 6:
            new, part = shape, sizes[pick.randrange(rank) :]
            attrs = f"offsets = {offsets}, strides = {[1] * len(part)}"
            operands = f"{self.some(part)}, {name}"
            text = f"insert_strided_slice {operands} {{{attrs}}} : {spell(part)} into {type_}"
        else:
            mask = [pick.randrange(2 * shape[0]) for _ in range(pick.randint(1, 3))]
            new = [len(mask), *shape[1:]]
            text = f"shuffle {name}, {self.some(shape)} {mask} : {type_}, {type_}"
        return self.add(f"vector.{text}", new), new

    def text(self):
        shape = self.sizes(self.random.randint(0, 3))
        value = self.some(shape), shape
        for _ in range(self.random.randint(2, 6)):
            value = self.step(*value)
        returned = [value, self.random.choice(self.values)]
        names, types = (
            ", ".join(x) for x in zip(*[(n, spell(s)) for n, s in returned], strict=True)
        )
        head = f"func.func @f({', '.join(self.arguments)}) -> ({types}) {{"
        return "\n".join([head, *self.lines, f"return {names} : {types}", "}"])


@pytest.mark.parametrize("first_seed", range(0, 600, 200))
def test_canonicalization_keeps_the_elements(first_seed):
    context = Context()
    for seed in range(first_seed, first_seed + 200):
        text = Program(seed).text()
        module = parse_source(context, Source("random", text))
        before = evaluate(module)
        assert apply_patterns(module, CanonicalPatterns(), context, GreedyConfig()), text
        verify(module, context)
        assert evaluate(module) == before, text
