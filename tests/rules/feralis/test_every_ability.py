"""Each ability is set off through the engine, and the result is compared with the oracle's.

The ability is moved onto a sturdy card of the same breed, so that it works alone and nobody falls by chance.
"""

import itertools
from copy import deepcopy
from typing import get_args

import attrs
import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis.abilities import (
    STATS,
    TARGETS,
    TRAITS,
    WITH_AMOUNT,
    Condition,
    Cost,
    Count,
    Target,
    Verb,
)
from tabletop.games.feralis.content import ICONS

from tabletop.api import NO, PASS, YES

from .fixture import SHIPPED, STURDY, aesyr, card, do, having, on, rules_for, skill, to
from .harness import THEM, US, position
from .oracle import Oracle, comparable, snapshot

BREEDS = list(SHIPPED.breeds)
JUMPER = on("passive", do("jumper"))
CAST = {
    **{f"{who}_{breed}": card(breed=breed, **STURDY) for who in ("our", "their") for breed in BREEDS},
    "raider": having("jumper", **STURDY),
    "sting": skill(do("lose_life")),
    "rival": aesyr(on("one_shot", do("lose_life"))),
}
# How many creatures and cards a side has, and its life. The first that meets the condition is used.
ARRANGEMENTS = list(itertools.product((4, 5, 2, 1, 0), (10, 4, 17, 1)))


def arrange(section, ability, breed, awakened, size, life):
    """The position, and the seat that has the ability."""
    cards, verbs = dict(CAST), [effect.do for effect in ability.effects]
    # Fierce needs Defenders to work on, and they must not stop the attack that sets it off.
    attacks = ability.when in ("killer", "direct_assault")
    abilities = (JUMPER,) * ("fierce" in verbs and attacks)
    mine = (*abilities, ability) if section == "creatures" else abilities
    call, other = (abilities, mine) if awakened else (mine, abilities)
    cards["holder"] = card(*call, breed=breed, awakening={"abilities": other}, **STURDY)
    if section == "skills":
        cards["it"] = attrs.evolve(skill(), ability=ability)
    elif section == "aesyr":
        cards["it"] = aesyr(ability)
    wanted = [e.breed for e in (ability.condition, *ability.effects) if e and e.breed]
    breeds = (wanted[:1] * 2 + BREEDS * 2)[:size]

    def side(who):
        names = [f"{who}_{breed}" for breed in breeds]
        return {
            "field": " ".join(f"{name}{'!' * ('fierce' in verbs)}:3" for name in names),
            "graveyard": " ".join(names),
            "abyss": " ".join(names),
            "eggs": "a:5 b:4 c:3"[: 4 * size],
            "hand": "h " * size,
            "deck": " ".join(f"{who}_{breed}" for breed in BREEDS * 3),
            "catalysts": (1, 2, 3)[: size + 1],
            "spent_catalysts": 3,
            "lost_tokens": 2,
            "life": life,
        }

    ours, theirs = side("our"), side("their")
    holder = "holder" + "+" * awakened
    token = "!" * ("fierce" in verbs and not attacks)
    zone, entry = ("eggs", f"{holder}:1") if ability.when == "revealed" else ("field", f"{holder}{token}:3")
    ours[zone] = f"{entry} {ours[zone]}"
    ours |= {
        "skills": "doom mend" + " it" * (section == "skills"),
        "aesyr": "it" if section == "aesyr" else "idle",
    }
    theirs |= {
        "field": f"{'frail' if ability.when == 'killer' else 'raider'} {theirs['field']}",
        "skills": "sting",
        "aesyr": "rival",
    }
    if ability.when == "rage" or "counter" in verbs:
        return position(cards, **theirs, them=ours, quiet=True), THEM
    return position(cards, **ours, them=theirs, quiet=True, phase="attack"), US


def provoke(play, ability):
    """Have the opponent do something to counter."""
    for effect in ability.effects:
        if effect.do == "counter":
            keys = {
                "skill": [(q.SKILL, "sting")],
                "ability": [q.ONE_SHOT],
                "action": [(q.INCUBATE, "h"), q.CALL],
            }
            play.answer(*keys.get(effect.aim, [(q.ATTACK, "raider"), 0]))


SET_OFF = {
    "played": lambda play: play.use("it"),
    "one_shot": lambda play: play.answer(q.ONE_SHOT),
    "revealed": lambda play: play.catalyse(1, "holder", YES),
    "perish": lambda play: play.use("doom", "holder"),
    "rage": lambda play: play.attack("raider", "holder"),
    "killer": lambda play: play.attack("holder", "frail"),
    "direct_assault": lambda play: play.attack("holder"),
    "healer": lambda play: play.use("mend"),
}


def finish(play):
    """Agree to everything, until the turn goes on. Gives the creatures sacrificed."""
    sacrificed = []
    while play.question not in (q.MAIN, q.BATTLE, None):
        options = [option for option in play.options if option != q.DONE]
        if play.question is q.TARGET:
            # Another card shows more: the holder may have only just entered, unhurt.
            holders = [c.handle for side in play.state.sides for c in side.field if c.design == "holder"]
            options = [option for option in options if option not in holders] or options
        if play.question is q.SACRIFICE:
            sacrificed.append(options[min(1, len(options) - 1)])
            play.answer(sacrificed[-1])
        else:
            fixed = {q.PAY: YES, q.DEFEND: NO, q.RESPOND: PASS, q.QUIET_MOMENT: PASS}
            play.answer(fixed.get(play.question, options[-1]))
    return sacrificed


