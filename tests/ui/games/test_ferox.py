"""Ferox's warnings, optional items and mid-card exposures, played with the mouse."""

import pytest

from tabletop.storage import new_game
from tests.rules.ferox.fixture import SETUP, SHIPPED, changed
from tests.rules.ferox.positions import HOT_SEAT, SURE_DICE, crew_turn, natives_turn

CREW, NATIVES = 0, 1


def test_a_wasted_card_is_played_only_after_a_warning(sit):
    driver = sit(crew_turn("local_cuisine"))
    driver.drag("hand:local_cuisine", "table")
    assert "needs a wounded, exposed crew member" in driver.screen.help
    driver.push("Go back")
    assert not driver.state.turn.played
    driver.drag("hand:local_cuisine", "table")
    driver.push("Do it anyway")
    assert [card.face for card in driver.state.sides[CREW].discard] == ["local_cuisine"]


def test_war_paint_can_be_declined(sit):
    content = changed(SURE_DICE, red={"die": ("flee",)})
    driver = sit(natives_turn("engage", HOT_SEAT, content, items="war_paint"), open_hands=True)
    driver.drag("hand:engage", "tribe:red")
    assert driver.screen.text == "Use War Paint to ignore 2 flees?"
    driver.push("Not this time")
    assert driver.state.warriors["red"] == 1


def test_a_member_can_be_dragged_out_while_the_dead_are_being_chosen(sit):
    driver = sit(crew_turn("fight"))
    driver.drag("hand:fight", "crew:pilot")
    driver.drag("crew:drug_runner", "front")
    assert "choose 2 warriors to die" in driver.screen.text
    driver.click("warriors:red")
    driver.click("warriors:red")
    assert (driver.state.rage, driver.state.dead[1]) == ([4, 7], ("red", "red"))


def test_play_stops_by_itself_when_the_guide_could_save_an_attacker(sit):
    content = changed(SURE_DICE, {"crew_die": ("injury",)})
    driver = sit(crew_turn("fight", content=content, exposed="pilot journalist", hp={"pilot": 2}))
    driver.drag("hand:fight", "crew:pilot")
    assert driver.screen.help == "This roll is about to kill Pilot. Guide could still help."
    driver.drag("crew:guide", "front")
    driver.click("crew:pilot")
    assert (driver.state.hp["pilot"], "End turn" in driver.button_labels()) == (1, True)


def test_an_item_can_be_used_between_a_battle_plans_cards(sit):
    driver = sit(natives_turn("battle_plan totem", items="jumtxe_machinist", natives_deck="snare"))
    driver.drag("hand:battle_plan", "table")
    driver.click("item:jumtxe_machinist")
    driver.drag("hand:snare", "table")
    assert driver.named("item:snare")


def test_choosing_none_takes_a_warning(sit):
    driver = sit(natives_turn("scouts_return", HOT_SEAT), open_hands=True)
    before = dict(driver.state.warriors)
    driver.drag("hand:scouts_return", "table")
    driver.push("None")
    assert "wasted" in driver.screen.help
    driver.push("None")
    assert driver.state.warriors == before
    assert [card.face for card in driver.state.sides[NATIVES].discard] == ["scouts_return"]


@pytest.mark.parametrize("wounded", [{"guide": 1, "pilot": 1}, {"pilot": 1}])
def test_an_action_dropped_on_its_target_keeps_its_aim(sit, wounded):
    driver = sit(crew_turn("dress_the_wound", hp=wounded))
    driver.drag("hand:dress_the_wound", "crew:journalist")
    assert not driver.state.turn.played
    driver.drag("hand:dress_the_wound", "crew:pilot")
    assert driver.state.hp["pilot"] == 2


def test_a_card_dragged_off_the_deck_turns_up_where_it_is_let_go(sit, window):
    window.settings.animation = "normal"
    driver = sit(crew_turn("", crew_deck="fight"))
    driver.stage.finish()
    driver.release(driver.lift("draw pile:0", "shelf"))
    driver.stage.coming.finish()
    [card] = [item for item in driver.stage.table.items.values() if "hand:fight" in item.piece.tags]
    assert card.pose.x > card.piece.center[0]


def at_the_muster(sit):
    game = new_game(SETUP, ["normal", "human"], 1)
    for member in "camera_man", "script_girl":
        game.match.answer(member)
    return sit(game)


def test_three_clicks_muster_every_die_and_the_largest_tribe(sit):
    driver, tribes = at_the_muster(sit), SHIPPED.tribes
    wanted = {name: tribe.dice for name, tribe in tribes.items()} | {"blue": tribes["blue"].warriors}
    driver.push("One per die")
    driver.push("All Kaypálo")
    driver.push(f"Start with {sum(wanted.values())}")
    [mustered] = [line.text for line in driver.screen.log.lines if "warriors exposed" in line.title]
    assert all(f"{count}\N{NO-BREAK SPACE}{tribes[name].name}" in mustered for name, count in wanted.items())


def test_one_per_die_counts_those_who_are_out_already(sit):
    driver = at_the_muster(sit)
    for tribe in "red", "yellow", "yellow":
        driver.click(f"tribe:{tribe}")
    driver.push("One per die")
    assert driver.button_labels() == ["Take back", "All Kaypálo", "All", "Start with 9"]


def test_a_long_line_shows_seven_warriors_and_one_click_puts_one_back(sit):
    driver = at_the_muster(sit)
    driver.push("All Kaypálo")
    assert len([name for name in driver.glowing() if name.startswith("warrior:blue")]) == 7
    driver.click("warriors:blue")
    assert f"Start with {SHIPPED.tribes['blue'].warriors - 1}" in driver.button_labels()


def test_a_long_line_offers_a_victim_however_many_are_marked(sit):
    content = changed(SURE_DICE, tainted_meat={"amount": 9})
    warriors = {"blue": 12, "red": 3}
    driver = sit(crew_turn("tainted_meat", content=content, warriors=warriors, survivors="guide pilot"))
    driver.drag("hand:tainted_meat", "crew:pilot")
    for _ in range(9):
        driver.click("warriors:blue")
    assert driver.state.dead[1] == ("blue",) * 9


def test_a_tribe_with_nobody_left_says_so(sit):
    driver = sit(crew_turn("fight", reserves={"blue": 1}))
    lines = [driver.named(f"line:{tribe}")[0].picture.shapes[-1].text for tribe in ("yellow", "blue")]
    assert lines == ["All dead", "None exposed"]


def test_a_hit_on_somebody_who_will_die_anyway_is_not_called_a_kill(sit):
    driver = sit(natives_turn("engage", hp={"guide": 1}))

    def hint():
        return driver.controls.click(driver.named("crew:guide")[0]).hint

    driver.drag("hand:engage", "tribe:green")
    assert hint() == "Dies"
    driver.click("crew:guide")
    assert hint() == "Already dying"
