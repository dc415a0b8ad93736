"""Every op of the vector dialect may be inlined. A mask holds one op, so nothing goes into it."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.vector import dialect

dialect.interfaces.append(Inlining())
