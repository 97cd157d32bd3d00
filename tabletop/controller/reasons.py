"""Why one move differs from others, in the game's own measures, from what the search's forks saw."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean
from typing import Final, NamedTuple

from tabletop.bots.evidence import FEWEST_WORLDS, Gap
from tabletop.bots.search import Sample
from tabletop.engine.measures import Counts, Measure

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
_LEAST_AVERAGE: Final = 0.95
_ONE_OR_MANY: Final = re.compile(r"\{(\w+)/(\w+)\}")

Samples = dict[int, Sample]


class Clause(NamedTuple):
    words: str
    # The number in it is a mean of different results.
    averaged: bool = False
    # It held in this many worlds, which were all, but might not in another.
    tries: int = 0


class Reasons(NamedTuple):
    # For each option, a sentence or two. There are none if too little was seen or counted.
    sentences: list[str]
    # Whether the options differed in any measure, and whether the first did better in any that is told.
    differ: bool
    favour_first: bool


_NONE: Final = Reasons([], differ=False, favour_first=False)


def rounded(number: float) -> str:
    return f"{number:z.0f}" if abs(number) >= 9.95 else f"{number:z.1f}".removesuffix(".0")


def _filled(words: str, shown: str) -> str:
    words = _ONE_OR_MANY.sub(lambda forms: forms[1 + (shown != "1")], words)
    return words.replace("{n}", shown).replace("{s}", "s" * (shown != "1"))


def _sometimes(words: str, share: float) -> Clause:
    """Never as 0% or 100%, which a sample cannot show."""
    if share > 1 - _RARE:
        return Clause(f"{words} nearly every time")
    often = f"{round(share * 20) * 5}% of the time" if share >= _RARE else "under 5% of the time"
    # Two numbers side by side would read as one.
    return Clause(f"{words} ({often})" if words[-1].isdigit() else f"{words} {often}")


def _of_level(measure: Measure, results: Sequence[float], tries: int) -> Clause:
    mean, varied = fmean(results), len(set(results)) > 1
    if "{n}" not in measure.level:
        share = fmean(map(bool, results))
        if 0 < share < 1:
            return _sometimes(measure.level, share)
        return Clause(measure.level if share else measure.same, tries=tries)
    if measure.same and not any(results):
        return Clause(measure.same)
    if not varied:
        return Clause(_filled(measure.level, rounded(mean)))
    if abs(mean) < _LEAST_AVERAGE and 0 in results and (span := _span([each for each in results if each])):
        return _sometimes(_filled(measure.level, span), fmean(map(bool, results)))
    # Nobody is left with part of a card, so the average is rounded.
    return Clause(_filled(measure.level.replace("{n}", "about {n}"), f"{mean:z.0f}"))


def clause(measure: Measure, results: Sequence[float], *, later: bool = False) -> Clause:
    """What to say of a measure's changes, or of its levels. The words may be empty."""
    if not results:
        return Clause("")
    tries = len(results) if later or len(results) < _MANY_WORLDS else 0
    if measure.level:
        return _of_level(measure, results, tries)
    if not any(results):
        return Clause(measure.same, tries=tries)
    mean = fmean(results)
    words = measure.rise if mean > 0 else measure.fall
    moved = [abs(each) for each in results if each * mean > 0]
    if not (words and moved):
        return Clause("")
    share, span = len(moved) / len(results), _span(moved)
    if "{n}" not in words:
        return Clause(words, tries=tries) if share == 1 else _sometimes(words, share)
    if len(set(results)) == 1:
        return Clause(_filled(words, rounded(moved[0])))
    if share < _RARE:
        return Clause("")
    # "Deals 0.3 wounds" has to be worked out, so a small average is put as how much, and how often.
    if span and (abs(mean) < _LEAST_AVERAGE or len(set(results) - {0}) == 1):
        return _sometimes(_filled(words, span), share)
    return Clause(_filled(words, rounded(abs(mean))), averaged=True) if abs(mean) >= _RARE else Clause("")


def _span(numbers: Sequence[float]) -> str:
    """Such as "2", "1 or 2" and "1 to 4". Fractions have none."""
    least, most = min(numbers), max(numbers)
    if least != most and (least % 1 or most % 1):
        return ""
    return (" or " if most - least == 1 else " to ").join(dict.fromkeys(map(rounded, (least, most))))


def _sentence(clauses: Sequence[Clause], opening: str = "") -> str:
    parts, told = [], False
    for place, (words, averaged, tries) in enumerate(clauses):
        last_such = bool(tries) and not any(each.tries for each in clauses[place + 1 : place + 2])
        parts.append(words + " on average" * (averaged and not told) + f" in all {tries} tries" * last_such)
        told |= averaged
    if not parts:
        return ""
    text = f"{', '.join(parts[:-1])}, and {parts[-1]}" if len(parts) > 1 else parts[0]
    return f"{opening} {text}." if opening else f"{text[0].upper()}{text[1:]}."


def known_counts(samples: Samples) -> Counts:
    """The counts at a decision that were the same in every world, and so are no guess."""
    first, *others = (sample.readings.before for sample in samples.values())
    return {each: count for each, count in first.items() if all(other.get(each) == count for other in others)}


def changes_between(before: Counts, after: Counts, *, for_better: bool) -> str:
    """The weightiest changes between two decisions that go the same way as the chance of winning."""
    changes = {
        each: after[each] - count
        for each, count in before.items()
        if each in after and after[each] != count and not (each.fleeting or each.good is None)
    }
    telling = [each for each, change in changes.items() if (each.good == (change > 0)) == for_better]
    telling.sort(key=lambda each: -abs(changes[each]) * each.weight)
    said = (clause(each, [after[each] if each.level else changes[each]]).words for each in telling)
    clauses = [Clause(words) for words in said if words]
    return _sentence(clauses[:_MOST_CLAUSES], "The play in between")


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

    def same_is_news(self) -> bool:
        """To cost no health is worth saying beside a move that costs some, but not beside one that heals."""
        rise, fall, same = (words.partition(" ")[0] for words in self.measure[:3])
        way = (same == rise) - (same == fall)
        return not way or any(self.mean(option) * way > 0 for option in range(len(self.clauses)))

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
    lead = _at_once(0, soon, lasting, ())
    firsts = [lead, *(_at_once(option, soon, lasting, lead) for option in range(1, len(options)))]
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
    # What comes later is the work of the moves that follow, too.
    words = f"{_sentence(first)} {_sentence(second, f'{horizon}, playing on')}"
    return words.strip() or "No clear gain or loss showed up."


def _at_once(
    option: int, soon: dict[Measure, _Column], lasting: dict[Measure, _Column], lead: Sequence[_Column]
) -> list[_Column]:
    """What a move itself does, with whatever most sets it apart first. `lead` is told of the best move."""

    def worth_telling(column: _Column) -> bool:
        measure = column.measure
        if not column.clauses[option].words or 0 < column.change(option) < _TRIFLING:
            return False
        # Told of this move alone, what it shares with the best one would be read as a difference.
        if option and column not in lead and not column.interest(option) and column.change(0) >= _WEIGHTY:
            return False
        if measure.level or column.change(option):
            return bool(column.interest(option)) or column.change(option) >= _WEIGHTY
        if not column.same_is_news():
            return False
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
    headline = lead[0] if lead else None
    # Silence on the first option's main effect would be read as having none of it.
    if headline and headline.change(option) and headline.clauses[option].words:
        return [headline, *(column for column in columns if column is not headline)]
    return columns
