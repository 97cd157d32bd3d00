"""The lobby, with real sockets on loopback."""

import socket
from itertools import combinations
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from tabletop.catalog import GameFolder
from tabletop.catalog.chairs import Chair
from tabletop.errors import InputError
from tabletop.serving import addresses
from tabletop.serving.describing import drawing_for, portrait
from tabletop.storage.settings import LastSetup, note_setup
from tabletop.ui.lobby import hosting
from tests.ui.driver import answer, command, press, shown
from tests.ui.launcher.door import choose

pytestmark = pytest.mark.long


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_nothing_listens_until_it_is_chosen_and_it_stops_on_leaving(lobby, window):
    door, page = lobby()
    assert not window.hosting.listening and page.footer.play.isEnabled()
    door.click(page.seating.cards[1].kinds.buttons["phone"])
    port = window.hosting.room.server.port
    assert is_open(port) and page.seating.join.qr_code.link == window.hosting.room.link()
    assert "not encrypted" in page.seating.join.trust.text() and page.seating.pauses.warning.isVisible()
    door.click(page.header.back)
    assert not is_open(port) and window.hosting is None

    page = door.seat_friends()
    assert page.seating.cards[1].kinds.buttons["phone"].isChecked()
    assert not window.hosting.listening and not page.footer.play.isEnabled()
    door.click(page.seating.join.invite)
    port = window.hosting.room.server.port
    door.click(page.seating.join.copy)
    assert QApplication.clipboard().text() == window.hosting.room.link()
    window.close()
    assert not is_open(port)


@pytest.mark.parametrize(
    ("game", "before", "after"),
    [
        ("terrorscape", [], ["screen", "phone", "phone", "phone"]),
        ("terrorscape", ["computer"], ["computer", "screen", "screen", "screen"]),
        ("ferox", ["screen", "computer"], ["screen", "computer"]),
    ],
)
def test_inviting_phones_leaves_this_screen_one_side(lobby, game, before, after):
    door, page = lobby(game, *before)
    door.click(page.seating.join.invite)
    assert [sitter.kind for sitter in page.hosting.lobby.sitters.values()] == after


def test_the_seats_stay_put_while_a_party_arrives(lobby, join, window):
    window.resize(1366, 768)
    door, page = lobby("terrorscape", "phone")
    places = [card.geometry() for card in page.seating.cards]
    for number in range(4):
        join(f"Player {number}")
        door.settle()
        assert [card.geometry() for card in page.seating.cards] == places


def test_the_seats_stay_put_as_they_change_hands(lobby):
    door, page = lobby("ferox", "phone", "computer")
    card = page.seating.cards[0]
    place = card.geometry()
    door.click(card.kinds.buttons["screen"])
    assert page.seating.pauses.isHidden() and card.geometry() == place


def test_guests_come_along_to_another_game(lobby, join, window):
    door, page = lobby("ferox", "screen", "phone")
    phone = join("Ann", "natives")
    door.pick(page.header.other, "Terrorscape")
    phone.wait(lambda: phone.room["game"]["id"] == "terrorscape")
    assert [chair["open"] for chair in phone.room["chairs"]] == [False, True, True, True]
    assert page.isVisible() and page.seating.join.qr_code.link == phone.link
    phone.say("sit", chair="survivors.1")
    phone.wait(lambda: phone.chairs)
    door.click(page.footer.play)
    phone.wait(lambda: phone.asked)


def test_guests_stay_if_another_game_cannot_be_played(lobby, join, window, monkeypatch):
    def load(folder, variant=None, usual=GameFolder.load):
        if folder.id == "feralis":
            raise InputError("Its cards are missing.")
        return usual(folder, variant)

    monkeypatch.setattr(GameFolder, "load", load)
    door, page = lobby("ferox", "screen", "phone")
    phone = join("Ann", "natives")
    door.pick(page.header.other, "Feralis")
    assert "cards are missing" in answer(window, "OK")
    door.click(page.footer.play)
    phone.wait(lambda: phone.screen)
    assert phone.chairs == ["natives"]


def test_another_game_starts_no_hosting(lobby, window):
    door, page = lobby("ferox")
    door.pick(page.header.other, "Feralis")
    assert page.isVisible() and page.hosting.room.setup.folder.id == "feralis" and not page.hosting.listening


def test_a_game_with_no_phones_keeps_no_room(lobby, window):
    door, page = lobby("ferox", "screen", "computer")
    door.click(page.seating.cards[1].levels.buttons["easy"])
    door.click(page.footer.play)
    assert window.page.game.players == ("human", "easy") and window.hosting is None


