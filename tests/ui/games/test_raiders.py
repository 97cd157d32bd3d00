"""Raiders' own gestures: travel, stakes, paying with Items, and dice dropped on a raider."""

from itertools import combinations
from random import Random

import attrs
import pytest
from PySide6.QtCore import Qt
from tabletop.games.raiders import questions as q

from tabletop.catalog import find_game, prepare
from tabletop.pieces.shapes import Pill, Text
from tabletop.render.text import overflows
from tabletop.storage import SavedGame, new_game, read_save, unfinished_games
from tabletop.ui.common.portraits import portrait_of
from tabletop.ui.record.panel import shapes_of
from tests.marks import long
from tests.rules.raiders.harness import EAST, HERE, SETUP, WEST, combat, encounter, position
from tests.rules.raiders.test_event_table import LOOK as EVENT_LOOK
from tests.rules.raiders.test_event_table import at_the_ford
from tests.ui.driver import answer, command
from tests.ui.whole_games import play_to_the_end


def game(play, look=SETUP.look):
    return SavedGame(
        attrs.evolve(SETUP, rules=play.rules, look=look, options=play.rules.options), play.match, ("human",)
    )


def words(layer, name):
    return [shape.text for shape in layer.items[name].piece.picture.shapes if isinstance(shape, Text)]


def pending(driver):
    return driver.play.preview.end.state


def test_the_figure_is_dragged_one_hex_and_a_bad_drop_says_why(sit):
    driver = sit(game(position(terrain={WEST: "chasm", EAST: "ruins"})))
    for cell, reason in (WEST, "no way across"), ("E6", "one hex at a time"):
        driver.drag("figure", f"hex:{cell}")
        assert reason in driver.refusal.refusal.text
    point = driver.lift("figure", f"hex:{EAST}")
    assert "Scavenge with 3 stars to find 1 Item." in words(driver.stage.hints, "step forecast")
    driver.release(point)
    assert driver.state.at == EAST


def test_the_raiders_next_step_shows_for_where_you_are_and_where_you_point(sit):
    driver = sit(game(position(status="active", token="E5")))
    assert driver.named("raiders' step")
    driver.lift("figure", f"hex:{EAST}")
    assert "then" in driver.stage.hints.items
    assert any("can reach it tonight" in text for text in words(driver.stage.hints, "step forecast"))


def test_the_odds_follow_the_stake_until_the_roll(sit):
    driver = sit(game(encounter()))
    driver.click("tile:run")
    assert "25%" in words(driver.stage.table, "forecast")
    driver.drag("die:luck", "dice tray")
    assert "62%" in words(driver.stage.table, "forecast")
    driver.click("die:gear")
    assert "cannot be staked" in driver.refusal.refusal.text
    driver.click("die:luck")
    assert "25%" in words(driver.stage.table, "forecast")
    driver.key(Qt.Key.Key_Escape)
    assert driver.named("tile:pay")


def test_items_are_dragged_onto_the_raiders_to_pay_and_can_be_taken_back(sit):
    driver = sit(game(encounter(items="rope boots")))
    driver.drag("item:rope", "raider:fever")
    driver.drag("item:boots", "raider:pale")
    driver.click("offered:rope")
    assert driver.screen.text == "Pay 1 Item and 5 rolls?"
    driver.push("Pay")
    driver.push("Largest dice for the rest")
    assert (driver.state.band.tribute, driver.state.band.status) == (("boots",), "inactive")
    assert "Good Boots" in driver.named("status")[0].detail.notes[-1].text


def test_the_arrival_makes_way_for_the_map_and_can_be_answered_from_there(sit):
    driver = sit(game(encounter()))
    assert driver.named("scene") and not driver.named("figure")
    driver.push("Look at the map")
    assert driver.named("figure") and not driver.named("scene")
    driver.push("Back to the raiders")
    assert driver.named("scene")
    driver.push("Look at the map")
    driver.click("tile:fight")
    assert pending(driver).encounter == "combat"


def test_an_event_is_answered_on_its_scene_and_a_barred_way_says_why(sit):
    driver = sit(game(at_the_ford(items=""), EVENT_LOOK))
    driver.click("way:ferry")
    assert driver.refusal.refusal.text == "You need 1 Item to give."
    driver.push("Look at the map")
    assert driver.named("figure")
    driver.push("Back to the event")
    driver.click("way:swim")
    driver.key(Qt.Key.Key_Escape)
    driver.click("way:swim")
    driver.push("Stake all")
    driver.push("Roll")
    driver.drag("figure", f"hex:{EAST}")
    driver.push("Stop here")
    assert (driver.state.at, driver.play.question.question) == (EAST, q.ACTION)


