"""Card text, put together from content."""

import re
from collections.abc import Mapping

from tabletop.api import worded

from .content import Item, Timing, Use


def filled(entry: object, text: str) -> str:
    """With the entry's numbers filled in. Content is written in the plural, which a 1 makes singular."""
    return re.sub(r"\b(1 (?:step|card|repair|door|key))s\b", r"\1", worded(entry, text))


def skill_text(uses: Mapping[Timing, Use], *, short: bool = False) -> str:
    """A skill with two uses names the timing of each."""
    texts = {
        timing: filled(use, use.short or use.text if short else use.text) for timing, use in uses.items()
    }
    if len(texts) == 1:
        return "".join(texts.values())
    return ("\n" if short else " ").join(f"{timing.title()}: {text}" for timing, text in texts.items())


def item_terms(item: Item) -> str:
    """When an item is used, and whether it lasts."""
    terms = []
    if item.effect not in ("none", "key", "map", "ward"):
        terms.append("Takes the main action." if item.action == "main" else "An extra action.")
        if item.once_a_round:
            terms.append("Once a round.")
    if item.defends or terms or item.effect == "ward":
        terms.append("Kept after use." if item.reusable else "Discarded after use.")
    if item.noisy:
        terms.append("Drawing it makes noise.")
    return " ".join(terms)
