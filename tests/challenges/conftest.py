import pytest

from tabletop.catalog import find_game, trust
from tabletop.catalog.challenges import read_challenge
from tabletop.controller.challenge import challenge_game
from tests.challenges.writing import FIXTURES, put_challenge


@pytest.fixture
def bids():
    """A game as `tabletop new` writes it."""
    folder = FIXTURES / "data-format-1" / "games" / "bids"
    trust.grant(folder)
    return find_game(folder)


@pytest.fixture
def start(bids):
    def start(text, folder=bids):
        return challenge_game(folder, read_challenge(folder, put_challenge(folder, text)))

    return start
