"""A mistake in a format is reported as one, with the op's name."""

import pytest

from pyopt import AnyType, Dialect
from pyopt.syntax.format_compiler import FormatError
from pyopt.syntax.op_format_compiler import compile_op_format


@pytest.mark.parametrize(
    "directive", ["type", "qualified", "type($a, $a)", "functional-type($a)", "custom<X>(ref)"]
)
def test_a_directive_with_the_wrong_number_of_arguments(directive):
    op = Dialect("t").op("op", "", operands={"a": AnyType}, format=f"$a {directive} attr-dict")
    with pytest.raises(FormatError, match=r"in the format of 't.op': .* takes \d argument"):
        compile_op_format(op)
