"""A game's challenges: one YAML file each, in its own folder or the user's. No game code runs here."""

import re
from pathlib import Path
from typing import Final, Literal, TypeAlias

import attrs
from attrs.validators import and_, max_len, min_len, optional

from tabletop import disk
from tabletop.catalog.challenge_progress import forget_progress
from tabletop.catalog.folder import GameFolder
from tabletop.content import ContentError, fields, nearest
from tabletop.content.checking import build
from tabletop.content.files import yaml_files
from tabletop.content.nodes import Node
from tabletop.content.parsing import parse_file
from tabletop.content.variants import FORMAT, known_format
from tabletop.errors import InputError
from tabletop.paths import data_dir

FOLDER: Final = "challenges"
# The id of each of the user's own starts with this.
OWN: Final = "own:"
LONGEST_TITLE: Final = 60
LONGEST_TEXT: Final = 600
MOST_TURNS: Final = 999
_MOST_CONDITIONS: Final = 20
# Only the game's own classes can say what these hold, so they stay as they were written.
_UNTYPED: Final = ("variant", "position", "opening", "solution", "obvious")

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]


@attrs.frozen
class Bound:
    at_least: int | None = None
    at_most: int | None = None
    equals: str | None = attrs.field(default=None, validator=optional(max_len(LONGEST_TITLE)))
    # What to say if the challenge is lost by this.
    otherwise: str = attrs.field(default="", validator=max_len(2 * LONGEST_TITLE))

    def __attrs_post_init__(self) -> None:
        if (self.at_least, self.at_most, self.equals) == (None, None, None):
            raise ValueError("Give at_least, at_most or equals.")


@attrs.frozen
class Goal:
    to: Literal["win", "survive", "reach"] = "win"
    # Every seat's turns count, starting with the one in progress. 0 is no limit.
    turns: int = fields.number(0, MOST_TURNS, 0)
    # By a counter's key or a path into the position: what must be true at the end, and all along.
    needs: dict[str, Bound] = attrs.field(factory=dict, validator=max_len(_MOST_CONDITIONS))
    keeps: dict[str, Bound] = attrs.field(factory=dict, validator=max_len(_MOST_CONDITIONS))
    # In place of the words that the app would choose.
    say: str = attrs.field(default="", validator=max_len(2 * LONGEST_TITLE))

    def __attrs_post_init__(self) -> None:
        if self.to == "survive" and not self.turns:
            raise ValueError("Say how long to survive, such as 'turns: 2'.")
        if self.to == "reach" and not self.needs:
            raise ValueError("Say what to reach, under 'needs'.")


@attrs.frozen
class Terms:
    """The part of a challenge's file that is the same for every game."""

    title: str = attrs.field(validator=and_(min_len(1), max_len(LONGEST_TITLE)))
    seat: str
    goal: Goal
    brief: str = attrs.field(default="", validator=max_len(LONGEST_TEXT))
    hint: str = attrs.field(default="", validator=max_len(LONGEST_TEXT))
    # Why the solution works, for once it has been found.
    moral: str = attrs.field(default="", validator=max_len(LONGEST_TEXT))
    difficulty: Difficulty = "medium"
    drawing: str = ""
    opponent: Literal["random", "easy", "normal", "hard"] = "normal"
    options: dict[str, str] = attrs.Factory(dict)
    seed: int = 0
    # Whether whatever the position leaves out is as the seed deals it.
    dealt: bool = True
    # How often each chance stream has been used, for a position that was saved in mid-game.
    rolled: dict[str, int] = attrs.Factory(dict)
    format: int = attrs.field(default=FORMAT, validator=known_format)


@attrs.frozen
class Challenge:
    id: str
    terms: Terms
    seat: int
    written: Node


@attrs.frozen
class Attempt:
    """What a game keeps of the challenge that it is a try at, so that it needs the file no more."""

    id: str
    title: str
    seat: int
    goal: Goal
    # The game's clock as it began.
    first_turn: int
    brief: str = ""
    hint: str = ""
    moral: str = ""


@attrs.frozen
class ChallengeInfo:
    """A line of the launcher's list."""

    id: str
    title: str
    path: Path
    brief: str = ""
    difficulty: Difficulty = "medium"
    # An index into the game's seats.
    seat: int = 0
    # The name of a drawing in the game's art folder, if it has one.
    drawing: str = ""
    # What is wrong with the file, if anything is.
    problem: str = ""

    @property
    def own(self) -> bool:
        return self.id.startswith(OWN)


def own_folder_of(folder: GameFolder) -> Path:
    return data_dir() / FOLDER / folder.id


def list_challenges(folder: GameFolder) -> list[ChallengeInfo]:
    """The game's own and then the user's, each in the order of their files. A broken one is listed too."""
    found = []
    for name, file in challenge_files(folder).items():
        try:
            challenge = read_challenge_file(folder, file, name)
        except InputError as error:
            found.append(ChallengeInfo(name, file.stem, file, problem=str(error)))
            continue
        terms = challenge.terms
        found.append(
            ChallengeInfo(
                name, terms.title, file, terms.brief, terms.difficulty, challenge.seat, terms.drawing
            )
        )
    return found


def read_challenge(folder: GameFolder, name: str) -> Challenge:
    return read_challenge_file(folder, _file_of(folder, name), name)


def read_challenge_file(folder: GameFolder, file: Path, name: str) -> Challenge:
    if file.is_dir():
        # A folder stands for its files when they cannot be listed, so this raises the reason.
        yaml_files(file)
    inside = folder.path if file.is_relative_to(folder.path) else file.parent
    return challenge_from(folder, parse_file(file, inside), name)


def challenge_from(folder: GameFolder, written: Node, name: str) -> Challenge:
    known = [*attrs.fields_dict(Terms), *_UNTYPED]
    for key, part in written.parts.items():
        if key not in known:
            mend = nearest(key, known) or f" The keys here are: {', '.join(known)}."
            raise ContentError([part.problem((key,), f"Unknown key.{mend}")])
    typed = {key: part for key, part in written.parts.items() if key not in _UNTYPED}
    terms, _ = build(attrs.evolve(written, value=typed), Terms)
    try:
        return Challenge(
            name, terms, folder.with_seats(len(folder.all_seats)).seat_index(terms.seat), written
        )
    except InputError as error:
        raise ContentError([written.parts["seat"].problem(("seat",), str(error))]) from None


def delete_challenge(folder: GameFolder, name: str) -> None:
    """One of the user's own."""
    file = _file_of(folder, name)
    if not name.startswith(OWN):
        raise InputError(f"This challenge is part of {folder.title}, so it cannot be deleted here.")
    with disk.changing(file.parent) as change:
        change.remove(file.name)
    forget_progress(folder.id, name)


def _file_of(folder: GameFolder, name: str) -> Path:
    files = challenge_files(folder)
    if name not in files:
        raise InputError(f"{folder.title} has no challenge '{name}'.{nearest(name, files)}")
    return files[name]


def challenge_files(folder: GameFolder) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for prefix, parent in ("", folder.path / FOLDER), (OWN, own_folder_of(folder)):
        try:
            listed = yaml_files(parent)
        except ContentError:
            listed = [parent]
        for file in listed:
            # A number in front only sets the order, so a game can reorder its files and keep the progress.
            name = prefix + file.stem if prefix else re.sub(r"^\d+-(?=.)", "", file.stem)
            files[prefix + file.name if name in files else name] = file
    return files
