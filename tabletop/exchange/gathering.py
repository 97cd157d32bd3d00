"""Gathers a deck list's entries into a deck, with what is wrong on each line."""

from collections.abc import Sequence
from typing import Final

import attrs

from tabletop.content.problems import shorten
from tabletop.engine.decks import MOST_CARDS, CardPool, Deck, DeckCard
from tabletop.errors import InputError
from tabletop.exchange.card_names import CardNames, by_id

MOST_PROBLEMS: Final = 100


@attrs.frozen
class LineProblem:
    line: int
    message: str


@attrs.frozen
class DeckList:
    # The cards of every line that could be read.
    deck: Deck
    problems: tuple[LineProblem, ...]


class Gatherer:
    def __init__(self, pool: CardPool) -> None:
        self.pool = pool
        self.names = CardNames(pool.cards.values())
        self.name = ""
        self._sections: dict[str, list[str]] = {key: [] for key in pool.sections}
        self._problems: list[LineProblem] = []

    def complain(self, line: int, message: str) -> None:
        self._problems.append(LineProblem(line, message))
        if len(self._problems) > MOST_PROBLEMS:
            first = self._problems[0]
            raise InputError(
                f"More than {MOST_PROBLEMS} lines cannot be read, so this is not a deck list for this game. "
                f"The first is line {first.line}: {first.message}"
            )

    def add(
        self, line: int, count: str, name: str, cards: Sequence[DeckCard], section: str, *, insist: bool
    ) -> None:
        """Add copies of the card that `name` matched. Unless we `insist`, `section` is only a preference."""
        copies = int(count) if count.isdecimal() and len(count) < 10 else 0
        if not cards:
            self.complain(line, self.names.unknown(name))
        elif len(cards) > 1:
            ways = " or ".join(f"{copies} {by_id(card.id)}" for card in cards[:5])
            self.complain(line, f"{len(cards)} cards are called '{shorten(name)}'. Write {ways}.")
        elif not 1 <= copies <= MOST_CARDS:
            self.complain(line, f"A count is a whole number from 1 to {MOST_CARDS}, not '{shorten(count)}'.")
        elif sum(map(len, self._sections.values())) + copies > MOST_CARDS:
            self.complain(line, f"This takes the list past {MOST_CARDS} cards, the most that it may hold.")
        elif section in cards[0].sections:
            self._sections[section] += [cards[0].id] * copies
        elif insist:
            places = " or ".join(map(self.pool.title, cards[0].sections))
            place = self.pool.title(section)
            self.complain(line, f"'{shorten(cards[0].name)}' goes in {places}, not in '{place}'.")
        else:
            self._sections[cards[0].sections[0]] += [cards[0].id] * copies

    def result(self) -> DeckList:
        sections = {key: tuple(cards) for key, cards in self._sections.items()}
        return DeckList(Deck(self.name, sections), tuple(self._problems))
