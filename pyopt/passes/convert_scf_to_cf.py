"""Replaces structured control flow by blocks and branches.

    %r = scf.for %i = %lo to %hi step %s          cf.br ^test(%lo, %x)
        iter_args(%a = %x) -> (f32) {           ^test(%i: index, %a: f32):
      %b = ...                                    %go = arith.cmpi slt, %i, %hi
      scf.yield %b : f32                 =>       cf.cond_br %go, ^body, ^done
    }                                           ^body:
                                                  %b = ...
                                                  %n = arith.addi %i, %s
                                                  cf.br ^test(%n, %b)
                                                ^done:

Each op becomes a subgraph with one entry and one exit, between the two halves of its block. Outer
ops go first, so a region still has the one block that its op requires. Parallel loops become
sequential ones. A `forall` on tensors must be bufferized first.
"""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.conversion import Conversion, ConversionRewriter, Operands, PatternSet, Target
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.building import compare
from pyopt.dialects.arith.indices import index_values
from pyopt.dialects.cf import ops as cf
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.syntax import forall_bounds
from pyopt.ir.blocks import Block, Region
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.shaped import VectorType
from pyopt.ir.terms import Attribute
from pyopt.ir.types import i64, index
from pyopt.ir.values import Value
from pyopt.passes._conversion_options import ROLLBACK
from pyopt.pipeline.passes import PassRun, define_pass

patterns = PatternSet()


def _branch(
    rewriter: ConversionRewriter,
    source: Block,
    target: Block,
    values: Sequence[Value] = (),
    attrs: dict[str, Attribute] | None = None,
) -> None:
    rewriter.move_to_end(source)
    rewriter.create(cf.BR, values, (), attrs, [target])


def _loop_annotations(loop: Operation) -> dict[str, Attribute]:
    """LLVM reads a loop's metadata from the branch that closes it."""
    return {
        name: value
        for name, value in loop.attrs.items()
        if isinstance(value, DialectAttr) and value.definition.name.startswith("llvm.")
    }


def _inline(rewriter: ConversionRewriter, region: Region, before: Block) -> Block:
    """Move a region's blocks in before a block, and return the first."""
    entry = region.entry
    assert before.region is not None
    rewriter.inline_region(region, before.region, before)
    return entry


def _inline_yielding(rewriter: ConversionRewriter, region: Region, join: Block) -> Block:
    """Like `_inline`, with a branch to `join` for each yield."""
    for block in region.blocks:
        last = block.terminator
        if last.definition is scf.YIELD:
            _branch(rewriter, block, join, last.operands)
            rewriter.erase(last)
    return _inline(rewriter, region, join)


def _results_as_arguments(rewriter: ConversionRewriter, op: Operation, join: Block) -> None:
    rewriter.convert_block(join, [], op.result_types)
    rewriter.replace(op, join.arguments)


