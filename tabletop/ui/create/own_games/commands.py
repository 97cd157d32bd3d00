"""The window's ways to make a game of one's own."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.authoring import game_files, origins
from tabletop.authoring.house_rules import write_house_rules
from tabletop.authoring.new_games import is_kept_by_app, remove_game, removed_dir, save_start, write_new_game
from tabletop.catalog import GameFolder, Setup, find_game, is_game_folder, trust
from tabletop.catalog.importing import blaming_code_in
from tabletop.engine.match import Match
from tabletop.exchange.images import images_among
from tabletop.ui.common import files, theme
from tabletop.ui.create.own_games.export_dialog import ExportDialog
from tabletop.ui.create.own_games.import_dialog import ImportDialog


class OwnGames(QObject):
    # With the GameFolder to show in the launcher, or None if one has gone.
    games_changed = Signal(object)
    # With a GameFolder to lay on the table at once.
    table_wanted = Signal(object)

    @property
    def _window(self) -> QWidget:
        window = self.parent()
        assert isinstance(window, QWidget)
        return window

    @staticmethod
    def takes(path: Path) -> bool:
        return (
            path.is_dir()
            or is_game_folder(path)
            or path.suffix.lower() in (*origins.SUFFIXES, ".xls", ".ods")
        )

    def take(self, paths: list[Path]) -> None:
        """A source of cards, several pictures, or a game folder."""
        with theme.explaining(self._window, "This cannot be imported"):
            if is_game_folder(paths[0]):
                game = find_game(paths[0])
                trust.remember(game.path)
                self.games_changed.emit(game)
                return
            pictures = images_among(path for path in paths if not path.is_dir())
            origin = origins.Origin(next((path for path in paths if path not in pictures), paths[0]))
            if len(pictures) == len(paths) > 1:
                origin = origins.Origin(paths[0].parent, only=tuple(path.name for path in paths))
            with theme.busy():
                dialog = ImportDialog(origin, self._window)
            dialog.imported.connect(self.table_wanted)
            dialog.show()

    def ask_for_cards(self) -> None:
        files.ask_for_files(
            self._window,
            "Import cards",
            files.kinds("Tables, lists and pictures", origins.SUFFIXES),
            self.take,
        )

    def ask_for_folder(self) -> None:
        files.ask_for_folder(self._window, "A folder of pictures, or a game's folder", self.take)

    def ask_for_new_game(self, cards_from: GameFolder | None = None) -> None:
        title = f"{cards_from.title} with rules" if cards_from else "My game"
        theme.ask_for_text(
            self._window, "The new game's name", partial(self._write_new_game, cards_from), title
        )

    def _write_new_game(self, cards_from: GameFolder | None, title: str) -> None:
        with theme.explaining(self._window, "No game was made"):
            game = write_new_game(game_files.home_for(title), title, cards_from)
            self.games_changed.emit(game)
            advice = (
                f"{game.title} starts as a small bidding game, which does not act on your cards' "
                "text. It can be played now. "
                "Its rules are Python, in rules.py in its folder, and are read again whenever you save that."
            )
            theme.message(
                self._window,
                game.title,
                advice,
                {"Show its folder": partial(files.reveal, game.path), "OK": None},
            )

    def lay_out(self, setup: Setup) -> None:
        with (
            theme.explaining(self._window, "No table was laid"),
            theme.busy(),
            blaming_code_in(setup.folder.path),
        ):
            self.table_wanted.emit(
                write_house_rules(setup, game_files.home_for(f"{setup.folder.title} house rules"))
            )

    def export(self, setup: Setup) -> None:
        ExportDialog(setup, self._window).show()

    def ask_to_save_start(self, setup: Setup, match: Match[Any]) -> None:
        if setup.folder.bundled:
            theme.ask_for_text(self._window, "A name for this table", partial(self._save_start, setup, match))
        else:
            self._save_start(setup, match, "")

    def _save_start(self, setup: Setup, match: Match[Any], title: str) -> None:
        with theme.explaining(self._window, "Not saved"):
            game = save_start(setup, match, title)
            self.games_changed.emit(game)
            theme.message(self._window, game.title, f"New games of {game.title} now start like this.")

    def ask_to_remove(self, game: GameFolder) -> None:
        fate = (
            f"Its folder moves to {removed_dir()}."
            if is_kept_by_app(game)
            else "Its folder stays where it is."
        )
        choices = {"Remove it": partial(self._remove, game), "Keep it": None}
        theme.message(
            self._window,
            "Remove",
            f"Take {game.title} out of the launcher? {fate} Its saves need it to open.",
            choices,
        )

    def _remove(self, game: GameFolder) -> None:
        with theme.explaining(self._window, "Not removed"):
            remove_game(game)
            self.games_changed.emit(None)
