"""Every bundled game's words, read from each seat over seeded games, with and without people's names."""

import re
from functools import cache

import attrs
import pytest

from tabletop.catalog import find_game
from tabletop.conformance import covering_setups
from tabletop.conformance.trial import play_trial
from tabletop.conformance.wording import card_names, questions_on, without_names, wording_slips, words_of
from tabletop.controller import ending
from tabletop.controller.chronicle import Chronicle
from tabletop.controller.replay import Replay
from tabletop.controller.speech import piece_name
from tabletop.controller.story import Story
from tabletop.engine.secrecy import PUBLIC
from tabletop.pieces.phrases import SECOND_PERSON
from tabletop.pieces.shapes import Pill
from tabletop.render.text import pill_width
from tabletop.storage import SavedGame
from tests.controller.client import sit
from tests.marks import long
from tests.rules.legibility import flaws, texts
from tests.sample_games import GUILDS

pytestmark = pytest.mark.long
DUELS = ["ferox", "feralis", "terrorscape"]
COMPANY = [*DUELS, "free", long(GUILDS, id="kit")]
NAMES = ("Maya", "Tom", "Ida", "Raj", "Lou", "Kit")
SEEDS = range(4)


@cache
def trial_of(name, seed):
    folder = find_game(name)
    setups = covering_setups(folder, folder.load())
    setup = setups[seed % len(setups)]
    bot = "normal" if seed % 2 and setup.rules.ends else "random"
    return play_trial(setup, [bot] * len(setup.folder.seats), seed)


def among(trial, names=(), match=None):
    return SavedGame(trial.setup, match or trial.match, ("human",) * len(trial.seats), names=names)


def told_to(game, viewer):
    """All the words of each event, which are none if the viewer is not told of it."""
    story = Story(game, viewer, Chronicle(game.match))
    frames = (story.frame(moment, staged=True) for moment in game.match.moments())
    return [" | ".join(words_of(frame.narration, frame.moment)) if frame else "" for frame in frames]


def all_words(game):
    words = [line for viewer in (0, 1, PUBLIC) for line in told_to(game, viewer)]
    if game.match.outcome:
        result = ending.result(game, game.people)
        told = result.epilogue
        words += [result.verdict, told.headline, told.story, *map(" ".join, result.figures)]
        words += [f"{point.title} {point.text}" for point in told.turning_points]
    for _, _, moment in list(game.match.timeline())[::25]:
        table = game.look.layout(game.setup.rules.view(moment.state, PUBLIC), 0, None)
        words += [table.status, *map(piece_name, table.all_pieces())]
    return words


@pytest.mark.parametrize("names", [(), NAMES], ids=["unnamed", "named"])
@pytest.mark.parametrize("name", [*COMPANY, "raiders"])
def test_no_line_is_blank_or_about_nothing_or_speaks_to_an_onlooker(name, names):
    for trial in (trial_of(name, seed) for seed in SEEDS):
        setup = attrs.evolve(trial.setup, look=among(trial, names).look)
        assert wording_slips(attrs.evolve(trial, setup=setup)) == {}


@pytest.mark.parametrize("name", ["ferox", "feralis"])
def test_you_is_always_the_viewer_and_the_viewer_is_always_you(name):
    for trial in (trial_of(name, seed) for seed in SEEDS):
        game, cards = among(trial, NAMES), card_names(trial)
        public = told_to(game, PUBLIC)
        for seat in trial.seats:
            for own, shared in zip(told_to(game, seat), public, strict=True):
                assert NAMES[seat] not in own
                # "Your partner" and "your team" speak of the viewer too.
                about_them = any(NAMES[each] in shared for each in trial.rules.seats_in_team(seat))
                assert about_them or not SECOND_PERSON.search(without_names(own, cards)), own


def test_terrorscape_names_a_person_only_as_the_player_of_a_side():
    for trial in (trial_of("terrorscape", seed) for seed in SEEDS):
        for viewer in (0, 1, PUBLIC):
            said = without_names(" ".join(told_to(among(trial, NAMES), viewer)), ())
            assert {*re.findall(r"(Played by )?(Maya|Tom)", said)} == {
                ("Played by ", NAMES[seat]) for seat in trial.seats if seat != viewer
            }
            assert not SECOND_PERSON.search(said)


@pytest.mark.parametrize("name", COMPANY)
def test_a_named_person_is_never_a_number_and_takes_a_singular_verb(name):
    said = "\n".join(all_words(among(trial_of(name, 1), NAMES)))
    assert "Maya" in said and not re.findall(r".*\bPlayer \d.*", said)
    verbs = set(re.findall(r"^(?:Maya|Tom) ([a-z]+)", said, re.MULTILINE)) - {
        "took",
        "lost",
        "finished",
        "and",
    }
    assert all(verb.endswith("s") for verb in verbs), verbs


@pytest.mark.parametrize("odd", [("{0} %s", "<b>\\1&"), ("you do", "{owner}"), ("🎲 a/b", "enemy")])
@pytest.mark.parametrize("name", COMPANY)
def test_a_name_changes_nothing_but_itself(name, odd):
    trial = trial_of(name, 1)
    plain = all_words(among(trial, ("Qqqqqq", "Zzzzzz")))
    wanted = [line.replace("Qqqqqq", odd[0]).replace("Zzzzzz", odd[1]) for line in plain]
    # Where room is short, a name's width decides how much is said.
    differing = [(a, b) for a, b in zip(all_words(among(trial, odd)), wanted, strict=True) if a != b]
    assert [pair for pair in differing if not re.search(r"…|\bP\d|Enlarge|Target", str(pair))] == []


@pytest.mark.parametrize(
    "names", [("W" * 24, "M" * 24), ("Alexandra Featherstone", "Alexandra Featherstone")]
)
@pytest.mark.parametrize("name", COMPANY)
def test_the_longest_names_fit_on_the_table(qapp, name, names):
    trial = trial_of(name, 3)
    game, marks = among(trial, names), (names[0][:3], names[1][:3])
    tables = (
        game.look.layout(trial.rules.view(stop.state, PUBLIC), near, None)
        for stop in trial.stops[::9]
        for near in (0, 1)
    )
    pictures = {piece.picture for table in tables for piece in table.all_pieces()}
    if game.match.outcome:
        pictures |= {exhibit.picture for exhibit in ending.result(game, game.people).epilogue.exhibits}
    for picture in pictures:
        assert [flaw for flaw in flaws(picture.shapes) if any(mark in flaw for mark in marks)] == []
        for pill in texts(picture.shapes, Pill):
            assert not pill.text.startswith(marks) or pill_width(pill) <= picture.w + picture.margin, (
                pill.text
            )


@pytest.mark.parametrize("name", [*DUELS, "raiders", long(GUILDS, id="kit")])
def test_a_finished_game_asks_nothing_wherever_it_ended(name):
    for trial in (trial_of(name, seed) for seed in ((0, 1) if name == "terrorscape" else (0,))):
        cards = {design.name for design in trial.rules.card_designs()}
        for stop in (*(stop for stop, _ in trial.sample(1)), trial.stops[-1]):
            game = among(trial, match=trial.match_at(stop))
            if stop.decision:
                game.match.concede(stop.decision.seat)
            screen, replay = sit(game).screen, Replay(game, 0, 0)
            assert screen.over and not screen.urgent and "?" not in screen.text + screen.help
            for table in (screen.table, *([replay.next_screen().table] if replay.steps else [])):
                assert questions_on(table, cards) == []
                assert not table.named("shields")
