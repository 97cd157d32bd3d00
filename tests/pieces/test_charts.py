"""The chart of how a game went."""

import math
from itertools import combinations

import pytest

from tabletop.pieces.charts import Pin, Series, timeline
from tabletop.pieces.shapes import Group, Path, Pill
from tests.rules.legibility import flaws


def chart(*lines, pins=()):
    steps = [str(step) for step in range(max(map(len, lines), default=0))]
    series = [Series(f"Line {place}", values, "#f2c14e") for place, values in enumerate(lines)]
    return timeline(steps, series, pins, across="Turn", up="Life")


def of_kind(picture, kind):
    return [shape for shape in picture.shapes if isinstance(shape, kind)]


def test_a_line_falls_in_proportion_to_its_values():
    [line] = [path for path in of_kind(chart([20, 10, 0]), Path) if path.width == 3]
    (left, top), (x, y), (right, foot) = line.points
    assert top < foot
    assert (x, y) == pytest.approx(((left + right) / 2, (top + foot) / 2))


def test_lines_that_end_together_have_their_names_apart():
    first, second = of_kind(chart([5, 0], [9, 0]), Pill)
    assert {first.text, second.text} == {"Line 0: 0", "Line 1: 0"}
    assert abs(first.y - second.y) >= first.h


@pytest.mark.parametrize("step", [0, 1, 2])
def test_pins_on_one_value_do_not_cover_each_other(step):
    picture = chart([20, 10, 0], pins=[Pin(str(number), step) for number in range(1, 5)])
    centres = [(coin.x, coin.y) for coin in of_kind(picture, Group)]
    assert len(centres) == 4
    assert min(math.dist(*pair) for pair in combinations(centres, 2)) >= 26
    assert all(13 <= y <= picture.h - 13 for _, y in centres)


def test_a_pin_on_no_value_is_left_out():
    assert of_kind(chart([3, 2], pins=[Pin("1", 5), Pin("2", 0, 3)]), Group) == []


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("lines", [(), ([],), ([0],), ([3, -4], [1]), (range(500), [2500] * 500)])
@pytest.mark.parametrize("on_a_phone", [False, True])
def test_any_game_fits(lines, on_a_phone):
    picture = chart(*lines).narrow if on_a_phone else chart(*lines)
    assert list(flaws(picture.shapes)) == []
    points = [point for path in of_kind(picture, Path) for point in path.points]
    assert all(0 <= x <= picture.w and 0 <= y <= picture.h for x, y in points)
