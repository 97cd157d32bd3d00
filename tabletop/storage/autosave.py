"""Keeping a game in progress safe on disk.

Each change is appended to the slot's journal before play goes on. Now and then a worker thread replaces the
file with a fresh snapshot, which keeps the journal short.
"""

import contextlib
import io
import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Final, NamedTuple

import attrs
from filelock import BaseFileLock

from tabletop import disk
from tabletop.engine.changes import Change, Jumped
from tabletop.engine.tape import SHUFFLE
from tabletop.errors import InputError
from tabletop.storage import slots
from tabletop.storage.container import JOURNAL_LIMIT, JOURNAL_ROOM, member
from tabletop.storage.files import back_up, read_bytes
from tabletop.storage.journal import journal_line
from tabletop.storage.saved_game import SavedGame
from tabletop.storage.writing import DocumentWriter, Shelving

SNAPSHOT_EVERY = 50
RETRY_SECONDS = 2.0
# A snapshot rewrites the whole file, so a large one waits for a change for each of this many bytes.
_BYTES_A_CHANGE: Final = 10_000
# Play waits for a slow disk at this many lines or bytes, well short of what a reader refuses.
_LONGEST_JOURNAL: Final = JOURNAL_LIMIT // 3
_LARGEST_JOURNAL: Final = JOURNAL_ROOM // 2
# Opening a file plays its journal again, so shuffling this many cards calls for a snapshot too.
_MOST_SHUFFLED: Final = 100_000
RECOVERED: Final = "This game is being saved automatically again."


class _Snapshot(NamedTuple):
    game: SavedGame
    # The journal of what has happened since.
    later: list[bytes]


