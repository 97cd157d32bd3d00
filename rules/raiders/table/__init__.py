"""How Raiders looks and is played on the table."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

import attrs

from tabletop.api import (
    BigMoment,
    Decision,
    Detail,
    Epilogue,
    Event,
    History,
    Key,
    Look,
    Narration,
    Outcome,
    Outline,
    Picture,
    Piece,
    Prompt,
    Sound,
    Sources,
    Table,
    arrange,
    counted,
)

from .. import questions as q
from ..content import Content
from ..event_content import card_id as event_card_id
from ..rules_page import rules_page
from ..view import View
from . import (
    arrival,
    cards,
    event_card,
    event_scene,
    move_names,
    outline,
    pictures,
    places,
    scenery,
    style,
    teaching,
    tidings,
    tray,
)
from .asking import Asking
from .chart import Chart
from .details import Details
from .epilogue import Story
from .event_narration import EventTelling
from .moments import Moments
from .narration import ENDINGS, Telling
from .prompts import PROMPTS
from .sections import SECTIONS
from .sounds import SOUNDS, by_details

_DAY: Final = ("Travel", "Action", "Rest")
_ENCOUNTER: Final = ("Choose", "Attack", "Retaliation")


class RaidersLook(Look[Content, View]):
    accent = style.ACCENT
    sections = SECTIONS
    sounds = SOUNDS

    def __init__(self, content: Content, sources: Sources) -> None:
        super().__init__(content, sources)
        self._details = Details(content, sources)
        self._chart = Chart(self._details)
        self._events_by_card = {event_card_id(name): name for name in content.events}

    def layout(self, view: View, near: int, decision: Decision | None) -> Table:
        return self.page_layout(view, near, decision, "")

    def page_layout(self, view: View, near: int, decision: Decision | None, page: str) -> Table:
        commit, packing = view.commit, decision is not None and decision.question is q.PACK
        pieces = (
            *self._above_the_bar(view, decision, page),
            *cards.shelf(view, self._details, spilling=packing),
        )
        if view.encounter:
            phases, phase = (
                _ENCOUNTER,
                2 if commit and commit.kind == "defense" else view.encounter == "combat",
            )
        elif view.event or view.strides:
            # An event comes once its part of the day is over, when the state has moved on to the next.
            phases, phase = _DAY, 0 if view.phase in ("travel", "action") else 2
        else:
            phases, phase = _DAY, {"setup": 0, "travel": 0, "action": 1}.get(view.phase, 2)
        status = f"Day {view.day} of {view.last_day}  ·  Score {sum(view.score.values())}"
        return Table(pieces, scenery.backdrop(), status, phases, int(phase), view.day)

    def _above_the_bar(self, view: View, decision: Decision | None, page: str) -> Iterator[Piece]:
        if arrival.is_on(view) and not page:
            yield from arrival.pieces(view, self._details)
        elif view.event and not (page or view.ending):
            yield from event_scene.pieces(view, self._details)
            if event_scene.needs_tray(view, self._details):
                yield from tray.pieces(view, decision, self._details)
        else:
            yield from self._chart.pieces(view)
            yield from tidings.pieces(view, self._details)
            yield from cards.raiders(view, self._details)
            yield from tray.pieces(view, decision, self._details)

    def prompt(self, view: View, decision: Decision) -> Prompt:
        return self.page_prompt(view, decision, "")

    def page_prompt(self, view: View, decision: Decision, page: str) -> Prompt:
        ask = Asking(self._details, self._chart, view, decision, page)
        return attrs.evolve(
            PROMPTS[decision.question](ask),
            move_name=partial(move_names.name, ask),
            move_caption=partial(outline.move_caption, ask),
        )

    def worth_asking(self, view: View, decision: Decision) -> bool:
        """An event is there to be read, even when only one of its ways can be afforded."""
        return decision.question is q.EVENT

    def outline(self, view: View, near: int, table: Table, parts: tuple[int, ...]) -> Outline:
        return outline.outline(view, table, self._details)

    def lesson_facts(self, view: View, decision: Decision, answer: Key | None) -> dict[str, object]:
        return teaching.facts(self.content, view, decision, answer)

    def narrate(self, event: Event, view: View) -> Narration:
        telling = EventTelling if event.kind in EventTelling.KINDS else Telling
        return telling(event, view, self._details).narration()

    def big_moment(self, event: Event, view: View) -> BigMoment | None:
        return Moments(event, view, self.content).moment()

    def sound(self, event: Event, view: View) -> Sound | None:
        return by_details(event, view, self.content) or super().sound(event, view)

    def epilogue(self, history: History[View]) -> Epilogue:
        return Story(history, self._details).epilogue()

    def card(self, card_id: str, view: View) -> Detail:
        if name := self._events_by_card.get(card_id):
            card = event_card.detail(name, self._details)
            return arrange.marked_as_stand_in(card, 52) if self.sources.has_stand_in("events", name) else card
        if card_id in self.content.items:
            section, card, y = "items", self._details.item(card_id), 30
        else:
            raider = self.content.raiders[card_id]
            picture = pictures.raider(card_id, raider, raider.hp, raider.damage)
            section, card, y = (
                "raiders",
                attrs.evolve(self._details.raider(card_id, view), picture=picture),
                53,
            )
        return arrange.marked_as_stand_in(card, y) if self.sources.has_stand_in(section, card_id) else card

    def table_faces(self, card_id: str) -> Sequence[Picture]:
        if card_id in self._events_by_card:
            return ()
        if item := self.content.items.get(card_id):
            return (pictures.item(card_id, item),)
        raider = self.content.raiders[card_id]
        return (pictures.raider(card_id, raider, raider.hp, raider.damage),)

    def board(self, view: View) -> Picture:
        return arrange.flattened(self._chart.land(view), places.of(view).map)

    def ending(self, outcome: Outcome) -> str:
        return ENDINGS[outcome.ending]

    def figures(self, view: View, events: Sequence[Event]) -> Sequence[tuple[str, str]]:
        parts = [(name, counted(points, "point")) for name, points in view.score.items() if points]
        return (("Score", str(sum(view.score.values()))), *parts, ("Days", str(view.day)))

    def rules_page(self) -> str:
        return rules_page(self.content, self.sources)
