"""An `alloca_scope` runs its region once."""

from pyopt.declare.control_flow import RegionBranch
from pyopt.dialects.memref.ops import ALLOCA_SCOPE

ALLOCA_SCOPE.add_traits([RegionBranch()])
