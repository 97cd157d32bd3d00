"""Finding a place on a rules page."""

import pytest
from PySide6.QtCore import Qt

from tabletop.controller.speech import piece_name
from tabletop.ui.common.reader import Reader
from tests.sample_games import MARKET, edited_copy

PAGE = """# Ladder {#top}

## Climbing

Rest when you like. Write `## Title {#id}`.

## Going **up** 🪜 {#climbing}

## Rest {#first-rest}

## Rest {#second-rest}

### A card \\{\\#card\\}
"""


@pytest.fixture
def reader(window):
    return Reader("", PAGE, window)


def test_no_id_is_shown_but_text_that_only_looks_like_one_is(reader):
    headings = ["Climbing", "Going up 🪜", "Rest", "A card {#card}"]
    assert [reader.contents.item(row).text() for row in range(reader.contents.count())] == headings
    prose = "Rest when you like. Write ## Title {#id}."
    assert reader.page.toPlainText().splitlines() == [
        "Ladder",
        headings[0],
        prose,
        *headings[1:3],
        *headings[2:],
    ]


@pytest.mark.parametrize(
    ("term", "line"),
    [("#climbing", 3), ("Climbing", 1), ("Going up 🪜", 3), ("#second-rest", 5), ("rests", 4), ("#gone", 0)],
)
def test_a_heading_is_found_by_its_id_or_by_its_words(reader, term, line):
    reader.look_up([term])
    assert reader.page.textCursor().blockNumber() == line


@pytest.mark.parametrize(
    ("rule", "heading"), [("#climbing", "Going up 🪜"), ("Climbing", "Climbing"), ("#gone", None)]
)
def test_a_refusal_gives_its_headings_words_and_f1_goes_there(sit, tmp_path, rule, heading):
    refusing = f'from the market.", why_not=lambda card: card.number("noise") > 1 and "No.", rule="{rule}")'
    path = edited_copy(MARKET, tmp_path / "game", 'from the market.")', refusing, file="__init__.py")
    (path / "rules.md").write_text(PAGE, encoding="utf-8")
    driver = sit(path, players=("human", "normal", "normal"))
    driver.click(driver.controls.barred[0].gesture.piece)
    [tip] = driver.stage.tips.pieces()
    assert piece_name(tip) == "Not allowed, No." + (
        f", See “{heading}” in the rules (F1)." if heading else ""
    )
    driver.key(Qt.Key.Key_F1)
    assert driver.page.findChild(Reader).page.textCursor().block().text() == (heading or "Ladder")
