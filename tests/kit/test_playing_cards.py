from pathlib import Path

import pytest

from tabletop.api import CardFaces, CardSet, Drawing, Glyph, Group, PlainCard, Text
from tabletop.catalog import find_game, prepare
from tabletop.kit.cards import Style


def parts(shapes, kind):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from parts(shape.shapes, kind)
        elif isinstance(shape, kind):
            yield shape


def read(picture):
    """Its rank, its suit, how many pips lie between the corners, and the name of its drawing."""
    glyphs = [glyph.name for glyph in parts(picture.shapes, Glyph)]
    files = [Path(drawing.file) for drawing in parts(picture.shapes, Drawing)]
    assert all(file.is_file() for file in files)
    rank = list(parts(picture.shapes, Text))[-1].text
    return rank, glyphs[-1], glyphs.count(glyphs[-1]) - 2, "".join(file.stem for file in files)


def test_every_card_of_the_standard_deck_has_its_pips_or_its_own_figure():
    gallery = prepare(find_game("free")).gallery
    assert len(gallery.designs) == 52
    for card in gallery.designs:
        rank, suit, pips, figure = read(gallery.card(card).picture)
        assert card.endswith(suit.removeprefix("cards-") + "s")
        assert (pips, figure) == ((0, card) if rank in "JQK" else (int(rank.replace("A", "1")), ""))


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        (PlainCard("Ten of Clubs"), ("10", "cards-club", 10, "")),
        (PlainCard("7♥"), ("7", "cards-heart", 7, "")),
        (
            PlainCard("KS", fields={"rank": "king", "suit": "Spades"}),
            ("K", "cards-spade", 0, "king_of_spades"),
        ),
        (PlainCard("Red Joker"), ("JK", "star", 0, "joker")),
        (PlainCard("Five", glyph="cup", fields={"rank": "5"}), ("5", "cup", 5, "")),
        (PlainCard("Queen of Cups", glyph="cup"), ("Q", "cup", 1, "")),
        (PlainCard("Three Wishes", glyph="cup"), ("T", "cup", 1, "")),
    ],
)
def test_a_users_playing_cards_go_by_their_columns_or_their_names(card, expected):
    faces = CardFaces(CardSet(cards={"a": card}, style=Style("playing")), lambda *_: None)
    assert read(faces.picture("a")) == expected
