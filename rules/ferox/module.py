"""Ferox, as the engine sees it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from tabletop.api import (
    CardDesign,
    CardNews,
    Component,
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

from . import bot, cards, flow, measures, playtesting, positions, secrecy  # noqa: F401 (`cards` registers the effects)
from .bot import appraisal, easy
from .content import CREW, NATIVES, NO_SCENARIO, RANDOM_SCENARIO, Content
from .flaws import CheckedContent
from .state import Ferox, State
from .view import View

_DRAFTERS = {
    "starter": (),
    "drafted": (CREW, NATIVES),
    "film_crew_drafts": (CREW,),
    "natives_draft": (NATIVES,),
}


class FeroxRules(Rules[Content, State, View]):
    content_type = CheckedContent
    state_type = State
    early_cards = 4

    def __init__(self, content: Content, options: Mapping[str, str]) -> None:
        super().__init__(content.with_mild_names() if options["names"] == "mild" else content, options)
        self._choices = flow.Choices(
            drafters=_DRAFTERS[options["decks"]],
            scenarios=tuple(name for name in options["scenarios"].split(",") if name != NO_SCENARIO),
            stalemate_rule=options["stalemate"] == "on",
        )

    @classmethod
    def offered_options(cls, content: Content) -> Sequence[Option]:
        scenarios = {name: content.encounters[name].name for name in content.placed("scenario")}
        # A variant may leave no scenario, or no encounter for one to replace.
        usable = scenarios and content.numbers.middle_encounters
        scenarios = {RANDOM_SCENARIO: "Random", **scenarios} if usable else {}
        return (
            Option(
                "decks",
                "Decks",
                {
                    "starter": "Starter decks",
                    "drafted": "Both sides draft",
                    "film_crew_drafts": "Only the Film Crew drafts",
                    "natives_draft": "Only the Natives draft",
                },
                "A side that does not draft takes its starter deck, which suits a first game.",
            ),
            Option(
                "scenarios",
                "Scenarios",
                {NO_SCENARIO: "None", **scenarios},
                "Each replaces a middle encounter. All are stand-ins, not the published ones.",
                picks=max(1, content.numbers.middle_encounters),
                repeatable=(RANDOM_SCENARIO,),
            ),
            Option("names", "Card names", {"printed": "As printed", "mild": "Mild, with no swearing"}),
            Option(
                "stalemate",
                "Stalemates",
                {"off": "Play on, as the rulebook has it", "on": "House rule: end the encounter"},
                f"The house rule ends an encounter after {content.numbers.stalemate_turns} bloodless turns.",
            ),
        )

    def new_state(self) -> State:
        return flow.new_state(self.content)

    def step(self, game: Ferox) -> None:
        flow.step(game, self._choices)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome((flow.WINNERS[state.ending],), state.ending) if state.ending else None

    def view(self, state: State, viewer: int) -> View:
        return View(state, self.content, viewer)

    def conceal(self, state: State, seat: int) -> None:
        secrecy.conceal(state, self.content, seat, self._choices.scenarios)

    def imagine(self, state: State, seat: int, rng: Random) -> None:
        secrecy.imagine(state, self.content, seat, self._choices.scenarios, rng)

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
        seat = event.seat
        if event.kind == "drew":
            yield CardNews(seat, "drawn", event.secret)
        elif event.kind == "drafted" and state.stage:
            yield CardNews(seat, "offered", (event.secret, *state.sides[seat].rejected[-1:]))
            yield CardNews(seat, "gained", (event.secret,))
        elif event.kind in ("recovered", "played"):
            yield CardNews(seat, "played" if event.kind == "played" else "gained", (event.data["card"],))

    def could_come(self, state: State, seat: int, verb: str) -> Sequence[str]:
        return state.sides[seat].deck if verb == "drawn" else state.sides[seat].drafting

    def components(self, state: State) -> Iterator[Component]:
        return playtesting.components(state, self.content)

    def levers(self, state: State) -> Levers:
        return playtesting.levers(state, self.content)

    def complete(self, state: State) -> None:
        positions.complete(state, self.content)

    def census(self, state: State) -> Mapping[str, int]:
        counts = Counter({"rage": sum(state.rage)})
        for seat, side in enumerate(state.sides):
            counts.update(side.drafting + side.deck + side.rejected + side.offer + side.peek)
            counts.update(card.face for card in side.hand + secrecy.face_up(state, self.content, seat))
        for tribe in state.warriors:
            dead = sum(bodies.count(tribe) for bodies in state.dead)
            counts[f"{tribe} warriors"] = state.warriors[tribe] + state.reserves[tribe] + dead
        return counts

    def card_designs(self) -> Iterator[CardDesign]:
        for face, card in self.content.cards.items():
            names = ("side", "cost", "tribe", "tribal_cost", "starter")
            fields = {name: getattr(card, name) for name in names} | {"mild_name": card.mild_name or None}
            text = worded(card, card.text)
            yield CardDesign(
                face,
                card.name,
                card.kind,
                text,
                card.copies,
                fields,
                ("cards", face),
                card.side.replace("_", " ").title(),
            )
        for name, member in self.content.crew.items():
            fields = {"side": "film_crew", "hp": member.hp, "dice": member.dice}
            yield CardDesign(
                name, member.name, "crew", worded(member, member.text), 1, fields, ("crew", name)
            )
        for name, tribe in self.content.tribes.items():
            fields = {
                "side": "natives",
                "warriors": tribe.warriors,
                "dice": tribe.dice,
                "die": list(tribe.die),
            }
            yield CardDesign(name, tribe.name, "tribe", "", 1, fields, ("tribes", name))
        for name, place in self.content.encounters.items():
            kind = "scenario" if place.place == "scenario" else "encounter"
            yield CardDesign(
                name, place.name, kind, place.text, 1, {"skulls": place.skulls}, ("encounters", name)
            )
