"""Two games that differ only in what a guest may not know send that guest the same bytes."""

from itertools import count, islice, product
from random import Random

import pytest

from tabletop.catalog import find_game, prepare
from tabletop.conformance.states import concealed
from tabletop.conformance.trial import play_trial
from tabletop.conformance.twins import question_of, twist_rounds
from tabletop.engine.chance import KeyedChance
from tabletop.engine.match import Match
from tabletop.engine.secrecy import PUBLIC
from tabletop.engine.segment import run_segment
from tabletop.engine.tape import TapeEntry
from tabletop.serving.guest_seat import GuestSeat
from tabletop.storage import Manners, SavedGame
from tests.marks import long
from tests.sample_games import DUEL
from tests.serving.guests import join, lobby_of, settle, start


class World:
    """A game from one entry of its tape on, with a phone in every chair, and a watcher."""

    def __init__(self, trial, twist, entry, viewer, monkeypatch):
        secrets = count()
        monkeypatch.setattr("tabletop.serving.lobby.new_secret", lambda: f"secret {next(secrets):016}")
        match, segment = trial.match, trial.match.segments[twist.segment]
        tape = (*segment.tape[: twist.position], entry)
        last = run_segment(trial.rules, KeyedChance(match.seed), segment.start, tape)
        self.match = Match(
            trial.rules, match.seat_count, match.seed, [*match.segments[: twist.segment], last]
        )
        # Without this, a stop may betray a response, as the set-up warns.
        game = SavedGame(trial.setup, self.match, ("human", "human"), Manners(every_stop=True))
        self.room, self._viewer, self._since = lobby_of(game), viewer, twist.segment
        phones = {chair.seat: join(self.room, chair) for chair in self.room.lobby.chairs}
        self._phone = phones.get(viewer) or join(self.room)
        if viewer == PUBLIC:
            self._phone.say("watch")
        start(self.room, game)

    def knowledge(self):
        """All that the viewer has had a right to see since the worlds parted."""
        moments = (moment for _, segment in self.match.history(self._since) for moment in segment.moments)
        states = [*(each.state for each in moments if each.event.seen_by(self._viewer)), self.match.state]
        return [concealed(self.match.rules, state, self._viewer) for state in states]

    def received(self):
        """Every message, and every picture and sound that the guest can fetch."""
        [album] = [each.album for each in self.room.reception.visits.values() if each.channel is self._phone]
        return self._phone.texts, album._page | album._page_before

    def play(self, answer):
        self.room.referee.play([answer])
        settle(self.room)


def compare_twins(trial, twist, viewer, rng, monkeypatch):
    """Returns how often the bytes were the same while the true states differed."""
    entry = trial.match.segments[twist.segment].tape[twist.position]
    real, twin = (World(trial, twist, each, viewer, monkeypatch) for each in (entry, twist.entry))
    compared = 0
    for _ in range(8):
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
        real.play(answer)
        twin.play(answer)
    return compared


def twins_compared(name, rounds, enough, monkeypatch):
    trial, rng = play_trial(prepare(find_game(name)), ("random", "random"), 3), Random(3)
    compared = dict.fromkeys((0, 1, PUBLIC), 0)
    for twists in islice(twist_rounds(trial, rng), rounds):
        for twist, viewer in product(twists, compared):
            # A seat knows its own answer.
            if (viewer == PUBLIC or twist.entry.seat != viewer) and compared[viewer] < enough:
                compared[viewer] += compare_twins(trial, twist, viewer, rng, monkeypatch)
    return compared


@pytest.mark.parametrize(
    ("name", "rounds", "enough"),
    [(DUEL, 1, 1), *(long(name, 3, 45) for name in ("ferox", "feralis", "terrorscape"))],
)
def test_twin_worlds_send_a_guest_the_same_messages_and_pictures(name, rounds, enough, monkeypatch):
    assert min(twins_compared(name, rounds, enough, monkeypatch).values()) >= enough / 3


def test_twin_worlds_catch_a_message_that_tells_a_secret(monkeypatch):
    advance = GuestSeat.advance

    def leaking(seat, **details):
        seat.seat.say(repr(seat.referee.match.state))
        return advance(seat, **details)

    monkeypatch.setattr(GuestSeat, "advance", leaking)
    with pytest.raises(AssertionError, match=r"^seat -?\d can tell"):
        twins_compared(DUEL, 1, 1, monkeypatch)
