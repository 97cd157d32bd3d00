"""Idle moves in Ferox."""

from collections import Counter

from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW
from tabletop.games.ferox.state import HIT, KILL

from tabletop.api import PASS, YES

from . import events_of, whole_play

# Each of these changes something, whatever its numbers.
DEEDS = {
    *("body hidden", "called up", "cancelled", "disarmed", "equipped", "exposed", "foresaw", "hit ignored"),
    *("recovered", "revived", "rolled", "set up", "shielded", "silenced", "spared", "took cover", "weakened"),
}


def why_idle(rules, moves, place):
    move, content = moves[place], rules.content
    question = move.decision.question
    if move.verb == q.USE:
        return not any(map(is_a_deed, events_of(moves, place))) and "uses an item to no effect"
    if move.verb == q.EXPOSE:
        return None
    if move.verb == q.PLAY or (question is q.EXTRA_CARD and move.key != q.DONE):
        return of_card(content, moves, place, move.key[1] if move.verb == q.PLAY else move.key)
    if question is q.RESPOND and move.key != PASS:
        return of_response(content, moves, place)
    if question is q.ASSIGN_HIT and move.decision.seat != CREW:
        living = [key for key in move.decision.options if not is_doomed(move.before, key)]
        return living and move.key not in living and "hits somebody who is dying already"
    took = [event.data["amount"] for event in move.events if event.kind == "took rage"]
    if move.key == YES and question is q.USE_ABILITY and took[:1] == [0]:
        return "takes rage and gains none"
    return None


def is_doomed(state, member, spared=0):
    hits = sum(die.face == HIT and die.target == member and not die.ignored for die in state.dice)
    return member in state.hp and member not in state.gear and hits - spared >= state.hp[member]


def is_a_deed(event):
    data = event.data
    if event.kind == "swapped":
        return Counter(data["leaving"]) != Counter(data["arriving"])
    if event.kind in ("healed", "hurt", "took rage", "drew", "killed", "fled"):
        return bool(data.get("amount") or data.get("count") or data.get("tribes"))
    return event.kind in DEEDS


def of_card(content, moves, place, face):
    move, card, events = moves[place], content.cards[face], events_of(moves, place)
    seat, play = move.decision.seat, whole_play(moves, place)
    before, after = move.before, play[-1].since[0].end.state
    # The opponent has thought it worth a response, or the crew has stepped in.
    if any(each.decision.question is q.RESPOND and each.key != PASS for each in play):
        return None
    if card.effect == "seize_rage":
        # Nobody may end a turn with all of the rage.
        gained = min(after.rage[seat], sum(after.rage) - 1) - min(before.rage[seat], sum(after.rage) - 1)
        return gained <= 0 and "takes rage and gains none"
    if card.kind == "item":
        lost = [event.data["card"] for event in events if event.kind == "item lost"]
        return face in lost[:1] and "replaces an item with its twin"
    if card.effect == "give_blood":
        return (
            not any(each.kind == "healed" and is_a_deed(each) for each in events) and "heals at full health"
        )
    recovered = [content.cards[event.data["card"]] for event in events if event.kind == "recovered"]
    if card.effect == "recover_card" and card in recovered:
        return "fetches a card with its twin"
    robbed = len(after.sides[1 - seat].hand) < len(before.sides[1 - seat].hand)
    disarmed = len(after.gear) < len(before.gear)
    return not (robbed or disarmed or any(map(is_a_deed, events))) and "plays a card to no effect"


def of_response(content, moves, place):
    move, state = moves[place], moves[place].before
    events = events_of(moves, place)
    paid = next(event.data["cost"] for event in events if event.kind == "played")
    match content.cards[move.key].effect:
        case "vendetta" | "rallying_cry":
            took = [event.data["amount"] for event in events if event.kind == "took rage"]
            return took and took[0] <= paid and "takes rage and gains none"
        case "be_a_hero":
            idle = len(state.living()) == 1
        case "burn_your_dead":
            idle = len(state.exposed_tribes()) == 1
        case "disarm":
            idle = not state.attack.kills and KILL not in (die.face for die in state.dice)
        case "dodge":
            spared = [event.data["member"] for event in events if event.kind == "hit ignored"]
            idle = spared and is_doomed(state, spared[0], spared=1)
        case _:
            idle = False
    return idle and "responds to no effect"
