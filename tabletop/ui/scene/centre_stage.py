"""Plays big moments over the table."""

from collections.abc import Iterator
from typing import Final

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from tabletop.pieces.drama import BigMoment
from tabletop.pieces.table import Piece
from tabletop.ui.scene import motion
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.items import Animator, PieceItem
from tabletop.ui.scene.layer import LUNGE_SECONDS, Layer
from tabletop.ui.scene.moment_layout import Staging, staged
from tabletop.ui.scene.motion import Pose

_ENTRANCE: Final = 0.3
_THROW: Final = 0.75
_FADE: Final = 0.14
_SECONDS_PER_LETTER: Final = 0.014
# More pixels than any window has across.
_BEYOND: Final = 16_000


def _beats(moment: BigMoment) -> tuple[float, float]:
    """The seconds until its outcome is told, and those for which it then stays, at normal speed."""
    if moment.is_banner:
        return 0, 0.75 + _SECONDS_PER_LETTER * min(80, len(moment.text))
    build_up = _FADE + _ENTRANCE + (_THROW + 0.15 if moment.pieces else 0.45)
    return build_up, 0.75 + _SECONDS_PER_LETTER * min(120, len(moment.outcome or moment.text))


def _darken_above(item: PieceItem) -> None:
    """A plain rectangle covers any window, and takes no memory."""
    dark = QGraphicsRectItem(-_BEYOND, -_BEYOND, 2 * _BEYOND, _BEYOND, item)
    dark.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
    dark.setPen(Qt.PenStyle.NoPen)
    dark.setBrush(QColor("#0a0b0f"))


class CentreStage(QObject):
    # The outcome is told, or the moment was cut short before it could be.
    resolved = Signal()
    # With whether the veil now hides the table above the prompt bar altogether.
    covered = Signal(bool)

    def __init__(self, layer: Layer, animator: Animator, parent: QObject) -> None:
        super().__init__(parent)
        self._layer, self._animator = layer, animator
        self.moment: BigMoment | None = None
        self._staging: Staging | None = None
        self._veil: PieceItem | None = None
        self._items: dict[Piece, PieceItem] = {}
        self._resolving, self._ending = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._resolving.timeout.connect(self._resolve)
        self._ending.timeout.connect(self._leave)

    @property
    def hides_table(self) -> bool:
        return self.moment is not None and not self.moment.is_banner

    def look_through(self, camera: Camera, pixel_ratio: float) -> None:
        """It fills the window, however far the table is zoomed."""
        whole = camera.whole
        self._layer.root.setPos(camera.to_table(whole.to_screen(QPointF())))
        self._layer.root.setScale(1 / camera.zoom)
        self._layer.zoom = whole.scale * pixel_ratio
        for item in filter(None, (self._veil, *self._items.values())):
            item.refresh(self._layer.zoom)

    def prepare(self, moment: BigMoment) -> Iterator[None]:
        pieces = staged(moment).all_pieces()
        yield
        yield from self._layer.prepare(pieces)

    def play(self, moment: BigMoment, pace: float) -> float:
        """Returns how many seconds it will take."""
        self.end()
        staging = self._staging = staged(moment)
        self.moment = moment
        build_up, stay = (seconds * pace for seconds in _beats(moment))
        self._resolving.start(int(1000 * build_up))
        self._ending.start(int(1000 * (build_up + stay)))
        if veil := staging.veil:
            # One thing at a time, since to blend the table, the veil and the actors makes a slow frame.
            item = self._veil = self._layer.add_passing(veil)
            _darken_above(item)
            item.take(item.pose._replace(opacity=0))
            self._animator.move(item, Pose.of(veil), _FADE, self._bring_on)
        else:
            self._slide(staging.words, -70, 0)
        # The actors and the veil fade out in turn.
        return build_up + stay + _FADE * pace * (2 if veil else 1)

    def _bring_on(self) -> None:
        assert self._staging is not None
        staging = self._staging
        self.covered.emit(True)
        self._slide(staging.words, 0, -18)
        for each in staging.cast:
            self._slide(each.figure, 110 * each.side, 0)
            self._slide(each.name, 40 * each.side, 0)
        for place, piece in enumerate(staging.pieces):
            self._deal(piece, place / len(staging.pieces))

    def _leave(self) -> None:
        """The actors go first, and then the veil."""
        if not self._items:
            self.end()
            return
        for item in self._items.values():
            self._layer.send_off(item, item.pose._replace(opacity=0), _FADE)
        self._items.clear()
        self._ending.start(int(1000 * _FADE * self._animator.pace))

    def end(self, *, at_once: bool = False) -> None:
        unresolved, veil, self._veil = self._resolving.isActive(), self._veil, None
        self._resolving.stop()
        self._ending.stop()
        self.moment = self._staging = None
        for item in self._items.values():
            self._layer.send_off(item, item.pose._replace(opacity=0), 0 if veil else _FADE)
        self._items.clear()
        if veil:
            self.covered.emit(False)
            self._layer.send_off(veil, veil.pose._replace(opacity=0), _FADE)
        if at_once:
            self._layer.show(())
        if unresolved:
            self.resolved.emit()

    def _enter(
        self, piece: Piece, start: Pose, seconds: float, flourish: motion.Flourish | None = None
    ) -> None:
        item = self._items[piece] = self._layer.add_passing(piece)
        item.take(start._replace(opacity=0))
        self._animator.move(item, Pose.of(piece), seconds, flourish=flourish)

    def _slide(self, piece: Piece, across: float, down: float) -> None:
        home = Pose.of(piece)
        self._enter(piece, home._replace(x=home.x + across, y=home.y + down), _ENTRANCE)

    def _deal(self, piece: Piece, turn: float) -> None:
        """Later pieces take longer, so that they come to rest one after another."""
        home, seconds = Pose.of(piece), _THROW + _ENTRANCE * turn
        if piece.rolled:
            start = Pose(home.x - 150, home.y + 70, -600 - 140 * turn, home.scale * 1.3)
            self._enter(piece, start, seconds, motion.tumbling)
        else:
            self._enter(piece, home._replace(y=home.y + 50), seconds * 0.6, motion.opening)

    def _resolve(self) -> None:
        assert self._staging is not None
        if self._veil and not self._items:
            # The timer has overtaken the veil, on a busy machine.
            self._animator.move(self._veil, Pose.of(self._veil.piece), 0, self._bring_on)
        cast, outcome = self._staging.cast, self._staging.outcome
        if outcome:
            self._enter(outcome, Pose.of(outcome)._replace(scale=1.25), 0.2)
        for each in cast:
            struck = any(other.actor.strikes for other in cast if other is not each)
            flourish = motion.lunging(-120 * each.side, 0) if each.actor.strikes else None
            flourish = flourish or (motion.shuddering if struck else None)
            end = Pose.of(each.figure)._replace(opacity=0 if each.fallen else 1)
            self._animator.move(self._items[each.figure], end, LUNGE_SECONDS, flourish=flourish)
            if each.fallen:
                self._enter(each.fallen, Pose.of(each.fallen), LUNGE_SECONDS, flourish)
        self.resolved.emit()
