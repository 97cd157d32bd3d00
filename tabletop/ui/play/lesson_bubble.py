"""A lesson's speech bubble. It has a place of its own beside the table, so it can cover nothing there."""

from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from tabletop.controller.screen import Remark
from tabletop.pieces.colors import CURRENT, MUTED
from tabletop.ui.common import theme
from tabletop.ui.common.zoom import scaled, size_in_units, zoomed
from tabletop.ui.scene.view import TableView
from tabletop.ui.scene.voice import announce

# It takes this share of the window's width, within these bounds.
_SHARE: Final = 0.18
_NARROWEST: Final = 210
_WIDEST: Final = 250
_LEAST_HEIGHT: Final = 250
_PADDING: Final = 12
_STYLE: Final = f"""
LessonBubble {{ background: #262013; border: 2px solid {CURRENT}; border-radius: 12px; }}
QProgressBar {{ background: #4a412b; border: none; border-radius: 2px; }}
QProgressBar::chunk {{ background: {CURRENT}; border-radius: 2px; }}
"""


class LessonBubble(QFrame):
    acknowledged = Signal()
    ended = Signal()
    # With the id of the next lesson, or with nothing for this one again.
    lesson_wanted = Signal(str)
    # The last lesson is over, and the player is leaving the table.
    finished = Signal()
    # It has appeared or gone.
    toggled = Signal()

    def __init__(self, view: TableView, parent: QWidget) -> None:
        super().__init__(parent)
        self._view = view
        self.remark: Remark | None = None
        zoomed(self.setStyleSheet, _STYLE)
        self.title = theme.label(size=12, color=MUTED, weight=700)
        self.progress = theme.named(QProgressBar(textVisible=False), "Steps done")
        zoomed(self.progress.setFixedHeight, 5)
        self.words, self.how = theme.label(size=15), theme.label(size=15, color=CURRENT, weight=700)
        self.next = theme.button("Next", on_click=self._go_on, gold=True)
        self.stop = theme.button("End the lesson", on_click=self._end)
        self.again = theme.button("Start again", on_click=self._start_again)
        self._text = QWidget()
        self._scroller = theme.scrolling(self._text)
        text, row, column = QVBoxLayout(self._text), QHBoxLayout(), QVBoxLayout(self)
        text.setContentsMargins(0, 0, 0, 0)
        text.addWidget(self.words)
        text.addWidget(self.how)
        text.addStretch()
        row.addWidget(self.stop)
        row.addWidget(self.again)
        zoomed(row.setSpacing, 6)
        zoomed(column.setSpacing, 6)
        zoomed(text.setSpacing, 8)
        zoomed(column.setContentsMargins, *[_PADDING] * 4)
        for widget in (self.title, self.progress, self._scroller, self.next):
            column.addWidget(widget)
        column.addLayout(row)
        self.hide()

    def follow(self, remark: Remark | None, *, takes_focus: bool = True) -> None:
        before, self.remark = self.remark, remark
        self._view.stage.point_at(remark.points if remark else (), every=bool(remark and not remark.gesture))
        if remark and remark != before:
            self._fill(remark)
        if (before is None) != (remark is None):
            self.setVisible(remark is not None)
            self.toggled.emit()
        if remark and takes_focus and not remark.waiting:
            buttons = [each for each in (self.next, self.stop) if not (each.isHidden() or remark.gesture)]
            (*buttons, self._view)[0].setFocus(Qt.FocusReason.OtherFocusReason)
            if remark != before:
                announce(self, f"{remark.text} {remark.how}")

    def _fill(self, remark: Remark) -> None:
        done, total = remark.progress
        self.title.setText(remark.title)
        self.progress.setRange(0, max(1, total))
        self.progress.setValue(done)
        self.words.setText(remark.text)
        self.how.setText(remark.how)
        self.how.setVisible(bool(remark.how))
        onward = "Next lesson" if remark.next_lesson else "Back to the launcher"
        self.next.setText(onward if remark.last else "Next")
        self.next.setVisible(not (remark.gesture or remark.waiting))
        self.stop.setText("Play on" if remark.last else "End the lesson")
        self.again.setVisible(remark.last)
        self._scroller.verticalScrollBar().setValue(0)
        self.fit(self.width() if self.isVisible() else 0)

    @property
    def wanted_width(self) -> int:
        """In units. It is 0 while there is no lesson."""
        share = round(size_in_units(self.window())[0] * _SHARE)
        return max(_NARROWEST, min(_WIDEST, share)) if self.remark else 0

    def fit(self, column: int) -> None:
        """As wide as its column, in pixels, and as tall as its words need. Too many words scroll."""
        page, layout = self.parentWidget(), self.layout()
        if self.remark and page and layout:
            width = max(column, scaled(self.wanted_width))
            self.setFixedWidth(width)
            self._scroller.setFixedHeight(0)
            layout.invalidate()
            others = layout.totalHeightForWidth(width)
            # With room for a scroll bar, which once shown would otherwise make itself necessary.
            inner = width - scaled(2 * _PADDING + 16)
            words = self.words.heightForWidth(inner) + self.how.heightForWidth(inner) + scaled(8)
            height = min(max(others + words, scaled(_LEAST_HEIGHT)), page.height() - scaled(90))
            self._scroller.setFixedHeight(max(0, height - others))
            self.setFixedHeight(max(others, height))

    def _go_on(self) -> None:
        if self.remark and self.remark.next_lesson:
            self.lesson_wanted.emit(self.remark.next_lesson)
        elif self.remark and self.remark.last:
            self.finished.emit()
        else:
            self.acknowledged.emit()

    def _start_again(self) -> None:
        self.lesson_wanted.emit("")

    def _end(self) -> None:
        self.follow(None)
        self._view.setFocus()
        self.ended.emit()
