"""Every op of the cf dialect may be inlined."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.cf import dialect

dialect.interfaces.append(Inlining())
