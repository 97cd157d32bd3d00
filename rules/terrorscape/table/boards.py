"""The column beside the map: the killer's board and the survivors' progress."""

from collections.abc import Iterable, Iterator
from typing import Final

from tabletop.api import (
    Box,
    Decision,
    Disc,
    Glyph,
    Group,
    Linear,
    Picture,
    Piece,
    Pill,
    Shape,
    Text,
    Tray,
    arrange,
    art,
    counted,
    faces,
)
from tabletop.api import colors as c

from .. import questions as q
from ..content import Level
from ..view import View
from ..words import filled
from . import cards, names, tokens
from .details import Details, note

LEFT, WIDTH = 946, 228
_EMBER: Final = "#ff9c90"
_INSET_TOP, _INSET_HEIGHT = 150, 180


def killer_board(view: View, details: Details, decision: Decision | None) -> Iterator[Piece]:
    content = details.content
    monster = content.killers[view.killer]
    deck = skill_tray(f"{monster.name}: every card", monster.cards(len(monster.levels)), view, details)
    picture = _levels(monster.levels, view.level)
    yield Piece(names.KILLER_BOARD, picture, LEFT, 6, z=1, detail=details.killer(view.killer), contents=deck)
    portrait = cards.banner(view.killer, monster.glyph, monster.color, monster.name, WIDTH - 12, 98, 19)
    yield Piece(names.portrait(view.killer), portrait, LEFT + 6, 12, z=1.5)
    stats = {"Strength": str(view.own_strength), "Level": str(view.level)}
    widths: tuple[float, ...] = (106.5, 106.5)
    if details.can_block(view):
        stats["Blocks used"], widths = f"{len(view.blocks)} of {content.numbers.blocks}", (64, 62, 84)
    for place, (label, value) in enumerate(stats.items()):
        x = LEFT + 6 + sum(widths[:place]) + 3 * place
        yield Piece(f"killer:{label}", _tally(value, label, widths[place]), x, 113, z=1.5)
    if decision and decision.question is q.LAY_TRAP:
        yield from _spare_traps([str(kind) for kind in decision.about], details)
    else:
        yield _last_played(view, details)


@faces.cached
def _levels(levels: tuple[Level, ...], current: int) -> Picture:
    shapes: list[Shape] = [art.panel(0, 0, WIDTH, 330, "#2a1214", "#b3423a")]
    # A level that takes two lines gets more of the room.
    shares = [28 if len(filled(level, level.short)) > 30 else 18 for level in levels]
    gap = (142 - sum(shares)) / len(levels)
    for number, level in enumerate(levels, 1):
        y = 144.5 + sum(shares[:number]) - shares[number - 1] / 2 + gap * (number - 0.5)
        reached = number <= current
        ink, weight = (c.TEXT, 600) if reached else ("#a89c9a", 450)
        shapes += [
            art.coin(17, y - 1, 9, "#c23a30" if reached else "#3d3436", text=str(number)),
            Text(filled(level, level.short), 31, y - 14, WIDTH - 35, 28, 12, ink, weight, align="left"),
        ]
    return Picture(WIDTH, 330, tuple(shapes), radius=10)


def skill_tray(title: str, skills: Iterable[str], view: View, details: Details) -> Tray:
    pieces = (
        Piece(f"{title}:{place}", details.skill_picture(face, view), 0, 0, detail=details.skill(face, view))
        for place, face in enumerate(skills)
    )
    return Tray(title, tuple(pieces))


def _last_played(view: View, details: Details) -> Piece:
    face = view.last_played
    if not face:
        return Piece("last played", faces.slot(WIDTH - 12, 36, "No card played yet"), LEFT + 6, 294, z=2)
    skill, detail = details.content.skills[face], details.skill(face, view)
    played = skill_tray("Played since the last shuffle", view.played, view, details) if view.played else None
    picture = _played(face, skill.name, skill.glyph)
    return Piece("last played", picture, LEFT + 6, 294, z=2, detail=detail, contents=played)


@faces.cached
def _played(face: str, name: str, glyph: str) -> Picture:
    w = WIDTH - 12
    shapes = (
        art.well(0, 0, w, 36),
        cards.ART.poster(face, Box(3, 3, 46, 30, 5), "#a3241e", glyph),
        Text("Last played", 56, 2, w - 60, 15, color=c.MUTED, align="left"),
        Text(name, 56, 17, w - 60, 17, 13, weight=700, align="left"),
    )
    return Picture(w, 36, shapes)


def _inset(title: str, *shapes: Shape) -> Piece:
    """Covers the list of levels."""
    w = WIDTH - 8
    plate = Box(0, 0, w, _INSET_HEIGHT + 2, 8, fill=Linear("#1c1416", "#0e0b0c"), stroke=_EMBER, width=1.4)
    heading = Text(title, 6, 3, w - 12, 24, 15, _EMBER, 700, "classic")
    return Piece("inset", Picture(w, plate.h, (plate, heading, *shapes)), LEFT + 4, _INSET_TOP, z=3)


