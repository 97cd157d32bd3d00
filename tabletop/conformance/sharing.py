"""Checks on teams, and on a seat that several players can share."""

from itertools import product
from random import Random
from typing import Any

from tabletop.bots import HUMAN
from tabletop.catalog.chairs import chairs_of
from tabletop.conformance import perceiving
from tabletop.conformance.comparing import first_difference
from tabletop.conformance.faults import at, require
from tabletop.conformance.states import concealed
from tabletop.conformance.trial import Stop, Trial
from tabletop.controller.sharing import Divided
from tabletop.engine.decisions import Decision
from tabletop.storage.saved_game import Occupant, SavedGame

# With more parts than this, the rest are played by people.
_MOST_MIXED = 4


def teams_hold_together(trial: Trial) -> None:
    rules, outcome = trial.rules, trial.match.outcome
    partners = [(seat, other) for seat in trial.seats for other in rules.seats_in_team(seat) if other != seat]
    with at("in `seats_in_team`"):
        for seat in trial.seats:
            require(seat in rules.seats_in_team(seat), f"seat {seat} is not on its own team")
        for seat, other in partners:
            same = other in trial.seats and {*rules.seats_in_team(other)} == {*rules.seats_in_team(seat)}
            require(same, f"seat {seat} has {other!r} for a partner, but their teams differ")
    for seat, other in partners:
        for stop, _ in trial.sample(each=1) if rules.partners_share_secrets and seat < other else ():
            with at(stop):
                known = (concealed(rules, stop.state, each) for each in (seat, other))
                secret = first_difference(next(known), next(known), "state")
                require(not secret, f"seats {seat} and {other} do not share their secrets: {secret}")
        with at("at the end"):
            together = not outcome or (seat in outcome.winners) == (other in outcome.winners)
            require(together, f"only one of the partners {seat} and {other} has won")


def parts_are_real(trial: Trial) -> None:
    setup, rules = trial.setup, trial.rules
    with at("before the game starts"):
        chairs = chairs_of(setup)
        picks = {option.key: option.picks for option in rules.offered_options(setup.content.value)}
        for chair in chairs:
            require(chair.name, f"{chair.id} has no name")
            chosen = not chair.option or chair.pick in range(picks.get(chair.option, 0))
            require(
                chosen, f"{chair.id} is chosen by pick {chair.pick} of '{chair.option}', and there is none"
            )
    shared = {chair.seat for chair in chairs if chair.part is not None}
    for stop, decision in trial.decisions() if any(chair.option or shared for chair in chairs) else ():
        with at(stop):
            require(chairs_of(setup, stop.state) == chairs, "the number of a seat's parts has changed")
            if decision.seat in shared:
                division = rules.divide(rules.view(stop.state, decision.seat), decision)
                moving = () if division.moving is None else (division.moving,)
                real = {chair.part for chair in chairs if chair.seat == decision.seat}
                for part in (*division.owners.values(), *division.awaited, *moving):
                    require(part in real, f"`divide` names part {part!r}, which the seat does not have")


def somebody_can_always_answer(trial: Trial) -> None:
    """However the parts are shared among the computer and people, each at a device of their own."""
    with at("before the game starts"):
        chairs = chairs_of(trial.setup)
    for stop, decision in trial.sample(each=4):
        count = sum(chair.seat == decision.seat for chair in chairs)
        mixes = product((HUMAN, "normal"), repeat=min(count, _MOST_MIXED))
        for mix in mixes if count > 1 and not decision.open_to else ():
            players = (*mix, *[HUMAN] * (count - len(mix)))
            with at(stop), at(f"with the parts played by {', '.join(players)}"):
                _try_players(trial, stop, decision, players)


def _try_players(trial: Trial, stop: Stop, decision: Decision, players: tuple[str, ...]) -> None:
    game = SavedGame(trial.setup, trial.match_at(stop), trial.bots)
    game.fill(decision.seat, [*map(Occupant, players)])
    divided, view = Divided(game, stop.segment), trial.rules.view(stop.state, decision.seat)
    shares = [divided.share((part,)) for part, player in enumerate(players) if player == HUMAN]
    turns = divided.turns(released=False)
    # The computer may pass whenever the team has an answer of its own.
    bound = any(turn.segment.decision and turn.own == turn.segment.decision.options for turn in turns)
    alone = not shares and divided.team_answers
    require(bound or alone or any(share.pressing for share in shares), "everybody waits for somebody else")
    for share in shares:
        if share.decision.options:
            _require_gestures(trial, view, share.decision)
    for turn in divided.turns(released=True):
        assert turn.segment.decision is not None
        key = trial.rules.heuristic(view, turn.segment.decision, Random(0))
        fits = key in turn.own or key in divided.team_answers
        require(fits, f"`normal` answered {key!r}, which belongs to another player")


def _require_gestures(trial: Trial, view: Any, decision: Decision) -> None:
    pages = perceiving.pages(trial.setup.look, view, decision.seat, decision)
    reached = {move.key for _, prompt in pages for move in prompt.moves if move.page is None}
    for key in decision.options:
        require(key in reached, f"no gesture gives part {decision.parts[0]} its option {key!r}")
