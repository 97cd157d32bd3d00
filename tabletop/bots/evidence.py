"""What a search's samples can and cannot show. Options are compared only in the worlds that both met."""

import math
from collections.abc import Container, Sequence
from statistics import fmean
from typing import Final, NamedTuple

from tabletop.bots.search import Findings
from tabletop.engine.decisions import Key

# Fewer worlds than this prove nothing, even if they all agree.
FEWEST_WORLDS: Final = 5
# However sure it is, a smaller gap than this is no reason to prefer a move in an even game.
_LEAST_GAP: Final = 0.02
_SURE: Final = 2.2


class Gap(NamedTuple):
    """The mean of some paired differences, and its standard error."""

    size: float
    error: float
    worlds: int

    @classmethod
    def of(cls, differences: Sequence[float]) -> "Gap":
        worlds = len(differences)
        if not worlds:
            return cls(0, 0, 0)
        size = fmean(differences)
        # As if one more world had shown no difference, so that a short run of equal results is not certain.
        scatter = sum((each - size) ** 2 for each in differences) + size**2
        return cls(size, math.sqrt(scatter) / worlds, worlds)

    def stands_out(self, errors: float = _SURE) -> bool:
        """Whether it is too large to be luck. Few worlds need more errors, as in Student's test."""
        return self.worlds >= FEWEST_WORLDS and abs(self.size) > (errors + 4 / self.worlds) * self.error

    @property
    def shrunk(self) -> float:
        """Nearly all of a gap that is sure, and little of one that may be luck."""
        return self.size**3 / (self.size**2 + self.error**2) if self.size else 0.0


class Prospect(NamedTuple):
    """A chance of winning, with the number of worlds that it rests on."""

    estimate: float
    worlds: int

    @property
    def bounded(self) -> float:
        """No nearer to certain than so many worlds can show, by Laplace's rule of succession."""
        margin = max(0.01, 1 / (self.worlds + 2))
        return min(1 - margin, max(margin, self.estimate))

    def __str__(self) -> str:
        shown = f"{self.bounded:.0%}"
        if shown == f"{self.estimate:.0%}":
            return shown
        return ("<" if self.estimate < self.bounded else ">") + shown


class Placing(NamedTuple):
    key: Key
    chance: Prospect
    # The first is better by more than luck could explain.
    beaten: bool


def gap(findings: Findings, one: Key, other: Key) -> Gap:
    """How much more often the one option wins."""
    ours, theirs = findings.samples.get(one, {}), findings.samples.get(other, {})
    return Gap.of([sample.worth - theirs[world].worth for world, sample in ours.items() if world in theirs])


def beats(findings: Findings, one: Key, other: Key) -> bool:
    lead, usual = gap(findings, one, other), findings.baseline.total / findings.baseline.worlds
    least = _LEAST_GAP * max(0.5, 4 * usual * (1 - usual))
    # In a game that is all but settled, no gap can be that large, yet half of the last hope still matters.
    return lead.size > min(least, usual / 2, (1 - usual) / 2) and lead.stands_out()


def chance(findings: Findings, key: Key) -> Prospect:
    """The usual answer was tried in every world, so the others are measured from it."""
    usual = findings.baseline.total / findings.baseline.worlds
    lead = gap(findings, key, findings.usual)
    return Prospect(min(1.0, max(0.0, usual + lead.shrunk)), lead.worlds)


def chance_error(findings: Findings) -> float:
    """The standard error of the usual answer's chance."""
    worths = [sample.worth for sample in findings.samples[findings.usual].values()]
    mean = fmean(worths)
    # As if one more world had been even.
    return math.sqrt(sum((each - mean) ** 2 for each in (*worths, 0.5))) / len(worths)


def standings(findings: Findings, most: int, among: Container[Key]) -> list[Placing]:
    """The best few options. The first is the search's own choice, unless another clearly beats it."""
    # An option that dropped out early keeps a middling rating, which says only that little is known of it.
    enough = max(1, findings.baseline.worlds / 4)
    ranked = dict.fromkeys((findings.best, *(key for key, _ in findings.ranking())))
    keys = [key for key in ranked if key in among and len(findings.samples.get(key, ())) >= enough]
    if not keys:
        return []
    chances = {key: chance(findings, key) for key in keys}
    stronger = [key for key in keys if beats(findings, key, keys[0])]
    first = max(stronger, key=lambda key: chances[key].estimate, default=keys[0])
    rest = [Placing(key, chances[key], beats(findings, first, key)) for key in keys if key != first]
    rest.sort(key=lambda each: (each.beaten, -each.chance.estimate))
    top = chances[first]
    # A move is not alone in the lead if another came to the same.
    twins = [key for key, same in findings.merged.items() if same == first and key in among]
    if twins and rest and rest[0].beaten:
        twin = max(twins, key=lambda key: len(findings.samples.get(key, ())))
        rest.insert(0, Placing(twin, top, beaten=False))
    # Close options share one figure, so that no order can be read into luck. The rest go by their gap to it.
    return [
        Placing(first, top, beaten=False),
        *(
            each._replace(chance=_behind(top, gap(findings, first, each.key)) if each.beaten else top)
            for each in rest[: most - 1]
        ),
    ]


def _behind(top: Prospect, lead: Gap) -> Prospect:
    return Prospect(max(0.0, top.estimate - lead.shrunk), lead.worlds)
