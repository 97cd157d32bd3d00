"""What the launcher shows of a game. It is drawn while the game's code is at hand, and kept as a picture."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtGui import QImage

from tabletop import disk
from tabletop.bots import HUMAN
from tabletop.catalog import GameFolder
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.engine.secrecy import PUBLIC
from tabletop.paths import data_dir
from tabletop.pieces.arrange import flattened
from tabletop.pieces.phrases import listed
from tabletop.pieces.seating import in_line
from tabletop.pieces.shapes import Box, Photo, Picture
from tabletop.pieces.table import PROMPT_TOP, WIDTH
from tabletop.render.photos import encoded
from tabletop.render.pixmaps import canvas, paint_on, render
from tabletop.storage import SavedGame, Slot
from tabletop.storage.heading import Heading, read_heading
from tabletop.storage.saved_game import Person
from tabletop.storage.slots import room_file

THUMBNAIL_WIDTH: Final = 200
COVER_WIDTH, COVER_HEIGHT = 360, 200


class Portrait(NamedTuple):
    image: QImage
    title: str
    players: str
    status: str = ""


def _file_for(slot: Path) -> Path:
    return slot.with_name(f"{slot.name}.png")


def _players(folder: GameFolder, heading: Heading, *, hosted: bool) -> str:
    if heading.challenge:
        return f"Challenge: {heading.challenge}"
    cast = dict(enumerate(heading.cast))
    sides = {number: cast.get(number) or seat.name for number, seat in enumerate(folder.all_seats)}
    if hosted and heading.gathering is not None:
        return _gathered([each for each in heading.gathering if each.seat in sides], sides)
    people = [(sides[seat], in_line(name)) for seat, name, _ in heading.people if seat in sides]
    # If it is hosted, there is no knowing that the person is the one at this screen.
    if len(people) == 1 and not hosted:
        return f"A lesson, as {people[0][0]}" if heading.lesson else f"You play {people[0][0]}"
    if any(name for _, name in people):
        return ", ".join(name or side for side, name in people)
    if len(people) == 1:
        return f"One person plays {people[0][0]}"
    return f"{len(people)} people" if people else "The computer plays itself"


def _gathered(people: Sequence[Person], sides: Mapping[int, str]) -> str:
    """At a game with friends."""
    here = [each for each in people if not each.is_guest]
    guests = [in_line(each.name) for each in people if each.is_guest]
    hosts = ["You"] if len(here) == 1 else [in_line(each.name) or sides[each.seat] for each in here]
    if len(people) == 1:
        return f"{f'{guests[0]} plays' if guests else 'You play'} {sides[people[0].seat]}"
    return listed([*hosts, *guests], "Nobody has taken a seat")


def keep_portrait(game: SavedGame, slot: Path) -> Iterator[None]:
    """Draw the public view beside the game's autosave, in small steps. The launcher can do without it."""
    setup = game.setup
    near = game.players.index(HUMAN) if HUMAN in game.players else 0
    with contextlib.suppress(*GAME_ERRORS):
        table = setup.gallery.dress(game.look.layout(setup.rules.view(game.match.state, PUBLIC), near, None))
        picture = flattened(table.pieces, Box(0, 0, WIDTH, PROMPT_TOP), table.backdrop.shapes)
        resolution = THUMBNAIL_WIDTH * 2 / WIDTH
        image = canvas(picture, resolution)
        variant = f": {setup.content.variant}" if setup.content.variant else ""
        image.setText("title", setup.folder.title + variant)
        image.setText("status", table.status)
        image.setText("modified", repr(slot.stat().st_mtime))
        yield from paint_on(image, picture, resolution)
        disk.write_atomically(_file_for(slot), encoded(image, "PNG"))


def portrait_of(slot: Slot, games: Sequence[GameFolder]) -> Portrait:
    image = QImage(str(_file_for(slot.path)))
    title, heading = image.text("title"), read_heading(slot.path)
    if heading is None:
        return Portrait(image, "A damaged game", "Click to see what is wrong.")
    folder = next((game for game in games if game.id == heading.game), None)
    if folder is None:
        return Portrait(image, title or heading.game, "This game is not installed.")
    # Play may have gone on since the picture was drawn.
    status = image.text("status") if image.text("modified") == repr(slot.modified) else ""
    players = _players(folder, heading, hosted=room_file(slot.path).exists())
    return Portrait(image, title or folder.title, players, status)


def _cover_file(folder: GameFolder) -> Path:
    return data_dir() / "covers" / f"{folder.id}.png"


def kept_cover(folder: GameFolder, box: Box) -> Photo | None:
    """A user's game's cover, as it was when the game was last chosen."""
    file = _cover_file(folder)
    try:
        return Photo(str(file), box, file.stat().st_mtime_ns, crops=True)
    except OSError:
        return None


def keep_cover(folder: GameFolder, cover: Picture | None) -> None:
    with contextlib.suppress(*GAME_ERRORS):
        if cover is None:
            disk.remove(_cover_file(folder))
        else:
            image = render(Picture(COVER_WIDTH, COVER_HEIGHT, cover.shapes, margin=0), 2)
            disk.write_atomically(_cover_file(folder), encoded(image, "PNG"), parents=True)
