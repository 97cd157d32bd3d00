"""The rooms: each one's scene, name and zone, and the places in and round it that are clear."""

import math
from collections.abc import Iterable
from typing import Final

from tabletop.api import Box, Disc, Group, Linear, Path, Picture, Pill, Point, Shape, Text, art, faces
from tabletop.api import colors as c

from ..board import Board, Feature
from . import scenery, tokens
from .cards import ART

WIDTH, HEIGHT = 128, 76
# From the top, a room has a row for its name, one for figures and tokens, and one for chances and hints.
NAME_HEIGHT, FIGURES_Y, MARKS_TOP = 20, 40, 59
_ZONES: Final = {"R": ("#d8584e", "red"), "B": ("#4f9be0", "blue"), "G": ("#58b066", "green")}
_TAGS: Final = {"main_exit": "Main exit", "hidden_exit": "Hidden exit", "radio": "Radio"}
# They only say where treasure boxes start, so they are not drawn for a killer who has none.
_BOX_SYMBOLS: Final[tuple[Feature, ...]] = ("book", "spiral", "hammer")


def zone_color(room: str) -> str:
    return _ZONES[room[0]][0] if room[0] in _ZONES else "#b0925a"


def zone_name(letter: str) -> str:
    return f"the {_ZONES[letter][1]} zone" if letter in _ZONES else f"zone {letter}"


def corner(board: Board, room: str) -> Point:
    x, y = board.plan.rooms[room].at
    return x - WIDTH / 2, y - HEIGHT / 2


def code(room: str, x: float, y: float) -> Group:
    """A room's code, on a badge whose shape tells its zone as its colour does."""
    fill, edge = c.darker(zone_color(room), 0.3), c.lighter(zone_color(room), 0.4)
    pointed = ((-13, 0), (-7, -8), (7, -8), (13, 0), (7, 8), (-7, 8))
    badges: dict[str, Shape] = {
        "B": Disc(0, 0, 11.5, 8.5, fill=fill, stroke=edge),
        "G": Path(pointed, fill=fill, stroke=edge),
    }
    badge = badges.get(room[0], Box(-11, -8, 22, 16, fill=fill, stroke=edge))
    return Group((badge, Text(room, -13, -8, 26, 16, 12, c.WHITE, 600, "heading")), x, y)


@faces.cached
def _ways(board: Board) -> tuple[Point, ...]:
    """Points all along every door's corridor and every path."""
    plan = board.plan
    spans = (scenery.span(board, name) for name in (*plan.doors, *plan.paths, *plan.killer_passages))
    return tuple(
        (x1 + (x2 - x1) * step / 40, y1 + (y2 - y1) * step / 40)
        for (x1, y1), (x2, y2) in spans
        for step in range(41)
    )


def _clearest(board: Board, room: str, spots: Iterable[Point], half_width: float) -> Point:
    """Of some spots measured from a room's corner, the first that is clear of the ways, or the clearest."""
    left, top = corner(board, room)
    outside = [(x - left, y - top) for x, y in _ways(board)]
    outside = [(x, y) for x, y in outside if not (4 < x < WIDTH - 4 and 4 < y < HEIGHT - 4)]

    def clearance(spot: Point) -> float:
        x, y = left + spot[0], top + spot[1]
        if not (half_width + 7 <= x <= scenery.MAP_WIDTH - 6 and 9 <= y <= scenery.MAP_HEIGHT - 13):
            return -1
        gaps = (math.hypot(max(0, abs(x - spot[0]) - half_width), y - spot[1]) for x, y in outside)
        return min(24, min(gaps, default=24))

    return max(spots, key=clearance)


@faces.cached
def passage_spot(board: Board, room: str) -> Point:
    left, top = corner(board, room)
    spots = (
        (WIDTH + 6, FIGURES_Y),
        (-8, FIGURES_Y),
        (WIDTH - 14, HEIGHT + 13),
        (14, HEIGHT + 13),
        (WIDTH - 14, -13),
    )
    x, y = _clearest(board, room, spots, 4)
    return left + x, top + y


@faces.cached
def _tag(board: Board, room: str, words: str) -> Pill:
    half = 7 + 3.4 * len(words)
    spots = [
        (x, y)
        for y in (-9, HEIGHT + 9)
        for x in (WIDTH - half, half, WIDTH / 2, half - 20, WIDTH - half + 20)
    ]
    return Pill(words, *_clearest(board, room, spots, half - 8), tokens.BONE, c.INK, h=17)


def _edge(board: Board, name: str) -> Box:
    return Box(0, 0, WIDTH, HEIGHT, 4 if board.plan.rooms[name].indoors else 11)


