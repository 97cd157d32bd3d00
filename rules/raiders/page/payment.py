"""Paying the raiders off."""

from tabletop.api import Key, Refusal, wording

from .. import questions as q
from ..content import INVENTORY, TRAVELLER
from ..journey import commits, dice, knacks
from ..state import Raiders, State
from . import territory

_BROKE = Refusal("Every payment tests Inventory, and you have no Gear, Food, Water or Battery.", rule="#pay")
_NOT_INVENTORY = wording("{} cannot be used to pay.", "#pay")
_JUST_TESTED = wording("You have just tested {}. Choose another die while you have one.", "#pay")
_TESTED = wording("You have already tested {} for this payment.", "#pay")


def why_not_pay(state: State) -> Refusal | None:
    return None if any(map(state.dice.get, INVENTORY)) else _BROKE


def pay(game: Raiders) -> None:
    state = game.state
    given, state.offered = state.offered, ()
    state.band.tribute += given
    tests = game.content.encounter.payment_tests[len(given)]
    dice.clear_tray(state, "pay")
    game.emit("paid", TRAVELLER, items=given, tests=tests)
    _test_inventory(game, tests)
    state.encounter, state.paid = "", ()
    territory.set_status(game, "inactive")
    game.emit("withdrew", direction=territory.move_by_compass(game, state.band.at))
    if days := knacks.amount(state, game.content, "sabotage"):
        state.stalled_until = state.day + days
        game.emit("stalled", TRAVELLER, until=state.stalled_until)


def _test_inventory(game: Raiders, tests: int) -> None:
    state = game.state
    habit: Key = ""
    while len(state.paid) < tests and not why_not_pay(state):
        verdicts = dice_verdicts(state)
        allowed = [die for die in INVENTORY if verdicts[die] is None]
        again = state.paid[-2] if len(state.paid) > 1 and state.paid[-2] in allowed else ""
        if habit != q.LARGEST and not (habit == q.ALTERNATE and again):
            if len(allowed) > 1:
                verdicts |= dict.fromkeys((q.LARGEST, q.ALTERNATE) if again else (q.LARGEST,))
            habit = game.ask(TRAVELLER, q.PAY_WITH, verdicts, about=(tests - len(state.paid),))
        if habit == q.LARGEST:
            die: str = max(allowed, key=state.dice.__getitem__)
        else:
            die = again if habit == q.ALTERNATE else str(habit)
        state.paid += (die,)
        dice.test(game, die)


def dice_verdicts(state: State) -> dict[Key, Refusal | None]:
    usable: list[str] = [die for die in INVENTORY if state.dice[die]]
    barred = _each_once(state.paid, usable) if state.each_die_once else _not_in_succession(state.paid, usable)
    return {
        **{die: _NOT_INVENTORY(die.title()) for die in ("luck", "resolve")},
        **{die: barred.get(die) if die in usable else commits.USED_UP(die.title()) for die in INVENTORY},
    }


def _not_in_succession(paid: tuple[str, ...], usable: list[str]) -> dict[str, Refusal]:
    return {paid[-1]: _JUST_TESTED(paid[-1].title())} if paid and len(usable) > 1 else {}


def _each_once(paid: tuple[str, ...], usable: list[str]) -> dict[str, Refusal]:
    """The literal reading: the last die takes all the tests that are left. If it runs out, choose another."""
    barred = {die: _TESTED(die.title()) for die in paid}
    if any(die not in barred for die in usable):
        return barred
    return {die: barred[die] for die in usable if die != paid[-1]} if paid[-1] in usable else {}
