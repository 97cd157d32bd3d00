"""The Film Crew may expose at any time in its own turn, so also in the middle of a card.

Its questions there take an exposure as one more answer. Where it has none, a quiet window opens.
"""

from collections.abc import Callable, Sequence
from typing import Final, Literal, TypeVar, cast

from tabletop.api import NO, PASS, YES, Key, Question, Refusal

from . import abilities, crew
from . import questions as q
from .content import CREW, NATIVES
from .state import Ferox, encounter_is_over

K = TypeVar("K", bound=Key)

# What is about to happen when a window opens.
QUIET: Final = "quiet"
DEATH: Final = "death"
ENDING: Final = "ending"


def _exposures(game: Ferox) -> list[Key]:
    state = game.state
    if state.turn.seat != CREW or not state.revised or encounter_is_over(game):
        return []
    return [(q.EXPOSE, member) for member in state.in_cover()]


def ask(
    game: Ferox,
    question: Question,
    candidates: Callable[[], dict[K, Refusal | None]],
    about: tuple[Key, ...] = (),
    *,
    insist: bool = False,
) -> K | Literal[""]:
    """Ask the Film Crew, afresh after each exposure. With nothing to pick, the answer is empty.

    A question with one answer stops nobody, so it takes an exposure only with `insist`.
    """
    while True:
        answers = cast(dict[Key, Refusal | None], candidates())
        legal = list(answers.values()).count(None)
        if not legal:
            return ""
        if legal > 1 or insist:
            answers.update(dict.fromkeys(_exposures(game)))
        match answer := game.ask(CREW, question, answers, about=about):
            case (q.EXPOSE, str() as member):
                abilities.expose_with_ability(game, member)
            case _:
                return cast(K, answer)


def choose(
    game: Ferox, question: Question, options: Callable[[], Sequence[K]], about: tuple[Key, ...] = ()
) -> K | Literal[""]:
    return ask(game, question, lambda: dict.fromkeys(options()), about)


def choose_member(
    game: Ferox,
    question: Question,
    *tests: crew.Test,
    about: tuple[Key, ...] = (),
    optional: bool = False,
    insist: bool = False,
) -> str:
    return ask(game, question, lambda: crew.candidates(game, tests, optional), about, insist=insist)


def confirm(game: Ferox, seat: int, question: Question, about: tuple[Key, ...] = ()) -> bool:
    if seat != CREW:
        return game.confirm(seat, question, about)
    return choose(game, question, lambda: (YES, NO), about) == YES


def pause(game: Ferox, coming: str = QUIET) -> None:
    """A chance to expose. It names those whose ability would otherwise come too late."""
    while exposures := _exposures(game):
        pressing = [member for member in game.state.in_cover() if _now_or_never(game, member, coming)]
        match game.ask(CREW, q.EXPOSE_NOW, [PASS, *exposures], about=(coming, *pressing)):
            case (q.EXPOSE, str() as member):
                abilities.expose_with_ability(game, member)
            case _:
                return


def _now_or_never(game: Ferox, member: str, coming: str) -> bool:
    state, design = game.state, game.content.crew[member]
    if coming == DEATH and design.ability == "heal" and (roll := state.attack):
        hp = state.hp[roll.roller]
        return hp <= roll.injuries < min(hp + design.amount, game.content.crew[roll.roller].hp)
    if coming == ENDING and state.stage < len(state.route) - 1:
        # Only HP and rage outlast an encounter.
        if design.ability == "heal":
            return crew.anyone(game, crew.is_wounded)
        return design.ability == "take_rage" and state.rage[NATIVES] > 1
    return False
