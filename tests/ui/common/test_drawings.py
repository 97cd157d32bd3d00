"""Painting drawings."""

import base64
from itertools import count
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tabletop.api import Box, Drawing, Drawings, Group, Picture
from tabletop.render.drawings import fault_in
from tabletop.render.photos import encoded
from tabletop.render.pixmaps import render
from tests.exchange.test_svg import svg

RULES = Path(__file__).parents[3] / "rules"
BUNDLED = sorted([*RULES.glob("*/art/*.svg"), *RULES.parent.glob("assets/*/*.svg")])
RED, BLUE, CLEAR = QColor("red"), QColor("blue"), QColor(0, 0, 0, 0)
# A red disc, near the right edge of a blue sky.
SCENE = svg(
    '<g id="back"><rect width="360" height="240" fill="blue"/></g>'
    '<g id="figure"><circle cx="300" cy="120" r="40" fill="red"/></g>',
    'viewBox="0 0 360 240" data-focus="300 120 40"',
)


@pytest.fixture
def drawn(qapp, tmp_path):
    numbers = count()

    def drawn(text):
        (file := tmp_path / f"{next(numbers)}.svg").write_text(text)
        return Drawing(str(file))

    return drawn


def painted(drawing):
    return render(Picture(drawing.box.w, drawing.box.h, (drawing,), margin=0), 1)


def test_a_drawing_fills_its_box_and_keeps_its_subject_in_view(drawn):
    image = painted(drawn(SCENE).at(Box(0, 0, 120, 240)))
    assert (image.pixelColor(60, 120), image.pixelColor(1, 1), image.pixelColor(118, 238)) == (
        RED,
        BLUE,
        BLUE,
    )


def test_a_token_is_round_and_shows_only_the_subject(drawn):
    image = painted(drawn(SCENE).at(Box(0, 0, 40, 40, 20), close=True))
    assert (image.pixelColor(3, 20), image.pixelColor(20, 36), image.pixelColor(1, 1)) == (RED, RED, CLEAR)


def test_a_cut_out_can_be_mirrored_greyed_and_faded(drawn):
    scene, whole = drawn(SCENE), Box(0, 0, 360, 240)
    image = painted(scene.at(whole, parts=("figure",), mirrored=True))
    assert (image.pixelColor(60, 120), image.pixelColor(300, 120)) == (RED, CLEAR)
    assert painted(scene.at(whole, grey=True)).pixelColor(300, 120).saturation() == 0
    faded = painted(scene.at(whole, fade=(0.5, 0, 0, 0)))
    assert [round(faded.pixelColor(x, 9).alphaF(), 1) for x in (0, 90, 200)] == [0, 0.5, 1]


def test_a_drawing_with_no_figure_is_its_own_cut_out(drawn):
    plain = drawn(svg('<rect width="360" height="240" fill="blue"/>'))
    assert painted(plain.at(plain.box, parts=("figure",))) == painted(plain)


def test_a_drawing_fades_with_its_group(drawn):
    image = render(Picture(360, 240, (Group((drawn(SCENE),), opacity=0.5),), margin=0), 1)
    assert image.pixelColor(300, 120).red() == 255 and image.pixelColor(300, 120).alpha() in (127, 128)


@pytest.mark.parametrize(
    "text",
    [
        '<svg width="36mm" height="24mm"><rect width="999" height="999" fill="red"/></svg>',
        svg('<style>.a{fill:red}</style><g><rect class="a" width="360" height="240"/></g>'),
        svg('<g transform="scale(10)" fill="red"><rect width="36" height="24"/></g>'),
        svg('<rect x="-36" y="-24" width="36" height="24"/>', 'viewBox="-36 -24 36 24" fill="red"'),
        svg('<rect id="a" width="9" height="9"/><rect id="a" width="360" height="240" fill="red"/>'),
        svg('<defs><rect id="a" width="360" height="240"/></defs><use href="#a" style="fill:red"/>'),
        svg(
            '<i:view xmlns:i="urn:editor"/><g xmlns:i="urn:editor" i:label="Layer 1">'
            '<rect width="360" height="240" fill="red"/></g>'
        ),
    ],
    ids=["no namespace", "style sheet", "transform", "view box", "one id twice", "use", "editor's notes"],
)
def test_drawings_are_painted_as_editors_save_them(drawn, text):
    assert painted(drawn(text)).pixelColor(180, 120) == RED


def test_a_drawing_loads_nothing_outside_itself(drawn, tmp_path):
    photo = QImage(4, 4, QImage.Format.Format_RGB32)
    photo.fill(RED)
    photo.save(str(file := tmp_path / "secret.png"))
    (sheet := tmp_path / "secret.css").write_text("rect { fill: red }")

    def showing(link, name="xlink:href"):
        return svg(f'<image width="360" height="240" {name}="{link}"/>')

    def embedded(data, kind):
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"

    assert painted(drawn(showing(embedded(encoded(photo, "PNG"), "png")))).pixelColor(180, 120) == RED
    for text in (
        showing(file),
        showing(file, "href"),
        showing(file.as_uri()),
        showing(file.name),
        showing(embedded(showing(file).encode(), "svg+xml")),
        showing(embedded(showing(file).encode(), "png")),
        f'<?xml-stylesheet type="text/css" href="{sheet}"?>' + svg('<rect width="360" height="240"/>'),
        svg(f'<style>@import url("{sheet}");</style><rect width="360" height="240"/>'),
    ):
        assert painted(drawn(text)).pixelColor(180, 120) != RED, text


def test_a_bad_drawing_says_why_in_its_place(drawn):
    bad = drawn(svg("<g>"))
    assert fault_in(bad).startswith("0.svg:1: This is not well-formed SVG")
    assert painted(bad).pixelColor(5, 5).alpha() == 255


def test_a_card_with_no_drawing_gets_its_glyph(qapp, tmp_path):
    poster = Drawings(tmp_path).poster("new card", Box(0, 0, 120, 80), "#2f86b8", "fish")
    assert "fish" in repr(poster) and "Drawing" not in repr(poster)


@pytest.mark.parametrize("files", [BUNDLED[::40], pytest.param(BUNDLED, marks=pytest.mark.long)], ids=len)
def test_painting_in_steps_gives_what_qt_paints_at_once(qapp, files):
    for file in files:
        renderer = QSvgRenderer(str(file))
        size = renderer.viewBox().size() / 2
        stepped = painted(Drawing(str(file), Box(0, 0, size.width(), size.height())))
        whole = QImage(stepped)
        whole.fill(CLEAR)
        with QPainter(whole) as painter:
            renderer.render(painter)
        # Transforms are multiplied in another order, which can shade an edge a little differently.
        pairs = zip(stepped.constBits(), whole.constBits(), strict=True)
        assert stepped == whole or max(abs(one - other) for one, other in pairs) < 8, file


def test_a_groups_members_take_its_place_and_its_ink(drawn):
    line = '<g transform="translate(0 20)" stroke="#ff0000" stroke-width="6"><g><path d="M0 0H90"/></g></g>'
    shown = painted(drawn(svg(line)))
    column = [shown.pixelColor(5, y).name() for y in range(shown.height())]
    assert "#ff0000" in column and column[0] != "#ff0000"
