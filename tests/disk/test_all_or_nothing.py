"""Every way in which the app writes several files, with a failure or a crash at each moment."""

import os
import shutil
from functools import cache

import pytest

from tabletop import disk
from tabletop.authoring import exporting, game_files, links
from tabletop.authoring.content_sheets import export_content
from tabletop.authoring.draft import VariantDraft, install_variant
from tabletop.authoring.exporting import export_saved_object
from tabletop.authoring.house_rules import write_house_rules
from tabletop.authoring.links import follow_link, import_cards
from tabletop.authoring.new_games import remove_game, save_start, write_new_game
from tabletop.authoring.origins import Origin
from tabletop.authoring.pictures import keep_image
from tabletop.catalog import GameFolder, find_game, finding, list_games, prepare, trust, variant_files
from tabletop.catalog.gallery import scan_file
from tabletop.engine.match import Match
from tabletop.errors import InputError
from tabletop.lab.document import Document
from tabletop.lab.publishing import publish
from tabletop.paths import RULES_DIR, data_dir, pictures_dir
from tabletop.render import printing
from tabletop.storage import reports
from tabletop.ui.create.editor.scanning import ScanJob
from tests.authoring.test_importing import picture
from tests.disk.faults import CALLS, before_each_write, full_at, restore, tree
from tests.marks import long_but
from tests.sample_games import DUEL, played

OPERATIONS = {}


def operation(prepare_it):
    """It is given the user's folder, lays out what is there beforehand, and returns what is to be done."""
    OPERATIONS[prepare_it.__name__] = prepare_it


@pytest.fixture
def root(tmp_path, monkeypatch, qapp):
    """Holds the data folder too, which is not there yet."""
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "data" / "home"))
    monkeypatch.setattr(game_files, "_CHARACTERS_A_FILE", 100)
    # The bundled games have no part in this, and reading them would take most of the time.
    subfolders = finding.subfolders
    monkeypatch.setattr(finding, "subfolders", lambda path: [] if path == RULES_DIR else subfolders(path))
    # Restoring the files changes their times.
    monkeypatch.setattr(links, "_stamp", lambda origin: str(origin.file.stat().st_size))
    monkeypatch.setattr(links, "_times", lambda files: dict.fromkeys(files, 0))
    return tmp_path


def sheet(root, count, name="cards.csv"):
    picture(root / f"{count}.png", 20 + count)
    rows = "".join(f"Card {number},Draw {count},{count}.png\n" for number in range(count))
    (root / name).write_text(f"name,text,image\n{rows}")
    return Origin(root / name)


def imported(root, count=2, folder=None):
    folder = folder or root / "game"
    import_cards(sheet(root, count), folder)
    (folder / ".git").mkdir()
    (folder / "notes.txt").write_text("mine")
    return GameFolder.open(folder)


def written_by_hand(folder):
    (folder / "content").mkdir(parents=True)
    (folder / "variant.yaml").write_text("game: duel  # mine\n")
    (folder / "content" / "life.yaml").write_text("life: 9\n")
    return folder


@operation
def new(root):
    return lambda: write_new_game(root / "deep" / "down" / "game", "Game")


@operation
def new_in_an_empty_folder(root):
    (root / "game" / ".git").mkdir(parents=True)
    return lambda: write_new_game(root / "game", "Game")


@operation
def adding_rules(root):
    game = imported(root)
    return lambda: write_new_game(root / "ruled", "Ruled", game)


@operation
def first_import(root):
    origin = sheet(root, 5)
    return lambda: import_cards(origin, data_dir() / "games" / "game")


@operation
def following_a_sheet_that_grew(root):
    game = imported(root, 1)
    sheet(root, 5)
    return lambda: follow_link(game.path)


@operation
def importing_a_smaller_sheet(root):
    game, origin = imported(root, 5), sheet(root, 1, "other.csv")
    return lambda: import_cards(origin, game.path)


@operation
def house_rules(root):
    setup = prepare(imported(root))
    return lambda: write_house_rules(setup, root / "house")


@operation
def saving_the_start(root):
    setup = prepare(imported(root))
    picture(root / "board.png")
    values = {"start": [], "board": {"image": keep_image(root / "board.png", pictures_dir())}}
    setup.rules.as_start = lambda _: values
    return lambda: save_start(setup, Match(setup.rules, 2, 0))


@operation
def saving_a_bundled_start(root):
    setup = prepare(GameFolder.open(RULES_DIR / "free"))
    return lambda: save_start(setup, Match(setup.rules, len(setup.folder.seats), 0), "Mine")


@operation
def first_edit(root):
    game = find_game(DUEL)
    return lambda: VariantDraft(game).assign(("life",), "8")


@operation
def editing_with_a_backup(root):
    game, folder = find_game(DUEL), written_by_hand(root / "variant")
    return lambda: VariantDraft(game, folder).assign(("life",), "8")


def shared(root):
    folder = written_by_hand(root / "variant")
    disk.write_atomically(scan_file(folder, "strike"), b"a scan", parents=True)
    (root / "shared.tabletop-variant").write_bytes(variant_files.packed(folder))
    return root / "shared.tabletop-variant"


@operation
def unpacking(root):
    file = shared(root)
    return lambda: variant_files.unpacked(file)


@operation
def installing_a_variant(root):
    file = shared(root)
    trust.grant(shutil.copytree(DUEL, data_dir() / "games" / "duel", ignore=shutil.ignore_patterns("__py*")))
    variant_files.unpacked(file)
    return lambda: install_variant(file)


