"""Each map as a place: the woods, the house, the water, the ways between, and the rooms."""

import math
from collections.abc import Iterator
from random import Random
from typing import Final

from tabletop.api import (
    Box,
    Disc,
    Glyph,
    Group,
    Linear,
    Path,
    Picture,
    Point,
    Radial,
    Shape,
    Text,
    art,
    faces,
)
from tabletop.api import colors as c

from ..board import Board, Room, ends
from . import tokens

MAP_WIDTH, MAP_HEIGHT = 940, 518
ROOM_WIDTH, ROOM_HEIGHT = 124, 66
_ZONES: Final = {"R": ("#c4524a", "red"), "B": ("#4a8fd0", "blue"), "G": ("#56a562", "green")}
_TAGS: Final = {"main_exit": "Main exit", "hidden_exit": "Hidden exit", "radio": "Radio"}
_NIGHT: Final = "#22363c"


def zone_color(room: str) -> str:
    return _ZONES[room[0]][0] if room[0] in _ZONES else "#b0925a"


def zone_name(letter: str) -> str:
    return f"the {_ZONES[letter][1]} zone" if letter in _ZONES else f"zone {letter}"


def _blob(
    x: float, y: float, wide: float, tall: float, seed: str, *, squareness: float = 1
) -> tuple[Point, ...]:
    rng, points = Random(seed), []
    for across, down in art.ring(0, 0, 1, 14):
        swell = 1 + rng.uniform(-0.05, 0.05)
        across, down = (math.copysign(abs(part) ** squareness, part) for part in (across, down))
        points.append((x + across * wide * swell, y + down * tall * swell))
    return tuple(points)


def _pine(x: float, y: float, size: float, color: str) -> Iterator[Shape]:
    paint = Linear(c.lighter(color, 0.06), c.darker(color, 0.3), across=True)
    for tier in range(3):
        half, foot = size * (1 - tier / 4), y - tier * size * 0.6
        yield Path(((x - half, foot), (x, foot - size * 1.2), (x + half, foot)), fill=paint)


def _woods(board: Board) -> Iterator[Shape]:
    rng = Random(board.plan.name)
    spots = sorted((rng.uniform(-90, 560), rng.uniform(-240, 1420)) for _ in range(900))
    for y, x in spots:
        if not any(
            abs(x - room.at[0]) < 76 and -36 < y - room.at[1] < 58 for room in board.plan.rooms.values()
        ):
            yield from _pine(x, y, rng.uniform(8, 15), c.mix("#0b191b", "#1f3f3a", rng.random()))
    for _ in range(6):
        mist = Radial("#a9c8d822", "#a9c8d800")
        yield Disc(rng.uniform(40, 900), rng.uniform(60, 500), 230, 50, fill=mist)


def _water(x: float, y: float, wide: float, tall: float) -> Group:
    shore, rng = _blob(x, y, wide, tall, "water"), Random(x)
    starts = (
        (x + rng.uniform(-0.7, 0.4) * wide, y + rng.uniform(-0.6, 0.6) * tall) for _ in range(int(tall / 4))
    )
    return Group(
        (
            Path(shore, smooth=True, stroke="#33413c", width=12),
            Path(shore, smooth=True, fill=Radial("#3a6f8f", "#122c44")),
            *(
                art.line(start, (start[0] + rng.uniform(8, 20), start[1]), "#bfe4ff38", 1.2)
                for start in starts
            ),
        )
    )


def _house(walls: tuple[Point, ...]) -> Group:
    floor = Path(walls, fill=Radial("#4a3626", "#2b211c", reach=1.2), shadow=12, grain=0.15)
    boards: list[Shape] = []
    for y in range(0, MAP_HEIGHT, 8):
        boards.append(art.line((0, y), (MAP_WIDTH, y), "#00000046"))
        boards += [art.line((x, y), (x, y + 8), "#0000003c") for x in range(y * 7 % 60, MAP_WIDTH, 60)]
    wall = (Path(walls, stroke="#0c0907", width=7), Path(walls, stroke="#6a503c", width=3))
    return Group((floor, Group(tuple(boards), clip=floor), *wall))


def open_path(start: Point, end: Point) -> Group:
    layers = (("#0a1114", 17, False), ("#5c5540", 13, False), ("#b5a882", 1.6, True))
    return Group(tuple(art.line(start, end, color, width, dashed=dashed) for color, width, dashed in layers))


def corridor(start: Point, end: Point) -> Group:
    return Group((art.line(start, end, "#0a1114", 12), art.line(start, end, "#7d8a90", 7)))


def span(board: Board, name: str) -> tuple[Point, Point]:
    one, other = ends(name)
    return board.plan.rooms[one].at, board.plan.rooms[other].at


def middle(board: Board, name: str) -> Point:
    (x1, y1), (x2, y2) = span(board, name)
    return (x1 + x2) / 2, (y1 + y2) / 2


@faces.cached
def backdrop(board: Board) -> Picture:
    plan, scenery = board.plan, list(_woods(board))
    if plan.water:
        scenery.append(_water(*plan.water))
    if plan.walls:
        scenery.append(_house(plan.walls))
    scenery += [open_path(*span(board, name)) for name in plan.paths]
    scenery += [corridor(*span(board, name)) for name in plan.doors]
    for name in plan.killer_passages:
        scenery.append(art.line(*span(board, name), c.REFUSED, 2.2, dashed=True))
    return faces.backdrop(_NIGHT, tuple(scenery), "#1f2226")


