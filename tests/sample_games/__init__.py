"""Tiny games, loaded as a user's own folders are."""

import importlib
import shutil
from pathlib import Path

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.storage import new_game

CRYPT = Path(__file__).parent / "crypt"
DARE = Path(__file__).parent / "dare"
DELVE = Path(__file__).parent / "delve"
DUEL = Path(__file__).parent / "duel"
GUILDS = Path(__file__).parent / "guilds"
MARKET = Path(__file__).parent / "market"
MUSTER = Path(__file__).parent / "muster"
SANDBOX = Path(__file__).parent / "sandbox"
STAIRS = Path(__file__).parent / "stairs"
THROWS = Path(__file__).parent / "throws"


def setup_of(path, variant=None, **options):
    return prepare(find_game(path), variant, options)


def module_of(path, name):
    """One of a game's modules, as the app imported it."""
    package = find_game(path).rules_class().__module__.rpartition(".")[0]
    return importlib.import_module(f"{package}.{name}")


def played(setup, decisions, seed=0):
    """A game in which random bots have made some decisions."""
    game = new_game(setup, ["random"] * len(setup.folder.seats), seed)
    advance(game.match, seat_bots(game.players, setup.rules, seed), decisions)
    return game


def edited_copy(path, target, old, new, file="rules.py"):
    """A copy of a game with its source changed, for faults that other processes must see too."""
    shutil.copytree(path, target, ignore=shutil.ignore_patterns("__pycache__"))
    source = (target / file).read_text()
    assert old in source
    (target / file).write_text(source.replace(old, new))
    return target
