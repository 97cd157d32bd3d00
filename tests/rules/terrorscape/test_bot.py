"""The normal bot: whole seeded games, then single choices from arranged positions."""

from random import Random

import attrs
import pytest
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.bot import killer_answers, team_answers
from tabletop.games.terrorscape.content import KILLER, SURVIVORS

from tabletop.api import PASS, Question
from tabletop.bots.autoplay import seat_bots
from tabletop.engine.playout import play_out
from tests.marks import long, long_but

from .harness import PAIRINGS, SHIPPED, fight, hunt, position, rules_for, with_numbers
from .test_variants import EXTREMES, load

NORMAL = ("normal", "normal")


def game(bots, seed, content=SHIPPED, **options):
    rules = rules_for(content, **options)
    return play_out(rules, seed, seat_bots(bots, rules, seed))


def choice(play):
    return play.rules.heuristic(play.view(play.seat), play.match.decision, Random(0))


def finish_turn(play):
    """The bot plays until the other seat is asked, or the game is over."""
    seat = play.seat
    while play.question and play.seat == seat:
        play.answer(choice(play))
    return play


def with_item(face, **changes):
    return attrs.evolve(SHIPPED, items={**SHIPPED.items, face: attrs.evolve(SHIPPED.items[face], **changes)})


@pytest.mark.parametrize(
    ("seat", "bots"), [(KILLER, ("normal", "random")), (SURVIVORS, ("random", "normal"))]
)
def test_it_beats_random_from_either_seat(seat, bots):
    played = [game(bots, seed, killer=killer, map=plan) for seed, (killer, plan) in enumerate(PAIRINGS)]
    assert sum(each.outcome.winners == (seat,) for each in played) >= 9


@pytest.mark.parametrize("killer", ["werewolf", long("huntress")])
def test_two_bots_finish_and_either_may_win(killer):
    winners = {game(NORMAL, seed, killer=killer).outcome.winners for seed in range(6)}
    assert winners == {(KILLER,), (SURVIVORS,)}


def test_it_knows_every_question():
    questions = {value for value in vars(q).values() if isinstance(value, Question)}
    # The team is picked by chance, so that games differ.
    assert questions - {*killer_answers.ANSWERERS, *team_answers.ANSWERERS} == {q.JOIN}
    assert killer_answers.ANSWERERS.keys().isdisjoint(team_answers.ANSWERERS)


@pytest.mark.parametrize("name", long_but([*EXTREMES][:2], EXTREMES))
def test_it_finishes_an_extreme_variant(tmp_path, name):
    assert game(NORMAL, 0, load(tmp_path, EXTREMES[name]).value, killer="huntress").outcome


@pytest.mark.parametrize(
    ("content", "best"), [(SHIPPED, "lime"), (with_item("hatchet", defence=4), "hatchet")]
)
def test_it_judges_an_item_by_a_variants_numbers(content, best):
    assert choice(fight(content=content, anna="R3 lime hatchet wounds:1").answer("anna")) == best


def test_it_leaves_as_soon_as_a_variant_allows():
    team = {"anna": "R3", "marco": "R2", "sophia": "G1"}
    assert set(finish_turn(position(keys=2, **team)).each("room")) != {"R1"}
    play = position(content=with_numbers(keys_to_escape=2), keys=2, **team)
    assert set(finish_turn(play).each("room")) == {"R1"}


# The killer


@pytest.mark.parametrize(("work", "room"), [((q.SEARCH, "william"), "R3"), ((q.REPAIR, "marco"), "B3")])
def test_the_killer_goes_for_the_noise(work, room):
    play = position(at="B4", william="R3", marco="B3", search="key").do(*work).end_team_turn()
    assert play.state.noise == (room,)
    assert finish_turn(play).state.encounter.room == room


def test_the_killer_plays_a_card_to_reach_its_prey():
    play = finish_turn(hunt(at="B5", hand="pursue", anna="R3"))
    assert (play.killer.played, play.state.encounter.room) == (("pursue",), "R3")


def test_the_killer_senses_before_moving_when_there_is_no_noise():
    play = position(at="B4", hand="sense", marco="B1").end_team_turn()
    assert choice(play) == (q.PLAY, "sense", "fast")


def test_the_huntress_throws_her_axe_at_the_injured():
    assert choice(fight("huntress", anna="R3 wounds:1", hand="axe_throw pursue")) == "axe_throw"


# The survivors


def test_the_survivors_set_out_for_the_search_rooms_and_the_radio():
    play, board = finish_turn(position()), SHIPPED.board("cabin")
    for room in play.each("room"):
        assert min(board.distance[room][goal] for goal in (*board.search_rooms, board.radio)) <= 1


def test_they_search_and_repair_while_the_killer_is_far_off():
    play = finish_turn(position(at="G3", anna="B2", marco="B3", search="key"))
    assert (play.view().keys, play.state.repair) == (1, 1)


def test_they_repair_with_a_toolbox_if_they_have_one():
    assert finish_turn(position(at="G3", johnson="B3 toolbox")).state.repair == 3


def test_they_make_a_noise_elsewhere_to_draw_the_killer_off():
    play = finish_turn(position(at="R2", anna="B3 whiskey wounds:1", marco="B2", william="G4"))
    assert play.events("used") == [{"who": "anna", "item": "whiskey"}]
    assert set(play.state.noise) - set(play.each("room"))


def test_they_walk_round_a_trap():
    play = position("huntress", anna="R2 wounds:1", traps={"R3": "bear"}).do(q.MOVE, "anna", "B4")
    assert choice(play) == "B1"


def test_they_heal_the_injured():
    assert finish_turn(position(marco="R1", anna="R1 wounds:1")).each("wounds") == [0, 0, 0]


def test_they_keep_a_key():
    assert choice(position(anna="R2", discover="longsword key").answer(q.END, "anna")) == "key"


def test_the_armed_defend_before_the_injured():
    play = fight(anna="R3 wounds:1", marco="R3 lime")
    assert choice(play) == "marco"
    assert choice(play.answer("marco")) != PASS


@pytest.mark.parametrize(
    ("at", "team", "ending"),
    [
        ("B5", {"anna": "R3", "marco": "G2", "william": "R4"}, "main_exit"),
        ("R1", {"anna": "R3 secret_map", "marco": "G4", "william": "B3"}, "hidden_exit"),
    ],
)
def test_they_run_for_the_exit_once_the_keys_are_in(at, team, ending):
    assert finish_turn(position(at=at, keys=5, **team)).end_round().state.ending == ending
