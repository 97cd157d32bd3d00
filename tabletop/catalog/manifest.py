"""A game's game.yaml: what the launcher can show without running any of its code."""

import re
from pathlib import Path
from typing import Final, Literal

import attrs
from attrs.validators import ge, le, min_len

from tabletop.content.checking import build
from tabletop.content.files import file_error, find_yaml
from tabletop.content.parsing import parse_file
from tabletop.content.problems import spelling
from tabletop.content.variants import FORMAT, known_format
from tabletop.pieces.shapes import Typeface

FREE: Final = "free"


def _plain_id(_instance: object, _field: object, text: str) -> None:
    # An id names a folder of variants, so it must not be able to hold a path.
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", text):
        raise ValueError(
            "An id is up to 64 lower-case letters, digits, hyphens and underscores, such as my_game."
        )


def _color(_instance: object, _field: object, text: str) -> None:
    if not re.fullmatch(r"(#[0-9a-fA-F]{6})?", text):
        raise ValueError('Write a colour as six hexadecimal digits, in quotes, such as "#ff9147".')


@attrs.frozen
class SeatName:
    id: str = attrs.field(validator=_plain_id)
    name: str = attrs.field(validator=min_len(1))
    # A few words under its portrait.
    goal: str = ""
    # Its name as it goes into a sentence, such as "the hunter", if that differs.
    called: str = ""


@attrs.frozen
class Blurb:
    """What the launcher says of a game, as its box would, and in what style."""

    # By default, the number of its seats.
    players: str = ""
    minutes: int = attrs.field(default=0, validator=[ge(0), le(9999)])
    caution: str = ""
    accent: str = attrs.field(default="", validator=_color)
    typeface: Typeface = "heading"


def _distinct(_instance: object, _field: object, seats: tuple[SeatName, ...]) -> None:
    names = [name for seat in seats for name in {spelling(seat.id), spelling(seat.name)}]
    if len(set(names)) < len(names):
        raise ValueError("Two seats share an id or a name. Give each its own.")


def _distinct_from_the_rest(manifest: "Manifest", field: object, seats: tuple[SeatName, ...]) -> None:
    if seats:
        _distinct(manifest, field, (*manifest.seats, *seats))


@attrs.frozen
class Manifest:
    id: str = attrs.field(validator=_plain_id)
    title: str = attrs.field(validator=min_len(1))
    seats: tuple[SeatName, ...] = attrs.field(validator=[min_len(1), _distinct])
    # Those that only an option fills, through `Rules.seats_used`.
    extra_seats: tuple[SeatName, ...] = attrs.field(
        default=(), validator=_distinct_from_the_rest, kw_only=True
    )
    description: str = ""
    notice: str = ""
    # `free` is for a game with no code of its own, which is played on the free table.
    rules: Literal["own", "free"] = "own"
    blurb: Blurb = attrs.Factory(Blurb)
    format: int = attrs.field(default=FORMAT, validator=known_format)


def read_manifest(folder: Path) -> Manifest:
    file = find_yaml(folder, "game")
    if file is None:
        raise file_error(folder, "This is not a game folder: it has no game.yaml.")
    manifest, _ = build(parse_file(file, folder), Manifest)
    return manifest
