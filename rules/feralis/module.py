"""Feralis, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

import attrs

from tabletop.api import (
    CardDesign,
    CardNews,
    Component,
    Decision,
    Deck,
    Event,
    Key,
    Levers,
    Measure,
    Option,
    Outcome,
    Part,
    Rules,
)

from . import bot, flow, measures, playtesting, positions, secrecy, teams, text
from . import questions as q
from .bot import appraisal, easy
from .construction import Construction, refilled_starters
from .content import RANDOM_DECK, Content, Face
from .flaws import CheckedContent
from .state import Feralis, Side, State
from .view import View


class FeralisRules(Rules[Content, State, View]):
    content_type = CheckedContent
    state_type = State
    early_cards = 7
    partners_share_secrets = True

    def __init__(self, content: Content, options: Mapping[str, str]) -> None:
        super().__init__(content, options)
        starters = Construction(content).starters()
        chosen = (options[f"deck_{seat + 1}"] for seat in range(self.seats_used(options)))
        decks = tuple(
            None if value == RANDOM_DECK else starters.get(value) or Deck.from_option(value)
            for value in chosen
        )
        games = 3 if options["match"] == "best_of_three" else 1
        picking, head_start = options["aesyr"] == "pick", options.get("second") == "head_start"
        self._choices = flow.Choices(decks, starters, games, picking, head_start)

    @classmethod
    def offered_options(cls, content: Content) -> Sequence[Option]:
        decks = {RANDOM_DECK: "A starter deck, at random"} | {
            name: deck.name for name, deck in content.decks.items()
        }
        aesyr = {name: deck.aesyr for name, deck in content.decks.items()}
        return (
            Option(
                "players",
                "Players",
                {"2": "A duel", "4": "2 vs 2 (house rule)"},
                "In 2 vs 2, Players 1 and 3 are partners against Players 2 and 4.",
                drawings={"2": "players-2", "4": "players-4"},
            ),
            *(
                Option(
                    f"deck_{seat + 1}",
                    f"Player {seat + 1}'s deck",
                    decks,
                    takes_deck=True,
                    seat=seat,
                    drawings=aesyr,
                )
                for seat in range(4)
            ),
            Option("aesyr", "Aesyr, skills", {"deck": "As in each deck", "pick": "Pick them at the table"}),
            Option(
                "match", "Match", {"single": "One game", "best_of_three": "Best of three, with sideboards"}
            ),
            Option(
                "second",
                "Going second",
                {"printed": "As printed", "head_start": "With extra Catalysts (house rule)"},
                "As printed, whoever goes first wins nearly two duels in three.",
            ),
        )

    @classmethod
    def seats_used(cls, options: Mapping[str, str]) -> int:
        return int(options.get("players", 2))

    def seats_in_team(self, seat: int) -> Sequence[int]:
        return teams.team(seat, len(self._choices.decks))

    @classmethod
    def deck_rules(cls, content: Content) -> Construction:
        return Construction(content)

    @classmethod
    def repairs(cls, content: Content) -> dict[tuple[str, ...], object]:
        return dict(refilled_starters(content))

    def new_state(self) -> State:
        # Which cards fill the decks is settled in the first step.
        numbers = self.content.numbers
        sides = [
            Side(deck=[""] * numbers.deck_size, tokens=numbers.defender_tokens) for _ in self._choices.decks
        ]
        return State(sides, fierce_on_allies=True)

    def step(self, game: Feralis) -> None:
        flow.step(game, self._choices)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(flow.winners(state), state.ending) if state.ending else None

    def played_as(self, state: State, seat: int) -> str:
        aesyr = state.sides[seat].aesyr
        return self.content.aesyr[aesyr].name if aesyr else ""

    def parts(self, view: View, seat: int) -> Sequence[Part]:
        aesyr = view.aesyr(seat)
        return [Part("", self.content.aesyr[aesyr].name, aesyr)] if aesyr else ()

    def view(self, state: State, viewer: int) -> View:
        return View(state, self.content, viewer)

    def conceal(self, state: State, seat: int) -> None:
        secrecy.conceal(state, seat)

    def imagine(self, state: State, seat: int, rng: Random) -> None:
        secrecy.imagine(state, self.content, seat, rng)

    def worth_searching(self, decision: Decision) -> bool:
        return decision.question in appraisal.SEARCHED

    def lookahead(self, decision: Decision) -> int:
        return 1

    def clock(self, state: State) -> int:
        return appraisal.clock(state)

    def chances(self, state: State) -> Sequence[float]:
        return appraisal.chances(self.content, state)

    def measures(self, state: State, decision: Decision) -> Mapping[Measure, float]:
        return measures.count(self.content, state, decision)

    def move_is_over(self, state: State) -> bool:
        return measures.move_is_over(state)

    def heuristic(self, view: View, decision: Decision, rng: Random) -> Key:
        return bot.choose(self.content, view, decision, rng)

    def short_sighted(self, view: View, decision: Decision, rng: Random) -> Key:
        return easy.choose(self.content, view, decision, rng)

    def candidates(self, view: View, decision: Decision) -> Sequence[Key]:
        """No computer resigns. That option comes last."""
        return decision.options[:-1] if decision.options[-1] == q.RESIGN else decision.options

    def sample(self, view: View, decision: Decision, rng: Random) -> Key:
        return rng.choice(self.candidates(view, decision))

    def card_news(self, event: Event, state: State) -> Iterator[CardNews]:
        if event.kind == "drew":
            yield CardNews(event.seat, "drawn", event.secret)
        elif event.kind == "incubated":
            yield CardNews(event.seat, "played", (event.secret,))
        elif event.kind == "announced" and event.data["what"] == "skill":
            yield CardNews(event.seat, "played", (event.data["card"],))

    def could_come(self, state: State, seat: int, verb: str) -> Sequence[str]:
        return state.sides[seat].deck

    def components(self, state: State) -> Iterator[Component]:
        return playtesting.components(state, self.content)

    def levers(self, state: State) -> Levers:
        return playtesting.levers(state, self.content)

    def complete(self, state: State) -> None:
        positions.complete(state, self.content)

    def census(self, state: State) -> Mapping[str, int]:
        """By number alone, since sideboarding changes which cards they are."""
        counts = {}
        for seat, side in enumerate(state.sides):
            zones = (
                side.deck,
                side.hand,
                side.set_aside,
                side.incubator,
                side.field,
                side.graveyard,
                side.abyss,
            )
            counts[f"cards {seat}"] = sum(len(zone) for zone in zones)
            counts[f"tokens {seat}"] = side.tokens + side.lost_tokens + sum(c.defender for c in side.field)
        return counts

    def card_designs(self) -> Iterator[CardDesign]:
        content = self.content

        def side(face: Face) -> dict[str, object]:
            return attrs.asdict(face, filter=attrs.filters.exclude("abilities")) | {
                "text": text.face(content, face)
            }

        for name, card in content.creatures.items():
            fields = {
                "breed": card.breed,
                "rarity": card.rarity,
                "call": side(card.call),
                "awakening": side(card.awakening),
            }
            words = text.design(content, card)
            yield CardDesign(
                name,
                card.name,
                "creature",
                words,
                card.copies,
                fields,
                ("creatures", name),
                content.breeds[card.breed].name,
            )
        for name, aesyr in content.aesyr.items():
            traits = {
                "catalysts": list(aesyr.catalysts),
                "symbols": list(aesyr.symbols),
                "budget": aesyr.budget,
            }
            yield CardDesign(
                name, aesyr.name, "aesyr", text.aesyr(content, aesyr), 1, traits, ("aesyr", name)
            )
        for name, skill in content.skills.items():
            words, timing = text.ability(content, skill.ability), {"type": skill.type, "time": skill.time}
            yield CardDesign(name, skill.name, "divine skill", words, skill.copies, timing, ("skills", name))
