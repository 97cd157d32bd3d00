"""Turning ids and counts into words."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from tabletop.api import counted, listed

from ..content import Content

ENCOUNTER_ENDS: Final = {
    "skulls": "Every skull is filled.",
    "no warriors": "No warrior is left exposed.",
    "stalemate": "House rule: too many turns without blood.",
}


def results(faces: Iterable[str]) -> str:
    return ", ".join(counted(count, face) for face, count in Counter(faces).items()) or "No dice"


class Words:
    def __init__(self, content: Content) -> None:
        self._content = content

    def card(self, face: object) -> str:
        return self._content.cards[str(face)].name

    def fighter(self, name: object) -> str:
        """A crew member's name, or a tribe's."""
        return (self._content.crew.get(str(name)) or self._content.tribes[str(name)]).name

    def fighters(self, names: Iterable[object]) -> str:
        return listed(map(self.fighter, names))

    def warriors(self, tribes: Iterable[object]) -> str:
        return listed(
            f"{count}\N{NO-BREAK SPACE}{self.fighter(tribe)}" for tribe, count in Counter(tribes).items()
        )
