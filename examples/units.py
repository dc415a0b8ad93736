"""A dialect of physical quantities, and its lowering to floats. `docs/tutorial.md` explains it."""

import pyopt
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.vector import ops as vector

dialect = pyopt.Dialect("units", "numbers that know their unit")

QUANTITY = pyopt.TypeDef(
    dialect,
    "quantity",
    "a real number of some unit",
    {"unit": pyopt.StringParam},
    format="`<` $unit `>`",
)

MEASURE = dialect.op(
    "measure",
    "a quantity of so many units",
    operands={"count": pyopt.AnySignlessInteger},
    results={"result": QUANTITY},
    traits=[pyopt.Pure],
    format="$count attr-dict `:` type($count) `in` type($result)",
)
ADD = dialect.op(
    "add",
    "the sum of two quantities of one unit",
    operands={"lhs": QUANTITY, "rhs": QUANTITY},
    results={"result": QUANTITY},
    traits=[pyopt.Pure, pyopt.Commutative, pyopt.SameOperandsAndResultType],
    format="$lhs `plus` $rhs attr-dict `:` type($result)",
)
NEGATE = dialect.op(
    "negate",
    "the opposite of a quantity",
    operands={"input": QUANTITY},
    results={"result": QUANTITY},
    traits=[pyopt.Pure, pyopt.SameOperandsAndResultType],
    format="$input attr-dict `:` type($result)",
)
SHOW = dialect.op(
    "show",
    "print a quantity",
    operands={"input": QUANTITY},
    effects=[pyopt.writes()],
    format="$input attr-dict `:` type($input)",
)


def verify_precise(op):
    if any(inner.definition.dialect is not dialect for inner in op.body.ops):
        raise op.error("may hold only ops of the units dialect")


PRECISE = dialect.op(
    "precise",
    "compute the quantities inside with double precision",
    regions={"body": pyopt.OneBlock},
    traits=[pyopt.RecursivelyPure, pyopt.NoTerminator, pyopt.SingleBlock, pyopt.NoRegionArguments],
    format="$body attr-dict",
    verify=verify_precise,
)


@pyopt.folds(NEGATE)
def fold_negate(op, constants):
    """-(-x) = x"""
    inner = pyopt.producer(op["input"], NEGATE)
    return None if inner is None else inner["input"]


class KeepPrecision(pyopt.CSEInterface):
    def subexpression_extraction_allowed(self, op):
        return op.definition is not PRECISE


dialect.interfaces.append(KeepPrecision())

converter = pyopt.TypeConverter()
converter.keep()
converter.rule(QUANTITY)(lambda type_: pyopt.f32)


@converter.value_rule(QUANTITY)
def widen_where_precise(value):
    is_precise = value.op and value.op.enclosing(lambda op: op.definition is PRECISE)
    return pyopt.f64 if is_precise else None


patterns = pyopt.PatternSet()
FLOAT_OPS = {MEASURE: arith.SITOFP, ADD: arith.ADDF, NEGATE: arith.NEGF}


@patterns.on(*FLOAT_OPS)
def lower_arithmetic(op, operands, rewriter):
    type_ = rewriter.convert(op.result)
    inputs = [
        rewriter.value(arith.EXTF, [value], type_)
        if (value.type, type_) == (pyopt.f32, pyopt.f64)
        else value
        for value in operands.values
    ]
    rewriter.replace_with(op, FLOAT_OPS[op.definition], inputs, [type_])


@patterns.on(SHOW)
def lower_show(op, operands, rewriter):
    rewriter.replace_with(op, vector.PRINT, [operands["input"]])


@pyopt.define_pass("lower-units", "Turn quantities into floats")
def lower_units(op, run):
    target = pyopt.Target().legal("arith", "vector", PRECISE).illegal(dialect)
    signatures = pyopt.PatternSet()
    pyopt.retype_functions(target, signatures, converter)
    conversion = pyopt.Conversion(run.context, target, name="lower-units")
    conversion.add(patterns, converter).add(signatures, converter).partial(op)
    for scope in op.walk():
        if scope.definition is PRECISE:
            pyopt.Rewriter().inline_block(scope.body, scope.block, scope)
            scope.erase()
