"""Plays two games that differ only in a secret, and compares what one viewer is given in each."""

from itertools import islice, product
from random import Random

from tabletop.bots import HUMAN
from tabletop.catalog import find_game, prepare
from tabletop.conformance.states import concealed
from tabletop.conformance.trial import play_trial
from tabletop.conformance.twins import question_of, twist_rounds
from tabletop.engine.chance import KeyedChance
from tabletop.engine.match import Match
from tabletop.engine.secrecy import PUBLIC
from tabletop.engine.segment import run_segment
from tabletop.engine.tape import TapeEntry
from tabletop.storage import Manners, SavedGame


class World:
    """A game from one entry of its tape on. `attend(game, viewer)` gives what it is seen through."""

    def __init__(self, trial, twist, entry, viewer, attend):
        match, segment = trial.match, trial.match.segments[twist.segment]
        tape = (*segment.tape[: twist.position], entry)
        last = run_segment(trial.rules, KeyedChance(match.seed), segment.start, tape)
        self.match = Match(
            trial.rules, match.seat_count, match.seed, [*match.segments[: twist.segment], last]
        )
        # Without this, a stop may betray a response, as the set-up warns.
        game = SavedGame(trial.setup, self.match, (HUMAN, HUMAN), Manners(every_stop=True))
        self._viewer, self._since = viewer, twist.segment
        self.referee, self.received = attend(game, viewer)

    def knowledge(self):
        """All that the viewer has had a right to see since the worlds parted."""
        self.referee.run()
        moments = (moment for _, segment in self.match.history(self._since) for moment in segment.moments)
        states = [*(each.state for each in moments if each.event.seen_by(self._viewer)), self.match.state]
        return [concealed(self.match.rules, state, self._viewer) for state in states]


def compare_twins(trial, twist, viewer, rng, attend):
    """Returns how often the viewer was given the same while the true states differed."""
    entry = trial.match.segments[twist.segment].tape[twist.position]
    real, twin = (World(trial, twist, each, viewer, attend) for each in (entry, twist.entry))
    compared = 0
    for _ in range(6):
        if real.knowledge() != twin.knowledge():
            break
        same = real.received() == twin.received()
        assert same, f"seat {viewer} can tell, {twist}"
        compared += real.match.state != twin.match.state
        ours, theirs = real.match.decision, twin.match.decision
        keys = ours and theirs and [key for key in ours.options if key in theirs.options]
        if not keys or question_of(ours) != question_of(theirs):
            break
        answer = TapeEntry(ours.seat, ours.question.name, rng.choice(keys))
        for world in real, twin:
            world.referee.play([answer])
    return compared


def twins_compared(name, rounds, enough, attend):
    """The fewest comparisons that any viewer had. It stops trying a viewer that has had enough.

    `attend` returns the game's referee, and a function that gives what the viewer has received.
    """
    trial, rng = play_trial(prepare(find_game(name)), ("random", "random"), 3), Random(3)
    compared = dict.fromkeys((0, 1, PUBLIC), 0)
    for twists in islice(twist_rounds(trial, rng), rounds):
        for twist, viewer in product(twists, compared):
            # A seat knows its own answer.
            if (viewer == PUBLIC or twist.entry.seat != viewer) and compared[viewer] < enough:
                compared[viewer] += compare_twins(trial, twist, viewer, rng, attend)
    return min(compared.values())
