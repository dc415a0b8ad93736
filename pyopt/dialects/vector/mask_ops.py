"""The ops that make masks, and the one that applies a mask to another op."""

from __future__ import annotations

from pyopt.declare.attributes import DenseI64ArrayAttr
from pyopt.declare.interfaces import CSEInterface
from pyopt.declare.traits import NoRegionArguments, OneBlock, Pure, ReturnLike
from pyopt.declare.types import AnyType, Index
from pyopt.dialects.vector.attributes import AnyMask, Mask, Maskable, dialect, extents
from pyopt.ir.builder import Builder
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType
from pyopt.ir.slots import optional, variadic
from pyopt.ir.traits import ImplicitTerminator, RecursiveMemoryEffects
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState


def _verify_constant_mask(op: Operation) -> None:
    mask, sizes = op["result"].type, op.sizes("mask_dim_sizes")
    if not mask.rank:
        if len(sizes) != 1:
            raise op.plain_error("array attr must have length 1 for 0-D vectors")
        if sizes[0] not in (0, 1):
            raise op.plain_error("mask dim size must be either 0 or 1 for 0-D vectors")
        return
    if len(sizes) != mask.rank:
        raise op.error("must specify array attr of size equal vector result rank")
    for size, (whole, scalable) in zip(sizes, extents(mask), strict=True):
        if not 0 <= size <= whole:
            raise op.error("array attr of size out of bounds of vector result dimension size")
        if scalable and size not in (0, whole):
            raise op.error("only supports 'none set' or 'all set' scalable dimensions")
    if any(sizes) and not all(sizes):
        raise op.error(
            "expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim"
        )


CONSTANT_MASK = dialect.op(
    "constant_mask",
    "a mask that is set in a leading block of constant sizes",
    results={"result": AnyMask},
    attributes={"mask_dim_sizes": DenseI64ArrayAttr},
    traits=[Pure],
    format="$mask_dim_sizes attr-dict `:` type(results)",
    verify_signature=_verify_constant_mask,
)


def _verify_create_mask(op: Operation) -> None:
    rank = op["result"].type.rank
    if len(op.operands) != max(rank, 1):
        raise op.error(
            "must specify an operand for each result vector dimension"
            if rank
            else "must specify exactly one operand for 0-D create_mask"
        )


CREATE_MASK = dialect.op(
    "create_mask",
    "a mask that is set in a leading block of the given sizes",
    operands={"sizes": variadic(Index)},
    results={"result": AnyMask},
    traits=[Pure],
    format="$sizes attr-dict `:` type(results)",
    verify_signature=_verify_create_mask,
)

YIELD = dialect.op(
    "yield",
    "gives the results of a `vector.mask`",
    operands={"values": variadic(AnyType)},
    traits=[Pure, ReturnLike],
    format="attr-dict ($values^ `:` type($values))?",
)


def masked_op(op: Operation) -> Operation | None:
    """The op in a `vector.mask`, unless it holds only its terminator."""
    return op.body.terminator.previous


def _parse_mask(parser: RegionParser, state: OpState) -> None:
    refs = [parser.operand()]
    if parser.accept(","):
        refs.append(parser.operand())
    region = parser.region()
    block = region.first or region.add_block()
    last = block.last
    if last is None or last.definition is not YIELD:
        only = last is not None and last is block.first
        Builder(block, state.loc).create(YIELD, last.results if last and only else [])
    state.regions = [region]
    state.attrs.update(parser.optional_dictionary())
    mask = parser.colon_type()
    state.types = parser.optional_arrow_types()
    if len(refs) > 1 and not state.types:
        raise parser.fail("expects a result if passthru operand is provided", state.offset)
    state.operands = parser.resolve_all(refs, [mask, *state.types][: len(refs)])


def _print_mask(out: OpPrinter, op: Operation) -> None:
    out.write(" ")
    out.values(op.operands)
    out.write(" { ")
    out.bare_op(op.body.ops[0])
    out.write(" }")
    out.dictionary(op.attrs)
    out.write(" : ")
    out.term(op["mask"].type)
    if op.results:
        out.write(" -> " if len(op.results) == 1 else " -> (")
        out.types_of(op.results)
        out.write("" if len(op.results) == 1 else ")")


def _verify_mask(op: Operation) -> None:
    ops = op.body.ops
    if len(ops) > 2:
        raise op.error("expects only one operation to mask")
    if ops[-1].definition is not YIELD:
        raise op.error("expects a terminator within the mask region")
    if len(ops[-1].operands) != len(op.results):
        raise op.error("expects number of results to match mask region yielded values")
    if len(ops) == 1:
        return
    inner = ops[0]
    if inner.interface(Maskable) is None:
        raise op.error("expects a MaskableOpInterface within the mask region")
    if len(inner.results) != len(op.results):
        raise op.error("expects number of results to match maskable operation number of results")
    if inner.results != ops[1].operands:
        raise op.error(
            "expects all the results from the MaskableOpInterface to match all the values returned "
            "by the terminator"
        )
    if inner.result_types != op.result_types:
        raise op.error("expects result type to match maskable operation result type")
    if sum(isinstance(type_, VectorType) for type_ in op.result_types) > 1:
        raise op.error("multiple vector results not supported")


def _verify_mask_fits(op: Operation) -> None:
    """The mask's type follows from the masked op, so that must have been verified."""
    inner = masked_op(op)
    maskable = None if inner is None else inner.interface(Maskable)
    if inner is None or maskable is None:
        return
    wanted = maskable.mask_type(inner)
    if op["mask"].type is not wanted:
        raise op.error(f"expects a '{wanted}' mask for the maskable operation")
    if op["passthru"] is not None:
        if not maskable.takes_passthru:
            raise op.error("doesn't expect a passthru argument for this maskable operation")
        if op["passthru"].type is not inner.result.type:
            raise op.error("expects passthru type to match result type")


MASK = dialect.op(
    "mask",
    "runs one op on the lanes that a mask selects",
    operands={"mask": Mask, "passthru": optional(AnyType)},
    results={"results": variadic(AnyType)},
    regions={"maskRegion": OneBlock},
    traits=[ImplicitTerminator(YIELD), RecursiveMemoryEffects, NoRegionArguments],
    generic_if=lambda op: op["passthru"] and op.operand_types[1:] != op.result_types[:1],
    parse=_parse_mask,
    print=_print_mask,
    verify=_verify_mask,
    verify_regions=_verify_mask_fits,
)


class _MaskedOpsStay(CSEInterface):
    """An op under a mask looks like one outside it, but computes something else."""

    def subexpression_extraction_allowed(self, op: Operation) -> bool:
        return op.definition is not MASK


dialect.interfaces.append(_MaskedOpsStay())
