"""Worked cases: set-up, the rulebook's example turns, attacks, rage and the endings."""

import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import NO, PASS, YES, Outcome

from .fixture import PINNED, changed
from .harness import crew_turn, natives_turn, new_game

OPENING = ("guide", "pilot", "red", q.DONE)


def skip_encounter(game):
    return game.draft().answer("guide", "pilot", q.DONE)


def test_fx_01_the_game_opens_at_the_crash_site_with_no_draft():
    game = new_game().answer(*OPENING)
    assert game.rage == (6, 5)
    assert game.view(CREW).route == ("crash_site", "", "", "", "", "rescue_point")
    assert q.DRAFT not in [decision.question for decision in game.asked]
    assert [(len(side.hand), len(side.deck)) for side in game.state.sides] == [(2, 8), (2, 8)]
    assert (game.question, game.seat) == (q.TURN, NATIVES)


def test_fx_02_drafting_a_deck_uses_twenty_cards_and_a_starter_deck_ten():
    for side in new_game(decks="drafted").draft().state.sides:
        assert (len(side.deck + side.hand), len(side.rejected), len(side.drafting)) == (10, 10, 40)
    for seat, side in enumerate(new_game().state.sides):
        assert (len(side.rejected), len(side.drafting)) == (0, 50)
        assert sorted(side.deck + [card.face for card in side.hand]) == sorted(PINNED.starter_deck(seat))


def test_fx_03_each_later_encounter_drafts_a_hand_of_two():
    game = skip_encounter(new_game()).draft()
    kept = [moment.event for moment in game.match.moments() if moment.event.kind == "drafted"]
    for seat, side in enumerate(game.state.sides):
        assert (len(side.drafting), len(side.rejected), len(side.hand)) == (46, 2, 2)
        assert [card.face for card in side.hand] == [event.secret for event in kept if event.seat == seat]
    for _ in range(4):
        skip_encounter(game).draft()
    assert game.state.stage == 5
    assert [len(side.deck + side.hand + side.discard) for side in game.state.sides] == [20, 20]


def test_fx_04_those_who_open_an_encounter_use_no_ability():
    game = new_game().answer("drug_runner", "journalist", "red", q.DONE)
    assert game.exposed == {"drug_runner", "journalist"}
    assert (game.rage, len(game.state.sides[CREW].hand)) == ((6, 5), 2)


def test_fx_05_a_reset_clears_the_table_but_not_wounds_or_rage():
    game = crew_turn(
        "voice_of_a_god dodge",
        natives="javelin",
        rage=(3, 8),
        hp={"guide": 3},
        gear={"pilot": "pistol"},
        items="barrier",
        warriors={"red": 1},
    ).play("voice_of_a_god", 1)
    assert (game.discard(CREW), game.discard(NATIVES)) == ("dodge pistol voice_of_a_god", "barrier javelin")
    assert (game.gear, game.items, game.exposed, game.warriors) == ({}, "", set(), {})
    game.draft().answer(*OPENING)
    assert (game.wounds, game.rage, game.seat) == ({"guide": 1}, (4, 7), CREW)


def test_fx_06_an_exposed_green_warrior_halves_the_cost_of_equality():
    game = natives_turn("equality", warriors={"green": 1}).play("equality")
    assert game.rage == (4, 7)
    assert (game.hand(NATIVES), game.hand(CREW)) == ("engage engage engage", "fight fight fight")


def test_fx_07_green_warriors_in_reserve_earn_no_discount():
    assert natives_turn("equality", warriors={"red": 1}).play("equality").rage == (2, 9)


# The rulebook's example, turn by turn.
EXAMPLE = (
    lambda game: game.draw(),
    lambda game: game.end().play("jimmy_rig"),
    lambda game: game.end().play("blowguns"),
    lambda game: game.end().play("fight", "guide", "yellow", "red", roll="injury kill kill"),
    lambda game: game.end().play("earn_their_trust", "camera_flash"),
    lambda game: game.end().play("hatchet", "guide"),
    lambda game: game.end().play("onslaught"),
)


def example(turns):
    game = natives_turn(
        "blowguns earn_their_trust",
        natives_deck="onslaught",
        crew="jimmy_rig dodge",
        crew_deck="fight camera_flash hatchet",
        exposed="guide camera_man",
        warriors={"red": 1, "yellow": 2, "blue": 1, "green": 4},
    )
    for turn in EXAMPLE[:turns]:
        turn(game)
    return game


def test_fx_08_drawing_is_the_whole_turn():
    game = example(1)
    assert (game.hand(NATIVES), game.rage) == ("blowguns earn_their_trust onslaught", (6, 5))
    assert game.options == [q.END]


def test_fx_09_a_cards_cost_goes_to_the_opponent():
    game = example(2)
    assert (game.rage, game.hand(CREW)) == ((9, 2), "camera_flash dodge fight hatchet")


def test_fx_10_an_item_stays_in_play():
    game = example(3)
    assert (game.rage, game.items, game.discard(NATIVES)) == ((3, 8), "blowguns", "")


def test_fx_11_the_guide_kills_two_and_is_injured():
    game = example(4)
    assert (game.rage, game.wounds, game.dead) == ((6, 5), {"guide": 1}, {"yellow": 1, "red": 1})


