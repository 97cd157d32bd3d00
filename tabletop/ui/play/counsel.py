"""The searches that a game in the window needs: the `hard` bot's moves, and a person's hints."""

from typing import Any, Final

from PySide6.QtCore import QObject, Signal

from tabletop.bots import HARD
from tabletop.bots.search import Findings, Query
from tabletop.controller.hints import hint_query, usual_answer
from tabletop.controller.session import Session
from tabletop.engine.mistakes import Mistake
from tabletop.engine.segment import Segment
from tabletop.storage.settings import Settings
from tabletop.ui.play.thinking import Thinker

# Each further decision of a turn gets this share of the last one's time, down to the least share.
_FALLING_SHARE: Final = 0.6
_LEAST_SHARE: Final = 0.25


class Counsel(QObject):
    # The session has a bot's move, or a hint, that it lacked.
    concluded = Signal()

    def __init__(self, session: Session, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._settings = session, settings
        self.thinker = Thinker(session.setup, self)
        self.thinker.found.connect(self._conclude)
        session.autopilot.searches_elsewhere = True
        self._subject: Segment[Any] | None = None
        self._turn, self._share = -1, 1.0
        self._stall = ""

    def follow(self) -> None:
        """Think about the position as it is now, and drop any thought of an earlier one."""
        session, rules = self._session, self._session.setup.rules
        if self._stall:
            stall, self._stall = self._stall, ""
            raise Mistake(stall, place="")
        if HARD in session.game.players:
            self.thinker.warm_up()
        moving = session.autopilot.awaited()
        subject = moving or session.hint_wanted()
        if subject is self._subject:
            return
        self.cancel()
        if moving:
            self.thinker.think(moving, Query(usual_answer(rules, moving)), self._seconds_for(moving))
        elif subject:
            self.thinker.think(subject, hint_query(rules, subject), self._settings.thinking)
        self._subject = subject

    def _seconds_for(self, segment: Segment[Any]) -> float:
        # A long pause at a response window would tell of a card to respond with.
        if segment.decision and segment.decision.question.window:
            return self._settings.thinking * _LEAST_SHARE
        turn = self._session.setup.rules.clock(segment.end.state)
        self._share = max(_LEAST_SHARE, self._share * _FALLING_SHARE) if turn == self._turn else 1
        self._turn = turn
        return self._settings.thinking * self._share

    def _conclude(self, findings: Findings) -> None:
        session, subject, self._subject = self._session, self._subject, None
        if subject is None:
            return
        if subject is not session.autopilot.awaited():
            session.excuse = findings.stall
            session.advise(subject, findings.ranking() if findings.iterations else [])
        elif findings.stall:
            self._stall = findings.stall
        else:
            session.autopilot.supply(subject, findings.best)
        self.concluded.emit()

    def cancel(self) -> None:
        self._subject, self._stall = None, ""
        self.thinker.cancel()
