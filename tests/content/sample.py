"""A small game's content class and files, for tests to load and to break."""

from enum import StrEnum
from textwrap import dedent
from typing import Literal

import attrs
import pytest
from attrs.validators import ge, le, min_len

from tabletop.content import ContentError, Flaw, load_content
from tabletop.content.variants import open_variant


class Kind(StrEnum):
    ATTACK = "attack"
    QUICK_ITEM = "quick-item"


@attrs.frozen
class Card:
    name: str = attrs.field(validator=min_len(1))
    cost: int = attrs.field(validator=[ge(0), le(9)])
    copies: int = 1
    kind: Kind = Kind.ATTACK
    text: str = ""
    unique: bool = False
    mild_name: str | None = None
    tags: tuple[str, ...] = ()


@attrs.frozen
class Die:
    faces: tuple[Literal["hit", "miss"], ...] = attrs.field(validator=min_len(2))


@attrs.frozen
class Limits:
    hand: int = 5
    deck: int = 6


@attrs.frozen
class Sample:
    cards: dict[str, Card]
    dice: dict[str, Die] = attrs.field(factory=dict)
    limits: Limits = Limits()
    starter: tuple[str, ...] = ()

    def flaws(self):
        size = sum(card.copies for card in self.cards.values())
        if size != self.limits.deck:
            causes = tuple(("cards", key, "copies") for key in self.cards)
            yield Flaw(("limits", "deck"), f"The deck has {size} cards, not {self.limits.deck}.", causes)
        for index, key in enumerate(self.starter):
            if key not in self.cards:
                yield Flaw(("starter", str(index)), f"There is no card '{key}'.")


CARDS = """\
source: {default: rulebook, cost: stand-in, copies: stand-in}
cards:
  fight:
    name: Fight
    cost: 1
    copies: 3
    tags: [melee, basic]
  jimmy_rig:
    name: Jimmy Rig
    cost: 3
    copies: 2
    kind: quick-item
    source: {cost: rulebook}
  flee:
    name: Café Flight
    cost: 0
"""

RULES = """\
source: community
limits:
  hand: 7
  deck: 6
dice:
  red:
    faces: [hit, miss]
starter:
  - fight
  - flee
"""


def write(folder, files):
    for name, text in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
    return folder


def load(folder, *, variant=None, kind=Sample, **files):
    """Loads the sample with any of its files replaced. `variant` is its files, or the text after `game:`."""
    files = {"cards": CARDS, "rules": RULES} | files
    game = write(folder / "game", {f"content/{name}.yaml": text for name, text in files.items()})
    if isinstance(variant, str):
        variant = {"variant.yaml": "game: sample\n" + dedent(variant)}
    return load_content(game, kind, variant and open_variant(write(folder / "mine", variant)))


def problems(folder, **arguments):
    """The lines of the error, with each file's folder left out."""
    with pytest.raises(ContentError) as caught:
        load(folder, **arguments)
    text = str(caught.value).replace("\\", "/")
    for prefix in (folder / "game" / "content", folder / "mine"):
        text = text.replace(f"{prefix.as_posix()}/", "")
    return text.splitlines()
