"""The widget that shows the table and takes the player's input."""

from collections.abc import Iterator

import attrs
from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
    QShowEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from tabletop.controller.screen import Screen
from tabletop.pieces.shapes import Picture
from tabletop.pieces.table import PROMPT_TOP
from tabletop.render import contrast
from tabletop.render.pixmaps import PIXMAPS
from tabletop.storage.settings import Settings
from tabletop.ui.common.app_commands import TABLE
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.keys import command_for, key_words
from tabletop.ui.common.sound_player import SoundPlayer
from tabletop.ui.common.zoom import on_zoom, zoom_of
from tabletop.ui.scene import lighting
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.freehand import FreeHandling
from tabletop.ui.scene.handling import Handling
from tabletop.ui.scene.items import PictureItem
from tabletop.ui.scene.keyboard import Focus
from tabletop.ui.scene.stage import Stage, laid_out
from tabletop.ui.scene.stills import Cover, Stills
from tabletop.ui.scene.voice import Voice

ZOOM_STEP = 1.2
# With more pieces than this, a drag passes over a still of them.
_CROWD = 300
# How far a pan can look past the table's edge.
_OVERHANG = 120
_ABOVE_BAR = QPointF(0, PROMPT_TOP)
Key = Qt.Key
_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease, QEvent.Type.MouseButtonDblClick)
_FOCUS_STEPS = {"next-piece": 1, "previous-piece": -1}


class _Uncovering(QObject):
    """Repaints the whole table when any of its window is uncovered.

    If that paints a piece which has just moved, Qt forgets its old place, and leaves a trail there.
    """

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose and isinstance(viewport := self.parent(), QWidget):
            viewport.update()
        return False


