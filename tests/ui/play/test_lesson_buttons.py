"""A lesson finds a button by its id, or by its label."""

import re

import pytest
from PySide6.QtCore import Qt

from tabletop.catalog import find_game
from tabletop.paths import RULES_DIR
from tests.sample_games import DUEL, edited_copy
from tests.ui.driver import Driver, press

LESSON = """
seat: {seat}
seed: 1
steps:
  - {{when: aim, point: "{point}", say: Look.}}
  - {{when: aim, point: "{point}", move: true, say: Press.}}
closing: Done.
"""


@pytest.mark.parametrize(
    ("button", "point", "label"),
    [
        ("Button(key)", "button:lo", "low"),
        ("Button(key.upper(), id=key)", "button:LO", "LOW"),
        ("Button(key.upper(), id=key)", "button:#low", "LOW"),
        ("Button(key[::-1], id=key)", "button:#low", "wol"),
    ],
)
def test_a_lesson_rings_the_button_that_it_names(window, tmp_path, button, point, label):
    path = edited_copy(DUEL, tmp_path / "game", "Button(key)", button, file="look.py")
    (path / "lesson.yaml").write_text(LESSON.format(seat=find_game(DUEL).seats[0].id, point=point))
    window.teach(find_game(path))
    driver = Driver(window)
    bubble = driver.page.lesson_bubble

    def ringed():
        [piece] = driver.stage.pointed_at()
        return driver.view.handling.button_action(piece).gesture.label

    while driver.screen.text != "aim":
        driver.do(bubble.remark.gesture)
    assert (bubble.remark.text, ringed()) == ("Look.", label)
    press(bubble.next)
    assert (bubble.remark.text, bubble.remark.how, ringed()) == ("Press.", f"Press “{label}”.", label)


def test_the_bundled_lessons_name_buttons_only_by_id():
    points = re.findall(
        r"button:(.)", "".join(file.read_text() for file in RULES_DIR.glob("*/lessons/*.yaml"))
    )
    assert set(points) == {"#"}


def test_f6_leads_back_to_next_and_not_to_ending_the_lesson(window):
    window.teach(find_game("ferox"))
    driver = Driver(window)
    bubble = driver.page.lesson_bubble
    for place in (driver.view, bubble.next):
        driver.key(Qt.Key.Key_F6)
        assert window.focusWidget() is place