def test_an_event_is_answered_by_keyboard(sit):
    driver = sit(game(at_the_ford(items="rope boots"), EVENT_LOOK))
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return) * 2:
        driver.key(key)
    assert (driver.state.last_event.way, driver.state.items) == ("ferry", ("boots",))


def test_dice_dropped_on_a_raider_are_staked_against_it_and_the_target_can_change(sit):
    driver = sit(game(combat()))
    driver.drag("die:gear", "raider:fever")
    assert "while Tarmac lives" in driver.refusal.refusal.text
    driver.drag("die:gear", "raider:tarmac")
    driver.drag("die:luck", "raider:marrow")
    assert (pending(driver).commit.target, pending(driver).commit.staked) == ("marrow", ("gear", "luck"))
    driver.push("Attack")
    assert driver.state.band.hp["marrow"] == 6
    driver.push("Defend against all")
    driver.push("Same again")
    assert (pending(driver).commit.target, pending(driver).commit.staked) == ("marrow", ("gear", "luck"))


def test_a_supply_is_used_by_a_double_click(sit):
    driver = sit(game(position(items="tinned_meat")))
    driver.double_click("item:tinned_meat")
    assert (driver.state.dice["food"], driver.state.at) == (12, HERE)


def at_action(**arrangement):
    return game(position(phase="action", **arrangement))


def test_pressing_on_has_a_tile_that_points_to_the_map(sit):
    driver = sit(at_action())
    assert "Choose a lit hex to walk on. Water and Food may shrink." in words(
        driver.stage.table, "tile:press on"
    )
    assert "You are unhurt. Just end the day." in words(driver.stage.table, "tile:recover")
    driver.click("tile:press on")
    assert "choose a lit hex" in driver.refusal.refusal.text


@pytest.mark.parametrize(
    ("arrangement", "tag", "warning"),
    [
        ({"phase": "action", "food": 0}, "", "costs 5 HP"),
        ({"phase": "action", "terrain": {EAST: "dunes"}, "water": 0}, "Lose 10 HP", "costs 10 HP"),
        ({"phase": "action", "food": 0, "hp": 5}, "Fatal", "would not live"),
        ({"phase": "action", "bleeding": True, "hp": 1}, "Fatal", "would not live"),
        ({"terrain": {EAST: "dunes"}, "water": 0}, "Lose 5 HP", "costs 5 HP"),
        ({"terrain": {EAST: "dunes"}, "water": 0, "hp": 3}, "Fatal", "would not live"),
        ({"water": 0, "hp": 3}, "", "nothing in the way"),
    ],
)
def test_a_step_that_costs_hp_says_so_beforehand(sit, arrangement, tag, warning):
    driver = sit(game(position(**arrangement)))
    assert {move.hint for move in driver.prompt.moves if move.key == EAST} == {tag}
    driver.lift("figure", f"hex:{EAST}")
    assert any(warning in text for text in words(driver.stage.hints, "step forecast"))


def test_travel_shows_the_map_key_and_says_how_to_use_the_hex_underfoot(sit):
    driver = sit(game(position(masts=HERE)))
    assert {"Spring", "Find Water", "No way in"} <= set(words(driver.stage.table, "map key"))
    assert "stay here" in driver.prompt.help
    driver.push("Stay here")
    driver.click("tile:recover")
    assert "Last night's rolls: Food 3, Water 3." in words(driver.stage.table, "dice tray")


def test_active_raiders_who_stay_put_say_why(sit):
    driver = sit(game(position(status="active", token="E9")))
    assert any("unless you are in their Region" in text for text in words(driver.stage.table, "forecast"))


def test_items_do_not_cover_each_other_while_one_is_to_be_left(sit):
    driver = sit(at_action(items="rope boots machete crowbar crossbow firebomb"))
    driver.click("tile:recover")
    cards = [item.piece for name, item in driver.stage.table.items.items() if name.startswith("held:")]
    assert len(cards) == 6
    for one, other in combinations(cards, 2):
        assert abs(one.x - other.x) >= one.picture.w or abs(one.y - other.y) >= one.picture.h
    driver.click("item:firebomb")
    assert "firebomb" not in pending(driver).items


