"""The rules page: the prose in rules_page.md, filled in from the content in play."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import Template
from typing import Any, Final

import attrs

from tabletop.api import Sources, counted, listed, markdown_text, pages, worded

from .content import DICE, Content, Plight, Terrain, Traveller
from .events import wording

_LURE: Final = (
    "Pass or fail, Active raiders in another Region hear it, and are put one hex from you by the Compass Die"
)


def rules_page(content: Content, sources: Sources) -> str:
    template = Template(Path(__file__).with_suffix(".md").read_text(encoding="utf-8"))
    return template.substitute(
        _numbers(content, sources)
        | _page(content, sources)
        | _journey(content, sources)
        | _additions(content, sources),
        legend=pages.LEGEND,
    )


def _numbers(content: Content, sources: Sources) -> dict[str, str]:
    """Every plain number and list of dice, as ${section_field}."""
    found = {}
    for section in ("encounter", "dice", "stakes", "journey", "score", "ambush"):
        cell, entry = pages.Entry(sources, (section,)).cell, getattr(content, section)
        for field in attrs.fields_dict(type(entry)):
            value = getattr(entry, field)
            if isinstance(value, tuple):
                value = listed((str(each).title() for each in value), "nothing")
            elif isinstance(value, dict):
                value = listed((f"{die.title()} by {sizes}" for die, sizes in value.items()), "no die")
            found[f"{section}_{field}"] = cell(value, field)
    return found


def _page(content: Content, sources: Sources) -> dict[str, str]:
    page, cell, rows = content.encounter, pages.Entry(sources, ("encounter",)).cell, []
    for name, raider in content.raiders.items():
        own = pages.Entry(sources, ("raiders", name)).cell
        ability = own(f"{raider.ability_name}: {worded(raider, raider.text)}", "ability", "amount") * bool(
            raider.text
        )
        numbers = (own(getattr(raider, field), field) for field in ("hp", "defense", "damage"))
        rows.append([own(raider.name, "name"), *numbers, ability + " Also a Healer." * raider.healer])
    plans = [[str(items), cell(tests, "payment_tests")] for items, tests in enumerate(page.payment_tests)]
    return {
        "raider_table": pages.table(("Raider", "HP", "Defense", "Damage", "Ability"), rows),
        "payment_table": pages.table(("Items given", "Tests of Inventory"), plans),
    }


def _journey(content: Content, sources: Sources) -> dict[str, str]:
    def entries(section: str) -> list[pages.Entry]:
        return [pages.Entry(sources, (section, name)) for name in getattr(content, section)]

    rolls = range(1, max(content.dice.grit, *content.dice.ladder) + 1)
    stars = [pages.Entry(sources, ("dice",)).cell(content.dice.stars_for[roll], "stars") for roll in rolls]
    terrains = [
        [entry.cell(each.name, "name"), entry.cell(_terrain(each), *attrs.fields_dict(Terrain))]
        for entry, each in zip(entries("terrains"), content.terrains.values(), strict=True)
    ]
    items = [
        [
            entry.cell(each.name, "name"),
            entry.cell(each.copies, "copies"),
            entry.cell(worded(each, each.text), "effect", "amount"),
        ]
        for entry, each in zip(entries("items"), content.items.values(), strict=True)
    ]
    difficulties = [
        [
            markdown_text(each.name),
            *(entry.cell(getattr(each, field), field) for field in ("hp", "items", "masts", "days")),
            entry.cell(
                ", ".join(f"{die.title()} d{each.dice[die]}" for die in DICE if each.dice.get(die)), "dice"
            ),
        ]
        for entry, each in zip(entries("difficulties"), content.difficulties.values(), strict=True)
    ]
    return {
        "lure": _LURE * content.journey.signals_lure,
        "star_table": pages.table(("Roll", *map(str, rolls)), [["Stars", *stars]]),
        "terrain_table": pages.table(("Terrain", "Effect"), terrains),
        "item_table": pages.table(("Item", "Copies", "Effect"), items),
        "difficulty_table": pages.table(("Difficulty", "HP", "Items", "Masts", "Days", "Dice"), difficulties),
    }


def _additions(content: Content, sources: Sources) -> dict[str, str]:
    def rows(section: str, *columns: Callable[[Any], str]) -> list[list[str]]:
        found = []
        for name, each in getattr(content, section).items():
            cell, every = pages.Entry(sources, (section, name)).cell, attrs.fields_dict(type(each))
            found.append([cell(each.name, *every), *(markdown_text(column(each)) for column in columns)])
        return found

    events = rows("events", partial(wording.occasion, content))
    travellers = rows("travellers", lambda each: worded(each, each.text), partial(_traveller, content))
    plights = pages.table(("Plight", "Changes"), rows("plights", partial(_plight, content)))
    return {
        "event_table": pages.table(("Event", "When it can come"), events),
        "traveller_table": pages.table(("Traveller", "Knack", "Starts with"), travellers),
        "plights": f"Each deal adds one of these plights.\n\n{plights}" * bool(content.plights),
    }


def _changes(content: Content, numbers: dict[str, int], start: Traveller | Plight) -> list[str]:
    numbers = numbers | {f"{die.title()} size": sizes for die, sizes in start.dice.items()}
    kit = [content.items[face].name for face in start.kit if face in content.items]
    return [*(f"{what} {change:+}" for what, change in numbers.items() if change), *kit]


def _traveller(content: Content, who: Traveller) -> str:
    return ", ".join(_changes(content, {"HP": who.hp, "Items carried": who.carry}, who)) or "The usual"


def _plight(content: Content, plight: Plight) -> str:
    numbers = {"Hexes": plight.distance, "Days": plight.days, "HP": -plight.hurt, "Items drawn": plight.items}
    wounds = [
        f"{raider.name} {'is dead' if lost >= raider.hp else f'has lost {lost} HP'}"
        for name, raider in content.raiders.items()
        if (lost := plight.wounds.get(name))
    ]
    return ", ".join(_changes(content, numbers, plight) + wounds) or "None"


def _terrain(ground: Terrain) -> str:
    if ground.impassable:
        return "You cannot enter."
    finds = [f"raises {ground.raises.title()} by {ground.amount}"] if ground.raises and ground.amount else []
    finds += [f"draws {counted(ground.items, 'Item')}"] * bool(ground.items)
    effects = [f"Entering needs a Move of {counted(ground.climb, 'star')}."] * bool(ground.climb)
    effects += [f"Entering tests {ground.toll.title()}."] if ground.toll else []
    effects += [f"A Scavenge of {counted(ground.stars, 'star')} {listed(finds)}."] * bool(finds)
    return " ".join(effects) or "None."
