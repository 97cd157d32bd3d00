"""A game's components, copied to a free table."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tabletop import disk
from tabletop.authoring import game_files
from tabletop.catalog import GameFolder, Setup
from tabletop.engine.levers import Component
from tabletop.engine.match import Match
from tabletop.engine.secrecy import PUBLIC
from tabletop.kit.cards import Art, PlainCard, Style
from tabletop.pieces.shapes import Box, Group, Picture
from tabletop.pieces.table import PROMPT_TOP, WIDTH
from tabletop.render.photos import encoded
from tabletop.render.pixmaps import render
from tabletop.render.printing import card_image

_NOTICE = "A copy for house rules. Its values marked as stand-ins are not the published game's."
_BOARD_FILE = f"{game_files.IMAGES}/board.png"
# Between the decks on the left and the rest on the right.
_BOARD = Box(236, 0, 700, 474)
_SIZES = {"counter": (118, 58), "die": (59, 68), "token": (39, 42)}


def _placed(components: Iterable[Component]) -> Iterator[dict[str, object]]:
    """In rows down the right-hand side, and then further left. Like tokens lie in a stack."""
    top, right, listed = 44, WIDTH, list(components)
    for kind, (w, h) in _SIZES.items():
        spots = [
            (each, copy)
            for each in listed
            if each.kind == kind
            for copy in range(1 if kind == "token" else each.copies)
        ]
        across = 236 // w
        for place, (each, _) in enumerate(spots):
            if place % across == 0:
                right, top = (right - 240, 44 + h) if top + h > PROMPT_TOP else (right, top + h)
            thing = {
                "kind": kind,
                "x": max(0, right - 236 + w // 2 + w * (place % across)),
                "y": top - h // 2 - 4 * (kind == "die"),
            }
            thing |= {"text": each.label, "value": each.value, "faces": [str(face) for face in each.faces]}
            yield from [dict(thing) for _ in range(each.copies if kind == "token" else 1)]


def write_house_rules(setup: Setup, folder: Path) -> GameFolder:
    """Its cards and board as pictures, with its dice, its counters and some tokens."""
    game_files.require_empty(folder)
    with disk.changing(folder) as change:
        _write_components(change, setup)
        title = setup.folder.title
        game_files.write_manifest(
            change, f"{title}: house rules", f"The components of {title}, with no rules.", notice=_NOTICE
        )
    return GameFolder.open(folder)


def _write_components(change: disk.Change, setup: Setup) -> None:
    kept: dict[Picture, str] = {}

    def keep(picture: Picture) -> str:
        if picture not in kept:
            kept[picture] = f"{game_files.IMAGES}/{len(kept)}.jpg"
            change.write(kept[picture], encoded(card_image(picture, 400, 560)))
        return kept[picture]

    cards = {}
    for design in setup.gallery.designs.values():
        face = setup.gallery.card(design.id).picture
        cards[design.id] = PlainCard(
            design.name,
            design.copies,
            design.kind,
            "",
            design.text,
            design.deck,
            art=Art(keep(face)) if face else None,
        )
    state = Match(setup.rules, len(setup.folder.seats), 0).state
    board, start = (
        setup.look.board(setup.rules.view(state, PUBLIC)),
        list(_placed(setup.rules.components(state.copy()))),
    )
    if board:
        scale = min(_BOARD.w / board.w, _BOARD.h / board.h)
        middle = Group(board.shapes, clip=Box(0, 0, board.w, board.h, 12))
        between = Group(
            (middle,),
            _BOARD.x + (_BOARD.w - board.w * scale) / 2,
            (_BOARD.h - board.h * scale) / 2,
            scale=scale,
        )
        change.write(_BOARD_FILE, encoded(render(Picture(WIDTH, _BOARD.h, (between,), margin=0), 2)))
    game_files.write_cards(change, cards, "stand-in")
    game_files.write_section(change, "style", {"style": Style("picture")})
    game_files.write_section(
        change, "start", {"start": start, "board": {"image": _BOARD_FILE if board else ""}}
    )
