"""Saving, exchanging and playing the deck that was built."""

import errno

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from tabletop.catalog.saved_decks import decks_dir, saved_decks
from tabletop.ui.common.reader import Reader
from tests.ui.create.builder.conftest import CTRL, LEFT, PLAIN

LIST = "The Duke\n3 King's Guard\n3 Pikeman\n"


def shelf():
    return {saved.deck.name: saved.deck.size for saved in saved_decks("muster")}


@pytest.mark.long
def test_a_saved_deck_is_offered_to_both_seats_and_played(at_setup):
    hands = at_setup
    hands.build("deck_2")
    hands.paste(LIST)
    hands.name("<b>R&D</b>")
    hands.key(Qt.Key.Key_S, CTRL)
    hands.push("Done")
    assert hands.form.decks["deck_2"].box.currentText() == "<b>R&D</b>"
    assert hands.form.decks["deck_1"].box.findText("<b>R&D</b>") == 2
    hands.click(hands.middle(hands.front.play))
    assert hands.window.page.game.setup.rules.deck(1).cards("captain") == ("duke",)


def test_an_unfinished_deck_is_saved_but_not_played(hands):
    hands.double_click(hands.card("pike"))
    hands.push("Done")
    hands.answer("Save")
    chooser = hands.form.decks["deck_1"]
    assert chooser.box.currentText() == "My deck (not playable)"
    assert "An army has exactly 6 troops." in chooser.why_not.text()
    hands.click(hands.middle(hands.front.play))
    assert hands.window.page is None
    assert "cannot be played" in hands.front.problem.words.text()


def test_unsaved_changes_are_never_lost_without_asking(hands):
    hands.double_click(hands.card("pike"))
    for leave in (lambda: hands.push("New"), lambda: hands.paste(LIST), hands.window.close):
        leave()
        hands.answer("Keep editing")
        assert hands.cards("main") == ["pike"]
    hands.window.close()
    hands.answer("Discard")
    assert not hands.window.isVisible()
    assert not shelf()


def test_editing_a_starter_copies_it_and_another_deck_is_replaced_only_on_request(at_setup):
    hands = at_setup
    hands.click(hands.middle(hands.form.decks["deck_1"].edit))
    hands.push("Save")
    assert shelf() == {"My Foot": 7}
    hands.push("New")
    hands.name("my foot")
    hands.push("Save")
    hands.answer("Cancel")
    assert shelf() == {"My Foot": 7}
    hands.push("Save")
    hands.answer("Replace it")
    assert shelf() == {"my foot": 0}
    hands.push("Delete")
    hands.answer("Delete")
    assert not shelf()


def test_a_failed_save_keeps_the_old_file_and_the_changes(hands, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    hands.open("Foot")
    hands.push("Save")
    hands.double_click(hands.card("scout"))
    monkeypatch.setattr("os.fsync", full)
    hands.push("Done")
    hands.answer("Save")
    hands.answer("OK")
    assert hands.page.draft.unsaved
    assert shelf() == {"My Foot": 7}


@pytest.mark.long
def test_cards_that_a_variant_lacks_are_reported_and_kept(hands, qtbot):
    hands.open("Foot")
    hands.push("Save")
    hands.push("Done")
    qtbot.keyClick(hands.form.variant, Qt.Key.Key_Down)
    assert "Missing: 3 pike" in hands.form.decks["deck_1"].why_not.text()
    hands.click(hands.middle(hands.form.decks["deck_1"].edit))
    assert "pike" not in hands.bench.collection.grid.cards
    assert hands.bench.limits.list.limits[0].label == "Missing: 3 pike"
    hands.double_click(hands.card("scout"))
    hands.push("Save")
    assert saved_decks("muster")[0].deck.cards("main").count("pike") == 3
    hands.drag(hands.card("pike", "main"), hands.card("queen"))
    assert hands.cards("main").count("pike") == 2


def test_a_copied_deck_pastes_back(hands):
    hands.open("Horse")
    hands.key(Qt.Key.Key_C, CTRL)
    assert "3 7 Lancers" in QApplication.clipboard().text()
    hands.key(Qt.Key.Key_N, CTRL)
    assert not hands.cards("main")
    hands.key(Qt.Key.Key_V, CTRL)
    assert hands.cards("main") == ["lancers"] * 3 + ["scout"] * 3
    assert hands.bench.name.text() == "My Horse"


def test_pasting_keeps_the_good_lines_and_shows_the_bad(hands):
    hands.paste("2 Pikeman\n1 The Duck\n<b>x</b>")
    assert hands.cards("main") == ["pike", "pike"]
    assert hands.page.problems.lines.toPlainText().splitlines() == [
        "Line 2: There is no card 'The Duck'. Did you mean 'The Duke'?",
        "Line 3: There is no card '<b>x</b>'.",
    ]
    hands.paste("")
    assert "No card was found" in hands.page.problems.heading.text()
    assert hands.cards("main") == ["pike", "pike"]


def test_a_dropped_file_is_read(hands, tmp_path):
    (tmp_path / "Wall.txt").write_text(LIST, encoding="utf-16")
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(tmp_path / "Wall.txt")])
    hands.window.dropEvent(QDropEvent(QPointF(300, 300), Qt.DropAction.CopyAction, mime, LEFT, PLAIN))
    assert (hands.bench.name.text(), hands.page.draft.deck.size) == ("Wall", 7)


def test_a_damaged_deck_is_deleted_only_on_request_and_the_open_deck_stays(hands):
    hands.open("Foot")
    hands.push("Save")
    damaged = decks_dir(hands.page.draft.game_id) / "torn.json"
    damaged.write_text("{")
    hands.open("torn")
    assert "damaged" in hands.page.problems.lines.toPlainText()
    for answer in ("Keep it", "Delete"):
        assert damaged.exists()
        hands.click(hands.middle(hands.page.problems.delete_file))
        hands.answer(answer)
    assert shelf() == {"My Foot": 7}
    assert hands.page.draft.saved_as == "My Foot"
    hands.paste("3 No such card")
    assert hands.page.problems.isVisible() and not hands.page.problems.delete_file.isVisible()


def test_the_rules_open_while_an_unplayable_deck_is_chosen(hands, window):
    hands.push("Save")
    hands.push("Done")
    assert "not playable" in hands.form.decks["deck_1"].box.currentText()
    hands.click(hands.middle(hands.front.rules))
    assert window.findChild(Reader).isVisible()


def saved_names():
    return [saved.deck.name for saved in saved_decks("muster")]


def test_saving_under_a_new_name_renames_the_deck_and_keeps_its_file(hands):
    hands.open("Foot")
    hands.push("Save")
    [before] = saved_decks("muster")
    hands.key(Qt.Key.Key_F2)
    hands.type("Phalanx")
    hands.push("Save")
    assert [(saved.path, saved.deck.name) for saved in saved_decks("muster")] == [(before.path, "Phalanx")]
    hands.open("Foot")
    hands.push("Save")
    assert saved_names() == ["My Foot", "Phalanx"]


def test_a_duplicate_leaves_the_original_and_renaming_it_over_that_asks_first(hands):
    hands.open("Foot")
    hands.push("Save")
    hands.push("Duplicate")
    hands.push("Save")
    assert saved_names() == ["My Foot", "My Foot 2"]
    hands.name("My Foot")
    hands.push("Save")
    hands.answer("Replace it")
    assert saved_names() == ["My Foot"]
