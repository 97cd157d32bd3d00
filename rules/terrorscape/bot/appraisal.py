"""The killer's chance as a turn begins, for the search. It is fitted to games between `normal` bots."""

from pathlib import Path
from typing import Final

from tabletop.api import Network

from .. import killer_cards
from .. import questions as q
from ..content import KILLER, Content
from ..odds import repel_chance
from ..state import State, Survivor
from ..view import belief_about

NETWORK: Final = Network(Path(__file__).with_suffix(".json"))
# Where searching gains most on the heuristic, for its cost.
SEARCHED: Final = (q.TEAM_TURN, q.KILLER_TURN, q.FLEE, q.DEFENDER, q.DEFENCE_ITEM, q.ATTACK_CARD, q.MOVE_TO)
_KILLERS: Final = ("werewolf", "huntress", "butcher", "spectre", "murderer")
_KILLERS_PHASES: Final = ("stalk", "hunt", "attack", "flee", "draw")


def clock(state: State) -> int:
    # The round's number rises only once its upkeep is done.
    return 2 * state.round + (2 if state.phase == "upkeep" else state.phase in _KILLERS_PHASES)


def subject(state: State) -> int:
    """The seat whose chance the features give."""
    return KILLER


def chances(content: Content, state: State) -> tuple[float, float]:
    killer = NETWORK.chance(features(content, state))
    return killer, 1 - killer


def features(content: Content, state: State) -> list[float]:
    killer, numbers, board = state.killer, content.numbers, content.board(state.map)
    hunting, strength = (
        state.phase in _KILLERS_PHASES,
        killer_cards.strength(content, killer, killer.next_bonus),
    )
    wanted = max(0, numbers.keys_to_escape - len(state.rack))
    to_exit = [board.distance[each.room][board.main_exit] for each in state.team]
    items = [content.items[face] for each in state.team for face in each.items]
    wounds = sum(each.wounds for each in state.team)
    whereabouts = belief_about(state, content).chances
    team = sorted(
        (_survivor(content, state, each, strength, hunting, whereabouts[each.id]) for each in state.team),
        reverse=True,
    )
    return [
        *(hunting, state.round, *(killer.id == name for name in _KILLERS), bool(board.suitcase)),
        *(killer.level, strength, len(killer.hand), len(killer.deck), killer.stealth is not None),
        sum(content.skills[face].cost for face in killer.hand),
        *(wanted, wanted == 0, wanted == 1, sum(to_exit) * (wanted == 0), max(to_exit) * (wanted == 0)),
        *(max(to_exit) * (wanted == 1), board.distance[killer.room][board.main_exit] * (wanted == 0)),
        *(len(state.search), len(state.search) * bool(wanted), len(state.discover)),
        *(
            state.repair,
            bool(state.rescue),
            state.rescue,
            state.rescue == 1,
            state.round * (not state.rescue),
        ),
        *(len(state.blocks), len(state.traps), len(state.snares), wounds, wounds * strength),
        sum(item.effect in ("heal", "treat") for item in items),
        sum(item.defence for item in items),
        len(items),
        sum(each.room in board.search_rooms for each in state.team) * bool(wanted),
        min(board.distance[each.room].get(board.radio, 0) for each in state.team) * (not state.rescue),
        *(value for each in team for value in each),
    ]


def _survivor(
    content: Content,
    state: State,
    survivor: Survivor,
    strength: int,
    hunting: bool,
    suspected: dict[str, float],
) -> tuple[float, ...]:
    """The most endangered sorts first."""
    board, held = content.board(state.map), survivor.items
    usable = [
        face
        for face in held
        if content.items[face].defends and content.items[face].needs in ("", None, *held)
    ]
    hit = 1 - max(repel_chance(content, survivor.id, survivor.fear, face, strength) for face in ("", *usable))
    nearness = 1 / (1 + board.killer_distance[state.killer.room][survivor.room])
    known, heard = suspected.get(survivor.room, 0), hunting and survivor.room in state.noise
    exposure = nearness * hit * max(known, heard)
    return (
        *(survivor.wounds, exposure * hunting, exposure, hit, nearness, nearness * hunting),
        *(known, heard, survivor.fear, survivor.netted),
    )
