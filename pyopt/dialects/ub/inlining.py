"""Every op of the ub dialect may be inlined."""

from pyopt.declare.inlining import Inlining, NeverReturns
from pyopt.dialects.ub.ops import UNREACHABLE, dialect

UNREACHABLE.add_traits([NeverReturns])
dialect.interfaces.append(Inlining())
