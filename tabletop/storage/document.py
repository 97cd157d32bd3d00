"""A save's JSON document and journal back to a game. docs/contributors/saves.md describes them."""

import contextlib
from functools import partial
from typing import Any, Final

import attrs

from tabletop.bots import BOTS, HUMAN
from tabletop.catalog import GameFolder, list_games, prepare_with
from tabletop.catalog.challenges import Attempt
from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import EXPLAINED, GAME_ERRORS
from tabletop.content import Content, migrate_content, restore_content
from tabletop.content.checking import build
from tabletop.content.nodes import node_from_plain
from tabletop.engine.archive import Archive
from tabletop.engine.changes import Choice, MatchPoint
from tabletop.engine.match import Match
from tabletop.errors import InputError
from tabletop.storage.bookmarks import restore_bookmarks
from tabletop.storage.chapters import restore_archive, split
from tabletop.storage.container import NOT_A_SAVE, Contents
from tabletop.storage.history import restore_history
from tabletop.storage.journal import UNFIT, UNREADABLE, apply_journal, restore_answer
from tabletop.storage.lesson_place import restore_place
from tabletop.storage.names import clean_name
from tabletop.storage.plain import Damaged, digest, expect
from tabletop.storage.resume import resume
from tabletop.storage.saved_game import Manners, Occupant, SavedGame
from tabletop.storage.writing import FORMAT, VERSION

_NEWER: Final = "This game was saved by a newer version of {}. Update to open it."


class RulesFail(InputError):
    """The fault is likelier in the game's code than in the file, so its backup is no help."""


def checksum(document: dict[str, Any]) -> str:
    return digest({key: value for key, value in document.items() if key not in ("checksum", "packed")})


def is_intact(document: object) -> bool:
    return isinstance(document, dict) and document.get("checksum") == checksum(document)


def from_contents(contents: Contents, folder: GameFolder | None = None) -> SavedGame:
    """Open a document, with the given game or else the bundled or installed one that it names."""
    document = contents.document
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(NOT_A_SAVE)
    try:
        if expect(document["version"], int) > VERSION:
            raise InputError(_NEWER.format("Feral Tabletop"))
        if not is_intact(document):
            raise Damaged("it was changed after it was saved")
        return _restore(document, contents, _game_named(expect(document["game"], str), folder))
    except InputError:
        raise
    except Damaged as error:
        raise InputError(f"This save is damaged: {error}.") from error
    except EXPLAINED as error:
        raise RulesFail(
            f"The game's rules cannot go on from this position. {describe_error(error)}"
        ) from error
    except GAME_ERRORS as error:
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
            folder.require_trust()
            return folder
    raise InputError(f"This is a save of {game_id[:80]!r}, and that game is not installed.")


