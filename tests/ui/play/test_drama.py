"""Big moments, motion, sound and the ending, in a game that is nobody's but its designer's."""

import re
from pathlib import Path

import attrs
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tabletop.api import (
    Actor,
    BigMoment,
    Epilogue,
    Exhibit,
    Floater,
    Lunge,
    Narration,
    Picture,
    Piece,
    TurningPoint,
    faces,
    sounds,
)
from tabletop.audio import speaker
from tabletop.catalog import find_game, prepare
from tabletop.cli import main
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.render.text import overflows
from tabletop.storage.settings import read_settings
from tabletop.ui.common import sound_player
from tabletop.ui.scene.moment_layout import staged
from tabletop.ui.scene.motion import Pose
from tabletop.ui.settings import SettingsDialog
from tests.controller.client import game_of
from tests.rules.ferox.positions import HOT_SEAT, crew_turn
from tests.sample_games import DUEL, played, setup_of
from tests.ui.driver import LEFT, press, shown

DIE = Piece("die", faces.numbered_die(6, "4"), 0, 0, rolled=True)
CLASH = BigMoment(
    "A clash",
    "Four or more hits.",
    "#b8452f",
    left=Actor(None, "Red", "Attack 3", strikes=True),
    right=Actor(None, "Blue", falls=True),
    pieces=(DIE,),
    outcome="Blue is hit.",
)


@pytest.fixture
def duel(sit, window, monkeypatch):
    """Makes a move whose every event is a big moment, and stops at the first."""

    def duel(animation="normal", half_made=False):
        driver = sit(game_of(DUEL))
        monkeypatch.setattr(type(driver.game.setup.look), "big_moment", lambda *_: CLASH)
        window.settings.animation = animation
        driver.stage.animator.pace = window.settings.pace
        while not (driver.screen.playing or len(driver.performed) == (1 if half_made else 2)):
            driver.stage.centre.end()
            driver.do(driver.controls.actions[driver.screen.text == "aim"].gesture)
            driver.view.catch_up()
        return driver

    return duel


def on_stage(driver):
    return {item.piece.id for item in driver.stage.over_all.root.childItems()}


@pytest.mark.long
def test_a_big_moment_keeps_its_outcome_from_the_bar_and_the_log_until_the_dice_rest(duel, qtbot):
    driver = duel()
    assert (driver.screen.text, driver.screen.help) == ("A clash", "Four or more hits.")
    qtbot.waitUntil(lambda: "piece:0" in on_stage(driver))
    assert "outcome" not in on_stage(driver)
    assert len(driver.page.log.list.lines) < len(driver.screen.log.lines)
    after = driver.page.playback.screen.table
    assert driver.stage.screen.table is not after
    qtbot.waitUntil(lambda: "outcome" in on_stage(driver))
    assert driver.stage.screen.table is after
    assert len(driver.page.log.list.lines) == len(driver.screen.log.lines)


def test_a_click_skips_a_big_moment_and_does_nothing_to_the_table_behind_it(duel):
    driver = duel()
    assert driver.stage.centre.hides_table and driver.screen.playing
    driver.performed.clear()
    driver.click("piste")
    assert driver.stage.centre.moment is None and not driver.screen.playing and not driver.performed
    assert len(driver.page.log.list.lines) == len(driver.screen.log.lines)
    driver.stage.finish()
    assert on_stage(driver) == set()


def test_a_half_made_plays_big_moment_is_shown_over_its_next_question(duel):
    driver = duel(half_made=True)
    assert driver.stage.centre.moment.title == "A clash" and driver.screen.text == "aim"
    driver.click("piste")
    assert driver.stage.centre.moment is None and driver.play.answers


def test_a_key_skips_it_too(duel):
    driver = duel()
    driver.key(Qt.Key.Key_Escape)
    assert driver.stage.centre.moment is None and not driver.screen.playing


