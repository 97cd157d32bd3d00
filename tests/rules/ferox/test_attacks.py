"""Both sides' attack cards. Each test is named after its design."""

from tabletop.games.ferox import questions as q

from tabletop.api import NO, YES

from .harness import crew_turn, natives_turn

FOUR_CREW = "guide pilot journalist script_girl"
FOUR_TRIBES = {"red": 1, "yellow": 1, "blue": 1, "green": 1}
ONLY_RED = {"red": 8}


def test_fight_sends_one_exposed_member():
    game = crew_turn("fight").play("fight")
    assert "in cover" in game.refusal("journalist")
    game.answer("guide", "green", roll="kill injury miss")
    assert (game.dead, game.wounds, game.card_is_done) == ({"green": 1}, {"guide": 1}, True)


def test_brawl_sends_two_who_resolve_one_at_a_time():
    game = crew_turn("brawl", exposed=FOUR_CREW).play("brawl", "pilot")
    assert "chosen already" in game.refusal("pilot")
    game.answer("journalist", roll="kill miss").answer("red", roll="injury")
    assert (game.dead, game.wounds, game.card_is_done) == ({"red": 1}, {"journalist": 1}, True)


def test_charge_sends_three():
    game = crew_turn("charge", exposed=FOUR_CREW, warriors=ONLY_RED)
    assert game.play("charge", "pilot", "journalist", "script_girl", roll="kill " * 4).dead == {"red": 4}


def test_ambush_attacks_from_cover_and_stays_there():
    game = crew_turn("ambush", warriors=ONLY_RED).play("ambush", q.DONE, roll="kill kill miss kill")
    assert (game.dead, game.exposed) == ({"red": 3}, {"guide", "pilot"})
    assert "in cover" in crew_turn("ambush", survivors="guide").would_waste("ambush")


def test_beat_em_to_death_rolls_three_dice_and_lets_you_pay_for_fewer_kills():
    game = crew_turn("beat_em_to_death", exposed="journalist", warriors=ONLY_RED)
    game.play("beat_em_to_death", 2, roll="kill kill kill")
    assert (game.dead, game.rage) == ({"red": 2}, (9, 2))


def test_frenzy_gives_all_of_the_exposed_two_dice():
    game = crew_turn("frenzy", exposed="guide journalist", warriors=ONLY_RED)
    game.play("frenzy", q.DONE, roll="kill kill  kill injury")
    assert (game.dead, game.wounds) == ({"red": 3}, {"journalist": 1})


def test_mainline_that_shit_ignores_injuries():
    game = crew_turn("mainline_that_shit").play("mainline_that_shit", "pilot", "red", roll="kill injury")
    assert (game.dead, game.wounds) == ({"red": 1}, {})


def test_mania_turns_injuries_into_kills():
    game = crew_turn("mania", warriors=ONLY_RED).play("mania", "guide", roll="kill injury miss")
    assert (game.dead, game.wounds) == ({"red": 2}, {})


def test_swarm_gives_all_of_the_exposed_one_die():
    game = crew_turn("swarm", warriors=ONLY_RED).play("swarm", q.DONE, roll="injury kill")
    assert (game.dead, game.wounds) == ({"red": 1}, {"guide": 1})


def test_thrill_of_the_kill_offers_a_second_attack_only_after_a_kill():
    def first(roll):
        game = crew_turn("thrill_of_the_kill", warriors=ONLY_RED)
        return game.play("thrill_of_the_kill", "pilot", roll=roll)

    assert first("miss injury").card_is_done
    assert first("kill miss").answer(NO).dead == {"red": 1}
    assert first("kill miss").answer(YES, roll="kill kill").dead == {"red": 3}


def test_engage_sends_one_exposed_tribe():
    game = natives_turn("engage").play("engage")
    assert "no exposed warrior" in game.refusal("blue")
    game.answer("green", "pilot", roll="hit flee miss")
    assert (game.wounds, game.warriors) == ({"pilot": 1}, {"red": 3, "green": 2})


def test_assault_sends_two_tribes():
    game = natives_turn("assault", exposed="guide", warriors=FOUR_TRIBES).play("assault", "red")
    assert "chosen already" in game.refusal("red")
    assert game.answer("blue", roll="hit hit").wounds == {"guide": 2}


def test_onslaught_sends_three_tribes():
    game = natives_turn("onslaught", exposed="guide", warriors=FOUR_TRIBES)
    assert game.play("onslaught", "red", "blue", "green", roll="hit hit hit").wounds == {"guide": 3}


def test_total_war_sends_four_tribes():
    game = natives_turn("total_war", exposed="guide", warriors=FOUR_TRIBES)
    game.play("total_war", *FOUR_TRIBES, roll="hit hit hit flee")
    assert (game.wounds, game.warriors) == ({"guide": 3}, {"red": 1, "yellow": 1, "blue": 1})


def test_make_them_die_slowly_rolls_one_die_for_each_living_tribe():
    game = natives_turn("make_them_die_slowly", warriors={"red": 3}, reserves={"yellow": 1, "blue": 1})
    game.play("make_them_die_slowly", "guide", roll="flee hit flee")
    assert [die.roller for die in game.state.dice] == ["red", "yellow", "blue"]
    assert (game.wounds, game.warriors, game.state.reserves["blue"]) == ({"guide": 1}, {"red": 2}, 1)


def test_overrun_offers_a_second_attack_only_after_a_hit():
    def first(roll):
        return natives_turn("overrun", exposed="guide").play("overrun", "red", roll=roll)

    assert first("miss flee").card_is_done
    assert first("hit miss").answer(NO).wounds == {"guide": 1}
    assert first("hit miss").answer(YES, roll="hit hit").wounds == {"guide": 3}


def test_us_or_them_ignores_flees():
    game = natives_turn("us_or_them").play("us_or_them", "red", "guide", roll="hit flee")
    assert (game.wounds, game.warriors["red"]) == ({"guide": 1}, 3)
