"""What the traveller knows: everything but the order of the decks."""

from collections.abc import Sequence
from typing import Generic, TypeVar, cast

from tabletop.api import Refusal

from . import actions, days, odds
from .content import TRAVELLER, CommitKind, Content, Knack, Terrain, Traveller
from .event_content import Way
from .events import ways, wording
from .journey import commits, dice, knacks, land, score, travel
from .page import combat, territory
from .state import Band, Commit, Ending, Land, Omen, Phase, Resolved, Roll, State

T = TypeVar("T")


class _Shown(Generic[T]):
    """A field of the state that anybody may read, and that cannot be changed in place."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, view: "View", owner: type) -> T:
        return cast(T, self if view is None else getattr(view._state, self._name))


class View:
    __slots__ = ("_content", "_state", "viewer")

    land = _Shown[Land]()
    phase = _Shown[Phase]()
    day = _Shown[int]()
    last_day = _Shown[int]()
    at = _Shown[str]()
    route = _Shown[tuple[str, ...]]()
    camped = _Shown[bool]()
    hp = _Shown[int]()
    most_hp = _Shown[int]()
    bleeding = _Shown[bool]()
    decoy = _Shown[bool]()
    exterminator = _Shown[bool]()
    items = _Shown[tuple[str, ...]]()
    discards = _Shown[tuple[str, ...]]()
    scavenged = _Shown[tuple[str, ...]]()
    signalled = _Shown[tuple[str, ...]]()
    masts_needed = _Shown[int]()
    each_die_once = _Shown[bool]()
    encounter = _Shown[str]()
    encounters = _Shown[int]()
    answered = _Shown[bool]()
    offered = _Shown[tuple[str, ...]]()
    paid = _Shown[tuple[str, ...]]()
    waiting_stars = _Shown[int]()
    last_target = _Shown[str]()
    last_stake = _Shown[tuple[str, ...]]()
    rolls = _Shown[tuple[Roll, ...]]()
    rolled_for = _Shown[str]()
    ending = _Shown[Ending]()
    traveller = _Shown[str]()
    plight = _Shown[str]()
    dead_before = _Shown[int]()
    stalled_until = _Shown[int]()
    next_event = _Shown[int]()
    events_met = _Shown[tuple[str, ...]]()
    omens = _Shown[tuple[Omen, ...]]()
    event = _Shown[str]()
    way = _Shown[str]()
    last_event = _Shown[Resolved | None]()
    difficulty = _Shown[str]()
    date = _Shown[str]()
    strides = _Shown[int]()

    def __init__(self, state: State, content: Content, viewer: int = TRAVELLER) -> None:
        self._state = state
        self._content = content
        self.viewer = viewer

    @property
    def band(self) -> Band:
        return self._state.band.copy()

    @property
    def commit(self) -> Commit | None:
        return self._state.commit.copy() if self._state.commit else None

    @property
    def dice(self) -> dict[str, int]:
        return self._state.dice.copy()

    @property
    def deck(self) -> tuple[str, ...]:
        """In alphabetical order."""
        return tuple(sorted(self._state.deck))

    @property
    def spare_items(self) -> tuple[str, ...]:
        """Those that an event could give."""
        return tuple(sorted((*self._state.deck, *self._state.discards)))

    @property
    def who(self) -> Traveller:
        return self._content.travellers[self._state.traveller]

    @property
    def carry(self) -> int:
        return knacks.carry(self._state, self._content)

    @property
    def stalled(self) -> bool:
        """Whether entering Territory today would leave Inactive raiders as they are."""
        return self._state.band.status == "inactive" and self._state.day <= self._state.stalled_until

    def knack(self, knack: Knack) -> int:
        return knacks.amount(self._state, self._content, knack)

    def terms(self, way: Way) -> wording.Terms:
        return wording.terms(self._content, way, self.spare_items)

    def why_not_take(self, way: Way) -> Refusal | None:
        return ways.why_not_afford(self._state, self._content, way.cost)

    @property
    def masts_wanted(self) -> int:
        return land.masts_wanted(self._state)

    @property
    def nightly_tests(self) -> tuple[str, ...]:
        return days.nightly_tests(self._state, self._content)

    @property
    def score(self) -> dict[str, int]:
        return score.parts(self._state, self._content)

    def terrain(self, cell: str) -> Terrain:
        return land.terrain(self._state, self._content, cell)

    def region(self, cell: str) -> str:
        return land.region(self._state, self._content, cell)

    def why_not_enter(self, cell: str) -> Refusal | None:
        return land.why_not_enter(self._state, self._content, cell)

    def climb_needed(self, cell: str) -> int:
        return travel.climb_needed(self._state, self._content, cell)

    def items_at(self, cell: str) -> int:
        return actions.items_at(self._state, self._content, cell)

    def raiders_step(self, prey: str) -> str:
        """Where the raiders would move tonight with the traveller on this hex, if anywhere."""
        return "" if self.decoy else territory.next_step(self._state, self._content, prey)

    def signal_would_lure(self) -> bool:
        return actions.lures(self._state, self._content, self.at)

    def why_not_attack(self, raider: str) -> Refusal | None:
        return combat.why_not_attack(self._state, self._content, raider)

    def damage_of(self, raider: str) -> int:
        return combat.damage_of(self._state, self._content, raider)

    def bonus(self, kind: CommitKind, staked: Sequence[str]) -> int:
        return commits.bonus(self._state, self._content, kind, staked)

    def stakeable(self, kind: CommitKind) -> tuple[str, ...]:
        return tuple(
            [die for die in dict.fromkeys(getattr(self._content.stakes, kind)) if self._state.dice[die]]
        )

    def shrink_chance(self, die: str) -> float:
        sides = self._state.dice[die]
        return min(1.0, dice.shrinks_on(self._state, self._content, die) / sides) if sides else 0.0

    def odds(self, kind: CommitKind, staked: Sequence[str] = ()) -> odds.Odds:
        rules = self._content.dice
        sizes = sorted([rules.grit, *[self._state.dice[die] for die in staked]])
        return odds.of_dice(rules.stars_for, tuple(sizes), self.bonus(kind, staked))
