"""The builtin dialect's two ops. Its types and attributes are in `pyopt.ir`."""

from __future__ import annotations

from pyopt.declare.attributes import StrAttr, SymbolNameAttr
from pyopt.declare.traits import AffineScope, NoRegionArguments, OneBlock, Pure, Symbol
from pyopt.declare.types import AnyType
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.slots import optional, variadic
from pyopt.ir.traits import GraphRegions, IsolatedFromAbove, NoTerminator, SingleBlock, SymbolTable

dialect = Dialect("builtin", "Modules, and casts that a conversion has yet to resolve")


def _verify_module(op: Operation) -> None:
    for name in sorted(op.attrs):
        if "." not in name and name not in op.definition.inherent:
            raise op.error(
                f"can only contain attributes with dialect-prefixed names, found: '{name}'"
            )


def _verify_cast(op: Operation) -> None:
    if not op.results:
        raise op.error("expected at least one result for cast operation")


MODULE = dialect.op(
    "module",
    "a top-level container of ops",
    attributes={"sym_name": optional(SymbolNameAttr), "sym_visibility": optional(StrAttr)},
    regions={"bodyRegion": OneBlock},
    traits=[
        NoRegionArguments,
        NoTerminator,
        SingleBlock,
        AffineScope,
        IsolatedFromAbove,
        SymbolTable,
        Symbol(optional=True),
        GraphRegions,
    ],
    format="($sym_name^)? attr-dict-with-keyword $bodyRegion",
    verify=_verify_module,
    default_dialect="builtin",
)

UNREALIZED_CAST = dialect.op(
    "unrealized_conversion_cast",
    "values of some types that stand for values of others",
    operands={"inputs": variadic(AnyType)},
    results={"outputs": variadic(AnyType)},
    traits=[Pure],
    format="($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict",
    verify_signature=_verify_cast,
)
