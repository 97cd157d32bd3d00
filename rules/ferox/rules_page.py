"""The rules page: the prose in rules_page.md, filled in from the content in play."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Final

import attrs

from tabletop.api import Sources, markdown_text, pages, worded

from .content import CREW, NATIVES, Content, Design, Encounter, Member
from .rulings import rulings_by_topic

KINDS: Final = {
    "action": "Actions",
    "attack": "Attack cards",
    "item": "Item cards",
    "response": "Response cards",
}
# The fields that decide what a card or an ability does.
_BEHAVIOUR: Final = ("text", "effect", "ability", "amount", "damage", "healing", "fee", "tribes")


def rules_page(content: Content, sources: Sources) -> str:
    template = Template(Path(__file__).with_suffix(".md").read_text(encoding="utf-8"))
    return template.substitute(
        _numbers(content, sources),
        first=markdown_text(content.encounters[content.placed("first")[0]].name),
        last=markdown_text(content.encounters[content.placed("last")[0]].name),
        crew_table=_crew(content, sources),
        tribe_table=_tribes(content, sources),
        encounter_table=_encounters(content, sources, "first", "middle", "last"),
        scenario_table=_encounters(content, sources, "scenario"),
        rulings=_rulings(content),
        legend=pages.LEGEND,
        film_crew_cards=_cards(content, sources, CREW),
        natives_cards=_cards(content, sources, NATIVES),
    )


def _numbers(content: Content, sources: Sources) -> dict[str, str]:
    numbers, entry = content.numbers, pages.Entry(sources, ("numbers",))
    return {name: entry.cell(value, name) for name, value in attrs.asdict(numbers).items()} | {
        "rage": entry.cell(numbers.rage, "film_crew_rage", "natives_rage"),
        "encounters": entry.cell(numbers.middle_encounters + 2, "middle_encounters"),
        "crew_die": entry.cell(_faces(numbers.crew_die), "crew_die"),
    }


def _faces(die: Sequence[str]) -> str:
    return ", ".join(f"{count} {face}" for face, count in Counter(die).items())


def _crew(content: Content, sources: Sources) -> str:
    def row(name: str, member: Member) -> list[str]:
        cell = pages.Entry(sources, ("crew", name)).cell
        ability = cell(worded(member, member.text), *_BEHAVIOUR)
        return [cell(member.name, "name"), cell(member.hp, "hp"), cell(member.dice, "dice"), ability]

    return pages.table(
        ("Crew member", "Health", "Dice", "Ability"), (row(*item) for item in content.crew.items())
    )


def _tribes(content: Content, sources: Sources) -> str:
    rows = []
    for name, tribe in content.tribes.items():
        cell = pages.Entry(sources, ("tribes", name)).cell
        title = f"{cell(tribe.name, 'name')} ({markdown_text(name)})"
        faces = cell(_faces(tribe.die), "die")
        rows.append([title, cell(tribe.warriors, "warriors"), cell(tribe.dice, "dice"), faces])
    return pages.table(("Tribe", "Warriors", "Dice", "Faces of each die"), rows)


def _encounters(content: Content, sources: Sources, *places: str) -> str:
    names = [name for place in places for name in content.placed(place)]
    has_rules = any(content.encounters[name].text for name in names)
    rule_fields = attrs.fields_dict(Encounter).keys() - {"name", "place", "skulls", "glyph", "color"}
    rows = []
    for name in names:
        place, cell = content.encounters[name], pages.Entry(sources, ("encounters", name)).cell
        rule = [cell(place.text, *rule_fields) if place.text else ""] if has_rules else []
        rows.append([cell(place.name, "name"), cell(place.skulls, "skulls"), *rule])
    return pages.table(("Encounter", "Skulls", *(["Rule"] if has_rules else [])), rows)


def _rulings(content: Content) -> str:
    return "\n\n".join(
        f"### {topic}\n\n" + "\n".join(f"- {markdown_text(ruling)}" for ruling in rulings)
        for topic, rulings in rulings_by_topic(content).items()
        if rulings
    )


def _cards(content: Content, sources: Sources, seat: int) -> str:
    sections = []
    for kind, heading in KINDS.items():
        rows = [
            _card_row(content, card, pages.Entry(sources, ("cards", face)))
            for face, card in content.cards.items()
            if (card.seat, card.kind) == (seat, kind)
        ]
        sections.append(
            f"### {heading}\n\n" + pages.table(("Card", "Cost", "Copies", "Starter", "Effect"), rows)
        )
    return "\n\n".join(sections)


def _card_row(content: Content, card: Design, entry: pages.Entry) -> list[str]:
    cost = entry.cell(card.cost, "cost")
    if card.tribe:
        tribe = entry.cell(content.tribes[card.tribe].name, "tribe")
        cost += f", or {entry.cell(card.tribal_cost, 'tribal_cost')} with {tribe}"
    return [
        entry.cell(card.name, "mild_name" if card.name == card.mild_name else "name"),
        cost,
        entry.cell(card.copies, "copies"),
        entry.cell(card.starter, "starter"),
        entry.cell(worded(card, card.text), *_BEHAVIOUR, "dice"),
    ]
