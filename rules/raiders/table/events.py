"""An event's questions, its telling and its card."""

from typing import TYPE_CHECKING, Any

from tabletop.api import Detail, Event, Narration, Note, Prompt, counted

from .. import questions as q
from ..content import Content
from ..events import wording
from ..events.content import card_id
from . import names, pictures, style

if TYPE_CHECKING:
    from .prompts import Asking


def ask_way(ask: "Asking") -> Prompt:
    event = ask.content.events[ask.view.event]
    for key, way in event.ways.items():
        ask.button((q.WAY, key), way.label)
    ask.supplies()
    return ask.prompt(f"{event.name}.", "Choose a way.")


def ask_gift(ask: "Asking") -> Prompt:
    ask.pick(names.item, onto=names.DISCARDS)
    return ask.prompt("Choose an Item to give up.")


def ask_stride(ask: "Asking") -> Prompt:
    ask.steps()
    ask.button(q.STAY, "Stop here")
    return ask.prompt(f"You have {counted(ask.number(), 'free step')}.", "Terrain does not slow you.")


def narration(event: Event, content: Content) -> Narration | None:
    data: Any = event.data
    match event.kind:
        case "event":
            return Narration(content.events[data["event"]].name, content.events[data["event"]].text)
        case "chose":
            return Narration(content.events[data["event"]].ways[data["way"]].label)
        case "resolved":
            way = content.events[data["event"]].ways[data["way"]]
            return Narration(way.label, (way.result if data["passed"] else way.failure).text)
        case "foretold":
            return Narration("Something will come of this", content.events[data["event"]].omen)
        case "lapsed":
            return Narration(f"Nothing comes of {content.events[data['event']].name}")
        case "gave":
            return Narration(f"Given up: {content.items[data['item']].name}")
        case "shrunk":
            return Narration(f"{data['die'].title()} shrinks")
        case "storm moved":
            return Narration("The storm is further off" if data["days"] > 0 else "The storm is nearer")
        case "wounded":
            return Narration("The raiders are wounded")
        case "riposted":
            return Narration(f"{content.raiders[data['raider']].name} loses {data['damage']} HP")
        case "stalled":
            return Narration(f"Their engines are fouled until day {data['until']}")
    return None


def card(content: Content, card: str) -> Detail | None:
    for name, event in content.events.items():
        if card_id(name) == card:
            ways = (Note(way.label, str(wording.terms(content, way))) for way in event.ways.values())
            picture = pictures.scene(card, event.glyph, style.ACCENT)
            return Detail(event.name, (Note("", event.text), *ways), picture)
    return None
