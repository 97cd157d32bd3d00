"""Everything that a save holds."""

from collections.abc import Sequence
from typing import Any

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
from tabletop.storage.names import clean_names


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


@attrs.define
class SavedGame:
    setup: Setup
    match: Match[Any]
    # For each seat, `human` or the name of a bot.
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
    def chairs(self) -> tuple[Chair, ...]:
        return chairs_of(self.setup, self.match.state)

    def player_in(self, chair: Chair) -> str:
        """`human`, or the name of a bot."""
        return self.players[chair.seat]

    def name_in(self, chair: Chair) -> str:
        """Its person's name, even while a bot stands in for them."""
        return dict(enumerate(self.kept_names)).get(chair.seat, "")

    def sit(self, chair: Chair, player: str, name: str = "") -> None:
        """Before play starts. Afterwards the referee does it, with `Referee.give`."""
        self.players = (*self.players[: chair.seat], player, *self.players[chair.seat + 1 :])
        names = dict(enumerate(self.kept_names)) | {chair.seat: name}
        self.kept_names = tuple(names.get(seat, "") for seat in range(len(self.players)))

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
