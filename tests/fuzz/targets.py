"""For each language: how an input is made, and what must hold of it.

A check returns whether the input was accepted. Any exception is a fault.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from corpus import parse
from ir_mutations import EDITS, Mutator
from text_mutations import change_number, change_scalar_type, mutate_text

from pyopt.ir.cloning import ValueMap, clone_op
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.locations import Source
from pyopt.ir.terms import PrintOptions
from pyopt.llvm_import import import_source
from pyopt.pipeline.manager import InvalidOutput, PassManager
from pyopt.pipeline.text import parse_pipeline, pipeline_of_flags
from pyopt.syntax.format_compiler import FormatError
from pyopt.syntax.op_format_compiler import compile_op_format
from pyopt.syntax.printer import print_op
from pyopt.syntax.term_format_compiler import compile_term_format

GENERIC, CUSTOM = PrintOptions(generic=True), PrintOptions()
CHAIN = 6
PROGRAM = """func.func @f(%a: index) -> index {
  %b = arith.addi %a, %a : index
  return %b : index
}"""


class Fault(Exception):
    """A broken property. Faults with the same message are of one kind."""


class Case(NamedTuple):
    text: str
    # The sequences of passes to run on it, or the declaration that its format belongs to.
    subject: object = ()


def _gist(error):
    """A diagnostic's message, without what varies from one input to the next."""
    message = error.diagnostics[0].message
    op = re.match(r"(custom op )?'[\w.]+' ", message)
    start = op.end() if op else 0
    return message[:start] + re.sub(r"'.*'|\".*|[\d%@].*", "_", message[start:])[:70]


def check_printing(module, context):
    """Both forms parse again, and print as they did."""
    for options in (GENERIC, CUSTOM):
        text = print_op(module, options, context, verified=True)
        # Affine expressions simplify as they are built, which can take a second reading to settle.
        for _ in range(3):
            try:
                again, fresh = parse(text)
            except DiagnosticError as error:
                raise Fault(f"its printed form does not parse: {_gist(error)}") from error
            before, text = text, print_op(again, options, fresh, verified=True)
            if text == before or "affine" not in text:
                break
        for old, new in zip(before.splitlines(), text.splitlines(), strict=False):
            if old != new:
                name = re.search(r"[a-z]\w*\.[\w.]+|$", old)[0]
                raise Fault(f"'{name}' changes when it is printed and parsed")


def check_passes(corpus, module, context, passes):
    """Each pass in turn ends in a diagnostic, or in IR that verifies and prints.

    The test passes break IR on purpose, so they may leave it invalid.
    """
    module = clone_op(module, ValueMap())
    for text in passes:
        name, _, options = text.partition("{")
        try:
            flags = [(corpus.registry[name], options[:-1])]
            pipeline = pipeline_of_flags(flags, module.name, context, corpus.registry)
            PassManager(context, corpus.registry).run(pipeline, module)
        except DiagnosticError as error:
            str(error)
            if isinstance(error, InvalidOutput) and not name.startswith("test-"):
                raise Fault(f"{name} leaves invalid IR: {_gist(error)}") from error
            return
    print_op(module, CUSTOM, context, verified=True)


def _with_options(rng, pass_):
    chosen = []
    for option in pass_.options.values():
        values = ["true", "false"] if isinstance(option.default, bool) else option.choices
        if option.name == "index-bitwidth":
            values = [0, 1, 32, 128]
        if values and rng.random() < 0.4:
            chosen.append(f"{option.name}={rng.choice(values)}")
    return f"{pass_.name}{{{' '.join(chosen)}}}"


def _passes_for(rng, corpus, own, every_pass):
    """Sequences of passes, each to run on the input: single ones, and a chain."""
    others = corpus.passes if every_pass else ["canonicalize", "convert", rng.choice(corpus.passes)]
    chain = rng.choices([name for name in corpus.passes if not name.startswith("test-")], k=CHAIN)
    return (
        *((text,) for text in dict.fromkeys([*own, *others])),
        tuple(_with_options(rng, corpus.registry[name]) for name in chain),
    )


