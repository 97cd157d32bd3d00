"""The questions that the lab answers: how a game plays, what a variant changes, and what a value does."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, Final, NamedTuple

import attrs

from tabletop.catalog import Setup, prepare_with
from tabletop.catalog.workers import Recipe
from tabletop.content.adjusting import adjusted, values_of
from tabletop.content.problems import shorten
from tabletop.errors import InputError
from tabletop.lab import charts, report, statistics
from tabletop.lab.batch import Batch
from tabletop.lab.document import Cell, Document, ReportSection, decimal, percent, points, with_interval
from tabletop.lab.record import Record
from tabletop.lab.report import Claim
from tabletop.lab.statistics import Mean, share
from tabletop.lab.tally import Tally

MOST_SETTINGS: Final = 100
_MOST_LISTED: Final = 40


class Study(ABC):
    """Plays each of its set-ups on the same seeds. It can report at any time, on the seeds that are done."""

    def __init__(self, setups: Sequence[Setup], batch: Batch) -> None:
        """The batch gives everything but the recipes."""
        self.setups = setups
        self.batches = [attrs.evolve(batch, recipe=Recipe.of(setup)) for setup in setups]
        self.tallies = [Tally() for _ in setups]
        # Why the run ended early, if it did.
        self.cut_short = ""

    def add(self, records: Sequence[Record]) -> None:
        """One seed's games, in the order of the set-ups."""
        for tally, record in zip(self.tallies, records, strict=True):
            tally.add(record)

    @property
    def done(self) -> int:
        return self.tallies[0].games

    @property
    def wanted(self) -> int:
        return self.batches[0].games

    @property
    def shortfall(self) -> str:
        """What to say of a run that was cut short."""
        return f"{self.cut_short} The run was cut short after {self.done:,} of {self.wanted:,} seeds."

    def document(self) -> Document:
        document = self._document()
        if not self.cut_short:
            return document
        row = (self.done, self.wanted, self.cut_short)
        section = ReportSection(
            "Cut short", columns=("Seeds done", "Seeds wanted", "Cut short by"), rows=(row,)
        )
        return attrs.evolve(
            document,
            findings=(self.shortfall, *document.findings),
            sections=(*document.sections, section),
            data=document.data | self.shortfall_data(),
        )

    def shortfall_data(self) -> dict[str, Any]:
        facts = {"reason": self.cut_short, "done": self.done, "wanted": self.wanted}
        return {"cut_short": facts} if self.cut_short else {}

    @abstractmethod
    def _document(self) -> Document: ...

    def _summaries(self) -> list[dict[str, Any]]:
        return [report.summary(*each) for each in zip(self.setups, self.batches, self.tallies, strict=True)]


class Survey(Study):
    def __init__(self, setup: Setup, batch: Batch) -> None:
        super().__init__([setup], batch)

    def _document(self) -> Document:
        return report.report(self.setups[0], self.batches[0], self.tallies[0])


class Comparison(Study):
    def __init__(self, base: Setup, variant: Setup, batch: Batch) -> None:
        super().__init__([base, variant], batch)
        # Over the seeds that both finished: by seat and by whether it won in each, and the change in length.
        self._results, self._lengths = Counter[tuple[int, bool, bool]](), Mean()

    def add(self, records: Sequence[Record]) -> None:
        super().add(records)
        before, after = records
        if before.outcome and after.outcome:
            for seat in range(len(self.setups[0].folder.seats)):
                self._results[seat, seat in before.outcome.winners, seat in after.outcome.winners] += 1
            self._lengths.add(after.decisions - before.decisions)

    def _document(self) -> Document:
        (base, variant), pairs, length = self.setups, self._lengths.count, self._lengths.estimate
        seats, results, rows, changes = base.folder.seats, self._results, list[tuple[Cell, ...]](), {}
        for (index, *_), name in base.teams.items():
            ups, downs, both = (
                results[index, False, True],
                results[index, True, False],
                results[index, True, True],
            )
            changes[name] = statistics.paired_difference(ups, downs, pairs)
            shares = (percent(share(both + only, pairs).value) for only in (downs, ups))
            rows.append((name, *shares, *with_interval(changes[name], points)))
        claims = [
            Claim(changes[name].p, f"{name} win{'s' * (len(team) == 1)} {report.gap(changes[name])}.")
            for team, name in base.teams.items()
        ]
        longer = f"{abs(length.value):.1f} choices {'longer' if length.value > 0 else 'shorter'}"
        claims.append(Claim(length.p, f"Games are {longer}, on average."))
        findings = (*self._mishaps(), *report.proven(claims)) or ("No difference stands out from chance.",)
        reach = max(max(-each.low, each.high) for each in changes.values()) // 0.04 * 0.04 + 0.04
        chart = charts.intervals(
            list(changes.items()),
            -reach,
            reach,
            lambda value: f"{100 * value:+.0f}",
        )
        note = (
            f"Over the {pairs:,} seeds that both finished. A change of +5 is 5 more wins in 100. "
            "Low and High are its 95% interval."
        )
        length_row = ("Choices a game", *with_interval(length, lambda value: decimal(value, "+")))
        sections = (
            ReportSection(
                "Wins", note, chart, ("Seat", "Base", "Variant", "Change", "Low", "High"), tuple(rows)
            ),
            ReportSection("Length", columns=("", "Change", "Low", "High"), rows=(length_row,)),
            ReportSection("What differs", columns=("Value", "Base", "Variant"), rows=self._differences()),
        )
        data = {
            **dict(zip(("base", "variant"), self._summaries(), strict=True)),
            "difference": {
                seat.id: changes[base.team_name(index)].as_data() for index, seat in enumerate(seats)
            },
            "length_difference": length.as_data(),
            "findings": findings,
        }
        changed, plain = (each.content.variant or "the standard game" for each in (variant, base))
        title = f"{base.folder.title}: {changed} against {plain}"
        return Document(title, report.terms(variant, self.batches[1]), findings, sections, data=data)

    def _differences(self) -> tuple[tuple[Cell, ...], ...]:
        before, after = (values_of(setup.content) for setup in self.setups)
        paths = [path for path in before | after if before.get(path) != after.get(path)]
        rows = [
            (path, *(shorten(str(values.get(path, "none"))) for values in (before, after)))
            for path in paths[:_MOST_LISTED]
        ]
        return (*rows, *[(f"{len(paths) - _MOST_LISTED:,} more", "", "")] * (len(paths) > _MOST_LISTED))

    def _mishaps(self) -> Iterator[str]:
        for name, tally in zip(("Base", "Variant"), self.tallies, strict=True):
            yield from (f"{name}: {mishap}" for mishap in report.mishaps(tally))


