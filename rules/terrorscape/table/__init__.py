"""How Terrorscape looks and is played on the table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Final

import attrs

from tabletop.api import (
    FINISHED,
    Annotations,
    BigMoment,
    Box,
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
)

from .. import questions as q
from ..content import Content
from ..rules_page import rules_page
from ..view import View
from . import (
    boards,
    chances,
    encounter_prompts,
    guesses,
    killer_prompts,
    move_captions,
    move_names,
    names,
    outline,
    places,
    rooms,
    scenery,
    shelves,
    teaching,
    team_prompts,
    trails,
)
from .asking import Asking
from .details import Details
from .encounter_prompts import Page
from .epilogue import Hindsight
from .moments import Moments
from .narration import narration
from .sections import SECTIONS
from .sounds import SOUNDS, STING
from .stage import Stage
from .telling import ENDINGS

PROMPTS: Final = team_prompts.PROMPTS | killer_prompts.PROMPTS | encounter_prompts.PROMPTS
PHASES: Final = ("Upkeep", "Actions", "Discover", "Report noise", "Killer")
_SURVIVORS_PHASES: Final = {"team": -1, "setup": -1, "upkeep": 0, "actions": 1, "discover": 2, "report": 3}


class TerrorscapeLook(Look[Content, View]):
    accent = "#8fd0e8"
    sections = SECTIONS
    sounds = SOUNDS
    typeface = "classic"

    @cached_property
    def _details(self) -> Details:
        return Details(self.content, self.sources, self.seating)

    def layout(self, view: View, near: int, decision: Decision | None) -> Table:
        return self.page_layout(view, near, decision, "")

    def page_layout(self, view: View, near: int, decision: Decision | None, page: str) -> Table:
        details, (shows_map, picked) = self._details, Page.named(page)
        shelf = shelves.shelf(view, near, decision, details)
        encounter = None if view.ending or page == FINISHED else view.encounter
        if encounter and chances.awaits_throw(view) and not shows_map:
            throw = decision if decision and decision.question is q.DEFENCE_ITEM else None
            stage = Stage(view, encounter, details, throw is not None, picked)
            pieces = (*stage.pieces(), *(stage.armoury(throw) if throw else shelf))
        else:
            pieces = (
                *rooms.fixtures(view, details),
                *trails.at_a_fork(view, decision),
                *rooms.occupants(view, details, decision),
                *boards.killer_board(view, details, decision),
                *boards.progress(view, details),
                *shelf,
            )
        killers_turn = view.phase not in _SURVIVORS_PHASES
        side = "Encounter" if encounter else "Killer" if killers_turn else "Survivors"
        if page == FINISHED:
            side = "Game over"
        return Table(
            pieces,
            places.backdrop(view.map, view.board),
            f"Round {view.round}  ·  {side}" if view.round else f"{view.board.plan.name}  ·  Set-up",
            PHASES,
            -1 if page == FINISHED else _SURVIVORS_PHASES.get(view.phase, 4),
            view.round * 2 + killers_turn,
            shelves.tray(view, decision, details) if decision else None,
        )

    def annotate(self, view: View, near: int, notes: Mapping[str, str]) -> Annotations:
        return guesses.annotations(view, near, notes, self._details)

    def prompt(self, view: View, decision: Decision) -> Prompt:
        return self.page_prompt(view, decision, "")

    def page_prompt(self, view: View, decision: Decision, page: str) -> Prompt:
        ask = Asking(self._details, view, decision, page)
        return attrs.evolve(
            PROMPTS[decision.question](ask),
            move_name=partial(move_names.name, ask),
            move_caption=partial(move_captions.move_caption, ask),
        )

    def outline(self, view: View, near: int, table: Table, parts: tuple[int, ...]) -> Outline:
        return outline.outline(view, near, table, parts, self._details)

    def owners(self, view: View, seat: int) -> dict[str, int]:
        return {
            name: part
            for part, each in enumerate(view.team)
            for name in (names.figure(each.id), *(names.item(each.id, face) for face in each.items))
        }

    def worth_asking(self, view: View, decision: Decision) -> bool:
        """The dice are the player's to throw, even with no item to choose."""
        return decision.question is q.DEFENCE_ITEM

    def occasion(self, view: View, decision: Decision) -> str:
        if decision.question is q.ATTACK_CARD:
            return f"The killer attacks with strength {view.strength}, and may add an attack card."
        name = self._details.name(decision.about[0])
        return f"{name} faces an attack of {view.strength}. Look at your cards to use an item."

    def shared_prompt(self, decision: Decision) -> tuple[str, str]:
        if decision.question is q.ATTACK_CARD:
            return "Add an attack card?", "No card"
        return "Use an item?", "Throw with no item"

    def sound(self, event: Event, view: View) -> Sound | None:
        if event.kind == "report" and not (event.data["rooms"] or event.data["firecracker"]):
            return None
        found = event.kind in ("searched", "reached") and event.data["found"]
        return STING if found else super().sound(event, view)

    def lesson_facts(self, view: View, decision: Decision, answer: Key | None) -> dict[str, object]:
        return teaching.facts(self.content, view, decision, answer)

    def narrate(self, event: Event, view: View) -> Narration | None:
        return narration(event, view, self._details)

    def big_moment(self, event: Event, view: View) -> BigMoment | None:
        return Moments(event, view, self._details).moment()

    def card(self, card_id: str, view: View) -> Detail | None:
        return self._details.printed(card_id, view)

    def board(self, view: View) -> Picture:
        area = Box(0, 0, scenery.MAP_WIDTH, scenery.MAP_HEIGHT)
        return arrange.flattened(
            rooms.fixtures(view, self._details), area, places.backdrop(view.map, view.board).shapes
        )

    def ending(self, outcome: Outcome) -> str:
        return ENDINGS[outcome.ending]

    def figures(self, view: View, events: Sequence[Event]) -> Sequence[tuple[str, str]]:
        numbers, secrets = self.content.numbers, view.team_secrets
        searches = Counter(bool(event.data["found"]) for event in events if event.kind == "searched")
        return (
            ("Keys", self._details.keys(view.keys)),
            ("Radio repairs", f"{secrets.repair if secrets else 0} of {numbers.repairs}"),
            ("Killer's level", str(view.level)),
            ("Searches that found somebody", f"{searches[True]} of {searches.total()}"),
            ("Rounds", str(view.round)),
        )

    def epilogue(self, history: History[View]) -> Epilogue:
        return Hindsight(history, self._details).epilogue()

    def rules_page(self) -> str:
        return rules_page(self.content, self.sources)
