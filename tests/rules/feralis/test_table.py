"""Every word on Feralis's table can be read at 1366x768."""

import pytest
from tabletop.games.feralis.table.details import Details

from tabletop.catalog import find_game, prepare
from tabletop.ui.scene import furniture
from tests.rules.legibility import flaws, flaws_in_play, one_game_then

pytestmark = pytest.mark.usefixtures("qapp")


def test_every_card_holds_its_words():
    setup = prepare(find_game("feralis"))
    content = setup.rules.content
    details = Details(content, setup.content.sources)
    shown = [details.card(name) for name in (*content.creatures, *content.skills, *content.aesyr)]
    shown += [details.face(name, awakened) for name in content.creatures for awakened in (False, True)]
    tips = [furniture.detail(detail) for detail in shown]
    assert sorted({flaw for tip in tips for flaw in flaws(tip.shapes)}) == []
    assert max(tip.h for tip in tips) < 510


@pytest.mark.long
@one_game_then(2)
def test_every_table_prompt_and_log_line_holds_its_words(seeds):
    setup = prepare(find_game("feralis"), options={"aesyr": "pick", "match": "best_of_three"})
    assert flaws_in_play(setup, seeds) == []
