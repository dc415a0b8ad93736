"""Every op of the memref dialect may be inlined, and so may the calls in their regions."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.memref import dialect

dialect.interfaces.append(Inlining(hosts=True))
