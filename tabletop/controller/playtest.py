"""What a playtester can do to the game in a session. A refusal is an IllegalAnswer, and changes nothing."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from operator import eq
from typing import Any, Final

from tabletop.controller.session import Session
from tabletop.engine import interventions
from tabletop.engine.changes import Answered
from tabletop.engine.decisions import IllegalAnswer, Key, Refusal
from tabletop.engine.levers import Levers
from tabletop.engine.match import UPSETS_THE_PAST, Match
from tabletop.engine.segment import Segment

LONGEST_NOTE: Final = 500
BEFORE_JUMP: Final = "Before the last jump"


def _in_common(ours: Iterable[Answered], theirs: Iterable[Answered]) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, ours, theirs)))


class Playtest:
    def __init__(self, session: Session) -> None:
        self._session, self._match = session, session.match
        # As it was before the last jump, so that coming back does not mean playing it all again.
        self._left: Match[Any] | None = None

    @property
    def levers(self) -> Levers:
        return self._match.rules.levers(self._match.state.copy()) if self._match.decision else Levers()

    def put(self, place: str, card: str) -> None:
        events = [moment.event for moment in self._match.segments[-1].moments]
        # An earlier draw in this action must not come out as another card.
        self._intervene(
            interventions.PUT,
            (place, card),
            lambda after: [moment.event for moment in after.moments[: len(events)]] == events,
        )

    def set(self, key: str, value: int) -> None:
        gauge = self.levers.gauges[key]
        if not gauge.least <= value <= gauge.most:
            raise IllegalAnswer(Refusal("{} goes from {} to {}.", (gauge.label, gauge.least, gauge.most)))

        def reached(after: Segment[Any]) -> bool:
            now = self._match.rules.levers(after.end.state).gauges.get(key)
            return after.decision is None or (now is not None and now.value == value)

        if value != gauge.value:
            self._intervene(interventions.ADD, (key, value - gauge.value, value), reached)

    def coming(self, stream: str) -> list[int]:
        """The places of the faces that are forced for this die's next rolls."""
        counts, faces = dict(self._match.segments[-1].end.counts), list[int]()
        while (
            face := counts.get(interventions.forced_roll(stream, counts.get(stream, 0) + len(faces)))
        ) is not None:
            faces.append(face)
        return faces

    def force(self, stream: str, face: int) -> None:
        """The next roll of this die that is not forced already."""
        rolled = dict(self._match.segments[-1].end.counts).get(stream, 0)
        self._intervene(interventions.FORCE, (stream, rolled + len(self.coming(stream)), face))

    def note(self, place: int, text: str) -> None:
        """Pin words to the move at this place in the story."""
        self._intervene(interventions.NOTE, (place, text[:LONGEST_NOTE]))

    def bookmark(self, name: str) -> None:
        # If the history is damaged, this fails before the log says that there is a bookmark.
        self._match.answers()
        self._intervene(interventions.BOOKMARK, name[:LONGEST_NOTE])
        self._session.game.bookmarks[name[:LONGEST_NOTE]] = tuple(self._match.answers().values())
        self._session.notes_unsaved = True

    def go_to(self, name: str) -> None:
        """The position that is left gets a bookmark too, so a jump loses nothing."""
        match, bookmarks = self._match, self._session.game.bookmarks
        wanted, left = bookmarks[name], match.copy()
        usable = self._left and self._left.archive.start == match.archive.start
        routes = [(each, each.answers()) for each in (left, self._left if usable else None) if each]
        nearest, made = max(routes, key=lambda route: _in_common(wanted, route[1].values()))
        # On a copy, so that a jump which is cut short leaves the game and its autosave as they were.
        target, same = nearest.copy(), _in_common(wanted, made.values())
        try:
            target.rewind([*made, target.point][same])
            for answer in wanted[same:]:
                target.apply(answer)
        except IllegalAnswer:
            fits = False
        else:
            fits = True
        self._left, bookmarks[BEFORE_JUMP] = left, tuple(routes[0][1].values())
        match.become(target)
        self._settle()
        if not fits:
            raise IllegalAnswer(Refusal("The content has changed, and the moves fit only this far."))

    def _intervene(self, verb: str, key: Key, sound: Callable[[Segment[Any]], bool] = bool) -> None:
        if not sound(self._match.with_intervention(verb, key)):
            raise IllegalAnswer(UPSETS_THE_PAST)
        self._match.intervene(verb, key)
        self._settle()

    def _settle(self) -> None:
        self._session.rewinder.forget()
        self._session.start_afresh()
