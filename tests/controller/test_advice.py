"""The reasons that Hint and Review give, and whether their figures are true."""

import re
from random import Random

import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.terrorscape.content import KILLER, SURVIVORS

from tabletop.api import Gauge, Levers, Measure
from tabletop.authoring.new_games import write_new_game
from tabletop.bots.autoplay import advance, seat_bots
from tabletop.bots.search import Query, search
from tabletop.catalog import find_game, prepare
from tabletop.controller.advice import hint_of
from tabletop.controller.hints import hint_query, usual_answer
from tabletop.controller.reasons import changes_between, clause, explain
from tabletop.controller.review import Review
from tabletop.engine.forks import Forks
from tabletop.storage import new_game
from tests.bots.findings import findings_of
from tests.rules.ferox import positions
from tests.rules.ferox.fixture import PINNED, changed
from tests.sample_games import DUEL, played, setup_of

KILLS = Measure("kills {n} warrior{s}", same="kills nobody", good=True)
HEALTH = Measure(fall="costs {n} health", same="costs nothing", good=True)
RAGE = Measure(level="leaves them {n} rage", weight=0.4, good=False)
ENDS = Measure("ends the fight")


def searched(game, forks, query=None, seed=0):
    rules, segment = game.setup.rules, game.match.segments[-1]
    query = query or hint_query(rules, segment)
    return search(Forks.at(rules, segment), query, Random(seed), lambda done: done >= forks)


def advice_for(game, findings):
    setup, decision = game.setup, game.match.decision
    view = setup.rules.view(game.match.state, decision.seat)
    prompt, table = setup.look.prompt(view, decision), setup.look.layout(view, decision.seat, decision)
    return hint_of(findings, setup.rules, decision, prompt, table).advice


def reasons(soon=None, later=None):
    findings = findings_of({"a": [0.5] * 40, "b": [0.5] * 40}, soon, later)
    return explain(list(findings.samples.values()), "Later")


@pytest.mark.parametrize(
    ("measure", "results", "words"),
    [
        (KILLS, [1] * 30, "kills 1 warrior"),
        (KILLS, [1, 2, 2], "kills 1.7 warriors"),
        (KILLS, [11, 12, 12], "kills 12 warriors"),
        (KILLS, [0, 0, 2], "kills 2 warriors 35% of the time"),
        (KILLS, [0] * 99 + [1], ""),
        (KILLS, [-1], ""),
        (HEALTH, [0, 0], "costs nothing"),
        (KILLS, [0, 0, 0, 1, 2], "kills 1 or 2 warriors 40% of the time"),
        (RAGE, [3, 4, 4], "leaves them about 4 rage"),
        (RAGE, [0, 0, 0, 1], "leaves them 1 rage 25% of the time"),
        (Measure(level="leaves {n} {die/dice}", same="leaves no dice"), [0], "leaves no dice"),
        (Measure(level="leaves {n} {die/dice}"), [1], "leaves 1 die"),
        (Measure(level="leaves you safe"), [0, 1], "leaves you safe 50% of the time"),
        (Measure("raises it by {n}"), [0, 4], "raises it by 4 (50% of the time)"),
        (ENDS, [1] * 99 + [0], "ends the fight nearly every time"),
        (ENDS, [0] * 99 + [1], "ends the fight under 5% of the time"),
        (Measure("plays {0} {x}, {n} time{s}"), [2], "plays {0} {x}, 2 times"),
    ],
)
def test_numbers_are_put_plainly(measure, results, words):
    assert clause(measure, results).words == words


def test_each_move_says_what_it_does_and_both_say_what_follows():
    told = reasons(
        {KILLS: {"a": [1, 3] * 20, "b": [0] * 40}, RAGE: {"a": [3] * 40, "b": [1] * 40}},
        {HEALTH: {"a": [0] * 40, "b": [-1, -2] * 20}},
    )
    assert told.sentences == [
        "Kills 2 warriors on average, and leaves them 3 rage. "
        "Later, playing on costs nothing in all 40 tries.",
        "Leaves them 1 rage, and kills nobody. Later, playing on costs 1.5 health on average.",
    ]


def test_a_difference_that_luck_could_explain_is_no_reason():
    rng = Random(1)
    told = reasons(later={HEALTH: {key: [-rng.randrange(5) for _ in range(40)] for key in "ab"}})
    assert (told.differ, told.sentences) == (False, ["No clear gain or loss showed up."] * 2)


@pytest.mark.parametrize(("change", "said"), [(-2, True), (2, False)])
def test_costing_nothing_is_told_only_beside_a_move_that_costs_something(change, said):
    health = HEALTH._replace(rise="restores {n} health")
    told = reasons({health: {"a": [0] * 40, "b": [change] * 40}})
    assert told.sentences[0].startswith("Costs nothing") == said


