"""A finished game to its entry in the record."""

import contextlib

from tabletop.bots import HUMAN
from tabletop.catalog import Setup
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.pieces.phrases import listed
from tabletop.storage.names import clean_name
from tabletop.storage.record.entries import MOST_POINTS, Kind, RecordEntry, Side
from tabletop.storage.saved_game import SavedGame


def entry_for(game: SavedGame, name: str, ended: int) -> RecordEntry:
    setup, match = game.setup, game.match
    assert match.outcome is not None
    scores = _scores(game)
    sides = tuple(
        Side(
            seat.name,
            game.players[index],
            listed(game.names_in(index), ""),
            index in match.outcome.winners,
            index == match.conceded_by,
            scores[index] if scores else None,
            _played_as(game, index),
            tuple(seat for seat in setup.rules.seats_in_team(index) if seat != index),
        )
        for index, seat in enumerate(setup.folder.seats)
    )
    return RecordEntry(
        name,
        setup.folder.id,
        setup.folder.title,
        ended,
        match.seed,
        sides,
        _kind(game),
        setup.content.variant or "",
        _setting(setup, scored=bool(scores)),
        bool(scores and setup.rules.low_scores_best),
    )


def _scores(game: SavedGame) -> list[int]:
    """A mistake in a game's scoring costs only the scores. `tabletop check` reports it."""
    with contextlib.suppress(*GAME_ERRORS):
        scores = [round(score) for score in game.setup.rules.seat_scores(game.match.state)]
        if len(scores) == len(game.players) and all(abs(score) < MOST_POINTS for score in scores):
            return scores
    return []


def _played_as(game: SavedGame, seat: int) -> str:
    with contextlib.suppress(*GAME_ERRORS):
        return clean_name(game.setup.rules.played_as(game.match.state, seat))
    return ""


def _kind(game: SavedGame) -> Kind:
    if game.challenge:
        return "challenge"
    if game.manners.playtest:
        return "playtest"
    if game.lesson:
        return "lesson"
    # Older saves do not say that a seat changed hands, but they do say where a person chose.
    if game.reseated or any(game.players[choice.seat] != HUMAN for choice in game.match.choices):
        return "seats changed"
    # A lone side's result would be taken for the host's own.
    return "guests" if game.by_guests and len(game.people) == 1 else "plain"


def _setting(setup: Setup, scored: bool) -> str:
    """The options that are not at their default. A score also goes by the first, such as the difficulty."""
    words = []
    with contextlib.suppress(*GAME_ERRORS):
        offered = [each for each in setup.rules.offered_options(setup.content.value) if not each.takes_deck]
        for place, option in enumerate(offered):
            value = setup.options[option.key]
            if value != option.default or (scored and place == 0):
                picks = sorted(value.split(",")) if option.picks > 1 else [value]
                words.append(f"{option.label}: {' + '.join(map(option.label_of, picks))}")
    return ", ".join(words)
