"""Idle moves in Terrorscape. What the killer could know is what the table's overlay shows."""

from itertools import takewhile

from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.content import KILLER
from tabletop.games.terrorscape.encounter import attack_strength
from tabletop.games.terrorscape.killer_cards import uses
from tabletop.games.terrorscape.odds import repel_chance
from tabletop.games.terrorscape.state import ACTED
from tabletop.games.terrorscape.view import belief_about, killer_whereabouts

from tabletop.api import PASS

from . import events_of

WALKS = (q.MOVE, q.SPRINT, q.CROSS)
# Hiding or turning back is a fair answer to a killer who may be this near.
NEAR = 2
# A room that is less likely than this could be reached only by a freak of items.
FAR_FETCHED = 0.01


def why_idle(rules, moves, place):
    judge = JUDGES.get(moves[place].decision.question)
    return judge and judge(rules.content, moves, place)


def killers_turn(content, moves, place):
    move, events = moves[place], events_of(moves, place)
    state, could_be = move.before, belief_about(move.before, content).chances
    occupied = {room for rooms in could_be.values() for room in rooms}
    if move.key == q.END:
        return not state.killer.has_acted and "ends the turn without acting"
    if move.key == q.SEARCH:
        chance = sum(rooms.get(state.killer.room, 0) for rooms in could_be.values())
        return chance < FAR_FETCHED and "searches a room that is known to be empty"
    if move.verb == q.MOVE:
        last = moves[place - 1]
        went_back = (
            last.decision.seat == KILLER and last.verb == q.MOVE and last.before.killer.room == move.key[1]
        )
        return went_back and "walks there and back"

    def matters(event):
        if event.kind == "sensed":
            sensed = (rooms for who, rooms in could_be.items() if not content.survivors[who].unsensed)
            return any(len({room in event.data["rooms"] for room in rooms}) > 1 for rooms in sensed)
        if event.kind == "reached":
            return not occupied.isdisjoint(event.data["rooms"])
        if event.kind == "searched":
            return event.data["room"] in occupied
        if event.kind in ("located", "tracked"):
            return len(could_be[event.data["who"]]) > 1
        return event.kind in ("prowled", "hid", "blocked", "fear", "panic", "hurt", "warded", "died")

    use = uses(content, state.killer, move.key[1])[move.key[2]]
    this_turn = takewhile(lambda later: later.before.round == state.round, moves[place:])
    if use.effect == "frenzy" and any(
        each.kind == "searched" for later in this_turn for each in later.events
    ):
        return None
    return not any(map(matters, events)) and "plays a card to no effect"


def attack_card(content, moves, place):
    move = moves[place]
    rolled = next(
        (event for later in moves[place:] for event in later.events if event.kind == "rolled"), None
    )
    if move.key == PASS or not rolled:
        return None
    bare = attack_strength(move.before, content)
    return rolled.data["strength"] <= bare and "plays an attack card at full strength"


def defence_item(content, moves, place):
    move = moves[place]
    if move.key == PASS or content.items[move.key].reusable:
        return None
    who, strength = move.before.survivor(move.decision.about[0]), attack_strength(move.before, content)
    snare = dict(move.before.snares).get(who.room)
    aid = content.items[snare].amount if snare else 0
    armed, bare = (repel_chance(content, who.id, who.fear, face, strength, aid) for face in (move.key, ""))
    return armed <= bare and "uses up an item that cannot help the roll"


def is_threatened(content, state, *rooms):
    away = content.board(state.map).killer_distance
    return any(away[lair][room] <= NEAR for lair in killer_whereabouts(state, content) for room in rooms)


def has_reason_to_wait(content, state, survivor):
    """Fear to shed, a net, a killer close by, help on its way, or an open exit to wait at or beside."""
    board = content.board(state.map)
    exits = [board.main_exit, board.hidden_exit] * (len(state.rack) >= content.numbers.keys_to_escape)
    by_an_exit = any(board.distance[exit][survivor.room] <= content.numbers.steps for exit in exits)
    calm = not (survivor.fear or survivor.netted or state.rescue or by_an_exit)
    return not calm or is_threatened(content, state, survivor.room)


def circumstances(state):
    """What could give a survivor a reason to turn round."""
    wounds = [survivor.wounds for survivor in state.team]
    return len(state.rack), bool(state.rescue), state.blocks, state.traps, state.boxes, wounds


def teams_turn(content, moves, place):
    move, state = moves[place], moves[place].before
    if move.key == q.END or move.verb == q.REST:
        resting = [
            each for each in state.team if each.progress < ACTED and move.key in (q.END, (q.REST, each.id))
        ]
        return any(not has_reason_to_wait(content, state, each) for each in resting) and "rests for no reason"
    me = state.survivor(move.key[1])
    earlier = (each for each in reversed(moves[:place]) if each.decision.question is q.TEAM_TURN)
    if move.verb == q.GIVE:
        this_round = takewhile(lambda each: each.before.round == state.round, earlier)
        back = (q.GIVE, move.key[3], move.key[2], me.id)
        return any(each.key == back for each in this_round) and "hands an item back"
    if move.verb == q.USE:
        effect = content.items[move.key[2]].effect
        if effect in ("throw", "flash") and move.key[3] in state.unreported:
            return "makes noise in a room that is noisy already"
        if effect == "firecracker" and not state.unreported:
            return "hides a silence with a firecracker"
    if move.verb in WALKS:
        last = next((each for each in earlier if each.key != q.END and each.key[1] == me.id), None)
        if last and last.verb in WALKS and last.before.survivor(me.id).room == move.key[2]:
            since = [each for each in moves[: place + 1] if each.before.round >= last.before.round]
            hunted = any(is_threatened(content, each.before, me.room, move.key[2]) for each in since)
            same = circumstances(last.before) == circumstances(state)
            return same and not hunted and "walks there and back"
    return None


JUDGES = {
    q.KILLER_TURN: killers_turn,
    q.ATTACK_CARD: attack_card,
    q.DEFENCE_ITEM: defence_item,
    q.TEAM_TURN: teams_turn,
}
