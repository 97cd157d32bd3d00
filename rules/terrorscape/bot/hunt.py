"""The position as the killer sees it: who may be where, and what each room is worth."""

from collections.abc import Iterable
from functools import cached_property
from operator import mul
from random import Random
from typing import TypeAlias

from ..board import in_range
from ..content import Content
from ..inference import Weights, infer, setting_of
from ..odds import repel_chance
from ..state import Clue, Survivor
from ..view import View
from . import killer_weights as w
from .hand import Cards
from .ways import closeness, keys_are_in

# A value for every room, in the board's order.
Values: TypeAlias = dict[str, float]


class Hunt:
    def __init__(self, content: Content, view: View, rng: Random) -> None:
        self.content, self.view, self.rng = content, view, rng
        self.board, self.room, self.team, self.powers = view.board, view.killer_room, view.team, view.powers
        self.cards = Cards(content, view)
        self.near = closeness(self.board, w.CLOSENESS)
        self.keys_are_in = keys_are_in(content, view)

    # Where the survivors are

    @cached_property
    def chances(self) -> dict[str, Weights]:
        return self._with_motives(self.view.whereabouts)

    @cached_property
    def forecast(self) -> dict[str, Weights]:
        """Where they will be after their next turn."""
        setting = setting_of(self.content, self.board, [survivor.id for survivor in self.team])
        clues = (*self.view.clues, Clue("turn", blocks=self.view.blocks))
        return self._with_motives(infer(setting, clues).chances)

    @cached_property
    def _appeal(self) -> Values:
        """The inference knows nothing of the keys or of the killer, and both sway where survivors go."""
        board, noise = self.board, self.view.noise
        appeal = dict.fromkeys(board.rooms, 1.0)
        for room in board.rooms:
            if self.keys_are_in:
                appeal[room] *= w.EXIT_DRIFT ** board.distance[board.main_exit][room]
        if not self.keys_are_in:
            for room, steps in board.killer_distance[self.room].items():
                if steps < len(w.SHUNNED) and room not in noise:
                    appeal[room] *= w.SHUNNED[steps]
        return appeal

    def _with_motives(self, chances: dict[str, Weights]) -> dict[str, Weights]:
        appeal, found = self._appeal, {}
        for name, rooms in chances.items():
            weights = {room: chance * appeal[room] for room, chance in rooms.items()}
            total = sum(weights.values())
            found[name] = {room: weight / total for room, weight in weights.items()}
        return found

    def spread(self, stakes: Iterable[float], chances: dict[str, Weights]) -> Values:
        """Each room's expected sum, given a stake on each survivor."""
        values = dict.fromkeys(self.board.rooms, 0.0)
        for survivor, stake in zip(self.team, stakes, strict=True):
            for room, chance in chances[survivor.id].items():
                values[room] += stake * chance
        return values

    def in_range(self, values: Values, steps: int) -> Values:
        return {room: sum([values[each] for each in in_range(self.board, room, steps)]) for room in values}

    @cached_property
    def empty(self) -> Values:
        """The chance that a search of each room finds nobody."""
        empty = dict.fromkeys(self.board.rooms, 1.0)
        for rooms in self.chances.values():
            for room, chance in rooms.items():
                empty[room] *= 1 - chance
        return empty

    @cached_property
    def goals(self) -> Values:
        """The rooms that the survivors must come to, and how strongly each draws the killer."""
        board, numbers = self.board, self.content.numbers
        if self.keys_are_in:
            return {board.main_exit: w.EXIT_PULL}
        goals = dict.fromkeys(board.search_rooms, w.WORK_PULL)
        if not self.view.rescue:
            goals[board.radio] = w.WORK_PULL
        if self.view.keys == numbers.keys_to_escape - 1:
            goals[board.main_exit] = w.WORK_PULL
        return goals

    # What they are worth

    def wound_worth(self, survivor: Survivor, amount: int = 1) -> float:
        return w.KILL if survivor.wounds + amount >= self.content.numbers.health else amount

    def hit_chance(self, survivor: Survivor, strength: int, more_fear: int = 0) -> float:
        numbers = self.content.numbers
        fear = min(numbers.most_fear, survivor.fear + more_fear)
        aid = w.UNSEEN_DEFENCE if self.view.round >= w.ARMED_BY_ROUND else 0
        strength = min(numbers.most_strength, strength)
        repels = repel_chance(self.content, survivor.id, fear, "", strength, aid)
        for who, face in self.view.seen_kept:
            if who == survivor.id:
                repels = max(repels, repel_chance(self.content, who, fear, face, strength))
        return 1 - repels

    def blows(self, bonus: int = 0) -> list[float]:
        """The worth of an encounter with each survivor."""
        strength = self.view.strength + bonus + self.cards.best_strike
        opening = self.powers["first_blood"].amount if "first_blood" in self.powers else 0
        terror = self.powers["terror"].amount if "terror" in self.powers else 0
        blows = []
        for survivor in self.team:
            hits = self.hit_chance(survivor, strength, terror)
            wounds = hits * self.wound_worth(survivor, opening + 1)
            wounds += (1 - hits) * self.wound_worth(survivor, opening)
            blows.append(w.ENCOUNTER + wounds + terror * w.FEAR)
        return blows

    @cached_property
    def stakes(self) -> list[float]:
        return self.blows()

    @cached_property
    def frights(self) -> list[float]:
        """The worth of a point of fear on each survivor."""
        feed, hand = self.powers.get("feed"), self.cards.hand
        drains = any(self.cards.has_effect(face, "drain") for face in hand)
        frights = []
        for survivor in self.team:
            worth = w.FEAR * (w.FEAR_THAT_WOUNDS if feed else 1)
            if survivor.fear < self.content.numbers.most_fear:
                frights.append(self.wound_worth(survivor) if drains and not survivor.fear else worth)
            elif feed and len(hand) > feed.amount:
                frights.append(self.wound_worth(survivor))
            else:
                frights.append(w.KNOWLEDGE)
        return frights

    @cached_property
    def prize(self) -> Values:
        """What a search of each room is expected to bring."""
        return self.spread(self.stakes, self.chances)

    @cached_property
    def fear(self) -> Values:
        return self.spread(self.frights, self.chances)

    @cached_property
    def post(self) -> Values:
        """The worth of beginning the next turn in each room."""
        prize, goals = self.prize, self.goals
        pulls = [w.NEXT_TURN * (prize[room] + goals.get(room, 0)) for room in self.board.rooms]
        return {room: sum(map(mul, pulls, near.values())) for room, near in self.near.items()}

    @cached_property
    def in_view(self) -> Values:
        """The worth of ending this turn in each room, in plain view."""
        values = dict(self.post)
        for room in self.goals:
            values[room] += w.DENIAL * (1 - self.empty[room])
        if prowl := self.powers.get("prowl"):
            for room, fear in self.in_range(self.fear, prowl.amount).items():
                values[room] += fear
        return values
