"""Every word on Feralis's table can be read at 1366x768."""

import pytest
from tabletop.games.feralis.table import captions, pictures
from tabletop.games.feralis.table.details import Details

from tabletop.catalog import find_game, prepare
from tabletop.controller.speech import piece_name
from tabletop.pieces.table import Piece
from tabletop.ui.scene import furniture
from tests.rules.legibility import flaws, flaws_in_play, one_game_then

from .random_cards import random_content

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


def test_every_face_on_the_table_says_all_that_it_does():
    setup = prepare(find_game("feralis"))
    content = setup.rules.content
    details = Details(content, setup.content.sources)
    for name in content.creatures:
        held = details.on_table(name)
        for awakened, side in enumerate(details.species(name).captions):
            played = details.face(name, bool(awakened)).picture
            for picture in (held, played):
                assert list(flaws(picture.shapes)) == []
                said = piece_name(Piece(name, picture, 0, 0)).lower()
                assert all(" ".join(caption.words.lower().split()) in said for caption in side), said
    for name, aesyr in content.aesyr.items():
        portrait = pictures.aesyr(name, aesyr, "Player 2", details.aesyr_words(name), False)
        assert list(flaws(portrait.shapes)) == []
        assert captions.TOO_LONG not in repr(portrait)


@pytest.mark.parametrize("seed", range(4))
def test_a_variants_face_is_never_cut_short_however_much_it_has_to_say(seed):
    content = random_content(seed)
    details = Details(content, prepare(find_game("feralis")).content.sources)
    shown = [details.on_table(name) for name in content.creatures]
    shown += [
        details.face(name, awakened).picture for name in content.creatures for awakened in (False, True)
    ]
    assert [flaw for picture in shown for flaw in flaws(picture.shapes)] == []


def test_only_a_printed_face_says_that_its_values_are_stand_ins():
    look = prepare(find_game("feralis")).look
    for name in ("tyrant_valkun", "kharn", "sunlance"):
        assert "Stand-in" in repr(look.card(name, None).picture)
        assert "Stand-in" not in repr(look.table_faces(name))


@pytest.mark.long
@one_game_then(2)
def test_every_table_prompt_and_log_line_holds_its_words(seeds):
    setup = prepare(find_game("feralis"), options={"aesyr": "pick", "match": "best_of_three"})
    assert flaws_in_play(setup, seeds) == []
