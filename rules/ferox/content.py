"""The shape of Ferox's YAML, and the checks that span more than one value."""

import re
from collections.abc import Container, Iterable, Iterator
from typing import Final, Literal

import attrs
from attrs.validators import ge, le, max_len, min_len, optional

from tabletop.api import PASS, Flaw, fields, nearest

from .effects import ABILITIES, EFFECTS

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
    short: str = ""
    text: str
    # A crew item's few words, which show beneath its holder.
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

    def flaws(self) -> Iterator[Flaw]:
        if self.numbers.rage % 2 == 0:
            yield Flaw(
                ("numbers", "natives_rage"),
                f"the sides' rage adds up to {self.numbers.rage}. Make it odd, so that one side leads.",
                (("numbers", "film_crew_rage"),),
            )
        for seat in (CREW, NATIVES):
            yield from self._deck_flaws(seat)
        for face, card in self.cards.items():
            yield from self._card_flaws(face, card)
        for name, member in self.crew.items():
            if member.ability not in ABILITIES:
                advice = nearest(member.ability, ABILITIES) or f" Choose from: {', '.join(ABILITIES)}."
                yield Flaw(("crew", name, "ability"), f"there is no ability '{member.ability}'.{advice}")
        yield from self._route_flaws()
        yield from self._id_flaws()

    def _id_flaws(self) -> Iterator[Flaw]:
        """Ids are answers and option values, so none may be mistaken for another such word."""
        sections: dict[str, tuple[Iterable[str], Container[str]]] = {
            "cards": (self.cards, {PASS, *self.crew}),
            "crew": (self.crew, ()),
            "tribes": (self.tribes, ()),
            "encounters": (self.encounters, (NO_SCENARIO, RANDOM_SCENARIO)),
        }
        for section, (names, taken) in sections.items():
            for name in names:
                if not re.fullmatch(r"[^\s,]+", name):
                    yield Flaw((section, name), "an id is one word with no commas, such as my_card.")
                elif name.casefold() in taken:
                    yield Flaw((section, name), f"'{name}' means something else here. Choose another id.")

    def _deck_flaws(self, seat: int) -> Iterator[Flaw]:
        faces = [face for face, card in self.cards.items() if card.seat == seat]
        for field, size, deck, usual in (
            ("copies", "deck_size", "deck", 1),
            ("starter", "starting_deck", "starter deck", 0),
        ):
            counts = {face: getattr(self.cards[face], field) for face in faces}
            count, wanted = sum(counts.values()), getattr(self.numbers, size)
            if count != wanted:
                listed = ", ".join(f"{face} {copies}" for face, copies in counts.items() if copies > usual)
                yield Flaw(
                    ("cards", faces[0]) if faces else ("cards",),
                    f"the {SIDES[seat]} {deck} has {count} cards, not {wanted}. Any of that side's cards may "
                    "be at fault: in the game's own files, this line is only where they start. "
                    f"Change a card's '{field}', or numbers.{size}. "
                    f"Cards with '{field}' above {usual}: {listed or 'none'}.",
                    (*(("cards", face, field) for face in faces), ("numbers", size), ("cards",)),
                )

    def _card_flaws(self, face: str, card: Design) -> Iterator[Flaw]:
        fitting = [name for name, effect in EFFECTS.items() if effect.suits(card.kind, card.seat)]
        if card.effect not in fitting:
            yield Flaw(
                ("cards", face, "effect"),
                f"there is no effect '{card.effect}' for a {card.side} {card.kind}."
                + (nearest(card.effect, fitting) or f" Choose from: {', '.join(fitting)}."),
                (("cards", face, "kind"), ("cards", face, "side")),
            )
        elif len(card.tribes) < EFFECTS[card.effect].tribes_named:
            yield Flaw(("cards", face, "tribes"), f"list {EFFECTS[card.effect].tribes_named} tribes here.")
        elif card.amount < (least := EFFECTS[card.effect].least_amount):
            message = f"'{card.effect}' needs an amount of at least {least}."
            yield Flaw(("cards", face, "amount"), message, (("cards", face, "effect"),))
        for field, tribes in (("tribe", [card.tribe] if card.tribe else []), ("tribes", card.tribes)):
            for tribe in tribes:
                if tribe not in self.tribes:
                    message = f"there is no tribe '{tribe}'. Choose from: {', '.join(self.tribes)}."
                    yield Flaw(("cards", face, field), message, (("tribes", tribe),))
        if (card.tribe is None) != (card.tribal_cost is None):
            yield Flaw(("cards", face, "tribe"), "a tribal card needs both 'tribe' and 'tribal_cost'.")
        if card.starter > card.copies:
            message = f"the starter deck takes {card.starter} of its {card.copies} copies. Lower 'starter'."
            yield Flaw(("cards", face, "starter"), message, (("cards", face, "copies"),))

    def _route_flaws(self) -> Iterator[Flaw]:
        for place in ("first", "last"):
            if (count := len(self.placed(place))) != 1:
                yield Flaw(("encounters",), f"exactly one encounter must have 'place: {place}', not {count}.")
        if (count := len(self.placed("middle"))) < self.numbers.middle_encounters:
            wanted = self.numbers.middle_encounters
            yield Flaw(("encounters",), f"{wanted} encounters must have 'place: middle', not {count}.")
