"""Pages to read beside a game: its rules, and the keys."""

import sys
from collections.abc import Container, Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QKeySequence,
    QShortcut,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QListWidget, QTextBrowser, QVBoxLayout, QWidget

from tabletop.pieces import anchors
from tabletop.pieces.colors import CURRENT
from tabletop.pieces.look import markdown_text
from tabletop.render.fonts import font
from tabletop.storage.settings import Settings
from tabletop.ui.common import theme
from tabletop.ui.common.app_commands import COMMANDS, TABLE, keyed_commands
from tabletop.ui.common.keys import key_words
from tabletop.ui.common.placement import size_dialog
from tabletop.ui.common.zoom import on_zoom, scaled, zoomed

_MOUSE = {
    "Drag, or click and then click": "Move a piece to a target",
    "Double-click": "Make a piece's obvious move",
    "Hover, right-click or Alt": "Enlarge a piece",
    "Click a line of the log": "Look it up in the rules",
    "Click, while others play": "Skip ahead",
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
        size_dialog(self, 1040, 720)
        self.page = _Page(openLinks=False)
        self.page.setAccessibleName(title)
        self.page.setStyleSheet("QTextBrowser { background: #1d2025; border: none; }")
        zoomed(self.page.setFont, font(15, 400))
        # Text always wraps, but a table's border can reach a pixel into the margin.
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        document = self.page.document()
        zoomed(document.setDocumentMargin, 22)
        zoomed(document.setIndentWidth, 40)
        features = QTextDocument.MarkdownFeature
        document.setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        self._anchors = self._take_out_ids(anchors.headings(markdown))
        self._sections = self._style_blocks()
        on_zoom(self._style_blocks)
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self.contents = theme.named(QListWidget(), "Contents")
        zoomed(
            self.contents.setStyleSheet,
            "QListWidget { background: transparent; border: none; } ::item { padding: 4px; }",
        )
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems(list(self._sections))
        self.contents.currentTextChanged.connect(self.go_to)
        self.search = theme.named(QLineEdit(placeholderText="Search, then Enter"), "Search")
        self.search.returnPressed.connect(self._find_next)
        side = QWidget()
        zoomed(side.setFixedWidth, 200)
        side.setVisible(len(self._sections) > 2)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.search)
        column.addWidget(self.contents)
        row = theme.padded(QHBoxLayout(self))
        row.addWidget(side)
        self._terms, main = QHBoxLayout(), QVBoxLayout()
        main.addLayout(self._terms)
        main.addWidget(self.page)
        row.addLayout(main, 1)
        self.page.setFocus()
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)

    def _take_out_ids(self, ids: Container[str]) -> dict[str, int]:
        """Where the heading of each id starts."""
        places: dict[str, int] = {}
        block = self.page.document().begin()
        while block.isValid():
            words, id = anchors.split(block.text()) if block.blockFormat().headingLevel() else ("", "")
            if id in ids:
                places.setdefault(id, block.position())
                cursor = QTextCursor(block)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
                for _ in block.text()[len(words) :]:
                    cursor.deletePreviousChar()
            block = block.next()
        return places

    def _style_blocks(self) -> dict[str, int]:
        """Give headings our typeface and paragraphs some air, and note where each section starts."""
        sections: dict[str, int] = {}
        block = self.page.document().begin()
        while block.isValid():
            cursor, level, spacing = (
                QTextCursor(block),
                block.blockFormat().headingLevel(),
                QTextBlockFormat(),
            )
            if level:
                style = QTextCharFormat()
                style.setFont(scaled(font(max(17, 36 - 6 * level), 600, "heading")))
                style.setForeground(QColor(CURRENT))
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.setCharFormat(style)
                spacing.setTopMargin(scaled(18))
            if level in (2, 3):
                sections.setdefault(block.text(), block.position())
            if table := cursor.currentTable():
                layout = table.format()
                layout.setCellPadding(scaled(5))
                layout.setBorderBrush(QColor("#3a3e44"))
                table.setFormat(layout)
            else:
                spacing.setBottomMargin(scaled(7))
                cursor.mergeBlockFormat(spacing)
            block = block.next()
        return sections

    def go_to(self, term: str) -> None:
        if (place := self.place_of(term)) is not None:
            cursor = self.page.textCursor()
            cursor.setPosition(place)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfWord, QTextCursor.MoveMode.KeepAnchor)
            self.page.setTextCursor(cursor)
            bar = self.page.verticalScrollBar()
            bar.setValue(bar.value() + self.page.cursorRect().top() - 8)

    def place_of(self, term: str) -> int | None:
        """Its heading, by id or by words; or else where it starts a line, is in bold, or first comes."""
        if term in self._anchors:
            return self._anchors[term]
        wanted = term.casefold().removesuffix("s")
        places = [
            place for name, place in self._sections.items() if name.casefold().removesuffix("s") == wanted
        ]
        if places or not term:
            return next(iter(places), None)
        found, document = QTextCursor(), self.page.document()
        while not (found := document.find(term, found, QTextDocument.FindFlag.FindWholeWords)).isNull():
            if found.charFormat().fontWeight() > 500 or found.selectionStart() == found.block().position():
                return found.selectionStart()
            places.append(found.selectionStart())
        return next(iter(places), None)

    def look_up(self, terms: Sequence[str]) -> None:
        """Go to the first that the page has, with a button for each."""
        known = [term for term in dict.fromkeys(terms) if self.place_of(term) is not None][:8]
        for term in known if len(known) > 1 else ():
            button = theme.button(term, on_click=partial(self.go_to, term))
            button.setAutoDefault(False)
            self._terms.addWidget(button)
        self._terms.addStretch()
        self.show()
        self.go_to(next(iter(known), ""))

    def _find_next(self) -> None:
        if not self.page.find(self.search.text()):
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self.page.find(self.search.text())


def keys_page(commands: Iterable[str], settings: Settings) -> str:
    mouse = _MOUSE
    if sys.platform == "darwin":
        mouse = {gesture.replace("Alt", "Option"): does for gesture, does in mouse.items()}
    listed = *keyed_commands(TABLE), *(COMMANDS[id] for id in commands if id in COMMANDS)
    bound = [(key_words(command.id, settings), command.words.rstrip("…")) for command in listed]
    rows = (
        f"| {markdown_text(key)} | {markdown_text(does)} |" for key, does in (*mouse.items(), *bound) if key
    )
    return "\n".join(
        ["# Mouse and keys", "", "Settings can change the keys.", "", "| Do this | To |", "|---|---|", *rows]
    )
