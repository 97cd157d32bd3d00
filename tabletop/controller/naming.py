"""What a sentence calls a seat: by its people's names, or else as its game calls the side."""

from tabletop.bots import HUMAN
from tabletop.pieces.phrases import listed
from tabletop.pieces.seating import Seating, in_line
from tabletop.storage import SavedGame


def _team(game: SavedGame, seat: int) -> str:
    """If several people share it, and all of them have names."""
    names, parts = game.names_in(seat), game.parts.get(seat, ())
    everybody = all(name for player, name in parts if player == HUMAN)
    return listed(map(in_line, names)) if len(names) > 1 and everybody else ""


def _side(game: SavedGame, seat: int, opening: bool) -> str:
    side = game.setup.folder.seats[seat]
    called = side.called[:1].upper() + side.called[1:] if opening else side.called
    return called or side.name


def called(game: SavedGame, seat: int) -> str:
    """Such as "Maya", "Maya and Tom" or "the hunter"."""
    if game.seating.is_named(seat):
        return game.seating.name(seat)
    return _team(game, seat) or _side(game, seat, opening=False)


def with_side(game: SavedGame, seat: int, *, opening: bool = False) -> str:
    """Such as "Maya (Hunter)" or "the hunter", which has a capital if it is `opening` a sentence."""
    if game.seating.is_named(seat):
        return game.seating.label(seat)
    team = _team(game, seat)
    return f"{team} ({game.seating.side(seat)})" if team else _side(game, seat, opening)


def does(game: SavedGame, seat: int, verb: str) -> str:
    """Such as "Maya and Tom ask" or "The hunter asks". Give the verb as it goes with "you"."""
    if game.seating.is_named(seat):
        return game.seating.does(seat, verb)
    team = _team(game, seat)
    return f"{team} {verb}" if team else Seating((_side(game, seat, opening=True),)).does(0, verb)
