import math
from itertools import combinations

import pytest

from tabletop.pieces import hexes

GRID = hexes.grid(6, 5)
LAYOUT = hexes.Layout.fitted(GRID, 10, 20, 300, 300)


def test_cells_are_named_by_row_and_place_with_neighbours_clockwise():
    assert len(GRID.cells) == 6 + 5 + 6 + 5 + 6
    assert GRID.around["C3"] == ("B3", "C4", "D3", "D2", "C2", "B2")
    assert GRID.around["A1"] == ("", "A2", "B1", "", "", "")
    assert [GRID.at(0, 0), GRID.at(1, 1), GRID.at(1, 0.25)] == ["A1", "E6", "B5"]


@pytest.mark.parametrize("start", GRID.cells)
def test_distance_is_the_length_of_the_shortest_walk(start):
    away = GRID.distances(start)
    assert GRID.walks(start, lambda _: True) == away
    assert all(away[GRID.step_toward(cell, start)] == max(0, away[cell] - 1) for cell in GRID.cells)


def test_a_cell_that_joins_two_parts_cannot_be_closed():
    assert GRID.can_close("C3", {"B3", "C4"})
    assert not GRID.can_close("C3", {"B3", "D2"})
    assert not GRID.can_close("B2", {"A2", "C3"})


def test_neighbours_touch_and_the_grid_fits_its_area():
    for cell, others in GRID.neighbours.items():
        gaps = [math.dist(LAYOUT.centre(cell), LAYOUT.centre(other)) for other in others]
        assert gaps == pytest.approx([LAYOUT.radius * math.sqrt(3)] * len(others))
        assert all(9.99 < x < 310.01 and 19.99 < y < 320.01 for x, y in LAYOUT.corners(cell))


def test_a_border_leaves_out_shared_edges():
    edges = list(LAYOUT.border({"C3", "C4"}))
    between = [sum(pair) / 2 for pair in zip(LAYOUT.centre("C3"), LAYOUT.centre("C4"), strict=True)]
    assert len(edges) == 10
    assert all(math.dist(between, [(a + b) / 2 for a, b in zip(*edge, strict=True)]) > 1 for edge in edges)


def test_no_point_is_on_two_cells():
    for one, other in combinations([LAYOUT.piece(cell, cell) for cell in GRID.cells], 2):
        assert abs(one.x - other.x) > one.picture.w - 0.01 or abs(one.y - other.y) > one.picture.h - 0.01


def test_stretched_hexes_fill_a_wide_area_and_still_meet():
    wide = hexes.Layout.fitted(GRID, 0, 0, 420, 200, stretch=3)
    across = [x for cell in GRID.cells for x, _ in wide.corners(cell)]
    assert (min(across), max(across)) == pytest.approx((0, 420))
    assert hexes.Layout.fitted(GRID, 0, 0, 2000, 200, stretch=1.5).stretch == 1.5
    cell = GRID.cells[0]
    one, other = (
        {(round(x, 3), round(y, 3)) for x, y in wide.corners(each)}
        for each in (cell, GRID.neighbours[cell][0])
    )
    assert len(one & other) == 2
