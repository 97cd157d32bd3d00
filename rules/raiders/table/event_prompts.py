"""The words and gestures for an event's questions."""

from tabletop.api import Click, Drag, Prompt, counted

from .. import questions as q
from . import event_words, names
from .asking import Asking


def event(ask: Asking) -> Prompt:
    view, event = ask.view, ask.content.events[ask.view.event]
    ask.map_button("Back to the event", "book-open-page-variant")
    ask.supplies()
    if ask.page:
        return ask.prompt(event.name, "Go back to the event to choose.")
    for key, way in event.ways.items():
        ask.offer((q.WAY, key), Click(names.way(key)))
        if not way.commit and event_words.kills(way, way.result, view, ask.details):
            ask.warn((q.WAY, key), "fatal way", "You would not survive it.")
    return ask.prompt(
        "What do you do?",
        "Click a choice, or pick one with Tab and Enter.",
        phone_text=event.name,
        phone_help=event.text,
    )


def part_with(ask: Asking) -> Prompt:
    for face in dict.fromkeys(ask.view.items):
        ask.offer(face, Click(names.item(face)), Drag(names.item(face), names.DISCARDS), hint="Part with")
    return ask.prompt(f"Part with {counted(ask.number(), 'Item')}.", "Choose which.")


def stride(ask: Asking) -> Prompt:
    ask.steps()
    ask.button(q.STAY, "Stop here", "tent")
    steps = f"up to {ask.number()} free steps" if ask.number() > 1 else "a free step"
    return ask.prompt(f"You may take {steps}.", "Choose a lit hex. Terrain does not slow you.")
