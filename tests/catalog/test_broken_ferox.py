"""Mistakes in a real game's content are told by file and line."""

import re
import shutil

import pytest

from tabletop import catalog
from tabletop.content import ContentError, Source, restore_content
from tests.content.sample import write


@pytest.fixture
def ferox():
    return catalog.find_game("ferox")


@pytest.fixture
def cards_file(ferox, tmp_path):
    """The film crew's cards, in a copy of the game."""
    shutil.copytree(ferox.path, tmp_path / "copy", ignore=shutil.ignore_patterns("__pycache__"))
    return (tmp_path / "copy/content/film_crew_cards.yaml").resolve()


def edit(file, pattern, replacement):
    """Replaces the first match, and returns its line."""
    text = file.read_text(encoding="utf-8")
    found = re.search(pattern, text)
    file.write_text(text[: found.start()] + found.expand(replacement) + text[found.end() :], encoding="utf-8")
    return text.count("\n", 0, found.start()) + 1


def spare_card(ferox):
    """A film crew card, and its copies, of which one can go without touching the starter deck."""
    cards = reversed(ferox.load().value.cards.items())
    return next((k, c.copies) for k, c in cards if c.side == "film_crew" and c.copies > max(c.starter, 1))


def only_problem(game, variant=None):
    with pytest.raises(ContentError) as caught:
        catalog.find_game(game).load(variant)
    [problem] = caught.value.problems
    assert str(problem).startswith(f"{problem.file}:{problem.line}: ")
    return problem


def test_a_wrong_type(cards_file):
    line = edit(cards_file, r"cost: \d+", "cost: lots")
    problem = only_problem(cards_file.parents[1])
    assert (problem.file, problem.line, problem.path[-1]) == (cards_file, line, "cost")


def test_a_deck_of_59(ferox, cards_file):
    key, copies = spare_card(ferox)
    edit(cards_file, rf"(?s)(\n  {key}:\n.*?copies: )\d+", rf"\g<1>{copies - 1}")
    problem = only_problem(cards_file.parents[1])
    assert problem.file == cards_file
    cards = {face: card for face, card in ferox.load().value.cards.items() if card.side == "film_crew"}
    assert cards_file.read_text(encoding="utf-8").splitlines()[problem.line - 1] == f"  {next(iter(cards))}:"
    assert "59 cards, not 60" in problem.message
    assert "this line is only where they start" in problem.message
    counts = {face: card.copies for face, card in cards.items()} | {key: copies - 1}
    listed = ", ".join(f"{face} {count}" for face, count in counts.items() if count > 1)
    assert problem.message.endswith(f"Cards with 'copies' above 1: {listed}.")


def test_an_unknown_card_in_a_variant(tmp_path):
    write(tmp_path, {"variant.yaml": "game: ferox\ncards:\n  brbie:\n    cost: 2"})
    problem = only_problem("ferox", tmp_path)
    assert (problem.file.name, problem.line) == ("variant.yaml", 3)
    assert "Did you mean 'bribe'?" in problem.message


def test_a_variant_that_makes_a_deck_of_59_is_blamed_at_that_line(ferox, tmp_path):
    key, copies = spare_card(ferox)
    text = f"game: ferox\ncards:\n  bribe:\n    cost: 9\n  {key}:\n    copies: {copies - 1}"
    problem = only_problem("ferox", write(tmp_path, {"variant.yaml": text}))
    assert (problem.file.name, problem.line) == ("variant.yaml", 6)
    assert "59" in problem.message


def test_a_colour_that_yaml_took_for_a_comment(ferox, tmp_path):
    tribe = next(iter(ferox.load().value.tribes))
    write(tmp_path, {"variant.yaml": f"game: ferox\ntribes:\n  {tribe}:\n    color: #ff0000"})
    assert "needs quotes" in only_problem("ferox", tmp_path).message


def test_a_sound_variant_survives_a_save(ferox, tmp_path):
    content = ferox.load(write(tmp_path, {"variant.yaml": "game: ferox\ncards: {bribe: {cost: 9}}"}))
    restored = restore_content(content.stored(), type(content.value))
    assert restored.value == content.value
    assert restored.sources.of("cards", "bribe", "cost") is Source.USER
