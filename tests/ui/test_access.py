import sys
from random import Random

import pytest
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.catalog import find_game, prepare
from tabletop.controller import hints
from tabletop.controller.speech import piece_name
from tabletop.pieces.gestures import Button, Drag
from tabletop.pieces.shapes import Picture, Text
from tabletop.pieces.table import Detail, Piece
from tabletop.render import contrast
from tabletop.storage import new_game
from tabletop.storage.settings import read_settings, write_setting
from tabletop.ui.app import application
from tabletop.ui.common import keys, placement
from tabletop.ui.common.app_commands import COMMANDS
from tabletop.ui.scene import voice
from tabletop.ui.settings import SettingsDialog
from tabletop.ui.window import MainWindow
from tests.marks import long
from tests.ui.driver import Driver, choose, rebind, refocus, shown

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def tab_to(window, wanted, key=Key.Key_Tab):
    for _ in range(200):
        if wanted():
            return
        QTest.keyClick(window.focusWidget(), key)
        QApplication.processEvents()
    raise AssertionError("the focus never gets there")


def by_keyboard(driver, gesture):
    focus = driver.view.focus
    names = [f"button:{gesture.label}"] if isinstance(gesture, Button) else [gesture.piece]
    for name in names + [gesture.onto] * 1 if isinstance(gesture, Drag) else names:
        # Straight to the stop before it, since a whole game of Tab presses is slow.
        stops = focus.stops()
        assert any(name in piece.names for piece in stops), gesture
        place = next(place for place, piece in enumerate(stops) if name in piece.names)
        focus.go_to(stops[place - 1])
        driver.key(Key.Key_Tab)
        assert name in focus.piece.names and driver.stage.ring.items
        picks_up = (
            isinstance(gesture, Drag)
            and name == gesture.piece
            and (driver.controls.click(focus.piece) or focus.piece.contents)
        )
        driver.key(
            Key.Key_Return, Qt.KeyboardModifier.ShiftModifier if picks_up else Qt.KeyboardModifier.NoModifier
        )


@pytest.mark.parametrize("game", [long("feralis"), long("ferox"), "raiders", long("terrorscape")])
def test_from_the_launcher_to_the_result_by_keyboard_alone(window, game, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 5)
    window.show_launcher()
    launcher = window.launcher
    tab_to(window, lambda: window.focusWidget() in launcher.shelf.tiles)
    tab_to(window, lambda: window.focusWidget().folder.id == game, Key.Key_Right)
    tab_to(window, lambda: window.focusWidget() is launcher.play_page.play)
    QTest.keyClick(window.focusWidget(), Key.Key_Return)
    driver, rng = Driver(window), Random(1)
    assert driver.game.setup.folder.id == game
    while not driver.game.match.outcome:
        usual = hints.usual_answer(driver.game.match.rules, driver.play.preview)
        gesture = driver.any_action(rng).gesture
        if not driver.seat.choosing.doubted and rng.random() < 0.3:
            gesture = hints.plainest_move(driver.prompt, usual).gesture
        driver.performed.clear()
        by_keyboard(driver, gesture)
        assert [done.gesture for done in driver.performed] == [gesture]
    tab_to(window, lambda: window.focusWidget() is driver.page.result.buttons["launcher"])
    QTest.keyClick(window.focusWidget(), Key.Key_Return)
    assert window.currentWidget() is launcher


