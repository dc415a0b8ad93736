# ruff: noqa: F821 (lit provides `config`)
import sys

from pyopt.testing.lit_format import PyoptTest

config.name = "pyopt"
config.test_format = PyoptTest()
config.suffixes = [".mlir", ".ll", ".test"]
config.excludes = ["Inputs"]
config.substitutions.append(("%python", sys.executable))
