"""The conversion driver: rollback, the choice of patterns, and what it says when it fails."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyopt.conversion import Conversion, PatternSet, Target, TypeConverter
from pyopt.ir.attributes import unit
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.locations import Source
from pyopt.ir.terms import PrintOptions
from pyopt.ir.types import f32, i1, i8, i16, i32
from pyopt.ir.verifier import verify
from pyopt.syntax.parser import parse_source

TEXT = """
func.func @f(%x: i32, %y: i8) {
  %a = "a.root"(%x, %y) ({
  ^entry(%p: i32, %q: i16):
    %b:2 = "a.pair"(%p, %x) {n = 1} : (i32, i32) -> (i32, i8)
    "a.nest"(%b#1) ({ "a.leaf"(%q, %b#0) : (i16, i32) -> () }) : (i8) -> ()
    "a.branch"(%b#0)[^left, ^right] : (i32) -> ()
  ^left(%r: i32):
    "a.branch"(%r, %q)[^right] : (i32, i16) -> ()
  ^right:
    "a.leaf"(%y) : (i8) -> ()
  }) : (i32, i8) -> i32
  "a.user"(%a) : (i32) -> ()
  "a.last"() : () -> ()
}
"""
WITH_LOCATIONS = PrintOptions(generic=True, debuginfo=True)


def parse(text):
    context = Context(allow_unregistered=True)
    return context, parse_source(context, Source("test", text))


def retyping(leave_casts=True):
    converter = TypeConverter(leave_casts)
    converter.rule()(lambda type_: {i32: [f32, f32], i8: i1, i16: []}.get(type_, type_))
    return converter


def state(module):
    """The text, and the links that the text does not show."""
    ops = module.walk()
    blocks = [block for op in ops for region in op.regions for block in region.blocks]
    values = [value for op in ops for value in op.results]
    values += [value for block in blocks for value in block.arguments]
    uses = {value: {(use.op, use.index) for use in value.uses()} for value in values}
    return module.to_text(WITH_LOCATIONS), uses, {block: dict(block.branches) for block in blocks}


class Editor:
    """Random edits inside the op `root`. They need not leave valid IR, only IR to restore."""

    def __init__(self, random, root, rewriter):
        self.pick, self.root, self.rewriter = random.choice, root, rewriter
        self.region = root.regions[0]

    def op(self):
        return self.pick(self.root.walk()[1:] or [self.root])

    def block(self):
        return self.pick(self.region.blocks)

    def value(self):
        inner = [value for op in self.root.walk() for value in op.results + op.operands]
        return self.pick([value for value in inner if value.parent_block is not None])

    def create(self):
        self.rewriter.move_to_start(self.block())
        definition = self.rewriter.context.definition("a.new")
        self.rewriter.create(definition, [self.value()], [i8], None, [self.block()])

    def clone(self):
        self.rewriter.move_to_end(self.block())
        self.rewriter.clone(self.op())

    def move(self):
        block = self.block()
        op = self.pick(self.region.ops or [None])
        if op is not None:
            self.rewriter.move_op(op, block, self.pick([None, block.first]))

    def modify(self):
        self.rewriter.set_operands(self.op(), [self.value(), self.value()])
        self.rewriter.set_attr(self.op(), "n", self.pick([None, unit]))

    def retarget(self):
        self.rewriter.set_successors(self.op(), [self.block()])

    def erase(self):
        self.rewriter.erase(self.op())

    def replace(self):
        op = self.op()
        self.rewriter.replace_groups(op, [[self.value(), self.value()] for _ in op.results])

    def replace_uses(self):
        self.rewriter.replace_uses(self.value(), self.value())

    def lookup(self):
        self.rewriter.lookup(self.value())

    def convert_block(self):
        self.rewriter.convert_block(self.block(), extra=[i1])

    def split(self):
        block = self.block()
        self.rewriter.split_block(block, self.pick([*block.ops, None]))

    def cut(self):
        self.rewriter.cut_block(self.op())

    def merge(self):
        source, target = self.block(), self.block()
        if source is not target:
            self.rewriter.merge_blocks(source, target, [self.value() for _ in source.arguments])

    def erase_block(self):
        if not self.region.has_one_block:
            self.rewriter.erase_block(self.block())

    def clone_region(self):
        if len(self.region.blocks) < 8:
            self.rewriter.clone_region(self.region, self.region, self.block())


EDITS = (
    "create clone move modify retarget erase replace replace_uses lookup convert_block split cut "
    "merge erase_block clone_region"
).split()


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from(EDITS), max_size=12),
    st.randoms(use_true_random=False),
    st.sampled_from(["declines", "raises", "leaves an illegal op", "a later op fails"]),
)
def test_a_failure_at_any_step_leaves_the_ir_as_it_was(edits, random, ending):
    context, module = parse(TEXT)
    before, patterns = state(module), PatternSet()

    @patterns.on("a.root")
    def edit(op, operands, rewriter):
        editor = Editor(random, op, rewriter)
        for name in edits:
            getattr(editor, name)()
        if ending == "raises":
            raise KeyboardInterrupt
        rewriter.start_at(op)
        if ending == "leaves an illegal op":
            rewriter.create(context.definition("a.last"), (), ())
        rewriter.erase(op)
        return "on purpose" if ending == "declines" else None

    target = Target().legal().illegal("a.root", "a.last")
    with pytest.raises((DiagnosticError, KeyboardInterrupt)):
        Conversion(context, target).add(patterns, retyping()).partial(module)
    assert state(module) == before
    verify(module, context)


def test_a_failed_materialization_leaves_the_ir_as_it_was():
    context, module = parse(TEXT)
    before, patterns, converter = state(module), PatternSet(), retyping(leave_casts=False)
    made = context.definition("a.made")
    converter.target(lambda builder, types, values, _: builder.create(made, values, types).results)

    @patterns.on("a.root")
    def forward(op, operands, rewriter):
        rewriter.replace_groups(op, operands.groups[:1])
        rewriter.create(made, operands.flat, ())

    @patterns.on("a.last")
    def use_nothing(op, operands, rewriter):
        rewriter.convert_block(op.block)
        rewriter.erase(op)

    conversion = Conversion(context, Target().legal().illegal("a.root", "a.last"))
    with pytest.raises(DiagnosticError, match=r"from \('f32', 'f32'\) to \('i32'\)"):
        conversion.add(patterns, converter).partial(module)
    assert state(module) == before


def renaming(context, *steps):
    patterns = PatternSet()
    for old, new, benefit in steps:

        @patterns.on(old, benefit=benefit, name=f"to {new}")
        def rename(op, operands, rewriter, new=new):
            rewriter.replace_with(op, context.definition(new), operands.values, op.result_types)

    return patterns


def test_a_cycle_of_patterns_ends_and_the_next_pattern_is_tried():
    context, module = parse('%0 = "a.x"(%0) : (i8) -> i8')
    patterns = renaming(context, ("a.x", "a.y", 2), ("a.y", "a.x", 2), ("a.y", "b.z", 1))
    Conversion(context, Target().legal("builtin", "b")).add(patterns).full(module)
    assert str(module.body.first) == '%0 = "b.z"(%0) : (i8) -> i8'


def test_an_error_says_why_each_pattern_declined():
    context, module = parse('%0 = "a.x"() : () -> i32\n"a.use"(%0) : (i32) -> ()')
    conversion = Conversion(context, Target().legal("a", when=lambda op: op.name == "a.x"))
    conversion.add(renaming(context, ("a.use", "b.use", 1)), retyping())
    conversion.add(renaming(context, ("a.use", "c.use", 1)))
    with pytest.raises(DiagnosticError) as raised:
        conversion.partial(module)
    assert [hint.message for hint in raised.value.diagnostics[0].hints] == [
        "the target allows the dialect 'a' on a condition, which this op does not meet",
        "pattern 'to b.use' declined: operand #0 became 2 values",
        "pattern 'to c.use' declined: it created 'c.use', which could not be legalized",
    ]


@pytest.mark.parametrize("rollback", [True, False])
def test_a_pattern_can_legalize_nested_ops_first(rollback):
    context, module = parse('"a.outer"() ({ "a.x"() : () -> () }) : () -> ()')
    patterns = renaming(context, ("a.x", "b.x", 1))

    @patterns.on("a.outer")
    def after_its_body(op, operands, rewriter):
        assert all(map(rewriter.legalize, op.body.ops))
        new = rewriter.create(context.definition(f"b.around_{op.body.first.name}"))
        rewriter.replace(op, new.results)

    Conversion(context, Target().legal("builtin", "b"), rollback=rollback).add(patterns).full(
        module
    )
    assert [op.name for op in module.walk()[1:]] == ["b.around_b.x"]


def test_what_a_failed_pattern_legalized_is_undone():
    context, module = parse('"a.x"() : () -> ()\n"a.y"() : () -> ()')
    patterns, asked = renaming(context, ("a.y", "b.y", 1)), []

    @patterns.on("a.x")
    def gives_up(op, operands, rewriter):
        asked.append(rewriter.legalize(op.next))
        return "it gives up"

    Conversion(context, Target().legal("builtin", "b")).add(patterns).partial(module)
    assert asked == [True]
    assert [op.name for op in module.body.ops] == ["a.x", "b.y"]


def test_an_error_names_the_pass_that_would_help():
    context, module = parse("%0 = index.constant 1")
    with pytest.raises(DiagnosticError, match="--convert-index-to-llvm lowers"):
        Conversion(context, Target().legal("builtin")).full(module)


@pytest.mark.parametrize("rollback", [True, False])
def test_a_cast_of_several_values_follows_the_last_of_them(rollback):
    context, module = parse('%0 = "a.x"() : () -> i32\n"a.use"(%0) : (i32) -> ()')
    patterns = PatternSet()

    @patterns.on("a.x")
    def split(op, operands, rewriter):
        first, second = (rewriter.value(context.definition(n), (), f32) for n in ("b.p", "b.q"))
        rewriter.replace_groups(op, [[second, first]])

    Conversion(context, Target().legal("b"), rollback=rollback).add(patterns, retyping()).partial(
        module
    )
    names = [op.name for op in module.body.ops]
    assert names == ["b.p", "b.q", "builtin.unrealized_conversion_cast", "a.use"]


def test_the_manual_prints_what_it_shows(capsys):
    page = (Path(__file__).parents[2] / "docs" / "conversion.md").read_text()
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert [capsys.readouterr().out] == re.findall(r"```mlir\n(.*?)```", page, re.DOTALL)
