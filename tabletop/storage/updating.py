"""Carrying a game in progress over to today's numbers."""

from typing import Any, Final

import attrs

from tabletop.catalog import Setup, prepare_with
from tabletop.catalog.importing import blaming_code_in
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.content import rebase_content
from tabletop.content.problems import shorten
from tabletop.content.structuring import to_plain
from tabletop.engine.chance import KeyedChance
from tabletop.engine.changes import MatchPoint
from tabletop.engine.interventions import RESTOCK
from tabletop.engine.match import Match
from tabletop.engine.rules import Rules
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.engine.segment import refit
from tabletop.engine.tape import INTERVENTION
from tabletop.errors import InputError
from tabletop.storage.resume import resume
from tabletop.storage.saved_game import SavedGame

_REWOUND: Final = "The action in progress starts again, because today's numbers change it."


def with_todays_content(game: SavedGame) -> SavedGame | None:
    """A copy of the game under today's content, or None if that is no different or does not fit."""
    if game.match.decision is None:
        return None
    try:
        setup = todays_setup(game.setup)
        return carried_over(game, setup) if setup else None
    except GAME_ERRORS:
        # Today's files may be broken, and rules may fail in any way on a position made for other numbers.
        return None


def todays_setup(saved: Setup) -> Setup | None:
    """The set-up as its files now have it, or None if they have not changed."""
    variant = saved.variant_folder if saved.variant_folder and saved.variant_folder.is_dir() else None
    content = saved.folder.load(variant)
    if variant is None and saved.content.base is not None:
        content = rebase_content(saved.content, content)
    if to_plain(content.value) == to_plain(saved.content.value):
        return None
    return prepare_with(saved.folder, content, saved.options)


def carried_over(game: SavedGame, setup: Setup, news: str = "") -> SavedGame:
    """A copy of the game under another set-up. Raises InputError, with the reason, if it does not fit."""
    with blaming_code_in(setup.folder.path):
        old, rules = game.match, setup.rules
        *history, current = old.segments
        restocked = current.end.state.copy()
        wanted = _components(rules, rules.new_state())
        rules.restock(restocked)
        if old.decision is None:
            raise InputError("That game is over.")
        if wanted != (held := _components(old.rules, restocked)):
            names = sorted(name for name in wanted | held if wanted.get(name) != held.get(name))
            raise InputError(
                f"This changes what is in the box ({shorten(', '.join(names))}), so it takes a new game."
            )
        segment, difference = resume(rules, old.seed, current)
        choices = old.choices
        if difference:
            interventions = [entry for entry in current.tape if entry.seat == INTERVENTION]
            segment = refit(rules, KeyedChance(old.seed), current.start, tuple(interventions))
            choices = [choice for choice in choices if choice.point < MatchPoint(old.point.segment, 0)]
        match = Match(rules, old.seat_count, old.seed, [*history, segment], choices, old.archive)
        if rules.outcome(current.start.state) or match.decision is None:
            raise InputError("With these values the game would be over already, so they take a new game.")
        if restocked != current.end.state:
            match.intervene(RESTOCK, news)
        # The position may hold a card that is gone.
        setup.look.layout(setup.rules.view(match.state, OMNISCIENT), 0, None)
    return attrs.evolve(game, setup=setup, match=match, notice=_REWOUND if difference else "", failing=None)


def _components(rules: Rules[Any, Any, Any], state: object) -> dict[str, int]:
    return {name: count for name, count in rules.census(state).items() if count}
