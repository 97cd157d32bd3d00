"""What the launcher says of a game that was played with friends."""

import gzip
import json

import pytest

from tabletop.catalog import find_game, prepare
from tabletop.storage import new_game, read_save, slots, write_save
from tabletop.storage.heading import read_heading
from tabletop.ui.common.portraits import portrait_of
from tests.ui.driver import answer, press

pytestmark = pytest.mark.long


def players_on_card(game):
    [slot] = slots.unfinished_games()
    return portrait_of(slot, [find_game(game)]).players


@pytest.mark.parametrize(
    ("game", "kinds", "guests", "words"),
    [
        ("ferox", "phone computer", {"Ann": "film_crew"}, "Ann plays Film Crew"),
        ("ferox", "phone computer", {"": "film_crew"}, "Guest 1 plays Film Crew"),
        ("ferox", "phone screen", {"Ann": "film_crew"}, "You and Ann"),
        ("ferox", "screen phone", {}, "You play Film Crew"),
        (
            "terrorscape",
            "computer phone phone phone",
            {"Ann": "survivors.1 survivors.3", "Bo": "survivors.2"},
            "Ann and Bo",
        ),
    ],
)
def test_the_cards_say_who_plays(lobby, join, window, game, kinds, guests, words):
    door, page = lobby(game, *kinds.split())
    for name, chairs in guests.items():
        phone = join(name)
        for chair in chairs.split():
            phone.say("sit", chair=chair)
        phone.wait(lambda phone=phone, chairs=chairs: phone.chairs == chairs.split())
    tokens = [guest.token for guest in window.hosting.lobby.guests]
    door.click(page.footer.play)
    slot = window.page.file.autosave.path
    # As a crash would leave it.
    assert players_on_card(game) == words
    window.show_launcher()
    window.launcher.show_saved_games()
    [listed] = window.launcher.saved_page.cards
    listed.show_slot(listed.slot, [find_game(game)])
    for card in (door.front.unfinished, listed):
        assert {words, "Hosts your friends again"} <= {getattr(each, "text", "") for each in card.shapes()}
    assert not any(token.encode() in gzip.decompress(slot.read_bytes()) for token in tokens)


def test_they_follow_the_seats_as_they_change_hands(sit, join):
    dialog = sit().open_seats()
    press(dialog.seating.cards[0].kinds.buttons["phone"])
    assert players_on_card("ferox") == "Nobody has taken a seat"
    join("Ann", "film_crew")
    assert players_on_card("ferox") == "Ann plays Film Crew"
    press(dialog.stop)
    answer(dialog, "People at this screen")
    assert players_on_card("ferox") == "You play Film Crew"


def test_a_hosted_save_that_does_not_list_its_people_calls_nobody_you():
    slot = slots.new_slot()
    slot.parent.mkdir(parents=True)
    game = new_game(prepare(find_game("terrorscape")), ("normal", "human"), 1)
    write_save(game, slot)
    slots.room_file(slot).touch()
    assert players_on_card("terrorscape") == "One person plays Survivors"
    for chair, name in zip(game.chairs[1:], ("Ann", "Bo", "Ann"), strict=True):
        game.sit(chair, "human", name)
    write_save(game, slot)
    assert players_on_card("terrorscape") == "Ann, Bo" and read_save(slot).gathering is None


@pytest.mark.parametrize("odd", [7, [7], [[0]], [[[], [7]]], [[0, [7]]], [[0, 1, 2]], {"a": 1}])
def test_nonsense_among_the_people_is_passed_over(tmp_path, odd):
    stored = {"game": "ferox", "players": ["human"], "parts": odd, "gathering": odd, "manners": {}}
    (tmp_path / "odd").write_bytes(gzip.compress(json.dumps(stored, separators=",:").encode()))
    assert read_heading(tmp_path / "odd").gathering is None
