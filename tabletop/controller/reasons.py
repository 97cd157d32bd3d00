"""Why one move differs from others, in the game's own measures, from what the search's forks saw."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean
from typing import Final, NamedTuple

from tabletop.bots.evidence import FEWEST_WORLDS, Gap
from tabletop.bots.search import Sample
from tabletop.engine.measures import Measure

_MOST_CLAUSES: Final = 3
# Many measures are compared at once, so one must be surer than a single comparison would need.
_SURE: Final = 2.8
# The least difference that is worth a clause, times the measure's weight.
_NOTABLE: Final = 0.08
_NOTABLE_LATER: Final = 0.25
# What a move does in common with the others is told only if it weighs this much.
_WEIGHTY: Final = 0.5
# And nothing is told that weighs less than this.
_TRIFLING: Final = 0.14
# A cost is told after the gains, unless it weighs this much.
_GRAVE: Final = 5
_RARE: Final = 0.05
# What happened in every one of fewer worlds than this is not stated as a fact.
_MANY_WORLDS: Final = 20

Samples = dict[int, Sample]


class Clause(NamedTuple):
    words: str
    # The number in it is a mean of different results.
    averaged: bool = False
    # It held in every world, but might not in another.
    so_far: bool = False


class Reasons(NamedTuple):
    # For each option, a sentence or two. There are none if too little was seen or counted.
    sentences: list[str]
    # Whether the options differed in any measure, and whether the first did better in any that is told.
    differ: bool
    favour_first: bool


_NONE: Final = Reasons([], differ=False, favour_first=False)


def rounded(number: float) -> str:
    return f"{number:z.0f}" if abs(number) >= 9.95 else f"{number:z.1f}".removesuffix(".0")


def _filled(words: str, number: float) -> str:
    shown = rounded(number)
    return words.replace("{n}", shown).replace("{s}", "s" * (shown != "1"))


def _how_often(share: float) -> str:
    """Never as 0% or 100%, which a sample cannot show."""
    if share > 1 - _RARE:
        return "nearly every time"
    return f"{round(share * 20) * 5}% of the time" if share >= _RARE else "under 5% of the time"


def clause(measure: Measure, results: Sequence[float], *, later: bool = False) -> Clause:
    """What to say of a measure's changes, or of its levels. The words may be empty."""
    if not results:
        return Clause("")
    mean, varied = fmean(results), len(set(results)) > 1
    if measure.level:
        return Clause(_filled(measure.level, mean), varied)
    so_far = later or len(results) < _MANY_WORLDS
    words, moved = measure.rise if mean > 0 else measure.fall, [each for each in results if each * mean > 0]
    if not any(results):
        return Clause(measure.same, so_far=so_far)
    if not (words and moved):
        return Clause("")
    if not varied:
        return Clause(_filled(words, abs(mean)), so_far=so_far and "{n}" not in words)
    share = len(moved) / len(results)
    if "{n}" not in words or (len(set(results) - {0}) == 1 and share >= _RARE):
        return Clause(f"{_filled(words, abs(moved[0]))} {_how_often(share)}")
    return Clause(_filled(words, abs(mean)), True) if abs(mean) >= _RARE and share >= _RARE else Clause("")


def _sentence(clauses: Sequence[Clause], opening: str = "") -> str:
    parts, told = [], False
    for place, (words, averaged, so_far) in enumerate(clauses):
        last_such = so_far and not any(each.so_far for each in clauses[place + 1 : place + 2])
        parts.append(words + " on average" * (averaged and not told) + " in every try" * last_such)
        told |= averaged
    if not parts:
        return ""
    text = f"{', '.join(parts[:-1])}, and {parts[-1]}" if len(parts) > 1 else parts[0]
    return f"{opening}, {text}." if opening else f"{text[0].upper()}{text[1:]}."


