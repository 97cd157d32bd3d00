"""The part of `check` that plays challenges."""

from pathlib import Path
from typing import Final

from tabletop.catalog import GameFolder, find_game, is_game_folder
from tabletop.catalog.challenges import FOLDER, list_challenges, read_challenge, read_challenge_file
from tabletop.conformance.challenges import check_challenge, measure
from tabletop.errors import InputError
from tabletop.pieces.phrases import counted

_RUNS: Final = 50


def is_challenge(path: Path) -> bool:
    """By where it is: in a game's `challenges`, or under the data folder's."""
    return path.suffix.lower() in (".yaml", ".yml") and FOLDER in path.absolute().parts[-3:-1]


def check_one(path: Path, folder: GameFolder | None, runs: int | None) -> str:
    parent = path.absolute().parent
    folder = folder or find_game(str(parent.parent) if is_game_folder(parent.parent) else parent.name)
    challenge = read_challenge_file(folder, path, path.stem)
    game = check_challenge(folder, challenge)
    verdict = "is sound" if "solution" in challenge.written.parts else "starts, but has no solution to play"
    return f"{path} {verdict}. With other dice and hidden cards, {measure(game, challenge, runs or _RUNS)}."


def check_all(folder: GameFolder) -> str:
    """A sentence to add to the report on a game, if it has any challenges."""
    names, problems = [each.id for each in list_challenges(folder) if not each.own], []
    for name in names:
        try:
            check_challenge(folder, read_challenge(folder, name))
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise InputError("\n\n".join([f"{folder.title} has a challenge that does not work.", *problems]))
    return f" {counted(len(names), 'challenge')} checked." if names else ""
