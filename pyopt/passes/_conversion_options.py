"""The options that several conversion passes take."""

from pyopt.pipeline.passes import Option

ROLLBACK = Option("allow-pattern-rollback", True, "Keep a journal, so that a failure can be undone")
INDEX_BITWIDTH = Option("index-bitwidth", 0, "The width of an index; 0 asks the data layout")
