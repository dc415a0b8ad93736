"""Reads the input and writes the output."""

from __future__ import annotations

import errno
import os
import signal
import sys

from pyopt.ir.diagnostics import error_at
from pyopt.ir.locations import Source, unknown_loc
from pyopt.ir.terms import from_bytes, to_bytes

_NOT_TEXT = {
    (b"\xff\xfe\0\0", b"\0\0\xfe\xff"): "UTF-32 text: save it as UTF-8",
    (b"\xff\xfe", b"\xfe\xff"): "UTF-16 text: save it as UTF-8",
    (b"ML\xefR",): "MLIR bytecode, and pyopt reads only text: convert it with mlir-opt",
    (b"BC\xc0\xde", b"\xde\xc0\x17\x0b"): (
        "LLVM bitcode, and pyopt reads only text: convert it with llvm-dis"
    ),
}


def read_source(path: str) -> Source:
    name = "<stdin>" if path == "-" else from_bytes(os.fsencode(path))
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            data = file.read()
    except OSError as error:
        raise error_at(unknown_loc, f"cannot open input file '{name}': {error.strerror}") from None
    for signatures, kind in _NOT_TEXT.items():
        if data.startswith(signatures):
            raise error_at(unknown_loc, f"'{name}' is {kind}")
    if b"\0" in data[:2]:
        raise error_at(unknown_loc, f"'{name}' opens with a NUL byte: input must be UTF-8 text")
    return Source(name, data.decode("utf-8-sig", "surrogateescape"))


def _write_in_place(file: str | int, data: bytes) -> None:
    with open(file, "wb", closefd=isinstance(file, str)) as stream:
        stream.write(data)


def _replace(target: str, data: bytes) -> None:
    exists = os.path.exists(target)
    if exists and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    partial = os.path.join(os.path.dirname(target), f".pyopt-{os.urandom(8).hex()}.tmp")
    # A signal waits until the partial file is gone.
    held = (
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        if os.name == "posix"
        else None
    )
    try:
        with open(partial, "xb") as stream:
            if exists:
                os.chmod(partial, os.stat(target).st_mode)
            stream.write(data)
        os.replace(partial, target)
    finally:
        if os.path.exists(partial):
            os.remove(partial)
        if held is not None:
            signal.pthread_sigmask(signal.SIG_SETMASK, held)


def write_output(path: str, text: str, make_folders: bool = False) -> None:
    """A regular file is replaced in one step, so that it is never left half written."""
    is_stream = path.startswith(("/dev/std", "/dev/fd/")) or (
        os.path.exists(path) and not os.path.isfile(path)
    )
    try:
        if make_folders:
            os.makedirs(os.path.dirname(path), exist_ok=True)
        if path == "-":
            if sys.stdout is not None:
                sys.stdout.flush()
            _write_in_place(1, to_bytes(text))
        elif is_stream:
            _write_in_place(path, to_bytes(text))
        else:
            _replace(os.path.realpath(path), to_bytes(text))
    except OSError as error:
        place = "to standard output" if path == "-" else f"output file '{path}'"
        raise error_at(unknown_loc, f"cannot write {place}: {error.strerror}") from None
