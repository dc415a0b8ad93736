"""Every op of the builtin dialect may be inlined."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.builtin import dialect

dialect.interfaces.append(Inlining())
