"""Dragging, clicking and keys, against the computer."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication

from tabletop.ui.scene.furniture import TRAY_PANEL
from tabletop.ui.scene.motion import Pose
from tests.rules.ferox.positions import crew_turn, natives_turn
from tests.ui.driver import answer, command, in_the_air, wheel

Key = Qt.Key
CREW, NATIVES = 0, 1


def at_rest(driver):
    driver.stage.finish()
    items = driver.stage.table.items.values()
    return all(item.pose == Pose.of(item.piece) for item in items) and not in_the_air(driver)


def test_playable_cards_glow_and_picking_one_up_lights_its_targets(sit):
    driver = sit(crew_turn("hatchet dodge", gear={"pilot": "machete"}))
    [hatchet], [dodge] = driver.named("hand:hatchet"), driver.named("hand:dodge")
    assert hatchet.id in driver.glowing()
    assert dodge.id not in driver.glowing()
    assert driver.stage.table.items[dodge.id].grey

    driver.lift("hand:hatchet", "crew:pilot")
    assert driver.glowing() == {"table", "crew:guide", "crew:pilot"}
    assert driver.stage.hints.items["hint:crew:pilot"].piece.picture.shapes[0].text == "Replaces Machete"


def test_one_drop_plays_a_card_and_names_its_target(sit):
    driver = sit(crew_turn("hatchet"))
    driver.drag("hand:hatchet", "crew:pilot")
    assert driver.state.gear["pilot"].face == "hatchet"
    assert driver.state.rage == [3, 8]


def test_an_unaffordable_card_slides_back_and_gives_the_numbers(sit):
    driver = sit(natives_turn("blowguns javelin", rage=(4, 7)))
    driver.drag("hand:blowguns", "table")
    assert driver.refusal.refusal.text == "Blowguns costs 6 rage; you have 4."
    assert driver.state.rage == [7, 4]
    assert at_rest(driver)


def test_a_drop_on_the_wrong_target_says_why_and_plays_nothing(sit):
    driver = sit(crew_turn("fight"))
    driver.drag("hand:fight", "crew:journalist")
    assert "Journalist is in cover" in driver.refusal.refusal.text
    assert not driver.state.turn.played


def test_escape_takes_back_a_half_made_play_with_its_whole_cost(sit):
    driver = sit(crew_turn("charge", exposed="guide pilot journalist"))
    before = driver.screen.table
    driver.drag("hand:charge", "crew:guide")
    driver.click("crew:pilot")
    assert driver.screen.table != before
    assert driver.state.rage == [5, 6]
    driver.key(Key.Key_Escape)
    assert driver.screen.table == before
    assert not driver.game.match.segments[-1].tape


def test_a_play_cannot_be_taken_back_once_it_has_shown_something(sit):
    driver = sit(crew_turn("improvise", crew_deck="dodge hatchet fight"))
    driver.drag("hand:improvise", "table")
    assert "Take back" not in driver.button_labels()
    driver.key(Key.Key_Escape)
    assert driver.state.turn.played
    driver.click("tray:hatchet")
    assert [card.face for card in driver.state.sides[CREW].hand] == ["hatchet"]


def test_click_then_click_is_a_drag(sit):
    driver = sit(crew_turn("hatchet"))
    driver.click("hand:hatchet")
    assert not driver.state.gear
    driver.click_at(driver.landing("hand:hatchet", "crew:guide"))
    assert list(driver.state.gear) == ["guide"]


def test_a_double_click_makes_the_obvious_move(sit):
    driver = sit(crew_turn("jimmy_rig"))
    driver.double_click("hand:jimmy_rig")
    assert len(driver.state.sides[CREW].hand) == 3


def test_a_double_click_does_not_also_pick_from_the_next_draft(sit):
    driver = sit(options={"decks": "drafted"})
    driver.double_click(
        next(piece.id for piece in driver.screen.table.pieces if piece.id.startswith("offer:"))
    )
    assert len(driver.state.sides[CREW].deck) == 1


def test_a_double_click_does_not_take_back_its_own_pick(sit):
    driver = sit()
    driver.double_click("crew:guide")
    assert "1 more crew member" in driver.screen.text


def test_a_turn_by_keyboard_alone(sit):
    driver = sit(crew_turn("hatchet"))
    driver.key(Key.Key_Tab)
    assert "hand:hatchet" in driver.view.focus.piece.tags
    assert "focus" in driver.stage.ring.items
    driver.key(Key.Key_Return)
    driver.key(Key.Key_Right)
    assert driver.view.focus.piece.id == "crew:pilot"
    driver.key(Key.Key_Return)
    assert list(driver.state.gear) == ["pilot"]
    driver.key(Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert driver.state.turn.number > 1


def test_warriors_are_counted_up_and_down_until_one_confirmation(sit):
    driver = sit(players=("normal", "human"))
    driver.push("All")
    assert "Start with 48" in driver.button_labels()
    driver.click("warriors:red")
    driver.drag("warriors:green", "tribe:green")
    driver.click("warriors:green")
    driver.drag("tribe:red", "film")
    assert not any(driver.state.warriors.values())
    driver.push("Start with 46")
    assert driver.state.reserves == {"red": 0, "yellow": 0, "blue": 0, "green": 2}


def test_exposing_no_warriors_is_warned_of_first(sit):
    driver = sit(players=("normal", "human"))
    driver.push("Start with 0")
    assert "clears this encounter" in driver.screen.help
    driver.push("Go back")
    assert driver.state.stage == 0
    driver.push("Start with 0")
    driver.push("Start with 0")
    assert driver.state.stage == 1


def test_hits_are_dragged_onto_crew_and_the_rest_can_follow(sit):
    driver = sit(natives_turn("engage"))
    driver.drag("hand:engage", "tribe:green")
    driver.drag("hit:green:", "crew:journalist")
    assert "in cover" in driver.refusal.refusal.text
    driver.drag("hit:green:", "crew:pilot")
    driver.push("The rest on Pilot")
    hurt = next(moment for moment in driver.game.match.moments() if moment.event.kind == "hurt")
    assert hurt.event.data == {"member": "pilot", "amount": 3}


@pytest.mark.parametrize("interruption", ["focus", "resize", "escape"])
def test_an_interrupted_drag_leaves_no_card_adrift(sit, window, interruption):
    driver = sit(crew_turn("hatchet"))
    over_target = driver.lift("hand:hatchet", "crew:guide")
    if interruption == "focus":
        QApplication.sendEvent(driver.view, QFocusEvent(QEvent.Type.FocusOut))
    elif interruption == "resize":
        window.resize(1300, 700)
        QApplication.processEvents()
    else:
        driver.key(Key.Key_Escape)
    driver.release(over_target)
    assert not driver.state.gear
    assert at_rest(driver)


def test_a_card_let_go_outside_the_window_goes_home(sit):
    driver = sit(crew_turn("hatchet"))
    driver.lift("hand:hatchet", "crew:guide")
    driver.move(QPoint(-200, 2000))
    driver.release(QPoint(-200, 2000))
    assert not driver.state.turn.played
    assert at_rest(driver)


def test_a_drop_lands_where_it_was_previewed_while_zoomed(sit):
    driver = sit(crew_turn("hatchet"))
    point = driver.grip("crew:guide")
    held = driver.stage.camera.to_table(QPointF(point))
    wheel(driver, point, 1)
    assert driver.stage.camera.zoom > 1
    assert (driver.stage.camera.to_table(QPointF(point)) - held).manhattanLength() < 2
    assert (driver.view.mapToScene(point) - held).manhattanLength() < 2
    driver.release(driver.lift("crew:script_girl", "front"))
    assert "script_girl" in driver.state.exposed
    driver.key(Key.Key_Home)
    assert driver.stage.camera.zoom == 1


def test_middle_drag_pans_and_the_prompt_stays_on_screen(sit):
    driver = sit(crew_turn("hatchet"))
    wheel(driver, QPoint(600, 200), 4)
    before = driver.stage.camera.centre
    driver.press(QPoint(600, 300), Qt.MouseButton.MiddleButton)
    driver.move(QPoint(500, 300))
    driver.release(QPoint(500, 300), Qt.MouseButton.MiddleButton)
    assert driver.stage.camera.centre.x() > before.x()
    driver.push("Draw a card")
    assert driver.state.turn.drew


def test_a_pile_opens_on_click_as_far_as_the_seat_may_see(sit):
    driver = sit(crew_turn("hatchet", natives="javelin", natives_discard="totem snare"))
    driver.click("discard pile:1")
    assert [piece.detail.title for piece in driver.stage.browsing.pieces] == ["Totem", "Snare"]
    driver.key(Key.Key_Escape)
    assert TRAY_PANEL not in driver.stage.table.items
    for secret in ("draw pile:1", "hand pile:1", "drafting pile:1", "drafting pile:0"):
        driver.click(secret)
        assert driver.stage.browsing is None


def test_a_pile_closing_under_a_drag_harms_nothing(sit):
    driver = sit(crew_turn("scavenge", crew_discard="dodge fight"))
    driver.drag("hand:scavenge", "table")
    end = driver.lift("tray:dodge", "shelf")
    driver.key(Key.Key_Escape)
    driver.key(Key.Key_Escape)
    driver.move(end + QPoint(5, 5))
    driver.release(end)
    assert [card.face for card in driver.state.sides[CREW].hand] == ["scavenge"]
    assert at_rest(driver)


@pytest.mark.long
@pytest.mark.long
def test_hovering_over_a_prompt_that_is_cut_short_shows_all_of_it(sit, qtbot):
    driver, help = sit(crew_turn("hatchet")), "A very long piece of advice. " * 12
    driver.stage.instruct(("Choose.", help))
    prompt = driver.stage.bar.items["prompt"].piece
    driver.view.handling.pointer = driver.stage.on_screen(prompt).center()
    driver.view.handling.hover()
    qtbot.waitUntil(lambda: "tip" in driver.stage.tips.items)
    assert help in [
        getattr(shape, "text", "") for shape in driver.stage.tips.items["tip"].piece.picture.shapes
    ]


def test_hovering_enlarges_a_card_with_its_cost_rulings_and_sources(sit, qtbot):
    driver = sit(crew_turn("hatchet", items="barrier"))
    driver.move(driver.grip("hand:hatchet"))
    qtbot.waitUntil(lambda: "tip" in driver.stage.tips.items)
    words = " ".join(
        getattr(shape, "text", "") for shape in driver.stage.tips.items["tip"].piece.picture.shapes
    )
    assert "3 rage now (Barrier +1)" in words
    assert "From the rulebook: effect, cost" in words
    assert "Stand-in, not the published game's: copies" in words


def test_a_press_during_the_computers_turn_is_not_swallowed(sit, window):
    window.settings.animation = "slow"
    driver = sit(crew_turn("hatchet"))
    driver.push("Draw a card")
    assert driver.page.playback.playing
    driver.click("hand:hatchet")
    assert not driver.page.playback.playing
    assert "already played or drawn" in driver.refusal.refusal.text


@pytest.mark.long
def test_the_computers_card_is_held_up_to_be_read(sit, window, qtbot):
    window.settings.animation = "fast"
    driver = sit(natives_turn("javelin", ("human", "normal"), hp={"guide": 1}))
    assert driver.screen.text == "Natives play Javelin"
    [held_up] = in_the_air(driver)
    assert held_up.piece.picture.h > 250
    qtbot.waitUntil(lambda: not driver.page.playback.playing, timeout=20000)
    assert driver.screen.who == "Film Crew"


def test_conceding_from_the_menu_ends_the_game(sit, window):
    driver = sit(crew_turn("hatchet"))
    command(driver.page, "Concede…")
    answer(window, "Concede as Film Crew")
    assert driver.game.match.outcome.winners == (NATIVES,)
    assert driver.page.result.story.text() == "You conceded."
    driver.key(Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert window.page is driver.page


def test_a_drop_on_no_target_says_so(sit):
    driver = sit(crew_turn("fight"))
    driver.drag("crew:journalist", "tribe:red")
    assert "does not go there" in driver.refusal.refusal.text
    assert driver.state.exposed == ["guide", "pilot"]


def test_a_hit_out_of_turn_says_whose_come_first(sit):
    driver = sit(natives_turn("assault"))
    driver.drag("hand:assault", "table")
    driver.push("All tribes")
    driver.drag("hit:green:", "crew:pilot")
    assert "Moxweti come first" in driver.refusal.refusal.text
