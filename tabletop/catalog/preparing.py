"""A game with its content and options settled, ready to play."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import attrs

from tabletop.catalog.folder import GameFolder
from tabletop.catalog.importing import blaming_code_in
from tabletop.content import Content
from tabletop.engine.options import settle_options
from tabletop.engine.rules import Rules
from tabletop.pieces.look import AnyLook


@attrs.frozen(eq=False)
class Setup:
    folder: GameFolder
    content: Content[Any]
    options: dict[str, str]
    rules: Rules[Any, Any, Any]
    look: AnyLook


def prepare(
    folder: GameFolder, variant: str | Path | None = None, options: Mapping[str, str] | None = None
) -> Setup:
    return prepare_with(folder, folder.load(variant), options or {})


def prepare_with(folder: GameFolder, content: Content[Any], options: Mapping[str, str]) -> Setup:
    """For content that is already loaded, such as a save's."""
    rules_class, look_class = folder.rules_class(), folder.look_class()
    with blaming_code_in(folder.path):
        settled = settle_options(rules_class.offered_options(content.value), options)
        rules = rules_class(content.value, settled)
        return Setup(folder, content, settled, rules, look_class(rules.content, content.sources))
