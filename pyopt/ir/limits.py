"""The limits on input. `docs/limits.md` states them for users."""

import sys
from typing import Final

_USUAL_NESTING: Final = 2000
# The most C stack that one level takes, and what the process needs besides.
_STACK_PER_LEVEL: Final = 4 << 10
_STACK_RESERVE: Final = 128 << 10


def _levels_that_fit() -> int:
    if sys.platform != "win32":
        import resource

        size = resource.getrlimit(resource.RLIMIT_STACK)[0]
        if size != resource.RLIM_INFINITY:
            return min(_USUAL_NESTING, max(8, (size - _STACK_RESERVE) // _STACK_PER_LEVEL))
    return _USUAL_NESTING


# Levels of regions, and of the types and attributes of dialects. Compiled code would crash at the
# end of the C stack, so a stack under the usual 8 MiB lowers the limit.
MAX_NESTING: Final = _levels_that_fit()
# Python 3.12 and 3.13 have a fixed limit on calls that pass through C, and compiled code can abort
# on reaching it. A dialect's type or attribute takes up to a dozen such calls a level.
HAS_TINY_C_STACK: Final = (3, 12) <= sys.version_info[:3] < (3, 12, 3)
_HAS_C_LIMIT: Final = sys.version_info[:2] in ((3, 12), (3, 13))
_PYTHON_NESTING: Final = 100 if HAS_TINY_C_STACK else 500 if _HAS_C_LIMIT else _USUAL_NESTING
MAX_TERM_NESTING: Final = min(MAX_NESTING, _PYTHON_NESTING)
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


def deeper_than(limit: int = MAX_NESTING) -> str:
    """The end of the message for a nesting limit."""
    words = f"deeper than the limit of {limit} levels"
    if limit == MAX_NESTING < _USUAL_NESTING:
        return words + ", which is low because the stack is small (ulimit -s)"
    return words


def raise_interpreter_limits() -> None:
    """Python's own limits must not be met before pyopt's, which give located errors."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), MAX_NESTING * _PYTHON_FRAMES_PER_LEVEL))
    sys.set_int_max_str_digits(0)
