"""Undo and redo."""

from collections.abc import Collection
from typing import Any, NamedTuple

from tabletop.bots import HUMAN
from tabletop.catalog.chairs import Chair
from tabletop.engine.changes import Change, Choice, MatchPoint
from tabletop.engine.decisions import PASS, IllegalAnswer
from tabletop.engine.match import DROPPED, Match
from tabletop.engine.tape import ROLL
from tabletop.storage import SavedGame

_FAIR = "In fair play, undo cannot go back past"


class _Undone(NamedTuple):
    changes: list[Change]
    asked_by: frozenset[Chair]
    agreed_by: frozenset[Chair]


class Undo:
    def __init__(self, game: SavedGame) -> None:
        self._game = game
        self._match: Match[Any] = game.match
        # What each undo took away. The latest is last.
        self._undone: list[_Undone] = []
        # Decisions that were taken back with no rival's consent. The others have seen them all the same.
        self._withdrawn: list[Choice] = []

    def last_choice(self, seat: int | None, chairs: Collection[Chair] | None = None) -> Choice | None:
        """A person's last real choice, or with no seat given, anybody's. With `chairs`, only theirs."""
        # Between people every question counts, or undo would tell whether the other had any choice.
        several = len(self._game.people) > 1
        choices = (c for c in reversed(self._match.choices) if (c.real or several) and seat in (None, c.seat))
        return next((c for c in choices if chairs is None or not self._makers(c).isdisjoint(chairs)), None)

    def _makers(self, choice: Choice) -> set[Chair]:
        """Who may have made a choice. One that is the whole team's may be any of its people's."""
        game, rules = self._game, self._match.rules
        chairs = {chair for chair in game.chairs if chair.seat == choice.seat}
        if len(chairs) > 1 and (decision := (asked := self._match.segment_at(choice.point)).decision):
            _, segment = next(self._match.history(choice.point.segment))
            owners = rules.divide(rules.view(asked.end.state, choice.seat), decision).owners
            part = owners.get(segment.tape[choice.point.read].value)
            if own := {each for each in chairs if each.part == part and game.player_in(each) == HUMAN}:
                return own
        return chairs

    def concerned(self, choice: Choice | None) -> frozenset[Chair]:
        """Who has a say in undoing a choice: teammates who would lose a move, and rivals who would notice.

        To ask a rival about a move that they have seen nothing of would tell them of it.
        """
        match, chairs = self._match, self._game.chairs
        if choice is None or match.outcome or match.decision is None:
            return frozenset(chairs)
        later = match.choices_since(choice.point)
        losers = {chair for each in later if each.seat == choice.seat for chair in self._makers(each)}
        asked = {*(each.seat for each in later), *(match.decision.open_to or (match.decision.seat,))}
        events = [
            moment.event
            for number, segment in match.history(choice.point.segment)
            for moment in segment.moments
            if MatchPoint(number, moment.read) > choice.point
        ]
        rivals = {*self._game.people} - {choice.seat}
        seen = self._game.manners.open_hands or any(each.seen_by(seat) for each in events for seat in rivals)
        noticed = seen or not rivals.isdisjoint(asked)
        return frozenset(losers | {chair for chair in chairs if noticed and chair.seat in rivals})

    def why_not(self, choice: Choice | None, asked_by: Collection[int], *, waived: bool = False) -> str:
        """Why these seats cannot undo it, or nothing if they can. `waived` lifts the limits of fair play."""
        match = self._match
        if match.outcome and not self._game.manners.casual:
            return "In fair play, a finished game stays finished. In Replay, you can play on from any point."
        if match.conceded_by is not None:
            anothers = match.conceded_by in self._game.people and match.conceded_by not in asked_by
            return "Only the player who conceded can take that back." if anothers else ""
        if choice is None:
            return str(DROPPED) if match.archive.start.segment else "There is nothing to undo."
        return "" if waived or self._game.manners.casual else self._obstacle(choice)

    def may_return(self, point: MatchPoint, seat: int) -> bool:
        """Whether the manners let a person go back to one of their answers."""
        return self._game.forgiving or not self._obstacle(Choice(point, seat, True))

    def _obstacle(self, choice: Choice) -> str:
        match = self._match
        for later in (*match.choices_since(choice.point), *self._withdrawn):
            if later.point > choice.point and later.seat != choice.seat:
                return f"{_FAIR} a decision by {self._game.seating.name(later.seat)}."
        segments = list(match.history(choice.point.segment))
        since = [
            (point, entry)
            for number, segment in segments
            for read, entry in enumerate(segment.tape)
            if (point := MatchPoint(number, read)) > choice.point
        ]
        if any(entry.seat == ROLL for _, entry in since):
            return f"{_FAIR} a roll of the dice."
        revealed = any(
            s.sealed >= 0 and MatchPoint(number, s.sealed) > choice.point for number, s in segments
        )
        others = (
            point
            for point, entry in since
            if entry.seat >= 0 and entry.seat != choice.seat and entry.value != PASS
        )
        if revealed or any(map(self._was_private, others)):
            return f"{_FAIR} the moment when something hidden was revealed."
        return ""

    def _was_private(self, point: MatchPoint) -> bool:
        decision = self._match.segment_at(point).decision
        return decision is None or decision.question.private

    def undo(
        self, choice: Choice | None, asked_by: Collection[Chair], agreed_by: Collection[Chair] = ()
    ) -> None:
        """Take back a concession, or else go back to the choice."""
        match = self._match
        point = choice.point if choice and match.conceded_by is None else match.point
        changes = match.changes_since(point)
        if not any(choice and chair.seat != choice.seat for chair in agreed_by):
            self._withdrawn += match.choices_since(point)
        match.rewind(point)
        self._undone.append(_Undone(changes, frozenset(asked_by), frozenset(agreed_by)))

    def can_redo(self, asked_by: Collection[Chair]) -> bool:
        return bool(self._undone) and not self._undone[-1].asked_by.isdisjoint(asked_by)

    @property
    def agreed(self) -> frozenset[Chair]:
        """Those who had to agree to the latest undo."""
        return self._undone[-1].agreed_by

    def redo(self) -> None:
        try:
            for change in self._undone.pop().changes:
                self._match.apply(change)
        except IllegalAnswer:
            # The moves were made under other rules, and fit only so far.
            self.forget()

    def forget(self) -> None:
        self._undone.clear()
