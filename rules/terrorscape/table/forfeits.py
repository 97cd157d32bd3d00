"""What a move would give up without saying so."""

from typing import Any, Final

from tabletop.api import DONE, PASS, counted, listed

from .. import questions as q
from ..state import ACTED
from . import chances
from .asking import Asking

FINDS: Final = {q.SUITCASE: "the suitcase", q.BOX: "the treasure box"}


def of_killers_turn(ask: Asking) -> None:
    view, secrets = ask.view, ask.view.killer_secrets
    hand = secrets.hand if secrets else ()
    left = f"You have {counted(view.actions, 'action')} left." if view.actions else ""
    ask.warn(q.END, "unused action", left if view.has_acted else "You have not moved or searched this turn.")
    plays = [key for key in ask.keys if isinstance(key, tuple) and key[0] == q.PLAY]
    fast = [face for _, face, timing in plays if timing == "fast"]
    for key in ask.keys:
        locked = fast
        if key in plays:
            _, face, timing = key
            if timing == "slow" and left:
                ask.warn(key, "unused action", f"{left} A slow card ends your turn.")
            # A card whose cost takes all the rest could not be paid for after a fast one.
            spare = timing != "fast" and (view.cost(face) or 0) < len(hand) - 1
            locked = [each for each in fast if spare and (each != face or hand.count(face) > 1)]
        if locked and key != q.END:
            cards = listed(ask.content.skills[face].name for face in locked)
            text = f"After this, it is too late to play {cards} this turn."
            ask.warn(key, "locked fast cards", text, once_a_game=True)


def _leaves(ask: Asking, key: Any) -> bool:
    if key[0] == q.USE:
        return ask.content.items[key[2]].effect in ("dash", "passage")
    return key[0] in (q.MOVE, q.SPRINT, q.CROSS)


def of_teams_turn(ask: Asking) -> None:
    actions = [key for key in ask.keys if key != q.END]
    if ask.view.at_way_out:
        for key in (key for key in actions if _leaves(ask, key)):
            ask.warn(key, "leaving the exit", "If all stay here through the killer's turn, you escape.")
    elif idle := [ask.details.name(who) for who in ask.own if ask.team[who].progress < ACTED]:
        ask.warn(q.END, "unused action", f"{listed(idle)} will rest instead of acting.")
    for verb, thing in () if ask.view.at_way_out else FINDS.items():
        finders = [key[1] for key in actions if key[0] == verb]
        for room in dict.fromkeys(ask.team[who].room for who in finders):
            there = [who for who in finders if ask.team[who].room == room]
            text = f"{ask.details.name(there[0])} can still open {thing}, which takes no action."
            for key in (
                q.END,
                *(key for key in actions if all(_ends_chance(ask, key, who) for who in there)),
            ):
                ask.warn(key, "unopened find", text)


def _ends_chance(ask: Asking, key: Any, who: str) -> bool:
    """A survivor who has acted is finished as soon as another begins."""
    if key[1] == who:
        return _leaves(ask, key)
    return key[0] != q.GIVE and ask.team[who].progress == ACTED


def of_keeping(ask: Asking) -> None:
    others = [face for face in ask.keys if ask.content.items[face].effect != "key"]
    for key in (*others, DONE) if len(others) < len(ask.keys) else ():
        ask.warn(key, "discarded key", "The Key will be discarded.")


def of_bare_throw(ask: Asking) -> None:
    """Only a throw for a life: there is nothing left to save an item for."""
    survivor = ask.team[ask.who]
    bare = chances.defence(ask.content, ask.view, survivor, "")
    odds = {
        face: chances.defence(ask.content, ask.view, survivor, face).chance
        for face in ask.keys
        if face != PASS
    }
    best = max(odds, key=odds.__getitem__, default="")
    if bare.deadly and best and odds[best] > bare.chance:
        before, after = (chances.percent(chance).lower() for chance in (bare.chance, odds[best]))
        text = f"The {ask.content.items[best].name} would raise the chance from {before} to {after}."
        ask.warn(PASS, "unused defence", text)
