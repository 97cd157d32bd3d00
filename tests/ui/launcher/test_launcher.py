"""From the launcher to a game."""

import shutil
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.catalog import trust
from tabletop.cli import main
from tabletop.paths import RULES_DIR
from tabletop.ui.common.reader import Reader
from tabletop.ui.launcher.next_game import ANY_SIDE
from tabletop.ui.launcher.shelf import SignTile
from tests.marks import long
from tests.sample_games import DUEL
from tests.ui.driver import Driver, answer
from tests.ui.launcher.door import choose, write_variant


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("ferox", ("human", "normal")),
        long("feralis", ("human", "normal")),
        long("terrorscape", ("human", "normal")),
        long("raiders", ("human",)),
        ("free", ("human", "human")),
    ],
)
def test_one_click_starts_a_sensible_game(launch, window, game, players):
    door = launch(game)
    door.click(door.front.play)
    started = window.page.game
    assert (started.setup.folder.id, started.players, started.manners.casual) == (game, players, True)
    assert Driver(window).screen.urgent


@pytest.mark.long
def test_the_chosen_side_opponent_and_options_start_a_game(launch, window):
    door = launch()
    assert "satire" in door.tile("ferox").accessibleDescription()
    door.click(door.front.picks.portraits["natives"])
    door.pick(door.front.level, "Random")
    options = door.unfold()
    choose(options.boxes["names"][0], "Mild, with no swearing")
    choose(options.boxes["scenarios"][1], "Monsoon")
    assert door.front.summary.endswith("Scenarios: Monsoon  ·  Card names: Mild, with no swearing")
    door.click(door.front.play)
    game = window.page.game
    assert game.players == ("random", "human")
    assert "monsoon" in game.match.state.route
    assert game.setup.rules.content.cards["talk_shit"].name == "Taunt"


@pytest.mark.long
def test_a_game_for_four_is_chosen_in_sight_and_the_level_is_the_opponents(launch, window):
    door = launch("feralis")
    assert door.unfold().decks["deck_3"].isHidden()
    door.click(door.front.more)
    door.pick(door.front.picks.plates["players"], "2 vs 2")
    door.pick(door.front.level, "Easy")
    choose(door.unfold().boxes["deck_3"][0], "Skreel Murder")
    assert door.front.options.decks["deck_3"].isVisible()
    door.click(door.front.play)
    game = window.page.game
    assert (game.players, game.match.state.sides[2].aesyr) == (("human", "easy", "normal", "easy"), "osketh")


def test_surprise_me_gives_either_side(launch):
    door = launch()
    door.click(door.front.picks.portraits[ANY_SIDE])
    seatings = {door.launcher.game.against_the_computer() for _ in range(60)}
    assert seatings == {("human", "normal"), ("normal", "human")}


@pytest.mark.long
def test_options_with_drawings_are_chosen_without_unfolding_the_rest(launch, window):
    door = launch("terrorscape")
    door.pick(door.front.picks.plates["killer"], "The Huntress")
    assert door.launcher.game.setup().options["killer"] == "huntress"
    door.choose("raiders")
    assert list(door.front.picks.portraits) == ["traveller", "scout", "veteran", "tinker"]
    assert door.front.friends.isHidden() and door.front.level.isHidden()
    door.click(door.front.picks.portraits["scout"])
    door.pick(door.front.picks.plates["difficulty"], "Kind road")
    door.pick(door.front.picks.plates["map"], "Map of the day")
    assert door.unfold().boxes["difficulty"][0].currentText() == "Kind road"
    door.click(door.front.play)
    game = window.page.game
    assert (game.setup.options["difficulty"], game.setup.options["traveller"]) == ("easy", "scout")
    assert date.fromisoformat(game.setup.options["map"]) and game.match.seed == game.setup.new_seed()
    # Tomorrow, it is to be tomorrow's.
    assert door.launcher.game.choices.options["map"] == "today"


@pytest.mark.long
def test_friends_are_seated_under_their_names_which_are_remembered(launch, window):
    door = launch()
    page = door.seat_friends()
    for plate, name in zip(page.seating.cards, ("<b>Ann</b>", "Bo & Co"), strict=True):
        door.click(plate.name)
        QTest.keyClicks(window.focusWidget(), name)
    door.click(page.header.swap)
    door.click(page.footer.play)
    game = window.page.game
    assert (game.players, game.names) == (("human", "human"), ("Bo & Co", "<b>Ann</b>"))
    assert not game.manners.casual
    game.match.answer(next(iter(game.match.decision.options)), chosen=True)
    door.restart()
    assert door.front.unfinished.portrait.players == "Bo & Co, <b>Ann</b>"
    assert [plate.name.text() for plate in door.seat_friends().seating.cards] == ["Bo & Co", "<b>Ann</b>"]


