"""Laying out the action stack, with arrows to what each entry is aimed at."""

from collections.abc import Iterator, Mapping, Sequence

from tabletop.api import Detail, Note, Picture, Piece, arrange, art, faces

from ..combat import AESYR
from ..state import StackEntry
from ..teams import next_seat, team_of
from ..view import Fighter, View
from . import boards, names, parts, pictures, places, words
from .creatures import PLAY_SIZE
from .details import Details
from .team_names import for_four

_GLYPHS = {"incubate": "egg", "enter": "creation", "defend": "shield", "attack": "sword"}
_TEAM_COLORS = ("#3f7fb8", "#a8457a")


def stack(view: View, others: Sequence[Piece], responding: bool, details: Details) -> Iterator[Piece]:
    """Top first, under any triggers that are about to join it."""
    entries = [*view.triggers, *reversed(view.stack)]
    area, height = places.aside(view), pictures.ENTRY_SIZE[1]
    inviting = responding and 0 < len(entries) * (height + 4) < area.h - 64
    first = 60 if inviting else 26
    h = min(area.h, first + 2 + len(entries) * (height + 4)) if entries else area.h
    top = area.y + (area.h - h) / 2
    yield Piece(names.STACK, boards.stack(h, not entries, inviting), area.x, top, z=1)
    pieces = {piece.id: piece for piece in others}
    rows, whole = _rows(len(entries), top + first, h - first - 6, folding=for_four(view))
    for depth, (entry, y) in enumerate(zip(entries, rows, strict=True)):
        piece = _entry(view, entry, y, 12 - depth / 100, depth >= whole, details)
        pieces[piece.id] = piece
        yield piece
    if for_four(view):
        yield from _targeted(view, pieces)
    for entry in view.stack:
        if entry.kind != "attack":
            # From the shelf they would cross the near team's mats.
            yield from () if for_four(view) and places.crowded(view) else _pointers(entry, pieces)
        elif attacker := _attacker(view, entry):
            yield from _attack_arrow(view, entry, attacker, pieces)


def _rows(count: int, top: float, room: float, *, folding: bool) -> tuple[list[float], int]:
    """Each entry's top, and how many are whole. Those with no room are folded, or else overlap."""
    height, folded = pictures.ENTRY_SIZE[1], pictures.FOLDED_HEIGHT
    if not folding or count * (height + 4) - 4 <= room:
        return arrange.spread(count, height, top, room, 4), count
    whole = max(1, int((room - count * folded) // (height + 2 - folded)))
    used = whole * (height + 2)
    rest = arrange.spread(count - whole, folded, top + used, room - used + 3, 1)
    return [*arrange.spread(whole, height, top, used, 2), *rest], whole


def _targeted(view: View, pieces: Mapping[str, Piece]) -> Iterator[Piece]:
    """A label on each creature that is aimed at, since a full row hides most of an arrow."""
    aimed_at = (handle for entry in view.stack if entry.kind != "attack" for handle in entry.targets)
    for handle in filter(view.fighter, dict.fromkeys(aimed_at)):
        target, label = pieces[names.thing(handle)], faces.label("Target", "#5b3fb8", glyph="target")
        # Clear of the numbers, which a narrow card has at its top.
        below = 42 if target.picture.w == PLAY_SIZE[0] else 97
        yield Piece(f"targeted:{handle}", label, target.center[0], target.y + below, z=8)


def _attacker(view: View, entry: StackEntry) -> Fighter | None:
    """The creature whose attack this is, if both it and its target are still there."""
    stands = entry.kind == "attack" and (entry.targets[0] == AESYR or view.fighter(entry.targets[0]))
    return view.fighter(entry.origin) if stands else None


def _entry(view: View, entry: StackEntry, y: float, z: float, folded: bool, details: Details) -> Piece:
    content = details.content
    title, (brief, full) = (
        words.entry_title(content, entry),
        words.entry_words(content, view, entry, details.seating),
    )
    card = (
        content.creatures.get(entry.design)
        or content.skills.get(entry.design)
        or content.aesyr.get(entry.design)
    )
    detail = Detail(title, (Note("", full), Note("Whose", f"{details.seating.name(entry.seat)}.")))
    if attacker := _attacker(view, entry):
        met = words.defence(view, entry)
        outcome, detail = words.forecast(content, view, attacker, met, details.seating)
        if met == AESYR:
            title = f"Attack: {outcome}"
        elif words.fits_an_entry(both := f"{brief} {detail.title}."):
            brief = both
        else:
            brief = f"{detail.title}."
    glyph = _GLYPHS.get(entry.kind) or (card.glyph if card else "help")
    owner = "Yours" if entry.seat == view.viewer else words.initials(details.seating, entry.seat)
    if 0 <= view.viewer != entry.seat and not for_four(view):
        owner = "Theirs"
    color = "#d9772b" if entry.kind == "attack" else _TEAM_COLORS[team_of(entry.seat)]
    art_id = parts.art_id(entry.design, entry.awakened) if entry.design in content.creatures else entry.design
    picture = pictures.entry(title, brief, owner, color, glyph, art_id, entry in view.triggers)
    if folded:
        picture = pictures.folded_entry(title, owner, color)
    origin = names.thing(entry.origin) if entry.origin else names.of(entry.seat, "aesyr")
    return Piece(
        names.thing(entry.handle), picture, places.aside(view).x + 6, y, z=z, detail=detail, origin=origin
    )


def _pointers(entry: StackEntry, pieces: Mapping[str, Piece]) -> Iterator[Piece]:
    start = pieces[names.thing(entry.handle)]
    for handle in entry.targets:
        if (target := pieces.get(names.thing(handle))) and target.x != start.x:
            # It passes under the creatures, to the edge of its target that faces the middle.
            end = target.center[0], target.y + (0 if target.y > places.MIDLINE else target.picture.h)
            name = f"arrow:{entry.handle}:{handle}:{start.y}:{end}"
            yield arrange.pointer(name, (start.x, start.center[1]), end, "#b79bff", 4, z=5.5)


def _edge(piece: Piece) -> tuple[float, float]:
    """Where an arrow meets a creature, an Aesyr or a team's life, clear of its numbers."""
    near = piece.y > places.MIDLINE
    if piece.picture.h > 200:
        return piece.x + piece.picture.w - 12, piece.y + 100
    return piece.center[0], piece.y + (44 * piece.aims if near else piece.picture.h + 4)


def _attack_arrow(
    view: View, entry: StackEntry, attacker: Fighter, pieces: Mapping[str, Piece]
) -> Iterator[Piece]:
    victim = view.fighter(words.defence(view, entry))
    target = names.thing(victim.handle) if victim else names.life(view, next_seat(entry.seat, view.seats))
    start, end = _edge(pieces[names.thing(entry.origin)]), _edge(pieces[target])
    yield arrange.pointer(f"arrow:{entry.handle}:{start}:{end}", start, end, "#ff7a45", 8)
    dealt = view.exchange(attacker, victim).dealt if victim else attacker.attack
    coin = Picture(0, 0, (art.coin(0, 0, 15, "#e0481f", text=str(dealt)),), margin=22)
    # Beside a short arrow, which it would otherwise hide.
    aside = 30 if abs(start[0] - end[0]) < 60 else 0
    yield Piece(f"blow:{entry.handle}", coin, (start[0] + end[0]) / 2 + aside, places.MIDLINE + 4, z=16)
