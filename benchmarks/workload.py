"""Writes a seeded input of any size to standard output.

    python benchmarks/workload.py SHAPE SIZE [--seed N]

SIZE counts ops, unless the shape's name says otherwise: `cfg` counts blocks, `dense` elements, and
`di-chain` and `di-clique` structs. A dialect's name repeats its file in `samples/`.
"""

from __future__ import annotations

import argparse
import random
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import programs
import shapes

SAMPLES = {path.stem: path for path in sorted(Path(__file__).with_name("samples").glob("*.mlir"))}


def repeat_sample(path: Path, rng: random.Random, size: int) -> list[str]:
    """Each copy gets its own symbols, and a random number for 77, so that copies differ in type."""
    text = path.read_text()
    copies = max(1, size // text.count("\n"))
    return [
        re.sub(r"@\w+", rf"\g<0>_{number}", text.replace("77", str(rng.randint(16, 512))))
        for number in range(copies)
    ]


GENERATORS: dict[str, Callable[[random.Random, int], list[str]]] = {
    "mixed": programs.mixed,
    "flat": programs.flat,
    "cfg": programs.cfg,
    "casts": programs.casts,
    "nested": programs.nested,
    "dense": programs.dense,
    "di-chain": lambda _, n: programs.debug_info(n, lambda i: [(i + 1) % n]),
    "di-clique": lambda _, n: programs.debug_info(n, lambda i: [j for j in range(n) if j != i]),
    **{name: lambda _, n, shape=shape: shape(n) for name, shape in shapes.SHAPES.items()},
    **{name: partial(repeat_sample, path) for name, path in SAMPLES.items()},
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=GENERATORS)
    parser.add_argument("size", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(*GENERATORS[options.shape](random.Random(options.seed), options.size), sep="\n")
