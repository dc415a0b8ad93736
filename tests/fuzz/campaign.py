"""Runs the inputs in a forked worker, so that a hang or a segfault costs only the input at fault.

Input number `n` of a seed is the same on every run, as long as the lit tests are.
"""

import faulthandler
import multiprocessing
import random
import resource
import signal
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from targets import TARGETS, Fault

OUTCOMES = ("accepted", "refused", "faults")
CPU_SECONDS = 5
MEMORY = 2 << 30
# Types and attributes are interned for the life of a process, so a worker retires after this many.
BATCH = 5000


class Finding(NamedTuple):
    target: str
    number: int
    text: str
    details: str


def _kind_of(error):
    if isinstance(error, Fault):
        return str(error)
    while error.__cause__ is not None:
        error = error.__cause__
    frames = traceback.extract_tb(error.__traceback__)
    places = [f"{'/'.join(Path(f.filename).parts[-2:])}:{f.lineno}" for f in frames[-2:]]
    return f"{type(error).__name__} at {' from '.join(reversed(places))}"


class Campaign:
    def __init__(self, corpus, seed, targets=tuple(TARGETS), every_pass=False):
        self.corpus = corpus
        self.seed = seed
        self.every_pass = every_pass
        self.turns = [name for name in targets for _ in range(TARGETS[name].share)]
        # By target and outcome.
        self.outcomes = Counter()
        self.kinds = Counter()
        # The shortest input of each kind of fault.
        self.findings = {}

    def case(self, number):
        target = self.turns[number % len(self.turns)]
        rng = random.Random(f"{self.seed} {number}")
        return target, TARGETS[target].make(rng, self.corpus, self.every_pass)

    def run(self, count):
        forking = multiprocessing.get_context("fork")
        number = 0
        while number < count:
            end = min(count, number + BATCH)
            reader, writer = forking.Pipe(duplex=False)
            with tempfile.TemporaryFile("w+") as stack, reader:
                worker = forking.Process(target=self._work, args=(number, end, writer, stack))
                worker.start()
                writer.close()
                number = self._collect(number, reader)
                worker.join()
                if number < end:
                    stack.seek(0)
                    self._record_death(number, worker.exitcode, stack.read())
                    number += 1

    def _work(self, start, end, writer, stack):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        faulthandler.enable(stack)
        # Compiled loops never run Python's signal handlers, so the timer ends the process.
        faulthandler.register(signal.SIGPROF, stack, chain=True)
        for number in range(start, end):
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
            target, case = self.case(number)
            try:
                accepted = TARGETS[target].check(self.corpus, case)
                writer.send(("accepted" if accepted else "refused", "", ""))
            except Exception as error:
                writer.send(("faults", _kind_of(error), traceback.format_exc()))

    def _collect(self, number, reader):
        """Returns the number of the first input that has no verdict."""
        while True:
            try:
                self._record(number, *reader.recv())
            except EOFError:
                return number
            number += 1

    def _record_death(self, number, status, stack):
        cause = "hang" if status == -signal.SIGPROF else f"exit status {status}"
        place = next((line for line in stack.splitlines() if "File" in line), "")
        self._record(number, "faults", f"{cause} in {place.rpartition('/')[2]}", stack)

    def _record(self, number, outcome, kind, details):
        self.outcomes[self.turns[number % len(self.turns)], outcome] += 1
        if kind:
            self.kinds[kind] += 1
            target, case = self.case(number)
            if kind not in self.findings or len(case.text) < len(self.findings[kind].text):
                details += f"Its passes or format: {case.subject}\n"
                self.findings[kind] = Finding(target, number, case.text, details)
