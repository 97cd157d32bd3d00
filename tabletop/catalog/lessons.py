"""A game's lessons, from its lesson.yaml and its lessons folder. Reading them runs none of its code."""

import re
import zlib
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Final, Literal

import attrs
from attrs.validators import ge, le, max_len, min_len

from tabletop.content.checking import build
from tabletop.content.files import file_error, find_yaml, yaml_files
from tabletop.content.parsing import parse_file
from tabletop.content.problems import nearest, shorten
from tabletop.errors import InputError

FORMAT: Final = 2
# The id of the lesson in a game's lesson.yaml.
SINGLE: Final = "lesson"
# The name of the file in `lessons/` that holds the asides of all the lessons.
_ASIDES: Final = "asides"
UNTITLED: Final = "Learn in five minutes"
_MOST_STEPS: Final = 200
_BLANK: Final = re.compile(r"\{(\w+)\}")


@attrs.frozen(kw_only=True)
class Occasion:
    """A moment to wait for."""

    # The player is asked the question of this name, in this turn or a later one.
    when: str = ""
    turn: int = 0
    # Facts that must hold, or with `not` before them, must not.
    needs: tuple[str, ...] = ()

    def unmet(self, facts: Mapping[str, object]) -> bool:
        return any(
            bool(facts.get(need.removeprefix("not "))) == need.startswith("not ") for need in self.needs
        )


@attrs.frozen(kw_only=True)
class LessonStep(Occasion):
    say: str
    # The start of a piece's id or tag, or of `button:#` and a button's id, or of `button:` and its label.
    point: str = ""
    # Likewise, for where a drag ends.
    onto: str = ""
    # The answer that its move gives, or the first part of it.
    answer: str = ""
    # It waits until the step with the id `after` is behind the player.
    id: str = attrs.field(default="", validator=max_len(40))
    after: str = ""
    # It lasts until a move is made. With `point`, it waits until that piece can be used.
    move: bool = False
    # It suggests a move, and comes back until the player has made one of that kind.
    practice: bool = False
    # It waits until its move is also the advised move.
    advised: bool = False
    # It is said once if its moment comes, but the lesson does not wait for it.
    optional: bool = False
    # It never holds the lesson up, and is said whenever it fits and no other step does.
    aside: bool = False
    # As an aside, it chooses its own move if the advised move does not fit it.
    insists: bool = False

    @property
    def suggests(self) -> bool:
        return self.move or self.practice or self.aside

    @cached_property
    def key(self) -> str:
        """What a save knows it by, so that other steps can be added or moved."""
        return self.id or f"{zlib.crc32(repr((self.say, self.when, self.turn, self.point)).encode()):08x}"

    def words(self, facts: Mapping[str, object]) -> str:
        """With its blanks filled in. There are none while a fact that it needs or names is lacking."""
        return "" if self.unmet(facts) else filled(self.say, facts)


def filled(text: str, facts: Mapping[str, object]) -> str:
    """Nothing, if a blank has no fact to fill it. 0 is a fact like any other."""
    named = (facts.get(name) for name in _BLANK.findall(text))
    if any(value is None or value is False or value == "" for value in named):
        return ""
    return _BLANK.sub(lambda blank: str(facts[blank[1]]), text)


def _in_order(_instance: object, _field: object, steps: tuple[LessonStep, ...]) -> None:
    ids: list[str] = []
    for step in steps:
        if step.after and step.after not in ids:
            raise ValueError(
                f"No step above 'after: {shorten(step.after)}' has that id.{nearest(step.after, ids)}"
            )
        if step.id in ids:
            raise ValueError(f"Two steps have the id '{shorten(step.id)}'. Give each its own.")
        if step.id and not step.aside:
            ids.append(step.id)


def _known_format(_instance: object, _field: object, number: int) -> None:
    if number not in range(1, FORMAT + 1):
        raise ValueError(
            f"This version reads formats 1 and {FORMAT}, not {number}. Update the app, or correct this."
        )


@attrs.frozen
class Lesson:
    seat: str
    seed: int
    steps: tuple[LessonStep, ...] = attrs.field(validator=[max_len(_MOST_STEPS), _in_order])
    closing: str
    title: str = attrs.field(default=UNTITLED, validator=[min_len(1), max_len(60)])
    summary: str = attrs.field(default="", validator=max_len(300))
    drawing: str = ""
    options: dict[str, str] = attrs.Factory(dict)
    opponent: Literal["random", "easy", "normal"] = "easy"
    # The computer plays every seat until then.
    start: Occasion | None = None
    # It closes after this many of the player's moves, even if some step's moment never came.
    moves: int = attrs.field(default=45, validator=[ge(1), le(500)])
    # In format 1, a step's words have no blanks, and it does not wait for facts or for its piece to appear.
    format: int = attrs.field(default=FORMAT, validator=_known_format)

    @property
    def course(self) -> list[LessonStep]:
        """The steps that it waits for."""
        return [step for step in self.steps if not (step.aside or step.optional)]


@attrs.frozen
class _Asides:
    steps: tuple[LessonStep, ...] = attrs.field(validator=max_len(_MOST_STEPS))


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
        if file.stem.lower() == _ASIDES:
            continue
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
        asides_of(folder, lesson)
    except InputError as error:
        return LessonInfo(name, file.name, problem=str(error))
    return LessonInfo(name, lesson.title, lesson.summary, lesson.seat, lesson.drawing)


def read_lesson(folder: Path, lesson_id: str = SINGLE) -> Lesson:
    file = lesson_files(folder).get(lesson_id)
    if file is None:
        raise file_error(folder, f"This game has no lesson called {lesson_id[:80]!r}.")
    return _read(folder, file)


def asides_of(folder: Path, lesson: Lesson) -> list[LessonStep]:
    """Its own, and then those that the game's lessons share."""
    asides = [step for step in lesson.steps if step.aside]
    if lesson.format > 1 and (file := find_yaml(folder / "lessons", _ASIDES)):
        shared, _ = build(parse_file(file, folder), _Asides)
        asides += [attrs.evolve(step, aside=True) for step in shared.steps]
    return asides


def _read(folder: Path, file: Path) -> Lesson:
    written = parse_file(file, folder)
    lesson, _ = build(written, Lesson)
    steps: dict[str, LessonStep] = {}
    for place, step in enumerate(lesson.steps):
        # A step may be repeated word for word.
        own = attrs.evolve(step, id=f"step {place}") if step.key in steps else step
        steps[own.key] = own
    lesson = attrs.evolve(lesson, steps=tuple(steps.values()))
    # A lesson.yaml that names no format was written when there was only one.
    return (
        attrs.evolve(lesson, format=1) if file.parent == folder and "format" not in written.parts else lesson
    )
