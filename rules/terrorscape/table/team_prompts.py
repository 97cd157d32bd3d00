"""How each of the survivors' questions is put."""

from collections.abc import Callable
from typing import Any, Final

from tabletop.api import (
    DONE,
    Barred,
    Button,
    Click,
    Drag,
    Move,
    Prompt,
    Question,
    Refusal,
    counted,
    listed,
)

from .. import questions as q
from ..board import Route, survivor_routes
from ..content import TEAM_SIZE
from ..state import ACTED, BEGUN
from . import forfeits, names
from .asking import Asking

_USE_HINTS: Final = {
    "repair": "Repair",
    "unblock": "Remove",
    "throw": "Make noise",
    "flash": "Make noise",
    "firecracker": "Light it",
    "heal": "Heal",
    "treat": "Treat",
    "calm": "Shed fear",
    "dash": "Move",
    "passage": "Passage",
    "snare": "Rig the room",
}
_USED_ON_THE_SPOT: Final = ("repair", "flash", "firecracker", "heal", "treat", "snare")


def join(ask: Asking) -> Prompt:
    ask.pick(names.offered)
    if ask.decision.parts:
        return ask.prompt("Choose your survivor.", "Click a card.", phone_help="")
    wanted = counted(TEAM_SIZE - len(ask.team), "more survivor" if ask.team else "survivor")
    return ask.prompt(f"Choose {wanted}.", "Click a card.", phone_help="")


def turn(ask: Asking) -> Prompt:
    # Plain moves come first, so that a drag means a sprint or a passage only where a walk will not do.
    actions = [key for key in ask.keys if key != q.END]
    for key in sorted(actions, key=lambda key: (key[0] != q.MOVE, key[0] == q.GIVE, key[0] == q.SPRINT)):
        _offer(ask, key)
    refusals: dict[Any, Refusal] = dict(ask.decision.refusals)
    refusals.pop(q.END, None)
    # Another player's figure and items are refused whole, wherever they are taken.
    refused = ((key if key[1] in ask.own else _whole(key), refusal) for key, refusal in refusals.items())
    ask.barred += [
        Barred(gesture, refusal) for key, refusal in dict(refused).items() for gesture in _refused(ask, key)
    ]
    idle = [ask.details.name(who) for who in ask.own if ask.team[who].progress < ACTED]
    warning, secrets = "", ask.view.team_secrets
    if secrets and not secrets.discover and not ask.view.rescue:
        warning = "The discover deck is empty and no help is coming, so this loses the game."
    others_to_act = any(each.progress < ACTED for who, each in ask.team.items() if who not in ask.own)
    label = "Let the others move" if others_to_act else "Go on to Discover"
    go_on = Button(label, "cards", primary=not idle, warning=warning, id="go-on")
    ask.moves.append(Move(go_on, q.END))
    forfeits.of_teams_turn(ask)
    verbs = {key[0] for key in actions}
    if not idle:
        said = "You have acted." if others_to_act else "Everybody has acted."
        if finds := [thing for verb, thing in forfeits.FINDS.items() if verb in verbs and ask.decision.parts]:
            return ask.prompt(said, f"You may still open {listed(finds)}.")
        return ask.prompt(
            said,
            "You may still drag an item to its target, or to a friend.",
            phone_help="You may still use an item, or give one away.",
        )
    if ask.decision.parts and verbs <= {q.GIVE}:
        return ask.prompt("A friend is moving.", "Meanwhile, you may give an item away.")
    begun = [ask.details.name(who) for who in ask.own if ask.team[who].progress == BEGUN]
    places = "a room or a block" if q.UNBLOCK in verbs else "a room"
    rest = (
        ", or an item to its target"
        if q.USE in verbs
        else ", or an item to a friend"
        if q.GIVE in verbs
        else ""
    )
    return ask.prompt(
        f"{listed(begun or idle)} to act.",
        f"Drag a figure to {places}{rest}. Or use a button below.",
        phone_help=f"Choose a figure to move, {'an item, ' * bool(rest)}or another action.",
    )


def _offer(ask: Asking, key: Any) -> None:
    verb, who, *details = key
    figure, start, character = names.figure(who), ask.team[who].room, ask.content.survivors[who]
    if verb in (q.MOVE, q.SPRINT):
        steps = ask.content.numbers.steps if verb == q.MOVE else character.sprint
        routes = survivor_routes(ask.board, ask.view.blocks, start, steps)[details[0]]
        hint, trail = ask.steps(start, routes), ask.trail(start, routes)
        if verb == q.SPRINT:
            hint = ask.steps(start, routes, length="Noisy sprint")
            ask.moves.append(
                Move(Drag(names.chip(verb, who), names.room(details[0])), key, hint, trail=trail)
            )
        if verb == q.MOVE or (q.MOVE, who, details[0]) not in ask.decision.options:
            ask.walk(figure, details[0], key, hint, trail)
    elif verb == q.CROSS:
        routes = [(details[0],)]
        hint, trail = ask.steps(start, routes, length="Passage"), ask.trail(start, routes)
        ask.moves.append(Move(Drag(figure, names.room(details[0])), key, hint, trail=trail))
        ask.moves.append(Move(Drag(figure, names.passage(details[0])), key, trail=trail))
    elif verb == q.UNBLOCK:
        ask.moves.append(Move(Drag(figure, names.door(details[0])), key, "Remove"))
    elif verb == q.GIVE:
        _offer_gift(ask, key)
    elif verb == q.USE:
        _offer_use(ask, key)
    else:
        ask.moves.append(Move(Click(names.chip(*key)), key))


