"""A game's page and a replay's, each with what only the host may have."""

from pathlib import Path

from PySide6.QtCore import Signal

from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller.replay import Replay
from tabletop.controller.screen import Screen
from tabletop.controller.shared_screen import SharedScreen
from tabletop.storage.settings import Settings
from tabletop.ui.host.challenges import ChallengeHost
from tabletop.ui.host.game_file import GameFile
from tabletop.ui.host.lessons import note_progress
from tabletop.ui.host.seats import GameSeats
from tabletop.ui.play.game_page import GamePage
from tabletop.ui.play.replay_page import ReplayPage


class HostedGame(GamePage):
    # With a GameFolder, and the id of one of its lessons.
    lesson_wanted = Signal(object, str)

    def __init__(self, shared: SharedScreen, settings: Settings) -> None:
        super().__init__(shared, settings)
        self.shared, self.referee, self.game = shared, shared.referee, shared.game
        self.referee.cautions.settings = settings
        self.file: GameFile | None = None
        self.seats = GameSeats(self, shared)
        self._offer_seats()
        self.challenge = ChallengeHost(self, self.referee) if self.game.challenge else None
        self.playback.troubled.connect(self._stop_drawing_portraits)
        self.lesson_bubble.lesson_wanted.connect(self._leave_for_lesson)
        self.lesson_bubble.finished.connect(self._leave_lessons)

    def _offer_seats(self) -> None:
        """A lesson and a challenge are for the person at this screen."""
        guide = self.shared.guide
        self.offer_seats(not self.game.challenge and (guide is None or guide.ended))

    def _leave_lessons(self) -> None:
        if self.file:
            self.file.wanted = False
        self.left.emit()

    def _leave_for_lesson(self, lesson_id: str) -> None:
        """A lesson that is over need not wait among the unfinished games."""
        assert self.game.lesson is not None
        if self.file:
            self.file.wanted = False
        self.lesson_wanted.emit(self.game.setup.folder, lesson_id or self.game.lesson.id)

    def keep_on_disk(self, path: Path | None, slot: Path | None) -> None:
        self.file = GameFile(self.referee, self, path, slot, self._in_play)
        self.file.news.connect(self.say)
        self.save_wanted.connect(self.file.save)
        self.save_as_wanted.connect(self.file.save_as)

    def follow(self, screen: Screen) -> None:
        if screen.remark and screen.remark.last:
            note_progress(self.game, screen)
        if screen.result and self.file and self.game.match.outcome:
            self.result.show_record(self.file.record_ending())
        super().follow(screen)
        if self.game.lesson:
            self._offer_seats()
        if self.challenge:
            self.challenge.follow(screen)
            if self.file and self.referee.verdict:
                self.file.drop_autosave()

    def use_settings(self) -> None:
        super().use_settings()
        self.referee.autopilot.thinking = self._settings.thinking

    def _in_play(self) -> bool:
        # A game that plays by itself would never give way.
        return bool(self.game.people) and (self.playback.playing or self.view.busy)

    def give_up_file(self) -> tuple[Path | None, Path | None]:
        """The game's own file and its autosave, for a page that goes on with it."""
        file, self.file = self.file, None
        return file.give_up() if file else (None, None)

    def close_game(self) -> None:
        self.playback.stop()
        if hosting := self.seats.give_up():
            hosting.close()
        if self.challenge:
            self.challenge.keep_progress()
        if self.file:
            self.file.close()
            self.file = None
        self.referee.close()

    def _stop_drawing_portraits(self) -> None:
        if self.file and not self.referee.ran_on:
            self.file.draws_portrait = False


class HostedReplay(ReplayPage):
    # With the SavedGame to play.
    branched = Signal(object)

    def __init__(self, replay: Replay, settings: Settings) -> None:
        super().__init__(replay, settings)
        self.replay = replay
        self.branch_wanted.connect(self._branch)

    def close_replay(self) -> None:
        self.background.stop()
        self.replay.close()

    def _branch(self) -> None:
        if self.replay.game.challenge:
            self.say("A challenge cannot be played on from its replay. Go back, and choose Try again.")
            return
        try:
            game = self.replay.branch()
        except GAME_ERRORS as error:
            self.say(f"Today's rules cannot go on from this point ({type(error).__name__}).")
            return
        if game:
            self.branched.emit(game)
        else:
            self.say("The game is over at this point. Go back a little first.")
