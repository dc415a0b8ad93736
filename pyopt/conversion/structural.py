"""Ready-made patterns for the ops that only pass values along, whatever their types.

    target, patterns = Target(), PatternSet()
    retype_functions(target, patterns, converter)
    retype_branches(target, patterns, converter)
    retype_scf(target, patterns, converter)
    Conversion(context, target).add(patterns, converter).partial(module)

Each marks its ops legal once the types that they pass along are. An operand that the op reads,
such as a condition or a loop's bound, keeps its type. All of them handle 1:N and 1:0.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pyopt.conversion.operands import Operands
from pyopt.conversion.rewriter import ConversionRewriter
from pyopt.conversion.target import Target
from pyopt.conversion.type_converter import TypeConverter
from pyopt.declare.branches import Branch
from pyopt.declare.functions import attribute_dicts, pack_attribute_dicts
from pyopt.ir.attributes import TypeAttr
from pyopt.ir.blocks import Block, Region
from pyopt.ir.operations import Operation
from pyopt.ir.slots import SINGLE, Slot
from pyopt.ir.terms import Attribute, FunctionType
from pyopt.ir.values import Value
from pyopt.ir.verifier import verify_function_header
from pyopt.rewrite.patterns import Pattern, PatternSet

CALLS = ("func.call", "func.call_indirect", "func.constant")
BRANCHES = ("cf.br", "cf.cond_br", "cf.switch")
SCF_OPS = ("scf.for", "scf.if", "scf.while", "scf.index_switch", "scf.execute_region")
SCF_TERMINATORS = ("scf.yield", "scf.condition")


def _spread(op: Operation, name: str, groups: Sequence[Sequence[Any]]) -> Attribute | None:
    """`arg_attrs` or `res_attrs`, with each entry repeated for all that its value becomes."""
    dicts = attribute_dicts(op, name, len(groups))
    return pack_attribute_dicts([d for d, group in zip(dicts, groups, strict=False) for _ in group])


def convert_signature(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    """The pattern for any function whose `function_type` is a builtin one."""
    old = op["function_type"].value
    inputs = [rewriter.converter.convert(type_) for type_ in old.inputs]
    results = [rewriter.converter.convert(type_) for type_ in old.results]
    if not op.regions[0].is_empty:
        rewriter.convert_block(op.body, inputs)
    new = FunctionType.get(*([t for group in side for t in group] for side in (inputs, results)))
    rewriter.set_attr(op, "function_type", TypeAttr.get(new))
    rewriter.set_attr(op, "arg_attrs", _spread(op, "arg_attrs", inputs))
    rewriter.set_attr(op, "res_attrs", _spread(op, "res_attrs", results))
    # The attributes of an argument may not suit its new types.
    verify_function_header(op, rewriter.context)


def has_legal_signature(op: Operation, converter: TypeConverter) -> bool:
    type_ = op["function_type"].value
    return converter.is_legal(*type_.inputs, *type_.results)


def _is_passed(slot: Slot) -> bool:
    return slot.arity != SINGLE or slot.name == "callee"


def _passed_values(op: Operation) -> list[Value]:
    slots = filter(_is_passed, op.definition.operands)
    carried = [value for region in op.regions for value in _carried(op, region)]
    return [*(value for slot in slots for value in op.values(slot)), *op.results, *carried]


def _carried(op: Operation, region: Region) -> list[Value]:
    """A counter has the type of its bounds."""
    return region.arguments[1:] if op.name == "scf.for" else region.arguments


def rebuild(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    """The pattern that builds the same op again, with converted operands, results and regions."""
    convert = rewriter.converter.convert
    results = [convert(result) for result in op.results]
    groups = [
        operands.expanded(slot.name) if _is_passed(slot) else op.values(slot)
        for slot in op.definition.operands
    ]
    attrs: dict[str, Attribute | None] = dict(op.attrs)
    if "arg_attrs" in op.definition.slots:
        arguments = operands.groups[1:] if op.name == "func.call_indirect" else operands.groups
        attrs["arg_attrs"] = _spread(op, "arg_attrs", arguments)
        attrs["res_attrs"] = _spread(op, "res_attrs", results)
    types = [type_ for group in results for type_ in group]
    new = rewriter.create(op.definition, groups, types, attrs, (), [Region() for _ in op.regions])
    for old, region in zip(op.regions, new.regions, strict=True):
        if not old.is_empty:
            carried = set(_carried(op, old))
            plan = [convert(value) if value in carried else [value.type] for value in old.arguments]
            rewriter.convert_block(old.entry, plan)
            rewriter.inline_region(old, region)
    values = iter(new.results)
    rewriter.replace_groups(op, [[next(values) for _ in group] for group in results])


def _register(
    target: Target, patterns: PatternSet, converter: TypeConverter, names: Sequence[str]
) -> None:
    patterns.add(Pattern(rebuild, names))
    target.legal(*names, when=lambda op: converter.is_legal(*_passed_values(op)))


def retype_functions(target: Target, patterns: PatternSet, converter: TypeConverter) -> None:
    """Signatures, calls and returns. Function values need a rule for function types."""
    patterns.add(Pattern(convert_signature, ["func.func"]))
    target.legal("func.func", when=lambda op: has_legal_signature(op, converter))
    _register(target, patterns, converter, (*CALLS, "func.return"))


def retype_scf(target: Target, patterns: PatternSet, converter: TypeConverter) -> None:
    """The values that loops carry and that conditionals yield."""
    _register(target, patterns, converter, SCF_OPS + SCF_TERMINATORS)


def _branch(op: Operation) -> Branch:
    interface = op.interface(Branch)
    assert interface is not None
    return interface


def retype_branches(target: Target, patterns: PatternSet, converter: TypeConverter) -> None:
    """Branches and the blocks that they lead to. A block that another op leads to is left."""
    known: dict[Block, bool] = {}

    def follows(block: Block) -> bool:
        if block not in known:
            known[block] = all(branch.name in BRANCHES for branch in block.branches)
        return known[block]

    def is_legal(op: Operation) -> bool:
        edges = zip(op.successors, _branch(op).all_operands(op), strict=True)
        return all(
            converter.is_legal(*values, *block.arguments)
            for block, values in edges
            if follows(block)
        )

    @patterns.on(*BRANCHES)
    def convert_branch(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
        passed = []
        for block, (start, end) in zip(op.successors, _branch(op).spans(op), strict=True):
            passed.append(
                operands.between(start, end) if follows(block) else op.operands[start:end]
            )
            if follows(block) and not converter.is_legal(*block.arguments):
                rewriter.convert_block(block)
        rewriter.will_modify(op)
        _branch(op).set_all_operands(op, passed)
        rewriter.did_modify(op)

    target.legal(*BRANCHES, when=is_legal)
