"""A play that a person has begun but not yet made."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import attrs

from tabletop.engine.decisions import PASS, Decision, Key
from tabletop.engine.match import Match
from tabletop.engine.segment import Moment, Segment
from tabletop.engine.tape import TapeEntry


@attrs.frozen(slots=False)
class HalfPlay:
    """A seat's answers, tried on a copy of the position. The match itself is untouched.

    It stays open only while the seat has learned nothing by it, so taking it back is always fair.
    """

    match: Match[Any]
    seat: int
    base: Segment[Any]
    preview: Segment[Any]
    # In a seat that is split: cuts a paused segment's decision down to what this player may answer.
    narrow: Callable[[Segment[Any]], Decision] | None = None

    @classmethod
    def begin(
        cls, match: Match[Any], seat: int, narrow: Callable[[Segment[Any]], Decision] | None = None
    ) -> "HalfPlay":
        return cls(match, seat, match.segments[-1], match.segments[-1], narrow)

    @property
    def answers(self) -> list[TapeEntry]:
        """The seat's own answers, without the passes assumed of others."""
        return [entry for entry in self.preview.tape[len(self.base.tape) :] if entry.seat == self.seat]

    @property
    def moments(self) -> tuple[Moment[Any], ...]:
        return self.preview.moments[len(self.base.moments) :]

    @cached_property
    def question(self) -> Decision | None:
        """The player's next decision in this play, or None once the play has to be made."""
        decision = self._seats_question
        if decision is None or decision.open_to or self.narrow is None:
            return decision
        own = self.narrow(self.preview)
        return own if own.options else None

    @property
    def _seats_question(self) -> Decision | None:
        decision = self.preview.decision
        if decision is None or self.seat not in (decision.open_to or (decision.seat,)):
            return None
        if self.preview is self.base:
            return decision._replace(seat=self.seat)
        return None if self._sealed or decision.question.window or decision.open_to else decision

    @property
    def _sealed(self) -> bool:
        return self.preview.sealed > len(self.base.tape)

    def then(self, key: Key, *, past_windows: bool = False) -> "HalfPlay":
        """Add an answer. With `past_windows`, go on as if the other seats will not respond to it."""
        play = attrs.evolve(self, preview=self.match.extend(self.preview, key, self.seat))
        while past_windows and not play._sealed:
            decision = play.preview.decision
            if decision is None or decision.seat == self.seat or not decision.question.window:
                break
            play = attrs.evolve(play, preview=self.match.extend(play.preview, PASS))
        return play

    def past(self, answer: Callable[["HalfPlay", Decision], Key | None]) -> "HalfPlay":
        """Go on through the next questions, for as long as they have an answer that goes without saying."""
        play = self
        while (decision := play.question) and (key := answer(play, decision)) is not None:
            play = play.then(key)
        return play

    def without(self, key: Key) -> "HalfPlay":
        """Take one answer back out of a repeated choice."""
        answers = self.answers
        name = self.question.question.name if self.question else ""
        places = [place for place, entry in enumerate(answers) if (entry.name, entry.value) == (name, key)]
        if not places:
            return self
        del answers[places[-1]]
        play = attrs.evolve(self, preview=self.base)
        for entry in answers:
            play = play.then(entry.value, past_windows=True)
        return play
