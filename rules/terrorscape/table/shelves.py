"""Below the prompt bar: the survivors' panels, or the killer's hand."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

from tabletop.api import Box, Decision, Glyph, Picture, Piece, Pill, Shape, Text, Tray, arrange, art, faces
from tabletop.api import colors as c

from .. import questions as q
from ..content import KILLER, Content
from ..state import ACTED, BEGUN, FINISHED, WAITING, Survivor
from ..view import KillerSecrets, View
from . import cards, names, tokens
from .boards import skill_tray
from .cards import ITEM_HEIGHT, ITEM_WIDTH
from .details import Details, note

TOP, HEIGHT = 566, 157
_PANEL_WIDTH, _PACK_LEFT = 386, 116
_MAIN, _EXTRA = "Main action.", "Extra action."
CHIPS: Final = {
    q.SEARCH: (
        "Search",
        "magnify",
        f"{_MAIN} Draw from the deck that holds most of the keys. It may be noisy.",
    ),
    q.REPAIR: (
        "Repair",
        "cog",
        f"{_MAIN} Repair the radio, which makes noise. The team can do so once a round.",
    ),
    q.SUITCASE: (
        "Suitcase",
        "bag-suitcase",
        f"{_EXTRA} Draw a discover card, once a round. It may be noisy.",
    ),
    q.BOX: ("Open box", "treasure-chest", f"{_EXTRA} Take the silver weapon inside."),
    q.SPRINT: ("Sprint", "run-fast", f"{_MAIN} Choose this and then a room, to run there and make noise."),
    q.REST: ("Rest", "sleep", f"{_MAIN} Stay here and shed all fear. The killer sees the fear go."),
}
_PROGRESS: Final = {WAITING: "To act", BEGUN: "Acting", ACTED: "Extras only", FINISHED: "Finished"}


def shows_hand(view: View, near: int) -> bool:
    return near == KILLER and view.sees_killer


def shelf(view: View, near: int, decision: Decision | None, details: Details) -> Iterator[Piece]:
    if shows_hand(view, near) and (secrets := view.killer_secrets):
        yield from _killer_cards(view, secrets, details)
        for place, survivor in enumerate(view.team):
            # The pins are put away during an attack, and at the end.
            found = view.encounter.targets if view.encounter and view.phase == "attack" else ()
            caption = "" if not found else "Found" if survivor.id in found else "Not here"
            caption = f"In {survivor.room}" if view.ending else caption
            yield from small_panel(survivor, quarry_left(place), details, caption)
        return
    copies = Counter[str]()
    for place, survivor in enumerate(view.team):
        left = 6 + place * (_PANEL_WIDTH + 5)
        yield _panel(view, survivor, left, details)
        yield _portrait(survivor.id, left + 5, 107, details)
        yield from _pack(survivor, left + _PACK_LEFT, copies, details)
        if decision and decision.question is q.TEAM_TURN and (place in decision.parts or not decision.parts):
            yield from _chips(details.content, survivor.id, left + 8, decision)


def condition(content: Content, survivor: Survivor, x: float, y: float, w: float) -> list[Shape]:
    numbers = content.numbers
    health = numbers.health - survivor.wounds
    state = "Dead" if health <= 0 else "Injured" if survivor.wounds else "Healthy"
    rows = (
        ("heart", health, numbers.health, "#ee4136", state, "#ff9c90" if survivor.wounds else c.TEXT),
        ("ghost", survivor.fear, numbers.most_fear, tokens.FEAR, f"Fear {survivor.fear}", c.TEXT),
    )
    shapes: list[Shape] = []
    for row, (glyph, count, most, color, words, ink) in enumerate(rows):
        middle = y + row * 19
        for mark, left in enumerate(arrange.spread(most, 17, x, 38, 3)):
            name, fill = (glyph, color) if mark < count else (f"{glyph}-outline", "#6f7480")
            shapes.append(Glyph(name, left + 8, middle, 17, fill=fill))
        shapes.append(Text(words, x + 43, middle - 9, w - 43, 18, 13, ink, 650, align="left"))
    return shapes


def _plate(color: str, w: float) -> Shape:
    return art.panel(0, 0, w, HEIGHT, c.mix("#161a20", color, 0.12), c.darker(color, 0.2))


def _portrait(who: str, x: float, w: float, details: Details) -> Piece:
    character = details.content.survivors[who]
    picture = cards.banner(who, character.glyph, character.color, character.name, w, 63, 15)
    return Piece(names.portrait(who), picture, x, TOP + 5, z=1.5)


def _panel(view: View, survivor: Survivor, left: float, details: Details) -> Piece:
    content = details.content
    character = content.survivors[survivor.id]
    acting = view.sees_team and view.phase == "actions" and not view.ending
    doing = "In a net" if survivor.netted else _PROGRESS[survivor.progress] if acting else character.role
    status = " · ".join(filter(None, (doing, survivor.room)))
    ink = c.CURRENT if acting and survivor.progress < ACTED else c.MUTED
    shapes: list[Shape] = [
        _plate(character.color, _PANEL_WIDTH),
        Text(status, 9, 69, 105, 17, 13, ink, 650, align="left"),
        *condition(content, survivor, 9, 95, 105),
    ]
    if not view.sees_team:
        shapes += _empty_slot(_PACK_LEFT, 3 * ITEM_WIDTH + 6, "eye-off", "Items are secret")
    elif len(survivor.items) <= 3:
        for slot in range(len(survivor.items), min(3, character.slots)):
            free = character.slots - slot if slot == 2 else 1
            label = "Empty" if free == 1 else f"{free} empty"
            shapes += _empty_slot(
                _PACK_LEFT + slot * (ITEM_WIDTH + 3), ITEM_WIDTH, "bag-personal-outline", label
            )
    else:
        for slot in range(len(survivor.items), min(6, character.slots)):
            x, y = _PACK_LEFT + slot % 3 * (ITEM_WIDTH + 3), 5 + slot // 3 * (ITEM_HEIGHT / 2 + 2)
            size = ITEM_WIDTH, ITEM_HEIGHT / 2 - 2
            shapes += [art.well(x, y, *size), Text("Empty", x, y, *size, color="#9a9ea6")]
    picture = Picture(_PANEL_WIDTH, HEIGHT, tuple(shapes), radius=10)
    return Piece(names.panel(survivor.id), picture, left, TOP, z=1, detail=details.survivor(survivor.id))


def _empty_slot(x: float, w: float, glyph: str, label: str) -> list[Shape]:
    return [
        art.well(x, 5, w, ITEM_HEIGHT),
        Glyph(glyph, x + w / 2, 54, 24, fill="#ffffff38"),
        Text(label, x, 72, w, 18, color="#9a9ea6"),
    ]


def _pack(survivor: Survivor, left: float, copies: Counter[str], details: Details) -> Iterator[Piece]:
    rows = 1 if len(survivor.items) <= 3 else 2
    columns = arrange.spread(max(3, -(-len(survivor.items) // rows)), ITEM_WIDTH, left, 3 * ITEM_WIDTH + 6, 3)
    for place, face in enumerate(survivor.items):
        item = details.content.items[face]
        row, column = divmod(place, len(columns))
        # Numbered across the team, so that a gift glides from one pack to the other.
        copies[face] += 1
        yield Piece(
            f"packed:{face}:{copies[face]}",
            cards.packed_item(face, item) if rows == 1 else cards.stowed_item(face, item),
            columns[column],
            TOP + 5 + row * (ITEM_HEIGHT / 2 + 2),
            z=10 + place / 100,
            tags=(names.item(survivor.id, face),),
            detail=details.item(face),
            origin=names.figure(survivor.id),
            fate="pile:discards",
            aims=True,
        )


def _chips(content: Content, who: str, left: float, decision: Decision) -> Iterator[Piece]:
    """One for each action that needs no dragging, even if it is refused just now."""
    keys: list[Any] = [*decision.options, *decision.refusals]
    verbs = {key[0] for key in keys if key != q.END and key[1] == who}
    chips = [(names.chip(verb, who), *look) for verb, look in CHIPS.items() if verb in verbs]
    for face in content.survivors[who].salvages:
        if (q.SALVAGE, who, face) in decision.options:
            label = content.items[face].name
            text = f"{_MAIN} Take the {label} from the discards."
            chips.append((names.chip(q.SALVAGE, who, face), label, "recycle", text))
    pictures = [tokens.chip(label, glyph) for _, label, glyph, _ in chips]
    squeeze = min(1, (_PANEL_WIDTH - 12) / (sum(picture.w + 6 for picture in pictures) or 1))
    for (name, label, _, text), picture in zip(chips, pictures, strict=True):
        aims = name == names.chip(q.SPRINT, who)
        detail = note(f"{label} ({content.survivors[who].name})", text)
        yield Piece(name, picture, left, TOP + 130, z=3, scale=squeeze, aims=aims, detail=detail)
        left += (picture.w + 6) * squeeze


def quarry_left(place: int) -> float:
    return 836 + place * 114


def small_panel(survivor: Survivor, left: float, details: Details, caption: str) -> Iterator[Piece]:
    """What everybody knows of a survivor, over a hollow for a pin or a few words."""
    shapes = (
        _plate(details.content.survivors[survivor.id].color, 110),
        *condition(details.content, survivor, 8, 80, 100),
        art.well(6, 112, 98, 40),
        Text(caption, 8, 112, 94, 40, color=c.MUTED),
    )
    picture = Picture(110, HEIGHT, shapes, radius=10)
    yield Piece(names.panel(survivor.id), picture, left, TOP, z=1, detail=details.survivor(survivor.id))
    yield _portrait(survivor.id, left + 5, 100, details)


def _killer_cards(view: View, secrets: KillerSecrets, details: Details) -> Iterator[Piece]:
    monster = details.content.killers[view.killer]
    back = faces.card_back(monster.color, monster.glyph, 66, 96)
    piles = (
        (names.KILLER_DECK, "Deck", "Left in your deck, in no order", secrets.deck),
        (names.KILLER_DISCARDS, "Discards", "Your discards", (*view.played, *secrets.buried)),
    )
    for place, (name, label, title, held) in enumerate(piles):
        tray = skill_tray(title, held, view, details) if held else None
        yield Piece(name, faces.pile(back, len(held), label), 12 + place * 80, TOP + 16, z=2, contents=tray)
    copies, hand = Counter[str](), []
    for face in secrets.hand:
        copies[face] += 1
        hand.append(
            Piece(
                f"held:{face}:{copies[face]}",
                details.skill_picture(face, view),
                0,
                0,
                tags=(names.card(face),),
                detail=details.skill(face, view),
                origin=names.KILLER_DECK,
                fate=names.KILLER_DISCARDS,
                loose=True,
            )
        )
    yield from arrange.hand(hand, 176, 826)


def _candidate(who: str, chosen: bool, details: Details) -> Picture:
    picture = cards.survivor(who, details.content.survivors[who])
    if not chosen:
        return picture
    veil = Box(0, 0, picture.w, picture.h, 8, fill="#101418b0")
    mark = Pill("In the team", picture.w / 2, 124, c.CURRENT, c.INK, glyph="check", h=26, size=14)
    return Picture(picture.w, picture.h, (*picture.shapes, veil, mark))


def tray(view: View, decision: Decision, details: Details) -> Tray | None:
    """The cards of a choice that is not made on the table itself."""
    if decision.question is q.JOIN:
        # Those chosen keep their places, so that the rest do not move under the pointer.
        everybody = details.content.survivors
        pieces = (
            Piece(
                names.offered(who),
                _candidate(who, who not in decision.options, details),
                0,
                0,
                scale=1 if len(everybody) > 4 else 0.67,
            )
            for who in everybody
        )
        return Tray("Who will try to survive the night?", tuple(pieces))
    if decision.question is q.KEEP and (secrets := view.team_secrets):
        title = f"{details.name(decision.about[0])} discovers"
        return Tray(title, _offered(secrets.offer, "pile:discover", details))
    if decision.question is q.DROP:
        # An overfull pack is too crowded to read.
        [survivor] = (each for each in view.team if each.id == decision.about[0])
        title = f"Which does {details.name(survivor.id)} discard?"
        return Tray(title, _offered(survivor.items, names.panel(survivor.id), details))
    return None


def _offered(items: tuple[str, ...], origin: str, details: Details) -> tuple[Piece, ...]:
    return tuple(
        Piece(
            f"offer:{place}",
            cards.item(face, details.content.items[face]),
            0,
            0,
            tags=(names.offered(face),),
            detail=details.item(face),
            origin=origin,
        )
        for place, face in enumerate(items)
    )
