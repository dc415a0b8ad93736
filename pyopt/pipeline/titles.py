"""What mlir-opt calls passes in dumps and reports, and the heading of those reports."""

from __future__ import annotations

from pyopt.pipeline.model import Pipeline, ScheduledPass

# Any other pass is `some-name` as `SomeNamePass`.
_TITLES = {
    "arith-expand": "ArithExpandOpsPass",
    "canonicalize": "Canonicalizer",
    "composite-fixed-point-pass": "CompositeFixedPointPass",
    "convert-arith-to-llvm": "ArithToLLVMConversionPass",
    "convert-cf-to-llvm": "ConvertControlFlowToLLVMPass",
    "convert-scf-to-cf": "SCFToControlFlowPass",
    "convert-ub-to-llvm": "UBToLLVMConversionPass",
    "cse": "CSE",
    "finalize-memref-to-llvm": "FinalizeMemRefToLLVMConversionPass",
    "inline": "Inliner",
    "loop-invariant-code-motion": "LoopInvariantCodeMotion",
    "sccp": "SCCP",
    "strip-debuginfo": "StripDebugInfo",
    "symbol-dce": "SymbolDCE",
}
_RULE = "===" + "-" * 73 + "===\n"


def title(item: ScheduledPass | Pipeline) -> str:
    if isinstance(item, Pipeline):
        return f"'{item.anchor}' Pipeline"
    name = item.pass_.name
    return _TITLES.get(name) or name.title().replace("-", "").replace("Llvm", "LLVM") + "Pass"


def banner(subject: str) -> str:
    return _RULE + f"... {subject} report ...".center(80).rstrip() + "\n" + _RULE
