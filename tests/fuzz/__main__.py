"""Fuzzes pyopt's four parsers, and what lies behind them: `python tests/fuzz --count 200000`."""

import gc
import sys
from pathlib import Path

import click
from campaign import OUTCOMES, Campaign
from corpus import Corpus
from targets import TARGETS


@click.command(help=__doc__)
@click.option("--count", default=20_000, show_default=True, help="How many inputs to try.")
@click.option("--seed", default=0, show_default=True)
@click.option("--target", "targets", multiple=True, type=click.Choice(list(TARGETS)))
@click.option("--every-pass", is_flag=True, help="Run all passes on each input that verifies.")
@click.option("--save", type=Path, help="Write each kind of fault's shortest input to this folder.")
def main(count, seed, targets, every_pass, save):
    campaign = Campaign(Corpus(), seed, targets or tuple(TARGETS), every_pass)
    gc.freeze()
    campaign.run(count)
    print(" " * 10 + "".join(f"{outcome:>10}" for outcome in OUTCOMES))
    for name in targets or TARGETS:
        counts = [campaign.outcomes[name, outcome] for outcome in OUTCOMES]
        print(f"{name:10}" + "".join(f"{count:10}" for count in counts))
    for kind, finding in sorted(campaign.findings.items()):
        print(f"{campaign.kinds[kind]:5} like {finding.target} {finding.number}: {kind}")
        if save:
            save.mkdir(parents=True, exist_ok=True)
            for suffix, text in ((".input", finding.text), (".log", finding.details)):
                path = save / f"{finding.number}{suffix}"
                path.write_text(text, encoding="utf-8", errors="surrogateescape")
    sys.exit(bool(campaign.findings))


main()