def test_a_cost_that_both_moves_have_is_not_told_of_the_worse_one_alone():
    gains = {each: {"a": [2] * 40, "b": [0] * 40} for each in (ENDS, Measure("draws {n}", good=True))}
    told = reasons(gains | {HEALTH: {key: [-1] * 40 for key in "ab"}})
    assert not any("health" in sentence for sentence in told.sentences)


def test_a_move_is_not_said_to_lack_what_the_rest_of_the_turn_supplies():
    told = reasons({KILLS: {"a": [2] * 40, "b": [0] * 40}}, {KILLS: {"a": [2] * 40, "b": [2] * 40}})
    assert "nobody" not in told.sentences[1]


@pytest.mark.parametrize(
    ("second", "worlds", "title", "standings", "text"),
    [
        (0.4, 40, "One move is ahead", ["Best", "Worse"], "no clear difference in anything that it counts"),
        (0.6, 40, "Too close to call", ["Close", "Close"], "show the same chance"),
        (0.0, 3, "Too soon to tell", ["Maybe", "Maybe"], "thinking time"),
    ],
)
def test_a_hint_claims_no_more_than_it_saw(second, worlds, title, standings, text):
    game = positions.crew_turn("fight")
    worths = {q.DRAW: [0.6] * worlds, (q.PLAY, "fight"): [second] * worlds}
    advice = advice_for(game, findings_of(worths, {RAGE: dict.fromkeys(worths, [3] * worlds)}))
    assert (advice.title, [move.standing for move in advice.moves]) == (title, standings)
    assert text in advice.text


@pytest.mark.long
@pytest.mark.parametrize(
    "die", [("kill", "kill", "kill", "miss", "miss", "injury"), ("kill", "injury", "injury", "miss")]
)
def test_a_ferox_attacks_figures_are_the_dices_exact_odds(die, monkeypatch):
    content = changed(PINNED, {"crew_die": die})
    game = positions.crew_turn("fight", content=content, exposed="guide", survivors="guide", rage=(2, 9))
    # The Natives keep their empty hand, so that no response changes the odds.
    monkeypatch.setattr(game.setup.rules, "imagine", lambda *_: None)
    findings = searched(game, 800, Query((q.PLAY, "fight"), keep=(q.DRAW,), explain=True))
    [reason] = [
        move.reason for move in advice_for(game, findings).moves if move.name.startswith("Play Fight")
    ]
    dice = PINNED.crew["guide"].dice
    for words, face in (("Kills {} warriors?", "kill"), ("costs you {} health", "injury")):
        chance = die.count(face) / len(die)
        if often := re.search(words.format(r"1 \w+ \d") + r" (\d+)% of the time", reason):
            assert int(often[1]) / 100 == pytest.approx(1 - (1 - chance) ** dice, abs=0.08)
        else:
            mean = re.search(words.format(r"([\d.]+)"), reason)
            assert float(mean[1]) == pytest.approx(dice * chance, abs=0.15)
    assert f"leaves the Natives {2 + PINNED.cards['fight'].cost} rage" in reason


def test_watching_a_fork_does_not_change_it():
    game = played(prepare(find_game("ferox")), 30)
    forks, key = Forks.at(game.setup.rules, game.match.segments[-1]), game.match.decision.options[0]
    for world in range(5):
        watched, *_ = forks.watch(world, forks.rules.heuristic, key, 2, 2000)
        assert watched == forks.play(world, forks.rules.heuristic, key, 2, 2000)


@pytest.mark.long
def test_a_new_game_has_reasons_without_writing_any(tmp_path):
    game = played(prepare(write_new_game(tmp_path / "bids", "Bids")), 2)
    spoken = advice_for(game, searched(game, 120)).spoken
    assert re.search(r"[Aa]dds [\d.]+ to your (opponent's )?points", spoken)


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "seat"),
    [
        ("ferox", 0),
        ("ferox", 1),
        ("feralis", 0),
        ("terrorscape", KILLER),
        ("terrorscape", SURVIVORS),
        ("raiders", 0),
    ],
)
def test_real_hints_have_reasons_and_no_certainty(name, seat):
    setup = prepare(find_game(name))
    game = new_game(setup, ["normal"] * setup.rules.seat_count, 2)
    bots, told = seat_bots(game.players, setup.rules, 2), []
    advance(game.match, bots, 12)
    while len(told) < 3:
        if game.match.decision.seat == seat and len(game.match.decision.options) > 2:
            told.append(advice_for(game, searched(game, 70)))
        advance(game.match, bots, 1)
    assert not re.search(r"\b(0|100)%|[{}]|\b(nan|inf)\b", " ".join(each.spoken for each in told))
    assert any(re.search(r"\d", move.reason) for each in told for move in each.moves)


