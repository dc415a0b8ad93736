"""pyopt: the MLIR optimizer driver, in Python.

The names of `pyopt.api` are available from here. They load on first use, so that the command line
does not pay for them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from pyopt.api import *  # noqa: F403
else:

    def __getattr__(name):
        is_public = name == "__all__" or not name.startswith("_")
        if is_public and name in (*import_module("pyopt.api").__all__, "__all__"):
            return getattr(import_module("pyopt.api"), name)
        raise AttributeError(f"module 'pyopt' has no attribute '{name}'")

    def __dir__():
        return [*globals(), *import_module("pyopt.api").__all__]
