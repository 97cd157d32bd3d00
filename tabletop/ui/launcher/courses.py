"""The pages that list a game's lessons and its challenges."""

from collections.abc import Iterable
from functools import partial
from typing import Final

import attrs
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tabletop.catalog import GameFolder
from tabletop.catalog.challenge_progress import Progress, progress_in
from tabletop.catalog.challenges import delete_challenge, list_challenges
from tabletop.catalog.lessons import list_lessons
from tabletop.pieces.colors import CURRENT, INK, LEGAL, MUTED, REFUSED, TEXT
from tabletop.pieces.shapes import Box, Glyph, Group, Linear, Pill, Shape, Text
from tabletop.render.text import pill_width, width_of
from tabletop.storage.lessons import lesson_states
from tabletop.ui.common import theme
from tabletop.ui.common.key_art import picture_of
from tabletop.ui.common.painted import EDGE, HALO, PLATE, PaintedButton, put
from tabletop.ui.launcher.sub_page import ButtonGrid, SubPage

_WIDTH, _HEIGHT, _ART = 290, 290, 140
_SIDE_BUTTON: Final = 36


@attrs.frozen
class Exercise:
    """A lesson or a challenge, as its card shows it."""

    id: str
    title: str
    text: str
    drawing: str
    glyph: str
    tags: tuple[str, ...]
    verb: str
    # What it says once it has been done.
    done: str = ""
    problem: str = ""
    # The glyph and name of a second, smaller button.
    extra: tuple[str, str] | None = None


class ExerciseCard(PaintedButton):
    # Each with its Exercise.
    chosen = Signal(object)
    extra_chosen = Signal(object)

    def __init__(self, folder: GameFolder, exercise: Exercise, gold: bool, parent: QWidget) -> None:
        words = filter(None, (exercise.done, *exercise.tags, exercise.problem or exercise.text))
        super().__init__(f"{exercise.verb}: {exercise.title}", parent, ". ".join(words))
        self._folder, self.exercise, self.gold = folder, exercise, gold
        self.clicked.connect(self._choose)
        self.extra = None
        if exercise.extra:
            glyph, name = exercise.extra
            self.extra = theme.named(theme.button("", glyph), name)
            self.extra.setParent(self)
            self.extra.setToolTip(name)
            self.extra.setStyleSheet("QPushButton { padding: 0; }")
            self.extra.clicked.connect(self._choose_extra)

    def _choose(self) -> None:
        if self.exercise.problem:
            theme.message(self.window(), "This file cannot be read", self.exercise.problem)
        else:
            self.chosen.emit(self.exercise)

    def _choose_extra(self) -> None:
        self.extra_chosen.emit(self.exercise)

    def place(self, x: float, y: float, w: float, h: float) -> None:
        super().place(x, y, w, h)
        if self.extra:
            put(self.extra, HALO + w - 12 - _SIDE_BUTTON, HALO + h - 44, _SIDE_BUTTON, 32)

    def shapes(self) -> Iterable[Shape]:
        w, h, exercise = self.w, self.h, self.exercise
        plate = Box(0.5, 0.5, w - 1, h - 1, self.radius)
        yield attrs.evolve(plate, fill=PLATE)
        art = picture_of(self._folder, exercise.drawing, exercise.glyph, Box(0, 0, w, _ART + 20, self.radius))
        yield Group((art,), clip=Box(0, 0, w, _ART))
        yield Box(0, _ART - 64, w, 64, fill=Linear("#1d202500", "#1d2025c0", "#212429"))
        yield Text(exercise.title, 12, _ART - 30, w - 24, 28, 21, TEXT, 700, "heading", "left", shadow=True)
        x = 10.0
        for tag in exercise.tags:
            yield (pill := Pill(tag, x, 20, "#101215d8", align="left", stroke="#ffffff40"))
            x += pill_width(pill) + 6
        if exercise.done:
            yield Pill(exercise.done, w - 10, 20, LEGAL, INK, glyph="check-bold", align="right")
        color = REFUSED if exercise.problem else "#d8d3c7"
        yield Text(
            exercise.problem or exercise.text,
            12,
            _ART + 4,
            w - 24,
            h - _ART - 54,
            14,
            color,
            400,
            align="left",
        )
        room, ink = w - 24 - (_SIDE_BUTTON + 6) * bool(self.extra), INK if self.gold else TEXT
        fill = Linear("#f6d176", "#d9ac45") if self.gold else Linear("#565a60", "#30353a")
        start = 12 + (room - width_of(exercise.verb, 14, 700) - 20) / 2
        yield Box(12, h - 44, room, 32, 7, fill=fill, stroke="#f9e09a" if self.gold else "#7b7f84")
        yield Glyph("alert" if exercise.problem else "play", start + 6, h - 28, 13, fill=ink)
        yield Text(exercise.verb, start + 20, h - 44, room, 32, 14, ink, 700, align="left")
        yield attrs.evolve(plate, stroke=CURRENT if self.gold else EDGE)


