"""The rules page: the prose in rules_page.md, filled in from the content in play."""

from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import Final

import attrs

from tabletop.api import Sources, counted, markdown_text, pages

from .board import TREASURE_SITES, Feature, ends
from .content import TEAM_SIZE, Content, Level, Monster, Use
from .words import filled, item_terms

# The numbers that the prose gives with a noun, so that it still reads well when a variant makes one 1.
_NOUNS: Final = {
    "steps": "step",
    "flee_steps": "step",
    "health": "wound",
    "keys_to_escape": "Key",
    "keys_at_hidden_exit": "Key",
    "repairs": "point",
    "killer_actions": "action",
    "blocks": "block",
    **dict.fromkeys(("discover_draw", "opening_hand", "hand_limit", "killer_draw", "repel_mill"), "card"),
}
_FEATURES: Final[dict[Feature, str]] = {
    "main_exit": "main exit",
    "hidden_exit": "hidden exit",
    "search": "search room",
    "radio": "radio",
    "suitcase": "suitcase",
    "spiral": "spiral",
    "book": "book",
    "hammer": "hammer",
}
# The fields behind each kind of text, whose sources it is marked with.
_ABILITY: Final = (
    "text", "starts_with", "unsensed", "quiet_search", "bare_defence", "sprint", "salvages",
    "shortest_sprint", "finds_passages", "tool_bonus", "slots",
)  # fmt: skip
_ITEM_EFFECT: Final = ("text", "effect", "amount", "defence", "needs", "converts", "killer_draws", "owner")
_USE: Final = tuple(attrs.fields_dict(Use))
_LEVEL: Final = tuple(attrs.fields_dict(Level))
_SKILL_HEADINGS: Final = ("Skill", "Copies", "Cost", "Timing and effect")


def rules_page(content: Content, sources: Sources) -> str:
    template = Template(Path(__file__).with_suffix(".md").read_text(encoding="utf-8"))
    return template.substitute(
        _numbers(content, sources),
        team_size=TEAM_SIZE,
        legend=pages.LEGEND,
        trap_table=_traps(content, sources),
        survivor_table=_survivors(content, sources),
        item_table=_items(content, sources),
        killer_tables=_paragraphs(
            *(_killer(content, sources, name) for name in content.killers), _spare_skills(content, sources)
        ),
        map_tables=_paragraphs(*(_map(content, sources, name) for name in content.maps)),
    )


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _commas(values: Iterable[object]) -> str:
    return ", ".join(map(str, values))


def _numbers(content: Content, sources: Sources) -> dict[str, str]:
    numbers = content.numbers
    words = attrs.asdict(numbers)
    words |= {name: counted(words[name], noun) for name, noun in _NOUNS.items()}
    words["dice"] = "1 die" if numbers.dice == 1 else f"{numbers.dice} dice"
    words["die"] = _commas(numbers.die)
    words["unblocking_is_noisy"] = "makes noise" if numbers.unblocking_is_noisy else "makes no noise"
    cell = pages.Entry(sources, ("numbers",)).cell
    return {name: cell(value, name) for name, value in words.items()}


def _traps(content: Content, sources: Sources) -> str:
    rows = []
    for kind, trap in content.traps.items():
        cell = pages.Entry(sources, ("traps", kind)).cell
        rows.append(
            [
                cell(trap.name, "name"),
                cell(trap.copies, "copies"),
                cell(filled(trap, trap.text), "text", "fear", "damage", "holds"),
            ]
        )
    return pages.table(("Trap", "Copies", "Effect"), rows)


def _survivors(content: Content, sources: Sources) -> str:
    rows = []
    for name, character in content.survivors.items():
        cell = pages.Entry(sources, ("survivors", name)).cell
        rows.append(
            [
                cell(character.full_name or character.name, "full_name" if character.full_name else "name"),
                cell(character.role, "role") if character.role else "",
                cell(character.slots, "slots"),
                cell(filled(character, character.text), *_ABILITY),
            ]
        )
    return pages.table(("Survivor", "Role", "Slots", "Ability"), rows)


def _items(content: Content, sources: Sources) -> str:
    rows = [
        [
            pages.Entry(sources, ("items", face)).cell(item.name, "name"),
            _found_in(content, sources, face),
            _item_effect(content, sources, face),
        ]
        for face, item in content.items.items()
    ]
    return pages.table(("Item", "Copies", "Effect"), rows)


