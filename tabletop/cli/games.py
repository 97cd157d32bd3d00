from argparse import Namespace
from typing import Any

from tabletop.catalog import BrokenFolder, GameFolder, list_games
from tabletop.catalog.importing import blaming_code_in
from tabletop.cli.arguments import add_json
from tabletop.cli.command import Reply, Subcommand
from tabletop.cli.console import as_json, warn
from tabletop.errors import InputError


def _describe(folder: GameFolder) -> dict[str, Any]:
    with blaming_code_in(folder.path):
        options = folder.rules_class().offered_options(folder.load().value)
    return {
        "id": folder.id,
        "title": folder.title,
        "description": folder.description,
        "seats": [seat.id for seat in folder.seats],
        "extra_seats": [seat.id for seat in folder.extra_seats],
        "options": {option.key: list(option.choices) for option in options},
        "variants": [variant.name for variant in folder.variants()],
    }


def _as_text(game: dict[str, Any]) -> str:
    lists = {"seats": game["seats"], "extra seats": game["extra_seats"], "variants": game["variants"]}
    lists |= {f"option {key}": values for key, values in game["options"].items()}
    details = "".join(f"\n  {name}: {', '.join(values)}" for name, values in lists.items() if values)
    return f"{game['id']}: {game['title']}{details}"


def _run(args: Namespace) -> Reply:
    games = []
    for folder in list_games():
        try:
            if isinstance(folder, BrokenFolder):
                raise InputError(folder.message)
            games.append(_describe(folder))
        except InputError as error:
            warn(f"Left out {folder.path}, which is broken:\n{error}")
    return Reply(as_json(games) if args.json else "\n\n".join(map(_as_text, games)))


COMMAND = Subcommand("games", "List the games, with their seats and options.", add_json, _run)
