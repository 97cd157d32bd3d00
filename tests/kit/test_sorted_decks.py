"""A redeal follows a set-up that picks cards out of a hidden box, and learns no secret from it."""

import pytest

from tabletop.api import PUBLIC, CardRules, CardSet, PlainCard, Zone
from tabletop.engine.match import Match
from tests.kit.tables import (
    BURIED,
    HAND,
    LIBRARY,
    MONSTERS,
    TABLE,
    TREASURE,
    could_hold,
    deck,
    faces,
    redealt,
)

BOX = Zone("box", seen_by="nobody")
CARDS = {face: PlainCard(face, kind=name) for name in ("monsters", "treasure") for face in sorted(deck(name))}
DECK_OF = {"monsters": MONSTERS, "treasure": TREASURE}


def set_up_by(script, *, turn=lambda dealer: None, answers=(), seed=0):
    class Boxed(CardRules):
        zones, seat_count, dice = (BOX, MONSTERS, TREASURE, LIBRARY, HAND, BURIED, TABLE), 2, (2,)

        def set_up(self, dealer):
            script(dealer)

        def take_turn(self, dealer):
            turn(dealer)
            dealer.choose(0, "Go on?", ("Yes", "No"))

        def outcome(self, state):
            return None

    match = Match(Boxed(CardSet(cards=CARDS), {}), 2, seed)
    for answer in answers:
        match.answer(answer)
    return match


def top(dealer, zone=BOX):
    return dealer.design(dealer.cards(zone)[-1])


def sort(dealer, source=BOX):
    while dealer.cards(source):
        dealer.draw(source, DECK_OF[top(dealer, source).kind])
    for zone in DECK_OF.values():
        dealer.shuffle(zone)


def shuffle_and_sort(dealer):
    dealer.shuffle(BOX)
    sort(dealer)


def count_off(dealer):
    first = DECK_OF[top(dealer).kind]
    dealer.draw(BOX, first, count=6)
    dealer.move_all(BOX, MONSTERS if first is TREASURE else TREASURE)


def pick_out(dealer, kind, target, seat=None, count=6):
    while dealer.cards(BOX):
        wanted = top(dealer).kind == kind and len(dealer.cards(target, seat)) < count
        dealer.draw(BOX, target if wanted else BURIED, seat)
    dealer.move_all(BURIED, BOX)
    dealer.shuffle(BOX)


@pytest.mark.parametrize("script", [sort, shuffle_and_sort, count_off])
@pytest.mark.parametrize("viewer", [0, PUBLIC])
def test_sorted_decks_stay_apart(script, viewer):
    match = set_up_by(script, turn=lambda dealer: dealer.draw(TREASURE, HAND, 1))
    assert could_hold(match, viewer, MONSTERS) == deck("monsters")
    assert could_hold(match, viewer, HAND, 1) == deck("treasure")


def test_they_stay_apart_in_a_save_with_no_record_of_who_saw_what():
    match = set_up_by(sort)
    match.state.knowledge = None
    assert could_hold(match, 0, MONSTERS) == deck("monsters")


def test_cards_that_are_sorted_back_in_a_turn_go_to_their_own_decks():
    def turn(dealer):
        for zone in DECK_OF.values():
            dealer.draw(zone, BURIED, count=3)
        dealer.shuffle(BURIED)
        sort(dealer, BURIED)

    assert could_hold(set_up_by(sort, turn=turn), 0, MONSTERS) == deck("monsters")


def test_a_random_few_of_one_kind_could_be_any_of_that_kind():
    def script(dealer):
        dealer.shuffle(BOX)
        pick_out(dealer, "monsters", MONSTERS, count=2)

    assert could_hold(set_up_by(script), 0, MONSTERS) == deck("monsters")


def test_a_hand_keeps_its_one_sure_card_among_those_dealt_blind():
    def script(dealer):
        dealer.shuffle(BOX)
        pick_out(dealer, "treasure", HAND, 1, count=1)
        dealer.draw(BOX, HAND, 1)

    match = set_up_by(script)
    assert could_hold(match, 0, HAND, 1) == set(CARDS)
    assert all({*faces(redealt(match, 0, seed), HAND, 1)} & deck("treasure") for seed in range(60))


@pytest.mark.parametrize("seed", range(5))
def test_a_blind_split_could_put_any_card_in_either_deck(seed):
    def script(dealer):
        dealer.shuffle(BOX)
        dealer.draw(BOX, MONSTERS, count=dealer.roll(2))
        dealer.move_all(BOX, TREASURE)

    match = set_up_by(script, seed=seed)
    assert could_hold(match, 0, MONSTERS) == could_hold(match, 0, TREASURE) == set(CARDS)


def choosing(secret):
    def script(dealer):
        dealer.shuffle(BOX)
        pick_out(dealer, dealer.choose(1, "Take a side.", list(DECK_OF), secret=secret), LIBRARY, 1)

    return script


@pytest.mark.parametrize("side", DECK_OF)
def test_a_deck_that_was_chosen_openly_is_known(side):
    assert could_hold(set_up_by(choosing(False), answers=[side]), 0, LIBRARY, 1) == deck(side)


@pytest.mark.parametrize("side", DECK_OF)
def test_a_deck_that_was_chosen_in_secret_is_not(side):
    assert could_hold(set_up_by(choosing(True), answers=[side]), 0, LIBRARY, 1) == set(CARDS)


@pytest.mark.parametrize("seed", range(4))
def test_nor_is_one_that_goes_by_a_secret_card(seed):
    def script(dealer):
        dealer.shuffle(BOX)
        pick_out(dealer, dealer.design(dealer.draw(BOX, HAND, 1)[0]).kind, LIBRARY, 1, count=2)

    match = set_up_by(script, seed=seed)
    assert could_hold(match, 0, LIBRARY, 1) == could_hold(match, 0, HAND, 1) == set(CARDS)
