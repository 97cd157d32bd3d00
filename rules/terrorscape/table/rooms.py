"""The map's pieces: rooms, doors, figures and tokens."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import attrs

from tabletop.api import Decision, Picture, Piece, arrange, faces

from .. import questions as q
from ..board import Board, ends
from ..state import ACTED
from ..view import View
from . import names, places, scenery, tokens
from .details import Details, note
from .places import corner

_MOST_IN_A_ROW = 4
_DOOR = note("A door", "The killer can block it.")
_BLOCK = note(
    "A block",
    "Survivors cannot pass. One beside it can remove it as their main action. The killer destroys it by "
    "moving through in the open.",
)
_PASSAGE = note("A secret passage", "It joins the two rooms with this numeral, for Sophia or a Flashlight.")
_PROWL = note("The Killer's Passage", "Only the killer can move along it. Range is not counted through it.")
_NOISE = note("Noise", "Somebody made a noise here this round, or threw a bottle from next door.")
_UNREPORTED = note("Noise", "The killer will hear of this when your turn ends.")
_FIRECRACKER = note("Firecracker", "Every room counts as noisy this round.")
_BOX = note("A treasure box", "A survivor here can open it as an extra action, for a silver weapon.")
_SUITCASE = note("The suitcase", "Once a round, a survivor here can draw a discover card as an extra action.")
_SNARE = note("A rigged room", "The next defence here is stronger. The killer does not know.")
_NET = note("A net", "Somebody is caught here until the survivors' next turn.")
_LAST_SEEN = note(
    "Last seen here", "The killer is in stealth, and will reappear and search on their next turn."
)


def fixtures(view: View, details: Details) -> Iterator[Piece]:
    board, blocks = view.board, view.blocks
    yield arrange.zone(names.MAP, 3, 3, scenery.MAP_WIDTH - 3, scenery.MAP_HEIGHT - 8)
    monster = details.content.killers[view.killer]
    boxes = monster.treasure and view.sees_team
    legend = places.legend(board, details.can_block(view), monster.traps, monster.treasure, boxes)
    yield Piece("legend", legend, 742, 6, z=1)
    if details.any_stand_ins:
        yield arrange.stand_in_legend(828, 500)
    occupied = {view.killer_room or view.last_seen, *(survivor.room for survivor in view.team)}
    for name in board.rooms:
        picture = places.room(board, name, name in occupied, monster.treasure)
        yield Piece(names.room(name), picture, *corner(board, name), z=2, detail=details.room(view, name))
    for door in board.doors:
        (x1, y1), (x2, y2) = scenery.span(board, door)
        picture = tokens.door(round(math.degrees(math.atan2(y2 - y1, x2 - x1))), door in blocks)
        x, y = scenery.middle(board, door)
        yield Piece(
            names.door(door), picture, x - 15, y - 15, z=3, detail=_BLOCK if door in blocks else _DOOR
        )
    for name in board.plan.killer_passages:
        x, y = scenery.middle(board, name)
        yield Piece(f"killer passage:{name}", tokens.KILLER_PASSAGE, x - 10, y - 10, z=3, detail=_PROWL)
    for number, name in enumerate(board.plan.passages):
        for room in ends(name):
            x, y = places.passage_spot(board, room)
            yield Piece(
                f"passage:{name}:{room}",
                tokens.passage(number),
                x - 13,
                y - 13,
                z=3,
                tags=(names.passage(room),),
                detail=_PASSAGE,
            )


def occupants(view: View, details: Details, decision: Decision | None) -> Iterator[Piece]:
    standing: dict[str, list[Piece]] = defaultdict(list)
    lying: dict[str, list[Piece]] = defaultdict(list)
    for room, piece in _figures(view, details, decision):
        standing[room].append(piece)
    for room, piece in _markers(view, details):
        lying[room].append(piece)
    for room in view.board.rooms:
        yield from _arranged(view.board, room, standing[room], lying[room])


def _figures(view: View, details: Details, decision: Decision | None) -> Iterator[tuple[str, Piece]]:
    """One that cannot move `aims`, so that dragging it says why. A loose one would be turned grey."""
    content, encounter = details.content, view.encounter
    refused = decision.refusals if decision else {}
    for survivor in view.team:
        who = survivor.id
        # An encounter shows its survivors to everybody.
        if room := survivor.room or (encounter.room if encounter and who in encounter.targets else ""):
            spent = view.phase == "actions" and survivor.progress >= ACTED and not view.ending
            dead = survivor.wounds >= content.numbers.health
            picture = tokens.survivor(who, content.survivors[who], survivor.netted, spent, dead)
            stuck = (q.MOVE, who) in refused or (q.REST, who) in refused
            piece = Piece(names.figure(who), picture, 0, 0, z=8, detail=details.survivor(who))
            yield room, attrs.evolve(piece, loose=view.sees_team and not stuck, aims=stuck)
    monster = content.killers[view.killer]
    picture = tokens.killer(view.killer, monster.glyph, view.stealth is not None)
    piece, stuck = Piece(names.KILLER_FIGURE, picture, 0, 0, z=7, detail=_LAST_SEEN), q.MOVE in refused
    if room := view.killer_room:
        detail = note(monster.name, "In stealth." if view.stealth else f"Strength {view.own_strength}.")
        yield room, attrs.evolve(piece, detail=detail, loose=view.sees_killer and not stuck, aims=stuck)
    else:
        yield view.last_seen, piece


def _markers(view: View, details: Details) -> Iterator[tuple[str, Piece]]:
    marks = [(room, "noise", tokens.noise(True), _NOISE) for room in view.noise]
    if view.firecracker:
        marks = [(room, "noise", tokens.noise(True), _FIRECRACKER) for room in view.board.rooms]
    for room, kind in view.traps.items():
        marks.append(
            (
                room,
                "trap",
                tokens.trap(kind, details.content.traps[kind].glyph if kind else ""),
                details.trap(kind, view.sprung),
            )
        )
    if secrets := view.team_secrets:
        unheard = view.board.rooms if secrets.firecracker_lit else secrets.unreported
        marks += [
            (room, "noise", tokens.noise(False), _UNREPORTED) for room in unheard if room not in view.noise
        ]
        marks += [(room, "box", _token(tokens.SILVER, "treasure-chest"), _BOX) for room in secrets.boxes]
        marks += [(room, "snare", _token("#4d7f9c", "cogs"), _SNARE) for room, _ in secrets.snares]
    else:
        marks += [(room, "net", _token("#3a3f46", "spider-web"), _NET) for room in view.nets]
    if room := view.board.suitcase:
        shut = secrets and not secrets.suitcase_up and view.round
        picture = _token("#4a4038", "bag-suitcase-off") if shut else _token(tokens.LEATHER, "bag-suitcase")
        marks.append((room, "suitcase", picture, _SUITCASE))
    for room, kind, picture, detail in marks:
        yield room, Piece(f"{kind}:{room}", picture, 0, 0, z=5, detail=detail)


def _token(color: str, glyph: str) -> Picture:
    return faces.token(color, glyph, radius=12)


def _arranged(board: Board, room: str, standing: Sequence[Piece], lying: Sequence[Piece]) -> Iterator[Piece]:
    """Tokens keep to the right and figures to the middle. In a crowd they all close up."""
    if not (standing or lying):
        return
    x, y = corner(board, room)
    if standing and len(standing) + len(lying) > _MOST_IN_A_ROW:
        # The faces keep their row, and the tokens go below them.
        for place, piece in enumerate(lying, 1):
            yield attrs.evolve(piece, x=x + places.WIDTH - 2 - 27 * place, y=y + places.HEIGHT - 25)
        lying = ()
    row = [*standing, *lying]
    widths = [piece.picture.w + 1 for piece in row]
    right = places.WIDTH - 6
    left = min(26, max(2, right - sum(widths)))
    squeeze = min(1, (right - left - widths[-1]) / sum(widths[:-1])) if len(row) > 1 else 1
    slack = max(0, right - left - sum(widths))
    before = min(slack, max(0, (places.WIDTH - sum(widths[: len(standing)])) / 2 - left))
    for place, piece in enumerate(row):
        offset = left + sum(widths[:place]) * squeeze + (before if place < len(standing) else slack)
        yield attrs.evolve(
            piece, x=x + offset, y=y + places.FIGURES_Y - piece.picture.h / 2, z=piece.z + place / 100
        )
