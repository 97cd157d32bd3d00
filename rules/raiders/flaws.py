"""The checks on content that span more than one value."""

import re
from collections.abc import Iterator
from typing import Final

import attrs

from tabletop.api import Flaw

from .content import DICE, MOST_SIDES, Content
from .events import flaws as event_flaws
from .references import counts, names

_NEEDS: Final = {"bonus": "commit", "boost": "commit", "protect": "die", "restore": "die"}


@attrs.frozen(kw_only=True)
class CheckedContent(Content):
    """The content as it is loaded, which must have no flaws."""

    def flaws(self) -> Iterator[Flaw]:
        for section in (
            "raiders",
            "items",
            "difficulties",
            "terrains",
            "regions",
            "events",
            "travellers",
            "plights",
        ):
            for name in getattr(self, section):
                if not re.fullmatch(r"\w+", name):
                    yield Flaw((section, name), "choose another id: one word, such as my_card.")
        yield from _dice_flaws(self)
        yield from _page_flaws(self)
        yield from _land_flaws(self)
        yield from _start_flaws(self)
        yield from event_flaws.flaws(self)
        for face, item in self.items.items():
            if (needed := _NEEDS.get(item.effect)) and getattr(item, needed) is None:
                yield Flaw(("items", face, "effect"), f"an Item with this effect needs a '{needed}'.")
            if face in self.raiders:
                yield Flaw(("items", face), "a raider has this id. Choose another.", (("raiders", face),))


def _start_flaws(content: Content) -> Iterator[Flaw]:
    if not all(1 <= gap <= 99 for gap in content.journey.event_gaps):
        yield Flaw(("journey", "event_gaps"), "each of these must be from 1 to 99.")
    for section in "travellers", "plights":
        for name, each in getattr(content, section).items():
            yield from counts((section, name, "dice"), each.dice, DICE, 8, least=-8)
            yield from names((section, name, "kit"), each.kit, content, "items")
    for name, traveller in content.travellers.items():
        if traveller.knack != "none" and not traveller.amount:
            yield Flaw(("travellers", name, "knack"), "a knack needs an 'amount' of 1 or more.")
    for name, plight in content.plights.items():
        yield from names(("plights", name, "wounds"), plight.wounds, content, "raiders")
        yield from counts(("plights", name, "wounds"), plight.wounds, plight.wounds, 99)


def _dice_flaws(content: Content) -> Iterator[Flaw]:
    ladder = content.dice.ladder
    if list(ladder) != sorted(set(ladder)) or not 2 <= ladder[0] <= ladder[-1] <= MOST_SIDES:
        yield Flaw(("dice", "ladder"), f"list sizes from 2 to {MOST_SIDES}, each larger than the last.")
    if not all(0 <= stars <= 20 for stars in content.dice.stars):
        yield Flaw(("dice", "stars"), "each of these must be from 0 to 20.")
    yield from counts(("ambush", "worn"), content.ambush.worn, DICE, 8)
    for name, difficulty in content.difficulties.items():
        path = "difficulties", name, "dice"
        yield from counts(path, difficulty.dice, DICE, MOST_SIDES)
        for die, sides in difficulty.dice.items():
            if sides and sides not in ladder:
                yield Flaw((*path, die), "this size is not on the ladder.", (("dice", "ladder"),))


def _page_flaws(content: Content) -> Iterator[Flaw]:
    yield from counts(("encounter", "reward"), content.encounter.reward, DICE, 8)
    if not all(0 <= tests <= 20 for tests in content.encounter.payment_tests):
        yield Flaw(("encounter", "payment_tests"), "each of these must be from 0 to 20.")
    guards = {name: raider.guards for name, raider in content.raiders.items() if raider.ability == "guard"}
    for name, ward in guards.items():
        path = "raiders", name, "guards"
        if ward not in content.raiders:
            yield Flaw(path, f"name one of the raiders: {', '.join(content.raiders)}.", (("raiders", ward),))
        for _ in guards:
            if ward == name:
                yield Flaw(path, "guards cannot form a circle, or nobody in it could be attacked.")
                break
            ward = guards.get(ward, "")


def _land_flaws(content: Content) -> Iterator[Flaw]:
    first, terrain = next(iter(content.terrains.items()))
    if terrain.impassable:
        yield Flaw(("terrains", first, "impassable"), "the first terrain is the map's plain ground.")
    for name, region in content.regions.items():
        yield from counts(("regions", name, "mix"), region.mix, content.terrains, 99)
        if not any(region.mix.values()):
            yield Flaw(("regions", name, "mix"), "give it at least one terrain.")