def test_fx_12_a_cancelled_card_is_not_refunded_and_the_response_is_no_turn():
    game = example(5)
    assert [event["cost"] for event in game.events("played")[-2:]] == [2, 3]
    assert game.rage == (7, 4)
    assert (game.discard(NATIVES), game.discard(CREW)) == ("earn_their_trust", "camera_flash fight jimmy_rig")
    assert [card.face for card in game.view(NATIVES).side(CREW).hand] == ["", ""]
    assert (game.end().question, game.seat) == (q.TURN, CREW)


def test_fx_13_the_guide_takes_up_the_hatchet():
    game = example(6)
    assert (game.rage, game.gear) == ((9, 2), {"guide": "hatchet"})


def test_fx_14_three_tribes_attack_and_the_last_yellow_flees_after_the_hits():
    game = example(7)
    assert game.rage == (4, 7)
    assert "no exposed warrior" in game.refusal("red")
    game.answer("blue", "green", "yellow", YES, roll="hit hit hit hit miss flee")
    assert game.events("rolled")[-1]["rollers"] == ("blue", "green", "green", "green", "yellow")
    assert (game.question, game.warriors["yellow"]) == (q.ASSIGN_HIT, 1)
    game.answer("guide", "guide", "camera_man", "camera_man", PASS)
    assert (game.wounds, game.warriors) == ({"guide": 3, "camera_man": 2}, {"blue": 1, "green": 4})


@pytest.mark.parametrize(("exposed", "dice"), [(1, 1), (2, 2), (6, 2)])
def test_fx_15_a_tribe_rolls_a_die_a_warrior_up_to_those_it_owns(exposed, dice):
    game = natives_turn("engage", warriors={"red": exposed}).play("engage", roll="miss " * dice)
    assert len(game.state.dice) == dice


@pytest.mark.parametrize("on_guide", range(4))
def test_fx_16_hits_are_split_freely_among_the_exposed(on_guide):
    game = natives_turn("engage").play("engage", "green", roll="hit hit hit")
    assert "in cover" in game.refusal("journalist")
    game.answer(*["guide"] * on_guide, *["pilot"] * (3 - on_guide))
    assert (game.wounds.get("guide", 0), game.wounds.get("pilot", 0)) == (on_guide, 3 - on_guide)


def test_fx_17_the_last_flee_ends_the_encounter_and_its_empty_skulls_are_forgotten():
    game = natives_turn("engage engage", warriors={"green": 2}).play("engage", "guide", roll="hit flee")
    assert (game.wounds, game.warriors, game.encounter_ended) == ({"guide": 1}, {"green": 1}, None)
    game.end().draw().end().play("engage", roll="flee")
    assert game.encounter_ended == "no warriors"
    assert game.view(CREW).skulls_left == game.view(CREW).encounter.skulls


def test_fx_18_a_third_attacker_may_roll_after_the_skulls_are_full():
    def two_have_rolled(red):
        game = crew_turn("charge", exposed="guide pilot journalist", warriors={"red": red}, dead="blue " * 4)
        return game.play("charge", "guide", "pilot", "journalist", roll="kill miss miss  kill miss")

    assert two_have_rolled(4).answer(YES, roll="kill").dead == {"blue": 4, "red": 3}
    assert two_have_rolled(4).answer(NO).dead == {"blue": 4, "red": 2}
    assert two_have_rolled(2).encounter_ended == "skulls"


def test_fx_19_nobody_ends_a_turn_with_all_of_the_rage():
    game = crew_turn(rage=(2, 9)).expose("drug_runner", YES).draw()
    assert game.rage == (0, 11)
    assert game.end().rage == (1, 10)


@pytest.mark.parametrize(("before", "after"), [((2, 9), (4, 7)), ((7, 4), (7, 4))])
def test_fx_20_only_the_leader_pays_to_discard(before, after):
    game = crew_turn("hide hide hide hide dodge run", rage=before).draw().end("fight", "run")
    assert (game.rage, game.hand(CREW)) == (after, "dodge hide hide hide hide")


def test_fx_21_the_eleventh_token_goes_back_before_a_discard_is_paid_for():
    game = crew_turn("hide " * 5, rage=(0, 11)).draw().end()
    assert game.rage == (1, 10)
    assert game.answer("hide").rage == (2, 9)


def test_fx_22_rage_just_received_pays_for_a_response():
    game = natives_turn("onslaught", crew="camera_flash", rage=(11, 0)).play("onslaught")
    assert game.rage == (6, 5)
    game.answer("camera_flash")
    assert (game.rage, game.events("declared"), game.card_is_done) == ((9, 2), [], True)


def test_fx_64_the_last_skull_rescues_a_survivor_who_outlives_the_roll():
    def last_roll(hp):
        game = crew_turn(
            "fight", encounter=6, survivors="pilot", hp={"pilot": hp}, warriors={"red": 3}, dead="red " * 5
        )
        return game.play("fight", roll="kill injury").match.outcome

    assert last_roll(hp=2) == Outcome((CREW,), "rescued")
    assert last_roll(hp=1) == Outcome((NATIVES,), "crew dead")


def test_fx_65_the_death_of_the_last_warrior_wins_at_once():
    fallen = "red " * 11 + "yellow blue green " * 12
    game = crew_turn("fight", encounter=4, earlier_dead=fallen, warriors={"red": 1})
    assert game.play("fight", "pilot", roll="kill miss").match.outcome == Outcome((CREW,), "warriors dead")


def test_fx_25_the_script_girl_takes_one_off_but_never_below_nothing():
    for cost in (1, 0):
        game = crew_turn("improvise", content=changed(PINNED, improvise={"cost": cost}))
        assert game.expose("script_girl", YES).play("improvise").rage == (6, 5)
