"""Which response windows stop a person who has not asked for every stop."""

from random import Random

import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis.abilities import Ability
from tabletop.games.feralis.table import FeralisLook

from tabletop.api import PASS, PUBLIC
from tabletop.engine.match import Match

from .fixture import SHIPPED, SOURCES, aesyr, card, do, having, on, rules_for, skill
from .harness import position
from .random_cards import random_content
from .waiting import urgent_responses

CARDS = {
    "delay": skill(do("reverse")),
    "fog": skill(do("counter", target="attack")),
    "hurry": skill(do("enhance")),
    "rouse": skill(do("attack", 2, "ally", until_end_of_turn=True)),
    "leaper": having("jumper"),
    "healer": aesyr(on("one_shot", do("gain_life"))),
    "stinger": card(on("revealed", do("damage"))),
    "dancer": aesyr(Ability(when="one_shot", manual=True, text="Dance.")),
}
CATALYST = {"catalysts": (1,), "eggs": "h:3"}


def stops(content, view, decision):
    return decision.question.stops and FeralisLook(content, SOURCES).worth_stopping(view, decision)


def stops_in(play):
    """Pass every window until the player has a move again, and list those that would have stopped anybody."""
    stopped = []
    while play.question.window:
        if stops(play.rules.content, play.view(play.seat), play.match.decision):
            stopped.append(play.state.stack[-1].kind if play.state.stack else f"end of {play.state.phase}")
        play.answer(PASS)
    return stopped


@pytest.mark.parametrize(
    ("theirs", "expected"),
    [
        (CATALYST, []),
        ({"skills": "mend", "life": 9}, ["end of attack"]),
        ({"skills": "rouse"}, ["ability"]),
        ({"skills": "delay"}, ["enter", "end of attack"]),
        ({"skills": "deny"}, ["enter", "ability", "incubate"]),
        ({"skills": "fog"}, []),
        ({"catalysts": (2,), "skills": "rouse:2"}, ["ability"]),
        ({"catalysts": (2,), "skills": "deny:2"}, ["enter", "ability"]),
        ({"catalysts": (2,), "skills": "deny:3"}, []),
        ({"catalysts": (2, 2), "eggs": "b:5"}, ["end of attack"]),
        ({"aesyr": "dancer"}, ["enter", "ability", "incubate", "end of attack"]),
    ],
)
def test_a_turn_without_attacks_stops_the_enemy_only_where_what_is_ready_could_matter(theirs, expected):
    play = position(CARDS, eggs="stinger:0 c:2", hand="a", them={"field": "b", **theirs}, quiet=True)
    assert stops_in(play) + stops_in(play.incubate("a")) + stops_in(play.answer(q.END)) == expected


def test_an_ambushed_player_is_asked_as_the_creature_enters_and_as_it_takes_the_token():
    ours = {"skills": "rouse"}
    play = position(
        CARDS, field="a", them={"eggs": "b:2", "catalysts": (2,), "tokens": 1}, quiet=True, **ours
    )
    play.attack("a").catalyse(2, "b", "yes")
    assert stops_in(play) + stops_in(play.answer("yes")) == ["enter", "defend"]


AMBUSH = {"catalysts": (2,), "eggs": "b:2", "tokens": 1}


@pytest.mark.parametrize(
    ("attacker", "theirs", "stopped"),
    [
        ("a", AMBUSH, True),
        ("a", AMBUSH | {"eggs": "b:3"}, False),
        ("a", AMBUSH | {"tokens": 0}, False),
        ("leaper", AMBUSH, False),
        ("a", AMBUSH | {"tokens": 0, "eggs": "stinger:2"}, True),
        ("a", AMBUSH | {"eggs": "b:3", "skills": "hurry"}, True),
        ("a", {"catalysts": (2,), "skills": "bolt:2"}, True),
        ("a", {"catalysts": (2,), "skills": "bolt:3"}, False),
        ("a", {"catalysts": (2, 2), "eggs": "b:5"}, False),
        ("a", {"skills": "bolt"}, True),
        ("a", {"skills": "deny"}, True),
        ("a", {"skills": "mend", "life": 3}, False),
        ("a", {"skills": "mend", "life": 2}, True),
        ("a", {"skills": "delay"}, False),
    ],
)
def test_an_attack_stops_the_enemy_only_if_they_could_change_it(attacker, theirs, stopped):
    play = position(CARDS, field=attacker, eggs="c:2", them=theirs).attack(attacker)
    assert stops(play.rules.content, play.view(play.seat), play.match.decision) == stopped


def test_an_attack_whose_attacker_has_fallen_stops_nobody():
    play = position(CARDS, field="frail", them={"skills": "bolt deny", **AMBUSH}, quiet=True)
    play.attack("frail").use("bolt")
    assert stops_in(play) == []


@pytest.mark.parametrize(
    ("skills", "defends", "expected"),
    [("", "no", ["attack"]), ("", "yes", []), ("rouse", "yes", ["attack"])],
)
def test_after_an_ambush_the_attack_stops_you_for_the_new_fight_but_not_for_another(
    skills, defends, expected
):
    theirs = {"catalysts": (2, 2), "eggs": "b:2 c:2", "tokens": 2, "skills": skills}
    play = position(CARDS, field="a", them=theirs, quiet=True).attack("a").catalyse(2, "b", "yes")
    assert stops_in(play.answer(defends)) == expected


def test_between_people_a_stop_does_not_depend_on_what_is_incubating():
    for egg in ("b:2", "stinger:2"):
        play = position(CARDS, field="a", them=AMBUSH | {"tokens": 0, "eggs": egg}).attack("a")
        assert stops(play.rules.content, play.view(PUBLIC), play.match.decision)


@pytest.mark.parametrize(
    ("theirs", "stopped"),
    [
        ({"skills": "mend", "life": 19}, True),
        ({"skills": "mend"}, False),
        ({"skills": "rouse", "field": "b"}, False),
        ({"aesyr": "healer", "life": 19}, False),
    ],
)
def test_the_end_of_a_turn_stops_the_enemy_only_for_a_skill_that_would_leave_a_mark(theirs, stopped):
    play = position(CARDS, them=theirs, quiet=True).answer(q.END)
    assert ("end of attack" in stops_in(play)) == stopped


def test_the_rules_find_a_response_that_cannot_wait():
    play = position(CARDS, field="frail", them={"skills": "bolt"}).attack("frail")
    assert list(urgent_responses(play.rules, play.state, play.match.decision))


@pytest.mark.long
@pytest.mark.parametrize("cards", ["shipped", "random"])
def test_whatever_could_be_done_about_an_attack_or_a_skill_without_a_stop_can_as_well_wait(cards):
    passed = 0
    for seed in range(20):
        content = SHIPPED if cards == "shipped" else random_content(seed)
        rules, rng = rules_for(content), Random(seed)
        match = Match(rules, 2, seed)
        for _ in range(400):
            if not (decision := match.decision):
                break
            view = rules.view(match.state, decision.seat)
            # Each of the enemy's lower entries has a window of its own.
            last = sum(entry.seat != decision.seat for entry in view.stack) == 1
            # A counter cannot wait, but is wasted on an attack whose attacker has gone.
            void = last and view.stack[-1].kind == "attack" and not view.fighter(view.stack[-1].origin)
            if decision.question is q.RESPOND and last and not (void or stops(content, view, decision)):
                passed += 1
                urgent = [keys for keys, *_ in urgent_responses(rules, match.state, decision)]
                assert urgent == [], (seed, view.stack)
            match.answer(rules.heuristic(view, decision, rng))
    assert passed > 10
