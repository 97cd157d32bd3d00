import shutil

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.api import Command, Zone
from tabletop.authoring.new_games import write_new_game
from tabletop.catalog import find_game, prepare, trust
from tabletop.pieces.shapes import Text
from tabletop.render.printing import card_image
from tabletop.render.text import fit
from tabletop.storage import new_game, read_save, write_save
from tabletop.ui.create.own_games.export_dialog import ExportDialog
from tabletop.ui.create.own_games.import_dialog import ImportDialog
from tests.authoring.test_own_art import colors_in, draw
from tests.sample_games import DUEL
from tests.ui.driver import (
    LEFT,
    Driver,
    answer,
    choose,
    choose_file,
    command,
    drop_files,
    press,
    refocus,
    shown,
    type_answer,
)

SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


class Free(Driver):
    @property
    def deck(self):
        return max(self.state.things, key=lambda name: len(self.state.things[name].cards))

    def at(self, x, y):
        return self.stage.camera.to_screen(QPointF(x, y)).toPoint()

    def spot(self, name):
        return self.at(self.state.things[name].x, self.state.things[name].y)

    def carry(self, start, end, modifier=Qt.KeyboardModifier.NoModifier):
        viewport = self.view.viewport()
        QTest.mousePress(viewport, LEFT, modifier, start)
        self.move((start + end) / 2)
        self.move(end)
        QTest.mouseRelease(viewport, LEFT, modifier, end)

    def pick(self, *labels):
        menu = QApplication.activePopupWidget()
        for label in labels:
            action = next(each for each in menu.actions() if each.text().startswith(label))
            menu, last = action.menu(), menu
        QApplication.activePopupWidget().hide()
        action.trigger()
        assert last is not None


@pytest.fixture
def table(window, sit):
    sit("free", players=("human", "human"), open_hands=True, casual=True)
    return Free(window)


@pytest.mark.long
def test_from_a_dropped_spreadsheet_to_a_dealt_hand_an_edit_a_save_and_a_pdf(qtbot, window, tmp_path):
    sheet = tmp_path / "woods.csv"
    sheet.write_text("Beast;Many;Power\nOwl;5;1\nHare;4;2\n")
    window.show_launcher()
    drop_files(window, sheet)
    dialog = shown(window, ImportDialog)
    assert dialog.meanings["Beast"].currentText() == "Name" and "2 with copies" in dialog.summary.text()
    dialog.meanings["Many"].setFocus()
    QTest.keyClicks(dialog.meanings["Many"], "Cop")
    assert "9 with copies" in dialog.summary.text()
    choose(dialog.template, "Poster")
    press(dialog.go)
    refocus(window)
    table = Free(window)
    for _ in range(3):
        table.push("Deal one each")
    hands = table.state.hands
    assert [len(hand) for hand in hands] == [3, 3]

    sheet.write_text("Beast;Many;Power\nHare;4;2\nNewt;1;9\nBarn Owl;5;1\n")
    qtbot.waitUntil(lambda: window.page is not table.page)
    table = Free(window)
    assert table.page.banner.label.text().startswith("Renamed Owl to Barn Owl. Added Newt.")
    assert table.state.hands == hands and len(table.state.things[table.deck].cards) == 4
    names = {piece.detail.title for piece in table.stage.table.pieces() if piece.loose and piece.y > 560}
    assert names <= {"Barn Owl", "Hare"}

    command(table.page, "Save as…")
    choose_file(window, tmp_path / "game.tabletop")
    assert read_save(tmp_path / "game.tabletop").match.state == table.state
    command(table.page, "Export the cards…")
    export = shown(window, ExportDialog)
    press(export.go)
    choose_file(window, tmp_path / "cards.pdf")
    qtbot.waitUntil((tmp_path / "cards.pdf").exists)
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")


def test_dragging_takes_the_top_card_plays_it_face_down_and_stacks(table):
    table.carry(table.spot(table.deck), table.at(600, 640))
    [card] = table.state.hands[0]
    table.carry(table.grip(f"thing:{card.handle}"), table.at(500, 200), SHIFT)
    assert table.state.things[card.handle].cards[0][:2] == (card.face, False)
    table.move(table.spot(card.handle))
    table.key("f")
    table.key("e")
    assert table.state.things[card.handle].cards[0].up and table.state.things[card.handle].angle == 45
    table.carry(table.spot(card.handle), table.spot(table.deck))
    assert len(table.state.things) == 1
    table.key("z", CONTROL)
    assert len(table.state.things) == 2


