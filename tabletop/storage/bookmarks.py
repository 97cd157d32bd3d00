"""A playtester's bookmarks, each of which is the answers that lead to it from the start of the history."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, TypeAlias

from tabletop.engine.archive import Chapter
from tabletop.engine.changes import Answered
from tabletop.errors import InputError
from tabletop.storage.chapters import expand, squeeze
from tabletop.storage.journal import restore_answer, store_answer
from tabletop.storage.plain import Damaged, compact, expect

Bookmarks: TypeAlias = Mapping[str, tuple[Answered, ...]]

# In all of a file's packed bookmarks, so that a small file cannot ask for gigabytes.
_MOST_CHARACTERS: Final = 512 * 2**20


def store_bookmark(answers: Sequence[Answered], *, packed: bool) -> Any:
    stored = list(map(store_answer, answers))
    return squeeze(compact(stored)) if packed else stored


def restore_bookmarks(stored: object) -> dict[str, tuple[Answered, ...]]:
    bookmarks, size = {}, 0
    for name, answers in expect(stored, dict).items():
        if isinstance(answers, str):
            text = expand(answers)
            if (size := size + len(text)) > _MOST_CHARACTERS:
                raise Damaged("its bookmarks are impossibly long")
            answers = json.loads(text)
        bookmarks[name] = tuple(map(restore_answer, expect(answers, list)))
    return bookmarks


def after_dropping(bookmarks: Bookmarks, chapters: Iterable[Chapter]) -> dict[str, tuple[Answered, ...]]:
    """The bookmarks that can still be reached once these chapters are gone, as answers from there."""
    if not bookmarks:
        return {}
    try:
        gone = [entry for chapter in chapters for _, entry in chapter.answers]
    except InputError:
        return {}
    return {
        name: answers[len(gone) :]
        for name, answers in bookmarks.items()
        if [answer[:3] for answer in answers[: len(gone)]] == gone
    }
