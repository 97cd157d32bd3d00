import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("ferox", ("human", "human")),
        ("feralis", ("normal", "human")),
        ("terrorscape", ("normal", "human")),
        ("raiders", ("human",)),
        ("free", ("human", "human")),
    ],
)
def test_a_monkey_breaks_nothing(window, game, players):
    window.settings.animation = "fast"
    monkey = Monkey(window, game, players, 0)
    monkey.run(200)
    assert monkey.furthest > 0
    monkey.assert_nothing_is_adrift()
