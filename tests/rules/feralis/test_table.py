"""Every word on Feralis's table can be read at 1366x768."""

import pytest
from tabletop.games.feralis.construction import Construction
from tabletop.games.feralis.table import captions, names, pictures, words
from tabletop.games.feralis.table.details import Details

from tabletop.catalog import find_game, prepare
from tabletop.catalog.gallery import Gallery, scan_file
from tabletop.controller.speech import piece_name
from tabletop.pieces.seating import Seating
from tabletop.pieces.shapes import Photo
from tabletop.pieces.table import Piece
from tabletop.ui.scene import furniture
from tests.rules.legibility import flaws, flaws_in_play, one_game_then

from .fixture import SETUP, SHIPPED, card
from .harness import position
from .random_cards import random_content

pytestmark = pytest.mark.usefixtures("qapp")
OPPONENT = {"aesyr": "ysolde", "deck": ""}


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
        portrait = pictures.aesyr(name, aesyr, details.aesyr_words(name), False)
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


def test_an_enlarged_card_speaks_plainly_and_then_names_its_keywords():
    notes = prepare(find_game("feralis")).look.card("tide_gilmora", None).notes
    _, call, _, terms, _ = (note.text for note in notes)
    assert call.endswith("When it enters the Battlefield: An enemy creature hatches 1 turn later.")
    assert terms == "When revealed, Reverse."


def test_the_deck_builder_finds_a_card_by_its_keyword_or_its_plain_words():
    def found(words):
        return {each.id for each in Construction(SHIPPED).cards() if words in each.text}

    assert found("turn later") == found("Reverse") >= {"tide_gilmora", "stasis"}


def test_a_scan_replaces_an_aesyr_a_card_in_hand_and_the_enlargement_of_one_in_play(tmp_path):
    scan_file(tmp_path, "tide_gilmora").parent.mkdir()
    for card_id in ("tide_gilmora", "kharn"):
        scan_file(tmp_path, card_id).write_bytes(b"a scan")
    play = position(
        content=SHIPPED, aesyr="kharn", deck="", hand="tide_gilmora", field="tide_gilmora", them=OPPONENT
    )
    table = Gallery(play.rules, SETUP.look, tmp_path).dress(SETUP.look.layout(play.view(0), 0, None))
    [held], [played] = table.named(names.in_hand("tide_gilmora")), [p for p in table.pieces if p.aims]
    [aesyr] = table.named(names.of(0, "aesyr"))
    for picture in (aesyr.picture, held.picture, held.detail.picture, played.detail.picture):
        assert any(isinstance(shape, Photo) for shape in picture.shapes)


def test_a_forecast_explains_a_blow_that_is_halved_to_nothing():
    play = position(
        {"weak": card(attack=1), "wall": card(body="shadow")}, field="weak", them={"field": "wall"}
    )
    view = play.view(0)
    [weak], [wall] = (side.field for side in view.sides)
    notes = [
        note.text for note in words.forecast(play.rules.content, view, weak, wall.handle, Seating())[1].notes
    ]
    assert notes[-1] == "A body of another type halves the damage."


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


@pytest.mark.parametrize(
    ("ours", "theirs", "order"),
    [
        (3, 2, "Ours strikes first: Speed 3 against 2."),
        (2, 3, "Theirs strikes first: Speed 3 against 2."),
        (2, 2, "They strike together: both have Speed 2."),
    ],
)
def test_the_forecast_gives_the_faster_creatures_speed_first(ours, theirs, order):
    cards = {"ours": card(speed=ours), "theirs": card(speed=theirs)}
    play = position(cards, field="ours", them={"field": "theirs"})
    view, content = play.view(0), play.rules.content
    _, forecast = words.forecast(
        content, view, view.fighter(play.handle("ours")), play.handle("theirs"), Seating()
    )
    assert forecast.notes[0].text.lower() == order.lower()


def test_a_counter_names_the_attack_that_it_is_aimed_at():
    play = position(field="a", them={"skills": "deny"}).attack("a")
    view = play.view(1)
    assert words.name_by_handle(play.rules.content, view, view.stack[0].handle) == "A's attack"
