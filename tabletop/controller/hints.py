"""Putting a search's results in terms of the table."""

from collections.abc import Iterable
from random import Random
from typing import Any, Final

import attrs

from tabletop.bots.search import Query
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller.half_play import HalfPlay
from tabletop.engine.decisions import Key
from tabletop.engine.rules import Rules
from tabletop.engine.segment import Segment
from tabletop.pieces.gestures import Button, Click, Drag, Move, Prompt
from tabletop.pieces.table import Table
from tabletop.storage import SavedGame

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
    return min(
        moves, key=lambda move: (bool(move.more or move.then), isinstance(move.gesture, Drag)), default=None
    )


def move_names(prompt: Prompt, table: Table) -> dict[Key, str]:
    """Moves that would read alike, as with twin creatures, are told apart by where their pieces lie."""
    alike: dict[str, list[Move]] = {}
    for key in dict.fromkeys(move.key for move in prompt.moves):
        if move := plainest_move(prompt, key):
            alike.setdefault(_name(prompt, move, table), []).append(move)
    names = {}
    for name, moves in alike.items():
        moves.sort(key=lambda move: _left_edge(move, table))
        for place, move in enumerate(moves):
            names[move.key] = f"{name} ({_which(place, len(moves))})" if len(moves) > 1 else name
    return names


def _left_edge(move: Move, table: Table) -> float:
    pieces = () if isinstance(move.gesture, Button) else table.named(move.gesture.piece)
    return min((piece.x for piece in pieces), default=0)


def _which(place: int, count: int) -> str:
    return "on the left" if not place else "on the right" if place == count - 1 else f"number {place + 1}"


def _name(prompt: Prompt, move: Move, table: Table) -> str:
    gesture = move.gesture
    title = gesture.label if isinstance(gesture, Button) else _title(gesture.piece, table)
    return prompt.move_name(move, title) or in_full(move, table)


def next_choice(game: SavedGame, play: HalfPlay, move: Move) -> tuple[Key, str] | None:
    """For a move that only opens a play: how the computer would go on, and the words for that."""
    if not move.opens_play:
        return None
    rules = game.setup.rules
    try:
        play = play.then(move.key, past_windows=True)
        if (decision := play.question) is None:
            return None
        key, view = usual_answer(rules, play.preview), rules.view(play.preview.end.state, play.seat)
        names = move_names(game.look.prompt(view, decision), game.look.layout(view, play.seat, decision))
    except GAME_ERRORS:
        # A fault in a move is reported when somebody makes it.
        return None
    return (key, names[key]) if key in names else None


def with_next_choices(game: SavedGame, play: HalfPlay, prompt: Prompt, keys: Iterable[Key]) -> Prompt:
    """Name these moves with the choice that follows, such as the target, since their reasons rest on it."""
    moves = filter(None, (plainest_move(prompt, key) for key in keys))
    sequels = {move.key: choice[1] for move in moves if (choice := next_choice(game, play, move))}

    def name(move: Move, title: str) -> str:
        first, then = prompt.move_name(move, title), sequels.get(move.key)
        return f"{first or f'Choose {title}'}, then {then[0].lower()}{then[1:]}" if then else first

    return attrs.evolve(prompt, move_name=name)


def _title(piece: str, table: Table) -> str:
    titles = (each.detail.title for each in table.named(piece) if each.detail)
    return next(titles, piece.rpartition(":")[2].replace("_", " ").title())


def in_words(move: Move, table: Table) -> str:
    match move.gesture:
        case Button(label):
            return label
        case Click(piece):
            return f"Choose {_title(piece, table)}"
        case Drag(piece, onto):
            # A whole area, such as `table` or `field:0`, needs no naming. A place such as `room:R2` does.
            named = any(each.detail for each in table.named(onto)) or onto.partition(":")[2][:1].isalpha()
            title = _title(piece, table)
            return f"Move {title} to {_title(onto, table)}" if named else f"Choose {title}"


def in_full(move: Move, table: Table) -> str:
    """With what the move does, for where the table is not there to show it."""
    return f"{in_words(move, table)} ({move.hint})" if move.hint else in_words(move, table)
