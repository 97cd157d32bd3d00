"""The row of games along the foot of the launcher."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QFrame, QScrollArea, QWidget

from tabletop.catalog import BrokenFolder, GameFolder
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.pieces.colors import MUTED, TEXT
from tabletop.pieces.drawings import Drawings
from tabletop.pieces.shapes import Box, Disc, Glyph, Linear, Picture, Shape, Text
from tabletop.render.painting import paint
from tabletop.render.text import width_of
from tabletop.ui.common import files, theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.key_art import KEY_ART, picture_of
from tabletop.ui.common.painted import EDGE, PaintedButton, PictureButton, heading, put
from tabletop.ui.common.portraits import keep_cover, kept_cover
from tabletop.ui.common.zoom import on_zoom, painter_in_units, scaled, size_in_units

MARGIN: Final = 32
_COVER_WIDTH, _COVER_HEIGHT, _GAP, _GROUP_GAP = 134, 112, 10, 22
_FOOT, _HEAD = 32, 34
_OWN: Final = "Your own"
_UNOFFICIAL: Final = "Unofficial. The games belong to their makers."


def shelf_height(window_height: float) -> float:
    """In a low window the covers shrink, and their headings go."""
    if window_height >= 740:
        return _HEAD + _COVER_HEIGHT + _FOOT
    return 10 + max(50, min(96, 50 + (window_height - 520) / 4)) + _FOOT


def _group(game: GameFolder | BrokenFolder) -> str:
    if isinstance(game, BrokenFolder) or not game.bundled:
        return _OWN
    return "Games" if game.has_code else "No rules"


def _cover(folder: GameFolder, box: Box) -> Shape:
    drawings = Drawings(folder.path)
    kept = None if folder.bundled or not folder.has_code else kept_cover(folder, box)
    return kept or picture_of(folder, "cover" if drawings.get("cover") else KEY_ART, "cards-playing", box)


def _explain(broken: BrokenFolder, sign: QWidget) -> None:
    choices = {"Show its folder": partial(files.reveal, broken.path), "OK": None}
    theme.message(sign.window(), "This game cannot be listed", broken.message, choices)


class GameTile(PictureButton):
    def __init__(self, folder: GameFolder, parent: QWidget) -> None:
        super().__init__(partial(_cover, folder), folder.title, "", parent, folder.blurb.typeface)
        self.folder = folder
        self.title = folder.title.upper() if folder.blurb.typeface == "heading" else folder.title
        self.setAccessibleDescription(f"{folder.description} {folder.notice}")

    def redraw_cover(self) -> None:
        """A user's code runs only once its game is chosen, so no game can hold up the shelf."""
        try:
            cover = self.folder.look_class().cover()
        except GAME_ERRORS:
            cover = None
        keep_cover(self.folder, cover if isinstance(cover, Picture) else None)
        self.update()


class SignTile(PaintedButton):
    """Takes a cover's place, but is no game."""

    def __init__(self, glyph: str, name: str, parent: QWidget, message: str = "") -> None:
        super().__init__(name, parent, message)
        self._glyph, self._color = glyph, "#ffb3aa" if message else TEXT

    def shapes(self) -> Iterable[Shape]:
        w, h = self.w, self.h
        yield Box(1, 1, w - 2, h - 2, self.radius, fill="#1d2025", stroke=EDGE, width=1.5, dashed=True)
        yield Disc(w / 2, (h - 22) / 2, min(21, h / 4), fill="#30353a")
        yield Glyph(self._glyph, w / 2, (h - 22) / 2, min(18, h / 4), fill=self._color)
        yield Text(self.accessibleName(), 5, h * 0.88 - 17, w - 10, 18, 14, self._color, 700)


