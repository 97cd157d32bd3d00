"""The killer's turn, planned afresh at each decision: fast cards, actions or a special card, a slow card."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Final

from tabletop.api import Key

from .. import questions as q
from ..board import direct_routes, in_stealth_range, killer_routes
from ..content import SkillEffect, Timing, Use
from . import killer_weights as w
from . import obstacles, sensing
from .hand import Hand, paying
from .hunt import Hunt, Values

# Fast cards that move or frighten, and so are worth planning in sequence.
_APPROACHES: Final[tuple[SkillEffect, ...]] = ("move", "blood_hunt", "frighten", "frighten_all")
_STEALTHS: Final[tuple[SkillEffect, ...]] = ("hide", "haunt", "menace", "slaughter", "lie_in_wait")
_POINTLESS: Final = float("-inf")


class Planner:
    def __init__(self, hunt: Hunt) -> None:
        self.hunt, self.board, self.cards = hunt, hunt.board, hunt.cards
        self.actions, self.has_acted = hunt.view.actions, hunt.view.has_acted
        self._tables: dict[tuple[object, ...], Values] = {}

    def best_option(self, options: Sequence[Key]) -> Key:
        # Reversed, so that a tie goes to ending the turn.
        return max(reversed(options), key=self._worth)

    def ranked(self, options: Sequence[Key]) -> list[Key]:
        return sorted(options, key=self._worth, reverse=True)

    def _worth(self, option: Any) -> float:
        hunt, hand, here = self.hunt, self.cards.hand, self.hunt.room
        if option == q.END:
            return hunt.in_view[here] + self.cards.kept(hand)
        if option == q.SEARCH:
            if hunt.empty[here] == 1:
                return _POINTLESS
            return self._searching(here, self._acting(hand, here, self.actions - 1), self.cards.kept(hand))
        if option[0] == q.MOVE:
            return self._acting(hand, option[1], self.actions - self.board.killer_distance[here][option[1]])
        _, face, timing = option
        rest = self.cards.after(hand, face)
        assert rest is not None
        return self._playing(face, timing, rest)

    def _playing(self, face: str, timing: Timing, rest: Hand) -> float:
        hunt, here, use = self.hunt, self.hunt.room, self.cards.uses[face][timing]
        if use.effect in _APPROACHES:
            return self._going_on(timing, rest, self._approach(use, {here: 0}))
        if (insight := sensing.of_card(hunt, use)) is not None:
            if use.effect == "track":
                return self._tracking(timing, rest, insight)
            # What is learned is worth having before moving, and so it outbids the plan that it precedes.
            return insight + self._going_on(timing, rest, {here: 0})
        if use.effect == "frenzy":
            stronger = hunt.spread(hunt.blows(use.amount), hunt.chances)
            gain = max(stronger[room] - hunt.prize[room] for room in (here, *self.board.prowling[here]))
            return self._going_on(timing, rest, {here: gain + obstacles.blocking_worth(hunt, here, 1)})
        return self._card_table(face, use, rest)[here] + self.cards.kept(rest)

    def _going_on(self, timing: Timing, hand: Hand, gains: Values) -> float:
        if timing == "fast":
            return self.best_from(hand, gains)
        return max(gain + self._acting(hand, room, 0) for room, gain in gains.items())

    def _tracking(self, timing: Timing, rest: Hand, insight: float) -> float:
        """A search that takes no action, after which the turn goes on elsewhere."""
        hunt, here = self.hunt, self.hunt.room
        follow_up = hunt.powers.get("follow_up")
        rooms = in_stealth_range(self.board, here, follow_up.amount if follow_up else 0)
        onward = self._going_on(timing, rest, dict.fromkeys(rooms, insight))
        return max(self._searching(here, onward - hunt.prize[here], self.cards.kept(rest)), onward)

    # Plans

    def best_from(self, hand: Hand, gains: Values) -> float:
        """The best rest of the turn, from any of these rooms, with what was gained on the way to each."""
        best = max(
            max([gain + values[room] for room, gain in gains.items()]) + self.cards.kept(rest)
            for values, rest in self._finishes(hand)
        )
        if not self.has_acted:
            for _, use, rest in self._playable(hand, "fast"):
                if use.effect in _APPROACHES:
                    best = max(best, self.best_from(rest, self._approach(use, gains)))
        return best

    def _playable(self, hand: Hand, timing: Timing) -> Iterator[tuple[str, Use, Hand]]:
        for face in dict.fromkeys(hand):
            use = self.cards.uses[face].get(timing)
            if use and self.cards.is_live(use.effect) and (rest := self.cards.after(hand, face)) is not None:
                yield face, use, rest

    def _approach(self, use: Use, gains: Values) -> Values:
        onward: Values = {}
        for start, gain in gains.items():
            total = gain
            if use.effect == "frighten":
                total += self._fear_within(use.range)[start]
            elif use.effect == "frighten_all":
                total += sum(self.hunt.frights)
            for room in killer_routes(self.board, start, use.least, use.steps):
                if total > onward.get(room, _POINTLESS):
                    onward[room] = total
        return onward

    def _finishes(self, hand: Hand) -> Iterator[tuple[Values, Hand]]:
        """Each way to finish the turn: its worth from each room, and the hand that it leaves."""
        for ending, rest in self._endings(hand):
            yield self._with_actions(ending, self.actions), rest
        for timing in () if self.has_acted else ("special", "fast"):
            for face, use, rest in self._playable(hand, timing):
                if timing == "special" or use.effect in ("hear", "chainsaw"):
                    yield self._card_table(face, use, rest), rest

    def _endings(self, hand: Hand) -> Iterator[tuple[Values, Hand]]:
        yield self.hunt.in_view, hand
        for face, use, rest in self._playable(hand, "slow"):
            yield self._card_table(face, use, rest), rest

    def _acting(self, hand: Hand, room: str, actions: int) -> float:
        return max(
            self._with_actions(ending, actions)[room] + self.cards.kept(rest)
            for ending, rest in self._endings(hand)
        )

    def _with_actions(self, ending: Values, actions: int, *, may_search: bool = True) -> Values:
        """The best use of some basic actions from each room. It plans on one search at most."""
        if not actions:
            return ending
        key = (id(ending), actions, may_search)
        if key not in self._tables:
            onward = self._with_actions(ending, actions - 1, may_search=may_search)
            values = self._best_of(onward, 0, 1)
            if may_search:
                after = self._with_actions(ending, actions - 1, may_search=False)
                values = {room: max(values[room], self._searching(room, after[room])) for room in values}
            self._tables[key] = values
        return self._tables[key]

    def _searching(self, room: str, otherwise: float, kept: float = 0) -> float:
        """An encounter ends the turn where it is. `kept` is the part of `otherwise` that is cards in hand."""
        hunt = self.hunt
        empty = hunt.empty[room]
        return hunt.prize[room] + (1 - empty) * (hunt.post[room] + kept) + empty * otherwise

    def _best_of(self, values: Values, least: int, steps: int) -> Values:
        board, value = self.board, values.__getitem__
        return {room: max(map(value, killer_routes(board, room, least, steps))) for room in values}

    # Single cards

    def _fear_within(self, steps: int) -> Values:
        if ("fear", steps) not in self._tables:
            self._tables["fear", steps] = self.hunt.in_range(self.hunt.fear, steps)
        return self._tables["fear", steps]

    def _card_table(self, face: str, use: Use, rest: Hand) -> Values:
        pounces = self.pounces(face, rest)
        key = (face, use.effect, pounces)
        if key not in self._tables:
            self._tables[key] = self._from_each_room(use, pounces=pounces)
        return self._tables[key]

    def pounces(self, face: str, rest: Hand) -> bool:
        pounce = self.hunt.powers.get("pounce")
        return pounce is not None and pounce.card == face and paying(rest, pounce.amount) is not None

    def _from_each_room(self, use: Use, *, pounces: bool) -> Values:
        hunt, rooms = self.hunt, self.board.rooms
        if use.effect in _STEALTHS:
            return self._best_of(self.hiding_places(use), 0, use.steps)
        gains: Iterable[float]
        match use.effect:
            case "reset_traps":
                best = max(self.hiding_places(use).values())
                return dict.fromkeys(rooms, best + w.TRAP * len(hunt.view.sprung))
            case "hear":
                return {room: self._hearing(room, use.steps) for room in rooms}
            case "rampage":
                return self._best_of(self.searches, use.least, use.steps)
            case "chainsaw":
                cuts, fear = self._best_of(self.cuts(use), use.least, use.steps), self._fear_within(use.range)
                return {room: cuts[room] + fear[room] for room in rooms}
            case "sweep":
                stops = self.searches if pounces else hunt.in_view
                ends = self._best_of({room: stops[room] + hunt.fear[room] for room in rooms}, 1, use.steps)
                return {room: ends[room] + w.SWEPT * self._fear_within(1)[room] for room in rooms}
            case "block" | "block_all":
                most = 1 if use.effect == "block" else len(rooms)
                gains = (obstacles.blocking_worth(hunt, room, most) for room in rooms)
            case "drain":
                gains = [sum(hunt.wound_worth(each, use.amount) for each in hunt.team if each.fear)] * len(
                    rooms
                )
            case _:
                return hunt.in_view
        return {room: hunt.in_view[room] + gain for room, gain in zip(rooms, gains, strict=True)}

    @cached_property
    def searches(self) -> Values:
        """The worth of ending the turn with a search of each room."""
        return {room: self._searching(room, value) for room, value in self.hunt.in_view.items()}

    def cuts(self, use: Use) -> Values:
        """The worth of ending the turn by wounding everybody in each room."""
        hunt = self.hunt
        wounds = hunt.spread([hunt.wound_worth(each, use.amount) for each in hunt.team], hunt.chances)
        return {room: value + wounds[room] for room, value in hunt.in_view.items()}

    def _hearing(self, start: str, steps: int) -> float:
        noise, away = self.hunt.view.noise, self.board.killer_distance[start]
        stops = [start]
        if noise and not self.hunt.view.firecracker:
            nearest = min(away[room] for room in noise)
            ways = (direct_routes(self.board, start, room)[0] for room in noise if away[room] == nearest)
            stops = [(start, *way[:steps])[-1] for way in ways]
        onward = self._with_actions(self.hunt.in_view, self.actions, may_search=False)
        return max(self._searching(stop, onward[stop]) for stop in stops)

    def hiding_places(self, use: Use) -> Values:
        """The worth of coming out of stealth in each room, with its free search."""
        hunt = self.hunt
        bonus = use.amount if use.effect == "lie_in_wait" else 0
        bonus += hunt.powers["ambush"].amount if "ambush" in hunt.powers else 0
        gains = hunt.spread(hunt.blows(bonus), hunt.forecast)
        if use.effect in ("haunt", "slaughter"):
            stakes = hunt.frights if use.effect == "haunt" else [w.KILL] * len(hunt.team)
            struck = hunt.in_range(hunt.spread(stakes, hunt.forecast), use.range)
            gains = {room: gain + struck[room] for room, gain in gains.items()}
        sure = max(hunt.frights) if use.effect == "menace" else 0
        return {room: hunt.post[room] + w.UNWARY * gain + sure for room, gain in gains.items()}
