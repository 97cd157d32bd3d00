"""The prompt for exposing warriors as an encounter begins."""

from collections import Counter
from collections.abc import Iterator

from tabletop.api import Button, Click, Drag, Move, Prompt

from .. import questions as q
from . import names
from .asking import Asking


def muster(ask: Asking) -> Prompt:
    view = ask.view
    ask.pick(names.banner, onto=names.TABLE)
    for tribe in (tribe for tribe, count in view.warriors.items() if count):
        for gesture in (Click(names.warriors(tribe)), Drag(names.warriors(tribe), names.banner(tribe))):
            ask.moves.append(Move(gesture, tribe, takes_back=True))
    for id, label, party in _parties(ask):
        if party:
            first, *others = party.elements()
            ask.button(first, label, more=others, id=id)
    count = sum(view.warriors.values())
    warning = "" if count else "With no warrior exposed, the crew clears this encounter at once."
    ask.moves.append(Move(Button(f"Start with {count}", "check", bool(count), warning), q.DONE))
    help = "Choose a warrior to put him back." if count else "Any number."
    return ask.prompt("choose banners to expose warriors.", help)


def _parties(ask: Asking) -> Iterator[tuple[str, str, Counter[str]]]:
    """Each button's id and label, and the warriors that it sends out."""
    tribes, reserves = ask.content.tribes, +Counter(ask.view.reserves)
    dice = Counter({name: tribe.dice for name, tribe in tribes.items()})
    yield "one-per-die", "One per die", (dice - Counter(ask.view.warriors)) & reserves
    largest = max(tribes, key=lambda name: tribes[name].warriors)
    if largest in reserves and len(reserves) > 1:
        yield "largest-tribe", f"All {tribes[largest].name}", Counter({largest: reserves[largest]})
    yield "all", "All", reserves
