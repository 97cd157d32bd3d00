"""A component's picture and what hovering over it says, with the source of its numbers."""

from collections import Counter
from collections.abc import Sequence

from tabletop.api import Detail, Note, Picture, Source, Sources, source_note, worded

from ..content import Content
from ..rulings import rulings_for
from ..view import View
from . import pictures

_KEYWORDS = {
    "action": "Pay, do what it says, then discard it.",
    "attack": "An action that rolls dice. Whatever cancels an action can cancel it.",
    "item": "Stays in play until the encounter ends.",
    "response": "Only on your opponent's turn, and only one in each.",
}


def odds(die: Sequence[str]) -> str:
    return ", ".join(f"{count} {face}" for face, count in Counter(die).items()) + f", of {len(die)} faces."


class Details:
    def __init__(self, content: Content, sources: Sources) -> None:
        self.content = content
        self._sources = sources
        self._fixed_notes: dict[str, tuple[Note, ...]] = {}

    def is_stand_in(self, *path: str) -> bool:
        return self._sources.of(*path) is Source.STAND_IN

    def _rulings(self, name: str) -> tuple[Note, ...]:
        rulings = rulings_for(self.content, name)
        return (Note("Rulings", " ".join(rulings)),) if rulings else ()

    def card_picture(self, face: str, cost: int | None = None) -> Picture:
        card = self.content.cards[face]
        cost = card.cost if cost is None else cost
        field = "tribal_cost" if cost == card.tribal_cost else "cost"
        tribe = self.content.tribes[card.tribe] if card.tribe else None
        return pictures.deck_card(card, cost, tribe, self.is_stand_in("cards", face, field))

    def card(self, face: str, view: View, discount: int = 0) -> Detail:
        card = self.content.cards[face]
        if face not in self._fixed_notes:
            fields = {"text": "effect", "cost": "cost", "copies": "copies"}
            fields |= {"tribal_cost": "tribal cost"} if card.tribe else {}
            fields |= {
                number: number
                for number in ("amount", "damage", "healing", "dice", "fee")
                if f"{{{number}}}" in card.text
            }
            self._fixed_notes[face] = (
                *self._rulings(face),
                source_note(self._sources, ("cards", face), fields),
            )
        cost = view.cost(card, discount)
        changes = [f"{cause} {amount:+}" for cause, amount in view.cost_parts(card)[1:]]
        changes += [f"discount -{min(discount, view.cost(card))}"] if discount else []
        price = f"{cost} rage now" + (f" ({', '.join(changes)})." if changes else ".")
        if card.tribe:
            tribe = self.content.tribes[card.tribe].name
            price += f" It is {card.tribal_cost} with a {tribe} warrior exposed, otherwise {card.cost}."
        notes = (
            Note("", worded(card, card.text)),
            Note(card.kind.title(), _KEYWORDS[card.kind]),
            Note("Cost", price),
        )
        return Detail(card.name, notes + self._fixed_notes[face], self.card_picture(face, cost))

    def member_picture(self, name: str, view: View) -> Picture:
        stand_ins = frozenset(field for field in ("hp", "dice") if self.is_stand_in("crew", name, field))
        dice = view.member_dice(name, view.item_of(name))
        return pictures.crew_card(
            self.content.crew[name], view.hp[name], dice, name in view.exposed, stand_ins
        )

    def member(self, name: str, view: View) -> Detail:
        member = self.content.crew[name]
        dice = view.member_dice(name, view.item_of(name))
        notes = (
            Note(
                "",
                f"{view.hp[name]} of {member.hp} HP. Attacks with {dice} {'die' if dice == 1 else 'dice'}.",
            ),
            Note("When exposed on the crew's turn", worded(member, member.text)),
            *self._rulings(name),
            source_note(self._sources, ("crew", name), {"ability": "ability", "hp": "HP", "dice": "dice"}),
        )
        return Detail(member.name, notes, self.member_picture(name, view))

    def tribe(self, name: str, view: View) -> Detail:
        tribe = self.content.tribes[name]
        notes = (
            Note("", f"{view.warriors[name]} exposed, {view.reserves[name]} in reserve."),
            Note("Dice", f"One for each exposed warrior, up to {tribe.dice}. Each has {odds(tribe.die)}"),
            source_note(
                self._sources,
                ("tribes", name),
                {"name": "name", "warriors": "warriors", "dice": "dice", "die": "faces"},
            ),
        )
        return Detail(f"{tribe.name}, the {name} tribe", notes)

    def encounter(self, name: str, dead: Sequence[str]) -> Detail:
        place = self.content.encounters[name]
        fallen = ", ".join(
            f"{count} {self.content.tribes[tribe].name}" for tribe, count in Counter(dead).items()
        )
        fields = {"name": "name", "skulls": "skulls"} | ({"text": "scenario"} if place.text else {})
        notes = (
            *([Note("Scenario", place.text)] if place.text else []),
            Note("", f"Ends when {place.skulls} warriors lie dead here, or none is left exposed."),
            *([Note("Dead", f"{fallen}.")] if dead else []),
            source_note(self._sources, ("encounters", name), fields),
        )
        return Detail(place.name, notes)

    def crew_die(self) -> Detail:
        notes = (
            Note("", "A kill slays an exposed warrior. An injury costs the roller 1 HP."),
            Note("Odds", odds(self.content.numbers.crew_die)),
            source_note(self._sources, ("numbers",), {"crew_die": "faces"}),
        )
        return Detail("The crew's die", notes)
