"""Finds game folders, without running any of their code."""

from pathlib import Path

import attrs

from tabletop import disk
from tabletop.catalog import trust
from tabletop.catalog.folder import GameFolder, folder_at, subfolders
from tabletop.catalog.manifest import FREE
from tabletop.content.files import find_yaml
from tabletop.content.problems import nearest, spelling
from tabletop.content.variants import open_variant
from tabletop.errors import InputError
from tabletop.paths import RULES_DIR, data_dir


@attrs.frozen
class BrokenFolder:
    path: Path
    message: str


def list_games() -> list[GameFolder | BrokenFolder]:
    """Bundled games, then the user's own. A folder that cannot be read is listed with the reason."""
    disk.finish_interrupted()
    found: list[GameFolder | BrokenFolder] = []
    owners: dict[str, Path] = {}
    usual = sorted(subfolders(RULES_DIR), key=lambda path: path.name == FREE) + subfolders(
        data_dir() / "games"
    )
    elsewhere = [
        path
        for path in trust.known_folders()
        if path not in map(Path.resolve, usual) and is_game_folder(path)
    ]
    for path in usual + elsewhere:
        # Switching branches leaves folders of nothing but bytecode behind.
        if path.parent == RULES_DIR and not is_game_folder(path):
            continue
        try:
            game = GameFolder.open(path)
        except InputError as error:
            found.append(BrokenFolder(path, str(error)))
            continue
        owner = owners.setdefault(spelling(game.id), path)
        clash = f"{find_yaml(path, 'game')}: id: '{game.id}' is already the id of {owner}. Choose another."
        # A copy of a game that was once played from another folder is no fault.
        if owner == path or path in usual:
            found.append(game if owner == path else BrokenFolder(path, clash))
    if problem := trust.problem():
        found.append(BrokenFolder(trust.list_file(), problem))
    return found


def find_game(id_or_path: str | Path) -> GameFolder:
    """A listed game by its id or title, or the game in any folder."""
    listed = list_games() if isinstance(id_or_path, str) else []
    games = [game for game in listed if isinstance(game, GameFolder)]
    wanted = spelling(str(id_or_path))
    matches = [game for game in games if spelling(game.id) == wanted]
    matches += [game for game in games if spelling(game.title) == wanted]
    if matches:
        return matches[0]
    if id_or_path and is_game_folder(id_or_path):
        return GameFolder.open(folder_at(id_or_path, "game") or Path(id_or_path))
    for broken in listed:
        if isinstance(broken, BrokenFolder) and spelling(broken.path.name) == wanted:
            raise InputError(broken.message)
    if id_or_path and folder_at(id_or_path, "game"):
        raise InputError(f"{id_or_path}: This is not a game folder: it has no game.yaml.")
    raise InputError(_no_such_game(str(id_or_path)))


def variant_game(path: str | Path) -> GameFolder:
    """The game that a variant names. It goes by id alone, since a variant must not be able to bring code."""
    variant = open_variant(folder_at(path, "variant") or Path(path))
    for game in list_games():
        if isinstance(game, GameFolder) and spelling(game.id) == spelling(variant.game):
            return game
    raise variant.game_error(_no_such_game(variant.game))


def is_variant(path: str | Path) -> bool:
    return _holds(path, "variant")


def is_game_folder(path: str | Path) -> bool:
    return _holds(path, "game")


def _holds(path: str | Path, stem: str) -> bool:
    folder = folder_at(path, stem)
    return folder is not None and find_yaml(folder, stem) is not None


def _no_such_game(name: str) -> str:
    ids = [game.id for game in list_games() if isinstance(game, GameFolder)]
    return f"There is no game '{name}'.{nearest(name, ids)} The games are: {', '.join(ids) or 'none'}."
