"""Undo and redo."""

from collections.abc import Collection
from typing import Any

from tabletop.engine.changes import Change, Choice, MatchPoint
from tabletop.engine.decisions import PASS, IllegalAnswer
from tabletop.engine.match import DROPPED, Match
from tabletop.engine.tape import ROLL
from tabletop.storage import SavedGame

_FAIR = "In fair play, undo cannot go back past"


class Undo:
    def __init__(self, game: SavedGame) -> None:
        self._game = game
        self._match: Match[Any] = game.match
        # What each undo took away, and the people who asked for it. The latest is last.
        self._undone: list[tuple[list[Change], set[int]]] = []
        # Decisions that were taken back. The others have seen them all the same.
        self._withdrawn: list[Choice] = []

    def last_choice(self, seat: int | None) -> Choice | None:
        """A person's last real choice, or with no seat given, anybody's."""
        choices = reversed(self._match.choices)
        # Between people every question counts, or undo would tell whether the other had any choice.
        several = len(self._game.people) > 1
        return next((c for c in choices if (c.real or several) and seat in (None, c.seat)), None)

    def why_not(self, seat: int | None, asked_by: Collection[int]) -> str:
        """Why this person cannot undo, or nothing if they can."""
        match, choice = self._match, self.last_choice(seat)
        if match.outcome and not self._game.manners.casual:
            return "In fair play, a finished game stays finished. In Replay, you can play on from any point."
        if match.conceded_by is not None:
            anothers = match.conceded_by in self._game.people and match.conceded_by not in asked_by
            return "Only the player who conceded can take that back." if anothers else ""
        if choice is None:
            return str(DROPPED) if match.archive.start.segment else "There is nothing to undo."
        return "" if self._game.manners.casual else self._obstacle(choice)

    def may_return(self, point: MatchPoint, seat: int) -> bool:
        """Whether the manners let a person go back to one of their answers."""
        return self._game.manners.casual or not self._obstacle(Choice(point, seat, True))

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

    def undo(self, seat: int | None, asked_by: Collection[int]) -> None:
        """Take back a concession, or else go back to the person's last real choice."""
        match, choice = self._match, self.last_choice(seat)
        point = choice.point if choice and match.conceded_by is None else match.point
        changes = match.changes_since(point)
        self._withdrawn += match.choices_since(point)
        match.rewind(point)
        self._undone.append((changes, set(asked_by)))

    def can_redo(self, asked_by: Collection[int]) -> bool:
        return bool(self._undone) and not self._undone[-1][1].isdisjoint(asked_by)

    def redo(self) -> None:
        try:
            for change in self._undone.pop()[0]:
                self._match.apply(change)
        except IllegalAnswer:
            # The moves were made under other rules, and fit only so far.
            self.forget()

    def forget(self) -> None:
        self._undone.clear()
