"""A game in the window, with phones at it."""

import shutil
import socket
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from tabletop.catalog import find_game
from tabletop.engine.secrecy import PUBLIC
from tabletop.paths import data_dir
from tabletop.storage import read_save, slots, write_save
from tabletop.storage.record.entries import read_record
from tabletop.ui.lobby.dialog import SeatsDialog
from tests.ui.driver import LEFT, Driver, answer, command, press, refocus, shown

pytestmark = pytest.mark.long


@pytest.fixture
def duel(lobby, join, window):
    """The Film Crew at this screen, or on a phone too, against the Natives on a phone."""

    def duel(crew="screen"):
        door, page = lobby("ferox", crew, "phone")
        phones = [join("Ann", "natives"), *[join("Bo", "film_crew") for _ in range(crew == "phone")]]
        door.click(page.footer.play)
        for phone in phones:
            phone.wait(lambda phone=phone: phone.screen)
        return Driver(window), *phones

    return duel


def play(driver, phones, moves, until=lambda: False):
    rng, game, hosting = Random(1), driver.game, driver.window.hosting

    def at_rest():
        for phone in phones:
            phone.listen()
        asked = any(phone.asked for phone in phones) or driver.screen.urgent or game.match.outcome
        return asked and not hosting.room.busy

    for _ in range(moves):
        phones[0].wait(at_rest)
        if game.match.outcome or until():
            return
        if driver.screen.urgent:
            driver.perform(driver.any_action(rng))
        else:
            phone = next(phone for phone in phones if phone.asked)
            phone.act(phone.any_action(rng))


def test_the_desktop_and_a_phone_play_each_other_with_no_curtain(duel, window):
    driver, phone = duel()
    play(driver, [phone], 30, until=lambda: driver.screen.viewer != 0)
    assert {choice.seat for choice in driver.game.match.choices} == {0, 1}
    assert driver.screen.viewer == 0 and driver.page.curtain.isHidden()
    assert driver.page.seats_button.text() == "Seats: 1 joined"
    phone.hang_up()
    phone.wait(lambda: driver.page.seats_button.text() == "Seats: Ann is away")
    phone.wait(lambda: not window.hosting._timer.isActive())


def test_the_desktop_shares_a_team_with_a_phone_and_the_computer_and_again_in_a_rematch(lobby, join, window):
    door, page = lobby("terrorscape", "computer", "screen", "phone", "computer")
    door.click(page.seating.cards[3].next)
    phone = join("Ann", "survivors.2")
    door.click(page.footer.play)
    driver = Driver(window)
    play(driver, [phone], 25)
    assert driver.screen.viewer == 1 and driver.performed and len(driver.game.match.choices) > 8
    driver.page.rematch.emit(False)
    game = window.page.game
    assert [game.player_in(chair) for chair in game.chairs] == ["normal", "human", "human", "normal"]
    assert game is not driver.game and game.name_in(game.chairs[2]) == "Ann"


def test_with_everybody_on_phones_it_is_the_board_and_keeps_every_secret(duel, window):
    driver, *phones = duel("phone")
    play(driver, phones, 12, until=lambda: driver.screen.viewer != PUBLIC)
    page = driver.page
    assert driver.screen.viewer == PUBLIC and page.curtain.isHidden() and not page.undo_button.isVisible()
    assert page.board.caption.isVisible() and page.board.caption.words[1] == driver.screen.text
    page.replay_wanted.emit()
    assert window.replay_page.replay.viewers == [PUBLIC]
    made = len(driver.game.match.choices)
    play(driver, phones, 8)
    assert len(driver.game.match.choices) > made
    window.replay_page.closed.emit()
    assert page.shared.seat.story.told == page.referee.chronicle.length


