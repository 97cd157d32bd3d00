"""Play that makes every kind of change, and goes the same way in any process."""

from random import Random

from tabletop.engine.changes import MatchPoint


def wander(match, seed, rewinds=0.04):
    """Yields after each change, for ever: a game that ends is rewound."""
    rng = Random(seed)
    while True:
        decision, luck = match.decision, rng.random()
        if decision is None or luck < rewinds:
            back = rng.randrange(3 if decision or match.conceded_by is not None else 40)
            segment = max(len(match.segments) - 1 - back, 0)
            match.rewind(MatchPoint(segment, rng.randint(0, len(match.segments[segment].tape))))
        elif luck < rewinds * 1.2:
            match.concede(decision.seat)
        else:
            key = match.rules.sample(match.rules.view(match.state, decision.seat), decision, rng)
            match.answer(key, chosen=rng.random() < 0.5)
        yield


def position(match):
    tapes = [segment.tape for segment in match.segments]
    return tapes, match.segments[-1].end, match.decision, match.outcome, match.choices[:]
