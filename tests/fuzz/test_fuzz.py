"""A short seeded run of the fuzzer, and a check that it can see a fault."""

import os
import signal

import pytest
from campaign import Campaign
from corpus import Corpus
from targets import TARGETS, Target

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


@pytest.fixture(scope="module")
def corpus():
    return Corpus()


def test_each_input_ends_in_ir_or_a_diagnostic(corpus):
    campaign = Campaign(corpus, seed=0)
    campaign.run(3000)
    reports = [f"{kind}\n{it.text}\n{it.details}" for kind, it in campaign.findings.items()]
    assert not reports, "\n".join(reports)
    for target in TARGETS:
        assert campaign.outcomes[target, "accepted"] and campaign.outcomes[target, "refused"]


@pytest.mark.parametrize(
    ("check", "kind"),
    [
        (lambda *_: [][0], "IndexError"),
        (lambda *_: os.kill(os.getpid(), signal.SIGPROF), "hang"),
        (lambda *_: os._exit(3), "exit status 3"),
    ],
)
def test_a_fault_is_recorded_and_the_run_goes_on(corpus, monkeypatch, check, kind):
    monkeypatch.setitem(TARGETS, "broken", Target(TARGETS["format"].make, check, 1))
    campaign = Campaign(corpus, 0, ["broken", "format"])
    campaign.run(6)
    assert campaign.outcomes["broken", "faults"] == 3
    assert campaign.outcomes.total() == 6
    assert all(found.startswith(kind) for found in campaign.findings)
