"""A redeal puts a card only where it could be, going by what one seat has seen."""

from random import Random

import pytest

from tabletop.api import PUBLIC
from tests.kit.tables import (
    BID,
    BURIED,
    HAND,
    LIBRARY,
    MONSTERS,
    TABLE,
    TREASURE,
    ZONES,
    after,
    could_hold,
    deck,
    faces,
    match_of,
    redealt,
)


def one_of_each(dealer, seat=1):
    dealer.draw(MONSTERS, HAND, seat)
    dealer.draw(TREASURE, HAND, seat)


@pytest.mark.parametrize("viewer", [0, 1, PUBLIC])
def test_separate_decks_stay_apart(viewer):
    match = after(one_of_each)
    assert could_hold(match, viewer, MONSTERS) <= deck("monsters")
    assert could_hold(match, viewer, TREASURE) <= deck("treasure")
    assert could_hold(match, viewer, LIBRARY, 0) == deck("library")


def test_a_hand_holds_any_card_of_the_decks_that_it_drew_from_and_as_many_of_each():
    match = after(one_of_each)
    assert could_hold(match, 0, HAND, 1) == deck("monsters") | deck("treasure")
    for seed in range(30):
        assert sorted(face[0] for face in faces(redealt(match, 0, seed), HAND, 1)) == ["m", "t"]


@pytest.mark.parametrize("viewer", [0, 1])
def test_a_library_keeps_the_card_that_was_bought_for_it(viewer):
    def script(dealer):
        dealer.move(dealer.draw(TREASURE, TABLE)[0], LIBRARY, 0)
        dealer.shuffle(LIBRARY, 0)

    match = after(script)
    worlds = [faces(redealt(match, viewer, seed), LIBRARY, 0) for seed in range(40)]
    assert all(sorted(world) == sorted(faces(match.state, LIBRARY, 0)) for world in worlds)
    assert len({world[-1] for world in worlds}) == 5


def test_a_card_that_was_peeked_at_stays_put_for_the_seat_that_peeked():
    def script(dealer):
        dealer.move(dealer.draw(MONSTERS, HAND, 0)[0], MONSTERS)

    match = after(script)
    tops = [{faces(redealt(match, seat, seed), MONSTERS)[-1] for seed in range(80)} for seat in (0, 1)]
    assert tops == [{faces(match.state, MONSTERS)[-1]}, deck("monsters")]


def test_a_card_that_was_passed_is_remembered_by_its_giver_alone():
    def script(dealer):
        dealer.move(dealer.draw(MONSTERS, HAND, 0)[0], HAND, 1)

    match = after(script, seats=3)
    assert could_hold(match, 0, HAND, 1) == {*faces(match.state, HAND, 1)}
    assert could_hold(match, 2, HAND, 1) == deck("monsters")


def test_a_bid_from_shown_cards_could_be_any_of_them_and_no_other():
    def script(dealer):
        dealer.draw(MONSTERS, TABLE, count=3)
        dealer.move_all(TABLE, HAND, 1)
        dealer.play(1, HAND, BID, "Bid.")

    match = after(script)
    assert could_hold(match, 0, BID, 1) == {*faces(match.state, HAND, 1), *faces(match.state, BID, 1)}


def test_a_card_that_the_rules_send_back_to_its_deck_is_taken_to_be_of_that_deck():
    def script(dealer):
        one_of_each(dealer)
        dealer.play(1, HAND, BURIED, "Bury treasure.", why_not=lambda card: card.deck != "treasure" and "No.")
        dealer.move_all(BURIED, TREASURE)
        dealer.shuffle(TREASURE)

    match = after(script)
    assert could_hold(match, 0, TREASURE) == deck("treasure")
    assert could_hold(match, 0, HAND, 1) == deck("monsters")


def test_a_card_that_a_seat_was_free_to_put_on_a_deck_could_be_any_of_its_hand():
    def script(dealer):
        one_of_each(dealer)
        dealer.play(1, HAND, TREASURE, "Put any card on the treasure.")

    assert could_hold(after(script), 0, TREASURE) == deck("monsters") | deck("treasure")


def test_decks_that_are_shuffled_together_mix():
    def script(dealer):
        dealer.move_all(MONSTERS, TREASURE)
        dealer.shuffle(TREASURE)
        dealer.draw(TREASURE, HAND, 1)

    match = after(script)
    assert could_hold(match, 0, HAND, 1) == deck("monsters") | deck("treasure")
    assert could_hold(match, 0, LIBRARY, 1) == deck("library")


def test_rules_that_change_a_pile_without_the_dealer_keep_their_decks_apart():
    def script(dealer):
        one_of_each(dealer)
        state = dealer.game.state
        state.cards(MONSTERS).reverse()
        state.cards(BURIED).append(state.cards(TREASURE).pop())

    match = after(script)
    assert could_hold(match, 0, MONSTERS) == deck("monsters")
    assert could_hold(match, 0, BURIED) == deck("treasure")


def test_a_position_with_no_record_of_who_saw_what_keeps_its_decks_apart():
    match = after(one_of_each)
    match.state.knowledge = None
    assert could_hold(match, 0, MONSTERS) == deck("monsters")
    assert could_hold(match, 0, LIBRARY, 0) == deck("library")


def random_script(seed):
    def script(dealer):
        rng = Random(seed)
        for _ in range(25):
            seat, source, target = rng.randrange(3), rng.choice(ZONES), rng.choice(ZONES)
            verb = rng.choice(["draw", "draw", "play", "play", "shuffle", "all"])
            if verb == "shuffle" and source.seen_by == "nobody":
                dealer.shuffle(source, seat)
            elif verb == "play" and source.seen_by != "nobody":
                dealer.play(seat, source, target, "Play.")
            elif verb == "all" and source not in ZONES[:3]:
                dealer.move_all(source, target, seat)
            else:
                dealer.draw(rng.choice(ZONES[:3]), rng.choice((HAND, HAND, target)), seat, count=2)

    return script


def played_at_random(script, seed, rng):
    match = match_of(script, seed, seats=3)
    while match.decision.about[0] != "Go on?":
        match.answer(rng.choice(match.decision.options))
    return match


def seen(match, viewer):
    return [
        (moment.event.seen_by(viewer), match.rules.view(moment.state, viewer).places)
        for moment in match.moments()
    ]


@pytest.mark.parametrize("seed", range(40))
def test_after_any_moves_a_redeal_keeps_every_card_and_all_that_is_in_sight(seed):
    match = played_at_random(random_script(seed), seed, Random(seed))
    rules = match.rules
    for viewer in (0, 1, 2, PUBLIC):
        world = redealt(match, viewer, seed)
        assert rules.census(world) == rules.census(match.state)
        assert rules.view(world, viewer).places == rules.view(match.state, viewer).places
        # As when Hint is asked in a game that was played from here.
        rules.imagine(world, 1, Random(seed))
        assert rules.census(world) == rules.census(match.state)


@pytest.mark.long
def test_games_that_looked_the_same_to_a_viewer_are_redealt_the_same():
    compared = 0
    for seed in range(40):
        first, *others = (played_at_random(random_script(seed), seed, Random(way)) for way in range(3))
        for other in others:
            for viewer in (0, 1, 2, PUBLIC):
                if first.state != other.state and seen(first, viewer) == seen(other, viewer):
                    compared += 1
                    assert redealt(first, viewer, 0) == redealt(other, viewer, 0)
    assert compared > 20
