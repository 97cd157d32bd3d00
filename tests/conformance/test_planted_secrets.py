"""Mistakes that `conceal` and `imagine` agree on, with the kit and without. Each must bring usable advice."""

import pytest

from tabletop.api import Card, CardRules, Dealer, Question
from tabletop.conformance import run_suite
from tabletop.engine.game import Game
from tests.conformance.planting import wrap
from tests.sample_games import (
    CRYPT,
    DARE,
    DELVE,
    DUEL,
    GUILDS,
    STAIRS,
    THROWS,
    edited_copy,
    module_of,
    setup_of,
)

RULES = module_of(DARE, "rules")
WOODS = DARE.parents[1] / "fixtures" / "data-format-1" / "games" / "woods"


def failures(path, **options):
    found = run_suite([setup_of(path, **options)], 2, processes=False)
    return {failure.check: failure.message for failure in found}


def pool(piles, rng):
    cards = sorted(card for pile in piles for card in pile)
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def keeping_marks(hand):
    return [card._replace(handle=handle) for handle, card in enumerate(hand, 1)]


@pytest.mark.parametrize("with_secret", [True, False])
def test_a_shown_card_that_stays_public_when_it_is_bid(with_secret, monkeypatch):
    monkeypatch.setattr(RULES, "mixed_up", keeping_marks)
    if not with_secret:
        wrap(monkeypatch, Game, "emit", lambda emit, *given, secret=None, **data: emit(*given, **data))
    advice = failures(DARE)["secret choices are hidden"]
    assert "clear `public`" in advice
    assert "new handles" in advice


@pytest.mark.parametrize("bids", ["owner", "nobody"])
def test_the_same_in_the_kit(bids, monkeypatch):
    monkeypatch.setattr(Dealer, "_single_out", lambda *_: None)
    assert "shown earlier" in failures(THROWS, bids=bids)["secret choices are hidden"]


def test_a_bid_that_conceal_leaves_in_sight(tmp_path):
    game = edited_copy(
        DARE,
        tmp_path / "game",
        '    game.emit("bid"',
        '    game.state.won[seat][:] = [face]\n    game.emit("bid"',
    )
    assert "leaves it in state.won[" in failures(game)["secret choices are hidden"]


def test_a_redeal_that_pools_two_decks(monkeypatch):
    monkeypatch.setattr(RULES, "redeal_decks", lambda decks, rng: pool(list(decks.values()), rng))
    found = failures(DARE)
    assert "state.decks[" in found["redeals are possible"]


@pytest.mark.long
def test_a_redeal_that_pools_two_seats_like_decks(tmp_path, monkeypatch):
    def pooling(imagine, rules, state, seat, rng):
        imagine(rules, state, seat, rng)
        pool([fencer.deck for fencer in state.fencers], rng)

    game = edited_copy(DUEL, tmp_path / "game", "copies: ", "copies: 1", file="content/cards.yaml")
    wrap(monkeypatch, module_of(game, "rules").Duel, "imagine", pooling)
    assert "or more of" in failures(game)["redeals are possible"]


@pytest.mark.long
@pytest.mark.parametrize("path", [DELVE, GUILDS], ids=lambda path: path.name)
def test_a_kit_game_whose_own_redeal_pools_its_decks(path, monkeypatch):
    def pooling(imagine, rules, state, seat, rng):
        imagine(rules, state, seat, rng)
        pool([pile for pile in state.piles.values() if pile and not pile[0].handle], rng)

    wrap(monkeypatch, CardRules, "imagine", pooling)
    assert "Redeal each deck by itself" in failures(path)["redeals are possible"]


def test_a_bid_that_is_read_from_a_variable(tmp_path):
    old = """dealer.play(seat, HAND, bid, "Bid a card.")
        thrown = [dealer.move_all(bid, SHOWN, seat)[0] for seat in dealer.seats]"""
    new = """thrown = [*(thrown if seat else ()), dealer.play(seat, HAND, bid, "Bid a card.")]
        for seat in dealer.seats:
            dealer.move_all(bid, SHOWN, seat)"""
    game = edited_copy(THROWS, tmp_path / "game", old, new, file="__init__.py")
    assert "read it from there after the question" in failures(game)["secrets stay secret"]


@pytest.fixture
def unshuffled(monkeypatch):
    monkeypatch.setattr(Game, "shuffle", lambda *_: None)


def test_a_game_that_never_shuffles_is_sound(unshuffled):
    assert failures(DARE) == failures(STAIRS) == {}


