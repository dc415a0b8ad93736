"""The canonicalization patterns of the linalg dialect.

A rule about a tensor op that uses a linalg result is rooted at the linalg op, so that the tensor
dialect need not load this one.
"""

from pyopt.dialects.linalg.patterns import fills, relayouts, shapes, structured

__all__ = ["fills", "relayouts", "shapes", "structured"]
