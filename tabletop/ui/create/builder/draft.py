"""The deck that is being built, and its place among the saved ones."""

from collections import Counter
from random import Random

import attrs

from tabletop import disk
from tabletop.catalog import saved_decks
from tabletop.engine import deck_filling
from tabletop.engine.decks import MOST_CARDS, CardPool, Deck, Limit


def _contents(deck: Deck) -> tuple[str, Counter[tuple[str, str]]]:
    return deck.name, Counter((key, card) for key, cards in deck.sections.items() for card in cards)


class DeckDraft:
    """It keeps cards that the pool lacks, since another variant may have them."""

    def __init__(self, game_id: str, pool: CardPool) -> None:
        self.game_id, self.pool = game_id, pool
        self.deck = Deck("", {})
        # The saved deck that it was opened from, or last saved as.
        self.saved_as: str | None = None
        self._kept = self.deck
        self._earlier: list[Deck] = []

    @property
    def unsaved(self) -> bool:
        return _contents(self.deck) != _contents(self._kept)

    def begin(self, deck: Deck, *, saved: bool = False, kept: bool = True) -> None:
        """`kept` says that the deck can be had again, so that leaving it as it is loses nothing."""
        self.deck = deck
        self.saved_as = deck.name if saved else None
        self._kept = deck if kept else Deck("", {})
        self._earlier.clear()

    def rename(self, name: str) -> None:
        self.deck = attrs.evolve(self.deck, name=" ".join(name.split()))

    def sections_with(self, card: str) -> list[str]:
        keys = dict.fromkeys((*self.pool.sections, *self.deck.sections))
        return [key for key in keys if card in self.deck.cards(key)]

    def refusal(self, card: str, target: str) -> str:
        if self.pool.fits(card, target):
            return ""
        if card not in self.pool.cards:
            return f"This variant has no card '{card}'."
        places = " or ".join(map(self.pool.title, self.pool.cards[card].sections))
        return f"{self.pool.name(card)} goes in {places}, not in {self.pool.title(target)}."

    def move(self, card: str, source: str | None, target: str | None) -> str:
        """Move one copy, where None is the collection. Returns why not, if nothing was done."""
        if target is not None and (refusal := self.refusal(card, target)):
            return refusal
        sections = {key: list(cards) for key, cards in self.deck.sections.items()}
        if source is not None:
            if card not in sections.get(source, ()):
                return f"{self.pool.title(source)} has no {self.pool.name(card)}."
            sections[source].remove(card)
        if target is not None:
            staying = [] if self.pool.sections[target].single else sections.get(target, [])
            sections[target] = [*staying, card]
        deck = Deck(self.deck.name, {key: tuple(cards) for key, cards in sections.items()})
        if deck.size > MOST_CARDS:
            return f"A deck holds at most {MOST_CARDS} cards."
        self._earlier.append(self.deck)
        self.deck = deck
        return ""

    def fill(self, rng: Random) -> list[Limit]:
        """Complete the deck. Returns the limits in the way, if nothing was done for that reason."""
        deck = deck_filling.fill(self.pool, self.deck, rng)
        broken = deck_filling.in_the_way(self.pool, self.deck, deck)
        if not broken and deck.size > self.deck.size:
            self._earlier.append(self.deck)
            self.deck = deck
        return broken

    def duplicate(self) -> None:
        """Go on with a copy, and leave the saved deck as it was last saved."""
        self.begin(attrs.evolve(self.deck, name=self.unused_name(self.deck.name or "My deck")), kept=False)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> bool:
        if not self._earlier:
            return False
        self.deck = attrs.evolve(self._earlier.pop(), name=self.deck.name)
        return True

    def would_replace_another(self) -> bool:
        own = self.saved_as is not None and saved_decks.same_name(self.saved_as, self.deck.name)
        return not own and saved_decks.find_saved(self.game_id, self.deck.name) is not None

    def unused_name(self, wanted: str) -> str:
        taken = [saved.deck.name for saved in saved_decks.saved_decks(self.game_id)]
        names = (f"{wanted} {number}" if number > 1 else wanted for number in range(1, len(taken) + 2))
        return next(name for name in names if not any(saved_decks.same_name(name, t) for t in taken))

    def save(self) -> None:
        """Under a new name the deck keeps its file, so that whatever has chosen it still finds it."""
        own = saved_decks.find_saved(self.game_id, self.saved_as) if self.saved_as else None
        own_path = own.path if own and not own.problem else None
        path = saved_decks.deck_path(self.game_id, self.deck.name)
        if own_path and not self.would_replace_another():
            path = own_path
        disk.write_atomically(path, saved_decks.deck_bytes(self.deck, self.game_id), parents=True)
        if own_path and own_path != path:
            disk.remove(own_path)
        self.saved_as, self._kept = self.deck.name, self.deck

    def delete(self) -> None:
        assert self.saved_as is not None
        disk.delete(saved_decks.deck_path(self.game_id, self.saved_as))
        self.begin(Deck("", {}))
