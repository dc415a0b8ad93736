"""Every op of the test dialect may be inlined, and so may the calls in their regions."""

from pyopt.declare.inlining import Inlining
from pyopt.dialects.test.ops import BR, dialect

dialect.interfaces.append(Inlining(jump=BR, hosts=True))
