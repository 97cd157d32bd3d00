"""A component's picture and what hovering over it says."""

import attrs

from tabletop.api import (
    Detail,
    Drawing,
    Note,
    Picture,
    Seating,
    Source,
    Sources,
    counted,
    listed,
    source_note,
)

from .. import team_text, text
from ..abilities import Ability
from ..content import Content, Face
from ..view import Fighter
from . import captions, creatures, parts, pictures
from .creatures import Species, Standing

_FACE_FIELDS = ("time", "attack", "speed", "constitution", "abilities")
_ATTACK_TYPES = {"both": "Corrupted and Shadow"}


def _stats(face: Face) -> str:
    return f"Attack {face.attack}, Speed {face.speed}, Constitution {face.constitution}."


def _types(face: Face) -> str:
    return (
        f"{_ATTACK_TYPES.get(face.attack_type, face.attack_type.title())} attack, {face.body.title()} body."
    )


def _terms(abilities: list[Ability]) -> list[Note]:
    """The names under which the rules list what a card has just said in plain words."""
    terms = [term for term in text.headwords(abilities) if term not in ("Passive", "One-Shot")]
    return [Note("Terms in the rules", f"{', '.join(terms)}.", tuple(terms))] if terms else []


class Details:
    def __init__(
        self, content: Content, sources: Sources, seating: Seating | None = None, *, four: bool = False
    ) -> None:
        self.content, self.seating = content, seating or Seating()
        self._sources, self._four = sources, four
        self._cards: dict[str, Detail] = {}
        self._species: dict[str, Species] = {}
        self._words: dict[str, str] = {}
        self._held: dict[str, Picture] = {}
        self._faces: dict[tuple[str, bool], Detail] = {}

    def species(self, name: str) -> Species:
        if name not in self._species:
            card = self.content.creatures[name]
            sides = tuple(captions.of_face(self.content, face) for face in (card.call, card.awakening))
            self._species[name] = Species(name, card, self.content.breeds[card.breed], sides)
        return self._species[name]

    def drawing(self, name: str, awakened: bool) -> Drawing | None:
        """Of any card. Only a creature has two."""
        return parts.drawing(name, awakened if name in self.content.creatures else None)

    def aesyr_words(self, name: str) -> str:
        if name not in self._words:
            self._words[name] = captions.of_aesyr(self.content, self.content.aesyr[name])
        return self._words[name]

    def portrait(self, name: str, spent: bool = False) -> Picture:
        """An Aesyr at its owner's side of the table."""
        return pictures.aesyr(name, self.content.aesyr[name], self.aesyr_words(name), spent)

    def on_table(self, name: str) -> Picture:
        """A card as it lies in a hand or a tray."""
        if name not in self._held:
            creature = name in self.content.creatures
            self._held[name] = (
                creatures.in_hand(self.species(name)) if creature else self._text_card(name, False)
            )
        return self._held[name]

    def _text_card(self, name: str, stand_in: bool) -> Picture:
        if skill := self.content.skills.get(name):
            kind, words = (
                self.content.skill_types[skill.type],
                text.ability(self.content, skill.ability, plain=True),
            )
            label = f"{kind.name}, {counted(skill.time, 'turn')}"
            return pictures.text_card(name, skill, kind.color, label, words, stand_in)
        aesyr = self.content.aesyr[name]
        label = f"Skills: {counted(aesyr.budget, 'turn')} in all"
        card = pictures.text_card(name, aesyr, aesyr.color, label, self.aesyr_words(name), stand_in)
        symbols = [self.content.skill_types[kind] for kind in aesyr.symbols]
        return pictures.with_resources(card, aesyr.catalysts, symbols)

    def is_stand_in(self, *path: str) -> bool:
        """Whether any number or ability of an entry is ours."""
        fields = self._sources.within(*path)
        if "call" in fields:
            paths = [(*path, side, field) for side in ("call", "awakening") for field in _FACE_FIELDS[:4]]
            return any(self._sources.of(*field) is Source.STAND_IN for field in paths)
        return any(fields.get(field) is Source.STAND_IN for field in ("ability", "time", "budget"))

    def card(self, name: str) -> Detail:
        """A creature, a skill or an Aesyr, as printed."""
        if name not in self._cards:
            content = self.content
            describe = (
                self._creature
                if name in content.creatures
                else self._skill
                if name in content.skills
                else self._aesyr
            )
            self._cards[name] = describe(name)
        return self._cards[name]

    def _for_four(self, abilities: list[Ability], *, of_aesyr: bool = False) -> list[Note]:
        found = (note for each in abilities for note in team_text.notes(each, of_aesyr=of_aesyr))
        said = " ".join(dict.fromkeys(found)) if self._four else ""
        return [Note("With four players", said)] if said else []

    def _creature(self, name: str) -> Detail:
        content, card = self.content, self.content.creatures[name]
        breed, abilities = content.breeds[card.breed], [*card.call.abilities, *card.awakening.abilities]
        fields = {"name": "name", "rarity": "rarity"} | {
            f"{side}.{field}": f"{side.title()} {field}"
            for side in ("call", "awakening")
            for field in _FACE_FIELDS
        }
        ours = {
            field: label
            for field, label in fields.items()
            if self._sources.of("creatures", name, *field.split(".")) is Source.STAND_IN
        }
        if len(ours) > 5 and len(ours) < len(fields):
            fields = {field: label for field, label in fields.items() if field not in ours} | {
                next(iter(ours)): "the rest"
            }
        notes = (
            Note("", f"{card.rarity.title()} {breed.name}."),
            *(
                Note(
                    f"{side}, {counted(face.time, 'turn')}",
                    f"{_stats(face)} {_types(face)} {text.plain_face(content, face)}".strip(),
                )
                for side, face in (("Call", card.call), ("Awakening", card.awakening))
            ),
            *self._for_four(abilities),
            *_terms(abilities),
            source_note(self._sources, ("creatures", name), fields),
        )
        picture = creatures.printed(self.species(name), self.is_stand_in("creatures", name))
        return Detail(card.name, notes, picture)

    def _skill(self, name: str) -> Detail:
        card = self.content.skills[name]
        kind, words = (
            self.content.skill_types[card.type],
            text.ability(self.content, card.ability, plain=True),
        )
        notes = (
            Note("", words),
            Note(
                "Divine Skill",
                f"Of {kind.name}. It charges in {counted(card.time, 'turn')}, and again after each use.",
            ),
            *self._for_four([card.ability]),
            *_terms([card.ability]),
            source_note(
                self._sources, ("skills", name), {"name": "name", "time": "time", "ability": "effect"}
            ),
        )
        return Detail(card.name, notes, self._text_card(name, self.is_stand_in("skills", name)))

    def _aesyr(self, name: str) -> Detail:
        card = self.content.aesyr[name]
        words = text.aesyr(self.content, card, plain=True)
        symbols = listed((self.content.skill_types[kind].name for kind in card.symbols), "none")
        fields = {"name": "name", "ability": "ability", "catalysts": "Catalysts", "budget": "skills"}
        notes = (
            Note("", words),
            *self._for_four([card.ability], of_aesyr=True),
            Note("Catalysts", f"{listed(map(str, card.catalysts), 'None')}."),
            Note("Divine Skills", f"Symbols: {symbols}. Their times may total {card.budget}."),
            *_terms([card.ability]),
            source_note(self._sources, ("aesyr", name), fields),
        )
        return Detail(card.name, notes, self._text_card(name, self.is_stand_in("aesyr", name)))

    def face(self, name: str, awakened: bool) -> Detail:
        if (name, awakened) not in self._faces:
            picture = creatures.in_play(self.species(name), awakened, Standing())
            self._faces[name, awakened] = attrs.evolve(self.card(name), picture=picture)
        return self._faces[name, awakened]

    def gained(self, fighter: Fighter) -> list[str]:
        """The keywords that it has and its own card does not give it."""
        creature = fighter.creature
        passives = self.content.creatures[creature.design].face(creature.awakened).passives
        own = {effect.do for ability in passives for effect in ability.effects if effect.aim == "self"}
        return [keyword for keyword in fighter.keywords if keyword not in own]

    def fighter(self, fighter: Fighter) -> Detail:
        """A creature as it stands: the card, and what has happened to it."""
        creature = fighter.creature
        card, printed = self.content.creatures[creature.design], self.face(creature.design, creature.awakened)
        now = [f"Now Attack {fighter.attack}, Speed {fighter.speed}, Constitution {fighter.constitution}."]
        now += [f"{creature.damage} damage taken."] if creature.damage else []
        now += ["A Defender: it never attacks, and must be attacked first."] if creature.defender else []
        now += (
            [f"Its breed is now {self.content.breeds[creature.breed].name}."]
            if creature.breed != card.breed
            else []
        )
        now += (
            ["Some changes end with the turn."]
            if any(m.until_end_of_turn for m in creature.modifiers)
            else []
        )
        gained = [Note(*text.KEYWORDS[keyword]) for keyword in self.gained(fighter)]
        return attrs.evolve(
            printed, notes=(Note("", " ".join(now)), *printed.notes[1:-1], *gained, printed.notes[-1])
        )