def _lines_due(game: SavedGame, size: int) -> int:
    """No more than a chapter's worth, since opening the file plays them again."""
    latest = [chapter.end.segment - chapter.start.segment for chapter in game.match.archive.chapters[-1:]]
    return max(SNAPSHOT_EVERY, min(size // _BYTES_A_CHANGE, *latest, _LONGEST_JOURNAL // 2))


def _cards_just_shuffled(game: SavedGame) -> int:
    entries = (entry for segment in game.match.segments[-2:] for entry in segment.tape)
    return sum(
        len(entry.value) for entry in entries if entry.seat == SHUFFLE and isinstance(entry.value, tuple)
    )


def dropping_notice(lost: list[str]) -> str:
    notice = (
        "This game is so long that its oldest moves are being dropped, to keep it small enough to save. "
        "The position is whole, but undo and replay no longer reach the start."
    )
    return f"{notice} These bookmarks have gone with them: {', '.join(lost)}." if lost else notice


class Autosave:
    """Create it, change its match and close it on one thread. `on_news` may be called on another."""

    def __init__(self, game: SavedGame, on_news: Callable[[str], None], slot: Path | None = None) -> None:
        """`on_news` hears when saving fails, when it works again, and when history is dropped."""
        self.path = slot if slot and slots.is_slot(slot) else slots.new_slot()
        self._game = game
        self._on_news = on_news
        self._writer = DocumentWriter(game.setup)
        self._lock: BaseFileLock | None = None
        self._last_written = b""
        self._final_path: Path | None = None
        self._marked_ended = False
        # Guards all that follows.
        self._guard = threading.Condition()
        # Open only while the file holds every change so far. Nothing may be appended after a gap.
        self._file: io.FileIO | None = None
        self._lines = 0
        self._journal_size = self._shuffled = 0
        self._lines_due = SNAPSHOT_EVERY
        # What the latest snapshot has packed away, which the game is yet to let go of.
        self._shelving: Shelving | None = None
        self._wanted: _Snapshot | None = None
        self._under_way: _Snapshot | None = None
        self._failing = False
        self._closed = False

        # A journal needs a snapshot to follow, so the first cannot be left to the worker.
        first = self._snapshot()
        if not self._write(first):
            self._wanted = first
        self._shelve()
        game.match.watcher = self._record
        self._worker = threading.Thread(target=self._work, name="autosave", daemon=True)
        self._worker.start()

    @property
    def failing(self) -> bool:
        return self._failing

    def take_snapshot(self) -> None:
        """Write the whole game now. The journal holds only moves, so any other change needs this."""
        self.ask_for_snapshot()
        with self._guard:
            self._guard.wait_for(self._has_caught_up)
        self._shelve()

    def ask_for_snapshot(self) -> None:
        """For a change that is not worth holding up play."""
        self._shelve()
        with self._guard:
            self._wanted = self._snapshot()
            self._guard.notify_all()

    def _has_caught_up(self) -> bool:
        return self._failing or self._closed or not (self._wanted or self._under_way)

    def close(self, keep: bool = True) -> Path | None:
        """Stop watching, and return where the game is now, if anywhere."""
        with self._guard:
            if self._closed:
                return self._final_path
            self._closed = True
            self._guard.notify_all()
        if self._game.match.watcher == self._record:
            self._game.match.watcher = None
        self._worker.join()
        if keep and (self._lines or self._wanted or self._failing or self._file is None):
            self._write(self._snapshot())
        up_to_date = self._file is not None
        self._close_file()
        if self._lock:
            self._final_path = self._put_away(keep, up_to_date)
            slots.let_go(self.path, self._lock)
        return self._final_path

    def _put_away(self, keep: bool, up_to_date: bool) -> Path | None:
        try:
            if not keep:
                slots.delete_files(self.path)
                return None
            if up_to_date and self._game.match.outcome:
                return slots.move_to_finished(self.path)
        except OSError as error:
            self._tell(f"Cannot {'move' if keep else 'delete'} {self.path}: {error.strerror}.")
        return self.path if os.path.lexists(self.path) else None

    def _snapshot(self) -> _Snapshot:
        return _Snapshot(attrs.evolve(self._game.copy(), failing=None), [])

    def _shelve(self) -> None:
        with self._guard:
            shelving, self._shelving = self._shelving, None
        if shelving is None:
            return
        first, bookmarks = not self._game.match.archive.start.segment, set(self._game.bookmarks)
        if not shelving.apply(self._game):
            # The game has gone back, perhaps to history that the file no longer has.
            self._lines_due = 0
        elif shelving.dropped:
            lost = sorted(bookmarks - set(self._game.bookmarks))
            self._tell(dropping_notice(lost) if first or lost else "")

    def _record(self, change: Change | Jumped) -> None:
        """Whenever the process dies, a slot that is marked as ended holds its ending."""
        if self._marked_ended:
            slots.mark_ended(self.path, False)
        self._keep(change)
        # A challenge has to be opened again for its result to be noted.
        ended = self._game.match.outcome is not None and self._game.challenge is None
        self._marked_ended = ended and not self._failing
        if self._marked_ended:
            slots.mark_ended(self.path, True)

    def _keep(self, change: Change | Jumped) -> None:
        if isinstance(change, Jumped):
            with self._guard:
                # No line of the journal can lead here.
                self._close_file()
                self._wanted = self._under_way = None
            self.take_snapshot()
            return
        complaint = ""
        with self._guard:
            self._shelve()
            try:
                self._append(journal_line(change, self._game.match.point))
            except Exception as error:
                complaint = self._note_failure(error)
                self._close_file()
                # It may lack this change, so nothing more can follow it.
                self._under_way = None
            self._shuffled += _cards_just_shuffled(self._game)
            idle = not (self._wanted or self._under_way)
            full = self._lines >= _LONGEST_JOURNAL or self._journal_size >= _LARGEST_JOURNAL
            heavy = self._shuffled >= _MOST_SHUFFLED
            if self._failing or (idle and (full or self._lines >= self._lines_due or heavy)):
                self._shuffled = 0
                self._wanted = self._snapshot()
                self._guard.notify_all()
            if full:
                self._guard.wait_for(self._has_caught_up)
        self._tell(complaint)

    def _append(self, text: str) -> None:
        line = member(text)
        self._journal_size += len(text)
        for snapshot in (self._wanted, self._under_way):
            if snapshot:
                snapshot.later.append(line)
        if self._file:
            with disk.explaining_failure(self.path):
                rest = line
                # A disk that fills up takes a part, and gives its reason at the next try.
                while rest:
                    rest = rest[self._file.write(rest) :]
            self._lines += 1

    def _work(self) -> None:
        while True:
            with self._guard:
                self._guard.wait_for(lambda: self._wanted or self._closed)
                if self._failing:
                    self._guard.wait_for(lambda: self._closed, RETRY_SECONDS)
                if self._closed or self._wanted is None:
                    return
                snapshot, self._wanted = self._wanted, None
                self._under_way = snapshot
            self._write(snapshot, in_background=True)

    def _write(self, snapshot: _Snapshot, *, in_background: bool = False) -> bool:
        try:
            data, shelving = self._writer.write(snapshot.game, give_way=in_background)
            with disk.explaining_failure(self.path):
                self._hold_slot()
                with disk.drafted(self.path, data) as draft:
                    self._back_up()
                    with self._guard:
                        if in_background and self._under_way is not snapshot:
                            return False
                        recovered = self._failing
                        self._swap(draft, snapshot)
                        self._shelving, self._lines_due = shelving, _lines_due(snapshot.game, len(data))
                self._last_written = data
            self._tell(RECOVERED if recovered else "")
            disk.sync_folder(self.path.parent)
        except Exception as error:
            with self._guard:
                self._wanted, self._under_way = self._wanted or self._under_way, None
                complaint = self._note_failure(error)
            self._tell(complaint)
            return False
        return True

    def _hold_slot(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        while self._lock is None:
            self._lock = slots.claim(self.path)
            if self._lock is None:
                self.path = slots.new_slot()

    def _back_up(self) -> None:
        with contextlib.suppress(FileNotFoundError):
            old = read_bytes(self.path)
            back_up(self.path, old, sound=bool(self._last_written) and old.startswith(self._last_written))

    def _swap(self, draft: Path, snapshot: _Snapshot) -> None:
        """Play waits on this, so all that is slow has been done before."""
        if snapshot.later:
            with draft.open("ab") as file:
                file.write(b"".join(snapshot.later))
        # Windows cannot replace a file that is open.
        complete = self._file is not None
        self._close_file()
        try:
            disk.put_in_place(draft, self.path)
            complete, self._lines, self._journal_size = True, len(snapshot.later), 0
        finally:
            if complete:
                self._file = io.FileIO(self.path, "a")
        self._under_way, self._failing = None, False
        self._guard.notify_all()

    def _close_file(self) -> None:
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()
        self._file = None

    def _note_failure(self, error: Exception) -> str:
        """What to tell the player, which is nothing if this spell of failure is not new."""
        already, self._failing = self._failing, True
        self._guard.notify_all()
        reason = error if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        return "" if already else f"This game is not being saved automatically. {reason}"

    def _tell(self, news: str) -> None:
        # Retrying must outlive a listener that has gone.
        with contextlib.suppress(Exception):
            if news:
                self._on_news(news)
