"""Playing a lesson with no window, by doing as it says."""

from collections.abc import Iterator
from typing import Final

from tabletop.catalog import GameFolder
from tabletop.catalog.lessons import Lesson, lesson_files, read_lesson
from tabletop.content.problems import shorten
from tabletop.controller import commands
from tabletop.controller.lesson import LessonGuide
from tabletop.controller.lesson_game import game_of
from tabletop.controller.referee import Referee
from tabletop.controller.screen import Screen
from tabletop.controller.shared_screen import SharedScreen
from tabletop.errors import InputError

_MOST_SCREENS: Final = 2_000


def rehearse(folder: GameFolder, lesson_id: str, lesson: Lesson) -> Iterator[tuple[LessonGuide, Screen]]:
    """Each screen at which the lesson speaks, up to its last words."""
    shared = SharedScreen(Referee(game_of(folder, lesson_id, lesson), recovers=False))
    guide = shared.guide = LessonGuide(lesson, shared.referee)
    for _ in range(_MOST_SCREENS):
        screen = shared.next_screen(skip=True)
        if (remark := screen.remark) is None or (remark.waiting and not screen.playing):
            return
        yield guide, screen
        if remark.last:
            return
        suggested = (action.id for action in screen.controls.actions if action.gesture == remark.gesture)
        shared.act(screen.point, next(suggested, commands.NEXT_REMARK))


def lesson_faults(folder: GameFolder) -> Iterator[str]:
    """What a player who follows each of the game's lessons would miss. Raises InputError for a broken one."""
    for lesson_id, file in lesson_files(folder.path).items():
        lesson = read_lesson(folder.path, lesson_id)
        unsaid = lesson.course
        try:
            for guide, _ in rehearse(folder, lesson_id, lesson):
                unsaid = guide.left
        except InputError as error:
            raise InputError(f"{file}: {error}") from error
        yield from (f"{file}: This step never comes up: “{shorten(step.say)}”" for step in unsaid)
