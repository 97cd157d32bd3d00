"""What a game of `CardRules` shows and tells with no look of its own."""

import pytest

from tabletop.api import sounds
from tabletop.authoring.new_games import write_new_game
from tabletop.catalog import prepare
from tabletop.controller.ending import result
from tests.sample_games import STAIRS, edited_copy, played, setup_of

SCORING = """        if heights[-1] > heights[-2]:
            dealer.add("steps", seat, 1)
"""


def ending(tmp_path, gains, outcome=None):
    """Of eight turns, in each of which the seat whose turn it is gains so much."""
    scoring = f"        if gain := {gains}[dealer.turn - 1]:\n            dealer.add('steps', seat, gain)\n"
    folder = edited_copy(STAIRS, tmp_path / "stairs", SCORING, scoring, "__init__.py")
    if outcome:
        code = (folder / "__init__.py").read_text().replace('self.leader(state, "steps")', outcome)
        (folder / "__init__.py").write_text("from tabletop.api import Outcome\n" + code)
    return result(played(setup_of(folder), 99), ()).epilogue


def points(told):
    return [(point.when, point.title) for point in told.turning_points]


def test_the_ending_tells_the_margin_the_changes_of_lead_and_the_biggest_gain(tmp_path):
    told = ending(tmp_path, [1, 2, 0, 9, 1, 1, 0, 0])
    assert told.story == "South finished ahead on steps, with 12 against 2 for North."
    assert points(told)[:3] == [
        ("Turn 1", "North takes the lead"),
        ("Turn 2", "South takes the lead"),
        ("Turn 4", "South gains 9"),
    ]
    assert told.turning_points[2].text == "South's steps went from 2 to 11, against 1 for North."
    assert [exhibit.label for exhibit in told.exhibits] == ["Steps"]


def test_where_the_fewest_wins_the_lead_is_with_the_fewest(tmp_path):
    told = ending(tmp_path, [1, 3, 0, 0, 0, 0, 0, 0], 'Outcome((0,), "fewer steps")')
    assert points(told) == [("Turn 1", "South takes the lead"), ("Turn 2", "North takes the lead")]
    assert "fewer steps" in told.story


def test_a_draw_says_what_everybody_had(tmp_path):
    assert ending(tmp_path, [1] * 8).story == "Everybody finished level, with 4 steps."


@pytest.mark.parametrize(("last", "title"), [(0, "The last move"), (5, "South takes the lead")])
def test_a_game_with_no_race_to_chart_shows_its_table(tmp_path, last, title):
    told = ending(tmp_path, [0] * 7 + [last])
    assert not told.exhibits and [point.title for point in told.turning_points] == [title]


@pytest.fixture
def bids(tmp_path):
    """The look of a new game, and each of its events with the first seat's view."""
    setup = prepare(write_new_game(tmp_path / "bids", "Bids"))
    moments = played(setup, 99).match.moments()
    return setup.look, [(each.event.seen_by(0), setup.rules.view(each.state, 0)) for each in moments]


def test_cards_come_from_their_deck_and_turn_over_as_they_are_shown(bids):
    look, seen = bids
    sides = {}
    for _, view in seen:
        for piece in look.layout(view, 0, None).pieces:
            if piece.id.startswith("card:"):
                assert piece.id in sides or piece.origin == "zone:deck"
                assert bool(piece.side) == (piece.picture != look.faces.back())
                sides.setdefault(piece.id, set()).add(piece.side)
    assert sum(len(each) == 2 for each in sides.values()) == 8


def test_each_turn_has_a_banner_with_the_score_and_cards_and_counters_are_heard(bids):
    look, seen = bids
    banners = [moment for each in seen if (moment := look.big_moment(*each))]
    assert [banner.title for banner in banners] == [f"Turn {turn}" for turn in range(1, 9)]
    assert banners[1].text.startswith("Points: Player 1 has")
    heard = {event.kind: look.sound(event, view) for event, view in seen}
    assert (heard["moved"], heard["counted"]) == (sounds.CARD, sounds.TOKEN)
