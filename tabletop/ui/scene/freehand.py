"""Pressing and dragging where anything may go anywhere. Positions are in the view's pixels."""

from collections.abc import Callable, Sequence
from typing import Final

import attrs
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QApplication, QGraphicsRectItem, QWidget

from tabletop.controller.controls import Action
from tabletop.engine.decisions import Key, Refusal
from tabletop.pieces.colors import CURRENT, LEGAL
from tabletop.pieces.command_names import command_id
from tabletop.pieces.freehand import Carry, Command, Freehand, Landing
from tabletop.pieces.gestures import Barred, Click
from tabletop.pieces.table import Piece
from tabletop.storage.settings import Settings
from tabletop.ui.scene import free_menu
from tabletop.ui.scene.items import PieceItem
from tabletop.ui.scene.layer import bounds
from tabletop.ui.scene.motion import Pose
from tabletop.ui.scene.stage import Stage
from tabletop.ui.scene.tips import Tips

# Of a larger selection, only this many are drawn in the air.
_MOST_IN_THE_AIR: Final = 60
_STEPS: Final = {"move-left": (-20, 0), "move-right": (20, 0), "move-up": (0, -20), "move-down": (0, 20)}
Modifier = Qt.KeyboardModifier


@attrs.frozen
class _Held:
    carry: Carry
    items: list[PieceItem]
    # From the middle of the first piece to the pointer.
    grip: QPointF


