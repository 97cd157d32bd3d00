"""What a lesson may wait for and quote. A room is named as the map labels it."""

from collections.abc import Iterator

from tabletop.api import PASS, Decision, Key, counted, listed

from .. import questions as q
from ..board import distances, unblocked
from ..content import KILLER, Content
from ..view import View
from . import chances, places

Fact = tuple[str, object]


def facts(content: Content, view: View, decision: Decision, answer: Key | None) -> dict[str, object]:
    if not view.round:
        return {}
    side = _killer if decision.seat == KILLER else _team
    return dict([*_position(content, view), *side(content, view, decision, answer)])


def _name(view: View, room: str) -> str:
    return view.board.plan.rooms[room].name


def _position(content: Content, view: View) -> Iterator[Fact]:
    numbers = content.numbers
    yield "killer", content.killers[view.killer].name
    yield "strength", view.strength
    yield "keys_needed", numbers.keys_to_escape
    yield "radio", view.board.radio
    yield "repairs_needed", numbers.repairs
    yield "all_dice", numbers.dice
    yield "health", numbers.health
    yield "noise", listed((_name(view, room) for room in view.noise), "")
    yield "unhurt", not any(survivor.wounds for survivor in view.team)
    yield "wounded", listed((content.survivors[each.id].name for each in view.team if each.wounds), "")
    yield from (("wounded_id", each.id) for each in view.team if each.wounds)
    yield from (("blocked_door", door) for door in view.blocks)
    if view.killer_room:
        yield "killer_room", _name(view, view.killer_room)
    if encounter := view.encounter:
        yield "found", listed(content.survivors[who].name for who in encounter.targets)
        yield "repelled", encounter.attack.result == "repelled"


def _team(content: Content, view: View, decision: Decision, answer: Key | None) -> Iterator[Fact]:
    team, killer = {survivor.id: survivor for survivor in view.team}, view.killer_room
    away = {who: view.board.killer_distance[killer][each.room] for who, each in team.items() if killer}
    yield "in_reach", listed((content.survivors[who].name for who in away if away[who] <= 2), "")
    packs = (team[who].items for who in away if away[who] <= 2)
    yield "armed_in_reach", any(content.items[face].defence for pack in packs for face in pack)
    yield "repaired", bool(view.team_secrets and view.team_secrets.repair)
    match answer:
        case (str(verb), str(who), *rest):
            yield verb.replace(" ", "_"), True
            yield "who", content.survivors[who].name
            yield "here", _name(view, team[who].room)
            if verb in (q.MOVE, q.SPRINT):
                yield from _room(view, str(rest[0]))
                yield "nearer", _goal_nearer(view, team[who].room, str(rest[0]))
                yield "best_for_radio", answer in _walks_to_radio(view, decision)
            elif verb in (q.USE, q.GIVE):
                yield "item", content.items[str(rest[0])].name
                yield "unblocks", verb == q.USE and rest[-1] in view.blocks
        case str(who) if who in team:
            yield "who", content.survivors[who].name
            if away:
                yield "steps_away", counted(away[who], "step")
                yield "furthest", away[who] == max(away.values())
            if decision.question is q.DEFENDER:
                yield "dice", counted(chances.defence(content, view, team[who]).dice, "die")
        case str(face) if decision.question is q.DEFENCE_ITEM:
            survivor = team[str(decision.about[0])]
            defence = chances.defence(content, view, survivor, "" if face == PASS else face)
            yield "who", content.survivors[survivor.id].name
            yield "item", "" if face == PASS else content.items[face].name
            yield "dice", counted(defence.dice, "die")
            yield "needed", max(0, defence.needs)
            yield "chance", chances.percent(defence.chance).lower()
        case str(face) if face in content.items:
            yield "item", content.items[face].name
            yield "defence", 0 if content.items[face].needs else content.items[face].defence
            yield "is_key", content.items[face].effect == "key"
        case str(room) if room in view.board.rooms:
            yield from _room(view, room)


def _goal_nearer(view: View, start: str, end: str) -> str:
    """The closest of the places worth going to that a walk brings closer."""
    board = view.board
    goals = dict.fromkeys(board.search_rooms, "a search room") | {board.radio: "the radio"}
    before, after = board.distance[start], board.distance[end]
    nearer = [room for room in sorted(goals) if after[room] < before[room]]
    return goals[min(nearer, key=after.__getitem__)] if nearer else ""


def _walks_to_radio(view: View, decision: Decision) -> list[Key]:
    """The walks that bring a survivor nearest to the radio, round any blocks, while nobody is there."""
    away = distances(unblocked(view.board, view.blocks), view.board.radio)
    rooms = {survivor.id: survivor.room for survivor in view.team}
    if view.board.radio in rooms.values():
        return []
    # The killer watches the radio, so it is no place for anybody whom one more wound would kill.
    unhurt = {survivor.id for survivor in view.team if not survivor.wounds}
    left: dict[Key, int] = {}
    for key in decision.options:
        match key:
            case (q.MOVE, str(who), str(room)) if room in away and room != view.killer_room:
                if who in unhurt and away[room] < away[rooms[who]]:
                    left[key] = away[room]
    return [key for key, steps in left.items() if steps == min(left.values())]


def _room(view: View, room: str) -> Iterator[Fact]:
    yield "room", _name(view, room)
    yield "target", f"{room} {_name(view, room)}"
    yield "to_search_room", room in view.board.search_rooms
    yield "to_radio", room == view.board.radio
    yield "to_noise", room in view.noise


def _killer(content: Content, view: View, decision: Decision, answer: Key | None) -> Iterator[Fact]:
    distance = view.board.killer_distance[view.killer_room]
    hand = view.killer_secrets.hand if view.killer_secrets else ()
    for face in hand:
        if "special" in content.skills[face].uses:
            yield "special_card", content.skills[face].name
            yield "special_card_id", face
        if content.skills[face].attack:
            yield "attack_card", content.skills[face].name
            yield "attack_card_id", face
    yield "actions", view.actions
    yield "all_actions", content.numbers.killer_actions
    yield "cards_drawn", content.numbers.killer_draw
    yield "noise_here", view.killer_room in view.noise
    yield "noise_in_reach", any(distance[room] < view.actions for room in view.noise)
    match answer:
        case (q.PLAY, str(face), str(timing)):
            yield timing, True
            yield "card", content.skills[face].name
            yield "senses", any(use.effect == "sense_zone" for use in view.uses(face).values())
        case (q.MOVE, str(room)) | str(room) if room in view.board.rooms:
            yield from _room(view, room)
            yield "steps", counted(distance[room], "step")
            yield "action_to_spare", distance[room] < view.actions
        case str(zone) if decision.question is q.SENSE_ZONE:
            yield "zone", places.zone_name(zone)
            yield "target", f"any room in {places.zone_name(zone)}"
        case str(face) if face in content.skills:
            yield "card", content.skills[face].name
            yield "attacks", bool(content.skills[face].attack)
            if decision.question is q.ATTACK_CARD:
                yield "bonus", content.skills[face].uses["attack"].amount
