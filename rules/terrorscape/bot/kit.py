"""What a survivor's items are worth to them."""

from ..odds import repel_chance
from ..state import Survivor, without
from . import team_weights as w
from .plight import Plight


def worth(at: Plight, survivor: Survivor, items: tuple[str, ...]) -> float:
    """It goes by who holds what and never by where they are, so trades cannot go round in a circle."""
    if (survivor.id, items) not in at.kit_worths:
        at.kit_worths[survivor.id, items] = _worth(at, survivor, items)
    return at.kit_worths[survivor.id, items]


def _worth(at: Plight, survivor: Survivor, items: tuple[str, ...]) -> float:
    content, need = at.content, w.WOUNDED_NEED if survivor.wounds else 1
    total, weapons = 0.0, []
    for place, face in enumerate(items):
        item = content.items[face]
        if item.owner and item.owner != survivor.id:
            continue
        # A second copy is worth half as much, and a third a third.
        total += _use_worth(at, survivor, face) / (1 + items[:place].count(face))
        if item.defends:
            whole = not item.needs or item.needs in items
            weapons.append(_defence_worth(at, survivor, face) * (1 if whole else w.HALF_A_WEAPON))
        elif (fired := at.ammunition.get(face)) and {face, *fired}.isdisjoint(without(items, face)):
            weapons.append(w.HALF_A_WEAPON * _defence_worth(at, survivor, fired[0]))
    best = max(weapons, default=0)
    return total + need * (best + w.SPARE_DEFENCE * (sum(weapons) - best))


def _defence_worth(at: Plight, survivor: Survivor, face: str) -> float:
    content, strength = at.content, at.strength + w.GROWTH
    bare = repel_chance(content, survivor.id, 0, "", strength)
    gain = max(0.0, repel_chance(content, survivor.id, 0, face, strength) - bare)
    return w.DEFENCE * gain * (w.LASTING if content.items[face].reusable else 1)


def _use_worth(at: Plight, survivor: Survivor, face: str) -> float:
    effect = at.content.items[face].effect
    usual = w.ITEMS.get(effect, 0)
    if effect == "repair":
        return 0 if at.view.rescue else usual * (1 + at.content.survivors[survivor.id].tool_bonus / 2)
    return usual * w.WOUNDED_NEED if survivor.wounds and effect in ("heal", "ward", "dash") else usual


def least_missed(at: Plight, survivor: Survivor, items: tuple[str, ...]) -> str:
    return max(items, key=lambda face: worth(at, survivor, without(items, face)))


def after_taking(at: Plight, survivor: Survivor, face: str) -> float:
    items = (*survivor.items, face)
    if len(items) > at.content.survivors[survivor.id].slots and at.content.items[face].effect != "key":
        items = without(items, least_missed(at, survivor, items))
    return worth(at, survivor, items)


def best_swap(
    at: Plight, giver: Survivor, kept: tuple[str, ...], taker: Survivor, held: tuple[str, ...]
) -> tuple[float, str]:
    """What a taker with one item too many should hand back, and the worth of both kits then."""
    return max(
        (worth(at, giver, (*kept, back)) + worth(at, taker, without(held, back)), back) for back in held
    )


def gift_gain(at: Plight, giver: Survivor, face: str, taker: Survivor) -> float:
    kept, held = without(giver.items, face), (*taker.items, face)
    if len(held) > at.content.survivors[taker.id].slots:
        after, _ = best_swap(at, giver, kept, taker, held)
    else:
        after = worth(at, giver, kept) + worth(at, taker, held)
    return after - worth(at, giver, giver.items) - worth(at, taker, taker.items)
