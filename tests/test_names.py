"""A name means one thing."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = [ROOT / "tabletop", *sorted(file.parent for file in ROOT.glob("rules/*/game.yaml"))]


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_no_two_public_classes_share_a_name(package):
    files = defaultdict(list)
    for file in package.rglob("*.py"):
        for node in ast.parse(file.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                files[node.name].append(file.relative_to(ROOT).as_posix())
    assert files
    assert {name: where for name, where in files.items() if len(where) > 1} == {}
