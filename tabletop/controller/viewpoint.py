"""The game's look, as one viewer sees it."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import attrs

from tabletop.controller.half_play import HalfPlay
from tabletop.controller.layouts import Layouts
from tabletop.controller.move_captions import for_phones
from tabletop.controller.outlining import outlined
from tabletop.engine.decisions import Decision
from tabletop.engine.secrecy import PUBLIC, sees
from tabletop.pieces import faces
from tabletop.pieces.gestures import Prompt
from tabletop.pieces.look import FINISHED
from tabletop.pieces.notes import Annotations
from tabletop.pieces.table import Piece, Table
from tabletop.storage import SavedGame


@attrs.define
class Viewpoint:
    game: SavedGame
    viewer: int
    # The seat whose side of the table is nearest.
    near: int
    # Whether moves are tried out in advance, to offer shortcuts.
    looks_ahead: bool = True
    # Whether tables come with an outline, and actions with their words, as a phone needs.
    outlines: bool = False
    # Given a seat, those of its parts that are played here, unless they all are.
    parts: Callable[[int], tuple[int, ...] | None] = lambda seat: None
    # With these, no table is laid out twice.
    layouts: Layouts | None = None

    def shows(self, seat: int) -> bool:
        return sees(self.viewer, seat)

    def view(self, state: Any) -> Any:
        return self.game.setup.rules.view(state, self.viewer)

    def layout(self, state: Any, decision: Decision | None = None, page: str = "") -> Table:
        make = partial(self._layout, state, decision, page)
        if self.layouts is None:
            return make()
        return self.layouts.get((self.game.look, state, decision), (self.viewer, self.near, page), make)

    def _layout(self, state: Any, decision: Decision | None, page: str) -> Table:
        look, seen = self.game.look, (self.view(state), self.near, decision)
        return self.game.setup.gallery.dress(look.page_layout(*seen, page) if page else look.layout(*seen))

    def table(self, state: Any, decision: Decision | None = None, page: str = "") -> Table:
        """The layout, with the computer's nameplates and the viewer's own notes."""
        layout = self.layout(state, decision, page)
        make = partial(self._table, layout, state, page)
        if self.layouts is None:
            return make()
        notes = tuple(self.game.notes.get(self.viewer, {}).items())
        extras = self.viewer, tuple(self.game.people), notes, self.outlines, self.parts(self.near)
        return self.layouts.get((layout, state), (self.near, page, *extras), make)

    def prepare_table(self, state: Any, decision: Decision | None = None, page: str = "") -> Iterator[None]:
        """Add it to the `layouts`, in two steps."""
        # An error comes again with the screen, which knows what to blame.
        with contextlib.suppress(Exception):
            self.layout(state, decision, page)
            yield
            self.table(state, decision, page)

    def _table(self, table: Table, state: Any, page: str) -> Table:
        plates = (
            Piece(f"nameplate:{seat}", faces.label("Computer", "#3a332b", align="right"), x, y, z=3)
            for seat, x, y in table.nameplates
            if seat not in self.game.people
        )
        # Nothing on a finished table can be pinned or switched.
        notes = () if page == FINISHED else self.annotations(state).pieces
        table = attrs.evolve(table, pieces=(*table.pieces, *plates, *notes))
        if not self.outlines:
            return table
        outline = self.game.look.outline(self.view(state), self.near, table, self.parts(self.near) or ())
        return outlined(table, outline, holds_cards=self.viewer != PUBLIC)

    def annotations(self, state: Any) -> Annotations:
        notes = self.game.notes.get(self.viewer, {})
        return self.game.look.annotate(self.view(state), self.near, notes)

    def prompt(self, play: HalfPlay, page: str = "") -> Prompt | None:
        """The play's next question, if it has one and this viewer sees enough to answer it."""
        decision = play.question
        if decision is None or (decision.question.private and not self.shows(decision.seat)):
            return None
        look, view = self.game.look, self.view(play.preview.end.state)
        prompt = look.page_prompt(view, decision, page) if page else look.prompt(view, decision)
        return for_phones(prompt) if self.outlines else prompt
