"""Plays the real window with mouse events, as a person would: for the self-test, and for the tests."""

from collections.abc import Iterator
from random import Random
from typing import Final

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from tabletop.controller.controls import Action, Controls
from tabletop.pieces.gestures import Button, Click, Gesture
from tabletop.pieces.table import Piece
from tabletop.ui.scene.furniture import button_id
from tabletop.ui.window import MainWindow

LEFT: Final = Qt.MouseButton.LeftButton
# Places to try within a piece, as shares of its size, since others may overlap it.
_SPOTS: Final = [
    (x, y) for x in (0.5, 0.12, 0.88, 0.04, 0.97, 0.3, 0.7) for y in (0.5, 0.15, 0.85, 0.04, 0.96)
]


class OutOfReach(Exception):
    """A gesture cannot be made, or does something else."""


def _appeal(action: Action) -> float:
    """Moves that get on with the game come up most."""
    if isinstance(action.gesture, Button):
        return 3 if action.gesture.primary else 0.3
    return 0.05 if action.quiet else 1


class Puppet:
    def __init__(self, window: MainWindow) -> None:
        assert window.page is not None
        self.window, self.page = window, window.page
        self.view, self.game = self.page.view, self.page.game
        self.stage = self.view.stage
        self.performed: list[Action] = []
        self.view.acted.connect(self.performed.append)

    @property
    def controls(self) -> Controls:
        return self.stage.controls

    def named(self, name: str) -> list[Piece]:
        return [piece for piece in self.stage.table.pieces() if name in piece.names]

    def _points(self, name: str) -> Iterator[tuple[Piece, QPoint]]:
        for piece in reversed(self.named(name) or [p for p in self.stage.bar.pieces() if name in p.names]):
            area = self.stage.on_screen(piece)
            for x, y in _SPOTS:
                point = QPointF(area.left() + area.width() * x, area.top() + area.height() * y).toPoint()
                if piece in self.stage.under(QPointF(point)):
                    yield piece, point

    def _out_of_reach(self, complaint: str) -> OutOfReach:
        return OutOfReach(f"{complaint} at '{self.stage.screen and self.stage.screen.text}'")

    def grip(self, name: str) -> QPoint:
        """A point at which a press takes hold of the piece."""
        for piece, point in self._points(name):
            if self.view.handling.responsive_at(QPointF(point)) in (piece, None):
                return point
        raise self._out_of_reach(f"'{name}' cannot be reached")

    def landing(self, source: str, name: str) -> QPoint:
        """A point at which the source lands on the named target, and not on something above it."""
        held = self.view.handling.responsive_at(QPointF(self.grip(source)))
        for target, point in self._points(name):
            under = self.stage.under(QPointF(point))
            above = under[: under.index(target)]
            if held not in under and not (
                held and self.controls.drags(held) and self.controls.drop(held, above)
            ):
                return point
        raise self._out_of_reach(f"'{source}' cannot be dropped on '{name}'")

    def press(self, point: QPoint, button: Qt.MouseButton = LEFT) -> None:
        QTest.mousePress(self.view.viewport(), button, pos=point)

    def move(self, point: QPoint) -> None:
        QTest.mouseMove(self.view.viewport(), point)

    def release(self, point: QPoint, button: Qt.MouseButton = LEFT) -> None:
        QTest.mouseRelease(self.view.viewport(), button, pos=point)

    def click_at(self, point: QPoint) -> None:
        self.press(point)
        self.release(point)

    def click(self, name: str) -> None:
        self.click_at(self.grip(name))

    def push(self, label: str) -> None:
        self.click(button_id(Button(label)))

    def lift(self, source: str, onto: str) -> QPoint:
        """Pick a piece up and hold it over a target. Returns the point."""
        start, end = self.grip(source), self.landing(source, onto)
        self.press(start)
        self.move((start + end) / 2)
        self.move(end)
        return end

    def drag(self, source: str, onto: str) -> None:
        self.release(self.lift(source, onto))

    def do(self, gesture: Gesture) -> None:
        if isinstance(gesture, Button):
            self.push(gesture.label)
        elif isinstance(gesture, Click):
            self.click(gesture.piece)
        else:
            self.drag(gesture.piece, gesture.onto)

    def any_action(self, rng: Random) -> Action:
        actions = self.controls.actions
        if not actions:
            raise self._out_of_reach("there is nothing to do")
        choosing = self.page.shared.seat.choosing
        if choosing and choosing.doubted:
            return rng.choice(actions)
        return rng.choices(actions, [_appeal(action) for action in actions])[0]

    def perform(self, action: Action) -> None:
        self.performed.clear()
        self.do(action.gesture)
        if [done.gesture for done in self.performed] != [action.gesture]:
            raise self._out_of_reach(f"{action.gesture} was not taken")
