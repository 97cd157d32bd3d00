"""Asides: exposing crew, or using an item for its fee, in the middle of one's own card.

A question there takes an aside as one more answer. Where the Film Crew has none, a quiet window opens.
"""

from collections.abc import Callable, Sequence
from typing import Final, Literal, TypeVar, cast

from tabletop.api import NO, PASS, YES, Key, Question, Refusal

from . import abilities, activating, crew, equipment
from . import questions as q
from .content import CREW, NATIVES
from .effects import ACTIVATIONS
from .state import Attack, Ferox, encounter_is_over

K = TypeVar("K", bound=Key)

# What is about to happen when a window opens.
QUIET: Final = "quiet"
DEATH: Final = "death"
ENDING: Final = "ending"


def _asides(game: Ferox, seat: int) -> list[Key]:
    state = game.state
    if state.turn.seat != seat or not state.revised or encounter_is_over(game):
        return []
    asides: list[Key] = [(q.EXPOSE, member) for member in state.in_cover()] if seat == CREW else []
    for card in activating.items(game):
        if ACTIVATIONS[game.content.cards[card.face].effect].in_mid_card and not activating.why_not(
            game, card
        ):
            asides.append((q.USE, card.handle))
    return asides


def _took_aside(game: Ferox, answer: Key) -> bool:
    match answer:
        case (q.EXPOSE, str() as member):
            abilities.expose_with_ability(game, member)
        case (q.USE, int() as handle):
            activating.use(game, handle)
        case _:
            return False
    return True


def ask(
    game: Ferox,
    question: Question,
    candidates: Callable[[], dict[K, Refusal | None]],
    about: tuple[Key, ...] = (),
    *,
    insist: bool = False,
    seat: int = CREW,
) -> K | Literal[""]:
    """Ask a seat, afresh after each aside. With nothing to pick, the answer is empty.

    A question with one answer stops nobody, so it takes an aside only with `insist`.
    """
    while True:
        answers = cast(dict[Key, Refusal | None], candidates())
        legal = list(answers.values()).count(None)
        if not legal:
            return ""
        if legal > 1 or insist:
            answers.update(dict.fromkeys(_asides(game, seat)))
        answer = game.ask(seat, question, answers, about=about)
        if not _took_aside(game, answer):
            return cast(K, answer)


def choose(
    game: Ferox, question: Question, options: Callable[[], Sequence[K]], about: tuple[Key, ...] = ()
) -> K | Literal[""]:
    if len(set(options())) < 2:
        pause(game)
    return ask(game, question, lambda: dict.fromkeys(options()), about)


def choose_member(
    game: Ferox,
    question: Question,
    *tests: crew.Test,
    about: tuple[Key, ...] = (),
    optional: bool = False,
) -> str:
    """Even a lone candidate is asked for, since an exposure could add another."""
    if not crew.anyone(game, *tests):
        pause(game)
    return ask(game, question, lambda: crew.candidates(game, tests, optional), about, insist=True)


def confirm(game: Ferox, seat: int, question: Question, about: tuple[Key, ...] = ()) -> bool:
    if seat != CREW:
        return game.confirm(seat, question, about)
    return choose(game, question, lambda: (YES, NO), about) == YES


def pause(game: Ferox, coming: str = QUIET) -> None:
    """A chance for the Film Crew's asides. It names those that would otherwise come too late."""
    while asides := _asides(game, CREW):
        pressing = (
            [] if coming == QUIET else [aside for aside in asides if _now_or_never(game, aside, coming)]
        )
        if not _took_aside(game, game.ask(CREW, q.EXPOSE_NOW, [PASS, *asides], about=(coming, *pressing))):
            return


def _now_or_never(game: Ferox, aside: Key, coming: str) -> bool:
    state, roll = game.state, game.state.attack
    match aside:
        case (q.USE, handle) if coming == DEATH and roll:
            kit = equipment.held(game, roll.roller, "first_aid_kit")
            return bool(kit and state.gear[roll.roller].handle == handle and _saves(game, roll, kit.amount))
        case (q.EXPOSE, str() as name):
            member = game.content.crew[name]
            if coming == DEATH and roll:
                return member.ability == "heal" and _saves(game, roll, member.amount)
            # Only HP and rage outlast an encounter, and nothing outlasts the last.
            heals = member.ability == "heal" and crew.anyone(game, crew.is_wounded)
            takes_rage = member.ability == "take_rage" and state.rage[NATIVES] > 1
            return (heals or takes_rage) and state.stage < len(state.route) - 1
    return False


def _saves(game: Ferox, roll: Attack, healing: int) -> bool:
    hp = game.state.hp[roll.roller]
    return hp <= roll.injuries < min(hp + healing, game.content.crew[roll.roller].hp)
