"""A Feralis position, as plain data. Everything that can be targeted has a handle, from one counter."""

from typing import Final, Literal, NamedTuple, TypeAlias

import attrs

from tabletop.api import Card, Game

from .content import Content
from .teams import team

Phase = Literal[
    "setup", "loadout", "deal", "mulligan", "loading", "main", "attack", "draw", "between", "over"
]
# The three player actions, an attack, and the abilities of skills, creatures and Aesyr.
Kind = Literal["incubate", "enter", "defend", "attack", "skill", "ability", "aesyr"]
# In one turn. Abilities can set each other off for ever, and this is where that stops.
MOST_TRIGGERS: Final = 200


class Egg(NamedTuple):
    """A card in the Incubator. Its state and its counter are public; its face need not be."""

    card: Card
    awakened: bool
    counter: int
    # What the counter started at, which tells the opponent something of the face.
    time: int

    def at(self, counter: int) -> "Egg":
        return Egg(self.card, self.awakened, counter, self.time)


class Modifier(NamedTuple):
    # A statistic, or a keyword.
    what: str
    amount: int
    until_end_of_turn: bool


class Creature(NamedTuple):
    handle: int
    design: str
    awakened: bool
    breed: str
    damage: int = 0
    modifiers: tuple[Modifier, ...] = ()
    defender: bool = False
    # Attacks declared, and combats that reached damage, this turn.
    attacks: int = 0
    fights: int = 0

    def after(self, *, damage: int = 0, attacks: int = 0, fights: int = 0) -> "Creature":
        """With these added. It is several times as quick as `_replace`."""
        return Creature(
            self.handle,
            self.design,
            self.awakened,
            self.breed,
            self.damage + damage,
            self.modifiers,
            self.defender,
            self.attacks + attacks,
            self.fights + fights,
        )


class Charge(NamedTuple):
    """A Divine Skill on the table."""

    handle: int
    skill: str
    counter: int
    used: bool = False


class StackEntry(NamedTuple):
    """Something on the action stack, or a trigger on its way there."""

    handle: int
    kind: Kind
    seat: int
    # The card that it comes from, and that card's design unless it is still hidden.
    origin: int = 0
    design: str = ""
    awakened: bool = False
    # Which of the face's abilities it is.
    ability: int = 0
    # A handle for each effect, or 0 where none was picked. An attack's is 0 for the Aesyr.
    targets: tuple[int, ...] = ()


@attrs.define
class Side:
    """One player's things. The top of the deck is the end of its list."""

    # The deck and sideboard that this game is played with.
    roster: tuple[str, ...] = ()
    sideboard: tuple[str, ...] = ()
    aesyr: str = ""
    # Partners share one total, so theirs are always equal. Change it with `State.set_life`.
    life: int = 0
    deck: list[str] = attrs.Factory(list)
    hand: list[Card] = attrs.Factory(list)
    incubator: list[Egg] = attrs.Factory(list)
    field: list[Creature] = attrs.Factory(list)
    graveyard: list[Card] = attrs.Factory(list)
    # This player's cards in the shared Abyss.
    abyss: list[Card] = attrs.Factory(list)
    skills: list[Charge] = attrs.Factory(list)
    catalysts: tuple[int, ...] = ()
    spent_catalysts: int = 0
    tokens: int = 0
    lost_tokens: int = 0
    one_shot_used: bool = False
    # The last turn in which this player is under each.
    silenced_until: int = 0
    enchained_until: int = 0
    # Cards on their way out in a mulligan; and out of and into the deck between games.
    set_aside: tuple[Card, ...] = ()
    swapped_out: tuple[str, ...] = ()
    swapped_in: tuple[str, ...] = ()

    def copy(self) -> "Side":
        return attrs.evolve(
            self,
            deck=self.deck[:],
            hand=self.hand[:],
            incubator=self.incubator[:],
            field=self.field[:],
            graveyard=self.graveyard[:],
            abyss=self.abyss[:],
            skills=self.skills[:],
        )


@attrs.define
class State:
    sides: list[Side]
    phase: Phase = "setup"
    # The winning team of each finished game of the match, or -1 for a draw.
    results: tuple[int, ...] = ()
    # The most games that the match may take.
    games: int = 1
    starter: int = 0
    # The turn's number in this game, and whose it is.
    turn: int = 0
    active: int = 0
    incubated: bool = False
    # The cards that have had a Catalyst this turn.
    catalysed: tuple[int, ...] = ()
    # The top is the end of the list.
    stack: list[StackEntry] = attrs.Factory(list)
    triggers: list[StackEntry] = attrs.Factory(list)
    # The phase is ending, once these seats have had their chance to act. Before play: who is yet to choose.
    closing: bool = False
    waiting: tuple[int, ...] = ()
    handles: int = 0
    ending: str = ""
    # This turn: how many abilities have triggered, and a handle for each fight of a creature now gone.
    triggered: int = 0
    past_fights: tuple[int, ...] = ()
    # The attacker, only for the one event in which its blow lands. It is 0 at every decision.
    striking: int = 0
    # False only in a match saved when Fierce reached enemies alone. Its stored answers fit no other rule.
    fierce_on_allies: bool = False

    def copy(self) -> "State":
        sides = [side.copy() for side in self.sides]
        return attrs.evolve(self, sides=sides, stack=self.stack[:], triggers=self.triggers[:])

    @property
    def seats(self) -> int:
        return len(self.sides)

    def set_life(self, seat: int, life: int) -> None:
        for member in team(seat, len(self.sides)):
            self.sides[member].life = life

    def creatures(self, seats: tuple[int, ...]) -> list[Creature]:
        return [creature for seat in seats for creature in self.sides[seat].field]

    def new_handle(self) -> int:
        self.handles += 1
        return self.handles

    def find(self, handle: int) -> tuple[int, Creature] | None:
        """A creature on the Battlefield, and its seat."""
        for seat, side in enumerate(self.sides):
            for creature in side.field:
                if creature.handle == handle:
                    return seat, creature
        return None

    def update(self, seat: int, creature: Creature) -> None:
        field = self.sides[seat].field
        for place, other in enumerate(field):
            if other.handle == creature.handle:
                field[place] = creature
                return


Feralis: TypeAlias = Game[State, Content]
