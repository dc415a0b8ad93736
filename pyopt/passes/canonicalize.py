"""Canonicalization: every fold and canonicalization pattern, until nothing changes.

    %c1 = arith.constant 1 : i32
    %a = arith.addi %c1, %x : i32      =>      %c2 = arith.constant 2 : i32
    %b = arith.addi %a, %c1 : i32              %b = arith.addi %x, %c2 : i32

The result computes what the input did, wherever that was defined. It is a best effort: the pass
stops after `max-iterations` rounds, and fails for that only under `test-convergence`.
"""

from __future__ import annotations

from pyopt.ir.operations import Operation
from pyopt.pipeline.passes import Option, PassRun, define_pass
from pyopt.rewrite.greedy import NO_LIMIT, REGION_SIMPLIFICATIONS, GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import CanonicalPatterns


@define_pass(
    "canonicalize",
    "Canonicalize operations",
    options=[
        Option("top-down", True, "Visit ops from first to last, and outer ones first"),
        Option(
            "region-simplify",
            "normal",
            "Drop dead blocks and arguments (normal), and merge blocks too (aggressive)",
            REGION_SIMPLIFICATIONS,
        ),
        Option("max-iterations", 10, "The most rounds over the IR, or -1 for no limit"),
        Option("max-num-rewrites", NO_LIMIT, "The most patterns applied in a round, or -1"),
        Option("test-convergence", False, "Fail if the last round still changed something"),
        Option("disable-patterns", (), "Names of patterns to leave out"),
        Option("enable-patterns", (), "Names of the only patterns to use"),
    ],
)
def canonicalize(op: Operation, run: PassRun) -> None:
    patterns = CanonicalPatterns(run["disable-patterns"], run["enable-patterns"])
    config = GreedyConfig(
        top_down=run["top-down"],
        region_simplify=run["region-simplify"],
        max_iterations=run["max-iterations"],
        max_rewrites=run["max-num-rewrites"],
    )
    if not apply_patterns(op, patterns, run.context, config) and run["test-convergence"]:
        raise op.error("still changed in the last round of canonicalization")