@guarded
class TableView(QGraphicsView):
    # With the Action to run.
    acted = Signal(object)
    # The player is ready, so any playback should jump to its end.
    hurried = Signal()
    # Esc, with nothing on the table left for it to close.
    escaped = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.stage = Stage(self, SoundPlayer(settings, self))
        self.voice = Voice(self.stage, self)
        self.handling = Handling(self.stage, self.acted.emit)
        self.focus = Focus(self.stage, self.handling, self.voice)
        self.free = FreeHandling(self.stage, self.handling.tips, self.acted.emit, self.viewport(), settings)
        self._stills = Stills(self.stage, self._paint_backdrop, self._come_to_rest)
        self._cover = Cover(self.stage, self._paint_backdrop, self.viewport())
        self._backdrop: Picture | None = None
        # Held, since it is slow to paint and too large to last in the cache.
        self._backdrop_pixmap = QPixmap()
        self._panning_from: QPointF | None = None
        self._space_held = False
        self._with_shelf = True
        self._high_contrast = contrast.high
        self._uncovering = _Uncovering(self.viewport())
        self.setScene(self.stage)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.setAccessibleName("Table")
        self.use_settings()
        on_zoom(self._look_at_whole)

    def use_settings(self) -> None:
        animator = self.stage.animator
        animator.pace, animator.reduced = self.settings.pace, self.settings.reduced_motion
        self.handling.tips.rules_key = key_words("rules", self.settings)
        if self._high_contrast != contrast.high:
            self._high_contrast = contrast.high
            self._thaw()
            for item in self.stage.items():
                if isinstance(item, PictureItem):
                    item.paint_again()
            self.resetCachedContent()

    def prepare(self, screen: Screen) -> Iterator[None]:
        """Paint a screen's new pictures, in small steps, so that presenting it has only to swap them in."""
        if screen.table.backdrop != self._backdrop:
            yield from PIXMAPS.prepare(*self._in_view(screen.table.backdrop))
            self._backdrop_pixmap = PIXMAPS.get(*self._in_view(screen.table.backdrop))
        pieces = laid_out(screen)
        glows, hints = lighting.usable(screen.controls, [] if screen.controls.free else pieces)
        yield
        yield from self.stage.prepare(screen, pieces, glows, hints)

    def present(self, screen: Screen, *, animate: bool, lit: bool = True) -> None:
        """Unless it is `lit`, the caller will have the handling relight it."""
        self._thaw()
        if screen.table.backdrop != self._backdrop:
            self._backdrop = screen.table.backdrop
            self.resetCachedContent()
        if screen.table.tray:
            self.refit()
        self.free.let_go()
        self.handling.show(screen, animate=animate, lit=lit)
        self.free.table_changed(same_viewer=animate)
        if screen.controls.free:
            self.free.select(self.free.selected)
        self.focus.refresh()
        self.voice.follow()

    def catch_up(self) -> None:
        """Show at once any screen that is on its way."""
        self.stage.coming.finish()

    @property
    def busy(self) -> bool:
        """Whether a long frame would be felt just now."""
        return self.stage.busy or self.handling.busy or self.free.busy

    def _thaw(self) -> None:
        self._cover.take_off()
        self._stills.thaw()

    def _let_go(self) -> bool:
        self._thaw()
        return self.free.let_go() or (not self.stage.controls.free and self.handling.let_go())

    # The camera

    def refit(self) -> None:
        if self.stage.camera.zoom != 1:
            self._look_at_whole()

    def show_shelf(self, shown: bool) -> None:
        if shown != self._with_shelf:
            self._with_shelf = shown
            self._look_at_whole()

    def _look_at_whole(self) -> None:
        whole = Camera(QSizeF(self.viewport().size()), with_shelf=self._with_shelf)
        # The prompt bar lies in a gap of the table, so it is no smaller than that unless the user says so.
        overlay = max(zoom_of(self), whole.fit * min(1, self.settings.scale))
        self._look(attrs.evolve(whole, overlay_scale=overlay))

    def finish(self) -> None:
        """Bring everything to rest, fully painted."""
        self._thaw()
        self.stage.centre.end(at_once=True)
        self.stage.finish()

    def zoom_by(self, factor: float, point: QPointF | None = None) -> None:
        self._glide(self.stage.camera.zoomed(factor, point or QRectF(self.viewport().rect()).center()))

    def _glide(self, camera: Camera) -> None:
        """One step of a zoom or a pan."""
        if camera != self.stage.camera and not self.stage.centre.hides_table:
            self._cover.take_off()
            self._stills.freeze(self.devicePixelRatioF())
            self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
            self._look(camera)

    def _come_to_rest(self) -> None:
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.resetCachedContent()
        self.stage.sharpen_soon()
        self.viewport().update()

    def _look(self, camera: Camera) -> None:
        self._cover.take_off()
        self.setTransform(QTransform.fromScale(camera.scale, camera.scale))
        # A shade smaller than the viewport, so that rounding never gives Qt a pixel to scroll by.
        self.setSceneRect(QRectF(camera.visible.topLeft(), camera.visible.size() * 0.99))
        self.resetCachedContent()
        self.stage.look_through(camera, self.devicePixelRatioF())
        if not self._stills.frozen:
            self.stage.sharpen_soon()
        self.focus.refresh()
        self.voice.follow()
        if self.handling.carrying:
            self.handling.move(self.handling.pointer)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        (self._stills.paint if self._stills.frozen else self._paint_backdrop)(painter, QRectF(rect))

    def _in_view(self, backdrop: Picture) -> tuple[Picture, float]:
        """As much of it as can be seen, and its resolution. It is soft, so two sizes serve every zoom."""
        whole = self.stage.camera.whole
        if min(whole.visible.left(), whole.visible.top()) > -_OVERHANG:
            backdrop = attrs.evolve(backdrop, margin=min(backdrop.margin, _OVERHANG))
        return backdrop, 1 if whole.fit * self.devicePixelRatioF() < 1.2 else 1.5

    def _paint_backdrop(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor("#0b0d0f"))
        if self._backdrop:
            picture, resolution = self._in_view(self._backdrop)
            pixmap = self._backdrop_pixmap = PIXMAPS.get(picture, resolution)
            margin = picture.margin
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            area = QRectF(-margin, -margin, picture.w + 2 * margin, picture.h + 2 * margin)
            painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))
            if contrast.high:
                painter.fillRect(area, QColor(0, 0, 0, 130))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if handle := self.window().windowHandle():
            handle.installEventFilter(self._uncovering)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._let_go()
        PIXMAPS.suit_window(self.width() * self.height() * self.devicePixelRatioF() ** 2)
        self._look_at_whole()

    def wheelEvent(self, event: QWheelEvent) -> None:
        two_fingers = event.device().type() == QInputDevice.DeviceType.TouchPad
        if two_fingers and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            slide = event.angleDelta() / 2 if event.pixelDelta().isNull() else event.pixelDelta()
            self._glide(self.stage.camera.panned(QPointF(slide)))
        else:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in _CLICKS or (event.type() == QEvent.Type.MouseMove and self.free.busy):
            self.catch_up()
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom_by(1 + event.value(), event.position())
            return True
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._look(self.stage.camera)
        elif event.type() == QEvent.Type.Leave and not self.handling.carrying:
            self.handling.move(QPointF(-1, -1))
        return super().viewportEvent(event)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self.handling.pointer = event.position()
        self._thaw()
        if event.button() == Qt.MouseButton.MiddleButton or self._space_held:
            self._panning_from = point
        elif event.button() == Qt.MouseButton.RightButton:
            if self.stage.controls.free and not self.free.let_go():
                self.free.open_menu(self.free.piece_at(point), point)
            elif not self.handling.let_go():
                self.handling.hover()
                self.handling.tips.enlarge()
        elif event.button() == Qt.MouseButton.LeftButton:
            self.focus.go_to(None)
            self._press(point)

    def _press(self, point: QPointF) -> None:
        """A press during playback ends it, and still counts if it is on something that has stayed put."""
        meant, before = self.handling.responsive_at(point), self.stage.screen
        hidden = self.stage.centre.hides_table and point.y() < self.stage.camera.to_screen(_ABOVE_BAR).y()
        self.stage.centre.end()
        if hidden:
            self.hurried.emit()
            return
        if not (meant and self.handling.button_action(meant)):
            seen = [piece.id for piece in self.stage.under(point)]
            self.hurried.emit()
            found = self.handling.responsive_at(point)
            if self.stage.screen is not before and not (found and found.id in seen):
                self.stage.end_spotlight()
                return
        if self._is_free(point):
            self.free.press(point)
        else:
            self.handling.press(point)

    def _is_free(self, point: QPointF) -> bool:
        """On a free table, and not on a button."""
        top = next(iter(self.stage.under(point)), None)
        controls = self.stage.controls
        return bool(controls.free) and not (top and (top.id in self.stage.bar.items or controls.click(top)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._space_held:
            self.mousePressEvent(event)
        elif self._is_free(event.position()):
            self.free.double_click(event.position())
        else:
            self.handling.double_click(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._panning_from is not None:
            self._glide(self.stage.camera.panned(point - self._panning_from))
            self._panning_from = point
            return
        if self.free.busy:
            self.free.move(point, event.modifiers())
            if self.free.carrying and len(self.stage.table.items) > _CROWD and not self._stills.frozen:
                self._cover.put_on()
            return
        self.handling.move(point)
        piece = self.handling.responsive_at(point)
        if self.handling.carrying:
            shape = Qt.CursorShape.ClosedHandCursor
        else:
            shape = Qt.CursorShape.PointingHandCursor if piece else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panning_from = None
        self._thaw()
        if event.button() == Qt.MouseButton.LeftButton and self.free.busy:
            self.handling.pointer = event.position()
            self.free.release(event.position(), event.modifiers())
        elif event.button() == Qt.MouseButton.LeftButton:
            self.handling.release(event.position())

    # The keyboard

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab moves among the pieces, not among the widgets."""
        return False

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._space_held, self._panning_from = False, None
        self._let_go()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.catch_up()
        self.stage.centre.end()
        key, command, carrying = (
            event.key(),
            command_for(event, TABLE, self.settings),
            self.handling.carrying or self.free.busy,
        )
        if key == Key.Key_Space and not command:
            self._space_held = True
        elif key == Key.Key_Alt:
            self.enlarge()
        elif command == "put-back":
            self._escape()
        elif command in _FOCUS_STEPS and not carrying:
            self.hurried.emit()
            self.focus.step(_FOCUS_STEPS[command])
        elif command == "pick-up" and self.focus.piece and not carrying:
            self.focus.pick_up()
        elif command and not (event.isAutoRepeat() or carrying):
            self._enter(gold=command == "press-gold")
        else:
            event.ignore()

    def enlarge(self) -> None:
        self.handling.tips.enlarge(self.focus.piece)

    def run_free_command(self, command: str) -> None:
        self.hurried.emit()
        if self.stage.controls.free and self.isEnabled():
            self.free.run_command(command, self.focus.piece, self.handling.pointer)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Space and not event.isAutoRepeat():
            self._space_held = False
        elif event.key() == Key.Key_Alt:
            self.stage.show_tip(None)

    def _enter(self, gold: bool) -> None:
        before = self.stage.screen
        self.hurried.emit()
        if self.stage.screen is not before:
            return
        piece = self.focus.piece
        if not gold and piece and self.stage.controls.free and piece.loose:
            self.free.open_menu(piece, self.stage.on_screen(piece).center())
        elif not gold:
            self.focus.enter()
        elif action := next((act for button, act in self.handling.controls.buttons if button.primary), None):
            self.acted.emit(action)

    def _escape(self) -> None:
        if self.stage.browsing:
            self.stage.browse(None)
            self.handling.relight()
        elif (
            self.stage.controls.free
            and self.stage.screen
            and self.stage.screen.table.tray
            and not self.free.busy
        ):
            self.acted.emit(next(act for button, act in self.stage.controls.buttons if not button.primary))
        elif self.free.selected and not self.free.busy:
            self.free.select(())
        elif not (self.free.let_go() or self.handling.let_go()):
            self.escaped.emit()
        self.focus.refresh()
