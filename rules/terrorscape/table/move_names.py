"""What Hint and Review call each move."""

from typing import Any, Final

from tabletop.api import DONE, NO, PASS, Button, Key, Move, Question

from .. import questions as q
from .asking import Asking

# `{}` is the piece that is chosen.
_PICKS: Final[dict[Question, str]] = {
    q.JOIN: "Add {} to the team",
    q.DISCOVERER: "Let {} discover",
    q.DEFENDER: "Let {} defend",
    q.KEEP: "Keep the {}",
    q.DROP: "Discard the {}",
    q.SWAP: "Hand back the {}",
    q.DEFENCE_ITEM: "Defend with the {}",
    q.PAY: "Discard {}",
    q.OVER_LIMIT: "Discard {}",
    q.ATTACK_CARD: "Add {} to the attack",
    q.TRACK: "Track {}",
    q.MENACE: "Frighten {}",
}
_ROOMS: Final[dict[Question, str]] = {
    q.TEAM_ROUTE: "Go by {}",
    q.KILLER_ROUTE: "Go by {}",
    q.GO_ON: "Go on to {}",
    q.FLEE: "Flee to {}",
    q.MOVE_TO: "Move to {}",
    q.RUN_TO: "Run to {}",
    q.HIDE_IN: "Hide in {}",
    q.SENSE_ROOM: "Sense {}",
}
_DOORS: Final[dict[Question, str]] = {q.BLOCK: "Block door {}", q.TAKE_BLOCK: "Take the block off door {}"}
_ANSWERS: Final[dict[tuple[Question, Key], str]] = {
    (q.TEAM_ROUTE, DONE): "Take the shortest way",
    (q.KILLER_ROUTE, DONE): "Take the shortest way",
    (q.DEFENCE_ITEM, PASS): "Defend with no item",
    (q.AGAIN, NO): "Stop here",
    (q.POUNCE, NO): "Do not search",
    (q.FEED, NO): "Do not wound them",
}
_ERRANDS: Final = {
    q.REST: "Have {} rest",
    q.SEARCH: "Have {} search",
    q.REPAIR: "Have {} repair the radio",
    q.SUITCASE: "Have {} open the suitcase",
    q.BOX: "Have {} open the box",
}


def name(ask: Asking, move: Move, title: str) -> str:
    question = ask.decision.question
    key: Any = move.key
    if phrase := _ANSWERS.get((question, key)):
        return phrase
    if question in _ROOMS and key in ask.board.plan.rooms:
        return _ROOMS[question].format(ask.details.place(ask.view, key))
    if isinstance(move.gesture, Button):
        return ""
    if question is q.TEAM_TURN:
        return _errand(ask, *key)
    if question is q.KILLER_TURN and key[0] == q.MOVE:
        return f"Move to {ask.details.place(ask.view, key[1])} ({move.hint})"
    if question is q.KILLER_TURN:
        return f"Play {ask.content.skills[key[1]].name} as a {key[2]} card"
    if question is q.LAY_TRAP:
        return f"Lay the {ask.content.traps[key[0]].name} in {ask.details.place(ask.view, key[1])}"
    if question is q.SENSE_ZONE:
        return move.hint.replace("Sense", "Sense the", 1)
    if question in _DOORS:
        return _DOORS[question].format(key)
    return _PICKS.get(question, "").format(title)


def _errand(ask: Asking, verb: str, who: str, *rest: str) -> str:
    survivor, items = ask.details.name(who), ask.content.items
    if verb in (q.MOVE, q.SPRINT, q.CROSS):
        how = {q.SPRINT: " at a sprint", q.CROSS: " by the passage"}.get(verb, "")
        return f"Move {survivor} to {ask.details.place(ask.view, rest[0])}{how}"
    if verb == q.UNBLOCK:
        return f"Have {survivor} unblock door {rest[0]}"
    if verb == q.SALVAGE:
        return f"Have {survivor} salvage the {items[rest[0]].name}"
    if verb == q.GIVE:
        return f"Give {survivor}'s {items[rest[0]].name} to {ask.details.name(rest[1])}"
    if verb == q.USE:
        return f"Use {survivor}'s {items[rest[0]].name} {_aim(ask, *rest)}"
    return _ERRANDS[verb].format(survivor)


def _aim(ask: Asking, face: str, target: str) -> str:
    if target in ask.team:
        return f"on {ask.details.name(target)}"
    if target not in ask.board.plan.rooms:
        return f"on door {target}"
    goes = ask.content.items[face].effect in ("dash", "passage")
    return f"{'to reach' if goes else 'in'} {ask.details.place(ask.view, target)}"
