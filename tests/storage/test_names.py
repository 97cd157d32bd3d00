import attrs
import pytest

from tabletop.controller.referee import Referee
from tabletop.storage import LONGEST_NAME, Autosave, clean_name, new_game, read_save, write_save
from tabletop.storage.heading import read_heading
from tests.controller.client import reseat
from tests.sample_games import DUEL, setup_of

PEOPLE = ("human", "human")


def named(*names, players=PEOPLE):
    return new_game(setup_of(DUEL), players, 1, names=names)


def test_each_seat_has_a_name_or_none():
    assert named().names == ("", "")
    assert named("Maya").names == ("Maya", "")
    assert named("Maya", "Tom", "Extra", players=("normal", "human")).names == ("", "Tom")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Maya \n Lee\t", "Maya Lee"),
        ("<b>{0}</b> 100%s", "<b>{0}</b> 100%s"),
        ("👩\u200d🚀 מאיה", "👩\u200d🚀 מאיה"),
        ("\u202eMa\x00ya\udc80", "Maya"),
        ("\u200b \u200d", ""),
        ("W" * 99, "W" * LONGEST_NAME),
    ],
)
def test_a_name_is_one_short_line(typed, kept):
    assert clean_name(typed) == kept == named(typed).names[0]


def test_names_are_saved_and_can_be_read_without_opening_the_game(path):
    game = named("Zoë 🎲", '","manners":')
    write_save(game, path)
    assert read_save(path, game.setup.folder).names == game.names
    assert tuple(person.name for person in read_heading(path).people) == game.names


def test_names_are_autosaved():
    game = named("Maya", "Tom")
    assert read_save(Autosave(game, print).close(), game.setup.folder).names == ("Maya", "Tom")


def test_a_person_has_their_name_again_when_they_take_back_their_seat(path):
    game = named("Maya", "Tom")
    reseat(Referee(game), 0, "easy")
    write_save(game, path)
    game = attrs.evolve(read_save(path, game.setup.folder).copy())
    assert game.names == ("", "Tom") and read_heading(path).people == ((1, "Tom", False),)
    reseat(Referee(game), 0, "human")
    assert game.names == ("Maya", "Tom")
