"""pyopt: the MLIR optimizer driver, in Python."""

__version__ = "0.1.0"
