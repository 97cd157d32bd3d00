import errno
import io
import os
import threading
import time
from itertools import islice
from pathlib import Path

import pytest

from tabletop.errors import InputError
from tabletop.storage import Autosave, autosave, discard, read_save, retire, slots, unfinished_games
from tabletop.storage.container import read_contents
from tabletop.storage.files import backup_of, to_bytes
from tabletop.storage.history import HistoryWriter
from tests.sample_games import DUEL, played, setup_of
from tests.storage.playing import position, wander


@pytest.fixture
def problems():
    return []


@pytest.fixture
def keep(problems, monkeypatch):
    monkeypatch.setattr(autosave, "RETRY_SECONDS", 0.005)
    keepers = []

    def keep(game, slot=None):
        keepers.append(Autosave(game, problems.append, slot))
        return keepers[-1]

    yield keep
    for keeper in keepers:
        keeper.close()


def play(game, changes, seed=0):
    for _ in islice(wander(game.match, seed), changes):
        pass


def is_safe(keeper, game):
    try:
        opened = read_save(keeper.path, game.setup.folder)
    except InputError:
        return False
    return not opened.notice and position(opened.match) == position(game.match)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def names(folder):
    return sorted(file.name for file in folder.iterdir() if file.suffix != ".lock")


def no_space(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_every_change_is_on_disk_before_play_goes_on(game, keep, problems, monkeypatch):
    monkeypatch.setattr(autosave, "SNAPSHOT_EVERY", 3)
    keeper = keep(game)
    assert is_safe(keeper, game)
    for _ in islice(wander(game.match, 1, rewinds=0.15), 60):
        # Windows refuses a reader for the instant in which the file is replaced.
        assert is_safe(keeper, game) or (os.name == "nt" and is_safe(keeper, game))
    assert keeper.close().read_bytes() == to_bytes(game) or game.match.outcome
    assert game.match.watcher is None
    assert not problems or os.name == "nt"


def test_a_snapshot_encodes_only_what_is_new_and_keeps_the_previous_copy(game, keep, monkeypatch):
    keeper, encoded, store = keep(game), [], HistoryWriter.store
    monkeypatch.setattr(HistoryWriter, "store", lambda *given: encoded.append(1) or store(*given))
    game.match.answer(game.match.decision.options[0])
    before = keeper.path.read_bytes()
    keeper.close()
    assert 1 <= len(encoded) <= 2 < len(game.match.segments)
    assert (keeper.path.read_bytes(), backup_of(keeper.path).read_bytes()) == (to_bytes(game), before)


def test_play_goes_on_past_a_stalled_disk_until_the_journal_is_long(game, keep, monkeypatch):
    monkeypatch.setattr(autosave, "_LONGEST_JOURNAL", 80)
    keeper, moving = keep(game), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: moving.wait(30))
    play(game, 79)
    assert is_safe(keeper, game)
    threading.Timer(0.05, moving.set).start()
    play(game, 1)
    assert len(read_contents(keeper.path.read_bytes()).journal) == 80 - autosave.SNAPSHOT_EVERY
    assert is_safe(keeper, game)


def test_a_full_disk_is_reported_once_a_spell_and_nothing_is_lost_once_it_has_room(
    game, keep, problems, monkeypatch
):
    full = threading.Event()
    sync = os.fsync

    class Filling(io.FileIO):
        def write(self, data):
            if full.is_set():
                super().write(data[:9])
                no_space()
            return super().write(data)

    monkeypatch.setattr(io, "FileIO", Filling)
    monkeypatch.setattr(os, "fsync", lambda descriptor: no_space() if full.is_set() else sync(descriptor))
    keeper = keep(game)
    for spell in 1, 2:
        before = position(game.match)
        full.set()
        play(game, 20, spell)
        assert position(read_save(keeper.path, game.setup.folder).match) == before
        assert keeper.failing and len(problems) == 2 * spell - 1
        full.clear()
        eventually(lambda: problems[-1] == autosave.RECOVERED)
        assert not keeper.failing and is_safe(keeper, game)
        play(game, 5)
        assert is_safe(keeper, game)
    assert "the disk is full" in problems[0]


