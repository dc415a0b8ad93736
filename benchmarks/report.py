"""The tables and the plot of docs/performance.md."""

from __future__ import annotations

import os
import platform
import re
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

from jobs import Job

PAGE = Path(__file__).resolve().parents[1] / "docs" / "performance.md"


def table(rows: Iterable[dict[str, str]]) -> Iterator[str]:
    for number, row in enumerate(rows):
        if number == 0:
            yield f"| {' | '.join(row)} |"
            yield "|---" * len(row) + "|"
        yield f"| {' | '.join(row.values())} |"


def machine(mlir_opt: str | None, cpu_time: bool) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text() if cpuinfo.exists() else "")
    facts = [
        f"{os.cpu_count()} cores of {model[1] if model else platform.machine()}",
        platform.system(),
        f"{platform.python_implementation()} {platform.python_version()}",
    ]
    if mlir_opt:
        about = subprocess.run([mlir_opt, "--version"], capture_output=True, text=True).stdout
        facts += re.findall(r"LLVM version \S+", about)
    return f"The figures are {'CPU' if cpu_time else 'wall'} times on {', '.join(facts)}.\n"


def write_sections(sections: dict[str, str]) -> None:
    """Replace what stands between `<!-- NAME -->` and `<!-- end -->`."""
    text = PAGE.read_text()
    for name, content in sections.items():
        before, start, rest = text.partition(f"<!-- {name} -->\n")
        text = before + start + content + rest[rest.index("<!-- end -->") :]
    PAGE.write_text(text)


def plot(ratios: dict[Job, dict[str, float]]) -> None:
    import matplotlib
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.5, 4.8), layout="constrained")
    axes = figure.subplots()
    names = [job.name for job in ratios]
    axes.axvline(1, color="0.7", linewidth=1)
    axes.scatter(
        [job.target for job in ratios], names, 160, "black", marker="|", label="target", zorder=3
    )
    for build in next(iter(ratios.values())):
        figures = [of_job.get(build, float("nan")) for of_job in ratios.values()]
        axes.scatter(figures, names, label=build, zorder=3)
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter(
        lambda ratio, _: f"{ratio:g}" if ratio >= 1 else f"1/{1 / ratio:g}"
    )
    axes.set_xlabel("pyopt's time over mlir-opt's (lower is better)")
    axes.invert_yaxis()
    axes.grid(color="0.92")
    axes.set_axisbelow(True)
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "pyopt"}):
        figure.savefig(PAGE.with_suffix(".svg"), metadata={"Date": None})
