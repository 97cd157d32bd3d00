import pytest

from tests.sample_games import DUEL, played, setup_of


@pytest.fixture
def game():
    return played(setup_of(DUEL), 9)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.tabletop"
