"""How each of the killer's questions is put."""

from collections.abc import Callable
from typing import Any, Final

from tabletop.api import DONE, Barred, Click, Drag, Move, Prompt, Question, Refusal, counted

from .. import questions as q
from ..board import direct_routes, killer_routes
from . import forfeits, names, places
from .asking import Asking


def turn(ask: Asking) -> Prompt:
    view, start = ask.view, ask.view.killer_room
    playable = []
    for key in ask.keys:
        if key in (q.END, q.SEARCH):
            continue
        if key[0] == q.MOVE:
            routes = direct_routes(ask.board, start, key[1])
            hint = ask.steps(start, routes, "action")
            ask.walk(names.KILLER_FIGURE, key[1], key, hint, ask.trail(start, routes))
            continue
        # A card with two uses is played the second way on the killer's own board.
        _, face, timing = key
        second = face in playable
        playable.append(face)
        target = names.KILLER_BOARD if second else names.MAP
        ask.moves.append(
            Move(Drag(names.card(face), target), key, _play_hint(ask, face, timing), opens_play=not second)
        )
    refusals: dict[Any, Refusal] = dict(ask.decision.refusals)
    for key, refusal in refusals.items():
        if key == q.MOVE:
            ask.barred.append(Barred(Click(names.KILLER_FIGURE), refusal))
        elif key[0] == q.MOVE:
            ask.barred.append(Barred(Drag(names.KILLER_FIGURE, names.room(key[1])), refusal))
        elif key[0] == q.PLAY:
            ask.barred.append(Barred(Click(names.card(key[1])), refusal))
    ask.button(q.SEARCH, f"Search {start}", "magnify")
    ask.button(q.END, "End turn", "check", primary=not view.actions)
    forfeits.of_killers_turn(ask)
    if not view.actions:
        slow = "Drag a slow card onto the map, or end your turn."
        return ask.prompt(
            "No actions left.",
            slow if playable else "",
            phone_help="Play a slow card, or end your turn." if playable else "",
        )
    fast = any(key[0] == q.PLAY and key[2] == "fast" for key in ask.keys if key not in (q.END, q.SEARCH))
    advice, phone_help = "Drag your figure to move, or search.", "Move your figure, or search."
    if fast:
        advice = "Drag fast cards onto the map first. Then drag your figure, or search."
        phone_help = "Play fast cards first. Then move your figure, or search."
    elif playable:
        advice = "Drag your figure to move, search, or drag a card onto the map."
        phone_help = "Move your figure, search, or play a card."
    return ask.prompt(f"{counted(view.actions, 'action')} left.", advice, phone_help=phone_help)


def _play_hint(ask: Asking, face: str, timing: str) -> str:
    cost = ask.view.cost(face)
    price = "discard your hand" if cost is None else f"discard {counted(cost, 'card')}" if cost else ""
    effect = {"special": "takes both actions", "slow": "ends your turn"}.get(timing, "")
    return ", ".join(filter(None, (f"Play as {timing}", effect, price)))


def _playing(ask: Asking) -> str:
    return f"{ask.content.skills[ask.view.playing].name}: " if ask.view.playing else ""


def pay(ask: Asking) -> Prompt:
    ask.pick(names.card, onto=names.KILLER_DISCARDS, hint=lambda _: "Discard")
    return ask.prompt(
        f"{_playing(ask)}Discard {counted(ask.number(), 'card')} to pay.", "Click a card.", phone_help=""
    )


def over_limit(ask: Asking) -> Prompt:
    ask.pick(names.card, onto=names.KILLER_DISCARDS, hint=lambda _: "Discard")
    return ask.prompt("You have unlocked a card, and your hand is too full.", "Choose a card to discard.")


def move_to(ask: Asking) -> Prompt:
    start, least, steps = ask.view.killer_room, ask.number(0), ask.number(1)
    for room in ask.keys:
        routes = killer_routes(ask.board, start, least, steps)[room]
        ask.go(names.KILLER_FIGURE, start, room, ask.steps(start, routes) if routes[0] else "Stay", routes)
    ask.bar_rooms(names.KILLER_FIGURE)
    distance = counted(steps, "step") if least == steps else f"{least} to {steps} steps"
    return ask.prompt(
        f"{_playing(ask)}Move {distance}.",
        "Click a lit room, or drag your figure there.",
        phone_help="Choose a lit room.",
    )


def route(ask: Asking) -> Prompt:
    return ask.fork(names.KILLER_FIGURE, ask.view.killer_room)


