"""The limits on input. `docs/limits.md` states them for users."""

import sys
from typing import Final

# Levels of regions, and of the types and attributes of dialects. Each takes some of the C stack.
MAX_NESTING: Final = 2000
# Python 3.12 and 3.13 have a fixed limit on calls that pass through C, and compiled code can abort
# on reaching it. A dialect's type or attribute takes up to a dozen such calls a level.
HAS_TINY_C_STACK: Final = (3, 12) <= sys.version_info[:3] < (3, 12, 3)
_HAS_C_LIMIT: Final = sys.version_info[:2] in ((3, 12), (3, 13))
MAX_TERM_NESTING: Final = 100 if HAS_TINY_C_STACK else 500 if _HAS_C_LIMIT else MAX_NESTING
MAX_INTEGER_WIDTH: Final = (1 << 24) - 1
# Converting between decimal and binary takes quadratic time.
MAX_LITERAL_DIGITS: Final = 100_000
# The characters that the types and attributes of one file may grow to once aliases are written out.
MAX_EXPANSION: Final = 1 << 30
# The rows or elements that one vector may be taken apart into. Each costs a few ops.
MAX_UNROLLED: Final = 1 << 20
# The elements that a splat may be written out to.
MAX_SPLAT_ELEMENTS: Final = 1 << 26

_PYTHON_FRAMES_PER_LEVEL: Final = 32


def raise_interpreter_limits() -> None:
    """Python's own limits must not be met before pyopt's, which give located errors."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), MAX_NESTING * _PYTHON_FRAMES_PER_LEVEL))
    sys.set_int_max_str_digits(0)
