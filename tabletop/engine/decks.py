"""Constructed decks, and what a game tells the deck builder about them."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

import attrs


@attrs.frozen
class Deck:
    name: str
    # For each section's key, its cards' ids, with one entry for each copy.
    sections: Mapping[str, tuple[str, ...]]

    def cards(self, section: str) -> tuple[str, ...]:
        return self.sections.get(section, ())

    def as_option(self) -> str:
        """The whole deck as an option's value, so that a save never depends on a deck file."""
        return json.dumps({"name": self.name, "sections": self.sections}, separators=(",", ":"))

    @classmethod
    def from_option(cls, value: str) -> "Deck":
        """The reverse of `as_option`. Raises ValueError for anything else."""
        match json.loads(value):
            case {"name": str(name), "sections": dict(sections)} if all(
                isinstance(cards, list) and all(isinstance(card, str) for card in cards)
                for cards in sections.values()
            ):
                return cls(name, {key: tuple(cards) for key, cards in sections.items()})
        raise ValueError("not a deck")


@attrs.frozen
class Section:
    """A part of a deck. The keys `main` and `side` are those of ordinary deck lists."""

    key: str
    title: str
    # It holds one card, and adding another replaces it.
    single: bool = False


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


@attrs.frozen
class Limit:
    """One construction rule, as it stands for one deck."""

    # Such as "Rare: 5 of 8".
    label: str
    # Why the deck breaks the rule, or nothing if it keeps it.
    problem: str = ""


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
