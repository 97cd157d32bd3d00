"""A challenge on the table: the strip that keeps its goal in sight, and the card that opens and closes it."""

from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLayout, QSizePolicy, QVBoxLayout, QWidget

from tabletop.controller.screen import ChallengeStatus
from tabletop.pieces.colors import CURRENT, MUTED
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import zoomed
from tabletop.ui.scene.voice import announce

_CARD_WIDTH: Final = 700
_HEADINGS: Final = {None: "Challenge", True: "Solved", False: "Not this time"}


class ChallengeStrip(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.goal, self.time = (
            theme.label(size=15, weight=700),
            theme.label(size=14, color=CURRENT, weight=700),
        )
        self.goal.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.time.setWordWrap(False)
        self.brief, self.again = theme.button("Brief", "flag-checkered"), theme.button("Try again", "replay")
        row = QHBoxLayout(self)
        zoomed(row.setContentsMargins, 12, 3, 8, 3)
        zoomed(row.setSpacing, 10)
        row.addWidget(self.goal, 1)
        for widget in (self.time, self.brief, self.again):
            row.addWidget(widget)
        self.setStyleSheet(f"ChallengeStrip {{ background: #1d2025; border-top: 1px solid {CURRENT}; }}")
        self.hide()

    def follow(self, status: ChallengeStatus) -> None:
        self.goal.setText(f"Goal: {status.goal}")
        self.time.setText(status.time if status.solved is None else _HEADINGS[status.solved])
        self.brief.setText("Brief" if status.solved is None else "Result")
        self.show()


@guarded
class ChallengeCard(QWidget):
    put_away = Signal()

    def __init__(self, *, has_next: bool) -> None:
        super().__init__()
        self.status: ChallengeStatus | None = None
        self._has_next = has_next
        # It lies over the table, and must not change its size.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.kicker, self.title = (
            theme.label(size=14, color=MUTED, weight=700),
            theme.label("", 32, CURRENT, 600, "heading"),
        )
        self.words, self.goal = theme.label(size=15), theme.label(size=17, weight=700)
        self.hint = theme.label(size=15, color=CURRENT)
        self.buttons = {
            "launcher": theme.button("Launcher", "home"),
            "table": theme.button("See the table", "eye", self._put_away),
            "hint": theme.button("Hint", "lightbulb-on-outline", self._show_hint),
            "again": theme.button("Try again", gold=True),
            "next": theme.button("Next challenge", gold=True),
            "play": theme.button("Play", "play", self._put_away, gold=True),
        }
        self._assemble()
        self.hide()

    def _assemble(self) -> None:
        plate = QFrame()
        plate.setProperty("plate", True)
        zoomed(plate.setFixedWidth, _CARD_WIDTH)
        column, row, outer = QVBoxLayout(plate), QHBoxLayout(), QVBoxLayout(self)
        zoomed(column.setContentsMargins, 24, 18, 24, 18)
        zoomed(column.setSpacing, 10)
        for label in (self.kicker, self.title, self.words, self.goal, self.hint):
            column.addWidget(label)
        row.addStretch()
        for button in self.buttons.values():
            zoomed(button.setMinimumHeight, 36)
            row.addWidget(button)
        column.addLayout(row)
        middle = QHBoxLayout()
        middle.addWidget(plate)
        outer.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        outer.addStretch()
        outer.addLayout(middle)
        outer.addStretch()

    def follow(self, status: ChallengeStatus) -> None:
        """It comes up by itself as the challenge opens, and as it is decided."""
        before, self.status = self.status, status
        if before is None or before.solved != status.solved:
            self.bring_up()
        elif self.isVisible() and not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self._take_focus()

    def bring_up(self) -> None:
        status = self.status
        assert status is not None
        undecided, heading = status.solved is None, _HEADINGS[status.solved]
        self.kicker.setText(heading.upper() if undecided else status.title.upper())
        self.title.setText(status.title if undecided else heading)
        self.words.setText(status.brief if undecided else status.remark)
        self.words.setVisible(bool(self.words.text()))
        self.goal.setText(f"Goal: {status.goal}")
        self.hint.setVisible(bool(self.hint.text()) and not status.solved)
        shown = {
            "launcher": not undecided,
            "table": not undecided,
            "hint": bool(status.hint) and not (status.solved or self.hint.text()),
            "again": not undecided,
            "next": not undecided and self._has_next,
            "play": undecided,
        }
        for name, button in self.buttons.items():
            button.setVisible(shown[name])
        for name, gold in ("again", not status.solved), ("next", bool(status.solved)):
            self.buttons[name].setProperty("gold", gold)
            self.style().polish(self.buttons[name])
        self.show()
        self.raise_()
        self._take_focus()
        self.setAccessibleName(f"{heading}. {status.title}. {self.words.text()} {self.goal.text()}")
        announce(self, self.accessibleName())

    def _take_focus(self) -> None:
        # Enter ends turns, so one press too many must not sweep the result away. Tab leads to the buttons.
        (self if self.buttons["play"].isHidden() else self.buttons["play"]).setFocus()

    def _show_hint(self) -> None:
        assert self.status is not None
        self.hint.setText(f"Hint: {self.status.hint}")
        self.hint.show()
        self.buttons["play" if self.status.solved is None else "again"].setFocus()
        self.buttons["hint"].hide()
        announce(self, self.hint.text())

    def _put_away(self) -> None:
        self.hide()
        self.put_away.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._put_away()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(0, 0, 0, 120))
