"""The decks that the user has saved, one to a file. docs/players/decks.md describes the format."""

import hashlib
import itertools
import json
import os
import re
import unicodedata
from pathlib import Path
from typing import Final

import attrs

from tabletop.engine.decks import Deck
from tabletop.errors import InputError
from tabletop.paths import data_dir

FORMAT: Final = "feral-tabletop deck"
VERSION: Final = 1
SUFFIX: Final = ".json"
_MOST_BYTES: Final = 400_000


@attrs.frozen
class SavedDeck:
    path: Path
    # Empty, and named after its file, if that cannot be read.
    deck: Deck
    problem: str = ""


def decks_dir(game_id: str) -> Path:
    return data_dir() / "decks" / game_id


def saved_decks(game_id: str) -> list[SavedDeck]:
    """By name. A broken file is listed too, so that choosing it says what is wrong."""
    try:
        files = sorted(decks_dir(game_id).iterdir())
    except OSError:
        return []
    found = []
    for path in files:
        if path.suffix.lower() == SUFFIX and not path.name.startswith("."):
            try:
                found.append(SavedDeck(path, read_deck(path, game_id)))
            except InputError as error:
                found.append(SavedDeck(path, Deck(path.stem, {}), str(error)))
    return sorted(found, key=lambda saved: _key(saved.deck.name))


def find_saved(game_id: str, name: str) -> SavedDeck | None:
    return next((saved for saved in saved_decks(game_id) if same_name(saved.deck.name, name)), None)


def same_name(name: str, other: str) -> bool:
    return _key(name) == _key(other)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.casefold().split()))


def deck_path(game_id: str, name: str) -> Path:
    """Where a deck of this name is, or would go."""
    if saved := find_saved(game_id, name):
        return saved.path
    # The digest tells apart names with the same letters, and keeps clear of Windows' CON and NUL.
    digest = hashlib.sha256(_key(name).encode("utf-8", "surrogatepass")).hexdigest()[:10]
    words = "-".join(re.findall("[a-z0-9]+", _key(name)))[:40] or "deck"
    # A file that is there already is not this deck's, or is one that only a newer version can read.
    stems = (f"{words}-{digest}{'-' * tries}" for tries in itertools.count())
    paths = (decks_dir(game_id) / f"{stem}{SUFFIX}" for stem in stems)
    return next(path for path in paths if not os.path.lexists(path))


def deck_bytes(deck: Deck, game_id: str) -> bytes:
    heading = {"format": FORMAT, "version": VERSION, "game": game_id}
    return json.dumps({**heading, "name": deck.name, "sections": deck.sections}, indent=1).encode() + b"\n"


def read_deck(path: Path, game_id: str) -> Deck:
    try:
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise ValueError
        data = json.loads(path.read_bytes())
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise ValueError
        if data.get("version") != VERSION:
            raise InputError(f"{path}: A newer version of the app saved this deck. Update to open it.")
        if data.get("game") != game_id:
            raise InputError(f"{path}: This deck is for another game.")
        return Deck.from_plain(data)
    except OSError as error:
        raise InputError(f"{path}: This file cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: This is not a saved deck, or it is damaged.") from None
