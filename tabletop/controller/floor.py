"""Whether the part of a split seat that is moving has let the others go on."""

from typing import Any, NamedTuple

from tabletop.controller.sharing import Divided
from tabletop.engine.changes import MatchPoint
from tabletop.engine.segment import Segment
from tabletop.storage import SavedGame


class _GivenUp(NamedTuple):
    point: MatchPoint
    seat: int
    turn: int
    part: int | None


class Floor:
    """It is no move in the game, so a save does not keep it."""

    def __init__(self, game: SavedGame) -> None:
        self._game = game
        self._given_up: _GivenUp | None = None

    def divided(self, segment: Segment[Any] | None = None) -> Divided:
        """By default, of the pending decision."""
        game, given = self._game, self._given_up
        segment = segment or game.match.segments[-1]
        assert segment.decision is not None
        seat = segment.decision.seat
        if given and (given.seat, given.turn) == (seat, game.setup.turn(segment.end.state, seat)):
            return Divided(game, segment, done=given.part)
        return Divided(game, segment)

    def give_up(self) -> None:
        match, divided = self._game.match, self.divided()
        seat = divided.decision.seat
        turn = self._game.setup.turn(match.state, seat)
        self._given_up = _GivenUp(match.point, seat, turn, divided.division.moving)

    def start_afresh(self) -> None:
        """It stands if only later moves have been undone."""
        if self._given_up and self._given_up.point > self._game.match.point:
            self._given_up = None
