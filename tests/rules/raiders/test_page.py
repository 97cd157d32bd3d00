"""The rulebook's page: the reference cases, then the rulings."""

import attrs
import pytest
from tabletop.games.raiders import questions as q

from tabletop.api import NO, PASS, YES

from .harness import EAST, FULL_HP, GRID, HAVEN, HERE, SHIPPED, WEST, combat, encounter, only, position


def test_the_raiders_are_as_printed():
    assert [(each.name, each.hp, each.defense, each.damage) for each in SHIPPED.raiders.values()] == [
        ("Fever", 13, 2, 3),
        ("Tarmac", 10, 1, 1),
        ("Marrow", 8, 0, 2),
        ("Empty Hand", 18, 0, 1),
        ("Pale", 5, 3, 1),
    ]


# Territory and status


def test_rd_01_with_luck_they_appear_one_hex_off():
    play = position(territory=EAST).rolls(luck=3, compass="south-east").answer(EAST)
    assert (play.band.at, play.band.status, play.question) == ("F4", "active", q.ACTION)
    assert (play.events("tested", "die"), play.state.dice["luck"]) == (["luck"], 8)


@pytest.mark.parametrize("roll", [1, 2])
def test_rd_02_bad_luck_brings_them_onto_your_hex_and_shrinks_luck(roll):
    play = position(territory=EAST).rolls(luck=roll).answer(EAST)
    assert (play.band.at, play.question, play.state.dice["luck"]) == (EAST, q.ENCOUNTER, 6)


def test_rd_03_with_no_luck_there_is_no_roll():
    play = position(territory=EAST, luck=0).answer(EAST)
    assert (play.band.at, play.question, play.events("tested", "die")) == (EAST, q.ENCOUNTER, [])
    assert play.state.hp == 30


def test_rd_04_entering_territory_wakes_inactive_raiders_where_they_are():
    play = position(territory=EAST, status="inactive", token="A3").answer(EAST)
    assert (play.band.status, play.band.at) == ("active", "A3")


def test_rd_05_active_raiders_in_your_region_come_one_hex_nearer():
    play = position(status="active", token="B2").pass_the_day()
    assert [GRID.distances(HERE)[cell] for cell in ("B2", play.band.at)] == [3, 2]


@pytest.mark.parametrize(("status", "then"), [("active", "E8"), ("hunting", "E7")])
def test_rd_06_only_hunting_raiders_follow_from_another_region(status, then):
    assert position(status=status, token="E8").pass_the_day().band.at == then


@pytest.mark.parametrize("status", ["hunting", "active"])
def test_rd_07_raiders_who_reach_you_start_an_encounter(status):
    play = position(status=status, token=EAST).pass_the_day()
    assert (play.question, play.options) == (q.ENCOUNTER, [q.PAY, q.FIGHT, q.RUN])


def test_rd_08_inactive_raiders_stay():
    play = position(status="inactive", token=EAST).pass_the_day()
    assert (play.band.at, play.question) == (EAST, q.TRAVEL)


@pytest.mark.parametrize(("answer", "question"), [(YES, q.ENCOUNTER), (NO, q.ACTION)])
def test_rd_09_inactive_raiders_are_met_only_by_choice(answer, question):
    assert position(status="inactive", token=EAST).answer(EAST, answer).question is question


@pytest.mark.parametrize("status", ["active", "hunting", "defeated"])
def test_entering_territory_does_nothing_to_other_statuses(status):
    token = "" if status == "defeated" else "A3"
    play = position(territory=EAST, status=status, token=token).answer(EAST)
    assert (play.band.status, play.band.at, play.question) == (status, token, q.ACTION)


@pytest.mark.parametrize(("status", "territory"), [("active", ""), ("hunting", ""), ("inactive", EAST)])
def test_walking_onto_wakeful_raiders_is_an_encounter(status, territory):
    assert position(status=status, token=EAST, territory=territory).answer(EAST).question is q.ENCOUNTER


def test_staying_in_territory_wakes_nobody():
    assert position(territory=HERE, status="inactive", token=EAST).pass_the_day().band.status == "inactive"


def test_a_direction_off_the_map_is_rolled_again():
    play = position(territory="E1", at=WEST).rolls(compass=("west", "north-west", "north-east")).answer("E1")
    assert play.band.at == "D1"


