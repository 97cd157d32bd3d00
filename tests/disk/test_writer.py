import ast
import errno
import os
import threading
import time
from pathlib import Path

import pytest

import tabletop
from tabletop import disk
from tabletop.catalog import find_game, list_games
from tabletop.errors import InputError
from tests.disk.faults import before_each_write, restore, tree
from tests.sample_games import DUEL

RENAMING = [(os, "replace")]


@pytest.fixture
def clock(monkeypatch):
    """The pauses so far, none of which took any time."""
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    return pauses


@pytest.fixture
def pair(tmp_path):
    for name in "ab":
        (tmp_path / name).write_bytes(b"old")
    return {tmp_path / name: b"new" for name in "ab"}


def refuse():
    raise PermissionError(errno.EACCES, "Access is denied")


def test_a_virus_scanner_is_waited_for(pair, tmp_path, clock):
    with before_each_write(lambda *_: sum(clock) < 1.9 and refuse(), RENAMING):
        disk.write_files(pair)
    assert tree(tmp_path) == {"a": b"new", "b": b"new"}


def test_a_file_that_stays_open_elsewhere_is_given_up_after_two_seconds(pair, tmp_path, clock, monkeypatch):
    replace = os.replace
    monkeypatch.setattr(os, "replace", lambda a, b: refuse() if tmp_path / "b" in (a, b) else replace(a, b))
    with pytest.raises(InputError, match=r"b: it or its folder is read-only, or in use by another program"):
        disk.write_files(pair)
    assert sum(clock) == pytest.approx(2)
    assert tree(tmp_path) == {"a": b"old", "b": b"old"}


def test_a_change_that_cannot_be_taken_back_is_finished_later(pair, tmp_path, clock):
    with before_each_write(lambda number, _: number > 2 and refuse(), RENAMING), pytest.raises(InputError):
        disk.write_files(pair)
    disk.finish_interrupted()
    assert tree(tmp_path) == {"a": b"new", "b": b"new"}


@pytest.mark.parametrize("moment", range(4))
def test_ctrl_c_among_the_renamings_takes_them_back(pair, tmp_path, moment):
    def interrupt(number, _):
        if number == moment:
            raise KeyboardInterrupt

    with before_each_write(interrupt, RENAMING), pytest.raises(KeyboardInterrupt):
        disk.write_files(pair)
    assert tree(tmp_path) == {"a": b"old", "b": b"old"}


def test_two_changes_at_once_take_turns(pair, tmp_path, monkeypatch):
    other = threading.Thread(target=disk.write_files, args=[dict.fromkeys(pair, b"other")])
    waiting = threading.Event()

    def pause(_, sleep=time.sleep):
        waiting.set()
        sleep(0.001)

    def cut_in(number, _):
        if number == 2:
            other.start()
            while other.is_alive() and not waiting.wait(0.001):
                pass

    monkeypatch.setattr(time, "sleep", pause)
    with before_each_write(cut_in, RENAMING):
        disk.write_files(pair)
        other.join()
    assert tree(tmp_path) == {"a": b"other", "b": b"other"}


@pytest.mark.parametrize("room", range(3))
def test_a_crash_with_no_room_for_the_journal_deletes_no_file(pair, tmp_path, tabletop_home, room):
    def fill(number, _):
        # The journal is opened before each draft, and once more at the end.
        if number == 2 * room:
            raise OSError(errno.ENOSPC, "No space left on device")

    crashes = []
    with (
        before_each_write(fill, [(Path, "open")]),
        before_each_write(lambda *_: crashes.append((tree(tmp_path), tree(tabletop_home))), RENAMING),
    ):
        disk.write_files(pair)
    assert crashes
    for files, home in crashes:
        restore(tmp_path, files)
        restore(tabletop_home, home)
        disk.finish_interrupted()
        assert [*tree(tmp_path).values()].count(b"old") == 2


def test_a_change_in_progress_is_neither_listed_nor_cleared_away(tabletop_home):
    game = find_game(DUEL)
    before = list_games(), game.variants()
    with (
        disk.changing(tabletop_home / "games" / "new") as one,
        disk.changing(game.variants_dir / "new") as two,
    ):
        one.write("game.yaml", b"one")
        two.write("variant.yaml", b"two")
        assert (list_games(), game.variants()) == before
    assert (one.folder / "game.yaml").read_bytes() + (two.folder / "variant.yaml").read_bytes() == b"onetwo"


