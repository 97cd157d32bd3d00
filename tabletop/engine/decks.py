"""Constructed decks, and what a game tells the deck builder about them."""

import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import ClassVar, Final

import attrs

# In all sections together. No game needs more, and a file must not be able to ask for millions.
MOST_CARDS: Final = 1000


@attrs.frozen
class Deck:
    name: str
    # For each section's key, its cards' ids, with one entry for each copy.
    sections: Mapping[str, tuple[str, ...]]

    def cards(self, section: str) -> tuple[str, ...]:
        return self.sections.get(section, ())

    @property
    def size(self) -> int:
        return sum(map(len, self.sections.values()))

    def as_option(self) -> str:
        """The whole deck as an option's value, so that a save never depends on a deck file."""
        return json.dumps({"name": self.name, "sections": self.sections}, separators=(",", ":"))

    @classmethod
    def from_option(cls, value: str) -> "Deck":
        """The reverse of `as_option`. Raises ValueError for anything else."""
        try:
            return cls.from_plain(json.loads(value))
        except RecursionError:
            raise ValueError("not a deck") from None

    @classmethod
    def from_plain(cls, data: object) -> "Deck":
        match data:
            case {"name": str(name), "sections": dict(sections)} if all(
                isinstance(cards, list) and all(isinstance(card, str) for card in cards)
                for cards in sections.values()
            ):
                deck = cls(name, {key: tuple(cards) for key, cards in sections.items()})
                if deck.size <= MOST_CARDS:
                    return deck
        raise ValueError("not a deck")


@attrs.frozen
class Section:
    """A part of a deck. The keys `main` and `side` are those of ordinary deck lists."""

    key: str
    title: str
    # It holds one card, and adding another replaces it.
    single: bool = False


@attrs.frozen
class Badge:
    """A small round mark beside a card in a deck, which shows its glyph or else its name."""

    name: str
    color: str = "#5a6068"
    glyph: str = ""


@attrs.frozen
class DeckCard:
    id: str
    name: str
    # The sections that may hold it. It goes to the first unless the player says otherwise.
    sections: tuple[str, ...]
    # All of its words, for searching.
    text: str = ""
    # What it can be filtered by: each filter's title, and this card's values.
    traits: Mapping[str, tuple[str, ...]] = attrs.Factory(dict)
    # Its place on each of the game's curves.
    curves: tuple[int, ...] = ()
    # What to keep in sight while building round it, by caption.
    badges: Mapping[str, tuple[Badge, ...]] = attrs.Factory(dict)


@attrs.frozen
class Limit:
    """One construction rule, as it stands for one deck."""

    # Such as "Rare: 5 of 8".
    label: str
    # Why the deck breaks the rule, or nothing if it keeps it.
    problem: str = ""
    # What a legal deck is going without, such as a slot that it leaves empty.
    advice: str = ""


class DeckRules(ABC):
    sections: ClassVar[tuple[Section, ...]]
    # The titles of the curves drawn for the main section, such as "Cost".
    curves: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def cards(self) -> Sequence[DeckCard]: ...

    @abstractmethod
    def limits(self, deck: Deck) -> Sequence[Limit]:
        """Every rule, kept or not. The deck holds only known cards, each in a section that may hold it."""

    @abstractmethod
    def starters(self) -> Mapping[str, Deck]:
        """The decks that come with the game, by id."""


class CardPool:
    """A game's cards and sections, for judging a deck that may have come from anywhere."""

    def __init__(self, rules: DeckRules) -> None:
        self.rules = rules
        self.cards = {card.id: card for card in rules.cards()}
        self.sections = {section.key: section for section in rules.sections}

    def fits(self, card_id: str, section: str) -> bool:
        return card_id in self.cards and section in self.cards[card_id].sections

    def home(self, card_id: str, wanted: str | None = None) -> str:
        """The section that is wanted if it may hold the card, or else the card's own."""
        return wanted if wanted and self.fits(card_id, wanted) else self.cards[card_id].sections[0]

    def name(self, card_id: str) -> str:
        return self.cards[card_id].name if card_id in self.cards else card_id

    def title(self, section: str) -> str:
        return self.sections[section].title if section in self.sections else section

    def usable(self, deck: Deck) -> Deck:
        """Every section, with only the cards that it may hold, in the game's order.

        The order is fixed so that a seed deals the same game however the deck was put together.
        """
        places = {card_id: place for place, card_id in enumerate(self.cards)}
        sections = {
            key: tuple(sorted((c for c in deck.cards(key) if self.fits(c, key)), key=places.__getitem__))
            for key in self.sections
        }
        return Deck(deck.name, sections)

    def limits(self, deck: Deck) -> list[Limit]:
        """The game's own limits, after any cards that it cannot judge."""
        usable = self.usable(deck)
        limits = [
            self._stray(card_id, key, copies)
            for key, cards in deck.sections.items()
            for card_id, copies in Counter(cards).items()
            if not self.fits(card_id, key)
        ]
        for key, section in self.sections.items():
            if section.single and (count := len(usable.cards(key))) > 1:
                limits.append(
                    Limit(f"{section.title}: {count} of 1", f"{section.title} holds only one card.")
                )
        own = self.rules.limits(usable)
        labels = {limit.label for limit in own if limit.problem}
        return [*(limit for limit in limits if limit.label not in labels), *own]

    def broken(self, deck: Deck) -> list[Limit]:
        return [limit for limit in self.limits(deck) if limit.problem]

    def _stray(self, card_id: str, section: str, copies: int) -> Limit:
        if card_id in self.cards:
            return Limit(
                f"Misplaced: {copies} {self.name(card_id)}", f"{self.title(section)} cannot hold it."
            )
        return Limit(f"Missing: {copies} {card_id}", "This variant of the game has no such card.")
