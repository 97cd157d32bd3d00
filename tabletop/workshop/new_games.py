"""Starting a game of one's own: with rules, or from a free table as it stands."""

import shutil
from collections import Counter
from pathlib import Path
from typing import Any, Final

from tabletop import disk
from tabletop.catalog import GameFolder, Setup, trust
from tabletop.engine.match import Match
from tabletop.errors import InputError
from tabletop.kit.cards import CardSet
from tabletop.paths import ASSETS_DIR, pictures_dir
from tabletop.workshop import game_files
from tabletop.workshop.links import link_of, set_link

_TEMPLATE: Final = ASSETS_DIR / "new-game"
_START: Final = "start"


def write_new_game(folder: Path, title: str, cards_from: GameFolder | None = None) -> GameFolder:
    """A small complete game. `cards_from` is left as it is, since its saves need it."""
    game_files.require_empty(folder)
    cards = _cards_of(cards_from) if cards_from else None
    with disk.explaining_failure(folder):
        # The app's own files may be read-only, and the copies must not be.
        ignored = shutil.ignore_patterns("__pycache__", *["content"] * bool(cards_from))
        shutil.copytree(_TEMPLATE, folder, ignore=ignored, copy_function=shutil.copyfile, dirs_exist_ok=True)
    if cards_from:
        _copy_cards(cards_from, folder)
    numbers = {"hand_size": 4, "turns": 8, "strength": _most_numeric_column(cards) if cards else "power"}
    game_files.write_section(folder, "numbers", {"numbers": numbers})
    game_files.write_manifest(folder, title, "Bid cards in secret, and win the prizes.", has_rules=True)
    game = GameFolder.open(folder)
    trust.grant(game.path)
    return game


def _cards_of(game: GameFolder) -> CardSet:
    if not game.is_free:
        raise InputError(f"{game.title} has rules already. Only a free table's cards can be given them.")
    cards: CardSet = game.load().value
    return cards


def _most_numeric_column(cards: CardSet) -> str:
    columns = Counter(
        column for card in cards.cards.values() for column in (*card.fields, "cost") if card.number(column)
    )
    return max(
        columns,
        key=lambda column: (column in ("power", "strength", "attack"), columns[column]),
        default="power",
    )


def _copy_cards(source: GameFolder, folder: Path) -> None:
    files = [*(source.path / "content").glob("*"), *(source.path / game_files.IMAGES).glob("*")]
    with disk.explaining_failure(folder):
        for file in files:
            if file.stem != _START and file.is_file() and file.resolve().is_relative_to(source.path):
                (folder / file.parent.name).mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, folder / file.relative_to(source.path))
    if link := link_of(source.path):
        set_link(folder, link)


def save_start(setup: Setup, match: Match[Any], title: str = "") -> GameFolder:
    """A bundled game cannot be changed, so it is copied under the title."""
    game, values = setup.folder, setup.rules.as_start(match.state)
    folder = game_files.home_for(title) if game.bundled else game.path
    if game.bundled:
        _copy_cards(game, folder)
        game_files.write_manifest(folder, title, "A free table, laid out your way.")
    game_files.write_section(folder, _START, values)
    # The board's picture goes with the game, so that its folder can be shared.
    text = (folder / "content" / f"{_START}.yaml").read_text(encoding="utf-8")
    with disk.explaining_failure(folder):
        for picture in pictures_dir().glob("*"):
            if picture.name in text:
                (folder / game_files.IMAGES).mkdir(exist_ok=True)
                shutil.copyfile(picture, folder / game_files.IMAGES / picture.name)
    return GameFolder.open(folder)
