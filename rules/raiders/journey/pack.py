"""Items: drawing, carrying and using them."""

from tabletop.api import Key, Refusal, wording

from .. import questions as q
from ..content import SUPPLIES, TRAVELLER, Content, Effect, Item
from ..state import Raiders, State
from . import body, dice, knacks

_UNHURT = Refusal("You are unhurt and not Bleeding.", rule="#items")
_FULL = wording("{} is as large as it gets.", "#items")
_NO_PURSUIT = Refusal("No raiders are after you tonight.", rule="#items")
_TOO_LATE = Refusal("The raiders have already moved tonight.", rule="#items")
_DECOY_SET = Refusal("A decoy is already set for tonight.", rule="#items")


def held(state: State, content: Content, effect: Effect) -> list[Item]:
    found = []
    for face in state.items:
        if content.items[face].effect == effect:
            found.append(content.items[face])
    return found


def take_out(state: State, face: str) -> None:
    place = state.items.index(face)
    state.items = state.items[:place] + state.items[place + 1 :]


def discard(state: State, face: str) -> None:
    take_out(state, face)
    state.discards += (face,)


def draw(game: Raiders, count: int) -> None:
    state = game.state
    for _ in range(count):
        if not state.deck:
            state.deck, state.discards = sorted(state.discards), ()
            game.shuffle("items", state.deck)
        if not state.deck:
            return
        state.items += (state.deck.pop(),)
        game.reveal()
        game.emit("drew", TRAVELLER, item=state.items[-1])


def fetch(game: Raiders, face: str) -> None:
    """Take one Item out of the discards or the deck. If neither has it, draw instead."""
    state = game.state
    if face in state.discards:
        place = state.discards.index(face)
        state.discards = state.discards[:place] + state.discards[place + 1 :]
    elif face in state.deck:
        state.deck.remove(face)
    else:
        draw(game, 1)
        return
    state.items += (face,)
    game.emit("drew", TRAVELLER, item=face)


def lighten(game: Raiders) -> None:
    state = game.state
    while len(state.items) > knacks.carry(state, game.content):
        choices: dict[Key, Refusal | None] = dict.fromkeys(state.items)
        match game.ask(TRAVELLER, q.PACK, choices | uses(state, game.content)):
            case (q.USE, str(face)):
                use(game, face)
            case str(face):
                discard(state, face)
                game.emit("left", TRAVELLER, item=face)


def uses(state: State, content: Content) -> dict[Key, Refusal | None]:
    """A verdict on using each Item that is discarded for its effect."""
    verdicts: dict[Key, Refusal | None] = {}
    for face in state.items:
        if content.items[face].effect in SUPPLIES:
            verdicts[q.USE, face] = _why_not_use(state, content, content.items[face])
    return verdicts


def _why_not_use(state: State, content: Content, item: Item) -> Refusal | None:
    if item.effect == "dress":
        return None if state.bleeding or state.hp < state.most_hp else _UNHURT
    if item.effect == "restore" and item.die:
        return _FULL(item.die.title()) if state.dice[item.die] >= content.dice.ladder[-1] else None
    if state.phase == "dawn":
        return _TOO_LATE
    if state.decoy:
        return _DECOY_SET
    return None if state.band.status in ("active", "hunting") else _NO_PURSUIT


def use(game: Raiders, face: str) -> None:
    item = game.content.items[face]
    discard(game.state, face)
    game.emit("used", TRAVELLER, item=face)
    if item.effect == "dress":
        body.set_bleeding(game, False)
        body.heal(game, item.amount)
    elif item.effect == "restore" and item.die:
        dice.raise_by(game, item.die, item.amount)
    else:
        game.state.decoy = True
