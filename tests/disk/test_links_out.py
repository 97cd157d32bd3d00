"""Nothing follows a link out of a game's or a variant's folder."""

import os
import shutil

import pytest

from tabletop import disk
from tabletop.authoring.draft import VariantDraft
from tabletop.authoring.links import import_cards
from tabletop.authoring.new_games import save_start, write_new_game
from tabletop.authoring.notices import notices
from tabletop.authoring.origins import Origin
from tabletop.catalog import find_game, prepare, variant_files
from tabletop.catalog.gallery import scan_name, scans_in
from tabletop.catalog.lessons import read_lesson
from tabletop.engine.match import Match
from tabletop.errors import InputError
from tabletop.pieces.shapes import Box
from tests.authoring.test_importing import picture
from tests.disk.faults import tree
from tests.sample_games import DUEL

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs links")
LESSON = "seat: p1\nseed: 1\nsteps: [{say: Hello}]\nclosing: Bye\n"


def sheet(root, name):
    picture(root / f"{name}.png")
    (root / "cards.csv").write_text(f"name,image\n{name},{name}.png\n")
    return Origin(root / "cards.csv")


def scan(folder, card="strike"):
    with disk.changing(folder) as change:
        change.write(scan_name(card), b"a scan")


@pytest.fixture
def root(tmp_path):
    """A free table, a game with rules and a variant, all reached through a link."""
    (tmp_path / "real").mkdir()
    (root := tmp_path / "linked").symlink_to(tmp_path / "real")
    import_cards(sheet(root, "Owl"), root / "free")
    write_new_game(root / "ruled", "Ruled")
    (root / "ruled" / "lesson.yaml").write_text(LESSON)
    (root / "variant" / "content").mkdir(parents=True)
    (root / "variant" / "variant.yaml").write_text("game: duel\n")
    (root / "variant" / "content" / "life.yaml").write_text("life: 9\n")
    scan(root / "variant")
    return root


def start(root):
    setup = prepare(find_game(root / "free"))
    save_start(setup, Match(setup.rules, 2, 0))


def shown(text):
    if "leads out" in text:
        raise InputError(text.replace("\\", ""))


def photo(root):
    setup = prepare(find_game(root / "free"))
    name = setup.content.value.cards["owl"].art.file
    found = [setup.look.photo(each, Box(0, 0, 1, 1)) for each in (name, name.removeprefix("images/"))]
    told = notices(setup.folder, None)
    assert [bool(each) for each in found] == [not told] * 2
    shown("".join(told))


def scans(root):
    told = notices(find_game(DUEL), root / "variant")
    assert bool(scans_in(root / "variant")) != bool(told)
    shown("".join(told))


USES = {
    "load": lambda root: find_game(root / "free").load(),
    "import": lambda root: import_cards(sheet(root, "Badger"), root / "free"),
    "add rules": lambda root: write_new_game(root / "copy", "Copy", find_game(root / "free")),
    "start": start,
    "photo": photo,
    "rules page": lambda root: shown(prepare(find_game(root / "ruled")).look.rules_page()),
    "lesson": lambda root: read_lesson(root / "ruled"),
    "vary": lambda root: find_game(DUEL).load(root / "variant"),
    "edit": lambda root: VariantDraft(find_game(DUEL), root / "variant").assign(("life",), "8"),
    "share": lambda root: variant_files.packed(root / "variant"),
    "scan": lambda root: scan(root / "variant"),
    "show scans": scans,
}
PARTS = {
    "free/game.yaml": ["load"],
    "free/content": ["load", "import", "add rules", "start"],
    "free/content/cards.yaml": ["load", "import", "add rules"],
    "free/images": ["import", "add rules", "photo"],
    "free/images/*": ["add rules", "photo"],
    "ruled/rules.md": ["rules page"],
    "ruled/lesson.yaml": ["lesson"],
    "variant/variant.yaml": ["vary", "edit", "share"],
    "variant/content": ["vary", "edit", "share"],
    "variant/scans": ["scan", "show scans", "share"],
    "variant/scans/*": ["scan", "show scans", "share"],
}
CASES = [(part, use) for part, uses in PARTS.items() for use in uses]


def replace_with_link(root, part, folder):
    [path] = root.glob(part)
    folder.mkdir()
    path.symlink_to(shutil.move(path, folder))
    return path


@pytest.mark.parametrize(("part", "use"), CASES)
def test_a_link_that_leads_out_is_named_and_not_followed(root, part, use):
    link = replace_with_link(root, part, root / "outside")
    before = tree(root / "outside")
    with pytest.raises(InputError, match=f"{link.name}: This is a link that leads out of"):
        USES[use](root)
    assert tree(root / "outside") == before


@pytest.mark.parametrize(("part", "use"), CASES)
def test_a_link_that_stays_inside_works_and_stays_a_link(root, part, use):
    link = replace_with_link(root, part, root / part.partition("/")[0] / ".kept")
    USES[use](root)
    assert link.is_symlink()


def test_a_scan_outside_cannot_be_removed(root):
    replace_with_link(root, "variant/scans", root / "outside")
    with pytest.raises(InputError, match="leads out"):
        VariantDraft(find_game(DUEL), root / "variant").remove_scan("strike")
    assert (root / "outside" / scan_name("strike")).exists()


@pytest.mark.parametrize("target", ["../nowhere", "scans"])
def test_a_link_to_nothing_or_to_itself_is_refused(root, target):
    shutil.rmtree(root / "variant" / "scans")
    (root / "variant" / "scans").symlink_to(target)
    before = tree(root / "variant")
    with pytest.raises(InputError, match="Cannot write"):
        scan(root / "variant")
    assert tree(root / "variant") == before and not (root / "nowhere").exists()
