"""A redeal keeps to all that the seat has learned of the other deck."""

from collections import Counter
from random import Random

import pytest

from tabletop.bots.autoplay import seat_bots
from tabletop.engine.playout import play_out

from .fixture import SHIPPED, rules_for


@pytest.mark.parametrize("seed", range(12))
def test_an_imagined_deck_is_legal_and_each_egg_has_its_timer(seed):
    rules, designs, limits = rules_for(SHIPPED), SHIPPED.creatures, SHIPPED.numbers
    state = play_out(rules, seed, seat_bots(["random"] * 2, rules, seed), limit=10 + 12 * seed).state
    for world in range(10):
        imagined = state.copy()
        rules.imagine(imagined, 0, Random(world))
        side = imagined.sides[1]
        rarities = Counter(designs[face].rarity for face in side.roster)
        assert len(side.roster) == limits.deck_size
        assert max(Counter(side.roster).values()) <= limits.copies
        assert len({designs[face].breed for face in side.roster}) <= limits.breeds
        assert all(
            rarities[rarity] <= getattr(limits, rarity) for rarity in ("uncommon", "rare", "legendary")
        )
        hidden = [egg for egg in side.incubator if not egg.card.public]
        assert all(designs[egg.card.face].face(egg.awakened).time == egg.time for egg in hidden)
        assert [card for card in side.hand if card.public] == [c for c in state.sides[1].hand if c.public]