def _restore(document: dict[str, Any], contents: Contents, folder: GameFolder) -> SavedGame:
    rules_class, version = folder.rules_class(), expect(document["game_version"], int)
    if version > rules_class.version:
        raise InputError(_NEWER.format(folder.title))
    if version < 1:
        raise Damaged("its game never had such a version")
    players = tuple(expect(document["players"], list))
    seat_count = len(players)
    conceded_by = document["conceded_by"]
    if conceded_by is not None and expect(conceded_by, int) not in range(seat_count):
        raise Damaged("a seat that does not exist has conceded")
    seed = expect(document["seed"], int)
    options = {key: expect(value, str) for key, value in document["options"].items()}
    agreed = expect(document["manners"], dict)
    manners = Manners(*(expect(agreed.get(name, False), bool) for name in attrs.fields_dict(Manners)))
    failing = None
    if document["failing"] is not None:
        failing = tuple(map(restore_answer, expect(document["failing"], list)))

    content, migrate = document["content"], None
    if version < rules_class.version:
        content = migrate_content(content, partial(rules_class.migrate_content, version=version))
        migrate = partial(rules_class.migrate_state, version=version)
    setup = prepare_with(folder, _content(content, folder), options)
    if seat_count != len(setup.folder.seats) or not {*players} <= {HUMAN, *BOTS}:
        raise Damaged("its players do not fit the game")
    archive = Archive()
    if "archive" in document:
        archive = restore_archive(document["archive"], expect(document.get("packed", []), list), setup.rules)
    stored = expect(document["segments"], list)
    if document["version"] == 1:
        archive, stored = split(archive, stored, version, setup.rules)
    segments = restore_history(stored, setup.rules.state_type, migrate)
    saved_at = MatchPoint(archive.end.segment + len(segments) - 1, len(segments[-1].tape))

    rules, notice = setup.rules, ""
    if expect(document["pending"], bool):
        segments[-1], notice = resume(rules, seed, segments[-1])
    reached = MatchPoint(saved_at.segment, len(segments[-1].tape))
    choices = [choice for choice in _choices(document["choices"], seat_count) if choice.point < reached]
    if choices and choices[0].point.segment < archive.start.segment:
        raise Damaged("its choices do not fit its history")
    match = Match(rules, seat_count, seed, segments, choices, archive)
    match.conceded_by = conceded_by
    # The journal follows on from the saved position, and means nothing from another.
    if match.point == saved_at:
        notice = apply_journal(match, contents.journal) or (notice if contents.whole else UNREADABLE)
    elif contents.journal:
        notice = UNFIT
    notes, bookmarks = _notes(document.get("notes", [])), restore_bookmarks(document.get("bookmarks", {}))
    names = [expect(name, str) for name in expect(document.get("names", []), list)[:seat_count]]
    lesson = restore_place(document.get("lesson"))
    game = SavedGame(
        setup, match, players, manners, notice, failing, notes, bookmarks, lesson=lesson, names=names
    )
    game.reseated = expect(document.get("reseated", False), bool)
    game.by_guests = expect(document.get("by_guests", False), bool)
    _seat_parts(game, document.get("parts", []))
    if "challenge" in document:
        game.challenge = _attempt(document["challenge"], seat_count)
    return game


def _seat_parts(game: SavedGame, stored: object) -> None:
    for seat, parts in expect(stored, list):
        sitters = [Occupant(expect(player, str), clean_name(expect(name, str))) for player, name in parts]
        places = sum(chair.seat == expect(seat, int) for chair in game.chairs)
        if not places or not {sitter.player for sitter in sitters} <= {HUMAN, *BOTS}:
            raise Damaged("its players do not fit the game")
        # If today's rules divide the seat in another way, it stays with the one player that it is saved with.
        if len(sitters) == places:
            game.fill(seat, sitters)


def _attempt(stored: object, seat_count: int) -> Attempt:
    with contextlib.suppress(InputError):
        attempt, _ = build(node_from_plain(stored), Attempt)
        if attempt.seat in range(seat_count):
            return attempt
    raise Damaged("its challenge makes no sense")


def _notes(stored: object) -> dict[int, dict[str, str]]:
    return {
        expect(viewer, int): {name: expect(value, str) for name, value in expect(notes, dict).items()}
        for viewer, notes in expect(stored, list)
    }


def _content(stored: object, folder: GameFolder) -> Content[Any]:
    content_type = folder.rules_class().content_type
    # Today's files are slow to read and may be broken, and only a save that lacks a field needs them.
    with contextlib.suppress(InputError):
        content: Content[Any] = restore_content(stored, content_type)
        if content.stored() == stored:
            return content
    today = None
    with contextlib.suppress(InputError):
        today = folder.load(None)
    return restore_content(stored, content_type, today)


def _choices(stored: object, seat_count: int) -> list[Choice]:
    choices = [
        Choice(MatchPoint(expect(segment, int), expect(read, int)), expect(seat, int), expect(real, bool))
        for segment, read, seat, real in expect(stored, list)
    ]
    if choices != sorted(choices) or any(min(c.point) < 0 or not 0 <= c.seat < seat_count for c in choices):
        raise Damaged("its choices do not fit its history")
    return choices
