"""Dialect conversion: rewriting IR until a target accepts it, with its types changed on the way.

`docs/conversion.md` walks through writing a lowering.
"""

from pyopt.conversion.driver import Conversion
from pyopt.conversion.operands import Operands
from pyopt.conversion.rewriter import ConversionRewriter
from pyopt.conversion.target import Target
from pyopt.conversion.type_converter import CannotConvert, TypeConverter
from pyopt.rewrite.patterns import PatternSet

__all__ = [
    "CannotConvert",
    "Conversion",
    "ConversionRewriter",
    "Operands",
    "PatternSet",
    "Target",
    "TypeConverter",
]
