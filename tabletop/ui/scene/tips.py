"""The one tip on show: an enlarged piece, a refusal, or the forecast of a move."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QTimer

from tabletop.pieces import anchors, sounds
from tabletop.pieces.gestures import Barred
from tabletop.pieces.table import Detail, Piece
from tabletop.ui.scene import furniture
from tabletop.ui.scene.stage import Stage
from tabletop.ui.scene.voice import announce

HOVER_MILLISECONDS = 450
REFUSAL_MILLISECONDS = 6000


class Tips:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.rules_key = "F1"
        self.rules_page: Callable[[], str] = str
        self.refusal: Barred | None = None
        self.forecast: Detail | None = None
        self.hovered: Piece | None = None
        self._timer = QTimer(stage, singleShot=True)
        self._timer.timeout.connect(self._time_up)

    def hover(self, piece: Piece | None) -> None:
        """The pointer is on a piece, which is enlarged if it stays there."""
        if (piece and piece.id) == (self.hovered and self.hovered.id):
            return
        self.hovered = piece
        if self.refusal is None and self.forecast is None:
            self._stage.show_tip(None)
            self._timer.start(HOVER_MILLISECONDS)

    def enlarge(self, piece: Piece | None = None) -> None:
        """By default, the piece under the pointer."""
        piece = piece or self.hovered
        if piece and piece.detail:
            refused = self._stage.controls.why_not(piece) if piece.loose else None
            self.refusal = None
            self._stage.show_tip(
                furniture.detail(piece.detail, refused.refusal.text if refused else "", self.rules_key), piece
            )

    def refuse(self, barred: Barred, piece: Piece) -> None:
        self.refusal = barred
        rule = barred.refusal.rule
        heading = self._headings.get(rule, "") if anchors.is_id(rule) else rule
        self._stage.show_tip(furniture.refusal(barred, heading, self.rules_key), piece)
        self._stage.sound_for_viewer(sounds.REFUSAL)
        announce(self._stage.parent() or self._stage, barred.refusal.text)
        self._timer.start(REFUSAL_MILLISECONDS)

    @cached_property
    def _headings(self) -> dict[str, str]:
        return anchors.headings(self.rules_page())

    def foretell(self, forecast: Detail | None, target: Piece | None) -> None:
        if forecast != self.forecast:
            self.forecast = forecast
            self._timer.stop()
            self._stage.show_forecast(forecast, target)

    def table_changed(self, same_viewer: bool) -> None:
        """A card that is being read stays enlarged, if it is still there to be seen."""
        read = self.hovered and self._stage.table.items.get(self.hovered.id)
        if not (same_viewer and read and read.piece == self.hovered) or self.refusal or self.forecast:
            self.clear()

    def clear(self) -> None:
        self._timer.stop()
        self.refusal = self.forecast = self.hovered = None
        self._stage.show_tip(None)

    def _time_up(self) -> None:
        if self.refusal:
            self.clear()
        else:
            self.enlarge()
