"""What the killer could do next turn, as far as the survivors can tell."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import comb, prod
from typing import NamedTuple

from ..board import Board, in_range
from ..content import Content, SkillEffect, Use
from ..view import View
from . import team_weights as w
from .ways import closeness


class Stride(NamedTuple):
    """A card that takes the killer further before a search."""

    steps: int
    # With the card itself.
    cards: int
    # It takes the place of the basic actions.
    special: bool


class Threat:
    def __init__(self, content: Content, view: View) -> None:
        self._view, self._board = view, view.board
        self.powers = view.powers
        unseen = content.killers[view.killer].cards(view.level)
        for face in (*view.played, view.playing):
            if face in unseen:
                unseen.remove(face)
        # The chance that any one card not yet played is in hand.
        self._held = min(1.0, w.KILLER_HAND / max(1, len(unseen)))
        uses = {face: view.uses(face) for face in dict.fromkeys(unseen)}
        self._uses = [(face, timing, use) for face in unseen for timing, use in uses[face].items()]
        self._starts = view.killer_could_be
        self.strength = self._strength(content)
        self.hears, self.drains = self._holds("hear"), self._holds("drain")
        self.cuts = self._holds("chainsaw")
        odds = _range_odds(self._strides(), self._held, content.numbers.killer_actions - 1)
        # The chance that the killer could search each room, and how near each room is to the killer.
        self.reach, self.near = _from_any_of(self._board, self._starts, odds)
        self.slaughter = self._slaughter(view.stealth)

    def _holds(self, effect: SkillEffect) -> float:
        return 1 - (1 - self._held) ** sum([use.effect == effect for _, _, use in self._uses])

    def _strength(self, content: Content) -> int:
        strikes = sum([use.amount for _, _, use in self._uses if use.effect == "strike"])
        strength = self._view.strength + round(strikes * self._held * w.STRIKES_PLAYED)
        if self._view.stealth and "ambush" in self.powers:
            strength += self.powers["ambush"].amount
        return min(content.numbers.most_strength, strength)

    def _strides(self) -> tuple[Stride, ...]:
        view, pounce, follow_up = self._view, self.powers.get("pounce"), self.powers.get("follow_up")
        bleeding = any(survivor.wounds for survivor in view.team)
        strides = []
        for face, timing, use in self._uses:
            if pounce and pounce.card == face:
                strides.append(Stride(use.steps, 1 + (view.cost(face) or 0) + pounce.amount, special=True))
            elif follow_up and follow_up.card == face:
                strides.append(Stride(follow_up.amount, 1 + (view.cost(face) or 0), special=False))
            elif use.steps and (
                use.effect in ("move", "frighten", "rampage") or (use.effect == "blood_hunt" and bleeding)
            ):
                strides.append(Stride(use.steps, 1 + (view.cost(face) or 0), timing != "fast"))
        return tuple(strides)

    def _slaughter(self, stealth: Use | None) -> dict[str, float]:
        """The chance of dying in each room as the killer reappears."""
        if not stealth or stealth.effect != "slaughter":
            return {}
        struck = [room for start in self._starts for room in in_range(self._board, start, stealth.range)]
        return {
            room: w.SLAUGHTER * (struck.count(room) / len(self._starts)) ** w.WELL_AIMED
            for room in dict.fromkeys(struck)
        }


@lru_cache(maxsize=1024)
def _range_odds(strides: tuple[Stride, ...], held: float, on_foot: int) -> tuple[float, ...]:
    """For each distance, the chance of a hand that can go so far and still search."""
    kinds = {stride: strides.count(stride) for stride in sorted(strides, key=lambda each: each.cards)}
    ranges: dict[int, float] = {}
    for counts in product(*(range(copies + 1) for copies in kinds.values())):
        hand = [stride for stride, count in zip(kinds, counts, strict=True) for _ in range(count)]
        chance = prod(
            comb(copies, count) * held**count * (1 - held) ** (copies - count)
            for copies, count in zip(kinds.values(), counts, strict=True)
        )
        steps = _longest(hand, on_foot)
        ranges[steps] = ranges.get(steps, 0) + chance
    return tuple(
        sum(chance for steps, chance in ranges.items() if steps >= least) for least in range(max(ranges) + 1)
    )


def _longest(hand: Sequence[Stride], on_foot: int) -> int:
    cards, fast, last = w.KILLER_HAND + 1, 0, on_foot
    for stride in hand:
        if stride.cards <= cards:
            cards -= stride.cards
            if stride.special:
                last = max(last, stride.steps)
            else:
                fast += stride.steps
    return fast + last


@lru_cache(maxsize=2048)
def _from_any_of(
    board: Board, starts: tuple[str, ...], odds: tuple[float, ...]
) -> tuple[dict[str, float], dict[str, float]]:
    reach, near = dict.fromkeys(board.rooms, 0.0), dict.fromkeys(board.rooms, 0.0)
    for start in starts:
        for room, steps in board.killer_distance[start].items():
            reach[room] += (odds[steps] if steps < len(odds) else 0) / len(starts)
            near[room] += closeness(board, w.CLOSENESS)[start][room] / len(starts)
    return reach, near
