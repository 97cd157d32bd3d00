from collections import Counter
from random import Random

import pytest

from tabletop.engine.deck_filling import fill, in_the_way
from tabletop.engine.decks import CardPool, Deck, DeckCard, DeckRules, Limit, Section


class Grimoires(DeckRules):
    """It has no starters, a least number of one rare kind, and a section that nothing limits."""

    sections = (Section("tokens", "Tokens"), Section("main", "Deck"))

    def __init__(self, designs=60):
        self.designs = designs

    def cards(self):
        ids = [*(f"beast {n}" for n in range(self.designs)), *(f"spell {n}" for n in range(4))]
        return [DeckCard("coin", "Coin", ("tokens",)), *(DeckCard(id, id, ("main",)) for id in ids)]

    def limits(self, deck):
        main = deck.cards("main")
        spells, most = sum(card.startswith("spell") for card in main), max(Counter(main).values(), default=0)
        return [
            Limit(f"Cards: {len(main)} of 12", "" if len(main) == 12 else "Exactly 12."),
            Limit(f"Spells: {spells} of 5", "" if spells >= 5 else "At least 5."),
            Limit(f"Copies: {most} of 2", "" if most <= 2 else f"This has {most}."),
        ]

    def starters(self):
        return {}


@pytest.mark.parametrize("seed", range(3))
def test_a_game_with_no_starters_gets_a_legal_deck_and_nothing_needless(seed):
    pool = CardPool(Grimoires())
    filled = fill(pool, Deck("Mine", {"main": ("beast 7", "beast 3")}), Random(seed))
    assert not pool.broken(filled)
    assert (filled.name, filled.cards("main")[:2], filled.cards("tokens")) == (
        "Mine",
        ("beast 7", "beast 3"),
        (),
    )


@pytest.mark.long
@pytest.mark.parametrize(
    ("picks", "label"), [(("spell 1",) * 3, "Copies: 3 of 2"), (("lost card",), "Missing: 1 lost card")]
)
def test_what_is_in_the_way_is_told_of_the_players_own_cards(picks, label):
    pool, deck = CardPool(Grimoires()), Deck("", {"main": picks})
    filled = fill(pool, deck, Random(1))
    assert [limit.label for limit in in_the_way(pool, deck, filled)] == [label]
    assert filled.cards("main")[: len(picks)] == picks
