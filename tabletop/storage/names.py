"""The names of the people at a game, which are their own text."""

import unicodedata
from collections.abc import Iterable
from typing import Final

LONGEST_NAME: Final = 24
# Embeddings, overrides and isolates: one that is left open would turn round the rest of a sentence.
_DIRECTIONS: Final = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


def tidy_name(text: str) -> str:
    """On one line, and without what cannot be shown or stored."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (
        char for char in spaced if char not in _DIRECTIONS and unicodedata.category(char) not in ("Cc", "Cs")
    )
    name = " ".join("".join(kept).split())
    return (
        name if any(unicodedata.category(char)[0] not in "MZ" and not _joins(char) for char in name) else ""
    )


def _joins(char: str) -> bool:
    return unicodedata.category(char) == "Cf"


def clean_name(text: str) -> str:
    """A name as a game keeps it."""
    return tidy_name(text)[:LONGEST_NAME].rstrip()


def clean_names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(clean_name, names))
