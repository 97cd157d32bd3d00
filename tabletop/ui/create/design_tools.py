"""The editor and the lab, and how changed content reaches the game on the table."""

from pathlib import Path

import attrs
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.authoring.draft import VariantDraft
from tabletop.authoring.links import follow_link
from tabletop.catalog import GameFolder, Setup, prepare, prepare_with
from tabletop.catalog.importing import blaming_code_in, fresh_code
from tabletop.engine.secrecy import PUBLIC
from tabletop.errors import InputError
from tabletop.kit.card_look import CardLook
from tabletop.lab.record import Start
from tabletop.storage import SavedGame
from tabletop.storage.files import from_bytes, to_bytes
from tabletop.storage.settings import LastSetup, Settings, read_settings
from tabletop.storage.updating import carried_over, todays_setup
from tabletop.ui.common import theme
from tabletop.ui.common.file_watcher import FileWatcher, watched_paths
from tabletop.ui.create.challenge_dialog import ChallengeDialog
from tabletop.ui.create.editor.window import EditorWindow
from tabletop.ui.create.lab.window import LabWindow
from tabletop.ui.create.own_games.commands import OwnGames
from tabletop.ui.host.pages import HostedGame


class DesignTools(QObject):
    # With a SavedGame to play instead.
    branched = Signal(object)
    # With the game on the table under new content, and a few words on that.
    updated = Signal(object, str)
    # With the GameFolder and the variant's folder.
    variant_edited = Signal(object, object)

    def __init__(self, settings: Settings, own_games: OwnGames, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, self._own_games = settings, own_games
        self._page: HostedGame | None = None
        self._waiting: Setup | None = None
        self._watcher = FileWatcher(self)
        self._watcher.changed.connect(self._files_changed)

    @property
    def _window(self) -> QWidget:
        window = self.parent()
        assert isinstance(window, QWidget)
        return window

    def follow(self, page: HostedGame | None) -> None:
        """The game on the table, if any."""
        self._page, self._waiting = page, None
        setup = page.game.setup if page else None
        self._watcher.watch(watched_paths(setup.folder, setup.variant_folder) if setup else ())
        if page:
            page.lab_wanted.connect(self._measure_position)
            page.editor_wanted.connect(self._edit_game)
            page.export_wanted.connect(self._export)
            page.start_wanted.connect(self._save_start)
            page.playtest.challenge.triggered.connect(self._save_challenge)
            page.banner.accepted.connect(self._apply_waiting)
        for editor in self._window.findChildren(EditorWindow):
            editor.offer_to_apply(setup is not None and setup.folder.id == editor.draft.game.id)

    def close_windows(self) -> None:
        for dialog in (*self._window.findChildren(LabWindow), *self._window.findChildren(EditorWindow)):
            dialog.close()

    # The lab

    def show_lab(self, setup: Setup, start: Start | None = None) -> LabWindow:
        lab = LabWindow(setup, start, self._settings, self._window)
        lab.branched.connect(self.branched)
        lab.show()
        return lab

    def _measure_position(self) -> None:
        assert self._page is not None
        game = self._page.game
        self.show_lab(game.setup, Start.of(game.match, self._page.shared.seat.viewer))

    def _compare(self, draft: VariantDraft) -> None:
        with theme.explaining(self._window, "This cannot be compared"):
            self.show_lab(self._standard(draft.game)).form.compare_with(draft.folder or draft.save())

    def _standard(self, folder: GameFolder) -> Setup:
        """With the options of the table or else of the launcher, since a change may bear only on those."""
        usual = prepare(folder)
        if self._page and self._page.game.setup.folder.id == folder.id:
            chosen = self._page.game.setup.options
        else:
            chosen = read_settings().setups.get(folder.id, LastSetup()).options
        # A deck, or any other choice, may exist only in the variant.
        kept = {
            option.key: chosen[option.key]
            for option in usual.rules.offered_options(usual.content.value)
            if chosen.get(option.key) in option.choices and option.picks == 1 and not option.takes_deck
        }
        return prepare_with(folder, usual.content, kept)

    # The editor

    def show_editor(self, folder: GameFolder, variant: Path | None) -> None:
        # Two editors of one variant would undo each other's work.
        for editor in self._window.findChildren(EditorWindow):
            editor.close()
        with theme.explaining(self._window, "The editor cannot open"):
            editor = EditorWindow(folder, variant, self._window)
            editor.edited.connect(self._edited)
            editor.apply_wanted.connect(self._apply_draft)
            editor.compare_wanted.connect(self._compare)
            editor.offer_to_apply(self._page is not None and self._page.game.setup.folder.id == folder.id)
            editor.show()

    def _edit_game(self) -> None:
        assert self._page is not None
        self.show_editor(self._page.game.setup.folder, self._page.game.setup.variant_folder)

    def _edited(self, draft: VariantDraft) -> None:
        if draft.folder:
            self.variant_edited.emit(draft.game, draft.folder)

    # The game on the table

    def _export(self) -> None:
        assert self._page is not None
        self._own_games.export(self._page.game.setup)

    def _save_start(self) -> None:
        assert self._page is not None
        self._own_games.ask_to_save_start(self._page.game.setup, self._page.game.match)
        # It changes nothing for this game.
        setup = self._page.game.setup
        self._watcher.watch(watched_paths(setup.folder, setup.variant_folder))

    def _save_challenge(self) -> None:
        assert self._page is not None
        self._page.playback.hurry()
        dialog = ChallengeDialog(self._page.game.copy(), self._page)
        dialog.saved.connect(self._page.say)
        dialog.open()

    def _apply_draft(self, draft: VariantDraft) -> None:
        assert self._page is not None
        with theme.explaining(self._window, "This cannot be applied"):
            self._apply(prepare_with(draft.game, draft.content, self._page.game.setup.options))

    def _apply_waiting(self) -> None:
        if self._waiting:
            with theme.explaining(self._window, "This cannot be applied"):
                self._apply(self._waiting)

    def _apply(self, setup: Setup, news: str = "The game goes on with the changes.") -> None:
        assert self._page is not None
        self.updated.emit(carried_over(self._page.game, setup, news), news)

    def _files_changed(self) -> None:
        page = self._page
        if page is None or page.game.match.decision is None:
            return
        game, folder = page.game, page.game.setup.folder
        try:
            news = follow_link(folder.path)
            redrawn = self._watcher.pictures_changed
            # A look of the game's own may have cached its drawings.
            with fresh_code(folder.path, anyway=redrawn and type(game.setup.look) is not CardLook) as edited:
                if edited:
                    read = "pictures" if redrawn else "rules"
                    game, news = _under_new_code(game), f"The {read} have been read again. {news}"
                setup = todays_setup(game.setup)
                at_once = edited or news or game.manners.playtest or folder.follows_content
                if at_once and (setup or edited):
                    news = news or "The game goes on with the changes."
                    self.updated.emit(
                        carried_over(game, setup, news.partition("\n")[0]) if setup else game, news
                    )
                    return
            if redrawn and not setup:
                self.updated.emit(_with_new_look(game), "The pictures have been read again.")
                return
            self._waiting = setup
            page.banner.tell(
                "This game's cards or numbers have changed." if setup else "", "Apply to this game"
            )
        except InputError as error:
            page.banner.tell(f"The game goes on as it was.\n{error}", trouble=True)


def _with_new_look(game: SavedGame) -> SavedGame:
    old = game.setup
    look = prepare_with(old.folder, old.content, old.options).look
    return attrs.evolve(game, setup=attrs.evolve(old, look=look), notice="")


def _under_new_code(game: SavedGame) -> SavedGame:
    """By way of a save, since the state's classes are new too."""
    game = from_bytes(to_bytes(game), game.setup.folder)
    # Code that cannot show the position must not replace code that can.
    with blaming_code_in(game.setup.folder.path):
        game.setup.look.layout(game.setup.rules.view(game.match.state, PUBLIC), 0, None)
    return game
