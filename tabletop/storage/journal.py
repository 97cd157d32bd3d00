"""The changes made since a save's document was written, one line each."""

import json
from collections.abc import Iterable
from typing import Any, Final

from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.engine.changes import Answered, Change, Conceded, MatchPoint, Rewound
from tabletop.engine.match import Match
from tabletop.storage.plain import Damaged, compact, expect, pack, unpack

UNREADABLE: Final = "The record of the last few moves is damaged. Play resumes just before them."
UNFIT: Final = (
    "The last few moves do not fit today's rules. Play resumes a little earlier, after the last that does."
)


def store_answer(answer: Answered) -> list[Any]:
    return [answer.seat, answer.question, pack(answer.key), answer.chosen]


def restore_answer(stored: object) -> Answered:
    seat, question, key, chosen = expect(stored, list)
    return Answered(expect(seat, int), expect(question, str), unpack(key), expect(chosen, bool))


def journal_line(change: Change, reached: MatchPoint) -> str:
    match change:
        case Answered():
            return compact(["answered", store_answer(change), reached])
        case Rewound(point):
            return compact(["rewound", point, reached])
        case Conceded(seat):
            return compact(["conceded", seat, reached])


def _read_line(line: str) -> tuple[Change, MatchPoint]:
    match json.loads(line):
        case ["answered", answer, reached]:
            return restore_answer(answer), _point(reached)
        case ["rewound", point, reached]:
            return Rewound(_point(point)), _point(reached)
        case ["conceded", seat, reached]:
            return Conceded(expect(seat, int)), _point(reached)
    raise Damaged("a line of its journal is not a change")


def _point(stored: object) -> MatchPoint:
    segment, read = expect(stored, list)
    return MatchPoint(expect(segment, int), expect(read, int))


def apply_journal(match: Match[Any], lines: Iterable[str]) -> str:
    """Make as many of the changes as fit. Returns a notice if that was not all."""
    for line in lines:
        try:
            change, reached = _read_line(line)
        except (ValueError, TypeError, LookupError, RecursionError):
            return UNREADABLE
        try:
            match.apply(change)
        except Damaged:
            return UNREADABLE
        except GAME_ERRORS:
            # A change that fails leaves the match as it was, which is better than no game at all.
            return UNFIT
        # From another point, the next answer could be legal and yet mean something else.
        if match.point != reached:
            return UNFIT
    return ""