def test_any_game_can_seat_a_phone_in_mid_game_and_stop_again(sit, join, window):
    driver = sit()
    dialog = driver.open_seats()
    assert not window.hosting.listening and not dialog.stop.isVisible()
    press(dialog.seating.cards[0].kinds.buttons["phone"])
    assert driver.screen.viewer == PUBLIC and driver.page.board.on
    phone = join("Ann", "film_crew")
    play(driver, [phone], 4)
    assert driver.game.match.choices and "Ann now plays" in dialog.news.text()
    press(dialog.seating.cards[0].kinds.buttons["screen"])
    assert "secrets" in answer(dialog, "Leave it")
    press(dialog.seating.pauses.switch)
    phone.wait(lambda: dialog.seating.pauses.switch.isChecked() and not phone.room["notices"])
    slot = driver.page.file.autosave.path
    assert slots.room_file(slot).exists()
    press(dialog.stop)
    answer(dialog, "People at this screen")
    phone.wait(lambda: phone.refused == "closed")
    assert not (window.hosting.listening or slots.room_file(slot).exists() or driver.page.board.on)
    assert driver.page.seats_button.text() == "Seats" and driver.game.names[0] == "Ann"


def test_a_lesson_has_no_seats(window):
    window.teach(find_game("ferox"))
    assert not window.page.seats_button.isVisible()


@pytest.mark.parametrize("reply", ["Agree", "Refuse"])
def test_a_phones_undo_is_put_to_the_desktop(duel, window, reply):
    driver, phone = duel()
    match = driver.game.match
    play(driver, [phone], 60, until=lambda: driver.screen.urgent and any(c.seat for c in match.choices))
    made = len(match.choices)
    phone.say("act", point=phone.screen["point"], action="undo")
    phone.wait(lambda: window.findChild(QMessageBox) or phone.message)
    assert "Ann" in answer(window, reply)
    phone.wait(lambda: not driver.screen.request and not window.hosting.room.busy)
    assert (len(match.choices) < made) == (reply == "Agree")


def test_a_request_that_comes_during_a_replay_waits_for_the_table(duel, window):
    driver, phone = duel()
    match = driver.game.match
    play(driver, [phone], 60, until=lambda: driver.screen.urgent and any(c.seat for c in match.choices))
    driver.page.replay_wanted.emit()
    phone.say("act", point=phone.screen["point"], action="undo")
    phone.wait(lambda: "Close the replay" in window.replay_page.toast.text())
    window.replay_page.closed.emit()
    assert shown(window, QMessageBox).text() == driver.screen.request
    phone.wait(lambda: any(each["title"] == "Withdraw request" for each in phone.screen["actions"]))
    phone.act(next(each["id"] for each in phone.screen["actions"] if each["title"] == "Withdraw request"))
    phone.wait(lambda: not any(box.isVisible() for box in window.findChildren(QMessageBox)))


def test_the_board_hurries_when_the_phones_are_far_ahead(duel, window):
    driver, *phones = duel("phone")
    window.settings.bot_pace = "slow"
    playback = driver.page.playback
    play(driver, phones, 110)
    assert driver.page.referee.chronicle.length - driver.seat.story.told > 120
    for _ in range(62):
        playback.proceed()
    assert not driver.screen.playing


def test_the_longest_sign_does_not_widen_the_window(lobby, join, window):
    window.resize(800, 500)
    door, page = lobby("terrorscape", "phone")
    phone = join("W" * 24, "killer")
    door.click(page.footer.play)
    phone.hang_up()
    phone.wait(lambda: "away" in window.page.seats_button.text())
    assert window.page.minimumSizeHint().width() <= 800


