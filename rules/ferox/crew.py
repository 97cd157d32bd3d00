"""Choosing, hurting, healing and moving crew members."""

from collections.abc import Callable
from typing import TypeAlias

from tabletop.api import Key, Question, Refusal

from . import equipment
from . import questions as q
from .content import CREW
from .state import Ferox

# Says why a living crew member cannot be chosen.
Test: TypeAlias = Callable[[Ferox, str], Refusal | None]


def refuse(game: Ferox, member: str, template: str) -> Refusal:
    return Refusal(template, (game.content.crew[member].name,), "The crew")


def is_exposed(game: Ferox, member: str) -> Refusal | None:
    if member in game.state.exposed:
        return None
    return refuse(game, member, "{} is in cover. This needs an exposed crew member.")


def is_in_cover(game: Ferox, member: str) -> Refusal | None:
    if member in game.state.exposed:
        return refuse(game, member, "{} is exposed already. This needs a crew member in cover.")
    return None


def is_wounded(game: Ferox, member: str) -> Refusal | None:
    if game.state.hp[member] < game.content.crew[member].hp:
        return None
    return refuse(game, member, "{} is at full health.")


def other_than(*chosen: str) -> Test:
    return lambda game, member: refuse(game, member, "{} is chosen already.") if member in chosen else None


def why_not(game: Ferox, member: str, *tests: Test) -> Refusal | None:
    if not game.state.hp[member]:
        return refuse(game, member, "{} is dead.")
    for test in tests:
        if refusal := test(game, member):
            return refusal
    return None


def anyone(game: Ferox, *tests: Test) -> bool:
    return any(why_not(game, member, *tests) is None for member in game.state.hp)


def choose(
    game: Ferox,
    seat: int,
    question: Question,
    *tests: Test,
    about: tuple[Key, ...] = (),
    optional: bool = False,
) -> str:
    """Have a seat pick a living crew member who passes the tests, or DONE if that is optional."""
    return game.ask(
        seat,
        question,
        [*game.state.hp, q.DONE] if optional else list(game.state.hp),
        lambda member: None if member == q.DONE else why_not(game, member, *tests),
        about,
    )


def heal(game: Ferox, member: str, amount: int) -> None:
    hp = game.state.hp
    gained = min(amount, game.content.crew[member].hp - hp[member]) if hp[member] else 0
    if gained:
        hp[member] += gained
        game.emit("healed", CREW, member=member, amount=gained)


def lose_hp(game: Ferox, member: str, amount: int) -> None:
    state = game.state
    lost = min(amount, state.hp[member])
    if not lost:
        return
    state.hp[member] -= lost
    state.quiet_turns = 0
    if not state.hp[member] and member in state.exposed:
        state.exposed.remove(member)
    game.emit("hurt", CREW, member=member, amount=lost)
    if not state.hp[member]:
        equipment.discard_gear(game, member)


def after_shield(game: Ferox, member: str, damage: int) -> int:
    """What is left of the Natives' damage once a Stolen Shield has had its chance."""
    shield = equipment.held(game, member, "stolen_shield")
    if shield and damage and game.confirm(CREW, q.SHIELD, (member, damage)):
        game.emit("shielded", CREW, member=member, card=game.state.gear[member].face)
        equipment.discard_gear(game, member)
        return max(0, damage - shield.amount)
    return damage


def wound(game: Ferox, member: str, damage: int) -> None:
    """Damage that the Natives deal outside an attack."""
    lose_hp(game, member, after_shield(game, member, damage))


def expose(game: Ferox, member: str) -> None:
    game.state.exposed.append(member)
    game.emit("exposed", CREW, member=member)


def take_cover(game: Ferox, member: str) -> None:
    game.state.exposed.remove(member)
    game.emit("took cover", CREW, member=member)
    equipment.discard_gear(game, member)
