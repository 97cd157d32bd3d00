"""What a move would give up without saying so."""

from tabletop.api import Key, Offers, counted, listed

from .. import questions as q
from ..content import Content
from ..teams import next_seat
from ..view import Fighter, View
from . import reach


def _of_kind(offers: Offers, kind: str) -> list[tuple[Key, Key]]:
    """Each such option, and what it names."""
    return [(key, key[1]) for key in offers.decision.options if isinstance(key, tuple) and key[0] == kind]


def _blow(view: View, attacker: Fighter) -> int:
    """What it would take off the enemy's life."""
    return 0 if view.blockers(attacker) else attacker.attack


def _could_gain(view: View, attacker: Fighter) -> bool:
    """An attack that deals nothing, or that only gets the attacker killed, is no loss."""
    fights = ((view.exchange(attacker, guard), guard) for guard in view.blockers(attacker))
    return bool(_blow(view, attacker)) or any(
        dealt >= guard.constitution or (dealt and taken < attacker.constitution)
        for (dealt, taken, _), guard in fights
    )


def of_turn(offers: Offers, content: Content, view: View) -> None:
    seat = offers.decision.seat
    attacks = dict(_of_kind(offers, q.ATTACK))
    attackers = [fighter for fighter in view.sides[seat].field if fighter.handle in attacks.values()]
    ready = [content.creatures[each.creature.design].name for each in attackers if _could_gain(view, each)]
    if ready:
        who = listed(ready) if len(ready) < 3 else counted(len(ready), "creature")
        offers.warn(q.END, "unused attack", f"{who} can still attack.")
    if not _of_kind(offers, q.INCUBATE):
        return
    offers.warn(q.END, "unused incubation", "You have not incubated a card.")
    too_late = "You have not incubated a card, and cannot once the Attack Phase begins."
    offers.warn(q.TO_ATTACK, "unused incubation", too_late)
    if sum(_blow(view, each) for each in attackers) < view.sides[next_seat(seat, view.seats)].life:
        for key in attacks:
            offers.warn(
                key, "unused incubation", "You have not incubated a card, and cannot after attacking."
            )


def of_powers(offers: Offers, content: Content, view: View) -> None:
    seat = offers.decision.seat
    own = view.sides[seat]
    for charge in own.skills:
        skill = content.skills[charge.skill]
        if reach.does_nothing(content, view, seat, skill.ability) and not view.stack:
            text = f"{skill.name} would do nothing, and then take {counted(skill.time, 'turn')} to recharge."
            offers.warn((q.SKILL, charge.handle), "wasted power", text)
    if reach.does_nothing(content, view, seat, content.aesyr[own.aesyr].ability) and not view.stack:
        offers.warn(q.ONE_SHOT, "wasted power", "Your One-Shot would do nothing, and it works only once.")


def of_catalyst(offers: Offers, view: View, counters: dict[int, int]) -> None:
    value = offers.number()
    for handle, counter in counters.items():
        enough = [each for each in view.sides[offers.decision.seat].catalysts if 0 < counter <= each < value]
        if enough:
            text = f"That counter shows only {counter}, so your Catalyst {min(enough)} would do as well."
            offers.warn(handle, "large catalyst", text)
