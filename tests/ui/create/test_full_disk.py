"""The window on a disk that is full, and then has room again."""

import pytest

from tabletop.authoring.links import import_cards
from tabletop.authoring.origins import Origin
from tabletop.catalog import find_game
from tabletop.ui.create.editor.window import EditorWindow
from tabletop.ui.create.own_games.import_dialog import ImportDialog
from tests.disk.faults import full_at, tree
from tests.ui.driver import answer, drop_files, press, shown, type_over


@pytest.mark.long
def test_a_sheet_that_could_not_be_followed_is_taken_up_by_play(qtbot, window, tmp_path, tabletop_home):
    sheet, folder = tmp_path / "woods.csv", tabletop_home / "games" / "woods"
    sheet.write_text("name\nOwl\n")
    import_cards(Origin(sheet), folder)
    window.show_launcher()
    window.launcher.choose_game(find_game(folder), None)
    panel, before = window.launcher.play_page, tree(folder)
    sheet.write_text("name\nOwl\nHare\n")
    with full_at(0, stays=True):
        qtbot.waitUntil(lambda: "the disk is full" in panel.problem.words.text())
    assert tree(folder) == before
    press(panel.play)
    assert [*window.page.game.setup.content.value.cards] == ["owl", "hare"]


def test_an_import_can_be_tried_again_from_the_same_preview(window, tmp_path, tabletop_home):
    (tmp_path / "woods.csv").write_text("name\nOwl\n")
    window.show_launcher()
    drop_files(window, tmp_path / "woods.csv")
    dialog = shown(window, ImportDialog)
    with full_at(0, stays=True):
        press(dialog.go)
    assert answer(window, "OK").endswith(": the disk is full.") and not (tabletop_home / "games").exists()
    press(dialog.go)
    assert window.page.game.setup.folder.path.name == "woods"


@pytest.mark.long
def test_an_edit_that_does_not_fit_says_so_and_makes_no_variant(window):
    game = find_game("ferox")
    window.show_launcher()
    window.launcher.choose_game(game, None)
    window.launcher.show_create()
    press(window.launcher.create_page.edit)
    editor = shown(window, EditorWindow)
    with full_at(0, stays=True):
        type_over(editor, "cards fight cost", "2")
    assert editor.banner.label.text().endswith(": the disk is full.") and not game.variants_dir.exists()
    type_over(editor, "cards fight cost", "2")
    assert game.load(editor.draft.folder).value.cards["fight"].cost == 2
    assert not editor.banner.isVisible()
