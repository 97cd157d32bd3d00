"""Plays a game to its end by mouse, trying drops that are refused and looking for secrets on the way."""

from random import Random

from tabletop.engine.secrecy import PUBLIC
from tabletop.pieces.gestures import Drag
from tabletop.ui.scene.motion import Pose


def _illegal_drop(driver, rng):
    """Try a drop that the rules refuse, if there is one, and say whether there was."""
    refused = [
        (b.gesture.piece, b.gesture.onto) for b in driver.controls.barred if isinstance(b.gesture, Drag)
    ]
    refused += [
        (piece.id, "table" if driver.named("table") else "stack")
        for piece in driver.stage.table.pieces()
        if (piece.loose or piece.aims) and piece.z < 100 and driver.controls.why_not(piece)
    ]
    refused = [
        (source, onto) for source, onto in refused if driver.named(onto) and not driver.screen.table.tray
    ]
    if not refused:
        return False
    source, onto = rng.choice(refused)
    before = driver.game.match.segments[-1], driver.play
    driver.drag(source, onto)
    assert driver.refusal, (source, onto, driver.screen.text)
    assert "tip" in driver.stage.tips.items
    assert (driver.game.match.segments[-1], driver.play) == before
    assert all(item.pose == Pose.of(item.piece) for item in driver.stage.table.items.values())
    return True


def _assert_no_cards_show(driver):
    """Only the viewer's own cards, and those that have been shown, can be picked up and read."""
    state = driver.play.preview.end.state if driver.play else driver.state
    known = {
        f"hand:{card.face}"
        for seat, side in enumerate(state.sides)
        for card in side.hand
        if card.public or seat == driver.screen.viewer
    }
    shown = {tag for piece in driver.stage.table.pieces() for tag in piece.tags if tag.startswith("hand:")}
    assert state.phase == "between" or shown - {"hand:"} <= known


def play_to_the_end(driver, seed, assert_no_secrets_show=_assert_no_cards_show):
    rng, illegal_drops, curtains = Random(seed), 0, 0
    for _ in range(5000):
        if driver.game.match.outcome:
            break
        assert_no_secrets_show(driver)
        if driver.page.curtain.isVisible():
            assert driver.screen.viewer == PUBLIC
            driver.lift_curtain()
            curtains += 1
            continue
        if rng.random() < 0.6:
            illegal_drops += _illegal_drop(driver, rng)
        driver.perform(driver.any_action(rng))
    assert driver.page.result.isVisible()
    return illegal_drops, curtains