def test_the_table_behind_a_big_moment_cannot_be_zoomed_and_comes_back_whole(duel, window):
    driver = duel()
    driver.view.zoom_by(2)
    driver.stage.finish()
    driver.key(Qt.Key.Key_Escape)
    driver.stage.finish()
    after = driver.view.grab().toImage()
    assert driver.stage.camera.zoom == 1
    driver.stage.table.root.setFlag(driver.stage.table.root.GraphicsItemFlag.ItemClipsChildrenToShape, False)
    assert driver.view.grab().toImage() == after


def test_a_big_moment_goes_on_and_fills_the_window_when_that_changes_size(duel, window, qtbot):
    driver = duel()
    before = driver.view.size()
    window.resize(1900, 700)
    qtbot.waitUntil(lambda: driver.view.size() != before)
    driver.stage.finish()
    assert driver.stage.centre.hides_table and "piece:0" in on_stage(driver)
    shown = driver.view.grab().toImage()
    assert shown.pixelColor(1, 1).name() == shown.pixelColor(shown.width() - 2, 300).name() == "#0a0b0f"


def test_with_animation_off_there_are_no_big_moments(duel):
    assert on_stage(duel(animation="off")) == set()


def test_a_big_moment_takes_as_long_as_the_speed_setting_says(sit):
    centre = sit(game_of(DUEL)).stage.centre
    assert centre.play(CLASH, 0.5) == pytest.approx(centre.play(CLASH, 1) / 2)


@pytest.mark.parametrize("dice", [1, 4, 12, 30])
@pytest.mark.parametrize("sides", [0, 1, 2])
def test_a_big_moments_dice_can_be_read_and_nothing_overlaps_them(sit, dice, sides):
    stage = sit(game_of(DUEL)).stage
    actors = dict(zip(("left", "right"), [CLASH.left] * sides + [None] * (2 - sides), strict=True))
    staging = staged(attrs.evolve(CLASH, pieces=(DIE,) * dice, **actors))
    areas = [stage.on_screen(piece) for piece in (staging.words, *staging.pieces, staging.outcome)]
    assert not any(one.intersects(other) for place, one in enumerate(areas) for other in areas[:place])
    assert min(piece.picture.w * piece.scale for piece in staging.pieces) >= 40
    assert areas[0].top() >= 0 and areas[-1].bottom() < stage.camera.bar_area.top()
    assert not any(overflows(piece.picture.shapes) for piece in staging.all_pieces())


@pytest.fixture
def layer(sit):
    stage = sit(game_of(DUEL)).stage
    stage.animator.pace = 1
    stage.table.show([CARD, attrs.evolve(CARD, id="target", x=600)])
    return stage.table


CARD = Piece("card", faces.card_back("#336699", "cards"), 100, 100, side="back")


def halfway(layer, share=0.5):
    animator = layer._animator
    glide = animator._glides[layer.items["card"]]
    animator._advance(glide.began + share * glide.seconds)
    return layer.items["card"].pose


def test_a_card_whose_side_changes_turns_over(layer):
    turned = attrs.evolve(CARD, picture=faces.card(faces.CardFace("Face")), side="face")
    layer.show([turned], animate=True)
    [back] = [item for item in layer.root.childItems() if item.piece is CARD]
    assert halfway(layer, 0.25).breadth == 0 < back.pose.breadth < 1
    assert 0 < halfway(layer, 0.75).breadth < 1 and back.pose.breadth == 0
    layer._animator.finish()
    assert [item.pose for item in layer.root.childItems()] == [Pose.of(turned)]


def test_a_fixed_piece_is_simply_in_its_new_place(layer):
    moved = attrs.evolve(CARD, x=900, fixed=True)
    layer.show([moved], animate=True)
    assert layer.items["card"].pose == Pose.of(moved)


def test_a_lunge_goes_towards_its_target_and_comes_back(layer):
    layer.lunge(Lunge("card", "target"), layer)
    assert halfway(layer, 0.35).x == pytest.approx(CARD.center[0] + 350)
    layer._animator.finish()
    assert layer.items["card"].pose == Pose.of(CARD) and layer.items["card"].zValue() == CARD.z


