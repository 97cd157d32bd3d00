"""The builder on each bundled game that has decks."""

import pytest

from tabletop.catalog import find_game
from tabletop.paths import RULES_DIR
from tests.ui.create.builder.conftest import Hands


@pytest.mark.parametrize("game", sorted(file.parent.name for file in RULES_DIR.glob("*/game.yaml")))
def test_each_starter_fits_the_page_and_can_be_copied_pasted_and_saved(window, game):
    folder = find_game(game)
    rules = folder.rules_class().deck_rules(folder.load().value)
    if rules is None:
        return
    hands = Hands(window)
    window.resize(1280, 650)
    window.show_launcher()
    next(tile for tile in window.launcher.shelf.tiles if tile.folder.id == game).click()
    window.launcher.play_page.toggle_options()
    hands.settle()
    option = next(iter(hands.form.decks))
    hands.build(option)
    for starter in rules.starters().values():
        hands.open(starter.name)
        hands.push("Copy list")
        hands.push("Paste list")
        hands.push("Save")
        assert all(hands.cards(key) == sorted(cards) for key, cards in starter.sections.items())
        assert hands.bench.limits.heading.text() == "Ready to play"
        for widget in (*hands.bench.panels.values(), *hands.bench.curves):
            assert widget.visibleRegion().boundingRect() == widget.rect()
    assert window.size().toTuple() == (1280, 650)
    hands.push("Done")
    assert f"My {starter.name}" in window.launcher.game.setup().options[option]
    assert hands.form.decks[option].why_not.isHidden()
