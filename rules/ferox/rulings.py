"""The rulings, worded with the names and numbers of the content in play."""

import re
from collections.abc import Iterable
from typing import Final

from .content import Content
from .ruling_list import TOPICS, Ruling

_NAME: Final = re.compile(r"\{(\w+)\}")
_NUMBERS: Final = ("opening_crew", "rage", "stalemate_turns")


def subjects(ruling: Ruling) -> set[str]:
    """The ids of the cards and crew members that a ruling concerns."""
    return {*_NAME.findall(ruling.text), *ruling.also.split()} - {*_NUMBERS}


_CONCERNS: Final = [(ruling, subjects(ruling)) for rulings in TOPICS.values() for ruling in rulings]


def rulings_for(content: Content, card_or_member_id: str) -> list[str]:
    """The rulings on one card or crew member, as plain text."""
    return _worded(content, (ruling for ruling, ids in _CONCERNS if card_or_member_id in ids))


def rulings_by_topic(content: Content) -> dict[str, list[str]]:
    """Every ruling that applies to this content, as plain text."""
    return {topic: _worded(content, rulings) for topic, rulings in TOPICS.items()}


def _worded(content: Content, rulings: Iterable[Ruling]) -> list[str]:
    # A ruling goes when a variant removes something that it names.
    return [
        _NAME.sub(lambda found: _word(content, found[1]), ruling.text)
        for ruling in rulings
        if all(_word(content, name) for name in _NAME.findall(ruling.text))
    ]


def _word(content: Content, name: str) -> str:
    if name in _NUMBERS:
        return str(getattr(content.numbers, name))
    design = content.cards.get(name) or content.crew.get(name)
    return design.name if design else ""
