"""What a playtester may change."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Final

from tabletop.api import Card, Component, Gauge, Levers, Place

from .content import Content
from .state import Side, State
from .teams import TEAMS, team

_MOST_LIFE: Final = 999
_MOST_TIME: Final = 6


def _name(seat: int) -> str:
    return f"Player {seat + 1}"


def _team_name(state: State, seat: int) -> str:
    return " and ".join(map(_name, team(seat, state.seats)))


def levers(state: State, content: Content) -> Levers:
    places, gauges = {}, dict[str, Gauge]()
    for seat, side in enumerate(state.sides if state.phase not in ("setup", "loadout", "between") else ()):
        cards, name = list(content.creatures) if side.deck else [], _name(seat)
        places[f"hand {seat}"] = Place(f"{name}: hand", cards, partial(_to_hand, state, side))
        places[f"deck {seat}"] = Place(f"{name}: top of deck", cards, partial(_to_deck, side))
        if seat in TEAMS:
            label = f"{_team_name(state, seat)}: life"
            gauges[f"life {seat}"] = Gauge(label, side.life, 1, _MOST_LIFE, partial(state.set_life, seat))
        for key, gauge in _gauges(side, content):
            gauges[f"{key} {seat}"] = gauge._replace(label=f"{name}: {gauge.label}")
    return Levers(places, gauges)


def _gauges(side: Side, content: Content) -> Iterator[tuple[str, Gauge]]:
    unused = side.tokens + side.lost_tokens
    yield "tokens", Gauge("Defender tokens", side.tokens, 0, unused, partial(_set_tokens, side))
    for place, egg in enumerate(side.incubator):
        label = f"{content.creatures[egg.card.face].name}, incubating"
        yield f"egg {egg.card.handle}", _within(side.incubator, place, "counter", label, _MOST_TIME)
    for place, charge in enumerate(side.skills):
        label = f"{content.skills[charge.skill].name}, charging"
        yield f"skill {charge.handle}", _within(side.skills, place, "counter", label, _MOST_TIME)
    for place, creature in enumerate(side.field):
        card = content.creatures[creature.design]
        most = max(creature.damage, card.face(creature.awakened).constitution - 1)
        yield f"damage {creature.handle}", _within(side.field, place, "damage", f"{card.name}, damage", most)


def _within(row: list[Any], place: int, field: str, label: str, most: int) -> Gauge:
    def change(value: int) -> None:
        row[place] = row[place]._replace(**{field: value})

    return Gauge(label, getattr(row[place], field), 0, most, change)


def _set_tokens(side: Side, count: int) -> None:
    side.tokens, side.lost_tokens = count, side.lost_tokens + side.tokens - count


def _take(side: Side, face: str) -> None:
    """A card that the deck lacks takes the place of its bottom card."""
    side.deck.pop(side.deck.index(face) if face in side.deck else 0)


def _to_hand(state: State, side: Side, face: str) -> None:
    _take(side, face)
    side.hand.append(Card(state.new_handle(), face))


def _to_deck(side: Side, face: str) -> None:
    _take(side, face)
    side.deck.append(face)


def components(state: State, content: Content) -> Iterator[Component]:
    for seat in range(state.seats):
        if seat in TEAMS:
            yield Component("counter", f"{_team_name(state, seat)} life", content.full_life(state.seats))
        yield Component("token", "Defender", seat, copies=content.numbers.defender_tokens)
    yield Component("die", "Time", faces=range(1, _MOST_TIME + 1), copies=6 * state.seats)
    yield from (Component("token", str(value), 3, copies=3 * state.seats) for value in (1, 2, 3))
