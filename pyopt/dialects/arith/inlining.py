"""Every op of the arith dialect may be inlined."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.arith import dialect

dialect.interfaces.append(Inlining())