class _Column:
    """One measure at one time, for every option."""

    def __init__(self, measure: Measure, options: Sequence[Samples], *, later: bool) -> None:
        self.measure, self._least = measure, _NOTABLE_LATER if later else _NOTABLE
        self._results = [dict(self._read(samples, later)) for samples in options]
        self.clauses = [clause(measure, [*results.values()], later=later) for results in self._results]
        self._gaps = {pair: self._gap(*pair) for pair in combinations(range(len(options)), 2)}

    def _read(self, samples: Samples, later: bool) -> Iterator[tuple[int, float]]:
        measure = self.measure
        for world, (_, readings) in samples.items():
            counts = readings.later if later else readings.soon
            if not measure.level:
                yield world, counts.get(measure, 0) - readings.before.get(measure, 0)
            elif measure in counts:
                yield world, counts[measure]

    def _gap(self, one: int, other: int) -> float:
        """The one's lead over the other, if it is sure, large enough to matter, and shows in the words."""
        ours, theirs = self._results[one], self._results[other]
        gap = Gap.of([result - theirs[world] for world, result in ours.items() if world in theirs])
        shows = self.clauses[one].words != self.clauses[other].words
        notable = abs(gap.size) * self.measure.weight >= self._least
        return gap.size if shows and notable and gap.stands_out(_SURE) else 0.0

    def favours_first(self) -> bool:
        good = self.measure.good
        return any(gap and good in (None, gap > 0) for (one, _), gap in self._gaps.items() if one == 0)

    def interest(self, option: int | None = None) -> float:
        """How far it sets an option apart, or any of them."""
        gaps = (abs(gap) for pair, gap in self._gaps.items() if option is None or option in pair)
        return max(gaps, default=0) * self.measure.weight

    def adds_to(self, sooner: "_Column") -> bool:
        """Whether it shows a difference that is not mostly there already."""
        return any(abs(gap - sooner._gaps[pair]) > abs(gap) / 2 for pair, gap in self._gaps.items() if gap)

    def mean(self, option: int) -> float:
        return fmean(self._results[option].values() or [0])

    def change(self, option: int) -> float:
        return 0 if self.measure.level else abs(self.mean(option)) * self.measure.weight

    def gains(self, option: int) -> bool:
        return bool(self.change(option)) and self.measure.good == (self.mean(option) > 0)


def explain(options: Sequence[Samples], horizon: str) -> Reasons:
    """Reasons for some options, of which the first is the best. `horizon` says when the forks stopped."""
    if min(map(len, options)) < FEWEST_WORLDS:
        return _NONE
    readings = (counts for samples in options for _, read in samples.values() for counts in read)
    measures = dict.fromkeys(measure for counts in readings for measure in counts)
    if not measures:
        return _NONE
    soon = {measure: _Column(measure, options, later=False) for measure in measures}
    lasting = {each: _Column(each, options, later=True) for each in measures if not each.fleeting}
    lead = _at_once(0, soon, lasting, None)
    headline = lead[0] if lead else None
    firsts = [lead, *(_at_once(option, soon, lasting, headline) for option in range(1, len(options)))]
    # Every option speaks of the same later measures, so that their figures can be compared.
    later = [column for measure, column in lasting.items() if column.adds_to(soon[measure])]
    later.sort(key=lambda column: -column.interest() * (1 + 2 * column.favours_first()))
    later = later[: 1 if len(lead) > 1 else 2]
    sentences, told = [], list(later)
    for option, columns in enumerate(firsts):
        then = [each for each in later if each.clauses[option].words]
        now = columns[: _MOST_CLAUSES - len(then)]
        now.sort(key=lambda each: not (each.gains(option) or each.change(option) >= _GRAVE))
        sentences.append(_words(option, now, then, horizon))
        told += now
    return Reasons(
        sentences, any(each.interest() for each in told), any(each.favours_first() for each in told)
    )


def _words(option: int, now: Sequence[_Column], then: Sequence[_Column], horizon: str) -> str:
    said = {each.measure: each.mean(option) for each in now}
    then = [each for each in then if said.get(each.measure) != each.mean(option)]
    # A later figure includes what the move did at once.
    if any(each.measure in said and not each.measure.level for each in then):
        horizon = f"All told, {horizon[0].lower()}{horizon[1:]}"
    first, second = ([each.clauses[option] for each in columns] for columns in (now, then))
    return f"{_sentence(first)} {_sentence(second, horizon)}".strip() or "Shows little effect at first."


def _at_once(
    option: int, soon: dict[Measure, _Column], lasting: dict[Measure, _Column], headline: _Column | None
) -> list[_Column]:
    """What a move itself does, with whatever most sets it apart first."""

    def worth_telling(column: _Column) -> bool:
        measure = column.measure
        if not column.clauses[option].words or 0 < column.change(option) < _TRIFLING:
            return False
        if measure.level or column.change(option):
            return bool(column.interest(option)) or column.change(option) >= _WEIGHTY
        # That it does nothing is news only if the rest of the turn does not make up for it.
        later = lasting.get(measure)
        return bool(column.interest(option) and later and later.interest(option) and not later.change(option))

    def order(column: _Column) -> tuple[float, float]:
        idle = not (column.measure.level or column.change(option))
        # Nobody makes a move for its cost, so what it gains comes first.
        share = 0.3 if idle else 3 if column.gains(option) else 1
        return -column.interest(option) * share, -column.change(option) * share

    columns = sorted(filter(worth_telling, soon.values()), key=order)
    columns = [column for place, column in enumerate(columns) if column.interest(option) or place < 2]
    # Silence on the first option's main effect would be read as having none of it.
    if headline and headline.change(option) and headline.clauses[option].words:
        return [headline, *(column for column in columns if column is not headline)]
    return columns
