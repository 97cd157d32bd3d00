"""Random play with random cards."""

from random import Random

import pytest
from tabletop.games.feralis import passives
from tabletop.games.feralis import questions as q
from tabletop.games.feralis.abilities import TRAITS

from tabletop.engine.playout import play_out

from .fixture import rules_for
from .random_cards import random_content

# Some cards heal as fast as an empty deck hurts, so not every game has to end.
QUESTIONS = 500


@pytest.mark.parametrize(("seed", "seats"), [(seed, 4 if seed >= 40 else 2) for seed in range(60)])
def test_the_position_stays_sound(seed, seats):
    content, rng = random_content(seed), Random(seed)
    assert not list(content.flaws())
    rules = rules_for(content, match=rng.choice(("single", "best_of_three")), players=str(seats))
    numbers, census = content.numbers, rules.census(rules.new_state())

    def player(view, decision):
        state = view._state
        assert rules.census(state) == census
        for seat, side in enumerate(view.sides):
            assert len(side.field) <= numbers.battlefield
            assert len(side.incubator) <= numbers.incubator_slots
            assert 0 <= side.life <= content.full_life(seats)
            assert side.life == view.sides[seat % 2].life
            assert all(0 <= each.counter <= 6 for each in (*side.incubator, *side.skills))
            for fighter in side.field if decision.question in (q.MAIN, q.BATTLE, q.RESPOND) else ():
                # The short cuts that play takes agree with the statistics worked out in full.
                assert fighter.constitution > 0
                quick = {
                    word for word in TRAITS if passives.has(state, content, seat, fighter.creature, word)
                }
                assert quick == set(fighter.keywords)
        return rng.choice(decision.options)

    assert play_out(rules, seed, [player] * seats, QUESTIONS).decisions