@faces.cached
def room(name: str, place: Room) -> Picture:
    w, h, color = ROOM_WIDTH, ROOM_HEIGHT, zone_color(name)
    ground = Radial(
        c.mix(color, "#b08a55" if place.indoors else "#55655a", 0.4), c.darker(color, 0.68), reach=1.4
    )
    edge = _blob(w / 2, h / 2, w / 2 + 6, h / 2 + 4, name, squareness=0.42)

    def outline(**style: object) -> Box | Path:
        return Box(0, 0, w, h, 4, **style) if place.indoors else Path(edge, smooth=True, **style)  # type: ignore[arg-type]

    inside: list[Shape] = [art.line((0, y), (w, y), "#0000002d") for y in range(3, h, 9) if place.indoors]
    inside += [
        Glyph(place.glyph, w / 2 + 4, 43, 29, fill=c.faded(c.lighter(color, 0.7), 0.38)),
        Box(-12, -10, w + 24, 31, fill="#05080ab4"),
    ]
    shapes: list[Shape] = [
        outline(fill=ground, shadow=6, grain=0.25),
        Group(tuple(inside), clip=outline()),
        outline(stroke="#14100c", width=3),
        outline(stroke=c.lighter(color, 0.15), width=1.3),
        Text(f"{name} {place.name}", 3, 1, w - 6, 20, 14, c.lighter(color, 0.82), 500, "heading"),
    ]
    for feature in place.features[:1]:
        if feature in tokens.FEATURE_GLYPHS:
            shapes.append(art.coin(17, 43, 11, tokens.BONE, glyph=tokens.FEATURE_GLYPHS[feature]))
    tags = [tokens.tag(words, w + 2, -8) for feature, words in _TAGS.items() if feature in place.features]
    # A tag has the top edge, so a hint goes on the bottom one.
    return Picture(w, h, (*shapes, *tags), margin=22, outline=outline(), hint_y=h + 4 if tags else -8)


@faces.cached
def legend(board: Board, traps: bool, boxes: bool) -> Picture:
    """Of the marks that only some games have, it shows the first two that this one does."""
    rare: tuple[tuple[object, Shape, str], ...] = (
        (traps, tokens.trap_shape(0, 0, 8), "Trap"),
        (boxes, art.coin(0, -1, 9, tokens.SILVER, glyph="treasure-chest"), "Treasure"),
        (board.plan.killer_passages, art.coin(0, -1, 9, "#8c2420", glyph="paw"), "Killer only"),
        (board.suitcase, art.coin(0, -1, 9, tokens.LEATHER, glyph="bag-suitcase"), "Suitcase"),
    )
    marks: tuple[tuple[Shape, str], ...] = (
        (Group((corridor((-9, 0), (9, 0)), tokens.door_shape(0, 0)), scale=0.85), "Door"),
        (Group((open_path((-8, 0), (8, 0)),), scale=0.8), "Open path"),
        (tokens.block_shape(0, 0, 0.72), "Block"),
        (tokens.passage_shape(0, 0, "I", 11), "Passage"),
        (tokens.noise_shape(0, 0, 12), "Noise"),
        (art.coin(0, -1, 9, tokens.BONE, glyph="key-variant"), "Search"),
        *[(mark, words) for present, mark, words in rare if present][:2],
    )
    shapes: list[Shape] = [art.panel(0, 0, 196, 114, "#141d24")]
    for place, (mark, words) in enumerate(marks):
        x, y = 20 + place // 4 * 94, 18 + place % 4 * 26
        shapes += [Group((mark,), x, y), Text(words, x + 16, y - 9, 66, 18, align="left")]
    return Picture(196, 114, tuple(shapes))


def cover() -> Picture:
    rng = Random("cover")
    trees = sorted((rng.uniform(150, 215), rng.uniform(-10, 370)) for _ in range(70))
    cabin = Path(
        ((140, 178), (140, 138), (180, 108), (220, 138), (220, 178)), fill="#120d0a", stroke="#3a2c20"
    )
    shapes: tuple[Shape, ...] = (
        Box(0, 0, 360, 200, fill=Linear("#0d1a26", "#2c4c5a", "#0a1214"), clouds=0.25),
        Disc(268, 62, 96, fill=Radial("#e8f2f066", "#e8f2f000")),
        Disc(268, 62, 42, fill=Radial("#f4f6ea", "#c2d2d0", reach=1.3), clouds=0.3),
        Glyph("paw", 268, 62, 48, fill="#7a1712d8"),
        art.skyline(360, 200, 0.74, 0.16, "#10232a", "cover"),
        *(
            shape
            for y, x in trees
            if abs(x - 180) > 46
            for shape in _pine(x, y, 12 + (y - 150) / 4, "#102622")
        ),
        cabin,
        Disc(180, 154, 60, 42, fill=Radial("#ffb34766", "#ffb34700")),
        *(Box(x, 142, 15, 17, 1, fill=Linear("#ffe39a", "#e8932a")) for x in (153, 192)),
        Box(0, 176, 360, 24, fill=Linear("#07100f00", "#07100f")),
        Text("Terrorscape", 50, 160, 260, 38, 31, "#cfe9f4", 800, "classic", shadow=True),
    )
    return Picture(360, 200, (Group(shapes, clip=Box(0, 0, 360, 200)),), margin=0)
