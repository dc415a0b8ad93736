"""The public API, which `pyopt` exports. `docs/python.md` describes it."""

from pyopt.api.optimizer import Optimizer
from pyopt.conversion import (
    CannotConvert,
    Conversion,
    ConversionRewriter,
    Operands,
    Target,
    TypeConverter,
)
from pyopt.conversion.structural import retype_branches, retype_functions, retype_scf
from pyopt.declare.attributes import AnyAttr, I64Attr, StrAttr, TypedAttr, UnitAttr
from pyopt.declare.control_flow import Edge, Loop, RegionBranch
from pyopt.declare.functions import Call, FunctionLike
from pyopt.declare.inlining import CallSite, Inlining
from pyopt.declare.interfaces import CSEInterface
from pyopt.declare.terms import AttrDef, IntegerParam, StringParam, TypeDef, TypeParam
from pyopt.declare.traits import (
    AnyRegion,
    NoRegionArguments,
    OneBlock,
    Pure,
    RecursivelyPure,
    ReturnLike,
    SameOperandsAndResultType,
    all_types_match,
    has_parent,
)
from pyopt.declare.types import AnyFloat, AnySignlessInteger, AnyType, Index
from pyopt.ir.attributes import (
    ArrayAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
)
from pyopt.ir.blocks import Block, Region
from pyopt.ir.builder import Builder
from pyopt.ir.constants import constant_integer, constant_value
from pyopt.ir.constraint import Constraint
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, ErasedError, error_at
from pyopt.ir.dialect import Dialect
from pyopt.ir.effects import allocates, frees, reads, writes
from pyopt.ir.locations import Location
from pyopt.ir.operations import Operation
from pyopt.ir.slots import default, optional, variadic
from pyopt.ir.terms import Attribute, FunctionType, InvalidValue, PrintOptions, Type
from pyopt.ir.traits import (
    Commutative,
    ConstantLike,
    IsolatedFromAbove,
    NoTerminator,
    SingleBlock,
    Terminator,
    Trait,
)
from pyopt.ir.types import IntegerType, f32, f64, i1, i32, i64, index
from pyopt.ir.values import Value
from pyopt.pipeline.manager import PassCrash
from pyopt.pipeline.passes import Option, Pass, PassRun, define_pass
from pyopt.rewrite.folding import folds, producer
from pyopt.rewrite.patterns import PatternSet, canonicalizes
from pyopt.rewrite.rewriter import Rewriter
from pyopt.syntax.formats import Directive

__all__ = [
    "AnyAttr",
    "AnyFloat",
    "AnyRegion",
    "AnySignlessInteger",
    "AnyType",
    "ArrayAttr",
    "AttrDef",
    "Attribute",
    "Block",
    "Builder",
    "CSEInterface",
    "Call",
    "CallSite",
    "CannotConvert",
    "Commutative",
    "ConstantLike",
    "Constraint",
    "Context",
    "Conversion",
    "ConversionRewriter",
    "Diagnostic",
    "DiagnosticError",
    "Dialect",
    "Directive",
    "Edge",
    "ErasedError",
    "FloatAttr",
    "FunctionLike",
    "FunctionType",
    "I64Attr",
    "Index",
    "Inlining",
    "IntegerAttr",
    "IntegerParam",
    "IntegerType",
    "InvalidValue",
    "IsolatedFromAbove",
    "Location",
    "Loop",
    "NoRegionArguments",
    "NoTerminator",
    "OneBlock",
    "OpDefinition",
    "Operands",
    "Operation",
    "Optimizer",
    "Option",
    "Pass",
    "PassCrash",
    "PassRun",
    "PatternSet",
    "PrintOptions",
    "Pure",
    "RecursivelyPure",
    "Region",
    "RegionBranch",
    "ReturnLike",
    "Rewriter",
    "SameOperandsAndResultType",
    "SingleBlock",
    "StrAttr",
    "StringAttr",
    "StringParam",
    "SymbolRefAttr",
    "Target",
    "Terminator",
    "Trait",
    "Type",
    "TypeAttr",
    "TypeConverter",
    "TypeDef",
    "TypeParam",
    "TypedAttr",
    "UnitAttr",
    "Value",
    "all_types_match",
    "allocates",
    "canonicalizes",
    "constant_integer",
    "constant_value",
    "default",
    "define_pass",
    "error_at",
    "f32",
    "f64",
    "folds",
    "frees",
    "has_parent",
    "i1",
    "i32",
    "i64",
    "index",
    "optional",
    "producer",
    "reads",
    "retype_branches",
    "retype_functions",
    "retype_scf",
    "variadic",
    "writes",
]
