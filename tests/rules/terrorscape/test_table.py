"""Every word on Terrorscape's table can be read at 1366x768."""

import pytest
from tabletop.games.terrorscape.table import details

from tabletop.catalog import find_game, prepare
from tabletop.ui.scene import furniture
from tests.rules.legibility import flaws, flaws_in_play

from .harness import SHIPPED, SOURCES, position

pytestmark = pytest.mark.usefixtures("qapp")


def test_every_face_holds_its_words():
    described, view = details.Details(SHIPPED, SOURCES), position().view()
    drawn = [furniture.detail(described.skill(face, view)) for face in SHIPPED.skills]
    drawn += [described.survivor_picture(who) for who in SHIPPED.survivors]
    for face, item in SHIPPED.items.items():
        drawn += [
            furniture.detail(described.item(face)),
            details.packed_item(item),
            details.stowed_item(item),
        ]
    assert sorted({flaw for picture in drawn for flaw in flaws(picture.shapes)}) == []


@pytest.mark.parametrize(("killer", "plan"), list(zip(SHIPPED.killers, [*SHIPPED.maps] * 3, strict=False)))
def test_every_table_prompt_and_log_line_holds_its_words(killer, plan):
    setup = prepare(find_game("terrorscape"), options={"killer": killer, "map": plan})
    assert flaws_in_play(setup, 2) == []
