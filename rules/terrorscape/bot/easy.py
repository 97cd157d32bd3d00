"""The `easy` bot: the `normal` bot's reasoning, with a beginner's picture of the game.

The killer follows the latest noise, one move at a time. The survivors get on with the job, and mind the
killer only from close by.
"""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import Any, Final

from tabletop.api import Decision, Key

from .. import questions as q
from ..content import Content
from ..inference import Weights
from ..state import ACTED, Survivor
from ..view import View
from . import killer_answers, team_answers, team_turn
from .errands import Errands
from .hand import Cards, Hand
from .hunt import Hunt, Values
from .plans import Planner
from .plight import Plight

# How much likelier the killer thinks a noisy room than a silent one.
_NOISE: Final = 4
# It does not think of a room that is less likely than this.
_FAR_FETCHED: Final = 0.01
# Just enough that no card is played for nothing.
_CARD: Final = 0.01
# How likely the survivors think an attack, by the steps from where they last saw the killer.
_DANGER: Final = (0.6, 0.4)
# Just enough that nobody walks about with nowhere to go.
_EFFORT: Final = 0.03


class _SavesNothing(Cards):
    def kept(self, hand: Hand) -> float:
        return _CARD * len(hand)


class _FollowsNoise(Hunt):
    def __init__(self, content: Content, view: View, rng: Random) -> None:
        super().__init__(content, view, rng)
        self.cards = _SavesNothing(content, view)

    @cached_property
    def chances(self) -> dict[str, Weights]:
        """It rules out what is impossible or far-fetched, but weighs the rest by noise alone."""
        found = {}
        for name, rooms in self.view.whereabouts.items():
            likely = [room for room, chance in rooms.items() if chance >= _FAR_FETCHED]
            weights = {room: _NOISE if room in self.view.noise else 1 for room in likely or rooms}
            found[name] = {room: weight / sum(weights.values()) for room, weight in weights.items()}
        return found

    @cached_property
    def forecast(self) -> dict[str, Weights]:
        """It expects everybody to stay put."""
        return self.chances

    @cached_property
    def goals(self) -> Values:
        """It does not wait where the survivors will have to come."""
        return {}

    def wound_worth(self, survivor: Survivor, amount: int = 1) -> float:
        """It does not single out the injured."""
        return amount


class _OneMoveAtATime(Planner):
    def best_from(self, hand: Hand, gains: Values) -> float:
        """It does not add a card's steps to another card's, or to a walk."""
        here = self.hunt.room
        onward = {**self.searches, here: self._with_actions(self.hunt.in_view, self.actions)[here]}
        return max(gain + onward[room] for room, gain in gains.items()) + self.cards.kept(hand)

    def _endings(self, hand: Hand) -> Iterator[tuple[Values, Hand]]:
        """It thinks of a slow card only when the time comes."""
        yield self.hunt.in_view, hand


class _Heedless(Plight):
    def risk(self, survivor: Survivor, room: str, noise: tuple[str, ...], *, masked: bool = False) -> float:
        """It thinks neither of the noise that it makes nor of the cards that the killer may hold."""
        steps = self.board.killer_distance[self.view.killer_room or self.view.last_seen][room]
        danger = _DANGER[steps] * self.harm(survivor) if steps < len(_DANGER) else 0
        return danger + _EFFORT * (room != survivor.room)


def _occurs_to(at: Plight, option: Any) -> bool:
    """The survivors keep what they find, and leave the radio to whoever's job it is."""
    if option[0] == q.REPAIR or (option[0] == q.USE and at.content.items[option[2]].effect == "repair"):
        me = at.team[option[1]]
        there = [other for other in at.others(me) if other.room == me.room and other.progress < ACTED]
        return at.board.radio in Errands(at, me).goals or not there
    return bool(option[0] != q.GIVE)


def choose(content: Content, view: View, decision: Decision, rng: Random) -> Key:
    if decision.question is q.KILLER_TURN:
        return _OneMoveAtATime(_FollowsNoise(content, view, rng)).best_option(decision.options)
    if decision.question is q.TEAM_TURN:
        at = _Heedless(content, view, rng)
        options = [option for option in decision.options if _occurs_to(at, option)]
        return team_turn.take_turn(at, decision._replace(options=options))
    if as_killer := killer_answers.ANSWERERS.get(decision.question):
        return as_killer(_FollowsNoise(content, view, rng), decision)
    if as_team := team_answers.ANSWERERS.get(decision.question):
        return as_team(_Heedless(content, view, rng), decision)
    return rng.choice(decision.options)