def test_a_drag_on_the_free_table_outlasts_a_phones_move(lobby, join, window):
    door, page = lobby("free", "screen", "phone")
    phone = join("Ann", "p2")
    door.click(page.footer.play)
    driver = Driver(window)
    phone.wait(lambda: phone.screen and phone.pieces)
    loose = [
        each for each in driver.stage.table.pieces() if driver.page.shared.carry(each.id, (), whole=False)
    ]
    deck = max(loose, key=lambda piece: piece.picture.h)
    start, viewport = driver.stage.on_screen(deck).center().toPoint(), driver.view.viewport()
    QTest.mousePress(viewport, LEFT, pos=start)
    QTest.mouseMove(viewport, start + QPoint(200, 40))
    assert driver.view.free.carrying
    phone.say("drop", piece=deck.id, at=[200, 200], under=[])
    phone.wait(lambda: len(driver.game.match.choices) == 1 and not window.hosting.room.busy)
    assert driver.view.free.carrying
    QTest.mouseRelease(viewport, LEFT, pos=start + QPoint(200, 40))
    assert len(driver.game.match.choices) == 2


def test_a_guest_coming_and_going_leaves_the_table_alone(duel, join):
    driver, _ = duel()
    shown_before = driver.screen
    join("Cy").hang_up()
    assert driver.screen is shown_before


def concede(driver, phone):
    """Only once the deal has been shown, or it would be sent with a stale point."""
    room = driver.window.hosting.room
    phone.wait(
        lambda: not (room.busy or phone.screen.get("playing")) and "concede" in phone.screen["commands"]
    )
    phone.say("act", point=phone.screen["point"], action="concede")
    phone.wait(lambda: driver.page.result.isVisible() and phone.screen.get("over"))
    return driver.page.result.buttons


def test_swapping_sides_and_the_lobby_keep_the_phones(duel, window):
    driver, phone = duel()
    press(concede(driver, phone)["swap"])
    phone.wait(lambda: phone.chairs == ["film_crew"] and not phone.screen.get("over"))
    driver = Driver(window)
    assert driver.screen.viewer == 1 and driver.game.names == ("Ann", "")
    press(concede(driver, phone)["lobby"])
    phone.wait(lambda: not phone.room["started"])
    page = window.launcher.lobby
    assert page.isVisible() and page.seating.cards[0].standing[0] == "Ann"
    assert not [*data_dir().rglob("*.room")]
    press(page.footer.play)
    phone.wait(lambda: phone.room["started"] and phone.is_open)


def test_an_unfinished_game_can_be_left_for_the_lobby_and_is_kept(duel, window):
    driver, phone = duel()
    play(driver, [phone], 4)
    command(driver.page, "Back to the lobby")
    phone.wait(lambda: not phone.room["started"])
    assert window.launcher.lobby.isVisible() and phone.chairs == ["natives"]
    assert [each.hosts for each in slots.unfinished_games()] == [True]


@pytest.mark.parametrize(
    ("game", "kinds", "chair"),
    [
        ("ferox", ("phone", "computer"), "film_crew"),
        ("ferox", ("computer", "phone"), "natives"),
        ("feralis", ("screen", "phone"), "player_2"),
        ("terrorscape", ("phone", "computer", "computer", "computer"), "killer"),
        ("terrorscape", ("computer", "phone", "computer", "screen"), "survivors.1"),
        ("free", ("screen", "phone"), "p2"),
    ],
)
def test_a_game_that_is_left_for_the_lobby_unplayed_is_not_kept(lobby, join, window, game, kinds, chair):
    door, page = lobby(game, *kinds)
    phone = join("Ann", chair)
    door.click(page.footer.play)
    phone.wait(lambda: phone.screen and not window.hosting.room.busy)
    command(window.page, "Back to the lobby")
    phone.wait(lambda: not phone.room["started"])
    assert phone.chairs == [chair] and not slots.files_in(slots.autosaves_dir())


def test_removing_a_player_in_mid_game_asks_first(duel, window):
    driver, phone = duel()
    press(driver.page.seats_button)
    card = shown(window, SeatsDialog).seating.cards[1]
    press(card.remove)
    assert "Ann will lose this seat" in answer(window, "Keep") and card.standing[0] == "Ann"
    press(card.remove)
    answer(window, "Remove")
    phone.wait(lambda: phone.refused == "removed")


