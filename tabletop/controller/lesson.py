"""Leading a person through a lesson. They may make any move, so each step waits for its occasion."""

from typing import Final, NamedTuple

from tabletop.bots import HUMAN
from tabletop.catalog import GameFolder, prepare
from tabletop.catalog.lessons import Lesson, Step, read_lesson
from tabletop.controller import hints
from tabletop.controller.session import Session
from tabletop.pieces.gestures import Button, Click, Drag, Move, Prompt
from tabletop.pieces.table import Table
from tabletop.storage import Manners, SavedGame, new_game

# The lesson ends after this many, even if some step's occasion never came.
MOST_MOVES: Final = 45
NOTHING_NEW: Final = "Your move. Here is a good one."


class Remark(NamedTuple):
    text: str
    # The names of the pieces to point at. Two are the ends of a drag.
    points: tuple[str, ...] = ()
    # The move to try, and how to make it. With none, the person presses Next.
    move: Move | None = None
    how: str = ""
    last: bool = False


def lesson_game(folder: GameFolder) -> tuple[SavedGame, Lesson]:
    lesson = read_lesson(folder.path)
    setup, seat = prepare(folder, None, lesson.options), folder.seat_index(lesson.seat)
    players = [HUMAN if each == seat else "easy" for each in range(len(setup.folder.seats))]
    return new_game(setup, players, lesson.seed, Manners(casual=True)), lesson


def _names(move: Move) -> tuple[str, ...]:
    gesture = move.gesture
    if isinstance(gesture, Button):
        return gesture.names[:1]
    return (gesture.piece, gesture.onto) if isinstance(gesture, Drag) else (gesture.piece,)


def _starts_at(move: Move, point: str) -> bool:
    names = move.gesture.names if isinstance(move.gesture, Button) else (move.gesture.piece,)
    return any(name.startswith(point) for name in names)


def _how(move: Move, table: Table) -> str:
    name = hints.in_words(Move(Click(_names(move)[0]), move.key), table)
    if isinstance(move.gesture, Button):
        return f"Press “{move.gesture.label}”."
    return f"Drag {name} along the arrow." if isinstance(move.gesture, Drag) else f"Click {name}."


class LessonGuide:
    def __init__(self, lesson: Lesson, session: Session) -> None:
        self.lesson, self._session = lesson, session
        self.left = lesson.course
        self._step: Step | None = None
        self._position: object = None
        self._moves = 0

    def acknowledge(self) -> None:
        if self._step in self.left:
            self.left.remove(self._step)
        self._step = None

    def remark(self, table: Table) -> Remark | None:
        """What to say while the table rests."""
        session = self._session
        prompt = session.play and session.prompt(session.play)
        if not (session.play and session.play.question and prompt) or session.doubted:
            return None
        position = session.match.point, len(session.play.answers)
        if position != self._position:
            self._position, self._moves = position, self._moves + 1
            self.acknowledge()
        if not self.left or self._moves > MOST_MOVES:
            return Remark(self.lesson.closing, last=True)
        question, usual = session.play.question.question.name, self._usual(prompt)
        for step in (*self.left, *(step for step in self.lesson.steps if step.aside)):
            if step.when in ("", question) and table.turn >= step.turn:
                move = self._move_for(step, prompt, usual) if step.move or step.aside else None
                if move or not (step.move or step.aside):
                    self._step = step
                    return (
                        Remark(step.say, _names(move), move, _how(move, table))
                        if move
                        else Remark(step.say, (step.point,))
                    )
        self._step = None
        return Remark(NOTHING_NEW, _names(usual), usual, _how(usual, table)) if usual else None

    def _usual(self, prompt: Prompt) -> Move | None:
        play = self._session.play
        assert play is not None
        return (
            hints.plainest_move(prompt, hints.usual_answer(play.match.rules, play.preview))
            if not prompt.free
            else None
        )

    @staticmethod
    def _move_for(step: Step, prompt: Prompt, usual: Move | None) -> Move | None:
        fitting = [
            move
            for move in prompt.moves
            if _starts_at(move, step.point) and not (move.takes_back or move.warning)
        ]
        if usual in fitting:
            return usual
        advised = [move for move in fitting if usual and move.key == usual.key]
        return next(iter(advised or (() if step.advised or step.aside else fitting)), None)
