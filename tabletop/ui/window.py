"""The main window, which shows the launcher, the deck builder, one game, or its replay."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from tabletop.bots import HUMAN
from tabletop.catalog import GameFolder, Setup, list_games, prepare, variant_files
from tabletop.catalog.importing import blaming_code_in
from tabletop.catalog.saved_decks import SavedDeck
from tabletop.content import Content
from tabletop.engine.decks import Deck
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.errors import InputError
from tabletop.paths import ASSETS_DIR
from tabletop.storage import (
    Manners,
    SavedGame,
    new_game,
)
from tabletop.storage.settings import note_variant, read_settings
from tabletop.ui.common import files, keys, placement, theme
from tabletop.ui.common.app_commands import WINDOW
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import LEAST_SIZE, NATURAL_SIZE, WindowZoom
from tabletop.ui.host.leaving import minding_guests, minding_moves
from tabletop.ui.launcher.page import Launcher

# What the launcher does not need is imported when it is first wanted, so that the app opens sooner.
if TYPE_CHECKING:
    from tabletop.controller.shared_screen import SharedScreen
    from tabletop.ui.create.builder.page import BuilderPage
    from tabletop.ui.create.design_tools import DesignTools
    from tabletop.ui.create.own_games.commands import OwnGames
    from tabletop.ui.host.pages import HostedGame, HostedReplay
    from tabletop.ui.lobby.hosting import Hosting

TITLE = "Feral Tabletop"


def _dealt(
    setup: Setup, players: tuple[str, ...], manners: Manners, names: tuple[str, ...] = ()
) -> SavedGame:
    with blaming_code_in(setup.folder.path):
        return new_game(setup, players, secrets.randbits(48), manners, names)


@guarded
class MainWindow(QStackedWidget):
    # With itself.
    closing = Signal(object)
    page_deleted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.settings = read_settings()
        self.launcher: Launcher | None = None
        self.page: HostedGame | None = None
        self.replay_page: HostedReplay | None = None
        self.builder: BuilderPage | None = None
        self.setWindowIcon(QIcon(str(ASSETS_DIR / "icon.svg")))
        self.setMinimumSize(LEAST_SIZE)
        self.resize(NATURAL_SIZE)
        self.zoom = WindowZoom(self, self.settings)
        self.setAcceptDrops(True)

    @cached_property
    def own_games(self) -> OwnGames:
        from tabletop.ui.create.own_games.commands import OwnGames

        own_games = OwnGames(self)
        own_games.games_changed.connect(self._list_games)
        own_games.table_wanted.connect(self._lay_table)
        return own_games

    @cached_property
    def design_tools(self) -> DesignTools:
        from tabletop.ui.create.design_tools import DesignTools

        tools = DesignTools(self.settings, self.own_games, self)
        tools.branched.connect(self._switch_to)
        tools.updated.connect(self._go_on_with)
        tools.variant_edited.connect(self._offer_variant)
        self.closing.connect(tools.close_windows)
        return tools

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.zoom.follow(event)

    def show_launcher(self) -> None:
        left = self.page or self.replay_page
        self._close_game()
        if self.launcher is None:
            launcher = self.launcher = Launcher(self._own_games, self.settings)
            launcher.started.connect(self.start)
            launcher.started_with_friends.connect(self._start_with_friends)
            launcher.lesson_wanted.connect(self._teach)
            launcher.challenge_wanted.connect(self.challenge)
            launcher.bar.settings.clicked.connect(self.show_settings)
            launcher.open_wanted.connect(self.open)
            launcher.continued.connect(self._continue)
            launcher.replay_wanted.connect(self.watch)
            launcher.lab_wanted.connect(self._show_lab)
            launcher.editor_wanted.connect(self._show_editor)
            launcher.builder_wanted.connect(self._show_builder)
        elif left:
            self.launcher.refresh()
        self._turn_to(self.launcher)
        self.setWindowTitle(TITLE)

    def _own_games(self) -> OwnGames:
        return self.own_games

    def _turn_to(self, page: QWidget) -> None:
        self.addWidget(page)
        self.setCurrentWidget(page)
        page.setFocus()

    # Starting and opening games

    def start(
        self, setup: Setup, players: tuple[str, ...], manners: Manners, names: tuple[str, ...] = ()
    ) -> None:
        with theme.explaining(self, "The game cannot start"):
            self._switch_to(_dealt(setup, players, manners, names))

    def _start_with_friends(
        self, setup: Setup, manners: Manners, hosting: Hosting, swap: bool = False
    ) -> None:
        with theme.explaining(self, "The game cannot start"):
            game = _dealt(setup, (HUMAN,) * len(setup.folder.seats), manners)
            if swap:
                hosting.lobby.change_places()
            hosting.room.seat_players(game, stand_ins=True)
            self.play(game, hosting=hosting)

    def teach(self, folder: GameFolder, lesson_id: str = "", *, afresh: bool = False) -> None:
        """Take a lesson up where it was left. With no id, it is the game's first."""
        from tabletop.ui.host.lessons import open_lesson

        with theme.explaining(self, "The lesson cannot start"), blaming_code_in(folder.path):
            game, slot = open_lesson(folder, lesson_id, afresh)
            self.play(game, slot=slot)

    def _teach(self, folder: GameFolder, lesson_id: str, afresh: bool) -> None:
        self.teach(folder, lesson_id, afresh=afresh)

    def challenge(self, folder: GameFolder, challenge_id: str) -> None:
        from tabletop.ui.host.challenges import begin_try

        begin_try(self, folder, challenge_id, self._switch_to)

    def _switch_to(self, game: SavedGame) -> None:
        self._leaving(partial(self.play, game))

    def _rematch(self, swap: bool) -> None:
        assert self.page is not None
        game, hosting = self.page.game, self.page.seats.open_room()
        self._minding_moves(partial(self._start_with_friends, game.setup, game.manners, hosting, swap))

    def _back_to_lobby(self) -> None:
        assert self.page is not None
        if any(
            isinstance(each, GameFolder) and each.path == self.page.game.setup.folder.path
            for each in list_games()
        ):
            self._minding_moves(self._show_lobby)
        else:
            self.page.say("This game is not in the launcher, so it has no lobby. Rematch keeps everybody.")

    def _show_lobby(self) -> None:
        assert self.page is not None
        game, hosting = self.page.game, self.page.seats.give_up()
        self.show_launcher()
        assert self.launcher and hosting
        self.launcher.return_to_lobby(game, hosting)

    def _continue(self, slot: Path) -> None:
        self.open(slot, slot)

    def open(self, path: Path, slot: Path | None = None) -> None:
        """Open a save. `slot` is the autosave that it continues, if any."""
        if path.suffix.lower() == variant_files.SUFFIX:
            self._install_variant(path)
            return
        if self.own_games.takes(path):
            self.own_games.take([path])
            return
        from tabletop.ui.host.opening import read_or_explain

        if game := read_or_explain(self, path, partial(self.open, slot=slot)):
            self._leaving(partial(self.resume, game, path, slot))

    def resume(self, game: SavedGame, path: Path, slot: Path | None = None) -> None:
        from tabletop.ui.host.opening import bring_up_to_date

        bring_up_to_date(self, game, path, partial(self._take_up, slot))

    def _take_up(self, slot: Path | None, game: SavedGame, path: Path | None) -> None:
        """An autosave that was being hosted is hosted again."""
        from tabletop.ui.host.seats import reopened_hosting

        try:
            hosting = reopened_hosting(game, slot, self) if slot else None
        except InputError as error:
            self.play(game, path, slot).seats.do_without_phones(str(error))
        else:
            self.play(game, path, slot, hosting).seats.offer_another_address()

    def play(
        self,
        game: SavedGame,
        path: Path | None = None,
        slot: Path | None = None,
        hosting: Hosting | None = None,
    ) -> HostedGame:
        """Any `hosting` has the game's players in its lobby, and is taken over from whatever had it."""
        from tabletop.controller.referee import Referee
        from tabletop.controller.shared_screen import SharedScreen

        if hosting and hosting is self.hosting:
            self._give_up_hosting()
        phones = hosting.lobby.phone_chairs if hosting else ()
        page = self.show_game(SharedScreen(Referee(game, thinking=self.settings.thinking), phones))
        page.keep_on_disk(path, slot)
        if hosting and hosting.wanted:
            page.seats.host(hosting)
        elif hosting:
            hosting.close()
        page.playback.proceed()
        if game.notice:
            theme.message(self, TITLE, game.notice)
        return page

    def show_game(self, shared: SharedScreen) -> HostedGame:
        from tabletop.ui.host.pages import HostedGame

        self._close_game()
        self._close_lobby()
        shared.referee.warm_up()
        page = self.page = HostedGame(shared, self.settings)
        # Plain methods only: Qt holds those weakly, but a lambda would make the page own its window.
        page.left.connect(self._back_to_launcher)
        page.rematch.connect(self._rematch)
        page.lobby_wanted.connect(self._back_to_lobby)
        page.seats.told.connect(self._tell)
        page.open_wanted.connect(self.open)
        page.lesson_wanted.connect(self.teach)
        page.result.turning_point_wanted.connect(self._show_turning_point)
        page.replay_wanted.connect(self._show_replay)
        page.settings_wanted.connect(self.show_settings)
        if page.challenge:
            page.challenge.branched.connect(self._switch_to)
        self.design_tools.follow(page)
        page.review_wanted.connect(self._show_review)
        self._turn_to(page)
        self.setWindowTitle(f"{shared.info.title} - {TITLE}")
        return page

    def _tell(self, news: str) -> None:
        if page := self.replay_page or self.page:
            page.say(news)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files.dropped(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := files.dropped(event.mimeData()):
            event.acceptProposedAction()
            if self.builder:
                self.builder.open_file(paths[0])
            elif self.own_games.takes(paths[0]):
                self.own_games.take(paths)
            else:
                self.open(paths[0])

    # Settings

    def show_settings(self) -> None:
        from tabletop.ui.settings import SettingsDialog

        dialog = SettingsDialog(self.settings, self)
        dialog.changed.connect(self._use_settings)
        dialog.open()

    def _use_settings(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        theme.apply_theme(app, high_contrast=self.settings.high_contrast)
        self.zoom.refresh()
        for page in filter(None, (self.page, self.replay_page)):
            page.use_settings()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """For the pages that have no menu."""
        if keys.command_for(event, WINDOW, self.settings) == "full-screen" and not event.isAutoRepeat():
            placement.toggle_full_screen(self)
        else:
            event.ignore()

    # The deck builder

    def _show_builder(
        self, folder: GameFolder, content: Content[Any], start: SavedDeck | Deck | None
    ) -> None:
        from tabletop.ui.create.builder.page import BuilderPage

        try:
            with blaming_code_in(folder.path):
                self.builder = BuilderPage(folder, content, start)
        except InputError as error:
            theme.message(self, "The deck builder cannot open", str(error))
            return
        self.builder.closed.connect(self._back_from_builder)
        self._turn_to(self.builder)
        self.setWindowTitle(f"{folder.title} deck builder - {TITLE}")

    def _back_from_builder(self) -> None:
        assert self.builder and self.launcher
        self.launcher.back_from_builder(self.builder.draft.saved_as)
        self._close_builder()
        self.show_launcher()

    def _close_builder(self) -> None:
        self._drop(self.builder)
        self.builder = None

    # Variants, and games of one's own

    def _show_lab(self, setup: Setup) -> None:
        self.design_tools.show_lab(setup)

    def _show_editor(self, folder: GameFolder, variant: Path | None) -> None:
        self.design_tools.show_editor(folder, variant)

    def _list_games(self, chosen: GameFolder | None) -> None:
        if self.launcher:
            # It closes the lobby.
            minding_guests(
                self, None if self.page else self.hosting, partial(self.launcher.list_games, chosen)
            )

    def _lay_table(self, folder: GameFolder) -> None:
        self._list_games(folder)
        with theme.explaining(self, "The game cannot start"):
            setup = prepare(folder)
            self.start(setup, (HUMAN,) * len(setup.folder.seats), Manners(open_hands=True, casual=True))

    def _offer_variant(self, folder: GameFolder, variant: Path | None) -> None:
        note_variant(folder.id, variant)
        # Choosing another game would close the lobby.
        in_lobby = not self.page and self.hosting and self.hosting.listening
        if self.launcher and not (in_lobby and self.launcher.game.folder.id != folder.id):
            self.launcher.choose_game(folder, variant)

    def _install_variant(self, file: Path) -> None:
        from tabletop.authoring.draft import install_variant

        with theme.explaining(self, "This variant cannot be used"):
            folder, variant = install_variant(file)
            self._offer_variant(folder, variant)
            theme.message(
                self, TITLE, f"The variant is installed, and chosen for the next game of {folder.title}."
            )

    def _go_on_with(self, game: SavedGame, news: str) -> None:
        """The game on the table, under other content."""
        assert self.page is not None
        self.play(game, *self.page.give_up_file(), self.hosting)
        self.page.banner.tell(news)

    # Replay

    def _show_replay(self, viewer: int | None = None) -> None:
        from tabletop.ui.host.replays import replay_of

        assert self.page is not None
        if page := replay_of(self.page, viewer, self.settings):
            self._turn_to_replay(page, self._back_from_replay)

    def watch(self, path: Path) -> None:
        """Open a finished game straight into its replay, which closes to the launcher."""
        from tabletop.ui.host.opening import read_or_explain
        from tabletop.ui.host.replays import replay_from_the_start

        if game := read_or_explain(self, path, self.watch):
            with theme.explaining(self, "This replay cannot be opened"):
                page = replay_from_the_start(game, self.settings)
                self._close_game()
                self._turn_to_replay(page, self.show_launcher)
                self.setWindowTitle(f"{game.setup.folder.title} replay - {TITLE}")

    def _turn_to_replay(self, page: HostedReplay, on_close: Callable[[], None]) -> None:
        self.replay_page = page
        page.closed.connect(on_close)
        page.branched.connect(self._switch_to)
        self._turn_to(page)

    def _show_review(self) -> None:
        self._show_replay()
        if self.replay_page:
            self.replay_page.toggle_review()

    def _show_turning_point(self, place: int) -> None:
        assert self.page is not None
        if self.page.game.match.outcome:
            self._show_replay(OMNISCIENT)
        if self.replay_page:
            self.replay_page.watch(place)

    def _close_replay(self) -> None:
        if self.replay_page:
            self.replay_page.close_replay()
        self._drop(self.replay_page)
        self.replay_page = None

    def _back_from_replay(self) -> None:
        assert self.page is not None
        self._close_replay()
        self._turn_to(self.page)
        self.page.view.stage.animator.pace = self.settings.pace
        self.page.playback.proceed()

    # Leaving

    def _back_to_launcher(self) -> None:
        self._leaving(self.show_launcher)

    @property
    def hosting(self) -> Hosting | None:
        """The room of the game on the table, or else of the lobby."""
        if self.page:
            return self.page.seats.hosting
        return self.launcher.lobby.hosting if self.launcher and self.launcher.lobby else None

    def _give_up_hosting(self) -> None:
        if self.page:
            self.page.seats.give_up()
        elif self.launcher and self.launcher.lobby:
            self.launcher.lobby.give_up()

    def _close_lobby(self) -> None:
        if self.launcher and self.launcher.lobby:
            self.launcher.lobby.leave()

    def _leaving(self, go: Callable[[], object]) -> None:
        minding_guests(self, self.hosting, partial(self._minding_moves, go))

    def _minding_moves(self, go: Callable[[], object]) -> None:
        minding_moves(self, self.page.file if self.page else None, go)

    def _close_game(self) -> None:
        if self.page:
            self.page.close_game()
            self.design_tools.follow(None)
        self._close_replay()
        self._drop(self.page)
        self.page = None

    def _drop(self, page: QWidget | None) -> None:
        if page:
            self.removeWidget(page)
            page.destroyed.connect(self.page_deleted)
            page.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.builder and self.builder.draft.unsaved:
            event.ignore()
            self.builder.leaving(self._close_regardless)
        elif (self.page and self.page.file and self.page.file.at_risk) or (
            self.hosting and self.hosting.present
        ):
            event.ignore()
            self._leaving(self._close_regardless)
        else:
            self._close_game()
            self._close_lobby()
            self.closing.emit(self)

    def _close_regardless(self) -> None:
        self._close_builder()
        self._close_game()
        self._close_lobby()
        self.close()
