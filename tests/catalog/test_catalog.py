import pytest

from tabletop import catalog
from tabletop.errors import InputError
from tests.content.sample import CARDS, RULES, write

MANIFEST = """\
format: 1
id: sample
title: The Sample
description: A test.
seats:
  - {id: red_team, name: The Reds}
  - {id: blue, name: Blue}
"""

CODE = """\
from tabletop.engine.options import Option
from tabletop.engine.rules import Rules
from tabletop.pieces.look import Look

from .model import Sample

class RULES(Rules):
    content_type = Sample
    new_state = step = outcome = view = conceal = imagine = census = None

    @classmethod
    def offered_options(cls, content):
        return [Option("pace", "Pace", {"slow": "Slow", "fast": "Fast"})]

class LOOK(Look):
    layout = prompt = narrate = None
"""

MODEL = "from tests.content.sample import Sample\n"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def game(home):
    files = {"game.yaml": MANIFEST, "__init__.py": CODE, "model.py": MODEL}
    return write(home / "games/my game", files | {"content/cards.yaml": CARDS, "content/rules.yaml": RULES})


def test_a_game_is_found_by_id_title_or_path(game):
    for name in ("sample", "the sample", game, str(game), game / "game.yaml"):
        found = catalog.find_game(name)
        assert (found.path, found.title, found.bundled) == (game.resolve(), "The Sample", False)
    with pytest.raises(InputError, match="Did you mean 'sample'"):
        catalog.find_game("smaple")
    with pytest.raises(InputError, match=r"no game\.yaml"):
        catalog.find_game(game / "content")


def test_listing_runs_no_code_and_reports_broken_folders(game, home):
    write(game, {"__init__.py": "raise SystemExit"})
    write(
        home / "games", {"other/game.yaml": MANIFEST.replace("sample", "../up"), "twin/game.yaml": MANIFEST}
    )
    *_, good, broken, twin = catalog.list_games()
    assert good.id == "sample"
    assert "game.yaml:2: id:" in broken.message
    assert "already the id" in twin.message
    with pytest.raises(InputError, match=r"game\.yaml:2"):
        catalog.find_game("other")


def test_preparing_settles_options_and_builds_rules_and_look(game):
    setup = catalog.prepare(catalog.find_game("sample"), options={"pace": "FAST"})
    assert setup.rules.options == setup.options == {"pace": "fast"}
    assert setup.look.content is setup.rules.content is setup.content.value
    assert type(setup.rules).__module__.startswith("tabletop.games.user_")
    assert catalog.prepare_with(setup.folder, setup.content, {}).options == {"pace": "slow"}


@pytest.mark.parametrize("mistake", ["def broken(:", "1 / 0", "import no_such_module", "raise SystemExit(3)"])
def test_a_mistake_in_code_names_its_line_and_can_be_mended(game, mistake):
    write(game, {"model.py": MODEL + mistake})
    folder = catalog.find_game(game)
    with pytest.raises(InputError, match=r"model\.py:2: "):
        folder.rules_class()
    write(game, {"model.py": MODEL})
    assert folder.load(None).value.limits.hand == 7


def test_a_game_must_export_its_classes(game):
    write(game, {"__init__.py": "RULES = 3"})
    with pytest.raises(InputError, match="Set RULES to a subclass of Rules"):
        catalog.find_game(game).rules_class()


def test_a_seat_is_found_however_it_is_spelt(game):
    folder = catalog.find_game(game)
    assert [folder.seat_index(name) for name in ("Red-Team", "the_reds", "BLUE")] == [0, 0, 1]
    with pytest.raises(InputError, match="Did you mean 'Blue'"):
        folder.seat_index("bleu")


def test_a_variant_is_found_by_name_or_path(game, home):
    files = {"variant.yaml": "game: sample\nname: Big hands\ndescription: More.\nlimits: {hand: 9}"}
    path = write(home / "variants/sample/big", files)
    folder = catalog.find_game("sample")
    assert folder.variants() == [catalog.VariantInfo("Big hands", "More.", path)]
    for name in ("Big hands", "big", path, str(path / "variant.yaml")):
        assert folder.load(name).value.limits.hand == 9
    assert catalog.variant_game(path) == folder
    assert (catalog.is_variant(path), catalog.is_game_folder(path), catalog.is_variant(game)) == (
        True,
        False,
        False,
    )
    with pytest.raises(InputError, match="Did you mean 'Big hands'"):
        folder.load("big hnads")


def test_a_broken_variant_is_listed_and_says_why_when_chosen(game, home):
    write(home / "variants/sample", {"bad/variant.yaml": "game: [", "stray/variant.yaml": "game: other"})
    folder = catalog.find_game("sample")
    assert [info.name for info in folder.variants()] == ["bad", "stray"]
    with pytest.raises(InputError, match=r"variant\.yaml:1: This is not valid YAML"):
        folder.load("bad")
    with pytest.raises(InputError, match=r"variant\.yaml:1: game: This variant is for 'other'"):
        folder.load("stray")


def test_a_variant_cannot_name_a_folder_of_code_as_its_game(game, tmp_path):
    variant = write(tmp_path / "variant", {"variant.yaml": f"game: '{game}'"})
    with pytest.raises(InputError, match="There is no game"):
        catalog.variant_game(variant)
