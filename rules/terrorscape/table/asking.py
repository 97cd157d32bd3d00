"""A decision, with what its prompt needs to hand."""

from collections.abc import Sequence
from typing import Any

from tabletop.api import DONE, Barred, Click, Decision, Drag, Move, Offers, Piece, Prompt, counted

from ..board import Route, crossings
from ..content import SURVIVORS
from ..view import View
from . import names, rooms
from .details import Details


class Asking(Offers):
    def __init__(self, details: Details, view: View, decision: Decision) -> None:
        super().__init__(decision)
        self.details, self.content, self.view, self.board = details, details.content, view, view.board
        self.team = {survivor.id: survivor for survivor in view.team}

    @property
    def keys(self) -> list[Any]:
        return list(self.choices)

    @property
    def who(self) -> str:
        """The survivor whom the decision is about."""
        return str(self.decision.about[0])

    def trail(self, start: str, routes: Sequence[Route]) -> tuple[Piece, ...]:
        """Other routes are drawn only where there is something to choose between them."""
        shown = [route for route in routes[1:] if self.hazard(start, route) != self.hazard(start, routes[0])]
        return rooms.trail(self.board, start, (routes[0], *shown))

    def hazard(self, start: str, route: Route) -> str:
        """What the deciding seat's figure would meet on a route."""
        if self.decision.seat == SURVIVORS:
            return ", ".join(f"trap in {room}" for room in route if room in self.view.traps)
        broken = {*crossings(start, route)} & {*self.view.blocks}
        return f"breaks {counted(len(broken), 'block')}" if broken else ""

    def steps(self, start: str, routes: Sequence[Route], unit: str = "step", length: str = "") -> str:
        """The length of the best route, and anything that it cannot avoid."""
        route = min(routes, key=lambda route: bool(self.hazard(start, route)))
        hazard = self.hazard(start, route)
        if hazard and self.decision.seat == SURVIVORS:
            hazard = "trap"
        return ", ".join(filter(None, (length or counted(len(route), unit), hazard)))

    def go(self, figure: str, start: str, room: Any, hint: str, routes: Sequence[Route]) -> None:
        """Choose a room by clicking it, or by dragging the figure there."""
        trail = self.trail(start, routes) if routes else ()
        self.moves.append(Move(Click(names.room(room), target=True), room, hint, trail=trail))
        if room != start:
            self.moves.append(Move(Drag(figure, names.room(room)), room, hint, trail=trail))

    def bar_rooms(self, figure: str) -> None:
        for room, refusal in self.decision.refusals.items():
            self.barred += [
                Barred(Drag(figure, names.room(room)), refusal),
                Barred(Click(names.room(room), True), refusal),
            ]

    def fork(self, figure: str, start: str) -> Prompt:
        about: Any = self.decision.about
        _, routes, step = about
        for room in self.keys:
            onward = [route for route in routes if route[step : step + 1] == (room,)]
            hint = self.hazard(start, onward[0]) if len(onward) == 1 else ""
            trail = rooms.trail(self.board, start, tuple(onward))
            self.moves.append(
                Move(Click(names.room(room)), room, hint.capitalize() or "This way", trail=trail)
            )
            if room != start:
                self.moves.append(Move(Drag(figure, names.room(room)), room, hint.capitalize(), trail=trail))
        self.button(DONE, "Shortest way", "map-marker-path", primary=True)
        so_far = " > ".join((start, *routes[0][:step]))
        return self.prompt(
            f"Which way to {(start, *routes[0])[-1]}?", f"So far: {so_far}. Click the next room."
        )
