"""What a seat cannot know, and how to redeal it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tabletop.api import Card

from .content import CREW, NATIVES, Content
from .state import Side, State


def conceal(state: State, content: Content, seat: int, chosen_scenarios: tuple[str, ...]) -> None:
    for owner, side in enumerate(state.sides):
        if owner == seat:
            unknown = len(side.deck) - side.foreseen
            side.deck[:unknown] = sorted(side.deck[:unknown])
            side.drafting.sort()
        else:
            side.hand = [card if card.public else Card(card.handle, "") for card in side.hand]
            for pile in (side.deck, side.drafting, side.rejected, side.offer, side.peek):
                pile[:] = [""] * len(pile)
    ahead = slice(state.stage + 1, -1)
    state.route[ahead] = sorted(
        name if name in chosen_scenarios else content.encounters[name].place for name in state.route[ahead]
    )


def imagine(
    state: State, content: Content, seat: int, chosen_scenarios: tuple[str, ...], rng: Random
) -> None:
    for owner, side in enumerate(state.sides):
        bottom = [face for pile in side.buried for face in _shuffled(pile, rng)]
        if owner == seat:
            unknown = len(side.deck) - side.foreseen
            side.deck[:unknown] = bottom + _shuffled(_without(side.deck[:unknown], bottom), rng)
            side.drafting[:] = _shuffled(side.drafting, rng)
        else:
            _redeal(side, _unseen(state, content, owner), bottom, rng)
    _redeal_route(state, content, chosen_scenarios, rng)


def _shuffled(cards: Sequence[str], rng: Random) -> list[str]:
    # Sorted first, so that nothing of the true order survives.
    return rng.sample(sorted(cards), len(cards))


def _without(cards: Sequence[str], others: Sequence[str]) -> list[str]:
    return list((Counter(cards) - Counter(others)).elements())


def face_up(state: State, content: Content, owner: int) -> list[Card]:
    """A seat's cards that lie face up on the table."""
    in_play = {CREW: list(state.gear.values()), NATIVES: state.items}[owner]
    resolving = [card for card in state.resolving if content.cards[card.face].seat == owner]
    return state.sides[owner].discard + in_play + resolving


def _unseen(state: State, content: Content, owner: int) -> list[str]:
    side = state.sides[owner]
    seen = [card.face for card in face_up(state, content, owner) + side.hand if card.public]
    return _without(content.decks[owner], seen)


def _redeal(side: Side, unseen: list[str], bottom: list[str], rng: Random) -> None:
    known = _without(side.known, bottom)
    box = _shuffled(_without(unseen, known + bottom), rng)
    del side.deck[: len(bottom)]
    owned_count = len(side.deck) + len(side.peek) + sum(not card.public for card in side.hand)
    owned = _shuffled(known + [box.pop() for _ in range(owned_count - len(known))], rng)
    side.hand[:] = [card if card.public else Card(card.handle, owned.pop()) for card in side.hand]
    for pile in (side.deck, side.peek):
        pile[:] = [owned.pop() for _ in pile]
    side.deck[:0] = bottom
    for pile in (side.drafting, side.rejected, side.offer):
        pile[:] = [box.pop() for _ in pile]


def _redeal_route(state: State, content: Content, chosen: tuple[str, ...], rng: Random) -> None:
    taken = (*state.route[: state.stage + 1], *chosen)
    ahead = state.route[state.stage + 1 : -1]
    redealt = [name for name in ahead if name in chosen]
    for place in ("middle", "scenario"):
        count = sum(name not in chosen and content.encounters[name].place == place for name in ahead)
        redealt += rng.sample([name for name in content.placed(place) if name not in taken], count)
    state.route[state.stage + 1 : -1] = _shuffled(redealt, rng)
