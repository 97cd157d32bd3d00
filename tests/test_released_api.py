"""A game that was written for a release must run on every later one."""

import ast
import inspect
import json
from pathlib import Path

import pytest

from tabletop import api
from tests.api_surface import surface

FIXTURES = Path(__file__).parent / "fixtures"
# The second file has the names that the API's modules only import, such as `faces.WHITE`.
RELEASED = {
    name: was
    for file in ("api-1.json", "api-1-imported.json")
    for name, was in json.loads((FIXTURES / file).read_text()).items()
}
MODULES = [name for name in api.__all__ if inspect.ismodule(getattr(api, name))]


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


@pytest.mark.parametrize("name", MODULES)
def test_a_modules_all_lists_every_public_name_that_it_defines(name):
    module = getattr(api, name)
    statements = ast.parse(inspect.getsource(module)).body
    imports = [each for each in statements if isinstance(each, ast.Import | ast.ImportFrom)]
    imported = {alias.asname or alias.name for each in imports for alias in each.names}
    defined = {each for each in vars(module) if not each.startswith("_")} - imported
    assert defined - set(module.__all__) == set()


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
