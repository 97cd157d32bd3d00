"""What a seat cannot know, and how to redeal it. An opponent's deck list is a secret; a partner has none."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tabletop.api import Card

from .construction import CAPPED_RARITIES
from .content import Content
from .state import Side, State
from .teams import allied


def _blank(card: Card) -> Card:
    return card if card.public else Card(card.handle, "")


def conceal(state: State, seat: int) -> None:
    for owner, side in enumerate(state.sides):
        if seat >= 0 and allied(owner, seat):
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
        self._designs, self._numbers, self._rng = content.creatures, content.numbers, rng
        breeds = sorted({content.creatures[face].breed for face in seen})
        others = [breed for breed in content.breeds if breed not in breeds]
        # Nothing suggests a second breed until one has been seen, or the first has run out of cards.
        self._spare_breeds = rng.sample(
            others, max(0, min(len(others), content.numbers.breeds - len(breeds)))
        )
        self.cards, self._rarities = Counter[str](), Counter[str]()
        self._legal: list[str] = []
        for breed in breeds:
            self._admit(breed)
        for face in seen:
            self._count(face)

    def _count(self, face: str) -> None:
        rarity = self._designs[face].rarity
        self.cards[face] += 1
        self._rarities[rarity] += 1
        if self.cards[face] >= self._numbers.copies and face in self._legal:
            self._legal.remove(face)
        if self._rarities[rarity] == getattr(self._numbers, rarity, None):
            self._legal = [other for other in self._legal if self._designs[other].rarity != rarity]

    def _admit(self, breed: str) -> None:
        rarities = self._rarities
        full = [rarity for rarity in CAPPED_RARITIES if rarities[rarity] >= getattr(self._numbers, rarity)]
        self._legal += [
            face for face, card in self._designs.items() if card.breed == breed and card.rarity not in full
        ]

    def add(self, awakened: bool = False, time: int | None = None) -> str:
        """One more card. If it is incubating, it has the time that its counter started at."""

        def timely(faces: Sequence[str]) -> Sequence[str]:
            return (
                faces
                if time is None
                else [face for face in faces if self._designs[face].face(awakened).time == time]
            )

        while not timely(self._legal) and self._spare_breeds:
            self._admit(self._spare_breeds.pop())
        face = self._rng.choice(timely(self._legal) or timely(list(self._designs)) or list(self._designs))
        self._count(face)
        return face


def imagine(state: State, content: Content, seat: int, rng: Random) -> None:
    for owner, side in enumerate(state.sides):
        if seat >= 0 and allied(owner, seat):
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
