"""Every op of the bufferization dialect may be inlined."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.bufferization import dialect

dialect.interfaces.append(Inlining())
