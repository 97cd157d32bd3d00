"""A game that was written for a release must run on every later one."""

import json
from pathlib import Path

import pytest

from tests.api_surface import surface

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "api-1.json").read_text())


def still_fits(released, today):
    """Whether every call that suited the released parameters suits today's, and means the same."""
    if not isinstance(released, list):
        return released is None or released == today
    if today is None:
        return False
    by_place = [each for each in released if each.startswith("positional")]
    kept = [next((new for new in today if new == old or new.startswith(f"{old}=")), None) for old in released]
    added = [each for each in today if each not in kept]
    return (
        None not in kept
        and today[: len(by_place)] == kept[: len(by_place)]
        and all("=" in each or each.startswith("var_") for each in added)
    )


def test_every_released_name_is_there_and_takes_the_same_arguments():
    today = surface()
    assert [name for name in RELEASED if name not in today] == []
    assert {name: today[name] for name, was in RELEASED.items() if not still_fits(was, today[name])} == {}


@pytest.mark.parametrize(
    ("today", "fits"),
    [
        (["positional a", "positional b=1", "keyword_only c=2"], True),
        (["positional a=0", "positional b=1"], True),
        (["positional a", "positional b=2"], False),
        (["positional a", "positional c=0", "positional b=1"], False),
        (["positional a", "positional b=1", "keyword_only c"], False),
        (["positional z", "positional b=1"], False),
        (["positional a"], False),
    ],
)
def test_only_an_optional_addition_fits(today, fits):
    assert still_fits(["positional a", "positional b=1"], today) == fits
