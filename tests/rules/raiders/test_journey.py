"""Our journey: dice, Commits, days, terrain, masts, endings and the score."""

from itertools import product

import pytest
from tabletop.games.raiders import questions as q

from tabletop.engine.match import Match

from .harness import EAST, GRID, HAVEN, HERE, SHIPPED, WEST, encounter, position, rules_for


@pytest.mark.parametrize(("sides", "roll", "then"), [(12, 2, 10), (8, 1, 6), (4, 2, 0), (8, 3, 8)])
def test_a_tested_die_shrinks_on_one_or_two(sides, roll, then):
    assert position(food=sides).rolls(food=roll).pass_the_day().state.dice["food"] == then


def test_a_commit_adds_grit_and_the_staked_dice_and_only_those_may_shrink():
    play = encounter().answer(q.RUN).rolls(grit=2, luck=8, water=2).answer("luck", "water", q.ROLL)
    assert play.events("committed", "stars") == [3]
    assert play.state.dice == {"luck": 8, "resolve": 8, "gear": 8, "food": 8, "water": 6, "battery": 8}


def test_a_die_must_suit_the_commit_exist_and_be_staked_once():
    play = encounter(food=0).answer(q.RUN, "luck")
    assert "Move takes Luck, Resolve, Food and Water" in play.refusal("gear")
    assert "used up" in play.refusal("food")
    assert "already" in play.refusal("luck")


def test_the_odds_shown_are_those_of_every_possible_roll():
    view, stars = position(luck=4, water=12, items="boots").view, SHIPPED.dice.stars_for
    totals = [
        1 + stars[a] + stars[b] + stars[c] for a, b, c in product(range(1, 9), range(1, 5), range(1, 13))
    ]
    odds = view.odds("move", ("luck", "water"))
    assert odds.mean() == pytest.approx(sum(totals) / len(totals))
    for need in range(12):
        assert odds.at_least(need) == pytest.approx(sum(total >= need for total in totals) / len(totals))


def test_a_day_is_travel_an_action_and_rest():
    play = position(hp=10).answer(EAST, q.RECOVER)
    assert (play.state.at, play.state.hp, play.state.day, play.state.dice["resolve"]) == (EAST, 12, 2, 8)
    assert play.events("tested", "die") == ["food", "water"]


def test_recovering_where_you_stayed_raises_resolve():
    assert position().pass_the_day().state.dice["resolve"] == 10


def test_pressing_on_is_a_second_hex_for_a_test():
    play = position().answer(EAST, "E5")
    assert (play.state.at, play.events("tested", "die")) == ("E5", ["water", "food", "food", "water"])


def test_hunger_thirst_and_bleeding_cost_hp_each_night():
    assert position(food=0, water=0, bleeding=True).pass_the_day().state.hp == 19


def test_the_hunted_also_test_resolve():
    assert position(status="hunting", token="I9").pass_the_day().events("tested", "die")[-1] == "resolve"


@pytest.mark.parametrize(("gear", "hp"), [(8, 30), (0, 25)])
def test_a_bandage_stops_bleeding(gear, hp):
    play = position(bleeding=True, gear=gear).answer(q.STAY, q.BANDAGE)
    assert (play.state.bleeding, play.state.hp) == (False, hp)
    assert "not Bleeding" in play.answer(q.STAY).refusal(q.BANDAGE)


@pytest.mark.parametrize("kind", [kind for kind, each in SHIPPED.terrains.items() if each.has_finds])
def test_each_terrain_yields_once_for_its_stars(kind):
    ground = SHIPPED.terrains[kind]
    play = position(terrain={HERE: kind}).answer(q.STAY, q.SCAVENGE).commit(ground.stars - 1)
    assert (set(play.state.dice.values()), play.state.items) == ({8}, ())
    play.answer(q.STAY, q.SCAVENGE).commit(ground.stars)
    assert (play.state.dice.get(ground.raises, 8), len(play.state.items)) == (
        8 + 2 * ground.amount,
        ground.items,
    )
    assert "already" in play.answer(q.STAY).refusal(q.SCAVENGE)


