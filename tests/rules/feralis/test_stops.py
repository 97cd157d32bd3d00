"""Which response windows stop a person who has not asked for every stop."""

from random import Random

import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis.abilities import Ability
from tabletop.games.feralis.table import FeralisLook

from tabletop.api import PASS
from tabletop.engine.playout import play_out

from .fixture import SHIPPED, SOURCES, aesyr, card, do, on, rules_for, skill
from .harness import position
from .random_cards import random_content

CARDS = {
    "delay": skill(do("reverse")),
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
        ({"skills": "mend"}, ["ability", "end of attack"]),
        ({"skills": "delay"}, ["enter", "ability", "end of attack"]),
        ({"skills": "deny"}, ["enter", "ability", "incubate"]),
        ({"aesyr": "dancer"}, ["enter", "ability", "incubate", "end of attack"]),
    ],
)
def test_a_turn_without_attacks_stops_the_enemy_only_where_what_is_ready_could_matter(theirs, expected):
    play = position(CARDS, eggs="stinger:0 c:2", hand="a", them={"field": "b", **theirs}, quiet=True)
    assert stops_in(play) + stops_in(play.incubate("a")) + stops_in(play.answer(q.END)) == expected


@pytest.mark.parametrize("ours", [{"skills": "mend"}, CATALYST])
def test_an_ambushed_player_is_asked_as_the_creature_enters_and_as_it_takes_the_token(ours):
    play = position(field="a", them={"eggs": "b:2", "catalysts": (2,), "tokens": 1}, quiet=True, **ours)
    play.attack("a").catalyse(2, "b", "yes")
    assert stops_in(play) + stops_in(play.answer("yes")) == ["enter", "defend"]


@pytest.mark.long
@pytest.mark.parametrize("cards", ["shipped", "random"])
def test_a_person_is_stopped_wherever_a_bot_would_act(cards):
    acted = []

    def player(view, decision):
        key = rules.heuristic(view, decision, rng)
        if decision.question.window and (key != PASS or rules.worth_searching(decision)):
            assert stops(content, view, decision), (seed, view.stack, key)
            acted.append(decision.question)
        return key

    for seed in range(30):
        content, rng = SHIPPED if cards == "shipped" else random_content(seed), Random(seed)
        rules = rules_for(content)
        play_out(rules, seed, [player, player], 500)
    assert set(acted) == {q.RESPOND, q.QUIET_MOMENT}
