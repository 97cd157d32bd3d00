"""A saved game as one JSON document. docs/saves.md describes it."""

from typing import Any, Final

from tabletop import __version__
from tabletop.bots import BOTS, HUMAN
from tabletop.catalog import GameFolder, list_games, prepare_with
from tabletop.content import restore_content
from tabletop.engine.match import Match
from tabletop.errors import InputError
from tabletop.storage.history import restore_history, store_history
from tabletop.storage.plain import Damaged, digest, expect
from tabletop.storage.resume import resume
from tabletop.storage.saved_game import SavedGame

FORMAT: Final = "feral-tabletop save"
VERSION: Final = 1

NOT_A_SAVE: Final = "This is not a Feral Tabletop save."


def to_document(game: SavedGame) -> dict[str, Any]:
    setup, match = game.setup, game.match
    document = {
        "format": FORMAT,
        "version": VERSION,
        "app": __version__,
        "game": setup.folder.id,
        "options": dict(setup.options),
        "players": list(game.players),
        "seed": match.seed,
        "conceded_by": match.conceded_by,
        "pending": match.segments[-1].decision is not None,
        "content": setup.content.stored(),
        "segments": store_history(match.segments, setup.rules.state_type),
    }
    return document | {"checksum": checksum(document)}


def checksum(document: dict[str, Any]) -> str:
    return digest({key: value for key, value in document.items() if key != "checksum"})


def from_document(document: object, folder: GameFolder | None = None) -> SavedGame:
    """Open a document, with the given game or else the bundled or installed one that it names."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(NOT_A_SAVE)
    try:
        if expect(document["version"], int) > VERSION:
            raise InputError("This game was saved by a newer version of Feral Tabletop. Update to open it.")
        if document["checksum"] != checksum(document):
            raise Damaged("it was changed after it was saved")
        return _restore(document, _game_named(expect(document["game"], str), folder))
    except InputError:
        raise
    except Damaged as error:
        raise InputError(f"This save is damaged: {error}.") from error
    except Exception as error:
        # Nonsense in a stored state can surface as any error, in cattrs or in the rules.
        detail = f"{type(error).__name__}: {error}"[:200]
        raise InputError(f"This save is damaged, or does not fit today's rules ({detail}).") from error


def _game_named(game_id: str, given: GameFolder | None) -> GameFolder:
    if given is not None:
        if given.id != game_id:
            raise InputError(f"This is a save of {game_id[:80]!r}, not of {given.id!r}.")
        return given
    # Never `find_game`: it also takes a path, and a save must not choose what code runs.
    for folder in list_games():
        if isinstance(folder, GameFolder) and folder.id == game_id:
            return folder
    raise InputError(f"This is a save of {game_id[:80]!r}, and that game is not installed.")


def _restore(document: dict[str, Any], folder: GameFolder) -> SavedGame:
    seat_count = len(folder.seats)
    players = tuple(expect(document["players"], list))
    if len(players) != seat_count or not {*players} <= {HUMAN, *BOTS}:
        raise Damaged("its players do not fit the game")
    conceded_by = document["conceded_by"]
    if conceded_by is not None and expect(conceded_by, int) not in range(seat_count):
        raise Damaged("a seat that does not exist has conceded")
    seed = expect(document["seed"], int)
    options = {key: expect(value, str) for key, value in document["options"].items()}

    content = restore_content(document["content"], folder.rules_class().content_type, folder.load(None))
    setup = prepare_with(folder, content, options)
    segments = restore_history(expect(document["segments"], list), setup.rules.state_type)
    notice = ""
    if expect(document["pending"], bool):
        segments[-1], notice = resume(setup.rules, seed, segments[-1])
    match = Match(setup.rules, seat_count, seed, segments)
    match.conceded_by = conceded_by
    return SavedGame(setup, match, players, notice=notice)
