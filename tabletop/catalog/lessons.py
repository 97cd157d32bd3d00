"""A game's lessons, from its lesson.yaml and its lessons folder. Reading them runs none of its code."""

import re
from pathlib import Path
from typing import Final

import attrs

from tabletop.content.checking import build
from tabletop.content.files import file_error, find_yaml, yaml_files
from tabletop.content.parsing import parse_file
from tabletop.content.variants import FORMAT, known_format
from tabletop.errors import InputError

# The id of the lesson in a game's lesson.yaml.
SINGLE: Final = "lesson"
UNTITLED: Final = "Learn in five minutes"


@attrs.frozen
class Step:
    say: str
    # The start of a piece's id or tag, or of `button:#` and a button's id, or of `button:` and its label.
    point: str = ""
    # It waits for this question, and for this turn.
    when: str = ""
    turn: int = 0
    # It lasts until a move is made. With `point`, it waits until that piece can be used.
    move: bool = False
    # With `point` and `move`, it waits until using that piece is also the advised move.
    advised: bool = False
    # It never holds the lesson up, and is said whenever it fits and no other step does.
    aside: bool = False


@attrs.frozen
class Lesson:
    seat: str
    seed: int
    steps: tuple[Step, ...]
    closing: str
    title: str = UNTITLED
    summary: str = ""
    drawing: str = ""
    options: dict[str, str] = attrs.Factory(dict)
    format: int = attrs.field(default=FORMAT, validator=known_format)

    @property
    def course(self) -> list[Step]:
        return [step for step in self.steps if not step.aside]


@attrs.frozen
class LessonInfo:
    """What a list of lessons shows."""

    id: str
    title: str
    summary: str = ""
    # The id of the player's seat.
    seat: str = ""
    # The name of one of the game's drawings, if it has one.
    drawing: str = ""
    # Why it cannot be read.
    problem: str = ""


def lesson_files(folder: Path) -> dict[str, Path]:
    """By id, in the order of the course. A number before a name orders the files, and is no part of an id."""

    def number(file: Path) -> float:
        digits = re.match(r"[0-9]+", file.stem)
        return int(digits.group()) if digits else float("inf")

    files = {SINGLE: single} if (single := find_yaml(folder, SINGLE)) else {}
    for file in sorted(yaml_files(folder / "lessons"), key=number):
        name = re.sub(r"^[0-9]+[-_ .]+(?=.)", "", file.stem)
        files[file.name if name in files else name] = file
    return files


def list_lessons(folder: Path) -> list[LessonInfo]:
    """Never raises: whatever is broken is listed with its problem."""
    try:
        files = lesson_files(folder)
    except InputError as error:
        return [LessonInfo("lessons", "Lessons", problem=str(error))]
    return [_describe(folder, name, file) for name, file in files.items()]


def _describe(folder: Path, name: str, file: Path) -> LessonInfo:
    try:
        lesson = _read(folder, file)
    except InputError as error:
        return LessonInfo(name, file.name, problem=str(error))
    return LessonInfo(name, lesson.title, lesson.summary, lesson.seat, lesson.drawing)


def has_lesson(folder: Path) -> bool:
    return bool(list_lessons(folder))


def read_lesson(folder: Path, lesson_id: str = SINGLE) -> Lesson:
    file = lesson_files(folder).get(lesson_id)
    if file is None:
        raise file_error(folder, f"This game has no lesson called {lesson_id[:80]!r}.")
    return _read(folder, file)


def _read(folder: Path, file: Path) -> Lesson:
    return build(parse_file(file, folder), Lesson)[0]
