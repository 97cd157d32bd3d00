"""Whole games by chance, for the tests of what must always hold."""

from random import Random

from tabletop.games.terrorscape import questions as q

from tabletop.engine.chance import KeyedChance
from tabletop.engine.segment import Checkpoint, run_segment

_MOVERS = ("adrenaline", "flashlight")
_RESTLESS = {q.SPRINT: 2, q.CROSS: 20, q.GIVE: 2, q.SALVAGE: 60, q.SUITCASE: 60, q.BOX: 60, q.PLAY: 8}


def at_random(rng, state, decision):
    return rng.choice(decision.options)


def restless(rng, state, decision):
    """The survivors cover all the ground that they can, and the killer plays many cards."""

    def weight(key):
        if isinstance(key, tuple):
            return 12 if key[0] == q.USE and key[2] in _MOVERS else _RESTLESS.get(key[0], 1)
        if key in _MOVERS:
            return 200 if decision.question is q.KEEP else 0.01
        return 0.2 if key == q.END else 1

    return rng.choices(decision.options, [weight(key) for key in decision.options])[0]


def movers_on_top(state):
    """A shuffle that could happen: Adrenaline and the Flashlight are among the first discoveries."""
    others = [face for face in state.discover if face not in _MOVERS]
    for place, face in enumerate(face for face in state.discover if face in _MOVERS):
        others.insert(len(others) - place * 3 // 2, face)
    state.discover[:] = others


def segments(rules, seed, choose=at_random, *, state=None, stacked=False, watch=None):
    """Each segment of a game in turn. `watch` is shown the state at each decision."""
    rng, chance, start = Random(seed), KeyedChance(seed), Checkpoint(state or rules.new_state())

    def policy(state, decision):
        if watch:
            watch(state, decision)
        return choose(rng, state, decision)

    for _ in range(5000):
        if rules.outcome(start.state):
            return
        segment = run_segment(rules, chance, start, policy=policy)
        if stacked and start.state.phase == "setup":
            movers_on_top(segment.end.state)
        yield segment
        start = segment.end
    raise AssertionError("the game does not end")
