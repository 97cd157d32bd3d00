"""Writing the position on the table as one of the user's own challenges."""

import re
from itertools import count
from pathlib import Path
from typing import Any

import attrs
import yaml

from tabletop import disk
from tabletop.catalog.challenge_progress import forget_progress
from tabletop.catalog.challenges import OWN, Terms, challenge_from, own_folder_of
from tabletop.content.files import MAX_FILE_BYTES, MAX_FILES, yaml_files
from tabletop.content.parsing import parse_text
from tabletop.content.structuring import to_compact
from tabletop.content.variants import FORMAT, REMOVE_KEY
from tabletop.controller.challenge import challenge_game
from tabletop.engine.segment import intervened
from tabletop.errors import InputError
from tabletop.storage import SavedGame
from tabletop.storage.positions import written


def save_challenge(game: SavedGame, terms: Terms) -> str:
    """Returns its id. Nothing is written unless the file would start at exactly this position."""
    folder, match = game.setup.folder, game.match
    if match.decision is None:
        raise InputError("This game is over. Go back to a point where there is still a move to make.")
    file = _free_name(own_folder_of(folder), terms.title)
    text = yaml.safe_dump(
        _document(game, terms), sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )
    root = parse_text(text, file) if len(text.encode()) <= MAX_FILE_BYTES else None
    if root is None:
        raise InputError("This position is too large for a challenge.")
    again = challenge_game(folder, challenge_from(folder, root, OWN + file.stem)).match
    asked = again.decision and (again.decision.seat, again.decision.question.name)
    if written(again.state) != written(match.state) or asked != (
        match.decision.seat,
        match.decision.question.name,
    ):
        raise InputError(
            "The action in progress cannot be written down. Finish it, and then save the challenge."
        )
    disk.write_atomically(file, text.encode(), parents=True)
    forget_progress(folder.id, OWN + file.stem)
    return OWN + file.stem


def _free_name(parent: Path, title: str) -> Path:
    taken = [file.stem.casefold() for file in yaml_files(parent)]
    if len(taken) >= MAX_FILES:
        raise InputError(f"A game can have {MAX_FILES} challenges of your own. Delete one first.")
    # The number keeps them in the order that they were made, and is no name that Windows reserves.
    words = "-".join(re.findall(r"[a-z0-9]+", title.casefold())) or "challenge"
    names = (f"{number:03}-{words}" for number in count(len(taken) + 1))
    return parent / f"{next(name for name in names if name not in taken)}.yaml"


def _document(game: SavedGame, terms: Terms) -> dict[str, Any]:
    setup, current = game.setup, game.match.segments[-1]
    start, _ = intervened(setup.rules, current.start, current.tape)
    terms = attrs.evolve(
        terms, options=setup.options, seed=game.match.seed, dealt=False, rolled=dict(start.counts)
    )
    content = setup.content.stored()
    removed = [".".join(path) for path in content["removed"]]
    parts = {
        "variant": content["overrides"] | ({REMOVE_KEY: removed} if removed else {}),
        "position": written(start.state),
        "opening": [{entry.name: written(entry.value)} for entry in current.tape if entry.seat >= 0],
    }
    return {"format": FORMAT, **to_compact(terms), **{key: part for key, part in parts.items() if part}}