def test_a_find_in_territory_also_draws_an_item():
    play = position(terrain={HERE: "scrub"}, territory=HERE, deck="rope").answer(q.STAY, q.SCAVENGE).commit(3)
    assert play.state.items == ("rope",)


def test_an_empty_deck_is_made_anew_from_the_discards():
    play = position(terrain={HERE: "ruins"}, discards=("rope",))
    play.match.segments[-1].start.state.deck.clear()
    assert play.answer(q.STAY, q.SCAVENGE).commit(3).state.items == ("rope",)


def test_items_over_the_limit_are_left_at_rest():
    play = (
        position(items="rope boots crowbar machete machete antenna").pass_the_day().answer("machete", "rope")
    )
    assert (play.state.discards, play.question) == (("machete", "rope"), q.TRAVEL)


@pytest.mark.parametrize(("stars", "ends"), [(1, HERE), (2, EAST)])
def test_a_ridge_must_be_climbed(stars, ends):
    play = position(terrain={EAST: "ridge"}).answer(EAST).commit(stars)
    assert (play.state.at, play.question) == (ends, q.ACTION)


def test_dunes_test_water_and_a_chasm_cannot_be_entered():
    play = position(terrain={EAST: "dunes", WEST: "chasm"})
    assert "no way across this chasm" in play.refusal(WEST)
    assert play.answer(EAST).events("tested", "die") == ["water"]


def test_fleeing_ignores_a_climb_but_not_a_chasm():
    play = encounter(terrain={EAST: "ridge", WEST: "chasm"}).answer(q.RUN).commit(3)
    assert WEST not in play.options
    assert play.answer(EAST).state.at == EAST


def test_the_gate_opens_to_enough_signals_and_the_haven_wins():
    play = position(at="A9", masts="A9")
    assert "1 more mast" in play.refusal(HAVEN)
    assert play.answer(q.STAY, q.SIGNAL).commit(3).refusal(HAVEN)
    play.answer(q.STAY, q.SIGNAL).commit(4).answer(HAVEN)
    assert play.match.outcome == ((0,), "haven")


@pytest.mark.parametrize(
    ("status", "token", "then"), [("active", "I9", EAST), ("inactive", "I9", "I9"), ("active", "A3", "A3")]
)
def test_a_signal_lures_only_active_raiders_from_another_region(status, token, then):
    play = position(masts=HERE, status=status, token=token).answer(q.STAY, q.SIGNAL).commit(0)
    after_signal = [moment.state.band.at for moment in play.match.moments() if moment.event.kind == "tested"]
    assert after_signal[0] == then


def test_the_storm_ends_the_last_day():
    play = position(day=4, last_day=5).pass_the_day()
    assert play.match.outcome is None
    assert play.pass_the_day().match.outcome == ((), "storm")


def test_dying_at_night_ends_the_journey_before_the_raiders_move():
    play = position(hp=1, food=0, status="hunting", token=EAST).answer("D3", "C3")
    assert (play.match.outcome, play.band.at) == (((), "died"), EAST)


def test_the_score_counts_deeds_always_and_the_rest_only_at_the_haven():
    play = position(at="A9", raiders={"pale": 0}, exterminator=True, signalled=("C3",), day=3, last_day=5)
    assert sum(play.view.score.values()) == 5 + 3 + 30
    assert sum(play.answer(HAVEN).view.score.values()) == 38 + 30 + 2 * 2 + 30 + 6 * 3


@pytest.mark.parametrize("seed", range(5))
def test_the_short_game_starts_at_the_encounter_near_an_open_haven(seed):
    match = Match(rules_for(start="encounter"), 1, seed)
    state = match.state
    assert (match.decision.question, state.band.at, state.masts_needed) == (q.ENCOUNTER, state.at, 0)
    walk = SHIPPED.ambush.distance + SHIPPED.plights[state.plight].distance
    assert 1 < GRID.distances(state.at)[state.land.haven] <= walk


def test_a_supply_may_be_used_to_get_under_the_limit():
    play = (
        position(items="rope boots crowbar antenna tinned_meat").pass_the_day().answer((q.USE, "tinned_meat"))
    )
    assert (play.state.dice["food"], play.question) == (12, q.TRAVEL)
