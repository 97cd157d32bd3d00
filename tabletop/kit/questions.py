"""The dealer's two questions, and what each is about.

Only an answer goes into a save: a card's id, or a button's. A button with no id goes by its label.
"""

from collections.abc import Mapping
from typing import Final, cast

from tabletop.engine.decisions import Decision, Key, Question

# About a card: the words, the zone's key, and the key of the zone that it goes to.
PICK: Final = Question("pick a card", private=True)
# About an option: the words.
CHOOSE: Final = Question("choose", private=True)

_Pairs = tuple[tuple[str, str], ...]


def ids_about(id: str, labels: Mapping[str, str], formerly: Mapping[str, str]) -> tuple[Key, ...]:
    """What a question with ids adds to its `about`. One with none adds nothing, as a look may unpack it."""
    return ((id, tuple(labels.items()), tuple(formerly.items())),) if id or labels or formerly else ()


def _ids(decision: Decision) -> tuple[str, _Pairs, _Pairs]:
    last = decision.about[-1] if decision.question in (PICK, CHOOSE) else None
    return cast(tuple[str, _Pairs, _Pairs], last) if isinstance(last, tuple) else ("", (), ())


def name_of(decision: Decision) -> str:
    """What a bot knows a question by: its id, or else its words."""
    return _ids(decision)[0] or str(decision.about[0])


def labels_of(decision: Decision) -> dict[Key, str]:
    """The label of each button that has an id."""
    return dict(_ids(decision)[1])


def id_for(decision: Decision, stored: Key) -> Key:
    """Today's id of a button that a save knows by its label, or by an earlier id."""
    _, labels, formerly = _ids(decision)
    known = (*formerly, *((label, id) for id, label in labels))
    return next((id for old, id in known if old == stored), stored)
