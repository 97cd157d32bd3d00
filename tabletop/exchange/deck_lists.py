"""Reads a deck list of any kind, from pasted text or from a file."""

import contextlib
import re
from pathlib import Path
from typing import Final

import attrs

from tabletop.content.files import own_folder, read_text
from tabletop.engine.decks import CardPool
from tabletop.errors import InputError
from tabletop.exchange.cockatrice import read_cod
from tabletop.exchange.deck_text import read_lines
from tabletop.exchange.gathering import DeckList

MOST_CHARACTERS: Final = 100_000
MOST_LINES: Final = 2000

XML: Final = re.compile(r"\s*<(\?xml|!--|!doctype|cockatrice_deck)", re.IGNORECASE)
_TOO_LONG: Final = f"A deck list has at most {MOST_LINES} lines and {MOST_CHARACTERS:,} characters."


def read_list(text: str, pool: CardPool) -> DeckList:
    """Bad lines are listed in the result. Only text that is no deck list at all raises InputError."""
    if len(text) > MOST_CHARACTERS or len(text.splitlines()) > MOST_LINES:
        raise InputError(_TOO_LONG)
    text = text.removeprefix("\ufeff")
    return read_cod(text, pool) if XML.match(text) else read_lines(text, pool)


def read_list_file(path: Path, pool: CardPool) -> DeckList:
    """The deck takes the file's name if it gives none of its own."""
    # Reading the file says why, if it cannot be reached.
    with contextlib.suppress(OSError):
        if path.stat().st_size > 4 * MOST_CHARACTERS:
            raise InputError(f"{path}: {_TOO_LONG}")
    text = read_text(path, own_folder(path))
    try:
        listed = read_list(text, pool)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return attrs.evolve(listed, deck=attrs.evolve(listed.deck, name=listed.deck.name or path.stem))