def test_a_kit_game_whose_hands_hold_only_shown_cards_is_sound(tmp_path):
    game = edited_copy(
        STAIRS,
        tmp_path / "game",
        "        pass\n",
        "        for seat in dealer.seats:\n"
        "            dealer.move_all(HAND, PILE, seat)\n"
        "            dealer.move_all(PILE, HAND, seat)\n",
        file="__init__.py",
    )
    assert failures(game) == {}


@pytest.fixture(params=["shuffled", "unshuffled"])
def with_or_without_twins(request):
    if request.param == "unshuffled":
        request.getfixturevalue("unshuffled")


def keeping_handles(hand):
    return [Card(card.handle, card.face) for card in hand]


@pytest.mark.parametrize("handles", ["new", "old"])
def test_a_secret_question_that_is_not_private(handles, with_or_without_twins, monkeypatch):
    monkeypatch.setattr(RULES, "BID", Question("bid"))
    if handles == "old":
        monkeypatch.setattr(RULES, "mixed_up", keeping_handles)
    assert "private=True" in failures(DARE)["hidden answers are private"]


def test_handles_that_give_a_bid_away(with_or_without_twins, monkeypatch):
    monkeypatch.setattr(RULES, "mixed_up", keeping_handles)
    assert "new handles" in failures(DARE)["secret choices are hidden"]


def test_a_bid_whose_handle_alone_is_new(monkeypatch):
    def hiding_the_bid(hand):
        return [*keeping_handles(hand[:-1]), Card(max(card.handle for card in hand) + 1, hand[-1].face)]

    monkeypatch.setattr(RULES, "mixed_up", hiding_the_bid)
    assert "give them all new handles" in failures(DARE)["secret choices are hidden"]


def test_a_hand_that_is_shuffled_and_numbered_before_the_bid_is_sound(monkeypatch):
    def bid(game, seat):
        hand = game.state.hands[seat]
        game.shuffle(f"hand {seat}", hand)
        hand[:] = RULES.mixed_up(hand)
        face = game.ask(seat, RULES.BID, list(RULES.BEATS))
        hand.sort(key=lambda card: card.face == face)
        game.emit("bid", seat, secret=face)

    monkeypatch.setattr(RULES, "bid", bid)
    assert "secret choices are hidden" not in failures(DARE)


@pytest.mark.long
def test_a_free_table_is_not_told_to_mend_code_that_it_lacks(tmp_path):
    (tmp_path / "content").mkdir()
    (tmp_path / "game.yaml").write_text((WOODS / "game.yaml").read_text())
    (tmp_path / "content" / "cards.yaml").write_text((WOODS / "content" / "cards.yaml").read_text())
    (tmp_path / "content" / "start.yaml").write_text(
        "source: user\nstart:\n"
        "- {kind: pile, x: 70, y: 270, cards: [hare, hare]}\n"
        "- {kind: pile, x: 470, y: 270, cards: [owl, owl, owl]}\n"
    )
    assert failures(tmp_path) == {}


def crypt_with(tmp_path, set_up):
    old = "        sort(dealer)\n\n    def take_turn(self, dealer):\n"
    return edited_copy(CRYPT, tmp_path / "game", old, set_up, file="__init__.py")


SORTED_LATE = """        dealer.shuffle(BOX)

    def take_turn(self, dealer):
        sort(dealer)
"""


@pytest.mark.parametrize("first", ["dealer.shuffle(BOX)", "pass"])
def test_a_hidden_box_that_is_sorted_in_a_turn(first, tmp_path):
    found = failures(crypt_with(tmp_path, SORTED_LATE.replace("dealer.shuffle(BOX)", first)))
    assert "a zone that everybody sees" in found["sorted cards stay sorted"]
    assert "redealt for a bot's search" in found["secrets stay secret"]


@pytest.mark.long
def test_the_same_box_sorted_face_up_as_advised(tmp_path):
    face_up = """for card in dealer.move_all(BOX, PLAYED):
            dealer.move(card, MONSTERS if dealer.design(card).kind == "Monster" else TREASURE)
        sort(dealer)"""
    assert failures(crypt_with(tmp_path, SORTED_LATE.replace("sort(dealer)", face_up))) == {}


@pytest.mark.long
def test_a_box_that_is_shuffled_before_set_up_sorts_it_is_sound(tmp_path):
    set_up = "        dealer.shuffle(BOX)\n        sort(dealer)\n\n    def take_turn(self, dealer):\n"
    assert failures(crypt_with(tmp_path, set_up)) == {}
