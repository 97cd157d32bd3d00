"""The first page: choose a game and set it up."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QHBoxLayout,
    QLabel,
    QMenu,
    QVBoxLayout,
    QWidget,
)

from tabletop.catalog import BrokenFolder, GameFolder, Setup, list_games
from tabletop.catalog.importing import is_loaded
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.pieces import art
from tabletop.pieces.colors import CURRENT, MUTED, TEXT, WHITE
from tabletop.pieces.drawings import Drawings
from tabletop.pieces.shapes import Box, Group, Picture, Radial, Shape, Text
from tabletop.render.painting import paint
from tabletop.render.pixmaps import PIXMAPS
from tabletop.render.text import height_of
from tabletop.ui.common import files, theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.portraits import COVER_HEIGHT, COVER_WIDTH, keep_cover, kept_cover
from tabletop.ui.common.reader import Reader
from tabletop.ui.create.own_games.commands import OwnGames
from tabletop.ui.launcher.about import show_about
from tabletop.ui.launcher.setup_panel import SetupPanel
from tabletop.ui.launcher.unfinished import UnfinishedGames

# A tile shows this much of a cover.
_SHOWN_HEIGHT = 174
COMPACT_HEIGHT = 64
NOTICE = "Unofficial. The games belong to their makers. Values marked as stand-ins are ours, not theirs."


def _has_own_code(folder: GameFolder) -> bool:
    return folder.has_code and not folder.bundled


def _cover_in_folder(folder: GameFolder) -> Picture | None:
    """From `art/cover.svg`, which takes none of the game's code."""
    drawing = Drawings(folder.path).get("cover")
    whole = Box(0, 0, COVER_WIDTH, COVER_HEIGHT)
    return Picture(whole.w, whole.h, (drawing.at(whole),), margin=0) if drawing else None


def _drawn_cover(folder: GameFolder) -> Picture | None:
    if not folder.has_code and (own := _cover_in_folder(folder)):
        return own
    try:
        cover = folder.look_class().cover()
    except GAME_ERRORS:
        return None
    return cover if isinstance(cover, Picture) else None


def _compact_tile(folder: GameFolder, cover: Picture) -> Picture:
    """For a game that is not chosen, so that every game fits on the screen."""
    plate = Box(0, 0, COVER_WIDTH, COMPACT_HEIGHT, 12, fill="#1d2025")
    scale = COMPACT_HEIGHT / COVER_HEIGHT
    picture_width = 104
    middle = Group(cover.shapes, (picture_width - COVER_WIDTH * scale) / 2, scale=scale)
    left = picture_width + 10
    room = plate.w - left - 8
    shapes = (
        plate,
        Group((Group((middle,), clip=Box(0, 0, picture_width, plate.h)),), clip=plate),
        Text(folder.title, left, 3, room, 24, 19, TEXT, 600, "heading", "left"),
        Text(
            folder.description.partition(". ")[0].rstrip(".") + ".",
            left,
            27,
            room,
            32,
            color=MUTED,
            align="left",
        ),
    )
    return Picture(plate.w, plate.h, shapes, margin=0)


