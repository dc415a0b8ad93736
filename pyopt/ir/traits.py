"""`Trait`, and the traits that the core itself acts on. The rest are in `pyopt.declare`."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from mypy_extensions import mypyc_attr

from pyopt.ir.terms import Type

if TYPE_CHECKING:
    from pyopt.ir.definitions import OpDefinition
    from pyopt.ir.operations import Operation

Check = Callable[["Operation"], None]
# The type of the first name follows from that of the second, through the function if there is one.
TypeLink = tuple[str, str, Callable[[Type], Any] | None]


@mypyc_attr(allow_interpreted_subclasses=True)
class Trait:
    """A property of a kind of op. An interface is a subclass that also carries functions.

    Each check raises for an op that breaks the trait. They run in this order:
    `structure` on an op with the right numbers of parts; `signature` once its declared constraints
    hold; `verify`; and `regions` after the ops inside. `signature` may look only at the op's own
    operand types, result types and attributes, because its verdict is remembered for those.
    """

    def __init__(
        self,
        name: str = "",
        *,
        structure: Check | None = None,
        signature: Check | None = None,
        verify: Check | None = None,
        regions: Check | None = None,
        links: Callable[[OpDefinition], list[TypeLink]] | None = None,
        implies: Sequence[Trait] = (),
    ) -> None:
        self.name = name or type(self).__name__
        self.structure = structure
        self.signature = signature
        self.verify = verify
        self.regions = regions
        self.links = links
        self.implies = implies

    def __repr__(self) -> str:
        return self.name


def _verify_single_block(op: Operation) -> None:
    for number, region in enumerate(op.regions):
        if region.first is None:
            continue
        if region.first is not region.last:
            raise op.error(f"expects region #{number} to have 0 or 1 blocks")
        if region.first.first is None and not op.definition.needs_no_terminator:
            raise op.error("expects a non-empty block")


Terminator = Trait("Terminator")
NoTerminator = Trait("NoTerminator")
SingleBlock = Trait("SingleBlock", structure=_verify_single_block)
IsolatedFromAbove = Trait("IsolatedFromAbove")
GraphRegions = Trait("GraphRegions")
SymbolTable = Trait("SymbolTable")
# Variadic groups share the operands or results equally. Otherwise an attribute holds their sizes.
SameVariadicSize = Trait("SameVariadicSize")
# Has `operandSegmentSizes` even though at most one group is variadic.
SizedOperands = Trait("SizedOperands")
Commutative = Trait("Commutative")
ConstantLike = Trait("ConstantLike")
NoMemoryEffect = Trait("NoMemoryEffect")
# The op has the effects of the ops in its regions, beside any that it declares.
RecursiveMemoryEffects = Trait("RecursiveMemoryEffects")


@mypyc_attr(allow_interpreted_subclasses=True)
class ImplicitTerminator(Trait):
    """Each region is one block that ends in `terminator`, which the custom syntax may omit."""

    def __init__(self, terminator: OpDefinition) -> None:
        super().__init__(regions=self._verify, implies=[SingleBlock])
        self.terminator = terminator

    def _verify(self, op: Operation) -> None:
        name = self.terminator.name
        for region in op.regions:
            last = region.first.last if region.first is not None else None
            if last is not None and last.definition is not self.terminator:
                raise op.error(f"expects regions to end with '{name}', found '{last.name}'").note(
                    f"in custom textual format, the absence of terminator implies '{name}'"
                )


@mypyc_attr(allow_interpreted_subclasses=True)
class InferTypes(Trait):
    """The result types follow from the operands and attributes: `infer(operands, attrs)`.

    `infer` may raise `InvalidValue`. `compatible(inferred, actual)` loosens the check.
    """

    def __init__(
        self,
        infer: Callable[[list[Any], dict[str, Any]], Sequence[Type]],
        compatible: Callable[[list[Type], list[Type]], bool] = lambda a, b: a == b,
    ) -> None:
        super().__init__(regions=self._verify)
        self.infer = infer
        self.compatible = compatible

    def _verify(self, op: Operation) -> None:
        inferred = list(self.infer(op.operands, op.attrs))
        if not self.compatible(inferred, op.result_types):
            raise op.error(
                f"inferred type(s) {quote_types(inferred)} are incompatible with return type(s) "
                f"of operation {quote_types(op.result_types)}"
            )


def quote_types(types: Sequence[Type]) -> str:
    """A list of types as diagnostics show it."""
    return ", ".join(f"'{type_}'" for type_ in types)
