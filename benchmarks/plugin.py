"""A pass as a user would write it, for a plugin or for the Python API.

`python benchmarks/plugin.py FILE [--no-gc]` parses, runs it, and prints through the API.
"""

import atexit
import gc
import sys
from pathlib import Path

import pyopt
from pyopt.dialects.arith import ops as arith


@pyopt.define_pass("subtract-by-adding", "Turn a - b into a + b * -1")
def subtract_by_adding(op, run):
    rewriter = pyopt.Rewriter()
    for inner in op.walk():
        if inner.definition is arith.SUBI:
            rewriter.start_at(inner)
            minus_one = arith.constant(rewriter, pyopt.IntegerAttr.get(-1, inner.result.type))
            negated = rewriter.value(arith.MULI, [inner["rhs"], minus_one])
            rewriter.replace_with(inner, arith.ADDI, [inner["lhs"], negated])


if __name__ == "__main__":
    if "--no-gc" in sys.argv:
        gc.disable()
        atexit.register(gc.freeze)
    optimizer = pyopt.Optimizer(subtract_by_adding)
    module = optimizer.parse(Path(sys.argv[1]).read_text())
    optimizer.run(module, "builtin.module(subtract-by-adding, cse)")
    print(module)
