"""The game's events in order, as one viewer is told them."""

from bisect import bisect_left, insort
from collections import deque
from itertools import islice
from operator import attrgetter
from typing import Any, Final, NamedTuple

import attrs

from tabletop.bots import PLAYERS
from tabletop.controller.chronicle import Chronicle
from tabletop.controller.screen import Frame, Log
from tabletop.controller.speech import sentence
from tabletop.engine.interventions import BOOKMARK, INTERVENED, NOTE
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC
from tabletop.engine.segment import Moment
from tabletop.pieces.drama import BigMoment
from tabletop.pieces.phrases import listed
from tabletop.pieces.table import Narration
from tabletop.storage import SavedGame

_PLAYTESTER: Final = "#c58bff"
_GLYPHS: Final = {NOTE: "pin", BOOKMARK: "bookmark"}
# When a log grows past twice this, it lets go of all but these lines. The rest are told again on request.
_LINES_AT_HAND = 2000
# Events that are yet to be told are fetched this many at a time.
_BATCH: Final = 100
# For a name under a card that is held up, which may be near the table's edge.
_CAPTION_ROOM: Final = 90


class Line(NamedTuple):
    # The event's place in the whole story. It counts other seats' private events, so players never get it.
    place: int
    narration: Narration


def _place(line: Line) -> int:
    return line.place


def viewer_label(game: SavedGame, viewer: int) -> str:
    names = {PUBLIC: "As an onlooker", OMNISCIENT: "Everything shown"}
    return names.get(viewer) or f"As {game.seating.label(viewer)}"


@attrs.define
class _Lines:
    # The places that they cover.
    start: int
    stop: int
    lines: list[Line] = attrs.Factory(list)