def test_of_two_equally_near_steps_they_take_the_first_clockwise():
    assert position(status="hunting", token="C3").pass_the_day().band.at == "D3"


@pytest.mark.parametrize(("last_day", "day", "ending"), [(5, 2, ""), (1, 1, "storm")])
def test_an_encounter_at_night_is_followed_by_dawn_and_no_second_rest(last_day, day, ending):
    play = position(status="hunting", token=EAST, last_day=last_day).pass_the_day()
    play.answer(q.RUN).commit(3).answer(WEST)
    assert (play.state.day, play.state.ending, play.band.at) == (day, ending, HERE)
    assert play.events("tested", "die") == ["food", "water", "resolve"]


@pytest.mark.parametrize(("answers", "status"), [((q.PAY, q.LARGEST), "inactive"), ((q.RUN,), "hunting")])
def test_provoked_raiders_take_their_status_from_what_you_do(answers, status):
    play = position(status="inactive", token=EAST, items="boots").rolls(grit=8).answer(EAST, YES, *answers)
    if play.question is q.STAKE:
        play.answer(q.ROLL)
    assert play.band.status == status


# Pay


@pytest.mark.parametrize(("gifts", "tests"), [(("rope", "boots"), 2), (("rope",), 5), ((), 10)])
def test_rd_10_the_three_ways_to_pay(gifts, tests):
    play = encounter(items="rope boots").answer(*((q.GIVE, face) for face in gifts), q.PAY)
    assert "cannot be used to pay" in play.refusal("resolve")
    assert "cannot be used to pay" in play.refusal("luck")
    tested = play.answer(q.LARGEST).events("tested", "die")
    assert (len(tested), play.band.tribute, len(play.state.items)) == (tests, gifts, 2 - len(gifts))
    assert set(tested) <= {"gear", "food", "water", "battery"}


def test_rd_11_a_die_is_not_tested_twice_running_unless_it_is_the_last():
    assert "just tested Food" in encounter().answer(q.PAY, "food").refusal("food")
    assert encounter(gear=0, water=0, battery=0).answer(q.PAY, "food").options == ["food"]


def test_rd_12_paying_makes_them_inactive_and_moves_them_off():
    play = encounter("hunting", items="rope boots").rolls(compass="west")
    play.answer((q.GIVE, "rope"), (q.GIVE, "boots"), q.PAY, "gear", "food")
    assert (play.band.status, play.band.at, play.band.tribute) == ("inactive", WEST, ("rope", "boots"))
    assert (play.question, play.state.at) == (q.ACTION, HERE)


def test_items_from_several_payments_are_all_kept():
    play = encounter(items="rope", tribute="boots").answer((q.GIVE, "rope"), q.PAY, q.LARGEST)
    assert play.band.tribute == ("boots", "rope")


def test_they_take_no_third_item_and_a_payment_once_begun_is_finished():
    play = encounter(items="rope boots crowbar").answer((q.GIVE, "rope"), (q.GIVE, "boots"))
    assert "at most 2 Items" in play.refusal(q.GIVE, "crowbar")
    assert play.options == [q.PAY]


def test_paying_needs_a_die_and_stops_when_the_last_is_used_up():
    assert "no Gear, Food" in encounter(gear=0, food=0, water=0, battery=0).refusal(q.PAY)
    play = encounter(gear=4, food=0, water=0, battery=0).rolls(gear=1).answer(q.PAY, "gear")
    assert (play.band.status, play.events("tested", "die"), play.state.hp) == ("inactive", ["gear"], 30)


def test_by_the_literal_reading_each_die_is_tested_once_and_the_last_takes_the_rest():
    play = encounter(payment="literal", battery=0).answer(q.PAY, "gear", "food")
    assert "already tested Gear" in play.refusal("gear")
    assert play.answer("water").options == ["water"]
    assert play.rolls(water=(1, 1, 1)).answer("water", "water", "water").options[:2] == ["gear", "food"]


def test_the_shortcuts_for_a_payment_keep_the_rule():
    assert (
        encounter().answer(q.PAY, "food", "gear", q.ALTERNATE).events("tested", "die") == ["food", "gear"] * 5
    )
    play = encounter(water=12, battery=10).answer(q.PAY, q.LARGEST)
    assert play.events("tested", "die") == ["water", "battery"] * 5


