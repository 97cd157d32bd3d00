"""Learning how a set-up sorts its cards, by running it with other shuffles and other secret answers.

The dealer cannot see why the rules draw a card, and to go by the real cards would give them away.
"""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from functools import lru_cache
from random import Random
from typing import Any, Final, TypeAlias

from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.game import Game
from tabletop.engine.secrecy import NOBODY, Card
from tabletop.kit.cards import CardSet, PlainCard
from tabletop.kit.dealer import Dealer, Told
from tabletop.kit.sorting import Route, Sorting
from tabletop.kit.zones import Position, Zone, places

# Each pair differs only in its shuffles.
_PAIRS: Final = 16
# A very large box gets fewer pairs.
_CARDS_IN_ALL: Final = 10_000
_MOST_QUESTIONS: Final = 1000

# A face, and the route that it took.
_Trip: TypeAlias = tuple[Route, str]


class _Abandoned(BaseException):
    pass


class _Shuffles(KeyedChance):
    def __init__(self, pair: int, half: int) -> None:
        super().__init__(pair)
        self._orders = KeyedChance(2 * pair + half)

    def order(self, stream: str, count: int, size: int) -> tuple[int, ...]:
        return self._orders.order(stream, count, size)


class _Understudy(Dealer[Any]):
    """Repeats what everybody has been told so far, and notes where each card goes."""

    def __init__(self, game: Game[Position, Any], rehearsal: "Rehearsal", told: Told) -> None:
        game.may_be_redealt = False
        super().__init__(game, rehearsal.zones, rehearsal.seats, rehearsal.dice)
        self._script = list(told)
        self.trips: list[_Trip] = []
        # The piles that chance has had a hand in, and the routes out of them.
        self._mixed: set[str] = set()
        self.chancy: set[Route] = set()

    def shuffle(self, zone: Zone, seat: int | None = None) -> None:
        super().shuffle(zone, seat)
        self._mixed.add(zone.key(seat))

    def roll(self, sides: int = 6, seat: int = NOBODY) -> int:
        result = super().roll(sides, seat)
        return int(self._next(range(1, sides + 1))) if self._script else result

    def choose(
        self,
        seat: int,
        words: str,
        options: Sequence[str] | dict[str, str],
        *,
        secret: bool = False,
        **ids: Any,
    ) -> str:
        chosen = super().choose(seat, words, options, secret=secret, **ids)
        return str(self._next(options)) if self._script and not secret else chosen

    def _next(self, possible: Container[int | str]) -> int | str:
        if self._script[0] not in possible:
            raise _Abandoned
        return self._script.pop(0)

    def _carry(
        self,
        taken: Sequence[int],
        source: Zone,
        giver: int | None,
        target: Zone,
        seat: int | None,
        **how: bool,
    ) -> list[Card]:
        moved = super()._carry(taken, source, giver, target, seat, **how)
        route = self._route(source, giver, target, seat)
        self.trips += [(route, card.face) for card in moved]
        if route.source in self._mixed:
            self._mixed.add(route.target)
            self.chancy.add(route)
        return moved


class Rehearsal:
    """Rehearses one game's set-up, and remembers what it finds."""

    def __init__(
        self,
        set_up: Callable[[Dealer[Any]], None],
        box: Position,
        content: CardSet,
        zones: tuple[Zone, ...],
        seats: int,
        dice: tuple[int, ...],
    ) -> None:
        self._set_up, self._box, self._content = set_up, box, content
        self.zones, self.seats, self.dice = zones, seats, dice
        self._after = lru_cache(maxsize=256)(self._rehearse)
        self._usual = self._rehearse(())

    def sorting(self, told: Told = ()) -> Sorting:
        """What holds in every game that begins with these public choices and rolls."""
        return self._after(told) if told and self._usual.routes else self._usual

    def _run(self, pair: int, half: int, told: Told) -> _Understudy | None:
        rng, asked = Random(pair), iter(range(_MOST_QUESTIONS))

        def answer(_: Position, decision: Decision) -> Key:
            if next(asked, None) is None:
                raise _Abandoned
            return rng.choice(decision.options)

        dealer = _Understudy(
            Game(self._box.copy(), self._content, _Shuffles(pair, half), policy=answer), self, told
        )
        try:
            self._set_up(dealer)
        except (_Abandoned, Exception):
            # A mistake in the rules is reported when a real game meets it.
            return None
        return dealer

    def _rehearse(self, told: Told) -> Sorting:
        size = sum(map(len, self._box.piles.values())) or 1
        runs: list[_Understudy] = []
        inspected: set[tuple[str, int]] = set()
        for pair in range(max(1, min(_PAIRS, _CARDS_IN_ALL // size))):
            one, other = (self._run(pair, half, told) for half in (0, 1))
            if one and other:
                runs += one, other
                ours, theirs = _targets(one.trips), _targets(other.trips)
                inspected |= {source for source in ours | theirs if ours.get(source) != theirs.get(source)}
        blind = {route for run in runs for route in run.chancy if route[:2] not in inspected}
        loads: dict[Route, list[frozenset[str]]] = {}
        for run in runs:
            for route, faces in _loads(run.trips).items():
                if route not in blind:
                    loads.setdefault(route, []).append(frozenset(faces))
        routes = {route: _faces_like(each, self._content) for route, each in loads.items()}
        filled = {key for run in runs for key, pile in run.game.state.piles.items() if pile}
        shared = {zone.name for zone in self.zones if zone.seen_by == "nobody" and not zone.each}
        decks = (filled & shared) - {route.target for route in blind}
        hidden = {zone.key(seat) for zone, seat in places(self.zones, self.seats) if zone.seen_by == "nobody"}
        return Sorting(
            {route: faces for route, faces in routes.items() if route.source in hidden},
            {
                deck: frozenset().union(*(faces for route, faces in routes.items() if route.target == deck))
                for deck in decks
            },
        )


def _targets(trips: list[_Trip]) -> dict[tuple[str, int], list[str]]:
    """Where each pile's cards went, in order. If a shuffle changes that, the rules look at the cards."""
    targets: dict[tuple[str, int], list[str]] = {}
    for (source, shuffles, target), _ in trips:
        targets.setdefault((source, shuffles), []).append(target)
    return targets


def _loads(trips: list[_Trip]) -> dict[Route, set[str]]:
    loads: dict[Route, set[str]] = {}
    for route, face in trips:
        loads.setdefault(route, set()).add(face)
    return loads


def _faces_like(loads: list[frozenset[str]], content: CardSet) -> frozenset[str]:
    """The faces that always take a route, or if they vary, all that have whatever those have in common."""
    if len(loads) > 1 and len(set(loads)) == 1:
        return loads[0]
    seen = frozenset[str]().union(*loads)
    counts = Counter(trait for face in seen for trait in _traits(content.cards[face]))
    common = {trait for trait, count in counts.items() if count == len(seen)}
    return frozenset(face for face, design in content.cards.items() if common <= _traits(design))


def _traits(design: PlainCard) -> set[tuple[str, str]]:
    named = {"kind": design.kind, "deck": design.deck, "cost": design.cost, "color": design.color}
    return {*named.items(), *design.fields.items()}
