"""Filling in what a challenge's position leaves unsaid."""

from collections import Counter
from typing import TypeVar

from tabletop.api import Card

from .content import Content
from .state import Charge, Creature, Side, State
from .teams import team_of

Handled = TypeVar("Handled", Card, Creature, Charge)


def complete(state: State, content: Content) -> None:
    things: list[Card | Creature | Charge] = []
    for side in state.sides:
        things += [*_cards(side), *side.field, *side.skills]
    state.handles = max([state.handles, *(thing.handle for thing in things)])
    if twice := [
        handle for handle, count in Counter(t.handle for t in things).items() if handle and count > 1
    ]:
        raise ValueError(f"Two things have the handle {twice[0]}. Give each its own, from 101 up.")
    for seat, side in enumerate(state.sides):
        # A team's life is given under its first seat.
        side.life = state.sides[team_of(seat)].life
        _check_names(side, content)
        _fill_in(state, side, content)
        _balance_deck(side, content)
        unused = content.numbers.defender_tokens - sum(creature.defender for creature in side.field)
        side.tokens = max(0, min(side.tokens, unused))
        side.lost_tokens = max(0, unused - side.tokens)


def _cards(side: Side) -> list[Card]:
    return [*side.hand, *side.set_aside, *(egg.card for egg in side.incubator), *side.graveyard, *side.abyss]


def _faces(side: Side) -> list[str]:
    return [*side.deck, *(card.face for card in _cards(side)), *(creature.design for creature in side.field)]


def _check_names(side: Side, content: Content) -> None:
    for kind, names, known in (
        ("creature", _faces(side), content.creatures),
        ("skill", [charge.skill for charge in side.skills], content.skills),
        ("Aesyr", [side.aesyr], content.aesyr),
    ):
        for name in names:
            if name not in known:
                raise ValueError(f"There is no {kind} '{name}'.")


def _fill_in(state: State, side: Side, content: Content) -> None:
    def numbered(thing: Handled) -> Handled:
        return thing if thing.handle else thing._replace(handle=state.new_handle())

    designs = content.creatures
    side.hand, side.skills = list(map(numbered, side.hand)), list(map(numbered, side.skills))
    side.graveyard = [numbered(card).shown() for card in side.graveyard]
    side.abyss = [numbered(card).shown() for card in side.abyss]
    side.field = [
        numbered(each)._replace(breed=each.breed or designs[each.design].breed) for each in side.field
    ]
    side.incubator = [
        egg._replace(card=numbered(egg.card), time=egg.time or designs[egg.card.face].face(egg.awakened).time)
        for egg in side.incubator
    ]


def _balance_deck(side: Side, content: Content) -> None:
    """The deck becomes the rest of the deck list. A card from outside the list displaces the bottom one."""
    held, listed = Counter(_faces(side)), Counter(side.roster)
    if held.total() == content.numbers.deck_size:
        return
    for face in (held - listed).elements():
        if face in side.deck:
            side.deck.remove(face)
    side.deck[:0] = (listed - held).elements()
    del side.deck[: max(0, len(_faces(side)) - content.numbers.deck_size)]
    side.roster = tuple(sorted(_faces(side)))
