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


def ids_about(
    id: str, labels: Mapping[str, str], formerly: Mapping[str, str], warn: Mapping[str, str] | None = None
) -> tuple[Key, ...]:
    """What a question with ids adds to its `about`. One with none adds nothing, as a look may unpack it."""
    warnings = (tuple((name, str(text or "")) for name, text in warn.items()),) if warn else ()
    ids: tuple[Key, ...] = (id, tuple(labels.items()), tuple(formerly.items()), *warnings)
    return (ids,) if any(ids) else ()


def _extras(decision: Decision) -> tuple[Key, ...]:
    last = decision.about[-1] if decision.question in (PICK, CHOOSE) else None
    return last if isinstance(last, tuple) else ("", (), ())


def _ids(decision: Decision) -> tuple[str, _Pairs, _Pairs]:
    return cast(tuple[str, _Pairs, _Pairs], _extras(decision)[:3])


def warnings_of(decision: Decision) -> _Pairs:
    """For a card's id, a button's or PASS, what that answer would give up."""
    return cast(_Pairs, next(iter(_extras(decision)[3:]), ()))


def warning_kind(decision: Decision, name: str) -> str:
    """A question's words may change from turn to turn, so only its id tells it from another."""
    return f"{_ids(decision)[0]} {name}".strip()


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
