"""Which of a move's warnings a person has yet to read."""

from collections.abc import Iterable, Sequence

from tabletop.controller.afterthoughts import LAST_CALL
from tabletop.engine.decisions import Key
from tabletop.pieces.gestures import Button, Forfeit, Move
from tabletop.storage import SavedGame
from tabletop.storage.settings import Settings, write_setting


def fixed_warnings(moves: Sequence[Move]) -> list[str]:
    """Those that are given every time."""
    warnings = (
        move.warning or (move.gesture.warning if isinstance(move.gesture, Button) else "") for move in moves
    )
    return [warning for warning in warnings if warning]


class Cautions:
    def __init__(self, game: SavedGame) -> None:
        self._game = game
        # The window's own, in which a silenced kind outlasts the game.
        self.settings: Settings | None = None
        # The answer that a lesson is suggesting, which is no slip.
        self.suggested: Key | None = None
        self._silenced: list[str] = []
        # For a seat and a kind of forfeit, the turn in which it was last accepted.
        self._accepted: dict[tuple[int, str], int] = {}

    def _turn(self, seat: int) -> int:
        return self._game.setup.turn(self._game.match.state, seat)

    def _name(self, forfeit: Forfeit) -> str:
        return f"{self._game.setup.folder.id}/{forfeit.kind}"

    @property
    def silenced(self) -> list[str]:
        return self.settings.silenced_warnings if self.settings else self._silenced

    def unread(self, seat: int, moves: Sequence[Move]) -> list[Forfeit]:
        return [
            forfeit
            for move in moves
            if move.key != self.suggested
            for forfeit in move.forfeits
            if self._name(forfeit) not in self.silenced and not self._has_accepted(seat, forfeit)
            # Whether to give something up is often the very puzzle. A last call is the app's own doing.
            if not self._game.challenge or forfeit.kind == LAST_CALL
        ]

    def _has_accepted(self, seat: int, forfeit: Forfeit) -> bool:
        turn = self._accepted.get((seat, forfeit.kind))
        return turn is not None and (forfeit.once_a_game or turn == self._turn(seat))

    def accept(self, seat: int, forfeits: Iterable[Forfeit]) -> None:
        self._accepted |= {(seat, forfeit.kind): self._turn(seat) for forfeit in forfeits}

    def silence(self, forfeits: Iterable[Forfeit]) -> None:
        self.silenced.extend({self._name(forfeit) for forfeit in forfeits} - {*self.silenced})
        if self.settings:
            write_setting("silenced_warnings", sorted(self.silenced))
