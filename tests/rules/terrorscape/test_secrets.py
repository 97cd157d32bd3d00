"""What each seat can work out is true, and what it cannot know never reaches it."""

import inspect
from functools import cache
from itertools import islice
from random import Random

import pytest
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.content import KILLER, SURVIVORS
from tabletop.games.terrorscape.view import View

from tabletop.api import DONE, PUBLIC
from tests.marks import long_but

from .harness import PAIRINGS, SHIPPED, fight, hunt, new_game, position, rules_for
from .random_play import at_random, restless, segments

TEAMS = ("sophia,william,marco", "anna,johnson,sophia", "marco,anna,william")
SEEDS = (0, 1, 3)
MEMBERS = [name for name, member in vars(View).items() if inspect.isdatadescriptor(member) and name[0] != "_"]


def seen(rules, state, viewer):
    view = rules.view(state, viewer)
    return {name: getattr(view, name) for name in MEMBERS}


def concealed(rules, state, viewer):
    rules.conceal(state := state.copy(), viewer)
    return state


def imagined(rules, state, viewer, seed=0):
    rules.imagine(state := state.copy(), viewer, Random(seed))
    return state


@cache
def played(killer, plan, seed):
    """The rules, every segment, and the state at every decision. Odd seeds are restless."""
    rules, asked = rules_for(killer=killer, map=plan, survivors=TEAMS[seed // 2 % len(TEAMS)]), []
    choose = restless if seed % 2 else at_random
    game = segments(rules, seed, choose, stacked=seed % 2, watch=lambda state, _: asked.append(state.copy()))
    return rules, list(game), asked


def assert_nobody_is_ruled_out(rules, state):
    view = rules.view(state, PUBLIC)
    chances = view.whereabouts
    assert not [each for each in state.team if not chances[each.id].get(each.room)], state.clues[-8:]
    assert state.killer.room in view.killer_could_be


@pytest.mark.parametrize(("killer", "plan"), long_but(PAIRINGS[::4], PAIRINGS))
def test_everybody_is_somewhere_that_they_could_be(killer, plan):
    for seed in SEEDS:
        rules, game, asked = played(killer, plan, seed)
        for state in (*asked, *(moment.state for segment in game for moment in segment.moments)):
            assert_nobody_is_ruled_out(rules, state)


def test_one_discovery_can_yield_two_adrenalines_if_marco_salvages_the_other():
    arrangement = {"hand": "hunting_instinct pursue", "discover": "adrenaline adrenaline", "clues": ()}
    play = position("huntress", map="mansion", phase="upkeep", johnson="R1", marco="R1", **arrangement)
    play.answer(q.END, "johnson", "adrenaline").card("hunting_instinct", "R1").end_round()
    play.do(q.SALVAGE, "marco", "adrenaline").do(q.GIVE, "marco", "adrenaline", "johnson")
    play.do(q.MOVE, "johnson", "B3").use("johnson", "adrenaline", "B4").use("johnson", "adrenaline", "G5")
    assert_nobody_is_ruled_out(play.rules, play.state)


@pytest.mark.parametrize(("killer", "plan"), long_but(PAIRINGS[::4], PAIRINGS))
def test_an_imagined_world_keeps_what_the_seat_knows_and_plays_on(killer, plan):
    for seed in SEEDS[:2]:
        rules, game, _ = played(killer, plan, seed)
        census = rules.census(rules.new_state())
        for number, segment in enumerate(game):
            viewer, real = (KILLER, SURVIVORS, PUBLIC)[number % 3], segment.end.state
            state = imagined(rules, real, viewer, number)
            assert rules.census(state) == rules.census(real) == census
            assert concealed(rules, state, viewer) == concealed(rules, real, viewer)
            assert seen(rules, state, viewer) == seen(rules, real, viewer)
            assert all(len(each.items) <= SHIPPED.survivors[each.id].slots for each in state.team)
            if number % 13 == 0:
                ends = [each.end.state for each in islice(segments(rules, number, state=state), 20)]
                assert rules.census([state, *ends][-1]) == census


def told(moment):
    """What an event of the killer's turn says of the survivors, as a test of a state."""
    data, board = moment.event.data, SHIPPED.board(moment.state.map)
    match moment.event.kind:
        case "searched" | "sensed" | "reached" as kind:
            rooms = data.get("rooms") or (data["room"],)
            unseen = "anna" if kind == "sensed" else ""
            return lambda state: (
                data["found"]
                == tuple(each.id for each in state.team if each.room in rooms and each.id != unseen)
            )
        case "tracked":
            away = board.distance[moment.state.killer.room]
            return lambda state: away[state.survivor(data["who"]).room] == data["steps"]
        case "located" | "panic":
            return lambda state: state.survivor(data["who"]).room == data["room"]
    return None


@pytest.mark.parametrize(("killer", "plan"), long_but(PAIRINGS[::4], PAIRINGS))
def test_an_imagined_world_bears_out_all_that_the_killer_learned_this_turn(killer, plan):
    checked = 0
    for seed in SEEDS:
        rules, game, _ = played(killer, plan, seed)
        facts = []
        for number, segment in enumerate(game):
            if segment.start.state.phase not in ("stalk", "hunt", "attack"):
                facts = []
                continue
            facts += filter(None, map(told, segment.moments))
            if facts:
                state = imagined(rules, segment.end.state, (KILLER, PUBLIC)[number % 2], number)
                assert all(fact(state) for fact in facts)
                checked += 1
    assert checked


def test_an_imagined_survivor_has_no_more_items_than_slots_however_many_were_seen():
    shown = tuple(("marco", face) for face in ("revolver", "shortsword", "longsword"))
    play = hunt(marco="R1", seen_kept=shown)
    assert set(imagined(play.rules, play.state, KILLER).survivor("marco").items) == {
        face for _, face in shown
    }


def test_once_the_game_is_over_there_is_nothing_to_imagine():
    play = fight(anna="R3 wounds:1").defend("anna")
    assert imagined(play.rules, play.state, PUBLIC) == play.state


# Twin worlds


def perceived(play, viewer):
    rules, moments = play.rules, [each for each in play.match.moments() if each.event.seen_by(viewer)]
    states = [*(moment.state for moment in moments), play.state]
    return (
        play.log(viewer),
        [seen(rules, state, viewer) for state in states],
        [concealed(rules, state, viewer) for state in states],
        imagined(rules, play.state, viewer),
        [decision for decision in (*play.asked, play.match.decision) if decision.seat == viewer],
    )


def assert_twins(viewer, one, other):
    assert one.log(1 - viewer) != other.log(1 - viewer) or one.state != other.state
    for each in viewer, PUBLIC:
        assert perceived(one, each) == perceived(other, each)


def opening(killer="werewolf", **arrangement):
    return position(killer, anna="R1", marco="R1", william="R1", phase="upkeep", clues=(), **arrangement)


def test_the_killer_cannot_tell_quiet_moves_apart():
    one, other = opening(hand="sense"), opening(hand="sense")
    one.do(q.MOVE, "anna", "G2").do(q.MOVE, "marco", "R3")
    other.do(q.MOVE, "marco", "R2").do(q.REST, "william")
    assert_twins(KILLER, one, other)
    assert_twins(KILLER, *(play.end_team_turn().card("sense", "R").answer(q.SEARCH) for play in (one, other)))


def test_the_killer_sees_nothing_of_the_suitcase_boxes_searches_trades_or_discoveries():
    def world(**rest):
        return position("werewolf", anna="R4", marco="R5", william="R5 lime", **rest)

    one, other = world(search="hatchet", discover="flashlight ammo herbs"), world()
    one.do(q.GIVE, "william", "lime", "marco").do(q.SUITCASE, "anna").do(q.MOVE, "anna", "R3")
    one.do(q.BOX, "marco").do(q.REST, "marco").answer(q.END)
    assert_twins(KILLER, one, other)
    assert_twins(KILLER, one.answer("anna", "ammo"), other.end_team_turn())


def test_the_killer_cannot_tell_a_repair_from_a_decoy():
    one, other = (position(anna="B3", marco="B4 whiskey") for _ in range(2))
    assert_twins(
        KILLER, one.do(q.REPAIR, "anna").end_team_turn(), other.use("marco", "whiskey", "B3").end_team_turn()
    )


def test_a_firecracker_hides_the_real_noise():
    one, other = (position(anna="B3 firecracker").use("anna", "firecracker") for _ in range(2))
    assert_twins(KILLER, one.do(q.REPAIR, "anna").end_team_turn(), other.end_team_turn())


def test_the_killer_cannot_tell_a_rest_from_a_tranquilizer():
    one, other = (position(anna="R1 tranquilizer fear:1") for _ in range(2))
    assert_twins(KILLER, one.do(q.REST, "anna"), other.use("anna", "tranquilizer"))


def test_the_killer_cannot_tell_who_removed_a_block_or_from_which_side():
    one, other = (position(anna="R3", marco="R4 hatchet", blocks="R3-R4") for _ in range(2))
    assert_twins(KILLER, one.do(q.UNBLOCK, "anna", "R3-R4"), other.use("marco", "hatchet"))


def test_the_killer_cannot_tell_who_walked_into_a_net():
    one, other = (position("huntress", anna="R2", marco="R4", traps={"R3": "net"}) for _ in range(2))
    assert_twins(
        KILLER, one.do(q.MOVE, "anna", "R3").end_team_turn(), other.do(q.MOVE, "marco", "R3").end_team_turn()
    )


def two_in_flight():
    return fight("huntress", "R3", anna="R3", marco="R3", traps={"R4": "net"}).defend("anna", 3)


def test_the_killer_cannot_tell_who_fled_into_a_net():
    assert_twins(KILLER, two_in_flight().answer("R4", DONE), two_in_flight().answer(DONE, "R4"))


def test_the_killer_cannot_tell_who_fled_or_where():
    assert_twins(KILLER, two_in_flight().answer("R2", "B4"), two_in_flight().answer(DONE, DONE))


def test_an_item_that_is_not_used_stays_secret_in_an_encounter():
    assert_twins(KILLER, *(fight(anna=f"R3 {items}").defend("anna") for items in ("", "lime amulet")))


def test_the_survivors_cannot_tell_the_kinds_of_trap_even_by_the_order_of_laying():
    one, other = new_game("huntress").answer(("skull", "R3")), new_game("huntress").answer(("skull", "G4"))
    assert_twins(SURVIVORS, one, other)
    assert_twins(
        SURVIVORS, one.answer(("bear", "B2"), ("net", "B3")), other.answer(("bear", "B3"), ("net", "R3"))
    )


def test_the_survivors_cannot_tell_where_the_killer_hides():
    twins = (hunt("murderer", "B5", hand="stalk", anna="R3").card("stalk", room) for room in ("R3", "G4"))
    assert_twins(SURVIVORS, *(play.do(q.SEARCH, "anna") for play in twins))


def test_the_survivors_cannot_tell_what_the_killer_holds_pays_or_mills():
    def world(hand, deck):
        play = hunt("huntress", "R3", hand=hand, deck=deck, anna="R3").card("tracking")
        return play.defend("anna", 3).stay()

    assert_twins(
        SURVIVORS,
        world("tracking sense pursue pursue", "axe_throw"),
        world("tracking pursue axe_throw sense", "sense"),
    )
