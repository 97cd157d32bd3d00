"""Two people at one screen, and response windows."""

from PySide6.QtCore import Qt

from tabletop.engine.secrecy import PUBLIC
from tests.ui.positions import HOT_SEAT, crew_turn, natives_turn

CREW, NATIVES = 0, 1


def everything_readable(driver):
    """Every word that the window could show: faces, tooltips, opened piles, the prompt and the logs."""
    screen, page = driver.screen, driver.page
    items = [item.piece for item in driver.stage.items() if hasattr(item, "piece")]
    return repr((items, screen.text, screen.help, page.log.list.lines, page.curtain.recap.lines))


def test_the_curtain_hides_one_seats_secrets_from_the_next(sit, window):
    window.settings.animation = "slow"
    driver = sit(crew_turn("hatchet", HOT_SEAT, crew_deck="pistol", natives="barrier"))
    assert "Hatchet" not in everything_readable(driver)
    driver.lift_curtain()
    assert "Hatchet" in everything_readable(driver)
    assert "Barrier" not in everything_readable(driver)

    driver.push("Draw a card")
    driver.page.playback.hurry()
    assert "Pistol" in repr(driver.page.log.list.lines)
    driver.push("End turn")
    driver.page.playback.hurry()
    assert driver.page.curtain.heading.text() == "Hand the screen to Natives"
    assert "Film Crew draw" in repr(driver.page.curtain.recap.lines)
    for secret in ("Hatchet", "Pistol", "Barrier"):
        assert secret not in everything_readable(driver)

    driver.lift_curtain()
    assert "Barrier" in everything_readable(driver)
    for secret in ("Hatchet", "Pistol"):
        assert secret not in everything_readable(driver)
    driver.drag("hand:barrier", "table")
    driver.page.playback.hurry()
    assert [item.face for item in driver.state.items] == ["barrier"]


def test_a_choice_that_needs_no_secret_is_made_on_the_shared_view(sit):
    driver = sit(players=HOT_SEAT)
    assert not driver.page.curtain.isVisible()
    assert driver.screen.viewer == PUBLIC
    driver.click("crew:guide")
    driver.click("crew:pilot")
    assert (driver.screen.who, driver.page.curtain.isVisible()) == ("Natives", False)
    driver.push("Look at my cards")
    driver.lift_curtain()
    assert driver.screen.viewer == NATIVES


def test_passing_on_a_response_needs_no_hand_over(sit):
    driver = sit(crew_turn("hatchet dodge", HOT_SEAT, natives="destroy"))
    driver.lift_curtain()
    driver.drag("hand:hatchet", "crew:pilot")
    assert (driver.screen.who, driver.screen.text) == ("Natives", "Respond?")
    assert "Destroy" not in everything_readable(driver)
    assert "Dodge" not in everything_readable(driver)
    driver.push("Pass")
    assert list(driver.state.gear) == ["pilot"]
    assert not driver.page.curtain.isVisible()


def test_a_response_can_cancel_a_play_whose_details_were_given(sit):
    driver = sit(crew_turn("hatchet", HOT_SEAT, natives="destroy"))
    driver.lift_curtain()
    driver.drag("hand:hatchet", "crew:pilot")
    driver.push("Look at my cards")
    driver.lift_curtain()
    driver.drag("hand:destroy", "table")
    assert not driver.state.gear
    assert driver.screen.text.startswith("End your turn")


def test_a_response_with_its_own_question_does_not_lose_the_interrupted_play(sit):
    driver = sit(natives_turn("engage", HOT_SEAT, crew="run"))
    driver.lift_curtain()
    driver.drag("hand:engage", "tribe:red")
    driver.push("Look at my cards")
    driver.lift_curtain()
    driver.drag("hand:run", "crew:guide")
    assert driver.state.exposed == ["pilot"]
    assert driver.state.hp["pilot"] == 2


def test_a_seat_with_nothing_playable_is_not_stopped(sit):
    driver = sit(crew_turn("hatchet", HOT_SEAT, natives="javelin"))
    driver.lift_curtain()
    driver.drag("hand:hatchet", "crew:pilot")
    assert list(driver.state.gear) == ["pilot"]


def test_with_every_stop_the_window_looks_the_same_whatever_is_held(sit):
    seen = []
    for held in ("javelin", "destroy"):
        driver = sit(crew_turn("hatchet", HOT_SEAT, natives=held), every_stop=True)
        driver.lift_curtain()
        driver.drag("hand:hatchet", "crew:pilot")
        seen.append((driver.screen.table, driver.screen.text, driver.screen.help, driver.button_labels()))
    assert seen[0] == seen[1]
    assert seen[0][1] == "Respond?"


def test_passing_for_the_turn_is_one_click_shows_and_expires(sit):
    driver = sit(crew_turn("fight fight", HOT_SEAT, natives="strike_fear disarm rallying_cry", rage=(3, 8)))
    driver.lift_curtain()
    driver.drag("hand:fight", "crew:pilot")
    driver.push("Pass for this turn")
    assert "Natives: stop passing" in driver.button_labels()
    driver.click("warriors:red")
    driver.click("warriors:red")
    assert driver.screen.text.startswith("End your turn")
    driver.push("End turn")
    driver.lift_curtain()
    assert "Natives: stop passing" not in driver.button_labels()
    driver.push("Draw a card")
    driver.push("End turn")
    driver.lift_curtain()
    driver.drag("hand:fight", "crew:pilot")
    assert driver.screen.text == "Respond?"


def test_passing_for_the_turn_does_not_last_into_the_next_game(sit):
    for _ in range(2):
        driver = sit(crew_turn("fight", HOT_SEAT, natives="strike_fear"))
        driver.lift_curtain()
        driver.drag("hand:fight", "crew:pilot")
        assert driver.screen.text == "Respond?"
        driver.push("Pass for this turn")


def test_a_turn_with_nothing_to_play_is_still_taken_behind_the_curtain(sit):
    driver = sit(natives_turn("disarm", HOT_SEAT))
    driver.lift_curtain()
    assert (driver.screen.who, driver.button_labels()) == ("Natives", ["Draw a card"])


def test_a_drawn_card_can_be_read_before_the_curtain_falls(sit):
    driver = sit(natives_turn("disarm", HOT_SEAT, natives_deck="javelin"))
    driver.lift_curtain()
    driver.push("Draw a card")
    assert driver.named("hand:javelin")
    assert driver.button_labels() == ["End turn"]


def test_the_key_that_ends_a_turn_does_not_lift_the_curtain(sit):
    driver = sit(crew_turn("hatchet", HOT_SEAT))
    driver.key(Qt.Key.Key_Space)
    for modifier in (Qt.KeyboardModifier.ControlModifier,) * 4 + (Qt.KeyboardModifier.NoModifier,):
        driver.key(Qt.Key.Key_Return, modifier)
    assert driver.page.curtain.heading.text() == "Hand the screen to Natives"
    assert driver.page.curtain.isVisible()


def test_open_hands_need_no_curtain(sit):
    driver = sit(crew_turn("hatchet", HOT_SEAT, natives="barrier"), open_hands=True)
    assert not driver.page.curtain.isVisible()
    assert "Barrier" in everything_readable(driver)
    driver.push("Draw a card")
    driver.push("End turn")
    driver.drag("hand:barrier", "table")
    assert [item.face for item in driver.state.items] == ["barrier"]
