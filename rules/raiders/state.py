"""A position. Only the order of the Item and event decks is secret."""

from typing import Literal, NamedTuple, TypeAlias

import attrs

from tabletop.api import Game

from .content import CommitKind, Content
from .terms import Status as Status

Phase: TypeAlias = Literal["setup", "travel", "action", "rest", "dawn"]
Ending: TypeAlias = Literal["", "haven", "died", "storm"]


@attrs.frozen(cache_hash=True)
class Land:
    """The map, which never changes once it is dealt."""

    # For each cell, in the grid's order.
    regions: tuple[str, ...] = ()
    terrains: tuple[str, ...] = ()
    territory: tuple[str, ...] = ()
    masts: tuple[str, ...] = ()
    start: str = ""
    haven: str = ""


class Roll(NamedTuple):
    die: str
    sides: int
    value: int
    shrank: bool


class Omen(NamedTuple):
    """An event that is on its way."""

    event: str
    day: int


class Resolved(NamedTuple):
    """How an event went."""

    event: str
    way: str
    passed: bool
    day: int


@attrs.define
class Commit:
    """A roll for stars, from the choice of dice to its result."""

    kind: CommitKind
    # The stars that are wanted. More are of no use.
    need: int = 0
    # A raider or a hex.
    target: str = ""
    staked: tuple[str, ...] = ()
    rolled: bool = False
    # Once it is rolled: all of its stars, and those of them that came from Items.
    stars: int = 0
    bonus: int = 0
    # For an Attack: the stars that the target's Defense takes off.
    defense: int = 0

    def copy(self) -> "Commit":
        return attrs.evolve(self)


@attrs.define
class Band:
    """The raiders."""

    # Of the living, in the order that they retaliate.
    hp: dict[str, int]
    status: Status = "unseen"
    # The token's hex, if it is on the map.
    at: str = ""
    # The Items under their cards.
    tribute: tuple[str, ...] = ()

    def copy(self) -> "Band":
        return Band(self.hp.copy(), self.status, self.at, self.tribute)


@attrs.define
class State:
    band: Band
    hp: int
    most_hp: int
    # Each die's sides, or 0.
    dice: dict[str, int]
    deck: list[str]
    last_day: int
    masts_needed: int
    # The literal reading of the rule on paying with the same die twice.
    each_die_once: bool = False
    land: Land = attrs.Factory(Land)
    phase: Phase = "setup"
    day: int = 1
    at: str = ""
    route: tuple[str, ...] = ()
    camped: bool = False
    bleeding: bool = False
    decoy: bool = False
    exterminator: bool = False
    items: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    scavenged: tuple[str, ...] = ()
    signalled: tuple[str, ...] = ()
    # An encounter interrupts the day, which then goes on from `phase`.
    encounter: Literal["", "choice", "combat"] = ""
    encounters: int = 0
    # Whether Pay, Fight or Run has been chosen since the raiders were last met.
    answered: bool = False
    # The Items put up for a payment, and the dice tested for it so far.
    offered: tuple[str, ...] = ()
    paid: tuple[str, ...] = ()
    commit: Commit | None = None
    # The stars of an Attack that waits on a Move against a mounted raider.
    waiting_stars: int = 0
    # The latest Attack, so that it can be made again.
    last_target: str = ""
    last_stake: tuple[str, ...] = ()
    # What lies in the dice tray, and why it was rolled.
    rolls: tuple[Roll, ...] = ()
    rolled_for: str = ""
    ending: Ending = ""
    difficulty: str = ""
    traveller: str = "traveller"
    # For a map of the day, its date.
    date: str = ""
    # The short game's situation, and how many raiders were dead before it began.
    plight: str = ""
    dead_before: int = 0
    # The last day on which Territory cannot wake the raiders.
    stalled_until: int = 0
    # The events not yet met, with the top last, and the first day on which one may be drawn. On 0, none is.
    event_deck: list[str] = attrs.Factory(list)
    next_event: int = 0
    events_met: tuple[str, ...] = ()
    omens: tuple[Omen, ...] = ()
    # The event in progress, and the way that has been chosen. Like an encounter, it interrupts the day.
    event: str = ""
    way: str = ""
    last_event: Resolved | None = None
    # Free steps yet to be taken.
    strides: int = 0

    def copy(self) -> "State":
        commit = self.commit.copy() if self.commit else None
        return attrs.evolve(
            self,
            band=self.band.copy(),
            dice=self.dice.copy(),
            deck=self.deck[:],
            commit=commit,
            event_deck=self.event_deck[:],
        )


Raiders: TypeAlias = Game[State, Content]
