"""How the course of the game is told. Each side's doings have a file of their own."""

from tabletop.api import Event, Floater, Narration, counted, listed
from tabletop.api import colors as c

from ..content import KILLER, SURVIVORS
from ..view import View
from . import names
from .details import Details
from .killer_narration import KillerTelling
from .team_narration import TeamTelling
from .telling import BLUE, ENDINGS, GREEN, RED, player


class _GameTelling(TeamTelling, KillerTelling):
    def team(self) -> Narration:
        return Narration(
            f"{self.details.names(self.data['who'])} must survive",
            f"{self.killer} is outside.",
            "account-group",
            BLUE,
        )

    def round(self) -> Narration:
        return self._turn(f"Round {self.data['number']}: the survivors", SURVIVORS, BLUE)

    def killer_turn(self) -> Narration:
        return self._turn(f"Round {self.view.round}: the killer", KILLER, RED)

    def _turn(self, title: str, seat: int, color: str) -> Narration:
        name = player(self.view, seat, self.details)
        return Narration(title, name and f"Played by {name}", color=color, heading=True)

    def report(self) -> Narration:
        rooms = self.data["rooms"]
        if self.data["firecracker"]:
            return Narration(
                "A firecracker!", "Every room counts as noisy.", "firework", c.CURRENT, seconds=1
            )
        if not rooms:
            return Narration("Silence", "The killer hears nothing.", "volume-off", seconds=0.7)
        floaters = self._on_rooms(rooms, "Noise", c.CURRENT)
        return Narration(
            "The killer hears noise",
            f"In {listed(map(self._place, rooms))}.",
            "alert",
            c.CURRENT,
            floaters=floaters,
            seconds=1.1,
        )

    def key(self) -> Narration:
        text = f"The rack holds {self.details.keys(self.data['keys'])}."
        if self.data["keys"] == self.content.numbers.keys_to_escape:
            text += f" That is enough for all three to escape from {self._place(self.view.board.main_exit)}."
        return Narration(
            "A key is found",
            text,
            "key-variant",
            c.CURRENT,
            floaters=(Floater(names.HOOKS, "A key", c.CURRENT, stays=True),),
            seconds=0.9,
        )

    def radioed(self) -> Narration:
        return Narration(
            "The radio works",
            f"Help is {counted(self.data['rounds'], 'round')} away.",
            "radio-tower",
            BLUE,
            seconds=1.2,
        )

    def rescue(self) -> Narration:
        left = self.data["rounds"]
        return Narration(
            f"Help is {counted(left, 'round')} away" if left else "Help has arrived",
            "",
            "car-emergency",
            BLUE,
            seconds=0.8,
        )

    def escaped(self) -> Narration:
        return Narration("The survivors escape", ENDINGS[self.data["by"]], "exit-run", GREEN, seconds=1.2)

    def out_of_time(self) -> Narration:
        return Narration("Time has run out", ENDINGS["time"], "timer-sand-complete", RED, seconds=1.2)


def narration(event: Event, view: View, details: Details) -> Narration:
    told: Narration = getattr(_GameTelling(event, view, details), event.kind.replace(" ", "_"))()
    return told
