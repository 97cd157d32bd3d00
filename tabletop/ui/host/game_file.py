"""Keeping the game in the window on disk: by itself, and where the player asks."""

from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tabletop import disk
from tabletop.controller.referee import Referee
from tabletop.engine.tape import INTERVENTION
from tabletop.errors import InputError
from tabletop.storage import SUFFIX, ChangedOnDisk, fingerprint, slots, write_save
from tabletop.storage.record import keeping
from tabletop.storage.settings import note_recent
from tabletop.ui.common import files, theme
from tabletop.ui.common.jobs import in_slices
from tabletop.ui.common.portraits import keep_portrait
from tabletop.ui.host import recording
from tabletop.ui.record.panel import Standing

# Seconds until the launcher's picture is first drawn, in case the game is never closed in good order.
PORTRAIT_DELAY = 5
_RETRY_MILLISECONDS = 300


class GameFile(QObject):
    # With a few words for the player.
    news = Signal(str)
    # The autosave works again.
    recovered = Signal()
    # Crosses from the autosave's thread to the window's.
    _heard = Signal(str)

    def __init__(
        self,
        referee: Referee,
        parent: QWidget,
        path: Path | None,
        slot: Path | None,
        in_play: Callable[[], bool],
    ) -> None:
        """`path` is the file that the game was opened from, and `slot` the autosave that it continues.

        While the table is `in_play`, the launcher's picture of it waits.
        """
        super().__init__(parent)
        self._referee, self._game, self._parent = referee, referee.game, parent
        self.path, self._in_play = path, in_play
        self._fingerprint = fingerprint(path) if path else ""
        self._continued = slot is not None
        self._heard.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)
        self.autosave = referee.start_autosave(self._heard.emit, slot and slots.reopened(slot))
        self._opened_at = self._saved_at = self._progress()
        # Off once the game's code has failed, since drawing could stall again.
        self.draws_portrait = True
        # Off if the autosave is to go when the game is closed.
        self.wanted = True
        # Even a game with no moves is kept for its phones to come back to, unless they have moved on with us.
        self.awaits_phones = True
        self._drawing = in_slices(self._draw_portrait())
        self._portrait = QTimer(self, singleShot=True)
        self._portrait.timeout.connect(self._portrait_due)
        self._portrait.start(1000 * PORTRAIT_DELAY)

    def _pass_on(self, news: str) -> None:
        self.news.emit(news)
        if not self.autosave.failing:
            self.recovered.emit()

    def _portrait_due(self) -> None:
        if self._in_play():
            self._portrait.start(_RETRY_MILLISECONDS)
        elif next(self._drawing, StopIteration) is None:
            self._portrait.start(0)

    def _draw_portrait(self) -> Iterator[None]:
        if self.draws_portrait:
            yield from keep_portrait(self._game, self.autosave.path)

    def _progress(self) -> object:
        """Changes when the game has been played, and not when it has only been dealt or looked at."""
        match, people = self._game.match, self._game.people
        if not people:
            return match.point
        tapes = (segment.tape for segment in match.segments) if match.choices else ()
        played = [entry for tape in tapes for entry in tape if entry.seat in (*people, INTERVENTION)]
        return match.archive.end, played, match.conceded_by, self._game.lesson

    @property
    def at_risk(self) -> bool:
        """Whether closing now might lose moves."""
        return self.autosave.failing and not self._referee.verdict and self._progress() != self._saved_at

    def save(self) -> None:
        if self.path:
            self._write(self.path, self._fingerprint)
        else:
            self.save_as()

    def save_as(self) -> None:
        name = self.path.name if self.path else f"{self.default_name()}{SUFFIX}"
        files.ask_to_write(
            self._parent, "Save the game", files.SAVES, name, lambda path: self._write(path, None)
        )

    def default_name(self) -> str:
        return f"{self._game.setup.folder.id} {datetime.now():%Y-%m-%d %H.%M}"

    def _write(self, path: Path, expected: str | None) -> None:
        try:
            # Any history that must go is then gone from the game too, and the player has been told.
            with theme.busy():
                self.autosave.take_snapshot()
                self._fingerprint = write_save(self._game, path, expected=expected)
        except InputError as error:
            elsewhere = (
                "Save under another name…" if isinstance(error, ChangedOnDisk) else "Save somewhere else…"
            )
            theme.message(self._parent, "Not saved", str(error), {elsewhere: self.save_as, "Play on": None})
            return
        self.path, self._saved_at = path, self._progress()
        note_recent(path)
        dropped = " Its oldest moves are not in it." if self._game.match.archive.start.segment else ""
        self.news.emit(f"Saved as {path.name}.{dropped}")

    @property
    def _worth_keeping(self) -> bool:
        # A challenge that is decided leaves only its progress behind.
        hosted = not self._game.match.outcome and slots.room_file(self.autosave.path).exists()
        played = self._continued or (hosted and self.awaits_phones) or self._progress() != self._opened_at
        return self.wanted and played and not self._referee.verdict

    def record_ending(self) -> Standing | None:
        """At once, so that it outlasts a crash. A finished game that was only opened is not entered again."""
        if not self._worth_keeping:
            return recording.standing_after(self._game, "")
        try:
            keeping.enter(self._game, self.autosave.path.stem)
        except InputError as error:
            self.news.emit(f"This game is not in your record yet. {error}")
        return recording.standing_after(self._game, self.autosave.path.stem)

    def drop_autosave(self) -> None:
        """For a try that is decided: there is nothing to continue, even after a crash."""
        self._portrait.stop()
        self._referee.stop_autosave(keep=False)

    def give_up(self) -> tuple[Path | None, Path | None]:
        """Give up the game's own file and its autosave."""
        self._portrait.stop()
        return self.path, self._referee.stop_autosave()

    def close(self) -> None:
        self._portrait.stop()
        wanted = self._worth_keeping
        if self._game.match.outcome:
            # The phones' tokens must not follow the game into the record.
            disk.remove(slots.room_file(self.autosave.path))
        kept = self._referee.stop_autosave(keep=wanted)
        kept = recording.settle(self._game, kept, self.autosave.path.stem, wanted=wanted)
        if kept and self._game.match.outcome:
            note_recent(kept)
        elif kept:
            for _ in self._draw_portrait():
                pass
