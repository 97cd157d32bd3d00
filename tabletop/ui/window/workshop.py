"""The window's ways into making things: decks, variants and games of one's own."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal

from tabletop.catalog import GameFolder, Setup
from tabletop.catalog.importing import blaming_code_in
from tabletop.catalog.saved_decks import SavedDeck
from tabletop.content import Content
from tabletop.engine.decks import Deck
from tabletop.errors import InputError
from tabletop.storage.settings import note_variant
from tabletop.ui.common import theme
from tabletop.ui.host.leaving import minding_guests
from tabletop.ui.window.stack import TITLE, WindowPart

if TYPE_CHECKING:
    from tabletop.ui.create.design_tools import DesignTools
    from tabletop.ui.create.own_games.commands import OwnGames


class Workshop(WindowPart):
    # With a free table's folder.
    table_wanted = Signal(object)
    # With the game on the table under other content, and what to say of it.
    updated = Signal(object, str)

    @cached_property
    def own_games(self) -> OwnGames:
        from tabletop.ui.create.own_games.commands import OwnGames

        own_games = OwnGames(self.window)
        own_games.games_changed.connect(self._list_games)
        own_games.table_wanted.connect(self._lay_table)
        return own_games

    @cached_property
    def design_tools(self) -> DesignTools:
        from tabletop.ui.create.design_tools import DesignTools

        tools = DesignTools(self.window.settings, self.own_games, self.window)
        tools.branched.connect(self.branched)
        tools.updated.connect(self.updated)
        tools.variant_edited.connect(self._offer_variant)
        self.window.closing.connect(tools.close_windows)
        self.window.game_closed.connect(self._stop_following)
        return tools

    def _stop_following(self) -> None:
        self.design_tools.follow(None)

    # The deck builder

    def show_builder(self, folder: GameFolder, content: Content[Any], start: SavedDeck | Deck | None) -> None:
        from tabletop.ui.create.builder.page import BuilderPage

        try:
            with blaming_code_in(folder.path):
                self.window.builder = BuilderPage(folder, content, start)
        except InputError as error:
            theme.message(self.window, "The deck builder cannot open", str(error))
            return
        self.window.builder.closed.connect(self._back_from_builder)
        self.window.turn_to(self.window.builder)
        self.window.setWindowTitle(f"{folder.title} deck builder - {TITLE}")

    def _back_from_builder(self) -> None:
        assert self.window.builder and self.window.launcher
        self.window.launcher.back_from_builder(self.window.builder.draft.saved_as)
        self.window.close_builder()
        self.launcher_wanted.emit()

    # Variants, and games of one's own

    def show_lab(self, setup: Setup) -> None:
        self.design_tools.show_lab(setup)

    def show_editor(self, folder: GameFolder, variant: Path | None) -> None:
        self.design_tools.show_editor(folder, variant)

    def _list_games(self, chosen: GameFolder | None) -> None:
        if self.window.launcher:
            # It closes the lobby.
            minding_guests(
                self.window,
                None if self.window.page else self.window.hosting,
                partial(self.window.launcher.list_games, chosen),
            )

    def _lay_table(self, folder: GameFolder) -> None:
        self._list_games(folder)
        self.table_wanted.emit(folder)

    def _offer_variant(self, folder: GameFolder, variant: Path | None) -> None:
        note_variant(folder.id, variant)
        # Choosing another game would close the lobby.
        in_lobby = not self.window.page and self.window.hosting and self.window.hosting.listening
        if self.window.launcher and not (in_lobby and self.window.launcher.game.folder.id != folder.id):
            self.window.launcher.choose_game(folder, variant)

    def install_variant(self, file: Path) -> None:
        from tabletop.authoring.draft import install_variant

        with theme.explaining(self.window, "This variant cannot be used"):
            folder, variant = install_variant(file)
            self._offer_variant(folder, variant)
            theme.message(
                self.window,
                TITLE,
                f"The variant is installed, and chosen for the next game of {folder.title}.",
            )
