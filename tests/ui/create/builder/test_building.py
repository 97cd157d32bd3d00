"""Putting a deck together."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QMenu

from tests.ui.create.builder.conftest import CTRL

Key = Qt.Key


@pytest.mark.long
def test_dragging_adds_moves_and_takes_out(hands):
    hands.drag(hands.card("pike"), hands.heading("main"))
    hands.drag(hands.card("pike"), hands.middle(hands.bench.panels["main"]))
    assert hands.cards("main") == ["pike", "pike"]
    hands.drag(hands.card("pike", "main"), hands.heading("side"))
    assert (hands.cards("main"), hands.cards("side")) == (["pike"], ["pike"])
    hands.drag(hands.card("pike", "side"), hands.card("queen"))
    assert (hands.cards("main"), hands.cards("side")) == (["pike"], [])
    hands.key(Key.Key_Z, CTRL)
    assert hands.cards("side") == ["pike"]


def test_a_lifted_card_lights_its_sections_and_a_wrong_drop_goes_to_its_own(hands):
    hands.carry(hands.card("queen"), hands.heading("main"))
    assert [key for key, panel in hands.bench.panels.items() if panel.offer] == ["captain"]
    assert hands.bench.ghost.isVisible()
    hands.release(hands.heading("main"))
    assert hands.page.status.text == "Added Queen Maud to Captain."
    assert (hands.cards("captain"), hands.cards("main")) == (["queen"], [])


def test_a_card_goes_to_its_own_section_by_a_click_or_a_digit_too(hands):
    hands.click(hands.card("pike"))
    hands.click(hands.heading("captain"))
    hands.click(hands.card("duke"))
    hands.key(Key.Key_2)
    assert (hands.cards("captain"), hands.cards("main")) == (["duke"], ["pike"])


def test_a_card_that_is_in_the_deck_stays_put_after_a_wrong_drop(hands):
    hands.drag(hands.card("pike"), hands.heading("side"))
    hands.drag(hands.card("pike", "side"), hands.heading("captain"))
    assert hands.page.status.text == "Pikeman goes in Army or Reserve, not in Captain."
    assert hands.cards("side") == ["pike"]


def test_filling_keeps_the_picks_and_is_undone_in_one_step(hands):
    hands.double_click(hands.card("scout"))
    hands.click(hands.middle(hands.bench.fill_button))
    assert hands.bench.limits.heading.text() == "Ready to play"
    assert (hands.cards("captain"), hands.cards("main")) == (["duke"], ["lancers"] * 3 + ["scout"] * 3)
    hands.key(Key.Key_L, CTRL)
    assert hands.page.status.text == "There is nothing to add."
    hands.click(hands.middle(hands.bench.undo_button))
    assert (hands.cards("captain"), hands.cards("main")) == ([], ["scout"])


def test_a_deck_that_cannot_be_filled_is_left_alone(hands):
    hands.paste("4 Pikeman")
    hands.key(Key.Key_L, CTRL)
    assert hands.page.problems.isVisible()
    assert hands.page.draft.deck.size == 4


@pytest.mark.parametrize("how", ["escape", "resize", "focus"])
def test_a_drag_can_be_called_off(hands, how):
    hands.carry(hands.card("pike"), hands.heading("main"))
    {
        "escape": lambda: hands.key(Key.Key_Escape),
        "resize": lambda: hands.window.resize(1281, 651),
        "focus": hands.bench.name.setFocus,
    }[how]()
    hands.release(hands.heading("main"))
    assert not hands.page.draft.deck.size
    assert not hands.bench.ghost.isVisible()


def test_double_clicks_add_and_take_out_and_a_single_section_swaps(hands):
    for card in ("queen", "duke", "pike", "pike"):
        hands.double_click(hands.card(card))
    hands.double_click(hands.card("pike", "main"))
    assert (hands.cards("captain"), hands.cards("main")) == (["duke"], ["pike"])


def test_a_click_and_then_another_does_what_a_drag_does(hands):
    hands.click(hands.card("scout"))
    hands.click(hands.heading("side"))
    assert hands.cards("side") == ["scout"]
    hands.click(hands.card("scout", "side"))
    hands.click(hands.heading("main"))
    assert (hands.cards("main"), hands.cards("side")) == (["scout"], [])


def test_plus_and_minus_are_on_cards_and_rows(hands):
    foot = hands.bench.collection.grid.area_of("pike").height() // 2 - 10
    hands.double_click(hands.card("pike") + QPoint(50, foot))
    assert len(hands.cards("main")) == 2
    end = hands.card("pike", "main") + QPoint(hands.bench.panels["main"].rows.width() // 2, 0)
    hands.click(end - QPoint(14, 0))
    assert len(hands.cards("main")) == 3
    hands.click(end - QPoint(38, 0))
    hands.click(hands.card("pike") + QPoint(-50, foot))
    assert len(hands.cards("main")) == 1


def test_a_cards_menu_lists_its_moves(hands):
    hands.settle()
    viewport = hands.bench.collection.grid.viewport()
    point = viewport.mapFrom(hands.window, hands.card("pike"))
    QApplication.sendEvent(viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    hands.pick(hands.bench.findChild(QMenu), "Add to Reserve")
    assert hands.cards("side") == ["pike"]


def test_the_keyboard_does_everything(hands):
    hands.key(Key.Key_F, CTRL)
    hands.type("foot")
    for key in (Key.Key_Return, Key.Key_Return, Key.Key_Plus, Key.Key_Right):
        hands.key(key)
    assert hands.bench.tip.isVisible()
    for key in (Key.Key_3, Key.Key_3, Key.Key_Minus):
        hands.key(key)
    assert (hands.cards("main"), hands.cards("side")) == (["pike", "pike"], ["guard"])
    for key in (Key.Key_Tab, Key.Key_Tab, Key.Key_3, Key.Key_Delete):
        hands.key(key)
    assert (hands.cards("main"), hands.cards("side")) == ([], ["guard", "pike"])


def test_search_and_filters_narrow_the_cards(hands, qtbot):
    collection = hands.bench.collection
    qtbot.keyClicks(collection.filters["Kind"], "h")
    assert collection.grid.cards == ["lancers", "scout"]
    qtbot.keyClicks(collection.search, "SCOUT zoe")
    assert collection.grid.cards == ["scout"]
    qtbot.keyClicks(collection.search, "y")
    assert collection.tally.text() == "No card matches"
    hands.click(hands.middle(collection.show_all))
    assert len(collection.grid.cards) == 6


@pytest.mark.long
def test_hovering_enlarges_a_card_beside_it(hands, qtbot):
    point = hands.card("guard")
    hands.move(point)
    qtbot.waitUntil(hands.bench.tip.isVisible)
    assert not hands.bench.tip.geometry().contains(hands.bench.mapFrom(hands.window, point))


def test_limits_and_curves_follow_the_deck(hands):
    hands.open("Foot")
    assert hands.bench.limits.heading.text() == "Ready to play"
    hands.double_click(hands.card("pike"))
    assert [(limit.label, limit.problem) for limit in hands.bench.limits.list.limits] == [
        ("Army: 7 of 6", "An army has exactly 6 troops."),
        ("Copies: 4 of 3", "No troop comes more than 3 times."),
        ("A captain", ""),
    ]
    assert hands.bench.curves[0].bars == {"1": 4, "2": 0, "3": 3, "4": 0}
    assert hands.window.size().toTuple() == (1280, 650)
