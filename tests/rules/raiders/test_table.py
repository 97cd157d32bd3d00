"""Every word on the Raiders table can be read at 1366x768."""

import pytest
from tabletop.games.raiders.table.details import Details

from tabletop.catalog import find_game, prepare
from tabletop.ui.scene import furniture
from tests.marks import long
from tests.rules.legibility import flaws, flaws_in_play

from .harness import HERE, SETUP, SHIPPED, SOURCES, position

pytestmark = pytest.mark.usefixtures("qapp")


def test_every_face_holds_its_words():
    details, view = Details(SHIPPED, SOURCES), position().view
    shown = [*map(details.item, SHIPPED.items), *(details.raider(name, view) for name in SHIPPED.raiders)]
    pictures = [picture for detail in shown for picture in (detail.picture, furniture.detail(detail))]
    assert sorted({flaw for picture in pictures for flaw in flaws(picture.shapes)}) == []


@pytest.mark.parametrize("phase", ["travel", "action"])
@pytest.mark.parametrize("place", [{"masts": HERE}, {"terrain": {HERE: "pylons"}, "territory": HERE}])
@pytest.mark.parametrize("status", ["active", "hunting"])
def test_the_most_crowded_day_holds_its_words(phase, place, status):
    woes = {"bleeding": True, "food": 0, "water": 0, "resolve": 0, "hp": 20, "camped": True}
    play = position(phase=phase, status=status, token="E9", masts_needed=1, **woes, **place)
    table = SETUP.look.layout(play.view, 0, play.match.decision)
    pictures = [piece.picture for piece in table.all_pieces()]
    pictures += [furniture.detail(piece.detail) for piece in table.all_pieces() if piece.detail]
    assert sorted({flaw for picture in pictures for flaw in flaws(picture.shapes)}) == []


@pytest.mark.parametrize(
    ("bot", "start", "seeds"),
    [
        ("normal", "journey", [0]),
        ("random", "encounter", [0]),
        long("normal", "journey", range(1, 3)),
        long("random", "encounter", range(1, 12)),
    ],
)
def test_every_table_prompt_and_log_line_holds_its_words(bot, start, seeds):
    assert flaws_in_play(prepare(find_game("raiders"), options={"start": start}), seeds, bot) == []
