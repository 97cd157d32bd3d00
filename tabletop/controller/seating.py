"""Who is at the screen, and what it may show."""

from collections.abc import Sequence

from tabletop.bots import HUMAN
from tabletop.engine.decisions import Decision
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC, sees
from tabletop.storage import Manners


class Seating:
    def __init__(self, players: Sequence[str], manners: Manners, *, reopened: bool) -> None:
        self.people = [seat for seat, player in enumerate(players) if player == HUMAN]
        # The seat whose side of the table is nearest.
        self.near = self.people[0] if self.people else 0
        self.viewer = OMNISCIENT if manners.open_hands else self.near if len(self.people) == 1 else PUBLIC
        # The seat that is to take the screen. Until it does, only public things are shown.
        self.curtain: int | None = None
        # A game between people comes back behind the curtain, whatever is being asked.
        self._reopened = reopened

    def change_players(self, players: Sequence[str]) -> None:
        """If nobody is left, the screen goes on showing the seat that was handed over."""
        self.people = [seat for seat, player in enumerate(players) if player == HUMAN]
        self.curtain = None
        if self.people and self.viewer not in (OMNISCIENT, *self.people):
            self.viewer, self._reopened = PUBLIC, True

    def shows(self, seat: int) -> bool:
        return sees(self.viewer, seat)

    def can_put(self, decision: Decision) -> bool:
        """Whether the screen, as it is, shows enough for this decision."""
        return self.shows(decision.seat) or not decision.question.private

    def people_for(self, decision: Decision) -> list[int]:
        """The people who may answer. An open decision's own seat can be a bot's."""
        return [seat for seat in decision.open_to or (decision.seat,) if seat in self.people]

    def turn_to(self, decision: Decision) -> int:
        """Make the screen safe for a person who may decide, and return their seat."""
        seats = self.people_for(decision)
        if self.viewer == OMNISCIENT:
            if decision.question.private and self.near not in seats:
                self.near = seats[0]
        elif self.viewer not in seats and self.curtain not in decision.open_to:
            self.viewer = PUBLIC
            # A response can be passed on the shared view, with no hand-over.
            if self._reopened or (decision.question.private and not decision.question.window):
                self.curtain = seats[0]
        self._reopened = False
        seat = self.near if self.curtain is None else self.curtain
        return seat if seat in seats else seats[0]

    def hand_over(self, seat: int) -> None:
        self.viewer, self.curtain = PUBLIC, seat

    def lift_curtain(self) -> None:
        if self.curtain is not None:
            self.viewer = self.near = self.curtain
            self.curtain = None
