"""The checks on content that span more than one value."""

from collections.abc import Iterator

import attrs

from tabletop.api import Flaw, nearest

from .construction import Construction, first_problem
from .content import ICONS, RANDOM_DECK, Content


@attrs.frozen(kw_only=True)
class CheckedContent(Content):
    """The content as it is loaded, which must have no flaws."""

    def flaws(self) -> Iterator[Flaw]:
        flaws = [*_id_flaws(self), *_reference_flaws(self), *_ability_flaws(self)]
        yield from flaws or _starter_flaws(self)


def _id_flaws(content: Content) -> Iterator[Flaw]:
    taken = {"pass", "no more", RANDOM_DECK}
    for section in ("creatures", "aesyr", "skills"):
        for name in getattr(content, section):
            if name in taken:
                yield Flaw((section, name), f"the id '{name}' is in use already. Choose another.")
            taken.add(name)
    if RANDOM_DECK in content.decks:
        yield Flaw(("decks", RANDOM_DECK), f"the id '{RANDOM_DECK}' is in use already. Choose another.")


def _references(content: Content) -> Iterator[tuple[tuple[str, ...], str | None, str]]:
    """Each place that names something, the name, and the section in which it must be."""
    for name, design in content.creatures.items():
        yield ("creatures", name, "breed"), design.breed, "breeds"
    for name, skill in content.skills.items():
        yield ("skills", name, "type"), skill.type, "skill_types"
    for name, aesyr in content.aesyr.items():
        yield from ((("aesyr", name, "symbols"), symbol, "skill_types") for symbol in aesyr.symbols)
    for name, deck in content.decks.items():
        yield ("decks", name, "aesyr"), deck.aesyr, "aesyr"
        yield from ((("decks", name, "skills"), skill, "skills") for skill in deck.skills)
        for part, cards in (("main", deck.main), ("side", deck.side)):
            yield from ((("decks", name, part, card), card, "creatures") for card in cards)
    for path, ability in content.abilities():
        yield (*path, "condition"), ability.condition.breed if ability.condition else None, "breeds"
        for place, effect in enumerate(ability.effects):
            yield from (((*path, "effects", str(place)), b, "breeds") for b in (effect.breed, effect.into))


def _reference_flaws(content: Content) -> Iterator[Flaw]:
    for path, name, section in _references(content):
        known = getattr(content, section)
        if name is not None and name not in known:
            yield Flaw(
                path, f"there is no '{name}' under {section}.{nearest(name, known)}", ((section, name),)
            )


def _ability_flaws(content: Content) -> Iterator[Flaw]:
    allowed = {"creatures": ICONS, "aesyr": ("one_shot", *ICONS), "skills": ("played",)}
    for path, ability in content.abilities():
        for below, fault in ability.faults(allowed[path[0]], path[0] == "creatures"):
            yield Flaw((*path, *below), fault)


def _starter_flaws(content: Content) -> Iterator[Flaw]:
    construction = Construction(content)
    for name, deck in construction.starters().items():
        if problem := first_problem(construction.limits(deck)):
            used = [("creatures", face) for face in deck.cards("main")] + [
                ("skills",),
                ("aesyr",),
                ("numbers",),
            ]
            yield Flaw(("decks", name), f"this starter deck is not legal. {problem}", tuple(used))
