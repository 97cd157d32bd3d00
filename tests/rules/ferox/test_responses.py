"""Both sides' responses. Each test is named after its design."""

from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import PASS, YES

from .harness import crew_turn, natives_turn


def hit_three_times(response):
    """Red hits the Guide and the Pilot; green hits the Guide, and one green is to flee."""
    game = natives_turn("assault", crew=response)
    return game.play(
        "assault", "red", "green", "guide", "pilot", "guide", response, roll="hit hit  hit flee miss"
    )


def pilot_rolls(response, roll):
    return crew_turn("fight", natives=response).play("fight", "pilot", roll=roll)


# The Film Crew's


def test_be_a_hero_hands_over_the_assignment_for_one_attack():
    game = natives_turn("overrun", crew="be_a_hero").play("overrun", "red", "be_a_hero", roll="hit miss")
    assert (game.question, game.seat) == (q.ASSIGN_HIT, CREW)
    game.answer("guide", YES, roll="hit miss")
    assert (game.question, game.seat) == (q.ASSIGN_HIT, NATIVES)


def test_camera_flash_cancels_an_action():
    game = natives_turn("fortify", crew="camera_flash").play("fortify", "camera_flash")
    assert (game.hand(NATIVES), game.discard(NATIVES), game.rage) == ("", "fortify", (8, 3))


def test_cry_and_beg_ignores_one_tribe():
    game = hit_three_times("cry_and_beg")
    assert "not in this attack" in game.refusal("blue")
    assert (game.answer("red").wounds, game.warriors) == ({"guide": 1}, {"red": 3, "green": 2})


def test_dodge_ignores_the_hit_of_your_choice():
    assert hit_three_times("dodge").answer(("red", "pilot")).wounds == {"guide": 2}


def test_eye_for_an_eye_kills_a_warrior_of_any_tribe_for_each_member_hit():
    game = hit_three_times("eye_for_an_eye").answer("red", "green")
    assert (game.dead, game.wounds) == ({"red": 1, "green": 1}, {"guide": 2, "pilot": 1})


def test_ricochet_turns_a_hit_back_on_its_tribe():
    game = hit_three_times("ricochet").answer(("green", "guide"))
    assert (game.dead, game.wounds) == ({"green": 1}, {"guide": 1, "pilot": 1})


def test_run_takes_a_member_out_of_reach():
    game = natives_turn("engage", crew="run").play("engage", "red", "run", "guide", roll="hit hit")
    assert (game.exposed, game.wounds) == ({"pilot"}, {"pilot": 2})


def test_steal_cancels_an_item():
    game = natives_turn("totem", crew="steal").play("totem", "steal")
    assert (game.items, game.discard(NATIVES)) == ("", "totem")


def test_talk_shit_takes_a_die_from_one_tribe():
    game = natives_turn("assault", crew="talk_shit")
    game.play("assault", "red", "green", "talk_shit", "green", roll="miss " * 4)
    assert [die.roller for die in game.state.dice] == ["red", "red", "green", "green"]


def test_vendetta_takes_rage_for_each_hit():
    assert hit_three_times("vendetta").rage == (3, 8)


def test_vendetta_may_keep_all_of_the_rage_through_the_natives_turn():
    game = natives_turn("engage", crew="vendetta", exposed="guide", rage=(1, 10))
    assert game.play("engage", "red", "vendetta", roll="hit hit").end().rage == (0, 11)


# The Natives'


def test_bargaining_stops_every_attacker():
    game = crew_turn("brawl", natives="bargaining").play("brawl", "guide", "pilot", "bargaining")
    assert (game.events("rolled"), game.hand(CREW), game.card_is_done) == ([], "fight", True)


def test_burn_your_dead_lets_the_natives_choose_the_victims():
    game = pilot_rolls("burn_your_dead", "kill kill").answer("burn_your_dead")
    assert (game.question, game.seat) == (q.VICTIM, NATIVES)
    assert game.answer("green", "green").dead == {"green": 2}


def test_destroy_cancels_an_item():
    game = crew_turn("hatchet", natives="destroy").play("hatchet", "destroy")
    assert (game.gear, game.discard(CREW), game.rage) == ({}, "hatchet", (7, 4))


def test_disarm_voids_one_members_roll():
    game = crew_turn("brawl", natives="disarm")
    game.play("brawl", "pilot", "guide", "disarm", "red", roll="kill injury  kill miss miss")
    assert (game.dead, game.wounds) == ({"red": 1}, {})


def test_intimidate_cancels_an_ability():
    game = crew_turn(natives="intimidate").expose("journalist", "intimidate")
    assert (game.hand(CREW), "journalist" in game.exposed, game.question) == ("", True, q.TURN)


def test_rallying_cry_takes_two_rage_after_a_kill():
    assert pilot_rolls("rallying_cry", "kill miss").answer("red", "rallying_cry").rage == (10, 1)


def test_refuse_to_die_saves_one_warrior_however_the_crew_killed_him():
    game = crew_turn("tainted_meat", natives="refuse_to_die")
    game.play("tainted_meat", "guide", "red", "green", "refuse_to_die", "green")
    assert (game.dead, game.warriors["green"], game.state.reserves["green"]) == ({"red": 1}, 2, 10)


def test_reinforcements_moves_the_kills_to_the_reserves():
    game = pilot_rolls("reinforcements", "kill kill").answer("red", "red", "reinforcements")
    assert (game.dead, game.warriors["red"], game.state.reserves["red"]) == ({"red": 2}, 3, 7)


def test_retribution_wounds_a_member_who_rolls_a_kill():
    game = pilot_rolls("retribution", "kill injury").answer("retribution", "red")
    assert (game.dead, game.wounds) == ({"red": 1}, {"pilot": 2})
    game = pilot_rolls("retribution disarm", "miss injury")
    assert game.options == [PASS, "disarm"]


def test_strike_fear_cancels_an_action_or_an_attack():
    for card in ("jimmy_rig", "fight"):
        game = crew_turn(card, natives="strike_fear").play(card, "strike_fear")
        assert (game.hand(CREW), game.discard(CREW), game.rage, game.card_is_done) == ("", card, (8, 3), True)
