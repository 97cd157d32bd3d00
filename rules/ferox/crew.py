"""Choosing, hurting, healing and moving crew members."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from tabletop.api import Key, Question, Refusal, wording

from . import equipment
from . import questions as q
from .content import CREW
from .state import Ferox

# Says why a living crew member cannot be chosen.
Test: TypeAlias = Callable[[Ferox, str], Refusal | None]

DEAD = wording("{} is dead.", "#crew")
IN_COVER = wording("{} is in cover. This needs an exposed crew member.", "#crew")
EXPOSED = wording("{} is exposed already. This needs a crew member in cover.", "#crew")
UNHURT = wording("{} is at full health.", "#crew")
CHOSEN = wording("{} is chosen already.", "#crew")


def is_exposed(game: Ferox, member: str) -> Refusal | None:
    return None if member in game.state.exposed else IN_COVER(game.content.crew[member].name)


def is_in_cover(game: Ferox, member: str) -> Refusal | None:
    return EXPOSED(game.content.crew[member].name) if member in game.state.exposed else None


def is_wounded(game: Ferox, member: str) -> Refusal | None:
    design = game.content.crew[member]
    return None if game.state.hp[member] < design.hp else UNHURT(design.name)


def other_than(*chosen: str) -> Test:
    return lambda game, member: CHOSEN(game.content.crew[member].name) if member in chosen else None


def why_not(game: Ferox, member: str, tests: Iterable[Test]) -> Refusal | None:
    if not game.state.hp[member]:
        return DEAD(game.content.crew[member].name)
    for test in tests:
        if refusal := test(game, member):
            return refusal
    return None


def anyone(game: Ferox, *tests: Test) -> bool:
    return any(why_not(game, member, tests) is None for member in game.state.hp)


def candidates(game: Ferox, tests: Iterable[Test], optional: bool) -> dict[str, Refusal | None]:
    answers = {}
    for member in game.state.hp:
        answers[member] = why_not(game, member, tests)
    if optional:
        answers[q.DONE] = None
    return answers


def choose(
    game: Ferox,
    seat: int,
    question: Question,
    *tests: Test,
    about: tuple[Key, ...] = (),
    optional: bool = False,
) -> str:
    """Have a seat pick a living crew member who passes the tests, or DONE if that is optional.

    With nothing to pick, the answer is empty.
    """
    answers = candidates(game, tests, optional)
    return "" if all(answers.values()) else game.ask(seat, question, answers, about=about)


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
