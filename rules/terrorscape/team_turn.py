"""The survivors' turn: upkeep, actions, discovery and the report of noise."""

from . import finding, team_actions, team_options
from . import questions as q
from .content import SURVIVORS, Content
from .state import ACTED, FINISHED, WAITING, Clue, State, Terrorscape, including


def upkeep(game: Terrorscape) -> None:
    state = game.state
    state.round += 1
    state.noise = state.unreported = state.nets = state.used_this_round = ()
    state.firecracker = state.repaired_this_round = False
    state.suitcase_up = bool(game.content.board(state.map).suitcase)
    for survivor in state.team:
        survivor.progress, survivor.netted = WAITING, False
    game.emit("round", number=state.round)
    if state.rescue:
        state.rescue -= 1
        if not state.rescue:
            state.ending = "rescue"
        game.emit("rescue", rounds=state.rescue)
    if not state.ending and (way := way_out(state, game.content)):
        state.ending = way
        game.emit("escaped", by=way)
    state.note(Clue("turn", blocks=state.blocks))
    state.phase = "actions"


def way_out(state: State, content: Content) -> str:
    board, room = content.board(state.map), state.team[0].room
    for survivor in state.team:
        if survivor.room != room:
            return ""
    if room == board.main_exit and len(state.rack) >= content.numbers.keys_to_escape:
        return "main_exit"
    if room == board.hidden_exit and len(state.rack) >= content.numbers.keys_at_hidden_exit:
        held = (content.items[face] for survivor in state.team for face in survivor.items)
        return "hidden_exit" if any(item.effect == "map" for item in held) else ""
    return ""


def act(game: Terrorscape) -> None:
    state = game.state
    action = game.ask(SURVIVORS, q.TEAM_TURN, team_options.verdicts(state, game.content))
    if action != q.END:
        team_actions.perform(game, action)
        return
    for survivor in state.team:
        if survivor.progress < ACTED:
            team_actions.rest(game, survivor)
        survivor.progress = FINISHED
    state.phase = "discover"


def discover(game: Terrorscape) -> None:
    state = game.state
    if state.discover:
        finding.discover(game)
    elif not state.rescue:
        state.ending = "time"
        game.emit("out of time")
    state.phase = "report"


def report_noise(game: Terrorscape) -> None:
    state = game.state
    if state.firecracker_lit:
        state.firecracker, state.firecracker_lit = True, False
        state.note(Clue("masked", blocks=state.blocks))
    else:
        # One token to a room, so noise where a survivor has just panicked adds nothing.
        fresh = tuple([room for room in state.unreported if room not in state.noise])
        state.note(Clue("report", rooms=fresh, blocks=state.blocks))
        for room in fresh:
            state.noise = including(state.noise, room)
    state.unreported = ()
    game.emit("report", rooms=state.noise, firecracker=state.firecracker)
    state.phase = "stalk"
