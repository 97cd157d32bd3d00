"""Asking the people at other devices before something is done that concerns them, such as an undo."""

from collections.abc import Callable, Collection
from typing import Final

import attrs

from tabletop.catalog.chairs import Chair
from tabletop.controller import naming
from tabletop.pieces.phrases import listed
from tabletop.pieces.seating import in_line, third_person
from tabletop.storage import SavedGame

UNDO: Final = "undo"
REDO: Final = "redo"
CONCEDE: Final = "concede"
_WISHES: Final = {
    UNDO: "undo their last move, and all that has followed it",
    REDO: "redo what was undone",
    CONCEDE: "concede the game",
}


@attrs.define
class Request:
    verb: str
    by: frozenset[Chair]
    # Those who have yet to agree.
    waiting: frozenset[Chair]
    # Does it, and returns the reason if it cannot be done after all.
    grant: Callable[[], str]


class Requests:
    """One at a time. It goes by chairs, so it outlasts any connection."""

    def __init__(self, game: SavedGame) -> None:
        self._game = game
        self.pending: Request | None = None
        # For an asker who has yet to be told.
        self._answers: dict[Chair, str] = {}

    @property
    def standing(self) -> object:
        """It changes whenever any screen has something else to say of a request."""
        return self.pending and (self.pending.verb, self.pending.by, self.pending.waiting)

    @property
    def holds_play(self) -> bool:
        """Whether a move would end the request. One to concede stands, or it would betray a rival's move."""
        return self.pending is not None and self.pending.verb != CONCEDE

    def make(self, request: Request) -> str:
        """It is granted at once if there is nobody to ask. Returns anything that the asker is to be told."""
        if self.pending and self.pending.by == request.by:
            return "You have asked already. Wait for an answer, or withdraw your request."
        if self.pending and self.pending.waiting & request.by:
            return "Answer the other request first."
        if not request.waiting:
            return request.grant()
        self.lapse()
        self.pending = request
        return ""

    def agree(self, chairs: Collection[Chair]) -> None:
        if request := self.pending:
            request.waiting = request.waiting.difference(chairs)
            if not request.waiting:
                self.pending = None
                self._tell(request, request.grant() or f"Your request to {request.verb} was agreed to.")

    def lapse(self) -> None:
        """A refusal and a new move are told alike, since the move may be a secret."""
        request, self.pending = self.pending, None
        if request:
            self._tell(request, f"Your request to {request.verb} was not agreed to. Play goes on.")

    def withdraw(self, chairs: Collection[Chair]) -> None:
        if self.pending and not self.pending.by.isdisjoint(chairs):
            self.pending = None

    def _tell(self, request: Request, words: str) -> None:
        self._answers = dict.fromkeys(request.by, words)

    def take_answer(self, chairs: Collection[Chair]) -> str:
        answers = [self._answers.pop(chair) for chair in chairs if chair in self._answers]
        return answers[0] if answers else ""

    def question_for(self, chairs: Collection[Chair]) -> str:
        request = self.pending
        if request is None or request.waiting.isdisjoint(chairs):
            return ""
        return f"{self._asks(request, {chair.seat for chair in chairs})} to {_WISHES[request.verb]}."

    def _asks(self, request: Request, listeners: set[int]) -> str:
        game, seat = self._game, min(chair.seat for chair in request.by)
        # A rival hears it from the whole seat, and so does not learn which of its parts has moved.
        if listeners != {seat}:
            return naming.does(game, seat, "ask")
        names = self._names(request.by)
        return f"{listed(names)} {'ask' if len(names) > 1 else third_person('ask')}"

    def _names(self, chairs: Collection[Chair]) -> list[str]:
        game = self._game
        named = (in_line(game.name_in(each)) or each.name for each in game.chairs if each in chairs)
        return [*dict.fromkeys(named)]

    def note_for(self, chairs: Collection[Chair]) -> str:
        request = self.pending
        if request is None or request.by.isdisjoint(chairs):
            return ""
        # Which of a rival team have answered is their own affair.
        own = {chair.seat for chair in chairs}
        rivals = sorted({chair.seat for chair in request.waiting} - own)
        friends = self._names([chair for chair in request.waiting if chair.seat in own])
        awaited = listed([*friends, *(naming.called(self._game, seat) for seat in rivals)])
        return f"You have asked to {request.verb}, and are waiting for {awaited} to agree."
