"""The canonicalization patterns of the scf dialect. Importing a module registers its patterns."""

from pyopt.dialects.scf.patterns import conditionals, flow, forall, loops, parallel, regions, whiles

__all__ = ["conditionals", "flow", "forall", "loops", "parallel", "regions", "whiles"]
