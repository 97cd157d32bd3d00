"""What a game and a replay have in common, when the window is in the same process as the referee."""

from collections.abc import Sequence

import attrs

from tabletop.bots import PLAYERS
from tabletop.controller.connection import GameInfo
from tabletop.controller.seat import Seat
from tabletop.pieces.freehand import Carry, Command, Landing
from tabletop.pieces.shapes import Point


class LocalConnection:
    """Passes everything on to whichever seat has the screen."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.game = seat.referee.game

    @property
    def info(self) -> GameInfo:
        folder, look = self.game.setup.folder, self.game.setup.look
        seating = attrs.evolve(self.game.seating, names=self.game.kept_names)
        return GameInfo(
            folder.id,
            folder.title,
            seating.sides,
            tuple(map(seating.label, range(len(folder.seats)))),
            dict(PLAYERS),
            look.accent,
            look.typeface,
            look.spotlight_x,
            folder.has_bots,
            folder.ends,
            self.game.manners.playtest,
            self.game.setup.has_teams,
        )

    def fail(self, error: BaseException) -> None:
        self.seat.fail(error)

    def reach_back(self) -> None:
        self.seat.story.reach_back()

    def log_text(self) -> str:
        return self.seat.story.text()

    def rules_page(self) -> str:
        return self.game.setup.look.rules_page()

    def carry(self, piece: str, selected: Sequence[str], *, whole: bool) -> Carry | str:
        return self.seat.freehand.carry(piece, selected, whole=whole) if self.seat.freehand else ""

    def landing(self, carry: Carry, at: Point, under: Sequence[str], *, face_down: bool) -> Landing | None:
        return (
            self.seat.freehand.landing(carry, at, under, face_down=face_down) if self.seat.freehand else None
        )

    def commands(self, pieces: Sequence[str], at: Point) -> Sequence[Command]:
        return self.seat.freehand.commands(pieces, at) if self.seat.freehand else ()
