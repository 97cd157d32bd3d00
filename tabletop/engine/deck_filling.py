"""Completing a deck, for any game. Its limits say what is legal, and its starters what is sensible."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Final, NamedTuple

from tabletop.engine.decks import MOST_CARDS, CardPool, Deck, DeckCard, Limit

_ATTEMPTS: Final = 40
# Of the game's limits, in all, so that a deck that cannot be completed is soon given up.
_MOST_CHECKS: Final = 10_000
# How many of the most wanted cards are compared for each place.
_BREADTH: Final = 40
# Once a deck is legal, only sections with no more cards than this are tried again.
_SHORT: Final = 8


class _Trial(NamedTuple):
    deck: Deck
    limits: Sequence[Limit]

    @property
    def faults(self) -> tuple[int, int]:
        return sum(bool(each.problem) for each in self.limits), sum(bool(each.advice) for each in self.limits)

    @property
    def unmet(self) -> set[Limit]:
        return {each for each in self.limits if each.problem or each.advice}


def fill(pool: CardPool, deck: Deck, rng: Random) -> Deck:
    """The deck with cards added and none taken out. If no legal one is found, it is the nearest to that."""
    usable = pool.usable(deck)
    filled = _Filler(pool, usable, rng).best()
    added = {key: filled.cards(key)[len(usable.cards(key)) :] for key in pool.sections}
    return Deck(
        deck.name, {**deck.sections, **{k: (*deck.cards(k), *new) for k, new in added.items() if new}}
    )


def in_the_way(pool: CardPool, deck: Deck, filled: Deck) -> list[Limit]:
    """The limits that filling has left broken, as they stand for the player's own cards where it can tell."""
    before = pool.broken(deck)
    own = {limit.label.partition(":")[0]: limit for limit in before}
    left = pool.broken(filled)
    return [each if each in before else own.get(each.label.partition(":")[0], each) for each in left]


def _likeness(card: DeckCard, other: DeckCard) -> float:
    """The share of their traits that two cards have in common."""
    one, two = (
        {(title, v) for title, values in each.traits.items() for v in values} for each in (card, other)
    )
    return len(one & two) / max(1, len(one | two))


class _Filler:
    def __init__(self, pool: CardPool, deck: Deck, rng: Random) -> None:
        self._pool, self._picked, self._rng = pool, deck, rng
        self._starters = [pool.usable(starter) for starter in pool.rules.starters().values()]
        rng.shuffle(self._starters)
        self._checks = 0
        self._models = {key: self._models_for(key) for key in pool.sections}
        self._kinship = {key: self._kinship_in(key) for key in pool.sections}

    def best(self) -> Deck:
        """Each attempt leaves more to chance than the last, in case the likeliest cards lead nowhere."""
        start = best = self._try(self._picked)
        for attempt in range(_ATTEMPTS):
            if not best.unmet or self._checks > _MOST_CHECKS:
                break
            trial = start if best.faults[0] else self._try(self._without_short_sections(best.deck))
            for key in self._pool.sections:
                trial = self._fill_section(trial, key, 0.05 * 1.25**attempt)
            best = min(best, trial, key=lambda each: each.faults)
        return best.deck

    def _without_short_sections(self, deck: Deck) -> Deck:
        long = {key: cards for key, cards in deck.sections.items() if len(cards) > _SHORT}
        return Deck(deck.name, {**self._picked.sections, **long})

    def _try(self, deck: Deck) -> _Trial:
        self._checks += 1
        return _Trial(deck, self._pool.rules.limits(deck))

    def _fill_section(self, trial: _Trial, key: str, noise: float) -> _Trial:
        """Cards that mend nothing by the end are left out, so a section that may be empty stays so."""
        kept, breadth = trial, _BREADTH
        room = 1 if self._pool.sections[key].single else MOST_CARDS
        while trial.unmet and len(trial.deck.cards(key)) < room and trial.deck.size < MOST_CARDS:
            steps = [step for _, step in zip(range(breadth), self._steps(trial, key, noise), strict=False)]
            if not steps:
                break
            # A limit's words change as it comes nearer to being met, as in "Spells: 3 of 4".
            unmet = trial.unmet
            trial = min(steps, key=lambda step: (step.faults, len(unmet & step.unmet)))
            if unmet <= trial.unmet:
                breadth = 1
            if trial.faults < kept.faults:
                kept = trial
        return kept

    def _steps(self, trial: _Trial, key: str, noise: float) -> Iterator[_Trial]:
        """Each card that can be added without breaking a limit, the most wanted first."""
        deck, held = trial.deck, Counter(trial.deck.cards(key))
        wanted = {
            card: self._want(card, key, held[card]) + noise * self._rng.random()
            for card in self._kinship[key]
        }
        for card in sorted(wanted, key=wanted.__getitem__, reverse=True):
            if self._checks > _MOST_CHECKS:
                return
            step = self._try(Deck(deck.name, {**deck.sections, key: (*deck.cards(key), card)}))
            if step.faults[0] <= trial.faults[0]:
                yield step

    def _want(self, card: str, key: str, held: int) -> float:
        lacking = (
            weight * (1 - held / copies[card]) for copies, weight in self._models[key] if copies[card] > held
        )
        return sum(lacking) + 0.1 * self._kinship[key][card] / (1 + held)

    def _models_for(self, key: str) -> list[tuple[Counter[str], float]]:
        """The starters to take after. Each pick votes for the one that it is most at home in."""
        if not self._starters:
            return []
        # The section's own picks say most about it. A sideboard says nothing of the rest.
        voting = (
            [key] if self._picked.cards(key) and key == "main" else [*self._pool.sections.keys() - {"side"}]
        )
        votes: Counter[int] = Counter()
        for section in sorted(voting):
            for card, copies in Counter(self._picked.cards(section)).items():
                homes = [self._at_home(card, starter.cards(section)) for starter in self._starters]
                votes[homes.index(max(homes))] += copies
        votes = votes or Counter([0])
        return [
            (Counter(self._starters[place].cards(key)), math.sqrt(count / votes.total()))
            for place, count in votes.items()
        ]

    def _at_home(self, card: str, among: Sequence[str]) -> float:
        cards = self._pool.cards
        alike = sum(copies * _likeness(cards[card], cards[other]) for other, copies in Counter(among).items())
        return (card in among) + alike / max(1, len(among))

    def _kinship_in(self, key: str) -> dict[str, float]:
        """For each card that a section may hold, how like the picks there it is."""
        picks = self._picked.cards(key)
        return {card: self._at_home(card, picks) for card in self._pool.cards if self._pool.fits(card, key)}
