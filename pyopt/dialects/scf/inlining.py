"""Every op of the scf dialect may be inlined, and so may the calls in their regions."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.scf import dialect

dialect.interfaces.append(Inlining(hosts=True))