def _offer_gift(ask: Asking, key: Any) -> None:
    _, who, face, taker = key
    item = names.item(who, face)
    ask.moves.append(Move(Drag(item, names.panel(taker)), key, "Swap" if _is_full(ask, taker) else "Give"))
    # A friend's figure takes it too, unless dropping it there could be meant as using it.
    if ask.content.items[face].effect not in _USED_ON_THE_SPOT:
        ask.moves.append(Move(Drag(item, names.figure(taker)), key))


def _offer_use(ask: Asking, key: Any) -> None:
    _, who, face, target = key
    item, start = ask.content.items[face], ask.team[who].room
    source, hint = names.item(who, face), _USE_HINTS[item.effect]
    if item.effect in ("dash", "passage"):
        routes: list[Route] = [(target,)]
        if item.effect == "dash":
            routes = survivor_routes(ask.board, ask.view.blocks, start, item.amount)[target]
        hint, trail = ask.steps(start, routes, length=hint), ask.trail(start, routes)
        ask.moves.append(Move(Drag(source, names.room(target)), key, hint, trail=trail))
        return
    namer = names.figure if target in ask.team else names.door if item.effect == "unblock" else names.room
    ask.moves.append(Move(Drag(source, namer(target)), key, hint))


def _is_full(ask: Asking, who: str) -> bool:
    return len(ask.team[who].items) >= ask.content.survivors[who].slots


def _whole(key: Any) -> Any:
    """The key that stands for every use of the same piece."""
    verb, who, *details = key
    if verb in (q.USE, q.GIVE):
        return q.USE, who, details[0]
    return (q.MOVE, who) if verb in (q.MOVE, q.SPRINT, q.CROSS, q.UNBLOCK) else key


def _refused(ask: Asking, key: Any) -> list[Click | Drag]:
    verb, who, *details = key
    if verb == q.MOVE:
        return [Drag(names.figure(who), names.room(details[0])) if details else Click(names.figure(who))]
    if verb == q.SPRINT:
        return [Drag(names.chip(verb, who), names.room(details[0]))]
    if verb == q.GIVE:
        return [Drag(names.item(who, details[0]), names.panel(details[1]))]
    if verb == q.USE:
        return [Click(names.item(who, details[0])), Drag(names.item(who, details[0]), names.MAP)]
    return [Click(names.chip(*key))]


def route(ask: Asking) -> Prompt:
    return ask.fork(names.figure(ask.who), ask.team[ask.who].room)


def _walk(ask: Asking, steps: int) -> None:
    start = ask.team[ask.who].room
    for room in ask.keys:
        routes = survivor_routes(ask.board, ask.view.blocks, start, steps)[room]
        ask.go(names.figure(ask.who), start, room, ask.steps(start, routes), routes)
    ask.bar_rooms(names.figure(ask.who))
    ask.done("Stay here")


def go_on(ask: Asking) -> Prompt:
    _walk(ask, ask.number(1))
    return ask.prompt(
        f"{ask.details.name(ask.who)} has {counted(ask.number(1), 'step')} left.", "Go on, or stay."
    )


def flee(ask: Asking) -> Prompt:
    _walk(ask, ask.content.numbers.flee_steps)
    name = ask.details.name(ask.who)
    if not ask.choices:
        return ask.prompt(f"{name} cannot flee.", "The killer will not be told.")
    repelled = ask.view.encounter and ask.view.encounter.attack.result == "repelled"
    return ask.prompt(
        f"{'The killer is driven off' if repelled else 'The attack is over'}. {name} may flee.",
        "Choose a lit room. The killer will not see who goes, or where.",
    )


def discoverer(ask: Asking) -> Prompt:
    ask.pick(names.panel, names.figure, hint=lambda who: "Pack is full" if _is_full(ask, who) else "")
    count = ask.content.numbers.discover_draw
    return ask.prompt(
        "Who discovers?",
        f"They draw {counted(count, 'card')} and may keep one. A noisy card is heard in their room.",
    )


def keep(ask: Asking) -> Prompt:
    ask.pick(names.offered)
    items = [ask.content.items[face] for face in ask.keys]
    ask.button(DONE, "Keep nothing", "close")
    forfeits.of_keeping(ask)
    noisy = listed((item.name for item in items if item.noisy), "")
    heard = (
        f"Finding the {noisy} made noise, whichever you keep." if noisy else "Finding these made no noise."
    )
    return ask.prompt(f"{ask.details.name(ask.who)} may keep one.", f"Click it. {heard}", phone_help=heard)


def drop(ask: Asking) -> Prompt:
    ask.pick(names.offered, lambda face: names.item(ask.who, face))
    return ask.prompt(f"{ask.details.name(ask.who)} is carrying too much.", "Choose an item to discard.")


def swap(ask: Asking) -> Prompt:
    giver = ask.decision.about[1]
    ask.pick(lambda face: names.item(ask.who, face), onto=names.panel(giver), hint=lambda _: "Hand back")
    return ask.prompt(
        f"{ask.details.name(ask.who)}'s pack is full.",
        f"Choose an item to hand to {ask.details.name(giver)}.",
    )


PROMPTS: Final[dict[Question, Callable[[Asking], Prompt]]] = {
    q.JOIN: join,
    q.TEAM_TURN: turn,
    q.TEAM_ROUTE: route,
    q.GO_ON: go_on,
    q.DISCOVERER: discoverer,
    q.KEEP: keep,
    q.DROP: drop,
    q.SWAP: swap,
    q.FLEE: flee,
}
