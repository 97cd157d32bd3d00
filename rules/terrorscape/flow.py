"""Setting up, and the order of play."""

from collections.abc import Callable
from typing import Final

from . import encounter, hunting, killer_cards, killer_turn, team_turn
from . import questions as q
from .board import TRAP_SITES, TREASURE_SITES
from .content import KILLER, SURVIVORS, TEAM_SIZE, Content
from .state import Killer, Phase, State, Survivor, Terrorscape

WINNERS: Final = {
    "death": KILLER,
    "time": KILLER,
    "main_exit": SURVIVORS,
    "hidden_exit": SURVIVORS,
    "rescue": SURVIVORS,
}


def new_state(content: Content, killer: str, map_name: str, team: tuple[str, ...]) -> State:
    monster, board = content.killers[killer], content.board(map_name)
    return State(
        map_name,
        Killer(killer, board.hidden_exit, [], monster.cards(1), []),
        [_recruit(content, map_name, name) for name in team],
        content.item_deck("search"),
        content.item_deck("discover"),
        content.item_deck("treasure") if monster.treasure else [],
    )


def _recruit(content: Content, map_name: str, name: str) -> Survivor:
    return Survivor(name, content.board(map_name).main_exit, content.survivors[name].starts_with)


def _choose_team(game: Terrorscape) -> None:
    state = game.state
    while len(state.team) < TEAM_SIZE:
        chosen = [survivor.id for survivor in state.team]
        name = game.ask(SURVIVORS, q.JOIN, [name for name in game.content.survivors if name not in chosen])
        state.team.append(_recruit(game.content, state.map, name))
    state.phase = "setup"
    game.emit("team", who=tuple([survivor.id for survivor in state.team]))


def _set_up(game: Terrorscape) -> None:
    state, content = game.state, game.content
    monster, board = content.killers[state.killer.id], content.board(state.map)
    bottom = content.search_bottom()
    for face in bottom:
        state.search.remove(face)
    game.shuffle("search", state.search)
    state.search[:0] = bottom
    game.shuffle("discover", state.discover)
    state.suitcase_up = bool(board.suitcase)
    if monster.treasure:
        game.shuffle("treasure", state.treasure)
        state.boxes = board.sites(*TREASURE_SITES)
    game.shuffle("killer", state.killer.deck)
    killer_cards.draw(game, content.numbers.opening_hand)
    if monster.traps:
        hunting.lay_traps(game, board.sites(*TRAP_SITES))
    state.phase = "upkeep"


STEPS: Final[dict[Phase, Callable[[Terrorscape], None]]] = {
    "team": _choose_team,
    "setup": _set_up,
    "upkeep": team_turn.upkeep,
    "actions": team_turn.act,
    "discover": team_turn.discover,
    "report": team_turn.report_noise,
    "stalk": killer_turn.begin,
    "hunt": killer_turn.act,
    "attack": encounter.attack,
    "flee": encounter.flee,
    "draw": killer_turn.end,
}
