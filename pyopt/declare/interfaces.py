"""Interfaces that a whole dialect implements: add an instance to `dialect.interfaces`."""

from __future__ import annotations

from pyopt.ir.operations import Operation


class CSEInterface:
    def subexpression_extraction_allowed(self, op: Operation) -> bool:
        """Whether ops inside `op` may be replaced by equivalent ones outside it.

        Where this is false, duplicates inside still merge, and outer values may still be used.
        """
        return True