@pytest.mark.parametrize("zoom", [1, 1.7])
def test_a_boxed_selection_moves_as_one_and_lands_on_its_preview(table, zoom):
    for x in (520, 630):
        table.carry(table.spot(table.deck), table.at(x, 250))
    table.view.free.answer(("grid", "hex", 68))
    table.view.zoom_by(zoom)
    table.carry(table.at(440, 160), table.at(700, 330))
    first, second = (int(name.split(":")[1]) for name in table.view.free.selected)
    gap = table.state.things[second].x - table.state.things[first].x
    end = table.spot(first) + QPoint(47, 61)
    table.press(table.spot(first))
    table.move(end)
    preview = table.view.free._outline.rect().center()
    table.release(end)
    assert (table.state.things[first].x, table.state.things[first].y) == pytest.approx(
        (preview.x(), preview.y()), abs=0.01
    )
    assert table.state.things[second].x - table.state.things[first].x == gap


@pytest.mark.parametrize("shortcut", ["flip", "Flip"])
def test_a_command_names_its_key_by_id_or_as_the_release_did(window, table, monkeypatch, shortcut):
    table.carry(table.spot(table.deck), table.at(520, 250))
    [card] = table.state.things.keys() - {table.deck}
    turning = Command("Twist", ("turn", (card,), 45), shortcut)
    monkeypatch.setattr(table.view.free.hand, "commands", lambda pieces, at: [turning])
    window.settings.keys["flip"] = "J"
    table.move(table.spot(card))
    table.key("f")
    assert table.state.things[card].angle == 45
    table.view.free.open_menu(table.named(f"thing:{card}")[0], QPointF(table.spot(card)))
    table.pick("Twist\tJ")
    assert table.state.things[card].angle == 90


def test_the_menus_add_a_counter_and_a_die(window, table):
    press(table.page.table_button)
    table.pick("Add a counter")
    type_answer(window, "Life")
    [counter] = [name for name, thing in table.state.things.items() if thing.kind == "counter"]
    table.click(f"more:{counter}")
    assert table.state.things[counter].value == 1
    QTest.mouseClick(table.view.viewport(), Qt.MouseButton.RightButton, pos=table.at(400, 400))
    table.pick("Add a die", "d20")
    die = max(table.state.things)
    QTest.mouseDClick(table.view.viewport(), LEFT, pos=table.spot(die))
    assert "rolls" in table.screen.log.lines[-1].title


def test_hands_are_private_behind_the_curtain(window, sit):
    sit("free", players=("human",) * 3, options={"players": "3"})
    table = Free(window)
    table.lift_curtain()
    table.push("Deal one each")
    table.click("seat:2")
    assert table.page.curtain.isVisible()
    table.lift_curtain()
    table.push("Draw")
    cards = table.game.setup.content.value.cards
    seen = {piece.detail.title for piece in table.stage.table.pieces() if piece.loose and piece.y > 560}
    assert seen == {cards[card.face].name for card in table.state.hands[2]} and len(seen) == 2


@pytest.mark.long
def test_a_bundled_game_is_laid_out_for_house_rules(window):
    window.show_launcher()
    setup = prepare(find_game("raiders"))
    window.workshop.own_games.lay_out(setup)
    game = window.page.game
    assert game.setup.rules.census(game.match.state) == {
        card.id: card.copies for card in setup.rules.card_designs()
    }
    assert game.match.state.board.image and {"die", "counter"} <= {
        each.kind for each in game.match.state.things.values()
    }


