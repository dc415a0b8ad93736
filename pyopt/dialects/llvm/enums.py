"""The enumerations of the llvm dialect, but for those of debug info."""

from __future__ import annotations

from pyopt.declare.enums import BitEnum, Enum


def numbered(words: str, prefix: str = "") -> dict[str, int]:
    """The cases of `a b c=8 d`, where a word with no number follows on from the one before."""
    cases: dict[str, int] = {}
    number = -1
    for word in words.split():
        name, _, given = word.partition("=")
        number = cases[prefix + name] = int(given, 0) if given else number + 1
    return cases


class Keywords(Enum):
    """An enumeration that is a parameter of an attribute, whose errors have their own words."""

    def __init__(self, name: str, words: str) -> None:
        super().__init__(name, numbered(words))

    def unknown(self, keyword: str) -> str:
        return f"expected one of [{', '.join(self.cases)}] for {self.summary}, got: {keyword}"


AsmDialect = Keywords("ATT (0) or Intel (1) asm dialect", "att intel")
AtomicBinOp = Keywords(
    "llvm.atomicrmw binary operations",
    "xchg add sub _and nand _or _xor max min umax umin fadd fsub fmax fmin uinc_wrap udec_wrap "
    "usub_cond usub_sat fmaximum fminimum",
)
AtomicOrdering = Keywords(
    "Atomic ordering for LLVM's memory model",
    "not_atomic unordered monotonic acquire=4 release acq_rel seq_cst",
)
CConv = Keywords(
    "Calling Conventions",
    "ccc fastcc=8 coldcc cc_10 cc_11 anyregcc=13 preserve_mostcc preserve_allcc swiftcc "
    "cxx_fast_tlscc tailcc cfguard_checkcc swifttailcc x86_stdcallcc=64 x86_fastcallcc arm_apcscc "
    "arm_aapcscc arm_aapcs_vfpcc msp430_intrcc x86_thiscallcc ptx_kernelcc ptx_devicecc "
    "spir_funccc=75 spir_kernelcc intel_ocl_bicc x86_64_sysvcc win64cc x86_vectorcallcc hhvmcc "
    "hhvm_ccc x86_intrcc avr_intrcc avr_builtincc=86 amdgpu_vscc amdgpu_gscc amdgpu_cscc=90 "
    "amdgpu_kernelcc x86_regcallcc amdgpu_hscc msp430_builtincc amdgpu_lscc amdgpu_escc "
    "aarch64_vectorcallcc aarch64_sve_vectorcallcc wasm_emscripten_invokecc amdgpu_gfxcc "
    "m68k_intrcc",
)
Comdat = Keywords("LLVM Comdat Types", "any exactmatch largest nodeduplicate samesize")
FCmpPredicate = Keywords(
    "llvm.fcmp comparison predicate",
    "_false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno _true",
)
FPExceptionBehavior = Keywords("LLVM Exception Behavior", "ignore maytrap strict")
FramePointerKind = Keywords(
    "LLVM FramePointerKind", "none non-leaf all reserved non-leaf-no-reserve"
)
ICmpPredicate = Keywords("llvm.icmp comparison predicate", "eq ne slt sle sgt sge ult ule ugt uge")
Linkage = Keywords(
    "LLVM linkage types",
    "external available_externally linkonce linkonce_odr weak weak_odr appending internal private "
    "extern_weak common",
)
ModFlagBehavior = Keywords(
    "LLVM Module Flag Behavior", "error=1 warning require override append append_unique max min"
)
ModRefInfo = Keywords("LLVM ModRefInfo", "none read write readwrite")
ProfileSummaryFormatKind = Keywords(
    "LLVM ProfileSummary format kinds", "SampleProfile InstrProf CSInstrProf"
)
RoundingMode = Keywords(
    "LLVM Rounding Mode", "towardzero tonearest upward downward tonearestaway dynamic=7"
)
TailCallKind = Keywords("Tail Call Kind", "none tail musttail notail")
UWTableKind = Keywords("LLVM Unwind Behavior", "none sync async")
UnnamedAddr = Enum("LLVM GlobalValue UnnamedAddr", ["", "local_unnamed_addr", "unnamed_addr"])
Visibility = Enum("LLVM GlobalValue Visibility", ["", "hidden", "protected"])

FastmathFlags = BitEnum(
    "::mlir::LLVM::FastmathFlags",
    numbered("none nnan ninf nsz=4 arcp=8 contract=16 afn=32 reassoc=64 fast=127"),
)
OverflowFlags = BitEnum("::mlir::LLVM::IntegerOverflowFlags", numbered("none nsw nuw"))
GEPNoWrapFlags = BitEnum(
    "::mlir::LLVM::GEPNoWrapFlags", numbered("none inbounds_flag nusw nuw=4 inbounds=3"), "|"
)