def in_the_air(stage):
    return [item for item in stage.air.root.childItems() if hasattr(item, "piece")]


def test_a_lunge_from_the_shelf_passes_over_the_prompt_bar(layer):
    stage = layer.root.scene()
    layer.show([attrs.evolve(CARD, y=570), attrs.evolve(CARD, id="target")])
    stage.act_out(Narration("A blow", lunges=(Lunge("card", "target"),)))
    assert halfway(layer, 0.35).opacity == 0 and stage.air.root.zValue() > stage.bar.root.zValue()
    [copy] = in_the_air(stage)
    assert copy.pose.y < 570
    stage.finish()
    assert layer.items["card"].pose.opacity == 1 and not in_the_air(stage)


def test_a_floating_number_goes_when_its_piece_moves_away(layer):
    stage = layer.root.scene()
    stage.float_up(Floater("card", "+1", "#00ff00"))
    for x, left in ((CARD.x + 5, 1), (CARD.x + 200, 0)):
        table = attrs.evolve(stage.screen.table, pieces=(attrs.evolve(CARD, x=x),))
        stage.show(attrs.evolve(stage.screen, table=table), animate=True)
        assert len(in_the_air(stage)) == left


def test_a_die_shows_its_own_face_only_as_it_comes_to_rest(layer):
    die = attrs.evolve(DIE, id="card", other_faces=faces.some_faces(6))
    layer.show([])
    layer.show([die], animate=True)

    def face_at(share):
        halfway(layer, share)
        return layer.items["card"]._painted[0]

    assert {face_at(share / 10) for share in range(8)} == set(die.other_faces)
    assert face_at(0.9) == die.picture


def test_with_reduced_motion_things_fade_into_place(layer):
    layer._animator.reduced = True
    layer.lunge(Lunge("card", "target"), layer)
    assert not layer._animator.busy
    moved = attrs.evolve(CARD, x=900, side="face")
    layer.show([moved, DIE], animate=True)
    for piece, pose in ((moved, halfway(layer)), (DIE, layer.items["die"].pose)):
        assert pose._replace(opacity=1) == Pose.of(piece) and 0 < pose.opacity < 1


# Sound


@pytest.fixture
def heard(monkeypatch):
    """The sounds that reach the speaker, each with its gain."""

    def at_once(sound):
        return [sound]
        yield

    heard = []
    monkeypatch.setattr(speaker.SPEAKER, "_missing_until", 0)
    monkeypatch.setattr(speaker.SPEAKER, "play", lambda samples, gain: heard.append((samples[0], gain)))
    monkeypatch.setattr(sound_player, "synthesise", at_once)
    monkeypatch.setattr(sound_player, "_SYNTHESISED", {})
    return heard


@pytest.mark.parametrize(("players", "audible"), [(("human", "normal"), True), (HOT_SEAT, False)])
def test_a_refusal_is_heard_unless_a_rival_is_listening(sit, heard, players, audible):
    driver = sit(crew_turn("dodge", players))
    if not audible:
        driver.lift_curtain()
    start = driver.grip("hand:dodge")
    driver.press(start)
    driver.move(QPoint(500, 200))
    driver.release(QPoint(500, 200))
    driver.stage.sound._job.finish()
    assert driver.refusal and (sounds.REFUSAL in dict(heard)) == audible


def test_volume_mute_and_reduced_motion_are_set_in_settings_and_kept(sit, window, heard, qtbot):
    sit(crew_turn("hatchet"))
    window.show_settings()
    dialog = shown(window, SettingsDialog)
    QTest.keyClick(dialog.volume, Qt.Key.Key_End)
    qtbot.waitUntil(lambda: (sounds.YOUR_TURN, 1) in heard)
    for switch in (dialog.muted, dialog.reduced_motion):
        QTest.keyClick(switch, Qt.Key.Key_Space)
    dialog.close()
    kept, stage = read_settings(), window.page.view.stage
    assert (kept.volume, kept.muted, stage.animator.reduced) == (100, True, True)
    heard.clear()
    stage.sound.play(sounds.YOUR_TURN)
    assert heard == []


