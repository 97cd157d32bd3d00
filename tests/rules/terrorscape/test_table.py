"""Every word on Terrorscape's table can be read at 1366x768."""

import pytest
from tabletop.games.terrorscape.table import details

from tabletop.catalog import find_game, prepare
from tabletop.pieces.table import PROMPT_TOP
from tabletop.ui.scene import furniture
from tests.marks import long_but
from tests.rules.legibility import flaws, flaws_in_play

from .harness import PAIRINGS, SETUP, SHIPPED, SOURCES, hunt, position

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


@pytest.mark.parametrize(("killer", "plan"), PAIRINGS)
def test_pins_and_the_overlay_hold_their_words_and_stay_on_the_table(killer, plan):
    look, notes = SETUP.look, {"overlay": "on", "pin:william": "G1"}
    for play in (position(killer, map=plan, william="G1"), hunt(killer, map=plan, william="G3")):
        for seat in (0, 1):
            pieces = look.annotate(play.view(seat), seat, notes).pieces
            assert [flaw for piece in pieces for flaw in flaws(piece.picture.shapes)] == []
            marks = [piece for piece in pieces if piece.id.startswith("chance:")]
            assert marks
            assert all(mark.x >= 0 and mark.y + mark.picture.h <= PROMPT_TOP for mark in marks)


EACH_KILLER = list(zip(SHIPPED.killers, [*SHIPPED.maps] * 3, strict=False))


@pytest.mark.parametrize(("killer", "plan"), long_but(EACH_KILLER[:1], EACH_KILLER))
def test_every_table_prompt_and_log_line_holds_its_words(killer, plan):
    setup = prepare(find_game("terrorscape"), options={"killer": killer, "map": plan})
    assert flaws_in_play(setup, range(2)) == []
