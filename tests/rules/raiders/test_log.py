"""The log's figures add up."""

import re

import pytest
from tabletop.games.raiders import questions as q

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.engine.match import Match

from .harness import SETUP, combat, encounter


def logged(setup, match, kind):
    moments = (moment for moment in match.moments() if moment.event.kind == kind)
    return [setup.look.narrate(moment.event, setup.rules.view(moment.state, 0)) for moment in moments]


def test_a_roll_names_each_die_and_each_item_that_gave_stars():
    play = combat(items="machete machete nail_gun scrap_plate").rolls(grit=7, gear=2)
    play.answer((q.AIM, "empty_hand"), "gear", q.ROLL)
    [told] = logged(SETUP, play.match, "committed")
    assert told.title == "Attack: 7 stars"
    assert told.text == "3 from Grit (rolled 7), 0 from Gear (rolled 2, shrinks), 4 from Machete (2 carried)."


def test_a_boost_gives_the_new_total():
    play = combat(items="firebomb").attack("empty_hand", 2).answer("firebomb")
    [told] = logged(SETUP, play.match, "used")
    assert (told.title, told.text) == ("You use: Firebomb", "It adds 6 stars, which makes 8.")


@pytest.mark.long
def test_the_shares_of_every_roll_add_up():
    setup, rolls = prepare(find_game("raiders"), options={"start": "encounter"}), []
    for seed in range(25):
        match = Match(setup.rules, 1, seed)
        advance(match, seat_bots(["random"], setup.rules, seed), 10_000)
        rolls += logged(setup, match, "committed")
    for told in rolls:
        total = re.search(r": (\d+|no) star", told.title)[1].replace("no", "0")
        assert sum(map(int, re.findall(r"(\d+) from", told.text))) == int(total)
    assert all(any(item in told.text for told in rolls) for item in ("Crossbow", "Scrap Plate"))


def test_an_attack_with_stars_to_spare_says_why_it_dealt_less():
    [told] = logged(SETUP, combat(raiders={"tarmac": 3}).attack("tarmac", 6).match, "struck")
    assert told.title == "Tarmac loses 3 HP"
    assert told.text == "Defense blocks 1 of the 6 stars. That was all the HP left."


def test_raiders_who_heal_alike_share_a_sentence():
    play = encounter(raiders={"fever": 6, "tarmac": 3, "pale": 1}).answer(q.RUN).commit(3)
    [told] = logged(SETUP, play.match, "mended")
    assert told.text == "Fever and Tarmac each regain 7 HP. Pale regains 4 HP."
