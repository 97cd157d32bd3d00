"""Terrorscape, as the engine sees it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from tabletop.api import (
    CardDesign,
    CardNews,
    Component,
    Decision,
    Division,
    Event,
    Key,
    Levers,
    Measure,
    Option,
    Outcome,
    Part,
    Rules,
)

from . import bot, flow, measures, parts, playtesting, positions, secrecy
from .bot import appraisal, easy
from .content import CHOOSE_TEAM, KILLER, SURVIVORS, TEAM_SIZE, Content
from .flaws import CheckedContent
from .state import State, Terrorscape
from .view import View
from .words import filled, skill_text


class TerrorscapeRules(Rules[Content, State, View]):
    content_type = CheckedContent
    state_type = State
    early_cards = 6

    @classmethod
    def offered_options(cls, content: Content) -> Sequence[Option]:
        survivors = {name: character.name for name, character in content.survivors.items()}
        killers = {name: monster.name for name, monster in content.killers.items()}
        maps = {name: plan.name for name, plan in content.maps.items()}
        return (
            Option("killer", "Which killer", killers, drawings={name: name for name in killers}),
            Option("map", "Map", maps, drawings={name: name for name in maps}),
            Option(
                "survivors",
                "Team",
                {CHOOSE_TEAM: "Choose at the table", **survivors},
                picks=TEAM_SIZE,
            ),
        )

    def new_state(self) -> State:
        team = tuple(name for name in self.options["survivors"].split(",") if name != CHOOSE_TEAM)
        return flow.new_state(self.content, self.options["killer"], self.options["map"], team)

    def step(self, game: Terrorscape) -> None:
        flow.STEPS[game.state.phase](game)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome((flow.WINNERS[state.ending],), state.ending) if state.ending else None

    def view(self, state: State, viewer: int) -> View:
        return View(state, self.content, viewer)

    def conceal(self, state: State, seat: int) -> None:
        secrecy.conceal(state, seat)

    def imagine(self, state: State, seat: int, rng: Random) -> None:
        secrecy.imagine(state, self.content, seat, rng)

    def parts(self, view: View, seat: int) -> Sequence[Part]:
        return parts.parts(self.content, view, seat)

    def divide(self, view: View, decision: Decision) -> Division:
        return parts.divide(view, decision)

    def worth_searching(self, decision: Decision) -> bool:
        return decision.question in appraisal.SEARCHED

    def candidates(self, view: View, decision: Decision) -> Sequence[Key]:
        return bot.shortlist(self.content, view, decision)

    def lookahead(self, decision: Decision) -> int:
        """To the end of the killer's turn."""
        return 1 if decision.seat == KILLER else 2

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

    def card_news(self, event: Event, state: State) -> Iterator[CardNews]:
        kind, data = event.kind, event.data
        if kind == "drew":
            yield CardNews(KILLER, "drawn", (*event.secret[0], *event.secret[1]))
        elif kind == "played":
            yield CardNews(KILLER, "played", (data["card"],))
        elif kind == "drew items" and data["deck"] == "discover":
            yield CardNews(SURVIVORS, "offered", data["items"])
        elif kind in ("kept", "used", "warded", "rolled") and data["item"]:
            yield CardNews(SURVIVORS, "gained" if kind == "kept" else "played", (data["item"],))
            # A map or a gun works by being held, so no event uses it.
            item = self.content.items[data["item"]]
            if kind == "kept" and item.effect in ("map", "none") and not item.defends:
                yield CardNews(SURVIVORS, "played", (data["item"],))

    def could_come(self, state: State, seat: int, verb: str) -> Sequence[str]:
        return state.killer.deck if seat == KILLER else state.discover

    def components(self, state: State) -> Iterator[Component]:
        return playtesting.components(state, self.content)

    def levers(self, state: State) -> Levers:
        return playtesting.levers(state, self.content)

    def complete(self, state: State) -> None:
        positions.complete(state, self.content)

    def census(self, state: State) -> Mapping[str, int]:
        killer, team = state.killer, {survivor.id: survivor for survivor in state.team}
        counts = Counter(
            (*state.search, *state.discover, *state.treasure, *state.discards, *state.offer, *state.rack)
        )
        for name, character in self.content.survivors.items():
            counts.update(team[name].items if name in team else character.starts_with)
        locked = (level.unlock for level in self.content.killers[killer.id].levels[killer.level :])
        skills = (*killer.hand, *killer.deck, *killer.buried, *killer.played, killer.playing, *locked)
        counts.update(f"skill {face}" for face in skills if face)
        return counts

    def card_designs(self) -> Iterator[CardDesign]:
        content = self.content
        for face, skill in content.skills.items():
            decks = {name: each.cards(len(each.levels)).count(face) for name, each in content.killers.items()}
            decks = {name: copies for name, copies in decks.items() if copies}
            fields = {
                "cost": skill.cost,
                "whole_hand": skill.whole_hand,
                "timing": list(skill.uses),
                "decks": decks,
            }
            yield CardDesign(
                face,
                skill.name,
                "skill",
                skill_text(skill.uses),
                sum(decks.values()),
                fields,
                ("skills", face),
            )
        owned = Counter(face for character in content.survivors.values() for face in character.starts_with)
        for face, item in content.items.items():
            copies = item.search + item.discover + item.treasure + owned[face]
            facts = _fields(item, "search", "discover", "treasure", "noisy", "reusable", "defence")
            yield CardDesign(face, item.name, "item", filled(item, item.text), copies, facts, ("items", face))
        for name, character in content.survivors.items():
            title, text = character.full_name or character.name, filled(character, character.text)
            yield CardDesign(
                name, title, "survivor", text, 1, _fields(character, "slots"), ("survivors", name)
            )
        for name, monster in content.killers.items():
            levels = " ".join(
                f"Level {n}: {filled(each, each.short)}." for n, each in enumerate(monster.levels, 1)
            )
            yield CardDesign(
                name, monster.name, "killer", levels, 1, _fields(monster, "strength"), ("killers", name)
            )
        for kind, trap in content.traps.items():
            yield CardDesign(
                kind, trap.name, "trap", filled(trap, trap.text), trap.copies, {}, ("traps", kind)
            )


def _fields(entry: object, *names: str) -> dict[str, object]:
    return {name: getattr(entry, name) for name in names}
