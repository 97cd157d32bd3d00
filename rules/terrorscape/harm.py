"""Noise, fear and damage."""

from collections.abc import Iterable

from .content import SURVIVORS
from .state import Clue, Survivor, Terrorscape, including, without


def make_noise(game: Terrorscape, room: str) -> None:
    """The killer hears of it when the survivors' turn ends."""
    game.state.unreported = including(game.state.unreported, room)
    game.whisper("noise", SURVIVORS, room=room)


def single_out(game: Terrorscape, rooms: tuple[str, ...], among: Iterable[Survivor]) -> list[Survivor]:
    """Those who are in the rooms. What is about to happen to them tells everybody who is, and who is not."""
    inside, outside = [], []
    for survivor in among:
        if survivor.room in rooms:
            inside.append(survivor)
        else:
            outside.append(survivor.id)
    if inside:
        game.state.note(Clue("inside", tuple([survivor.id for survivor in inside]), rooms))
    if outside:
        game.state.note(Clue("outside", tuple(outside), rooms))
    game.reveal()
    return inside


def locate(game: Terrorscape, survivor: Survivor) -> None:
    single_out(game, (survivor.room,), (survivor,))


def gain_fear(game: Terrorscape, survivor: Survivor, amount: int = 1) -> bool:
    """Returns whether it overflowed, which gives the survivor away."""
    gained = min(amount, game.content.numbers.most_fear - survivor.fear)
    if gained:
        survivor.fear += gained
        game.emit("fear", who=survivor.id, gained=gained)
    if gained == amount:
        return False
    game.state.noise = including(game.state.noise, survivor.room)
    locate(game, survivor)
    game.emit("panic", who=survivor.id, room=survivor.room)
    return True


def shed_fear(game: Terrorscape, survivor: Survivor) -> None:
    if survivor.fear:
        survivor.fear = 0
        game.emit("calmed", who=survivor.id)


def heal(game: Terrorscape, survivor: Survivor) -> None:
    if survivor.wounds:
        survivor.wounds -= 1
        game.emit("healed", who=survivor.id)


def damage(game: Terrorscape, survivor: Survivor, amount: int = 1) -> None:
    state = game.state
    # The flight comes after the encounter, so an Amulet does stop a trap sprung in it.
    if amount and (not state.encounter or state.phase == "flee") and not state.ending:
        amount -= _ward_off(game, survivor)
    if amount and not state.ending:
        survivor.wounds += amount
        if survivor.wounds >= game.content.numbers.health:
            kill(game, survivor)
        else:
            game.emit("hurt", who=survivor.id, amount=amount)


def _ward_off(game: Terrorscape, survivor: Survivor) -> bool:
    # Used without asking: a question would tell the killer of the Amulet, and nobody would say no.
    game.reveal()
    for face in survivor.items:
        if game.content.items[face].effect == "ward":
            use_openly(game, survivor, face)
            game.emit("warded", who=survivor.id, item=face)
            return True
    return False


def kill(game: Terrorscape, survivor: Survivor) -> None:
    survivor.wounds = game.content.numbers.health
    game.state.ending = "death"
    game.emit("died", who=survivor.id)


def discard(game: Terrorscape, survivor: Survivor, face: str) -> None:
    survivor.items = without(survivor.items, face)
    game.state.discards += (face,)


def use_openly(game: Terrorscape, survivor: Survivor, face: str) -> None:
    """Use an item before the killer's eyes."""
    if game.content.items[face].reusable:
        show(game, survivor, face)
    else:
        discard(game, survivor, face)
        game.state.seen_spent += (face,)


def show(game: Terrorscape, survivor: Survivor, face: str) -> None:
    # It may be the same card as was seen before, in other hands.
    others = (seen for seen in game.state.seen_kept if seen[1] != face)
    game.state.seen_kept = (*others, (survivor.id, face))
