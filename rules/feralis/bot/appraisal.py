"""Each player's chance as a turn begins, for the search. It is fitted to games between `normal` bots."""

import math
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Final

from tabletop.api import Network

from .. import passives
from .. import questions as q
from ..content import Content, Design
from ..state import State
from ..teams import in_turn_order, next_seat, team_of
from . import cards

NETWORK: Final = Network(Path(__file__).with_suffix(".json"))
TEAM_NETWORK: Final = Network(Path(__file__).with_name("team_appraisal.json"))
# Where searching gains most on the heuristic, for its cost.
SEARCHED: Final = (q.MAIN, q.BATTLE, q.RESPOND, q.ATTACK_TARGET, q.CATALYSE, q.TARGET, q.DEFEND)
# No game lasts this many turns, so the clock goes on rising through a match.
_TURNS_A_GAME: Final = 10_000


def clock(state: State) -> int:
    return len(state.results) * _TURNS_A_GAME + state.turn * (state.phase != "between")


def subject(state: State) -> int:
    """The team whose chance the features give."""
    return team_of(state.active)


def chances(content: Content, state: State) -> tuple[float, ...]:
    game = 0.5
    if state.phase != "between" and state.turn:
        active = (NETWORK if state.seats == 2 else TEAM_NETWORK).chance(features(content, state))
        game = 1 - active if team_of(state.active) else active
    lead, later = state.results.count(0) - state.results.count(1), state.games - len(state.results) - 1
    first = game * _match(lead + 1, later) + (1 - game) * _match(lead - 1, later)
    return (first, 1 - first) * (state.seats // 2)


def _match(lead: int, games: int) -> float:
    """The chance of ending ahead, with so many even games to come."""
    if games <= 0:
        return 0.5 if lead == 0 else float(lead > 0)
    return (_match(lead + 1, games - 1) + _match(lead - 1, games - 1)) / 2


def features(content: Content, state: State) -> list[float]:
    auras = passives.auras(state, content)
    sides = [_side(content, state, seat, auras) for seat in in_turn_order(state.active, state.seats)]
    return [min(state.turn, 12), state.turn == 1, *chain.from_iterable(sides)]


@lru_cache(maxsize=1024)
def _in_hand(design: Design) -> float:
    return cards.in_hand(design)


def _side(content: Content, state: State, seat: int, auras: list[passives.Aura]) -> list[float]:
    side, enemy_life = state.sides[seat], max(1, state.sides[next_seat(seat, state.seats)].life)
    blows = wall = toughness = speed = talents = comebacks = biggest = 0.0
    for creature in side.field:
        design = content.creatures[creature.design]
        attack, quickness, constitution, keywords = passives.stats(state, content, seat, creature, auras)
        blows += attack * (0 if creature.defender else 1 + ("double_clash" in keywords))
        wall += constitution * creature.defender
        toughness, speed, biggest = toughness + constitution, speed + quickness, max(biggest, attack)
        talents += cards.talents(design.face(creature.awakened))
        comebacks += 0 if creature.awakened else cards.incubating(design.awakening)
    due, due_attack, second_lives = [0.0] * 4, 0, 0.0
    for egg in side.incubator:
        design = content.creatures[egg.card.face]
        due[min(egg.counter, 3)] += cards.fresh(design.face(egg.awakened))
        due_attack += design.face(egg.awakened).attack * (egg.counter <= 1)
        second_lives += 0 if egg.awakened else cards.incubating(design.awakening)
    hand = sorted((_in_hand(content.creatures[card.face]) for card in side.hand), reverse=True)
    skills = [
        (content.skills[charge.skill].time, charge.counter) for charge in side.skills if not charge.used
    ]
    return [
        *(
            side.life,
            math.log(side.life + 1),
            min(2, blows / enemy_life),
            min(2, (blows + due_attack) / enemy_life),
        ),
        *(len(side.field), blows, wall, toughness, speed, talents, comebacks, biggest),
        *(len(side.incubator), *due, due_attack, second_lives),
        *(len(hand), sum(hand[:2]), sum(hand)),
        *(
            sum(time for time, counter in skills if not counter),
            sum(time / (1 + counter) for time, counter in skills),
        ),
        *(len(side.catalysts), sum(side.catalysts), side.tokens, side.one_shot_used, len(side.graveyard)),
        sum(cards.fresh(content.creatures[face].call) for face in side.deck) / max(1, len(side.deck)),
    ]
