"""What each frame shows, while a move's work is spread over several."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QExposeEvent, QPixmap, QRegion
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.catalog import find_game, prepare
from tabletop.pieces.shapes import Box, Group, Picture, Text
from tabletop.render import pixmaps
from tabletop.render.pixmaps import PIXMAPS, PixmapCache
from tabletop.storage import Manners, new_game
from tabletop.ui.host import game_file
from tabletop.ui.scene import view
from tabletop.ui.scene.motion import Pose
from tests.marks import long
from tests.rules.ferox.positions import HOT_SEAT, crew_turn
from tests.ui.driver import everything_readable


@pytest.fixture(autouse=True)
def animated(window):
    window.settings.animation, window.settings.bot_pace = "fast", "instant"


def frames(driver):
    """Turn the event loop until the table is still, pausing after each turn."""
    while driver.stage.busy or driver.page.playback.playing:
        QApplication.processEvents()
        yield


def come_to_rest(driver):
    for _ in frames(driver):
        pass
    QApplication.processEvents()


def on_screen(window):
    """The pixels that the window has, without painting any."""
    QApplication.sendPostedEvents()
    return window.screen().grabWindow(window.winId()).toImage().copy()


def is_as_if_repainted(window):
    before = on_screen(window)
    window.page.view.resetCachedContent()
    for widget in window.findChildren(QWidget):
        QWidget.update(widget)
    return not before.isNull() and before == on_screen(window)


def free_table(sit, spread=True):
    game = new_game(prepare(find_game("free")), HOT_SEAT, 1, Manners(open_hands=True))
    [pile] = [name for name, thing in game.match.state.things.items() if thing.cards]
    for key in (("flip", (pile,)), ("spread", pile))[: 1 + spread]:
        game.match.answer(key)
    driver = sit(game)
    come_to_rest(driver)
    return driver


def test_a_dropped_card_lands_before_the_rules_run(sit):
    driver = sit(crew_turn("hatchet"))
    [card], home = driver.named("hand:hatchet"), Pose.of(driver.named("hand:hatchet")[0])
    driver.drag("hand:hatchet", "crew:pilot")
    item = driver.stage.table.items[card.id]
    assert "pilot" not in driver.state.gear and not driver.glowing()
    assert item.pose.opacity == 1 and item.pose.y < home.y - 50
    assert item.zValue() == max(each.zValue() for each in driver.stage.table.items.values())
    come_to_rest(driver)
    assert driver.state.gear["pilot"].face == "hatchet" and driver.screen.urgent


def test_a_card_off_a_pile_stays_solid_where_it_is_dropped(sit):
    driver = free_table(sit, spread=False)
    pile = max(
        (piece for piece in driver.stage.table.pieces() if piece.loose), key=lambda piece: piece.picture.h
    )
    driver.press(driver.stage.on_screen(pile).center().toPoint())
    driver.move(point := QPoint(900, 400))
    driver.release(point)
    spot = driver.stage.camera.to_table(point.toPointF())
    for _ in frames(driver):
        cards = [item for item in driver.stage.items(spot) if hasattr(item, "piece") and item.piece.loose]
        assert [card.pose.opacity for card in cards] == [1]
    assert cards[0] in driver.stage.table.items.values()


def test_the_old_lights_do_not_flash_while_the_next_screen_is_on_its_way(sit):
    driver = sit(crew_turn("hatchet pistol"))
    before = driver.screen
    driver.drag("hand:hatchet", "crew:pilot")
    driver.move(driver.grip("hand:pistol"))
    assert driver.screen is before and not driver.glowing()


def test_a_lifted_piece_moves_at_once_and_its_targets_light_as_soon_as_they_are_painted(sit):
    driver = sit(crew_turn("hatchet pistol"))
    come_to_rest(driver)
    PIXMAPS.clear()
    driver.lift("hand:hatchet", "crew:pilot")
    assert driver.view.handling.carrying and "crew:pilot" not in driver.glowing()
    while driver.stage.busy:
        QApplication.processEvents()
    assert "crew:pilot" in driver.glowing()


def test_a_screen_is_shown_only_once_its_pictures_are_painted(sit, monkeypatch):
    driver, painted_at_once = sit(crew_turn("hatchet pistol dodge")), []
    come_to_rest(driver)
    before, point = driver.screen, driver.lift("hand:hatchet", "crew:pilot")
    QApplication.processEvents()
    PIXMAPS.clear()
    render = pixmaps.render
    monkeypatch.setattr(
        pixmaps, "render", lambda *given, **named: painted_at_once.append(given) or render(*given, **named)
    )
    driver.release(point)
    for _ in frames(driver):
        assert not any(item.pixmap().isNull() for item in driver.stage.table.items.values())
    assert driver.screen is not before and driver.page.log.list.lines
    assert not [picture for picture, _ in painted_at_once if picture.shapes]


def test_a_picture_painted_in_steps_is_the_same_and_can_be_given_up():
    plate = Box(0, 0, 90, 200, 8, fill="#27557d", shadow=4, glow="#ffcc00", clouds=0.3)
    picture = Picture(90, 200, (Group((plate, Text("Two lines of words", 0, 0, 90, 60)), angle=3),))
    cache = PixmapCache(1_000_000)
    steps = len(list(PixmapCache(1_000_000).prepare(picture, 1.5, grey=True)))
    for stop in range(steps):
        begun = cache.prepare(picture, 1.5, grey=True)
        for _ in range(stop):
            next(begun)
        begun.close()
    assert len(list(cache.prepare(picture, 1.5, grey=True))) == steps > 15
    assert not list(cache.prepare(picture, 1.5, grey=True))
    whole = QPixmap.fromImage(pixmaps.render(picture, 1.5, grey=True))
    assert cache.get(picture, 1.5, grey=True).toImage() == whole.toImage()


@pytest.mark.usefixtures("qapp")
def test_a_full_cache_forgets_a_picture_only_if_nothing_shows_it():
    shown, spare, *others = (
        Picture(100, 100, (Box(0, 0, w, 9, fill="#ffffff"),), margin=0) for w in range(6)
    )
    cache = PixmapCache(20_000)
    held = cache.get(shown, 1)
    for picture in (spare, *others):
        cache.get(picture, 1)
    assert cache.get(shown, 1) is held
    assert list(cache.prepare(spare, 1))


@pytest.mark.parametrize("turns", [0, 1, 2, 3])
def test_a_click_hard_on_a_drop_counts(sit, turns):
    driver = sit(crew_turn("hatchet pistol"))
    come_to_rest(driver)
    pile = next(piece for piece in driver.stage.table.pieces() if piece.contents)
    point = driver.grip(pile.id)
    driver.drag("hand:hatchet", "crew:pilot")
    for _ in range(turns):
        QApplication.processEvents()
    driver.click_at(point)
    assert driver.state.gear["pilot"].face == "hatchet" and driver.stage.browsing


def test_a_key_hard_on_a_drop_counts(sit):
    driver = free_table(sit)
    card = [piece for piece in driver.stage.table.pieces() if piece.loose][-1]
    driver.press(driver.stage.on_screen(card).center().toPoint())
    driver.move(point := QPoint(600, 450))
    driver.release(point)
    driver.key(Qt.Key.Key_F)
    come_to_rest(driver)
    [flipped] = driver.named(card.id)
    assert "face down" in flipped.detail.title and driver.stage.on_screen(flipped).contains(point)


def test_undo_hard_on_a_drop_takes_that_drop_back(sit):
    driver = sit(crew_turn("hatchet"))
    driver.drag("hand:hatchet", "crew:pilot")
    driver.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    come_to_rest(driver)
    assert "pilot" not in driver.state.gear and driver.page.redo_button.isEnabled()


def test_leaving_hard_on_a_drop_keeps_the_move(sit, window):
    driver = sit(crew_turn("hatchet"))
    driver.drag("hand:hatchet", "crew:pilot")
    window.show_launcher()
    assert driver.state.gear["pilot"].face == "hatchet"


def test_no_frame_has_the_curtain_up_and_a_secret_behind_it(sit):
    driver = sit(crew_turn("hatchet", HOT_SEAT, crew_deck="pistol", natives="barrier"))
    driver.lift_curtain()
    driver.push("Draw a card")
    come_to_rest(driver)
    viewer = driver.screen.viewer
    driver.push("End turn")
    for _ in frames(driver):
        handed_over = driver.screen.viewer != viewer
        assert driver.page.curtain.isVisible() == handed_over
        assert ("Pistol" in everything_readable(driver)) != handed_over
    assert handed_over
    driver.lift_curtain()
    words = everything_readable(driver)
    assert "Barrier" in words and "Pistol" not in words and "Hatchet" not in words


@pytest.mark.parametrize("game", ["ferox", long("feralis"), long("terrorscape"), long("raiders")])
def test_partial_repaints_add_up_to_a_full_one(sit, window, game):
    driver, rng = sit(game, players=("human", "normal")[: len(find_game(game).seats)]), Random(2)
    driver.stage.animator.pace = 0.1
    for _ in range(10):
        come_to_rest(driver)
        assert is_as_if_repainted(window)
        driver.perform(driver.any_action(rng))


def test_a_piece_leaves_no_trail_if_its_new_place_is_uncovered_just_as_it_moves(sit, window):
    driver = sit(crew_turn("hatchet"))
    come_to_rest(driver)
    item = driver.stage.table.items[driver.named("hand:hatchet")[0].id]
    item.take(item.pose._replace(x=600, y=250))
    # As when a dialog closes over it.
    area = driver.view.mapFromScene(item.sceneBoundingRect()).boundingRect()
    driver.view.viewport().update(area)
    uncovered = QRegion(area.translated(driver.view.viewport().mapTo(window, QPoint())))
    QApplication.sendEvent(window.windowHandle(), QExposeEvent(uncovered))
    come_to_rest(driver)
    assert is_as_if_repainted(window)


@pytest.mark.parametrize("crowd", [10, 300])
def test_a_free_table_is_right_after_each_drop_however_crowded(sit, window, monkeypatch, crowd):
    monkeypatch.setattr(view, "_CROWD", crowd)
    driver = free_table(sit)
    for number in range(3):
        card = [piece for piece in driver.stage.table.pieces() if piece.loose][number * 7]
        driver.press(driver.stage.on_screen(card).center().toPoint())
        for point in (QPoint(300, 300), QPoint(400 + 150 * number, 430)):
            driver.move(point)
            QApplication.processEvents()
        assert bool(driver.stage.table.root.opacity()) == (crowd == 300)
        before = driver.screen
        driver.release(point)
        come_to_rest(driver)
        assert driver.screen is not before and is_as_if_repainted(window)


@pytest.mark.long
def test_the_launchers_picture_waits_until_the_table_is_still(sit, monkeypatch, qtbot):
    monkeypatch.setattr(game_file, "PORTRAIT_DELAY", 0)
    driver = sit(crew_turn("hatchet"))
    slot = driver.page.file.autosave.path
    point = driver.lift("hand:hatchet", "crew:pilot")
    qtbot.wait(500)
    assert not list(slot.parent.glob("*.png"))
    driver.release(point)
    qtbot.waitUntil(lambda: bool(list(slot.parent.glob("*.png"))))
