"""The Film Crew's chance as a turn begins, for the search. It is fitted to games between `normal` bots."""

import math
from pathlib import Path
from typing import Final

from tabletop.api import Network

from .. import questions as q
from ..content import CREW, NATIVES, Content
from ..state import HIT, Side, State
from . import cards
from . import weights as w

NETWORK: Final = Network(Path(__file__).with_suffix(".json"))
# Where searching gains most on the heuristic, for its cost.
SEARCHED: Final = (q.TURN, q.REST_OF_TURN, q.RESPOND, q.ASSIGN_HIT, q.VICTIM)


def clock(state: State) -> int:
    return state.turn.number


def subject(state: State) -> int:
    """The seat whose chance the features give."""
    return CREW


def chances(content: Content, state: State) -> tuple[float, float]:
    crew = NETWORK.chance(features(content, state))
    return crew, 1 - crew


def features(content: Content, state: State) -> list[float]:
    skulls = [content.encounters[name].skulls for name in state.route[state.stage :]]
    now = max(0, skulls[0] - len(state.dead[state.stage]))
    to_go, hp = now + sum(skulls[1:]), sum(state.hp.values())
    crews_turn = state.turn.seat == CREW
    race = [
        len(skulls),
        now,
        min(now, sum(state.warriors.values())),
        to_go,
        math.log(to_go + 1),
        math.log(hp + 1),
        hp,
    ]
    rage = [
        state.rage[CREW],
        math.sqrt(state.rage[CREW]),
        math.sqrt(state.rage[NATIVES]),
        state.rage[CREW] * crews_turn,
    ]
    return [
        crews_turn,
        len(skulls) == 1,
        *race,
        *rage,
        *_crew(content, state, len(skulls)),
        *_warriors(content, state, len(skulls)),
        *_cards(content, state.sides[CREW], state.rage[CREW], crews_turn),
        *_cards(content, state.sides[NATIVES], state.rage[NATIVES], not crews_turn),
    ]


def _crew(content: Content, state: State, encounters: int) -> list[float]:
    living = {name: content.crew[name] for name in state.living()}
    abilities = {name: w.ABILITY.get(each.ability, 0) * each.amount for name, each in living.items()}
    exposed = [state.hp[name] for name in state.exposed]
    dice = sorted((living[name].dice for name in state.exposed if name in living), reverse=True)
    return [
        len(living),
        sum(each.dice for each in living.values()),
        max((each.dice for each in living.values()), default=0),
        sum(each.dice * state.hp[name] for name, each in living.items()),
        sum(abilities.values()) * (encounters - 1),
        sum(worth * min(3, state.hp[name]) for name, worth in abilities.items()) * (encounters - 1),
        sum(worth for name, worth in abilities.items() if name not in state.exposed),
        sum(hp == 1 for hp in state.hp.values()),
        len(exposed),
        sum(exposed),
        min(exposed, default=0),
        sum(dice[:1]),
        sum(dice),
        len(state.gear),
        sum(cards.known_gain(content.cards[card.face]) for card in state.gear.values()),
    ]


def _warriors(content: Content, state: State, encounters: int) -> list[float]:
    now, later = [], []
    for name, tribe in content.tribes.items():
        hits = tribe.die.count(HIT) / len(tribe.die)
        now.append(hits * min(tribe.dice, state.warriors[name]))
        later.append(hits * min(tribe.dice, (state.warriors[name] + state.reserves[name]) / 2))
    exposed, reserves = sum(state.warriors.values()), sum(state.reserves.values())
    return [
        exposed,
        reserves,
        (exposed + reserves) / encounters,
        sum(map(bool, now)),
        sum(now),
        max(now),
        sum(later) * (encounters - 1),
        max(later) * (encounters - 1),
        len(state.items),
        sum(cards.known_gain(content.cards[card.face]) for card in state.items),
    ]


def _cards(content: Content, side: Side, rage: int, to_move: bool) -> list[float]:
    hand = [content.cards[card.face] for card in side.hand]
    attacks = [card.cost for card in hand if card.kind == "attack"]
    dearest = max((cost for cost in attacks if cost <= rage), default=0)
    profits = [
        (card.kind, max(0, cards.known_gain(card) - 0.4 * card.cost))
        for card in hand
        if card.kind != "attack"
    ]
    owned = [
        *hand,
        *[content.cards[face] for face in side.deck],
        *[content.cards[card.face] for card in side.discard],
    ]
    return [
        len(hand),
        len(attacks),
        bool(attacks),
        sum(attacks),
        dearest,
        dearest * to_move,
        bool(dearest) and to_move,
        sum(profit for kind, profit in profits if kind == "response"),
        sum(profit for kind, profit in profits if kind != "response"),
        sum(card.kind == "attack" for card in owned) / max(1, len(owned)),
    ]
