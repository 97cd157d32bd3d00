"""From the launcher to a game."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLabel

from tabletop.catalog import trust
from tabletop.cli import main
from tabletop.paths import RULES_DIR
from tabletop.ui.common.reader import Reader
from tests.sample_games import DUEL
from tests.ui.driver import LEFT, Driver


def choose(qtbot, box, text):
    qtbot.keyClick(box, Qt.Key.Key_Home)
    for _ in range(box.findText(text)):
        qtbot.keyClick(box, Qt.Key.Key_Down)
    assert box.currentText() == text


def write_variant(home, name, content):
    folder = home / "variants" / "ferox" / name
    folder.mkdir(parents=True)
    (folder / "variant.yaml").write_text(f"game: ferox\n{content}", encoding="utf-8")
    return folder / "variant.yaml"


def tile_of(window, game):
    return next(tile for tile in window.launcher.tiles if tile.folder.id == game)


@pytest.fixture
def launch(window, qtbot):
    def launch():
        window.show_launcher()
        qtbot.mouseClick(tile_of(window, "ferox"), LEFT)
        QApplication.processEvents()
        return window.launcher.panel

    return launch


@pytest.mark.long
def test_the_chosen_seats_and_options_start_a_game(launch, window, qtbot):
    panel = launch()
    assert "satire" in tile_of(window, "ferox").accessibleDescription()
    choose(qtbot, panel.seats[0], "Computer: random")
    choose(qtbot, panel.seats[1], "A person")
    choose(qtbot, panel.options["names"][0], "Mild, with no swearing")
    choose(qtbot, panel.options["scenarios"][1], "Monsoon")
    qtbot.mouseClick(panel.play, LEFT)
    game = window.page.game
    assert game.players == ("random", "human")
    assert "monsoon" in game.match.state.route
    assert game.setup.rules.content.cards["talk_shit"].name == "Taunt"
    assert Driver(window).screen.who == "Natives"


def test_every_bundled_game_and_the_play_button_are_in_sight(launch, window):
    panel = launch()
    for _ in range(3):
        QApplication.processEvents()
    assert window.size().toTuple() == (1366, 768)
    for widget in (*window.launcher.tiles, panel.play):
        assert widget.visibleRegion().boundingRect() == widget.rect()


def test_two_people_are_told_that_a_stop_can_betray_a_response(launch, window, qtbot):
    panel = launch()
    assert not panel.betrayal.isVisible()
    choose(qtbot, panel.seats[1], "A person")
    assert panel.betrayal.isVisible()
    qtbot.keyClick(panel.every_stop, Qt.Key.Key_Space)
    qtbot.mouseClick(panel.play, LEFT)
    assert window.page.game.manners.every_stop


def test_a_scenario_picked_twice_is_explained(launch, window, qtbot):
    panel = launch()
    for box in panel.options["scenarios"][:2]:
        choose(qtbot, box, "Monsoon")
    qtbot.mouseClick(panel.play, LEFT)
    assert "Monsoon twice" in panel.problem.text()
    assert window.page is None


@pytest.mark.long
@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("cards:\n  fight:\n    cost: three\n", "variant.yaml:4"),
        ("cards:\n  fihgt:\n    cost: 1\n", "variant.yaml:3"),
        ("cards:\n  mania:\n    copies: 0\n", "59 cards"),
    ],
)
def test_a_broken_variant_is_explained_and_can_be_mended(
    launch, window, qtbot, tabletop_home, content, complaint
):
    path = write_variant(tabletop_home, "mine", content)
    panel = launch()
    choose(qtbot, panel.variant, "mine")
    assert complaint in panel.problem.text()
    assert not panel.play.isEnabled()
    path.write_text("game: ferox\ncards:\n  fight:\n    cost: 1\n")
    qtbot.waitUntil(panel.play.isEnabled)
    qtbot.mouseClick(panel.play, LEFT)
    assert window.page.game.setup.rules.content.cards["fight"].cost == 1


@pytest.mark.long
def test_the_launcher_opens_though_games_are_broken(launch, window, qtbot, tabletop_home):
    copy = tabletop_home / "games" / "mine"
    shutil.copytree(RULES_DIR / "ferox", copy, ignore=shutil.ignore_patterns("__pycache__"))
    (copy / "game.yaml").write_text((copy / "game.yaml").read_text().replace("id: ferox", "id: mine"))
    numbers = copy / "content" / "numbers.yaml"
    numbers.write_text(numbers.read_text().replace("hand_limit: 5", "hand_limit: five"))
    (tabletop_home / "games" / "junk").mkdir()
    (tabletop_home / "games" / "junk" / "game.yaml").write_text("id: [")

    trust.grant(copy)
    launch()
    assert any("game.yaml:" in label.text() for label in window.launcher.findChildren(QLabel))
    qtbot.mouseClick(window.launcher.tiles[-1], LEFT)
    line = numbers.read_text().splitlines().index("  hand_limit: five") + 1
    assert f"numbers.yaml:{line}" in window.launcher.panel.problem.text()


@pytest.mark.long
def test_another_game_plays_on_the_same_scene(launch, window, qtbot, tabletop_home):
    trust.grant(shutil.copytree(DUEL, tabletop_home / "games" / "duel"))
    launch()
    qtbot.mouseClick(window.launcher.tiles[-1], LEFT)
    qtbot.mouseClick(window.launcher.panel.play, LEFT)
    driver = Driver(window)
    while not driver.game.match.outcome:
        driver.do(driver.controls.actions[-1].gesture)
    assert driver.page.result.isVisible()


@pytest.mark.long
def test_the_rules_page_shows_users_text_as_text(launch, window, qtbot, tabletop_home):
    write_variant(tabletop_home, "mine", "cards:\n  fight:\n    name: <b>x</b> *y* | z\n")
    panel = launch()
    choose(qtbot, panel.variant, "mine")
    qtbot.mouseClick(panel.rules, LEFT)
    page = window.findChild(Reader).page
    assert "<b>x</b> *y* | z" in page.toPlainText()
    assert page.verticalScrollBar().value() == 0


def test_a_refusal_leads_to_its_rule(sit):
    driver = sit(seed=5)
    driver.click("crew:guide")
    driver.click("crew:pilot")
    while "Pass" in driver.button_labels():
        driver.push("Pass")
    driver.push("Draw a card")
    driver.drag(next(piece.id for piece in driver.screen.table.pieces if piece.loose), "table")
    driver.key(Qt.Key.Key_F1)
    assert driver.page.findChild(Reader).page.textCursor().block().text() == "A turn"


def test_the_question_mark_lists_the_keys(sit):
    driver = sit()
    driver.key(Qt.Key.Key_Question)
    assert "Fit the table" in driver.page.findChild(Reader).page.toPlainText()


def test_the_launcher_opens_no_other_window(launch, window):
    launch()
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [window]
    assert QApplication.activeWindow() is window


@pytest.mark.parametrize(
    ("size", "folded"),
    [((1366, 768), False), ((1280, 650), False), ((1100, 700), True), ((1920, 1080), False)],
)
def test_the_whole_table_fits_the_window(sit, window, size, folded):
    window.resize(*size)
    driver = sit()
    QApplication.processEvents()
    assert driver.page.log.folded == folded
    viewport = driver.view.viewport().rect().toRectF().adjusted(-1, -1, 1, 1)
    areas = [driver.stage.on_screen(piece) for piece in driver.stage.table.pieces()]
    assert all(viewport.contains(area.topLeft()) and viewport.contains(area.bottomRight()) for area in areas)
    assert driver.stage.camera.scale >= (1 if size[1] >= 768 else 0.83)


@pytest.mark.long
def test_the_screenshot_command_draws_each_seats_own_view(qapp, tmp_path):
    images = []
    for seat in ("film_crew", "natives"):
        out = tmp_path / f"{seat}.png"
        assert (
            main(["screenshot", "ferox", str(out), "--after", "30", "--seat", seat, "--size", "1280x650"])
            == 0
        )
        images.append(QImage(str(out)))
    assert images[0].size().toTuple() == (1280, 650)
    assert images[0] != images[1]
