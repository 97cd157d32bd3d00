"""Raiders, as the engine sees it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from tabletop.api import (
    CardDesign,
    CardNews,
    Decision,
    Event,
    Key,
    Levers,
    Measure,
    Option,
    Outcome,
    Rules,
    worded,
)

from . import bot, days, measures, options, playtesting, positions, setting_out
from .bot import appraisal, easy
from .content import SUPPLIES, TRAVELLER, Content
from .event_content import card_id
from .events import ways, wording
from .flaws import CheckedContent
from .journey import score
from .page import combat, encounter
from .state import Raiders, State
from .view import View


class RaidersRules(Rules[Content, State, View]):
    content_type = CheckedContent
    state_type = State
    version = 2
    early_cards = 3
    turn_word = "day"

    @classmethod
    def offered_options(cls, content: Content) -> Sequence[Option]:
        return options.offered(content)

    @classmethod
    def migrate_content(cls, content: dict[str, Any], version: int) -> dict[str, Any]:
        """Version 1 had no events, one traveller and one ambush. Unless told so, it would get today's."""
        return content | {
            "events": {},
            "plights": {},
            "travellers": {
                "traveller": {
                    "name": "Traveller",
                    "note": "",
                    "text": "",
                    "knack": "none",
                    "hp": 0,
                    "dice": {},
                    "carry": 0,
                    "kit": [],
                }
            },
        }

    def new_state(self) -> State:
        return setting_out.new_state(self.content, options.chosen(self.options))

    def step(self, game: Raiders) -> None:
        state = game.state
        if state.encounter == "choice":
            encounter.choose(game)
        elif state.encounter == "combat":
            combat.fight(game)
        elif state.event:
            ways.choose(game)
        elif state.strides:
            ways.stride(game)
        elif state.phase == "setup":
            setting_out.set_out(game, options.chosen(self.options))
        else:
            days.PHASES[state.phase](game)

    def outcome(self, state: State) -> Outcome | None:
        return (
            Outcome((TRAVELLER,) if state.ending == "haven" else (), state.ending) if state.ending else None
        )

    def seat_scores(self, state: State) -> tuple[int]:
        return (sum(score.parts(state, self.content).values()),)

    def cast_as(self, seat: int) -> tuple[str, str]:
        name = self.content.travellers[options.chosen(self.options).traveller].name
        return name, f"the {name}"

    def played_as(self, state: State, seat: int) -> str:
        return self.content.travellers[state.traveller].name

    def view(self, state: State, viewer: int) -> View:
        return View(state, self.content, viewer)

    def conceal(self, state: State, seat: int) -> None:
        state.deck.sort()
        state.event_deck.sort()

    def imagine(self, state: State, seat: int, rng: Random) -> None:
        for deck in state.deck, state.event_deck:
            deck.sort()
            rng.shuffle(deck)

    def worth_searching(self, decision: Decision) -> bool:
        return decision.question in appraisal.SEARCHED

    def lookahead(self, decision: Decision) -> int:
        return 2

    def clock(self, state: State) -> int:
        return appraisal.clock(state)

    def chances(self, state: State) -> Sequence[float]:
        return appraisal.chances(self.content, state)

    def measures(self, state: State, decision: Decision) -> Mapping[Measure, float]:
        return measures.count(self.content, state, decision)

    def heuristic(self, view: View, decision: Decision, rng: Random) -> Key:
        return bot.choose(self.content, view, decision, rng)

    def short_sighted(self, view: View, decision: Decision, rng: Random) -> Key:
        return easy.choose(self.content, view, decision, rng)

    def card_news(self, event: Event, state: State) -> Iterator[CardNews]:
        if event.kind == "event":
            yield CardNews(TRAVELLER, "played", (card_id(event.data["event"]),))
        elif event.kind in ("drew", "used"):
            face = event.data["item"]
            if event.kind == "drew":
                yield CardNews(TRAVELLER, "drawn", (face,))
            # Kit is in play from the moment that it is carried.
            if event.kind == "used" or self.content.items[face].effect not in (*SUPPLIES, "boost"):
                yield CardNews(TRAVELLER, "played", (face,))

    def could_come(self, state: State, seat: int, verb: str) -> Sequence[str]:
        return state.deck

    def levers(self, state: State) -> Levers:
        return playtesting.levers(state, self.content)

    def complete(self, state: State) -> None:
        positions.complete(state, self.content)

    def census(self, state: State) -> Mapping[str, int]:
        events = map(card_id, (*state.event_deck, *state.events_met))
        return Counter(
            (*state.deck, *state.items, *state.discards, *state.offered, *state.band.tribute, *events)
        )

    def card_designs(self) -> Iterator[CardDesign]:
        for name, raider in self.content.raiders.items():
            facts = {
                "title": raider.title,
                "hp": raider.hp,
                "defense": raider.defense,
                "damage": raider.damage,
            }
            yield CardDesign(
                name, raider.name, "raider", worded(raider, raider.text), 1, facts, ("raiders", name)
            )
        for face, item in self.content.items.items():
            facts = {"effect": item.effect, "amount": item.amount}
            yield CardDesign(
                face, item.name, "item", worded(item, item.text), item.copies, facts, ("items", face)
            )
        for name, event in self.content.events.items():
            text, facts = (
                wording.in_full(self.content, event),
                {"when": wording.occasion(self.content, event)},
            )
            yield CardDesign(card_id(name), event.name, "event", text, 1, facts, ("events", name))
