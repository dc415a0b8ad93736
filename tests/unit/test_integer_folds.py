"""Integer folds, patterns and expansions, against the model: all of `i4`, and wide types' edges."""

from itertools import product

import pytest
from arith_model import INTEGER_PREDICATES, assert_refines, function, transformed

FLAGS = ["", "overflow<nsw>", "overflow<nuw>"]
EXPANDED = "ceildivsi ceildivui floordivsi maxsi maxui minsi minui".split()
# An op's name, and what follows its operands.
BINARY = [(f"arith.{name}", "") for name in [*EXPANDED, *"remsi remui andi ori xori".split()]]
BINARY += product(["arith.addi", "arith.subi", "arith.muli", "arith.shli"], FLAGS)
BINARY += product(["arith.divsi", "arith.divui", "arith.shrsi", "arith.shrui"], ["", "exact"])
BINARY += [(f"arith.cmpi {predicate},", "") for predicate in INTEGER_PREDICATES]
BINARY += [(f"arith.{name}_extended", "") for name in ("addui", "mulsi", "mului")]
BINARY += [("math.ipowi", "")]
INDEX_OPS = (
    "add sub mul divs divu ceildivs ceildivu floordivs rems remu maxs maxu mins minu "
    "shl shrs shru and or xor"
).split()
TYPES = ["i1", "i4", "i128", "index"]


def samples(type_):
    width = 64 if type_ == "index" else int(type_[1:])
    lowest = -(2 ** (width - 1))
    if width <= 4:
        return range(lowest, -lowest)
    narrow_edges = [-(2**31), 2**31, 2**32 + 1] if type_ == "index" else []
    return [lowest, -3, -1, 0, 1, 2, width, ~lowest, *narrow_edges]


def constant(name, value, type_):
    return f"%{name} = arith.constant {value} : {type_}"


def apply(name, suffix, type_):
    """The result types, and the line that applies the op to %a and %b."""
    if "addui" in name:
        return f"{type_}, i1", f"%r, %s = {name} %a, %b : {type_}, i1"
    if "extended" in name:
        return f"{type_}, {type_}", f"%r, %s = {name} %a, %b : {type_}"
    return "i1" if "cmpi" in name else type_, f"%r = {name} %a, %b {suffix} : {type_}"


def check(functions, inputs, pipeline="canonicalize", index_widths=(64,)):
    pairs = transformed(functions, pipeline)
    for (before, after), arguments, width in product(pairs, inputs, index_widths):
        assert_refines(before, after, arguments, width)
    assert any(str(before) != str(after) for before, after in pairs)


def is_folded(function):
    return all(op.definition.is_constant for op in function.body.ops[:-1])


@pytest.mark.parametrize(("name", "suffix"), BINARY)
def test_constants_fold_to_the_right_value(name, suffix):
    for type_ in TYPES:
        results, line = apply(name, suffix, type_)
        operands = list(product(samples(type_), repeat=2))
        functions = [
            function("", results, constant("a", a, type_), constant("b", b, type_), line)
            for a, b in operands
        ]
        for pair, (before, after) in zip(
            operands, transformed(functions, "canonicalize"), strict=True
        ):
            may_stay = name == "arith.ceildivsi" and min(samples(type_)) in pair
            assert not assert_refines(before, after) or is_folded(after) or may_stay


@pytest.mark.parametrize(("name", "suffix"), BINARY)
def test_identities_with_one_constant(name, suffix):
    for type_ in TYPES:
        results, line = apply(name, suffix, type_)
        functions = [function(f"%a: {type_}", results, line.replace("%b", "%a"))]
        for value, (free, fixed) in product(samples(type_), ["ab", "ba"]):
            functions.append(
                function(f"%{free}: {type_}", results, constant(fixed, value, type_), line)
            )
        for (before, after), x in product(transformed(functions, "canonicalize"), samples(type_)):
            assert_refines(before, after, [x])


@pytest.mark.parametrize("name", ["absi", "ctlz", "cttz", "ctpop"])
def test_unary_math(name):
    functions = [
        function("", type_, constant("a", a, type_), f"%r = math.{name} %a : {type_}")
        for type_ in TYPES
        for a in samples(type_)
    ]
    check(functions, [()])


