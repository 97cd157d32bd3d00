"""The day's one action."""

from tabletop.api import Key, Refusal, wording

from . import questions as q
from .content import TRAVELLER, Content
from .journey import body, commits, dice, land, pack
from .page import territory
from .state import Raiders, State

_BARREN = wording("{} has nothing to find.", "#actions")
_PICKED_OVER = Refusal("You have already taken what was here.", rule="#actions")
_NO_MAST = Refusal("There is no mast here.", rule="#masts")
_SIGNALLED = Refusal("You have already signalled from this mast.", rule="#masts")
_NOT_BLEEDING = Refusal("You are not Bleeding.", rule="#actions")


def verdicts(state: State, content: Content) -> dict[Key, Refusal | None]:
    here, ground = state.at, land.terrain(state, content, state.at)
    return {
        q.SCAVENGE: (
            _BARREN(ground.name)
            if not ground.has_finds
            else _PICKED_OVER
            if here in state.scavenged
            else None
        ),
        q.SIGNAL: _NO_MAST
        if here not in state.land.masts
        else _SIGNALLED
        if here in state.signalled
        else None,
        q.BANDAGE: None if state.bleeding else _NOT_BLEEDING,
        q.RECOVER: None,
    }


def items_at(state: State, content: Content, cell: str) -> int:
    """Finds in Territory come with one of the raiders' stashes."""
    return land.terrain(state, content, cell).items + (cell in state.land.territory)


def scavenge(game: Raiders) -> None:
    state, ground = game.state, land.terrain(game.state, game.content, game.state.at)
    found = commits.attempt(game, "scavenge", ground.stars, state.at)
    state.scavenged += (state.at,) * found
    game.emit("scavenged", TRAVELLER, found=found)
    if found:
        if ground.raises:
            dice.raise_by(game, ground.raises, ground.amount)
        pack.draw(game, items_at(state, game.content, state.at))


def signal(game: Raiders) -> None:
    state = game.state
    heard = commits.attempt(game, "signal", game.content.journey.signal_stars, state.at)
    state.signalled += (state.at,) * heard
    game.emit("signalled", TRAVELLER, heard=heard)
    if lures(state, game.content, state.at):
        game.emit("lured", direction=territory.move_by_compass(game, state.at))


def lures(state: State, content: Content, mast: str) -> bool:
    """Active raiders who are too far off to follow the traveller still hear a Signal."""
    band = state.band
    return (
        content.journey.signals_lure
        and band.status == "active"
        and not territory.next_step(state, content, mast)
    )


def bandage(game: Raiders) -> None:
    dice.clear_tray(game.state, "bandage")
    body.consume(game, "gear")
    if not game.state.ending:
        body.set_bleeding(game, False)


def recover(game: Raiders) -> None:
    game.emit("recovered", TRAVELLER)
    body.heal(game, game.content.journey.recovery)
    if game.state.camped:
        dice.raise_by(game, "resolve", 1)


ACTIONS = {q.SCAVENGE: scavenge, q.SIGNAL: signal, q.BANDAGE: bandage, q.RECOVER: recover}
