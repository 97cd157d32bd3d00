import struct

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.authoring.draft import VariantDraft
from tabletop.catalog import find_game, prepare
from tabletop.catalog.gallery import scan_file
from tabletop.content import Source
from tabletop.pieces.shapes import Photo
from tabletop.render.photos import encoded
from tabletop.storage import Manners, new_game, unfinished_games
from tabletop.ui.create.editor.window import EditorWindow
from tabletop.ui.create.lab.window import LabWindow
from tabletop.ui.launcher.page import Launcher
from tests.ui.driver import (
    answer,
    choose,
    choose_file,
    command,
    drop_files,
    press,
    shown,
    type_answer,
    type_over,
)


@pytest.fixture
def editor(window):
    window.show_launcher()
    window.launcher.choose_game(find_game("ferox"), None)
    window.launcher.show_create()
    press(window.launcher.create_page.edit)
    return shown(window, EditorWindow)


@pytest.mark.long
def test_an_owner_types_over_the_stand_ins_one_after_another(window, editor):
    choose(editor.filter, "Stand-ins")
    assert {value.source for value in editor.table.values} == {Source.STAND_IN}
    editor.search.setText("cards cost")
    first, second = editor.table.values[:2]
    type_over(editor, "cards cost", "9")
    assert editor.table.current.path == second.path
    choose(editor.filter, "Changed")
    assert [(value.path, value.text, value.standard) for value in editor.table.values] == [
        (first.path, "9", first.text)
    ]
    assert "9 rage" in editor.panel.notes.text() and editor.panel.preview.picture
    assert window.launcher.create_page.variant.accessibleName() == "My variant"
    next_time = Launcher(None, window.settings)
    next_time.game.load()
    assert next_time.play_page.summary == "My variant"
    press(editor.buttons["undo"])
    QApplication.processEvents()
    assert not editor.table.values


@pytest.mark.long
def test_a_bad_value_is_explained_and_not_taken(editor):
    type_over(editor, "cards fight cost", "x")
    assert "Expected a whole number" in editor.banner.label.text() and editor.draft.folder is None


@pytest.mark.long
def test_a_card_is_added_under_a_name_that_stays_text(editor):
    editor.search.setText("cards fight cost")
    press(editor.buttons["add"])
    type_answer(editor, "<b>x</b>")
    QApplication.processEvents()
    assert {value.title for value in editor.table.values} >= {"<b>x</b>"}


def sideways_photo(path):
    """A wide JPEG whose camera was held upright, as its EXIF orientation of 6 says."""
    image = QImage(3000, 2100, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    data = encoded(image)
    path.write_bytes(data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:])


@pytest.mark.long
def test_dropped_photos_are_matched_turned_and_shrunk(qtbot, editor, tmp_path):
    for name in ("012 FIGHT_front.JPG", "holiday.jpg"):
        sideways_photo(tmp_path / name)
    with qtbot.waitSignal(editor.transfers.changed, timeout=20_000):
        drop_files(editor, tmp_path)
    assert "holiday.jpg: No card has this name" in answer(editor, "OK")
    scan = QImage.fromData(scan_file(editor.draft.folder, "fight").read_bytes())
    assert (scan.width(), scan.height()) == (787, 1125)
    gallery = prepare(editor.draft.game, editor.draft.folder).gallery
    assert isinstance(gallery.card("fight").picture.shapes[-1], Photo)


@pytest.mark.long
def test_content_goes_out_comes_back_and_is_shared(window, editor, tmp_path):
    editor.transfers.ask_to_export(".csv")
    choose_file(editor, tmp_path / "out.csv")
    numbers = tmp_path / "out numbers.csv"
    numbers.write_bytes(numbers.read_bytes().replace(b"opening_hand,2", b"opening_hand,4"))
    drop_files(editor, numbers)
    assert editor.draft.content.value.numbers.opening_hand == 4
    editor.transfers.ask_to_share()
    choose_file(editor, tmp_path / "mine.tabletop-variant")
    editor.close()
    drop_files(window, tmp_path / "mine.tabletop-variant")
    assert "installed" in answer(window, "OK")
    assert len(find_game("ferox").variants()) == 2


