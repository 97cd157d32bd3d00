"""Importing cards into a game, and keeping it in step with where they came from.

Links are kept in the user's data folder, so that a game folder from somebody else can name no file.
"""

import contextlib
import hashlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Final, NamedTuple

import attrs
import cattrs
from cattrs.preconf.json import make_converter

from tabletop import disk
from tabletop.authoring import game_files
from tabletop.authoring.matching import differences, with_ids
from tabletop.authoring.meanings import MEANINGS, Found, named_pictures, read_cards, settled_meanings
from tabletop.authoring.origins import Origin, read_stock
from tabletop.catalog.side_files import is_path, read_json
from tabletop.errors import InputError
from tabletop.exchange.images import images_among
from tabletop.kit.cards import PlainCard, Style
from tabletop.paths import data_dir

_CONVERTER = make_converter()
_NO_FILE: Final = object()


@_CONVERTER.register_structure_hook
def _path(text: Any, _kind: type) -> Path:
    if not is_path(text):
        raise ValueError(text)
    return Path(text)


@attrs.frozen
class Link:
    origin: Origin
    # Tells whether the source has changed since it was read.
    stamp: str
    format: int = 1
    # The pictures that it names, with the time at which each was last saved.
    pictures: dict[Path, int] = attrs.Factory(dict)


class Imported(NamedTuple):
    cards: dict[str, PlainCard]
    found: list[Found]
    notes: list[str]
    # How they differ from the cards that the folder held.
    news: str


def _link_file(folder: Path) -> Path:
    return data_dir() / "links" / f"{hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:20]}.json"


def _read_link(folder: Path) -> Link | None:
    file = _link_file(folder)
    stored = read_json(file, _NO_FILE)
    if stored is _NO_FILE:
        return None
    with contextlib.suppress(TypeError, cattrs.BaseValidationError):
        link = _CONVERTER.structure(stored, Link)
        if link.format == 1 and MEANINGS.keys() >= {*link.origin.meanings.values()}:
            return link
    raise InputError(f"{file}: This file is damaged.")


def link_of(folder: Path) -> Link | None:
    """A damaged link is no link."""
    with contextlib.suppress(InputError):
        return _read_link(folder)
    return None


def link_problem(folder: Path) -> str:
    try:
        _read_link(folder)
    except InputError as error:
        return (
            f"{error} The cards no longer follow their source. Delete the file to leave it so, "
            f'or link them again: tabletop import SOURCE --out "{folder}"'
        )
    return ""


def set_link(change: disk.Change, link: Link) -> None:
    change.write_anywhere(_link_file(change.folder), _CONVERTER.dumps(link, indent=1).encode())


def _stamp(origin: Origin) -> str:
    """Empty if the source is gone."""
    try:
        files = images_among([origin.file]) if origin.file.is_dir() else [origin.file]
        facts = [(file.name, file.stat().st_mtime_ns, file.stat().st_size) for file in files]
    except (OSError, InputError):
        return ""
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:20]


def _times(files: Iterable[Path]) -> dict[Path, int]:
    """Of those that are still there."""
    times = {}
    for file in files:
        with contextlib.suppress(OSError):
            times[file] = file.stat().st_mtime_ns
    return times


def import_cards(origin: Origin, folder: Path, title: str = "", style: Style | None = None) -> Imported:
    """Make a game in the folder, or update one that was imported into it."""
    origin, is_new = attrs.evolve(origin, file=origin.file.absolute()), not game_files.is_imported(folder)
    if is_new:
        game_files.require_empty(folder)
    stamp, stock = _stamp(origin), read_stock(origin)
    meanings = settled_meanings(stock.sheet, origin.meanings)
    pictures = _times(named_pictures(stock.sheet, meanings))
    found, notes = read_cards(stock, meanings)
    old, is_mixed = ({}, False) if is_new else game_files.written_cards(folder)
    with disk.changing(folder) as change:
        keeper = game_files.ImageKeeper(change)
        found = [each._replace(card=keeper.card(each.card)) for each in found]
        cards = with_ids(found, old)
        if cards != old or is_mixed:
            game_files.write_cards(change, cards)
        if is_new:
            style = style or Style("picture" if stock.arts else "classic")
            style = attrs.evolve(style, back=keeper.art(style.back))
            game_files.write_section(change, "style", {"style": style})
            description = f"Your cards, from {origin.file.name}."
            game_files.write_manifest(change, title or origin.file.stem, description)
        set_link(change, Link(origin, stamp, pictures=pictures))
    return Imported(cards, found, notes, "" if is_new else differences(old, cards))


def follow_link(folder: Path) -> str:
    """Read the game's source again if it has changed, and say what that did. It may raise InputError."""
    link = link_of(folder)
    if link is None or not (stamp := _stamp(link.origin)):
        return ""
    is_current = stamp == link.stamp and _times(link.pictures).items() <= link.pictures.items()
    if is_current or not game_files.is_imported(folder):
        return ""
    imported = import_cards(link.origin, folder)
    return "\n".join([imported.news, *imported.notes]) if imported.news else ""
