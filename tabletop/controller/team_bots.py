"""When the computer moves its parts of a split seat: after the people, unless they let it go first."""

from tabletop.bots import HUMAN
from tabletop.controller.floor import Floor
from tabletop.controller.sharing import Divided, Turn
from tabletop.engine.changes import Answered, MatchPoint
from tabletop.engine.decisions import Key
from tabletop.storage import SavedGame


class TeamBots:
    def __init__(self, game: SavedGame, floor: Floor) -> None:
        self._game, self._floor = game, floor
        # The people have let the computer go ahead, until it has no more to do.
        self.released = False
        # A person's answer for the whole team, which waits meanwhile.
        self._held: Answered | None = None
        # The computer players that have had nothing to do at one point.
        self._passed: set[tuple[MatchPoint, str]] = set()

    def start_afresh(self) -> None:
        self.released, self._held, self._passed = False, None, set()

    def _divided(self) -> Divided | None:
        game, decision = self._game, self._game.match.decision
        split = decision and any(sitter.player != HUMAN for sitter in game.parts.get(decision.seat, ()))
        return self._floor.divided() if split else None

    def holds_back(self, answer: Answered) -> bool:
        """Whether a person's answer would end the computer's move before it is made. If so, it is kept."""
        divided = self._divided()
        if not (divided and answer.key in divided.team_answers and divided.keeps_bots_waiting):
            return False
        self.released, self._held = True, answer
        return True

    def turn(self) -> Turn | None:
        """The next computer player to consult on the pending decision, if any."""
        if (divided := self._divided()) is None:
            return None
        point, turns = self._game.match.point, divided.turns(released=self.released)
        turn = next((turn for turn in turns if (point, turn.player) not in self._passed), None)
        return turn or (None if divided.decision.seat in self._game.people else divided.team_turn())

    def settle(self, turn: Turn, key: Key) -> Key | None:
        """The answer to give for a computer player's choice, or None if it has nothing more to do."""
        decision = turn.segment.decision
        assert decision is not None
        if key in turn.own:
            self._passed.clear()
            return key
        if len(decision.options) == len(turn.own):
            # It may not pass, but a game's heuristic that knows nothing of parts can choose another's answer.
            return turn.own[0]
        self._passed.add((self._game.match.point, turn.player))
        return None

    def finish(self) -> Answered | None:
        """The computer has had its go. Returns the answer that was held back, if it still fits."""
        held, decision = self._held, self._game.match.decision
        self.released, self._held = False, None
        if held and decision and (decision.seat, decision.question.name) == (held.seat, held.question):
            return held if held.key in decision.options else None
        return None
