"""Carrying a game in progress over to today's numbers."""

from typing import Any, Final

import attrs

from tabletop.catalog import Setup, prepare_with
from tabletop.content import rebase_content
from tabletop.content.structuring import to_plain
from tabletop.engine.chance import KeyedChance
from tabletop.engine.changes import Point
from tabletop.engine.match import Match
from tabletop.engine.rules import Rules
from tabletop.engine.segment import run_segment
from tabletop.storage.metering import metered
from tabletop.storage.resume import resume
from tabletop.storage.saved_game import SavedGame

_REWOUND: Final = "The action in progress starts again, because today's numbers change it."


def with_todays_content(game: SavedGame) -> SavedGame | None:
    """A copy of the game under today's content, or None if that is no different or does not fit."""
    if game.match.decision is None:
        return None
    try:
        setup = _todays_setup(game.setup)
        return _carried_over(game, setup) if setup else None
    except Exception:
        # Today's files may be broken, and rules may fail in any way on a position made for other numbers.
        return None


def _todays_setup(saved: Setup) -> Setup | None:
    folder = saved.folder
    variant = next((info.path for info in folder.variants() if info.name == saved.content.variant), None)
    content = folder.load(variant)
    if variant is None and saved.content.base is not None:
        content = rebase_content(saved.content, content)
    if to_plain(content.value) == to_plain(saved.content.value):
        return None
    return prepare_with(folder, content, saved.options)


def _carried_over(game: SavedGame, setup: Setup) -> SavedGame | None:
    old, rules = game.match, metered(setup.rules)
    *history, current = old.segments
    same_box = _components(rules, rules.new_state()) == _components(old.rules, current.start.state)
    if not same_box or rules.outcome(current.start.state):
        return None
    segment, difference = resume(rules, old.seed, current)
    choices = old.choices
    if difference:
        segment = run_segment(rules, KeyedChance(old.seed), current.start)
        choices = [choice for choice in choices if choice.point < Point(len(history), 0)]
    match = Match(rules, old.seat_count, old.seed, [*history, segment], choices)
    match.rules = setup.rules
    if match.decision is None:
        return None
    return attrs.evolve(game, setup=setup, match=match, notice=_REWOUND if difference else "", failing=None)


def _components(rules: Rules[Any, Any, Any], state: object) -> dict[str, int]:
    return {name: count for name, count in rules.census(state).items() if count}
