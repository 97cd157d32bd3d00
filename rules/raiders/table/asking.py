"""One question as it is being put together, and the gestures that several questions share."""

from collections.abc import Sequence
from typing import Final

from tabletop.api import Barred, Button, Click, Decision, Drag, Key, Move, Offers, Piece, Refusal

from .. import questions as q
from ..content import DICE
from ..state import Commit
from ..view import View
from . import costs, forecast, names, places, tidings
from .chart import Chart
from .details import Details

_TOO_FAR: Final = Refusal("You move one hex at a time.", rule="#day")


class Asking(Offers):
    def __init__(self, details: Details, chart: Chart, view: View, decision: Decision, page: str) -> None:
        super().__init__(decision)
        self.page = page
        self.details, self.content, self.chart, self.view = details, details.content, chart, view

    @property
    def commit(self) -> Commit:
        commit = self.view.commit
        assert commit is not None
        return commit

    def offer(self, key: Key, *gestures: Click | Drag, hint: str = "", trail: tuple[Piece, ...] = ()) -> None:
        """Gestures for a candidate, which explain themselves if it is refused."""
        if key in self.decision.options:
            self.moves += [Move(gesture, key, hint, trail=trail) for gesture in gestures]
        elif refusal := self.decision.refusals.get(key):
            self.barred += [Barred(gesture, refusal) for gesture in gestures]

    def with_news(self, help: str) -> str:
        """For a phone, on which the foot of the map is seldom in sight."""
        return f"{tidings.news(self.view, self.details)} {help}".strip()

    def map_button(self, back: str, glyph: str) -> None:
        """A scene hides the map, which may bear on the choice."""
        button = Button(back, glyph) if self.page else Button("Look at the map", "map")
        self.moves.append(Move(button, "", page="" if self.page else places.MAP_PAGE))

    def steps(self) -> None:
        view, grid = self.view, self.content.grid
        for cell in grid.cells:
            gestures = Drag(names.FIGURE, names.cell(cell)), Click(names.cell(cell))
            if cell in grid.neighbours[view.at]:
                report = forecast.piece(forecast.of_step(view, cell, self.details), view, "step forecast")
                trail = (report, *self.chart.pursuit(view, cell, "then", "#ff9d3c"))
                self.offer(cell, *gestures, hint=costs.step_tag(view, self.content, cell), trail=trail)
            elif cell != view.at:
                self.barred.append(Barred(gestures[0], _TOO_FAR))

    def supplies(self) -> None:
        for face in dict.fromkeys(self.view.items):
            self.offer((q.USE, face), Drag(names.item(face), names.TRAVELLER), hint="Use")
            if refusal := self.decision.refusals.get((q.USE, face)):
                self.barred.append(Barred(Click(names.item(face)), refusal))

    def stakes(self) -> None:
        staked = self.commit.staked
        for die in DICE:
            if die in staked:
                self.moves.append(Move(Click(names.die(die)), die, takes_back=True))
            else:
                trail = (
                    self.preview(self.commit.target, (*staked, die)) if die in self.decision.options else ()
                )
                self.offer(die, Click(names.die(die)), Drag(names.die(die), names.TRAY), trail=trail)
        self.several("Stake all", "dice-multiple", [die for die in DICE if die in self.decision.options])

    def several(self, label: str, glyph: str, keys: Sequence[Key]) -> None:
        if len(keys) > 1:
            self.button(keys[0], label, glyph, more=keys[1:])

    def preview(self, target: str, staked: tuple[str, ...]) -> tuple[Piece, ...]:
        commit = Commit(self.commit.kind, self.commit.need, target, staked)
        report = forecast.of_commit(self.view, commit, self.details)
        return (forecast.piece(report, self.view, "stake forecast"),)
