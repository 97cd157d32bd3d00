"""Every map that is dealt can be crossed, whatever its size and terrain."""

import attrs
from hypothesis import given, settings
from hypothesis import strategies as st
from tabletop.games.raiders.journey import dealing

from tabletop.engine.chance import KeyedChance
from tabletop.engine.game import Game

from .harness import SHIPPED, rules_for


def deal(seed, content=SHIPPED):
    return dealing.deal(Game(rules_for(content).new_state(), content, KeyedChance(seed)))


def assert_crossable(dealt, content):
    grid = content.grid
    kinds = dict(zip(grid.cells, dealt.terrains, strict=True))
    passable = {cell for cell, kind in kinds.items() if not content.terrains[kind].impassable}
    reached = grid.walks(dealt.start, lambda cell: cell in passable and cell != dealt.haven)
    assert set(reached) == passable - {dealt.haven}
    assert set(dealt.masts) <= set(reached)
    assert reached.keys() & grid.neighbours[dealt.haven]


def test_every_map_has_four_regions_three_masts_in_territory_and_a_way_across():
    maps = [deal(seed) for seed in range(300)]
    assert len(set(maps)) == 300
    for dealt in maps:
        assert_crossable(dealt, SHIPPED)
        places = [dealt.regions[SHIPPED.grid.index[cell]] for cell in (dealt.start, *dealt.masts)]
        assert sorted(places) == sorted(SHIPPED.regions)
        assert set(dealt.masts) <= set(dealt.territory) - {dealt.start, dealt.haven}


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.integers(7, 12), st.integers(7, 11), st.integers(0, 99))
def test_no_mix_of_chasms_cuts_anything_off(seed, columns, rows, chasms):
    regions = {
        name: attrs.evolve(each, mix={"open": 1, "chasm": chasms}) for name, each in SHIPPED.regions.items()
    }
    content = attrs.evolve(
        SHIPPED, regions=regions, map=attrs.evolve(SHIPPED.map, columns=columns, rows=rows)
    )
    dealt = deal(seed, content)
    assert_crossable(dealt, content)
    assert len(dealt.masts) == 3
