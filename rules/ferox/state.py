"""A Ferox position, as plain data."""

from operator import attrgetter
from typing import Any, Final, Literal, NamedTuple, TypeAlias, cast

import attrs

from tabletop.api import Card, Game

from .content import CREW, NATIVES, Content, Encounter

KILL: Final = "kill"
INJURY: Final = "injury"
MISS: Final = "miss"
HIT: Final = "hit"
FLEE: Final = "flee"

Phase = Literal["setup", "draft", "expose crew", "expose warriors", "turn", "reset", "over"]


class Die(NamedTuple):
    # The crew member or tribe that rolled it.
    roller: str
    face: str
    # Counts every die rolled in the game, so a rerolled die is a new one.
    serial: int
    # The crew member that a hit is assigned to.
    target: str = ""
    ignored: bool = False


@attrs.define
class Side:
    """One seat's cards. The top of a deck is the end of its list."""

    drafting: list[str]
    deck: list[str] = attrs.Factory(list)
    hand: list[Card] = attrs.Factory(list)
    discard: list[Card] = attrs.Factory(list)
    rejected: list[str] = attrs.Factory(list)
    # Two cards from the drafting deck, of which one will be kept.
    offer: list[str] = attrs.Factory(list)
    # Cards lifted off the draw deck to look at.
    peek: list[str] = attrs.Factory(list)
    picks_left: int = 0
    # How many of the draw deck's top cards its owner knows.
    foreseen: int = 0
    # Cards that everyone knows to be somewhere in the draw deck or hidden in the hand.
    known: list[str] = attrs.Factory(list)
    # The piles that were shuffled under the draw deck and still lie there whole, the lowest first.
    buried: tuple[tuple[str, ...], ...] = ()

    def copy(self) -> "Side":
        return Side(
            self.drafting[:],
            self.deck[:],
            self.hand[:],
            self.discard[:],
            self.rejected[:],
            self.offer[:],
            self.peek[:],
            self.picks_left,
            self.foreseen,
            self.known[:],
            self.buried,
        )


@attrs.define
class Attack:
    """The attack under way, and what responses have done to it."""

    seat: int
    # Crew members or tribes.
    attackers: tuple[str, ...] = ()
    # The crew member whose roll is being resolved, and what that roll comes to.
    roller: str = ""
    kills: int = 0
    injuries: int = 0
    # The defender assigns the hits or kills.
    defender_assigns: bool = False
    from_reserves: bool = False
    # A tribe, and how many dice fewer it rolls.
    weakened: str = ""
    dice_lost: int = 0

    def copy(self) -> "Attack":
        return Attack(*_attack_fields(self))


@attrs.define
class Turn:
    number: int = 0
    seat: int = NATIVES
    played: bool = False
    drew: bool = False
    # An item's attack has ruled out playing a card.
    must_draw: bool = False
    responded: bool = False
    # Off the next card, if playing it is the very next thing done.
    discount: int = 0
    # The handles of the once-a-turn items used.
    used: tuple[int, ...] = ()
    # A counter-attack has ended the encounter. Under the first rulings, nothing else stops a card.
    stopped: bool = False

    @property
    def acted(self) -> bool:
        return self.played or self.drew

    def copy(self) -> "Turn":
        return Turn(*_turn_fields(self))


# Far quicker than `attrs.evolve`, and every event copies the state.
_attack_fields = attrgetter(*attrs.fields_dict(Attack))
_turn_fields = attrgetter(*attrs.fields_dict(Turn))


@attrs.define(kw_only=True)
class State:
    phase: Phase = "setup"
    # The six encounter cards in order, and the index of the current one.
    route: list[str] = attrs.Factory(list)
    stage: int = 0
    # The tribes of the warriors that lie dead on each encounter card.
    dead: list[tuple[str, ...]] = attrs.Factory(list)
    rage: list[int]
    sides: list[Side]
    hp: dict[str, int]
    exposed: list[str] = attrs.Factory(list)
    # Crew items by holder, and the Natives' items.
    gear: dict[str, Card] = attrs.Factory(dict)
    items: list[Card] = attrs.Factory(list)
    # Warriors by tribe.
    warriors: dict[str, int]
    reserves: dict[str, int]
    turn: Turn = attrs.Factory(Turn)
    # Cards being played, outermost first. They are in no pile.
    resolving: list[Card] = attrs.Factory(list)
    attack: Attack | None = None
    # The latest roll, which stays on the table until the next card.
    dice: list[Die] = attrs.Factory(list)
    # Exposed warriors picked to die or leave, and those that have just died.
    marked: tuple[str, ...] = ()
    fallen: tuple[str, ...] = ()
    # Turns since anybody died or lost HP.
    quiet_turns: int = 0
    handles: int = 0
    rolls: int = 0
    ending: str = ""
    # False in a game saved under the first rulings. It finishes under them, so its answers still fit.
    revised: bool = False

    def copy(self) -> "State":
        return State(
            phase=self.phase,
            route=self.route[:],
            stage=self.stage,
            dead=self.dead[:],
            rage=self.rage[:],
            sides=[self.sides[CREW].copy(), self.sides[NATIVES].copy()],
            hp=self.hp.copy(),
            exposed=self.exposed[:],
            gear=self.gear.copy(),
            items=self.items[:],
            warriors=self.warriors.copy(),
            reserves=self.reserves.copy(),
            turn=self.turn.copy(),
            resolving=self.resolving[:],
            attack=self.attack and self.attack.copy(),
            dice=self.dice[:],
            marked=self.marked,
            fallen=self.fallen,
            quiet_turns=self.quiet_turns,
            handles=self.handles,
            rolls=self.rolls,
            ending=self.ending,
            revised=self.revised,
        )

    def living(self) -> list[str]:
        return [member for member, hp in self.hp.items() if hp]

    def in_cover(self) -> list[str]:
        return [member for member, hp in self.hp.items() if hp and member not in self.exposed]

    def exposed_tribes(self) -> list[str]:
        return [tribe for tribe, count in self.warriors.items() if count]

    def earlier_dead(self) -> list[str]:
        return [tribe for bodies in self.dead[: self.stage] for tribe in bodies]


Ferox: TypeAlias = Game[State, Content]


def at_rest(state: State, content: Content) -> Ferox:
    """A position for the rules to judge. It has no dice, so it cannot be played."""
    return Game(state, content, cast(Any, None))


def opponent(seat: int) -> int:
    return 1 - seat


def encounter(game: Ferox) -> Encounter:
    return game.content.encounters[game.state.route[game.state.stage]]


def skulls_left(game: Ferox) -> int:
    state = game.state
    return game.content.encounters[state.route[state.stage]].skulls - len(state.dead[state.stage])


def skulls_filled(game: Ferox) -> bool:
    return skulls_left(game) <= 0


def encounter_is_over(game: Ferox) -> bool:
    return skulls_filled(game) or not any(game.state.warriors.values())


def play_has_stopped(game: Ferox) -> bool:
    """The encounter is over in mid-card. What is under way is finished, and nothing new begins."""
    return game.state.revised and encounter_is_over(game)


def fewest(game: Ferox) -> int:
    """The least that "up to" or "any number" allows."""
    return 0 if game.state.revised else 1


def may_go_on(game: Ferox) -> bool:
    """Whether another card or attack may begin."""
    return any(game.state.hp.values()) and not (play_has_stopped(game) or game.state.turn.stopped)


def current_attack(game: Ferox) -> Attack:
    assert game.state.attack is not None
    return game.state.attack
