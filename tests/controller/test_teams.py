"""Seats that win and lose together."""

import re
from itertools import pairwise
from random import Random

import pytest

from tabletop.bots import HUMAN
from tabletop.bots.search import worth
from tabletop.controller import commands
from tabletop.engine.decisions import Outcome
from tabletop.engine.forks import Forks
from tabletop.storage import read_save, write_save
from tabletop.storage.record import standings
from tabletop.storage.record.describing import entry_for
from tabletop.storage.record.entries import entry_in, line_for
from tabletop.storage.record.words import headline
from tests.controller.client import sit
from tests.controller.devices import DESK, Party
from tests.marks import long

FOUR = {"players": "4"}
PARTNERS = (HUMAN, "normal", HUMAN, "normal")


def play_on(client, moves):
    """Returns each screen that it rested on."""
    rng, screens = Random(1), []
    for _ in range(moves):
        screens.append(client.screen)
        client.lift_curtain() if client.screen.hand_over else client.act(client.any_action(rng).id)
    return screens


def test_partners_at_one_screen_need_no_curtain():
    screens = play_on(sit("feralis", players=PARTNERS, options=FOUR), 25)
    assert not any(screen.hand_over for screen in screens)
    assert {screen.viewer for screen in screens} == {0, 2}


def test_opponents_at_one_screen_still_have_it():
    screens = play_on(sit("feralis", players=(HUMAN, HUMAN, "normal", "normal"), options=FOUR), 25)
    assert {screen.hand_over.seat_name for screen in screens if screen.hand_over} == {"Player 1", "Player 2"}


def test_the_curtain_lets_a_partner_look():
    screens = play_on(sit("feralis", players=(HUMAN, HUMAN, HUMAN, "normal"), options=FOUR), 25)
    told = {
        screen.hand_over.seat_name: screen.hand_over.with_partner for screen in screens if screen.hand_over
    }
    assert told["Player 3"] and not told["Player 2"]


def test_the_curtain_comes_back_when_an_opponent_joins_the_partners():
    client = sit("feralis", players=PARTNERS, options=FOUR)
    client.reseat(1, HUMAN)
    screens = play_on(client, 30)
    for before, after in pairwise(screens):
        assert after.viewer == before.viewer or min(before.viewer, after.viewer) < 0
    assert any(screen.viewer == 1 for screen in screens)


def test_a_concession_loses_for_both_partners_and_outlasts_a_save(tmp_path):
    client = sit("feralis", players=PARTNERS, options=FOUR)
    client.act(commands.CONCEDE, 2)
    assert (client.screen.text, client.screen.help) == ("You lose", "Player 3 conceded.")
    write_save(client.game, tmp_path / "four.tabletop")
    assert read_save(tmp_path / "four.tabletop").match.outcome.winners == (1, 3)


def test_a_partner_elsewhere_has_to_agree_to_it_and_an_opponent_is_not_asked():
    party = Party("feralis", "Ann", "Bob", "Cat", "normal", options=FOUR)
    party["Ann"].act(commands.CONCEDE, 0)
    assert (party["Cat"].screen.request, party["Bob"].screen.request) == ("Ann asks to concede the game.", "")
    assert party.match.outcome is None
    party["Cat"].act(commands.AGREE)
    assert [party[name].screen.text for name in ("Ann", "Bob", "Cat")] == ["You lose", "You win", "You lose"]


def test_those_who_wait_are_told_for_whom():
    party = Party("feralis", "Ann", "Bob", "Cat", "Dan", options=FOUR)
    names, asked = ("Ann", "Bob", "Cat", "Dan"), party.match.decision.seat
    waiting = party[names[asked - 1]].screen
    assert (waiting.text, waiting.awaited) == (f"{names[asked]} is deciding.", asked)


def test_a_search_counts_a_teams_win_as_a_whole_one():
    client = sit("feralis", players=PARTNERS, options=FOUR)
    forks, seat = Forks.at(client.match.rules, client.match.segments[-1]), client.match.decision.seat

    class Ended:
        def __init__(self, *winners):
            self.outcome = Outcome(winners, "")

    assert [worth(forks, each) for each in (Ended(0, 2), Ended(1, 3), Ended())] == [
        1 - seat % 2,
        seat % 2,
        0.5,
    ]


def test_the_record_names_both_teams_alike():
    client = sit("feralis", players=PARTNERS, options=FOUR)
    client.act(commands.CONCEDE, 0)
    assert re.fullmatch(r"\w+ and \w+ beat \w+ and \w+", headline(entry_for(client.game, "game", 1)))


def test_the_record_does_not_count_a_partner_among_the_opponents():
    client = sit("feralis", players=(HUMAN, "easy", "normal", "easy"), options=FOUR)
    client.act(commands.CONCEDE, 0)
    [played] = standings.yours([entry_in(line_for(entry_for(client.game, "game", 1)))])
    assert standings.opponent_of(played) == "Computer: easy, in teams"


@long
@pytest.mark.parametrize("places", [(DESK, "Ann", "normal", "Bob"), ("Ann", DESK, "easy", DESK)])
def test_any_mix_of_people_phones_and_bots_plays_to_the_end(places):
    party = Party("feralis", *places, options=FOUR)
    party.play_until(lambda: party.match.outcome, Random(1))
    assert party.match.outcome.winners in ((0, 2), (1, 3))
    for name, phone in party.phones.items():
        assert {screen.viewer for screen in phone.screens} == {places.index(name)}