@pytest.mark.parametrize("flags", FLAGS[1:])
@pytest.mark.parametrize(
    ("first", "second"), [*product(["addi", "subi"], repeat=2), ("muli", "muli")]
)
def test_gathered_constants_keep_only_true_flags(first, second, flags):
    orders = {"subi": ["{}, {}", "{1}, {0}"]}
    functions = [
        function(
            "%x: i3",
            "i3",
            constant("a", a, "i3"),
            constant("b", b, "i3"),
            f"%t = arith.{first} {inner.format('%x', '%a')} {flags} : i3",
            f"%r = arith.{second} {outer.format('%t', '%b')} {flags} : i3",
        )
        for inner, outer in product(*(orders.get(name, ["{}, {}"]) for name in (first, second)))
        for a, b in product(samples("i3"), repeat=2)
    ]
    check(functions, list(product(samples("i3"))))


def test_pairs_of_ops_that_share_an_operand():
    names = ["addi", "subi", "andi", "ori", "xori", "muli", "divsi", "divui"]
    functions = [
        function(
            "%x: i3, %y: i3",
            "i3",
            constant("m", -1, "i3"),
            f"%t = arith.{first} %x, {other} {flags} : i3",
            f"%r = arith.{second} {operands} : i3",
        )
        for first, second, other in product(names[:6], names, ["%y", "%m"])
        for flags in (FLAGS if first == "muli" else [""])
        for operands in ("%t, %x", "%t, %y", "%x, %t", "%y, %t")
    ]
    check(functions, list(product(samples("i3"), repeat=2)))


def casts(source, target):
    if source == target:
        return []
    if "index" in (source, target):
        names = ["arith.index_cast", "arith.index_castui", "index.casts", "index.castu"]
        return [f"{name} {{}} : {source} to {target}" for name in names]
    if int(source[1:]) < int(target[1:]):
        return [f"arith.{name} {{}} : {source} to {target}" for name in ("extsi", "extui")]
    return [f"arith.trunci {{}} {flags} : {source} to {target}" for flags in FLAGS]


@pytest.mark.parametrize("source", ["i1", "i4", "i16", "i64", "i128", "index"])
def test_chains_of_casts(source):
    types = ["i1", "i2", "i4", "i16", "i64", "i128", "index"]
    chains = [
        (target, "%t = " + first.format("%x"), "%r = " + second.format("%t"))
        for middle, target in product(types, repeat=2)
        for first, second in product(casts(source, middle), casts(middle, target))
    ]
    check([function(f"%x: {source}", *chain) for chain in chains], list(product(samples(source))))
    functions = [
        function("", target, constant("x", x, source), "%r = " + cast.format("%x"))
        for target, x in product(types, samples(source))
        for cast in casts(source, target)
    ]
    check(functions, [()])


def test_truncated_shift():
    functions = [
        function(
            "%x: i4",
            "i2",
            constant("n", 2, "i4"),
            f"%t = arith.shrsi %x, %n {exact} : i4",
            f"%r = arith.trunci %t {flags} : i4 to i2",
        )
        for exact, flags in product(["", "exact"], FLAGS)
    ]
    check(functions, list(product(samples("i4"))))


@pytest.mark.parametrize("name", INDEX_OPS)
def test_index_folds_hold_at_both_widths(name):
    both, nested = [], []
    for a, b in product(samples("index"), repeat=2):
        constants = f"%a = index.constant {a}", f"%b = index.constant {b}"
        both.append(function("", "index", *constants, f"%r = index.{name} %a, %b"))
        lines = f"%t = index.{name} %x, %a", f"%r = index.{name} %t, %b"
        nested.append(function("%x: index", "index", *constants, *lines))
    check(both, [()], index_widths=(32, 64))
    check(nested, [[-(2**63)], [-1], [5], [2**31]], index_widths=(32, 64))


@pytest.mark.parametrize("predicate", INTEGER_PREDICATES)
def test_index_comparisons_hold_at_both_widths(predicate):
    bounds = [-(2**63), -1, 0, 2, 2**31, 2**32 + 1]
    functions = [
        function(
            "%x: index",
            "i1",
            f"%a = index.constant {a}",
            f"%b = index.constant {b}",
            f"%t = index.{name} %x, %a",
            f"%r = index.cmp {predicate}({operands})",
        )
        for name, a, b in product(["maxs", "maxu", "mins", "minu", "sub"], bounds, bounds)
        for operands in (["%t, %b", "%b, %t", "%a, %b"] if name == "sub" else ["%t, %b"])
    ]
    check(functions, list(product(samples("index"))), index_widths=(32, 64))


@pytest.mark.parametrize(("name", "type_"), list(product(EXPANDED, TYPES)))
def test_expansions(name, type_):
    text = function(f"%a: {type_}, %b: {type_}", *apply(f"arith.{name}", "", type_))
    check([text], list(product(samples(type_), repeat=2)), "arith-expand")
