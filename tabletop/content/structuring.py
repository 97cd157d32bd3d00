"""Builds content classes from checked plain data with cattrs, and words what their validators object to."""

import json
import re
from collections.abc import Iterator
from typing import Any

import attrs
import cattrs
from cattrs.preconf.json import make_converter

from tabletop.content.problems import FieldPath, shorten

_CONVERTER = make_converter()
_COMPACTOR = make_converter(omit_if_default=True)
_BOUND = re.compile(r"(Length of )?'\w+' must be (<=|>=|=>|<|>) (\S+): (.*)")
_COMPARISONS = {">=": "at least", "=>": "at least", "<=": "at most", ">": "more than", "<": "less than"}


def structure(plain: object, kind: Any) -> Any:
    return _CONVERTER.structure(plain, kind)


def to_plain(value: object) -> Any:
    # The trip through JSON turns tuples into lists, and enums into their values.
    return json.loads(json.dumps(_CONVERTER.unstructure(value)))


def to_compact(value: object) -> Any:
    """Without the fields that are at their defaults."""
    return json.loads(json.dumps(_COMPACTOR.unstructure(value)))


def objection(field: "attrs.Attribute[Any]", plain: object) -> str | None:
    """What a field's validator says against a value.

    A class stops at its first bad field without naming it, so each validator is asked on its own first.
    """
    if field.validator is None or field.converter is not None:
        return None
    try:
        field.validator(None, field, structure(plain, field.type))
    except (AttributeError, cattrs.BaseValidationError):
        # It needs the whole instance, or the fault lies deeper. `structure` will report either.
        return None
    except (ValueError, TypeError) as error:
        return _reworded(error)
    return None


def failures(error: BaseException, path: FieldPath = ()) -> Iterator[tuple[FieldPath, str]]:
    """The path and message of each failure within an error from `structure`."""
    for note in getattr(error, "__notes__", ()):
        if isinstance(note, cattrs.AttributeValidationNote):
            path = (*path, note.name)
        elif isinstance(note, cattrs.IterableValidationNote):
            path = (*path, str(note.index))
    if isinstance(error, cattrs.BaseValidationError):
        for inner in error.exceptions:
            yield from failures(inner, path)
    else:
        yield path, _reworded(error)


def _reworded(error: BaseException) -> str:
    message = str(error.args[0]) if error.args else type(error).__name__
    bound = _BOUND.fullmatch(message)
    if bound is None:
        return f"{shorten(message, 300).removesuffix('.')}."
    if bound[1] and bound[3] == "1" and bound[4] == "0":
        return "This cannot be empty. Give it a value."
    subject = "Its length" if bound[1] else "This"
    return f"{subject} must be {_COMPARISONS[bound[2]]} {bound[3]}, not {bound[4]}."
