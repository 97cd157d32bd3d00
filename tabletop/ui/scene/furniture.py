"""What the app itself puts on the table, as pieces: the prompt bar, trays, tips and hints."""

import math
from collections.abc import Sequence
from functools import lru_cache

import attrs
from PySide6.QtCore import QRectF

from tabletop.controller.screen import WORSE
from tabletop.pieces.arrange import spread
from tabletop.pieces.colors import (
    BLACK,
    CURRENT,
    INK,
    LEGAL,
    MUTED,
    REFUSED,
    TEXT,
    WHITE,
    darker,
    faded,
    lighter,
)
from tabletop.pieces.gestures import Barred, Button
from tabletop.pieces.shapes import Box, Glyph, Group, Linear, Picture, Pill, Shape, Text
from tabletop.pieces.table import PROMPT_TOP, WIDTH, Detail, Floater, Note, Piece, Tray
from tabletop.render.text import height_of, overflows, pill_width, width_of
from tabletop.ui.scene.layer import bounds

TRAY_PANEL = "tray panel"
BAR = "prompt bar"
RANK = "rank:"
_TRAY_Z = 200
_TWO_LINES_HEIGHT = 34
_DARK_PLATE = Linear("#24272e", "#121418")


def button_id(button: Button) -> str:
    return button.names[0]


@lru_cache(maxsize=256)
def _button(button: Button, h: float, hovered: bool) -> Picture:
    color, ink = (CURRENT, INK) if button.primary else ("#3b4046", TEXT)
    color = lighter(color, 0.14) if hovered else color
    left = 33 if button.glyph else 13
    text_width = min(260, math.ceil(width_of(button.label, 13, 700)) + 1)
    w = left + text_width + 13
    shapes: list[Shape] = [
        Box(0, 2, w, h, 7, fill=darker(color, 0.6)),
        Box(
            0, 0, w, h, 7, fill=Linear(lighter(color, 0.22), darker(color, 0.12)), stroke=lighter(color, 0.35)
        ),
        Text(button.label, left, 0, text_width, min(h, 29), 13, ink, 700, align="left", smallest=13),
    ]
    if button.glyph:
        shapes.append(Glyph(button.glyph, 19, h / 2, 14, fill=ink))
    return Picture(w, h, tuple(shapes), radius=7, margin=4)


def prompt_bar(
    area: QRectF, who: str, text: str, help: str, buttons: Sequence[Button], urgent: bool, hovered: str
) -> list[Piece]:
    """The bar across an area, with its buttons at the right and the gold one last."""
    pieces, right = [], area.width() - 12
    h = min(30, area.height() - 8)
    gold_last = sorted(buttons, key=lambda button: button.primary)
    for button in reversed(gold_last):
        picture = _button(button, h, button_id(button) == hovered)
        right -= picture.w
        top = area.center().y() - h / 2 - 1
        pieces.append(Piece(button_id(button), picture, right, top, z=1, tags=button.names[1:]))
        right -= 8
    plate, words = (
        _plate_of_bar(area.width(), area.height(), urgent),
        _bar_words(area.height(), right, who, text, help, urgent),
    )
    # Words that do not fit are shown whole on hovering.
    whole = Detail(who, (Note("", text), Note("", help))) if _is_cut(words) else None
    prompt = Piece("prompt", words, 0, area.top(), z=0.5, detail=whole)
    return [Piece(BAR, plate, 0, area.top()), prompt, *reversed(pieces)]


@lru_cache(maxsize=32)
def _is_cut(words: Picture) -> bool:
    return bool(overflows(words.shapes))


@lru_cache(maxsize=8)
def _plate_of_bar(w: float, h: float, urgent: bool) -> Picture:
    tint = CURRENT if urgent else "#6d747d"
    shapes = (
        Box(0, -8, w, 8, fill=Linear(faded(BLACK, 0), faded(BLACK, 0.4))),
        Box(0, 0, w, h, fill=Linear("#262a30", "#14161a")),
        Box(0, 0, 520, h, fill=Linear(faded(tint, 0.2), faded(tint, 0), across=True)),
        Box(0, 0, w, 1.5, fill=tint),
        Box(0, h - 1, w, 1, fill=BLACK),
    )
    return Picture(w, h, shapes, margin=8)


@lru_cache(maxsize=32)
def _bar_words(h: float, right: float, who: str, text: str, help: str, urgent: bool) -> Picture:
    name = Pill(
        who, 12, h / 2, CURRENT if urgent else "#3b4046", INK if urgent else TEXT, align="left", h=26, size=13
    )
    shapes: list[Shape] = [name] if who else []
    left = 24 + pill_width(name) if who else 14
    room, text_width = right - left, width_of(text, 16, 700) + 1
    if text_width + 12 + width_of(help, 13) <= room or not help:
        shapes.append(Text(text, left, 0, room, h, 16, weight=700, align="left"))
        shapes.append(Text(help, left + text_width + 12, 1, room - text_width, h, 13, MUTED, align="left"))
    else:
        # At a large zoom the bar is low for its words.
        scale = min(1, h / _TWO_LINES_HEIGHT)
        lines = (
            Text(text, 0, -17, room / scale, 18, 14, weight=700, align="left"),
            Text(help, 0, 1, room / scale, 15, color=MUTED, align="left"),
        )
        shapes.append(Group(lines, left, h / 2, scale=scale))
    return Picture(max(1, right), h, tuple(shapes), margin=0)


