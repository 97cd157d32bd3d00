"""The Raiders Encounter: Pay, Fight or Run."""

from typing import Any

from tabletop.api import Key, Refusal, counted, wording

from .. import questions as q
from ..content import TRAVELLER, Content
from ..journey import pack
from ..state import Raiders, State
from . import combat, payment

_ENOUGH = wording("They take at most {}.", "#pay")
_PAYING = Refusal("You have begun to pay. Take your Items back first.", rule="#encounter")


def choose(game: Raiders) -> None:
    state = game.state
    while True:
        choice: Any = game.ask(TRAVELLER, q.ENCOUNTER, _choices(state, game.content))
        if not (isinstance(choice, tuple) and choice[0] == q.GIVE):
            break
        pack.take_out(state, choice[1])
        state.offered += (choice[1],)
    state.answered |= choice in (q.PAY, q.FIGHT, q.RUN)
    if choice == q.PAY:
        payment.pay(game)
    elif choice == q.FIGHT:
        state.encounter = "combat"
        game.emit("fought", TRAVELLER)
    elif choice == q.RUN:
        combat.run(game)
    else:
        pack.use(game, choice[1])


def _choices(state: State, content: Content) -> dict[Key, Refusal | None]:
    most, broke = len(content.encounter.payment_tests) - 1, payment.why_not_pay(state)
    gift = broke or (_ENOUGH(counted(most, "Item")) if len(state.offered) >= most else None)
    choices: dict[Key, Refusal | None] = {(q.GIVE, face): gift for face in state.items}
    choices[q.PAY] = broke
    choices[q.FIGHT] = choices[q.RUN] = _PAYING if state.offered else None
    return choices if state.offered else choices | pack.uses(state, content)
