"""The ops of the ub dialect, and its attribute."""

from __future__ import annotations

from pyopt.declare.terms import AttrDef
from pyopt.declare.traits import Pure
from pyopt.declare.types import AnyType
from pyopt.ir.builder import Builder
from pyopt.ir.constants import is_poison
from pyopt.ir.constraint import Constraint
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.slots import default
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.traits import ConstantLike, Terminator

dialect = Dialect("ub", "Undefined behaviour")

PoisonAttr = AttrDef(dialect, "poison", "a value that is wholly poison", roles=["poison"])
poison = PoisonAttr()

_AnyPoison = Constraint("PoisonAttrInterface instance", is_poison, storage=is_poison)

POISON = dialect.op(
    "poison",
    "a value whose use may be undefined behaviour",
    results={"result": AnyType},
    attributes={"value": default(_AnyPoison, poison)},
    traits=[ConstantLike, Pure],
    format="attr-dict (`<` $value^ `>`)? `:` type($result)",
)

UNREACHABLE = dialect.op(
    "unreachable", "a place that is never reached", traits=[Terminator], format="attr-dict"
)


def _materialize(builder: Builder, value: Attribute, type_: Type) -> Operation | None:
    return builder.create(POISON, (), [type_], {"value": value}) if is_poison(value) else None


dialect.materialize_constant = _materialize