# The ending


@pytest.fixture
def finished(sit, monkeypatch):
    def finished(epilogue=None):
        game = attrs.evolve(played(setup_of(DUEL), 500), players=("human", "random"))
        if epilogue:
            monkeypatch.setattr(type(game.setup.look), "epilogue", lambda *_: epilogue)
        return sit(game).page.result

    return finished


def test_a_game_that_tells_no_story_still_ends_with_its_table_and_its_last_move(finished):
    result = finished()
    assert result.headline.text() == result.verdict.text() in ("You win", "You lose")
    assert [button.point.title for button in result.turning_points] == ["The last move"]
    assert not result.exhibits.canvas.shown.isNull()


def test_a_turning_point_replays_on_a_click_with_nothing_hidden_and_stops_there(finished, window, qtbot):
    points = TurningPoint(1, "<b>Early</b>", "It began."), TurningPoint(10**6, "Never", "")
    result = finished(Epilogue("Red wins", "By a touch.", turning_points=points))
    assert (result.headline.text(), result.story.text()) == ("Red wins", "By a touch.")
    [button] = result.turning_points
    QTest.mouseClick(button, LEFT)
    page = window.replay_page
    assert page.position.step == 0 and page.view.stage.screen.viewer == OMNISCIENT
    qtbot.waitUntil(lambda: not page._timer.isActive())
    assert page.replay.steps[page.position.step].place == 1
    press(page.close_button)
    assert window.page.result.isVisible()


@pytest.mark.long
def test_a_replay_keeps_a_big_moments_outcome_to_itself_too(finished, window, qtbot, monkeypatch):
    result = finished(Epilogue(turning_points=(TurningPoint(1, "Early", ""),)))
    monkeypatch.setattr(type(window.page.referee.setup.look), "big_moment", lambda *_: CLASH)
    QTest.mouseClick(result.turning_points[0], LEFT)
    page = window.replay_page
    page.view.stage.animator.pace = 0.5
    qtbot.waitUntil(lambda: page.view.stage.centre.hides_table)
    assert page.timeline.value() == page.position.step - 1
    page.view.stage.centre.end()
    assert page.timeline.value() == page.position.step


def test_the_ending_is_still_there_after_a_look_at_the_settings(finished, window):
    finished()
    window.show_settings()
    shown(window, SettingsDialog).close()
    assert window.page.result.isVisible()


def test_exhibits_are_paged_through_from_the_last(finished):
    pages = tuple(Exhibit(f"Round {number}", Picture(100, 40 + number)) for number in (1, 2))
    exhibits = finished(Epilogue(title="Routes", exhibits=pages)).exhibits
    assert (exhibits.label.text(), exhibits.later.isEnabled()) == ("Round 2", False)
    press(exhibits.earlier)
    assert (exhibits.label.text(), exhibits.canvas.shown) == ("Round 1", pages[0].picture)


@pytest.mark.long
def test_the_manuals_example_gives_a_new_game_a_big_moment_and_a_sound(tmp_path):
    assert main(["new", str(tmp_path / "mine")]) == 0
    page = (Path(__file__).parents[3] / "docs" / "designers" / "art-and-sound.md").read_text(encoding="utf-8")
    [example] = [block for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if "LOOK =" in block]
    (tmp_path / "mine" / "__init__.py").write_text(example, encoding="utf-8")
    game = played(prepare(find_game(tmp_path / "mine")), 500)
    look, view = game.setup.look, game.setup.rules.view(game.match.state, 0)
    roll = next(moment.event for moment in game.match.moments() if moment.event.kind == "rolled")
    assert look.big_moment(roll, view).outcome == f"A {roll.data['result']}."
    assert look.sound(roll, view).name == "howl"
