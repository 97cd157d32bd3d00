"""What Terrorscape and Raiders fill in of a position, and what a challenge keeps from its player."""

from itertools import pairwise

import pytest

from tabletop.catalog import find_game
from tabletop.catalog.challenges import challenge_files, read_challenge
from tabletop.conformance.challenges import with_other_luck
from tabletop.controller.challenge import challenge_game
from tabletop.errors import InputError
from tests.challenges.test_bundled import BUNDLED
from tests.rules.test_narration import told_to

TEAM = 'options: {killer: huntress, survivors: "anna,william,marco"}'
HEADS = {"terrorscape": f"seat: survivors\n{TEAM}", "raiders": "seat: traveller\nseed: 2"}


@pytest.fixture
def at(start):
    def at(game, position):
        return start(f"title: T\ngoal: {{}}\n{HEADS[game]}\nposition: {{{position}}}", find_game(game))

    return at


def table_of(game):
    seat = game.challenge.seat
    return game.setup.look.layout(game.setup.rules.view(game.match.state, seat), seat, None)


def log_of(game, seat):
    return [line for line in told_to(game, seat) if line]


def test_skipped_rounds_use_up_the_discover_deck_but_lose_no_key(at):
    game = at("terrorscape", "round: 6, phase: upkeep, team: {anna: {room: B2, items: [longsword]}}")
    state, content = game.match.state, game.setup.rules.content
    assert state.round == 7 and len(state.discover) == len(content.item_deck("discover")) - 12
    assert "longsword" not in state.discover and "key" not in state.discards
    # The Huntress's deal stops to lay traps, yet the search deck is ready.
    assert state.search[0] == "key" and state.search != content.item_deck("search")


def test_a_door_may_be_written_either_way_round(at):
    assert at("terrorscape", "round: 3, phase: upkeep, blocks: [R2-B1]").match.state.blocks == ("B1-R2",)


def test_the_route_leads_from_the_start_by_the_masts_to_the_traveller(at):
    game = at("raiders", "at: D7, signalled: [C3, I8], items: [rope]")
    state, grid = game.match.state, game.setup.rules.content.grid
    assert (state.route[0], state.route[-1]) == (state.land.start, "D7")
    assert state.route.index("C3") < state.route.index("I8")
    assert all(there in grid.neighbours[here] for here, there in pairwise(state.route))
    assert state.items == ("rope",) and "rope" not in (*state.deck, *state.discards)


@pytest.mark.parametrize(
    ("game", "position", "message"),
    [
        ("terrorscape", "team: {anna: {room: R9}}", "There is no room 'R9'"),
        ("terrorscape", "team: {anna: {items: [hachet]}}", "Did you mean 'hatchet'"),
        ("terrorscape", "team: {anna: {items: [longsword, longsword]}}", "1 too many of 'longsword'"),
        ("terrorscape", "blocks: [G1-G2]", "There is no door 'G1-G2'"),
        ("terrorscape", "killer: {level: 6}", "from 1 to 5"),
        ("terrorscape", "round: 5, clues: [{kind: outside, who: [anna], rooms: [R1]}]", "Anna could not be"),
        ("raiders", "at: Z1", "There is no hex 'Z1'"),
        ("raiders", "at: C4", "could not have walked to C4"),
        ("raiders", "signalled: [C2]", "The masts are at C3, E8, I8"),
        ("raiders", "dice: {food: 7}", "Food cannot have 7 sides"),
        ("raiders", "band: {status: hunting}", "need a hex"),
    ],
)
def test_a_position_that_cannot_be_says_why(at, game, position, message):
    with pytest.raises(InputError, match=message):
        at(game, position)


@pytest.mark.parametrize(("game", "name"), [each for each in BUNDLED if each[0] in HEADS])
def test_the_table_is_the_same_whatever_the_secrets_are(game, name):
    folder = find_game(game)
    started = challenge_game(folder, read_challenge(folder, name))
    for luck in range(3):
        assert table_of(with_other_luck(started, luck)) == table_of(started)


def test_the_survivors_opening_tells_the_killer_only_what_it_heard(start):
    folder = find_game("terrorscape")
    text = challenge_files(folder)["scared-to-death"].read_text(encoding="utf-8")
    one, other = start(text, folder), start(text.replace("[move, marco, G3]", "[move, marco, B3]"), folder)
    assert table_of(one) == table_of(other) and log_of(one, 0) == log_of(other, 0)
    assert log_of(one, 1) != log_of(other, 1)


def test_a_face_down_trap_says_which_have_been_sprung():
    folder = find_game("terrorscape")
    table = table_of(challenge_game(folder, read_challenge(folder, "after-you")))
    [trap] = [piece.detail for piece in table.pieces if piece.detail and piece.detail.title == "A trap"]
    assert "Sprung already: Net Trap, Skull Trap and Net Trap." in trap.notes[0].text
