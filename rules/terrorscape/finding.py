"""How items come to a survivor: searching, discovering, the suitcase, boxes and gifts."""

from tabletop.api import DONE

from . import harm
from . import questions as q
from .content import SURVIVORS, ItemDeck
from .state import Survivor, Terrorscape, without


def draw(
    game: Terrorscape, survivor: Survivor, deck: ItemDeck, count: int = 1, *, quiet: bool = False
) -> None:
    """Turn cards up. A noisy one is heard whether or not it is kept."""
    state, pile = game.state, getattr(game.state, deck)
    state.offer = tuple([pile.pop() for _ in range(min(count, len(pile)))])
    game.reveal()
    game.whisper("drew items", SURVIVORS, who=survivor.id, items=state.offer, deck=deck)
    if not quiet:
        for face in state.offer:
            if game.content.items[face].noisy:
                harm.make_noise(game, survivor.room)
                break


def draw_and_keep(game: Terrorscape, survivor: Survivor, deck: ItemDeck, *, quiet: bool = False) -> None:
    draw(game, survivor, deck, quiet=quiet)
    [face], game.state.offer = game.state.offer, ()
    take(game, survivor, face)


def discover(game: Terrorscape) -> None:
    state = game.state
    survivor = state.survivor(game.ask(SURVIVORS, q.DISCOVERER, [each.id for each in state.team]))
    draw(game, survivor, "discover", game.content.numbers.discover_draw)
    face = game.ask(SURVIVORS, q.KEEP, [*dict.fromkeys(state.offer), DONE], about=(survivor.id,))
    state.discards += state.offer if face == DONE else without(state.offer, face)
    state.offer = ()
    if face != DONE:
        take(game, survivor, face)


def take(game: Terrorscape, survivor: Survivor, face: str) -> None:
    state = game.state
    if game.content.items[face].effect == "key":
        state.rack += (face,)
        game.emit("key", keys=len(state.rack))
        return
    survivor.items += (face,)
    game.whisper("kept", SURVIVORS, who=survivor.id, item=face)
    if len(survivor.items) > game.content.survivors[survivor.id].slots:
        spare = game.ask(SURVIVORS, q.DROP, list(dict.fromkeys(survivor.items)), about=(survivor.id,))
        harm.discard(game, survivor, spare)
        game.whisper("dropped", SURVIVORS, who=survivor.id, item=spare)


def give(game: Terrorscape, giver: Survivor, face: str, taker: Survivor) -> None:
    """A survivor with no slot free hands something back."""
    _hand_over(game, giver, face, taker)
    if len(taker.items) > game.content.survivors[taker.id].slots:
        back = game.ask(SURVIVORS, q.SWAP, list(dict.fromkeys(taker.items)), about=(taker.id, giver.id))
        _hand_over(game, taker, back, giver)


def _hand_over(game: Terrorscape, giver: Survivor, face: str, taker: Survivor) -> None:
    giver.items = without(giver.items, face)
    taker.items += (face,)
    game.whisper("gave", SURVIVORS, who=giver.id, item=face, to=taker.id)
