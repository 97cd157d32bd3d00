import pytest

from tabletop.api import Seating, third_person

SIDES, NUMBERS = ("Film Crew", "Natives"), ("Player 1", "Player 2")


def test_a_verb_agrees_with_a_name_or_with_a_side():
    nobody, named = Seating(SIDES), Seating(SIDES, ("", "James"))
    assert [nobody.does(seat, "take back") for seat in (0, 1)] == [
        "Film Crew takes back",
        "Natives take back",
    ]
    assert (named.does(1, "have"), named.whose(1), nobody.whose(1)) == ("James has", "James's", "Natives'")
    assert Seating(("Boss",)).does(0, "search") == "Boss searches"
    assert [third_person(verb) for verb in ("go", "pay", "try", "may")] == ["goes", "pays", "tries", "may"]


def test_a_label_keeps_a_side_that_is_more_than_a_number():
    assert [Seating(sides, ("Maya", "")).label(0) for sides in (SIDES, NUMBERS)] == [
        "Maya (Film Crew)",
        "Maya",
    ]


@pytest.mark.parametrize(
    "names", [("Sam", "sam"), ("Natives", ""), ("Player 2", ""), ("W" * 24, "W" * 23 + "X")]
)
@pytest.mark.parametrize("sides", [SIDES, NUMBERS])
def test_no_two_seats_are_called_the_same(sides, names):
    seating = Seating(sides, names)
    for called in (seating.name, seating.label, lambda seat: seating.name(seat, 60)):
        assert called(0).casefold() != called(1).casefold()


def test_nobody_passes_for_the_viewer_or_the_computer():
    seating = Seating(NUMBERS, ("You", "Computer"))
    assert (seating.name(0), seating.name(1)) == ("You (1)", "Computer (2)")


def test_an_ordinary_name_of_full_length_is_not_cut():
    assert Seating(NUMBERS, ("Alexandra Featherstone",)).label(0) == "Alexandra Featherstone"


def test_a_right_to_left_name_leaves_its_sentence_in_order():
    assert Seating(NUMBERS, ("שרה",)).does(0, "roll") == "\u200eשרה\u200e rolls"