@pytest.mark.parametrize("ground", ["ridge", "dunes"])
def test_fleeing_is_not_forecast_as_hard_going(sit, ground):
    driver = sit(game(encounter(terrain={EAST: ground}, water=0).answer(q.RUN).commit(3)))
    driver.lift("figure", f"hex:{EAST}")
    assert words(driver.stage.hints, "step forecast")[1:] == ["Fleeing here needs no climb and rolls no die."]


def test_paying_shows_each_dies_risk(sit):
    driver = sit(game(encounter(water=4)))
    driver.click("tile:pay")
    assert {"Water d4", "50%"} <= set(words(driver.stage.table, "forecast"))


def test_the_target_shows_the_damage_to_come_and_a_striker_is_marked(sit):
    def pills(name):
        return [
            shape.text
            for shape in driver.stage.table.items[name].piece.picture.shapes
            if isinstance(shape, Pill)
        ]

    driver = sit(game(combat(items="firebomb").rolls(grit=7)))
    driver.click("raider:marrow")
    driver.push("Attack")
    assert "8 HP, losing 3" in pills("raider:marrow")
    driver.push("Keep the roll")
    assert "5 of 8 HP" in pills("raider:marrow")
    assert "Striking" in pills("raider:fever")


def _gesture_for(driver, key):
    moves = driver.prompt.moves
    return next(move.gesture for move in moves if move.key == key and not (move.more or move.takes_back))


@pytest.mark.long
def test_a_whole_journey_is_won_by_mouse(sit):
    driver = sit("raiders", players=("human",), seed=2, options={"difficulty": "easy"})
    rules = driver.game.setup.rules
    while not driver.game.match.outcome:
        key = rules.heuristic(rules.view(pending(driver), 0), driver.play.question, Random(0))
        driver.do(_gesture_for(driver, key))
    assert driver.page.result.verdict.text() == "You win"
    assert q.ENCOUNTER.name in {entry.name for each in driver.game.match.segments for entry in each.tape}
    assert any(label.text().startswith("Score") for label in driver.page.result.figures)


@pytest.mark.parametrize("seed", [long(0), 1, long(2)])
def test_any_gestures_reach_an_end(sit, seed):
    driver = sit("raiders", players=("human",), seed=seed, options={"start": "encounter"})
    play_to_the_end(driver, seed, lambda _: None)
    won = driver.state.ending == "haven"
    assert driver.page.result.verdict.text() == ("You win" if won else "You lose")


def test_the_result_is_as_large_the_second_time(sit, qtbot):
    driver, sizes = sit(game(position(hp=1, food=0, signalled=("A1",), raiders={"pale": 0})), casual=True), []
    driver.drag("figure", f"hex:{EAST}")
    for _ in range(2):
        driver.click("tile:recover")
        assert driver.page.result.isVisible()
        qtbot.wait(1)
        sizes.append(driver.page.result.size())
        driver.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        qtbot.wait(1)
    assert sizes[0] == sizes[1]


@pytest.mark.long
def test_the_record_at_the_end_shows_every_option_of_the_game(sit, window):
    options = {"traveller": "veteran", "map": "today", "start": "encounter"}
    driver = sit("raiders", players=("human",), seed=10**9, options=options)
    command(driver.page, "Concede…")
    answer(window, "Concede")
    standing = driver.page.result.record.standing
    assert all(each in standing.conditions for each in ("Hard road", "Veteran", "of the day", "encounter"))
    assert not overflows(shapes_of(standing, "#ffffff"))


@pytest.mark.long
def test_the_prompt_and_the_continue_card_name_the_traveller_who_is_played(sit):
    folder = find_game("raiders")
    setup = prepare(folder, options={"traveller": "scout"})
    assert [(seat.id, seat.name, seat.called) for seat in setup.folder.seats] == [
        ("traveller", "Scout", "the Scout")
    ]
    driver = sit(new_game(setup, ("human",), 1))
    assert driver.screen.who == "Scout"
    driver.click(f"hex:{driver.game.match.decision.options[0]}")
    driver.key(Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    [slot] = unfinished_games()
    assert portrait_of(slot, [folder]).players == "You play Scout"
    assert read_save(slot.path).seating.label(0) == "Scout"


def test_an_event_with_one_affordable_way_waits_to_be_read(sit):
    driver = sit(game(position(phase="action", event="pilgrims", water=0)))
    assert driver.state.event == "pilgrims"
    driver.click("way:bless")
    assert driver.state.last_event.way == "bless"
