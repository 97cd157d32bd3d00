"""The ending of any game of `CardRules`, told from its counters."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from tabletop.kit.zones import Sight
from tabletop.pieces import charts
from tabletop.pieces.drama import Exhibit, History, TurningPoint
from tabletop.pieces.phrases import listed
from tabletop.pieces.seating import Seating
from tabletop.pieces.shapes import Drawing

_COLORS: Final = ("#f2c14e", "#5fb4f0", "#f0806a", "#7fd68f", "#c79af0", "#e9e4d8")
_MOST_POINTS: Final = 4


class _Change(NamedTuple):
    """What one turn did to one seat's counter."""

    # Indexes into the chart's steps, and into the events.
    step: int
    event: int
    seat: int
    amount: int


class CardStory:
    def __init__(
        self, history: History[Sight], seating: Seating, drawing: Callable[[str], Drawing | None]
    ) -> None:
        """`drawing` finds a card's art by its id."""
        self._history, self._seating, self._drawing = history, seating, drawing
        self._names = [seating.name(seat) for seat in range(history.view.seats)]
        self._starts = [place for place, event in enumerate(history.events) if event.kind == "turn"]
        # As each turn began, and at the end.
        self._views = [*map(history.view_after, self._starts), history.view]
        changed = [name for name in history.view.counters if len({*self._rows(name)}) > 1]
        # The one that decided the game comes first.
        self._counters = sorted(changed, key=lambda name: name not in history.outcome.ending)

    def _rows(self, counter: str) -> list[tuple[int, ...]]:
        return [view.counters.get(counter, (0,) * view.seats) for view in self._views]

    def margin(self) -> str:
        """A sentence on a game that `CardRules.leader` decided."""
        outcome, counters = self._history.outcome, self._history.view.counters
        if outcome.ending == "all level":
            level = [f"{row[0]} {name}" for name, row in counters.items() if len(set(row)) == 1]
            return f"Everybody finished level, with {listed(level)}." if level else ""
        counter = outcome.ending.removeprefix("ahead on ")
        if counter == outcome.ending or counter not in counters or not outcome.winners:
            return ""
        row, winners = counters[counter], listed(self._names[seat] for seat in outcome.winners)
        best = row[outcome.winners[0]]
        behind = [seat for seat in range(len(row)) if seat not in outcome.winners]
        if not behind:
            return f"{winners} finished with {best} {counter}."
        return f"{winners} finished ahead on {counter}, with {best} against {self._totals(row, behind)}."

    def _totals(self, row: Sequence[int], seats: Sequence[int]) -> str:
        return listed(f"{row[seat]} for {self._names[seat]}" for seat in seats)

    def told(self) -> tuple[tuple[TurningPoint, ...], tuple[Exhibit, ...]]:
        """The turning points, and a chart for each counter."""
        if not self._counters:
            return (), ()
        counter = self._counters[0]
        changes = list(self._changes(counter))
        leads = self._leads(counter, changes)
        biggest = sorted(changes, key=lambda change: -abs(change.amount))
        wanted = dict.fromkeys([*list(leads)[-1:], *biggest[:1], *reversed(leads), *biggest])
        chosen = sorted(list(wanted)[:_MOST_POINTS], key=lambda change: change.event)
        points = tuple(self._point(counter, change, leads.get(change)) for change in chosen)
        # Where all is scored at once, the table says more than a flat line does.
        if len({change.step for change in changes}) < 2:
            return points, ()
        pins = [charts.Pin(str(number), each.step, each.seat) for number, each in enumerate(chosen, 1)]
        # The player starts at the last.
        return points, (*(self._chart(name, ()) for name in self._counters[1:]), self._chart(counter, pins))

    def _changes(self, counter: str) -> Iterator[_Change]:
        events = self._history.events
        for step, (start, stop) in enumerate(
            zip(self._starts, [*self._starts[1:], len(events)], strict=True)
        ):
            by_seat: dict[int, _Change] = {}
            for place, event in enumerate(events[start:stop], start):
                if event.kind == "counted" and event.data["counter"] == counter:
                    earlier = by_seat[event.seat].amount if event.seat in by_seat else 0
                    by_seat[event.seat] = _Change(step + 1, place, event.seat, earlier + event.data["amount"])
            yield from (change for change in by_seat.values() if change.amount)

    def _leads(self, counter: str, changes: Sequence[_Change]) -> dict[_Change, int]:
        """By each change that put somebody else alone in front, that seat."""
        rows, winners = self._rows(counter), self._history.outcome.winners
        # Only the result says whether more is better, or less.
        ways = [best for best in (max, min) if winners and rows[-1][winners[0]] == best(rows[-1])]
        if len(ways) != 1:
            return {}
        best, leader, leads = ways[0], None, {}
        for step, together in groupby(changes, lambda change: change.step):
            row = rows[step]
            if row.count(best(row)) == 1 and row.index(best(row)) != leader:
                leader, by_seat = row.index(best(row)), {change.seat: change for change in together}
                leads[by_seat.get(leader) or by_seat.popitem()[1]] = leader
        return leads

    def _picture(self, change: _Change) -> Drawing | None:
        """The art of the last card that the seat showed in that turn."""
        events = reversed(self._history.events[self._starts[change.step - 1] : change.event])
        own = (event for event in events if event.kind == "moved" and event.data["owner"] == change.seat)
        drawings = (self._drawing(face) for event in own for face in event.data["faces"] if face)
        return next(filter(None, drawings), None)

    def _point(self, counter: str, change: _Change, leader: int | None) -> TurningPoint:
        seating, row = self._seating, self._rows(counter)[change.step]
        now, others = row[change.seat], [seat for seat in range(len(row)) if seat != change.seat]
        if leader is None:
            title = (
                f"{seating.does(change.seat, 'gain' if change.amount > 0 else 'lose')} {abs(change.amount)}"
            )
        else:
            title = seating.does(leader, "take the lead")
        against = f", against {self._totals(row, others)}" if 0 < len(others) < 3 else ""
        text = f"{seating.whose(change.seat)} {counter} went from {now - change.amount} to {now}{against}."
        when = f"Turn {self._views[change.step - 1].turn}"
        return TurningPoint(change.event, title, text, when, self._picture(change))

    def _chart(self, counter: str, pins: Sequence[charts.Pin]) -> Exhibit:
        rows, first = self._rows(counter), self._views[0].turn - 1
        steps = [str(turn or "Start") for turn in range(first, first + len(rows))]
        lines = [
            charts.Series(self._seating.name(seat, 80), values, _COLORS[seat % len(_COLORS)])
            for seat, values in enumerate(zip(*rows, strict=True))
        ]
        title = counter.capitalize()
        return Exhibit(title, charts.timeline(steps, lines, pins, across="After each turn", up=title))