@operation
def scanning(root):
    folder, files = written_by_hand(root / "variant"), {name: root / f"{name}.png" for name in "ab"}
    for file in files.values():
        picture(file)

    def scan():
        job = ScanJob(files, folder, [], None)
        job._thread.join()
        job._timer.stop()
        if job._failure:
            raise InputError(job._failure)

    return scan


@operation
def keeping_a_picture(root):
    picture(root / "board.png")
    return lambda: keep_image(root / "board.png", pictures_dir())


@operation
def exporting_sheets(root):
    setup = prepare(imported(root))
    (root / "out.csv").write_text("the last export")
    return lambda: export_content(setup, root / "out.csv")


@operation
def exporting_a_saved_object(root):
    setup = prepare(imported(root))
    (root / "out.json").write_text("the last export")
    # Painting the same cards again at each moment would take most of the time.
    paint = cache(printing.card_image)

    def export():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(exporting, "card_image", paint)
            patch.setattr(printing, "card_image", paint)
            export_saved_object(setup, root / "out.json")

    return export


@operation
def replacing_one_file(root):
    (root / "out.pdf").write_text("the last export")
    return lambda: disk.write_atomically(root / "out.pdf", b"this export")


@operation
def a_lab_report(root):
    (root / "report.html").write_text("the last report")
    (root / "report.json").write_text("its figures")
    return lambda: publish(Document("A report", "", (), (), {}), root / "report.html")


@operation
def an_error_report(root):
    game = played(prepare(find_game(DUEL)), 2)

    def report():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(reports, "unique_name", lambda: "today")
            patch.setattr(reports, "to_bytes", lambda _: b"a save")
            reports.write_report(game, ValueError(), "during a move")

    return report


@operation
def trusting(root):
    return lambda: trust.grant(root)


@operation
def removing_a_game(root):
    game = imported(root, folder=data_dir() / "games" / "game")
    trust.grant(game.path)
    return lambda: remove_game(game)


# Each case does its operation again for every write in it. These make, change and replace files.
QUICK = ("first_import", "editing_with_a_backup", "replacing_one_file")


@pytest.mark.parametrize("stays", [False, True], ids=["once", "from then on"])
@pytest.mark.parametrize("name", long_but(QUICK, OPERATIONS))
def test_a_full_disk_at_any_moment_changes_everything_or_nothing(root, name, stays):
    act = OPERATIONS[name](root)
    old = tree(root)
    with full_at(float("inf")) as moments:
        act()
    new, failures = tree(root), 0
    assert new != old and not [name for name in new if ".tmp" in name or ".change" in name]
    for moment in range(len(moments)):
        restore(root, old)
        try:
            with full_at(moment, stays=stays):
                act()
        except InputError as error:
            failures += 1
            assert str(error).endswith(": the disk is full.") and str(root) in str(error)
            assert ".tmp" not in str(error) and "\n" not in str(error)
            assert without_locks(tree(root)) == without_locks(old), moment
        else:
            assert without_locks(tree(root)) == without_locks(new), moment
    assert failures


# A removal is a renaming and then a write, and is sound between them.
@pytest.mark.parametrize("name", long_but(QUICK, sorted(OPERATIONS.keys() - {"removing_a_game"})))
def test_after_a_crash_at_any_moment_the_next_start_finds_everything_or_nothing(root, name):
    act, crashes = OPERATIONS[name](root), []
    old, calls = tree(root), [*CALLS, (os, "unlink")]
    with before_each_write(lambda *_: crashes.append(tree(root)), calls):
        act()
    new, found = tree(root), []
    for left in crashes:
        restore(root, left)
        assert all(isinstance(game, GameFolder) for game in list_games())
        found.append(without_locks(tree(root)))
    assert all(each in (without_locks(old), without_locks(new)) for each in found)
    assert found[-1] == without_locks(new) and found[0] == without_locks(old)


def without_locks(contents):
    """The data folder itself may be left, and empty lock files in it."""
    return {
        name: data
        for name, data in contents.items()
        if name not in ("data", "data/home") and not name.endswith(".lock")
    }


def test_cards_that_were_left_mixed_are_mended_by_the_next_import(root):
    game = imported(root, 1)
    few = (game.path / "content" / "cards.yaml").read_bytes()
    import_cards(sheet(root, 5), game.path)
    whole = tree(game.path)
    (game.path / "content" / "cards.yaml").write_bytes(few)
    with pytest.raises(InputError):
        game.load()
    import_cards(sheet(root, 5), game.path)
    assert tree(game.path) == whole


def test_an_edit_that_cannot_be_written_leaves_the_draft_as_it_was(root):
    draft = VariantDraft(find_game(DUEL))
    for change in (lambda: draft.assign(("life",), "8"), lambda: draft.rename("Mine")):
        with full_at(0, stays=True), pytest.raises(InputError):
            change()
        assert (draft.name, draft.folder, draft.can_undo) == ("", None, False)


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
def test_a_write_that_the_system_itself_cuts_short(root):
    import resource

    game = imported(root, 1)
    (root / "cards.csv").write_text(f"name,text\nOwl,a\nHare,{'b' * 200}\nFox,{'c' * 9000}\n")
    old, limits = tree(root), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5000, limits[1]))
    try:
        with pytest.raises(InputError, match=r"cards-002\.yaml: it is larger than this disk allows"):
            follow_link(game.path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert tree(root) == old
