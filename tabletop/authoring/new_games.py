"""Starting a game of one's own, with rules or from a free table as it stands, and removing one."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Final

from tabletop import disk
from tabletop.authoring import game_files
from tabletop.authoring.links import link_of, set_link
from tabletop.authoring.naming import new_folder
from tabletop.catalog import GameFolder, Setup, trust
from tabletop.content.files import own_folder, read_bytes
from tabletop.engine.match import Match
from tabletop.errors import InputError
from tabletop.kit.cards import CardSet
from tabletop.paths import ASSETS_DIR, data_dir, pictures_dir
from tabletop.pieces.drawings import ART_FOLDER

_TEMPLATE: Final = ASSETS_DIR / "new-game"
_START: Final = "start"
_MOST_BYTES: Final = 500_000_000


def write_new_game(folder: Path, title: str, cards_from: GameFolder | None = None) -> GameFolder:
    """A small complete game. `cards_from` is left as it is, since its saves need it."""
    game_files.require_empty(folder)
    cards = _cards_of(cards_from) if cards_from else None
    numbers = {"hand_size": 4, "turns": 8, "strength": _most_numeric_column(cards) if cards else "power"}
    with disk.changing(folder) as change:
        _copy(change, _TEMPLATE, _TEMPLATE.glob("*"))
        if cards_from:
            _copy_cards(change, cards_from)
        else:
            _copy(change, _TEMPLATE, _TEMPLATE.glob("content/*"))
        game_files.write_section(change, "numbers", {"numbers": numbers})
        game_files.write_manifest(change, title, "Bid cards in secret, and win the prizes.", has_rules=True)
        trust.grant(folder, change)
    return GameFolder.open(folder)


def remove_game(game: GameFolder) -> None:
    """Take it out of the launcher. Nothing is deleted."""
    if is_kept_by_app(game):
        with disk.moving(game.path, new_folder(removed_dir(), game.path.name)):
            trust.forget(game.path)
    else:
        trust.forget(game.path)


def is_kept_by_app(game: GameFolder) -> bool:
    return game.path.parent == (data_dir() / "games").resolve()


def removed_dir() -> Path:
    return data_dir() / "removed"


def _cards_of(game: GameFolder) -> CardSet:
    if game.has_code:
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


def _copy(change: disk.Change, source: Path, files: Iterable[Path], inside: Path | None = None) -> None:
    with disk.explaining_failure(source, "read"):
        for file in sorted(filter(Path.is_file, files)):
            change.write(file.relative_to(source), read_bytes(file, inside or own_folder(file), _MOST_BYTES))


def _copy_cards(change: disk.Change, game: GameFolder) -> None:
    files = [file for file in game.path.glob("content/*") if file.stem != _START]
    files += [*game.path.glob(f"{game_files.IMAGES}/*"), *game.path.glob(f"{ART_FOLDER}/*.svg")]
    wanted = (file for file in files if not file.name.startswith("."))
    _copy(change, game.path, wanted, inside=game.path)
    if link := link_of(game.path):
        set_link(change, link)


def save_start(setup: Setup, match: Match[Any], title: str = "") -> GameFolder:
    """A bundled game cannot be changed, so it is copied under the title."""
    game, values = setup.folder, setup.rules.as_start(match.state)
    with disk.changing(game_files.home_for(title) if game.bundled else game.path) as change:
        if game.bundled:
            _copy_cards(change, game)
            game_files.write_manifest(change, title, "A free table, laid out your way.")
        text = game_files.write_section(change, _START, values)
        # The board's picture goes with the game, so that its folder can be shared.
        for picture in pictures_dir().glob("*"):
            if picture.name in text:
                game_files.write_image(
                    change, picture.name, read_bytes(picture, own_folder(picture), _MOST_BYTES)
                )
    return GameFolder.open(change.folder)
