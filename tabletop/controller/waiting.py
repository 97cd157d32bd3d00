"""The words for whom a screen is waiting. They name nobody whose being asked may be a secret."""

from tabletop.controller.device import Device
from tabletop.controller.referee import Referee
from tabletop.controller.sharing import Divided
from tabletop.controller.viewpoint import Viewpoint
from tabletop.engine.decisions import Decision


def waiting_words(referee: Referee, device: Device, viewpoint: Viewpoint, decision: Decision) -> str:
    game, seat, question = referee.game, decision.seat, decision.question
    duel = len(game.players) == 2
    if not device.others and seat not in game.parts:
        return "The other side is deciding." if duel and device.company else "The computer is deciding."
    if decision.open_to:
        return "The players can move at any time."
    if (parts := device.parts(seat)) and viewpoint.shows(seat):
        if not referee.people_for(decision):
            return "The computer is deciding."
        divided = Divided(game, referee.match.segments[-1])
        if awaited := divided.share(parts).waiting_for:
            return f"Waiting for {divided.labels(awaited)}."
    # Of two seats, each knows that it is the other's move. Among more, only an open question tells whose.
    if not duel and (question.private or question.window):
        return "Another player is deciding." if device.company else "A player is deciding."
    if seat not in game.people:
        return "The computer is deciding."
    return f"{game.seating.does(seat, 'are deciding')}."
