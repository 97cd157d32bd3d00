"""How Feralis looks and is played on the table."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial

import attrs

from tabletop.api import (
    Afterthought,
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
    faces,
)

from ..content import Content
from ..rules_page import rules_page
from ..teams import TEAMS, next_seat, team_of
from ..view import View
from . import (
    ending,
    foregone,
    layout,
    moments,
    move_names,
    outline,
    pictures,
    places,
    prompts,
    scenery,
    shelf,
    stack,
    stops,
    teaching,
    team_layout,
)
from .asking import Asking
from .details import Details
from .narration import Telling
from .sections import SECTIONS
from .sounds import AWAKENING, SOUNDS
from .team_names import for_four

PHASES = ("loading", "main", "attack", "draw")
# On its own, "Loading" looks like a wait.
_PHASE_NAMES = ("Loading Phase", "Main", "Attack", "Draw")
_BEFORE_PLAY = {"mulligan": "Opening hands", "between": "Between games", "over": "Finished"}
_ENDINGS = {
    "life": "The loser's Aesyr has no life left.",
    "series": "The match goes to the winner of more games.",
    "drawn": "Neither Aesyr has the better of it.",
}

_TEAM_ENDINGS = _ENDINGS | {
    "life": "The losing team has no life left.",
    "drawn": "Neither team has the better of it.",
}


class FeralisLook(Look[Content, View]):
    accent = scenery.VIOLET
    sections = SECTIONS
    sounds = SOUNDS
    typeface = "classic"
    # Clear of the stack, and of a short row of creatures.
    spotlight_x = 296

    @cached_property
    def _details(self) -> Details:
        return Details(self.content, self.sources, self.seating, four=len(self.seat_names) > 2)

    def layout(self, view: View, near: int, decision: Decision | None) -> Table:
        details, far = self._details, next_seat(near, view.seats)
        if for_four(view):
            sides = tuple(piece for team in TEAMS for piece in team_layout.half(view, team, near, details))
        else:
            sides = (*layout.side(view, near, True, details), *layout.side(view, far, False, details))
        playing, responding = view.phase in PHASES, bool(decision and decision.question.window)
        status = (
            f"Turn {view.turn}  ·  {self.seating.name(view.active, 70 if for_four(view) else 100)}"
            if playing
            else _BEFORE_PLAY.get(view.phase, "Setting up")
        )
        if view.results and view.phase != "over":
            status += f"  ·  {view.results.count(team_of(near))}-{view.results.count(team_of(far))}"
        if for_four(view):
            status += "  ·  2 vs 2 house rule"
        return Table(
            (
                *sides,
                *stack.stack(view, sides, responding, details),
                *shelf.shelf(view, near, decision, details),
            ),
            scenery.night(8) if for_four(view) else scenery.night(),
            status,
            _PHASE_NAMES,
            PHASES.index(view.phase) if playing else -1,
            # Turns start again from 1 in each game of a match.
            view.turn + 10_000 * len(view.results),
            shelf.tray(view, decision, details) if decision else None,
            nameplates=team_layout.nameplates(view, near) if for_four(view) else ((far, 148, 24),),
            forecast_area=places.aside(view),
            shelf_in_brief=shelf.in_brief(view, near),
        )

    def prompt(self, view: View, decision: Decision) -> Prompt:
        prompt = prompts.PROMPTS[decision.question](Asking(self.content, view, decision, self.seating))
        return attrs.evolve(
            prompt,
            move_name=partial(move_names.name, self.content, view, decision),
            move_caption=partial(outline.move_caption, self.content, view, decision),
        )

    def outline(self, view: View, near: int, table: Table, parts: tuple[int, ...]) -> Outline:
        return outline.outline(self.content, view, near, self.seating)

    def worth_stopping(self, view: View, decision: Decision) -> bool:
        return stops.worth_stopping(self.content, view, decision)

    def is_repeat(self, passed: View, view: View, decision: Decision) -> bool:
        return stops.is_repeat(passed, view, decision.seat)

    def foregone_answer(self, view: View, decision: Decision) -> Key | None:
        return foregone.answer(self.content, view, decision)

    def presumed_answer(self, view: View, decision: Decision) -> Key | None:
        return foregone.presumed(view, decision)

    def afterthoughts(self, view: View, decision: Decision) -> Sequence[Afterthought]:
        return foregone.defenders(self.content, view, decision)

    def occasion(self, view: View, decision: Decision) -> str:
        return prompts.occasion(self.content, view, self.seating)

    def sound(self, event: Event, view: View) -> Sound | None:
        awakens = event.kind == "entered" and event.data["awakened"]
        return AWAKENING if awakens else super().sound(event, view)

    def lesson_facts(self, view: View, decision: Decision, answer: Key | None) -> dict[str, object]:
        return teaching.facts(self.content, view, decision, answer)

    def narrate(self, event: Event, view: View) -> Narration | None:
        return Telling(event, view, self._details).narration()

    def big_moment(self, event: Event, view: View) -> BigMoment | None:
        return moments.big_moment(event, view, self._details)

    def epilogue(self, history: History[View]) -> Epilogue:
        return ending.epilogue(history, self._details)

    def ending(self, outcome: Outcome) -> str:
        return (_TEAM_ENDINGS if len(self.seat_names) > 2 else _ENDINGS)[outcome.ending]

    def figures(self, view: View, events: Sequence[Event]) -> Sequence[tuple[str, str]]:
        counts = Counter((event.kind, team_of(event.seat)) for event in events)
        first, second = ending.side_names(view, self._details)

        def both(kind: str) -> str:
            return f"{counts[kind, 0]} by {first}, {counts[kind, 1]} by {second}"

        return (
            *(
                [("Games won", f"{view.results.count(0)} by {first}, {view.results.count(1)} by {second}")]
                if len(view.results) > 1
                else []
            ),
            ("Creatures hatched", both("entered")),
            ("Attacks", both("declared")),
            ("Turns", str(counts["turn", 0] + counts["turn", 1])),
            ("Catalysts used", both("catalysed")),
        )

    def table_faces(self, card_id: str) -> Sequence[Picture]:
        portraits = (self._details.portrait(card_id),) if card_id in self.content.aesyr else ()
        return self._details.on_table(card_id), *portraits

    def back(self, card_id: str) -> Picture:
        return faces.card_back(*pictures.BACK, 120, 168)

    def card(self, card_id: str, view: View) -> Detail:
        return self._details.card(card_id)

    def rules_page(self) -> str:
        return rules_page(self.content, self.sources)
