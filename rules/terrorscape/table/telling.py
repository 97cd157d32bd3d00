"""What the log's sentences are made with."""

from typing import Final

from tabletop.api import Event, Floater, Narration, listed

from ..content import KILLER, Power, Trap
from ..view import View
from ..words import filled
from . import chances, names
from .details import Details

ENDINGS: Final = {
    "death": "A survivor has died.",
    "time": "The discover deck ran out with no help coming.",
    "main_exit": "The survivors unlocked the main exit and escaped together.",
    "hidden_exit": "The survivors followed the Secret Map out of the hidden exit.",
    "rescue": "The survivors held out until help arrived.",
}
_OPENINGS: Final[dict[Power, str]] = {"terror": "gains {amount} fear", "first_blood": "takes {amount} damage"}
RED, BLUE, GREEN = "#ff6b5e", "#8fd0e8", "#7fd6a0"


def player(view: View, seat: int, details: Details) -> str:
    """The name of a side's person, unless that is the viewer. It only ever goes beside the side's own name,
    so that it is not taken for a survivor's.
    """
    own = (view.sees_killer, view.sees_team) == (seat == KILLER, seat != KILLER)
    return details.seating.name(seat, 170) if details.seating.is_named(seat) and not own else ""


def opening_blows(view: View) -> str:
    """What the killer's levels do to those who are found, before any dice are thrown."""
    told = [filled(view.powers[power], words) for power, words in _OPENINGS.items() if power in view.powers]
    return f"Anybody found {listed(told)} at once." if told else ""


def sprung(trap: Trap, victim: str) -> str:
    """What a trap does, with its victim's name if the viewer knows it."""
    text = filled(trap, trap.text)
    return text.replace("Its victim", victim) if victim else text


class Telling:
    """A subclass has a method for each kind of event that it tells, named after it."""

    def __init__(self, event: Event, view: View, details: Details) -> None:
        self.event, self.data, self.view, self.details = event, event.data, view, details
        self.content = details.content
        self.killer = self.content.killers[view.killer].name

    @property
    def _name(self) -> str:
        return self.details.name(self.data["who"])

    @property
    def _item(self) -> str:
        return self.content.items[self.data["item"]].name

    @property
    def _room(self) -> str:
        return self._place(self.data["room"])

    def _place(self, room: str) -> str:
        return self.details.place(self.view, room)

    def _own(self, title: str, text: str = "", glyph: str = "account", seconds: float = 0.3) -> Narration:
        return Narration(title, text, glyph, self.content.survivors[self.data["who"]].color, seconds=seconds)

    def _on_panel(self, text: str, color: str) -> tuple[Floater, ...]:
        return (Floater(names.portrait(self.data["who"]), text, color, stays=True),)

    def _on_rooms(self, rooms: tuple[str, ...], text: str, color: str) -> tuple[Floater, ...]:
        shown = () if chances.awaits_throw(self.view) else rooms
        return tuple(Floater(names.room(room), text, color, stays=True) for room in shown)
