"""Phrases that every game's table needs."""

import re
from collections.abc import Iterable, Mapping

from tabletop.content.sources import Source, Sources
from tabletop.pieces.table import Note

SOURCE_HEADING = "Source"
SECOND_PERSON = re.compile(r"\b(you|your|yours|yourself)\b", re.IGNORECASE)
_PLURALS = {"die": "dice", "miss": "misses", "injury": "injuries", "copy": "copies"}
_ORIGINS = {
    Source.RULEBOOK: "From the rulebook: {}.",
    Source.COMMUNITY: "From players' reports: {}.",
    Source.STAND_IN: "Stand-in, not the published game's: {}.",
    Source.USER: "From your variant: {}.",
}


def counted(count: object, noun: str) -> str:
    return f"{count} {noun if count == 1 else _PLURALS.get(noun, noun + 's')}"


def listed(items: Iterable[str], empty: str = "nobody") -> str:
    *others, last = list(items) or [empty]
    return f"{', '.join(others)} and {last}" if others else last


def source_note(sources: Sources, path: tuple[str, ...], fields: Mapping[str, str]) -> Note:
    """Where an entry's values come from. `fields` gives each one's label, by its dotted path in the entry."""
    labels: dict[Source, list[str]] = {source: [] for source in _ORIGINS}
    for field, label in fields.items():
        labels[sources.of(*path, *field.split("."))].append(label)
    found = [(source, names) for source, names in labels.items() if names]
    if len(found) == 1 and len(fields) > 5:
        return Note(SOURCE_HEADING, _ORIGINS[found[0][0]].format("all of it"))
    return Note(
        SOURCE_HEADING, " ".join(_ORIGINS[source].format(", ".join(names)) for source, names in found)
    )


def quoted(words: str) -> str:
    """A card's own words, whose "you" is its owner and not whoever reads the log."""
    return f"“{words}”"
