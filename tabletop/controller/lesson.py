"""Leading a person through a lesson. They may make any move, so each step waits for its occasion."""

from typing import Final

import attrs

from tabletop.bots import HUMAN
from tabletop.catalog import GameFolder, prepare
from tabletop.catalog.lessons import Lesson, Step, read_lesson
from tabletop.controller import hints
from tabletop.controller.choosing import Choosing
from tabletop.controller.half_play import HalfPlay
from tabletop.controller.screen import Remark
from tabletop.errors import InputError
from tabletop.pieces.gestures import Button, Click, Drag, Move, Prompt
from tabletop.pieces.table import Table
from tabletop.storage import Manners, SavedGame, new_game
from tabletop.storage.lesson_place import LessonPlace

# The lesson ends after this many, even if some step's occasion never came.
MOST_MOVES: Final = 45
NOTHING_NEW: Final = "Your move. Here is a good one."


def lesson_game(folder: GameFolder, lesson_id: str) -> SavedGame:
    lesson = read_lesson(folder.path, lesson_id)
    setup, seat = prepare(folder, None, lesson.options), folder.seat_index(lesson.seat)
    players = [HUMAN if each == seat else "easy" for each in range(len(setup.folder.seats))]
    game = new_game(setup, players, lesson.seed, Manners(casual=True))
    return attrs.evolve(game, lesson=LessonPlace(lesson_id))


def guide_for(game: SavedGame) -> "LessonGuide | None":
    """A game whose lesson can no longer be read goes on without it."""
    if game.lesson is None or game.lesson.over:
        return None
    try:
        return LessonGuide(read_lesson(game.setup.folder.path, game.lesson.id))
    except InputError as error:
        game.notice = f"The game goes on without its lesson. {error}"
        return None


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
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.left = lesson.course
        self._step: Step | None = None
        self._position: object = None
        self._moves = 0

    def acknowledge(self) -> None:
        if self._step in self.left:
            self.left.remove(self._step)
        self._step = None

    def remark(self, choosing: Choosing | None, table: Table) -> Remark | None:
        """What to say while the table rests."""
        remark, total = self._remark(choosing, table) if choosing else None, len(self.lesson.course)
        return remark and attrs.evolve(
            remark, progress=f"{min(total, total - len(self.left) + 1)} of {total}"
        )

    def _remark(self, choosing: Choosing, table: Table) -> Remark | None:
        play, prompt = choosing.play, choosing.prompt
        if not (play.question and prompt) or choosing.doubted:
            return None
        position = play.match.point, len(play.answers)
        if position != self._position:
            self._position, self._moves = position, self._moves + 1
            self.acknowledge()
        if not self.left or self._moves > MOST_MOVES:
            return Remark(self.lesson.closing, last=True)
        question, usual = play.question.question.name, self._usual(play, prompt)
        for step in (*self.left, *(step for step in self.lesson.steps if step.aside)):
            if step.when in ("", question) and table.turn >= step.turn:
                move = self._move_for(step, prompt, usual) if step.move or step.aside else None
                if move or not (step.move or step.aside):
                    self._step = step
                    return (
                        Remark(step.say, _names(move), move.gesture, _how(move, table))
                        if move
                        else Remark(step.say, (step.point,))
                    )
        self._step = None
        return Remark(NOTHING_NEW, _names(usual), usual.gesture, _how(usual, table)) if usual else None

    @staticmethod
    def _usual(play: HalfPlay, prompt: Prompt) -> Move | None:
        if prompt.free:
            return None
        return hints.plainest_move(prompt, hints.usual_answer(play.match.rules, play.preview))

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