def test_the_window_asks_before_it_first_runs_a_folders_code(window, tabletop_home, tmp_path):
    folder = shutil.copytree(DUEL, tabletop_home / "games" / "duel")
    write_save(new_game(prepare(find_game(DUEL)), ("human", "normal"), 1), tmp_path / "a.tabletop")
    ran = tmp_path / "ran"
    with (folder / "__init__.py").open("a") as code:
        code.write(f"open({str(ran)!r}, 'w').close()\n")
    window.show_launcher()
    window.launcher.shelf.tiles[-1].click()
    assert (
        "not sandboxed" in window.launcher.play_page.problem.words.text()
        and not window.launcher.play_page.play.isEnabled()
    )
    window.open(tmp_path / "a.tabletop")
    assert "not sandboxed" in answer(window, "Do not") and not ran.exists()
    window.open(tmp_path / "a.tabletop")
    answer(window, "Run it")
    assert ran.exists() and window.page and trust.is_granted(folder)


@pytest.mark.long
def test_rules_reload_on_saving_and_a_mistake_leaves_the_game_as_it_was(qtbot, window, sit, tabletop_home):
    game = write_new_game(tabletop_home / "games" / "bids", "Bids")
    driver = sit(new_game(prepare(game), ("human", "normal"), 1))
    driver.do(driver.controls.actions[0].gesture)
    position, rules = driver.state.counters, game.path / "rules.py"
    good = rules.read_text()
    rules.write_text(good + "def (\n")
    qtbot.waitUntil(lambda: "SyntaxError" in driver.page.banner.label.text())
    rules.write_text(good.replace("Bid a card.", "Make an offer."))
    qtbot.waitUntil(lambda: window.page is not driver.page)
    driver = Driver(window)
    assert driver.screen.text.startswith("Make an offer.") and driver.state.counters == position


def test_long_text_is_warned_of_and_japanese_is_not_shrunk(window, tmp_path):
    (tmp_path / "a.csv").write_text(f"name,text\nWordy,{'Draw a card. ' * 90}\nBrief,Hi\n", encoding="utf-8")
    window.workshop.own_games.take([tmp_path / "a.csv"])
    assert shown(window, ImportDialog).crowded.text().startswith("The words of Wordy do not")
    assert fit(Text("カードを一枚引いて手札に加える", 0, 0, 100, 60, smallest=5)).size == 12


def test_escape_ends_a_search_and_undo_takes_back_anybodys_move(table):
    table.move(table.spot(table.deck))
    table.key("s")
    assert table.screen.table.tray
    table.key(Qt.Key.Key_Escape)
    assert not table.screen.table.tray
    table.push("Draw")
    table.push("Next player")
    table.key("z", CONTROL)
    assert table.state.hands == [(), ()]


def test_a_card_on_the_free_table_changes_its_side_when_it_is_flipped(table):
    table.carry(table.spot(table.deck), table.at(500, 250))
    [name] = table.state.things.keys() - {table.deck}
    table.move(table.spot(name))
    sides = []
    for _ in range(3):
        sides.append(table.stage.table.items[f"thing:{name}"].piece.side)
        table.key("f")
    assert sides[0] == sides[2] != sides[1]


@pytest.mark.long
@pytest.mark.parametrize("look", ["CardLook", "type('Mine', (CardLook,), {})"])
def test_a_drawing_shows_on_the_table_as_soon_as_it_is_saved(qtbot, window, sit, tabletop_home, look):
    game = write_new_game(tabletop_home / "games" / "bids", "Bids")
    with (game.path / "__init__.py").open("a") as code:
        code.write(f"LOOK = {look}\n")
    driver = sit(new_game(prepare(game), ("human", "normal"), 1))
    card = driver.state.cards(Zone("hand", each=True), 0)[0]
    for color in ("lime", "cyan"):
        draw(game.path / "art" / f"{card.face}.svg", color)
        qtbot.waitUntil(lambda old=window.page: window.page is not old)
        picture = Driver(window).stage.table.items[f"card:{card.handle}"].piece.picture
        assert colors_in(card_image(picture, 120, 168)) == [color]


def test_the_launcher_shows_a_folders_cover_without_running_its_code(window, tabletop_home):
    folder = shutil.copytree(DUEL, tabletop_home / "games" / "duel")
    draw(folder / "art" / "cover.svg", "lime")
    window.show_launcher()
    assert colors_in(window.launcher.shelf.tiles[-1].grab().toImage()) == ["lime"] and not trust.is_granted(
        folder
    )
