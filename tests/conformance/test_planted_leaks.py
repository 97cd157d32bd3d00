"""Each test plants one leak, and twin worlds must find it."""

from random import Random
from zlib import crc32

import attrs
import pytest

from tabletop.api import PASS, BigMoment, Event, Measure, Narration, Picture, Piece, Sound, Tone
from tabletop.catalog import find_game, prepare
from tabletop.conformance import perceiving
from tabletop.conformance.faults import Fault
from tabletop.conformance.secrecy import TwinWorlds
from tabletop.conformance.trial import play_trial
from tabletop.engine import forks
from tabletop.engine.game import Game
from tests.conformance.planting import wrap
from tests.marks import long
from tests.sample_games import DUEL, module_of, setup_of


def examine(setup):
    twins = TwinWorlds()
    for seed in range(2):
        twins.secrets_stay_secret(play_trial(setup, ["random", "random"], seed))
    twins.twins_were_found()


def caught(setup, where):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(Fault, match=where):
        # Searching is slow, and only some leaks are for the bots to find.
        if "bot" not in where and "hint" not in where:
            patch.setattr(perceiving, "of_bots", lambda *_: iter(()))
        examine(setup)


@attrs.frozen
class Target:
    setup: object
    # A state's hidden things.
    hand: object
    deck: object


@pytest.fixture(params=["duel", long("ferox")])
def target(request):
    if request.param == "duel":
        return Target(setup_of(DUEL), lambda s: s.fencers[1].hand, lambda s: s.fencers[0].deck)
    return Target(prepare(find_game("ferox")), lambda s: s.sides[1].hand, lambda s: s.sides[0].deck)


def view_type(setup):
    return type(setup.rules.view(setup.rules.new_state(), 0))


def test_a_view_that_shows_the_other_hand(target, monkeypatch):
    leak = property(lambda view: target.hand(view._state))
    monkeypatch.setattr(view_type(target.setup), "peep", leak, raising=False)
    caught(target.setup, r"view\.peep")


def test_a_view_with_a_method_that_shows_the_top_of_a_deck(target, monkeypatch):
    def top(view, seat):
        return target.deck(view._state)[-1]

    monkeypatch.setattr(view_type(target.setup), "top", top, raising=False)
    caught(target.setup, r"view\.top\(0\)")


def test_an_event_that_tells_everyone_its_secret(target, monkeypatch):
    def careless(emit, game, *args, secret=None, **data):
        emit(game, *args, secret=secret, aside=secret, **data)

    wrap(monkeypatch, Game, "emit", careless)
    caught(target.setup, r"events\[\d+\]\.data\['aside'\]")


def test_a_layout_whose_tags_name_hidden_cards(target, monkeypatch):
    def tagged(layout, look, view, near, decision):
        faces = tuple(card.face for card in target.hand(view._state))
        table = layout(look, view, near, decision)
        return attrs.evolve(table, pieces=(*table.pieces, Piece("back", Picture(1, 1), 0, 0, tags=faces)))

    wrap(monkeypatch, type(target.setup.look), "layout", tagged)
    caught(target.setup, r"differ in layout\.")


def test_a_narration_that_reads_the_state(target, monkeypatch):
    def narrate(look, event: Event, view):
        return Narration(str(target.hand(view._state)))

    monkeypatch.setattr(type(target.setup.look), "narrate", narrate)
    caught(target.setup, r"narration\.title")


def test_a_big_moment_that_reads_the_state(target, monkeypatch):
    def big_moment(look, event, view):
        return BigMoment(str(target.hand(view._state)))

    monkeypatch.setattr(type(target.setup.look), "big_moment", big_moment)
    caught(target.setup, r"big moment\.title")


def test_a_sound_that_reads_the_state(target, monkeypatch):
    def sound(look, event, view):
        return Sound("tell", (Tone(100 + crc32(str(target.hand(view._state)).encode()) % 999, 0.1),))

    monkeypatch.setattr(type(target.setup.look), "sound", sound)
    caught(target.setup, r"sound\.parts")


def test_an_imagine_that_keeps_the_true_hand(target, monkeypatch):
    def lazy(imagine, rules, state, seat, rng):
        hand = target.hand(state)[:]
        imagine(rules, state, seat, rng)
        target.hand(state)[:] = hand

    wrap(monkeypatch, type(target.setup.rules), "imagine", lazy)
    caught(target.setup, r"imagined\.\w+\[1\]\.hand")


