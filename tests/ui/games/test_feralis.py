"""Feralis's own gestures: incubating, Catalysts, attack arrows, the stack and priority."""

from itertools import combinations

import attrs
import pytest
from PySide6.QtCore import Qt
from tabletop.games.feralis.state import Charge, Creature, Egg, Side, State

from tabletop.api import Card
from tabletop.catalog import GameFolder, find_game, prepare_with
from tabletop.controller.speech import piece_name
from tabletop.engine.chance import KeyedChance
from tabletop.engine.match import Match
from tabletop.engine.segment import Checkpoint, run_segment
from tabletop.paths import RULES_DIR
from tabletop.storage import SavedGame
from tabletop.ui.scene.layer import bounds
from tests.caching import Kept

HOT_SEAT = ("human", "human")
VARIANT = """
game: feralis
creatures:
  brute:
    name: Brute
    breed: valkun
    call: {time: 3, attack: 5, speed: 3, constitution: 4}
    awakening: {time: 5, attack: 6, speed: 3, constitution: 6}
  wall:
    name: Wall
    breed: marall
    call: {time: 2, attack: 3, speed: 1, constitution: 4, body: shadow}
    awakening: {time: 4, attack: 3, speed: 1, constitution: 8}
  rouser:
    name: Rouser
    breed: valkun
    call:
      time: 1
      attack: 1
      speed: 1
      constitution: 1
      abilities: [{when: revealed, effects: [{do: fierce}]}]
    awakening: {time: 2, attack: 1, speed: 1, constitution: 1}
  oddity:
    name: Oddity
    breed: skreel
    call:
      time: 1
      attack: 1
      speed: 1
      constitution: 1
      abilities: [{when: revealed, manual: true, text: Do something <b>odd</b>.}]
    awakening: {time: 2, attack: 1, speed: 1, constitution: 1}
aesyr:
  plain:
    name: Plain
    catalysts: [1]
    symbols: [wrath]
    budget: 6
    ability: {when: passive, effects: [{do: speed, target: all_allies, breed: gilmora}]}
skills:
  bolt: {name: Bolt, type: wrath, time: 3, ability: {effects: [{do: damage, amount: 1}]}}
  blast: {name: Blast, type: wrath, time: 3, ability: {effects: [{do: damage, amount: 4}]}}
  ward: {name: Ward, type: wrath, time: 3, ability: {effects: [{do: counter, target: skill}]}}
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    folder = tmp_path_factory.mktemp("variant")
    (folder / "variant.yaml").write_text(VARIANT, encoding="utf-8")
    return Kept(GameFolder.open(RULES_DIR / "feralis").load(folder))


@pytest.fixture
def duel(sit, content):
    """Sit down at Player 1's Main Phase, with each side as given."""
    setup = prepare_with(find_game("feralis"), content.copy(), {})

    def duel(first, second, players=("human", "normal"), **manners):
        plain = Side(aesyr="plain", life=20, deck=["wall"] * 9, tokens=3)
        sides = [attrs.evolve(plain.copy(), **side) for side in (first, second)]
        start = Checkpoint(State(sides, phase="main", turn=5, handles=100, fierce_on_allies=True))
        match = Match(setup.rules, 2, 0, [run_segment(setup.rules, KeyedChance(0), start)])
        driver = sit(SavedGame(setup, match, players), **manners)
        if driver.page.curtain.isVisible():
            driver.lift_curtain()
        return driver

    return duel


def brute(handle=1, **changes):
    return Creature(handle, "brute", False, "valkun", **changes)


def wall(handle=2, **changes):
    return Creature(handle, "wall", False, "marall", **changes)


def egg(handle, face, counter):
    return Egg(Card(handle, face), False, counter, counter)


