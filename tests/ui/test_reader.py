"""Finding a place on a rules page."""

import pytest

from tabletop.ui.common.reader import Reader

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