@guarded
class _Row(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headings: list[Shape] = []

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_in_units(self) as painter:
            paint(painter, self.headings)


@guarded
class Shelf(QWidget):
    # With the GameFolder.
    chosen = Signal(object)
    new_game_wanted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tiles: list[GameTile] = []
        self._groups: list[tuple[str, list[PaintedButton]]] = []
        self._row = _Row()
        self._scroller = QScrollArea(self)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.viewport().setAutoFillBackground(False)
        # It learns its size only once it is shown.
        self._scroller.horizontalScrollBar().rangeChanged.connect(self._scroll_afresh)
        self._notice = _UNOFFICIAL
        on_zoom(self.arrange)

    def fill(self, games: Iterable[GameFolder | BrokenFolder]) -> None:
        row = self._row = _Row()
        self.tiles, self._groups = [], []
        buttons = QButtonGroup(row)
        buttons.buttonToggled.connect(self._toggled)
        for name, members in groupby(games, _group):
            self._groups.append((name, [self._tile(game, buttons) for game in members]))
        if not self._groups or self._groups[-1][0] != _OWN:
            self._groups.append((_OWN, []))
        self.make = SignTile("plus", "Make a game", row)
        self.make.clicked.connect(self.new_game_wanted)
        self._groups[-1][1].append(self.make)
        if old := self._scroller.takeWidget():
            old.deleteLater()
        self._scroller.setWidget(row)
        row.setAutoFillBackground(False)
        self.arrange()

    def _tile(self, game: GameFolder | BrokenFolder, buttons: QButtonGroup) -> PaintedButton:
        if isinstance(game, BrokenFolder):
            sign = SignTile("alert", game.path.name, self._row, game.message)
            sign.clicked.connect(partial(_explain, game, sign))
            return sign
        self.tiles.append(GameTile(game, self._row))
        buttons.addButton(self.tiles[-1])
        return self.tiles[-1]

    def _toggled(self, tile: QAbstractButton, checked: bool) -> None:
        if checked and isinstance(tile, GameTile):
            folder = tile.folder
            self._notice = f"{_UNOFFICIAL * (folder.bundled and folder.has_code)} {folder.notice}".strip()
            self._reveal_chosen()
            self.update()
            self.chosen.emit(folder)

    def _scroll_afresh(self) -> None:
        self._scroller.horizontalScrollBar().setValue(0)
        self._reveal_chosen()

    def _reveal_chosen(self) -> None:
        for tile in self.tiles:
            if tile.isChecked():
                # Enough of the next cover shows to say that there are more.
                self._scroller.ensureWidgetVisible(tile, scaled(70), 0)

    def arrange(self) -> None:
        w, h = size_in_units(self)
        top = _HEAD if h > _HEAD + _COVER_HEIGHT + _FOOT - 2 else 10
        x, self._row.headings = float(MARGIN), []
        for name, tiles in self._groups:
            end = x + len(tiles) * (_COVER_WIDTH + _GAP) - _GAP
            if top == _HEAD:
                rule = x + width_of(name.upper(), 12, 700) + 10
                self._row.headings += [
                    heading(name, x, 18, end - x),
                    Box(rule, 18, end - rule, 1, fill="#3a3e44"),
                ]
            for place, tile in enumerate(tiles):
                tile.place(x + place * (_COVER_WIDTH + _GAP), top, _COVER_WIDTH, h - top - _FOOT)
            x = end + _GROUP_GAP
        put(self._scroller, 0, 1, w, h - _FOOT + 15)
        self._row.resize(scaled(round(x - _GROUP_GAP + MARGIN)), scaled(round(h - _FOOT + 6)))
        self._reveal_chosen()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar = self._scroller.horizontalScrollBar()
        bar.setValue(bar.value() - scaled(event.angleDelta().y()))

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h = size_in_units(self)
        shapes = (
            Box(0, 0, w, h, fill=Linear("#1d2025", "#101215")),
            Box(0, 0, w, 1, fill="#3a3e44"),
            Text(self._notice, MARGIN, h - 16, w - MARGIN - 8, 16, color=MUTED, align="left"),
        )
        with painter_in_units(self) as painter:
            paint(painter, shapes)
