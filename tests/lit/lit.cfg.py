# ruff: noqa: F821 (lit provides `config`)
import os
import sys

import lit.formats

config.name = "pyopt"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".ll"]
config.excludes = ["Inputs"]
config.environment["PYTHONPATH"] = os.environ.get("PYTHONPATH", "")
config.substitutions.append((r"(?<![\w/.-])pyopt(?![\w/.-])", f"{sys.executable} -m pyopt"))
config.substitutions.append((r"\bFileCheck\b", f"{sys.executable} -m filecheck"))
