"""The record page's plates of wins and best scores."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.pieces.colors import CURRENT, INK, MUTED, TEXT, lighter
from tabletop.pieces.shapes import Box, Disc, Glyph, Group, Shape, Text
from tabletop.storage.record import standings, words
from tabletop.storage.record.entries import RecordEntry
from tabletop.storage.record.standings import Groups, Played, WinCount, grouped, tally
from tabletop.ui.common.guarding import guarded
from tabletop.ui.record import marks

_PAD: Final = 18
_TOP: Final = 46
_ROW: Final = 29
_WIDTH_FOR_BARS: Final = 400
# The list of games has the rest.
_MOST_ROWS: Final = 60
_MOST_RANKINGS: Final = 12


class Count(NamedTuple):
    label: str
    tally: WinCount
    # It is a part of the row above.
    inner: bool = False


class Rank(NamedTuple):
    place: int
    played: Played


class Listing(NamedTuple):
    heading: str
    glyph: str
    rows: Sequence[Count | Rank]


def _counts(groups: Groups, within: Callable[[Played], str] | None = None) -> list[Count]:
    rows = []
    for name, played in groups.items():
        rows.append(Count(name, tally(played)))
        parts = grouped(played, within) if within else {}
        rows += [Count(part, tally(some), inner=True) for part, some in parts.items() if part != name]
    return rows[:_MOST_ROWS]


def _title_of(played: Played) -> str:
    return played.entry.title


def listings_for(entries: Sequence[RecordEntry], *, one_game: bool) -> list[Listing]:
    yours, shared = standings.yours(entries), standings.between_people(entries)
    rivalled = [each for each in yours if len(each.entry.sides) > 1]
    if one_game:
        people = grouped(shared, standings.person_of)
        alone = [each for each in yours if len(each.entry.sides) == 1]
        rankings = list(standings.best_scores(entries).items())[:_MOST_RANKINGS]
        listings = [
            *(
                Listing(f"Best scores  ·  {name}", "star", [Rank(*each) for each in enumerate(best, 1)])
                for name, best in rankings
            ),
            Listing("By side", "flag", _counts(grouped(rivalled, standings.side_of), standings.opponent_of)),
            Listing("By opponent", "robot", _counts(grouped(rivalled, standings.opponent_of))),
            Listing("Wins", "flag", _counts(grouped(alone, standings.conditions_of))),
            Listing("With friends", "account-group", _counts(people, standings.side_of)),
        ]
    else:
        opponents = grouped(rivalled, lambda played: standings.computer(played.entry.sides))
        named = grouped((each for each in shared if each.side.person), standings.person_of)
        listings = [
            Listing("By game", "cards-playing", _counts(grouped(yours, _title_of))),
            Listing("By opponent", "robot", _counts(opponents)),
            Listing("With friends", "account-group", _counts(named, _title_of)),
        ]
    return [listing for listing in listings if listing.rows]


def _about(played: Played) -> str:
    entry = played.entry
    who = standings.person_of(played) if len(entry.people) > 1 else ""
    return ", ".join(filter(None, (who, played.result.capitalize(), standings.computer(entry.sides))))


def _said(row: Count | Rank) -> str:
    if isinstance(row, Count):
        return f"{row.label}: {marks.won_and_lost(*row.tally)}"
    return f"{row.place}: {row.played.side.score:,}, {_about(row.played)}, {words.day(row.played.entry)}"


def _count(row: Count, y: float, w: float) -> Iterator[Shape]:
    size, color, weight, indent = (13, MUTED, 500, 16) if row.inner else (15, TEXT, 700, 0)
    # On a narrow plate, the bar gives way to the words.
    left, length = (w * 0.43, w * 0.22) if w >= _WIDTH_FOR_BARS else (w * 0.56, 0)
    thick = 6 if row.inner else 10
    yield Text(row.label, _PAD + indent, y, left - _PAD - indent - 8, _ROW, size, color, weight, align="left")
    parts, x, top = [], left, y + (_ROW - thick) / 2
    for result, count in zip(("won", "lost", "drawn"), row.tally, strict=True):
        share = length * count / row.tally.games
        parts.append(Box(x, top, share, thick, fill=lighter(marks.COLORS[result], 0.12)))
        x += share
    if length:
        yield Group(tuple(parts), clip=Box(left, top, length, thick, thick / 2))
    right = left + length + 4
    yield Text(marks.won_and_lost(*row.tally), right, y, w - _PAD - right, _ROW, 13, color, align="right")


def _rank(row: Rank, y: float, w: float) -> Iterator[Shape]:
    first = row.place == 1
    yield Disc(_PAD + 11, y + _ROW / 2, 11, fill=CURRENT if first else "#3a3f47")
    yield Text(str(row.place), _PAD, y, 22, _ROW, 12, INK if first else TEXT, 700)
    score = f"{row.played.side.score:,}"
    yield Text(score, _PAD + 34, y, 80, _ROW, 19, CURRENT if first else TEXT, 600, "heading", "left")
    yield Text(_about(row.played), _PAD + 120, y, w - 2 * _PAD - 220, _ROW, 13, align="left")
    yield Text(words.day(row.played.entry), w - _PAD - 96, y, 96, _ROW, 13, MUTED, align="right")


@guarded
class ListingPlate(QWidget):
    def __init__(self, listing: Listing, zoom: float) -> None:
        super().__init__()
        self.listing, self._zoom = listing, zoom
        self.setFixedHeight(round((_TOP + len(listing.rows) * _ROW + 12) * zoom))
        self.setAccessibleName(f"{listing.heading}. {'. '.join(map(_said, listing.rows))}")

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h = self.width() / self._zoom, self.height() / self._zoom
        shapes: list[Shape] = [
            marks.plate(w, h),
            Glyph(self.listing.glyph, _PAD + 10, 25, 19, fill=CURRENT),
            Text(self.listing.heading, _PAD + 30, 8, w - 2 * _PAD - 30, 32, 18, TEXT, 600, "heading", "left"),
        ]
        for place, row in enumerate(self.listing.rows):
            y = _TOP + place * _ROW
            shapes += _count(row, y, w) if isinstance(row, Count) else _rank(row, y, w)
        with QPainter(self) as painter:
            marks.draw(painter, shapes, self._zoom)
