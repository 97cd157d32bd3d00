"""The shipped content, and a copy whose stand-in numbers are pinned so that tuning breaks no test."""

import attrs
from tabletop.games.ferox.module import FeroxRules

from tabletop.api import Source
from tabletop.catalog import find_game, prepare
from tabletop.engine.options import settle_options

SETUP = prepare(find_game("ferox"))
SHIPPED = SETUP.content.value
SOURCES = SETUP.content.sources

HP = 4
SKULLS = 6


def changed(content, numbers=None, **entries):
    """Content with new values for some numbers, and for some cards, members, tribes or encounters by id."""
    sections = {name: dict(getattr(content, name)) for name in ("cards", "crew", "tribes", "encounters")}
    for name, fields in entries.items():
        [section] = [section for section in sections.values() if name in section]
        section[name] = attrs.evolve(section[name], **fields)
    return attrs.evolve(content, numbers=attrs.evolve(content.numbers, **numbers or {}), **sections)


def _pinned_costs(face, card):
    """Unless the rulebook gives the cost, a card costs 1, and a tribal card 3 or 1."""
    costs = {"cost": 3, "tribal_cost": 1} if card.tribe else {"cost": 1}
    return {name: cost for name, cost in costs.items() if SOURCES.of("cards", face, name) != Source.RULEBOOK}


def _pinned():
    content = changed(
        SHIPPED,
        {"crew_die": ("kill", "injury", "miss")},
        **{face: _pinned_costs(face, card) for face, card in SHIPPED.cards.items()},
        **{member: {"hp": HP} for member in SHIPPED.crew},
        **{tribe: {"warriors": 12, "die": ("hit", "miss", "flee")} for tribe in SHIPPED.tribes},
        **{place: {"skulls": SKULLS} for place in SHIPPED.encounters},
    )
    dice = {"camera_man": 2, "journalist": 1, "script_girl": 1, "red": 2, "yellow": 1, "blue": 2}
    attackers = {"brawl": 2, "charge": 3, "engage": 1, "assault": 2, "total_war": 4}
    return changed(
        content,
        **{name: {"dice": count} for name, count in dice.items()},
        **{face: {"amount": count} for face, count in attackers.items()},
    )


PINNED = _pinned()


def rules_for(content=PINNED, **options):
    return FeroxRules(content, settle_options(FeroxRules.offered_options(content), options))
