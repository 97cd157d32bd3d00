"""Playing by keyboard: a focus that visits whatever can be used."""

from tabletop.pieces.table import Piece
from tabletop.ui.scene import lighting
from tabletop.ui.scene.handling import Handling
from tabletop.ui.scene.stage import Stage
from tabletop.ui.scene.voice import Voice


class Focus:
    def __init__(self, stage: Stage, handling: Handling, voice: Voice) -> None:
        self._voice = voice
        self._stage = stage
        self._handling = handling
        self.piece: Piece | None = None

    def stops(self) -> list[Piece]:
        """The held piece's targets; or else usable pieces, then buttons, then things to look at."""
        handling, pieces = self._handling, self._stage.table.pieces()
        if self._stage.browsing:
            return [piece for piece in pieces if piece.id.startswith("browse:")]
        if handling.selected:
            targets = [target for target, _ in lighting.targets(self._stage, handling.selected)]
            # A particular target is the likelier wish, so whole areas come last.
            return _distinct(
                sorted(targets, key=lambda piece: (piece.picture.w > 400, piece.y // 100, piece.x))
            )
        usable = [piece for piece in pieces if handling.controls.can_use(piece) and not piece.contents]
        usable.sort(key=lambda piece: (not piece.loose, _row(piece), piece.x))
        buttons = [piece for piece in self._stage.bar.pieces() if handling.button_action(piece)]
        named = {piece.id for piece in usable}
        # A tray is the question, and it covers much of the table.
        tray = self._stage.screen and self._stage.screen.table.tray
        others = [
            piece
            for piece in pieces
            if not tray or any(piece.id == each.id for each in tray.pieces)
            if (piece.contents or piece.loose or handling.controls.why_not(piece)) and piece.id not in named
        ]
        return _distinct([*usable, *buttons, *others])

    def step(self, by: int) -> None:
        stops = self.stops()
        names = [piece.id for piece in stops]
        if self.piece and self.piece.id in names:
            self.go_to(stops[(names.index(self.piece.id) + by) % len(stops)])
        elif stops:
            self.go_to(stops[0 if by > 0 else -1])

    def go_to(self, piece: Piece | None) -> None:
        moved, self.piece = piece and not (self.piece and self.piece.id == piece.id), piece
        if piece:
            self._handling.tips.clear()
        self._stage.show_focus(piece)
        held, controls = self._handling.selected, self._handling.controls
        action = piece and (controls.drag(held, piece) if held else controls.click(piece))
        if piece and moved:
            self._voice.tell_of(piece, action.hint if action and held else "")
        if action and action.forecast:
            self._handling.tips.foretell(action.forecast, piece)

    def enter(self) -> None:
        handling, piece = self._handling, self.piece
        if piece is None:
            self.step(1)
        elif self._stage.browsing:
            handling.tips.enlarge(piece)
        elif (held := handling.selected) and (action := handling.controls.drag(held, piece)):
            handling.conclude(action, held)
        else:
            handling.activate(piece)
            if handling.selected or self._stage.browsing:
                self.go_to(None)
                self.step(1)

    def pick_up(self) -> None:
        """For a piece that can be both clicked and dragged."""
        if self.piece and self._handling.controls.drags(self.piece):
            self._handling.select(self.piece)
            self.go_to(None)
            self.step(1)

    def refresh(self) -> None:
        """Stay on the same piece if it is still of use, so that a choice can be repeated."""
        if was := self.piece:
            self.go_to(
                next((p for p in self.stops() if p.id == was.id or (p.tags and p.tags == was.tags)), None)
            )


def _row(piece: Piece) -> float:
    """Rows go outwards from the player, but wide choices are a list, which is read from the top."""
    return piece.y if piece.loose and piece.picture.w > 400 else -piece.y // 100


def _distinct(pieces: list[Piece]) -> list[Piece]:
    """One stop for each set of interchangeable pieces."""
    return list({piece.tags or piece.id: piece for piece in pieces}.values())