def _spare_traps(kinds: list[str], details: Details) -> Iterator[Piece]:
    traps = details.content.traps
    columns = [kind for kind, trap in traps.items() if trap.copies]
    places = arrange.spread(len(columns), 60, 6, WIDTH - 20, 12, centered=True)
    labels = (
        Text(f"{traps[kind].name}\n{kinds.count(kind)} left", x - 4, 104, 68, 58)
        for kind, x in zip(columns, places, strict=True)
    )
    yield _inset("Traps to lay", *labels)
    for kind, x in zip(columns, places, strict=True):
        if kind not in kinds:
            continue
        picture = tokens.trap(kind, traps[kind].glyph, 24)
        place = LEFT + 7 + x, _INSET_TOP + 48
        yield Piece(
            names.spare_trap(kind),
            picture,
            *place,
            z=6,
            detail=details.trap(kind),
            carried=tokens.trap(kind, traps[kind].glyph),
        )


def progress(view: View, details: Details) -> Iterator[Piece]:
    numbers, secrets = details.content.numbers, view.team_secrets
    shapes: list[Shape] = [
        art.panel(0, 0, WIDTH, 170, "#2c2318", "#a8854a"),
        *_heading("Key rack", details.keys(view.keys), 5),
        Box(10, 28, WIDTH - 20, 8, 3, fill=Linear("#8a6238", "#4a321a"), stroke="#1a120a"),
    ]
    hooks = max(numbers.keys_to_escape, view.keys)
    for place, x in enumerate(arrange.spread(hooks, 0, 28, WIDTH - 56, 43, centered=True)):
        found = place < view.keys
        key = Glyph(
            "key",
            0,
            0,
            36,
            fill=Linear("#ffe89a", "#d9941e") if found else "#191410",
            stroke="#2a1a04" if found else "#6a6258",
            width=2,
        )
        shapes += [Disc(x, 32, 2.5, fill="#dddddd"), Group((key,), x, 54, angle=90)]
    if view.rescue:
        shapes += _heading("Help is coming", "", 76)
        shapes.append(
            Pill(
                f"{counted(view.rescue, 'round')} to go",
                WIDTH / 2,
                112,
                "#4a8fd0",
                glyph="car-emergency",
                h=22,
                size=13,
            )
        )
    else:
        shapes += _heading(
            "Radio repair", f"{secrets.repair} of {numbers.repairs}" if secrets else "secret", 76
        )
        for place, x in enumerate(arrange.spread(numbers.repairs, 0, 28, WIDTH - 56, 43, centered=True)):
            if secrets and place < secrets.repair:
                shapes.append(art.coin(x, 111, 11, "#4a8fd0", glyph="cog"))
            else:
                empty = Glyph("cog-outline" if secrets else "help", x, 112, 13, fill="#ffffff50")
                shapes += [Disc(x, 112, 11, fill="#0000005a", stroke="#ffffff3c"), empty]
    how = note(
        "How the survivors win",
        f"All three start a turn at the main exit with {counted(numbers.keys_to_escape, 'key')}, or at the "
        f"hidden exit with the Secret Map and {counted(numbers.keys_at_hidden_exit, 'key')}. Or they make "
        f"{counted(numbers.repairs, 'repair')} to the radio, and then stay alive for "
        f"{counted(numbers.rescue_rounds, 'round')}.",
    )
    yield Piece(names.RACK, Picture(WIDTH, 170, tuple(shapes), radius=10), LEFT, 342, z=1, detail=how)
    yield arrange.zone(names.HOOKS, LEFT, 380, WIDTH, 34)
    yield from _item_piles(view, details)


def _heading(title: str, figure: str, y: float) -> list[Shape]:
    return [
        Text(title, 10, y, 150, 22, 15, c.CURRENT, 700, "classic", "left"),
        Text(figure, WIDTH - 80, y, 70, 22, 13, weight=700, align="right"),
    ]


def _item_piles(view: View, details: Details) -> Iterator[Piece]:
    content, secrets = details.content, view.team_secrets
    clock = note(
        "The discover deck",
        "If it is empty when the survivors must discover, and no help is coming, they lose.",
    )
    if secrets is None:
        rounds = sum(clue.kind in ("report", "masked") for clue in view.clues)
        most = max(0, len(content.item_deck("discover")) - rounds * content.numbers.discover_draw)
        picture = _tally(f"{most} at most" if view.board.suitcase else str(most), "Discover deck", WIDTH - 12)
        yield Piece("pile:discover", picture, LEFT + 6, 472, z=2, detail=clock)
        return
    piles = (
        ("search", "Search", "Left in the search deck, in no order", secrets.search),
        ("discover", "Discover", "Left in the discover deck, in no order", secrets.discover),
        ("discards", "Discards", "Discarded items", secrets.discards),
    )
    for place, (name, label, title, held) in enumerate(piles):
        pieces = tuple(
            Piece(
                f"{label}:{face}",
                faces.pile(cards.item(face, content.items[face]), held.count(face), "", False),
                0,
                0,
                detail=details.item(face),
            )
            for face in sorted(set(held))
        )
        picture, tray = _tally(str(len(held)), label, 70), Tray(title, pieces) if held else None
        detail = clock if name == "discover" else None
        yield Piece(f"pile:{name}", picture, LEFT + 6 + place * 73, 472, z=2, contents=tray, detail=detail)


@faces.cached
def _tally(count: str, label: str, w: float) -> Picture:
    words = (
        Text(count, 0, 1, w, 18, 15, weight=600, typeface="heading"),
        Text(label, 0, 18, w, 15, color=c.MUTED),
    )
    return Picture(w, 35, (art.well(0, 0, w, 35), *words))
