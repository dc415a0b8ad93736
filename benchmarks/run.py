"""Times pyopt beside mlir-opt and xdsl-opt, where those are installed.

    python benchmarks/run.py [PART...] [--build NAME=COMMAND]... [--only TEXT] [--write]

The first build is held to the targets: the exit status is 1 if it misses one, fails a job, or
prints something other than mlir-opt does. docs/performance.md gives the method.
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import jobs
import report
from jobs import Job
from measure import Cost, Stopwatch

from pyopt.testing.tools import find_llvm_tool

REFERENCE = "mlir-opt"
Row = dict[str, str]


class Benchmark:
    def __init__(self, options: argparse.Namespace, stopwatch: Stopwatch) -> None:
        self.stopwatch = stopwatch
        self.only = options.only
        self.builds = dict(build.split("=", 1) for build in options.build or ["pyopt=pyopt"])
        self.first = next(iter(self.builds))
        self.mlir_opt = find_llvm_tool("mlir-opt", os.environ["PATH"])
        self.mlir_translate = find_llvm_tool("mlir-translate", os.environ["PATH"])
        self.xdsl_opt = shutil.which(options.xdsl)
        self.misses: list[str] = []
        # For the plot: each headline job's ratio, by build.
        self.ratios: dict[Job, dict[str, float]] = {}

    def beside(self, build: str, name: str) -> str:
        """The command of that name in the same environment as a build."""
        return str(Path(shutil.which(self.builds[build]) or "").with_name(name))

    def commands(self, job: Job) -> dict[str, list[str]]:
        source = str(self.stopwatch.input_file(job.shape, job.size, job.suffix))
        if job.respell:
            original, source = source, source + job.respell
            tool = self.mlir_opt or self.builds[self.first]
            subprocess.run([tool, original, job.respell, "-o", source], check=True)
        flags = [*["--debug-import"] * job.is_llvm_ir, *job.flags.split()]
        found = {name: [command, source, *flags] for name, command in self.builds.items()}
        if job.script:
            for name, command in found.items():
                command[:1] = self.beside(name, "python"), str(job.script)
        tool = self.mlir_translate if job.is_llvm_ir else self.mlir_opt
        if tool:
            flags = (job.flags if job.nearest is None else job.nearest).split()
            found[REFERENCE] = [tool, source, *["--import-llvm"] * job.is_llvm_ir, *flags]
        return found

    def check(self, name: str, cost: Cost, figure: float, limit: float) -> None:
        if cost.failed or cost.differs:
            self.misses.append(f"{name}: {'fails' if cost.failed else 'the output differs'}")
        elif figure > limit:
            self.misses.append(f"{name}: {figure:.2f} is over {limit}")

    def time_job(self, job: Job) -> tuple[Row, dict[str, Cost]]:
        """A cell for each build: its time over the reference's, or else its seconds."""
        costs = self.stopwatch.compare(self.commands(job), REFERENCE * (job.nearest is None))
        reference, cells, ratios = costs.get(REFERENCE), {}, {}
        for name in self.builds:
            cost = costs[name]
            if cost.failed:
                cells[name] = "fails"
            elif reference is None or reference.failed:
                cells[name], cost.differs = f"{cost.seconds:.3f} s", False
            else:
                ratios[name] = cost.seconds / reference.seconds
                cells[name] = f"{ratios[name]:.2f}" + " (differs)" * cost.differs
        self.check(job.name, costs[self.first], ratios.get(self.first, 0), job.target)
        if ratios and job in jobs.HEADLINE:
            self.ratios[job] = ratios
        return cells, costs

    def selected(self, table: list[Job]) -> list[Job]:
        return [job for job in table if self.only in job.name]

    def headline(self) -> Iterator[Row]:
        for job in self.selected(jobs.HEADLINE):
            cells, costs = self.time_job(job)
            row = {"Job": job.name, "Input": f"{job.shape} {job.size:,}", "Target": str(job.target)}
            yield row | cells | self.details(costs)

    def details(self, costs: dict[str, Cost]) -> Row:
        names = [name for name in (self.first, REFERENCE) if name in costs]
        row = {REFERENCE: f"{costs[REFERENCE].seconds:.2f} s"} if REFERENCE in costs else {}
        peaks = " / ".join(f"{costs[name].mebibytes:.0f}" for name in names)
        return row | {f"MiB, {' / '.join(names)}": peaks}

    def large_and_small(self, table: list[Job]) -> Iterator[Row]:
        for job in self.selected(table):
            cells, costs = self.time_job(job)
            small, _ = self.time_job(job._replace(name=f"{job.name}, small", size=1))
            row = {"Job": job.name} | ({} if table is jobs.DIALECTS else {"Input": job.shape})
            yield row | cells | {f"{self.first}, small": small[self.first]} | self.details(costs)

    def scaling(self) -> Iterator[Row]:
        """The growth of time and of memory, from an input to one ten times as large."""
        for shape in (shape for shape in jobs.SCALING_SHAPES if self.only in shape):
            row = {"Shape": shape}
            for name, flags in jobs.SCALING_PIPELINES.items():
                commands = {
                    str(size): self.commands(Job(name, shape, size, flags))[self.first]
                    for size in (jobs.SCALING_SIZE, 10 * jobs.SCALING_SIZE)
                }
                small, large = self.stopwatch.compare(commands).values()
                time, memory = large.seconds / small.seconds, large.mebibytes / small.mebibytes
                self.check(f"{shape}, {name}", large, max(time, memory), jobs.GROWTH_LIMIT)
                row[name] = "fails" if large.failed else f"{time:.1f} / {memory:.1f}"
            yield row

    def xdsl(self) -> Iterator[Row]:
        """xDSL's time over each build's."""
        for job in self.selected(jobs.XDSL) if self.xdsl_opt else ():
            commands = self.commands(job)
            commands.pop(REFERENCE, None)
            flags = job.flags.replace("--", "-p ").split()
            source = commands[self.first][1]
            commands["xdsl-opt"] = [str(self.xdsl_opt), source, *flags]
            costs = self.stopwatch.compare(commands)
            theirs = costs.pop("xdsl-opt")
            row = {"Job": job.name, "Input": f"{job.shape} {job.size:,}"}
            row["xdsl-opt"] = "fails" if theirs.failed else f"{theirs.seconds:.2f} s"
            for name, cost in costs.items():
                ratio = f"{theirs.seconds / cost.seconds:.1f}"
                row[f"over {name}"] = "" if theirs.failed or cost.failed else ratio
            yield row

    def lit(self) -> Iterator[Row]:
        if self.mlir_opt and find_llvm_tool("FileCheck", os.environ["PATH"]):
            import lit_suite

            ours, native = lit_suite.time_runners(self.beside(self.first, "pyopt-test"))
            for at, clock in enumerate(("wall", "CPU")):
                yield {
                    "Clock": clock,
                    "pyopt-test": f"{ours[at]:.2f} s",
                    "lit": f"{native[at]:.2f} s",
                    "Ratio": f"{ours[at] / native[at]:.2f}",
                }


