"""The killer's turn: leaving stealth, fast cards, two actions or a special card, a slow card, the draw."""

from functools import lru_cache
from typing import Any, Final

from tabletop.api import Key, Refusal, counted, wording

from . import hunting, killer_cards, skills
from . import questions as q
from .board import Board, direct_routes
from .content import KILLER, Content, Timing, Use
from .state import Killer, State, Terrorscape

_TURN: Final = "#killer-turn"
_TOO_LATE: Final[dict[Timing, Refusal]] = {
    "fast": Refusal("Fast cards come before your actions, and you have acted.", rule=_TURN),
    "special": Refusal("A special card takes the place of both actions, and you have acted.", rule=_TURN),
}
_NOT_FIGHTING: Final = Refusal("Attack cards are played in an encounter.", rule="#encounters")
_NO_ACTIONS: Final = Refusal("You have no actions left.", rule=_TURN)
_too_far = wording("{} is {} away, and you have {} left.", _TURN)


def stealth_use(content: Content, killer: Killer) -> Use | None:
    """The effect under which the killer is hiding."""
    if killer.stealth is None:
        return None
    face, timing = killer.stealth
    # A level gained since may have changed the card's timing.
    known: dict[Any, Use] = content.skills[face].uses | killer_cards.uses(content, killer, face)
    return known[timing]


def begin(game: Terrorscape) -> None:
    state, killer = game.state, game.state.killer
    killer.actions, killer.has_acted, killer.has_fought = game.content.numbers.killer_actions, False, False
    state.phase = "hunt"
    game.emit("killer turn", KILLER)
    if use := stealth_use(game.content, killer):
        killer.stealth, killer.last_seen = None, ""
        game.emit("reappeared", KILLER, room=killer.room)
        skills.reappear(game, use)
        if not state.ending:
            ambush = killer_cards.power(game.content, killer, "ambush")
            hunting.search(game, ambush.amount if ambush else 0)


@lru_cache(maxsize=1024)
def _basic_moves(board: Board, start: str, actions: int) -> dict[Key, Refusal | None]:
    """Each step is one action."""
    return {
        (q.MOVE, room): None
        if steps <= actions
        else _too_far(room, counted(steps, "step"), counted(actions, "action"))
        for room, steps in board.killer_distance[start].items()
        if steps
    }


def verdicts(state: State, content: Content) -> dict[Key, Refusal | None]:
    killer = state.killer
    found: dict[Key, Refusal | None]
    if killer.actions:
        found = {**_basic_moves(content.board(state.map), killer.room, killer.actions), q.SEARCH: None}
    else:
        found = {q.MOVE: _NO_ACTIONS, q.SEARCH: _NO_ACTIONS}
    for face in killer.hand:
        for timing, use in killer_cards.uses(content, killer, face).items():
            mistimed = (
                _NOT_FIGHTING if timing == "attack" else _TOO_LATE.get(timing) if killer.has_acted else None
            )
            found[q.PLAY, face, timing] = (
                mistimed
                or skills.why_unplayable(state, content, use)
                or killer_cards.why_unaffordable(content, killer, face)
            )
    found[q.END] = None
    return found


def act(game: Terrorscape) -> None:
    state, killer = game.state, game.state.killer
    action: Any = game.ask(KILLER, q.KILLER_TURN, verdicts(state, game.content))
    if action == q.END:
        state.phase = "draw"
    elif action == q.SEARCH:
        killer.actions, killer.has_acted = killer.actions - 1, True
        hunting.search(game)
    elif action[0] == q.MOVE:
        routes = direct_routes(game.content.board(state.map), killer.room, action[1])
        killer.actions, killer.has_acted = killer.actions - len(routes[0]), True
        hunting.travel(game, routes)
    else:
        _play(game, action[1], action[2])


def _play(game: Terrorscape, face: str, timing: Timing) -> None:
    state, killer = game.state, game.state.killer
    use = killer_cards.uses(game.content, killer, face)[timing]
    if timing != "fast":
        killer.actions, killer.has_acted = 0, True
    killer_cards.play(game, face, timing)
    skills.EFFECTS[use.effect](game, use, timing)
    if not (state.ending or state.encounter or killer.stealth):
        _after_playing(game, face)
    killer_cards.finish(game)
    if not state.encounter and (timing == "slow" or killer.stealth):
        state.phase = "draw"


def _after_playing(game: Terrorscape, face: str) -> None:
    """The powers that follow on from a particular card."""
    follow_up = killer_cards.power(game.content, game.state.killer, "follow_up")
    if follow_up and follow_up.card == face:
        hunting.move(game, 0, follow_up.amount)
    pounce = killer_cards.power(game.content, game.state.killer, "pounce")
    if pounce and pounce.card == face and hunting.pays(game, q.POUNCE, pounce.amount):
        hunting.search(game)


def end(game: Terrorscape) -> None:
    state, killer = game.state, game.state.killer
    prowl = killer_cards.power(game.content, killer, "prowl")
    if prowl and not killer.has_fought and not killer.stealth:
        hunting.frighten(game, hunting.within(game, prowl.amount))
    killer.actions, killer.bonus, killer.next_bonus = 0, killer.next_bonus, 0
    if not state.ending:
        killer_cards.draw(game, game.content.numbers.killer_draw)
    state.phase = "upkeep"
