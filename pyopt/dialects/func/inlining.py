"""A call is inlined unless it or its callee is `no_inline`."""

from __future__ import annotations

from pyopt.declare.inlining import CallSite, Inlining
from pyopt.dialects.cf.ops import BR
from pyopt.dialects.func import dialect


class _FuncInlining(Inlining):
    def allows_call(self, site: CallSite) -> bool:
        return "no_inline" not in site.call.attrs and "no_inline" not in site.callee.attrs


dialect.interfaces.append(_FuncInlining(jump=BR, hosts=True))
