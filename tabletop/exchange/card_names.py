"""Finds the card that a name means, however it was typed."""

import difflib
import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import Final

from tabletop.content.problems import shorten, spelling
from tabletop.engine.decks import DeckCard

# Word processors curl quotes and lengthen dashes; web pages add characters that cannot be seen.
_PLAIN: Final = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)
_LEAST_LIKENESS: Final = 0.45


def visible(text: str) -> str:
    return "".join(char for char in text if unicodedata.category(char) != "Cf").strip()


def fold(name: str) -> str:
    """A name without its case, accents, spacing or style of punctuation."""
    letters = unicodedata.normalize("NFKD", visible(name).translate(_PLAIN))
    return spelling("".join(char for char in letters if not "\u0300" <= char <= "\u036f"))


def by_id(card_id: str) -> str:
    """How a list names a card whose own name will not do."""
    return f"id:{json.dumps(card_id)}"


class CardNames:
    def __init__(self, cards: Iterable[DeckCard]) -> None:
        self._exact: dict[str, list[DeckCard]] = defaultdict(list)
        self._folded: dict[str, list[DeckCard]] = defaultdict(list)
        self._ids: dict[str, list[DeckCard]] = defaultdict(list)
        for card in cards:
            self._exact[card.name].append(card)
            self._folded[fold(card.name)].append(card)
            self._ids[fold(card.id)].append(card)

    def find(self, name: str) -> list[DeckCard]:
        """Every card that the name fits equally well."""
        if name in self._exact:
            return self._exact[name]
        folded = fold(name)
        return (self._folded.get(folded) or self._ids.get(folded, [])) if folded else []

    def unknown(self, name: str) -> str:
        close = difflib.get_close_matches(fold(name[:100]), self._folded, n=1, cutoff=_LEAST_LIKENESS)
        advice = f" Did you mean '{shorten(self._folded[close[0]][0].name)}'?" if close else ""
        return f"There is no card '{shorten(name)}'.{advice}"
