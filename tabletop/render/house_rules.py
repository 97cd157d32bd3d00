"""A game's components, copied to a free table."""

from pathlib import Path

from tabletop.catalog import GameFolder, Setup
from tabletop.engine.match import Match
from tabletop.engine.secrecy import PUBLIC
from tabletop.kit.cards import Art, PlainCard, Style
from tabletop.pieces.shapes import Picture
from tabletop.render.photos import encoded
from tabletop.render.pixmaps import render
from tabletop.render.printing import card_image
from tabletop.storage import disk
from tabletop.workshop import game_files

_NOTICE = "A copy for house rules. Its values marked as stand-ins are not the published game's."
_TOKEN_COLORS = 6


def write_house_rules(setup: Setup, folder: Path) -> GameFolder:
    """Its cards and board as pictures, with its dice, its counters and some tokens."""
    game_files.require_empty(folder)
    disk.make_folder(folder / game_files.IMAGES)
    kept: dict[Picture, str] = {}

    def keep(picture: Picture, is_card: bool = True) -> str:
        if picture not in kept:
            kept[picture] = f"{game_files.IMAGES}/{len(kept)}.jpg"
            with disk.explaining_failure(folder):
                (folder / kept[picture]).write_bytes(
                    encoded(card_image(picture, 400, 560) if is_card else render(picture, 2), "JPEG")
                )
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
    levers, board = setup.rules.levers(state.copy()), setup.look.board(setup.rules.view(state, PUBLIC))
    start: list[dict[str, object]] = []
    for place, (label, faces) in enumerate(list(levers.dice.values())[:12]):
        start.append(
            {
                "kind": "die",
                "x": 1145 - 58 * (place % 4),
                "y": 485 - 58 * (place // 4),
                "text": label,
                "faces": [str(face) for face in faces],
            }
        )
    for place, gauge in enumerate(list(levers.gauges.values())[:14]):
        start.append(
            {
                "kind": "counter",
                "x": 1118 - 116 * (place % 2),
                "y": 30 + 54 * (place // 2),
                "text": gauge.label,
                "value": gauge.value,
            }
        )
    start += [
        {"kind": "token", "x": 30 + 42 * place, "y": 24, "value": place} for place in range(_TOKEN_COLORS)
    ]
    game_files.write_cards(folder, cards, "stand-in")
    game_files.write_section(folder, "style", {"style": Style("picture")})
    game_files.write_section(
        folder, "start", {"start": start, "board": {"image": keep(board, False) if board else ""}}
    )
    title = setup.folder.title
    game_files.write_manifest(
        folder, f"{title}: house rules", f"The components of {title}, with no rules.", notice=_NOTICE
    )
    return GameFolder.open(folder)
