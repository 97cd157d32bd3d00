"""People's names, in the parts of the window that are the same for every game."""

import attrs
import pytest

from tabletop.controller import commands
from tabletop.controller.replay import Replay
from tests.controller import client
from tests.rules.ferox.positions import HOT_SEAT, crew_turn

ODD = "<b>R&D {0} 5%"


def named(*names, players=HOT_SEAT):
    return attrs.evolve(crew_turn("hatchet", players), names=names)


def test_the_curtain_the_bar_and_the_menu_have_the_name_and_the_side(sit):
    driver = sit(named(ODD, "Tom"))
    curtain = driver.page.curtain
    assert (curtain.heading.text(), curtain.side.text()) == (f"Pass the screen to {ODD}", "Film Crew")
    driver.lift_curtain()
    assert driver.screen.who == f"{ODD} (Film Crew)"
    assert [card.name.text() for card in driver.open_seats().seating.cards] == [ODD, "Tom"]


def test_the_longest_name_does_not_widen_the_window(sit, window):
    plain = sit(named()).page.minimumSizeHint().width()
    page = sit(named("W" * 24, "W" * 24)).page
    assert page.minimumSizeHint().width() == plain
    assert page.curtain.heading.geometry().right() <= page.curtain.width()


@pytest.mark.parametrize(
    ("players", "verdict"),
    [
        (HOT_SEAT, ("Victory for Tom (Natives)", "Maya (Film Crew) conceded.")),
        (("human", "normal"), ("You lose", "You conceded.")),
    ],
)
def test_the_verdict_names_people_but_a_lone_person_is_you(players, verdict):
    seat = client.sit(named("Maya", "Tom", players=players))
    seat.act(commands.CONCEDE, 0)
    assert (seat.screen.text, seat.screen.help) == verdict
    assert "Film Crew: Maya" in seat.connection.log_text()


def test_a_replay_lists_people_and_a_branch_keeps_them():
    game = client.game_of("ferox", HOT_SEAT)
    game = attrs.evolve(game, names=("Maya", "Tom"))
    assert Replay(game, 0, 0).branch().names == ("Maya", "Tom")
    game.match.concede(0)
    replay = Replay(game, 0, 0)
    assert replay.next_screen().replay.viewers[:2] == ((0, "As Maya (Film Crew)"), (1, "As Tom (Natives)"))
    assert replay.branch().names == ("Maya", "Tom")
