"""The main window, which shows the launcher, the deck builder, one game, or its replay."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QDragEnterEvent, QDropEvent

from tabletop.bots import HUMAN
from tabletop.catalog import GameFolder, Setup, list_games, prepare, variant_files
from tabletop.catalog.importing import blaming_code_in
from tabletop.errors import InputError
from tabletop.storage import (
    Manners,
    SavedGame,
    new_game,
)
from tabletop.ui.common import files, theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.launcher.page import Launcher
from tabletop.ui.window.replays import Replays
from tabletop.ui.window.stack import TITLE, PageStack
from tabletop.ui.window.workshop import Workshop

# What the launcher does not need is imported when it is first wanted, so that the app opens sooner.
if TYPE_CHECKING:
    from tabletop.controller.shared_screen import SharedScreen
    from tabletop.ui.create.own_games.commands import OwnGames
    from tabletop.ui.host.pages import HostedGame
    from tabletop.ui.lobby.hosting import Hosting


def _dealt(
    setup: Setup, players: tuple[str, ...], manners: Manners, names: tuple[str, ...] = ()
) -> SavedGame:
    with blaming_code_in(setup.folder.path):
        return new_game(setup, players, setup.new_seed(), manners, names)


@guarded
class MainWindow(PageStack):
    def __init__(self) -> None:
        super().__init__()
        self.replays, self.workshop = Replays(self), Workshop(self)
        for part in (self.replays, self.workshop):
            part.launcher_wanted.connect(self.show_launcher)
            part.branched.connect(self._switch_to)
        self.workshop.table_wanted.connect(self._lay_table)
        self.workshop.updated.connect(self._go_on_with)
        self.setAcceptDrops(True)

    def show_launcher(self) -> None:
        left = self.page or self.replay_page
        self.close_game()
        if self.launcher is None:
            launcher = self.launcher = Launcher(self._own_games, self.settings)
            launcher.started.connect(self.start)
            launcher.started_with_friends.connect(self._start_with_friends)
            launcher.lesson_wanted.connect(self._teach)
            launcher.challenge_wanted.connect(self.challenge)
            launcher.bar.settings.clicked.connect(self.show_settings)
            launcher.open_wanted.connect(self.open)
            launcher.continued.connect(self._continue)
            launcher.replay_wanted.connect(self.replays.watch)
            launcher.lab_wanted.connect(self.workshop.show_lab)
            launcher.editor_wanted.connect(self.workshop.show_editor)
            launcher.builder_wanted.connect(self.workshop.show_builder)
        elif left:
            self.launcher.refresh()
        self.turn_to(self.launcher)
        self.setWindowTitle(TITLE)

    def _back_to_launcher(self) -> None:
        self.leaving(self.show_launcher)

    def _own_games(self) -> OwnGames:
        return self.workshop.own_games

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
        self.leaving(partial(self.play, game))

    def _lay_table(self, folder: GameFolder) -> None:
        with theme.explaining(self, "The game cannot start"):
            setup = prepare(folder)
            self.start(setup, (HUMAN,) * len(setup.folder.seats), Manners(open_hands=True, casual=True))

    def _go_on_with(self, game: SavedGame, news: str) -> None:
        """The game on the table, under other content."""
        assert self.page is not None
        self.play(game, *self.page.give_up_file(), self.hosting)
        self.page.banner.tell(news)

    def _rematch(self, swap: bool) -> None:
        assert self.page is not None
        game, hosting = self.page.game, self.page.seats.open_room()
        self.leaving_game(partial(self._start_with_friends, game.setup, game.manners, hosting, swap))

    def _back_to_lobby(self) -> None:
        assert self.page is not None
        if any(
            isinstance(each, GameFolder) and each.path == self.page.game.setup.folder.path
            for each in list_games()
        ):
            self.leaving_game(self._show_lobby)
        else:
            self.page.say("This game is not in the launcher, so it has no lobby. Rematch keeps everybody.")

    def _show_lobby(self) -> None:
        assert self.page is not None
        game, hosting = self.page.game, self.page.seats.give_up()
        if self.page.file:
            self.page.file.awaits_phones = False
        self.show_launcher()
        assert self.launcher and hosting
        self.launcher.return_to_lobby(game, hosting)

    def _continue(self, slot: Path) -> None:
        self.open(slot, slot)

    def open(self, path: Path, slot: Path | None = None) -> None:
        """Open a save. `slot` is the autosave that it continues, if any."""
        if path.suffix.lower() == variant_files.SUFFIX:
            self.workshop.install_variant(path)
            return
        if self.workshop.own_games.takes(path):
            self.workshop.own_games.take([path])
            return
        from tabletop.ui.host.opening import read_or_explain

        if game := read_or_explain(self, path, partial(self.open, slot=slot)):
            self.leaving(partial(self.resume, game, path, slot))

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
            self.give_up_hosting()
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

        self.close_game()
        self.close_lobby()
        shared.referee.warm_up()
        page = self.page = HostedGame(shared, self.settings)
        # Plain methods only: Qt holds those weakly, but a lambda would make the page own its window.
        page.left.connect(self._back_to_launcher)
        page.rematch.connect(self._rematch)
        page.lobby_wanted.connect(self._back_to_lobby)
        page.seats.told.connect(self._tell)
        page.open_wanted.connect(self.open)
        page.lesson_wanted.connect(self.teach)
        page.result.turning_point_wanted.connect(self.replays.show_turning_point)
        page.replay_wanted.connect(self.replays.show_replay)
        page.settings_wanted.connect(self.show_settings)
        if page.challenge:
            page.challenge.branched.connect(self._switch_to)
        self.workshop.design_tools.follow(page)
        page.review_wanted.connect(self.replays.show_review)
        self.turn_to(page)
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
            elif self.workshop.own_games.takes(paths[0]):
                self.workshop.own_games.take(paths)
            else:
                self.open(paths[0])
