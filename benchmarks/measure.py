"""Timing whole processes against each other, in alternating runs."""

from __future__ import annotations

import filecmp
import os
import resource
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

WORKLOAD = [sys.executable, str(Path(__file__).with_name("workload.py"))]
# A tool gets no further run of a job once it has spent this many seconds on it.
_PATIENCE = 2.0
_CPU_LIMIT = 60


@dataclass
class Cost:
    """One tool on one job."""

    times: list[float] = field(default_factory=list)
    mebibytes: float = 0
    failed: bool = False
    differs: bool = False

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)


def _limit_time() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_LIMIT, _CPU_LIMIT))


@dataclass
class Stopwatch:
    folder: Path
    runs: int
    seed: int
    cpu_time: bool

    def input_file(self, shape: str, size: int, suffix: str) -> Path:
        """A child writes it, since this process's memory counts towards every later peak."""
        path = self.folder / f"{shape}-{size}{suffix}"
        if not path.exists():
            with path.open("wb") as stream:
                command = [*WORKLOAD, shape, str(size), f"--seed={self.seed}"]
                subprocess.run(command, stdout=stream, check=True)
        return path

    def compare(self, commands: dict[str, list[str]], expected: str = "") -> dict[str, Cost]:
        """The cost of each command. Outputs are compared with that of the one named `expected`."""
        costs = {name: Cost() for name in commands}
        outputs = {name: self.folder / f"output-{at}" for at, name in enumerate(commands)}
        for _ in range(self.runs):
            for name, cost in costs.items():
                if not cost.failed and sum(cost.times) < _PATIENCE:
                    self._run(commands[name], outputs[name], cost)
        if expected in costs:
            filecmp.clear_cache()
            for name, cost in costs.items():
                cost.differs = not filecmp.cmp(outputs[name], outputs[expected], shallow=False)
        return costs

    def _run(self, command: list[str], output: Path, cost: Cost) -> None:
        with output.open("wb") as stream:
            start = time.perf_counter()
            process = subprocess.Popen(
                command, stdout=stream, stderr=subprocess.DEVNULL, preexec_fn=_limit_time
            )
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
        cost.times.append(usage.ru_utime + usage.ru_stime if self.cpu_time else wall)
        cost.mebibytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        cost.failed = status != 0
