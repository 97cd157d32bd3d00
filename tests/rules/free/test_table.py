from random import Random

import pytest

from tabletop.authoring.new_games import save_start
from tabletop.catalog import find_game, prepare
from tabletop.engine.decisions import IllegalAnswer
from tabletop.engine.match import Match
from tabletop.engine.secrecy import PUBLIC


@pytest.fixture
def setup():
    return prepare(find_game("free"), options={"players": "3"})


@pytest.fixture
def table(setup):
    return Match(setup.rules, 3, 1)


def deck(table):
    return max(table.state.things, key=lambda name: len(table.state.things[name].cards))


def newest(table):
    return max(table.state.things, key=lambda name: table.state.things[name].z)


def test_it_starts_with_52_different_cards_shuffled_face_down(table, setup):
    cards = table.state.things[deck(table)].cards
    assert len({card.face for card in cards}) == 52 and not any(card.up for card in cards)
    assert [card.face for card in cards] != list(setup.content.value.cards)


def test_a_deal_goes_round_and_each_hand_is_private(table):
    top = [card.face for card in reversed(table.state.things[deck(table)].cards)]
    table.answer(("deal", deck(table), 2), 1)
    assert [card.face for card in table.state.hands[2]] == [top[2], top[5]]
    for viewer in (0, PUBLIC):
        assert [card.face for card in table.rules.view(table.state, viewer).hand(2)] == ["", ""]
    with pytest.raises(IllegalAnswer):
        table.answer(("move", ("hand", table.state.hands[2][0].handle), ("at", 5, 5), 0), 0)


def test_flipping_a_pile_turns_the_whole_of_it_over(table):
    bottom = table.state.things[deck(table)].cards[0].face
    table.answer(("flip", (deck(table),)))
    assert table.state.things[deck(table)].cards[-1][:2] == (bottom, True)


def test_a_card_from_hand_matches_the_pile_that_it_joins(table):
    table.answer(("draw", deck(table), 2))
    first, second = table.state.hands[0]
    table.answer(("move", ("hand", first.handle), ("at", 400, 200), 0))
    table.answer(("move", ("hand", second.handle), ("under", deck(table)), 0))
    assert table.state.things[first.handle].cards[0][:2] == (first.face, True)
    assert table.state.things[deck(table)].cards[0][:2] == (second.face, False)


def test_only_the_searcher_sees_a_pile(table):
    table.answer(("search", deck(table)), 1)
    found = table.rules.view(table.state, 1).found(1)
    assert len(found) == 52 and not table.rules.view(table.state, 0).found(1)
    table.answer(("move", ("found", 7), ("hand", 1, -1), 0), 1)
    assert table.state.hands[1][0].face == found[7].face


def test_a_locked_pile_stays_put_but_can_be_drawn_from(table):
    table.answer(("lock", (deck(table),)))
    with pytest.raises(IllegalAnswer, match="locked"):
        table.answer(("move", ("things", (deck(table),)), ("at", 500, 300), 0))
    table.answer(("draw", deck(table), 1))
    assert len(table.state.hands[0]) == 1


def test_a_die_has_any_faces(table):
    table.answer(("add", "die", 300, 300, 0, "hit, hit, miss"))
    die, seen = newest(table), set()
    for _ in range(30):
        table.answer(("shuffle", (die,)))
        seen.add(table.state.things[die].faces[table.state.things[die].value])
    assert seen == {"hit", "miss"}


def test_gathering_brings_every_card_back(table):
    table.answer(("deal", deck(table), 3))
    table.answer(("spread", deck(table)))
    table.answer(("remove", (newest(table),)))
    table.answer(("gather",))
    assert [len(thing.cards) for thing in table.state.things.values()] == [52]


def test_a_saved_start_is_where_new_games_begin(table, setup):
    table.answer(("add", "counter", 300, 100, 20, "Life"))
    table.answer(("grid", "hex", 68))
    table.answer(("move", ("things", (deck(table),)), ("at", 700, 300), 0))
    table.answer(("draw", deck(table), 5))
    state = Match(prepare(save_start(setup, table, "Mine")).rules, 2, 2).state
    assert [(each.kind, each.x, each.value, len(each.cards)) for each in state.things.values()] == [
        ("counter", 300, 20, 0),
        ("pile", 700, 0, 52),
    ]
    assert state.board.grid == "hex"


@pytest.mark.parametrize("seed", range(3))
def test_whatever_a_menu_offers_is_done_or_refused_and_no_card_is_lost(table, setup, seed):
    rng = Random(seed)
    for _ in range(150):
        seat = rng.randrange(3)
        view, decision = table.rules.view(table.state, seat), table.decision._replace(seat=seat)
        pieces = [piece.id for piece in setup.look.layout(view, seat, decision).all_pieces() if piece.loose]
        chosen = rng.sample(pieces, min(len(pieces), rng.choice((0, 1, 1, 1, 3))))
        command = rng.choice(
            setup.look.prompt(view, decision).free.commands(chosen, (rng.randrange(1180), 200))
        )
        try:
            table.answer((*command.key, *["12"] * bool(command.asks)), seat)
        except IllegalAnswer as refusal:
            assert "locked" in str(refusal)
        assert list(table.rules.census(table.state).values()) == [1] * 52
