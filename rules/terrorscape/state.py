"""A position. The comments say who may know each part."""

from typing import Final, Literal, NamedTuple, TypeAlias

import attrs

from tabletop.api import Game

from .content import Content

Phase = Literal[
    "team", "setup", "upkeep", "actions", "discover", "report", "stalk", "hunt", "attack", "flee", "draw"
]

# How far a survivor is through their part of the turn.
WAITING: Final = 0
# They have taken an extra action, and owe their main one.
BEGUN: Final = 1
# They have taken their main action, and may still take extra ones.
ACTED: Final = 2
FINISHED: Final = 3


class Clue(NamedTuple):
    """Something public that bears on where the survivors are. `inference` reads nothing else."""

    kind: Literal["turn", "inside", "outside", "rested", "unblocked", "netted", "report", "masked", "fled"]
    who: tuple[str, ...] = ()
    rooms: tuple[str, ...] = ()
    # For a clue that begins or ends a movement: the blocks standing.
    blocks: tuple[str, ...] = ()


@attrs.define
class Survivor:
    id: str
    # The survivors' secrets.
    room: str
    items: tuple[str, ...] = ()
    progress: int = WAITING
    netted: bool = False
    # Public.
    wounds: int = 0
    fear: int = 0

    def copy(self) -> "Survivor":
        return Survivor(self.id, self.room, self.items, self.progress, self.netted, self.wounds, self.fear)


@attrs.define
class Killer:
    id: str
    # Secret only in stealth.
    room: str
    # The killer's secrets, the order of the deck excepted. `buried` is the face-down part of the discards.
    hand: list[str]
    deck: list[str]
    buried: list[str]
    # Public from here on. The face-up part of the discards, and the card being resolved.
    played: tuple[str, ...] = ()
    playing: str = ""
    last_played: str = ""
    level: int = 1
    # Strength for this turn, and for the next.
    bonus: int = 0
    next_bonus: int = 0
    # In stealth: the card and timing that began it, and the room left.
    stealth: tuple[str, str] | None = None
    last_seen: str = ""
    # Basic actions left. Fast cards come before the first.
    actions: int = 0
    has_acted: bool = False
    has_fought: bool = False

    def copy(self) -> "Killer":
        return Killer(
            self.id,
            self.room,
            self.hand[:],
            self.deck[:],
            self.buried[:],
            self.played,
            self.playing,
            self.last_played,
            self.level,
            self.bonus,
            self.next_bonus,
            self.stealth,
            self.last_seen,
            self.actions,
            self.has_acted,
            self.has_fought,
        )


@attrs.frozen
class Attack:
    """One attack of an encounter, as far as it has got. All of it is public."""

    card: str = ""
    # What the card adds.
    bonus: int = 0
    defender: str = ""
    item: str = ""
    # What each die counted for, and what items, traps and abilities added.
    dice: tuple[int, ...] = ()
    aid: int = 0
    strength: int = 0
    result: Literal["", "repelled", "hit"] = ""


@attrs.frozen
class Encounter:
    room: str
    targets: tuple[str, ...]
    # Those not yet attacked. Later it is those yet to flee, which only the survivors know.
    waiting: tuple[str, ...]
    # Strength for this encounter alone.
    bonus: int = 0
    attack: Attack = Attack()


@attrs.define
class State:
    map: str
    killer: Killer
    team: list[Survivor]
    # The top of a deck is its end. The survivors know what is in each, and the killer does not.
    search: list[str]
    discover: list[str]
    treasure: list[str]
    # The survivors' other secrets.
    discards: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()
    rack: tuple[str, ...] = ()
    boxes: tuple[str, ...] = ()
    suitcase_up: bool = False
    repair: int = 0
    repaired_this_round: bool = False
    # Of the items that work once a round.
    used_this_round: tuple[str, ...] = ()
    # The rooms rigged with Trap Parts, each with the item that rigged it.
    snares: tuple[tuple[str, str], ...] = ()
    unreported: tuple[str, ...] = ()
    firecracker_lit: bool = False
    # Each trapped room, in order, and its kind of trap. Only the kinds are the killer's secret.
    traps: tuple[tuple[str, str], ...] = ()
    # While this is set the rooms are secret too, since the order of laying would hint at the kinds.
    laying_traps: bool = False
    # Public from here on.
    phase: Phase = "team"
    round: int = 0
    blocks: tuple[str, ...] = ()
    noise: tuple[str, ...] = ()
    firecracker: bool = False
    # Rounds until help comes, or 0 if it has not been called.
    rescue: int = 0
    sprung: tuple[str, ...] = ()
    # The rooms in which a net has caught somebody this round.
    nets: tuple[str, ...] = ()
    # Items that the killer has watched being used: used up, or kept by a survivor.
    seen_spent: tuple[str, ...] = ()
    seen_kept: tuple[tuple[str, str], ...] = ()
    encounter: Encounter | None = None
    clues: tuple[Clue, ...] = ()
    ending: str = ""

    def copy(self) -> "State":
        return attrs.evolve(
            self,
            killer=self.killer.copy(),
            team=[survivor.copy() for survivor in self.team],
            search=self.search[:],
            discover=self.discover[:],
            treasure=self.treasure[:],
        )

    def survivor(self, name: str) -> Survivor:
        for survivor in self.team:
            if survivor.id == name:
                return survivor
        raise KeyError(name)

    def note(self, clue: Clue) -> None:
        self.clues += (clue,)


Terrorscape: TypeAlias = Game[State, Content]


def without(pile: tuple[str, ...], one: str) -> tuple[str, ...]:
    place = pile.index(one)
    return pile[:place] + pile[place + 1 :]


def including(rooms: tuple[str, ...], room: str) -> tuple[str, ...]:
    """Kept in order, so that the order of arrival is no clue."""
    return rooms if room in rooms else tuple(sorted((*rooms, room)))
