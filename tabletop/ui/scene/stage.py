"""The scene: everything that is drawn on the table or over it."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

import attrs
from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, QTimer
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from tabletop.controller.controls import Controls
from tabletop.controller.screen import Frame, Screen
from tabletop.pieces.drama import BigMoment
from tabletop.pieces.shapes import Picture
from tabletop.pieces.sounds import DICE, Sound
from tabletop.pieces.table import HEIGHT, PROMPT_TOP, WIDTH, Detail, Floater, Narration, Piece, Tray
from tabletop.ui.common.jobs import Job, in_slices
from tabletop.ui.common.sound_player import SoundPlayer
from tabletop.ui.scene import furniture, pointing
from tabletop.ui.scene.aim import Aim
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.centre_stage import CentreStage
from tabletop.ui.scene.items import FAR, Animator, PieceItem
from tabletop.ui.scene.layer import Layer, bounds
from tabletop.ui.scene.motion import Pose

# Each slice of repainting for a new zoom also repaints the view, so they had better be few.
_SHARPEN_SECONDS = 0.006


def laid_out(screen: Screen, browsing: Tray | None = None) -> list[Piece]:
    """The table's pieces, and over them those of any tray."""
    tray = browsing or screen.table.tray
    return [*screen.table.pieces, *(furniture.tray(tray, closable=browsing is not None) if tray else ())]


def _refused(pieces: Iterable[Piece], controls: Controls) -> set[str]:
    return {piece.id for piece in pieces if controls.barred and piece.loose and controls.why_not(piece)}


