import enum
import io
import wave
from typing import NamedTuple

import attrs
import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tabletop.pieces import sounds
from tabletop.pieces.shapes import Box, Glyph, Linear, Path, Picture, Text
from tabletop.render.pixmaps import render
from tabletop.serving.assets import Assets
from tests.serving.wire import Served

pytestmark = pytest.mark.long
CARD = Picture(60, 80, (Box(0, 0, 60, 80, fill="#c02020"),), margin=10)


@pytest.fixture(scope="module")
def served():
    assets = Assets()
    with Served(assets) as served:
        served.callback(assets.close)
        yield served


def fetch(served, asset, ending):
    album = served.assets.open_album("token")
    return served.get(f"/assets/{album.key}/{album.add(asset)}{ending}")


@pytest.mark.parametrize("scale", [1, 2, 4])
def test_a_picture_comes_with_its_margin(served, scale):
    response = fetch(served, CARD, f"@{scale}.webp")
    assert response.headers["Content-Type"] == "image/webp"
    assert {"private", "immutable"} <= set(response.headers["Cache-Control"].split(", "))
    image = QImage.fromData(response.body)
    assert (image.width(), image.height()) == (80 * scale, 100 * scale)
    assert image.pixelColor(10 * scale - 1, 50).alpha() == 0
    assert image.pixelColor(10 * scale, 50).alpha() == 255
    assert abs(image.pixelColor(40 * scale, 50).red() - 0xC0) < 8


@pytest.mark.parametrize(("w", "h"), [(9000, 9000), (100_000, 2), (0, 0)])
def test_a_picture_of_any_size_is_one_that_a_phone_can_show(served, w, h):
    image = QImage.fromData(fetch(served, Picture(w, h, margin=0), "@4.webp").body)
    assert 0 < image.width() * image.height() < 5_100_000 and image.width() <= 8192


def test_a_picture_may_be_made_of_a_games_own_classes(served):
    class Suit(enum.StrEnum):
        CUPS = "Cups"

    class Spot(NamedTuple):
        x: float
        y: float

    @attrs.frozen
    class Plate(Box):
        owner: object = None

    def picture(suit, point, box):
        line = Path((point(0, 0), point(30, 40)), stroke="#ffffff")
        return Picture(
            60, 80, (box(0, 0, 60, 80, fill=Linear("#000000", "#405060")), line, Text(suit, 0, 0, 60, 80))
        )

    own = fetch(served, picture(Suit.CUPS, Spot, Plate), "@1.webp")
    assert own.status == 200
    assert own.body == fetch(served, picture("Cups", lambda *xy: xy, Box), "@1.webp").body


def test_a_picture_that_cannot_be_painted_spoils_no_other(served):
    assert fetch(served, Picture(10, 10, (Box("a", 0, 5, 5),)), "@1.webp").status == 500
    assert fetch(served, attrs.evolve(CARD, w=61), "@1.webp").status == 200


def test_a_sound_is_a_wave_file(served):
    with wave.open(io.BytesIO(fetch(served, sounds.YOUR_TURN, ".wav").body)) as file:
        assert file.getnframes() / file.getframerate() == pytest.approx(sounds.YOUR_TURN.seconds, abs=0.01)
        loudest = max(memoryview(file.readframes(10**6)).cast("h"), key=abs)
    assert abs(loudest) / 32767 == pytest.approx(sounds.YOUR_TURN.peak, abs=0.01)


def test_what_was_not_sent_looks_like_what_does_not_exist(served):
    mine, theirs, closed = map(served.assets.open_album, ("mine", "theirs", "closed"))
    secret, own, sound, old = (
        theirs.add(CARD),
        mine.add(Picture(1, 1)),
        mine.add(sounds.HIT),
        closed.add(CARD),
    )
    served.assets.close_album(closed)
    assert served.get(f"/assets/{theirs.key}/{secret}@1.webp").status == 200
    answers = [
        served.get(f"/assets/{key}/{name}")
        for key, name in [
            (mine.key, f"{secret}@1.webp"),
            (mine.key, "0" * 24 + "@1.webp"),
            ("0" * 24, f"{own}@1.webp"),
            (closed.key, f"{old}@1.webp"),
            (mine.key, f"{own}@3.webp"),
            (mine.key, f"{own}.wav"),
            (mine.key, f"{sound}@1.webp"),
        ]
    ]
    assert len({(each.status, each.body, str(each.headers)) for each in answers}) == 1
    assert answers[0].status == 404


@pytest.mark.parametrize("name", ["skull", "fa:hand-fist", "cog", "no-such-glyph"])
def test_a_glyph_looks_as_it_does_on_the_desktop(served, qapp, name):
    response = served.get(f"/glyphs/{name.replace(':', '%3A')}.svg")
    assert response.headers["Content-Type"] == "image/svg+xml"
    wanted = render(Picture(48, 48, (Glyph(name, 24, 24, 48, fill="#000000"),), margin=0), 1)
    drawn = QImage(wanted.size(), wanted.format())
    drawn.fill(0)
    with QPainter(drawn) as painter:
        QSvgRenderer(response.body).render(painter)
    assert max(abs(a - b) for a, b in zip(bytes(wanted.bits()), bytes(drawn.bits()), strict=True)) < 64
