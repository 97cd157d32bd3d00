"""Every word on Ferox's table can be read at 1366x768."""

import pytest
from tabletop.games.ferox.table import card_faces, details, film

from tabletop.catalog import find_game, prepare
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
        drawn.append(furniture.detail(described.card(face, view)))
        drawn += [described.hand_card(face, view, w=w) for w in card_faces.HAND_WIDTHS]
        if card.kind == "item":
            drawn.append((card_faces.native_item if card.seat else card_faces.gear)(face, card))
    for name in content.crew:
        drawn += [described.member_picture(name, view), furniture.detail(described.member(name, view))]
    for name, place in content.encounters.items():
        drawn += [film.scene(name, place, film.ASIDE_WIDTH), film.frame(name, place, 2, "past")]
    assert sorted({flaw for picture in drawn for flaw in flaws(picture.shapes)}) == []


@pytest.mark.long
@one_game_then(5)
def test_every_table_prompt_and_log_line_holds_its_words(seeds):
    assert flaws_in_play(prepare(find_game("ferox"), options={"decks": "drafted"}), seeds) == []