def test_same_two_again_asks_afresh_when_one_is_used_up():
    play = encounter(food=4).rolls(food=(3, 1)).answer(q.PAY, "food", "gear", q.ALTERNATE)
    assert (play.question, play.state.paid) == (q.PAY_WITH, ("food", "gear", "food", "gear"))


# Run


def test_rd_13_a_failed_run_draws_a_retaliation_from_all_and_you_choose_again():
    play = encounter().answer(q.RUN).commit(2).take_the_hits()
    assert play.events("retaliated", "damage") == [3, 1, 2, 1, 1]
    assert (play.state.hp, play.options) == (22, [q.PAY, q.FIGHT, q.RUN])


def test_rd_14_three_stars_escape():
    play = encounter().answer(q.RUN).commit(3).answer(WEST)
    assert (play.state.hp, play.state.at, play.band.status, play.band.at) == (30, WEST, "hunting", HERE)
    assert play.question is q.ACTION


def test_an_escape_may_end_at_an_open_haven():
    play = encounter(at="A9", token="A9").answer(q.RUN).commit(3).answer(HAVEN)
    assert play.match.outcome == ((0,), "haven")


def test_healer_restores_the_survivors_on_an_escape_but_not_the_dead():
    play = combat(raiders={"fever": 6, "marrow": 1, "pale": 0}).answer(q.RUN).commit(3)
    assert play.band.hp == {name: hp for name, hp in FULL_HP.items() if name != "pale"}


def test_healer_needs_an_escape_and_a_payment_heals_nobody():
    assert encounter(raiders={"fever": 6}).answer(q.PAY, q.LARGEST).band.hp["fever"] == 6
    assert encounter(raiders={"fever": 6}).answer(q.RUN).commit(2).take_the_hits().band.hp["fever"] == 7


def test_rd_23_with_marrow_dead_wounds_last():
    assert combat(raiders={"fever": 6, "marrow": 0}).answer(q.RUN).commit(3).band.hp["fever"] == 6


def test_rd_26_escaping_the_last_raider_earns_nothing():
    play = combat(raiders=only("pale")).answer(q.RUN).commit(3).answer(WEST)
    assert (play.band.status, play.state.exterminator, play.state.items) == ("hunting", False, ())


def test_once_you_fight_you_cannot_pay_even_after_a_failed_run():
    play = combat().answer(q.RUN).commit(0).take_the_hits()
    assert (play.question, q.PAY in play.options, q.RUN in play.options) == (q.ATTACK, False, True)


def test_marrow_heals_after_a_failed_run_even_if_blocked():
    play = encounter(raiders=only("marrow", pale=2)).answer(q.RUN).commit(0).commit(2).take_the_hits()
    assert (play.events("retaliated", "damage"), play.band.hp["pale"]) == ([0, 1], 3)


# Combat


def test_rd_15_fever_is_safe_while_tarmac_lives():
    assert "while Tarmac lives" in combat().refusal(q.AIM, "fever")
    assert combat(raiders={"tarmac": 0}).attack("fever", 5).band.hp["fever"] == 10


def test_rd_16_an_attack_has_one_target_and_all_retaliate():
    play = combat().answer((q.AIM, "empty_hand"))
    assert play.refusal(q.AIM, "marrow")
    assert play.commit(4).band.hp == FULL_HP | {"empty_hand": 14}
    assert play.take_the_hits().events("retaliated", "raider") == list(FULL_HP)


@pytest.mark.parametrize("dead", range(5))
def test_rd_17_empty_hand_hits_harder_for_each_death(dead):
    fallen = dict.fromkeys(["fever", "tarmac", "marrow", "pale"][:dead], 0)
    play = combat(raiders=fallen).attack("empty_hand", 0).take_the_hits()
    damage = dict(zip(play.events("retaliated", "raider"), play.events("retaliated", "damage"), strict=True))
    assert damage["empty_hand"] == 1 + dead


def test_the_brutes_bonus_is_capped():
    # Four deaths at 1 each only just reach the printed cap, so this brute gains 3 each.
    raiders = SHIPPED.raiders | {"empty_hand": attrs.evolve(SHIPPED.raiders["empty_hand"], amount=3)}
    play = combat(content=attrs.evolve(SHIPPED, raiders=raiders), raiders=only("empty_hand"))
    assert play.attack("empty_hand", 0).take_the_hits().events("retaliated", "damage") == [5]