def _found_in(content: Content, sources: Sources, face: str) -> str:
    item, cell = content.items[face], pages.Entry(sources, ("items", face)).cell
    places = [
        cell(f"{deck} {getattr(item, deck)}", deck)
        for deck in ("search", "discover", "treasure")
        if getattr(item, deck)
    ]
    if item.at_bottom:
        places[0] += f" ({cell(item.at_bottom, 'at_bottom')} at the bottom)"
    places += [
        pages.Entry(sources, ("survivors", name)).cell(f"starts with {character.name}", "starts_with")
        for name, character in content.survivors.items()
        if face in character.starts_with
    ]
    return _commas(places) or cell("none", "search", "discover", "treasure")


def _item_effect(content: Content, sources: Sources, face: str) -> str:
    item, cell = content.items[face], pages.Entry(sources, ("items", face)).cell
    effect, terms = cell(filled(item, item.text), *_ITEM_EFFECT), item_terms(item)
    return f"{effect} {cell(terms, 'action', 'once_a_round', 'reusable', 'noisy')}" if terms else effect


def _killer(content: Content, sources: Sources, name: str) -> str:
    monster, cell = content.killers[name], pages.Entry(sources, ("killers", name)).cell
    facts = [f"Starts with strength {cell(monster.strength, 'strength')}."]
    if monster.treasure:
        facts.append(cell("The treasure boxes are in play.", "treasure"))
    if monster.traps:
        facts.append(cell("Lays traps.", "traps"))
    path = "killers", name
    levels, deck = [], []
    for face, copies in monster.deck.items():
        deck.append(_skill(content, sources, face, pages.Entry(sources, (*path, "deck")).cell(copies, face)))
    for index, level in enumerate(monster.levels):
        cell = pages.Entry(sources, (*path, "levels", str(index))).cell
        levels.append([str(index + 1), cell(filled(level, level.text or level.short), *_LEVEL)])
        if level.unlock:
            deck.append(_skill(content, sources, level.unlock, cell(f"1, from level {index + 1}", "unlock")))
    return _paragraphs(
        f"### {markdown_text(monster.name)}",
        " ".join(facts),
        pages.table(("Level", "Gain"), levels),
        pages.table(_SKILL_HEADINGS, deck) if deck else "",
    )


def _skill(content: Content, sources: Sources, face: str, copies: str) -> list[str]:
    skill, cell = content.skills[face], pages.Entry(sources, ("skills", face)).cell
    uses = [
        f"**{timing.title()}:** "
        + pages.Entry(sources, ("skills", face, timing)).cell(filled(use, use.text), *_USE)
        for timing, use in skill.uses.items()
    ]
    cost = cell("The rest of the hand" if skill.whole_hand else skill.cost, "cost", "whole_hand")
    return [cell(skill.name, "name"), copies, cost, " ".join(uses)]


def _listed_skills(monster: Monster) -> set[str]:
    return {*monster.deck, *(level.unlock for level in monster.levels)}


def _spare_skills(content: Content, sources: Sources) -> str:
    used = {face for monster in content.killers.values() for face in _listed_skills(monster)}
    rows = [_skill(content, sources, face, "0") for face in content.skills if face not in used]
    return _paragraphs("### Skills in no deck", pages.table(_SKILL_HEADINGS, rows)) if rows else ""


def _map(content: Content, sources: Sources, name: str) -> str:
    plan, cell = content.maps[name], pages.Entry(sources, ("maps", name)).cell

    def joined(room: str, field: str) -> str:
        pairs = [ends(link) for link in getattr(plan, field)]
        others = sorted(one if other == room else other for one, other in pairs if room in (one, other))
        return cell(_commas(others), field) if others else ""

    rows = []
    for code, room in plan.rooms.items():
        own = pages.Entry(sources, ("maps", name, "rooms", code)).cell
        features = _commas(_FEATURES[feature] for feature in room.features)
        rows.append(
            [
                f"{code} {own(room.name, 'name')}",
                own(features, "features") if features else "",
                joined(code, "doors"),
                joined(code, "paths"),
            ]
        )
    notes = [
        f"{label}: {cell(_commas(getattr(plan, field)), field)}."
        for field, label in (("passages", "Secret passages"), ("killer_passages", "The Killer's Passage"))
        if getattr(plan, field)
    ]
    if any(monster.treasure for monster in content.killers.values()):
        notes.append(f"Treasure boxes, when in play: {_commas(content.board(name).sites(*TREASURE_SITES))}.")
    # "Map:" keeps the Cabin's heading apart from the section of that name, in the page's contents.
    return _paragraphs(
        f"### Map: {markdown_text(plan.name)}",
        pages.table(("Room", "Has", "Doors to", "Open paths to"), rows),
        " ".join(notes),
    )
