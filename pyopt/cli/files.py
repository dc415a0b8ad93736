"""Reads the input and writes the output."""

from __future__ import annotations

import os
import sys

from pyopt.ir.diagnostics import error_at
from pyopt.ir.locations import Source, unknown_loc


def read_source(path: str) -> Source:
    try:
        if path == "-":
            data = sys.stdin.buffer.read()
        else:
            with open(path, "rb") as file:
                data = file.read()
    except OSError as error:
        raise error_at(unknown_loc, f"cannot open input file '{path}': {error.strerror}") from None
    return Source("<stdin>" if path == "-" else path, data.decode("utf-8-sig", "surrogateescape"))


def write_output(path: str, data: bytes) -> None:
    """A regular file is replaced in one step, so that it is never left half written."""
    if path == "-":
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    target = os.path.realpath(path)
    exists = os.path.exists(target)
    in_place = os.path.exists(path) and not os.path.isfile(path)
    partial = path if in_place else f"{target}.{os.getpid()}.tmp"
    try:
        with open(partial, "wb") as file:
            file.write(data)
        if not in_place:
            if exists:
                os.chmod(partial, os.stat(target).st_mode)
            os.replace(partial, target)
    except OSError as error:
        raise error_at(
            unknown_loc, f"cannot write output file '{path}': {error.strerror}"
        ) from None
    finally:
        if not in_place and os.path.exists(partial):
            os.remove(partial)
