"""The patterns of `test-legalize-patterns`. Many go wrong on purpose, so as to be rolled back.

`untyped` run without a type converter, and `typed` with the pass's.
"""

from __future__ import annotations

from pyopt.conversion import CannotConvert, ConversionRewriter, Operands, PatternSet
from pyopt.dialects.arith.ops import constant
from pyopt.dialects.test import conversion_ops as test
from pyopt.dialects.test.ops import CONSTANT, FINISH, IN_PLACE_SELF_FOLD, RETURN
from pyopt.ir.attributes import IntegerAttr, StringAttr, TypeAttr, unit
from pyopt.ir.blocks import Region
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Type
from pyopt.ir.types import bf16, f32, f64, i32, i64
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import Pattern

untyped = PatternSet()
typed = PatternSet()
# Producers go from f32 to f64, and consumers follow them.
widening = PatternSet()


def _require_results(op: Operation, count: int) -> None:
    """An unregistered op can have any number."""
    if len(op.results) != count:
        raise CannotConvert(f"it has {len(op.results)} results, not {count}")


def _named(rewriter: ConversionRewriter, name: str) -> OpDefinition:
    return rewriter.context.definition(f"test.{name}")


# Choosing among patterns.


def _becomes(
    source: OpDefinition, target: OpDefinition, status: str = "", benefit: int = 1
) -> None:
    def replace(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
        attrs = {"status": StringAttr.get(status) if status else None}
        rewriter.replace_with(op, target, attrs=attrs)

    untyped.add(Pattern(replace, [source], benefit, f"to {target.name}"))


_becomes(test.ILLEGAL_A, test.ILLEGAL_B)
_becomes(test.ILLEGAL_A, test.LEGAL_A, "Success", benefit=2)
_becomes(test.ILLEGAL_B, test.LEGAL_A, "Failure")
_becomes(test.ILLEGAL_C, test.ILLEGAL_D)
_becomes(test.ILLEGAL_C, test.ILLEGAL_E, benefit=10)
_becomes(test.ILLEGAL_D, test.LEGAL_A, "Failure")
_becomes(test.ILLEGAL_E, test.LEGAL_A, "Success")


def _retype_producer(old: Type | None, new: Type, benefit: int = 1) -> Pattern:
    def retype(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
        if old not in (None, op.result.type):
            return f"the result is not '{old}'"
        rewriter.replace_with(op, test.PRODUCER, (), [new])
        return None

    return Pattern(retype, [test.PRODUCER], benefit, f"produce {new}")


widening.add(_retype_producer(f32, f64))


@widening.on(test.CONSUMER)
def follow_producer(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    if operands[0].type is not f64:
        return "the operand has not become 'f64'"
    rewriter.replace_with(op, test.CONSUMER, operands.values)
    return None


untyped.extend(widening)
untyped.extend([_retype_producer(i32, f32), _retype_producer(None, bf16, benefit=10)])


@untyped.on(IN_PLACE_SELF_FOLD)
def beat_the_fold(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    rewriter.replace_with(op, CONSTANT, (), [i32], {"value": IntegerAttr.get(97, i32)})


@untyped.on(test.RECURSIVE_REWRITE, recursive=True)
def count_down(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    rewriter.set_attr(op, "depth", IntegerAttr.get(op["depth"].value - 1))


# Replacing and erasing.


@untyped.on("test.replace_non_root")
def replace_own_output(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    _require_results(op, 1)
    illegal = rewriter.create(test.ILLEGAL_F)
    rewriter.replace_with(illegal, test.LEGAL_B)
    rewriter.replace(op, illegal.results)


@untyped.on("test.rewrite")
def forward_operands(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    if len(op.operands) != len(op.results):
        return "it does not have an operand for each result"
    rewriter.replace(op, op.operands)
    return None


@untyped.on("test.blackhole")
def erase_with_producers(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    producers = dict.fromkeys(value.op for value in op.operands if value.op is not None)
    for doomed in (op, *producers):
        rewriter.erase(doomed)


@untyped.on("test.erase_op")
@typed.on(test.CONSUMER, benefit=0)
def erase(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    rewriter.erase(op)


@untyped.on("test.replace_with_valid_producer")
def produce_given_type(
    op: Operation, operands: Operands, rewriter: ConversionRewriter
) -> str | None:
    given = op.attrs.get("type")
    if not isinstance(given, TypeAttr):
        return "it has no attribute 'type'"
    _require_results(op, 1)
    rewriter.replace_with(op, _named(rewriter, "valid_producer"), (), [given.value])
    return None


@untyped.on("test.replace_with_valid_consumer")
@typed.on("test.replace_with_valid_consumer")
def consume(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    if ("with_converter" in op.attrs) != (rewriter.current is not None):
        return "it asks for the other pattern"
    _require_results(op, 0)
    rewriter.replace_with(op, _named(rewriter, "valid_consumer"), operands.flat, ())
    return None


@typed.on("test.drop_operands_and_replace_with_valid")
def drop_operands(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    _require_results(op, 0)
    rewriter.replace_with(op, test.VALID)


# One value to many.


@typed.on(test.INVALID)
def pass_through(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    values = [
        group[0] if len(group) == 1 else rewriter.value(test.CAST, group, old.type)
        for old, group in zip(op.operands, operands.groups, strict=True)
    ]
    rewriter.replace_with(op, test.VALID, values)


@untyped.on(RETURN)
def return_pieces(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    if op.operand_types != [f32]:
        return "it does not return one 'f32'"
    rewriter.replace_with(op, RETURN, operands.flat)
    return None


@untyped.on("test.repetitive_1_to_n_consumer")
def consume_pieces(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    _require_results(op, 0)
    rewriter.replace_with(op, test.VALID, operands.flat)


@typed.on("test.multiple_1_to_n_replacement")
def split_twice(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    _require_results(op, 1)
    quarters = rewriter.create(_named(rewriter, "legal_op"), (), op.result_types * 4).results
    halves = rewriter.create(_named(rewriter, "legal_op"), (), op.result_types * 2)
    rewriter.replace_groups(op, [halves.results])
    rewriter.replace_groups(halves, [quarters[:2], quarters[2:]])


@typed.on("test.value_replace")
def replace_first_operand(
    op: Operation, operands: Operands, rewriter: ConversionRewriter
) -> str | None:
    if not op.operands:
        return "it has no operand to replace"
    rewriter.expand_uses(op.operands[0], op.operands[1:])
    rewriter.set_attr(op, "is_legal", None if "trigger_rollback" in op.attrs else unit)
    return None


# Blocks and regions.


def _only_region(op: Operation) -> Region:
    if len(op.regions) != 1 or op.regions[0].is_empty:
        raise CannotConvert("it does not have one region with a block")
    return op.regions[0]


def _surrounding(op: Operation) -> Region:
    assert op.region is not None
    return op.region


@untyped.on("test.region")
def append_region(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    move = rewriter.clone_region if "legalizer.should_clone" in op.attrs else rewriter.inline_region
    move(_only_region(op), _surrounding(op))
    rewriter.erase(op)


@typed.on("test.drop_region_op")
def convert_then_erase(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    rewriter.convert_block(_only_region(op).entry)
    rewriter.erase(op)


@untyped.on("test.detached_signature_conversion")
def widen_arguments(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    region = Region()
    rewriter.inline_region(_only_region(op), region)
    rewriter.convert_block(region.entry, [[f64] for _ in region.arguments])
    definition = _named(rewriter, "legal_op")
    new = rewriter.create(definition, operands.flat, op.result_types, op.attrs, (), [Region()])
    rewriter.inline_region(region, new.regions[0])
    rewriter.replace(op, new.results)


@typed.on(test.CONVERT_BLOCK_ARGS)
def convert_arguments(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    plan: list[list[Type] | list[Value]] = [
        operands.flat * 2 if op["replace_with_operand"] else [argument.type] * 2
        for argument in op.body.arguments
    ]
    if op["replace_with_operand"] or op["duplicate"]:
        rewriter.convert_block(op.body, plan)
    rewriter.set_attr(op, "is_legal", unit)


@untyped.on("test.create_block", "test.create_illegal_block")
def append_block(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    rewriter.create_block(_surrounding(op), [i32, i32])
    if op.name == "test.create_illegal_block":
        rewriter.create(test.ILLEGAL_F)
    rewriter.create(FINISH)
    rewriter.erase(op)


# Each of these leaves an op that cannot be legalized.


@untyped.on("test.region_builder", "test.illegal_op_with_region_anchor")
def build_illegal_region(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    holder = rewriter.create(_named(rewriter, "region"), (), (), None, (), [Region()])
    rewriter.create_block(holder.regions[0], [i64])
    rewriter.create(test.ILLEGAL_F)
    rewriter.create(test.VALID)
    rewriter.erase(op)


@untyped.on("test.undo_block_erase")
def erase_last_block(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    block = _only_region(op).blocks[-1]
    rewriter.move_to_start(block)
    rewriter.create(test.ILLEGAL_F)
    rewriter.erase_block(block)
    rewriter.set_attr(op, "visited", unit)


@untyped.on(test.ILLEGAL_G)
def use_unknown_op(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    rewriter.replace_with(op, test.LEGAL_C, [constant(rewriter, IntegerAttr.get(0, i32))])


@untyped.on("test.hoist_me")
def hoist(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    parent = op.parent
    if parent is None or parent.block is None or len(op.results) != 1:
        return "it has no place to go, or not one result"
    rewriter.move_op(op, parent.block, parent)
    rewriter.start_at(op)
    rewriter.replace_with(op, test.ILLEGAL_F)
    return None


@untyped.on(test.WITH_PROPERTIES)
def change_property(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    if "modify_inplace" not in op.attrs:
        return "it is not marked 'modify_inplace'"
    rewriter.set_attr(op, "a", IntegerAttr.get(42))
    return None
