import errno
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import attrs
import pytest

from tabletop.engine.changes import Answered
from tabletop.errors import InputError
from tabletop.storage import ChangedOnDisk, UnreadableSave, fingerprint, read_save, write_report, write_save
from tabletop.storage.files import backup_of, to_bytes
from tests.sample_games import played


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_the_previous_copy_is_kept_unless_it_is_damaged(game, path):
    first = played(game.setup, 1)
    write_save(first, path)
    assert write_save(game, path) == fingerprint(path)
    assert contents(path.parent) == {path.name: to_bytes(game), backup_of(path).name: to_bytes(first)}
    path.write_bytes(to_bytes(game)[:-30])
    write_save(game, path, expected=fingerprint(path))
    assert backup_of(path).read_bytes() == to_bytes(first)


def test_a_backup_is_offered_only_if_it_opens(game, path):
    backup_of(path).write_bytes(to_bytes(game))
    with pytest.raises(UnreadableSave, match=r"game\.tabletop\.bak") as refusal:
        read_save(path, game.setup.folder)
    assert refusal.value.backup == backup_of(path)
    backup_of(path).write_bytes(b"")
    with pytest.raises(UnreadableSave) as refusal:
        read_save(path, game.setup.folder)
    assert refusal.value.backup is None
    assert ".bak" not in str(refusal.value)


def test_of_several_writers_that_read_the_same_file_only_one_gets_to_replace_it(game, path):
    assert fingerprint(path) == fingerprint(path.parent) == ""
    known = write_save(game, path, expected="any, since there is no file")
    games = [played(game.setup, decisions) for decisions in range(4)]
    with ThreadPoolExecutor(4) as pool:
        tries = [pool.submit(write_save, each, path, expected=known) for each in games]
    assert sum(isinstance(each.exception(), ChangedOnDisk) for each in tries) == 3
    assert [each.result() for each in tries if not each.exception()] == [fingerprint(path)]


@pytest.mark.parametrize(
    ("owner", "name", "code", "reason"),
    [(os, "fsync", errno.ENOSPC, "disk is full"), (Path, "replace", errno.EACCES, "read-only")],
)
def test_a_failed_write_leaves_the_old_save_and_no_litter(owner, name, code, reason, game, path, monkeypatch):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    path.write_bytes(b"the old save")
    monkeypatch.setattr(owner, name, fail)
    with pytest.raises(InputError, match=reason):
        write_save(game, path)
    assert contents(path.parent) == {path.name: b"the old save"}


def test_saving_works_without_a_data_folder(game, path, monkeypatch):
    (path.parent / "home").touch()
    monkeypatch.setenv("TABLETOP_HOME", str(path.parent / "home"))
    assert write_save(game, path) == fingerprint(path)
    with pytest.raises(InputError, match="Cannot write"):
        write_report(game, ValueError(), "during a move")


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_private_save_and_its_backup_stay_private(game, path):
    write_save(game, path)
    path.chmod(0o600)
    write_save(game, path)
    assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}


def test_a_report_holds_the_error_and_the_game(game):
    game = attrs.evolve(game, failing=(Answered(0, "aim", "high"),))
    with pytest.raises(KeyError) as raised:
        {}["lost"]
    folder = write_report(game, raised.value, "during a move")
    text = (folder / "report.txt").read_text()
    for part in "during a move", "Traceback", "KeyError: 'lost'", "aim: 'high'", "tabletop check", "Python":
        assert part in text
    assert read_save(folder / "game.tabletop", game.setup.folder).failing == game.failing
    assert write_report(game, raised.value, "again") != folder


def test_a_game_that_cannot_be_stored_still_gets_its_report(game):
    folder = write_report(attrs.evolve(game, failing=(Answered(0, "aim", {1}),)), ValueError("odd"), "")
    assert "could not be saved" in (folder / "report.txt").read_text()
