"""How the survivors' doings are told, and what befalls them."""

from typing import Final

from tabletop.api import Narration, listed
from tabletop.api import colors as c

from .telling import BLUE, GREEN, RED, Telling, sprung
from .tokens import FEAR

_DECKS: Final = {"search": "searches", "discover": "discovers", "treasure": "opens a box"}


class TeamTelling(Telling):
    # Their own doings

    def moved(self) -> Narration:
        return self._own(f"{self._name} goes to {self.data['room']}", glyph="shoe-print")

    def rested(self) -> Narration:
        return self._own(f"{self._name} rests", glyph="sleep", seconds=0.15)

    def drew_items(self) -> Narration:
        found = listed(self.content.items[face].name for face in self.data["items"])
        return self._own(f"{self._name} {_DECKS[self.data['deck']]}", f"Finds {found}.", "magnify", 0.5)

    def kept(self) -> Narration:
        return self._own(f"{self._name} takes the {self._item}", glyph="bag-personal", seconds=0.5)

    def dropped(self) -> Narration:
        return self._own(f"{self._name} discards the {self._item}", glyph="delete")

    def gave(self) -> Narration:
        return self._own(
            f"{self._name} gives {self.details.name(self.data['to'])} the {self._item}",
            glyph="swap-horizontal",
        )

    def used(self) -> Narration:
        return self._own(
            f"{self._name} uses the {self._item}", glyph=self.content.items[self.data["item"]].glyph
        )

    def repaired(self) -> Narration:
        return self._own(
            f"{self._name} works on the radio",
            f"Repairs done: {self.data['repair']} of {self.content.numbers.repairs}.",
            "cog",
            0.5,
        )

    def noise(self) -> Narration:
        return Narration(f"Noise in {self.data['room']}", "", "alert", c.CURRENT, seconds=0.4)

    def unblocked(self) -> Narration:
        return Narration(
            "A block is removed", f"From the door {self.data['door']}.", "hammer", BLUE, seconds=0.7
        )

    # What befalls them

    def fear(self) -> Narration:
        gained = self.data["gained"]
        return Narration(
            f"{self._name} gains {gained} fear",
            "",
            "ghost",
            FEAR,
            floaters=self._on_panel(f"+{gained} fear", FEAR),
            seconds=0.6,
        )

    def panic(self) -> Narration:
        floaters = self._on_rooms((self.data["room"],), "Scream", FEAR)
        return Narration(
            f"{self._name} panics",
            f"The scream comes from {self._room}.",
            "ghost",
            FEAR,
            floaters=floaters,
            seconds=1.1,
        )

    def located(self) -> Narration:
        floaters = self._on_rooms((self.data["room"],), self._name, FEAR)
        return Narration(
            f"{self._name} is given away",
            f"In {self._room}.",
            "shoe-print",
            FEAR,
            floaters=floaters,
            seconds=1.1,
        )

    def calmed(self) -> Narration:
        return self._own(f"{self._name} sheds all fear", glyph="ghost-off", seconds=0.5)

    def hurt(self) -> Narration:
        floaters = self._on_panel("Injured", RED)
        return Narration(f"{self._name} is injured", "", "heart-broken", RED, floaters=floaters, seconds=1)

    def healed(self) -> Narration:
        return Narration(
            f"{self._name} is healed",
            "",
            "heart-plus",
            GREEN,
            floaters=self._on_panel("Healed", GREEN),
            seconds=0.6,
        )

    def warded(self) -> Narration:
        return self._own(f"The {self._item} saves {self._name}", "It stops 1 damage.", "shield-star", 1)

    def died(self) -> Narration:
        return Narration(
            f"{self._name} dies", "", "skull", RED, floaters=self._on_panel("Dead", RED), seconds=1.5
        )

    def trap(self) -> Narration:
        trap = self.content.traps[self.data["trap"]]
        victim = self.details.name(self.event.secret) if self.event.secret else ""
        floaters = self._on_rooms((self.data["room"],), trap.name, RED)
        return Narration(
            f"{victim or 'Somebody'} springs a {trap.name}",
            f"In {self._room}. {sprung(trap, victim)}",
            trap.glyph,
            RED,
            floaters=floaters,
            seconds=1.3,
        )
