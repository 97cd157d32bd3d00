"""The rules page: the prose in rules_page.md, filled in from the content in play."""

from pathlib import Path
from string import Template
from typing import Final

import attrs

from tabletop.api import Sources, listed, markdown_text, pages

from . import text
from .abilities import Ability
from .content import Content, Design
from .state import MOST_TRIGGERS

_TYPES: Final = {"physical": "", "corrupted": "Corrupted", "shadow": "Shadow", "both": "Corrupted and Shadow"}
_ABILITY_FIELDS: Final = tuple(attrs.fields_dict(Ability))


def rules_page(content: Content, sources: Sources) -> str:
    template = Template(Path(__file__).with_suffix(".md").read_text(encoding="utf-8"))
    numbers = pages.Entry(sources, ("numbers",))
    house, ours = content.house_rules, pages.Entry(sources, ("house_rules",)).cell
    return template.substitute(
        {name: numbers.cell(value, name) for name, value in attrs.asdict(content.numbers).items()},
        team_life=ours(house.team_life, "team_life"),
        head_start=ours(_values(house.head_start), "head_start"),
        team_head_start=ours(_values(house.team_head_start), "team_head_start"),
        most_triggers=MOST_TRIGGERS,
        legend=pages.LEGEND,
        keyword_table=_keywords(),
        aesyr_table=_aesyr(content, sources),
        skill_table=_skills(content, sources),
        creature_tables="\n\n".join(_breed(content, sources, breed) for breed in content.breeds),
    )


def _values(catalysts: tuple[int, ...]) -> str:
    if len(catalysts) > 1:
        return f"{len(catalysts)} Catalysts, of values {listed(map(str, catalysts))}"
    return f"1 Catalyst, of value {catalysts[0]}" if catalysts else "None"


def _keywords() -> str:
    rows = sorted((name.format("N"), meaning) for name, meaning in text.KEYWORDS.values())
    return pages.table(("Keyword", "Meaning"), rows)


def _ability(sources: Sources, path: tuple[str, ...], words: str) -> str:
    return pages.Entry(sources, (*path, "ability")).cell(words, *_ABILITY_FIELDS)


def _aesyr(content: Content, sources: Sources) -> str:
    rows = []
    for name, aesyr in content.aesyr.items():
        cell = pages.Entry(sources, ("aesyr", name)).cell
        symbols = ", ".join(content.skill_types[symbol].name for symbol in aesyr.symbols)
        rows.append(
            [
                cell(aesyr.name, "name"),
                cell(_values(aesyr.catalysts), "catalysts"),
                cell(symbols or "None", "symbols"),
                cell(aesyr.budget, "budget"),
                _ability(sources, ("aesyr", name), text.aesyr(content, aesyr)),
            ]
        )
    return pages.table(("Aesyr", "Catalysts", "Symbols", "Budget", "Ability"), rows)


def _skills(content: Content, sources: Sources) -> str:
    rows = []
    for name, skill in content.skills.items():
        cell = pages.Entry(sources, ("skills", name)).cell
        rows.append(
            [
                cell(skill.name, "name"),
                cell(content.skill_types[skill.type].name, "type"),
                cell(skill.time, "time"),
                _ability(sources, ("skills", name), text.ability(content, skill.ability)),
            ]
        )
    return pages.table(("Divine Skill", "Type", "Time", "Effect"), rows)


def _breed(content: Content, sources: Sources, breed: str) -> str:
    family, cell = content.breeds[breed], pages.Entry(sources, ("breeds", breed)).cell
    rows = [
        _face_row(content, sources, name, design, awakened)
        for name, design in content.creatures.items()
        if design.breed == breed
        for awakened in (False, True)
    ]
    table = pages.table(("Creature", "Face", "Time", "Attack", "Speed", "Constitution", "Ability"), rows)
    style = cell(family.style, "style") if family.style else ""
    return "\n\n".join(filter(None, (f"### {markdown_text(family.name)}", style, table)))


def _face_row(content: Content, sources: Sources, name: str, design: Design, awakened: bool) -> list[str]:
    side, face = "awakening" if awakened else "call", design.face(awakened)
    card, cell = (
        pages.Entry(sources, ("creatures", name)),
        pages.Entry(sources, ("creatures", name, side)).cell,
    )

    def typed(number: int, field: str, kind: str, kind_field: str) -> str:
        return cell(number, field) + (f" {cell(_TYPES[kind], kind_field)}" if _TYPES[kind] else "")

    return [
        card.cell(design.rarity.title(), "rarity") if awakened else f"**{card.cell(design.name, 'name')}**",
        side.title(),
        cell(face.time, "time"),
        typed(face.attack, "attack", face.attack_type, "attack_type"),
        cell(face.speed, "speed"),
        typed(face.constitution, "constitution", face.body, "body"),
        cell(text.face(content, face) or "None", "abilities"),
    ]
