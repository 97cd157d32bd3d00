"""Whatever the app writes, it reads back, up to the stated limits."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.exchange.sheets import MOST_ROWS
from tabletop.kit.cards import MOST_CARDS, MOST_COPIES
from tabletop.storage import Autosave, read_save
from tabletop.storage.files import from_bytes, to_bytes
from tabletop.storage.plain import digest
from tabletop.storage.states import StateWriter
from tests.marks import long_but
from tests.storage.tables import any_move, course, deck, free_table, imported

RELEASED = Path(__file__).parent.parent / "fixtures" / "large-format-1"
EXPECTED = json.loads((RELEASED / "expected.json").read_text())


def reopens_whole(game, rng, moves):
    """Both from a save, and from the autosave as a kill would leave it."""
    news = []
    keeper = Autosave(game, news.append)
    for _ in range(moves):
        any_move(game.match, rng)
    killed = keeper.path.read_bytes()
    keeper.close(keep=False)
    for data in killed, to_bytes(game):
        opened = from_bytes(data, game.setup.folder)
        assert (opened.notice, opened.match.point, news) == ("", game.match.point, [])
        assert opened.match.choices == game.match.choices
        assert course(opened.match) == course(game.match)


@pytest.mark.long
@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.integers(1, 30), st.integers(1, 100), st.integers(0, 70), st.integers(0, 2**32))
def test_any_table_reopens_whole(tmp_path_factory, designs, copies, moves, seed):
    folder = imported(tmp_path_factory.mktemp("table") / "cards", designs, copies)
    reopens_whole(free_table(folder, seed), Random(seed), moves)


@pytest.mark.long
@settings(max_examples=5, deadline=None, derandomize=True)
@given(st.integers(10_000, MOST_CARDS), st.integers(1, 30), st.integers(0, 2**32))
def test_any_large_table_reopens_whole(tmp_path_factory, cards, moves, seed):
    folder = imported(tmp_path_factory.mktemp("table") / "cards", cards // MOST_COPIES, MOST_COPIES)
    reopens_whole(free_table(folder, seed), Random(seed), moves)


@pytest.mark.long
@pytest.mark.parametrize(
    ("designs", "copies", "text"),
    [(MOST_CARDS // MOST_COPIES, MOST_COPIES, ""), (MOST_ROWS - 1, 2, ""), (900, 1, "ж" * 10_000)],
    ids=["most cards", "most rows", "most text"],
)
def test_a_table_at_a_limit_reopens_whole(tmp_path, designs, copies, text):
    reopens_whole(free_table(imported(tmp_path / "cards", designs, copies, text)), Random(1), 8)


@pytest.mark.long
def test_a_table_with_the_most_things_reopens_whole(tmp_path):
    game = free_table(imported(tmp_path / "cards", 5, 999))
    game.match.answer(("spread", deck(game.match.state)))
    reopens_whole(game, Random(2), 60)


@pytest.mark.parametrize("name", long_but(["journal-10000"], EXPECTED))
def test_a_large_save_that_the_first_release_wrote_opens_whole(name, tmp_path):
    game = read_save(RELEASED / f"{name}.tabletop", imported(tmp_path / name, 1, 1))
    for each in game, from_bytes(to_bytes(game), game.setup.folder):
        state = digest(StateWriter(each.setup.rules.state_type).plain(each.match.state))
        assert (each.notice, {"point": list(each.match.point), "state": state}) == ("", EXPECTED[name])
        assert [number for number, _ in each.match.history()] == [*range(each.match.point.segment + 1)]
