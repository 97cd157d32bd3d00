"""Ferox's warnings, optional items and mid-card exposures, played with the mouse."""

from tests.rules.ferox.fixture import changed
from tests.ui.positions import HOT_SEAT, SURE_DICE, crew_turn, natives_turn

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


def test_a_response_that_would_be_wasted_does_not_stop_play(sit):
    content = changed(SURE_DICE, {"crew_die": ("injury",)})
    driver = sit(crew_turn("fight", HOT_SEAT, content, natives="burn_your_dead"), open_hands=True)
    driver.drag("hand:fight", "crew:pilot")
    assert "End turn" in driver.button_labels()


def test_war_paint_can_be_declined(sit):
    content = changed(SURE_DICE, red={"die": ("flee",)})
    driver = sit(natives_turn("engage", HOT_SEAT, content, items="war_paint"), open_hands=True)
    driver.drag("hand:engage", "tribe:red")
    assert driver.screen.text == "Use War Paint to ignore 2 flees?"
    driver.push("Not this time")
    assert driver.state.warriors["red"] == 1
