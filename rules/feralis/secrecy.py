"""What a seat cannot know, and how to redeal it. The opponent's deck list is a secret too."""

from collections import Counter
from random import Random

from tabletop.api import Card

from .construction import CAPPED_RARITIES
from .content import Content
from .state import Side, State


def _blank(card: Card) -> Card:
    return card if card.public else Card(card.handle, "")


def conceal(state: State, seat: int) -> None:
    for owner, side in enumerate(state.sides):
        if owner == seat:
            side.deck.sort()
            continue
        side.deck = [""] * len(side.deck)
        side.hand = list(map(_blank, side.hand))
        side.set_aside = tuple(map(_blank, side.set_aside))
        side.incubator = [egg._replace(card=_blank(egg.card)) for egg in side.incubator]
        side.roster = side.sideboard = side.swapped_out = side.swapped_in = ()


class _Guess:
    """Fills a deck out from the cards seen, keeping to the construction limits wherever it can."""

    def __init__(self, content: Content, seen: list[str], rng: Random) -> None:
        self._content, self._rng = content, rng
        self.cards = Counter(seen)
        breeds = sorted({content.creatures[face].breed for face in seen})
        others = [breed for breed in content.breeds if breed not in breeds]
        self._breeds = breeds + rng.sample(
            others, max(0, min(len(others), content.numbers.breeds - len(breeds)))
        )

    def add(self, awakened: bool = False, time: int | None = None) -> str:
        """One more card. If it is incubating, it has the time that its counter started at."""
        designs, numbers = self._content.creatures, self._content.numbers
        rarities = Counter(designs[face].rarity for face in self.cards.elements())
        full = [rarity for rarity in CAPPED_RARITIES if rarities[rarity] >= getattr(numbers, rarity)]
        timely = [face for face, card in designs.items() if time in (None, card.face(awakened).time)]
        legal = [
            face
            for face in timely
            if designs[face].breed in self._breeds
            and self.cards[face] < numbers.copies
            and designs[face].rarity not in full
        ]
        face = self._rng.choice(legal or timely or list(designs))
        self.cards[face] += 1
        return face


def imagine(state: State, content: Content, seat: int, rng: Random) -> None:
    for owner, side in enumerate(state.sides):
        if owner == seat:
            side.deck[:] = rng.sample(sorted(side.deck), len(side.deck))
        else:
            _redeal(side, content, rng)


def _redeal(side: Side, content: Content, rng: Random) -> None:
    cards = [*side.hand, *(egg.card for egg in side.incubator), *side.graveyard, *side.abyss]
    guess = _Guess(
        content, [card.face for card in cards if card.public] + [c.design for c in side.field], rng
    )

    def redealt(card: Card) -> Card:
        return card if card.public else Card(card.handle, guess.add())

    side.incubator[:] = [
        egg
        if egg.card.public
        else egg._replace(card=Card(egg.card.handle, guess.add(egg.awakened, egg.time)))
        for egg in side.incubator
    ]
    side.hand[:] = map(redealt, side.hand)
    side.set_aside = tuple(map(redealt, side.set_aside))
    side.deck[:] = [guess.add() for _ in side.deck]
    rng.shuffle(side.deck)
    side.roster = tuple(sorted(guess.cards.elements()))
    side.sideboard = side.swapped_out = side.swapped_in = ()
