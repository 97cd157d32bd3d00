"""What a phone's confirm button says of each move, where Hint's name for it and its hint will not do."""

from typing import Any, Final

from tabletop.api import PASS, Button, Caption, Move, counted

from .. import questions as q
from ..team_options import takes_main_action
from ..words import filled
from . import chances
from .asking import Asking

_MAIN: Final = "Main action"
_EXTRA: Final = "Extra action"
_ERRANDS: Final = {
    q.REST: ("Rest with {}", f"{_MAIN}, sheds all fear"),
    q.SEARCH: ("Search with {}", f"{_MAIN}, may be noisy"),
    q.REPAIR: ("Repair the radio with {}", f"{_MAIN}, noisy"),
    q.SUITCASE: ("Open the suitcase with {}", f"{_EXTRA}, may be noisy"),
    q.BOX: ("Open the box with {}", _EXTRA),
}
# `{}` is where, or on whom. The rest are used on the spot.
_USES: Final = {
    "unblock": "Remove the block on {} with the {item}",
    "throw": "Throw the {item} into {}",
    "heal": "Heal {} with the {item}",
    "treat": "Treat {} with the {item}",
    "dash": "Move to {} with the {item}",
    "passage": "Cross to {} with the {item}",
    "repair": "Repair the radio with the {item}",
}
_NOISY: Final = ("repair", "flash", "firecracker", "heal")
_TIMINGS: Final = {"fast": "takes no action", "special": "takes both actions", "slow": "ends your turn"}


def move_caption(ask: Asking, move: Move, title: str) -> Caption | None:
    question = ask.decision.question
    key: Any = move.key
    if question is q.DEFENCE_ITEM:
        return _defence(ask, move, title)
    if isinstance(move.gesture, Button):
        return None
    if question is q.TEAM_TURN:
        return _errand(ask, move, *key)
    if question is q.KILLER_TURN and key[0] == q.PLAY:
        cost = ask.view.cost(key[1])
        price = "discard your hand" if cost is None else f"discard {counted(cost, 'card')}" * bool(cost)
        ways = sum(each[:2] == key[:2] for each in ask.keys)
        return Caption(
            f"Play {title} as {key[2]}" if ways > 1 else f"Play {title}",
            _parts(_TIMINGS.get(key[2], ""), price),
        )
    if question is q.MOVE_TO and key == ask.view.killer_room and move.hint == "Stay":
        return Caption(f"Stay in {ask.details.place(ask.view, key)}")
    if question is q.DEFENDER:
        return Caption("", f"Chance: {chances.prospects(ask.content, ask.view, ask.team[key])}")
    if question is q.KEEP:
        return Caption("", filled(ask.content.items[key], ask.content.items[key].short))
    if question is q.ATTACK_CARD:
        return Caption("", f"Adds {ask.content.skills[key].uses['attack'].amount} strength")
    if question is q.SENSE_ZONE:
        return Caption("", ", ".join(ask.board.zone(key)))
    if question is q.JOIN:
        return Caption("", ask.content.survivors[key].role)
    return None


def _parts(*parts: str) -> str:
    words = ", ".join(filter(None, parts))
    return words[:1].upper() + words[1:]


def _errand(ask: Asking, move: Move, verb: str, who: str, *rest: str) -> Caption:
    name, character = ask.details.name(who), ask.content.survivors[who]
    if verb in _ERRANDS:
        phrase, cost = _ERRANDS[verb]
        return Caption(
            phrase.format(name), f"{_MAIN}, silent" if verb == q.SEARCH and character.quiet_search else cost
        )
    if verb in (q.MOVE, q.CROSS):
        mover = f"{name} " if len(ask.own) > 1 else ""
        way = move.hint or ask.steps(ask.team[who].room, [(rest[0],)], length="Passage")
        return Caption(
            f"Move {mover}to {ask.details.place(ask.view, rest[0])}",
            way if "trap" in way else f"{way}, silent",
        )
    if verb == q.SPRINT:
        return Caption(
            f"Sprint to {ask.details.place(ask.view, rest[0])}",
            move.hint.replace("Noisy sprint", f"{name} makes noise there"),
        )
    if verb == q.UNBLOCK:
        noise = "noisy" if ask.content.numbers.unblocking_is_noisy else ""
        return Caption(f"Remove the block on {rest[0]}", _parts(f"{name}'s main action", noise))
    item = ask.content.items[rest[0]]
    if verb == q.SALVAGE:
        return Caption(f"Salvage the {item.name}", f"{name}'s main action")
    if verb == q.GIVE:
        full = len(ask.team[rest[1]].items) >= ask.content.survivors[rest[1]].slots
        return Caption(
            f"Give the {item.name} to {ask.details.name(rest[1])}",
            "Their pack is full, so they give one back" if full else "Takes no action",
        )
    target = rest[1]
    aim = (
        ask.details.name(target)
        if target in ask.team
        else ask.details.place(ask.view, target)
        if target in ask.board.plan.rooms
        else target
    )
    terms = (
        _MAIN if takes_main_action(character, item) else _EXTRA,
        "noisy" * (item.effect in _NOISY),
        "noisy there" * (item.effect == "throw"),
        "trap" * ("trap" in move.hint),
        "used up" * (not item.reusable),
    )
    return Caption(_USES.get(item.effect, "Use the {item}").format(aim, item=item.name), _parts(*terms))


def _defence(ask: Asking, move: Move, title: str) -> Caption | None:
    """An item is only picked up. It is used when the dice are thrown."""
    if not move.key:
        return None
    face = "" if move.key == PASS else str(move.key)
    defence = chances.defence(ask.content, ask.view, ask.team[ask.who], face)
    odds = f"Chance to drive the killer off: {chances.percent(defence.chance).lower()}"
    if move.page is not None:
        return Caption(f"Ready the {title}" if face else "Use no item", odds)
    throw = f"Throw {counted(defence.dice, 'die')}" if defence.dice else "Face the attack"
    return Caption(f"{throw} with the {ask.content.items[face].name}" if face else throw, odds)
