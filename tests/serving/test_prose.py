"""A rules page, as the browser is sent it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.pieces import anchors
from tabletop.serving.prose import DEEPEST, prose
from tests.serving.guests import game_for

SAFE = {"p", "blockquote", "ul", "ol", "li", "em", "strong", "s", "code", "pre", "br", "hr"}
SAFE |= {"table", "thead", "tbody", "tr", "th", "td", "h1", "h2", "h3", "h4", "h5", "h6"}


def element(tag, *children, **fields):
    return {"tag": tag, **fields, "children": list(children)}


def elements(parts):
    for part in parts:
        if isinstance(part, dict):
            yield part
            yield from elements(part["children"])


def words(parts):
    return "".join(part if isinstance(part, str) else words(part["children"]) for part in parts)


def depth(parts):
    return max((1 + depth(part["children"]) for part in parts if isinstance(part, dict)), default=0)


def test_lists_tables_and_emphasis_keep_their_form():
    assert prose("3. *a*\nb\n\n| c |\n|---|\n| `d` |") == [
        element("ol", element("li", element("em", "a"), " b"), start=3),
        element(
            "table",
            element("thead", element("tr", element("th", "c"))),
            element("tbody", element("tr", element("td", element("code", "d")))),
        ),
    ]


def test_markup_stays_text_and_links_and_images_keep_only_their_words():
    page = prose("<b onclick='x()'>Hi</b> [far](https://example.org) ![a wolf](wolf.png)")
    assert page == [element("p", "<b onclick='x()'>Hi</b> far a wolf")]


def test_the_first_heading_with_an_id_has_it_and_an_escaped_one_is_words():
    assert prose("## Rage {#rage}\n## Fury {#rage}\n## Calm \\{#calm}\n\nPeace {#peace}\n---") == [
        element("h2", "Rage", id="rage"),
        element("h2", "Fury"),
        element("h2", "Calm {#calm}"),
        element("h2", "Peace", id="peace"),
    ]


@pytest.mark.parametrize("page", [">" * 60 + " deep", "- " * 30 + "deep", "*" * 2000 + "deep" + "*" * 2000])
def test_deep_nesting_is_flattened(page):
    assert depth(prose(page)) <= DEEPEST
    assert "deep" in words(prose(page))


BITS = [
    "#",
    " ",
    "\n",
    "*",
    "> ",
    "- ",
    "1. ",
    "|",
    "-|-",
    "`",
    "[",
    "](x)",
    "![",
    "<i>",
    "{#a}",
    "\\",
    "~~",
    "b",
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(BITS), max_size=40).map("".join))
def test_any_page_gives_only_harmless_elements(page):
    for each in elements(json.loads(json.dumps(prose(page)))):
        assert each["tag"] in SAFE
        assert set(each) <= {"tag", "id", "start", "children"}


@pytest.mark.parametrize("game", ["ferox", "feralis", "terrorscape", "raiders"])
def test_every_heading_that_the_desktop_can_go_to_is_there(game):
    page = game_for(game).setup.look.rules_page()
    found = {f"#{each['id']}": words([each]) for each in elements(prose(page)) if "id" in each}
    assert found == anchors.headings(page)
