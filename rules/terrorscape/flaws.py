"""The checks on content that span more than one value."""

import re
from collections.abc import Collection, Iterator

import attrs

from tabletop.api import PASS, Flaw, nearest

from .board import TRAP_SITES, Board, Map, ends, link
from .content import CHOOSE_TEAM, Content, Monster, Skill

_Path = tuple[str, ...]


@attrs.frozen(kw_only=True)
class CheckedContent(Content):
    """The content as it is loaded, which must have no flaws."""

    def flaws(self) -> Iterator[Flaw]:
        for section in ("survivors", "items", "skills", "killers", "maps", "traps"):
            for name in getattr(self, section):
                if not re.fullmatch(r"\w+", name) or name.casefold() in (PASS, CHOOSE_TEAM):
                    yield Flaw((section, name), "choose another id: one word, such as my_card.")
        if self.numbers.opening_hand > self.numbers.hand_limit:
            yield Flaw(
                ("numbers", "opening_hand"), "this is above the hand limit.", (("numbers", "hand_limit"),)
            )
        yield from _item_flaws(self)
        for face, skill in self.skills.items():
            yield from _skill_flaws(("skills", face), skill)
        for name, monster in self.killers.items():
            yield from _killer_flaws(self, ("killers", name), monster)
        for name, plan in self.maps.items():
            yield from list(_link_flaws(("maps", name), plan)) or _board_flaws(self, ("maps", name), plan)


def _missing(path: _Path, section: str, known: Collection[str], *names: str) -> Iterator[Flaw]:
    for name in names:
        if name and name not in known:
            advice = nearest(name, known) or f" Choose from: {', '.join(known)}."
            yield Flaw(path, f"there is no '{name}' among the {section}.{advice}", ((section, name),))


def _item_flaws(content: Content) -> Iterator[Flaw]:
    for name, character in content.survivors.items():
        for field in ("starts_with", "salvages"):
            yield from _missing(
                ("survivors", name, field), "items", content.items, *getattr(character, field)
            )
        if len(character.starts_with) > character.slots:
            path = "survivors", name
            yield Flaw((*path, "starts_with"), "these do not fit in their slots.", ((*path, "slots"),))
        if 0 < character.sprint < character.shortest_sprint:
            path = "survivors", name
            yield Flaw((*path, "shortest_sprint"), "this is more than 'sprint'.", ((*path, "sprint"),))
    for face, item in content.items.items():
        path = "items", face
        yield from _missing((*path, "owner"), "survivors", content.survivors, item.owner)
        yield from _missing((*path, "needs"), "items", content.items, item.needs)
        if item.at_bottom > item.search:
            message = f"the search deck has only {item.search} of these. Lower 'at_bottom'."
            yield Flaw((*path, "at_bottom"), message, ((*path, "search"),))
        if item.effect == "dash" and item.amount > 5:
            yield Flaw((*path, "amount"), "an item moves a survivor at most 5 steps.")


def _skill_flaws(path: _Path, skill: Skill) -> Iterator[Flaw]:
    if not skill.uses:
        yield Flaw(path, "give it at least one of: fast, special, slow, attack.")
    for timing, use in skill.uses.items():
        if (timing == "attack") != (use.effect == "strike"):
            yield Flaw(
                (*path, timing, "effect"), "'strike' is the effect of every attack, and of nothing else."
            )
        if use.least > use.steps:
            yield Flaw((*path, timing, "least"), "this is more than 'steps'.", ((*path, timing, "steps"),))


def _killer_flaws(content: Content, path: _Path, monster: Monster) -> Iterator[Flaw]:
    for face, copies in monster.deck.items():
        yield from _missing((*path, "deck", face), "skills", content.skills, face)
        if not 0 <= copies <= 30:
            yield Flaw((*path, "deck", face), "give a number of copies from 0 to 30.")
    for level in monster.levels:
        yield from _missing((*path, "levels"), "skills", content.skills, level.unlock, level.card)
        if level.power in ("quicken", "pounce", "follow_up") and not level.card:
            yield Flaw((*path, "levels"), f"the power '{level.power}' needs a 'card'.")
    if monster.levels[0].unlock or monster.levels[0].power == "fortify":
        yield Flaw((*path, "levels"), "a killer starts at level 1, so it can neither unlock nor fortify.")


def _link_flaws(path: _Path, plan: Map) -> Iterator[Flaw]:
    for room in plan.rooms:
        if not re.fullmatch(r"[A-Z]\d{1,2}", room):
            yield Flaw(
                (*path, "rooms", room), "a room's id is its zone's capital letter and a number, such as R1."
            )
    seen = set()
    for field in ("doors", "paths", "passages", "killer_passages"):
        for name in getattr(plan, field):
            one, other = ends(name)
            if one == other or not {one, other} <= plan.rooms.keys():
                message = f"'{name}' does not join two rooms of this map. Write it like R1-R2."
                yield Flaw((*path, field), message, ((*path, "rooms"),))
            elif link(one, other) in seen:
                yield Flaw((*path, field), f"{one} and {other} are joined twice.", (path,))
            seen.add(link(one, other))


def _board_flaws(content: Content, path: _Path, plan: Map) -> Iterator[Flaw]:
    board, rooms = Board(plan), (*path, "rooms")
    for feature in ("main_exit", "hidden_exit", "radio"):
        if (count := len(board.sites(feature))) != 1:
            yield Flaw(rooms, f"exactly one room must have the feature '{feature}', not {count}.")
    if len(board.sites("suitcase")) > 1:
        yield Flaw(rooms, "at most one room may have the suitcase.")
    if cut_off := [room for room in board.rooms if room not in board.distance[board.rooms[0]]]:
        yield Flaw((*path, "doors"), f"no door or path leads from {board.rooms[0]} to {cut_off[0]}.", (path,))
    if any(len(others) > 6 for others in board.prowling.values()):
        yield Flaw((*path, "doors"), "a room may have at most 6 ways out.", (path,))
    if any(monster.traps for monster in content.killers.values()) and not board.sites(*TRAP_SITES):
        yield Flaw(rooms, "there is nowhere to lay the first traps.")
