"""Fails when a design, a worked case or a ruling has no test."""

import ast
from pathlib import Path

from tabletop.games.ferox.ruling_list import TOPICS

from .fixture import SHIPPED

DESIGN_FILES = ("crew_actions", "native_actions", "attacks", "items", "responses", "scenarios")


def source_by_test(*patterns):
    files = [file for pattern in patterns for file in Path(__file__).parent.glob(f"test_{pattern}.py")]
    nodes = [node for file in files for node in ast.parse(file.read_bytes()).body]
    return {
        node.name.removeprefix("test_"): ast.unparse(node)
        for node in nodes
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
    }


def numbers_tested(prefix, pattern):
    return {int(name.split("_")[1]) for name in source_by_test(pattern) if name.startswith(prefix)}


def test_every_card_ability_and_scenario_has_a_test_that_names_and_uses_it():
    designs = {*SHIPPED.cards, *SHIPPED.crew, *SHIPPED.placed("scenario")}
    tested = set()
    for name, source in source_by_test(*DESIGN_FILES).items():
        # The longest id, or a test of Hide Your Numbers would pass for one of Hide.
        design = max((design for design in designs if name.startswith(f"{design}_")), key=len, default="")
        if repr(design) in source:
            tested.add(design)
    assert designs - tested == set()


def test_every_worked_case_has_a_test():
    assert numbers_tested("fx_", "cases_*") == set(range(1, 66))


def test_every_ruling_has_a_test():
    rulings = {ruling.number for rulings in TOPICS.values() for ruling in rulings}
    assert numbers_tested("ruling_", "rulings_*") == rulings == set(range(1, len(rulings) + 1))