class Story:
    def __init__(self, game: SavedGame, viewer: int, chronicle: Chronicle) -> None:
        self._chronicle = chronicle
        self._game, self._setup, self._match, self._viewer = game, game.setup, game.match, viewer
        self._rules = {
            kind.strip(): heading
            for heading, kinds in game.setup.look.sections.items()
            for kind in kinds.split(",")
        }
        # How many events have been played back, and from which place on the log shows them as news.
        self.told = self.news_from = chronicle.length
        self._untold: deque[tuple[int, Moment[Any]]] = deque()
        self._at_hand: _Lines | None = None
        # The people's names, as the lines at hand have them.
        self._names = game.names

    def tell_next(self) -> Moment[Any] | None:
        """The next event, if the game has had more than are told."""
        if not self._untold and self.told < self._chronicle.length:
            self._untold += islice(self._chronicle.between(self.told, self._chronicle.length), _BATCH)
        if not self._untold:
            return None
        place, moment = self._untold.popleft()
        self.told = place + 1
        return moment

    def is_secret(self, moment: Moment[Any]) -> bool:
        return moment.event.kind != INTERVENED and moment.event.seen_by(self._viewer) is None

    def is_behind_by(self, events: int) -> bool:
        """It counts none that is secret, or its answer could tell how many of those there were."""
        untold = self._chronicle.between(self.told, self._chronicle.length)
        open_to_view = (moment for _, moment in untold if not self.is_secret(moment))
        return next(islice(open_to_view, events - 1, None), None) is not None

    def jump_to(self, told: int) -> None:
        self.told = told
        self._untold.clear()

    def open_with_big_moment(self) -> None:
        """Go back over the last big moment of the set-up, such as the first encounter or the first turn."""
        set_up = self._chronicle.between(max(0, self.told - _BATCH), self.told)
        staged = [
            (place, big) for place, moment in set_up if self.narrate(moment) and (big := self._big(moment))
        ]
        if places := [place for place, big in staged if not big.is_banner] or [place for place, _ in staged]:
            self.jump_to(places[-1])

    def retell(self, same: int, told: int, *, discreet: bool = False) -> None:
        """Go on from a place in a history of which only the first events are the same.

        If it is `discreet` and no line has changed, the same lines stay news.
        """
        before = self.log() if discreet else None
        self.jump_to(told)
        self.news_from, kept = told, self._at_hand
        if kept and kept.start < same:
            kept.stop = min(kept.stop, same)
            del kept.lines[bisect_left(kept.lines, same, key=_place) :]
        else:
            self._at_hand = None
        if before and before.lines == self.log().lines:
            self.news_from = (*map(_place, self.lines()), told)[before.news_from]

    def narrate(self, moment: Moment[Any]) -> Narration | None:
        if moment.event.kind == INTERVENED:
            data = moment.event.data
            return Narration(data["title"], data["text"], _GLYPHS.get(data["verb"], "flask"), _PLAYTESTER)
        event = moment.event.seen_by(self._viewer)
        told = event and self._game.look.narrate(event, self._setup.rules.view(moment.state, self._viewer))
        return told and attrs.evolve(told, rule=told.rule or self._rules.get(moment.event.kind, ""))

    def frame(self, moment: Moment[Any], *, staged: bool) -> Frame | None:
        """Only a frame that is `staged` may have a big moment."""
        narration, setup, seat = self.narrate(moment), self._setup, moment.event.seat
        if narration is None:
            return None
        frame = Frame(attrs.evolve(narration, spotlight=None), moment=self._big(moment) if staged else None)
        if narration.spotlight is None or seat == self._viewer:
            return frame
        held_up = attrs.evolve(narration, spotlight=setup.gallery.scanned(narration.spotlight))
        return attrs.evolve(
            frame, narration=held_up, caption=f"Played by {self._game.seating.name(seat, _CAPTION_ROOM)}"
        )

    def _big(self, moment: Moment[Any]) -> BigMoment | None:
        setup, event = self._setup, moment.event.seen_by(self._viewer)
        if event is None or event.kind == INTERVENED:
            return None
        big = self._game.look.big_moment(event, setup.rules.view(moment.state, self._viewer))
        return big and attrs.evolve(
            big,
            color=big.color or setup.look.accent,
            pieces=tuple(map(setup.gallery.dress_piece, big.pieces)),
        )

    def lines(self) -> list[Line]:
        """In a very long game, only the latest ones. `reach_back` adds to them."""
        kept, archive = self._kept(), self._match.archive
        if kept.stop < self.told:
            self._add(kept.lines, kept.stop, self.told)
            kept.stop = self.told
            if len(kept.lines) > 2 * _LINES_AT_HAND and archive.chapters:
                kept.start = max(kept.start, min(kept.lines[-_LINES_AT_HAND].place, archive.end.place))
                del kept.lines[: bisect_left(kept.lines, kept.start, key=_place)]
        return kept.lines[:]

    def log(self, lines: list[Line] | None = None) -> Log:
        """The lines at hand, or only some of them, as a screen has them."""
        lines = self.lines() if lines is None else lines
        return Log(
            tuple(map(attrgetter("narration"), lines)),
            bisect_left(lines, self.news_from, key=_place),
            self.has_earlier,
            bool(self._match.archive.start.segment),
            tuple(map(_place, lines)) if self._game.manners.playtest else (),
        )

    def all_lines(self) -> list[Line]:
        """Raises InputError if a chapter is damaged."""
        lines: list[Line] = []
        self._add(lines, 0, self.told)
        return lines

    def text(self) -> str:
        """The whole log, as plain text."""
        game, folder, variant = self._game, self._setup.folder, self._setup.content.variant
        text = [folder.title + (f" (variant: {variant})" if variant else "")]
        text += [
            f"{seat.name}: {listed(game.names_in(number), PLAYERS[game.players[number]])}"
            for number, seat in enumerate(folder.seats)
        ]
        text.append(f"View: {viewer_label(game, self._viewer)}")
        if self._match.archive.start.segment:
            text.append("Older moves were dropped, to keep the game small enough to save.")
        for _, told in self.all_lines():
            text += ["", sentence(told)] if told.heading else [f"  {sentence(told)}"]
        return "\n".join(text) + "\n"

    @property
    def has_earlier(self) -> bool:
        return self._kept().start > self._match.archive.start.place

    def reach_back(self) -> None:
        """Add a chapter to the front of the lines at hand. Raises InputError if it is damaged."""
        kept = self._kept()
        chapters = self._match.archive.since_place(kept.start - 1)
        start = chapters[0].start.place if chapters else self._match.archive.end.place
        # A note that was pinned here, but written later, may be among the lines already.
        lines = kept.lines[:]
        self._add(lines, start, kept.start)
        kept.start, kept.lines = start, lines

    def _kept(self) -> _Lines:
        if self._names != (names := self._game.names):
            self._names, self._at_hand = names, None
        start = min(self._match.archive.end.place, self.told)
        # Lines that have fallen far behind start again, rather than read the archive to catch up.
        if self._at_hand is None or self._at_hand.stop < start - _LINES_AT_HAND:
            self._at_hand = _Lines(start, start)
        return self._at_hand

    def _add(self, lines: list[Line], start: int, stop: int) -> None:
        for place, moment in self._chronicle.between(start, stop):
            narration = self.narrate(moment)
            if narration and narration.title:
                event = moment.event
                pinned = event.data.get("pinned", place) if event.kind == INTERVENED else place
                insort(lines, Line(max(0, min(pinned, place)), narration), key=_place)
