"""Every op of the index dialect may be inlined."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.index import dialect

dialect.interfaces.append(Inlining())
