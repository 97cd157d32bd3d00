"""The column beside the map: the killer's board, an encounter, and the survivors' progress."""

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
    worded,
)
from tabletop.api import colors as c

from .. import questions as q
from ..state import Encounter
from ..view import View
from . import names, tokens
from .details import Details, item_face, note

LEFT, WIDTH = 946, 228
_EMBER: Final = "#ff9c90"
_INSET_TOP, _INSET_HEIGHT = 146, 184


def killer_board(view: View, details: Details, decision: Decision | None) -> Iterator[Piece]:
    content = details.content
    monster = content.killers[view.killer]
    shapes: list[Shape] = [
        art.panel(0, 0, WIDTH, 330, "#2a1214", "#b3423a"),
        art.poster(Box(6, 6, WIDTH - 12, 78, 6), monster.color, monster.glyph, 44, height=0.38, rays=False),
        Text(monster.name, 8, 58, WIDTH - 16, 24, 19, weight=800, typeface="classic", shadow=True),
    ]
    stats = (
        ("arm-flex", str(view.strength), "Strength"),
        ("chevron-triple-up", str(view.level), "Level"),
        ("fence", f"{len(view.blocks)}/{content.numbers.blocks}", "Blocks"),
    )
    for place, (glyph, value, label) in enumerate(stats):
        x = 6 + place * 73
        shapes += [
            art.well(x, 89, 70, 46),
            Glyph(glyph, x + 16, 105, 17, fill=_EMBER),
            Text(value, x + 26, 92, 40, 26, 20, weight=600, typeface="heading"),
            Text(label, x, 117, 70, 16, color=c.MUTED),
        ]
    for number, level in enumerate(monster.levels, 1):
        y, reached = 124 + number * 28, number <= view.level
        shapes += [
            art.coin(19, y, 9, "#c23a30" if reached else "#3d3436", text=str(number)),
            Text(
                worded(level, level.short),
                34,
                y - 14,
                WIDTH - 38,
                28,
                12,
                c.TEXT if reached else "#a89c9a",
                600 if reached else 450,
                align="left",
            ),
        ]
    deck = skill_tray(f"{monster.name}: every card", monster.cards(len(monster.levels)), view, details)
    picture = Picture(WIDTH, 330, tuple(shapes), radius=10)
    yield Piece(names.KILLER_BOARD, picture, LEFT, 6, z=1, detail=details.killer(view), contents=deck)
    if encounter := view.encounter:
        yield from _encounter(view, encounter, details)
    elif decision and decision.question is q.LAY_TRAP:
        yield from _spare_traps([str(kind) for kind in decision.about], details)
    else:
        yield _last_played(view, details)


def skill_tray(title: str, cards: Iterable[str], view: View, details: Details) -> Tray:
    pieces = (
        Piece(f"{title}:{place}", details.skill_picture(face, view), 0, 0, detail=details.skill(face, view))
        for place, face in enumerate(cards)
    )
    return Tray(title, tuple(pieces))


def _last_played(view: View, details: Details) -> Piece:
    face, w = view.last_played, WIDTH - 12
    shapes: list[Shape] = [art.well(0, 0, w, 42)]
    if not face:
        shapes.append(Text("No card played yet", 0, 0, w, 42, color=c.MUTED))
        return Piece("last played", Picture(w, 42, tuple(shapes)), LEFT + 6, 288, z=2)
    skill = details.content.skills[face]
    shapes += [
        art.poster(Box(4, 4, 38, 34, 4), "#a3241e", skill.glyph, 22),
        Text("Last played", 48, 4, w - 52, 16, color=c.MUTED, align="left"),
        Text(skill.name, 48, 20, w - 52, 18, 13, weight=700, align="left"),
    ]
    played = skill_tray("Played since the last shuffle", view.played, view, details) if view.played else None
    picture = Picture(w, 42, tuple(shapes))
    return Piece(
        "last played", picture, LEFT + 6, 288, z=2, detail=details.skill(face, view), contents=played
    )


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
        picture = tokens.trap(traps[kind].glyph, 22)
        place = LEFT + 9 + x, _INSET_TOP + 48
        yield Piece(
            names.spare_trap(kind),
            picture,
            *place,
            z=6,
            detail=details.trap(kind),
            carried=tokens.trap(traps[kind].glyph),
        )


