"""The scripts for shell completion.

They list every flag, so a Tab starts no process. Those of click cannot complete `--flag=value`.
"""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import click

from pyopt.cli.options import DRIVERS, OPTIONS

_BASH = """\
_pyopt() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} flag=${{COMP_WORDS[COMP_CWORD-1]}} offers=
  if [[ $word == = ]]; then word=
  elif [[ $flag == = ]]; then flag=${{COMP_WORDS[COMP_CWORD-2]}}
  fi
  case $flag in
{cases}
  esac
  [[ $word == -* ]] && offers='{flags}'
  COMPREPLY=($(compgen -W "$offers" -- "$word"))
}}
complete -o default -F _pyopt pyopt
"""
_ZSH = """\
_pyopt() {{
  _arguments \\
{specs}
    '*:file:_files'
}}
compdef _pyopt pyopt
"""


class _Flag(NamedTuple):
    """`values` is None if no value need follow, and empty if it is a file or free text."""

    spelling: str
    help: str
    values: Sequence[str] | None


def _values(option: click.Option, passes: Sequence[str]) -> Sequence[str] | None:
    if option.is_flag or (option.metavar or "").startswith("["):
        return None
    if isinstance(option.type, click.Choice):
        return option.type.choices
    named: dict[str | None, Sequence[str]] = {"PASS": passes, "PIPELINE": passes, "DRIVER": DRIVERS}
    return named.get(option.metavar, ())


def _flags(passes: Sequence[str]) -> Iterator[_Flag]:
    for option in OPTIONS:
        for spelling in option.opts:
            yield _Flag(spelling, option.help or "", _values(option, passes))
    # A pass's own summary would mean loading every pass, each time that a shell starts.
    yield from (_Flag(f"--{name}", "Run this pass.", None) for name in passes)


def _zsh_spec(flag: _Flag) -> str:
    described = "[" + re.sub(r"[\[\]:]", r"\\\g<0>", flag.help) + "]"
    if flag.values is None:
        return f"*{flag.spelling}{described}"
    action = f"({' '.join(flag.values)})" if flag.values else "_files"
    return f"*{flag.spelling}={described}:value:{action}"


def _fish_line(flag: _Flag) -> str:
    name = flag.spelling.lstrip("-")
    words = ["complete", "-c", "pyopt", "-l" if name[1:] else "-s", name, "-d", flag.help]
    if flag.values is not None:
        words += ["-x", "-a", " ".join(flag.values)] if flag.values else ["-r"]
    return shlex.join(words) + "\n"


def script(shell: str, passes: Sequence[str]) -> str:
    flags = list(_flags(passes))
    if shell == "fish":
        return "".join(map(_fish_line, flags))
    if shell == "zsh":
        specs = [f"    {shlex.quote(_zsh_spec(flag))} \\" for flag in flags]
        return _ZSH.format(specs="\n".join(specs))
    cases = [f"    {f.spelling}) offers='{' '.join(f.values)}';;" for f in flags if f.values]
    return _BASH.format(cases="\n".join(cases), flags=" ".join(flag.spelling for flag in flags))
