"""Random but valid content, drawn from the whole vocabulary."""

from random import Random
from typing import get_args

import attrs
from tabletop.games.feralis.abilities import TARGETS, WITH_AMOUNT, Condition, Cost, Count
from tabletop.games.feralis.content import ICONS, Starter

from .fixture import aesyr, card, content_with, do, on, skill

BREEDS = ("skreel", "marall")


def _sometimes(rng, chance, values):
    return rng.choice(values) if rng.random() < chance else None


def _effect(rng):
    verb = rng.choice(list(TARGETS))
    counted = verb in WITH_AMOUNT
    return do(
        verb,
        rng.choice((1, 1, 2, 3, -1, -2)) if counted else 1,
        rng.choice(TARGETS[verb][1]),
        per=_sometimes(rng, 0.2 * counted, get_args(Count)),
        breed=_sometimes(rng, 0.2, BREEDS),
        into=rng.choice(BREEDS) if verb == "change_breed" else None,
        until_end_of_turn=rng.random() < 0.2,
    )


def random_ability(rng, icons, on_creature):
    when = rng.choice(icons)
    while True:
        price = _sometimes(rng, 0.2, get_args(attrs.fields(Cost).do.type))
        count = _sometimes(rng, 0.2, get_args(Count))
        bounds = {bound: _sometimes(rng, 0.6, range(4)) for bound in ("at_least", "at_most")}
        manual = rng.random() < 0.005
        ability = on(
            when,
            *(_effect(rng) for _ in range(0 if manual else rng.randint(1, 3))),
            cost=price and Cost(do=price, amount=rng.randint(1, 2)),
            condition=count and Condition(count=count, breed=_sometimes(rng, 0.2, BREEDS), **bounds),
            manual=manual,
            text="Improvise." * manual,
        )
        if not any(ability.faults(icons, on_creature)):
            return ability


def random_content(seed):
    rng = Random(seed)

    def face():
        return {
            "time": rng.randint(0, 2),
            **{number: rng.randint(1, 4) for number in ("attack", "speed", "constitution")},
            "body": rng.choice(("physical", "corrupted", "shadow")),
            "abilities": tuple(random_ability(rng, ICONS, True) for _ in range(rng.randint(0, 2))),
        }

    cards = {}
    for name in "abcdefg":
        call = face()
        cards[name] = card(*call.pop("abilities"), breed=rng.choice(BREEDS), awakening=face(), **call)
    for name in ("x", "y", "z"):
        cards[name] = attrs.evolve(
            skill(time=rng.randint(1, 3)), ability=random_ability(rng, ("played",), False)
        )
    cards["god"] = aesyr(random_ability(rng, ("one_shot", *ICONS), False), catalysts=(1, 2, 3))
    copies = rng.randint(1, 3)
    numbers = {
        "deck_size": 7 * copies,
        "opening_hand": rng.randint(1, 10),
        "hand_limit": rng.randint(1, 5),
        "incubator_slots": rng.randint(1, 4),
        "battlefield": rng.randint(1, 7),
        "defender_tokens": rng.randint(0, 4),
    }
    main = dict.fromkeys("abcdefg", copies)
    deck = Starter(name="Any", aesyr="god", skills=("x", "y", "z"), main=main, side={"h": 2})
    return content_with(cards, numbers, {"any": deck})
