"""The checks on content that span more than one value."""

import re
from collections.abc import Container, Iterable, Iterator

import attrs

from tabletop.api import PASS, Flaw, nearest

from .content import CREW, NATIVES, NO_SCENARIO, RANDOM_SCENARIO, SIDES, Content, Design
from .effects import ABILITIES, EFFECTS


@attrs.frozen(kw_only=True)
class CheckedContent(Content):
    """The content as it is loaded, which must have no flaws."""

    def flaws(self) -> Iterator[Flaw]:
        if self.numbers.rage % 2 == 0:
            yield Flaw(
                ("numbers", "natives_rage"),
                f"the sides' rage adds up to {self.numbers.rage}. Make it odd, so that one side leads.",
                (("numbers", "film_crew_rage"),),
            )
        for seat in (CREW, NATIVES):
            yield from _deck_flaws(self, seat)
        for face, card in self.cards.items():
            yield from _card_flaws(self, face, card)
        for name, member in self.crew.items():
            if member.ability not in ABILITIES:
                advice = nearest(member.ability, ABILITIES) or f" Choose from: {', '.join(ABILITIES)}."
                yield Flaw(("crew", name, "ability"), f"there is no ability '{member.ability}'.{advice}")
        yield from _route_flaws(self)
        yield from _id_flaws(self)


def _id_flaws(content: Content) -> Iterator[Flaw]:
    """Ids are answers and option values, so none may be mistaken for another such word."""
    sections: dict[str, tuple[Iterable[str], Container[str]]] = {
        "cards": (content.cards, {PASS, *content.crew}),
        "crew": (content.crew, ()),
        "tribes": (content.tribes, ()),
        "encounters": (content.encounters, (NO_SCENARIO, RANDOM_SCENARIO)),
    }
    for section, (names, taken) in sections.items():
        for name in names:
            if not re.fullmatch(r"[^\s,]+", name):
                yield Flaw((section, name), "an id is one word with no commas, such as my_card.")
            elif name.casefold() in taken:
                yield Flaw((section, name), f"'{name}' means something else here. Choose another id.")


def _deck_flaws(content: Content, seat: int) -> Iterator[Flaw]:
    faces = [face for face, card in content.cards.items() if card.seat == seat]
    for field, size, deck, usual in (
        ("copies", "deck_size", "deck", 1),
        ("starter", "starting_deck", "starter deck", 0),
    ):
        counts = {face: getattr(content.cards[face], field) for face in faces}
        count, wanted = sum(counts.values()), getattr(content.numbers, size)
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


def _card_flaws(content: Content, face: str, card: Design) -> Iterator[Flaw]:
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
            if tribe not in content.tribes:
                message = f"there is no tribe '{tribe}'. Choose from: {', '.join(content.tribes)}."
                yield Flaw(("cards", face, field), message, (("tribes", tribe),))
    if (card.tribe is None) != (card.tribal_cost is None):
        yield Flaw(("cards", face, "tribe"), "a tribal card needs both 'tribe' and 'tribal_cost'.")
    if card.starter > card.copies:
        message = f"the starter deck takes {card.starter} of its {card.copies} copies. Lower 'starter'."
        yield Flaw(("cards", face, "starter"), message, (("cards", face, "copies"),))


def _route_flaws(content: Content) -> Iterator[Flaw]:
    for place in ("first", "last"):
        if (count := len(content.placed(place))) != 1:
            yield Flaw(("encounters",), f"exactly one encounter must have 'place: {place}', not {count}.")
    if (count := len(content.placed("middle"))) < content.numbers.middle_encounters:
        wanted = content.numbers.middle_encounters
        yield Flaw(("encounters",), f"{wanted} encounters must have 'place: middle', not {count}.")
