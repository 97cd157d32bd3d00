"""What hovering over each thing says."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Final

from tabletop.api import Detail, Note, Picture, Seating, Sources, arrange, counted, listed, source_note

from ..board import TREASURE_SITES, Feature
from ..content import Content, Timing
from ..view import View
from ..words import filled, item_terms, skill_text
from . import cards

_TIMINGS: Final[Mapping[Timing, str]] = {
    "fast": "Play any number of fast cards before your actions.",
    "special": "A special card takes the place of both of your actions.",
    "slow": "A slow card ends your turn.",
    "attack": "Play one attack card at the start of an attack.",
}
_BLOCKING: Final = ("block", "block_all", "frenzy")
_FEATURES: Final[Mapping[Feature, str]] = {
    "main_exit": "The survivors escape if they all start their turn here with {keys_to_escape} keys.",
    "hidden_exit": "The survivors escape if they all start their turn here with the Secret Map and "
    "{keys_at_hidden_exit} keys.",
    "search": "A survivor here can search, drawing from the deck that holds most of the keys.",
    "radio": "A survivor here can repair the radio, which makes noise.",
    "suitcase": "Once a round, a survivor here can draw a discover card as an extra action.",
}
_KEYWORDS: Final = {
    "stealth": "To hide, move in secret, past blocks, and end your turn. Next turn you reappear and search "
    "there for free.",
    "fear": "A survivor who is scared gains fear. Each fear costs them one die. Fear past the limit gives "
    "their room away.",
    "sense": "You learn their names, and no encounter starts.",
}


class Details:
    def __init__(self, content: Content, sources: Sources, seating: Seating | None = None) -> None:
        self.content, self.seating = content, seating or Seating()
        self._sources = sources
        self.item, self.survivor = cache(self._item), cache(self._survivor)
        self.killer, self.trap = cache(self._killer), cache(self._trap)
        # A skill's timings and cost change with the killer's level.
        self._skills: dict[tuple[str, tuple[Timing, ...], int | None], Detail] = {}

    def _source(self, section: str, name: str, *fields: str) -> Note:
        labels = {field: field.partition(".")[0].replace("_", " ") for field in fields}
        return source_note(self._sources, (section, name), labels)

    @cached_property
    def any_stand_ins(self) -> bool:
        sections = ("items", "skills", "survivors", "killers", "traps")
        return any(
            self._sources.has_stand_in(each, name)
            for each in sections
            for name in getattr(self.content, each)
        )

    @cached_property
    def _blockers(self) -> set[str]:
        skills = self.content.skills.items()
        blocking = {
            face for face, each in skills if any(use.effect in _BLOCKING for use in each.uses.values())
        }
        return {
            name
            for name, monster in self.content.killers.items()
            if "fortify" in monster.powers[-1] or blocking.intersection(monster.cards(len(monster.levels)))
        }

    def can_block(self, view: View) -> bool:
        """The table says nothing of blocks in a game that has none."""
        return bool(view.blocks) or view.killer in self._blockers

    def printed(self, card_id: str, view: View) -> Detail | None:
        content = self.content
        if card_id in content.skills:
            section, detail = "skills", self.skill(card_id, view)
        elif card_id in content.survivors:
            section, detail = "survivors", self.survivor(card_id)
        elif card_id in content.items:
            section, detail = "items", self.item(card_id)
        elif card_id in content.killers:
            section, detail = "killers", self.killer(card_id)
        elif card_id in content.traps:
            section, detail = "traps", self.trap(card_id)
        else:
            return None
        return (
            arrange.marked_as_stand_in(detail, 38) if self._sources.has_stand_in(section, card_id) else detail
        )

    def place(self, view: View, room: str) -> str:
        return f"{room} {view.board.plan.rooms[room].name}"

    def name(self, who: object) -> str:
        return self.content.survivors[str(who)].name

    def names(self, team: tuple[str, ...]) -> str:
        return listed(map(self.name, team))

    def keys(self, found: int) -> str:
        needed = self.content.numbers.keys_to_escape
        return f"{found} of {needed}" if found <= needed else str(found)

    def never_sensed(self, team: tuple[str, ...]) -> str:
        """A sentence about those who are not, if there are any."""
        unsensed = tuple(who for who in team if self.content.survivors[who].unsensed)
        return f"{self.names(unsensed)} cannot be sensed." if unsensed else ""

    def _item(self, face: str) -> Detail:
        item = self.content.items[face]
        numbers = [field for field in ("defence", "search", "discover", "treasure") if getattr(item, field)]
        source = source_note(
            self._sources,
            ("items", face),
            {"text": "effect"}
            | {field: field if field == "defence" else f"{field} copies" for field in numbers},
        )
        notes = [Note("", filled(item, item.text)), Note("Use", item_terms(item)), source]
        return Detail(item.name, tuple(note for note in notes if note.text), cards.item(face, item))

    def skill(self, face: str, view: View) -> Detail:
        key = face, tuple(view.uses(face)), view.cost(face)
        if key not in self._skills:
            self._skills[key] = self._skill(face, view)
        return self._skills[key]

    def skill_picture(self, face: str, view: View) -> Picture:
        picture = self.skill(face, view).picture
        assert picture is not None
        return picture

    def _skill(self, face: str, view: View) -> Detail:
        skill, uses, cost = self.content.skills[face], view.uses(face), view.cost(face)
        text = skill_text(uses)
        notes = [Note("", text), Note("Timing", " ".join(_TIMINGS[timing] for timing in uses))]
        if cost != 0:
            price = "the rest of your hand" if cost is None else counted(cost, "other card")
            notes.append(Note("Cost", f"Discard {price}."))
        missed = self.never_sensed(tuple(self.content.survivors))
        meanings = _KEYWORDS | {"sense": f"{_KEYWORDS['sense']} {missed}".strip()}
        notes += [Note(word, meaning) for word, meaning in meanings.items() if word in text.lower()]
        fields = {f"{timing}.text": f"{timing} effect" for timing in skill.uses} | {"cost": "cost"}
        notes.append(source_note(self._sources, ("skills", face), fields))
        picture = cards.skill(face, skill, tuple(uses), cost, skill_text(uses, short=True))
        return Detail(skill.name, tuple(notes), picture)

    def _survivor(self, who: str) -> Detail:
        character = self.content.survivors[who]
        notes = (
            Note("", filled(character, character.text)),
            Note("Fear", _KEYWORDS["fear"]),
            self._source("survivors", who, "text", "slots"),
        )
        return Detail(character.name, notes, cards.survivor(who, character))

    def _killer(self, name: str) -> Detail:
        monster = self.content.killers[name]
        levels = (
            Note(f"Level {number}", filled(level, level.text or f"{level.short}."))
            for number, level in enumerate(monster.levels, 1)
        )
        how = Note(
            "", "The killer gains a level each time their deck runs out. Open this board to see that deck."
        )
        source = self._source("killers", name, "strength", "deck", "levels")
        return Detail(monster.name, (how, *levels, source), cards.killer(name, monster))

    def _trap(self, kind: str, sprung: tuple[str, ...] = ()) -> Detail:
        if not kind:
            kinds = (
                Note(trap.name, filled(trap, trap.text))
                for trap in self.content.traps.values()
                if trap.copies
            )
            about = "It springs on the first survivor to move in."
            if sprung:
                about += f" Sprung already: {listed(self.content.traps[each].name for each in sprung)}."
            return Detail("A trap", (Note("", about), *kinds))
        trap = self.content.traps[kind]
        notes = (Note("", filled(trap, trap.text)), self._source("traps", kind, "text"))
        return Detail(trap.name, notes, cards.trap(kind, trap))

    def room(self, view: View, name: str) -> Detail | None:
        board, place = view.board, view.board.plan.rooms[name]
        said = [filled(self.content.numbers, _FEATURES[each]) for each in place.features if each in _FEATURES]
        if self.content.killers[view.killer].treasure and name in board.sites(*TREASURE_SITES):
            said.append("A treasure box lies here at the start. The killer is not told when it is opened.")
        said += [f"A secret passage leads to {far_end}." for far_end in board.passages[name]]
        return Detail(f"{name} {place.name}", (Note("", " ".join(said)),)) if said else None


def note(title: str, text: str) -> Detail:
    return Detail(title, (Note("", text),))
