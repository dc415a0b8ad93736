"""Every op of the math dialect may be inlined."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.math import dialect

dialect.interfaces.append(Inlining())
