"""Card faces, and what hovering over each thing says."""

from collections.abc import Mapping
from functools import cache
from typing import Final

from tabletop.api import (
    Box,
    Detail,
    Glyph,
    Note,
    Picture,
    Sources,
    Text,
    art,
    counted,
    faces,
    listed,
    source_note,
    worded,
)
from tabletop.api import colors as c

from ..board import TREASURE_SITES, Feature
from ..content import Content, Item, Timing
from ..view import View
from ..words import item_terms, skill_text
from . import tokens

ITEM_WIDTH, ITEM_HEIGHT = 80, 116
_TIMINGS: Final[Mapping[Timing, tuple[str, str]]] = {
    "fast": ("#2f7fa8", "Play any number of fast cards before your actions."),
    "special": ("#8156b8", "A special card takes the place of both of your actions."),
    "slow": ("#4f8a5a", "A slow card ends your turn."),
    "attack": ("#c23f2b", "Play one attack card at the start of an attack."),
}
_FEATURES: Final[Mapping[Feature, str]] = {
    "main_exit": "The survivors escape if they all start their turn here with enough keys.",
    "hidden_exit": "With the Secret Map, the survivors can escape here too.",
    "search": "A survivor here can search, drawing from the deck that holds most of the keys.",
    "radio": "A survivor here can repair the radio, which makes noise.",
    "suitcase": "Once a round, a survivor here can draw a discover card as an extra action.",
}
_KEYWORDS: Final = {
    "stealth": "Move in secret, past blocks. Next turn you reappear and search there for free.",
    "fear": "Each fear costs a survivor one die. Fear past the limit gives their room away.",
}


def _item_color(item: Item) -> str:
    if item.effect == "key":
        return "#c9922c"
    if item.treasure:
        return "#7f8ea3"
    if item.defends or item.effect == "none":
        return "#b0553a"
    return "#3f9a78" if item.effect in ("heal", "treat", "calm", "ward") else "#4d7f9c"


def item_face(item: Item) -> faces.CardFace:
    badge = tokens.noise_shape(-3, 1, 12) if item.noisy else None
    kind = "Item" if item.effect != "key" else "Key"
    return faces.CardFace(
        item.name, kind, worded(item, item.short or item.text), _item_color(item), item.glyph, badge
    )


def packed_item(item: Item) -> Picture:
    return faces.small_card(item_face(item), ITEM_WIDTH, ITEM_HEIGHT)


@faces.cached
def stowed_item(item: Item) -> Picture:
    """Half the height, for a pack that holds more than three."""
    w, h, color = ITEM_WIDTH, ITEM_HEIGHT / 2 - 2, _item_color(item)
    shapes = (
        art.frame(w, h, color, 6),
        Text(item.name, 3, 1, w - 6, 27, 13, typeface="heading"),
        Box(4, 28, w - 8, h - 32, 4, fill=c.faded(color, 0.7)),
        Glyph(item.glyph, w / 2, 40, 21, fill=c.lighter(color, 0.85)),
    )
    # Hints go on the glyph, since the rows leave no room between them.
    return Picture(w, h, shapes, radius=6, hint_y=41)