def test_a_guests_game_against_the_computer_is_not_in_the_hosts_own_record(lobby, join, window):
    door, page = lobby("ferox", "phone", "computer")
    phone = join("Ann", "film_crew")
    door.click(page.footer.play)
    phone.wait(lambda: phone.screen)
    press(concede(Driver(window), phone)["lobby"])
    [entry] = read_record("ferox").entries
    assert not entry.counts and read_save(entry.replay).by_guests


def test_the_shared_board_says_who_is_missing(duel, window):
    driver, ann, bo = duel("phone")
    caption = driver.page.board.caption
    assert not caption.warning
    ann.say("stand", chair="natives")
    bo.wait(lambda: caption.warning == "Nobody is playing the Natives")
    bo.hang_up()
    ann.wait(lambda: caption.warning == "Bo is away")


def test_a_phone_that_is_invited_in_mid_game_can_take_the_computers_seat(sit, join):
    driver = sit("ferox")
    press(driver.open_seats().seating.join.invite)
    assert driver.game.players == ("human", "normal")
    assert join("Ann", "natives").chairs == ["natives"]


def test_the_phones_go_on_under_edited_cards(duel, window):
    driver, phone = duel()
    window.workshop.design_tools.updated.emit(driver.game.copy(), "The game goes on with the changes.")
    driver = Driver(window)
    play(driver, [phone], 60, until=lambda: any(choice.seat for choice in driver.game.match.choices))
    assert driver.screen.viewer == 0 and any(choice.seat for choice in driver.game.match.choices)


@pytest.fixture
def crashed(duel, window, tmp_path, qtbot):
    """The files as a killed host leaves them, before anybody has moved."""
    driver, phone = duel()
    slot = driver.page.file.autosave.path
    qtbot.waitUntil(lambda: slot.exists() and slots.room_file(slot).exists())
    files = [shutil.copy(path, tmp_path) for path in (slot, slots.room_file(slot))]
    port = window.hosting.room.server.port
    window.show_launcher()
    assert slot.exists()
    for file in files:
        shutil.copy(file, slot.parent)
    return slot, port, phone, window.launcher.play_page.unfinished


def test_continue_says_that_it_will_host_and_the_phones_come_back(crashed, join, window):
    _, port, phone, card = crashed
    assert "Hosts" in card.accessibleDescription() and window.hosting is None
    press(card)
    assert window.hosting.room.server.port == port and window.page.seats_button.sign == "Ann is away"
    phone = join(again=phone)
    phone.wait(lambda: phone.screen and phone.chairs == ["natives"])
    assert window.page.curtain.isHidden()


def test_if_its_port_is_gone_it_offers_a_new_code(crashed, join, window):
    _, port, _, card = crashed
    with socket.create_server(("127.0.0.1", port)):
        press(card)
        assert window.page.seats_button.sign == "phones cannot join"
        assert "another program has that port" in answer(window, "Show a new code")
    assert shown(window, SeatsDialog).seating.join.qr_code.isVisible()
    assert join("Ann", "natives").chairs == ["natives"]


def test_a_damaged_list_of_phones_is_explained_and_the_game_opens_behind_the_curtain(lobby, join, window):
    door, page = lobby("ferox", "phone", "computer")
    join("Ann", "film_crew")
    door.click(page.footer.play)
    slot = window.page.file.autosave.path
    window.show_launcher()
    slots.room_file(slot).write_text("{")
    press(door.front.unfinished)
    assert "damaged" in answer(window, "OK")
    assert window.hosting is None and window.page.curtain.isVisible()


def test_a_save_that_is_opened_as_a_file_does_not_host(crashed, window, tmp_path):
    window.open(crashed[0])
    assert window.hosting is None
    write_save(window.page.game, tmp_path / "kept.tabletop")
    window.open(tmp_path / "kept.tabletop")
    assert window.hosting is None


def test_the_key_opens_the_seats(sit, window):
    driver = sit()
    refocus(window)
    driver.key(Qt.Key.Key_J, Qt.KeyboardModifier.ControlModifier)
    assert shown(window, SeatsDialog)
