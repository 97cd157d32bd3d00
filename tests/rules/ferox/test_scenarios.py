"""The eight stand-in scenarios. Each test is named after its design."""

from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from .fixture import PINNED, changed
from .harness import crew_turn, natives_turn, new_game

PLACES = PINNED.encounters


def arriving_at(scenario, **arrangement):
    """Leave the first encounter for the scenario, and draft."""
    game = natives_turn("engage", encounter=1, following=scenario, warriors={"red": 1}, **arrangement)
    return game.play("engage", roll="flee").draft()


def costs(scenario):
    view = crew_turn(scenario=scenario).view(CREW)
    return [view.cost(PINNED.cards[face]) for face in ("fight", "onslaught", "jimmy_rig", "blowguns")]


def test_monsoon_makes_both_sides_attacks_dearer():
    extra = PLACES["monsoon"].attack_cost
    assert extra > 0
    assert costs("monsoon") == [3 + extra, 5 + extra, 3, 6]


def test_blood_moon_makes_both_sides_attacks_cheaper():
    saving = -PLACES["blood_moon"].attack_cost
    assert saving > 0
    assert costs("blood_moon") == [3 - saving, 5 - saving, 3, 6]


def test_thick_fog_opens_no_response_window():
    for scenario, question in (None, q.RESPOND), ("thick_fog", q.REST_OF_TURN):
        games = (
            natives_turn("totem", crew="steal", scenario=scenario).play("totem"),
            crew_turn("jimmy_rig", natives="strike_fear", scenario=scenario).play("jimmy_rig"),
        )
        assert [(game.question, game.windows) for game in games] == [(question, [])] * 2


def test_old_mission_heals_the_living():
    game = arriving_at("old_mission", hp={"guide": 1, "journalist": 0})
    assert game.state.hp["guide"] == 1 + PLACES["old_mission"].healing > 1
    assert (game.state.hp["journalist"], game.state.hp["pilot"]) == (0, 4)


def test_sacred_ground_ignores_rolled_flees():
    game = natives_turn("engage", scenario="sacred_ground").play("engage", "red", roll="flee flee")
    assert game.warriors["red"] == 3


def test_open_beach_exposes_the_whole_crew_with_no_abilities():
    game = arriving_at("open_beach", hp={"pilot": 0})
    assert (game.exposed, game.question) == (set(PINNED.crew) - {"pilot"}, q.MUSTER)
    assert game.events("ability") == []


def test_narrow_gorge_caps_every_attackers_dice():
    most = PLACES["narrow_gorge"].most_dice
    assert most < 3
    game = crew_turn("fight", scenario="narrow_gorge", gear={"guide": "machete"})
    assert len(game.play("fight", "guide", roll="miss " * most).state.dice) == most
    game = natives_turn("engage", scenario="narrow_gorge", items="rain_of_arrows")
    assert len(game.play("engage", "green", roll="miss " * most).state.dice) == most


def test_supply_drop_deals_both_sides_extra_cards():
    game = arriving_at("supply_drop")
    for seat in (CREW, NATIVES):
        assert len(game.state.sides[seat].hand) == 2 + PLACES["supply_drop"].extra_cards > 2


def test_a_scenario_lasts_for_its_own_encounter_only():
    game = new_game(changed(PINNED, {"middle_encounters": 1}), scenarios="monsoon")
    prices = []
    for _ in range(3):
        prices.append(game.draft().view(CREW).cost(PINNED.cards["fight"]))
        game.answer("guide", "pilot", q.DONE)
    assert prices == [3, 3 + PLACES["monsoon"].attack_cost, 3]
