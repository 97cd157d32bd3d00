"""Whole games over random mixes of devices and bots, with random reseating and requests to undo."""

from random import Random

import pytest

from tabletop.bots import HUMAN
from tabletop.controller import commands
from tabletop.engine.changes import Answered
from tabletop.engine.secrecy import PUBLIC
from tabletop.storage import read_save, write_save
from tests.controller.devices import DESK, Party
from tests.marks import long
from tests.sample_games import DUEL

PHONES = ("Ann", "Bob"), ("Cat", "Dan", "Eve")


def any_place(seat, rng):
    return rng.choice((DESK, rng.choice(("random", "normal", "normal", "easy")), *PHONES[seat]))


def holds(party):
    """No screen shows a seat that is not played at it, and no two devices are offered one survivor."""
    here = {chair.seat for chair in party.chairs_at(DESK)}
    assert party.desk.screen.viewer in (PUBLIC, *here) and set(party.desk.screen.company) == here
    assert not party.desk.screen.hand_over or party.desk.connection.curtain in here
    assert party.watcher.screen.viewer == PUBLIC and not party.watcher.screen.urgent
    assert not party.watcher.screen.request
    for name, phone in party.phones.items():
        assert phone.screen.viewer == party.chairs_at(name)[0].seat and not phone.screen.hand_over


def owners_answer(party, changes):
    """Every answer for a part is made by the device that has it, or by the computer if that has it."""
    game, rules, match = party.game, party.game.setup.rules, party.match
    answer, act = match.answer, {}

    def checked(key, seat=None, *, chosen=False):
        decision = match.decision
        division = rules.divide(rules.view(match.state, decision.seat), decision)
        if (part := division.owners.get(key)) is not None and not (decision.forced or act.get("redoing")):
            [chair] = (each for each in game.chairs if (each.seat, each.part) == (decision.seat, part))
            if game.player_in(chair) == HUMAN:
                assert party[party.places[chair]] is act["client"], (key, party.places)
            else:
                assert division.nominates or not chosen
        changes.append(Answered(decision.seat, decision.question.name, key))
        return answer(key, seat, chosen=chosen)

    match.answer = checked
    return act


def stir(party, rng, act):
    chance, people = rng.random(), [client for client in party.clients if client.screen.company]
    asked = [client for client in people if client.screen.request]
    if asked and chance < 0.8:
        act["redoing"] = True
        rng.choice(asked).act(commands.AGREE if chance < 0.6 else commands.REFUSE)
    elif chance > 0.97:
        number = rng.randrange(len(party.places))
        party.move(number, any_place(party.game.chairs[number].seat, rng))
    elif chance > 0.95 and party.phones:
        party.reconnect(rng.choice([*party.phones]))
    elif chance > 0.91 and people:
        client = rng.choice(people)
        act["redoing"] = True
        client.act(commands.REDO if commands.REDO in client.screen.commands else commands.UNDO)
    elif party.desk.screen.hand_over:
        party.desk.lift_curtain()
    else:
        movers = [client for client in people if client.screen.urgent]
        assert movers or asked, f"nobody can answer {party.match.decision}: {party.places}"
        if movers:
            act["client"] = mover = rng.choice(movers)
            mover.act(mover.any_action(rng).id)
    act.clear()


def play(name, seed, moves):
    rng, changes = Random(seed), []
    seats = (0, 1, 1, 1) if name == "terrorscape" else (0, 1)
    places = [any_place(seat, rng) for seat in seats[:-1]]
    manners = {"casual": rng.random() < 0.5, "every_stop": rng.random() < 0.3}
    party = Party(name, *places, rng.choice(PHONES[1]), seed=seed, **manners)
    act = owners_answer(party, changes)
    for _ in range(moves):
        if party.match.outcome:
            break
        stir(party, rng, act)
        holds(party)
    return party, changes


@pytest.mark.parametrize(
    ("name", "seed"),
    [(DUEL, 1), *(long("terrorscape", seed) for seed in range(3, 7)), long("ferox", 1), long("feralis", 1)],
)
def test_a_whole_game_ends_and_no_device_sees_or_moves_what_is_not_its_own(name, seed, tmp_path):
    party, _ = play(name, seed, 5000)
    assert party.match.outcome
    write_save(party.game, tmp_path / "game.tabletop")
    reopened = read_save(tmp_path / "game.tabletop", party.game.setup.folder)
    assert (reopened.parts, reopened.players, reopened.names) == (
        party.game.parts,
        party.game.players,
        party.game.names,
    )


@pytest.mark.long
def test_the_same_moves_by_people_get_the_same_moves_from_the_computer():
    assert play("terrorscape", 3, 60)[1] == play("terrorscape", 3, 60)[1]
