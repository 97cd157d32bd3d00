"""The shipped content, and cards made for a test, so that tuning the stand-ins breaks nothing."""

import attrs
from tabletop.games.feralis.abilities import Ability, Effect
from tabletop.games.feralis.content import Aesyr, Design, Face, Family, Skill, Starter
from tabletop.games.feralis.module import FeralisRules

from tabletop.catalog import find_game, prepare
from tabletop.engine.options import settle_options

SETUP = prepare(find_game("feralis"))
SHIPPED = SETUP.content.value
SOURCES = SETUP.content.sources


def do(verb, amount=1, target=None, **more):
    return Effect(do=verb, amount=amount, target=target, **more)


def to(verb, target, **more):
    """An effect that has no amount."""
    return do(verb, 1, target, **more)


def on(when, *effects, **more):
    return Ability(when=when, effects=effects, **more)


def card(*abilities, breed="skreel", rarity="common", awakening=None, **numbers):
    """Attack 2, Speed 2 and Constitution 5, with times of 2 and 3, unless told otherwise."""
    call = Face(**{"time": 2, "attack": 2, "speed": 2, "constitution": 5, **numbers}, abilities=abilities)
    other = attrs.evolve(call, **{"time": 3, **(awakening or {})})
    return Design(name="", breed=breed, rarity=rarity, call=call, awakening=other)


def having(keyword, **numbers):
    return card(on("passive", do(keyword)), **numbers)


def skill(*effects, time=3, type="wrath", **more):
    return Skill(name="", type=type, time=time, copies=2, ability=on("played", *effects, **more))


def aesyr(ability, **more):
    return Aesyr(
        **{"name": "", "catalysts": (), "symbols": ("wrath",) * 3, "budget": 9, **more}, ability=ability
    )


STOCK = {
    **{name: card() for name in "abcdefgh"},
    "marall": card(breed="marall"),
    "valkun": card(breed="valkun"),
    "frail": card(constitution=1),
    "brute": card(attack=9, speed=9, constitution=9),
    "bolt": skill(do("damage", 2)),
    "slay": skill(do("damage", 20, "creature")),
    "doom": skill(to("destroy", "creature")),
    "mend": skill(do("gain_life", 2)),
    "deny": skill(to("counter", "anything")),
    # No card has this breed, so the ability does nothing.
    "idle": aesyr(on("passive", do("speed", 1, "all_allies", per="abyss", breed="nobody"))),
}
STURDY = {"attack": 4, "speed": 4, "constitution": 30}
DECK = {**dict.fromkeys("abcdef", 3), "g": 2}


def content_with(cards=None, numbers=None, decks=None):
    """The stock cards and these, each named for its id."""
    named = {
        name: attrs.evolve(entry, name=entry.name or name.title())
        for name, entry in (STOCK | (cards or {})).items()
    }

    def section(kind):
        return {name: entry for name, entry in named.items() if isinstance(entry, kind)}

    return attrs.evolve(
        SHIPPED,
        numbers=attrs.evolve(SHIPPED.numbers, **numbers or {}),
        breeds=SHIPPED.breeds | {"nobody": Family(name="Urchin")},
        skill_types=SHIPPED.skill_types | {name: Family(name=name.title()) for name in ("wrath", "grace")},
        creatures=section(Design),
        skills=section(Skill),
        aesyr=section(Aesyr),
        decks=decks or {"stock": Starter(name="Stock", aesyr="idle", main=DECK)},
    )


def rules_for(content, **options):
    rules = FeralisRules(content, settle_options(FeralisRules.offered_options(content), options))
    rules.seat_count = rules.seats_used(rules.options)
    return rules