PARTS: dict[str, Callable[[Benchmark], Iterator[Row]]] = {
    "headline": Benchmark.headline,
    "passes": lambda benchmark: benchmark.large_and_small(jobs.PASSES),
    "dialects": lambda benchmark: benchmark.large_and_small(jobs.DIALECTS),
    "folds": lambda benchmark: benchmark.large_and_small(jobs.FOLDS),
    "python": lambda benchmark: benchmark.large_and_small(jobs.PYTHON),
    "scaling": Benchmark.scaling,
    "xdsl": Benchmark.xdsl,
    "lit": Benchmark.lit,
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    add("--build", action="append", metavar="NAME=COMMAND", help="a pyopt to time; repeatable")
    add("--xdsl", default="xdsl-opt", metavar="COMMAND")
    add("--only", default="", metavar="TEXT", help="only the jobs whose name holds this")
    add("--runs", type=int, default=3)
    add("--seed", type=int, default=1)
    add("--cpu-time", action="store_true", help="in place of wall time, for a busy machine")
    add("--write", action="store_true", help="put the tables and the plot in docs/performance.md")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for build in options.build or ():
        if not shutil.which(build.partition("=")[2]):
            parser.error(f"--build {build}: expected a name, '=' and a command that exists")
    if options.write and options.only:
        parser.error("--write replaces whole tables, so it cannot go with --only")
    return options


def main() -> int:
    options = parse_options()
    tables: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as folder:
        stopwatch = Stopwatch(Path(folder), options.runs, options.seed, options.cpu_time)
        benchmark = Benchmark(options, stopwatch)
        for part in options.parts or PARTS:
            print(f"\n{part}\n", flush=True)
            for line in report.table(PARTS[part](benchmark)):
                print(line, flush=True)
                tables[part] = tables.get(part, "") + line + "\n"
    print("", *benchmark.misses, sep="\n")
    if options.write:
        if "headline" in tables:
            tables["machine"] = report.machine(benchmark.mlir_opt, options.cpu_time)
        report.write_sections(tables)
        if benchmark.ratios:
            report.plot(benchmark.ratios)
    return int(bool(benchmark.misses))


if __name__ == "__main__":
    sys.exit(main())
