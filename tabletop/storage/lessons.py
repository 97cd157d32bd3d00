"""Which lessons have been finished, and which are waiting in an autosave."""

import contextlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Final, Literal

from tabletop import disk
from tabletop.catalog.side_files import keep_damaged, read_json
from tabletop.errors import InputError
from tabletop.paths import data_dir
from tabletop.storage.heading import read_heading
from tabletop.storage.slots import Slot, unfinished_games

FORMAT: Final = 1

LessonState = Literal["new", "begun", "done"]


def _path() -> Path:
    return data_dir() / "lessons.json"


def _stored() -> tuple[dict[str, object], dict[str, list[str]]] | None:
    """The whole file, and by game the ids of the finished lessons. None if it is damaged."""
    try:
        stored = read_json(_path(), {"done": {}})
    except InputError:
        return None
    if not (isinstance(stored, dict) and isinstance(done := stored.get("done"), dict)):
        return None
    sound = all(isinstance(ids, list) and all(isinstance(id, str) for id in ids) for ids in done.values())
    return (stored, done) if sound else None


def note_finished(game_id: str, lesson_id: str) -> None:
    """Keeps what a newer version has stored. A folder that cannot be written costs only the remembering."""
    with contextlib.suppress(InputError), disk.changing() as change:
        if (found := _stored()) is None:
            keep_damaged(_path(), change)
        stored, done = found or ({}, {})
        if lesson_id not in done.get(game_id, ()):
            done = done | {game_id: [*done.get(game_id, ()), lesson_id]}
            text = json.dumps({"format": FORMAT, **stored, "done": done}, indent=1)
            change.write_anywhere(_path(), text.encode())


def begun_lessons(game_id: str) -> dict[str, Slot]:
    """By its id, the latest autosave of each lesson that is under way."""
    begun = {}
    for slot in reversed(unfinished_games()):
        heading = read_heading(slot.path)
        if heading and heading.game == game_id and heading.lesson and not heading.lesson.over:
            begun[heading.lesson.id] = slot
    return begun


def lesson_states(game_id: str, lesson_ids: Iterable[str]) -> dict[str, LessonState]:
    """A lesson that has once been finished stays done, even while it is being taken again."""
    _, done = _stored() or ({}, {})
    begun, finished = begun_lessons(game_id), done.get(game_id, ())
    return {id: "done" if id in finished else "begun" if id in begun else "new" for id in lesson_ids}
