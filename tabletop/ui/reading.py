"""Pages to read beside a game: its rules, and the keys."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QAction,
    QColor,
    QKeySequence,
    QShortcut,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QListWidget, QTextBrowser, QVBoxLayout, QWidget

from tabletop.pieces.colors import CURRENT
from tabletop.pieces.look import markdown_text
from tabletop.render.fonts import font

_TABLE_KEYS = {
    "Drag, or click and then click": "Move a piece to a target",
    "Double-click": "Make a piece's obvious move",
    "Hover, right-click or Alt": "Enlarge a piece",
    "Tab, arrows": "Go to the next or previous thing that can be used",
    "Enter": "Pick it up, put it down or press it",
    "Ctrl+Enter": "Press the gold button, which ends a turn",
    "Esc": "Put a piece back, or take back a half-made play",
    "Click or Esc, while others play": "Skip ahead",
    "Wheel or pinch": "Zoom",
    "Middle-drag, Space-drag or two fingers": "Pan",
}


class _Page(QTextBrowser):
    def loadResource(self, type: int, name: QUrl | str) -> None:
        """A page never pulls in other files."""


class Reader(QDialog):
    """A Markdown page with its sections listed beside it, and a search box."""

    def __init__(self, title: str, markdown: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(min(1040, parent.window().width() - 60), min(720, parent.window().height() - 40))
        self.page = _Page(openLinks=False)
        self.page.setStyleSheet("QTextBrowser { background: #1d2025; border: none; }")
        self.page.setFont(font(15, 400))
        # Text always wraps, but a table's border can reach a pixel into the margin.
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        document = self.page.document()
        document.setDocumentMargin(22)
        features = QTextDocument.MarkdownFeature
        document.setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        self._sections = self._style_blocks()
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self.contents = QListWidget()
        self.contents.setStyleSheet(
            "QListWidget { background: transparent; border: none; } ::item { padding: 4px; }"
        )
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems(list(self._sections))
        self.contents.currentTextChanged.connect(self.go_to)
        self.search = QLineEdit(placeholderText="Search, then Enter")
        self.search.returnPressed.connect(self._find_next)
        side = QWidget()
        side.setFixedWidth(200)
        side.setVisible(len(self._sections) > 2)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.search)
        column.addWidget(self.contents)
        row = QHBoxLayout(self)
        row.addWidget(side)
        row.addWidget(self.page, 1)
        self.page.setFocus()
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)

    def _style_blocks(self) -> dict[str, int]:
        """Give headings our typeface and paragraphs some air, and note where each section starts."""
        sections = {}
        block = self.page.document().begin()
        while block.isValid():
            cursor, level, spacing = (
                QTextCursor(block),
                block.blockFormat().headingLevel(),
                QTextBlockFormat(),
            )
            if level:
                style = QTextCharFormat()
                style.setFont(font(max(17, 36 - 6 * level), 600, "heading"))
                style.setForeground(QColor(CURRENT))
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.setCharFormat(style)
                spacing.setTopMargin(18)
            if level == 2:
                sections[block.text()] = block.position()
            if table := cursor.currentTable():
                layout = table.format()
                layout.setCellPadding(5)
                layout.setBorderBrush(QColor("#3a3e44"))
                table.setFormat(layout)
            else:
                spacing.setBottomMargin(7)
                cursor.mergeBlockFormat(spacing)
            block = block.next()
        return sections

    def go_to(self, section: str) -> None:
        if section in self._sections:
            cursor = self.page.textCursor()
            cursor.setPosition(self._sections[section])
            self.page.setTextCursor(cursor)
            bar = self.page.verticalScrollBar()
            bar.setValue(bar.value() + self.page.cursorRect().top() - 8)

    def _find_next(self) -> None:
        if not self.page.find(self.search.text()):
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self.page.find(self.search.text())


def keys_page(commands: Iterable[QAction]) -> str:
    keys = _TABLE_KEYS | {
        command.shortcut().toString(QKeySequence.SequenceFormat.NativeText): command.text().rstrip("…")
        for command in commands
        if not command.shortcut().isEmpty()
    }
    if sys.platform == "darwin":
        keys = {key.replace("Ctrl", "Cmd").replace("Alt", "Option"): does for key, does in keys.items()}
    rows = (f"| {markdown_text(key)} | {markdown_text(does)} |" for key, does in keys.items())
    return "\n".join(["# Mouse and keys", "", "| Do this | To |", "|---|---|", *rows])
