"""The type converter's rules, and which of their answers it remembers."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyopt.conversion import CannotConvert, TypeConverter
from pyopt.ir.blocks import Block
from pyopt.ir.types import IntegerType, f32, i1, i8, i16, i32

TYPES = [i1, i8, i16]
BLOCK = Block()
VALUES = [BLOCK.add_argument(type_) for type_ in TYPES * 2]
FAIL = "fail"


def give(answer):
    if answer == FAIL:
        raise CannotConvert("no")
    return answer


def ask(converter, item):
    try:
        return converter.convert(item)
    except CannotConvert:
        return FAIL


def counting(*rules):
    """Each rule is (name, whether it sees values, its answers by type)."""
    converter, calls = TypeConverter(), Counter()
    for name, sees_value, answers in rules:

        def rule(item, name=name, sees_value=sees_value, answers=answers):
            calls[name] += 1
            return give(answers.get(item.type if sees_value else item))

        (converter.value_rule if sees_value else converter.rule)()(rule)
    return converter, calls


def test_rules_decline_fail_or_give_any_number_of_types():
    converter, _ = counting(
        ("old", False, {i1: f32, i8: f32, i16: f32}),
        ("new", False, {i1: [], i8: FAIL, i32: [i8, i8]}),
    )
    assert [ask(converter, t) for t in (i1, i8, i16, i32, f32)] == [[], FAIL, [f32], [i8, i8], FAIL]
    with pytest.raises(CannotConvert, match="'i32' becomes 2 types"):
        converter.convert_one(i32)


def test_a_rule_covers_only_its_kinds():
    converter = TypeConverter()
    converter.keep()
    converter.rule(IntegerType)(lambda _: i32)
    converter.rule(i1)(lambda _: i8)
    assert converter.convert_all([i1, i16, f32]) == [i8, i32, f32]


def test_everything_is_cached_without_a_context_aware_rule():
    converter, calls = counting(("only", False, {i1: i32, i8: FAIL}))
    for item in [*TYPES, *VALUES]:
        ask(converter, item)
    assert calls == {"only": len(TYPES)}


@pytest.mark.parametrize("answer", [i32, FAIL])
def test_a_rule_after_the_last_context_aware_one_is_cached(answer):
    converter, calls = counting(("aware", True, {i1: f32}), ("newer", False, {i1: answer}))
    for item in (VALUES[0], i1, VALUES[3]):
        ask(converter, item)
    assert calls == {"newer": 1}


@pytest.mark.parametrize("answer", [i32, FAIL])
def test_a_rule_before_it_is_asked_each_time(answer):
    converter, calls = counting(("older", False, {i1: answer}), ("aware", True, {}))
    expected = FAIL if answer == FAIL else [answer]
    assert [ask(converter, item) for item in (i1, VALUES[0], i1)] == [expected] * 3
    assert calls == {"older": 3, "aware": 1}


def test_a_query_by_type_does_not_hide_a_context_aware_rule():
    converter, _ = counting(("older", False, {i1: i32}), ("aware", True, {i1: f32}))
    assert [ask(converter, item) for item in (i1, VALUES[0], i1)] == [[i32], [f32], [i32]]


def test_adding_a_rule_clears_the_cache():
    converter, _ = counting(("first", False, {i1: i32}))
    assert converter.convert(i1) == [i32]
    converter.value_rule()(lambda value: f32)
    assert converter.convert(VALUES[0]) == [f32]


ANSWERS = st.sampled_from([None, None, FAIL, [], [i32], [f32, f32]])
RULES = st.one_of(
    st.tuples(st.just(False), st.fixed_dictionaries(dict.fromkeys(TYPES, ANSWERS))),
    st.tuples(st.just(True), st.fixed_dictionaries(dict.fromkeys(VALUES, ANSWERS))),
)


def uncached(rules, item):
    for sees_value, answers in reversed(rules):
        answer = answers.get(item if sees_value or item in TYPES else item.type)
        if answer is not None:
            return answer
    return FAIL


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.one_of(RULES, *[st.sampled_from(TYPES + VALUES)] * 2), max_size=30))
def test_any_order_of_rules_and_queries_answers_as_if_there_were_no_cache(steps):
    converter, rules = TypeConverter(), []
    for step in steps:
        if isinstance(step, tuple):
            rules.append(step)
            add = converter.value_rule if step[0] else converter.rule
            add()(lambda item, answers=step[1]: give(answers[item]))
        else:
            assert ask(converter, step) == uncached(rules, step)