def test_the_host_sees_who_joins_and_can_seat_free_and_remove_them(lobby, join, window):
    door, page = lobby("ferox", "screen", "phone")
    card, watchers = page.seating.cards[1], page.seating.watchers
    assert page.footer.count.text() == "1 of 2 seats is ready."
    phone = join("<b>A & B</b>")
    assert card.button.text() == "Give to <b>A && B</b>"
    door.click(card.button)
    phone.wait(lambda: phone.chairs == ["natives"])
    assert card.standing[:2] == ("<b>A & B</b>", "From 127.0.0.1")
    assert page.footer.count.text() == "Everybody is ready."
    phone.hang_up()
    phone.wait(lambda: card.standing[1] == "Away")
    phone = join(again=phone)
    door.click(card.button)
    phone.wait(lambda: not phone.chairs)
    door.click(watchers.switch)
    phone.wait(lambda: not phone.room["may_watch"])
    door.click(*watchers.removers.values())
    phone.wait(lambda: phone.refused == "removed")
    assert page.seating.join.qr_code.link == window.hosting.room.link() != phone.link


def test_leaving_with_guests_asks_first(lobby, join, window, sit):
    door, page = lobby("ferox", "screen", "phone")
    phone = join("Ann", "natives")
    door.click(page.header.back)
    assert "Ann is still at the table" in answer(window, "Stay")
    door.click(page.footer.play)
    window.page.left.emit()
    assert "Continue" in answer(window, "Stay")
    type(window).close(window)
    press(next(each for each in shown(window, QMessageBox).buttons() if each.text() == "Leave"))
    phone.wait(lambda: phone.refused == "closed")
    assert not window.isVisible()


def test_opening_another_game_closes_the_lobby(lobby, window, sit):
    lobby("ferox", "phone")
    port = window.hosting.room.server.port
    sit("raiders", players=("human",))
    assert not is_open(port) and window.hosting is None


def test_the_computer_stands_in_until_a_phone_takes_the_seat(lobby, join, window):
    door, page = lobby("ferox", "screen", "phone")
    assert "the computer plays Natives until a phone" in page.footer.meaning.text()
    door.click(page.footer.play)
    assert window.page.game.players == ("human", "normal")
    join("Ann", "natives")
    assert window.page.game.names[1] == "Ann" and "Ann now plays Natives" in window.page.toast.text()


def test_the_computer_stands_in_for_nobody_between_games(lobby, join, window):
    door, page = lobby("ferox", "screen", "phone")
    door.click(page.footer.play)
    command(window.page, "Back to the lobby")
    assert not join("Ann").room["chairs"][1]["present"]


def test_arrows_choose_characters_and_never_the_same_one_twice(lobby, window):
    door, page = lobby("terrorscape")
    killer, *team = page.seating.cards
    before = killer.chair.name
    door.click(killer.next)
    assert killer.chair.name != before
    for card, arrow in [(2, "next"), *[(0, "previous")] * 5, *[(1, "next")] * 4]:
        door.click(getattr(team[card], arrow))
        assert len({each.chair.drawing for each in team}) == 3
    names = [card.chair.name for card in page.seating.cards]
    door.click(team[2].kinds.buttons["computer"])
    door.click(page.footer.play)
    game = window.page.game
    assert [chair.name for chair in game.chairs] == names
    assert [game.player_in(chair) for chair in game.chairs] == ["human", "human", "human", "normal"]


def test_players_that_an_older_version_kept_for_a_whole_seat_fill_its_parts(lobby):
    note_setup("terrorscape", LastSetup(players=("human", "easy")))
    _, page = lobby("terrorscape")
    assert [card.levels.buttons["easy"].isVisible() for card in page.seating.cards] == [False, *[True] * 3]


def test_a_choice_that_cannot_be_played_is_explained_and_the_guests_stay(lobby, join, window):
    door, page = lobby("ferox", "screen", "phone")
    phone = join("Ann", "natives")
    for box in door.unfold_lobby().boxes["scenarios"][:2]:
        choose(box, "Monsoon")
    door.click(page.footer.play)
    assert "twice" in page.problem.words.text() and window.page is None
    choose(page.options.boxes["scenarios"][1], page.options.boxes["scenarios"][1].itemText(0))
    door.click(page.footer.play)
    phone.wait(lambda: phone.screen)


def test_a_phone_sees_the_portrait_of_the_deck_that_is_chosen(lobby, join):
    door, page = lobby("feralis", "screen", "phone")
    phone = join("Ann")
    before = phone.room["chairs"][1]["picture"]
    door.click(page.seating.cards[1].next)
    phone.wait(lambda: phone.room["chairs"][1]["picture"] != before)


def test_a_random_deck_is_a_surprise_until_it_is_dealt_and_then_has_its_portrait(lobby, join, window):
    door, page = lobby("feralis", "screen", "phone")
    phone, room = join("Ann", "player_2"), window.hosting.room
    before = phone.room["chairs"][1]["picture"]
    assert portrait(room.setup, room.lobby.chairs[1]).shapes[0].file.endswith("surprise.svg")
    door.click(page.footer.play)
    phone.wait(lambda: phone.room["chairs"][1]["picture"] != before)
    dealt = [side.aesyr for side in window.page.game.match.state.sides]
    assert [drawing_for(room.setup, chair) for chair in room.lobby.chairs] == dealt
    assert [chair["name"] for chair in phone.room["chairs"]] == ["Player 1", "Player 2"]


