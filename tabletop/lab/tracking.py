"""What became of each card in one game."""

from collections import Counter
from typing import Any, NamedTuple

from tabletop.engine.rules import Rules
from tabletop.engine.secrecy import Event


class CardFate(NamedTuple):
    seat: int
    card: str
    held: int
    played: int
    # Whether it came up early, if a shuffle alone decided that. Otherwise None.
    early: bool | None


class Tracker:
    """Listens to a game. A long game draws more cards, so only a seat's first few show what a card does."""

    def __init__(self, rules: Rules[Any, Any, Any]) -> None:
        self._rules = rules
        self._counts: dict[str, Counter[tuple[int, str]]] = {
            verb: Counter() for verb in ("drawn", "gained", "played")
        }
        self._decks: dict[int, set[str]] = {}
        self._piles: dict[int, set[str]] = {}
        self._first: dict[tuple[int, str], list[str]] = {}
        self._clock: int | None = None
        self.turns = 0

    def note(self, event: Event, state: Any) -> None:
        rules = self._rules
        if (clock := rules.clock(state)) != self._clock:
            self._clock, self.turns = clock, self.turns + (self._clock is not None)
        for seat, verb, cards in rules.card_news(event, state):
            if verb in ("drawn", "offered"):
                known = self._decks if verb == "drawn" else self._piles
                if seat not in known:
                    known[seat] = {*rules.could_come(state, seat, verb), *cards}
                first = self._first.setdefault((seat, verb), [])
                first += cards[: rules.early_cards - len(first)]
            if verb != "offered":
                self._counts[verb].update((seat, card) for card in cards)

    def fates(self) -> tuple[CardFate, ...]:
        early: dict[tuple[int, str], bool] = {}
        # A card in the deck is judged by its draws, even if it may be offered too.
        for verb, known in ("offered", self._piles), ("drawn", self._decks):
            early |= {
                (seat, card): card in self._first[seat, verb]
                for seat, cards in known.items()
                for card in cards
            }
        held, played = self._counts["drawn"] + self._counts["gained"], self._counts["played"]
        return tuple(
            CardFate(*key, held[key], played[key], early.get(key)) for key in sorted({*early, *held, *played})
        )
