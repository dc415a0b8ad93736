"""Sets up and runs a conversion to the llvm dialect."""

from __future__ import annotations

from functools import cache
from typing import Any

from pyopt.conversion import Conversion, Target
from pyopt.conversion.driver import PatternSource, patterns_for
from pyopt.conversion.explanations import Attempts
from pyopt.declare.traits import relied_on
from pyopt.dialects.builtin.ops import UNREALIZED_CAST
from pyopt.ir.attributes import StringAttr
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.limits import MAX_INTEGER_WIDTH
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.values import Value
from pyopt.passes._conversion_options import INDEX_BITWIDTH, ROLLBACK
from pyopt.passes.to_llvm._descriptors import from_arguments
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.passes.to_llvm._types import LLVMTypes
from pyopt.pipeline.passes import PassRun
from pyopt.rewrite.folding import fold


def _rebuild_memref(rewriter: Any, type_: Type, values: list[Value]) -> Value | None:
    descriptor = from_arguments(rewriter, type_, values)
    return descriptor and rewriter.value(UNREALIZED_CAST, [descriptor], type_)


def _rebuild_descriptor(
    rewriter: Any, types: list[Type], values: list[Value], original: Type
) -> Value | None:
    return from_arguments(rewriter, original, values)


def _index_bitwidth(op: Operation, options: dict[str, Any], use_layout: bool) -> int:
    width: int = options.get(INDEX_BITWIDTH.name, 0)
    if not 0 <= width <= MAX_INTEGER_WIDTH:
        raise op.plain_error(f"{INDEX_BITWIDTH.name} must be from 0 to {MAX_INTEGER_WIDTH}")
    if width or not use_layout:
        return width or 64
    from pyopt.dialects.dlti.layout import DataLayout

    return DataLayout(op).index_bitwidth() or 64


def _at_risk(root: Operation, run: PassRun, patterns: PatternSource) -> list[Operation]:
    """The ops that others rely on, and that might be lowered: as they are, or once folded."""

    @cache
    def is_lowered(definition: OpDefinition) -> bool:
        return bool(patterns_for(patterns, definition))

    def folds_to_lowered(op: Operation) -> bool:
        return is_lowered(run.context.definition("arith.constant")) and any(
            isinstance(result, Attribute) for result in fold(op) or ()
        )

    return [op for op in relied_on(root) if is_lowered(op.definition) or folds_to_lowered(op)]


def lower_to_llvm(
    op: Operation,
    run: PassRun,
    name: str,
    patterns: PatternSource,
    *,
    target: Target | None = None,
    use_layout: bool = False,
) -> dict[Operation, Attempts]:
    """Apply `patterns` as the pass `name`, and return the ops that are left. Those are folded too.

    An op stays if one that is not lowered relies on it, as a `linalg.matmul` does on its body.

    The options `index-bitwidth`, `use-bare-ptr-memref-call-conv` and `allow-pattern-rollback` count
    where the pass has them. With `use_layout`, the data layout gives the widths that they do not.
    """
    layout = op.attrs.get("llvm.data_layout") if use_layout else None
    types = LLVMTypes(
        run.context,
        _index_bitwidth(op, run.options, use_layout),
        run.options.get("use-bare-ptr-memref-call-conv", False),
        layout.value if isinstance(layout, StringAttr) else "",
    )
    types.converter.source(_rebuild_memref)
    types.converter.target(_rebuild_descriptor)
    conversion = Conversion(
        run.context,
        (target or Target().legal("llvm", UNREALIZED_CAST)).keep(_at_risk(op, run, patterns)),
        name=name,
        rollback=run.options.get(ROLLBACK.name, True),
        skip_unreachable=True,
        rewriter=lambda context, materializer: Lowering(context, materializer, types, run.options),
    )
    return conversion.add(patterns, types.converter).partial(op)
