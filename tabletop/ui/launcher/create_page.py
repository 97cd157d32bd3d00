"""The Create tab: making a game, and changing and testing the one that is chosen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from tabletop.bots import HUMAN
from tabletop.pieces.colors import CURRENT
from tabletop.pieces.shapes import Shape
from tabletop.render.painting import paint
from tabletop.render.text import width_of
from tabletop.storage import Manners
from tabletop.ui.common import files
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.painted import BigButton, TextButton, add_choice, heading, pop_up, put
from tabletop.ui.common.zoom import on_zoom, painter_in_units, size_in_units, zoom_of
from tabletop.ui.create.own_games.commands import OwnGames
from tabletop.ui.launcher.next_game import NextGame
from tabletop.ui.launcher.options import STANDARD_GAME
from tabletop.ui.launcher.problem import ProblemPanel
from tabletop.ui.launcher.shelf import MARGIN
from tabletop.ui.launcher.title import TitleBlock

_WIDTH, _GAP, _ACROSS = 262, 12, 3
_INVITATION: Final = "Bring your own cards to the table, or change one of ours and see what it does."


@guarded
class CreatePage(QWidget):
    # With the Setup, the players, their Manners and their names.
    started = Signal(object, object, object, object)
    # With the Setup.
    lab_wanted = Signal(object)
    # With the GameFolder, and the variant's folder or None.
    editor_wanted = Signal(object, object)
    # With a deck's Option, and None for a new deck.
    builder_wanted = Signal(object, object)

    def __init__(self, game: NextGame, own_games: OwnGames, parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self._own_games = game, own_games
        self._headings: list[Shape] = []
        self.title = TitleBlock(self)
        self.title.say("Create", _INVITATION)
        add = self._add
        self.import_cards = add(
            "table-arrow-right", "Import cards", "A sheet, a list or pictures", self._import_cards
        )
        self.import_folder = add(
            "folder-image", "Import a folder", "Of pictures, or a whole game", self._import_folder
        )
        self.new_game = add(
            "script-text-outline", "Write rules", "Start from a small game", self._write_rules
        )
        self.variant = TextButton("source-branch", STANDARD_GAME, self, after="chevron-down")
        self.variant.setAccessibleDescription("Which variant")
        self.variant.clicked.connect(self._offer_variants)
        self.edit = add("pencil", "Edit cards", "Change any value", self._edit)
        self.playtest = add("test-tube", "Playtest", "Play every seat, freely", self._playtest)
        self.lab = add("flask", "Playtest lab", "Have bots play many games", self._open_lab)
        self.build = add("cards", "Build a deck", "From this game's cards", self._build)
        self.export = add("printer", "Export or print", "Its cards, as a file or on paper", self._export)
        self.more = add("dots-horizontal", "More", "", self._offer_more)
        self.problem = ProblemPanel(game, self)
        game.changed.connect(self.follow)
        on_zoom(self.arrange)
        self.follow()

    def _add(self, glyph: str, title: str, note: str, run: Callable[[], None]) -> BigButton:
        button = BigButton(glyph, title, note, self)
        button.clicked.connect(run)
        return button

    def follow(self) -> None:
        game, folder = self._game, self._game.folder
        self.variant.setAccessibleName(game.variants.get(str(game.variant), STANDARD_GAME))
        self.playtest.setVisible(folder.has_code)
        self.lab.setVisible(folder.has_bots and folder.ends)
        self.build.setVisible(any(option.takes_deck for option in game.options.values()))
        self.more.say("More", "House rules, or watch bots" if folder.has_code else "Give it rules")
        for button in (self.playtest, self.lab, self.export):
            button.setEnabled(game.playable)
        self.edit.setEnabled(folder.trusted)
        self.problem.follow()
        self.arrange()

    # What it does

    def _import_cards(self) -> None:
        self._own_games.ask_for_cards()

    def _import_folder(self) -> None:
        self._own_games.ask_for_folder()

    def _write_rules(self) -> None:
        self._own_games.ask_for_new_game()

    def _offer_variants(self) -> None:
        menu, game = QMenu(self), self._game
        add_choice(menu, STANDARD_GAME, game.variant is None, partial(game.set_variant, None))
        for path, name in game.variants.items():
            add_choice(menu, name, Path(path) == game.variant, partial(game.set_variant, Path(path)))
        pop_up(menu, self.variant)

    def _edit(self) -> None:
        self.editor_wanted.emit(self._game.folder, self._game.variant)

    def _playtest(self) -> None:
        if setup := self._game.setup():
            self.started.emit(setup, (HUMAN,) * len(setup.folder.seats), Manners.playtesting(), ())

    def _watch(self) -> None:
        if setup := self._game.setup():
            players = (self._game.opponent,) * len(setup.folder.seats)
            self.started.emit(setup, players, Manners(open_hands=True, casual=True), ())

    def _open_lab(self) -> None:
        if setup := self._game.setup():
            self.lab_wanted.emit(setup)

    def _build(self) -> None:
        self.builder_wanted.emit(next(each for each in self._game.options.values() if each.takes_deck), None)

    def _export(self) -> None:
        if setup := self._game.setup(with_decks=False):
            self._own_games.export(setup)

    def _lay_out_freely(self) -> None:
        if setup := self._game.setup(with_decks=False):
            self._own_games.lay_out(setup)

    def _offer_more(self) -> None:
        menu, folder, own_games = QMenu(self), self._game.folder, self._own_games
        if folder.has_code:
            menu.addAction("Lay it out for house rules", self._lay_out_freely)
            menu.addAction("Watch the computer play", self._watch)
        else:
            menu.addAction("Add rules…", partial(own_games.ask_for_new_game, folder))
        if not folder.bundled:
            menu.addAction("Show its folder", partial(files.reveal, folder.path))
            menu.addAction("Remove from the launcher…", partial(own_games.ask_to_remove, folder))
        pop_up(menu, self.more)

    # Where it all goes

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        w, h = size_in_units(self)
        height, width = 64 if h > 440 else 52, min(_WIDTH, (w - 2 * MARGIN + _GAP) / _ACROSS - _GAP)
        tools = (self.edit, self.playtest, self.lab, self.build, self.export, self.more)
        second = h - 20 - 2 * height - _GAP
        first = second - 48 - height
        for top, buttons in (
            (first, (self.import_cards, self.import_folder, self.new_game)),
            (second, tools),
        ):
            for place, button in enumerate(each for each in buttons if not each.isHidden()):
                row, column = divmod(place, _ACROSS)
                button.place(MARGIN + column * (width + _GAP), top + row * (height + _GAP), width, height)
        words = f"Work on {self._game.folder.title}"
        room = min(300, width_of(words.upper(), 12, 700) + 2)
        self.variant.place(MARGIN + room + 10, second - 33, min(320, self.variant.natural_width()), 28)
        self._headings = [
            heading("Make a game of your own", MARGIN, first - 18, 400, CURRENT),
            heading(words, MARGIN, second - 18, room, CURRENT),
        ]
        top = 10 if h < 500 else 26 + max(0, h - 538) / 2
        put(self.title, MARGIN, top, 600, first - 34 - top)
        width = min(500, w / 2)
        tall = min(first - 40, self.problem.natural_height(round(width * zoom_of(self))) / zoom_of(self))
        put(self.problem, w - MARGIN - width, 12, width, tall)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_in_units(self) as painter:
            paint(painter, self._headings)
