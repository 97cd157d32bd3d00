"""A game's guided first game, from its lesson.yaml."""

from pathlib import Path

import attrs

from tabletop.content.checking import build
from tabletop.content.files import find_yaml
from tabletop.content.parsing import parse_file
from tabletop.content.variants import FORMAT, known_format


@attrs.frozen
class Step:
    say: str
    # The start of a piece's id or tag, or of `button:#` and a button's id, or of `button:` and its label.
    point: str = ""
    # It waits for this question, and for this turn.
    when: str = ""
    turn: int = 0
    # It lasts until a move is made. With `point`, it waits until that piece can be used.
    move: bool = False
    # With `point` and `move`, it waits until using that piece is also the advised move.
    advised: bool = False
    # It never holds the lesson up, and is said whenever it fits and no other step does.
    aside: bool = False


@attrs.frozen
class Lesson:
    seat: str
    seed: int
    steps: tuple[Step, ...]
    closing: str
    options: dict[str, str] = attrs.Factory(dict)
    format: int = attrs.field(default=FORMAT, validator=known_format)

    @property
    def course(self) -> list[Step]:
        return [step for step in self.steps if not step.aside]


def has_lesson(folder: Path) -> bool:
    return find_yaml(folder, "lesson") is not None


def read_lesson(folder: Path) -> Lesson:
    return build(parse_file(find_yaml(folder, "lesson") or folder / "lesson.yaml", folder), Lesson)[0]
