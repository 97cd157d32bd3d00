"""Saves, variants and challenges that were made with the game's first stand-in numbers."""

from pathlib import Path

import pytest
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import Source
from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game
from tabletop.catalog.challenges import list_challenges, read_challenge, read_challenge_file
from tabletop.content import ContentError, load_content
from tabletop.controller.challenge import challenge_game
from tabletop.errors import InputError
from tabletop.storage import read_save

from .fixture import SHIPPED

FEROX = find_game("ferox")
FIXTURES = Path(__file__).parents[2] / "fixtures"
SAVE = FIXTURES / "saves-format-1" / "ferox-mid-game.tabletop"


def numbers_of(content):
    cards = content.cards.items()
    return (
        content.numbers,
        {face: (card.cost, card.tribal_cost, card.copies, card.starter) for face, card in cards},
        {name: (member.hp, member.dice) for name, member in content.crew.items()},
        {name: (tribe.warriors, tribe.dice, tribe.die) for name, tribe in content.tribes.items()},
        {name: place.skulls for name, place in content.encounters.items()},
    )


def with_variant(folder, cards):
    (folder / "variant.yaml").write_text(f"game: ferox\ncards: {cards}\n")
    return FEROX.load(folder)


def test_a_save_plays_to_its_end_with_its_own_numbers():
    match = read_save(SAVE).match
    content = match.rules.content
    assert (content.crew["guide"].hp, content.cards["brawl"].cost) == (6, 5)
    assert (content.numbers.crew_die.count("kill"), content.encounters["rescue_point"].skulls) == (3, 7)
    advance(match, seat_bots(["normal"] * 2, match.rules, 0))
    assert match.outcome and match.rules.census(match.state)["red warriors"] == 12


def test_the_earlier_values_are_the_ones_that_old_saves_hold():
    earlier = load_content(FEROX.path, FEROX.rules_class().content_type, earlier=True)
    assert numbers_of(earlier.value) == numbers_of(read_save(SAVE).match.rules.content) != numbers_of(SHIPPED)
    assert earlier.sources.of("crew", "guide", "hp") == Source.STAND_IN
    assert earlier.sources.of("crew", "guide", "dice") == Source.RULEBOOK


def test_a_variant_of_the_first_starter_deck_keeps_that_deck_and_takes_todays_costs(tmp_path):
    content = with_variant(tmp_path, "{jimmy_rig: {starter: 0}, run: {starter: 1}}").value
    deck = content.starter_deck(CREW)
    assert len(deck) == 10 and {"run", "hatchet"} <= set(deck) and "jimmy_rig" not in deck
    assert content.starter_deck(NATIVES) == SHIPPED.starter_deck(NATIVES)
    assert (content.cards["brawl"].cost, content.crew) == (SHIPPED.cards["brawl"].cost, SHIPPED.crew)


@pytest.mark.parametrize(
    "cards",
    [
        "{engage: {copies: 3}, javelin: {copies: 3}}",
        "{total_war: {copies: 1}, overrun: {copies: 2}}",
        "{engage: {copies: 4, starter: 4}, assault: {starter: 0}}",
        "{engage: {starter: 4}, assault: {starter: 0}}",
    ],
)
def test_a_variant_that_counts_on_the_first_copies_has_whole_decks(tmp_path, cards):
    content = with_variant(tmp_path, cards).value
    assert (len(content.decks[NATIVES]), len(content.starter_deck(NATIVES))) == (60, 10)


def test_a_variant_that_fits_neither_set_of_numbers_is_refused(tmp_path):
    with pytest.raises(ContentError, match="starter deck has 11 cards"):
        with_variant(tmp_path, "{run: {starter: 1}}")


@pytest.mark.parametrize("name", ["challenge.yaml", "typed-challenge.yaml"])
def test_a_challenge_that_does_not_fit_todays_numbers_keeps_the_first(name):
    challenge = read_challenge_file(FEROX, FIXTURES / "ferox-first-numbers" / name, "mine")
    content = challenge_game(FEROX, challenge).match.rules.content
    assert numbers_of(content) == numbers_of(read_save(SAVE).match.rules.content)


def test_a_challenge_with_more_health_than_either_set_of_numbers_allows_is_refused(tmp_path):
    text = (FIXTURES / "ferox-first-numbers" / "typed-challenge.yaml").read_text()
    (tmp_path / "mine.yaml").write_text(text.replace("drug_runner: 5", "drug_runner: 50"))
    with pytest.raises(InputError, match=r"mine\.yaml.*'drug_runner' has 50 health, but can have at most 3"):
        challenge_game(FEROX, read_challenge_file(FEROX, tmp_path / "mine.yaml", "mine"))


@pytest.mark.long
def test_the_bundled_challenges_use_todays_numbers():
    for each in list_challenges(FEROX):
        match = challenge_game(FEROX, read_challenge(FEROX, each.id)).match
        assert numbers_of(match.rules.content) == numbers_of(SHIPPED)
        assert all(hp <= SHIPPED.crew[member].hp for member, hp in match.state.hp.items())
        census = match.rules.census(match.state)
        assert all(census[f"{name} warriors"] == tribe.warriors for name, tribe in SHIPPED.tribes.items())