def test_a_game_off_the_kit_is_explained_by_its_gauges_or_says_that_it_has_none(monkeypatch):
    game = played(setup_of(DUEL), 0)
    assert "names nothing to count" in advice_for(game, searched(game, 30)).text

    def levers(rules, state):
        return Levers(gauges={"hand": Gauge("Cards held", len(state.fencers[0].hand), 0, 9, print)})

    monkeypatch.setattr(type(game.setup.rules), "levers", levers)
    assert "“Cards held” by" in advice_for(game, searched(game, 30)).spoken


def test_no_move_is_called_the_one_ahead_when_another_came_to_the_same():
    game = positions.crew_turn("fight")
    other = next(key for key in game.match.decision.options if key[0] == q.EXPOSE)
    findings = findings_of({q.DRAW: [0.6] * 40, other: [0.6] * 40, (q.PLAY, "fight"): [0.3] * 40})
    findings.merged = {other: q.DRAW}
    advice = advice_for(game, findings)
    assert (advice.title, [move.standing for move in advice.moves]) == (
        "Too close to call",
        ["Close", "Close", "Worse"],
    )
    assert "came to the same" not in advice.spoken


def reviewed(results, game=None):
    """A review in which every decision's other option gets the results that `results(studying)` gives."""
    game = game or played(setup_of(DUEL), 1000)
    review = Review(game, 0)
    while task := review.task():
        segment, query, _ = task
        other = next(key for key in segment.decision.options if key != query.usual)
        ours, theirs = results(review.progress == 1)
        review.record(findings_of({query.usual: ours, other: theirs}))
    return review.chart(lambda place: place)


def test_review_blames_nothing_on_luck():
    rng = Random(0)
    chart = reviewed(lambda _: [[float(rng.random() < 0.5) for _ in range(12)] for _ in range(2)])
    assert not [mark for mark in chart.marks if mark.costly]
    assert "No clear mistake was found. 6 doubtful moves proved too close to call" in chart.title


def test_review_blames_only_what_a_second_search_confirms():
    def costly(confirmed):
        chart = reviewed(lambda studying: ([0.3] * 30, [0.3 if studying and not confirmed else 0.6] * 30))
        return [mark for mark in chart.marks if mark.costly]

    assert costly(confirmed=False) == []
    moves = costly(confirmed=True)[0].remark.moves
    assert [(move.standing, move.chance) for move in moves] == [("Played", "30%"), ("Better", "60%")]


def test_only_the_end_of_a_reviewed_game_is_certain():
    *during, (_, end) = reviewed(lambda _: ([1.0] * 3, [1.0] * 3)).curve
    assert ({chance for _, chance in during}, end in (0, 1)) == ({0.8}, True)


def test_a_concession_is_no_turning_point():
    game = played(setup_of(DUEL), 4)
    game.match.concede(0)
    chart = reviewed(lambda _: ([0.7] * 40, [0.7] * 40), game)
    assert (chart.marks, {round(chance, 2) for _, chance in chart.curve}) == ((), {0.7})


@pytest.mark.parametrize(("hope", "marks"), [(0.8, 0), (0.3, 1)])
def test_the_result_is_a_turning_point_only_if_it_is_an_upset(hope, marks):
    game = played(setup_of(DUEL), 1000)
    chance = hope if 0 in game.match.outcome.winners else 1 - hope
    assert len(reviewed(lambda _: ([chance] * 40, [chance] * 40), game).marks) == marks


def test_a_turning_point_tells_only_what_went_its_way():
    before, after = {KILLS: 1, HEALTH: 9, RAGE: 1}, {KILLS: 3, HEALTH: 4, RAGE: 5}
    assert changes_between(before, after, for_better=False) == (
        "The play in between costs 5 health, and leaves them 5 rage."
    )
    assert changes_between(before, after, for_better=True) == "The play in between kills 2 warriors."


@pytest.mark.long
@pytest.mark.parametrize("as_the_computer_would", [True, False])
def test_review_blames_a_play_only_if_it_was_finished_as_the_search_finished_it(as_the_computer_would):
    game = new_game(prepare(find_game("feralis")), ("human", "human"), 1)
    match = game.match
    while match.decision.question.name != "main":
        match.answer(usual_answer(match.rules, match.segments[-1]))
    seat, card = match.decision.seat, usual_answer(match.rules, match.segments[-1])
    match.answer(card)
    usual = usual_answer(match.rules, match.segments[-1])
    match.answer(next(side for side in match.decision.options if (side == usual) == as_the_computer_would))
    match.concede(seat)
    review = Review(game, seat)
    while task := review.task():
        chosen = task[1].usual
        review.record(findings_of({chosen: [0.3] * 30} | ({"end": [0.6] * 30} if chosen == card else {})))
    blamed = [blame.advice.moves[0].name for blame in review.costliest()]
    assert [name.endswith(f"its {usual.title()} side") for name in blamed] == [True] * as_the_computer_would
