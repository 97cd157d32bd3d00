"""A card that was shown is public only for as long as the table can follow it."""

import pytest

from tabletop.api import PUBLIC
from tabletop.lab.record import play_game
from tests.kit.tables import BID, BURIED, HAND, MONSTERS, TABLE, after, faces, match_of
from tests.sample_games import THROWS, setup_of


def take_shown_cards(dealer, count=3):
    dealer.draw(MONSTERS, TABLE, count=count)
    dealer.move_all(TABLE, HAND, 1)


def sight(match, zone, viewer=0):
    return [card.face for card in match.rules.view(match.state, viewer).cards(zone, 1)]


def test_cards_that_are_taken_from_the_table_stay_in_sight():
    match = after(take_shown_cards)
    assert sight(match, HAND) == faces(match.state, HAND, 1)


def test_playing_one_face_up_leaves_the_others_in_sight():
    match = after(lambda dealer: (take_shown_cards(dealer), dealer.play(1, HAND, TABLE, "Play.")))
    assert sight(match, HAND) == faces(match.state, HAND, 1)


def test_the_only_card_of_a_hand_is_no_secret():
    match = after(lambda dealer: (take_shown_cards(dealer, 1), dealer.play(1, HAND, BID, "Bid.")))
    assert sight(match, BID) == faces(match.state, BID, 1)


@pytest.mark.parametrize("target", [BID, BURIED], ids=lambda zone: zone.name)
@pytest.mark.parametrize("by_button", [False, True])
def test_the_others_are_shown_the_same_whichever_card_goes_face_down(target, by_button):
    def script(dealer):
        take_shown_cards(dealer)
        if by_button:
            place = dealer.choose(1, "Which?", "012", secret=True)
            dealer.move(dealer.cards(HAND, 1)[int(place)], target)
        else:
            dealer.play(1, HAND, target, "Bid.")

    shown = {0: [], 1: [], PUBLIC: []}
    for choice in range(3):
        match = match_of(script)
        moments = match.answer(match.decision.options[choice])
        for viewer, all_shown in shown.items():
            all_shown.append(
                [
                    (each.event.seen_by(viewer), match.rules.view(each.state, viewer).places)
                    for each in moments
                ]
            )
    assert all(each == shown[viewer][0] for viewer in (0, PUBLIC) for each in shown[viewer])
    assert shown[1][0] != shown[1][1]


def test_the_owner_sees_its_own_card_move():
    match = match_of(lambda dealer: (take_shown_cards(dealer), dealer.play(1, HAND, BID, "Bid.")))
    card = match.rules.view(match.state, 1).cards(HAND, 1)[0]
    match.answer(("card", card.face))
    assert match.rules.view(match.state, 1).cards(BID, 1)[0][:2] == card[:2]


@pytest.mark.long
@pytest.mark.parametrize("bids", ["owner", "nobody"])
def test_hard_does_no_better_than_chance_at_rock_paper_scissors(bids):
    setup = setup_of(THROWS, bids=bids)
    games = [play_game(setup, ["random", "hard"], seed, iterations=12) for seed in range(30)]
    assert sum(game.outcome.winners == (1,) for game in games) < 20