def test_an_edit_is_applied_to_the_game_in_progress(window, sit):
    driver = sit("raiders", players=("human",))
    position = driver.state
    command(driver.page, "Edit cards and numbers…")
    editor = shown(window, EditorWindow)
    name, raider = next(iter(driver.game.setup.content.value.raiders.items()))
    type_over(editor, f"raiders {raider.name} defense", "9")
    press(editor.buttons["apply"])
    assert window.page.game.setup.content.value.raiders[name].defense == 9
    assert window.page.game.match.state == position
    type_over(editor, "items copies", "5")
    press(editor.buttons["apply"])
    assert "takes a new game" in answer(window, "OK")
    window.show_launcher()
    assert len(unfinished_games()) == 1


@pytest.mark.long
def test_a_file_saved_outside_reaches_the_game_and_a_broken_one_does_not(qtbot, window, sit):
    draft = VariantDraft(find_game("ferox"))
    draft.assign(("cards", "fight", "cost"), "2")
    sit(new_game(prepare(draft.game, draft.folder), ("human", "normal"), 1))
    file, banner = draft.folder / "variant.yaml", window.page.banner
    file.write_text("game: ferox\ncards: {fight: {cost: [}}\n")
    qtbot.waitUntil(lambda: "variant.yaml:2" in banner.label.text())
    file.write_text("game: ferox\ncards: {fight: {cost: 6}}\n")
    qtbot.waitUntil(banner.button.isVisible)
    press(banner.button)
    assert window.page.game.setup.content.value.cards["fight"].cost == 6


@pytest.mark.long
def test_playtest_mode_from_the_launcher(window):
    window.show_launcher()
    window.launcher.choose_game(find_game("raiders"), None)
    window.launcher.show_create()
    press(window.launcher.create_page.playtest)
    bar, game = window.page.playtest, window.page.game
    assert game.manners == Manners.playtesting()
    card = bar.card.currentData()
    press(bar.put)
    assert game.match.state.items[-1] == card
    bar.value.setValue(3)
    press(bar.set)
    assert game.match.state.hp == 3
    press(bar.force)
    assert "next" in bar.die.currentText()
    QTest.mouseClick(
        window.page.log.list.viewport(),
        Qt.MouseButton.RightButton,
        pos=bar.rect().topLeft() + bar.value.rect().center(),
    )
    type_answer(window, "Hmm")
    assert window.page.log.list.lines[1].text == "Hmm"
    for _ in range(3):
        press(window.page.undo_button)
    assert game.match.state.hp != 3 and game.match.state.items[-1] == card


@pytest.mark.long
def test_the_lab_plays_on_from_the_table_and_opens_a_game(qtbot, window, sit, tmp_path):
    command(sit().page, "Play on from here many times…")
    lab = shown(window, LabWindow)
    lab.form.games.setValue(8)
    press(lab.go)
    qtbot.waitUntil(lambda: lab.document is not None, timeout=60_000)
    assert "8 games" in lab.report.toPlainText() and "From a position" in lab.report.toPlainText()
    press(lab.keep)
    choose_file(lab, tmp_path / "report.html")
    assert {file.suffix for file in tmp_path.iterdir()} == {".html", ".csv", ".json"}
    lab.watch.menu().actions()[0].trigger()
    assert lab.replay_page.isVisible()


@pytest.mark.long
@pytest.mark.parametrize("at_the_table", [False, True])
def test_a_change_is_compared_with_the_options_that_are_in_use(window, sit, at_the_table):
    feralis = find_game("feralis")
    if at_the_table:
        sit(new_game(prepare(feralis, options={"players": "4"}), ("human",) * 4, 0))
        window.page.editor_wanted.emit()
    else:
        window.show_launcher()
        window.launcher.choose_game(feralis, None)
        window.launcher.game.set_option("players", "4")
        window.launcher.show_create()
        press(window.launcher.create_page.edit)
    editor = shown(window, EditorWindow)
    type_over(editor, "team life", "12")
    press(editor.buttons["compare"])
    form = shown(window, LabWindow).form
    assert [len(batch.bots) for batch in form.study().batches] == [4, 4]
    assert [form.seat.itemText(row) for row in range(form.seat.count())] == [
        "Player 1 and Player 3",
        "Player 2 and Player 4",
    ]