@pytest.mark.long
def test_a_card_is_dragged_to_the_incubator_and_its_face_chosen(duel):
    driver = duel({"hand": [Card(1, "brute"), Card(2, "wall")], "field": [brute(3)]}, {})
    driver.drag("hand:brute", "incubator:0")
    driver.click("tray:awakening")
    [placed] = driver.state.sides[0].incubator
    assert (placed.card.face, placed.awakened, placed.counter) == ("brute", True, 5)
    driver.drag("hand:wall", "incubator:0")
    assert "only one card" in driver.refusal.refusal.text


@pytest.mark.parametrize(("opponent", "waits"), [("normal", False), ("human", True)])
def test_a_turn_with_nothing_left_to_do_ends_itself_unless_that_tells_a_person(duel, opponent, waits):
    driver = duel({"hand": [Card(1, "brute")]}, {}, players=("human", opponent))
    driver.drag("hand:brute", "incubator:0")
    driver.click("tray:awakening")
    while driver.game.match.decision.question.window:
        if driver.page.curtain.isVisible():
            driver.lift_curtain()
        driver.do(driver.controls.actions[-1].gesture)
    assert (driver.state.turn == 5) == waits


def test_a_catalyst_is_dragged_onto_a_counter(duel):
    driver = duel(
        {"catalysts": (1, 2), "incubator": [egg(1, "brute", 4)], "skills": [Charge(2, "bolt", 3)]}, {}
    )
    driver.drag("catalyst:0:2", "thing:1")
    assert driver.state.sides[0].incubator[0].counter == 2
    driver.drag("catalyst:0:1", "thing:1")
    assert "had a Catalyst this turn" in driver.refusal.refusal.text


def test_the_attack_arrow_shows_the_damage_both_ways_before_the_drop(duel):
    driver = duel({"field": [brute()]}, {"field": [wall()]})
    point = driver.lift("thing:1", "thing:2")
    assert driver.stage.aim.isVisible()
    forecast = driver.view.handling.tips.forecast
    assert forecast.title == "It deals 2 damage and takes 3"
    assert "Brute strikes first" in forecast.notes[0].text
    assert "tip" in driver.stage.tips.items
    assert driver.state.sides[1].field[0].damage == 0
    driver.release(point)
    assert not driver.stage.aim.isVisible()
    assert [side.field[0].damage for side in driver.state.sides] == [3, 2]


@pytest.mark.long
@pytest.mark.parametrize("count", [1, 5, 7])
def test_the_forecast_and_the_stack_keep_clear_of_every_card(duel, count):
    ours = {"field": [brute(1 + n) for n in range(count)], "hand": [Card(30 + n, "wall") for n in range(4)]}
    driver = duel(ours, {"field": [wall(11 + n) for n in range(count)]})
    driver.lift("thing:1", "thing:11")
    cards = [piece for piece in driver.stage.table.pieces() if piece.aims or piece.loose]
    areas = [*map(bounds, cards), bounds(driver.stage.tips.items["tip"].piece)]
    assert len(cards) == 2 * count + 4
    assert not any(first.intersects(second) for first, second in combinations(areas, 2))
    assert not any(bounds(card).intersects(bounds(*driver.named("stack"))) for card in cards)


def test_a_dropped_card_lies_in_the_incubator_while_its_side_is_chosen(duel):
    driver = duel({"hand": [Card(1, "brute"), Card(2, "wall")]}, {})
    [card], [incubator] = driver.named("hand:brute"), driver.named("incubator:0")
    driver.drag("hand:brute", "incubator:0")
    assert bounds(incubator).contains(bounds(*driver.named(card.id)))
    driver.key(Qt.Key.Key_Escape)
    assert driver.named("hand:brute") == [card]


def test_an_attacker_is_shown_as_spent_and_says_so(duel):
    driver = duel({"field": [brute(), brute(2)]}, {})
    driver.drag("thing:1", "aesyr:1")
    [spent], [fresh] = driver.named("thing:1"), driver.named("thing:2")
    assert ("Attacked" in piece_name(spent), "Attacked" in piece_name(fresh)) == (True, False)
    assert spent.angle != fresh.angle


