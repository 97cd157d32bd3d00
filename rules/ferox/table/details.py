"""A component's picture and what hovering over it says, with the source of its numbers."""

from collections import Counter
from collections.abc import Sequence

from tabletop.api import Box, Detail, Note, Picture, Seating, Source, Sources, counted, source_note, worded

from ..content import Content, Encounter
from ..rulings import rulings_for
from ..view import View
from . import card_faces, pictures, printed
from .style import ART, cached, tribe_art

_KEYWORDS = {
    "action": "Pay, do what it says, then discard it.",
    "attack": "An action that rolls dice. Whatever cancels an action can cancel it.",
    "item": "Stays in play until the encounter ends.",
    "response": "Only on your opponent's turn, and only one in each.",
}
_MEMBER_FIELDS = {"ability": "ability", "hp": "health", "dice": "dice"}
_TRIBE_FIELDS = {"name": "name", "warriors": "warriors", "dice": "dice", "die": "faces"}


def odds(die: Sequence[str]) -> str:
    return ", ".join(f"{count} {face}" for face, count in Counter(die).items()) + f", of {len(die)} faces."


def _encounter_fields(place: Encounter) -> dict[str, str]:
    return {"name": "name", "skulls": "skulls"} | ({"text": "scenario"} if place.text else {})


@cached
def _illustration(name: str) -> Picture | None:
    drawing = ART.get(name)
    return Picture(180, 120, (drawing.at(Box(0, 0, 180, 120, 4)),)) if drawing else None