def test_rd_18_marrow_heals_the_wounded_up_to_their_starting_hp():
    assert combat().attack("tarmac", 4).take_the_hits().band.hp == FULL_HP | {"tarmac": 8}


def test_rd_19_marrow_heals_marrow():
    assert combat().attack("marrow", 3).take_the_hits().band.hp["marrow"] == 6


@pytest.mark.parametrize(("stars", "bleeds"), [(2, True), (3, False)])
def test_rd_20_any_damage_from_fever_starts_bleeding(stars, bleeds):
    play = combat().attack("marrow", 0).commit(stars)
    assert (play.state.hp, play.take_the_hits().state.bleeding) == (30 - bleeds, bleeds)


def test_no_other_raider_starts_bleeding():
    play = combat(raiders={"fever": 0}).attack("marrow", 0).take_the_hits()
    assert (play.state.hp, play.state.bleeding) == (24, False)


def test_rd_21_a_three_star_move_cancels_pales_defense_for_one_attack():
    play = combat(raiders=only("pale")).attack("pale", 2).commit(3).take_the_hits()
    assert (play.band.hp["pale"], play.question) == (3, q.ATTACK)
    assert play.attack("pale", 4).answer(PASS).band.hp["pale"] == 2


@pytest.mark.parametrize("move", [lambda play: play.commit(2), lambda play: play.answer(PASS)])
def test_rd_22_otherwise_it_stands_at_no_further_cost(move):
    play = move(combat(raiders=only("pale")).attack("pale", 4)).take_the_hits()
    assert (play.band.hp["pale"], play.events("retaliated", "raider")) == (4, ["pale"])


def test_no_move_is_offered_when_the_attack_kills_pale_anyway():
    play = combat().attack("pale", 8)
    assert ("pale" in play.band.hp, play.state.commit.kind) == (False, "defense")


def test_rd_24_each_retaliation_gets_one_defense():
    play = combat().attack("marrow", 0)
    assert play.state.commit.target == "fever"
    assert (play.commit(1).state.hp, play.state.commit.target) == (28, "tarmac")
    assert play.answer(q.ROLL_FOR_ALL).events("committed", "target") == ["marrow", *FULL_HP]


def test_defending_against_all_stakes_the_same_dice_while_they_last():
    play = combat(gear=4).attack("marrow", 0).rolls(gear=(3, 1)).answer("gear", q.ROLL_FOR_ALL)
    assert play.events("retaliated", "damage") == [2, 1, 2, 1, 1]


def test_rd_25_the_last_death_brings_the_reward():
    arrangement = {
        "tribute": "rope boots crowbar",
        "deck": "flare decoy",
        "gear": 4,
        "food": 0,
        "battery": 12,
    }
    play = combat(raiders=only(marrow=3), **arrangement).attack("marrow", 3)
    state = play.state
    assert (state.hp, play.band.at, play.band.status, state.exterminator) == (30, "", "defeated", True)
    assert state.dice == {"luck": 8, "resolve": 8, "gear": 8, "food": 6, "water": 10, "battery": 12}
    assert (state.items, play.band.tribute) == (("flare", "decoy", "rope", "boots", "crowbar"), ())
    assert play.question is q.ACTION


def test_the_reward_raises_each_die_by_its_own_number_of_sizes():
    play = combat(raiders=only(marrow=1)).attack("marrow", 1)
    assert play.state.dice == {"luck": 8, "resolve": 8, "gear": 12, "food": 12, "water": 10, "battery": 10}


def test_a_raider_who_dies_does_not_retaliate_and_stays_dead():
    play = combat().attack("marrow", 8).take_the_hits()
    assert "marrow" not in play.events("retaliated", "raider")
    play.answer(q.RUN).commit(3).answer(WEST, q.RECOVER, q.FIGHT)
    assert play.refusal(q.AIM, "marrow") == "Marrow is dead."


def test_an_attack_below_the_defense_heals_nobody():
    assert combat(raiders=only("fever")).attack("fever", 1).band.hp["fever"] == 13


def test_retaliation_stops_when_you_die():
    play = combat(hp=4).attack("marrow", 0).take_the_hits()
    assert (play.events("retaliated", "raider"), play.match.outcome) == (["fever", "tarmac"], ((), "died"))
