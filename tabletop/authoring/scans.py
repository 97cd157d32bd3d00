"""Telling from a file's name which card it is a picture of."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from tabletop.engine.rules import CardDesign
from tabletop.exchange.card_names import fold

# What scanners and people add: a number before or after, and a word for the side.
_EXTRAS: Final = re.compile(r"^\d+[\s._-]+|([\s._-]+(front|face|scan|copy|\d+)|\s*\(\d+\))+$", re.IGNORECASE)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


def match_scans(files: Iterable[Path], designs: Iterable[CardDesign]) -> tuple[dict[str, Path], list[str]]:
    """Each card's file, and what is wrong with the rest."""
    known: dict[str, set[str]] = {}
    for design in designs:
        for name in (design.id, design.name):
            known.setdefault(_letters(name), set()).add(design.id)
    matched, problems = dict[str, Path](), []
    for file in files:
        cards = known.get(_letters(file.stem)) or known.get(_letters(_EXTRAS.sub("", file.stem)), set())
        cards = cards & {file.stem} or cards
        if len(cards) != 1:
            advice = (
                f"Name it after one of their ids: {', '.join(sorted(cards))}."
                if cards
                else "Name it after its card."
            )
            problems.append(
                f"{file.name}: {'Several cards have' if cards else 'No card has'} this name. {advice}"
            )
        elif (first := matched.setdefault(min(cards), file)) != file:
            problems.append(f"{file.name}: {first.name} is of the same card, and was used instead.")
    return matched, problems
