"""The app's first page, and the ways between the launcher's own pages."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from tabletop.catalog import GameFolder
from tabletop.catalog.saved_decks import find_saved
from tabletop.engine.options import Option
from tabletop.errors import InputError
from tabletop.storage import SavedGame
from tabletop.storage.settings import Settings
from tabletop.ui.common import files, keys, theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.key_art import app_drawing
from tabletop.ui.common.painted import add_choice, pop_up
from tabletop.ui.common.zoom import on_zoom
from tabletop.ui.launcher.about import show_about
from tabletop.ui.launcher.frame import LauncherFrame
from tabletop.ui.launcher.play_page import PlayPage
from tabletop.ui.launcher.sub_page import SubPage

# Every page but Play is imported and built when it is first wanted, so that the launcher opens sooner.
if TYPE_CHECKING:
    from tabletop.ui.create.own_games.commands import OwnGames
    from tabletop.ui.launcher.courses import ChallengesPage, LessonsPage
    from tabletop.ui.launcher.create_page import CreatePage
    from tabletop.ui.launcher.lobby_page import LobbyPage
    from tabletop.ui.launcher.saved_games import SavedGamesPage
    from tabletop.ui.lobby.hosting import Hosting
    from tabletop.ui.record.page import RecordPage

S = TypeVar("S", bound=SubPage)


@guarded
class Launcher(LauncherFrame):
    # With the Setup, the players, their Manners and their names.
    started = Signal(object, object, object, object)
    # With the Setup, the Manners, and the Hosting whose lobby has the players.
    started_with_friends = Signal(object, object, object)
    # With the Path of a save, of an autosave, and of a finished game.
    open_wanted = Signal(object)
    continued = Signal(object)
    replay_wanted = Signal(object)
    # With the GameFolder, the lesson's id, and whether to start it afresh.
    lesson_wanted = Signal(object, str, bool)
    # With the GameFolder and the challenge's id.
    challenge_wanted = Signal(object, str)
    # With the Setup.
    lab_wanted = Signal(object)
    # With the GameFolder, and the variant's folder or None.
    editor_wanted = Signal(object, object)
    # With the GameFolder, its Content, and the deck to start from, if any.
    builder_wanted = Signal(object, object, object)

    def __init__(self, own_games: Callable[[], "OwnGames"], settings: Settings) -> None:
        super().__init__()
        self._own_games, self._settings = own_games, settings
        self._building_for: Option | None = None
        self.lobby: LobbyPage | None = None
        self.play_page = PlayPage(self.game, self)
        self.page = self.play_page
        self._tab: QWidget = self.play_page
        self._add_shelf()
        self._connect()
        self.show_play()
        on_zoom(self._arrange)

    def _connect(self) -> None:
        bar, play = self.bar, self.play_page
        for signal, slot in (
            (bar.play.clicked, self.show_play),
            (bar.create_tab.clicked, self.show_create),
            (bar.record.clicked, self.show_record),
            (bar.saved.clicked, self.show_saved_games),
            (bar.about.clicked, self._show_about),
            (play.friends.clicked, self.show_friends),
            (play.learn.clicked, self.show_lessons),
            (play.challenges.clicked, self.show_challenges),
            (play.record.clicked, self.show_record),
            (play.rules.clicked, self._show_rules),
            (self.shelf.new_game_wanted, self.show_create),
        ):
            signal.connect(slot)
        play.started.connect(self.started)
        play.continued.connect(self.continued)
        play.builder_wanted.connect(self._build_for)

    # Its pages

    def _turn_to(self, page: QWidget, again: Callable[[], None], *, tab: bool = False) -> None:
        """`again` shows the page afresh."""
        if page is not self.page:
            self.page.hide()
        if self.lobby and page is not self.lobby:
            self.lobby.leave()
        self.bar.setVisible(page is not self.lobby)
        self.page, self._show_again = page, again
        self._tab = page if tab else self._tab
        self.shelf.setVisible(tab)
        shown = self._tab if isinstance(page, SubPage) else page
        self.bar.play.setChecked(shown is self.play_page)
        self.bar.create_tab.setChecked(shown is self._tab and shown is not self.play_page)
        self.bar.record.setChecked(shown is not self._tab)
        self._arrange()
        if page is self._tab and page is not self.play_page:
            self.art.show_drawing(app_drawing("create"))
        else:
            self.art.show_game(self.game.folder)
        self.art.fit()
        page.show()

    def _sub_page(self, page: S) -> S:
        page.closed.connect(self._back)
        return page

    def _back(self) -> None:
        (self.show_play if self._tab is self.play_page else self.show_create)()
        self.setFocus()

    def show_play(self) -> None:
        self.play_page.show_game(self._games)
        self._turn_to(self.play_page, self.show_play, tab=True)

    @cached_property
    def create_page(self) -> "CreatePage":
        from tabletop.ui.launcher.create_page import CreatePage

        page = CreatePage(self.game, self._own_games(), self)
        page.started.connect(self.started)
        page.lab_wanted.connect(self.lab_wanted)
        page.editor_wanted.connect(self.editor_wanted)
        page.builder_wanted.connect(self._build_for)
        return page

    def show_create(self) -> None:
        self.game.load_once()
        self._turn_to(self.create_page, self.show_create, tab=True)

    def _turn_to_lobby(self) -> "LobbyPage":
        from tabletop.ui.launcher.lobby_page import LobbyPage

        self.game.load_once()
        if self.lobby is None:
            self.lobby = LobbyPage(self.game, self)
            self.lobby.closed.connect(self._back)
            self.lobby.started.connect(self.started_with_friends)
            self.lobby.builder_wanted.connect(self._build_for)
            self.lobby.header.rules.clicked.connect(self._show_rules)
            self.lobby.header.other.clicked.connect(self._offer_other_games)
        self._turn_to(self.lobby, self.show_play)
        return self.lobby

    def show_friends(self) -> None:
        self._turn_to_lobby().enter()

    def _offer_other_games(self) -> None:
        assert self.lobby is not None
        menu = QMenu(self)
        for folder in (each for each in self._games if len(each.seats) > 1):
            add_choice(menu, folder.title, folder is self.game.folder, partial(self._move_lobby_to, folder))
        pop_up(menu, self.lobby.header.other)

    def _move_lobby_to(self, folder: GameFolder) -> None:
        """Nobody has to join again."""
        lobby, before = self.lobby, self.game.folder
        if lobby is None or folder is before:
            return
        hosting = lobby.give_up() if lobby.hosting and lobby.hosting.listening else None
        self._tick(folder)
        try:
            if hosting:
                lobby.bring_guests(hosting)
        except InputError as error:
            self._tick(before)
            theme.message(self, f"{folder.title} cannot be played", str(error))
        self._turn_to_lobby().enter(hosting)

    def return_to_lobby(self, played: SavedGame, hosting: "Hosting") -> None:
        """With everybody who was at the game that was `played`."""
        from tabletop.ui.launcher.casting import choose_as_in

        self.choose_game(played.setup.folder, played.setup.variant_folder)
        choose_as_in(self.game, played)
        self._turn_to_lobby().enter(hosting)

    @cached_property
    def lessons_page(self) -> "LessonsPage":
        from tabletop.ui.launcher.courses import LessonsPage

        page = self._sub_page(LessonsPage(self))
        page.wanted.connect(self.lesson_wanted)
        return page

    def show_lessons(self) -> None:
        self._turn_to(self.lessons_page, self.show_lessons)
        self.lessons_page.show_game(self.game.folder)

    @cached_property
    def challenges_page(self) -> "ChallengesPage":
        from tabletop.ui.launcher.courses import ChallengesPage

        page = self._sub_page(ChallengesPage(self))
        page.wanted.connect(self.challenge_wanted)
        return page

    def show_challenges(self) -> None:
        self._turn_to(self.challenges_page, self.show_challenges)
        self.challenges_page.show_game(self.game.folder)

    @cached_property
    def saved_page(self) -> "SavedGamesPage":
        from tabletop.ui.launcher.saved_games import SavedGamesPage

        page = self._sub_page(SavedGamesPage(self))
        page.continued.connect(self.continued)
        page.open_wanted.connect(self.open_wanted)
        return page

    def show_saved_games(self) -> None:
        self._turn_to(self.saved_page, self.show_play)
        self.saved_page.refresh(self._games)
        self.saved_page.back.setFocus()

    @cached_property
    def record_page(self) -> "RecordPage":
        from tabletop.ui.record.page import RecordPage

        page = RecordPage(self)
        page.replay_wanted.connect(self.replay_wanted)
        return page

    def show_record(self) -> None:
        self._turn_to(self.record_page, self.record_page.refresh)
        self.record_page.show_game(self.game.folder if self.game.folder.ends else None)

    # The deck builder, and the rest

    def _build_for(self, option: Option, start: object) -> None:
        self._building_for = option
        self.builder_wanted.emit(self.game.folder, self.game.content, start)

    def back_from_builder(self, saved_as: str | None) -> None:
        """The deck that was last worked on goes to the seat that opened the builder."""
        self.game.load()
        saved = None if saved_as is None else find_saved(self.game.folder.id, saved_as)
        if saved and self._building_for:
            self.game.set_option(self._building_for.key, saved.path.name)

    def _show_rules(self) -> None:
        from tabletop.ui.common.reader import Reader

        # An unplayable deck must not keep a player from the rules.
        if setup := self.game.setup(with_decks=False):
            Reader(f"{setup.folder.title}: rules", setup.look.rules_page(), self).show()

    def _show_about(self) -> None:
        show_about(self)

    def _ask_to_open(self) -> None:
        files.ask_to_open(self, self.open_wanted.emit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pressed = QKeySequence(event.keyCombination())
        commands = {"open": self._ask_to_open, "rules": self._show_rules, "settings": self.bar.settings.click}
        for command, run in commands.items():
            if pressed in keys.keys_for(command, self._settings):
                run()
                return
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A focus proxy would take the rest of the page out of Tab's round.
        if self.page is self.play_page:
            self.play_page.play.setFocus()
        else:
            (self.page.focusWidget() or self.bar.play).setFocus()
