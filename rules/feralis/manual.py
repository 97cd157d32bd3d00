"""An ability that does not fit the data. Play stops, and its owner builds it from the same effects."""

from typing import Final, cast

from . import announcing, effects, zones
from . import questions as q
from .abilities import (
    CHOSEN,
    CREATURES,
    GROUPS,
    STATS,
    TARGETS,
    TRAITS,
    WITH_AMOUNT,
    Ability,
    Effect,
    Target,
    Verb,
)
from .state import Feralis, StackEntry

MOST_EFFECTS: Final = 8
LARGEST_AMOUNT: Final = 10


def apply_by_hand(game: Feralis, entry: StackEntry, ability: Ability) -> None:
    for _ in range(MOST_EFFECTS):
        verb = game.ask(entry.seat, q.MANUAL_VERB, [*TARGETS, q.DONE], about=(ability.text,))
        if verb == q.DONE:
            return
        effect = _describe(game, entry.seat, cast(Verb, verb), (ability.text, verb))
        target = announcing.pick_target(game, entry, effect, []) if effect.aim in CHOSEN else 0
        effects.apply_all(game, entry._replace(targets=(target,)), (effect,))
        zones.defeat_the_fallen(game)


def _describe(game: Feralis, seat: int, verb: Verb, about: tuple[str, str]) -> Effect:
    aims = TARGETS[verb][1]
    if aims == CREATURES:
        aims = ("creature", *GROUPS)
    aim = game.ask(seat, q.MANUAL_TARGET, [aim for aim in aims if aim not in ("self", "same")], about=about)
    amount, into, brief = 1, None, False
    if verb in WITH_AMOUNT:
        least = -LARGEST_AMOUNT if verb in STATS else 1
        amount = game.ask(
            seat, q.MANUAL_AMOUNT, [n for n in range(least, LARGEST_AMOUNT + 1) if n], about=about
        )
    if verb == "change_breed":
        into = game.ask(seat, q.MANUAL_BREED, list(game.content.breeds), about=about)
    if verb in (*STATS, *TRAITS):
        brief = not game.confirm(seat, q.MANUAL_LASTING, about)
    return Effect(do=verb, amount=amount, target=cast(Target, aim), into=into, until_end_of_turn=brief)
