"""Idle moves in Feralis."""

from itertools import takewhile

from tabletop.games.feralis import combat, passives
from tabletop.games.feralis import questions as q

from tabletop.api import YES

from . import events_of, whole_play

DEEDS = {"countered", "destroyed", "discarded", "drew", "entered", "expelled", "fetched", "keyword", "wound"}


def why_idle(rules, moves, place):
    move, question = moves[place], moves[place].decision.question
    if question is q.ATTACK_TARGET or move.verb == q.ATTACK:
        return move.verb == q.ATTACK and of_attack(rules.content, whole_play(moves, place)[1])
    if move.verb == q.CATALYST:
        return of_catalyst(moves, place)
    if move.verb in (q.SKILL, q.ONE_SHOT) or (question is q.PAY and move.key == YES):
        return of_ability(moves, place)
    if question is q.MAIN and move.verb in (q.END, q.TO_ATTACK):
        could = any(key[0] == q.INCUBATE for key in move.decision.options)
        return could and "leaves the turn's incubation unused"
    return None


def rest_of_turn(moves, place):
    return list(takewhile(lambda move: move.before.turn == moves[place].before.turn, moves[place:]))


def of_attack(content, aiming):
    state = aiming.before
    seat, attacker = state.find(aiming.decision.about[0])
    if target := state.find(aiming.key):
        dealt = combat.exchange(state, content, seat, attacker, *target).dealt
    else:
        dealt = passives.stats(state, content, seat, attacker, passives.auras(state, content)).attack
    return not dealt and "strikes a blow that can do no damage"


def of_catalyst(moves, place):
    spent = next(event.data for event in events_of(moves, place) if event.kind == "catalysed")
    if spent["counter"]:
        return "spends a Catalyst that readies nothing"
    turn, handle, seat = rest_of_turn(moves, place), spent["handle"], moves[place].decision.seat
    events = [event for move in turn for event in move.events]
    used = any(move.key == (q.SKILL, handle) for move in turn)
    entered = any(event.kind == "entered" and event.data["handle"] == handle for event in events)
    # Another player may have spoilt it, and a game that ends leaves no time.
    spoilt = any(each.kind in ("announced", "catalysed") and each.seat != seat for each in events)
    over = turn[-1] is moves[-1]
    return not (used or entered or spoilt or over) and "spends a Catalyst on something that then waits"


def of_ability(moves, place):
    move, turn = moves[place], rest_of_turn(moves, place)
    segments = [segment for later in turn for segment in later.since if segment.decision is None]
    if not segments[0].end.state.stack:
        return "uses an ability to no effect"
    entry = segments[0].end.state.stack[-1]
    for number, segment in enumerate(segments[1:], 1):
        events = [moment.event for moment in segment.moments]
        if any(
            each.kind in ("announced", "catalysed") and each.seat != move.decision.seat for each in events
        ):
            return None
        if entry.handle not in (each.handle for each in segment.end.state.stack):
            later = [moment.event for each in segments[number + 1 :] for moment in each.moments]
            lasts = turn[-1] is moves[-1] or any(is_a_deed(event, events + later, entry) for event in events)
            return not lasts and "uses an ability to no effect"
    return None


def is_a_deed(event, rest, entry):
    data = event.data
    if event.kind == "changed" and data["briefly"]:
        # What ends with the turn must come into a fight, unless it fells the creature or is answered.
        return any(
            (each.kind == "fought" and data["handle"] in each.data["handles"])
            or (each.kind == "lost life" and each.data["handle"] == data["handle"])
            or (each.kind in ("defeated", "destroyed", "expelled") and each.data["card"] == data["card"])
            or (each.kind in ("announced", "catalysed") and each.seat != entry.seat)
            for each in rest
        )
    if event.kind in ("gained life", "lost life"):
        return data["amount"] > 0
    return event.kind == "changed" or event.kind in DEEDS
