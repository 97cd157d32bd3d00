"""Which warriors to expose as an encounter begins."""

from tabletop.api import Decision, Key

from .. import questions as q
from ..content import NATIVES, Content
from ..state import HIT
from ..view import View
from . import odds
from . import weights as w


def muster(content: Content, view: View, decision: Decision) -> Key:
    """The crew kills the strong tribes first, so those come out only when they can strike at once."""
    waiting = [str(tribe) for tribe in decision.options if tribe != q.DONE]
    encounters = len(view.dead) - view.stage
    hits = {name: odds.share(tribe.die, HIT) for name, tribe in content.tribes.items()}
    sizes = {name: tribe.warriors for name, tribe in content.tribes.items()}
    average = sum(hits[name] * size for name, size in sizes.items()) / sum(sizes.values())
    strong = {name for name in hits if round(hits[name] - average, 6) > 0}
    ready = _can_strike(content, view)

    def wanted(tribe: str) -> int:
        dice, alive = content.tribes[tribe].dice, view.warriors[tribe] + view.reserves[tribe]
        if encounters == 1:
            return alive
        if tribe not in strong:
            return dice + w.SPARE_PER_TRIBE
        share = alive / encounters
        return max(dice, int(share + 0.5)) if ready or share >= w.PLENTY * dice else 0

    if short := [tribe for tribe in waiting if view.warriors[tribe] < wanted(tribe)]:
        return min(short, key=view.warriors.__getitem__)
    # The weakest make up the numbers, so that flight cannot end the encounter early.
    weakest = min(waiting, key=hits.__getitem__)
    enough = view.encounter.skulls + (0 if weakest in strong else w.SPARE_IN_ALL)
    return weakest if sum(view.warriors.values()) < enough else q.DONE


def _can_strike(content: Content, view: View) -> bool:
    armed = any(content.cards[card.face].kind == "attack" for card in view.side(NATIVES).hand)
    return view.rage[NATIVES] >= (w.RAGE_TO_MUSTER_ARMED if armed else w.RAGE_TO_MUSTER)
