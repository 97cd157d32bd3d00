"""Turns the decks that options name into whole, legal decks."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tabletop.catalog import saved_decks as saved
from tabletop.catalog.folder import GameFolder
from tabletop.catalog.importing import blaming_code_in
from tabletop.content import Content
from tabletop.content.problems import nearest, shorten
from tabletop.engine.decks import CardPool, Deck
from tabletop.engine.options import Option
from tabletop.errors import InputError
from tabletop.exchange.deck_lists import read_list_file
from tabletop.exchange.gathering import DeckList


def card_pool(folder: GameFolder, content: Content[Any]) -> CardPool:
    with blaming_code_in(folder.path):
        rules = folder.rules_class().deck_rules(content.value)
        if rules is None:
            raise InputError(f"{folder.title} is not played with decks that you build.")
        return CardPool(rules)


def broken_limits(deck: Deck, pool: CardPool) -> list[str]:
    return [f"{limit.label}. {limit.problem}" for limit in pool.broken(deck)]


def read_deck_file(path: Path, folder: GameFolder, pool: CardPool) -> DeckList:
    """A deck list, or a saved deck's own file."""
    if path.suffix.lower() == saved.SUFFIX:
        return DeckList(saved.read_deck(path, folder.id), ())
    return read_list_file(path, pool)


def legal_deck_in(path: Path, folder: GameFolder, pool: CardPool) -> Deck:
    """The deck in a file, or an error that lists every bad line and broken limit."""
    listed = read_deck_file(path, folder, pool)
    problems = [f"{path}:{problem.line}: {problem.message}" for problem in listed.problems]
    if not problems and not listed.deck.size:
        raise InputError(f"{path}: This lists no cards.")
    with blaming_code_in(folder.path):
        broken = broken_limits(listed.deck, pool)
    if problems and broken:
        problems.append(f"{path}: Without those lines, the deck breaks these limits:")
    problems += [f"{path}: {reason}" for reason in broken]
    if problems:
        raise InputError("\n".join(problems))
    return listed.deck


def fetch_decks(folder: GameFolder, content: Content[Any], options: Mapping[str, str]) -> dict[str, str]:
    """The options, with each saved deck's name or list's path replaced by the deck itself."""
    fetched = dict(options)
    with blaming_code_in(folder.path):
        offered = folder.rules_class().offered_options(content.value)
    for option in offered:
        text = options.get(option.key, option.default)
        if option.takes_deck and not option.lists(text) and not option.holds_deck(text):
            fetched[option.key] = _fetch(option, text, folder, card_pool(folder, content)).as_option()
    return fetched


def _fetch(option: Option, text: str, folder: GameFolder, pool: CardPool) -> Deck:
    if found := saved.find_saved(folder.id, text):
        if found.problem:
            raise InputError(found.problem)
        return found.deck
    # Path's own methods can raise on odd names.
    path = os.path.expanduser(text)  # noqa: PTH111
    if os.path.isfile(path):  # noqa: PTH113
        return legal_deck_in(Path(path), folder, pool)
    names = [*option.choices, *(each.deck.name for each in saved.saved_decks(folder.id))]
    raise InputError(
        f"Option '{option.key}' cannot be '{shorten(text, 200)}'.{nearest(text, names)} "
        f"Give the path of a deck list, or choose from: {', '.join(names)}."
    )


def settle_deck(option: Option, value: str, pool: CardPool) -> str:
    """Check a whole deck, which may have come from a stranger's save."""
    try:
        deck = Deck.from_option(value)
    except ValueError:
        raise InputError(f"Option '{option.key}' holds a damaged deck.") from None
    if broken := broken_limits(deck, pool):
        raise InputError("\n".join([f"{option.label}: '{shorten(deck.name)}' cannot be played.", *broken]))
    return pool.usable(deck).as_option()