def make_custom(rng, corpus, every_pass):
    seed = rng.choice(corpus.mlir)
    text = mutate_text(rng, seed.text, rng.choice(corpus.mlir).text)
    return Case(text, _passes_for(rng, corpus, seed.passes, every_pass))


def make_generic(rng, corpus, every_pass):
    seed = rng.choice(corpus.valid)
    module, context = parse(seed.text)
    is_structural = rng.random() < 0.8
    if is_structural:
        Mutator(rng, corpus, module, context).mutate(EDITS)
    text = print_op(module, GENERIC, context)
    if not is_structural or rng.random() < 0.1:
        text = mutate_text(rng, text, text)
    return Case(text, _passes_for(rng, corpus, seed.passes, every_pass))


def make_ring(rng, corpus, every_pass):
    seed = rng.choice(corpus.valid)
    module, context = parse(seed.text)
    Mutator(rng, corpus, module, context).mutate([Mutator.tie_ring])
    text = print_op(module, GENERIC, context)
    return Case(text, _passes_for(rng, corpus, seed.passes, every_pass))


def make_extreme(rng, corpus, every_pass):
    """Wide, narrow and shaped types and vast numbers, in IR that mostly still verifies."""
    seed = rng.choice(corpus.valid)
    text = seed.text
    for change in rng.choices([change_scalar_type, change_number], k=rng.randint(1, 3)):
        text = change(rng, text, text)
    return Case(text, _passes_for(rng, corpus, seed.passes, every_pass))


def _check_module(corpus, case, read):
    try:
        module, context = read(case.text)
    except DiagnosticError as error:
        str(error)
        for diagnostic in error.diagnostics:
            if diagnostic.op is not None:
                diagnostic.op.generic_text()
        return False
    check_printing(module, context)
    for passes in case.subject:
        check_passes(corpus, module, context, passes)
    return True


def check_mlir(corpus, case):
    return _check_module(corpus, case, parse)


def make_llvm(rng, corpus, every_pass):
    text = mutate_text(rng, rng.choice(corpus.llvm), rng.choice(corpus.llvm))
    return Case(text, _passes_for(rng, corpus, (), every_pass))


def check_llvm(corpus, case):
    context = Context()
    return _check_module(
        corpus, case, lambda text: (import_source(context, Source("input", text)), context)
    )


def make_format(rng, corpus, every_pass):
    owner = rng.choice(corpus.formats)
    return Case(mutate_text(rng, owner.format, rng.choice(corpus.formats).format), owner)


def check_format(corpus, case):
    owner = case.subject
    original, owner.format = owner.format, case.text
    try:
        if isinstance(owner, OpDefinition):
            compile_op_format(owner)
        else:
            compile_term_format(owner.name, owner.format, owner.params, owner.dialect.directives)
    except FormatError:
        return False
    finally:
        owner.format = original
    return True


def make_pipeline(rng, corpus, every_pass):
    return Case(mutate_text(rng, rng.choice(corpus.pipelines), rng.choice(corpus.pipelines)))


def check_pipeline(corpus, case):
    module, context = parse(PROGRAM)
    try:
        pipeline = parse_pipeline(case.text, context, corpus.registry)
        PassManager(context, corpus.registry).run(pipeline, module)
    except DiagnosticError as error:
        str(error)
        return False
    spelled = pipeline.spell()
    try:
        again = parse_pipeline(spelled, context, corpus.registry).spell()
    except DiagnosticError as error:
        raise Fault("a printed pipeline does not parse") from error
    if again != spelled:
        raise Fault("a pipeline changes when it is printed and parsed")
    return True


class Target(NamedTuple):
    make: Callable
    check: Callable
    share: int


TARGETS = {
    "custom": Target(make_custom, check_mlir, 5),
    "generic": Target(make_generic, check_mlir, 5),
    "rings": Target(make_ring, check_mlir, 2),
    "extremes": Target(make_extreme, check_mlir, 2),
    "llvm": Target(make_llvm, check_llvm, 4),
    "format": Target(make_format, check_format, 1),
    "pipeline": Target(make_pipeline, check_pipeline, 1),
}