def run_to(ask: Asking) -> Prompt:
    start = ask.view.killer_room
    for room in ask.keys:
        routes = direct_routes(ask.board, start, room)
        ask.go(names.KILLER_FIGURE, start, room, ask.steps(start, routes), routes)
    return ask.prompt(f"{_playing(ask)}Run to which noise?", "They are equally near.")


def hide_in(ask: Asking) -> Prompt:
    start = ask.view.killer_room
    for room in ask.keys:
        ask.go(names.KILLER_FIGURE, start, room, "Hide", ())
    ask.bar_rooms(names.KILLER_FIGURE)
    return ask.prompt(f"{_playing(ask)}Hide in a lit room.", "You will reappear and search there next turn.")


def sense_zone(ask: Asking) -> Prompt:
    for letter in ask.keys:
        hint = f"Sense {places.zone_name(letter).removeprefix('the ')}"
        ask.moves += [
            Move(Click(names.room(room), target=True), letter, hint) for room in ask.board.zone(letter)
        ]
    return ask.prompt(f"{_playing(ask)}Choose a colour zone.", "Any room of that colour will do.")


def sense_room(ask: Asking) -> Prompt:
    ask.pick(names.room, target=True)
    count, *chosen = ask.decision.about
    wanted = (
        f"a room beside {chosen[0]}"
        if chosen
        else "a room"
        if count == 1
        else "the first of two adjoining rooms"
    )
    return ask.prompt(f"{_playing(ask)}Choose {wanted}.")


def track(ask: Asking) -> Prompt:
    ask.pick(names.panel, hint=lambda _: "Track")
    return ask.prompt("Nobody is here. Whom do you track?", "You will learn how many steps away they are.")


def menace(ask: Asking) -> Prompt:
    ask.pick(names.panel, hint=lambda _: "Frighten")
    return ask.prompt("Who gains fear as you reappear?", "Choose a survivor.")


def block(ask: Asking) -> Prompt:
    ask.pick(names.door, target=True)
    return ask.prompt(f"{_playing(ask)}Block {counted(ask.number(), 'door')}.", "Choose a lit door.")


def take_block(ask: Asking) -> Prompt:
    ask.pick(names.door, onto=names.door(ask.decision.about[0]))
    return ask.prompt("All of your blocks are out.", f"Choose one to move it to {ask.decision.about[0]}.")


def lay_trap(ask: Asking) -> Prompt:
    ask.moves += [
        Move(Drag(names.spare_trap(kind), names.room(room)), (kind, room)) for kind, room in ask.keys
    ]
    refusals: dict[Any, Refusal] = dict(ask.decision.refusals)
    ask.barred += [
        Barred(Drag(names.spare_trap(kind), names.room(room)), why) for (kind, room), why in refusals.items()
    ]
    ask.button(DONE, "Leave the traps as they are")
    return ask.prompt(
        "Drag each trap from your board to a room.",
        "The survivors will see where they lie, but not which is which.",
        phone_text="Lay each trap in a room.",
    )


def again(ask: Asking) -> Prompt:
    ask.yes_or_no("Go again", "Stop", "fire")
    return ask.prompt("You broke a block and found nobody.", "You may move and search again.")


def pounce(ask: Asking) -> Prompt:
    ask.yes_or_no(f"Discard {counted(ask.number(), 'card')} and search", "No", "magnify")
    return ask.prompt(
        f"Search {ask.view.killer_room}?", "" if len(ask.choices) > 1 else "You have too few cards."
    )


def feed(ask: Asking) -> Prompt:
    name = ask.details.name(ask.decision.about[1])
    ask.yes_or_no(f"Discard {counted(ask.number(), 'card')} and wound", "No", "heart-broken")
    return ask.prompt(
        f"{name} has panicked. Wound them?", "" if len(ask.choices) > 1 else "You have too few cards."
    )


PROMPTS: Final[dict[Question, Callable[[Asking], Prompt]]] = {
    q.KILLER_TURN: turn,
    q.PAY: pay,
    q.OVER_LIMIT: over_limit,
    q.MOVE_TO: move_to,
    q.KILLER_ROUTE: route,
    q.RUN_TO: run_to,
    q.HIDE_IN: hide_in,
    q.SENSE_ZONE: sense_zone,
    q.SENSE_ROOM: sense_room,
    q.TRACK: track,
    q.MENACE: menace,
    q.BLOCK: block,
    q.TAKE_BLOCK: take_block,
    q.LAY_TRAP: lay_trap,
    q.AGAIN: again,
    q.POUNCE: pounce,
    q.FEED: feed,
}
