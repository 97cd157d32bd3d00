"""What a playtester can do to a game. A refusal is an IllegalAnswer, and changes nothing."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import takewhile
from operator import eq
from typing import Any, Final

from tabletop.controller import commands
from tabletop.controller.referee import Referee
from tabletop.controller.screen import CounterLever, DieLever, PlaceLever, PlaytestLevers
from tabletop.controller.seat import Seat
from tabletop.engine import interventions
from tabletop.engine.changes import Answered
from tabletop.engine.decisions import IllegalAnswer, Key, Refusal
from tabletop.engine.levers import Dice, Levers
from tabletop.engine.match import UPSETS_THE_PAST, Match
from tabletop.engine.segment import Segment
from tabletop.errors import InputError

LONGEST_NOTE: Final = 500
BEFORE_JUMP: Final = "Before the last jump"


def _in_common(ours: Iterable[Answered], theirs: Iterable[Answered]) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, ours, theirs)))


class Playtest:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._match = referee, referee.match
        # As it was before the last jump, so that coming back does not mean playing it all again.
        self._left: Match[Any] | None = None

    def _levers(self) -> Levers:
        return self._match.rules.levers(self._match.state.copy()) if self._match.decision else Levers()

    def levers(self) -> PlaytestLevers:
        levers, designs = self._levers(), self._referee.setup.gallery.designs

        def named(cards: Iterable[str]) -> dict[str, str]:
            names = {card: designs[card].name if card in designs else card for card in cards}
            return dict(sorted(names.items(), key=lambda each: each[1]))

        return PlaytestLevers(
            {key: PlaceLever(place.label, named(place.cards)) for key, place in levers.places.items()},
            {key: CounterLever(*gauge[:4]) for key, gauge in levers.gauges.items()},
            {key: self._die(key, dice) for key, dice in levers.dice.items()},
            tuple(self._referee.game.bookmarks),
        )

    def _die(self, stream: str, dice: Dice) -> DieLever:
        faces = tuple(map(str, dice.faces))
        coming = ", ".join(faces[min(face, len(faces) - 1)] for face in self.coming(stream))
        return DieLever(f"{dice.label}: next {coming}" if coming else dice.label, faces)

    def offer_commands(self, seat: Seat) -> None:
        def attempt(change: Callable[..., None], *arguments: object) -> None:
            try:
                change(*arguments)
            except (IllegalAnswer, InputError) as refusal:
                seat.say(str(refusal))

        seat.book.command(commands.PUT_CARD, partial(attempt, self.put), str, str)
        seat.book.command(commands.SET_COUNTER, partial(attempt, self.set), str, int)
        seat.book.command(commands.FORCE_ROLL, partial(attempt, self.force), str, int)
        seat.book.command(commands.PIN_NOTE, partial(attempt, self.note), int, str)
        seat.book.command(commands.BOOKMARK, partial(attempt, self.bookmark), str)
        seat.book.command(commands.JUMP, partial(attempt, self.go_to), str)

    def put(self, place: str, card: str) -> None:
        events = [moment.event for moment in self._match.segments[-1].moments]
        # An earlier draw in this action must not come out as another card.
        self._intervene(
            interventions.PUT,
            (place, card),
            lambda after: [moment.event for moment in after.moments[: len(events)]] == events,
        )

    def set(self, key: str, value: int) -> None:
        gauge = self._levers().gauges.get(key)
        if gauge is None:
            raise IllegalAnswer(Refusal("That counter is no longer in play."))
        if not gauge.least <= value <= gauge.most:
            raise IllegalAnswer(Refusal("{} goes from {} to {}.", (gauge.label, gauge.least, gauge.most)))

        def reached(after: Segment[Any]) -> bool:
            now = self._match.rules.levers(after.end.state).gauges.get(key)
            return after.decision is None or (now is not None and now.value == value)

        if value != gauge.value:
            self._intervene(interventions.ADD, (key, value - gauge.value, value), reached)

    def coming(self, stream: str) -> list[int]:
        """The places of the faces that are forced for this die's next rolls."""
        counts, faces = dict(self._match.segments[-1].end.counts), list[int]()
        while (
            face := counts.get(interventions.forced_roll(stream, counts.get(stream, 0) + len(faces)))
        ) is not None:
            faces.append(face)
        return faces

    def force(self, stream: str, face: int) -> None:
        """The next roll of this die that is not forced already."""
        rolled = dict(self._match.segments[-1].end.counts).get(stream, 0)
        self._intervene(interventions.FORCE, (stream, rolled + len(self.coming(stream)), face))

    def note(self, place: int, text: str) -> None:
        """Pin words to the move at this place in the story."""
        self._intervene(interventions.NOTE, (place, text[:LONGEST_NOTE]))

    def bookmark(self, name: str) -> None:
        # If the history is damaged, this fails before the log says that there is a bookmark.
        self._match.answers()
        self._intervene(interventions.BOOKMARK, name[:LONGEST_NOTE])
        self._referee.game.bookmarks[name[:LONGEST_NOTE]] = tuple(self._match.answers().values())
        self._referee.save_now()

    def go_to(self, name: str) -> None:
        """The position that is left gets a bookmark too, so a jump loses nothing."""
        match, bookmarks = self._match, self._referee.game.bookmarks
        wanted, left = bookmarks[name], match.copy()
        usable = self._left and self._left.archive.start == match.archive.start
        routes = [(each, each.answers()) for each in (left, self._left if usable else None) if each]
        nearest, made = max(routes, key=lambda route: _in_common(wanted, route[1].values()))
        # On a copy, so that a jump which is cut short leaves the game and its autosave as they were.
        target, same = nearest.copy(), _in_common(wanted, made.values())
        try:
            target.rewind([*made, target.point][same])
            for answer in wanted[same:]:
                target.apply(answer)
        except IllegalAnswer:
            fits = False
        else:
            fits = True
        self._left, bookmarks[BEFORE_JUMP] = left, tuple(routes[0][1].values())
        match.become(target)
        self._referee.take_up_changes()
        if not fits:
            raise IllegalAnswer(Refusal("The content has changed, and the moves fit only this far."))

    def _intervene(self, verb: str, key: Key, sound: Callable[[Segment[Any]], bool] = bool) -> None:
        if not sound(self._match.with_intervention(verb, key)):
            raise IllegalAnswer(UPSETS_THE_PAST)
        self._match.intervene(verb, key)
        self._referee.take_up_changes()
