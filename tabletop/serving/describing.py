"""What guests are told of the room, and which pictures they are likely to want."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Final

from tabletop.bots import BOTS, HUMAN
from tabletop.catalog import Setup
from tabletop.catalog.chairs import Chair
from tabletop.engine.match import Match
from tabletop.paths import ASSETS_DIR
from tabletop.pieces import art
from tabletop.pieces.colors import darker
from tabletop.pieces.drawings import Drawings
from tabletop.pieces.shapes import Box, Picture
from tabletop.serving.assets import Album
from tabletop.serving.encoding import Encoder, Json
from tabletop.serving.lobby import PHONE, SCREEN, Guest, Lobby
from tabletop.serving.messages import write_message
from tabletop.storage import Manners

PAUSES_TELL: Final = (
    "The game pauses for a response only when one can be played, so a pause can give it away. "
    "Stopping every time hides that, at the cost of more taps."
)
_PORTRAIT: Final = Box(0, 0, 120, 120)


def notices(setup: Setup, manners: Manners) -> list[str]:
    if manners.open_hands:
        return ["Hands are open: everybody sees everything."]
    return [PAUSES_TELL] if setup.folder.has_code and not manners.every_stop else []


@lru_cache(maxsize=64)
def _portrait(folder: Path, name: str | None, accent: str) -> Picture:
    drawing = Drawings(ASSETS_DIR).get("surprise") if name is None else Drawings(folder).get(name)
    box = _PORTRAIT
    shape = drawing.at(box, close=True) if drawing else art.poster(box, darker(accent, 0.3), "chess-pawn", 54)
    return Picture(box.w, box.h, (shape,), margin=0)


def drawing_for(setup: Setup, chair: Chair) -> str | None:
    """Its character's, or else that of the deck that was chosen for its seat. None if that is a surprise."""
    if chair.option or chair.drawing != f"side-{setup.folder.seats[chair.seat].id}":
        return chair.drawing
    for option in setup.rules.offered_options(setup.content.value):
        if option.seat == chair.seat and option.drawings:
            return option.drawing_of(setup.options[option.key], chair.drawing)
    return chair.drawing


def portrait(setup: Setup, chair: Chair) -> Picture:
    return _portrait(setup.folder.path, drawing_for(setup, chair), setup.look.accent)


def _chair(setup: Setup, lobby: Lobby, chair: Chair, reader: Guest, encoder: Encoder) -> Json:
    sitter, guest, (player, name) = lobby.sitter(chair), lobby.guest_in(chair), lobby.player(chair)
    if sitter.kind == PHONE:
        person = guest.label if guest and guest.address else ""
    else:
        person = (name or "The host") if player == HUMAN else BOTS[player]
    encoder.album.keep(portrait(setup, chair))
    return {
        "id": chair.id,
        "side": setup.team_name(chair.seat),
        "name": chair.name,
        "caption": chair.caption,
        "picture": encoder.picture(portrait(setup, chair)),
        "kind": sitter.kind,
        "person": person,
        "present": guest.present if guest else sitter.kind == SCREEN or player != HUMAN,
        "yours": guest is reader,
        "open": lobby.may_take(reader, chair),
    }


def room_message(setup: Setup, manners: Manners, lobby: Lobby, reader: Guest, album: Album) -> str:
    folder, look = setup.folder, setup.look
    game = {"id": folder.id, "title": folder.title, "accent": look.accent, "typeface": look.typeface}
    return write_message(
        "room",
        game=game | {"ends": folder.ends, "has_bots": folder.has_bots, "has_teams": setup.has_teams},
        started=lobby.started,
        name=reader.name,
        watching=reader.watching,
        may_watch=lobby.may_watch or reader.watching,
        chairs=[_chair(setup, lobby, chair, reader, Encoder(album)) for chair in lobby.chairs],
        watchers=[guest.label for guest in lobby.onlookers if guest.watching],
        notices=notices(setup, manners),
    )


def likely_pictures(setup: Setup, chairs: tuple[Chair, ...]) -> Iterator[list[Picture]]:
    """In small batches. They come from a game that nobody plays, so how soon one is served tells nothing."""
    yield [portrait(setup, chair) for chair in chairs]
    state = Match(setup.rules, len(setup.folder.seats), 0).state
    for seat in range(len(setup.folder.seats)):
        table = setup.gallery.dress(setup.look.layout(setup.rules.view(state, seat), seat, None))
        yield [table.backdrop, *(piece.picture for piece in table.all_pieces())]
    for card in setup.gallery.designs:
        faces = (*setup.look.table_faces(card), setup.gallery.card(card).picture)
        yield [face for face in faces if face]
