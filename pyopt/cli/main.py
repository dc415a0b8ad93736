"""The `pyopt` process: what it sets up before the command runs, and how it ends."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys
from typing import NoReturn


def _prepare() -> None:
    """Ctrl-C and a closed pipe end the process at once, even inside compiled code."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")


def main() -> NoReturn:
    """The process is short-lived and its IR is one big cycle: skip collection and teardown."""
    gc.disable()
    _prepare()
    from pyopt.cli.command import run

    try:
        status = run(sys.argv[1:])
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
    except OSError:  # there is nowhere left to report it
        status = 1
    os._exit(status)