def _scene(map_id: str, board: Board, name: str) -> Group:
    edge, color = _edge(board, name), c.darker(zone_color(name), 0.35)
    shapes = (
        Box(0, 0, WIDTH, HEIGHT, edge.radius, fill="#0c0e10", stroke="#0c0907", width=6, shadow=6),
        ART.poster(f"{map_id}-{name}", edge, color, board.plan.rooms[name].glyph),
    )
    return Group(shapes, *corner(board, name))


@faces.cached
def backdrop(map_id: str, board: Board) -> Picture:
    """The rooms' scenes are part of it, so that none is painted again as figures come and go."""
    return scenery.backdrop(board, (_scene(map_id, board, name) for name in board.rooms))


@faces.cached
def room(board: Board, name: str, occupied: bool, treasure: bool) -> Picture:
    """Where somebody stands, the scene is dimmed behind them, and a hint moves to the bottom row."""
    place, color = board.plan.rooms[name], zone_color(name)
    edge = _edge(board, name)
    radius = edge.radius
    band = Box(0, 0, WIDTH, NAME_HEIGHT + 6, fill=Linear("#05080af0", "#05080ae0", "#05080ac0", "#05080a00"))
    shapes: list[Shape] = [
        Box(0, 0, WIDTH, HEIGHT, radius, fill="#05080a78" if occupied else "#05080a30"),
        Group((band,), clip=edge),
        Box(0, 0, WIDTH, HEIGHT, radius, stroke=color, width=2.2),
        code(name, 16, 11),
        Text(place.name, 31, 1, WIDTH - 33, 19, 14, c.TEXT, 500, "heading", "left", shadow=True),
    ]
    for feature in place.features[:1]:
        if feature in tokens.FEATURE_GLYPHS and (treasure or feature not in _BOX_SYMBOLS):
            shapes.append(art.coin(14, FIGURES_Y, 10, tokens.BONE, glyph=tokens.FEATURE_GLYPHS[feature]))
    shapes += [_tag(board, name, words) for feature, words in _TAGS.items() if feature in place.features]
    hint_y = MARKS_TOP + 7 if occupied else FIGURES_Y
    return Picture(WIDTH, HEIGHT, tuple(shapes), radius, margin=20, hint_y=hint_y)


@faces.cached
def legend(board: Board, blocks: bool, traps: bool, treasure: bool, boxes: bool) -> Picture:
    """Of the marks that only some games have, it shows the first three that this one does."""
    rare: tuple[tuple[object, Shape, str], ...] = (
        (blocks, tokens.block_shape(0, 0, 0.6), "Block"),
        (traps, tokens.trap_shape(0, 0, 7), "Trap"),
        (boxes, art.coin(0, -1, 8, tokens.SILVER, glyph="treasure-chest"), "Treasure"),
        (board.plan.killer_passages, art.coin(0, -1, 8, "#8c2420", glyph="paw"), "Killer only"),
        (board.suitcase, art.coin(0, -1, 8, tokens.LEATHER, glyph="bag-suitcase"), "Suitcase"),
    )
    marks: tuple[tuple[Shape, str], ...] = (
        (Group((scenery.corridor((-9, 0), (9, 0)), tokens.door_shape(0, 0)), scale=0.8), "Door"),
        (Group((scenery.open_path((-8, 0), (8, 0)),), scale=0.75), "Open path"),
        (tokens.passage_shape(0, 0, "I", 10), "Passage"),
        (tokens.noise_shape(0, 0, 11), "Noise"),
        (art.coin(0, -1, 8, tokens.BONE, glyph="key-variant"), "Search"),
        *[(mark, words) for present, mark, words in rare if present][:3],
    )
    shapes: list[Shape] = [art.panel(0, 0, 196, 114, "#141d24")]
    top, step = (13, 17.7) if treasure else (14, 21.5)
    if treasure:
        y = top + 4 * step
        for place, symbol in enumerate(_BOX_SYMBOLS):
            shapes.append(
                art.coin(20 + 18 * place, y - 1, 8, tokens.BONE, glyph=tokens.FEATURE_GLYPHS[symbol])
            )
        shapes.append(Text("Treasure starts here", 70, y - 9, 122, 18, align="left"))
    for place, (mark, words) in enumerate(marks):
        x, y = 20 + place // 4 * 94, top + place % 4 * step
        shapes += [Group((mark,), x, y), Text(words, x + 16, y - 9, 66, 18, align="left")]
    for x, (letter, (_, words)) in zip((20, 78, 140), _ZONES.items(), strict=True):
        shapes += [code(letter, x, 101), Text(words.title(), x + 16, 92, 40, 18, align="left")]
    return Picture(196, 114, tuple(shapes))
