import os
import traceback
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Final

from tabletop.catalog import GameFolder, find_game, is_game_folder, is_variant, variant_game
from tabletop.catalog.deck_options import card_pool, legal_deck_in
from tabletop.catalog.importing import blaming_code_in
from tabletop.catalog.trust import Untrusted
from tabletop.catalog.watchdog import cause_of
from tabletop.cli.arguments import whole_number
from tabletop.cli.check_challenges import check_all, check_one, is_challenge
from tabletop.cli.command import Reply, Subcommand, user_path
from tabletop.cli.console import warn
from tabletop.cli.launch import open_save
from tabletop.conformance import covering_setups, run_suite
from tabletop.conformance.trial import question_limit
from tabletop.controller.lesson_rehearsal import lesson_faults
from tabletop.controller.shared_screen import reproduce
from tabletop.engine.chance import derive_seed
from tabletop.errors import InputError
from tabletop.lab.record import play_game
from tabletop.storage import SUFFIX, SavedGame
from tabletop.storage.files import BACKUP_SUFFIX

_LIST_SUFFIXES: Final = (".txt", ".cod", ".dec", ".dek", ".deck")
# Packed, and as some browsers unpack it.
_SAVE_STARTS: Final = (b"\x1f\x8b", b'{"format":"feral-tabletop save"')
_SUITE_GAMES: Final = 4
_VARIANT_GAMES: Final = 20


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "path",
        metavar="PATH",
        help="a save, a deck list, a variant, a challenge, a game folder, or a game's id",
    )
    parser.add_argument(
        "--game",
        metavar="GAME",
        help="the game of a deck list, or of a save, variant or challenge if it is not installed",
    )
    parser.add_argument(
        "--variant", metavar="NAME_OR_DIR", help="check a deck list against a variant's cards"
    )
    parser.add_argument("--games", metavar="N", type=whole_number(1), help="how many games to play")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="play other games (default: 0)")


def _run(args: Namespace) -> Reply:
    path = user_path(args.path)
    given = find_game(args.game) if args.game else None
    if is_variant(path):
        return _check_variant(path, given or variant_game(path), args)
    if is_challenge(path):
        return Reply(check_one(path, given, args.games))
    is_file = os.path.isfile(path) and not is_game_folder(path)  # noqa: PTH113 (Path.is_file can raise)
    if _is_deck(path, is_file, given):
        return _check_deck(path, given, args.variant)
    if args.variant:
        raise InputError("--variant is only for a deck list. To check a variant, give its folder as PATH.")
    if is_file or path.suffix in (SUFFIX, BACKUP_SUFFIX):
        return _check_save(path, given)
    return _check_game(find_game(args.path), args)


def _is_deck(path: Path, is_file: bool, folder: GameFolder | None) -> bool:
    if path.suffix in (SUFFIX, BACKUP_SUFFIX) or (is_file and _starts_like_a_save(path)):
        return False
    named_like_one = path.suffix.lower() in _LIST_SUFFIXES
    return (is_file or named_like_one) if folder else (is_file and named_like_one)


def _starts_like_a_save(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(32).startswith(_SAVE_STARTS)
    except OSError:
        return False


def _check_deck(path: Path, folder: GameFolder | None, variant: str | None) -> Reply:
    if folder is None:
        raise InputError(f"{path}: This is not a Feral Tabletop save. If it is a deck list, add --game GAME.")
    pool = card_pool(folder, folder.load(variant))
    deck = legal_deck_in(path, folder, pool)
    counts = ", ".join(f"{pool.title(key)} {len(deck.cards(key))}" for key in pool.sections)
    return Reply(f"{path} is a legal deck for {folder.title}: {counts}.")


def _check_save(path: Path, folder: GameFolder | None) -> Reply:
    try:
        game = open_save(path, folder)
    except Untrusted as error:
        raise InputError(f'{error} If you do, add --game "{error.folder}".') from error
    if game.notice:
        warn(game.notice)
    if game.failing is not None:
        return _check_report(path, game)
    try:
        for chapter in game.match.archive.chapters:
            chapter.unpack(chapter)
            chapter.unpack_answers(chapter)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    progress = "a finished game" if game.match.outcome else "a game in progress"
    verdict = "opens" if game.notice else "is sound"
    dropped = " Its oldest moves were dropped, to keep it small." if game.match.archive.start.segment else ""
    return Reply(f"{path} {verdict}: {progress} of {game.setup.folder.title}.{dropped}")


def _check_report(path: Path, game: SavedGame) -> Reply:
    error = reproduce(game)
    if error is None:
        return Reply(f"{path} is sound, and the error that it was saved to report no longer happens.")
    # Whoever checks a report is after the faulty line.
    trace = "".join(traceback.format_exception(error))
    raise InputError(f"{trace}\n{path}: The error still happens: {cause_of(error)}")


def _check_variant(path: Path, folder: GameFolder, args: Namespace) -> Reply:
    with blaming_code_in(folder.path):
        setups = covering_setups(folder, folder.load(path))
    games = args.games or max(_VARIANT_GAMES, len(setups))
    unfinished = 0
    for number in range(games):
        setup, seed = setups[number % len(setups)], derive_seed(args.seed, f"game {number}")
        record = play_game(
            setup, ["random"] * len(setup.folder.seats), seed, limit=question_limit(setup.rules)
        )
        if record.error:
            options = "".join(f", {key}={value}" for key, value in setup.options.items())
            raise InputError(f"{path}: A random game (seed {seed}{options}) crashed: {record.error}")
        if record.stall:
            raise InputError(f"{path}: {record.stall}")
        unfinished += setup.rules.ends and record.outcome is None
    if unfinished:
        warn(f"{unfinished} of the {games} games never ended.")
    return Reply(f"{path} is a sound variant of {folder.title}: {games} random games had no error.")


def _check_game(folder: GameFolder, args: Namespace) -> Reply:
    with blaming_code_in(folder.path):
        setups = covering_setups(folder, folder.load())
        games = args.games or max(_SUITE_GAMES, len(setups))
        failures = run_suite(setups, games, args.seed, warn=lambda slip: warn(str(slip)))
    if failures:
        raise InputError("\n\n".join([f"{folder.title} fails the conformance suite.", *map(str, failures)]))
    with blaming_code_in(folder.path):
        for fault in lesson_faults(folder):
            warn(fault)
    passed = f"{folder.title} is sound: it passed the conformance suite over {games} games."
    return Reply(passed + check_all(folder))


COMMAND = Subcommand(
    "check", "Validate a save, a deck list, a variant, a challenge or a game folder.", _add_arguments, _run
)