@guarded
class GameTile(QAbstractButton):
    # With itself, and 1 or -1.
    stepped = Signal(object, int)

    def __init__(self, folder: GameFolder) -> None:
        super().__init__()
        self.folder = folder
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(folder.title)
        self.setAccessibleDescription(f"{folder.description} {folder.notice}")
        # A user's code runs only once its game is chosen, so no game can hold up the list.
        self._paint_with(kept_cover(folder) if _has_own_code(folder) else _drawn_cover(folder))
        self.toggled.connect(self._fit)
        self._fit()

    def redraw_cover(self) -> None:
        cover = _drawn_cover(self.folder)
        keep_cover(self.folder, cover)
        self._paint_with(cover and kept_cover(self.folder))
        self.update()

    def _paint_with(self, cover: Picture | None) -> None:
        folder = self.folder
        plain = art.poster(Box(0, 0, COVER_WIDTH, COVER_HEIGHT), "#2f86b8", "cards-playing", 96)
        cover = cover or _cover_in_folder(folder) or Picture(COVER_WIDTH, COVER_HEIGHT, (plain,), margin=0)
        room, y = COVER_WIDTH - 32, _SHOWN_HEIGHT + 44
        words: list[Shape] = [
            Text(folder.title, 16, _SHOWN_HEIGHT + 8, room, 32, 24, TEXT, 600, "heading", "left")
        ]
        for text, size, color in ((folder.description, 14, TEXT), (folder.notice, 12, MUTED)):
            if text:
                height = min(140, height_of(text, room, size))
                words.append(Text(text, 16, y, room, height, size, color, align="left"))
                y += height + 10
        plate = Box(0, 0, COVER_WIDTH, y + 6, 12, fill="#1d2025")
        self._full = Picture(
            plate.w,
            plate.h,
            (plate, Group((Group(cover.shapes, y=_SHOWN_HEIGHT - COVER_HEIGHT),), clip=plate), *words),
            margin=0,
        )
        self._compact = _compact_tile(folder, cover)

    @property
    def _picture(self) -> Picture:
        return self._full if self.isChecked() else self._compact

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(self, 1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        self.setFixedSize(COVER_WIDTH + 24, round(self._picture.h) + (20 if self.isChecked() else 8))

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self._picture
        edge = WHITE if self.hasFocus() else CURRENT if self.isChecked() else "#3a3e44"
        pixmap = PIXMAPS.get(picture, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.translate(12, (self.height() - picture.h) // 2)
            if self.isChecked():
                paint(painter, [Box(0, 0, picture.w, picture.h, 12, glow=CURRENT, shadow=6)])
            painter.drawPixmap(0, 0, int(picture.w), int(picture.h), pixmap)
            paint(painter, [Box(0, 0, picture.w, picture.h, 12, stroke=edge, width=2)])


@guarded
class Launcher(QWidget):
    # With the Setup, the players and their Manners.
    started = Signal(object, object, object)
    # With the Path of a save.
    open_wanted = Signal(object)
    # As the set-up form sends them.
    lab_wanted = Signal(object)
    lesson_wanted = Signal(object)
    editor_wanted = Signal(object, object)
    builder_wanted = Signal(object, object, object)

    def __init__(self, own_games: OwnGames) -> None:
        super().__init__()
        self._own_games = own_games
        self.tiles: list[GameTile] = []
        self.panel: SetupPanel | None = None
        forms = QWidget()
        self._forms = QVBoxLayout(forms)
        self._forms.setContentsMargins(0, 12, 6, 6)

        body = QWidget()
        body.setMaximumWidth(1120)
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, 0)
        title = theme.label("FERAL TABLETOP", 36, CURRENT, 700, "heading")
        notice = theme.label(NOTICE, 12, MUTED)
        for text in (title, notice):
            text.setIndent(12)
        column.addLayout(self._header(title))
        self.unfinished = UnfinishedGames()
        column.addWidget(self.unfinished)
        row = QHBoxLayout()
        self._game_list = theme.scrolling(QWidget())
        self._game_list.setFixedWidth(COVER_WIDTH + 36)
        row.addWidget(self._game_list)
        row.addWidget(forms, 1)
        column.addLayout(row, 1)
        column.addWidget(notice)
        page = QHBoxLayout(self)
        page.setContentsMargins(16, 14, 16, 10)
        body.setMaximumHeight(900)
        page.addWidget(body)
        self.list_games()

    def _header(self, title: QLabel) -> QHBoxLayout:
        self.open_button = theme.button(
            "Open…", "folder-open", lambda: files.ask_to_open(self, self.open_wanted.emit)
        )
        self.open_button.setShortcut("Ctrl+O")
        self.recent_button = theme.button("Recent games", "history")
        self.recent_button.setMenu(files.recent_menu(self, self.open_wanted.emit))
        self.about_button = theme.button("About", "information-outline", lambda: show_about(self))
        self.settings_button = theme.button("Settings", "cog")
        self.own_button, menu = theme.button("Your own game", "table-arrow-right"), QMenu(self)
        menu.addAction("Import a spreadsheet, a list or a card sheet…", self._own_games.ask_for_cards)
        menu.addAction("Import a folder of pictures, or a game's folder…", self._own_games.ask_for_folder)
        menu.addAction("Start a new game with rules…", self._own_games.ask_for_new_game)
        self.own_button.setMenu(menu)
        row = QHBoxLayout()
        row.setContentsMargins(0, 0, 6, 0)
        row.addWidget(title, 1)
        for button in (
            self.own_button,
            self.open_button,
            self.recent_button,
            self.settings_button,
            self.about_button,
        ):
            button.setMinimumHeight(34)
            row.addWidget(button)
        return row

    def list_games(self, chosen: GameFolder | None = None) -> None:
        """Afresh, with one chosen: by default, the first."""
        games, self.tiles = QWidget(), []
        column = QVBoxLayout(games)
        column.setContentsMargins(0, 2, 0, 0)
        column.setSpacing(0)
        group = QButtonGroup(games)
        group.buttonClicked.connect(self._choose)
        for game in list_games():
            if isinstance(game, BrokenFolder):
                problem = theme.label(game.message, 12, "#ffb3aa")
                problem.setMargin(12)
                column.addWidget(problem)
            else:
                self.tiles.append(GameTile(game))
                group.addButton(self.tiles[-1])
                self.tiles[-1].stepped.connect(self._step)
                column.addWidget(self.tiles[-1])
        column.addStretch()
        self._game_list.setWidget(games)
        games.setAutoFillBackground(False)
        if self.tiles:
            next(
                (tile for tile in self.tiles if chosen and tile.folder.path == chosen.path), self.tiles[0]
            ).click()

    def list_unfinished(self) -> None:
        self.unfinished.refresh([tile.folder for tile in self.tiles])

    def _step(self, tile: GameTile, by: int) -> None:
        other = self.tiles[(self.tiles.index(tile) + by) % len(self.tiles)]
        other.click()
        other.setFocus()

    def _reveal_chosen(self) -> None:
        for tile in self.tiles:
            if tile.isChecked():
                self._game_list.ensureWidgetVisible(tile, 0, 0)

    def _choose(self, tile: GameTile) -> None:
        if self.panel:
            self.panel.hide()
            self.panel.deleteLater()
        self.panel = SetupPanel(tile.folder, self._own_games)
        if _has_own_code(tile.folder) and is_loaded(tile.folder.path):
            tile.redraw_cover()
        self.panel.started.connect(self.started)
        self.panel.lab_wanted.connect(self.lab_wanted)
        self.panel.editor_wanted.connect(self.editor_wanted)
        self.panel.lesson_wanted.connect(self.lesson_wanted)
        self.panel.rules_wanted.connect(self._show_rules)
        self.panel.builder_wanted.connect(self.builder_wanted)
        self._forms.addWidget(self.panel)
        self.panel.show()
        QTimer.singleShot(50, self, self._reveal_chosen)

    def choose_game(self, folder: GameFolder, variant: Path | None) -> None:
        for tile in self.tiles:
            if tile.folder.id == folder.id:
                if not tile.isChecked():
                    tile.click()
                assert self.panel is not None
                self.panel.choose_variant(variant)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(50, self, self._reveal_chosen)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A focus proxy would take the rest of the page out of Tab's round.
        if self.panel:
            self.panel.play.setFocus()

    def _show_rules(self, setup: Setup) -> None:
        Reader(f"{setup.folder.title}: rules", setup.look.rules_page(), self).show()

    def paintEvent(self, event: QPaintEvent) -> None:
        cloth = Radial("#2a4630", "#16281d", "#0a120e", reach=1.35)
        with QPainter(self) as painter:
            paint(painter, [Box(0, 0, self.width(), self.height(), fill=cloth, grain=0.08)])