def test_the_free_table_by_keyboard_alone(sit):
    driver = sit("free", players=("human",), options={"players": "1"})
    tab_to(driver.window, lambda: driver.view.focus.piece and driver.view.focus.piece.loose)
    driver.key("3")
    [deck] = driver.state.things
    before = driver.state.things[deck].x
    driver.key(Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert len(driver.state.hands[0]) == 3 and driver.state.things[deck].x == before + 20
    driver.key(Key.Key_Return)
    assert "Shuffle" in "".join(action.text() for action in QApplication.activePopupWidget().actions())
    QApplication.activePopupWidget().close()


def test_keys_are_rebound_and_remembered_and_a_clash_is_refused(window, sit):
    driver = sit()
    driver.key(Key.Key_Comma, CONTROL)
    dialog = shown(window, SettingsDialog)
    rebind(dialog, "Next piece", Key.Key_J)
    rebind(dialog, "Undo", Key.Key_H)
    assert "“Hint”" in dialog.status.text()
    rebind(dialog, "Undo", Key.Key_U)
    dialog.close()
    refocus(window)
    driver = Driver(window)
    for key in (Key.Key_J, Key.Key_Return):
        driver.key(key)
    assert driver.play.answers
    driver.key(Key.Key_U)
    assert not driver.play.answers
    assert read_settings().keys == {"next-piece": "J", "undo": "U"}


def test_no_two_usual_keys_clash():
    settings = read_settings()
    commands = list(COMMANDS)
    assert [
        each
        for each in commands
        for key in keys.keys_for(each, settings)
        if keys.rival_for(each, key, settings)
    ] == []


@pytest.mark.long
def test_high_contrast_and_the_paces_are_remembered(window):
    window.show_launcher()
    window.launcher.bar.settings.click()
    dialog = shown(window, SettingsDialog)
    dialog.contrast.click()
    choose(dialog.bot_pace, "Slow")
    choose(dialog.animation, "Fast")
    dialog.close()
    try:
        assert contrast.legible("#b9b4a8") == "#ffffff"
        assert (read_settings().high_contrast, read_settings().rest, read_settings().pace) == (True, 2, 0.5)
    finally:
        application()


@pytest.mark.parametrize(
    "left_at", [(5000, 300, 900, 600), (-3000, -900, 900, 600), (0, 0, 9000, 9000), (10, 10, 1, 1)]
)
def test_the_window_comes_back_on_a_screen_that_exists(qtbot, left_at):
    write_setting("geometry", left_at)
    window = MainWindow()
    qtbot.addWidget(window)
    placement.put_where_it_was(window, window.settings)
    window.show()
    assert window.screen().availableGeometry().contains(window.geometry())


def test_it_keeps_its_place_on_a_second_screen():
    screens, wanted = [QRect(0, 0, 1920, 1080), QRect(1920, 0, 1366, 768)], QRect(2000, 60, 1000, 600)
    assert placement.on_a_screen(wanted, screens) == wanted
    assert screens[0].contains(placement.on_a_screen(wanted, screens[:1]))


def test_a_screen_reader_is_given_the_pieces_the_prompt_and_the_events_but_no_secrets(sit, monkeypatch):
    heard = []
    monkeypatch.setattr(voice, "listening", lambda: True)
    monkeypatch.setattr(voice, "QAccessibleAnnouncementEvent", lambda _, words: heard.append(words))
    monkeypatch.setattr(voice, "QAccessible", type("Quiet", (), {"updateAccessibility": print}))
    driver = sit()

    def names(interface):
        children = [interface.child(place) for place in range(interface.childCount())]
        return [interface.text(QAccessible.Text.Name), *(name for child in children for name in names(child))]

    told = " ".join(names(QAccessible.queryAccessibleInterface(driver.page)))
    cards = driver.game.setup.content.value.cards
    own, hidden = ({cards[card.face].name for card in side.hand} for side in driver.state.sides)
    assert all(name in told for name in own) and not any(name in told for name in hidden - own)
    assert "Choose 2 crew members" in heard[0]
    for _ in range(2):
        driver.key(Key.Key_Tab)
        driver.key(Key.Key_Return)
    assert any("Can be chosen" in words for words in heard) and any("xpose" in words for words in heard[2:])


def type_at(driver, key, scan_code):
    """As a keyboard does: with the key's place, which QTest leaves out."""
    place = scan_code + 8 * (sys.platform == "linux")
    event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, place, 0, 0)
    QApplication.sendEvent(driver.view, event)


@pytest.mark.parametrize(
    ("letter", "scan_code", "command"),
    [("Я", 44, None), ("Ш", 23, "Enlarge"), ("É", 3, "2"), ("O", 23, None)],
    ids=["russian z", "russian i", "french 2", "latin letter in another's place"],
)
def test_a_key_that_types_no_latin_letter_or_digit_counts_by_its_place(window, letter, scan_code, command):
    window.play(
        new_game(prepare(find_game("free")), ("human",) * len(prepare(find_game("free")).folder.seats), 1)
    )
    driver, ran = Driver(window), []
    for action in driver.page.actions():
        action.triggered.connect(lambda _=False, action=action: ran.append(action.text()))
    type_at(driver, ord(letter), scan_code)
    assert ran == ([command] if command else [])


def test_a_cards_repeated_numbers_are_all_read_out():
    shapes = tuple(Text(words, 0, 0, 20, 20, 12) for words in ("Imp", "2", "2", "3"))
    assert piece_name(Piece("imp", Picture(20, 20, shapes), 0, 0, detail=Detail("Imp"))) == "Imp, 2, 2, 3"
