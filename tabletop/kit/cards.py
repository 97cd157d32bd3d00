"""Cards as a spreadsheet describes them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, Literal

import attrs
from attrs.validators import matches_re

from tabletop.content import fields
from tabletop.content.problems import Flaw
from tabletop.engine.rules import CardDesign

MOST_COPIES: Final = 1000
MOST_CARDS: Final = 50_000
MOST_CELLS_A_SIDE: Final = 50


@lru_cache(maxsize=4096)
def _leading_number(text: str) -> int:
    found = re.match(r"[+-]?\d{1,15}", text)
    return int(found[0]) if found else 0


@attrs.frozen
class Art:
    """An image in the game's folder, or one cell of it."""

    file: str
    across: int = fields.number(1, MOST_CELLS_A_SIDE, 1)
    down: int = fields.number(1, MOST_CELLS_A_SIDE, 1)
    # Row by row, from 0.
    cell: int = fields.number(0, MOST_CELLS_A_SIDE**2, 0)


@attrs.frozen
class PlainCard:
    name: str
    copies: int = fields.number(0, MOST_COPIES, 1)
    kind: str = ""
    cost: str = ""
    text: str = ""
    # Cards of one deck start in one pile, and share a back.
    deck: str = ""
    # Without one, it goes by its kind.
    color: str = attrs.field(default="", validator=matches_re("(#[0-9a-fA-F]{6})?"))
    glyph: str = ""
    art: Art | None = None
    back: Art | None = None
    # Any other columns.
    fields: dict[str, str] = attrs.Factory(dict)

    def value(self, column: str) -> str:
        return self.cost if column == "cost" else self.fields.get(column, "")

    def number(self, column: str) -> int:
        """The whole number that a column starts with, or 0."""
        return _leading_number(self.value(column))

    @property
    def words(self) -> str:
        """Its text, with a column's value wherever that says `{column}`."""
        return re.sub(r"\{([^{}]+)\}", lambda blank: self.value(blank[1].lower()) or blank[0], self.text)


@attrs.frozen
class Style:
    template: Literal["classic", "poster", "plain", "playing", "picture"] = "classic"
    back_color: str = fields.color("#27557d")
    back_glyph: str = "cards-playing"
    back: Art | None = None


@attrs.frozen(kw_only=True)
class CardSet:
    """Content that is cards and little else. A game adds fields of its own in a subclass."""

    cards: dict[str, PlainCard] = attrs.Factory(dict)
    style: Style = Style()

    def copies(self) -> list[str]:
        """Each card's id, once for each copy."""
        return [card_id for card_id, card in self.cards.items() for _ in range(card.copies)]

    def designs(self) -> Iterator[CardDesign]:
        reserved = ("id", "name", "kind", "text", "copies", "source")
        for card_id, card in self.cards.items():
            own = {"cost": card.cost} if card.cost else {}
            own |= {key: value for key, value in card.fields.items() if key not in reserved}
            yield CardDesign(
                card_id,
                card.name,
                card.kind,
                card.words,
                card.copies,
                own,
                ("cards", card_id),
                card.deck or "Deck",
            )

    def flaws(self) -> Iterator[Flaw]:
        if sum(card.copies for card in self.cards.values()) > MOST_CARDS:
            yield Flaw(("cards",), f"A game has at most {MOST_CARDS:,} cards, counting copies.")
