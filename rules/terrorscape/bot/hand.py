"""What the killer's cards are worth keeping, and what a hand looks like after paying for one."""

from typing import TypeAlias

from ..content import Content, SkillEffect
from ..view import View
from . import killer_weights as w

# The most useful card comes first, so costs are paid from the end.
Hand: TypeAlias = tuple[str, ...]


class Cards:
    def __init__(self, content: Content, view: View) -> None:
        secrets = view.killer_secrets
        assert secrets is not None
        self._keeps = max(0, content.numbers.hand_limit - content.numbers.killer_draw)
        self._bleeding = any(survivor.wounds for survivor in view.team)
        self.uses = {face: view.uses(face) for face in secrets.hand}
        self._costs = {face: view.cost(face) for face in self.uses}
        self.worth = {face: self._worth(face) for face in self.uses}
        self.hand: Hand = tuple(sorted(secrets.hand, key=lambda face: (-self.worth[face], face)))
        strikes = [
            uses["attack"].amount
            for face, uses in self.uses.items()
            if "attack" in uses and self.after(self.hand, face) is not None
        ]
        self.best_strike = max(strikes, default=0)

    def _worth(self, face: str) -> float:
        return max(
            w.STRIKE_POINT * use.amount
            if use.effect == "strike"
            else w.CARDS.get(use.effect, w.OTHER_CARD)
            if self.is_live(use.effect)
            else w.OTHER_CARD
            for use in self.uses[face].values()
        )

    def is_live(self, effect: SkillEffect) -> bool:
        return effect != "blood_hunt" or self._bleeding

    def has_effect(self, face: str, effect: SkillEffect) -> bool:
        return any(use.effect == effect for use in self.uses[face].values())

    def after(self, hand: Hand, face: str) -> Hand | None:
        """What is left once a card is played and paid for, or None if it is too dear."""
        place, cost = hand.index(face), self._costs[face]
        rest = hand[:place] + hand[place + 1 :]
        return () if cost is None else paying(rest, cost)

    def kept(self, hand: Hand) -> float:
        """The worth of ending the turn with a hand."""
        worths = [self.worth[face] for face in hand]
        return sum(worths[: self._keeps]) + w.CROWDED * sum(worths[self._keeps :])


def paying(hand: Hand, cost: int) -> Hand | None:
    return hand[: len(hand) - cost] if cost <= len(hand) else None