@patterns.on(scf.FOR)
def lower_for(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    head, done = rewriter.cut_block(op)
    test = _inline(rewriter, op.regions[0], done)
    body = rewriter.split_block(test, test.first)
    counter, yielded = test.arguments[0], body.terminator
    rewriter.move_to_end(body)
    stepped = rewriter.value(arith.ADDI, [counter, op["step"]], counter.type)
    _branch(rewriter, body, test, [stepped, *yielded.operands], _loop_annotations(op))
    rewriter.erase(yielded)
    _branch(rewriter, head, test, [op["lowerBound"], *op["initArgs"]])
    rewriter.move_to_end(test)
    goes_on = compare(rewriter, "ult" if op["unsignedCmp"] else "slt", counter, op["upperBound"])
    rewriter.create(cf.COND_BR, [goes_on, (), ()], (), None, [body, done])
    rewriter.replace(op, test.arguments[1:])


@patterns.on(scf.IF)
def lower_if(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    head, join = rewriter.cut_block(op)
    if op.results:
        assert join.region is not None
        rest, join = join, rewriter.create_block(join.region, op.result_types, join)
        _branch(rewriter, join, rest)
    sides = [
        join if region.is_empty else _inline_yielding(rewriter, region, join)
        for region in op.regions
    ]
    rewriter.move_to_end(head)
    rewriter.create(cf.COND_BR, [op["condition"], (), ()], (), None, sides)
    rewriter.replace(op, join.arguments)


@patterns.on(scf.EXECUTE_REGION)
def lower_execute_region(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    head, join = rewriter.cut_block(op)
    _branch(rewriter, head, _inline_yielding(rewriter, op.regions[0], join))
    _results_as_arguments(rewriter, op, join)


@patterns.on(scf.INDEX_SWITCH)
def lower_index_switch(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    """The switch is on all 64 bits: a narrower one would confuse selectors that differ."""
    head, join = rewriter.cut_block(op)
    cases = [_inline_yielding(rewriter, region, join) for region in op["caseRegions"]]
    default = _inline_yielding(rewriter, op["defaultRegion"], join)
    rewriter.move_to_end(head)
    flag = rewriter.value(arith.INDEX_CAST, [op["arg"]], i64)
    labels = None
    if cases:
        labels = DenseElementsAttr.get(VectorType.get([len(cases)], i64), op["cases"].values)
    groups = [flag, (), [()] * len(cases)]
    rewriter.create(cf.SWITCH, groups, (), {"case_values": labels}, [default, *cases])
    _results_as_arguments(rewriter, op, join)


@patterns.on(scf.WHILE)
def lower_while(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    """Where the second region only forwards its arguments, the test branches straight back."""
    head, done = rewriter.cut_block(op)
    before, after = _inline(rewriter, op["before"], done), op["after"].entry
    condition, yielded = before.terminator, after.terminator
    _branch(rewriter, head, before, op["inits"])
    annotations = _loop_annotations(op)
    if after.first is yielded and yielded.operands == after.arguments:
        after = before
    else:
        _inline(rewriter, op["after"], done)
        rewriter.loc = yielded.loc
        _branch(rewriter, after, before, yielded.operands, annotations)
        rewriter.erase(yielded)
        annotations = {}
    rewriter.start_at(condition)
    rewriter.move_to_end(before)
    forwarded = condition["args"]
    groups = [condition["condition"], forwarded, ()]
    rewriter.create(cf.COND_BR, groups, (), annotations, [after, done])
    rewriter.erase(condition)
    rewriter.replace(op, forwarded)


@patterns.on(scf.PARALLEL)
def lower_parallel(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    """A `for` for each dimension, which carries the reductions so far."""
    carried = op["initVals"]
    loops: list[Operation] = []
    for bounds in zip(op["lowerBound"], op["upperBound"], op["step"], strict=True):
        loop = rewriter.create(scf.FOR, [*bounds, *carried], op.result_types)
        if loops:
            rewriter.create(scf.YIELD, loop.results)
        loops.append(loop)
        body = rewriter.create_block(loop.regions[0], [index])
        carried = [body.add_argument(value.type, value.loc) for value in carried]
    innermost, reduce = loops[-1].body, op.body.terminator
    rewriter.merge_blocks(op.body, innermost, [loop.body.arguments[0] for loop in loops])
    totals = []
    for region, total, value in zip(reduce.regions, carried, reduce.operands, strict=True):
        returned = region.entry.terminator
        rewriter.merge_blocks(region.entry, innermost, [total, value])
        totals.append(returned.operands[0])
        rewriter.erase(returned)
    rewriter.erase(reduce)
    rewriter.move_to_end(innermost)
    rewriter.create(scf.YIELD, totals)
    rewriter.replace(op, loops[0].results)


@patterns.on(scf.FORALL)
def lower_forall(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    if op["outputs"]:
        return "it has shared outputs, so it must be bufferized first"
    bounds = [index_values(rewriter, items) for items in forall_bounds(op)]
    body = op.body
    rewriter.erase(body.terminator)
    if body.arguments:
        loop = rewriter.create(scf.PARALLEL, [*bounds, ()], ())
        rewriter.inline_region(op.regions[0], loop.regions[0])
        rewriter.move_to_end(body)
        rewriter.create(scf.REDUCE, (), (), None, (), ())
    else:
        assert op.block is not None
        rewriter.inline_block(body, op.block, op)
    rewriter.erase(op)
    return None


@define_pass("convert-scf-to-cf", "Replace structured control flow with a CFG", options=[ROLLBACK])
def convert_scf_to_cf(op: Operation, run: PassRun) -> None:
    lowered = [root for pattern in patterns.patterns for root in pattern.roots]
    conversion = Conversion(
        run.context,
        Target().legal().illegal(*lowered),
        name="convert-scf-to-cf",
        rollback=run[ROLLBACK.name],
        skip_unreachable=True,
    )
    conversion.add(patterns).partial(op)
