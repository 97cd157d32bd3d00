"""Putting a search's results in terms of the table."""

from random import Random
from typing import Any, Final

from tabletop.bots.search import Query
from tabletop.engine.decisions import Key
from tabletop.engine.rules import Rules
from tabletop.engine.segment import Segment
from tabletop.pieces.gestures import Button, Click, Drag, Move, Prompt
from tabletop.pieces.table import Table

HINTS: Final = 3


def usual_answer(rules: Rules[Any, Any, Any], segment: Segment[Any]) -> Key:
    decision = segment.decision
    assert decision is not None
    return rules.heuristic(rules.view(segment.end.state, decision.seat), decision, Random(0))


def hint_query(rules: Rules[Any, Any, Any], segment: Segment[Any], taught: Key | None = None) -> Query:
    """`taught` is the move that a lesson suggests, which is tried to the end however it fares."""
    keep = () if taught is None else (taught,)
    return Query(usual_answer(rules, segment), keep, finalists=HINTS, explain=True)


def plainest_move(prompt: Prompt, key: Key) -> Move | None:
    """The gesture that gives this answer and no other. A click or a button is easier to mark than a drag."""
    moves = [move for move in prompt.moves if move.key == key and not move.takes_back]
    return min(moves, key=lambda move: (bool(move.more), isinstance(move.gesture, Drag)), default=None)


def move_names(prompt: Prompt, table: Table) -> dict[Key, str]:
    moves = (plainest_move(prompt, key) for key in dict.fromkeys(move.key for move in prompt.moves))
    return {move.key: in_full(move, table) for move in moves if move}


def in_words(move: Move, table: Table) -> str:
    def name(piece: str) -> str:
        titles = (each.detail.title for each in table.named(piece) if each.detail)
        return next(titles, piece.rpartition(":")[2].replace("_", " ").title())

    match move.gesture:
        case Button(label):
            return label
        case Click(piece):
            return name(piece)
        case Drag(piece, onto):
            # A whole area, such as `table` or `field:0`, needs no naming. A place such as `room:R2` does.
            named = any(each.detail for each in table.named(onto)) or onto.partition(":")[2][:1].isalpha()
            return f"{name(piece)} to {name(onto)}" if named else name(piece)


def in_full(move: Move, table: Table) -> str:
    """With what the move does, for where the table is not there to show it."""
    return f"{in_words(move, table)} ({move.hint})" if move.hint else in_words(move, table)