def test_the_journal_goes_on_while_the_file_cannot_be_replaced(game, keep, problems, monkeypatch):
    keeper = keep(game)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", no_space)
        play(game, 60)
        eventually(lambda: problems)
        play(game, 10)
        assert is_safe(keeper, game)
    eventually(lambda: not read_contents(keeper.path.read_bytes()).journal)
    assert is_safe(keeper, game)
    eventually(lambda: problems[1:] == [autosave.RECOVERED])


def test_a_folder_that_cannot_be_made_is_tried_again(game, keep, problems):
    slots.autosaves_dir().write_text("in the way")
    assert keep(game).close() is None
    keeper = keep(game)
    play(game, 5)
    assert (len(problems), unfinished_games()) == (2, [])
    slots.autosaves_dir().unlink()
    eventually(lambda: is_safe(keeper, game))


def test_a_slot_in_use_is_not_taken_deleted_or_moved(game, keep):
    first = keep(game)
    second = keep(played(game.setup, 2), first.path)
    assert second.path != first.path
    second.close()
    assert {(slot.path, slot.in_use) for slot in unfinished_games()} == {
        (first.path, True),
        (second.path, False),
    }
    for action in discard, retire:
        with pytest.raises(InputError, match="open in another window"):
            action(first.path)
    assert is_safe(first, game)
    assert keep(game, first.close()).path == first.path


def test_a_file_of_the_users_is_never_treated_as_a_slot(game, keep, path):
    path.write_bytes(b"mine")
    keep(game, path).close(keep=False)
    with pytest.raises(InputError, match="not an autosave"):
        discard(path)
    assert path.read_bytes() == b"mine"


def test_taking_over_a_damaged_slot_spares_its_backup(game, keep):
    slot = keep(game).close()
    slot.replace(backup_of(slot))
    slot.write_bytes(b"damaged")
    assert is_safe(keep(game, slot), game)
    assert backup_of(slot).read_bytes() == to_bytes(game)


def test_discarding_removes_a_slots_side_files_and_no_others(game, keep):
    other = keep(game).close()
    for drop in (lambda keeper: keeper.close(keep=False)), (lambda keeper: discard(keeper.close())):
        keeper = keep(game)
        play(game, 1)
        keeper.path.with_suffix(".png").touch()
        Path(f"{keeper.path}.png").touch()
        assert drop(keeper) is None
        assert names(other.parent) == [other.name]
        assert not list(other.parent.glob(f"{keeper.path.stem}*"))


def test_finished_games_move_away(keep):
    setup, finished = setup_of(DUEL), []
    for _ in range(3):
        game = played(setup, 2)
        keeper = keep(game)
        game.match.concede(0)
        finished.append(keeper.close())
    assert names(slots.finished_dir()) == sorted(path.name for path in finished)
    assert read_save(finished[-1], setup.folder).match.outcome
    assert not list(slots.autosaves_dir().iterdir())
    assert retire(keep(played(setup, 2)).close()).parent == slots.finished_dir()


def test_the_list_is_newest_first_and_tidies_only_what_is_stale():
    folder = slots.autosaves_dir()
    folder.mkdir()
    for age, name in enumerate([".old.tmp", "b.tabletop", "a.tabletop", "gone.tabletop.lock"]):
        (folder / name).touch()
        os.utime(folder / name, (1e9 + age, 1e9 + age))
    (folder / ".new.tmp").touch()
    assert [slot.path.stem for slot in unfinished_games()] == ["a", "b"]
    assert names(folder) == [".new.tmp", "a.tabletop", "b.tabletop"]
    assert not (folder / "gone.tabletop.lock").exists()


@pytest.mark.parametrize("closed", [False, True])
def test_a_snapshot_that_is_only_asked_for_is_written_all_the_same(keep, closed):
    game = played(setup_of(DUEL), 3)
    keeper = keep(game)
    game.notes[0] = {"pin": "here"}
    keeper.ask_for_snapshot()
    if closed:
        keeper.close()
    eventually(lambda: read_save(keeper.path, game.setup.folder).notes == game.notes)
