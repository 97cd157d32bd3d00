"""Every place on its rules page that a bundled game names."""

import ast
import re
from importlib import import_module

import pytest

from tabletop.catalog import find_game, prepare
from tabletop.paths import RULES_DIR
from tabletop.pieces import anchors

GAMES = sorted(path.parent.name for path in RULES_DIR.glob("*/game.yaml"))
# Where the rule comes among each one's arguments.
PLACES = {"Refusal": 2, "wording": 1, "Narration": 8}


def rules_named(game):
    """Read from the source, since some refusals are too rare to meet in play."""
    for path in (RULES_DIR / game).rglob("*.py"):
        parts = path.relative_to(RULES_DIR).with_suffix("").parts
        module = import_module(".".join(("tabletop.games", *parts)).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name(called), given, keywords) if called in PLACES:
                    rules = [
                        *given[PLACES[called] :],
                        *(each.value for each in keywords if each.arg == "rule"),
                    ]
                case ast.Compare(ast.Attribute(attr="rule"), comparators=rules):
                    pass
                case _:
                    rules = []
            for rule in rules:
                yield getattr(module, rule.id) if isinstance(rule, ast.Name) else ast.literal_eval(rule)


@pytest.mark.parametrize("game", GAMES)
def test_each_is_the_id_of_one_heading(game):
    look = prepare(find_game(game)).look
    named, page = {*rules_named(game), *look.sections}, look.rules_page()
    assert named and named - anchors.headings(page).keys() == set()
    assert re.findall(r"\{(#[\w-]+)\}", page) == list(anchors.headings(page))