class Details:
    def __init__(self, content: Content, sources: Sources, seating: Seating | None = None) -> None:
        self.content, self.seating = content, seating or Seating()
        self._sources = sources
        # Every layout asks for dozens of these, and few have changed since the last.
        self._card, self._member, self._tribe = (
            cached(self._describe_card),
            cached(self._describe_member),
            cached(self._describe_tribe),
        )
        self.encounter, self.dice = cached(self._describe_encounter), cached(self._describe_dice)

    def _stand_ins(self, path: tuple[str, str], fields: dict[str, str]) -> str:
        ours = (label for field, label in fields.items() if self._sources.of(*path, field) is Source.STAND_IN)
        return ", ".join(ours)

    def _rulings(self, name: str) -> tuple[Note, ...]:
        rulings = rulings_for(self.content, name)
        return (Note("Rulings", " ".join(rulings)),) if rulings else ()

    def priced(self, face: str, cost: int | None = None) -> card_faces.Priced:
        card = self.content.cards[face]
        tribe = self.content.tribes[card.tribe] if card.tribe else None
        return card_faces.Priced(face, card, card.cost if cost is None else cost, tribe)

    def hand_card(
        self, face: str, view: View, discount: int = 0, w: int = card_faces.HAND_SIZE[0]
    ) -> Picture:
        return card_faces.in_hand(self.priced(face, view.cost(self.content.cards[face], discount)), w)

    def printed_card(self, face: str) -> Picture:
        fields = {"text": "effect", "cost": "cost"}
        fields |= {"tribal_cost": "tribal cost"} if self.content.cards[face].tribe else {}
        return card_faces.upright(self.priced(face), self._stand_ins(("cards", face), fields))

    def printed_member(self, name: str) -> Picture:
        member = self.content.crew[name]
        stand_ins = self._stand_ins(("crew", name), _MEMBER_FIELDS)
        return pictures.upright_member(name, member, member.hp, member.dice, stand_ins)

    def printed_tribe(self, name: str) -> Picture:
        stand_ins = self._stand_ins(("tribes", name), _TRIBE_FIELDS)
        return printed.tribe(name, self.content.tribes[name], stand_ins)

    def printed_encounter(self, name: str) -> Picture:
        place = self.content.encounters[name]
        return printed.encounter(name, place, self._stand_ins(("encounters", name), _encounter_fields(place)))

    def card(self, face: str, view: View, discount: int = 0) -> Detail:
        card = self.content.cards[face]
        changes = [f"{cause} {amount:+}" for cause, amount in view.cost_parts(card)[1:]]
        changes += [f"discount -{min(discount, view.cost(card))}"] if discount else []
        return self._card(face, view.cost(card, discount), tuple(changes))

    def _describe_card(self, face: str, cost: int, changes: tuple[str, ...]) -> Detail:
        card = self.content.cards[face]
        fields = {"text": "effect", "cost": "cost", "copies": "copies"}
        fields |= {"tribal_cost": "tribal cost"} if card.tribe else {}
        numbers = ("amount", "damage", "healing", "dice", "fee")
        fields |= {number: number for number in numbers if f"{{{number}}}" in card.text}
        price = f"{cost} rage now" + (f" ({', '.join(changes)})." if changes else ".")
        if card.tribe:
            tribe = self.content.tribes[card.tribe].name
            price += f" It is {card.tribal_cost} with a {tribe} warrior exposed, otherwise {card.cost}."
        notes = (
            Note("", worded(card, card.text)),
            Note(card.kind.title(), _KEYWORDS[card.kind]),
            Note("Cost", price),
            *self._rulings(face),
            source_note(self._sources, ("cards", face), fields),
        )
        return Detail(card.name, notes, card_faces.upright(self.priced(face, cost)))

    def member_picture(self, name: str, view: View) -> Picture:
        member = self.content.crew[name]
        if not view.hp[name]:
            return pictures.fallen_card(name, member)
        dice = view.member_dice(name, view.item_of(name))
        return pictures.crew_card(name, member, view.hp[name], dice, name in view.exposed)

    def member(self, name: str, view: View) -> Detail:
        return self._member(name, view.hp[name], view.member_dice(name, view.item_of(name)))

    def _describe_member(self, name: str, hp: int, dice: int) -> Detail:
        member = self.content.crew[name]
        notes = (
            Note(
                "",
                f"{hp} of {member.hp} health. Attacks with {counted(dice, 'die')}.",
            ),
            Note("When exposed on the crew's turn", worded(member, member.text)),
            *self._rulings(name),
            source_note(self._sources, ("crew", name), _MEMBER_FIELDS),
        )
        return Detail(member.name, notes, pictures.upright_member(name, member, hp, dice))

    def tribe(self, name: str, view: View) -> Detail:
        return self._tribe(name, view.warriors[name], view.reserves[name])

    def _describe_tribe(self, name: str, exposed: int, reserves: int) -> Detail:
        tribe = self.content.tribes[name]
        notes = (
            Note("", f"{exposed} exposed, {reserves} in reserve."),
            Note("Dice", f"One for each exposed warrior, up to {tribe.dice}. Each has {odds(tribe.die)}"),
            source_note(self._sources, ("tribes", name), _TRIBE_FIELDS),
        )
        return Detail(f"{tribe.name}, the {name} tribe", notes, _illustration(tribe_art(name)))

    def _describe_encounter(self, name: str, dead: tuple[str, ...]) -> Detail:
        place = self.content.encounters[name]
        fallen = ", ".join(
            f"{count} {self.content.tribes[tribe].name}" for tribe, count in Counter(dead).items()
        )
        notes = (
            *([Note("Scenario", place.text)] if place.text else []),
            Note("", f"Ends when {place.skulls} warriors lie dead here, or none is left exposed."),
            *([Note("Dead", f"{fallen}.")] if dead else []),
            source_note(self._sources, ("encounters", name), _encounter_fields(place)),
        )
        return Detail(place.name, notes, _illustration(name))

    def _describe_dice(self) -> Detail:
        tribes = (Note(f"{tribe.name} die", odds(tribe.die)) for tribe in self.content.tribes.values())
        notes = (
            Note("", "The crew rolls kills, injuries and misses. The tribes roll hits, flees and misses."),
            Note("Crew die", odds(self.content.numbers.crew_die)),
            *tribes,
            source_note(self._sources, ("numbers",), {"crew_die": "the crew die's faces"}),
        )
        return Detail("The dice", notes)