class CoursePage(SubPage):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cards: list[ExerciseCard] = []
        self.progress = theme.label(size=15, color=MUTED)
        self.progress.setWordWrap(False)
        self.header.addWidget(self.progress)
        self._grid = ButtonGrid(_WIDTH, _HEIGHT)
        self.column.addWidget(theme.scrolling(self._grid), 1)

    def _list(self, folder: GameFolder, exercises: list[Exercise], verb: str) -> None:
        """The first that is still to do is gold, and has the keyboard."""
        self._folder = folder
        waiting = [each for each in exercises if not (each.done or each.problem)]
        due = min(waiting, key=lambda each: each.verb != "Carry on", default=None)
        self.cards = [ExerciseCard(folder, each, each is due, self._grid) for each in exercises]
        self.progress.setText(f"{sum(bool(each.done) for each in exercises)} of {len(exercises)} {verb}")
        self._grid.set_cards(self.cards)
        for card in self.cards:
            card.chosen.connect(self._choose)
            card.extra_chosen.connect(self._choose_extra)
        next((card for card in self.cards if card.gold), self.back).setFocus()

    def _choose(self, exercise: Exercise) -> None:
        raise NotImplementedError

    def _choose_extra(self, exercise: Exercise) -> None:
        raise NotImplementedError


def _side(folder: GameFolder, seat_id: str) -> tuple[str, ...]:
    return tuple(seat.name for seat in folder.sides if seat.id == seat_id)


class LessonsPage(CoursePage):
    # With the GameFolder, the lesson's id, and whether to start it afresh.
    wanted = Signal(object, str, bool)

    def show_game(self, folder: GameFolder) -> None:
        lessons = list_lessons(folder.path)
        states = lesson_states(folder.id, (lesson.id for lesson in lessons))
        verbs = {"new": "Start", "begun": "Carry on", "done": "Take it again"}
        exercises = [
            Exercise(
                lesson.id,
                lesson.title,
                lesson.summary or "Be guided through the start of a real game.",
                lesson.drawing or "cover",
                "school",
                (f"Lesson {number}", *_side(folder, lesson.seat)),
                "See what is wrong" if lesson.problem else verbs[states[lesson.id]],
                "Done" * (states[lesson.id] == "done"),
                lesson.problem,
                ("restart", "Start it again") if states[lesson.id] == "begun" else None,
            )
            for number, lesson in enumerate(lessons, 1)
        ]
        self.title.say(f"Learn {folder.title}")
        self._list(folder, exercises, "done")

    def _choose(self, exercise: Exercise) -> None:
        self.wanted.emit(self._folder, exercise.id, False)

    def _choose_extra(self, exercise: Exercise) -> None:
        self.wanted.emit(self._folder, exercise.id, True)


class ChallengesPage(CoursePage):
    # With the GameFolder and the challenge's id.
    wanted = Signal(object, str)

    def show_game(self, folder: GameFolder) -> None:
        kept, exercises = progress_in(folder.id), []
        for each in list_challenges(folder):
            progress = kept.get(each.id, Progress())
            tags = (
                "Yours" if each.own else each.difficulty.title(),
                *_side(folder, folder.all_seats[each.seat].id),
            )
            verb = "Play it again" if progress.solved else "Try again" if progress.tries else "Try it"
            exercises.append(
                Exercise(
                    each.id,
                    each.title,
                    each.brief,
                    each.drawing or "cover",
                    "puzzle",
                    () if each.problem else tags,
                    "See what is wrong" if each.problem else verb,
                    "Solved" * progress.solved,
                    each.problem,
                    ("delete", "Delete this challenge") if each.own else None,
                )
            )
        self.title.say(f"{folder.title} challenges")
        self._list(folder, exercises, "solved")

    def _choose(self, exercise: Exercise) -> None:
        self.wanted.emit(self._folder, exercise.id)

    def _choose_extra(self, exercise: Exercise) -> None:
        choices = {"Delete it": partial(self._delete, exercise.id), "Keep it": None}
        theme.message(self, "Delete", f"Delete the challenge “{exercise.title}” for good?", choices)

    def _delete(self, challenge_id: str) -> None:
        with theme.explaining(self, "Not deleted"):
            delete_challenge(self._folder, challenge_id)
        self.show_game(self._folder)