def test_an_attack_past_a_defender_is_refused(duel):
    driver = duel({"field": [brute()]}, {"field": [wall(defender=True)]})
    driver.drag("thing:1", "aesyr:1")
    assert "Defender is in the way" in driver.refusal.refusal.text
    assert driver.state.sides[1].life == 20


def test_a_quiet_turn_takes_no_clicks_from_a_player_with_nothing_charged(duel):
    waiting = {"catalysts": (1,), "skills": [Charge(5, "bolt", 2)], "incubator": [egg(6, "wall", 3)]}
    driver = duel(
        {"hand": [Card(1, "brute")], "incubator": [egg(2, "wall", 0)]}, waiting, HOT_SEAT, open_hands=True
    )
    driver.drag("hand:brute", "incubator:0")
    driver.click("tray:call")
    driver.drag("thing:2", "aesyr:1")
    assert (driver.state.active, driver.state.phase, len(driver.performed)) == (1, "main", 3)


def test_a_player_can_choose_to_stop_at_quiet_moments_too(duel):
    driver = duel(
        {"hand": [Card(1, "brute")]}, {"catalysts": (1,), "incubator": [egg(6, "wall", 3)]}, HOT_SEAT
    )
    driver.key(Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
    driver.drag("hand:brute", "incubator:0")
    driver.click("tray:call")
    assert (driver.screen.who, driver.screen.help) == ("Player 2", "A hidden card goes into the Incubator.")
    assert "Brute" not in repr(driver.stage.table.pieces())


def test_an_attack_can_be_ambushed_on_the_shared_view(duel):
    driver = duel({"field": [brute()]}, {"catalysts": (2,), "incubator": [egg(6, "wall", 2)]}, HOT_SEAT)
    driver.drag("thing:1", "aesyr:1")
    assert "Ambush" in driver.screen.text
    assert not driver.page.curtain.isVisible()
    driver.drag("catalyst:1:2", "thing:6")
    driver.push("Bring it in")
    driver.drag("token:1", "thing:6")
    defender = driver.state.sides[1].field[0]
    assert (driver.state.sides[1].life, defender.defender, defender.damage) == (20, True, 2)


def test_after_an_ambush_the_arrow_and_forecast_follow_the_defender(duel):
    ambusher = {"catalysts": (2,), "incubator": [egg(6, "wall", 2)], "skills": [Charge(7, "bolt", 0)]}
    driver = duel({"field": [brute()]}, ambusher, HOT_SEAT)
    driver.drag("thing:1", "aesyr:1")
    driver.drag("catalyst:1:2", "thing:6")
    for _ in range(2):
        driver.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert driver.screen.help == "Brute is ambushed by Wall."
    [entry] = driver.named(f"thing:{driver.state.stack[0].handle}")
    assert entry.detail.title == "It deals 2 damage and takes 3"


def test_an_ambushed_person_may_shoot_the_defender_and_hit_the_aesyr(duel):
    ambusher = {"life": 5, "catalysts": (2,), "incubator": [egg(6, "wall", 2)]}
    driver = duel({"field": [brute()], "skills": [Charge(7, "blast", 0)]}, ambusher)
    driver.drag("thing:1", "aesyr:1")
    assert (driver.screen.text, driver.screen.help) == ("An Ambush! Respond?", "Wall becomes a Defender.")
    driver.drag("thing:7", "thing:6")
    assert driver.game.match.outcome.winners == (0,)


def test_a_charged_skill_can_be_used_as_the_enemys_turn_ends(duel):
    driver = duel({"field": [brute()]}, {"skills": [Charge(5, "bolt", 0)]}, HOT_SEAT, open_hands=True)
    driver.push("End turn")
    driver.push("End turn")
    assert (driver.screen.who, driver.screen.help) == ("Player 2", "The Attack Phase is ending.")
    driver.drag("thing:5", "thing:1")
    assert (driver.state.sides[0].field[0].damage, driver.state.sides[1].skills[0].counter) == (1, 2)


def test_a_catalyst_that_readies_nothing_stops_only_a_player_who_asked_for_every_stop(duel):
    driver = duel(
        {"field": [brute(), brute(2), brute(3)]},
        {"catalysts": (1,), "incubator": [egg(6, "wall", 2)]},
        HOT_SEAT,
    )
    driver.drag("thing:2", "aesyr:1")
    assert driver.state.sides[1].life == 15
    driver.key(Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
    driver.drag("thing:1", "aesyr:1")
    assert driver.screen.text == "Respond?"
    driver.drag("catalyst:1:1", "thing:6")
    assert (driver.state.sides[1].life, driver.state.sides[1].incubator[0].counter) == (10, 1)


def test_fierce_frees_a_defender_of_your_own_with_a_click(duel):
    driver = duel({"field": [brute(defender=True)], "incubator": [egg(2, "rouser", 0)], "tokens": 0}, {})
    driver.click("thing:1")
    driver.drag("thing:1", "aesyr:1")
    assert (driver.state.sides[0].tokens, driver.state.sides[1].life) == (1, 15)


def test_giving_up_one_game_of_three_leads_to_sideboarding(sit):
    driver = sit("feralis", options={"match": "best_of_three"})
    driver.push("Keep this hand")
    while "Give up this game" not in driver.button_labels():
        driver.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    for _ in range(2):
        driver.push("Give up this game")
    assert driver.screen.table.tray.title.startswith("Game 1 is lost")
    leaving, joining = driver.state.sides[0].roster[0], driver.state.sides[0].sideboard[0]
    driver.click(f"tray:{leaving}")
    assert "this has 19" in driver.screen.help
    driver.click(f"hand:{joining}")
    driver.push("Play this deck")
    driver.push("I do")
    assert joining in driver.state.sides[0].roster
    assert (driver.state.results, driver.state.starter) == ((1,), 0)


def test_the_stack_shows_each_entry_with_its_target_and_a_skill_can_be_answered(duel):
    driver = duel(
        {"skills": [Charge(1, "bolt", 0)]}, {"field": [wall()], "skills": [Charge(3, "ward", 0)]}, HOT_SEAT
    )
    driver.drag("thing:1", "thing:2")
    [entry] = driver.named(f"thing:{driver.state.stack[0].handle}")
    assert "Deals 1 damage to a creature of Player 2's. Target: Wall." in repr(entry.picture)
    assert any(name.startswith("arrow:") for name in driver.stage.table.items)
    driver.drag("thing:3", entry.id)
    assert (driver.state.stack, driver.state.sides[1].field[0].damage) == ([], 0)


def test_a_manual_ability_stops_the_game_and_is_applied_by_hand(duel):
    driver = duel({"incubator": [egg(1, "oddity", 0)], "tokens": 0}, {"field": [wall()]})
    assert "Do something <b>odd</b>." in repr(driver.named("legend"))
    for choice in ("damage", "creature", "2"):
        driver.click(f"tray:{choice}")
    driver.click("thing:2")
    driver.push("Finished")
    assert driver.state.sides[1].field[0].damage == 2


def test_the_mulligan_is_adjustable_until_it_is_confirmed(sit):
    driver = sit("feralis")
    hand = driver.state.sides[0].hand
    for card in hand[:3]:
        driver.click(f"hand:{card.face}")
    driver.click(f"hand:{hand[3].face}")
    assert "at most 3" in driver.refusal.refusal.text
    driver.click(f"aside:{hand[0].face}")
    driver.push("Replace 2")
    counts = [
        moment.event.data["count"]
        for moment in driver.game.match.moments()
        if moment.event[:2] == ("mulligan", 0)
    ]
    assert counts == [2]
