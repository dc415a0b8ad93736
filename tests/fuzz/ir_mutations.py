"""Mutations of parsed IR. In generic form, they reach the verifiers in unexpected shapes."""

from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, segment_sizes
from pyopt.ir.blocks import Block, Region
from pyopt.ir.cloning import ValueMap, clone_op
from pyopt.ir.operations import Operation


class Mutator:
    """Each method of `EDITS` changes one op, and leaves IR that can be printed."""

    def __init__(self, rng, corpus, module, context):
        self.rng = rng
        self.corpus = corpus
        self.module = module
        self.context = context

    def mutate(self, edits):
        rng = self.rng
        for _ in range(20):
            ops = self.module.walk()[1:]
            if not ops:
                return
            # Functions and returns are in every seed, so other ops get more of the turns.
            op = rng.choices(ops, [1 if op.name.startswith("func.") else 6 for op in ops])[0]
            if rng.choice(edits)(self, op) is not False and rng.random() < 0.75:
                return

    def values_near(self, op):
        values = []
        while op.block is not None:
            values += op.block.arguments + [v for other in op.block.ops for v in other.results]
            op = op.parent
            if op.definition.is_isolated:
                break
        return values

    def some_type(self, op):
        near = [value.type for value in self.values_near(op)]
        return self.rng.choice(near if near and self.rng.random() < 0.4 else self.corpus.types)

    def unknown_op(self, name, like, operands=(), types=()):
        definition = self.context.definition(name)
        return Operation(definition, list(operands), list(types), {}, [], [], like.loc)

    def new_value(self, op, type_):
        source = self.unknown_op("fuzz.source", op, types=[type_])
        op.block.insert(source, op)
        return source.result

    def retype_operand(self, op):
        """Also retypes those of the op's operands and results that had the same type."""
        if not op.operands:
            return False
        chosen = self.rng.choice(op.operands)
        old, new, everywhere = chosen.type, self.some_type(op), self.rng.random() < 0.5
        for position, value in enumerate(op.operands):
            if value is chosen or everywhere and value.type is old:
                op.set_operand(position, self.new_value(op, new))
        for value in op.results:
            if everywhere and value.type is old:
                self.retype(value, new, op)

    def retype(self, value, type_, op):
        if value.is_used:
            value.replace_uses(self.new_value(op, value.type))
        value.type = type_

    def retype_definition(self, op):
        values = op.results + [value for region in op.regions for value in region.arguments]
        if not values:
            return False
        self.retype(self.rng.choice(values), self.some_type(op), op)

    def rewire_operand(self, op):
        if not op.operands:
            return False
        position = self.rng.randrange(len(op.operands))
        alike = [v for v in self.values_near(op) if v.type is op.operands[position].type]
        op.set_operand(position, self.rng.choice(alike or op.operands))

    def resize_operands(self, op):
        """Keeps the segment sizes in step, so that the op's own verifier is reached."""
        operands = list(op.operands)
        sizes = op.attrs.get("operandSegmentSizes")
        sized = isinstance(sizes, DenseArrayAttr) and sizes.values
        sizes = list(sizes.values) if sized else [len(operands)]
        group = self.rng.randrange(len(sizes))
        if not all(0 <= size < 100 for size in sizes) or sum(sizes) != len(operands):
            return False
        at = sum(sizes[:group]) + self.rng.randint(0, sizes[group])
        if sizes[group] and at and self.rng.random() < 0.5:
            del operands[at - 1]
            sizes[group] -= 1
        else:
            type_ = operands[at - 1].type if at else self.some_type(op)
            operands.insert(at, self.new_value(op, type_))
            sizes[group] += 1
        op.set_operands(operands)
        if sized:
            op.set_attr("operandSegmentSizes", segment_sizes(sizes))

    def rebuild(self, op, definition, types):
        new = Operation(
            definition, list(op.operands), types, op.attrs, list(op.successors), op.regions, op.loc
        )
        op.block.insert(new, op)
        for position, value in enumerate(op.results):
            kept = position < len(types)
            value.replace_uses(new.results[position] if kept else self.new_value(new, value.type))
        op.drop_references()
        op.detach()
        return new

    def resize_results(self, op):
        types = op.result_types
        shrink = types and self.rng.random() < 0.5
        self.rebuild(op, op.definition, types[:-1] if shrink else [*types, self.some_type(op)])

    def rename(self, op):
        """To an op of the same build, which is how ops that no test uses get their turn."""
        alike = [
            other
            for other in self.corpus.ops
            if len(other.operands) == len(op.definition.operands)
            and len(other.results) == len(op.definition.results)
            and len(other.regions) == len(op.regions)
            and (other.dialect is op.definition.dialect or self.rng.random() < 0.1)
        ]
        new = self.rebuild(op, self.rng.choice(alike or self.corpus.ops), op.result_types)
        new.attrs = {name: v for name, v in new.attrs.items() if name in new.definition.inherent}

    def drop_attribute(self, op):
        if not op.attrs:
            return False
        op.set_attr(self.rng.choice(sorted(op.attrs)), None)

    def set_attribute(self, op):
        name, value = self.rng.choice(self.corpus.attributes)
        if names := sorted({*op.attrs, *op.definition.inherent}):
            name = self.rng.choice(names) if self.rng.random() < 0.9 else name
        if name in self.corpus.attributes_named and self.rng.random() < 0.7:
            value = self.rng.choice(self.corpus.attributes_named[name])
        op.set_attr(name, value)

    def edit_array(self, op):
        names = sorted(n for n, v in op.attrs.items() if isinstance(v, (ArrayAttr, DenseArrayAttr)))
        if not names:
            return False
        name = self.rng.choice(names)
        old = op.attrs[name]
        values = list(old.values)
        is_dense = isinstance(old, DenseArrayAttr)
        stranger = (
            self.rng.randint(0, 1) if is_dense else self.rng.choice(self.corpus.attributes)[1]
        )
        at = self.rng.randint(0, len(values))
        values[at : at + self.rng.randrange(3)] = self.rng.sample(
            [*values, stranger], self.rng.randrange(2)
        )
        new = DenseArrayAttr.get(values, old.element) if is_dense else ArrayAttr.get(values)
        op.set_attr(name, new)

    def edit_regions(self, op):
        if not op.regions and self.rng.random() < 0.9:
            return False
        regions = list(op.regions)
        at = self.rng.randint(0, len(regions))
        new = Region()
        new.op = op
        if self.rng.random() < 0.4:
            new.add_block()
        regions[at : at + self.rng.choice([0, 1, 1])] = self.rng.choice([[], [new], [new]])
        op.regions = regions

    def edit_block(self, op):
        block = op.block
        match self.rng.randrange(5):
            case 0:
                block.add_argument(self.some_type(op))
            case 1 if block.arguments:
                last = block.arguments[-1]
                last.replace_uses(self.new_value(block.first, last.type))
                block.set_arguments(block.arguments[:-1])
            case 2:
                block.region.add_block().append(clone_op(block.last, ValueMap()))
            case 3:
                self.rebuild(block.last, self.context.definition("fuzz.end"), [])
            case _ if block.last.successors:
                successors = list(block.last.successors)
                at = self.rng.randint(0, len(successors))
                successors[at : at + 1] = self.rng.sample(
                    block.region.blocks, self.rng.randrange(2)
                )
                block.last.set_successors(successors)
            case _:
                return False

    def move(self, op):
        """Repeat the op, erase it, or put it anywhere else."""
        if self.rng.random() < 0.3:
            return op.block.insert(clone_op(op, ValueMap()), op)
        for value in op.results:
            value.replace_uses(self.new_value(op, value.type))
        op.detach()
        if (places := self.module.walk()[1:]) and self.rng.random() < 0.6:
            place = self.rng.choice(places)
            place.block.insert(op, place)
            op.set_operands([self.new_value(op, type_) for type_ in op.operand_types])

    def tie_ring(self, op):
        """Make the op depend on its own result, where dominance allows that."""
        later, stack = {}, [op]
        while stack:
            for value in stack.pop().results:
                if value not in later:
                    later[value] = None
                    stack += [user for user in value.users() if user.block is op.block]
        uses = [use for inner in op.walk() for use in inner.uses]
        knots = [(use, value) for use in uses for value in later if value.type is use.value.type]
        if not knots:
            return False
        use, value = self.rng.choice(knots)
        use.set(value)
        parent, region = op.parent, op.region
        if parent is self.module:
            return
        if parent.name == "func.func" and region.has_one_block and self.rng.random() < 0.8:
            self.rebuild(op.block.last, self.context.definition("fuzz.sink"), [])
            self.rebuild(parent, self.context.definition("fuzz.graph"), []).attrs = {}
        else:
            entry = Block()
            for argument in region.arguments:
                entry.add_argument(argument.type)
            entry.append(self.unknown_op("fuzz.end", op))
            region.insert(entry, region.first)


EDITS = [
    *[Mutator.retype_operand, Mutator.set_attribute, Mutator.tie_ring] * 3,
    *[Mutator.retype_definition, Mutator.resize_operands, Mutator.edit_array] * 2,
    Mutator.rewire_operand,
    Mutator.resize_results,
    Mutator.rename,
    Mutator.drop_attribute,
    Mutator.edit_regions,
    Mutator.edit_block,
    Mutator.move,
]