def test_two_people_are_told_that_a_stop_can_betray_a_response(launch, window):
    door = launch()
    page = door.seat_friends()
    kinds, pauses = page.seating.cards[1].kinds.buttons, page.seating.pauses
    door.click(kinds["computer"])
    assert not pauses.warning.isVisible()
    door.click(kinds["screen"])
    assert pauses.warning.isVisible()
    QTest.keyClick(pauses.switch, Qt.Key.Key_Space)
    door.click(page.footer.play)
    assert window.page.game.manners.every_stop


def test_what_friends_agreed_does_not_open_the_computers_hand(launch, window):
    door = launch()
    QTest.keyClick(door.seat_friends().open_hands, Qt.Key.Key_Space)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
    door.click(door.front.play)
    assert not window.page.game.manners.open_hands


def test_the_seats_follow_an_option_that_sets_their_number(launch, window):
    door = launch("free")
    page = door.seat_friends()
    choose(door.unfold_lobby().boxes["players"][0], "5")
    assert len(page.seating.cards) == 5
    door.click(page.footer.play)
    assert window.page.game.players == ("human",) * 5


def test_a_scenario_picked_twice_is_explained(launch, window):
    door = launch()
    for box in door.unfold().boxes["scenarios"][:2]:
        choose(box, "Monsoon")
    door.click(door.front.play)
    assert "Monsoon twice" in door.problem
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
    door = launch()
    choose(door.unfold().variant, "mine")
    assert complaint in door.problem
    assert not door.front.play.isEnabled()
    path.write_text("game: ferox\ncards:\n  fight:\n    cost: 1\n")
    qtbot.waitUntil(door.front.play.isEnabled)
    door.click(door.front.play)
    assert window.page.game.setup.rules.content.cards["fight"].cost == 1


@pytest.mark.long
def test_a_broken_variant_is_named_and_can_be_put_aside(launch, tabletop_home):
    write_variant(tabletop_home, "mine", "cards:\n  fight:\n    cost: three\n")
    door = launch()
    choose(door.unfold().variant, "mine")
    door.restart()
    assert door.front.summary == "mine"
    door.click(door.front.problem.standard)
    assert door.front.play.isEnabled() and door.front.problem.isHidden()


@pytest.mark.long
def test_the_launcher_opens_though_games_are_broken(launch, window, tabletop_home):
    copy = tabletop_home / "games" / "mine"
    shutil.copytree(RULES_DIR / "ferox", copy, ignore=shutil.ignore_patterns("__pycache__"))
    (copy / "game.yaml").write_text((copy / "game.yaml").read_text().replace("id: ferox", "id: mine"))
    numbers = copy / "content" / "numbers.yaml"
    numbers.write_text(numbers.read_text().replace("hand_limit: 5", "hand_limit: five"))
    (tabletop_home / "games" / "junk").mkdir()
    (tabletop_home / "games" / "junk" / "game.yaml").write_text("id: [")

    trust.grant(copy)
    door = launch()
    door.click(next(tile for tile in window.findChildren(SignTile) if tile.accessibleName() == "junk"))
    assert "game.yaml:" in answer(window, "OK")
    door.choose("mine")
    line = numbers.read_text().splitlines().index("  hand_limit: five") + 1
    assert f"numbers.yaml:{line}" in door.problem


@pytest.mark.long
def test_another_game_plays_on_the_same_scene(launch, window, tabletop_home):
    trust.grant(shutil.copytree(DUEL, tabletop_home / "games" / "duel"))
    door = launch("duel")
    door.click(door.front.play)
    driver = Driver(window)
    while not driver.game.match.outcome:
        driver.do(driver.controls.actions[-1].gesture)
    assert driver.page.result.isVisible()


@pytest.mark.long
def test_the_rules_page_shows_users_text_as_text(launch, window, tabletop_home):
    write_variant(tabletop_home, "mine", "cards:\n  fight:\n    name: <b>x</b> *y* | z\n")
    door = launch()
    choose(door.unfold().variant, "mine")
    door.click(door.front.rules)
    page = window.findChild(Reader).page
    assert "<b>x</b> *y* | z" in page.toPlainText()
    assert page.verticalScrollBar().value() == 0


def test_the_key_for_the_rules_works_in_the_launcher_too(launch, window):
    window.settings.keys = {"rules": "F2"}
    launch()
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_F2)
    assert window.findChild(Reader).windowTitle() == "Ferox: rules"


def test_a_refusal_leads_to_its_rule(sit):
    driver = sit(seed=5)
    driver.click("crew:camera_man")
    driver.click("crew:script_girl")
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
