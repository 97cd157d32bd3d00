"""The curtain, and that nothing secret is painted. When it is drawn is tested in tests/controller."""

from PySide6.QtCore import Qt

from tests.rules.ferox.positions import HOT_SEAT, crew_turn
from tests.ui.driver import everything_readable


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
    assert driver.page.curtain.heading.text() == "Pass the screen to Natives"
    for secret in ("Hatchet", "Pistol", "Barrier"):
        assert secret not in everything_readable(driver)

    driver.lift_curtain()
    assert driver.screen.playing and "Film Crew draw" in driver.screen.text
    assert "Barrier" in everything_readable(driver)
    for secret in ("Hatchet", "Pistol"):
        assert secret not in everything_readable(driver)
    driver.page.playback.hurry()
    driver.drag("hand:barrier", "table")
    driver.page.playback.hurry()
    assert [item.face for item in driver.state.items] == ["barrier"]


def test_the_shared_view_paints_neither_hand(sit):
    driver = sit(crew_turn("hatchet dodge", HOT_SEAT, natives="destroy"))
    driver.lift_curtain()
    driver.drag("hand:hatchet", "crew:pilot")
    assert (driver.screen.who, driver.screen.text) == ("Natives", "Respond?")
    assert "Destroy" not in everything_readable(driver)
    assert "Dodge" not in everything_readable(driver)
    driver.push("Pass")
    assert list(driver.state.gear) == ["pilot"]
    assert not driver.page.curtain.isVisible()


def test_the_key_that_ends_a_turn_does_not_lift_the_curtain(sit):
    driver = sit(crew_turn("hatchet", HOT_SEAT))
    driver.key(Qt.Key.Key_Space)
    for modifier in (Qt.KeyboardModifier.ControlModifier,) * 4 + (Qt.KeyboardModifier.NoModifier,):
        driver.key(Qt.Key.Key_Return, modifier)
    assert driver.page.curtain.heading.text() == "Pass the screen to Natives"
    assert driver.page.curtain.isVisible()


def test_the_shared_view_leads_through_the_curtain_to_a_players_own_cards(sit):
    driver = sit(crew_turn("hatchet", HOT_SEAT, natives="destroy"))
    driver.lift_curtain()
    driver.drag("hand:hatchet", "crew:pilot")
    driver.push("Look at my cards")
    driver.lift_curtain()
    driver.drag("hand:destroy", "table")
    assert not driver.state.gear


def test_open_hands_are_painted_with_no_curtain(sit):
    driver = sit(crew_turn("hatchet", HOT_SEAT, natives="barrier"), open_hands=True)
    assert not driver.page.curtain.isVisible()
    assert "Barrier" in everything_readable(driver)