def tray(contents: Tray, *, closable: bool) -> list[Piece]:
    """Spread a tray's pieces in rows, on a panel. If they are too many they overlap, and never shrink."""
    count = len(contents.pieces)
    w = max((piece.picture.w * piece.scale for piece in contents.pieces), default=0)
    h = max((piece.picture.h * piece.scale for piece in contents.pieces), default=0)
    room = WIDTH - 52
    rows = max(1, min(int((PROMPT_TOP - 60) // (h + 8)), math.ceil(count / max(1, (room + 12) // (w + 12)))))
    per_row = max(1, math.ceil(count / rows))
    # A few cards are shown large, though not so large that they overlap.
    fitting = (each for each in (1.5, 1.2) if per_row * w * each <= room)
    zoom = next(fitting, 1) if count <= 4 and h > 100 else 1
    w, h, gap = w * zoom, h * zoom, 12 * zoom * zoom
    title_width = width_of(contents.title, 17, 600, "heading") + (190 if closable else 40)
    panel_w = min(room + 40, max(per_row * (w + gap) - gap + 48, title_width))
    panel_h = rows * (h + 8) + 56
    left, top = (WIDTH - panel_w) / 2, (PROMPT_TOP - panel_h) / 2
    pieces = [
        Piece(TRAY_PANEL, _tray_panel(panel_w, panel_h, contents.title, closable), left, top, z=_TRAY_Z)
    ]
    for row in range(rows):
        members = contents.pieces[row * per_row : (row + 1) * per_row]
        places = spread(len(members), w, left + 20, panel_w - 40, gap, centered=True)
        pieces += [
            attrs.evolve(
                piece, x=x, y=top + 46 + row * (h + 8), z=_TRAY_Z + 1 + x / WIDTH, scale=piece.scale * zoom
            )
            for piece, x in zip(members, places, strict=True)
        ]
    return pieces


@lru_cache(maxsize=16)
def _tray_panel(w: float, h: float, title: str, closable: bool) -> Picture:
    shapes = (
        Box(0, 0, w, h, 12, fill=_DARK_PLATE, stroke=faded(CURRENT, 0.7), width=1.5, shadow=12),
        Text(title, 20, 8, w - (180 if closable else 36), 28, 17, TEXT, 600, "heading", "left"),
        Text("Click or Esc to close" if closable else "", w - 160, 8, 142, 28, color=MUTED, align="right"),
    )
    return Picture(w, h, shapes, margin=24)


def _plate(w: float, h: float, edge: str) -> Box:
    return Box(0, 0, w, h, 8, fill=_DARK_PLATE, stroke=edge, width=1.5, shadow=9)


@lru_cache(maxsize=32)
def detail(shown: Detail, refusal: str = "", rules_key: str = "", width: float = 262) -> Picture:
    """An enlarged face beside its notes."""
    picture = shown.picture
    zoom = min(1.75, 280 / picture.h) if picture else 0
    left = 14 + (picture.w * zoom + 20 if picture else 0)
    shapes: list[Shape] = [Text(shown.title, left, 10, width, 26, 19, TEXT, 600, "heading", "left")]
    y = 40
    notes = [(note.heading, note.text, MUTED if note.heading else TEXT) for note in shown.notes]
    for heading, text, color in [*notes[:1], *([("", refusal, "#ffb3aa")] if refusal else []), *notes[1:]]:
        if heading:
            shapes.append(Text(heading.upper(), left, y, width, 15, 12, CURRENT, 700, align="left"))
            y += 16
        size = 12 if heading else 14
        height = min(220, height_of(text, width, size))
        shapes.append(Text(text, left, y, width, height, size, color, align="left", smallest=size))
        y += height + 9
    if rules_key and any(note.heading for note in shown.notes):
        shapes.append(
            Text(
                f"{rules_key} looks this up in the rules", left, y - 2, width, 15, color=MUTED, align="right"
            )
        )
        y += 18
    if picture:
        shapes.append(Group(picture.shapes, 14, 16, scale=zoom))
    w, h = left + width + 14, max(y + 4, picture.h * zoom + 32 if picture else 0)
    return Picture(w, h, (_plate(w, h, "#5a6068"), *shapes), margin=18)


def refusal(barred: Barred, heading: str, rules_key: str) -> Picture:
    width, reason = 236, barred.refusal.text
    parts = [(reason, 13, TEXT, 600), (barred.remedy, 12, MUTED, 500)]
    if heading:
        parts.append((f"See “{heading}” in the rules ({rules_key}).", 12, MUTED, 500))
    shapes: list[Shape] = [
        Glyph("lock", 20, 20, 16, fill=REFUSED),
        Text("Not allowed", 36, 10, width, 20, 14, "#ffb3aa", 700, align="left"),
    ]
    y = 36
    for text, size, color, weight in parts:
        if text:
            height = height_of(text, width, size, weight)
            shapes.append(Text(text, 13, y, width, height, size, color, weight, align="left"))
            y += height + 6
    return Picture(width + 26, y + 6, (_plate(width + 26, y + 6, REFUSED), *shapes), margin=18)


def beside(picture: Picture, anchor: QRectF, screen: QRectF, bar: QRectF) -> tuple[float, float]:
    """A place for a tip, on the screen and as far as possible clear of its anchor and the prompt bar."""
    if anchor.top() >= bar.top():
        x, y = anchor.left(), bar.top() - picture.h - 6
    else:
        x, y = anchor.right() + 12, anchor.center().y() - picture.h / 2
        if x + picture.w > screen.right() - 6:
            x = anchor.left() - 12 - picture.w
        y = min(y, bar.top() - picture.h - 6)
    x = max(6, min(x, screen.right() - 6 - picture.w))
    return round(x), round(max(6, min(y, screen.bottom() - 4 - picture.h)))


@lru_cache(maxsize=256)
def _hint(text: str, warns: bool) -> Picture:
    pill = Pill(text, 0, 9, REFUSED if warns else LEGAL, INK, align="left", h=18)
    return Picture(pill_width(pill), 18, (pill,), margin=4)


def hint(text: str, target: Piece) -> Piece:
    """States an outcome on its target's top edge, or its bottom edge if there is no room above."""
    picture, area = _hint(text, target.picture.hint_warns), bounds(target)
    middle = area.top() + target.picture.hint_y
    y = area.bottom() - 13 if middle < 10 else middle - 9
    return Piece(f"hint:{target.id}", picture, area.center().x() - picture.w / 2, y)


def rank_color(text: str) -> str:
    return MUTED if text.startswith(WORSE) else CURRENT


def _rank(text: str, room: float) -> Picture:
    color = rank_color(text)
    pill = Pill(text, 0, 11, color, INK, INK, "lightbulb-on", "left", h=22, size=13)
    if pill_width(pill) <= room + 8:
        return Picture(pill_width(pill), 22, (pill,), margin=4)
    # On two lines, so that it is clear which of several small pieces is meant.
    lines = (Text(word, 0, 1 + 13 * row, 42, 15, 12, INK, 700) for row, word in enumerate(text.split()))
    return Picture(42, 30, (Box(0, 0, 42, 30, 7, fill=color, stroke=INK), *lines), margin=4)


def rank(text: str, target: Piece, row: int) -> Piece:
    """A hint's rank and chance, on the middle of a piece or where its picture asks."""
    picture, (x, y) = _rank(text, bounds(target).width()), target.center
    if target.picture.mark_y is not None:
        y = target.y + target.picture.mark_y * target.scale
    top = y - picture.h / 2 + (picture.h + 2) * row
    return Piece(f"{RANK}{text}:{target.id}:{row}", picture, max(0, x - picture.w / 2), top, z=2)


def rank_above(text: str, button: Piece) -> Piece:
    picture = _rank(text, button.picture.w)
    return Piece(
        f"{RANK}{text}:{button.id}", picture, button.center[0] - picture.w / 2, button.y - picture.h + 3, z=2
    )


def focus_ring(around: QRectF, corner: float) -> Piece:
    area = around.adjusted(-4, -4, 4, 4)
    w, h, radius = area.width(), area.height(), corner + 4
    rings = (Box(0, 0, w, h, radius, stroke=BLACK, width=5), Box(0, 0, w, h, radius, stroke=WHITE, width=2.5))
    return Piece("focus", Picture(w, h, rings, margin=4), area.x(), area.y(), z=2)


def spotlight(picture: Picture, caption: str, x: float) -> Piece:
    """Holds an opponent's card up, large enough to read."""
    zoom = 280 / picture.h
    w, h = picture.w * zoom, picture.h * zoom
    shapes = (
        Box(0, 0, w, h, picture.radius * zoom, glow=CURRENT, shadow=16),
        Group(picture.shapes, scale=zoom),
        Pill(caption, w / 2, h + 22, CURRENT, INK, h=26, size=14),
    )
    return Piece("spotlight", Picture(w, h, shapes, margin=48), x - w / 2, (PROMPT_TOP - h) / 2 - 14, z=5)


def badge(words: Floater) -> Picture:
    h, size = (28, 17) if words.stays else (44, 30)
    return Picture(100, 50, (Pill(words.text, 50, 25, words.color, INK, INK, h=h, size=size),))


def floater(words: Floater, over: Piece) -> Piece:
    x, y = over.center
    return Piece("floater", badge(words), x - 50, y - (25 if words.stays else 40), z=6)
