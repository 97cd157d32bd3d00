"""A hint's reasons, or a review's remark. It lies over the log, so it hides nothing of the table."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from tabletop.controller.screen import Advice, AdvisedMove
from tabletop.pieces.colors import CURRENT, INK, MUTED, TEXT
from tabletop.ui.common import theme
from tabletop.ui.common.zoom import scaled, zoomed
from tabletop.ui.play.log_panel import LogPanel
from tabletop.ui.scene.voice import announce

# The log is made at least this wide once there has been advice.
ADVICE_WIDTH: Final = 264
# Below the log's heading, whose button folds both away.
_TOP: Final = 40
_MARGIN: Final = 5
_STYLE: Final = f"AdvicePanel {{ background: #22262c; border: 1px solid {CURRENT}; border-radius: 8px; }}"


def _wrapped(text: str, size: int, color: str = TEXT, weight: int = 500) -> QLabel:
    label = theme.label(text, size, color, weight)
    # Or one long word in a card's name would widen the whole page.
    label.setMinimumWidth(1)
    return label


def _heading(move: AdvisedMove) -> QHBoxLayout:
    ground, ink = (CURRENT, INK) if move.good else ("#4a5058", TEXT)
    pill = theme.label(f"{move.standing} {move.chance}", 12, weight=700)
    pill.setWordWrap(False)
    zoomed(pill.setStyleSheet, f"color: {ink}; background: {ground}; border-radius: 8px; padding: 1px 4px;")
    row = QHBoxLayout()
    zoomed(row.setSpacing, 6)
    row.addWidget(pill, 0, Qt.AlignmentFlag.AlignTop)
    row.addWidget(_wrapped(move.name, 13, weight=700), 1)
    return row


def _page(advice: Advice) -> QWidget:
    page = QWidget()
    page.setObjectName("advice")
    page.setStyleSheet("#advice { background: transparent; }")
    column = QVBoxLayout(page)
    zoomed(column.setContentsMargins, 9, 7, 8, 8)
    zoomed(column.setSpacing, 3)
    column.addWidget(_wrapped(advice.title, 15, CURRENT, 700))
    if advice.text:
        column.addWidget(_wrapped(advice.text, 12, MUTED))
    for move in advice.moves:
        column.addSpacing(scaled(6))
        column.addLayout(_heading(move))
        if move.reason:
            column.addWidget(_wrapped(move.reason, 13))
    if advice.footnote:
        column.addSpacing(scaled(4))
        column.addWidget(_wrapped(advice.footnote, 12, MUTED))
    return page


class AdvicePanel(QScrollArea):
    def __init__(self, log: LogPanel) -> None:
        super().__init__(log)
        self._log = log
        self.advice: Advice | None = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Advice")
        self.setStyleSheet(_STYLE)
        self.viewport().setAutoFillBackground(False)
        self.hide()
        log.arranged.connect(self._place)

    def tell(self, advice: Advice | None) -> None:
        self.advice = advice
        # The last page goes, since the screen may be changing hands.
        self.setWidget(_page(advice) if advice else QWidget())
        self.setAccessibleDescription(advice.spoken if advice else "")
        announce(self.window(), self.accessibleDescription())
        self._place()

    def _place(self) -> None:
        """As tall as its words, and scrolling only if the window is not."""
        log, page = self._log, self.widget()
        self.setVisible(bool(self.advice) and not log.folded)
        if self.advice and page:
            self.ensurePolished()
            margin, top, frame = scaled(_MARGIN), scaled(_TOP), 2 * self.frameWidth()
            width = log.width() - 2 * margin
            height = page.heightForWidth(width - frame) + frame
            room, policy = log.height() - top - margin, Qt.ScrollBarPolicy
            # Left to itself, a bar that has once appeared narrows the words until it is needed.
            self.setVerticalScrollBarPolicy(
                policy.ScrollBarAlwaysOn if height > room else policy.ScrollBarAlwaysOff
            )
            self.setGeometry(margin, top, width, min(height, room))
            self.raise_()
