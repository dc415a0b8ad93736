"""Every op of the complex dialect may be inlined."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.complex import dialect

dialect.interfaces.append(Inlining())
