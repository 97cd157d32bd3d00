"""What HP, dice, Items and days are worth in a position."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations

from tabletop.api import Decision, Key

from .. import questions as q
from ..content import CommitKind, Content, Dice
from ..odds import Odds
from ..view import View
from . import weights as w
from .routes import Routes, routes_over


@lru_cache(maxsize=256)
def _lifetime(rules: Dice, sides: int, shrinks_on: int) -> tuple[float, float]:
    """The rolls, and the stars, to be expected of a die before it is used up."""
    sizes, rate = [size for size in rules.ladder if size <= sides], max(0.5, shrinks_on)
    return sum(sizes) / rate, sum(sum(rules.stars_for[: size + 1]) for size in sizes) / rate


class Outlook:
    def __init__(self, content: Content, view: View) -> None:
        self.content, self.view, self.dice = content, view, view.dice
        self._losses: dict[str, float] = {}
        self._worths: dict[tuple[str, int], float] = {}
        self._rolls: dict[tuple[str, ...], list[tuple[Odds, float, tuple[str, ...]]]] = {}

    # Time

    @cached_property
    def routes(self) -> Routes:
        climbs = not any(self.content.items[face].effect == "climb" for face in self.view.items)
        return routes_over(self.content.grid, self.view.land, tuple(self.content.terrains.items()), climbs)

    @cached_property
    def days_from(self) -> dict[str, float]:
        return self.routes.days_left(self.view.signalled, self.view.masts_wanted)

    @cached_property
    def days_needed(self) -> float:
        return self.days_from[self.view.at] * w.HASTE

    @cached_property
    def nights(self) -> float:
        """The nights yet to be spent in the open."""
        return min(self.days_needed, self.view.last_day - self.view.day + 1)

    @cached_property
    def day(self) -> float:
        spare = self.view.last_day - self.view.day + (self.view.phase == "travel") - self.days_needed
        return w.DAY + (w.LAST_DAY - w.DAY) / (1 + math.exp(min(20, spare - w.SPARE_DAYS) / 2))

    @cached_property
    def way_left(self) -> float:
        """From 1 at the start to nearly 0 at the gate."""
        return min(1.0, (self.nights + 2) / 16)

    @property
    def at_work(self) -> bool:
        """Whether the traveller stands at a mast that is still wanted."""
        view = self.view
        return bool(view.masts_wanted) and view.at in view.land.masts and view.at not in view.signalled

    # Health

    def harm(self, damage: float, hp: float | None = None) -> float:
        """The cost of losing HP. A negative loss is a gain."""
        hp, most = self.view.hp if hp is None else hp, self.view.most_hp
        if damage >= hp:
            return w.DEATH
        after = min(most, hp - damage)
        return (hp - after) * (1 + w.FRAILTY * (1 - (hp + after) / 2 / most) ** 2)

    @cached_property
    def hp(self) -> float:
        return 1 + w.FRAILTY * (1 - self.view.hp / self.view.most_hp) ** 2

    # Dice

    def die(self, name: str, sides: int) -> float:
        if (name, sides) not in self._worths:
            self._worths[name, sides] = self._die(name, sides)
        return self._worths[name, sides]

    def _die(self, name: str, sides: int) -> float:
        content, now = self.content, self.dice[name]
        shrinks_on = round(self.view.shrink_chance(name) * now) if now else content.dice.shrinks_on
        rolls, stars = _lifetime(content.dice, sides, shrinks_on)
        worth = w.STAR * self.way_left * 4 * math.sqrt(stars + 1)
        if name in self.view.nightly_tests:
            # Softened, since a die may last much longer or shorter than its average.
            spread = 1 + rolls / 5
            short = spread * math.log1p(math.exp((self.nights - rolls) / spread))
            worth -= w.SHORTAGE * content.journey.want * self.hp * short
        return worth

    def rise(self, name: str, sizes: int) -> float:
        """The worth of growing a die, or of shrinking it if `sizes` is below 0."""
        sides = self.dice[name]
        return self.die(name, self.content.dice.resized(sides, sizes)) - self.die(name, sides)

    def test(self, name: str) -> float:
        """The cost of rolling a die once, or of going without."""
        if name not in self._losses:
            if sides := self.dice[name]:
                loss = self.die(name, sides) - self.die(name, self.content.dice.smaller[sides])
                self._losses[name] = self.view.shrink_chance(name) * loss
            else:
                self._losses[name] = self.harm(self.content.journey.want)
        return self._losses[name]

    def stakes(self, kind: CommitKind, staked: Sequence[str] = ()) -> Iterator[tuple[tuple[str, ...], float]]:
        """Every stake that includes these dice, and its cost."""
        spare = [die for die in self.view.stakeable(kind) if die not in staked]
        for count in range(len(spare) + 1):
            for added in combinations(spare, count):
                yield (*staked, *added), sum([self.test(die) for die in (*staked, *added)])

    def gamble(
        self, kind: CommitKind, need: int, prize: float, staked: Sequence[str] = ()
    ) -> tuple[float, tuple[str, ...]]:
        """The best stake for a Commit that wins a prize or nothing, and what it is worth."""
        # A Boost is spent only on a roll that it saves.
        lift, price = max(
            ((self.content.items[face].amount, self.item(face)) for face in self.boosts(kind)), default=(0, 0)
        )
        saved = max(0, prize - price)

        def worth(odds: Odds) -> float:
            unaided = odds.at_least(need)
            return prize * unaided + (saved * (odds.at_least(need - lift) - unaided) if lift else 0)

        if (key := (kind, *staked)) not in self._rolls:
            self._rolls[key] = [
                (self.view.odds(kind, dice), cost, dice) for dice, cost in self.stakes(kind, staked)
            ]
        return max([(worth(odds) - cost, dice) for odds, cost, dice in self._rolls[key]])

    def boosts(self, kind: CommitKind) -> list[str]:
        items = self.content.items
        return [
            face for face in self.view.items if items[face].effect == "boost" and items[face].commit == kind
        ]

    # Items

    def item(self, face: str) -> float:
        item = self.content.items[face]
        if item.effect == "restore" and item.die:
            return max(0.5, self.rise(item.die, item.amount))
        if item.effect == "dress":
            return 0.7 * item.amount * self.hp
        raiders_gone = self.view.band.status == "defeated"
        if item.commit in ("attack", "defense") and raiders_gone:
            return 0.0
        if item.commit == "signal" and not self.view.masts_wanted:
            return 0.0
        if item.effect == "bonus" and item.commit in w.ARMS:
            return w.ARMS[item.commit] * item.amount * self.way_left
        return w.KIT[item.effect] * max(1, item.amount) * self.way_left

    def supply_to_use(self, decision: Decision) -> Key:
        """A Supply that would not be wasted now, or "". The Decoy waits for its moment."""
        view = self.view
        for key in decision.options:
            if isinstance(key, tuple) and key[0] == q.USE:
                item = self.content.items[str(key[1])]
                if item.effect == "restore" and item.die:
                    rungs = len(self.content.dice.ladder) - self.content.dice.rung(self.dice[item.die])
                    if rungs >= item.amount:
                        return key
                elif item.effect == "dress":
                    worst_over = not view.encounter or view.hp * 2 <= view.most_hp
                    if worst_over and (view.bleeding or view.most_hp - view.hp >= item.amount):
                        return key
        return ""
