"""A search's findings, made up."""

from tabletop.bots.search import Findings, Gains, Sample
from tabletop.engine.measures import Readings


def findings_of(worths, soon=None, later=None):
    """Each option's results, world by world. The first option is the usual one.

    `soon` and `later` give each measure's counts in the same form, from a start of 0.
    """
    usual = next(iter(worths))
    findings = Findings(usual, iterations=sum(map(len, worths.values())))
    for key, results in worths.items():
        for world, worth in enumerate(results):
            first, then = (
                {each: rows[key][world] for each, rows in (at or {}).items()} for at in (soon, later)
            )
            findings.samples.setdefault(key, {})[world] = Sample(worth, Readings({}, first, first | then))
            gain = worth - worths[usual][world]
            if key == usual:
                findings.baseline.add(Gains(1, worth))
            else:
                findings.trials.setdefault(key, Gains()).add(Gains(1, gain, gain**2))
    return findings
