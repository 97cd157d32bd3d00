"""The screens on which a viewer is asked nothing: while others decide, and at the end."""

from collections.abc import Sequence

import attrs

from tabletop.controller import cues, ending, naming
from tabletop.controller.controls import Action, Controls
from tabletop.controller.device import Device
from tabletop.controller.referee import Referee
from tabletop.controller.screen import Screen
from tabletop.controller.viewpoint import Viewpoint
from tabletop.engine.decisions import Decision
from tabletop.pieces.sounds import LOSE, WIN
from tabletop.pieces.table import Table
from tabletop.storage import SavedGame


def game_over(
    game: SavedGame, company: Sequence[int], table: Table, again: Action, *, announce: bool
) -> Screen:
    controls = Controls((again,), otherwise="The game is over.")
    result = ending.result(game, company) if announce else None
    tune = (cues.of_ending(game, company),) if announce else ()
    words = ending.verdict(game, company)
    return Screen(table, "Game over", *words, controls, over=True, result=result, sounds=tune)


def try_over(table: Table, solved: bool, *, announce: bool) -> Screen:
    controls, tune = Controls(otherwise="This try is over."), (WIN if solved else LOSE,) * announce
    words = "Solved" if solved else "Not this time"
    return Screen(table, "Challenge", words, "", controls, over=True, sounds=tune)


def waiting(referee: Referee, device: Device, viewpoint: Viewpoint, controls: Controls) -> Screen:
    decision = referee.match.decision
    assert decision is not None
    words = _waiting_words(referee, device, viewpoint, decision)
    if not device.company and device.others:
        controls = attrs.evolve(controls, otherwise="Nobody plays at this screen.")
    elif device.parts(decision.seat) and viewpoint.shows(decision.seat):
        controls = attrs.evolve(controls, otherwise=f"You have nothing to move just now. {words}")
    table, awaited = viewpoint.table(referee.match.state), _awaited(referee.game, decision)
    return Screen(table, "Waiting", words, "", controls, awaited=awaited)


def _awaited(game: SavedGame, decision: Decision) -> int | None:
    """Of two seats, each knows that it is the other's move. Among more, only an open question tells whose."""
    question = decision.question
    secret = len(game.players) > 2 and (question.private or question.window) and not question.overt
    return None if secret or decision.open_to else decision.seat


def _waiting_words(referee: Referee, device: Device, viewpoint: Viewpoint, decision: Decision) -> str:
    """They name nobody whose being asked may be a secret."""
    game, seat = referee.game, decision.seat
    duel = len(game.players) == 2
    if not device.others and seat not in game.parts:
        return "The other side is deciding." if duel and device.company else "The computer is deciding."
    if decision.open_to:
        return "The players can move at any time."
    if (parts := device.parts(seat)) and viewpoint.shows(seat):
        if not referee.people_for(decision):
            return "The computer is deciding."
        divided = referee.floor.divided()
        if awaited := divided.share(parts).waiting_for:
            return f"Waiting for {divided.labels(awaited)}."
    if _awaited(game, decision) is None:
        return "Another player is deciding." if device.company else "A player is deciding."
    if seat not in game.people:
        return "The computer is deciding."
    return f"{naming.does(game, seat, 'are deciding')}."
