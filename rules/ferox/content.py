"""The shape of Ferox's YAML."""

from typing import Final, Literal

import attrs
from attrs.validators import ge, le, max_len, min_len, optional

from tabletop.api import fields

CREW: Final = 0
NATIVES: Final = 1
SIDES: Final = ("film_crew", "natives")
# The scenario option's values besides the scenarios' ids.
NO_SCENARIO: Final = "none"
RANDOM_SCENARIO: Final = "random"

Kind = Literal["action", "attack", "item", "response"]


@attrs.frozen(kw_only=True)
class Numbers:
    film_crew_rage: int = fields.number(0, 15)
    natives_rage: int = fields.number(0, 15)
    deck_size: int = fields.number(1, 500)
    starting_deck: int = fields.number(1, 30)
    opening_hand: int = fields.number(0, 10)
    encounter_draft: int = fields.number(0, 5)
    opening_crew: int = fields.number(1, 6)
    hand_limit: int = fields.number(1, 15)
    item_slots: int = fields.number(1, 3)
    crew_dice: int = fields.number(1, 4)
    middle_encounters: int = fields.number(0, 4)
    crew_die: tuple[Literal["kill", "injury", "miss"], ...] = attrs.field(validator=min_len(1))
    stalemate_turns: int = fields.number(2, 1000)

    @property
    def rage(self) -> int:
        return self.film_crew_rage + self.natives_rage


@attrs.frozen(kw_only=True)
class Design:
    """A deck card. `effect` names the function that plays it, which reads the numbers that follow."""

    name: str
    mild_name: str = ""
    side: Literal["film_crew", "natives"]
    kind: Kind
    cost: int = fields.number(0, 30)
    tribe: str | None = None
    tribal_cost: int | None = attrs.field(default=None, validator=optional([ge(0), le(30)]))
    copies: int = fields.number(0, 500, 1)
    # How many of the copies are in the starter deck.
    starter: int = fields.number(0, 30, 0)
    effect: str
    amount: int = fields.number(0, 30, 1)
    damage: int = fields.number(0, 30, 0)
    healing: int = fields.number(0, 30, 0)
    dice: int = fields.number(1, 4, 1)
    fee: int = fields.number(0, 30, 0)
    tribes: tuple[str, ...] = ()
    # For the card's face, and for its enlargement. Both may name a number, as in "Draw {amount}".
    # On the face, any words before a colon are a bold first line, such as when a response is played.
    short: str = ""
    text: str
    # An item's few words while it is in play, if its short text is too long for that.
    reminder: str = ""
    glyph: str = "cards"
    seat: int = fields.derived(lambda card: CREW if card.side == "film_crew" else NATIVES)


@attrs.frozen(kw_only=True)
class Member:
    name: str
    hp: int = fields.number(1, 20)
    dice: int = fields.number(1, 4)
    ability: str
    amount: int = fields.number(0, 30, 1)
    short: str = ""
    text: str
    glyph: str = "account"
    color: str = fields.color("#5f86a3")


@attrs.frozen(kw_only=True)
class Tribe:
    name: str
    warriors: int = fields.number(1, 30)
    dice: int = fields.number(1, 4)
    die: tuple[Literal["hit", "miss", "flee"], ...] = attrs.field(validator=min_len(1))
    glyph: str
    color: str = fields.color()


@attrs.frozen(kw_only=True)
class Encounter:
    """An encounter card. A scenario is one that sets any of the fields after `text`."""

    name: str
    place: Literal["first", "middle", "last", "scenario"]
    skulls: int = fields.number(1, 30)
    glyph: str = "palm-tree"
    color: str = fields.color("#4f9a62")
    text: str = ""
    attack_cost: int = fields.number(-10, 10, 0)
    healing: int = fields.number(0, 20, 0)
    extra_cards: int = fields.number(0, 10, 0)
    most_dice: int | None = attrs.field(default=None, validator=optional(ge(1)))
    no_responses: bool = False
    no_flees: bool = False
    no_cover: bool = False


@attrs.frozen(kw_only=True)
class Content:
    numbers: Numbers
    cards: dict[str, Design]
    # The table has room for six crew members and four tribes.
    crew: dict[str, Member] = attrs.field(validator=[min_len(1), max_len(6)])
    tribes: dict[str, Tribe] = attrs.field(validator=[min_len(1), max_len(4)])
    encounters: dict[str, Encounter]
    # Each seat's sixty cards.
    decks: tuple[tuple[str, ...], ...] = fields.derived(lambda content: content._decks("copies"))
    _starter_decks: tuple[tuple[str, ...], ...] = fields.derived(lambda content: content._decks("starter"))

    def _decks(self, count: str) -> tuple[tuple[str, ...], ...]:
        cards = [(face, card) for face, card in self.cards.items() for _ in range(getattr(card, count))]
        return tuple(tuple(face for face, card in cards if card.seat == seat) for seat in (CREW, NATIVES))

    def starter_deck(self, seat: int) -> list[str]:
        return list(self._starter_decks[seat])

    def placed(self, place: str) -> list[str]:
        return [name for name, encounter in self.encounters.items() if encounter.place == place]

    def with_mild_names(self) -> "Content":
        cards = {
            face: attrs.evolve(card, name=card.mild_name or card.name) for face, card in self.cards.items()
        }
        return attrs.evolve(self, cards=cards)