def test_a_folder_that_is_the_current_directory_stays_so(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with disk.changing(Path()) as change:
        change.write("content/a", b"a")
        change.write("b", b"b")
    assert tree(Path()) == {"content": None, "content/a": b"a", "b": b"b"}


def test_a_folder_that_appears_meanwhile_is_left_alone(tmp_path):
    with pytest.raises(InputError), disk.changing(tmp_path / "game") as change:
        change.write("game.yaml", b"ours")
        disk.write_atomically(tmp_path / "game" / "game.yaml", b"theirs", parents=True)
    assert tree(tmp_path) == {"game": None, "game/game.yaml": b"theirs"}


def test_a_mistyped_folder_is_not_made(tmp_path):
    with pytest.raises(InputError, match="its folder is not there"):
        disk.write_atomically(tmp_path / "typo" / "a", b"a")
    assert not tree(tmp_path)


def test_files_are_written_without_a_data_folder(pair, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "a" / "home"))
    disk.write_files(pair)
    assert tree(tmp_path) == {"a": b"new", "b": b"new"}


@pytest.mark.parametrize("fails", [False, True])
def test_a_folder_moves_to_another_disk_whole_or_not_at_all(tmp_path, monkeypatch, fails):
    def replace(source, target, real=os.replace):
        if source.parent != target.parent:
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        real(source, target)

    disk.write_atomically(tmp_path / "game" / "content" / "a", b"a", parents=True)
    old, inside = tree(tmp_path), tree(tmp_path / "game")
    monkeypatch.setattr(os, "replace", replace)
    if fails:
        with pytest.raises(InputError), disk.moving(tmp_path / "game", tmp_path / "far" / "game"):
            refuse()
        assert tree(tmp_path) == old
    else:
        with disk.moving(tmp_path / "game", tmp_path / "far" / "game"):
            pass
        assert tree(tmp_path / "far" / "game") == inside and [*tmp_path.iterdir()] == [tmp_path / "far"]


METHODS = {"write_text", "write_bytes", "mkdir", "touch", "unlink", "rmdir", "symlink_to", "hardlink_to"}
FUNCTIONS = {"os.replace", "os.rename", "os.remove", "os.makedirs", "os.open", "os.link", "os.truncate"}
OWN_WRITERS = (
    "disk/",
    # Saves have a journal, locks and backups of their own, built on the writer's parts.
    "storage/autosave.py",
    "storage/files.py",
    "storage/slots.py",
    # Scratch folders that are thrown away.
    "ui/selftest/checks.py",
    "ui/create/lab/window.py",
)


def writes(call):
    name, text = ast.unparse(call.func), ast.unparse(call)
    method, words = name.rpartition(".")[2], [ast.unparse(each) for each in (*call.args, *call.keywords)]
    modes = [word.removeprefix("mode=").strip("'") for word in words if word.endswith("'")]
    return "os.devnull" not in text and (
        method in METHODS
        or name in FUNCTIONS
        or (name.startswith(("shutil.", "tempfile.")) and name != "shutil.which")
        or (
            method == "open"
            and any(set(mode) <= set("wax+rbt") and set(mode) & set("wax+") for mode in modes)
        )
        or (method == "replace" and len(words) == len(call.args) == 1)
        or (method == "rename" and "draft" not in name)
        or (method == "save" and text.partition(".save(")[2].startswith(("str(", "path", "file")))
    )


@pytest.mark.parametrize(
    "code", ["a.write_text(b)", "a.open('ab')", "open(a, mode='w')", "a.replace(b)", "shutil.move(a, b)"]
)
def test_the_search_for_writers_finds_them(code):
    assert writes(ast.parse(code).body[0].value)


def test_no_other_module_writes_files_by_itself():
    package = Path(tabletop.__file__).parent
    found = [
        f"{name}:{node.lineno}"
        for file in package.rglob("*.py")
        if not (name := file.relative_to(package).as_posix()).startswith(OWN_WRITERS)
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and writes(node)
    ]
    assert not found
