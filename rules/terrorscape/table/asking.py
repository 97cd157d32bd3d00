"""A decision, with what its prompt needs to hand."""

from collections.abc import Sequence
from typing import Any

from tabletop.api import DONE, Barred, Click, Decision, Drag, Move, Offers, Piece, Prompt, counted

from ..board import Route, crossings
from ..content import SURVIVORS
from ..view import View
from . import names, trails
from .details import Details


class Asking(Offers):
    def __init__(self, details: Details, view: View, decision: Decision, page: str = "") -> None:
        super().__init__(decision)
        self.page = page
        self.details, self.content, self.view, self.board = details, details.content, view, view.board
        self.team = {survivor.id: survivor for survivor in view.team}
        # The survivors whom this player moves: all of them, unless the team is split.
        self.own = [who for part, who in enumerate(self.team) if part in decision.parts or not decision.parts]

    @property
    def keys(self) -> list[Any]:
        return list(self.choices)

    @property
    def who(self) -> str:
        """The survivor whom the decision is about."""
        return str(self.decision.about[0])

    def _perils(self, start: str, route: Route) -> list[str]:
        """The traps that a survivor would spring on a route, or the blocks that the killer would break."""
        if self.decision.seat == SURVIVORS:
            return [room for room in route if room in self.view.traps]
        return sorted({*crossings(start, route)} & {*self.view.blocks})

    def _best(self, start: str, routes: Sequence[Route]) -> Route:
        """The shortest of the routes that meet the least. Hints, trails and the gold button all mean it."""
        return min(routes, key=lambda route: len(self._perils(start, route)))

    def _hazard(self, start: str, route: Route) -> str:
        count = len(self._perils(start, route))
        if self.decision.seat == SURVIVORS:
            return "trap" if count == 1 else f"{count} traps" if count else ""
        return f"breaks {counted(count, 'block')}" if count else ""

    def trail(self, start: str, routes: Sequence[Route]) -> tuple[Piece, ...]:
        """Other routes are drawn only where there is something to choose between them."""
        best = self._best(start, routes)
        others = [route for route in routes if self._perils(start, route) != self._perils(start, best)]
        return trails.trail(self.board, start, (best, *others[:3]))

    def steps(self, start: str, routes: Sequence[Route], unit: str = "step", length: str = "") -> str:
        """The length of the best route, and anything that it cannot avoid."""
        route = self._best(start, routes)
        return ", ".join(filter(None, (length or counted(len(route), unit), self._hazard(start, route))))

    def walk(self, figure: str, room: str, key: Any, hint: str, trail: tuple[Piece, ...]) -> None:
        self.moves.append(Move(Drag(figure, names.room(room)), key, hint, trail=trail, arrives=True))

    def go(self, figure: str, start: str, room: Any, hint: str, routes: Sequence[Route]) -> None:
        """Choose a room by clicking it, or by dragging the figure there."""
        trail = self.trail(start, routes) if routes else ()
        self.moves.append(Move(Click(names.room(room), target=True), room, hint, trail=trail))
        if room != start:
            self.walk(figure, room, room, hint, trail)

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
            hint = self.steps(start, onward)
            trail = self.trail(start, onward)
            self.moves.append(Move(Click(names.room(room)), room, hint, trail=trail))
            if room != start:
                self.moves.append(Move(Drag(figure, names.room(room)), room, hint, trail=trail))
        best = self._best(start, routes)
        if best == routes[0]:
            self.button(DONE, "Shortest way", "map-marker-path", primary=True)
        else:
            way = "Shortest way" if len(routes[0]) < len(best) else f"By {routes[0][step]}"
            self.button(DONE, f"{way}: {self._hazard(start, routes[0])}", "map-marker-path")
            label = "Safest way" if self.decision.seat == SURVIVORS else "Spare the blocks"
            self.button(best[step], label, "shield-check", primary=True)
        after = f" after {routes[0][step - 1]}" if step else ""
        return self.prompt(f"Which way to {(start, *routes[0])[-1]}?", f"Choose the next room{after}.")