class Details:
    def __init__(self, content: Content, sources: Sources) -> None:
        self.content = content
        self._sources = sources
        self.item = cache(self._item)
        # A skill's timings and cost change with the killer's level.
        self._skills: dict[tuple[str, tuple[Timing, ...], int | None], Detail] = {}

    def _source(self, section: str, name: str, *fields: str) -> Note:
        labels = {field: field.partition(".")[0].replace("_", " ") for field in fields}
        return source_note(self._sources, (section, name), labels)

    def name(self, who: object) -> str:
        return self.content.survivors[str(who)].name

    def names(self, team: tuple[str, ...]) -> str:
        return listed(map(self.name, team))

    def _item(self, face: str) -> Detail:
        item = self.content.items[face]
        numbers = [field for field in ("defence", "search", "discover", "treasure") if getattr(item, field)]
        source = source_note(
            self._sources,
            ("items", face),
            {"text": "effect"}
            | {field: field if field == "defence" else f"{field} copies" for field in numbers},
        )
        notes = [Note("", worded(item, item.text)), Note("Use", item_terms(item)), source]
        return Detail(item.name, tuple(note for note in notes if note.text), faces.card(item_face(item)))

    def skill(self, face: str, view: View) -> Detail:
        key = face, tuple(view.uses(face)), view.cost(face)
        if key not in self._skills:
            self._skills[key] = self._skill(face, view)
        return self._skills[key]

    def skill_picture(self, face: str, view: View) -> Picture:
        picture = self.skill(face, view).picture
        assert picture is not None
        return picture

    def _skill_picture(self, face: str, view: View) -> Picture:
        skill, uses, cost = self.content.skills[face], view.uses(face), view.cost(face)
        badge = (
            art.coin(0, 0, 12, tokens.BLOOD, text="X" if cost is None else str(cost)) if cost != 0 else None
        )
        kind, color = " / ".join(timing.title() for timing in uses), _TIMINGS[next(iter(uses))][0]
        return faces.card(
            faces.CardFace(skill.name, kind, skill_text(uses, short=True), color, skill.glyph, badge)
        )

    def _skill(self, face: str, view: View) -> Detail:
        skill, uses, cost = self.content.skills[face], view.uses(face), view.cost(face)
        text = skill_text(uses)
        notes = [Note("", text), Note("Timing", " ".join(_TIMINGS[timing][1] for timing in uses))]
        if cost != 0:
            price = "the rest of your hand" if cost is None else counted(cost, "other card")
            notes.append(Note("Cost", f"Discard {price}."))
        notes += [Note(word, meaning) for word, meaning in _KEYWORDS.items() if word in text]
        fields = {f"{timing}.text": f"{timing} effect" for timing in skill.uses} | {"cost": "cost"}
        notes.append(source_note(self._sources, ("skills", face), fields))
        return Detail(skill.name, tuple(notes), self._skill_picture(face, view))

    def survivor_picture(self, who: str) -> Picture:
        character = self.content.survivors[who]
        w, h = 196, 250
        shapes = (
            art.frame(w, h, character.color),
            Text(character.full_name or character.name, 8, 4, w - 16, 26, 17, weight=700, typeface="classic"),
            art.poster(Box(6, 32, w - 12, 104, 4), character.color, character.glyph, 58, rays=False),
            tokens.pawn(character, 16, 82, 1.2),
            art.paper(6, 140, w - 12, h - 146),
            Text(character.role, 10, 143, w - 20, 18, 13, c.INK, 800),
            Text(worded(character, character.text), 12, 161, w - 24, 80, 13, c.INK),
        )
        return Picture(w, h, shapes)

    def survivor(self, who: str) -> Detail:
        character = self.content.survivors[who]
        notes = (
            Note("", worded(character, character.text)),
            Note("Fear", _KEYWORDS["fear"]),
            self._source("survivors", who, "text", "slots"),
        )
        return Detail(character.name, notes)

    def killer(self, view: View) -> Detail:
        monster = self.content.killers[view.killer]
        levels = (
            Note(f"Level {number}", worded(level, level.text or f"{level.short}."))
            for number, level in enumerate(monster.levels, 1)
        )
        how = Note("", "The killer gains a level each time their deck runs out. Click to see that deck.")
        return Detail(
            monster.name, (how, *levels, self._source("killers", view.killer, "strength", "deck", "levels"))
        )

    def trap(self, kind: str) -> Detail:
        if not kind:
            kinds = (
                Note(trap.name, worded(trap, trap.text))
                for trap in self.content.traps.values()
                if trap.copies
            )
            return Detail("A trap", (Note("", "It springs on the first survivor to move in."), *kinds))
        trap = self.content.traps[kind]
        return Detail(trap.name, (Note("", worded(trap, trap.text)), self._source("traps", kind, "text")))

    def room(self, view: View, name: str) -> Detail | None:
        board, place = view.board, view.board.plan.rooms[name]
        said = [_FEATURES[feature] for feature in place.features if feature in _FEATURES]
        if self.content.killers[view.killer].treasure and name in board.sites(*TREASURE_SITES):
            said.append("A treasure box lies here at the start. The killer is not told when it is opened.")
        elif place.features and not said:
            said.append("Its symbol marks a place for a treasure box. This killer has none.")
        said += [f"A secret passage leads to {far_end}." for far_end in board.passages[name]]
        return Detail(f"{name} {place.name}", (Note("", " ".join(said)),)) if said else None


def note(title: str, text: str) -> Detail:
    return Detail(title, (Note("", text),))
