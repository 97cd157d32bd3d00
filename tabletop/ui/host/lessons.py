"""Starting a lesson in the window, taking it up where it was left, and remembering that it is done."""

import contextlib
from pathlib import Path

from tabletop.catalog import GameFolder
from tabletop.catalog.lessons import SINGLE, list_lessons
from tabletop.controller.lesson_game import lesson_game
from tabletop.controller.screen import Screen
from tabletop.errors import InputError
from tabletop.storage import SavedGame, discard, read_save
from tabletop.storage.lessons import begun_lessons, note_finished


def open_lesson(folder: GameFolder, lesson_id: str, afresh: bool) -> tuple[SavedGame, Path | None]:
    """The game to play, and the autosave that it continues. With no id, it is the game's first lesson."""
    lesson_id = lesson_id or next((each.id for each in list_lessons(folder.path)), SINGLE)
    slot = begun_lessons(folder.id).get(lesson_id)
    if slot and not (afresh or slot.in_use):
        # An autosave that cannot be opened is no reason to go without the lesson.
        with contextlib.suppress(InputError):
            return read_save(slot.path, folder), slot.path
    game = lesson_game(folder, lesson_id)
    if slot and afresh:
        with contextlib.suppress(InputError):
            discard(slot.path)
    return game, None


def note_progress(game: SavedGame, screen: Screen) -> None:
    """At a lesson's last words. One that the end of its game has cut short is not finished."""
    assert game.lesson and screen.remark
    done, total = screen.remark.progress
    if done == total or not screen.over:
        note_finished(game.setup.folder.id, game.lesson.id)