def _encounter(view: View, encounter: Encounter, details: Details) -> Iterator[Piece]:
    content, attack, w = details.content, encounter.attack, WIDTH - 8
    card = f"with {content.skills[attack.card].name}" if attack.card else ""
    defence = f"{details.name(attack.defender)} defends" if attack.defender else "Who will defend?"
    helped = f"with {content.items[attack.item].name}" if attack.item else ""
    rows = (
        ("Attack", card, str(attack.strength if attack.result else view.strength), _EMBER),
        (defence, helped, str(sum(attack.dice) + attack.aid) if attack.result else "?", c.LEGAL),
    )
    shapes: list[Shape] = []
    for y, (label, aside, value, color) in zip((28, 64), rows, strict=True):
        shapes += [
            Text(label, 10, y + (0 if aside else 8), w - 56, 18, 14, weight=700, align="left"),
            Text(aside, 10, y + 17, w - 56, 16, color=c.MUTED, align="left"),
            Text(value, w - 48, y, 38, 34, 26, color, 600, "heading", "right"),
        ]
    shapes.append(Box(6, 102, w - 12, 52, 8, fill=Linear("#16302f", "#1f4644"), grain=0.2))
    if not attack.dice:
        shapes.append(
            Text(_dice_to_come(view, attack.defender, details), 10, 102, w - 20, 52, color="#b5d6cf")
        )
    if attack.aid:
        shapes.append(Text(f"+{attack.aid}", w - 42, 102, 34, 52, 20, c.LEGAL, 600, "heading"))
    if attack.result:
        repelled = attack.result == "repelled"
        words = "The killer is repelled" if repelled else f"{details.name(attack.defender)} is hit"
        shapes.append(Pill(words, w / 2, 170, c.LEGAL if repelled else c.REFUSED, c.INK, h=20))
    yield _inset(f"Encounter in {encounter.room}", *shapes)
    places = arrange.spread(len(attack.dice), 34, LEFT + 16, w - (54 if attack.aid else 24), 7, centered=True)
    for place, (pips, x) in enumerate(zip(attack.dice, places, strict=True)):
        name = f"die:{view.round}:{attack.defender}:{place}"
        yield Piece(
            name, _die(pips), x, _INSET_TOP + 109, z=6, angle=(place * 7 + pips * 5) % 17 - 8, rolled=True
        )


def _dice_to_come(view: View, defender: str, details: Details) -> str:
    numbers = details.content.numbers
    sides = f"Sides: {', '.join(map(str, numbers.die))}"
    for survivor in view.team:
        if survivor.id == defender:
            return f"Dice to roll: {numbers.dice - survivor.fear}\n{sides}"
    return f"Dice: {numbers.dice}, less 1 for each fear\n{sides}"


@faces.cached
def _die(value: int) -> Picture:
    face = Text(str(value), 0, 0, 34, 34, 22, c.INK if value else "#9a9080", 700, "heading")
    return Picture(34, 34, (art.cube(17, 17, 34, "#efe6d0", ""), face), radius=7)


def progress(view: View, details: Details) -> Iterator[Piece]:
    numbers, secrets = details.content.numbers, view.team_secrets
    shapes: list[Shape] = [
        art.panel(0, 0, WIDTH, 170, "#2c2318", "#a8854a"),
        *_heading("Key rack", f"{view.keys} of {numbers.keys_to_escape}", 5),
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
        f"All three start a turn at the main exit with {numbers.keys_to_escape} keys. Or they repair the "
        f"radio {numbers.repairs} times, and then stay alive for {numbers.rescue_rounds} rounds.",
    )
    yield Piece(names.RACK, Picture(WIDTH, 170, tuple(shapes), radius=10), LEFT, 342, z=1, detail=how)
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
    for place, (name, label, title, cards) in enumerate(piles):
        pieces = tuple(
            Piece(
                f"{label}:{face}",
                faces.pile(faces.card(item_face(content.items[face])), cards.count(face), "", False),
                0,
                0,
                detail=details.item(face),
            )
            for face in sorted(set(cards))
        )
        picture, tray = _tally(str(len(cards)), label, 70), Tray(title, pieces) if cards else None
        detail = clock if name == "discover" else None
        yield Piece(f"pile:{name}", picture, LEFT + 6 + place * 73, 472, z=2, contents=tray, detail=detail)


@faces.cached
def _tally(count: str, label: str, w: float) -> Picture:
    words = (
        Text(count, 0, 1, w, 18, 15, weight=600, typeface="heading"),
        Text(label, 0, 18, w, 15, color=c.MUTED),
    )
    return Picture(w, 35, (art.well(0, 0, w, 35), *words))
