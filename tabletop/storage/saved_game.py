"""Everything that a save holds."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from tabletop.bots import HUMAN
from tabletop.catalog import Setup
from tabletop.catalog.chairs import Chair, chairs_of
from tabletop.catalog.challenges import Attempt
from tabletop.engine.changes import Answered
from tabletop.engine.match import Match
from tabletop.pieces.look import AnyLook
from tabletop.pieces.seating import Seating
from tabletop.storage.lesson_place import LessonPlace
from tabletop.storage.names import clean_name, clean_names


@attrs.define
class Manners:
    """How the people at the screen have agreed to play."""

    open_hands: bool = False
    # Stop at every response window, so that a stop betrays nothing.
    every_stop: bool = False
    # Undo goes back any distance. In fair play it stops at a roll, a reveal or another person's decision.
    casual: bool = False
    # Anything on the table may be changed.
    playtest: bool = False

    @classmethod
    def usual(cls, players: Sequence[str]) -> "Manners":
        return cls(casual=list(players).count(HUMAN) < 2)

    @classmethod
    def playtesting(cls) -> "Manners":
        return cls(open_hands=True, casual=True, playtest=True)


class Occupant(NamedTuple):
    """Who has one part of a shared seat."""

    player: str
    name: str = ""


class Person(NamedTuple):
    """Somebody who has a seat, or any parts of one."""

    seat: int
    name: str = ""
    # At a device of their own, and not at the host's screen.
    is_guest: bool = False


@attrs.define
class SavedGame:
    setup: Setup
    match: Match[Any]
    # For each seat, `human` or the name of a bot. A seat is `human` if any of its parts is.
    players: tuple[str, ...]
    manners: Manners = attrs.Factory(lambda game: Manners.usual(game.players), takes_self=True)
    # What to tell the player if the game did not open exactly as it was saved.
    notice: str = ""
    # Set in the save of an error report: the answers, from this position, that led to the error.
    failing: tuple[Answered, ...] | None = None
    # Each viewer's own pins and switches. Undo leaves them alone.
    notes: dict[int, dict[str, str]] = attrs.Factory(dict)
    # By name, the answers that lead to a position from the start of the history. They outlast going back.
    bookmarks: dict[str, tuple[Answered, ...]] = attrs.Factory(dict)
    # Given as `names`, by seat. A seat keeps its person's name while a bot stands in for them.
    kept_names: tuple[str, ...] = attrs.field(default=(), converter=clean_names, alias="names", kw_only=True)
    # Set if the game began as a lesson, even once the lesson is over.
    lesson: LessonPlace | None = attrs.field(default=None, kw_only=True)
    # Set if this is a try at a challenge, which is no part of the record of wins.
    challenge: Attempt | None = attrs.field(default=None, kw_only=True)
    # A seat has passed between a person and a bot, or two bots, so the result is nobody's own.
    reseated: bool = attrs.field(default=False, kw_only=True)
    # Nobody plays it at the host's own screen.
    by_guests: bool = attrs.field(default=False, kw_only=True)
    # Who is at a hosted game, for the launcher to say. Opening a save leaves it to the next host.
    gathering: tuple[Person, ...] | None = attrs.field(default=None, kw_only=True)
    # By seat, but only for one whose parts differ in their players or names. It is replaced, never changed.
    parts: Mapping[int, tuple[Occupant, ...]] = attrs.field(factory=dict, kw_only=True)
    # Somebody has played at a device of their own since the game was opened. This is not saved.
    apart: bool = attrs.field(default=False, kw_only=True)

    @property
    def names(self) -> tuple[str, ...]:
        """For each seat, its person's name, or "" if it has none or a bot plays it."""
        kept = dict(enumerate(self.kept_names))
        return tuple(kept.get(seat, "") if who == HUMAN else "" for seat, who in enumerate(self.players))

    @property
    def look(self) -> AnyLook:
        """The set-up's look, knowing the people's names."""
        return self.setup.look_for(self.names)

    @property
    def seating(self) -> Seating:
        return Seating(tuple(seat.name for seat in self.setup.folder.seats), self.names)

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return [seat for seat, player in enumerate(self.players) if player == HUMAN]

    @property
    def forgiving(self) -> bool:
        """Whether a person may go back on an answer unasked, past rolls and others' decisions."""
        return self.manners.casual and not (self.apart and len(self.people) > 1)

    @property
    def chairs(self) -> tuple[Chair, ...]:
        return self.chairs_at(self.match.state)

    def chairs_at(self, state: Any) -> tuple[Chair, ...]:
        return chairs_of(self.setup, state)

    def _sitter(self, chair: Chair) -> Occupant:
        if chair.part is not None and chair.seat in self.parts:
            return self.parts[chair.seat][chair.part]
        return Occupant(self.players[chair.seat], dict(enumerate(self.kept_names)).get(chair.seat, ""))

    def player_in(self, chair: Chair) -> str:
        """`human`, or the name of a bot."""
        return self._sitter(chair).player

    def name_in(self, chair: Chair) -> str:
        """Its person's name, even while a bot stands in for them."""
        return self._sitter(chair).name

    def names_in(self, seat: int) -> list[str]:
        """Those of the people who play a seat, each once."""
        sitters = self.parts.get(seat, (Occupant(self.players[seat], self.names[seat]),))
        return [*dict.fromkeys(name for player, name in sitters if name and player == HUMAN)]

    def sit(self, chair: Chair, player: str, name: str = "") -> None:
        """Before play starts. Afterwards the referee does it, with `Referee.give`."""
        self.fill(chair.seat, self.seated_with(chair, player, name))

    def seated_with(self, chair: Chair, player: str, name: str) -> list[Occupant]:
        """Who would have each part of the chair's seat, if this player took the chair."""
        fellows = (each for each in self.chairs if each.seat == chair.seat)
        return [
            Occupant(player, clean_name(name)) if chair.covers(each) else self._sitter(each)
            for each in fellows
        ]

    def fill(self, seat: int, sitters: Sequence[Occupant]) -> None:
        """Seat a player in each part. The seat bears a person's name only if no other person is in it."""
        others = {each: parts for each, parts in self.parts.items() if each != seat}
        self.parts = others | ({seat: tuple(sitters)} if len(set(sitters)) > 1 else {})
        people = [sitter for sitter in sitters if sitter.player == HUMAN]
        name = (people or sitters)[0].name if len({each.name for each in people or sitters}) == 1 else ""
        self.players = (*self.players[:seat], (people or sitters)[0].player, *self.players[seat + 1 :])
        names = dict(enumerate(self.kept_names)) | {seat: name}
        self.kept_names = tuple(names.get(each, "") for each in range(len(self.players)))

    def copy(self) -> "SavedGame":
        """A game that goes its own way from here."""
        notes = {viewer: dict(notes) for viewer, notes in self.notes.items()}
        return attrs.evolve(self, match=self.match.copy(), notes=notes, bookmarks=dict(self.bookmarks))


def new_game(
    setup: Setup, players: Sequence[str], seed: int, manners: Manners | None = None, names: Sequence[str] = ()
) -> SavedGame:
    match = Match(setup.rules, len(setup.folder.seats), seed)
    people = [name if player == HUMAN else "" for name, player in zip(names, players, strict=False)]
    return SavedGame(setup, match, tuple(players), manners or Manners.usual(players), names=people)
