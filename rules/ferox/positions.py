"""Filling in what a challenge's position leaves unsaid."""

from collections import Counter

from tabletop.api import Card

from . import secrecy
from .content import Content
from .state import State


def complete(state: State, content: Content) -> None:
    _check_names(state, content)
    _check_health(state, content)
    piles = [state.items, *(pile for side in state.sides for pile in (side.hand, side.discard))]
    state.handles = max(
        [state.handles, *(card.handle for pile in (*piles, state.gear.values()) for card in pile)]
    )

    def numbered(card: Card, *, face_up: bool = True) -> Card:
        if card.handle:
            return card
        state.handles += 1
        return Card(state.handles, card.face, card.public or face_up)

    state.items = list(map(numbered, state.items))
    state.gear = {member: numbered(card) for member, card in state.gear.items()}
    for seat, side in enumerate(state.sides):
        side.hand = [numbered(card, face_up=False) for card in side.hand]
        side.discard = list(map(numbered, side.discard))
        _balance_cards(state, content, seat)
    _balance_warriors(state, content)


def _balance_warriors(state: State, content: Content) -> None:
    """Whoever is not exposed or dead is in reserve, unless the position has placed every warrior itself."""
    dead = Counter(tribe for bodies in state.dead for tribe in bodies)
    placed = dead.total() + sum(state.warriors.values()) + sum(state.reserves.values())
    if placed != sum(tribe.warriors for tribe in content.tribes.values()):
        for name, tribe in content.tribes.items():
            state.reserves[name] = max(0, tribe.warriors - state.warriors[name] - dead[name])


def _check_names(state: State, content: Content) -> None:
    for kind, names, known in (
        ("encounter", state.route, content.encounters),
        ("crew member", (*state.hp, *state.exposed, *state.gear), content.crew),
        ("tribe", (*state.warriors, *(tribe for bodies in state.dead for tribe in bodies)), content.tribes),
    ):
        for name in names:
            if name not in known:
                raise ValueError(f"There is no {kind} '{name}'.")
    if len(state.dead) != len(state.route):
        raise ValueError(f"'dead' needs a list for each of the {len(state.route)} encounters.")


def _check_health(state: State, content: Content) -> None:
    for name, hp in state.hp.items():
        if hp > (most := content.crew[name].hp):
            raise ValueError(f"'{name}' has {hp} health, but can have at most {most}.")


def _balance_cards(state: State, content: Content, seat: int) -> None:
    """A card that is named comes out of the drafting deck if it can, and one that is left out is rejected."""
    side = state.sides[seat]
    held = Counter(side.drafting + side.deck + side.rejected + side.offer + side.peek)
    held.update(card.face for card in side.hand + secrecy.face_up(state, content, seat))
    box = Counter(content.decks[seat])
    for face in (held - box).elements():
        if pile := next((pile for pile in (side.drafting, side.deck) if face in pile), None):
            pile.remove(face)
    side.rejected += (box - held).elements()
    unseen = Counter([*side.deck, *side.peek, *(card.face for card in side.hand if not card.public)])
    if Counter(side.known) - unseen:
        side.known = sorted((Counter(side.known) & unseen).elements())