class Stage(QGraphicsScene):
    def __init__(self, parent: QObject, sound: SoundPlayer) -> None:
        super().__init__(parent)
        self.sound = sound
        # Items move all the time, and we find them ourselves.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.animator = Animator(self)
        self.camera = Camera(QSizeF(WIDTH, HEIGHT))
        self.screen: Screen | None = None
        # A pile that the player is looking through.
        self.browsing: Tray | None = None
        self.table, self.bar, self.lesson, self.ring, self.air, self.hints, self.tips, self.over_all = (
            Layer(self, z, self.animator) for z in range(8)
        )
        self.centre = CentreStage(self.over_all, self.animator, self)
        self.centre.covered.connect(self._paint_only_shelf)
        self.table.root.setRect(-WIDTH, PROMPT_TOP, 3 * WIDTH, HEIGHT)
        self.aim = Aim(self.air.root)
        self._hovered_button = ""
        self._pointing: Sequence[str] = ()
        self._rings_all = False
        self._instruction: tuple[str, str] | None = None
        # The work that leads to the next screen. Input finishes it first, and so finds the table up to date.
        self.coming = Job(self)
        self._sharpening, self._tipping = Job(self), Job(self)
        self._spotlight_timer = QTimer(self, singleShot=True)
        self._spotlight_timer.timeout.connect(self.end_spotlight)
        self._spotlight: PieceItem | None = None
        # Each floating number, and the piece that it rose from.
        self._floating: dict[PieceItem, Piece] = {}

    @property
    def controls(self) -> Controls:
        return self.screen.controls if self.screen else Controls()

    def look_through(self, camera: Camera, pixel_ratio: float) -> None:
        self.camera = camera
        for layer in (self.bar, self.lesson, self.ring, self.tips):
            layer.root.setPos(camera.visible.topLeft())
            layer.root.setScale(camera.overlay_scale / camera.scale)
            layer.zoom = camera.overlay_scale * pixel_ratio
        for layer in (self.table, self.hints, self.air):
            layer.zoom = camera.scale * pixel_ratio
        self.centre.look_through(camera, pixel_ratio)
        self.show_tip(None)
        self._show_bar()
        self.point_at(self._pointing, every=self._rings_all)

    def _paint_only_shelf(self, covered: bool) -> None:
        """Qt would paint the whole table behind a big moment, in every frame of it."""
        clips = QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape
        self.table.root.setFlag(clips, covered and self.camera.zoom == 1)

    def sharpen_soon(self) -> None:
        steps = chain(self.hints.sharpen(), self.table.sharpen())
        self._sharpening.start(in_slices(steps, _SHARPEN_SECONDS), 40)

    @property
    def busy(self) -> bool:
        """Whether anything is yet to come, to come to rest, or to be painted."""
        return self.animator.busy or any(job.running for job in self.findChildren(Job))

    def finish(self) -> None:
        """Bring everything to rest, fully painted."""
        for job in (self.coming, *self.findChildren(Job)):
            job.finish()
        self.animator.finish()

    def prepare(
        self, screen: Screen, pieces: Sequence[Piece], glows: Mapping[str, str], marks: Iterable[Piece]
    ) -> Iterator[None]:
        """Paint, in small steps, what a screen with these pieces and lights will need."""
        yield from self.table.prepare(pieces, grey=_refused(pieces, screen.controls), glows=glows)
        yield from self.hints.prepare(marks)
        bar = self._bar_of(screen, None)
        yield
        yield from self.bar.prepare(bar)

    def show(self, screen: Screen, *, animate: bool, dropped: str = "") -> None:
        """`dropped` is the id of the piece that the player has just let go."""
        self.screen, self.browsing = screen, None
        if not animate:
            self.end_spotlight()
            self.air.show(())
            self._floating.clear()
            self.centre.end(at_once=True)
        self._show_table(animate, dropped)
        self._instruction = None
        self._show_bar()

    def browse(self, pile: Tray | None) -> None:
        # Without their tags, a pile's cards cannot be mistaken for those of a choice.
        self.browsing = pile and Tray(
            pile.title, tuple(attrs.evolve(p, id=f"browse:{p.id}", tags=(), loose=False) for p in pile.pieces)
        )
        self._show_table(animate=True)

    def _show_table(self, animate: bool, dropped: str = "") -> None:
        if self.screen is None:
            return
        pieces = laid_out(self.screen, self.browsing)
        if dropped in self.table.items:
            self._stand_in_for(self.table.items[dropped], {piece.id: piece for piece in pieces})
        self.table.show(pieces, animate=animate, grey=_refused(pieces, self.screen.controls))
        self._drop_stray_floaters()

    def _drop_stray_floaters(self) -> None:
        """A number whose piece has moved away would seem to be about the next one."""
        self._floating = {item: piece for item, piece in self._floating.items() if item.pose.opacity}
        for item, piece in self._floating.items():
            now = self.table.items.get(piece.id)
            if now and math.dist(now.piece.center, piece.center) > FAR:
                self.air.send_off(item, item.pose._replace(opacity=0), 0)

    def _stand_in_for(self, dropped: PieceItem, coming: Mapping[str, Piece]) -> None:
        """If the rules took an identical piece in place of the one dragged, have the two trade places."""

        def stays(item: PieceItem) -> bool:
            return item.piece.id in coming and coming[item.piece.id].tags == item.piece.tags

        if dropped.piece.tags and stays(dropped):
            for twin in self.table.items.values():
                if twin.piece.tags == dropped.piece.tags and not stays(twin):
                    twin.pose, dropped.pose = dropped.pose, twin.pose
                    return

    def hover_button(self, name: str) -> None:
        if name != self._hovered_button:
            self._hovered_button = name
            self._show_bar()

    def instruct(self, words: tuple[str, str] | None) -> None:
        """Replace the prompt while a piece is in hand."""
        if words != self._instruction:
            self._instruction = words
            self._show_bar()

    def prepare_instruction(self, words: tuple[str, str]) -> Iterator[None]:
        if self.screen:
            yield from self.bar.prepare(self._bar_of(self.screen, words))

    def _show_bar(self) -> None:
        if self.screen:
            self.bar.show(self._bar_of(self.screen, self._instruction))

    def _bar_of(self, screen: Screen, instruction: tuple[str, str] | None) -> list[Piece]:
        buttons = [button for button, _ in screen.controls.buttons]
        words = screen.who, *(instruction or (screen.text, screen.help))
        area = self.camera.bar_area
        pieces = furniture.prompt_bar(area, *words, buttons, screen.urgent, self._hovered_button)
        ranks = {furniture.button_id(button): action.rank for button, action in screen.controls.buttons}
        marks = [furniture.rank_above(ranks[each.id], each) for each in pieces if ranks.get(each.id)]
        return [*pieces, *marks]

    def under(self, point: QPointF) -> list[Piece]:
        """The pieces at a point of the screen, topmost first, down to whatever hides the rest."""
        on_bar = self.bar.under(point / self.camera.overlay_scale)
        # A hint's mark on a button must not take a click meant for what is beneath it.
        pieces = [piece for piece in on_bar if not piece.id.startswith(furniture.RANK)]
        pieces = pieces or self.table.under(self.camera.to_table(point))
        names = [piece.id for piece in pieces]
        return pieces[: names.index(furniture.TRAY_PANEL) + 1] if furniture.TRAY_PANEL in names else pieces

    def on_screen(self, piece: Piece) -> QRectF:
        """Where a piece or a button is, in the view's pixels."""
        area = self._in_overlay(piece)
        return QRectF(area.topLeft() * self.camera.overlay_scale, area.size() * self.camera.overlay_scale)

    def light(self, glows: Mapping[str, str], marks: Iterable[Piece]) -> None:
        for name, item in self.table.items.items():
            if item.glow != glows.get(name):
                item.glow = glows.get(name)
                item.refresh(self.table.zoom)
        self.hints.show({mark.id: mark for mark in marks}.values())

    def show_tip(self, picture: Picture | None, near: Piece | None = None) -> None:
        self._tipping.cancel()
        if picture is None or near is None or self.centre.hides_table:
            self.tips.show(())
            return
        screen = self.camera.overlay_area
        scale = min(1, (screen.height() - 10) / picture.h)
        fitted = Picture(picture.w * scale, picture.h * scale)
        place = furniture.beside(fitted, self._in_overlay(near), screen, self.camera.bar_area)
        self._start_tip(Piece("tip", picture, *place, scale=scale))

    def show_forecast(self, forecast: Detail | None, target: Piece | None) -> None:
        box = self.screen.table.forecast_area if self.screen else None
        if not (forecast and box) or self.centre.hides_table:
            self.show_tip(furniture.detail(forecast) if forecast else None, target)
            return
        area = self.camera.to_overlay(QRectF(box.x, box.y, box.w, box.h))
        picture = furniture.detail(forecast, width=round(area.width()) - 28)
        top = max(0, min(area.center().y() - picture.h / 2, area.bottom() - picture.h))
        self._tipping.cancel()
        self._start_tip(Piece("tip", picture, round(area.left()), round(top)))

    def _start_tip(self, tip: Piece) -> None:
        self._tipping.start(self._paint_tip(tip))
        if not self.animator.pace:
            self._tipping.finish()

    def _paint_tip(self, tip: Piece) -> Iterator[None]:
        yield from in_slices(self.tips.prepare([tip]))
        self.tips.show([tip])

    def show_focus(self, piece: Piece | None) -> None:
        self.ring.show([furniture.focus_ring(self._in_overlay(piece), piece.picture.radius)] if piece else ())

    def pointed_at(self) -> list[Piece]:
        """For each name, the pieces that have it, or else those whose names start with it. A move has one."""
        pieces, found = [*self.bar.pieces(), *self.table.pieces()], []
        for name in filter(None, self._pointing):
            exact = [piece for piece in pieces if name in piece.names]
            named = exact[::-1] or [p for p in pieces if any(each.startswith(name) for each in p.names)]
            found += named if self._rings_all else named[:1]
        return found

    def point_at(self, names: Sequence[str], *, every: bool = False) -> None:
        """A lesson's ring round a piece and its arrow to a second, or its rings round `every` such piece."""
        self._pointing, self._rings_all = names, every
        areas = [self._in_overlay(piece) for piece in self.pointed_at()] if names else []
        self.lesson.show(pointing.rings(areas) if every else pointing.marks(areas))

    def _in_overlay(self, piece: Piece) -> QRectF:
        return bounds(piece) if piece.id in self.bar.items else self.camera.to_overlay(bounds(piece))

    def prepare_frame(self, frame: Frame) -> Iterator[None]:
        """Paint, in small steps, what is to float up, be held up or take centre stage."""
        told = frame.narration
        pieces = [Piece("floater", furniture.badge(floater), 0, 0) for floater in told.floaters]
        if told.spotlight:
            pieces.append(furniture.spotlight(told.spotlight, frame.caption, 0))
        yield from self.air.prepare(pieces)
        if frame.moment:
            yield from self.centre.prepare(frame.moment)

    def sound_for_viewer(self, sound: Sound) -> None:
        """For something that only this screen shows, so that no rival beside it may hear it."""
        if self.screen and not self.screen.overheard:
            self.sound.play(sound)

    def play_moment(self, moment: BigMoment, pace: float) -> float:
        """Returns how many seconds it will take."""
        self.show_tip(None)
        if moment.outcome and any(piece.rolled for piece in moment.pieces):
            self.sound_for_viewer(DICE)
        return self.centre.play(moment, pace)

    def act_out(self, told: Narration) -> None:
        for lunge in told.lunges:
            self.table.lunge(lunge, self.air)
        for floater in told.floaters:
            self.float_up(floater)

    def hold_up(self, picture: Picture, caption: str, x: float, seconds: float) -> None:
        self.end_spotlight()
        item = self._spotlight = self.air.add_passing(furniture.spotlight(picture, caption, x))
        home = item.pose
        item.take(home._replace(scale=0.6, opacity=0))
        self.animator.move(item, home, 0.2)
        self._spotlight_timer.start(int(seconds * 1000))

    def end_spotlight(self) -> None:
        self._spotlight_timer.stop()
        if item := self._spotlight:
            self._spotlight = None
            self.air.send_off(item, item.pose._replace(opacity=0), 0.15)

    def float_up(self, floater: Floater) -> None:
        if over := self.table.items.get(floater.piece):
            item = self.air.add_passing(furniture.floater(floater, over.piece))
            self._floating[item] = over.piece
            # Well above full opacity, so that it stays solid for most of its rise.
            item.take(item.pose._replace(opacity=30))
            rise, scale = (0, 1.0) if floater.stays else (56, 1.15)
            self.air.send_off(item, Pose(item.pose.x, item.pose.y - rise, 0, scale, 0), 1.4)