def test_partners_are_shown_side_by_side_and_guests_keep_their_seats_as_more_are_added(lobby, join):
    door, page = lobby("feralis", "screen", "phone")
    phone = join("Ann", "player_2")
    choose(door.unfold_lobby().boxes["players"][0], "2 vs 2 (house rule)")
    assert [card.chair.seat for card in page.seating.cards] == [0, 2, 1, 3]
    phone.wait(lambda: len(phone.room["chairs"]) == 4)
    sides = [chair["side"] for chair in phone.room["chairs"]]
    assert sides == ["Player 1 and Player 3", "Player 2 and Player 4"] * 2 and phone.chairs == ["player_2"]


@pytest.mark.parametrize(("place", "warned"), [(1, False), (2, True)], ids=["partner", "opponent"])
def test_the_screen_is_to_be_hidden_from_an_opponents_phone_but_not_a_partners(lobby, place, warned):
    door, page = lobby("feralis", "screen", "computer")
    choose(door.unfold_lobby().boxes["players"][0], "2 vs 2 (house rule)")
    page.seating.cards[place].kinds.buttons["phone"].click()
    words = [getattr(shape, "text", "") for shape in page.seating.cards[0].shapes()]
    assert any("turned away" in each for each in words) == warned


def test_guests_wait_while_a_deck_is_built(lobby, join, window):
    door, page = lobby("feralis", "screen", "phone")
    join("Ann", "player_2")
    door.click(door.unfold_lobby().decks["deck_1"].build)
    window.builder.closed.emit()
    assert page.isVisible() and page.seating.cards[1].standing[:2] == ("Ann", "From 127.0.0.1")


def test_a_port_that_is_taken_gives_way_to_a_free_one(lobby, window, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(hosting, "USUAL_PORT", other.getsockname()[1])
        lobby("ferox", "phone")
        assert window.hosting.room.server.port != other.getsockname()[1]


def test_with_no_network_it_says_so(lobby, window, monkeypatch):
    monkeypatch.delenv(addresses.VARIABLE)
    monkeypatch.setattr(addresses, "ifaddr", SimpleNamespace(get_adapters=list))
    _, page = lobby("ferox", "phone")
    assert not window.hosting.listening and not page.footer.play.isEnabled()
    assert page.seating.join.problem.isVisible() and "not on a network" in page.seating.join.problem.text()


def test_help_opens_when_nobody_joins_and_offers_another_address(lobby, join, window, monkeypatch):
    monkeypatch.setenv(addresses.VARIABLE, "127.0.0.1,127.0.0.2")
    door, page = lobby("ferox", "phone")
    panel = page.seating.join
    assert panel.patience.isActive() and not panel.elsewhere.isVisible()
    panel.patience.start(0)
    door.settle()
    assert panel.elsewhere.isVisible()
    with socket.socket() as probe:
        try:
            probe.bind(("127.0.0.2", 0))
        except OSError:
            pytest.skip("This system has one loopback address.")
    door.pick(panel.elsewhere, "This computer only: 127.0.0.2")
    assert panel.qr_code.link.startswith("http://127.0.0.2:") and panel.patience.isActive()
    join("Ann")
    assert not panel.patience.isActive()


def test_the_keyboard_reaches_everything_and_arrows_do_not_start_hosting(lobby, window):
    _, page = lobby("terrorscape")
    reached = []
    for _ in range(60):
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        reached.append(window.focusWidget())
    visible = [each for each in (*page.seating.controls, page.footer.play) if each.isVisible()]
    assert [each for each in dict.fromkeys(reached) if each in visible] == visible
    assert all(each.accessibleName() or each.text() for each in visible)
    page.seating.cards[0].kinds.buttons["screen"].setFocus()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Space):
        QTest.keyClick(window.focusWidget(), key)
    assert page.seating.cards[0].levels.isVisible() and not window.hosting.listening


def test_a_dozen_seats_scroll_and_the_keyboard_brings_each_into_view(lobby, window):
    window.resize(800, 500)
    door, page = lobby("free")
    page.hosting.lobby.set_out([Chair(f"p{seat}", seat, name=f"Player {seat}") for seat in range(12)])
    page.hosting.apply()
    door.settle()
    last = page.seating.cards[-1].name
    for _ in range(50):
        if not last.hasFocus():
            QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
    assert last.hasFocus() and not last.visibleRegion().isEmpty()


@pytest.mark.parametrize("size", [(800, 500), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize(("game", "seats"), [("terrorscape", ""), ("free", "1"), ("free", "6")])
def test_no_control_covers_another_or_leaves_its_panel(lobby, window, size, game, seats):
    window.resize(*size)
    note_setup(game, LastSetup(options={"players": seats}))
    door, page = lobby(game, "phone")
    door.click(page.seating.join.help)
    for panel in (page.seating.join, *page.seating.cards, page.seating.watchers):
        visible = [each for each in panel.controls if each.isVisible()]
        areas = [QRect(each.mapTo(panel, QPoint()), each.size()).adjusted(1, 1, -1, -1) for each in visible]
        assert all(panel.rect().contains(area) for area in areas)
        assert not any(one.intersects(other) for one, other in combinations(areas, 2))
        assert panel.parentWidget().width() >= panel.geometry().right()
    assert window.size().toTuple() == size
