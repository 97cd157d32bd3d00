"""How Ferox looks and is played on the table."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial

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
    Prompt,
    Sound,
    Table,
    arrange,
    faces,
)

from ..content import CREW, NATIVES, Content
from ..rules_page import rules_page
from ..state import opponent
from ..view import View
from . import (
    card_faces,
    card_prompts,
    fight_prompts,
    film,
    forces,
    idle,
    middle,
    moments,
    move_names,
    names,
    outline,
    pictures,
    piles,
    rope,
    scenery,
    teaching,
)
from .asking import Asking
from .details import Details
from .epilogue import Story
from .narration import ENDINGS, Telling
from .plan import PLANS
from .sections import SECTIONS
from .sounds import KNELL, SOUNDS
from .style import BACKS

PROMPTS = card_prompts.PROMPTS | fight_prompts.PROMPTS
LANDMARKS = {names.TABLE: names.STAGE, names.FRONT: names.ENCOUNTER}
PHASES = ("Draft", "Expose", "Fight it out", "Reset")
_PHASE_SHOWN = {
    "setup": 0,
    "draft": 0,
    "expose crew": 1,
    "expose warriors": 1,
    "turn": 2,
    "reset": 3,
    "over": 4,
}


class FeroxLook(Look[Content, View]):
    accent = "#ff9147"
    spotlight_x = 1072
    sections = SECTIONS
    sounds = SOUNDS
    landmarks = LANDMARKS

    @cached_property
    def _details(self) -> Details:
        return Details(self.content, self.sources, self.seating)

    def layout(self, view: View, near: int, decision: Decision | None) -> Table:
        plan, details = PLANS[near], self._details
        pieces = (
            arrange.zone(names.TABLE, 118, 3, 1058, 511),
            *forces.crew(view, plan, details),
            *forces.tribes(view, plan, details),
            *forces.native_items(view, plan, details),
            *film.film(view, plan, details),
            *middle.middle(view, near, plan, details),
            *rope.rope(view, near),
            *piles.near_side(view, near, decision, details),
            *piles.far_side(view, near, details),
        )
        status = f"Encounter {view.stage + 1} of {len(view.route)}"
        return Table(
            pieces,
            scenery.jungle(),
            f"{status}  ·  Turn {view.turn.number}" if view.phase == "turn" else status,
            PHASES,
            _PHASE_SHOWN[view.phase],
            view.turn.number,
            piles.tray(view, decision, details) if decision else None,
            nameplates=((opponent(near), 98, 41),),
            shelf_in_brief=piles.in_brief(view, near),
        )

    def prompt(self, view: View, decision: Decision) -> Prompt:
        ask = Asking(self.content, view, decision, self.seating)
        return attrs.evolve(
            PROMPTS[decision.question](ask),
            move_name=partial(move_names.name, ask),
            move_caption=partial(outline.move_caption, ask),
        )

    def outline(self, view: View, near: int, table: Table, parts: tuple[int, ...]) -> Outline:
        return outline.outline(view, near, self._details)

    def worth_stopping(self, view: View, decision: Decision) -> bool:
        return idle.worth_stopping(self.content, view, decision)

    def foregone_answer(self, view: View, decision: Decision) -> Key | None:
        return idle.foregone_answer(self.content, view, decision)

    def occasion(self, view: View, decision: Decision) -> str:
        return card_prompts.occasion(Asking(self.content, view, decision, self.seating))

    def sound(self, event: Event, view: View) -> Sound | None:
        died = event.kind == "hurt" and not view.hp[event.data["member"]]
        return KNELL if died else super().sound(event, view)

    def lesson_facts(self, view: View, decision: Decision, answer: Key | None) -> dict[str, object]:
        return teaching.facts(self.content, view, decision, answer)

    def narrate(self, event: Event, view: View) -> Narration | None:
        return Telling(event, view, self._details).narration()

    def big_moment(self, event: Event, view: View) -> BigMoment | None:
        return moments.big_moment(event, view, self._details)

    def epilogue(self, history: History[View]) -> Epilogue:
        return Story(history, self._details).epilogue()

    def card(self, card_id: str, view: View) -> Detail | None:
        details = self._details
        if card_id in self.content.cards:
            return attrs.evolve(details.card(card_id, view), picture=details.printed_card(card_id))
        if card_id in self.content.crew:
            return attrs.evolve(details.member(card_id, view), picture=details.printed_member(card_id))
        if card_id in self.content.tribes:
            return attrs.evolve(details.tribe(card_id, view), picture=details.printed_tribe(card_id))
        if card_id in self.content.encounters:
            return attrs.evolve(details.encounter(card_id, ()), picture=details.printed_encounter(card_id))
        return None

    def back(self, card_id: str) -> Picture:
        """On paper, only its back tells whose deck a card is from."""
        card = self.content.cards.get(card_id)
        return faces.card_back(*BACKS[card.seat], 120, 168) if card else super().back(card_id)

    def table_faces(self, card_id: str) -> Sequence[Picture]:
        if member := self.content.crew.get(card_id):
            return [pictures.crew_card(card_id, member, member.hp, member.dice, False)]
        if card_id not in self.content.cards:
            return ()
        card = self._details.priced(card_id)
        return *(card_faces.in_hand(card, w) for w in card_faces.HAND_WIDTHS), card_faces.upright(card)

    def ending(self, outcome: Outcome) -> str:
        return ENDINGS[outcome.ending]

    def figures(self, view: View, events: Sequence[Event]) -> Sequence[tuple[str, str]]:
        played = Counter(event.seat for event in events if event.kind == "played")
        survivors = sum(hp > 0 for hp in view.hp.values())
        return (
            ("Encounter reached", f"{view.stage + 1} of {len(view.route)}"),
            ("Crew left alive", f"{survivors} of {len(view.hp)}"),
            ("Warriors dead", str(sum(map(len, view.dead)))),
            ("Turns", str(view.turn.number)),
            ("Cards played", f"{played[CREW]} by the crew, {played[NATIVES]} by the Natives"),
        )

    def rules_page(self) -> str:
        return rules_page(self.content, self.sources)