class Dial(NamedTuple):
    """A value's dotted path in the content, and the values to try, as typed."""

    path: str
    values: tuple[str, ...]

    @classmethod
    def read(cls, path: str, values: str) -> "Dial":
        found = tuple(dict.fromkeys(filter(None, map(str.strip, values.split(",")))))
        if not found:
            raise InputError(
                f"{path.strip()}: Give the values to try, with commas between them, such as 1,2,3."
            )
        return cls(path.strip(), found)


class Sweep(Study):
    def __init__(self, setup: Setup, dials: Sequence[Dial], seat: int, target: float, batch: Batch) -> None:
        if not 1 <= len({dial.path for dial in dials}) == len(dials) <= 2:
            raise InputError("A sweep takes one value to vary, or two different ones.")
        if (count := len(dials[0].values) * len(dials[-1].values) ** (len(dials) - 1)) > MOST_SETTINGS:
            raise InputError(f"A sweep may have at most {MOST_SETTINGS} settings, and this has {count:,}.")
        self._dials, self._seat, self._target, paths = dials, seat, target, [dial.path for dial in dials]
        self._settings = [
            dict(zip(paths, values, strict=True)) for values in product(*(dial.values for dial in dials))
        ]
        contents = (adjusted(setup.content, setting) for setting in self._settings)
        super().__init__([prepare_with(setup.folder, content, setup.options) for content in contents], batch)

    def _document(self) -> Document:
        setup, dials, settings = self.setups[0], self._dials, self._settings
        seat, shares = (
            setup.folder.seats[self._seat],
            [share(each.wins[self._seat], each.finished) for each in self.tallies],
        )
        names = [", ".join(f"{path} = {value}" for path, value in setting.items()) for setting in settings]
        finished = [place for place, tally in enumerate(self.tallies) if tally.finished]
        nearest = min(finished, key=lambda place: abs(shares[place].value - self._target), default=None)
        findings = [
            f"{name}: {mishap}"
            for name, tally in zip(names, self.tallies, strict=True)
            for mishap in report.mishaps(tally)
        ]
        if nearest is not None:
            wins = f"{seat.name} wins {report.span(shares[nearest])}"
            findings.append(f"Nearest to {self._target:.0%}: {names[nearest]}, where {wins}.")
            alike = [
                place
                for place in finished
                if place != nearest and shares[place].low <= self._target <= shares[place].high
            ]
            if alike:
                findings.append(
                    f"These could be on target too: {'; '.join(names[place] for place in alike)}."
                )
        seconds = dials[1].values if len(dials) > 1 else ("",)
        series = [
            (value and f"{dials[-1].path.rpartition('.')[2]} = {value}", shares[place :: len(seconds)])
            for place, value in enumerate(seconds)
        ]
        rows: tuple[tuple[Cell, ...], ...] = tuple(
            (*setting.values(), tally.finished, *with_interval(each, percent), tally.length_at(0.5))
            for setting, tally, each in zip(settings, self.tallies, shares, strict=True)
        )
        section = ReportSection(
            f"Wins by {seat.name}",
            f"Against {dials[0].path}, with 95% intervals. The dashed line is the target.",
            charts.curves(dials[0].values, series, self._target),
            (*settings[0], "Games", "Wins", "Low", "High", "Median choices"),
            rows,
        )
        results = zip(settings, self._summaries(), shares, strict=True)
        data = {
            "seat": seat.id,
            "target": self._target,
            "settings": [
                {"set": setting, **summary, "share": each.value, "low": each.low, "high": each.high}
                for setting, summary, each in results
            ],
            "nearest": None if nearest is None else settings[nearest],
            "findings": findings,
        }
        title = f"{setup.folder.title}: {' and '.join(settings[0])}"
        return Document(title, report.terms(setup, self.batches[0]), tuple(findings), (section,), data=data)