def check_passive(section, ability, *details):
    play, seat = arrange(section, ability, *details)
    content = play.rules.content
    bare = attrs.evolve(
        content,
        creatures=content.creatures | {"holder": card(**STURDY)},
        aesyr=content.aesyr | {"it": content.aesyr["idle"]},
    )
    oracle = Oracle(
        snapshot(rules_for(bare), play.state), seat, play.handle("holder") if section == "creatures" else 0
    )
    before = deepcopy(oracle.sides)
    if oracle.holds(ability.condition):
        oracle.apply(ability.effects, [0] * len(ability.effects))
    assert comparable(snapshot(play.rules, play.state)) == comparable(oracle.sides)
    return comparable(before) != comparable(oracle.sides)


def check_active(section, ability, *details):
    play, seat = arrange(section, ability, *details)
    holder = play.handle("holder") if section == "creatures" else 0
    kind = {"creatures": "ability", "skills": "skill", "aesyr": "aesyr"}[section]
    fights = int(ability.when in ("rage", "killer", "direct_assault"))
    holds = Oracle(snapshot(play.rules, play.state), seat, holder).holds(ability.condition)
    if ability.when in ("played", "one_shot") and not holds:
        provoke(play, ability)
        assert "condition" in play.refusal((q.SKILL, "it") if kind == "skill" else q.ONE_SHOT)
        return False
    provoke(play, ability)
    sacrificed = finish(SET_OFF[ability.when](play))

    def own(entries):
        return [e for e in entries if (e.kind, e.seat) == (kind, seat) and e.design in ("holder", "it")]

    segments = play.match.segments
    begun = next((s for s in segments if own(s.start.state.triggers) or own(s.end.state.stack)), None)
    if begun is None:
        return False
    oracle = Oracle(snapshot(play.rules, begun.start.state), seat, holder, fights)
    if not oracle.holds(ability.condition):
        assert not own(begun.end.state.stack)
        return False
    [entry] = own(begun.end.state.stack)
    if ability.cost:
        oracle.pay(ability.cost, sacrificed)
    before = deepcopy(oracle.sides)
    oracle.apply(ability.effects, entry.targets)
    resolved = next(s for s in segments if entry in s.start.state.stack and entry not in s.end.state.stack)
    assert comparable(snapshot(play.rules, resolved.end.state)) == comparable(oracle.sides)
    return comparable(before) != comparable(oracle.sides)


def works(section, ability, breed="skreel", awakened=False):
    """Whether it changed anything in some arrangement. Each one that is tried must match the oracle."""
    check = check_passive if ability.when == "passive" else check_active
    return any(check(section, ability, breed, awakened, *sizes) for sizes in ARRANGEMENTS)


@pytest.mark.parametrize(
    ("path", "ability"), [pytest.param(*each, id=".".join(each[0])) for each in SHIPPED.abilities()]
)
def test_every_shipped_ability(path, ability):
    breed = SHIPPED.creatures[path[1]].breed if path[0] == "creatures" else "skreel"
    assert works(path[0], ability, breed, "awakening" in path)


PAIRS = [(verb, aim) for verb, (_, aims) in TARGETS.items() for aim in aims]


def sample(verb, aim, **more):
    effect = do(
        verb, 2 if verb in WITH_AMOUNT else 1, aim, into="marall" if verb == "change_breed" else None, **more
    )
    return (do("speed", 1, "other_ally"), effect) if aim == "same" else (effect,)


def test_the_pairs_take_in_every_verb_and_target():
    assert {verb for verb, _ in PAIRS} == set(get_args(Verb))
    assert {aim for _, aim in PAIRS} == set(get_args(Target))


@pytest.mark.parametrize(("verb", "aim"), PAIRS)
def test_every_verb_with_every_target(verb, aim):
    assert works("creatures", on("healer", *sample(verb, aim)))


@pytest.mark.parametrize("verb", [*STATS, *TRAITS])
def test_every_change_as_a_passive_and_for_one_turn(verb):
    assert works("creatures", on("passive", *sample(verb, "other_allies", breed="marall")))
    assert works("skills", on("played", *sample(verb, "enemy", breed="valkun", until_end_of_turn=True)))


@pytest.mark.parametrize("section", ["creatures", "aesyr"])
@pytest.mark.parametrize("icon", ICONS)
def test_every_icon(section, icon):
    assert works(section, on(icon, do("speed", 3, "all_enemies")))


@pytest.mark.parametrize("price", get_args(attrs.fields(Cost).do.type))
def test_every_cost(price):
    assert works("creatures", on("revealed", do("draw"), cost=Cost(do=price, amount=2)))


@pytest.mark.parametrize("count", get_args(Count))
def test_every_count_as_a_multiplier_and_as_a_condition(count):
    assert works("creatures", on("killer", do("attack", per=count)))
    assert works("creatures", on("killer", do("draw"), condition=Condition(count=count, at_least=1)))
    assert not check_active(
        "creatures",
        on("killer", do("draw"), condition=Condition(count=count, at_most=0)),
        "skreel",
        False,
        4,
        10,
    )


@pytest.mark.parametrize("count", ["allies", "other_allies", "enemies", "graveyard", "abyss"])
def test_every_count_by_breed(count):
    assert works("creatures", on("passive", do("attack", per=count, breed="skreel")))


def test_a_pile_may_be_picked_from_by_breed_and_under_a_condition():
    condition = Condition(count="life", at_least=3, at_most=5)
    assert works("skills", on("played", to("resurrect", "abyss", breed="marall"), condition=condition))
