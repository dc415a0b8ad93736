"""`convert{types=...}`: retyping by rules that the user writes as `type -> types`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pyopt.conversion import Conversion, PatternSet, Target, TypeConverter
from pyopt.conversion.structural import retype_branches, retype_functions, retype_scf
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import error_at
from pyopt.ir.locations import Location, Source
from pyopt.ir.operations import Operation
from pyopt.ir.terms import FunctionType, Type
from pyopt.syntax.parser import Parser

Rules = dict[Type, tuple[list[Type], Location]]


def _parse_rules(context: Context, texts: Sequence[str]) -> Rules:
    # The name of a dialect's type may hold a "-", and would take in that of the arrow.
    texts = [re.sub(r"^(![\w.$-]+)->", r"\1 ->", text) for text in texts]
    source = Source("<types>", "\n".join(texts))
    rules: Rules = {}
    start = 0
    for text in texts:
        parser = Parser(context, source, start, start + len(text))
        old = parser.type()
        parser.expect("->", " in a rule; several types go in parentheses")
        new = parser.result_types()
        if parser.here() < parser.end:
            raise parser.fail("expected the end of the rule")
        if old in rules:
            raise parser.fail(f"there is already a rule for '{old}'", start)
        rules[old] = new, source.locate(start)
        start += len(text) + 1
    return rules


def _converter(rules: Rules) -> TypeConverter:
    """Rules also apply to what rules give, and to the parts of a function type."""
    converter = TypeConverter(leave_casts=True)
    converter.keep()
    unfinished: set[Type] = set()

    @converter.rule(FunctionType)
    def convert_parts(type_: FunctionType) -> Type:
        return FunctionType.get(*map(converter.convert_all, (type_.inputs, type_.results)))

    @converter.rule(*rules)
    def apply_rule(type_: Type) -> list[Type]:
        new, loc = rules[type_]
        if new == [type_]:
            return new
        if type_ in unfinished:
            raise error_at(loc, f"the rules for '{type_}' lead back to it")
        unfinished.add(type_)
        converted = converter.convert_all(new)
        unfinished.remove(type_)
        return converted

    converter.convert_all(rules)
    return converter


def retype(context: Context, op: Operation, texts: Sequence[str]) -> None:
    converter = _converter(_parse_rules(context, texts))
    target, patterns = Target().legal(), PatternSet()
    for add_patterns in (retype_functions, retype_branches, retype_scf):
        add_patterns(target, patterns, converter)
    conversion = Conversion(context, target, name="convert", folding="never")
    conversion.add(patterns, converter).partial(op)
