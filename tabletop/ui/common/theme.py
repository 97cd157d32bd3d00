"""How the widgets round the table look, and shortcuts for making them. Sizes are in `zoom`'s units."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QInputDialog,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QWidget,
)

from tabletop.errors import InputError
from tabletop.pieces.colors import CURRENT, INK, MUTED, TEXT
from tabletop.pieces.shapes import Typeface
from tabletop.render import contrast
from tabletop.render.fonts import font
from tabletop.render.pixmaps import icon
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import on_zoom, scaled, zoomed

L = TypeVar("L", bound=QLayout)
W = TypeVar("W", bound=QWidget)

# A longer message would run off the screen.
_MOST_LINES = 16
_MESSAGE_WIDTH = 520
# On a label: its colour at ordinary contrast.
_INK = "ink"
_STYLE = f"""
QPushButton {{
    background: qlineargradient(y1: 0, y2: 1, stop: 0 #62666b, stop: 1 #353a3f);
    border: 1px solid #767a7f; border-radius: 7px; padding: 5px 12px; color: {TEXT}; icon-size: 16px;
}}
QPushButton:hover {{ background: qlineargradient(y1: 0, y2: 1, stop: 0 #74787d, stop: 1 #444a50); }}
QPushButton:focus, QComboBox:focus, QLineEdit:focus {{ border: 2px solid #ffffff; }}
QPushButton:disabled {{ background: #26292e; border-color: #3a3e44; color: #7d7a72; }}
QPushButton::menu-indicator {{ width: 0; }}
QPushButton[gold="true"]:enabled {{
    background: qlineargradient(y1: 0, y2: 1, stop: 0 #f6d176, stop: 1 #d9ac45);
    border-color: #f9e09a; color: {INK};
}}
QPushButton[gold="true"]:focus {{ border: 3px solid #ffffff; }}
QPushButton[gold="true"]:hover {{ background: #f9dc90; }}
QComboBox, QLineEdit {{ min-height: 26px; padding-left: 6px; }}
QLineEdit {{ background: #2a2e34; border: 1px solid #62666b; border-radius: 4px; }}
QComboBox {{ padding-right: 8px; }}
QComboBox::drop-down {{ border: none; width: 20px; }}
QComboBox::down-arrow {{ border: 4px solid #01000000; border-top: 5px solid {MUTED}; border-bottom: none; }}
QMenu::right-arrow {{ border: 4px solid #01000000; border-left: 5px solid {MUTED}; border-right: none; }}
QComboBox::down-arrow, QMenu::right-arrow {{ width: 0; height: 0; }}
QFrame[plate="true"] {{ background: #1d2025; border: 1px solid #3a3e44; border-radius: 12px; }}
QTableView {{ background: #1d2025; gridline-color: #2f333a; border: 1px solid #3a3e44; }}
QHeaderView::section {{ background: #2a2e34; border: none; padding: 5px; color: {MUTED}; }}
QCheckBox::indicator {{ width: 14px; height: 14px; border: 1px solid #9a9ea4; border-radius: 3px; }}
QCheckBox::indicator:checked {{ background: {CURRENT}; border: 4px solid #3b4046; width: 8px; height: 8px; }}
QCheckBox {{ border: 2px solid transparent; border-radius: 4px; }}
QCheckBox:focus, QAbstractItemView:focus, QPlainTextEdit:focus {{ border: 2px solid #ffffff; }}
QCheckBox:disabled, QComboBox:disabled {{ color: #7d7a72; }}
QMenu {{ background: #1d2025; border: 1px solid #4a4e54; padding: 4px; }}
QMenu::item {{ padding: 4px 24px 4px 12px; border-radius: 4px; }}
QMenu::item:selected {{ background: #3b4046; }}
QMenu::item:disabled {{ color: #7d7a72; }}
QMenu::separator {{ height: 1px; background: #3a3e44; margin: 4px 8px; }}
QSlider:horizontal {{ min-height: 18px; }}
QSlider::groove:horizontal {{ height: 6px; background: #3b4046; border-radius: 3px; }}
QSlider::sub-page:horizontal {{ background: {CURRENT}; border-radius: 3px; }}
QSlider::handle:horizontal {{ background: {TEXT}; width: 16px; margin: -6px 0; border-radius: 8px; }}
QScrollBar:vertical {{ background: transparent; width: 9px; }}
QScrollBar::handle:vertical {{ background: #4a4e54; border-radius: 4px; min-height: 28px; }}
QScrollBar:horizontal {{ background: transparent; height: 9px; }}
QScrollBar::handle:horizontal {{ background: #4a4e54; border-radius: 4px; min-width: 28px; }}
QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal {{ width: 0; }}
QScrollBar::handle:vertical:disabled {{ background: transparent; }}
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
_HIGH_CONTRAST = """
QPushButton, QPushButton:hover { background: black; border: 1px solid white; color: white; }
QComboBox, QComboBox QAbstractItemView, QLineEdit { border: 1px solid white; }
QPushButton:focus, QComboBox:focus, QLineEdit:focus { border: 3px solid #ffe000; }
QPushButton:disabled { background: black; border: 1px dashed #999999; color: #999999; }
QPushButton[gold="true"]:enabled { background: #ffe000; color: black; }
QFrame[plate="true"], QMenu, QTableView, QHeaderView::section { background: black; border: 1px solid white; }
QMenu::item:selected { background: #ffe000; color: black; }
QScrollBar::handle:vertical, QScrollBar::handle:horizontal { background: white; }
"""
_PALETTE = {
    QPalette.ColorRole.Window: "#15171b",
    QPalette.ColorRole.Base: "#2a2e34",
    QPalette.ColorRole.Button: "#33383f",
    QPalette.ColorRole.WindowText: TEXT,
    QPalette.ColorRole.Text: TEXT,
    QPalette.ColorRole.ButtonText: TEXT,
    QPalette.ColorRole.PlaceholderText: MUTED,
    QPalette.ColorRole.Highlight: CURRENT,
    QPalette.ColorRole.HighlightedText: INK,
    QPalette.ColorRole.Link: CURRENT,
}


def _sheet(high_contrast: bool) -> str:
    return scaled(_STYLE + _HIGH_CONTRAST * high_contrast)


class _Sizer(QObject):
    """Keeps the app's font and style sheet at the zoom."""

    def resize(self) -> None:
        app = self.parent()
        assert isinstance(app, QApplication)
        app.setFont(scaled(font(14)))
        app.setStyleSheet(_sheet(contrast.high))
        # Qt would pass the font on only later, and it can miss a table's headings.
        for widget in app.allWidgets():
            if not widget.testAttribute(Qt.WidgetAttribute.WA_SetFont):
                widget.setFont(QFont())


def _ink(label: QWidget) -> str:
    return f"color: {contrast.legible(label.property(_INK))};"


def _set_contrast(high: bool) -> None:
    inks = {each: _ink(each) for each in QApplication.allWidgets() if each.property(_INK)}
    contrast.set_high(high)
    for each, ink in inks.items():
        each.setStyleSheet(each.styleSheet().replace(ink, _ink(each), 1))


def apply_theme(app: QApplication, *, high_contrast: bool = False) -> None:
    if app.styleSheet() == _sheet(high_contrast):
        return
    _set_contrast(high_contrast)
    # Without this, a new style sheet puts each widget back to the font that it had when first shown.
    app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    app.setStyle("Fusion")
    palette = QPalette(QColor("#33383f"), QColor("#15171b"))
    for role, color in _PALETTE.items():
        darkened = high_contrast and QColor(color).lightness() < 64
        palette.setColor(role, QColor("black" if darkened else contrast.legible(color)))
    app.setPalette(palette)
    sizer = app.findChild(_Sizer) or _Sizer(app)
    sizer.resize()
    on_zoom(sizer.resize)


def label(
    text: str = "", size: int = 14, color: str = TEXT, weight: int = 500, typeface: Typeface = "text"
) -> QLabel:
    """A label that shows its text as typed, never as markup."""
    result = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    result.setText(text)
    zoomed(result.setFont, font(size, weight, typeface))
    result.setProperty(_INK, color)
    result.setStyleSheet(f"{_ink(result)} background: transparent;")
    return result


def button(
    text: str, glyph: str = "", on_click: Callable[[], object] | None = None, *, gold: bool = False
) -> QPushButton:
    result = QPushButton(text.replace("&", "&&"))
    zoomed(result.setFont, font(15 if gold else 13, 700))
    result.setProperty("gold", gold)
    result.setAutoDefault(True)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    if glyph:
        result.setIcon(icon(glyph, INK if gold else TEXT, before_words=bool(text)))
    if on_click:
        result.clicked.connect(lambda: on_click())
    return result


def gild(target: QPushButton, glyph: str, gold: bool) -> None:
    """Make a button gold, or plain again."""
    if target.property("gold") != gold:
        target.setProperty("gold", gold)
        target.setIcon(icon(glyph, INK if gold else TEXT, before_words=bool(target.text())))
        target.style().polish(target)


def padded(layout: L) -> L:
    """A dialog's outermost layout, with the usual margins and gaps. Those inside it take the same gaps."""
    zoomed(layout.setContentsMargins, 11, 11, 11, 11)
    zoomed(layout.setSpacing, 6)
    return layout


def named(widget: W, name: str) -> W:
    """For screen readers."""
    widget.setAccessibleName(name)
    return widget


def chooser(name: str, choices: Mapping[str, str], chosen: str = "") -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for value, text in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box


def select(box: QComboBox, chosen: str) -> None:
    """Without a signal."""
    with QSignalBlocker(box):
        box.setCurrentIndex(max(0, box.findData(chosen)))


def refill(box: QComboBox, choices: Mapping[str, str], chosen: str | None = None) -> None:
    """Without a signal. By default it keeps its choice, if that is still there."""
    chosen = box.currentData() if chosen is None else chosen
    with QSignalBlocker(box):
        if choices != {box.itemData(place): box.itemText(place) for place in range(box.count())}:
            box.clear()
            for value, text in choices.items():
                box.addItem(text, value)
            box.view().setMinimumWidth(min(scaled(600), box.view().sizeHintForColumn(0) + scaled(30)))
        box.setCurrentIndex(max(0, box.findData(chosen)))
    box.setEnabled(bool(choices))


@guarded
class _MessageBox(QMessageBox):
    """Qt limits a message's width to so many pixels, which at a large zoom is too few for its buttons."""

    def event(self, event: QEvent) -> bool:
        # To narrow it and widen it again, once it is shown, would lose its place on X11.
        handled = event.type() == QEvent.Type.LayoutRequest or super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self.widen()
        return handled

    def widen(self) -> None:
        self.ensurePolished()
        layout = self.layout()
        assert layout is not None
        for text in self.findChildren(QLabel):
            text.setWordWrap(True)
        words = max(map(self.fontMetrics().horizontalAdvance, self.text().split("\n")))
        buttons = sum(each.sizeHint().width() + scaled(6) for each in self.buttons())
        width = max(min(words, scaled(_MESSAGE_WIDTH)), buttons) + scaled(54)
        self.setFixedSize(width, max(layout.totalHeightForWidth(width), layout.totalMinimumSize().height()))


def message(
    parent: QWidget, title: str, text: str, choices: Mapping[str, Callable[[], object] | None] | None = None
) -> QMessageBox:
    """Open a message without blocking. Each choice is a button; the last is the one that Esc picks."""
    box = _MessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setWindowTitle(title)
    lines = text.split("\n")
    box.setText("\n".join(lines[:_MOST_LINES]))
    if len(lines) > _MOST_LINES:
        box.setDetailedText(text)
    for name, run in (choices or {"OK": None}).items():
        choice = button(name, on_click=run)
        choice.setParent(box)
        # Or Qt, short of room for the buttons, would break lines in the middle of words.
        choice.setMinimumWidth(1)
        box.addButton(choice, QMessageBox.ButtonRole.ActionRole)
        box.setEscapeButton(choice)
        box.setDefaultButton(choice)
    if layout := box.layout():
        padded(layout)
    box.widen()
    box.move(parent.window().geometry().center() - box.rect().center())
    box.open()
    return box


def scrolling(content: QWidget) -> QScrollArea:
    """Lets a widget scroll up and down, over whatever is behind it."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    for widget in (content, area.viewport()):
        widget.setAutoFillBackground(False)
    return area


@contextlib.contextmanager
def explaining(parent: QWidget, title: str) -> Iterator[None]:
    """Shows bad input as a message."""
    try:
        yield
    except InputError as error:
        message(parent, title, str(error))


def ask_for_text(parent: QWidget, question: str, given: Callable[[str], object], text: str = "") -> None:
    """Without blocking. A blank answer is no answer."""
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLabelText(question.replace("&", "&&"))
    dialog.setTextValue(text)
    dialog.setWindowTitle(parent.window().windowTitle())
    for each in dialog.findChildren(QLabel):
        each.setTextFormat(Qt.TextFormat.PlainText)
    dialog.textValueSelected.connect(lambda text: given(text.strip()) if text.strip() else None)
    dialog.resize(scaled(420), scaled(100))
    dialog.open()


@contextlib.contextmanager
def busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()
