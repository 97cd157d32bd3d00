"""Every word on Ferox's table can be read at 1366x768."""

import pytest
from tabletop.games.ferox.table import details, pictures

from tabletop.catalog import find_game, prepare
from tabletop.pieces import faces
from tabletop.storage import new_game
from tabletop.ui.scene import furniture
from tests.rules.legibility import flaws, flaws_in_play, one_game_then

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("names", ["printed", "mild"])
def test_every_face_holds_its_words(names):
    setup = prepare(find_game("ferox"), options={"names": names})
    content = setup.rules.content
    view = setup.rules.view(new_game(setup, ["human"] * 2, 0).match.state, 0)
    described = details.Details(content, setup.content.sources)
    drawn = []
    for face, card in content.cards.items():
        drawn += [furniture.detail(described.card(face, view)), pictures.staged_card(card)]
        if card.kind == "item":
            drawn.append(
                faces.small_card(pictures.plain_face(card)) if card.seat else pictures.tucked_item(card)
            )
    for place in content.encounters.values():
        drawn += [pictures.current_encounter(place, 2, 0, True), pictures.other_encounter(place, 2, 12)]
    assert sorted({flaw for picture in drawn for flaw in flaws(picture.shapes)}) == []


@pytest.mark.long
@one_game_then(5)
def test_every_table_prompt_and_log_line_holds_its_words(seeds):
    assert flaws_in_play(prepare(find_game("ferox"), options={"decks": "drafted"}), seeds) == []
