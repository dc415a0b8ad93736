"""Lowers structured linalg ops on memrefs to nests of `scf.for`.

    linalg.fill ins(%x : f32)           =>      scf.for %i = %c0 to %c8 step %c1 {
        outs(%m : memref<8xf32>)                  memref.store %x, %m[%i] : memref<8xf32>
                                                }

The loops run in the op's own order, and each iteration loads its elements, runs the body and stores
what that yields. Ops on tensors stay, since they must be bufferized first, and so do softmax,
pack, unpack and the Winograd transforms, which are not single loop nests.
"""

from __future__ import annotations

from pyopt.dialects.affine.composition import canonicalize
from pyopt.dialects.affine.ops import APPLY
from pyopt.dialects.arith.indices import index_value, index_values
from pyopt.dialects.linalg.structured import (
    INDEX,
    inputs,
    loop_origins,
    on_buffers,
    shape_of,
    structure,
    structured_ops,
)
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.scf import ops as scf
from pyopt.ir.affine import DIM, AffineMap
from pyopt.ir.cloning import ValueMap
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType
from pyopt.ir.types import index
from pyopt.ir.values import Value
from pyopt.pipeline.passes import PassRun, define_pass
from pyopt.rewrite.folding import IN_PLACE, fold
from pyopt.rewrite.greedy import GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import CanonicalPatterns, Pattern, PatternSet
from pyopt.rewrite.rewriter import Rewriter

# The ops that compute bounds and indices, which are simplified along the way.
_TIDIED = ("affine.apply", "memref.dim", "tensor.dim")


def _size(rewriter: Rewriter, buffer: Value, dimension: int) -> Value | int:
    size = shape_of(buffer.type)[dimension]
    if size != DYNAMIC:
        return size
    query = rewriter.create(memref.DIM, [buffer, index_value(rewriter, dimension)])
    folded = fold(query)
    if folded is None or folded is IN_PLACE or not isinstance(folded[0], Value):
        return query.result
    rewriter.erase(query)
    return folded[0]


def _open_loops(op: Operation, rewriter: Rewriter) -> list[Value]:
    """Builds the nest, moves into its innermost body, and returns the induction variables."""
    sizes = [
        [_size(rewriter, value, at) for at in range(len(shape_of(value.type)))]
        for value in op.operands
    ]
    ranges = [
        index_values(rewriter, (0, sizes[operand][dimension], 1))
        for _, (operand, dimension) in sorted(loop_origins(structure(op).maps(op)).items())
    ]
    counters = []
    for bounds in ranges:
        loop = rewriter.create(scf.FOR, bounds, [])
        counters += rewriter.create_block(loop.regions[0], [index]).arguments
        rewriter.move_before(rewriter.create(scf.YIELD))
    return counters


def _subscripts(rewriter: Rewriter, map_: AffineMap, counters: list[Value]) -> list[Value]:
    subscripts = []
    for result in map_.results:
        if result.kind == DIM:
            subscripts.append(counters[result.value])
        else:
            part, operands = canonicalize(map_.with_results([result]), counters)
            subscripts.append(rewriter.value(APPLY, operands, index, {"map": part}))
    return subscripts


def lower_to_loops(op: Operation, rewriter: Rewriter) -> str | None:
    if not on_buffers(op):
        return "it does not work on memrefs"
    counters = _open_loops(op, rewriter)
    accesses = list(zip(op.operands, structure(op).maps(op), strict=True))
    elements = ValueMap()
    for argument, (value, map_) in zip(op.body.arguments, accesses, strict=True):
        if isinstance(value.type, MemRefType):
            value = rewriter.value(memref.LOAD, [value, _subscripts(rewriter, map_, counters)])
        elements[argument] = value
    places = [
        (value, _subscripts(rewriter, map_, counters))
        for value, map_ in accesses[len(inputs(op)) :]
    ]
    *body, terminator = op.body.ops
    for inner in body:
        if inner.definition is INDEX:
            elements[inner.result] = counters[inner["dim"].value]
        else:
            rewriter.clone(inner, elements)
    for yielded, place in zip(terminator.operands, places, strict=True):
        rewriter.create(memref.STORE, [elements[yielded], *place])
    rewriter.erase(op)
    return None


@define_pass("convert-linalg-to-loops", "Lower linalg ops on memrefs to scf.for loops")
def convert_linalg_to_loops(op: Operation, run: PassRun) -> None:
    patterns = PatternSet([Pattern(lower_to_loops, structured_ops())])
    canonical = CanonicalPatterns()
    for name in _TIDIED:
        patterns.extend(canonical.for_op(run.context.definition(name)))
    config = GreedyConfig(top_down=False, region_simplify="aggressive")
    apply_patterns(op, patterns, run.context, config)
