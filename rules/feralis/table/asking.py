"""One decision, as its prompt is being put together."""

from tabletop.api import (
    Barred,
    Click,
    Decision,
    Drag,
    Move,
    Offers,
    Seating,
)

from ..content import Content
from ..view import View
from . import words


class Asking(Offers):
    def __init__(self, content: Content, view: View, decision: Decision, seating: Seating) -> None:
        super().__init__(decision)
        self.content = content
        self.view = view
        self.seating = seating
        self.seat = decision.seat
        self.own = view.sides[decision.seat]

    def name(self, handle: object) -> str:
        assert isinstance(handle, int)
        return words.name_by_handle(self.content, self.view, handle)

    def open(self, piece: str, onto: str, key: object, hint: str = "") -> None:
        """Start a play by a drag, or say why not."""
        for option in self.decision.options:
            if option == key:
                self.moves.append(Move(Drag(piece, onto), option, hint, opens_play=True))
        for option, refusal in self.decision.refusals.items():
            if option == key:
                self.barred.append(Barred(Click(piece), refusal))
