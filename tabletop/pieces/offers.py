"""Building a prompt's gestures from a decision's options and refusals."""

from collections.abc import Callable, Sequence
from typing import Any

import attrs

from tabletop.engine.decisions import DONE, NO, YES, Decision, Key
from tabletop.pieces.gestures import Barred, Button, Click, Drag, Forfeit, Move, Prompt
from tabletop.pieces.table import Detail

# From an option to the id or tag of its piece.
Namer = Callable[[Any], str]


class Offers:
    """One decision, as its prompt is being put together."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        self.moves: list[Move] = []
        self.barred: list[Barred] = []

    @property
    def choices(self) -> list[Key]:
        return [key for key in self.decision.options if key != DONE]

    def number(self, place: int = 0) -> int:
        """A number that the decision is about."""
        value = self.decision.about[place]
        assert isinstance(value, int)
        return value

    def pick(
        self,
        *namers: Namer,
        onto: str | Namer = "",
        hint: Callable[[Any], str] | None = None,
        forecast: Callable[[Any], Detail] | None = None,
        target: bool = False,
    ) -> None:
        """Choose an option by clicking any of its pieces, or by dragging the first of them."""
        for key in self.choices:
            for place, namer in enumerate(namers):
                outcome = hint(key) if hint and not place else ""
                detail = forecast(key) if forecast else None
                self.moves.append(Move(Click(namer(key), target), key, outcome, forecast=detail))
            if onto:
                self.moves.append(
                    Move(Drag(namers[0](key), onto if isinstance(onto, str) else onto(key)), key)
                )
        self.barred += [
            Barred(Click(namer(key), target), refusal)
            for key, refusal in self.decision.refusals.items()
            if key != DONE
            for namer in namers
        ]

    def button(
        self,
        key: Key,
        label: str,
        glyph: str | None = None,
        *,
        primary: bool = False,
        more: Sequence[Key] = (),
        id: str = "",
    ) -> None:
        """A button for an option, if it is one."""
        if key in self.decision.options:
            self.moves.append(Move(Button(label, glyph, primary, id=id), key, more=tuple(more)))

    def done(self, label: str = "Done") -> None:
        self.button(DONE, label, "check", primary=True)

    def yes_or_no(self, yes: str, no: str, glyph: str) -> None:
        self.button(NO, no)
        self.button(YES, yes, glyph, primary=True)

    def warn(self, key: Key, kind: str, text: str, *, once_a_game: bool = False) -> None:
        """Say what an answer forfeits, on every gesture that gives it so far. With no text, nothing is."""
        for place, move in enumerate(self.moves if text else ()):
            if move.key == key and move.page is None and not move.takes_back:
                self.moves[place] = attrs.evolve(
                    move, forfeits=(*move.forfeits, Forfeit(kind, text, once_a_game))
                )

    def prompt(
        self, text: str, help: str = "", *, phone_text: str | None = None, phone_help: str | None = None
    ) -> Prompt:
        # One gesture can stand for several answers. It is refused only if they all are.
        offered = {move.gesture for move in self.moves}
        barred = tuple(each for each in self.barred if each.gesture not in offered)
        return Prompt(text, help, tuple(self.moves), barred, phone_text=phone_text, phone_help=phone_help)
