"""An encounter, centre stage until the dice are thrown. The throw itself is a big moment."""

from collections.abc import Iterator
from typing import Final

import attrs

from tabletop.api import (
    PASS,
    PASSES,
    Box,
    Decision,
    Picture,
    Piece,
    Text,
    arrange,
    art,
    counted,
    faces,
    listed,
)
from tabletop.api import colors as c

from ..state import Encounter, Survivor
from ..view import View
from . import cards, chances, names, props, shelves
from .details import Details

_MIDDLE: Final = faces.WIDTH / 2
_LEFT: Final = _MIDDLE - props.TRAY_WIDTH / 2
_TRAY_TOP, _OUTCOMES_TOP, _CARDS_TOP = 156, 390, 346
# The veil is under this, and the stage is under a card in hand.
_Z: Final = 12


def _stacked(bonuses: list[str], side: int) -> Iterator[Piece]:
    """Above the name of the actor at one side."""
    x = 22 if side < 0 else faces.WIDTH - 22 - props.BONUS_WIDTH
    for place, words in enumerate(reversed(bonuses)):
        yield Piece(f"bonus:{words}", props.bonus(words, side), x, 398 - 31 * place, z=_Z)


@attrs.frozen
class Stage:
    view: View
    encounter: Encounter
    details: Details
    # Whether the viewer is about to throw, and the item that they have picked.
    throwing: bool = False
    picked: str = ""

    def pieces(self) -> Iterator[Piece]:
        view, attack = self.view, self.encounter.attack
        yield Piece("veil", props.VEIL, 0, 0, z=_Z - 2)
        yield arrange.zone(names.MAP, 3, 3, faces.WIDTH - 6, faces.PROMPT_TOP - 8, _Z - 1.5)
        found = f"Found in {self.details.place(view, self.encounter.room)}"
        yield Piece("found", props.title(found), _MIDDLE - 280, 10, z=_Z - 1.2)
        facing = (attack.defender,) if attack.defender else self.encounter.waiting
        survivors = [survivor for survivor in view.team if survivor.id in facing]
        # A waiting phone turns to the first piece that is new, so the odds come before the actors.
        if len(survivors) == 1:
            yield from self._to_throw(survivors[0])
            yield from self._defender(survivors[0])
        else:
            yield from self._undecided(survivors)
        yield from self._killer()

    def _killer(self) -> Iterator[Piece]:
        view, details = self.view, self.details
        monster = details.content.killers[view.killer]
        yield Piece("attacker", props.actor(view.killer, monster.glyph, monster.color, -1), 0, 30, z=_Z - 1)
        plate = props.nameplate(monster.name, f"Strength {view.own_strength}")
        yield Piece("attacker's name", plate, 22, 430, z=_Z, detail=details.killer(view.killer))
        yield from _stacked(self._boosts(), -1)
        if face := self.encounter.attack.card:
            picture, detail = details.skill_picture(face, view), details.skill(face, view)
            yield Piece("attack card", picture, 254, _CARDS_TOP, z=_Z + 1, angle=-5, detail=detail)

    def _boosts(self) -> list[str]:
        """How the killer's strength comes to be the attack."""
        content, attack, ambush = self.details.content, self.encounter.attack, self.encounter.bonus
        told = [f"Out of stealth +{ambush}"] if ambush else []
        if attack.card:
            told.append(f"{content.skills[attack.card].name} +{attack.bonus}")
        if self.view.own_strength + ambush + attack.bonus > self.view.strength:
            told.append(f"The limit is {content.numbers.most_strength}")
        return told

    def _defender(self, survivor: Survivor) -> Iterator[Piece]:
        who, content = survivor.id, self.details.content
        character, left = content.survivors[who], faces.WIDTH - props.ACTOR_WIDTH
        yield Piece(
            f"defender:{who}", props.actor(who, character.glyph, character.color, 1), left, 30, z=_Z - 1
        )
        name = Text(character.name, 0, 0, 170, 36, 27, weight=700, typeface="classic", shadow=True)
        plate = Picture(170, 78, (name, *shelves.condition(content, survivor, 36, 48, 120)))
        detail, tags = self.details.survivor(who), (names.figure(who),)
        yield Piece(f"name of {who}", plate, faces.WIDTH - 190, 426, z=_Z, tags=tags, detail=detail)
        yield from _stacked(chances.helps(content, who, self.picked, chances.rigging(self.view)), 1)
        if face := self.picked:
            picture, detail = cards.item(face, content.items[face]), self.details.item(face)
            origin = names.item(who, face)
            yield Piece(
                f"wielded:{face}", picture, 810, _CARDS_TOP, z=_Z + 1, angle=5, detail=detail, origin=origin
            )

    def _undecided(self, survivors: list[Survivor]) -> Iterator[Piece]:
        """Several have been found, and it is not yet known who defends."""
        content, numbers = self.details.content, self.details.content.numbers
        yield from self._middle("?", "One defends at a time", "Each fear takes one die away.")
        yield self._dice(props.dice(numbers.dice, 0, numbers.die))
        yield from self._outcomes(
            (f"{self.view.strength} or more", "", "The killer is driven off, and nobody else is attacked."),
            ("Any less", "", "The defender is wounded, and the next survivor is attacked."),
        )
        tops = arrange.spread(len(survivors), 140, 54, 452, 14, centered=True)
        for survivor, y in zip(survivors, tops, strict=True):
            who, character = survivor.id, content.survivors[survivor.id]
            odds = f"Chance to defend: {chances.prospects(content, self.view, survivor)}."
            shapes = (
                art.panel(0, 0, 350, 140, c.mix("#161a20", character.color, 0.14), character.color),
                cards.ART.poster(who, Box(6, 6, 160, 128, 6), character.color, character.glyph),
                Text(character.name, 178, 8, 166, 30, 23, weight=700, typeface="classic", align="left"),
                *shelves.condition(content, survivor, 178, 52, 150),
                Text(odds, 178, 84, 166, 52, 14, c.CURRENT, 700, align="left"),
            )
            picture, tags = Picture(350, 140, shapes, radius=10), (names.figure(who),)
            yield Piece(
                f"candidate:{who}", picture, 812, y, z=_Z, tags=tags, detail=self.details.survivor(who)
            )

    def _to_throw(self, survivor: Survivor) -> Iterator[Piece]:
        content, name = self.details.content, self.details.name(survivor.id)
        defence = chances.defence(content, self.view, survivor, self.picked)
        needs, chance = defence.needs, defence.chance
        goal = f"Throw {needs} or more" if self.throwing else f"{name} needs {needs} or more"
        heading = "Any throw is enough" if chance == 1 else goal if chance else "No throw is enough"
        footing = f"Each die has the sides {listed(map(str, sorted(defence.sides)))}"
        yield from self._middle(f"{defence.aid} + ?" if defence.aid else "?", heading, footing)
        dice = self._dice(props.dice(defence.dice, content.numbers.dice - defence.dice, defence.sides))
        yield attrs.evolve(dice, tags=(PASSES,) if self.encounter.attack.defender else ())
        yield Piece("odds", props.odds_bar(chance), _LEFT, 352 if not self.throwing else 360, z=_Z)
        if not self.throwing:
            caveat = faces.label("These are the odds if no item is used", "#0c0e10", c.MUTED)
            yield Piece("caveat", caveat, _MIDDLE, 377, z=_Z + 1)
        hit = f"{name} dies, and the killer wins the game." if defence.deadly else f"{name} is wounded."
        if not defence.deadly and set(self.encounter.waiting) - {survivor.id}:
            hit += " Then the next survivor is attacked."
        win = f"{name} drives the killer off{self._milling}."
        good, bad = (f"{needs} or more", f"{needs - 1} or less") if needs > 0 else ("Any throw", "No throw")
        yield from self._outcomes(
            (good, chances.percent(chance), win), (bad, chances.percent(1 - chance), hit)
        )

    @property
    def _milling(self) -> str:
        """The cards that a killer who is driven off loses are no gain to the survivors."""
        content = self.details.content
        lost, levels = content.numbers.repel_mill, content.killers[self.view.killer].levels
        if not lost or self.view.level == len(levels):
            return ""
        return f", but it discards {counted(lost, 'card')} and so levels up sooner"

    def _middle(self, defence: str, heading: str, footing: str) -> Iterator[Piece]:
        yield Piece("shields", props.shields(self.view.strength, defence), _LEFT, 56, z=_Z)
        yield Piece(names.DICE_TRAY, props.tray(heading, footing), _LEFT, _TRAY_TOP, z=_Z)

    def _dice(self, picture: Picture) -> Piece:
        return Piece(names.DICE, picture, _MIDDLE - picture.w / 2, _TRAY_TOP + 52, z=_Z + 1)

    def _outcomes(self, good: tuple[str, str, str], bad: tuple[str, str, str]) -> Iterator[Piece]:
        yield Piece(
            "success", props.outcome(True, *good), _MIDDLE - props.OUTCOME_WIDTH - 5, _OUTCOMES_TOP, z=_Z
        )
        yield Piece("failure", props.outcome(False, *bad), _MIDDLE + 5, _OUTCOMES_TOP, z=_Z)

    def armoury(self, decision: Decision) -> Iterator[Piece]:
        """The shelf of the player who throws: each item with its odds, and the other survivors."""
        content, view, who = self.details.content, self.view, self.encounter.attack.defender
        [survivor] = (each for each in view.team if each.id == who)
        usable = [str(face) for face in decision.options if face != PASS]
        useless = [str(face) for face in decision.refusals][: max(0, 5 - len(usable))]
        name = self.details.name(who)
        heading = f"{name} may use one item" if usable else f"{name} has no item to defend with"
        advice = "Each choice shows its chance of driving the killer off." if usable else ""
        words = (
            Text(heading, 0, 0, 124, 60, 15, weight=700, align="left"),
            Text(advice, 0, 62, 124, 64, 13, c.MUTED, align="left"),
        )
        yield Piece("armoury", Picture(124, 130, words), 12, shelves.TOP + 6, z=1)
        row, top = [*usable, "", *useless], shelves.TOP
        lefts = arrange.spread(len(row), faces.CARD_WIDTH, 146, 796, 14)
        for place, (face, x) in enumerate(zip(row, lefts, strict=True)):
            z = 20 + place / 100
            if face:
                picture, detail = cards.item(face, content.items[face]), self.details.item(face)
                yield Piece(names.item(who, face), picture, x, top, z=z, detail=detail, loose=face in useless)
            else:
                yield Piece(names.NO_ITEM, cards.no_item(), x, top, z=z)
            if face not in useless:
                odds = chances.percent(chances.defence(content, view, survivor, face).chance)
                yield Piece(f"odds:{face}", props.choice(odds, face == self.picked), x, top, z=z + 0.005)
        for place, other in enumerate((each for each in view.team if each.id != who), 1):
            where = "Also here" if other.room == self.encounter.room else f"Away, in {other.room}"
            yield from shelves.small_panel(other, shelves.quarry_left(place), self.details, where)