class FreeHandling:
    def __init__(
        self, stage: Stage, tips: Tips, perform: Callable[[Action], None], widget: QWidget, settings: Settings
    ) -> None:
        self._stage, self._tips, self._perform, self._widget = stage, tips, perform, widget
        self._settings = settings
        # Says what a drag or a menu would do.
        self.hand: Freehand | None = None
        self.selected: list[str] = []
        self._pressed: tuple[Piece | None, QPointF] | None = None
        self._held: _Held | None = None
        # A pile's top card lies where it was dropped until the next screen. With the pieces' ids so far.
        self._laid: tuple[PieceItem, set[str]] | None = None
        self._box, self._outline = (self._rectangle(color) for color in (CURRENT, LEGAL))

    def _rectangle(self, color: str) -> QGraphicsRectItem:
        item = QGraphicsRectItem(self._stage.air.root)
        item.setPen(QPen(QColor(color), 1.5, Qt.PenStyle.DashLine))
        item.hide()
        return item

    @property
    def _hand(self) -> Freehand:
        assert self.hand is not None
        return self.hand

    @property
    def busy(self) -> bool:
        return self._pressed is not None

    @property
    def carrying(self) -> bool:
        return self._held is not None

    def piece_at(self, point: QPointF) -> Piece | None:
        return next(
            (piece for piece in self._stage.under(point) if self._hand.carry(piece.id, (), whole=False)), None
        )

    def answer(self, key: Key) -> None:
        self._tips.clear()
        if self._stage.controls.free:
            self._perform(self._stage.controls.answering(key))

    # Selecting

    def select(self, names: Sequence[str]) -> None:
        self.selected = [name for name in names if name in self._stage.table.items]
        self._stage.light(dict.fromkeys(self.selected, CURRENT), ())

    def toggle(self, piece: Piece) -> None:
        others = [name for name in self.selected if name != piece.id]
        self.select(others if piece.id in self.selected else [*others, piece.id])

    def commands(self, piece: Piece | None, point: QPointF) -> Sequence[Command]:
        """For the selection if the piece is part of it, and with no piece, for the table."""
        spot = self._stage.camera.to_table(point)
        names = [] if piece is None else self.selected if piece.id in self.selected else [piece.id]
        return self._hand.commands(names, (spot.x(), spot.y()))

    def open_menu(self, piece: Piece | None, point: QPointF) -> None:
        self._tips.clear()
        free_menu.pop_up(
            self.commands(piece, point),
            self._widget.mapToGlobal(point.toPoint()),
            self._widget,
            self.answer,
            self._settings,
        )

    def open_table_menu(self) -> None:
        if self._stage.controls.free:
            self.open_menu(None, QPointF(self._widget.width() * 0.78, self._widget.height() * 0.14))

    # The mouse

    def double_click(self, point: QPointF) -> None:
        if piece := self.piece_at(point):
            free_menu.run(self.commands(piece, point)[0], self._widget, self.answer)

    def press(self, point: QPointF) -> None:
        self._tips.clear()
        self._pressed = self.piece_at(point), point

    def move(self, point: QPointF, modifiers: Modifier) -> None:
        assert self._pressed is not None
        (piece, start), camera = self._pressed, self._stage.camera
        if not self._held and (point - start).manhattanLength() < QApplication.startDragDistance():
            return
        if piece is None:
            self._box.setRect(QRectF(camera.to_table(start), camera.to_table(point)).normalized())
            self._box.show()
        elif self._held or self._pick_up(piece, start, whole=bool(modifiers & Modifier.ControlModifier)):
            self._follow(point, modifiers)

    def _pick_up(self, piece: Piece, start: QPointF, *, whole: bool) -> bool:
        stage, carry = self._stage, self._hand.carry(piece.id, self.selected, whole=whole)
        if isinstance(carry, str):
            self._pressed = None
            self._tips.refuse(Barred(Click(piece.id), Refusal("{}", (carry,))), piece)
            return False
        originals = [stage.table.items[name] for name in carry.pieces[:_MOST_IN_THE_AIR]]
        items = [stage.air.add_passing(attrs.evolve(each.piece, z=10 + each.piece.z)) for each in originals]
        for original in () if carry.top else originals:
            stage.animator.move(original, Pose.of(original.piece)._replace(opacity=0.2), 0)
        self._held = _Held(carry, items, stage.camera.to_table(start) - QPointF(*items[0].piece.center))
        return True

    def _landing(self, point: QPointF, modifiers: Modifier) -> Landing | None:
        assert self._held is not None
        middle, under = (
            self._stage.camera.to_table(point) - self._held.grip,
            [piece.id for piece in self._stage.under(point)],
        )
        return self._hand.landing(
            self._held.carry,
            (middle.x(), middle.y()),
            under,
            face_down=bool(modifiers & Modifier.ShiftModifier),
        )

    def _follow(self, point: QPointF, modifiers: Modifier) -> None:
        assert self._held is not None
        stage, first = self._stage, self._held.items[0].piece
        shift = stage.camera.to_table(point) - self._held.grip - QPointF(*first.center)
        for item in self._held.items:
            home = Pose.of(item.piece)
            item.take(home._replace(x=home.x + shift.x(), y=home.y + shift.y()))
        landing = self._landing(point, modifiers)
        self._outline.setVisible(landing is not None)
        if landing and landing.onto:
            self._outline.setRect(bounds(stage.table.items[landing.onto].piece).adjusted(-5, -5, 5, 5))
        elif landing:
            self._outline.setRect(bounds(first).translated(QPointF(*landing.at) - QPointF(*first.center)))

    def release(self, point: QPointF, modifiers: Modifier) -> None:
        assert self._pressed is not None
        piece, adding = (
            self._pressed[0],
            bool(modifiers & (Modifier.ControlModifier | Modifier.ShiftModifier)),
        )
        if self._held:
            landing = self._landing(point, modifiers)
            self.let_go(in_place=landing is not None)
            if landing:
                self.answer(landing.key)
            return
        if self._box.isVisible():
            area = self._box.rect()
            inside = [
                each.id for each in self._stage.table.pieces() if each.loose and area.intersects(bounds(each))
            ]
            self.select(list(dict.fromkeys([*self.selected * adding, *inside])))
        elif piece and adding:
            self.toggle(piece)
        else:
            self.select([piece.id] if piece else [])
        self.let_go()

    def let_go(self, *, in_place: bool = False) -> bool:
        """End any drag, and say whether there was one. `in_place` leaves the move to settle it."""
        stage, held, was_busy = self._stage, self._held, self.busy
        self._pressed = self._held = None
        self._box.hide()
        self._outline.hide()
        for item in held.items if held else ():
            if held and held.carry.top and in_place:
                self._laid = item, set(stage.table.items)
                continue
            stage.air.send_off(item, item.pose, 0)
            if held and not held.carry.top and (original := stage.table.items.get(item.piece.id)):
                if in_place:
                    stage.table.land(original, item.pose)
                else:
                    original.take(item.pose)
                    stage.table.settle(original)
        return was_busy

    def table_changed(self, same_viewer: bool) -> None:
        """A card that has come off a pile is a new piece, which goes on from where it was dropped."""
        stage, laid, self._laid = self._stage, self._laid, None
        if laid and same_viewer:
            dropped, known = laid
            new = [item for name, item in stage.table.items.items() if name not in known and item.piece.loose]
            for item in new[:1]:
                stage.animator.stop(item)
                item.take(dropped.pose)
                stage.table.settle(item)
            stage.air.send_off(dropped, dropped.pose._replace(opacity=0), 0 if new else 0.15)

    # The keyboard

    def run_command(self, name: str, focused: Piece | None, pointer: QPointF) -> None:
        """It acts on what is focused, or else pointed at, or else selected."""
        chosen = self._stage.table.items[self.selected[0]].piece if self.selected else None
        piece = (focused if focused and focused.loose else None) or self.piece_at(pointer) or chosen
        if self.busy:
            return
        if name == "table-menu":
            self.open_table_menu()
        elif piece and name == "select":
            self.toggle(piece)
        elif piece and name in _STEPS:
            self._nudge(piece, *_STEPS[name])
        elif piece and (
            command := next(
                (each for each in self.commands(piece, pointer) if command_id(each.shortcut) == name), None
            )
        ):
            free_menu.run(command, self._widget, self.answer)

    def _nudge(self, piece: Piece, across: float, down: float) -> None:
        """Go on in that direction until the piece lands somewhere new."""
        carry, (x, y) = self._hand.carry(piece.id, self.selected, whole=True), piece.center
        for step in range(1, 12) if isinstance(carry, Carry) else ():
            assert isinstance(carry, Carry)
            landing = self._hand.landing(carry, (x + across * step, y + down * step), (), face_down=False)
            if landing and (landing.at[0] - x) * across + (landing.at[1] - y) * down > 10:
                self.answer(landing.key)
                return