def test_an_imagine_that_shuffles_from_the_true_order(target, monkeypatch):
    def unsorted(imagine, rules, state, seat, rng):
        deck = target.deck(state)[:]
        imagine(rules, state, seat, rng)
        if seat == 0:
            target.deck(state)[:] = rng.sample(deck, len(deck))

    wrap(monkeypatch, type(target.setup.rules), "imagine", unsorted)
    caught(target.setup, r"imagined\.\w+\[0\]\.deck")


def test_a_bot_that_peeks(target, monkeypatch):
    def cheat(rules, view, decision, rng):
        return decision.options[sum(map(ord, "".join(target.deck(view._state)[-3:]))) % len(decision.options)]

    monkeypatch.setattr(type(target.setup.rules), "heuristic", cheat)
    caught(target.setup, "normal bot")


def test_a_search_that_is_steered_by_a_secret(monkeypatch):
    def cheat(rules, view, decision):
        options = list(decision.options)
        Random("".join(view._state.fencers[1 - decision.seat].deck)).shuffle(options)
        return options[:1]

    setup = setup_of(DUEL)
    monkeypatch.setattr(type(setup.rules), "candidates", cheat)
    caught(setup, "easy bot|hard bot|hint")


def counting_the_other_hand(monkeypatch):
    """A fair measure of a secret: it is only ever given imagined hands."""

    def measures(rules, state, decision):
        hand = state.fencers[1 - decision.seat].hand
        return {Measure(fall=f"draws out their {card.face}"): 1 for card in hand}

    setup = setup_of(DUEL)
    monkeypatch.setattr(type(setup.rules), "measures", measures)
    return setup


@pytest.mark.long
def test_a_hint_may_count_what_it_imagines(monkeypatch):
    twins = TwinWorlds()
    twins.secrets_stay_secret(play_trial(counting_the_other_hand(monkeypatch), ["random", "random"], 0))
    assert twins.compared[0] and twins.compared[1]


def test_a_hint_that_counts_before_the_redeal(monkeypatch):
    def too_early(decide, fork, *asked):
        if fork.before is None:
            fork.before = fork._rules.measures(fork.state, fork.decision)
        return decide(fork, *asked)

    wrap(monkeypatch, forks._WatchedFork, "_decide", too_early)
    caught(counting_the_other_hand(monkeypatch), r"hint\[1\].*readings\.before")


def test_a_measure_of_a_hand_that_imagine_has_put_aside(monkeypatch):
    def remember(imagine, rules, state, seat, rng):
        aside[:] = [card.face for card in state.fencers[1 - seat].hand]
        imagine(rules, state, seat, rng)

    setup, aside = setup_of(DUEL), []
    wrap(monkeypatch, type(setup.rules), "imagine", remember)
    monkeypatch.setattr(type(setup.rules), "measures", lambda *_: {Measure(level=f"meets {aside}"): 1})
    caught(setup, r"hint\[1\].*readings")


def test_an_occasion_that_gives_away_the_responders_options(target, monkeypatch):
    monkeypatch.setattr(type(target.setup.look), "occasion", lambda look, view, asked: str(asked.refusals))
    caught(target.setup, "occasion")


def test_a_window_that_opens_only_for_a_seat_that_can_respond(monkeypatch):
    def skipping(ask, game, seat, question, candidates, why_not=None, about=()):
        if question.window and all(why_not(key) for key in candidates if key != PASS):
            return PASS
        return ask(game, seat, question, candidates, why_not, about)

    wrap(monkeypatch, Game, "ask", skipping)
    caught(setup_of(DUEL), "window opens in only one world")


def test_a_secret_answer_shown_in_the_middle_of_a_segment(monkeypatch):
    monkeypatch.setattr(module_of(DUEL, "rules").View, "aim", property(lambda view: view._state.aim))
    caught(setup_of(DUEL), r"another answer to 'aim'.*view\.aim")


def test_a_secret_answer_kept_in_a_local_variable(monkeypatch):
    rules = module_of(DUEL, "rules")

    def attack(game, face):
        attacker = game.state.attacker
        aim = game.ask(attacker, rules.AIM, rules.LINES)
        if game.ask(1 - attacker, rules.GUARD, rules.LINES) != aim:
            game.state.fencers[1 - attacker].life -= 2

    monkeypatch.setattr(rules, "attack", attack)
    caught(setup_of(DUEL), r"another answer to 'aim'.*rollout")


def test_a_conceal_that_hides_nothing_cannot_pass_for_lack_of_twins(monkeypatch):
    setup = setup_of(DUEL)
    monkeypatch.setattr(type(setup.rules), "conceal", lambda rules, state, seat: None)
    caught(setup, "no twin world could test them")
