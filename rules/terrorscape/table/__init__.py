"""How Terrorscape looks and is played on the table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

import attrs

from tabletop.api import (
    Annotations,
    Box,
    Decision,
    Detail,
    Event,
    Look,
    Narration,
    Outcome,
    Picture,
    Prompt,
    Sound,
    Sources,
    Table,
    arrange,
)

from .. import questions as q
from ..content import Content
from ..rules_page import rules_page
from ..view import View
from . import boards, guesses, killer_prompts, rooms, scenery, shelves, team_prompts, trails
from .asking import Asking
from .details import Details
from .narration import ENDINGS, Telling
from .sections import SECTIONS
from .sounds import SOUNDS, STING

PROMPTS: Final = team_prompts.PROMPTS | killer_prompts.PROMPTS
PHASES: Final = ("Upkeep", "Actions", "Discover", "Report noise", "Killer")
_SURVIVORS_PHASES: Final = {"team": -1, "setup": -1, "upkeep": 0, "actions": 1, "discover": 2, "report": 3}


class TerrorscapeLook(Look[Content, View]):
    accent = "#8fd0e8"
    sections = SECTIONS
    sounds = SOUNDS
    typeface = "classic"

    def __init__(self, content: Content, sources: Sources) -> None:
        super().__init__(content, sources)
        self._details = Details(content, sources)

    def layout(self, view: View, near: int, decision: Decision | None) -> Table:
        details = self._details
        pieces = (
            *rooms.fixtures(view, details),
            *trails.at_a_fork(view, decision),
            *rooms.occupants(view, details),
            *boards.killer_board(view, details, decision),
            *boards.progress(view, details),
            *shelves.shelf(view, near, decision, details),
        )
        killers_turn = view.phase not in _SURVIVORS_PHASES
        side = "Encounter" if view.encounter else "Killer" if killers_turn else "Survivors"
        return Table(
            pieces,
            scenery.backdrop(view.board),
            f"Round {view.round}  ·  {side}" if view.round else f"{view.board.plan.name}  ·  Set-up",
            PHASES,
            _SURVIVORS_PHASES.get(view.phase, 4),
            view.round * 2 + killers_turn,
            shelves.tray(view, decision, details) if decision else None,
        )

    def annotate(self, view: View, near: int, notes: Mapping[str, str]) -> Annotations:
        return guesses.annotations(view, near, notes, self._details)

    def prompt(self, view: View, decision: Decision) -> Prompt:
        return PROMPTS[decision.question](Asking(self._details, view, decision))

    def occasion(self, view: View, decision: Decision) -> str:
        if decision.question is q.ATTACK_CARD:
            return f"The killer attacks with strength {view.strength}, and may add an attack card."
        name = self._details.name(decision.about[0])
        return f"{name} needs {view.strength}. Look to use an item, or pass to roll without."

    def shared_prompt(self, decision: Decision) -> tuple[str, str]:
        if decision.question is q.ATTACK_CARD:
            return "Add an attack card?", "No card"
        return "Use an item?", "Roll with no item"

    def sound(self, event: Event, view: View) -> Sound | None:
        if event.kind == "report" and not (event.data["rooms"] or event.data["firecracker"]):
            return None
        found = event.kind in ("searched", "reached") and event.data["found"]
        return STING if found else super().sound(event, view)

    def narrate(self, event: Event, view: View) -> Narration | None:
        return Telling(event, view, self._details).narration()

    def card(self, card_id: str, view: View) -> Detail | None:
        details = self._details
        if card_id in self.content.skills:
            return details.skill(card_id, view)
        if card_id in self.content.survivors:
            return attrs.evolve(details.survivor(card_id), picture=details.survivor_picture(card_id))
        return details.item(card_id) if card_id in self.content.items else None

    def board(self, view: View) -> Picture:
        area = Box(0, 0, scenery.MAP_WIDTH, scenery.MAP_HEIGHT)
        return arrange.flattened(
            rooms.fixtures(view, self._details), area, scenery.backdrop(view.board).shapes
        )

    def ending(self, outcome: Outcome) -> str:
        return ENDINGS[outcome.ending]

    def figures(self, view: View, events: Sequence[Event]) -> Sequence[tuple[str, str]]:
        numbers, secrets = self.content.numbers, view.team_secrets
        searches = Counter(bool(event.data["found"]) for event in events if event.kind == "searched")
        return (
            ("Rounds", str(view.round)),
            ("Keys", f"{view.keys} of {numbers.keys_to_escape}"),
            ("Radio repairs", f"{secrets.repair if secrets else 0} of {numbers.repairs}"),
            ("Killer's level", str(view.level)),
            ("Searches that found somebody", f"{searches[True]} of {searches.total()}"),
        )

    def rules_page(self) -> str:
        return rules_page(self.content, self.sources)

    @classmethod
    def cover(cls) -> Picture:
        return scenery.cover()
